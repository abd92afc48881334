//! The real binary, played with fake gamepads.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Desktop, Process, blitcade, entity, eventually, has_event, pause};
use crate::fake_pads::*;

fn open(desktop: &Desktop, sockets: &Sockets, words: &str, data: &TempDir) -> Process {
    desktop.show(sockets.attach(desktop.aim(&mut blitcade(words), data.path())))
}

/// The x of each entity of a kind, in order.
fn xs(line: &Value, kind: &str) -> Vec<f64> {
    let entities = line["entities"].as_array().unwrap().iter().filter(|it| it["kind"] == kind);
    entities.map(|it| it["x"].as_f64().unwrap()).collect()
}

/// Waits until no tick has come for half a second.
fn wait_for_a_pause(game: &Process) {
    eventually("a pause", || {
        pause(500);
        game.unread_states().is_empty()
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and umockdev"]
fn a_pad_that_udev_lists_fires_and_steers() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let of_pad = |name| format!("/dev/input/event9={}", fixture(name).display());
    let mut command = Command::new("umockdev-run");
    command.arg("-d").arg(fixture("pad.umockdev"));
    command.args(["-i", &of_pad("pad.ioctl"), "-e", &of_pad("pad.events"), "--"]);
    command.arg(env!("CARGO_BIN_EXE_blitcade")).args(["play", "short-order", "--trace"]);
    let game = Process::start(desktop.aim(&mut command, data.path()));
    game.state_where(|line| has_event(line, "fire"));
    game.state_where(|line| xs(line, "player")[0] < 320.0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and umockdev"]
fn a_pad_alone_goes_from_the_launcher_to_a_named_score() {
    let desktop = Desktop::start();
    let sockets = Sockets::new();
    let data = TempDir::new().unwrap();
    let pad = sockets.plug(0);
    let _arcade = open(&desktop, &sockets, "", &data);
    let scores = data.path().join("scores.toml");
    eventually("the game to be lost", || {
        pad.tap(&[A]);
        scores.exists()
    });
    // Start skips the game's last moments, and the box for the name ignores its first.
    pad.tap(&[START]);
    pause(2000);
    pad.tap(&[DPAD_RIGHT, STICK_RIGHT, A, DPAD_RIGHT, A, START]);
    eventually("the name", || fs::read_to_string(&scores).unwrap().contains("\"BC\""));
}

#[test]
#[ignore = "needs Xvfb, xdotool and umockdev"]
fn a_pad_comes_in_play_and_losing_it_pauses() {
    let desktop = Desktop::start();
    let sockets = Sockets::new();
    let data = TempDir::new().unwrap();
    let game = open(&desktop, &sockets, "play farmstead --set mode=tutorial --trace", &data);
    let start = xs(&game.state_where(|_| true), "player")[0];
    let pad = sockets.plug(0);
    pad.hold(STICK_RIGHT);
    game.state_where(|line| xs(line, "player")[0] > start);
    drop(pad);
    wait_for_a_pause(&game);
    let pad = sockets.plug(1);
    pad.tap(&[START]);
    let resumed = xs(&game.state_where(|_| true), "player");
    pad.hold(RIGHT_STICK_LEFT);
    assert_eq!(xs(&game.state_where(|line| has_event(line, "attack")), "player"), resumed);
    pad.tap(&[START]);
    wait_for_a_pause(&game);
}

#[test]
#[ignore = "needs Xvfb, xdotool and umockdev"]
fn a_pad_is_ignored_while_another_window_has_the_focus() {
    let desktop = Desktop::start();
    let sockets = Sockets::new();
    let data = TempDir::new().unwrap();
    let pad = sockets.plug(0);
    let game = open(&desktop, &sockets, "play farmstead --set mode=tutorial --trace", &data);
    let window = desktop.window();
    desktop.xdotool("windowfocus 0x0");
    wait_for_a_pause(&game);
    pad.tap(&[START]);
    pause(1000);
    assert!(game.unread_states().is_empty());
    desktop.xdotool(&format!("windowfocus --sync {window} sleep 1"));
    pad.tap(&[START]);
    game.state_where(|_| true);
}

#[test]
#[ignore = "needs Xvfb, xdotool and umockdev"]
fn four_pads_take_four_seats() {
    let desktop = Desktop::start();
    let sockets = Sockets::new();
    let data = TempDir::new().unwrap();
    let pads = [0, 1, 2, 3].map(|number| sockets.plug(number));
    let words = "play gods-plan --set god=human --set runners=3 --set story=never --trace";
    let game = open(&desktop, &sockets, words, &data);
    for pad in &pads {
        pad.tap(&[RIGHT_TRIGGER]);
        pause(300);
    }
    pads[3].hold(RIGHT_STICK_DOWN);
    pause(200);
    pads[3].release(RIGHT_STICK_DOWN);
    pads[3].tap(&[A]);
    let placed = game.state_where(|line| has_event(line, "place"));
    assert!((entity(&placed, "spikes").unwrap()["x"].as_f64().unwrap() - 320.0).abs() < 20.0);
    pads[3].tap(&[Y]);
    let start = xs(&game.state_where(|line| line["stats"]["phase"] == "running"), "runner");
    pads[2].hold(DPAD_RIGHT);
    let later = xs(&game.state_where(|line| xs(line, "runner")[2] > start[2] + 20.0), "runner");
    assert_eq!(later[..2], start[..2]);
}
