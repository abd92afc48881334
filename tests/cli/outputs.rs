//! No output overwrites an input, no failure leaves half a file, and a signal loses nothing.

use std::fs;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::common::{Process, blitcade, eventually, failure, json_lines, pause};

const SAVE: &str = include_str!("../formats/farmstead-1.toml");

fn file_names(folder: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flatten().map(name).collect();
    names.sort();
    names
}

/// A folder with a save under three names, a script, a level, settings and a link to no file.
fn folder_of_inputs() -> TempDir {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("s.toml"), SAVE).unwrap();
    fs::hard_link(path("s.toml"), path("hard")).unwrap();
    symlink("s.toml", path("soft")).unwrap();
    symlink("new", path("dangling")).unwrap();
    fs::write(path("script"), "5\n").unwrap();
    fs::write(path("settings.toml"), "music_volume = 5\n").unwrap();
    fs::write(path("level.toml"), include_str!("../formats/level-1.toml")).unwrap();
    folder
}

#[test]
fn an_output_that_is_an_input_or_another_output_is_refused() {
    let folder = folder_of_inputs();
    let contents = || {
        let read = |name: String| (fs::read(folder.path().join(&name)).ok(), name);
        file_names(folder.path()).into_iter().map(read).collect::<Vec<_>>()
    };
    let before = contents();
    for words in [
        "run farmstead --load s.toml --wav s.toml",
        "run farmstead --load s.toml --screenshot ./hard",
        "run farmstead --load soft --wav s.toml --save other",
        "run farmstead --load s.toml --save s.toml --wav soft",
        "run farmstead --inputs script --save script",
        "play farmstead --inputs script --save script",
        "run farmstead --wav new --screenshot ./new",
        "run farmstead --save new --wav dangling",
        "run farmstead --data-dir . --save settings.toml",
        "run gods-plan --set level=level.toml --screenshot level.toml",
    ] {
        let (status, message) =
            failure(blitcade(words).args(["--ticks", "2"]).current_dir(&folder));
        assert!(status == 2 && message.contains("is the same file as"), "{words}: {message}");
        assert!(contents() == before, "{words}");
    }
}

#[test]
fn an_output_that_is_a_redirected_script_is_refused() {
    let folder = folder_of_inputs();
    let script = fs::File::open(folder.path().join("script")).unwrap();
    let mut command = blitcade("run farmstead --inputs - --wav script");
    let (_, message) = failure(command.stdin(script).current_dir(&folder));
    assert!(message.contains("the same file as standard input"), "{message}");
}

#[test]
fn a_save_may_replace_the_one_that_was_loaded_and_a_device_may_be_named_twice() {
    let folder = folder_of_inputs();
    let words =
        "run farmstead --load s.toml --save soft --ticks 9 --wav /dev/null --screenshot /dev/null";
    json_lines(blitcade(words).current_dir(&folder));
    let saved = fs::read_to_string(folder.path().join("s.toml")).unwrap();
    assert!(saved.contains("ticks = 1030"), "{saved:.200}");
}

#[test]
fn a_write_that_fails_leaves_the_old_file_or_none() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("old"), "old").unwrap();
    for output in ["--screenshot", "--wav", "--save"] {
        for name in ["old", "new"] {
            // A limit of one block stands in for a disk that fills up.
            let line = format!(
                "ulimit -f 1; exec \"$0\" run farmstead --set day=9 --bot --ticks 600 {output} {name}"
            );
            let mut command = Command::new("sh");
            command.args(["-c", &line, env!("CARGO_BIN_EXE_blitcade")]).current_dir(&folder);
            let result = command.output().unwrap();
            let message = String::from_utf8(result.stderr).unwrap();
            assert!(
                result.status.code() == Some(1) && message.contains(name),
                "{output}: {message}"
            );
            assert_eq!(file_names(folder.path()), ["old"]);
            assert_eq!(fs::read(folder.path().join("old")).unwrap(), b"old");
        }
    }
}

/// Checks that all three outputs are whole, and that the sound is as long as the saved game.
fn assert_finished(folder: &Path) -> u64 {
    let loaded = json_lines(blitcade("run farmstead --load s.toml --ticks 0").current_dir(folder));
    let ticks = loaded[0]["tick"].as_u64().unwrap();
    let frames = hound::WavReader::open(folder.join("a.wav")).unwrap().duration();
    assert_eq!(u64::from(frames), ticks * 800);
    assert_eq!(image::image_dimensions(folder.join("a.png")).unwrap(), (640, 360));
    assert_eq!(file_names(folder), ["a.png", "a.wav", "s.toml"]);
    ticks
}

const ALL_OUTPUTS: &str = "run farmstead --trace --save s.toml --wav a.wav --screenshot a.png";

#[test]
fn a_signal_ends_a_run_with_all_its_files_finished() {
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        let folder = TempDir::new().unwrap();
        let mut command = blitcade(ALL_OUTPUTS);
        command.args(["--inputs", "-"]).stdin(Stdio::piped()).current_dir(&folder);
        let mut game = Process::start(&mut command);
        let mut script = game.child.stdin.take().unwrap();
        script.write_all(b"30\n").unwrap();
        game.state_where(|line| line["tick"] == 30);
        game.signal(name);
        assert!(!game.succeeds());
        assert_eq!(game.child.wait().unwrap().signal(), Some(number));
        assert_eq!(assert_finished(folder.path()), 30);
    }
}

#[test]
fn a_reader_that_goes_away_ends_a_run_with_all_its_files_finished() {
    let folder = TempDir::new().unwrap();
    let mut command = blitcade(ALL_OUTPUTS);
    let mut child = command.stdout(Stdio::piped()).current_dir(&folder).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
    assert!(assert_finished(folder.path()) > 0);
}

#[test]
fn a_second_interrupt_ends_a_run_that_cannot_finish() {
    let folder = TempDir::new().unwrap();
    // Nobody ever opens the other end of this pipe.
    assert!(Command::new("mkfifo").arg("pipe").current_dir(&folder).status().unwrap().success());
    let mut command = blitcade("run farmstead --trace --inputs - --save pipe");
    let mut game = Process::start(command.stdin(Stdio::piped()).current_dir(&folder));
    game.next_line();
    game.signal("INT");
    pause(300);
    assert!(game.child.try_wait().unwrap().is_none());
    eventually("the end", || {
        game.signal("INT");
        game.child.try_wait().unwrap().is_some()
    });
}
