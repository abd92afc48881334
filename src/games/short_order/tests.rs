//! Short Order's rules, in the order of its manual page.

use super::descriptor::{FIRE, LEFT, RIGHT};
use super::patterns::Dish;
use super::ship::Condition;
use super::*;
use crate::engine::{Effects, Show, Status};
use crate::games::trial::{self, Trial, seeds};
use crate::input::Input;

const IDLE: Input = Input::IDLE;
const FIRING: Input = IDLE.with(FIRE);
const HOUR: u32 = 216_000;

fn start(mode: &str, seed: u64) -> Trial<ShortOrder> {
    Trial::new(&trial::setup(&DESCRIPTOR, seed, &[("mode", mode)]))
}

/// A game in which no enemy fires.
fn quiet() -> Trial<ShortOrder> {
    let mut trial = start("standard", 0);
    trial.game.wave.reload = u32::MAX;
    trial
}

/// A quiet game with one enemy, which no shot from the middle meets for a while.
fn nearly_empty() -> Trial<ShortOrder> {
    let mut trial = quiet();
    trial.game.wave.enemies.truncate(1);
    trial
}

/// Puts a shot where it will hit the first enemy in the next tick.
fn doom_an_enemy(game: &mut ShortOrder) {
    game.shots.push(game.wave.forecast(game.wave.enemies[0].slot, 1));
}

fn doom_the_ship(game: &mut ShortOrder) {
    game.enemy_shots.push(game.ship.at());
}

#[test]
fn the_ship_follows_arrows_or_the_pointer_at_one_speed() {
    let mut trial = quiet();
    trial.hold(IDLE.with(LEFT), 10);
    assert_eq!(trial.game.ship.at(), vec2(285.0, SHIP_Y));
    trial.hold(IDLE.pointing_at(vec2(400.0, 0.0)), 1);
    trial.hold(IDLE, 9);
    assert_eq!(trial.game.ship.x, 320.0);
    trial.hold(IDLE, 60);
    assert_eq!(trial.game.ship.x, 400.0);
    trial.hold(IDLE.with(RIGHT), 200);
    trial.hold(IDLE, 10);
    assert_eq!(trial.game.ship.x, *SHIP_RANGE.end());
}

#[test]
fn one_press_fires_one_shot_and_an_early_one_waits() {
    let mut trial = nearly_empty();
    trial.hold(FIRING, 60);
    assert_eq!(trial.count("fire"), 1);
    for input in [IDLE, FIRING, IDLE, FIRING, IDLE, IDLE, IDLE] {
        trial.hold(input, 1);
    }
    assert_eq!(trial.count("fire"), 2);
    trial.hold(IDLE, 1);
    assert_eq!(trial.count("fire"), 3);
}

#[test]
fn a_shot_costs_40_and_a_hit_returns_20_up_to_1000() {
    let mut trial = quiet();
    doom_an_enemy(&mut trial.game);
    trial.hold(IDLE, 1);
    assert_eq!(trial.game.ship.energy, 1000);
    trial.hold(FIRING, 1);
    assert_eq!(trial.game.ship.energy, 960);
    doom_an_enemy(&mut trial.game);
    trial.hold(IDLE, 1);
    assert_eq!(trial.game.ship.energy, 980);
}

#[test]
fn a_ship_out_of_energy_dies_once_its_last_shot_is_gone() {
    let mut trial = nearly_empty();
    trial.game.ship.energy = 60;
    trial.hold(FIRING, 30);
    assert_eq!((trial.game.lives, trial.game.shots.len()), (4, 1));
    trial.hold(IDLE, 10);
    assert!(matches!(
        trial.game.ship.condition,
        Condition::Wrecked { cause: Cause::OutOfEnergy, .. }
    ));
    trial.hold(IDLE, 60);
    assert_eq!((trial.game.lives, trial.game.ship.energy), (3, 1000));
}

