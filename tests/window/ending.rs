//! However the window's program is ended, what was made in it is kept.

use std::fs;

use tempfile::TempDir;

use crate::common::{Desktop, blitcade, eventually, has_event, json_lines};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_stores_the_score() {
    let desktop = Desktop::start();
    for signal in ["TERM", "INT"] {
        let data = TempDir::new().unwrap();
        let mut game = desktop.open("play interlopers --seed 1 --trace", data.path());
        desktop.xdotool("keydown space");
        game.state_where(|line| line["score"].as_u64() > Some(0));
        desktop.xdotool("keyup space");
        game.signal(signal);
        assert!(!game.succeeds());
        let scores = fs::read_to_string(data.path().join("scores.toml")).unwrap();
        assert!(scores.contains("game = \"interlopers\""), "{scores}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_writes_the_save_and_suspends_the_farm() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let mut command = blitcade("play farmstead --set story=never --trace --save F");
    let mut game = desktop.show(desktop.aim(command.current_dir(&data), data.path()));
    game.state_where(|line| line["tick"].as_u64() > Some(30));
    game.signal("TERM");
    assert!(!game.succeeds());
    let loaded = ["F", "saves/farmstead-suspended-1.toml"].map(|file| {
        json_lines(blitcade("run farmstead --ticks 0 --load").arg(file).current_dir(&data))
    });
    assert!(loaded[0] == loaded[1] && loaded[0][0]["tick"].as_u64() > Some(30));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_draft_outlasts_a_kill() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let mut game =
        desktop.open("play gods-plan --set god=human --set story=never --trace", data.path());
    desktop.tap("space");
    game.state_where(|line| has_event(line, "place"));
    let draft = data.path().join("drafts/gods-plan-1.toml");
    eventually("the draft", || draft.exists());
    game.child.kill().unwrap();
    let mut command = blitcade("run gods-plan --ticks 0 --set god=none --set");
    let opened = json_lines(command.arg(format!("level={}", draft.display())));
    assert_eq!(opened[0]["stats"]["traps"], 1);
}
