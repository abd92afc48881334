//! Two windows on two machines, which are network namespaces joined by a cable and by nothing else.

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Desktop, Process, pause};

/// A network namespace with no name, which lasts for as long as the process that holds it.
struct Machine(Process);

impl Machine {
    /// Returns only once the process is inside, so that nothing can be run outside by mistake.
    fn hold(unshare: &mut Command) -> Self {
        let holder = Process::start(unshare.args(["sh", "-c", "echo inside; exec sleep 600"]));
        assert_eq!(holder.next_line(), "inside");
        Self(holder)
    }

    /// Two machines on one network, with no router.
    fn pair() -> [Self; 2] {
        let first = Self::hold(Command::new("unshare").args(["--map-root-user", "--net"]));
        let second = Self::hold(first.command("unshare").arg("--net"));
        first.ip(&format!(
            "link add name cable type veth peer name cable netns {}",
            second.0.child.id()
        ));
        for (machine, number) in [(&first, 1), (&second, 2)] {
            machine.ip(&format!("address add 10.77.0.{number}/24 dev cable"));
            machine.ip("link set cable up");
        }
        [first, second]
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        let holder = self.0.child.id().to_string();
        command.args(["--preserve-credentials", "--user", "--net", "--target", &holder, program]);
        command
    }

    fn ip(&self, words: &str) {
        assert!(
            self.command("ip").args(words.split(' ')).status().unwrap().success(),
            "ip {words}"
        );
    }
}

/// A traced arcade on a machine.
struct Player<'a> {
    desktop: &'a Desktop,
    process: Process,
    window: String,
    folder: TempDir,
}

impl<'a> Player<'a> {
    /// Leaves the game that `play` opens, and goes by its start menu to the LAN menu.
    fn at_the_lan_menu(machine: &Machine, desktop: &'a Desktop) -> Self {
        let folder = TempDir::new().unwrap();
        let before = desktop.window();
        let mut command = machine.command(env!("CARGO_BIN_EXE_blitcade"));
        command.args("play gods-plan --set god=none --bot --trace".split(' '));
        let process = Process::start(desktop.aim(&mut command, folder.path()));
        process.state_where(|line| line["tick"] == 30);
        let window = desktop.window().lines().find(|id| *id != before).unwrap().to_owned();
        let player = Self { desktop, process, window, folder };
        player.tap("Escape Up Return Return Down Return");
        player.process.unread_states();
        player
    }

    fn tap(&self, keys: &str) {
        self.press(&format!("key --delay 80 {keys}"));
        pause(1500);
    }

    fn press(&self, xdotool_words: &str) {
        self.desktop.xdotool(&format!("windowfocus --sync {} sleep 0.3", self.window));
        self.desktop.xdotool(xdotool_words);
    }

    fn save_level(&self, text: &str) {
        let levels = self.folder.path().join("levels");
        std::fs::create_dir_all(&levels).unwrap();
        std::fs::write(levels.join("doorstep.toml"), text).unwrap();
    }

    fn last_state(&self) -> Value {
        self.process.state_where(|line| line["status"] != "playing")
    }
}

#[test]
#[ignore = "needs network namespaces, and iproute2, Xvfb and xdotool, which tests/run installs"]
fn a_guest_finds_a_host_and_they_play_a_round() {
    let machines = Machine::pair();
    let desktop = Desktop::start();
    let host = Player::at_the_lan_menu(&machines[0], &desktop);
    host.tap("Return");
    let guest = Player::at_the_lan_menu(&machines[1], &desktop);
    guest.tap("Right Return");
    guest.tap("Return");
    host.save_level("map = '''\n...S....F\n#########\n'''\n");
    host.tap("Down Down Return Up Up Return Up Up Return");
    let start = guest.process.state_where(|line| line["tick"] == 1);
    assert_eq!(start["entities"][1]["kind"], "runner");
    guest.press("keydown Right");
    let end = guest.last_state();
    assert_eq!((&end, &end["status"]), (&host.last_state(), &"won".into()));
}
