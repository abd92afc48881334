//! The ship: flying, firing, health, power-ups and the board.

use super::super::enemy::Aim;
use super::super::projectile::Bullet;
use super::super::tuning::{FIELD, SHIP_START};
use super::*;
use crate::engine::Status;
use crate::games::interlopers::controls::{DOWN, FOCUS, LEFT, RIGHT, UP};
use crate::games::interlopers::powerup::{Gift, PowerUp};
use crate::math::vec2;

fn shoot_ship(run: &mut Flight, bullets: usize) {
    let at = run.game.ship.at;
    let size = Vec2::splat(5.0);
    let bullet = Bullet { aim: Aim::Down, at, velocity: Vec2::ZERO, size };
    run.game.bullets.extend(vec![bullet; bullets]);
    run.hold(Input::IDLE, 1);
}

fn give(run: &mut Flight, gift: Gift, count: usize) {
    run.game.powerups.extend(vec![PowerUp { gift, at: run.game.ship.at }; count]);
    run.hold(Input::IDLE, 1);
}

#[test]
fn it_flies_three_pixels_a_tick_in_eight_directions_and_slower_in_focus() {
    for (x, y) in (0..9).map(|i| (i % 3 - 1, i / 3 - 1)).filter(|&way| way != (0, 0)) {
        let across = Input::IDLE.with_if(LEFT, x < 0).with_if(RIGHT, x > 0);
        let input = across.with_if(UP, y < 0).with_if(DOWN, y > 0);
        for (input, speed) in [(input, 3.0), (input.with(FOCUS), 1.4)] {
            let mut run = start(0, 1);
            run.hold(input, 1);
            let wanted = SHIP_START + vec2(x as f32, y as f32).normalized() * speed;
            assert!(run.game.ship.at.distance(wanted) < 1e-3);
        }
    }
}

#[test]
fn it_stays_in_the_field() {
    for input in [Input::IDLE.with(LEFT).with(UP), Input::IDLE.with(RIGHT).with(DOWN)] {
        let mut run = arena();
        run.calmly(input, 300, "");
        assert_eq!(run.game.ship.bounds().union(FIELD), FIELD);
    }
}

#[test]
fn holding_fires_every_18_ticks_and_tapping_is_no_faster() {
    assert_eq!(arena().calmly(FIRING, 60, "fire"), [1, 19, 37, 55]);
    for period in 2..20 {
        let mut run = arena();
        run.play(108, |game, _| Input::IDLE.with_if(FIRE, game.ticks % period == 1));
        assert!((1..=6).contains(&run.count("fire")), "tapping every {period} ticks");
    }
}

#[test]
fn each_bullet_takes_one_of_ten_hearts_and_none_left_ends_the_game() {
    let mut run = arena();
    assert_eq!(run.number("health"), 10);
    shoot_ship(&mut run, 1);
    shoot_ship(&mut run, 2);
    assert_eq!((run.number("health"), run.count("player_hit")), (7, 3));
    assert!(run.game.bullets.is_empty() && run.game.status() == Status::Playing);
    shoot_ship(&mut run, 9);
    assert_eq!((run.number("health"), run.count("player_hit"), run.count("lose")), (0, 10, 1));
    assert_eq!(run.game.status(), Status::Lost);
    assert!(run.game.entities().iter().all(|entity| entity.kind != "player"));
}

#[test]
fn ramming_kills_and_costs_half_of_the_health_left_rounded_up() {
    for (health, cost) in [(1, 1), (2, 1), (3, 2), (5, 3), (9, 5), (10, 5)] {
        let mut run = arena();
        run.place_dummy(Species::Dragon, SHIP_START).health = health;
        run.hold(Input::IDLE, 2);
        assert_eq!(run.events, ["rammed", "enemy_destroyed"]);
        assert_eq!((run.number("health"), run.game.score()), (10 - cost, 10_000));
        assert!(run.game.enemies.is_empty());
    }
}

#[test]
fn health_restores_three_hearts_up_to_ten() {
    let mut run = arena();
    shoot_ship(&mut run, 5);
    give(&mut run, Gift::Health, 1);
    assert_eq!(run.number("health"), 8);
    give(&mut run, Gift::Health, 1);
    assert_eq!((run.number("health"), run.count("health_powerup")), (10, 2));
}

#[test]
fn shot_powerups_lengthen_the_burst_without_limit() {
    let mut run = arena();
    give(&mut run, Gift::Shot, 2);
    assert_eq!(run.calmly(FIRING, 52, "fire"), [1, 5, 9, 27, 31, 35]);
    give(&mut run, Gift::Shot, 98);
    assert_eq!((run.number("shot_powerups"), run.count("shot_powerup")), (100, 100));
    run.hold(FIRING, 1);
    run.calmly(Input::IDLE, 500, "");
    assert_eq!(run.number("shots_fired"), 6 + 101);
}

#[test]
fn about_one_powerup_comes_with_a_wave() {
    let mut hive = start(0, 1).game.hive;
    let gifts: Vec<Gift> = (0..1000).flat_map(|_| hive.supplies()).map(|up| up.gift).collect();
    for gift in [Gift::Health, Gift::Shot] {
        assert!((440..560).contains(&gifts.iter().filter(|&&other| other == gift).count()));
    }
}

#[test]
fn the_board_keeps_shots_hits_accuracy_and_powerups() {
    let mut run = arena();
    let columns = |run: &Flight| -> Vec<u32> {
        DESCRIPTOR.columns.iter().map(|column| run.number(column.stat)).collect()
    };
    assert_eq!(columns(&run), [0, 0, 0, 0]);
    run.place_dummy(Species::Bee, SHIP_START - vec2(0.0, 50.0));
    run.calmly(FIRING, 72, "");
    give(&mut run, Gift::Shot, 1);
    assert_eq!(columns(&run), [4, 1, 25, 1]);
}

#[test]
fn a_later_first_wave_is_practice() {
    assert_eq!(start(0, 1).game.board(), (DESCRIPTOR.boards)().first().cloned());
    let mut run = start(0, 30);
    run.hold(Input::IDLE, 1);
    assert_eq!((run.game.board(), run.number("wave")), (None, 30));
}

#[test]
fn a_later_start_has_the_power_ups_of_a_run_and_the_shots_grow_with_them() {
    let upgrades = [1, 10, 50].map(|wave| start(0, wave).number("shot_powerups"));
    assert_eq!(upgrades, [0, 2, 14]);
    assert_eq!([1, 10, 20, 35, 50].map(|wave| start(0, wave).game.cannon.level()), [1, 2, 3, 4, 5]);
}
