//! Dying, coming back, extra lives and the end.

use super::super::space::{MIDDLE, room};
use super::*;

/// An empty field in the tick of the ship's death.
fn after_a_death() -> Field {
    let mut field = empty(0);
    field.shoot(Side::Enemy, MIDDLE);
    assert_eq!((field.game.lives, field.wait_for("player_destroyed")), (3, 1));
    field
}

#[test]
fn a_saucer_or_a_rock_that_meets_the_ship_goes_with_it() {
    let (mut saucer, mut rock) = (empty(0), empty(0));
    saucer.add_saucer(SaucerSize::Small, MIDDLE);
    rock.add_rock(RockSize::Big, MIDDLE + vec2(30.0, 0.0));
    for (field, event, left) in
        [(&mut saucer, "saucer_destroyed", 0), (&mut rock, "rock_destroyed", 2)]
    {
        field.wait(1);
        assert_eq!(field.events, [event, "player_destroyed"]);
        assert_eq!((field.game.lives, field.game.entities().len()), (2, left));
    }
}

#[test]
fn one_death_costs_one_life() {
    let mut field = empty(0);
    field.add_rock(RockSize::Big, MIDDLE);
    field.add_rock(RockSize::Small, MIDDLE);
    field.shoot(Side::Enemy, MIDDLE);
    field.wait(seconds(10.0));
    assert_eq!((field.game.lives, field.count("player_destroyed")), (2, 1));
}

#[test]
fn the_ship_returns_to_a_safe_middle_after_two_seconds() {
    let mut field = after_a_death();
    assert!(field.all("player").is_empty());
    assert_eq!(field.wait_for("respawn"), 120);
    assert_eq!((field.place_of("player"), field.game.ship.unwrap().shield), (MIDDLE, 0));
}

#[test]
fn the_ship_waits_for_a_rock_that_is_about_to_arrive() {
    let mut field = after_a_death();
    field.wait(119);
    field.add_rock(RockSize::Small, MIDDLE - vec2(150.0, 0.0)).body.velocity = vec2(1.8, 0.0);
    field.wait_for("respawn");
    assert_eq!(field.place_of("player"), MIDDLE);
    assert!(field.place_of("rock_small").x > MIDDLE.x + 60.0);
}

#[test]
fn after_five_seconds_more_it_returns_elsewhere_shielded_for_two() {
    let mut field = after_a_death();
    field.add_rock(RockSize::Big, MIDDLE);
    assert_eq!(field.wait_for("respawn"), 420);
    let ship = field.game.ship.unwrap().body;
    assert!(room(&field.game.hazards(), ship, 0) > 250.0);
    field.add_rock(RockSize::Small, ship.at);
    assert_eq!(field.wait_for("player_destroyed"), 120);
}

#[test]
fn a_ship_left_alone_outlives_the_second_after_each_return() {
    for seed in 0..20 {
        let mut field = start(seed, 4 + seed as u32 / 2);
        field.game.lives = 9;
        let mut returned = 0;
        while field.game.status() == Status::Playing {
            field.events.clear();
            field.wait(1);
            if field.count("respawn") > 0 {
                returned = field.game.ticks;
            } else if field.count("player_destroyed") > 0 {
                assert!(field.game.ticks > returned + 60, "seed {seed}");
            }
        }
    }
}

#[test]
fn every_ten_thousand_points_give_a_life() {
    let mut field = empty(0);
    for rocks in 1..=200 {
        field.add_rock(RockSize::Small, Vec2::ZERO);
        field.shoot(Side::Player, Vec2::ZERO);
        field.wait(1);
        assert_eq!(
            (field.game.lives, field.count("extra_life") as u32),
            (3 + rocks / 100, rocks / 100)
        );
    }
}

#[test]
fn the_game_ends_with_the_last_life() {
    let mut field = after_a_death();
    for _ in 0..2 {
        assert_eq!(field.game.status(), Status::Playing);
        field.wait_for("respawn");
        field.shoot(Side::Enemy, MIDDLE);
        field.wait(1);
    }
    assert_eq!((field.game.status(), field.game.lives, field.count("lose")), (Status::Lost, 0, 1));
}
