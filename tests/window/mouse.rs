//! The mouse's buttons.

use std::fs;

use tempfile::TempDir;

use crate::common::{Desktop, has_event};

const FARM: &str = "play farmstead --set mode=tutorial --trace";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_instant_click_fires() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let game = desktop.open("play short-order --seed 1 --trace", data.path());
    desktop.point_at(320, 200);
    for shot in 1..=8 {
        desktop.click();
        assert_eq!(game.state_where(|line| has_event(line, "fire"))["stats"]["shots_fired"], shot);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_step_of_a_spun_wheel_counts() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let game = desktop.open(FARM, data.path());
    desktop.point_at(320, 100);
    desktop.xdotool("click --repeat 6 --delay 0 5");
    game.state_where(|line| line["stats"]["chosen_seed"] == 7);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_button_that_is_released_outside_the_window_is_released() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let game = desktop.open(FARM, data.path());
    desktop.point_at(320, 100);
    desktop.xdotool("mousedown 1");
    game.state_where(|line| has_event(line, "attack"));
    desktop.xdotool("mousemove 5 5 mouseup 1 key e");
    game.state_where(|line| has_event(line, "selected"));
    for _ in 0..60 {
        assert!(!has_event(&game.state_where(|_| true), "attack"));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_side_button_is_bound_like_a_key() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let settings = r#"keys.farmstead.dash = ["Mouse Back"]"#;
    fs::write(data.path().join("settings.toml"), settings).unwrap();
    let game = desktop.open(FARM, data.path());
    desktop.point_at(320, 100);
    desktop.xdotool("click 8");
    game.state_where(|line| has_event(line, "dash"));
}
