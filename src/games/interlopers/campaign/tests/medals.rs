//! Each medal is earned through input, and narrowly missed.

use super::super::Pilot;
use super::*;
use crate::engine::{Bot, Medal};
use crate::games::interlopers::controls::{LEFT, RIGHT};
use crate::games::interlopers::medals::*;

/// Lets the bot play until it has a medal, and returns the run a tick before that, and then.
fn earn(medal: &Medal, options: &[(&str, &str)]) -> [Flight; 2] {
    let mut run = start(0, options);
    let mut bot = Pilot::default();
    let mut inputs = Vec::new();
    while !run.has(medal) {
        assert_eq!(run.game.status(), Status::Playing, "{}", medal.id);
        inputs.push(bot.play(&run.game, 0));
        run.tick(&inputs[inputs.len() - 1..]);
    }
    let mut before = start(0, options);
    before.play(inputs.len() as u32 - 1, |game, _| inputs[game.ticks as usize]);
    assert!(!before.has(medal));
    [before, run]
}

#[test]
fn safe_harbour_and_daybreak_take_the_last_shot_at_their_own_bosses() {
    for (medal, other, stage) in [(&SAFE_HARBOUR, &DAYBREAK, "1"), (&DAYBREAK, &SAFE_HARBOUR, "5")]
    {
        let [before, after] = earn(medal, &[("stage", stage), ("start", "boss")]);
        assert!(before.game.boss.unwrap().health() <= BOMB_DAMAGE);
        assert!(after.count("boss_destroyed") == 1 && !after.has(other));
    }
}

#[test]
fn chain_reaction_takes_seventy_five() {
    let [before, after] = earn(&CHAIN_REACTION, &[("ship", "homing")]);
    assert!((72..75).contains(&before.number("chain")) && after.number("chain") >= 75);
}

#[test]
fn pattern_master_takes_twelve_bonuses_and_not_on_easy() {
    let [before, after] = earn(&PATTERN_MASTER, &[]);
    assert_eq!((before.number("bonuses"), after.number("bonuses")), (11, 12));
    let mut easy = start(0, &[("difficulty", "easy")]);
    easy.play_bot(WHOLE_RUN);
    assert!(easy.number("bonuses") >= 12 && !easy.has(&PATTERN_MASTER));
}

/// Flies past some bullets, and back.
fn brush(run: &mut Flight, bullets: u32) {
    hang_bullets(&mut run.game, vec2(30.0, 12.0), bullets);
    run.hold(Input::IDLE.with(RIGHT), 10);
    run.hold(Input::IDLE.with(LEFT), 10);
}

#[test]
fn close_shave_is_lost_to_a_hit_or_a_bomb() {
    let interludes: [fn(&mut Flight); 3] = [|_| {}, Flight::shoot_ship, |run| run.hold(BOMBING, 1)];
    for (number, interlude) in interludes.into_iter().enumerate() {
        let mut run = arena(&[]);
        brush(&mut run, 99);
        interlude(&mut run);
        run.hold(Input::IDLE, BOMB_TICKS);
        assert!(!run.has(&CLOSE_SHAVE));
        brush(&mut run, 1);
        assert_eq!((run.number("graze"), run.has(&CLOSE_SHAVE)), (100, number == 0));
    }
}

#[test]
fn alchemist_takes_four_hundred_at_once() {
    let mut run = arena(&[]);
    for bullets in [399, 400] {
        hang_bullets(&mut run.game, vec2(0.0, -150.0), bullets);
        run.hold(BOMBING, 1);
        run.hold(Input::IDLE, BOMB_TICKS);
        assert_eq!(run.has(&ALCHEMIST), bullets == 400);
    }
}
