//! Crystals, canisters, the comet and the bonus.

use super::*;

fn upgraded(upgrade: Upgrade) -> Field {
    let mut field = empty_deluxe(1);
    field.fly_into(Prize::Canister(upgrade));
    field
}

#[test]
fn some_rocks_drop_crystals_which_fade_and_none_do_in_classic() {
    for (mut field, crystals) in [(empty_deluxe(1), 15..36), (empty(0), 0..1)] {
        for _ in 0..100 {
            field.add_rock(RockSize::Small, Vec2::ZERO);
            field.shoot(Source::Gun(0), Vec2::ZERO);
            field.wait(1);
        }
        assert!(crystals.contains(&field.all("crystal").len()));
        field.wait(CRYSTAL_LIFE);
        assert!(field.all("crystal").is_empty());
    }
}

#[test]
fn a_crystal_scores_and_refills_the_shield() {
    let mut field = empty_deluxe(1);
    field.hold(Input::IDLE.with(SHIELD), 100);
    field.fly_into(Prize::Crystal);
    assert_eq!((field.game.score(), field.number("shield")), (400, 110));
}

#[test]
fn a_canister_comes_out_of_reach_and_a_shot_does_not_take_it() {
    let mut field = deluxe(0, 1);
    field.shield_for_good();
    field.wait_for("canister_appeared");
    let at = field.place_of("canister");
    field.shoot(Source::Gun(0), at);
    field.wait(5);
    assert!(at.distance(field.place_of("player")) > 150.0);
    assert_eq!((field.all("canister").len(), field.count("collected")), (1, 0));
}

#[test]
fn a_spread_fires_three_and_a_long_shot_flies_further() {
    let shots_after = |mut field: Field, ticks| {
        field.tap(FIRE);
        field.wait(ticks);
        field.all("shot").len()
    };
    assert_eq!(
        (shots_after(empty_deluxe(1), 0), shots_after(upgraded(Upgrade::Spread), 0)),
        (1, 3)
    );
    assert_eq!(
        (shots_after(empty_deluxe(1), 50), shots_after(upgraded(Upgrade::LongShot), 50)),
        (0, 1)
    );
}

#[test]
fn rapid_fire_repeats_while_the_key_is_held() {
    for (mut field, shots) in [(empty_deluxe(1), 1), (upgraded(Upgrade::RapidFire), 10)] {
        field.hold(Input::IDLE.with(FIRE), 10 * RAPID_RELOAD);
        assert_eq!(field.count("fire"), shots);
    }
}

#[test]
fn brakes_stop_the_ship() {
    for (mut field, stops) in [(empty_deluxe(1), false), (upgraded(Upgrade::Brakes), true)] {
        field.hold(Input::IDLE.with(THRUST), 30);
        field.wait(90);
        assert_eq!(field.ship().body.velocity.length() < 0.1, stops);
    }
}

#[test]
fn a_drone_shoots_stone_by_itself_and_leaves_explosives_alone() {
    let mut field = upgraded(Upgrade::Drone);
    field.add_rock(RockSize::Small, MIDDLE + vec2(90.0, 0.0));
    field.add(Material::Explosive, RockSize::Small, MIDDLE - vec2(60.0, 0.0));
    field.wait(seconds(4.0));
    assert_eq!((field.count("rock_destroyed"), field.count("fuse_lit")), (1, 0));
}

#[test]
fn upgrades_stack_until_the_ship_is_lost() {
    let mut field = upgraded(Upgrade::Spread);
    field.fly_into(Prize::Canister(Upgrade::RapidFire));
    field.hold(Input::IDLE.with(FIRE), 2 * RAPID_RELOAD);
    assert_eq!(field.all("shot").len(), 6);
    field.crash();
    assert_eq!(field.ship().upgrades.iter().count(), 0);
}

#[test]
fn the_bonus_drains_and_comets_multiply_it_for_one_level() {
    let mut field = deluxe(0, 1);
    field.shield_for_good();
    field.game.visits.wait = FOR_GOOD;
    field.game.supplies = Supplies { canister: FOR_GOOD, comet: seconds(10.0) };
    field.wait_for("comet_appeared");
    assert_eq!(field.number("bonus"), 2300);
    field.game.world.rocks.truncate(1);
    field.wait(20);
    field.shoot(Source::Gun(0), field.place_of("comet"));
    field.wait(1);
    assert_eq!(field.number("multiplier"), 2);
    field.ship_mut().body = Body::still(MIDDLE);
    field.fly_into(Prize::Comet);
    field.game.world.rocks.clear();
    let before = field.game.score() as i64;
    field.wait_for("level_cleared");
    assert_eq!(field.game.score() as i64 - before, 4 * i64::from(field.number("bonus")));
    field.wait_for("level_started");
    assert_eq!((field.number("multiplier"), field.number("bonus")), (1, 2500));
}

#[test]
fn once_the_bonus_has_run_out_no_saucer_or_comet_comes_to_be_farmed() {
    let mut field = deluxe(0, 1);
    field.shield_for_good();
    field.game.bonus.points = 0;
    field.wait(seconds(90.0));
    assert_eq!((field.count("saucer_appeared"), field.count("comet_appeared")), (0, 0));
}