#[test]
fn hamburgers_fly_right_in_rows_of_7_6_and_7_and_wrap() {
    let mut trial = quiet();
    let places = |game: &ShortOrder| game.wave.enemies.iter().map(|e| e.at).collect::<Vec<_>>();
    let first = places(&trial.game);
    let rows: Vec<&[Vec2]> = first.chunk_by(|a, b| a.y == b.y).collect();
    assert_eq!(rows.iter().map(|row| row.len()).collect::<Vec<_>>(), [7, 6, 7]);
    assert_eq!(rows[1][0].x, (rows[0][0].x + rows[0][1].x) / 2.0);
    trial.hold(IDLE, 60);
    assert_eq!(places(&trial.game)[0], first[0] + vec2(60.0, 0.0));
    assert_eq!(places(&trial.game)[6], vec2(-4.0, first[6].y));
}

#[test]
fn one_enemy_fires_every_one_to_five_seconds() {
    let mut trial = start("standard", 3);
    trial.game.lives = 1000;
    let mut last = 0;
    while trial.count("enemy_fire") < 200 {
        trial.hold(IDLE, 1);
        if trial.out.events.iter().any(|event| matches!(event, Event::EnemyFire(_))) {
            assert!((60..=300).contains(&(trial.game.ticks - last)));
            last = trial.game.ticks;
        }
    }
}

#[test]
fn a_shot_removes_itself_and_one_enemy_or_one_enemy_shot() {
    let mut trial = quiet();
    doom_an_enemy(&mut trial.game);
    doom_an_enemy(&mut trial.game);
    trial.hold(IDLE, 1);
    let game = &mut trial.game;
    assert_eq!((game.score(), game.wave.enemies.len(), game.shots.len()), (40, 19, 1));
    (game.shots, game.enemy_shots) = (vec![vec2(100.0, 260.0)], vec![vec2(100.0, 200.0)]);
    trial.hold(IDLE, 8);
    assert!(trial.game.shots.is_empty() && trial.game.enemy_shots.is_empty());
    assert_eq!((trial.count("shots_collided"), trial.game.score()), (1, 40));
}

#[test]
fn a_spare_ship_comes_after_a_second_and_is_safe_for_another() {
    let mut trial = nearly_empty();
    doom_the_ship(&mut trial.game);
    trial.hold(IDLE, 60);
    assert_eq!((trial.game.lives, trial.count("respawn")), (3, 0));
    for _ in 0..60 {
        trial.game.enemy_shots = vec![trial.game.ship.at()];
        trial.hold(IDLE, 1);
        assert_eq!((trial.game.lives, trial.count("respawn")), (3, 1));
    }
    trial.hold(IDLE, 1);
    assert_eq!((trial.game.lives, trial.game.wave.enemies.len()), (2, 1));
}

#[test]
fn touching_an_enemy_destroys_the_ship() {
    let mut trial = quiet();
    trial.game.wave = Wave { reload: u32::MAX, ..Wave::new(2, &mut Rng::new(0)) };
    trial.hold(IDLE, 720);
    assert!(trial.count("player_destroyed") > 0 && trial.count("enemy_fire") == 0);
}

#[test]
fn clearing_a_level_pays_the_energy_and_beats_dying() {
    let mut trial = nearly_empty();
    trial.game.ship.energy = 500;
    doom_an_enemy(&mut trial.game);
    doom_the_ship(&mut trial.game);
    trial.hold(IDLE, 1);
    assert_eq!((trial.game.score(), trial.game.lives), (40 + 520, 4));
    trial.hold(IDLE, INTERMISSION_TICKS);
    let game = &trial.game;
    assert_eq!((game.wave.level, game.wave.enemies.len(), game.ship.energy), (2, 20, 1000));
    assert_eq!(trial.count("round_start"), 2);
}

