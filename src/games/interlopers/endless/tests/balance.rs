//! Whole runs.

use super::*;
use crate::engine::{Show, Status, seconds};

const MINUTE: u32 = seconds(60.0);

/// The median length in ticks of the runs that `play` makes, all of which must end.
fn median_run(name: &str, play: fn(&mut Flight)) -> u32 {
    let length = |seed| {
        let mut run = start(seed, 1);
        play(&mut run);
        assert_eq!(run.game.status(), Status::Lost, "seed {seed}");
        run.game.ticks
    };
    let mut lengths: Vec<u32> = trial::seeds(20).map(length).collect();
    lengths.sort_unstable();
    println!("{name}: {lengths:?}");
    (lengths[(lengths.len() - 1) / 2] + lengths[lengths.len() / 2]) / 2
}

#[test]
fn the_bot_lasts_two_to_ten_minutes_and_standing_still_under_half_as_long() {
    let bot = median_run("bot", |run| run.play_bot(20 * MINUTE));
    let still = median_run("still", |run| run.hold(FIRING, 20 * MINUTE));
    assert!((2 * MINUTE..=10 * MINUTE).contains(&bot), "the bot lasted {bot} ticks");
    assert!(still < bot / 2, "standing still lasted {still} ticks");
}

/// Plays from `wave` with a ship that cannot die, until the field is as full as it gets.
fn fill_field(wave: u32) -> Flight {
    let mut run = start(0, wave);
    for _ in 0..seconds(16.0) {
        run.game.ship.health = 10;
        run.tick(&[FIRING]);
    }
    run
}

#[test]
fn the_second_minute_ends_in_a_bullet_hell_with_the_full_music() {
    let early = fill_field(1).game;
    let late = fill_field(53).game;
    assert!(early.bullets.len() < 25 && late.bullets.len() > 60, "{}", late.bullets.len());
    assert!(early.soundscape().intensity < 0.2 && late.soundscape().intensity == 1.0);
}

/// The time of a frame follows the number of things in it, which must level off.
#[test]
fn wave_1000_holds_a_bounded_crowd() {
    let crowd = fill_field(1000).game.entities().len();
    assert!((1000..6000).contains(&crowd), "{crowd} entities");
}
