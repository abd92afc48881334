//! Waves, and what each enemy does.

use super::super::tuning::{FIELD, SHIP_START};
use super::super::wave::Hive;
use super::super::{Rules, Twist};
use super::*;
use crate::math::vec2;

/// Each species with its kind, health and difficulty.
const TABLE: [(Species, &str, u32, u64); 5] = [
    (Species::Drone, "drone", 1, 1),
    (Species::Bee, "bee", 1, 1),
    (Species::Fighter, "fighter", 3, 2),
    (Species::Turtle, "turtle", 5, 3),
    (Species::Dragon, "dragon", 10, 10),
];

/// The enemies of the first hundred waves.
fn a_long_run() -> Vec<Enemy> {
    let mut hive = Hive::new(1, Rules::of(Twist::None));
    (1..=100).flat_map(|wave| hive.muster(wave)).collect()
}

#[test]
fn a_wave_arrives_every_two_seconds() {
    let mut run = start(0, 1);
    for tick in 0..361 {
        run.hold(Input::IDLE, 1);
        assert_eq!(
            (run.count("wave"), run.number("wave")),
            (tick / 120 + 1, tick as u32 / 120 + 1)
        );
    }
}

#[test]
fn a_wave_spends_exactly_its_budget_above_the_field() {
    for seed in 0..10 {
        let mut hive = Hive::new(seed, Rules::of(Twist::None));
        for wave in (1..150).chain([1000, 9999]) {
            let enemies = hive.muster(wave);
            let spent: u32 = enemies.iter().map(|enemy| enemy.species.traits().difficulty).sum();
            assert_eq!(spent, wave + 4);
            for bounds in enemies.iter().map(Enemy::bounds) {
                assert!(bounds.max.y < 0.0 && bounds.min.x >= 0.0 && bounds.max.x <= 480.0);
            }
        }
    }
}

#[test]
fn waves_are_chosen_at_random() {
    let sizes: Vec<usize> =
        (0..10).map(|seed| Hive::new(seed, Rules::of(Twist::None)).muster(20).len()).collect();
    assert!(sizes.iter().any(|&size| size != sizes[0]));
}

#[test]
fn dragons_fly_straight_down_and_the_others_diagonally() {
    let enemies = a_long_run();
    for Enemy { species, velocity, .. } in &enemies {
        assert!(velocity.y > 0.0);
        assert_eq!(velocity.x.abs() > velocity.y / 3.0, *species != Species::Dragon);
    }
    let speed = |species| enemies.iter().find(|e| e.species == species).unwrap().velocity.length();
    let [drone, bee, fighter, turtle, dragon] = TABLE.map(|row| speed(row.0));
    assert!(bee > 2.5 * drone.max(fighter) && turtle.max(dragon) < 0.75 * drone.min(fighter));
}

#[test]
fn enemies_bounce_off_the_sides_and_are_gone_past_the_bottom() {
    for (x, speed) in [(20.0, -2.0), (460.0, 2.0)] {
        let mut run = arena();
        run.place(Species::Bee, vec2(x, 300.0)).velocity = vec2(speed, 2.0);
        for _ in 0..25 {
            run.hold(Input::IDLE, 1);
            assert_eq!(run.game.enemies[0].bounds().union(FIELD), FIELD);
        }
        assert_eq!(run.game.enemies[0].velocity, vec2(-speed, 2.0));
        run.hold(Input::IDLE, 15);
        assert!(run.game.enemies.is_empty() && run.events.is_empty());
    }
}

#[test]
fn a_shot_does_one_damage_and_a_kill_scores_1000_times_the_difficulty() {
    for (species, kind, health, difficulty) in TABLE {
        let mut run = arena();
        run.place_dummy(species, SHIP_START - vec2(0.0, 80.0));
        for left in (1..=health).rev() {
            let entity = run.game.entities()[1];
            assert_eq!((entity.kind, entity.hp, run.game.score()), (kind, Some(left), 0));
            assert_eq!(run.calmly(FIRING, 18, "hit").len(), 1);
        }
        assert_eq!((run.count("enemy_destroyed"), run.game.score()), (1, 1000 * difficulty));
        assert!(run.game.enemies.is_empty());
    }
}

#[test]
fn a_shot_strikes_only_the_nearest_enemy() {
    let mut run = arena();
    run.place_dummy(Species::Bee, SHIP_START - vec2(0.0, 81.0));
    run.place_dummy(Species::Drone, SHIP_START - vec2(0.0, 80.0));
    run.calmly(FIRING, 18, "");
    let left: Vec<Species> = run.game.enemies.iter().map(|enemy| enemy.species).collect();
    assert_eq!(left, [Species::Bee]);
}

#[test]
fn each_gun_keeps_its_time() {
    let sweeps = [1, 8, 15, 22, 29, 151, 158, 165, 172, 179];
    let wanted: [&[u32]; 5] = [&[1, 181], &[], &[1, 121, 241], &[], &sweeps];
    for (row, times) in TABLE.into_iter().zip(wanted) {
        let mut run = arena();
        run.place(row.0, vec2(60.0, 40.0));
        assert_eq!(run.calmly(Input::IDLE, 300, "enemy_fire"), times);
    }
}

#[test]
fn nothing_fires_from_out_of_sight() {
    let mut run = arena();
    run.place(Species::Fighter, vec2(60.0, -20.0));
    run.place(Species::Fighter, vec2(60.0, 365.0));
    assert!(run.calmly(Input::IDLE, 300, "enemy_fire").is_empty());
}

#[test]
fn a_fighter_hits_a_ship_that_stands_still() {
    let mut run = arena();
    run.place(Species::Fighter, vec2(340.0, 220.0));
    assert_eq!(run.calmly(Input::IDLE, 120, "player_hit").len(), 1);
}

#[test]
fn a_dragon_sweeps_from_one_side_to_the_other() {
    let mut run = arena();
    run.place(Species::Dragon, vec2(240.0, 40.0));
    run.hold(Input::IDLE, 40);
    let drifts: Vec<f32> = run.game.bullets.iter().map(|bullet| bullet.velocity.x).collect();
    assert!(drifts.len() == 5 && drifts[0] > 0.0 && drifts[4] < 0.0);
    assert!(drifts.is_sorted_by(|a, b| a > b));
}

#[test]
fn a_dragon_is_rare_and_is_announced_before_it_can_strike() {
    let dragons = a_long_run().iter().filter(|enemy| enemy.species == Species::Dragon).count();
    assert!((10..=24).contains(&dragons), "{dragons} in a hundred waves");
    let mut run = start(0, 20);
    run.hold(Input::IDLE, 1);
    assert_eq!(run.events, ["wave", "dragon_warning"]);
    run.game.enemies.retain(|enemy| enemy.species == Species::Dragon);
    assert!(run.calmly(Input::IDLE, 240, "enemy_fire")[0] > 120);
}
