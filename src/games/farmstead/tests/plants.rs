//! What plants do.

use super::*;

/// A brute that stands still at this offset from the farmer, and the health that it loses in 10 s.
fn damage_to_a_post(farm: &mut Farm, offset: Vec2) -> u32 {
    farm.add(Breed::Brute, offset).health = 1000;
    let at = farm.enemy(0).at;
    for _ in 0..seconds(10.0) {
        farm.world().enemies[0].at = at;
        farm.endure(1);
    }
    1000 - farm.world().enemies.remove(0).health
}

#[test]
fn each_seed_matures_into_its_kind_after_ten_seconds() {
    let kinds = ["shooter", "sniper", "rapid", "healer", "poison", "frost", "spark"];
    for (slot, kind) in kinds.into_iter().enumerate() {
        let mut farm = quiet();
        farm.hold(Input::IDLE.with(seed(slot)).with(PLANT_HERE), seconds(10.0) - 1);
        assert_eq!((farm.kinds("seed"), farm.count("matured")), (1, 0));
        farm.wait(1);
        assert_eq!((farm.kinds(&format!("plant_{kind}")), farm.count("matured")), (1, 1));
    }
}

#[test]
fn the_three_guns_differ_in_range_rate_and_weight() {
    let trial = |species, distance| {
        let mut farm = quiet();
        farm.grow(species, 0, 0);
        (damage_to_a_post(&mut farm, vec2(distance, 0.0)), farm.count("enemy_hit") as u32)
    };
    let guns = [Species::Rapid, Species::Shooter, Species::Sniper];
    let reaches = |distance| guns.map(|gun| trial(gun, distance).0 > 0);
    assert_eq!([reaches(120.0), reaches(200.0)], [[false, true, true], [false, false, true]]);
    let near = guns.map(|gun| trial(gun, 60.0));
    assert!(near.is_sorted_by(|a, b| a.1 > b.1 && a.0 / a.1 < b.0 / b.1), "{near:?}");
}

#[test]
fn a_healer_heals_only_within_its_range() {
    for (tiles, heals) in [(2, true), (5, false)] {
        let mut farm = quiet();
        farm.world().farmer.health = 50;
        farm.grow(Species::Healer, tiles, 0);
        farm.wait(seconds(5.0));
        assert_eq!(farm.number("health") > 50, heals);
    }
}

#[test]
fn poison_hurts_all_in_range_and_no_others() {
    let mut farm = quiet();
    farm.grow(Species::Poison, 0, 0);
    for offset in [vec2(50.0, 0.0), vec2(0.0, -50.0), vec2(58.0, 58.0)] {
        farm.add(Breed::Zombie, offset);
    }
    farm.wait(1);
    assert_eq!([0, 1, 2].map(|index| farm.enemy(index).health < 40), [true, true, false]);
}

#[test]
fn frost_slows_by_three_tenths() {
    let walked = |frosts: i32| {
        let mut farm = quiet();
        (0..frosts).for_each(|index| farm.grow(Species::Frost, 4 + index, 0));
        farm.add(Breed::Zombie, vec2(120.0, 0.0));
        farm.wait(100);
        120.0 - farm.enemy(0).at.distance(farm.farmer_at())
    };
    assert!([1, 2].iter().all(|&frosts| (walked(frosts) / walked(0) - 0.7).abs() < 0.01));
}

#[test]
fn a_current_needs_two_sparks_and_hurts_only_what_crosses_it() {
    let mut farm = quiet();
    farm.grow(Species::Spark, 4, -2);
    assert_eq!(damage_to_a_post(&mut farm, vec2(96.0, -30.0)), 0);
    farm.grow(Species::Spark, 4, 2);
    assert!(damage_to_a_post(&mut farm, vec2(96.0, 0.0)) > 0);
    assert_eq!(damage_to_a_post(&mut farm, vec2(126.0, 0.0)), 0);
}

#[test]
fn plants_block_nobody() {
    let mut farm = quiet();
    let from = farm.farmer_at();
    farm.grow(Species::Healer, 1, 0);
    farm.add(Breed::Zombie, vec2(-100.0, 0.0));
    farm.keep(RIGHT, 40);
    assert!((farm.farmer_at().x - from.x - 40.0 * FARMER_SPEED).abs() < 0.01);
    farm.wait(seconds(6.0));
    assert!(farm.enemy(0).at.x > from.x + TILE);
}
