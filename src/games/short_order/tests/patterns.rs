//! Every formation leaves the ship a way through, and brings each enemy within reach.

use super::super::menu::{COURSES, Course, WAVES};
use super::*;
use crate::collide::Aabb;

/// Follows every place that a ship starting at `x` could be in, and returns whether any is left.
fn can_survive(wave: &Wave, x: f32, ticks: u32) -> bool {
    let place = |index: usize| SHIP_RANGE.start() + index as f32 * SHIP_SPEED;
    let count = ((SHIP_RANGE.end() - SHIP_RANGE.start()) / SHIP_SPEED) as usize;
    let mut alive: Vec<bool> = (0..count).map(|i| (place(i) - x).abs() < SHIP_SPEED).collect();
    for tick in 0..ticks {
        let enemies = wave.enemies.iter().map(|enemy| wave.forecast(enemy, tick));
        let low: Vec<Aabb> =
            enemies.filter(|at| at.y > 250.0).map(|at| Aabb::centred(at, ENEMY_SIZE)).collect();
        let reached = |i: usize| alive[i.saturating_sub(1)..count.min(i + 2)].contains(&true);
        let roomy = |i| Aabb::centred(vec2(place(i), SHIP_Y), SHIP_SIZE).grown(4.0);
        alive =
            (0..count).map(|i| reached(i) && !low.iter().any(|e| e.overlaps(roomy(i)))).collect();
    }
    alive.contains(&true)
}

/// Every serving of the Full Menu, with the name of its level.
fn servings() -> Vec<(&'static str, Wave)> {
    let mut all = Vec::new();
    for course in COURSES {
        if let Course::Level(level) = course {
            all.extend(
                level.servings.iter().map(|serving| (level.name, Wave::new(serving.groups))),
            );
        }
    }
    all
}

#[test]
fn every_wave_at_every_speed_leaves_a_gap_that_the_ship_can_reach() {
    let mut game = start("marathon", 0).game;
    for level in 1..=64 {
        game.begin_round(level);
        for x in [20.0, 320.0, 615.0] {
            assert!(can_survive(&game.wave, x, MINUTE), "level {level}, from {x}");
        }
    }
}

#[test]
fn every_serving_arrives_well_above_the_ship_and_leaves_a_gap() {
    for (name, wave) in servings() {
        assert!(wave.enemies.iter().all(|enemy| enemy.at.y < SHIP_Y - 50.0), "{name}");
        for x in [20.0, 320.0, 615.0] {
            assert!(can_survive(&wave, x, MINUTE), "{name}, from {x}");
        }
    }
}

#[test]
fn later_waves_come_down_and_no_enemy_stays_out_of_reach() {
    for (pattern, _) in WAVES {
        let path = |slot| (0..6000).map(move |tick| pattern.position(slot, tick as f32));
        let comes_down = (0..ENEMIES_A_WAVE).flat_map(path).any(|at| (at.y - SHIP_Y).abs() < 4.0);
        assert_eq!(comes_down, pattern != Pattern::LevelFlight, "{pattern:?}");
        for slot in 0..ENEMIES_A_WAVE {
            let in_reach = |at: &Vec2| SHIP_RANGE.contains(&at.x) && (0.0..260.0).contains(&at.y);
            let path: Vec<Vec2> = path(slot).collect();
            assert!(path.split(in_reach).all(|away| away.len() <= 300), "{pattern:?} {slot}");
        }
    }
}

#[test]
fn the_full_menu_serves_all_twelve_dishes_and_mixes_them_in_every_serving() {
    let mut served = Vec::new();
    for (name, wave) in servings() {
        assert!(wave.enemies.iter().any(|enemy| enemy.dish != wave.enemies[0].dish), "{name}");
        served.extend(wave.enemies.iter().map(|enemy| enemy.dish.id()));
    }
    served.sort_unstable();
    served.dedup();
    assert_eq!(served.len(), 12);
}
