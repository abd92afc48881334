//! Replays as files, and their playback.

use super::*;
use crate::driver::playback::Mark;
use crate::driver::{Challenge, Playback};
use crate::engine::{Audience, Command, LevelFile, Setup, seconds};
use crate::games::{self, trial::setup};
use crate::input::KeySet;
use crate::math::Rng;

const LEVEL: &str = include_str!("../../../tests/formats/level-1.toml");
const SAVE: &str = include_str!("../../../tests/formats/farmstead-1.toml");

fn game(id: &str) -> &'static Descriptor {
    games::find(id).unwrap()
}

fn played_by_the_bot(mut run: Run, steps: u64) -> Run {
    run.finish_thinking();
    while run.steps() < steps && !run.is_over() {
        let input = run.all_bots_input();
        run.step(&input);
        run.finish_thinking();
    }
    run
}

fn bot_run(id: &str, steps: u64) -> Run {
    played_by_the_bot(Run::new(game(id), &setup(game(id), u64::MAX, &[])).unwrap(), steps)
}

fn text_of(run: &Run) -> String {
    Replay::of(run, "Zoë \"'''\n---\n", Date::from_unix(0)).to_text()
}

/// What is wrong with a replay's text, whether reading or playing finds it.
fn verdict(text: &str) -> Result<(), String> {
    let replay = Replay::parse(text).map_err(|error| error.to_string())?;
    replay.verify(&replay.play_through())
}

#[test]
fn every_origin_is_whole_in_its_file_even_after_notepad_and_e_mail() {
    let level = Some(LevelFile { path: "gone.toml".into(), text: LEVEL.into() });
    let home_made = Setup { level, ..setup(game("gods-plan"), 1, &[("level", "gone.toml")]) };
    let challenge = Challenge { game: game("space-rocks"), date: Date::from_unix(1 << 30) };
    let mut runs: Vec<Run> = games::ALL.iter().map(|game| bot_run(game.id, 0)).collect();
    runs.push(Run::new(game("gods-plan"), &home_made).unwrap());
    runs.push(Run::load(game("farmstead"), SAVE.into()).unwrap());
    runs.push(Run::daily(challenge, Audience::Player).unwrap());
    for run in runs {
        let run = played_by_the_bot(run, 700);
        let text = text_of(&run);
        let mailed = format!("\u{feff}\r\n{}\r\n", text.replace('\n', "\r\n\r\n"));
        assert_eq!(Replay::parse(&text).unwrap().to_text(), text);
        for text in [text, crate::text::decode(mailed.as_bytes()).unwrap()] {
            let replay = Replay::parse(&text).unwrap();
            let again = replay.play_through();
            assert_eq!(replay.verify(&again), Ok(()), "{}", replay.game.id);
            assert_eq!(again.game().entities(), run.game().entities());
        }
    }
}

#[test]
fn a_cheat_is_kept_in_the_header() {
    let mut run = bot_run("gods-plan", 30);
    run.step(&TickInput {
        command: Some(Command::Cheat("wings".into())),
        ..TickInput::new([Input::IDLE])
    });
    let text = text_of(&played_by_the_bot(run, 90));
    assert_eq!(verdict(&text), Ok(()));
    assert!(verdict(&text.replace("wings", "")).is_err());
}

