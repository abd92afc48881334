//! The ship, its gun, hyperspace and the edges of the screen.

use std::f32::consts::{PI, TAU};

use super::super::space::{FIELD, images, room, way};
use super::*;

#[test]
fn the_ship_starts_in_the_middle_and_turns_both_ways() {
    let mut field = empty(0);
    let angle = |field: &Field| field.all("player")[0].angle.unwrap();
    assert_eq!((field.place_of("player"), angle(&field)), (vec2(320.0, 180.0), 1.5 * PI));
    field.hold(Input::IDLE.with(RIGHT), 10);
    assert!(angle(&field) > 1.6 * PI);
    field.hold(Input::IDLE.with(LEFT), 10);
    assert!((angle(&field) - 1.5 * PI).abs() < 1e-4);
    field.hold(Input::IDLE.with(RIGHT), 200);
    assert!((0.0..TAU).contains(&angle(&field)));
    assert_eq!(field.place_of("player"), MIDDLE);
}

#[test]
fn the_ship_thrusts_along_its_nose_and_drifts_with_a_little_drag() {
    let mut field = empty(0);
    field.hold(Input::IDLE.with(THRUST), 20);
    let velocity = field.ship().body.velocity;
    assert!(velocity.y < -1.0 && velocity.x.abs() < 1e-4);
    field.wait(60);
    assert!((0.5..0.9).contains(&(field.ship().body.velocity.y / velocity.y)));
}

#[test]
fn each_tap_fires_until_six_shots_are_out() {
    let mut field = empty(0);
    field.hold(Input::IDLE.with(FIRE), 20);
    field.wait(1);
    assert_eq!(field.count("fire"), 1);
    for taps in 2..10 {
        field.tap(FIRE);
        assert_eq!((field.count("fire"), field.all("shot").len()), (taps.min(6), taps.min(6)));
    }
}

#[test]
fn a_shot_covers_three_quarters_of_the_width_at_any_speed() {
    for burn in [0, 120] {
        let mut field = empty(0);
        field.hold(Input::IDLE.with(THRUST), burn);
        field.hold(Input::IDLE.with(FIRE), 1);
        let mut covered = 0.0;
        while let Some(shot) = field.game.world.shots.first() {
            assert!(FIELD.contains(shot.body.at));
            covered += shot.body.velocity.length();
            field.wait(1);
        }
        assert!((470.0..490.0).contains(&covered), "{covered}");
    }
}

#[test]
fn the_ship_and_rocks_wrap_at_every_edge() {
    for velocity in [vec2(3.0, 0.0), vec2(-3.0, 0.0), vec2(0.0, 3.0), vec2(0.0, -3.0)] {
        let mut field = empty(0);
        let at = MIDDLE + vec2(velocity.x * 319.0, velocity.y * 179.0) / 3.0;
        field.shield_for_good();
        field.ship_mut().body = Body { at, velocity };
        field.add_rock(RockSize::Small, at).body.velocity = velocity;
        field.wait(1);
        for now in [field.place_of("player"), field.place_of("rock_small")] {
            assert!(FIELD.contains(now) && now.distance(at) > 350.0 && way(at, now).length() < 3.1);
        }
    }
}

#[test]
fn what_straddles_an_edge_shows_and_collides_on_both_sides() {
    let shown = |x, y| images(vec2(x, y), 30.0).count();
    assert_eq!(
        [shown(99.0, 99.0), shown(5.0, 99.0), shown(99.0, 355.0), shown(635.0, 5.0)],
        [1, 2, 2, 4]
    );
    for far_side in [vec2(632.0, 4.0), vec2(4.0, 352.0), vec2(632.0, 352.0)] {
        let mut field = empty(0);
        field.add_rock(RockSize::Big, vec2(4.0, 4.0));
        let mut rammed = empty(0);
        rammed.game = field.game.clone();
        field.shoot(Source::Gun(0), far_side);
        rammed.ship_mut().body.at = far_side;
        assert_eq!((field.wait_for("rock_destroyed"), rammed.wait_for("player_destroyed")), (1, 1));
    }
}

#[test]
fn hyperspace_ends_clear_of_rocks_and_has_to_cool_down() {
    for seed in 0..40 {
        let mut field = start(seed, 1 + seed as u32 / 2);
        field.shield_for_good();
        field.tap(HYPERSPACE);
        let ship = field.ship();
        assert!(way(MIDDLE, ship.body.at).length() > 80.0);
        assert!(room(&field.game.hazards(), ship.body, 55) > SHIP_RADIUS);
        field.wait(HYPERSPACE_COOL_DOWN - 4);
        field.tap(HYPERSPACE);
        assert_eq!(field.place_of("player"), ship.body.at);
        field.tap(HYPERSPACE);
        assert_eq!((field.count("hyperspace"), field.count("respawn")), (2, 0));
    }
}

#[test]
fn the_gun_rests_for_a_second_after_a_jump() {
    let mut field = empty(0);
    field.tap(HYPERSPACE);
    field.wait(56);
    field.tap(FIRE);
    assert_eq!(field.count("fire"), 0);
    field.tap(FIRE);
    assert_eq!(field.count("fire"), 1);
}

/// Tries five jumps, and returns how many it made.
fn jumps_made(field: &mut Field) -> usize {
    let before = field.count("hyperspace");
    for _ in 0..5 {
        field.tap(HYPERSPACE);
        field.wait(HYPERSPACE_COOL_DOWN);
    }
    field.count("hyperspace") - before
}

#[test]
fn each_ship_has_three_jumps_and_one_more_for_each_level_cleared() {
    let mut field = empty(0);
    assert_eq!((jumps_made(&mut field), field.count("defence_empty")), (3, 2));
    field.clear_a_level();
    assert_eq!(jumps_made(&mut field), 1);
    field.crash();
    assert_eq!(jumps_made(&mut field), 3);
}
