//! `--host` and `--join` on loopback.

use std::io::Read;
use std::net::UdpSocket;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Desktop, Process, blitcade, failure};

/// A few seconds' run, with a gap and spikes to jump.
const LEVEL: &str = "map = '''\n..S.......^..........F\n##############..######\n'''\n";

/// An address to play at, and a folder with the level in it.
struct Venue {
    address: String,
    folder: TempDir,
}

impl Venue {
    fn new() -> Self {
        let address = UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("short.toml"), LEVEL).unwrap();
        Self { address, folder }
    }

    fn host(&self, words: &str) -> Process {
        let mut command = blitcade(&format!("run gods-plan --host {} {words}", self.address));
        Process::start(command.current_dir(&self.folder).stderr(Stdio::piped()))
    }

    /// A guest runs in another folder, so it can have the level only from the host.
    fn join(&self, words: &str) -> Process {
        Process::start(self.guest(words).stderr(Stdio::piped()))
    }

    fn guest(&self, words: &str) -> Command {
        blitcade(&format!("run gods-plan --join {} {words}", self.address))
    }
}

fn is_over(line: &Value) -> bool {
    line["status"] != "playing"
}

/// All that a process wrote on standard error, once it has ended.
fn messages(process: &mut Process) -> String {
    let mut text = String::new();
    process.child.stderr.take().unwrap().read_to_string(&mut text).unwrap();
    text
}

/// The one line that all of the processes print before they succeed.
fn agreed_line<const N: usize>(mut processes: [Process; N]) -> Value {
    let lines = processes.each_ref().map(Process::next_line);
    assert!(lines.iter().all(|line| *line == lines[0]), "{lines:#?}");
    assert!(processes.iter_mut().all(Process::succeeds));
    serde_json::from_str(&lines[0]).unwrap()
}

#[test]
fn bots_race_through_a_level_that_only_the_host_has() {
    let venue = Venue::new();
    let host = venue.host("--set runners=3 --set level=short.toml --set god=none --bot");
    let line = agreed_line([host, venue.join("--bot"), venue.join("--bot")]);
    assert_eq!(line["status"], "won");
}

#[test]
fn two_machines_share_one_energy_bar_in_short_order() {
    let address = Venue::new().address;
    let start = |words: String| Process::start(&mut blitcade(&format!("run short-order {words}")));
    let line = agreed_line([
        start(format!("--host {address} --set mode=marathon --set players=2 --bot --ticks 150")),
        start(format!("--join {address} --bot --ticks 150")),
    ]);
    let entities = line["entities"].as_array().unwrap();
    assert_eq!(entities.iter().filter(|entity| entity["kind"] == "player").count(), 2);
    let fired = line["stats"]["shots_fired"].as_u64().unwrap();
    let destroyed = line["score"].as_u64().unwrap() / 40;
    assert!(fired > 0 && line["stats"]["energy"] == 1000 - 40 * fired + 20 * destroyed, "{line}");
}

#[test]
fn a_guest_can_be_god_and_every_trace_is_the_same() {
    let venue = Venue::new();
    let mut pair = [
        venue.host("--set god=human --bot --trace --ticks 300"),
        venue.join("--bot --trace --ticks 300"),
    ];
    let traces =
        pair.each_ref().map(|process| (0..=300).map(|_| process.next_line()).collect::<Vec<_>>());
    assert_eq!(traces[0], traces[1]);
    let last: Value = serde_json::from_str(&traces[0][300]).unwrap();
    assert!(last["tick"] == 300 && last["stats"]["traps"].as_u64() > Some(0), "{last}");
    assert!(pair.iter_mut().all(Process::succeeds));
}

#[test]
fn a_guests_script_plays_the_guests_seat_and_ends_its_run() {
    let venue = Venue::new();
    let script = venue.folder.path().join("script.txt");
    std::fs::write(&script, "190\n50 right jump\n").unwrap();
    let host = venue.host("--set runners=2 --set god=none --trace");
    let mut guest = Process::start(venue.guest("--inputs").arg(script));
    let first = host.state_where(|_| true);
    let last = host.state_where(|line| line["tick"] == 240);
    assert_eq!(guest.state_where(|_| true), last);
    assert!(
        last["entities"][1]["x"].as_f64() > first["entities"][1]["x"].as_f64() && guest.succeeds()
    );
}

#[test]
fn a_guest_who_is_killed_is_dropped_and_the_round_goes_on() {
    let venue = Venue::new();
    let mut host = venue.host("--set runners=2 --set god=none --ticks 420");
    let mut guest = venue.join("--trace");
    guest.state_where(|line| line["tick"] == 10);
    guest.child.kill().unwrap();
    assert_eq!(host.state_where(|_| true)["tick"], 420);
    assert!(host.succeeds() && messages(&mut host).contains("stopped answering and was dropped"));
}

