//! Play and the screens around it.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Desktop, blitcade, entity, eventually, has_event, pause};

fn ship_x(line: &Value) -> f64 {
    entity(line, "player").and_then(|ship| ship["x"].as_f64()).unwrap_or(f64::NAN)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_and_the_mouse_play_through_the_letterbox() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let game = desktop.open("play short-order --seed 1 --trace", data.path());
    for _ in 0..5 {
        desktop.xdotool("key --delay 0 space");
        game.state_where(|line| has_event(line, "fire"));
    }
    desktop.xdotool("keydown Left");
    game.state_where(|line| ship_x(line) < 280.0);
    desktop.xdotool("keyup Left");
    desktop.xdotool(&format!("windowsize --sync {} 1500 675", desktop.window()));
    desktop.point_at(150 + 938, 400);
    game.state_where(|line| ship_x(line) == 500.0);
    desktop.click();
    assert_eq!(game.state_where(|line| has_event(line, "fire"))["stats"]["shots_fired"], 6);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn losing_focus_pauses_and_no_key_sticks() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let game = desktop.open("play short-order --seed 1 --trace", data.path());
    let window = desktop.window();
    desktop.xdotool("keydown Right");
    game.state_where(|line| ship_x(line) > 320.0);
    desktop.xdotool("windowfocus 0x0 sleep 0.5 keyup Right");
    game.unread_states();
    desktop.xdotool(&format!("windowfocus --sync {window} sleep 0.5"));
    assert!(game.unread_states().is_empty());
    desktop.tap("Return");
    let resumed = game.state_where(|_| true);
    let later = game.state_where(|line| line["tick"] == resumed["tick"].as_u64().unwrap() + 10);
    assert!(ship_x(&resumed) == ship_x(&later) && ship_x(&later) < 600.0);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_plays_the_same_game_as_run() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let words = "short-order --seed 4 --bot --ticks 150";
    let mut game = desktop.open(&format!("play {words}"), data.path());
    let expected = crate::common::json_lines(&mut blitcade(&format!("run {words}")));
    assert_eq!(game.state_where(|_| true), expected[0]);
    assert!(game.succeeds());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_remapped_key_and_a_named_score_outlast_the_program() {
    let desktop = Desktop::start();
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("мои игры");
    let mut arcade = desktop.open("", &data);
    desktop.tap("Return Down Left Left Return Down Down Return x Escape Up Return");
    eventually("the game to be lost", || {
        desktop.tap("x x x");
        data.join("scores.toml").exists()
    });
    pause(5000);
    desktop.xdotool("type --delay 150 Zoe");
    desktop.tap("Return Escape Escape Return");
    assert!(arcade.succeeds());
    let game = desktop.open("play short-order --trace", &data);
    desktop.tap("x");
    game.state_where(|line| has_event(line, "fire"));
    assert!(fs::read_to_string(data.join("scores.toml")).unwrap().contains("\"Zoe\""));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn stress_finds_a_count_and_quits() {
    let desktop = Desktop::start();
    let mut stress = desktop.show(&mut blitcade("stress"));
    assert!(stress.next_line().ends_with(" sprites hold 60 frames a second"));
    desktop.tap("Up Down Escape");
    assert!(stress.succeeds());
}