/// Follows every place that a ship starting at `x` could be in, and returns whether any is left.
fn can_survive(wave: &Wave, x: f32, ticks: u32) -> bool {
    let place = |index: usize| SHIP_RANGE.start() + index as f32 * SHIP_SPEED;
    let count = ((SHIP_RANGE.end() - SHIP_RANGE.start()) / SHIP_SPEED) as usize;
    let mut alive: Vec<bool> = (0..count).map(|i| (place(i) - x).abs() < SHIP_SPEED).collect();
    for tick in 0..ticks {
        let enemies = (0..ENEMIES_A_WAVE).map(|slot| wave.forecast(slot, tick));
        let low: Vec<Aabb> =
            enemies.filter(|at| at.y > 250.0).map(|at| Aabb::centred(at, ENEMY_SIZE)).collect();
        let reached = |i: usize| alive[i.saturating_sub(1)..count.min(i + 2)].contains(&true);
        let roomy = |i| Aabb::centred(vec2(place(i), SHIP_Y), SHIP_SIZE).grown(4.0);
        alive =
            (0..count).map(|i| reached(i) && !low.iter().any(|e| e.overlaps(roomy(i)))).collect();
    }
    alive.contains(&true)
}

#[test]
fn every_wave_at_every_speed_leaves_a_gap_that_the_ship_can_reach() {
    for level in 1..=64 {
        let wave = Wave::new(level, &mut Rng::new(0));
        for x in [20.0, 320.0, 615.0] {
            assert!(can_survive(&wave, x, 3600), "level {level}, from {x}");
        }
    }
}

#[test]
fn later_waves_come_down_and_no_enemy_stays_out_of_reach() {
    for dish in Dish::MENU {
        let path = |slot| (0..6000).map(move |tick| dish.position(slot, tick as f32));
        let comes_down = (0..ENEMIES_A_WAVE).flat_map(path).any(|at| (at.y - SHIP_Y).abs() < 4.0);
        assert_eq!(comes_down, dish != Dish::Hamburger, "{dish:?}");
        for slot in 0..ENEMIES_A_WAVE {
            let in_reach = |at: &Vec2| SHIP_RANGE.contains(&at.x) && (0.0..260.0).contains(&at.y);
            let path: Vec<Vec2> = path(slot).collect();
            assert!(path.split(in_reach).all(|away| away.len() <= 300), "{dish:?} {slot}");
        }
    }
}

#[test]
fn every_thousand_points_give_a_ship_even_two_at_once() {
    let mut trial = nearly_empty();
    trial.game.score.points = 980;
    doom_an_enemy(&mut trial.game);
    trial.hold(IDLE, 1);
    assert_eq!((trial.game.score(), trial.game.lives, trial.count("extra_life")), (2020, 6, 2));
}

#[test]
fn the_last_ship_loses_and_each_mode_ends_where_it_should() {
    let mut idle = start("standard", 0);
    idle.hold(IDLE, HOUR);
    assert_eq!((idle.game.status(), idle.count("player_destroyed")), (Status::Lost, 4));
    for (mode, levels) in [("classic", 2), ("standard", 3)] {
        let mut trial = start(mode, 0);
        trial.play_bot(HOUR);
        assert_eq!((trial.game.status(), trial.count("level_cleared")), (Status::Won, levels));
    }
    let mut marathon = start("marathon", 0);
    marathon.play_bot(18_000);
    assert!(marathon.game.wave.level > 8 && marathon.game.wave.tempo() > 1.0);
}

#[test]
fn the_six_main_events_sound_different() {
    use Event::*;
    let (game, mut effects, at) = (quiet().game, Effects::new(), Vec2::ZERO);
    for event in [Fire(at), RoundStart, EnemyDestroyed(at), PlayerDestroyed(at), Win, Lose] {
        game.react(&event, &mut effects);
    }
    let ids: Vec<_> = effects.sounds.iter().map(|sound| sound.id).collect();
    assert_eq!(ids.len(), 6);
    assert!((1..6).all(|index| !ids[..index].contains(&ids[index])));
}

#[test]
fn the_bot_wins_and_a_player_who_only_taps_fire_does_not() {
    let mut losses = 0;
    for seed in seeds(20) {
        let (mut bot, mut tapper) = (start("standard", seed), start("standard", seed));
        bot.play_bot(HOUR);
        losses += usize::from(bot.game.status() != Status::Won);
        tapper.play(HOUR, |game, _| IDLE.with_if(FIRE, game.ticks % 2 == 0));
        assert_eq!(tapper.game.status(), Status::Lost, "seed {seed}");
    }
    assert!(losses <= seeds(20).count() / 10, "the bot lost {losses} games");
}