#[test]
fn a_guest_whose_host_is_killed_prints_its_last_line_and_fails() {
    let venue = Venue::new();
    let mut host = venue.host("--set runners=2 --set god=none --trace");
    let mut guest = venue.join("");
    host.state_where(|line| line["tick"] == 30);
    host.child.kill().unwrap();
    assert!(!is_over(&guest.state_where(|_| true)) && !guest.succeeds());
    assert!(messages(&mut guest).contains("the host has stopped answering"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_flood_of_garbage_leaves_the_hosts_memory_as_it_was() {
    let venue = Venue::new();
    let stranger = UdpSocket::bind("127.0.0.1:0").unwrap();
    let host = venue.host("--set god=none --trace");
    let mut rng = blitcade::math::Rng::new(0);
    let [before, after] = [30, 300].map(|ticks| {
        for _ in 0..100 * ticks {
            let garbage: Vec<_> = (0..rng.below(2000)).map(|_| rng.next_u32() as u8).collect();
            stranger.send_to(&garbage, &venue.address).unwrap();
            rng.chance(0.01).then(|| host.next_line());
        }
        let status = std::fs::read_to_string(format!("/proc/{}/status", host.child.id())).unwrap();
        let kilobytes = status.split("RssAnon:").nth(1).unwrap().split_whitespace().next();
        kilobytes.unwrap().parse::<u32>().unwrap()
    });
    assert!(after < before + 500, "30 MB of garbage took it from {before} kB to {after} kB");
}

#[test]
fn a_full_game_and_a_port_in_use_each_say_so() {
    let venue = Venue::new();
    let host = venue.host("--set god=none --trace");
    host.next_line();
    assert_eq!(failure(&mut venue.guest("")), (1, "blitcade: the game is full\n".to_owned()));
    let (status, message) =
        failure(&mut blitcade(&format!("run gods-plan --host {}", venue.address)));
    assert!(status == 1 && message.contains("already in use"), "{message}");
}

#[test]
fn nobody_at_the_address_says_so() {
    let deaf = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = deaf.local_addr().unwrap();
    let (status, message) = failure(&mut blitcade(&format!("run gods-plan --join {address}")));
    assert!(status == 1 && message.contains(&format!("nobody answers at {address}")), "{message}");
}

#[test]
fn wrong_calls_are_refused() {
    for (words, why) in [
        ("run farmstead --host 127.0.0.1:0", "has no network play"),
        ("run gods-plan --host 127.0.0.1:0 --join 127.0.0.1:0", "one --host or one --join"),
        ("run gods-plan --join 127.0.0.1:99999", "is not an address"),
    ] {
        let (status, message) = failure(&mut blitcade(words));
        assert!(status == 2 && message.contains(why), "{message}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool, which tests/run installs"]
fn a_window_joins_from_the_command_line() {
    let venue = Venue::new();
    let desktop = Desktop::start();
    let host = venue.host("--set runners=2 --set level=short.toml --set god=none --bot");
    let words = format!("play gods-plan --join {} --bot --ticks 3600", venue.address);
    let window = Process::start(desktop.aim(&mut blitcade(&words), venue.folder.path()));
    assert_eq!(agreed_line([host, window])["status"], "won");
}

#[test]
fn a_guests_recording_holds_the_hosts_level_and_verifies() {
    let venue = Venue::new();
    let file = venue.folder.path().join("guest.replay").display().to_string();
    let host = venue.host("--set runners=2 --set level=short.toml --set god=none --bot");
    let line = agreed_line([host, venue.join(&format!("--bot --record {file}"))]);
    assert_eq!(
        agreed_line([Process::start(&mut blitcade(&format!("replay {file} --verify")))]),
        line
    );
}

#[test]
fn two_pilots_fight_an_interlopers_boss_and_agree() {
    let address = Venue::new().address;
    let pilot = |words: &str| {
        let mut command = blitcade(&format!("run interlopers --bot --ticks 450 {words}"));
        Process::start(command.stderr(Stdio::piped()))
    };
    let options = "--set mode=campaign --set players=2 --set start=boss";
    let host = pilot(&format!("--host {address} {options}"));
    let line = agreed_line([host, pilot(&format!("--join {address}"))]);
    let of_kind =
        |kind| line["entities"].as_array().unwrap().iter().filter(move |it| it["kind"] == kind);
    assert_eq!((of_kind("player").count(), of_kind("boss").count()), (2, 1));
    assert!(line["stats"]["shots_hit"].as_u64() > Some(0), "{line}");
}

#[test]
fn five_machines_share_a_party() {
    let venue = Venue::new();
    let host = venue.host("--set mode=party --set players=5 --bot --ticks 240");
    let join = || venue.join("--bot --ticks 240");
    let stats = &agreed_line([host, join(), join(), join(), join()])["stats"];
    assert!(stats["points5"] == 0 && stats["traps"].as_u64() > Some(0), "{stats}");
}
