//! The map, the farmer, his seeds and his chicken.

use super::*;
use crate::collide::Aabb;
use crate::games::farmstead::chicken::Chicken;
use crate::games::farmstead::farmer::slot;
use crate::games::farmstead::reward::card;

#[test]
fn he_walks_no_faster_on_a_diagonal_and_the_camera_follows() {
    let mut farm = quiet();
    let (from, corner) = (farm.farmer_at(), farm.world().camera().corner);
    farm.hold(Input::IDLE.with(RIGHT).with(DOWN), 20);
    let moved = farm.farmer_at() - from;
    assert!((moved.length() - 20.0 * FARMER_SPEED).abs() < 0.01 && moved.x > 0.0 && moved.y > 0.0);
    assert!((farm.world().camera().corner - corner).distance(moved) < 0.01);
}

#[test]
fn the_fence_rocks_and_trees_stop_him() {
    let map = quiet().world().map.clone();
    assert_eq!((map.columns, map.rows), (40, 30));
    assert!([Tile::Grass, Tile::Farmland, Tile::Flowers].iter().all(|it| map.tiles.contains(it)));
    for solid in [Tile::Fence, Tile::Rock, Tile::Tree] {
        let is_it = |cell: &Cell| map.tile(*cell) == Some(solid) && !map.is_solid(cell.step(-1, 0));
        let (mut farm, cell) = (quiet(), map.cells().find(is_it).unwrap());
        farm.world().farmer.at = cell.step(-1, 0).centre();
        farm.hold(Input::IDLE.with(RIGHT).with(DASH), 60);
        assert_eq!(farm.farmer_at(), cell.centre() - vec2(TILE / 2.0 + WALL_GAP, 0.0));
    }
}

#[test]
fn a_click_swings_towards_the_pointer_and_hits_nothing_behind() {
    for way in [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)] {
        let mut farm = quiet();
        farm.add(Breed::Zombie, way * 30.0);
        farm.add(Breed::Zombie, way * -30.0);
        farm.click(ATTACK, way.rotated(0.5) * 90.0);
        assert_eq!((farm.enemy(0).health, farm.enemy(1).health), (30, 40));
    }
}

#[test]
fn the_keyboard_swings_the_way_he_faces_twice_a_second() {
    let mut farm = quiet();
    farm.keep(LEFT, 1);
    farm.add(Breed::Brute, vec2(-30.0, 0.0));
    farm.keep(ATTACK_AHEAD, seconds(2.0));
    assert_eq!((farm.count("attack"), farm.enemy(0).health), (4, 40));
}

#[test]
fn a_dash_is_fast_and_then_cools_down() {
    let mut farm = quiet();
    let from = farm.farmer_at();
    farm.keep(DASH, DASH_TICKS);
    assert!(farm.farmer_at().distance(from) > 3.0 * FARMER_SPEED * DASH_TICKS as f32);
    farm.press(DASH);
    assert_eq!(farm.count("dash"), 1);
    farm.wait(DASH_COOL_DOWN);
    farm.press(DASH);
    assert_eq!(farm.count("dash"), 2);
}

/// A farm on which a kill has just opened the reward menu.
pub(super) fn rewarded() -> Farm {
    let mut farm = quiet();
    farm.world().farmer.xp = FIRST_LEVEL_XP - 1;
    farm.add(Breed::Zombie, vec2(0.0, 25.0)).health = 1;
    farm.press(ATTACK_AHEAD);
    farm
}

#[test]
fn a_kill_gives_experience_and_a_level_opens_a_menu_that_is_deaf_at_first() {
    let mut farm = rewarded();
    assert_eq!(["health", "level", "xp", "kills"].map(|name| farm.number(name)), [100, 2, 9, 1]);
    assert_eq!((farm.count("level_up"), farm.count("enemy_destroyed")), (1, 1));
    farm.press(CONFIRM);
    assert_eq!(farm.value("scene"), "reward".into());
}

#[test]
fn a_reward_is_taken_by_confirm_by_its_key_or_by_a_click() {
    let Scene::Reward(reward) = rewarded().world().scene else { panic!("no menu") };
    let on_card = vec2(card(2).x as f32 + 9.0, card(2).y as f32 + 9.0);
    let inputs = [CONFIRM, seed(reward.offers[1] as usize), ATTACK].map(|it| Input::IDLE.with(it));
    for (index, input) in inputs.into_iter().enumerate() {
        let (mut farm, mut wanted) = (rewarded(), STARTING_SEEDS);
        farm.wait(MENU_GRACE);
        farm.hold(if index == 2 { input.pointing_at(on_card) } else { input }, 1);
        wanted[reward.offers[index] as usize] += REWARD_SEEDS;
        assert_eq!((farm.value("scene"), farm.world().farmer.seeds), ("play".into(), wanted));
    }
}

