//! Dying, coming back, extra lives and the end.

use super::*;

/// An empty field in the tick of the ship's death.
fn after_a_death() -> Field {
    let mut field = empty(0);
    field.shoot(Source::Enemy, MIDDLE);
    assert_eq!((field.game.lives, field.wait_for("player_destroyed")), (3, 1));
    field
}

#[test]
fn a_saucer_or_a_rock_that_meets_the_ship_goes_with_it() {
    let mut saucer = empty(0);
    let mut rock = empty(0);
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
    field.shoot(Source::Enemy, MIDDLE);
    field.wait(seconds(10.0));
    assert_eq!((field.game.lives, field.count("player_destroyed")), (2, 1));
}

#[test]
fn the_ship_returns_to_a_safe_middle_after_two_seconds() {
    let mut field = after_a_death();
    assert!(field.all("player").is_empty());
    assert_eq!(field.wait_for("respawn"), 120);
    assert_eq!((field.place_of("player"), field.ship().grace), (MIDDLE, 0));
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
fn after_five_seconds_more_it_returns_to_the_middle_shielded_until_it_is_clear() {
    let mut field = after_a_death();
    field.add_rock(RockSize::Big, MIDDLE);
    assert_eq!((field.wait_for("respawn"), field.place_of("player")), (420, MIDDLE));
    field.wait(seconds(20.0));
    assert_eq!((field.count("player_destroyed"), field.ship().grace), (1, GRACE_WARNING));
    field.game.world.rocks.clear();
    field.wait(1);
    field.add_rock(RockSize::Small, MIDDLE);
    assert_eq!(field.wait_for("player_destroyed"), GRACE_WARNING - 1);
}

#[test]
fn on_a_crowded_level_the_ship_always_returns_in_the_middle() {
    for seed in 0..6 {
        let mut field = start(seed, 15);
        field.shoot(Source::Enemy, MIDDLE);
        assert!(field.wait_for("respawn") <= seconds(7.0) + 1);
        assert_eq!(field.place_of("player"), MIDDLE);
    }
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
        field.shoot(Source::Gun(0), Vec2::ZERO);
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
        field.shoot(Source::Enemy, MIDDLE);
        field.wait(1);
    }
    assert_eq!((field.game.status(), field.game.lives, field.count("lose")), (Status::Lost, 0, 1));
}
