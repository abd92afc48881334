//! `--record` and `blitcade replay --verify`.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::common::{blitcade, failure, json_lines};

fn in_folder(folder: &TempDir, words: &str) -> Command {
    let mut command = blitcade(words);
    command.current_dir(folder);
    command
}

#[test]
fn verifying_gives_the_lines_picture_and_sound_of_the_run() {
    let folder = TempDir::new().unwrap();
    let recording = "run space-rocks --bot --seed 3 --ticks 700 --record r.txt --trace --screenshot a.png --wav a.wav";
    let verifying = "replay r.txt --verify --trace --screenshot b.png --wav b.wav";
    let [played, verified] =
        [recording, verifying].map(|it| json_lines(&mut in_folder(&folder, it)));
    assert!(played.len() == 701 && played == verified);
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(read("a.png") == read("b.png") && read("a.wav") == read("b.wav"));
}

#[test]
fn its_script_is_one_that_inputs_reads() {
    let folder = TempDir::new().unwrap();
    let played = json_lines(&mut in_folder(&folder, "run farmstead --bot --ticks 400 --record r"));
    let text = fs::read_to_string(folder.path().join("r")).unwrap();
    fs::write(folder.path().join("script"), text.rsplit_once("---\n").unwrap().1).unwrap();
    assert_eq!(json_lines(&mut in_folder(&folder, "run farmstead --inputs script")), played);
}

#[test]
fn an_edited_score_exits_with_1_and_names_the_file() {
    let folder = TempDir::new().unwrap();
    json_lines(&mut in_folder(&folder, "run short-order --ticks 50 --record r"));
    let path = folder.path().join("r");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("score = 0", "score = 9")).unwrap();
    let output = in_folder(&folder, "replay r --verify").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("r: it claims"));
}

#[test]
fn no_output_replaces_an_input_or_a_newer_replay() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("r"), "format = 2\n").unwrap();
    for (words, status, cause) in [
        ("replay r --verify --wav ./r", 2, "same file as the replay"),
        ("run short-order --inputs r --record r", 2, "same file as --inputs"),
        ("replay r --wav a.wav", 2, "need --verify"),
        ("replay --verify", 2, "name a replay"),
        ("replay r --verify", 1, "newer Blitcade"),
    ] {
        let (code, message) = failure(&mut in_folder(&folder, words));
        assert!(code == status && message.contains(cause), "{words}: {message}");
    }
    let output = in_folder(&folder, "run short-order --ticks 1 --record r").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("r")).unwrap(), "format = 2\n");
}
