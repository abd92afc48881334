//! `blitcade run`: scripts, state lines, pictures and sound.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Process, blitcade, entity, failure, has_event, json_lines};

fn play_script(bytes: &[u8]) -> Vec<Value> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("script"), bytes).unwrap();
    json_lines(blitcade("run short-order --trace --inputs script").current_dir(folder.path()))
}

#[test]
fn a_trace_has_a_line_for_the_start_and_for_each_tick() {
    let lines = play_script(b"10 left\n1 fire\n");
    assert_eq!(lines.len(), 12);
    assert_eq!((&lines[0]["tick"], &lines[0]["status"]), (&json!(0), &json!("playing")));
    assert!(has_event(&lines[1], "round_start") && has_event(&lines[11], "fire"));
    assert_eq!(entity(&lines[11], "player").unwrap()["x"], 285.0);
    assert_eq!(lines[11]["stats"]["energy"], 960);
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let clean = play_script(b"5 left\n1 fire @100,50\n9\n");
    let notepad = "\u{feff}# mine\r\n\r\n 5  LEFT\r\n1\tFire @100,50\r\n9";
    assert_eq!(play_script(notepad.as_bytes()), clean);
    let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(play_script(&utf16), clean);
}

#[test]
fn a_wrong_script_names_its_file_line_and_cause() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("moves.txt"), "1 left\n\n2 jump\n").unwrap();
    let (status, said) =
        failure(blitcade("run short-order --inputs moves.txt").current_dir(&folder));
    let cause = "there is no action \"jump\"; the actions are left, right, fire, confirm, chat";
    assert_eq!((status, said), (1, format!("blitcade: moves.txt: line 3: {cause}\n")));
}

#[test]
fn another_program_can_play_tick_by_tick() {
    let mut game =
        Process::start(blitcade("run short-order --inputs - --trace").stdin(Stdio::piped()));
    let mut keys = game.child.stdin.take().unwrap();
    for tick in 0..20 {
        assert_eq!(game.state_where(|_| true)["tick"], tick);
        writeln!(keys, "1 right").unwrap();
    }
    drop(keys);
    assert!(game.succeeds());
}

#[test]
#[cfg(unix)]
fn a_script_may_be_a_pipe_given_by_name() {
    let game =
        &mut Process::start(blitcade("run short-order --inputs /dev/stdin").stdin(Stdio::piped()));
    writeln!(game.child.stdin.take().unwrap(), "7 right").unwrap();
    assert_eq!(game.state_where(|_| true)["tick"], 7);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = blitcade("run short-order --bot --trace --set mode=marathon");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn every_game_gives_the_same_lines_and_picture_on_the_portable_path() {
    let folder = TempDir::new().unwrap();
    for game in json_lines(&mut blitcade("list --json"))[0].as_array().unwrap() {
        let outcome = |simd| {
            let words = format!(
                "run {} --bot --ticks 900 --screenshot a.png",
                game["id"].as_str().unwrap()
            );
            let lines =
                json_lines(blitcade(&words).current_dir(&folder).env("BLITCADE_SIMD", simd));
            (lines, image::open(folder.path().join("a.png")).unwrap().into_rgb8())
        };
        let (lines, picture) = outcome("");
        assert_eq!((lines.len(), picture.dimensions()), (1, (640, 360)));
        assert!((lines, picture) == outcome("off"), "{}", game["id"]);
    }
}

#[test]
fn a_recording_lasts_as_long_as_the_run_and_is_audible_but_not_clipped() {
    let folder = TempDir::new().unwrap();
    json_lines(blitcade("run short-order --bot --ticks 300 --wav a.wav").current_dir(&folder));
    let mut file = hound::WavReader::open(folder.path().join("a.wav")).unwrap();
    assert_eq!(file.duration(), 5 * file.spec().sample_rate);
    let peak = file.samples::<i16>().map(|sample| sample.unwrap().unsigned_abs()).max().unwrap();
    assert!((3000..32_000).contains(&peak));
}

/// The RMS level of the bot's first minute, in decibels.
fn loudness_of_play(game: &str) -> f64 {
    let folder = TempDir::new().unwrap();
    let call = format!("run {game} --bot --seed 1 --ticks 3600 --wav a.wav");
    json_lines(blitcade(&call).current_dir(&folder));
    let mut file = hound::WavReader::open(folder.path().join("a.wav")).unwrap();
    let count = f64::from(file.len());
    let squares = file.samples::<i16>().map(|sample| i64::from(sample.unwrap()).pow(2));
    10.0 * libm::log10(squares.sum::<i64>() as f64 / count) - 20.0 * libm::log10(i16::MAX.into())
}

#[test]
fn the_games_are_equally_loud_in_play() {
    for game in json_lines(&mut blitcade("list --json"))[0].as_array().unwrap() {
        let game = game["id"].as_str().unwrap();
        let level = loudness_of_play(game);
        assert!((-24.0..=-21.0).contains(&level), "{game} is at {level:.1} dB");
    }
}

#[test]
fn the_busiest_play_is_little_louder() {
    for setup in [
        "short-order --set mode=full-menu --set stage=3",
        "interlopers --set mode=campaign --set stage=5 --set start=boss",
        "space-rocks --set mode=duel --set ships=4",
        "gods-plan --set mode=party",
        "farmstead --set day=15",
    ] {
        let level = loudness_of_play(setup);
        assert!((-25.0..=-20.0).contains(&level), "{setup} is at {level:.1} dB");
    }
}

#[test]
fn it_writes_nothing_in_the_data_folder_even_when_that_is_damaged() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), "music_volume = = 3").unwrap();
    let lines = json_lines(blitcade("run short-order --bot --data-dir .").current_dir(&folder));
    assert_eq!(lines[0]["status"], "won");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_save_that_the_bot_has_played_is_practice_and_stays_so() {
    let folder = TempDir::new().unwrap();
    let is_practice = |call: &str| {
        json_lines(blitcade(call).current_dir(folder.path()));
        fs::read_to_string(folder.path().join("s.toml")).unwrap().starts_with("# Practice")
    };
    assert!(!is_practice("run farmstead --ticks 0 --save s.toml"));
    assert!(is_practice("run farmstead --bot --ticks 10 --save s.toml"));
    assert!(is_practice("run farmstead --ticks 0 --load s.toml --save s.toml"));
}
