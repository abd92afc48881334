//! Rewinding, the practice mark, and the library's session.

use super::*;
use crate::engine::{Command, Status, TickInput, Value};
use crate::games::{self, trial};

fn start(game: &str) -> Run {
    let game = games::find(game).unwrap();
    Run::new(game, &trial::setup(game, 1, &[])).unwrap()
}

/// Plays on with the bot, and returns the checksum before each step.
fn play(run: &mut Run, steps: usize) -> Vec<u64> {
    let mut checksums = Vec::new();
    for _ in 0..steps {
        run.finish_thinking();
        checksums.push(run.game().checksum());
        let input = run.bot_input(0);
        run.step(&TickInput::new([input]));
    }
    checksums
}

fn assert_rewinds_through(run: &mut Run, past: &mut Vec<u64>, steps: usize) {
    for _ in 0..steps {
        run.rewind();
        assert_eq!(Some(run.game().checksum()), past.pop());
    }
}

#[test]
fn rewinding_goes_back_through_every_state_for_ten_seconds_and_no_more() {
    let mut run = start("space-rocks");
    run.allow_rewind();
    let mut past = play(&mut run, 777);
    assert_rewinds_through(&mut run, &mut past, 33);
    past.extend(play(&mut run, 50));
    assert!((0..=run.steps()).filter(|&step| run.keyframe(step).is_some()).count() <= 32);
    assert_rewinds_through(&mut run, &mut past, 600);
    assert!(!run.can_rewind() && run.is_practice());
}

#[test]
fn seeking_with_no_keyframe_plays_again_from_the_origin() {
    let mut run = start("gods-plan");
    let past = play(&mut run, 200);
    run.seek(123);
    assert_eq!((run.steps(), run.game().checksum()), (123, past[123]));
}

#[test]
fn a_cheat_is_input_and_rewinding_past_it_takes_it_back_but_stays_practice() {
    let mut run = start("gods-plan");
    run.allow_rewind();
    let mut past = play(&mut run, 30);
    past.push(run.game().checksum());
    let command = Some(Command::Cheat("wings".into()));
    run.step(&TickInput { command, ..TickInput::new([Default::default()]) });
    assert_eq!(run.game().board(), None);
    assert_eq!(run.rebuilt().game().checksum(), run.game().checksum());
    assert_rewinds_through(&mut run, &mut past, 2);
    assert!(run.game().board().is_some() && run.is_practice());
}

#[test]
fn a_save_carries_the_practice_mark_through_every_later_save() {
    let load = |text| Run::load(games::find("farmstead").unwrap(), text).unwrap();
    let mut run = start("farmstead");
    assert!(!load(run.save().unwrap()).is_practice());
    run.all_bots_input();
    let again = load(run.save().unwrap()).save().unwrap();
    assert!(load(format!("\r\n# Mine\r\n{}", again.replace('\n', "\r\n"))).is_practice());
}

#[test]
fn a_session_steps_by_names_as_it_does_by_a_script_and_a_clone_goes_its_own_way() {
    let mut stepped = Session::start("gods-plan", 3, &[("runners", "2"), ("god", "none")]).unwrap();
    let mut scripted = stepped.clone();
    let untouched = stepped.clone();
    for _ in 0..40 {
        stepped.step(&["right", "2:JUMP"]).unwrap();
    }
    scripted.play_script("40 right 2:jump").unwrap();
    assert_eq!(stepped.state_line(), scripted.state_line());
    assert!(stepped.frame() == scripted.frame() && stepped.frame() != untouched.frame());
    assert!(stepped.state().entities[0].x > untouched.state().entities[0].x);
    assert_eq!(stepped.state().stat("phase"), Some(Value::Word("running")));
    assert_eq!((untouched.state().tick, untouched.state().status), (0, Status::Playing));
}

#[test]
fn a_sessions_errors_have_kinds() {
    let kind = |game, options| Session::start(game, 0, options).unwrap_err().kind();
    assert_eq!(kind("pong", &[]), SessionErrorKind::UnknownGame);
    assert_eq!(kind("short-order", &[("mode", "long")]), SessionErrorKind::InvalidOption);
    assert_eq!(kind("gods-plan", &[("level", "a.toml")]), SessionErrorKind::InvalidOption);
    let mut session = Session::start("short-order", 0, &[]).unwrap();
    assert_eq!(session.step(&["left", "hop"]).unwrap_err().kind(), SessionErrorKind::InvalidInput);
    assert_eq!(
        session.play_script("1 left\nx").unwrap_err().kind(),
        SessionErrorKind::InvalidInput
    );
    assert_eq!(session.state().tick, 0);
}