#[test]
fn an_edit_fails_and_is_named() {
    let run = bot_run("space-rocks", 1500);
    let text = text_of(&run);
    let score = run.game().score();
    let last_shot = text.rfind(" fire").unwrap();
    for (edited, cause) in [
        (
            text.replace(&format!("score = {score}"), "score = 999999"),
            "claims an unfinished game with 999999",
        ),
        (text.replace("\"playing\"", "\"won\""), "claims a win"),
        (
            format!("{}{}", &text[..last_shot], &text[last_shot + 5..]),
            "between 0:20 and 0:25 (ticks 1200 to 1500)",
        ),
        (text.replace("18446744073709551615", "5"), "between 0:00 and 0:10"),
        (text.replace("practice = \"autopilot\"\n", ""), "between 0:00 and 0:10"),
    ] {
        let error = verdict(&edited).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_file_that_cannot_be_played_gets_its_cause() {
    let text = text_of(&bot_run("space-rocks", 1500));
    for (edited, cause) in [
        (text.replace("format = 1", "format = 2"), "newer Blitcade (format 2"),
        (text.replace("rules = 1", "rules = 99"), "newer Blitcade (rules 99"),
        (text.replace("ticks = 1500", "ticks = 99999999999"), "too long (the limit"),
        (text.replace("# End", "9 left\n# End"), "its input is too long"),
        (text.replace("ticks = 1500", "ticks = 1501"), "cut short, at 1500 of 1501"),
        (text.replace("\"space-rocks\"", "\"pong\""), "there is no game"),
        (LEVEL.to_owned(), "it is not a replay"),
    ] {
        let error = verdict(&edited).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_wrong_word_is_named_with_its_line_in_the_file() {
    let text = text_of(&bot_run("space-rocks", 99)).replace("# End", "1 hop\n# End");
    let line = text.lines().position(|line| line == "1 hop").unwrap() + 1;
    assert!(verdict(&text).unwrap_err().starts_with(&format!("line {line}: there is no action")));
}

#[test]
fn a_file_that_is_cut_anywhere_says_so_and_no_damage_panics() {
    let text = text_of(&bot_run("space-rocks", 99));
    let mut rng = Rng::new(1);
    for end in (text.find('\n').unwrap()..text.len() - 1).filter(|&end| text.is_char_boundary(end))
    {
        assert!(verdict(&text[..end]).unwrap_err().contains("cut short"), "{end}");
        let mut damaged = text.clone().into_bytes();
        damaged[end] = *rng.pick(b"0129-=\"[\n x").unwrap();
        if let Ok(replay) = Replay::parse(&String::from_utf8_lossy(&damaged)) {
            assert_eq!(replay.steps(), 99);
        }
    }
}

#[test]
fn each_control_has_a_name_that_reads_back_as_its_action() {
    for game in games::ALL {
        let parser = ScriptParser { controls: game.controls, seats: 1 };
        for control in game.controls.iter().filter(|it| it.set != KeySet::Shortcut) {
            let inputs = [Input::IDLE.with(control.action)];
            let line = parser.read_line(1, &parser.write_line(1, &inputs)).unwrap().unwrap();
            assert_eq!(line.inputs, inputs, "{} {}", game.id, control.id);
        }
    }
}

/// Six taps of fire and four changes of direction in each second.
#[test]
fn ten_minutes_of_busy_keys_take_under_100_kb() {
    let mut replay = Replay::of(&bot_run("space-rocks", 0), "", Date::from_unix(0));
    let parser = replay.start().script_parser();
    let mut rng = Rng::new(0);
    let mut steering = "";
    for step in 0..seconds(600.0) {
        if rng.chance(4.0 / 60.0) {
            steering = rng.pick(&["", "left", "right", "thrust", "left thrust"]).unwrap();
        }
        let words = steering.split_whitespace().chain((step % 10 < 4).then_some("fire"));
        replay.log.hold(&parser.inputs(words).unwrap(), 1);
    }
    replay.digests = vec![u64::MAX; replay.stretches().count()];
    assert!(replay.to_text().len() < 100_000, "{}", replay.to_text().len());
}

#[test]
fn a_seek_lands_on_the_state_that_play_had_and_is_short_once_scanned() {
    for game in games::ALL {
        let run = bot_run(game.id, 1000);
        let mut playback = Playback::new(Replay::of(&run, "", Date::from_unix(0)));
        for (step, is_scanned) in
            [(450, false), (u64::MAX, false), (0, true), (899, true), (301, true)]
        {
            playback.seek(step);
            let mut slices = 0;
            while playback.is_seeking() {
                assert!(playback.work());
                slices += 1;
            }
            assert!(!is_scanned || slices <= 301, "{} {step}: {slices}", game.id);
            let expected = bot_run(game.id, step.min(1000));
            let mut taken = playback.take_over();
            taken.finish_thinking();
            assert_eq!(taken.game().checksum(), expected.game().checksum(), "{} {step}", game.id);
            assert_eq!(taken.practice(), Some(Practice::TakenOver));
        }
        assert_eq!(playback.verdict(), Some(&Ok(())));
    }
}

#[test]
fn the_scan_marks_each_death() {
    let mut run = bot_run("short-order", 0);
    let mut deaths = Vec::new();
    while !run.is_over() {
        run.step(&TickInput::new([Input::IDLE]));
        if run.game().events().contains(&"player_destroyed") {
            deaths.push((run.steps(), Mark::Death));
        }
    }
    let mut playback = Playback::new(Replay::of(&run, "", Date::from_unix(0)));
    while playback.work() {}
    assert!(deaths.len() > 1 && playback.marks().starts_with(&deaths), "{:?}", playback.marks());
}

/// Those in `tests/replays/`, which are never recorded again, each with its file's name.
fn pinned() -> Vec<(String, Replay)> {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays");
    let read = |entry: std::fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), Replay::read(&entry.path()).unwrap())
    };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap())).collect()
}

#[test]
fn the_pinned_replays_still_verify() {
    for (name, replay) in pinned() {
        assert_eq!(replay.verify(&replay.play_through()), Ok(()), "{name}");
    }
}

#[test]
fn every_mode_has_a_replay_by_its_newest_rules() {
    let kept = pinned();
    for game in games::ALL {
        let modes = game.options.iter().filter(|spec| spec.id == "mode");
        for mode in modes.flat_map(|spec| spec.choices()) {
            let is_of_it = |(_, replay): &(String, Replay)| {
                let origin = &replay.origin;
                (replay.game.id, origin.rules) == (game.id, game.rules())
                    && origin.setup(game).is_some_and(|it| it.options.get("mode") == mode.id)
            };
            assert!(kept.iter().any(is_of_it), "{} {}", game.id, mode.id);
        }
    }
}
