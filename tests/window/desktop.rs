//! The window among others: full screen, what is remembered, minimising, and the session's end.

use std::fs;
use std::net::UdpSocket;

use tempfile::TempDir;

use crate::common::{Desktop, Process, blitcade, eventually, pause};
use crate::screen;

const SCREEN: [usize; 4] = [0, 0, 1600, 1000];

fn managed_desktop() -> (Desktop, TempDir) {
    (Desktop::start().with_window_manager(), TempDir::new().unwrap())
}

/// The launcher, with no flag that sets its size.
fn launcher(desktop: &Desktop, data: &TempDir) -> Process {
    desktop.show(blitcade("--mute --data-dir").arg(data.path()))
}

fn wmctrl(desktop: &Desktop, words: &str) {
    assert!(desktop.command("wmctrl").arg("-i").args(words.split(' ')).status().unwrap().success());
}

fn close(desktop: &Desktop, mut game: Process) {
    wmctrl(desktop, &format!("-c {}", desktop.window()));
    assert!(game.succeeds());
}

fn await_fullscreen(desktop: &Desktop) {
    eventually("full screen", || screen::geometry(desktop) == SCREEN);
    eventually("a full picture", || screen::picture(desktop).lit_width() == 1600);
}

fn await_size(desktop: &Desktop, size: [usize; 2]) {
    eventually(&format!("a window of {size:?}"), || screen::size(desktop) == size);
}

fn await_setting(data: &TempDir, line: &str) {
    let settings = || fs::read_to_string(data.path().join("settings.toml")).unwrap_or_default();
    eventually(line, || settings().contains(line));
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn f11_and_alt_enter_toggle_full_screen_and_choose_nothing() {
    let (desktop, data) = managed_desktop();
    let game = desktop.open("play short-order --trace", data.path());
    desktop.tap("Escape F11");
    await_fullscreen(&desktop);
    game.unread_states();
    desktop.tap("alt+Return");
    await_size(&desktop, [640, 360]);
    desktop.tap("alt+KP_Enter");
    await_fullscreen(&desktop);
    assert!(game.unread_states().is_empty(), "Resume was chosen");
    desktop.tap("Return");
    game.next_line();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_flag_gives_full_screen_even_with_no_window_manager_and_is_not_stored() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let mut game = desktop.open("play short-order --fullscreen --ticks 90", data.path());
    await_fullscreen(&desktop);
    assert!(game.succeeds());
    let _game = launcher(&desktop, &data);
    await_size(&desktop, [1280, 720]);
}

#[test]
#[ignore = "needs Xvfb, xdotool, openbox and wmctrl"]
fn size_and_full_screen_are_remembered() {
    let (desktop, data) = managed_desktop();
    let game = launcher(&desktop, &data);
    desktop.xdotool(&format!("windowsize {} 1000 700", desktop.window()));
    await_setting(&data, "window_size = [1000, 700]");
    desktop.tap("F11");
    await_fullscreen(&desktop);
    close(&desktop, game);

    let game = launcher(&desktop, &data);
    await_fullscreen(&desktop);
    desktop.tap("F11");
    await_size(&desktop, [1000, 700]);
    close(&desktop, game);

    let _game = launcher(&desktop, &data);
    await_size(&desktop, [1000, 700]);
}

#[test]
#[ignore = "needs Xvfb, xdotool, openbox and wmctrl"]
fn a_maximised_window_is_filled_and_opens_maximised_again() {
    let (desktop, data) = managed_desktop();
    let maximize = |verb| {
        let window = desktop.window();
        wmctrl(&desktop, &format!("-r {window} -b {verb},maximized_vert,maximized_horz"));
    };
    let game = launcher(&desktop, &data);
    maximize("add");
    await_setting(&data, "maximized = true");
    close(&desktop, game);
    let _game = launcher(&desktop, &data);
    eventually("a full picture", || screen::picture(&desktop).lit_width() == 1600);
    maximize("remove");
    await_size(&desktop, [1280, 720]);
}

#[test]
#[ignore = "needs Xvfb, xdotool, openbox and wmctrl"]
fn a_window_that_was_closed_in_full_screen_goes_back_to_being_maximised() {
    let (desktop, data) = managed_desktop();
    let game = launcher(&desktop, &data);
    wmctrl(&desktop, &format!("-r {} -b add,maximized_vert,maximized_horz", desktop.window()));
    await_setting(&data, "maximized = true");
    let maximized = screen::size(&desktop);
    desktop.tap("F11");
    await_fullscreen(&desktop);
    close(&desktop, game);

    let _game = launcher(&desktop, &data);
    await_fullscreen(&desktop);
    desktop.tap("F11");
    await_size(&desktop, maximized);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_class_matches_the_desktop_entry() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let _game = launcher(&desktop, &data);
    let entry = include_str!("../../assets/blitcade.desktop");
    let class = entry.lines().find_map(|line| line.strip_prefix("StartupWMClass=")).unwrap();
    assert_eq!(desktop.xdotool(&format!("search --class ^{class}$")), desktop.window());
}

/// How often the main thread has gone to sleep, which it does at least once a tick while it runs.
fn sleeps(game: &Process) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", game.child.id())).unwrap();
    let count = status.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
    count.unwrap().trim().parse().unwrap()
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn a_minimised_launcher_is_idle_and_comes_back() {
    let (desktop, data) = managed_desktop();
    let game = launcher(&desktop, &data);
    let window = desktop.window();
    desktop.xdotool(&format!("windowminimize --sync {window}"));
    eventually("an idle second", || {
        let before = sleeps(&game);
        pause(1000);
        sleeps(&game) - before < 40
    });
    desktop.xdotool(&format!("windowactivate --sync {window}"));
    eventually("the picture", || screen::picture(&desktop).lit_width() == 1280);
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn a_minimised_host_keeps_the_game_going() {
    let (desktop, data) = managed_desktop();
    let address = UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let _host = desktop
        .open(&format!("play gods-plan --set god=human --bot --host {address}"), data.path());
    desktop.xdotool(&format!("windowminimize --sync {}", desktop.window()));
    let mut join = blitcade(&format!("run gods-plan --bot --trace --join {address}"));
    Process::start(&mut join).state_where(|line| line["tick"] == 60);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn losing_the_window_or_the_server_ends_it_as_closing_does() {
    for ending in ["windowclose", "windowkill", "the server ends"] {
        let desktop = Desktop::start();
        let data = TempDir::new().unwrap();
        let save = data.path().join("farm.toml");
        let mut command = blitcade("play farmstead --bot --fullscreen --save");
        let mut game = desktop.show(desktop.aim(command.arg(&save), data.path()));
        if ending.starts_with("window") {
            desktop.xdotool(&format!("{ending} {}", desktop.window()));
        } else {
            drop(desktop);
        }
        assert!(game.succeeds(), "{ending}");
        assert!(save.exists(), "{ending}");
    }
}
