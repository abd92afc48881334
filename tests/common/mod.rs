//! What the tests of the binary share: running it, and a real X server to run it in.
#![allow(dead_code, unused_imports, reason = "each test crate uses its own part of this")]

mod desktop;
mod process;

use std::io::BufRead;
use std::process::{Command, Output};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

pub use self::{desktop::Desktop, process::Process};

/// How long anything is waited for. It is no measure of speed: it only ends a test that hangs.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// The binary, with these words as its arguments, and no display.
pub fn blitcade(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blitcade"));
    command.args(words.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The lines of a command that must succeed, as JSON.
pub fn json_lines(command: &mut Command) -> Vec<Value> {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// The exit status and standard error of a command that must print no result.
pub fn failure(command: &mut Command) -> (i32, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&stdout), "");
    (status.code().unwrap(), String::from_utf8(stderr).unwrap())
}

pub fn has_event(line: &Value, event: &str) -> bool {
    line["events"].as_array().unwrap().iter().any(|name| name == event)
}

pub fn entity<'a>(line: &'a Value, kind: &str) -> Option<&'a Value> {
    line["entities"].as_array().unwrap().iter().find(|entity| entity["kind"] == kind)
}

pub fn pause(millis: u64) {
    thread::sleep(Duration::from_millis(millis));
}

/// Tries again and again until `check` holds.
pub fn eventually(what: &str, mut check: impl FnMut() -> bool) {
    let started = Instant::now();
    while !check() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        pause(50);
    }
}
