//! Keyboard layouts, input methods and text. A key is pressed by its X11 key code, as a real one is.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{Desktop, Process, blitcade, entity, eventually, has_event};

const FARM: &str = "play farmstead --set mode=tutorial --trace";
const EDITOR: &str = "play gods-plan --set god=human --set story=never --trace";

/// Key codes, each named for what a US keyboard has there.
const SIX: &str = "15";
const W: &str = "25";
const LEFT_BRACKET: &str = "34";
const S: &str = "39";
const Z: &str = "52";
const V: &str = "55";

/// Xvfb has no keyboard to give a layout to until a key has been pressed.
fn set_layout(desktop: &Desktop, words: &str) {
    desktop.tap("Shift_L");
    assert!(desktop.command("setxkbmap").args(words.split(' ')).status().unwrap().success());
}

fn farmer_y(line: &Value) -> f64 {
    entity(line, "player").unwrap()["y"].as_f64().unwrap()
}

fn assert_w_walks_up(desktop: &Desktop, game: &Process) {
    let start = farmer_y(&game.unread_states().pop().unwrap_or_else(|| game.state_where(|_| true)));
    desktop.xdotool(&format!("keydown {W}"));
    game.state_where(|line| farmer_y(line) < start - 8.0);
    desktop.xdotool(&format!("keyup {W} key {SIX}"));
    game.state_where(|line| line["stats"]["chosen_seed"] == 6);
}

/// Opens the editor's box for a level's name, presses `keys` and Enter, and waits for the level.
fn assert_saves_as(desktop: &Desktop, data: &Path, keys: &str, name: &str) {
    let game = desktop.open(EDITOR, data);
    game.state_where(|_| true);
    desktop.xdotool(&format!("key {S} sleep 1 key {keys} KP_Enter"));
    eventually(name, || {
        let mut levels = fs::read_dir(data.join("levels")).into_iter().flatten().flatten();
        let line = format!("name = \"{name}\"");
        levels.any(|file| fs::read_to_string(file.path()).is_ok_and(|text| text.contains(&line)))
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_input_method_that_is_not_running_does_no_harm() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let mut command = blitcade(FARM);
    command.env("XMODIFIERS", "@im=ibus").env("LC_ALL", "xx_YY.no-such-locale");
    let game = desktop.show(desktop.aim(&mut command, data.path()));
    assert_w_walks_up(&desktop, &game);
}

#[test]
#[ignore = "needs Xvfb, xdotool, xprop and uim-xim"]
fn an_input_method_that_stops_in_play_does_no_harm() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let mut uim = desktop.command("uim-xim");
    uim.env("HOME", data.path()).env("XDG_RUNTIME_DIR", data.path()).stderr(Stdio::null());
    let daemon = Process::start(&mut uim);
    eventually("the input method", || {
        let servers = desktop.command("xprop").args(["-root", "XIM_SERVERS"]).output().unwrap();
        String::from_utf8_lossy(&servers.stdout).contains("@server=uim")
    });
    let mut command = blitcade(FARM);
    let game = desktop.show(desktop.aim(command.env("XMODIFIERS", "@im=uim"), data.path()));
    game.state_where(|_| true);
    drop(daemon);
    assert_w_walks_up(&desktop, &game);
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn default_keys_go_by_position_in_any_layout() {
    for layout in ["fr", "ru", "us -variant dvorak"] {
        let desktop = Desktop::start();
        let data = TempDir::new().unwrap();
        set_layout(&desktop, layout);
        assert_w_walks_up(&desktop, &desktop.open(FARM, data.path()));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_key_that_was_stored_by_its_letter_is_still_the_key_that_types_it() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    set_layout(&desktop, "fr");
    fs::write(data.path().join("settings.toml"), r#"keys.farmstead.dash = ["Z"]"#).unwrap();
    let game = desktop.open(FARM, data.path());
    desktop.tap(W);
    game.state_where(|line| has_event(line, "dash"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_key_is_bound_after_switching_layout_and_stays_in_its_place() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let game = desktop.open(FARM, data.path());
    set_layout(&desktop, "ru");
    // The pause menu, Controls, the second key of Dash, and back to play.
    desktop.tap("Escape Up Up Up Return Down Down Down Down Down Down Right Return");
    desktop.tap(&format!("{LEFT_BRACKET} Escape Escape"));
    set_layout(&desktop, "fr");
    desktop.tap(LEFT_BRACKET);
    game.state_where(|line| has_event(line, "dash"));
    let settings = fs::read_to_string(data.path().join("settings.toml")).unwrap();
    assert!(settings.contains(r#"dash = ["Space", "US:["]"#), "{settings}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_keypads_enter_is_enter_in_a_game() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    let game = desktop.open(EDITOR, data.path());
    desktop.tap("KP_Enter");
    game.state_where(|line| line["stats"]["phase"] == "running");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn escape_can_be_moved_to_caps_lock() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    set_layout(&desktop, "us -option caps:escape");
    fs::write(
        data.path().join("settings.toml"),
        r#"keys.farmstead.arcade_pause = ["P"]
keys.farmstead.dash = ["Esc"]"#,
    )
    .unwrap();
    let game = desktop.open(FARM, data.path());
    desktop.tap("66");
    game.state_where(|line| has_event(line, "dash"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_dead_key_puts_its_accent_on_the_next_letter() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    set_layout(&desktop, "fr");
    assert_saves_as(&desktop, data.path(), &format!("{LEFT_BRACKET} {Z} {W}"), "ŵz");
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and xclip"]
fn ctrl_v_pastes_even_in_a_layout_with_no_v() {
    let desktop = Desktop::start();
    let data = TempDir::new().unwrap();
    set_layout(&desktop, "ru");
    let mut xclip = desktop.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut owner = Process::start(&mut xclip);
    owner.child.stdin.take().unwrap().write_all("Zoë's way\n".as_bytes()).unwrap();
    assert_saves_as(&desktop, data.path(), &format!("ctrl+{V} {W}"), "Zoë's wayц");
}
