//! What each twist changes.

use super::*;

fn twisted(twist: &str) -> Field {
    with_options(0, &[("twist", twist)])
}

#[test]
fn gravel_has_only_small_rocks() {
    let field = twisted("gravel");
    assert_eq!((field.all("rock_small").len(), field.game.world.rocks.len()), (12, 12));
}

#[test]
fn the_last_ship_earns_no_other() {
    let mut field = twisted("one-ship");
    field.game.score.points = 9990;
    field.shoot(Source::Gun(0), field.game.world.rocks[0].body.at);
    field.wait(1);
    assert_eq!((field.game.score(), field.game.lives), (10_010, 1));
}

#[test]
fn a_single_shot_must_end_before_the_next() {
    let mut field = twisted("one-shot");
    field.tap(FIRE);
    field.tap(FIRE);
    assert_eq!(field.count("fire"), 1);
}

#[test]
fn a_stuck_throttle_flies_with_no_key_held() {
    let mut field = twisted("stuck-throttle");
    field.wait(30);
    assert!(field.place_of("player").y < MIDDLE.y - 30.0);
}

#[test]
fn an_invasion_comes_within_seven_seconds() {
    let mut field = twisted("invasion");
    field.shield_for_good();
    assert!(field.wait_for("saucer_appeared") < seconds(7.0));
}
