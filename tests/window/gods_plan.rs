//! A human God at the mouse.

use std::fs;

use tempfile::TempDir;

use crate::common::{Desktop, Process, entity, eventually, has_event};

fn drag(desktop: &Desktop, from: (i32, i32), to: (i32, i32)) {
    desktop.point_at(from.0, from.1);
    desktop.xdotool("mousedown 1");
    desktop.point_at(to.0, to.1);
    desktop.xdotool("mouseup 1");
}

fn assert_runs_into_the_trap(desktop: &Desktop, game: &Process) {
    desktop.xdotool("keydown Right");
    let alive =
        game.state_where(|line| entity(line, "runner").unwrap()["x"].as_f64() > Some(230.0));
    let end = game.state_where(|line| has_event(line, "runner_died"));
    assert!(end["tick"].as_u64() < alive["tick"].as_u64().map(|tick| tick + 5));
    assert_eq!((end["status"].as_str(), end["stats"]["winner"].as_u64()), (Some("lost"), Some(2)));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_trap_is_dragged_in_saved_loaded_and_died_on() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let game =
        desktop.open("play gods-plan --set god=human --set story=never --trace", data.path());
    drag(&desktop, (20, 20), (250, 290));
    let placed = game.state_where(|line| has_event(line, "place"));
    assert_eq!(entity(&placed, "spikes").unwrap()["x"], 250.0);

    desktop.xdotool("key s sleep 0.5 type --delay 80 ouch");
    desktop.tap("Return");
    let file = data.path().join("levels/ouch.toml");
    eventually("the file", || {
        fs::read_to_string(&file).is_ok_and(|text| text.contains("S.......^"))
    });
    desktop.tap("z");
    game.state_where(|line| line["stats"]["traps"] == 0);

    desktop.xdotool("key o sleep 0.5");
    // The last two keys give up the undoing, which is not saved.
    desktop.tap("Up Up Return Down Return");
    game.state_where(|line| line["stats"]["traps"] == 1);
    drag(&desktop, (590, 20), (590, 20));
    game.state_where(|line| line["stats"]["phase"] == "running");
    assert_runs_into_the_trap(&desktop, &game);
}