#[test]
fn seeds_are_chosen_by_key_by_stepping_and_by_a_click_that_is_no_swing() {
    let mut farm = quiet();
    for (action, chosen) in [(seed(6), 7), (SEED_NEXT, 1), (SEED_PREV, 7), (seed(2), 3)] {
        farm.press(action);
        assert_eq!(farm.number("chosen_seed"), chosen);
    }
    let area = slot(Species::Poison);
    farm.hold(Input::IDLE.with(ATTACK).pointing_at(vec2(area.x as f32, area.y as f32)), 1);
    assert_eq!((farm.number("chosen_seed"), farm.count("attack")), (5, 0));
}

#[test]
fn a_seed_goes_only_into_free_farmland_within_reach() {
    let mut farm = quiet();
    farm.press(PLANT_HERE);
    farm.press(SEED_NEXT);
    farm.press(PLANT_HERE);
    farm.press(SEED_PREV);
    farm.click(PLANT, vec2(3.0 * TILE, 0.0));
    farm.click(PLANT, vec2(9.0 * TILE, 0.0));
    assert_eq!((farm.count("planted"), farm.count("refused")), (1, 3));
    farm.click(PLANT, vec2(2.0 * TILE, 0.0));
    farm.click(PLANT, vec2(TILE, 0.0));
    assert_eq!((farm.kinds("seed"), farm.number("plants"), farm.number("seed1")), (2, 2, 0));
    let (at, second) = (farm.farmer_at(), farm.world().plants[1]);
    assert_eq!(second.at(), at + vec2(2.0 * TILE, 0.0));
}

#[test]
fn the_chicken_crosses_the_map_once_a_day_and_kills_all_in_its_path() {
    let mut farm = quiet();
    farm.add(Breed::Slime, vec2(-150.0, 0.0));
    farm.add(Breed::Brute, vec2(300.0, 0.0));
    farm.add(Breed::Brute, vec2(0.0, 250.0));
    farm.press(CHICKEN);
    farm.press(CHICKEN);
    assert_eq!(
        (farm.count("chicken"), farm.kinds("chicken"), farm.number("chicken_ready")),
        (1, 1, 0)
    );
    farm.wait(seconds(3.0));
    assert_eq!((farm.number("kills"), farm.number("enemies"), farm.kinds("chicken")), (2, 1, 0));
    farm.world().calendar.dusk = DUSK_TICKS - 1;
    farm.take_the_first_tool();
    farm.press(CHICKEN);
    assert_eq!(farm.count("chicken"), 2);
}

#[test]
fn the_chicken_hits_by_its_outline_and_not_by_its_box() {
    for runs_left in [false, true] {
        let chicken = Chicken { at: Vec2::ZERO, runs_left, is_rescue: false };
        let spot = |x: f32, y| Aabb::centred(vec2(x * chicken.way(), y), Vec2::splat(8.0));
        assert!(chicken.touches(spot(54.0, -30.0)), "its beak");
        for empty in [spot(54.0, 40.0), spot(-8.0, -48.0), spot(-54.0, 44.0)] {
            assert!(chicken.bounds().overlaps(empty) && !chicken.touches(empty));
        }
    }
}

#[test]
fn the_chicken_comes_unasked_below_a_quarter_once_a_day() {
    let mut farm = quiet();
    for (health, chickens) in [(26, 0), (25, 1), (20, 1)] {
        farm.world().farmer.health = health;
        farm.world().farmer.grace = 0;
        for hen in &mut farm.world().coop.running {
            hen.is_rescue = false;
        }
        let mut out = Default::default();
        farm.world().hurt_farmer(1, &mut out);
        assert_eq!((farm.kinds("chicken"), farm.number("chicken_ready")), (chickens, 1));
    }
}

#[test]
fn he_is_safe_until_the_rescuing_hen_has_passed_and_no_longer() {
    let mut farm = start(4, &[("day", "4")]);
    while farm.count("chicken") == 0 {
        farm.wait(1);
    }
    let hits = farm.count("player_hit");
    while farm.world().coop.running[0].at.x < farm.farmer_at().x + CHICKEN_HALF {
        farm.keep(CONFIRM, 1);
        assert_eq!((farm.count("player_hit"), farm.game.status()), (hits, Status::Playing));
    }
    assert!(farm.number("kills") > 0);
    farm.world().hurt_farmer(1, &mut Default::default());
    assert_eq!(farm.world().farmer.grace, FARMER_GRACE);
}
