//! The daily challenge's twists.

use super::*;
use crate::engine::{Status, seconds};
use crate::games::interlopers::powerup::{Gift, PowerUp};
use crate::math::vec2;

fn twisted(twist: &str) -> Flight {
    Trial::new(&trial::setup(&DESCRIPTOR, 3, &[("twist", twist)]))
}

/// The enemies and the number of power-ups of the first ten waves.
fn first_waves(twist: &str) -> (Vec<Species>, usize) {
    let mut hive = twisted(twist).game.hive;
    let species = (1..=10).flat_map(|wave| hive.muster(wave)).map(|enemy| enemy.species).collect();
    (species, (0..10).map(|_| hive.supplies().len()).sum())
}

#[test]
fn twists_change_what_the_waves_bring() {
    let count = |twist, species| first_waves(twist).0.iter().filter(|&&it| it == species).count();
    assert_eq!((count("none", Species::Dragon), count("dragons", Species::Dragon)), (1, 3));
    assert_eq!(count("bees", Species::Bee) + 1, first_waves("bees").0.len());
    assert_eq!(count("aces", Species::Fighter), 40);
    assert!(first_waves("none").1 > 0 && first_waves("last-stand").1 == 0);
}

#[test]
fn twists_change_the_ship() {
    assert_eq!(twisted("last-stand").game.cannon.burst(), 21);
    let mut run = twisted("glass");
    run.game.powerups.push(PowerUp { gift: Gift::Health, at: run.game.ship.at });
    run.hold(Input::IDLE, 1);
    assert_eq!((run.number("health"), run.game.cannon.burst()), (3, 6));
}

#[test]
fn a_spiteful_enemy_fires_as_it_dies_unless_it_is_close() {
    for (twist, rise, bullets) in [("spite", 150.0, 1), ("spite", 50.0, 0), ("none", 150.0, 0)] {
        let mut run = twisted(twist);
        run.place_dummy(Species::Bee, run.game.ship.at - vec2(0.0, rise));
        run.calmly(FIRING, 25, "");
        assert_eq!((run.number("kills"), run.game.bullets.len()), (1, bullets));
    }
}

#[test]
fn the_bot_lasts_a_minute_under_every_twist_and_every_run_ends_off_the_board() {
    for twist in &DESCRIPTOR.option("twist").choices()[1..] {
        let mut run = twisted(twist.id);
        run.play_bot(seconds(1200.0));
        assert!(run.game.status() == Status::Lost && run.game.board().is_none(), "{}", twist.id);
        assert!(run.game.ticks > seconds(60.0), "{}: {}", twist.id, run.game.ticks);
    }
}
