//! The largest inputs are taken or refused within a limit on memory, and quoted briefly.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::common::{blitcade, failure, json_lines};

const MIB: usize = 1 << 20;

/// Runs the binary in `folder` with this much address space.
fn within(mebibytes: usize, words: &str, folder: &TempDir) -> Output {
    let line = format!("ulimit -v {}; exec \"$0\" {words}", mebibytes * 1024);
    let mut command = Command::new("sh");
    command.args(["-c", &line, env!("CARGO_BIN_EXE_blitcade")]);
    command.current_dir(folder).output().unwrap()
}

fn folder_with(contents: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("file"), contents).unwrap();
    folder
}

fn assert_refused_briefly(output: Output, cause: &str) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && message.contains(cause), "{message:.500}");
    assert!(message.len() < 400, "{message:.500}");
}

#[test]
fn a_save_of_nothing_but_tables_is_refused() {
    for (contents, cause) in [
        (format!("x=[{}]", "{a=1},".repeat(16 * MIB / 6 - 1)), "too many values"),
        ("[[farm.enemies]]\n".repeat(16 * MIB / 17), "too many tables"),
    ] {
        let output = within(300, "run farmstead --load file", &folder_with(&contents));
        assert_refused_briefly(output, cause);
    }
}

#[test]
fn the_largest_horde_loads_in_little_memory() {
    let folder = TempDir::new().unwrap();
    let words = "run farmstead --set mode=horde --set horde=100000 --ticks 2 --save file";
    let saved = json_lines(blitcade(words).current_dir(&folder));
    let output = within(300, "run farmstead --load file --ticks 0", &folder);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let loaded: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(loaded["checksum"], saved[0]["checksum"]);
}

#[test]
fn a_script_takes_a_small_multiple_of_its_size() {
    let folder = folder_with(&"1 left\n".repeat(32 * MIB / 7));
    let output = within(200, "run short-order --inputs file --ticks 3", &folder);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_long_bad_word_in_a_file_is_quoted_briefly() {
    let script = "run short-order --inputs file";
    let save = "run farmstead --load file";
    for (words, pattern) in [
        (script, "W"),
        (script, "1 W"),
        (script, "1 W:left"),
        (script, "1 @W"),
        (save, "W = 1"),
        (save, "practice = 'W'"),
        (save, "[[farm.enemies]]\nW = 1"),
        ("level check file", "map = 'SF'\nW = 1"),
    ] {
        let folder = folder_with(&pattern.replace('W', &"w".repeat(200_000)));
        assert_refused_briefly(within(1000, words, &folder), "www...");
    }
}

#[test]
fn a_long_bad_argument_is_quoted_briefly() {
    let word = "w".repeat(50_000);
    for pattern in [
        "W",
        "run W",
        "run short-order W",
        "run short-order --W",
        "run short-order --bot=W",
        "run short-order --seed W",
        "run short-order --set W",
        "run short-order --set W=1",
        "run farmstead --set mode=W",
        "run farmstead --load W",
        "run farmstead --inputs W",
        "run farmstead --ticks 1 --wav W",
        "run farmstead --wav W --save W",
        "run gods-plan --set level=W",
        "run gods-plan --join :W:",
        "level check W",
        "skins export W",
    ] {
        let (_, message) = failure(&mut blitcade(&pattern.replace('W', &word)));
        assert!(!message.is_empty() && !message.contains(&word[..80]), "{pattern}: {message:.300}");
    }
}
