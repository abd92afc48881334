//! The shield of `deluxe` and of duels.

use super::*;

const RAISED: Input = Input::IDLE.with(SHIELD);

#[test]
fn the_shield_answers_both_keys_and_nothing_jumps() {
    for action in [SHIELD, HYPERSPACE] {
        let mut field = empty_deluxe(1);
        field.hold(Input::IDLE.with(action), 30);
        assert_eq!(
            (field.events.as_slice(), field.number("shield")),
            (&["shield_raised"][..], 150)
        );
        field.wait(60);
        assert_eq!((field.number("shield"), field.place_of("player")), (150, MIDDLE));
    }
}

#[test]
fn classic_has_no_shield() {
    let mut field = empty(0);
    field.add_rock(RockSize::Small, MIDDLE);
    field.hold(RAISED, 1);
    assert_eq!(field.count("player_destroyed"), 1);
}

#[test]
fn a_shielded_ship_bounces_off_every_kind_of_rock_and_breaks_none() {
    for material in [Material::Stone, Material::Ice, Material::Explosive, Material::Steel] {
        let mut field = empty_deluxe(1);
        field.add(material, RockSize::Big, MIDDLE + vec2(80.0, 0.0));
        field.ship_mut().body.velocity = vec2(3.0, 0.0);
        field.hold(RAISED, 30);
        assert_eq!(field.events, ["shield_raised", "bounced"]);
        assert!(
            field.ship().body.velocity.x < -1.0 && field.game.world.rocks[0].body.velocity.x > 0.0
        );
        assert_eq!(field.ship().energy, FULL_ENERGY - 30 - KNOCK_ENERGY);
    }
}

#[test]
fn the_shield_stops_shots_until_it_is_empty() {
    let mut field = empty_deluxe(1);
    field.shoot(Source::Enemy, MIDDLE);
    field.hold(RAISED, FULL_ENERGY);
    assert_eq!(field.events, ["shield_raised", "bounced", "defence_empty"]);
    field.shoot(Source::Enemy, field.ship().body.at);
    field.hold(RAISED, 1);
    assert_eq!(field.count("player_destroyed"), 1);
}

#[test]
fn a_lost_ship_is_back_in_two_seconds_with_a_free_shield() {
    let mut field = empty_deluxe(1);
    field.add(Material::Steel, RockSize::Big, MIDDLE + vec2(20.0, 0.0));
    field.wait_for("player_destroyed");
    assert_eq!(field.wait_for("respawn"), RESPAWN_DELAY);
    field.hold(RAISED, GRACE_TIME - 1);
    assert_eq!((field.count("player_destroyed"), field.ship().energy), (1, FULL_ENERGY));
}
