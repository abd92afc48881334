//! The plain waves of `standard`, `classic` and `marathon`, and what all modes share.

use super::super::event::Kill;
use super::super::ship::{Cause, Condition};
use super::*;
use crate::engine::{Effects, Show};

/// A game in which no enemy fires.
fn quiet() -> Trial {
    let mut trial = start("standard", 0);
    trial.game.gunners.clear();
    trial
}

/// A quiet game with one enemy, which no shot from the middle meets for a while.
fn nearly_empty() -> Trial {
    let mut trial = quiet();
    trial.game.wave.enemies.truncate(1);
    trial
}

#[test]
fn the_ship_follows_arrows_or_the_pointer_at_one_speed() {
    let mut trial = quiet();
    trial.hold(IDLE.with(LEFT), 10);
    assert_eq!(trial.game.ships[0].at(), vec2(285.0, SHIP_Y));
    trial.hold(IDLE.pointing_at(vec2(400.0, 0.0)), 1);
    trial.hold(IDLE, 9);
    assert_eq!(trial.game.ships[0].x, 320.0);
    trial.hold(IDLE, 60);
    assert_eq!(trial.game.ships[0].x, 400.0);
    trial.hold(IDLE.with(RIGHT), 200);
    trial.hold(IDLE, 10);
    assert_eq!(trial.game.ships[0].x, *SHIP_RANGE.end());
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
    doom(&mut trial.game, 0);
    trial.hold(IDLE, 1);
    assert_eq!(trial.game.energy, 1000);
    trial.hold(FIRING, 1);
    assert_eq!(trial.game.energy, 960);
    doom(&mut trial.game, 0);
    trial.hold(IDLE, 1);
    assert_eq!(trial.game.energy, 980);
}

#[test]
fn a_ship_out_of_energy_dies_once_its_last_shot_is_gone() {
    let mut trial = nearly_empty();
    trial.game.energy = 60;
    trial.hold(FIRING, 30);
    assert_eq!((trial.game.lives(), trial.game.shots.len()), (4, 1));
    trial.hold(IDLE, 10);
    assert!(matches!(
        trial.game.ships[0].condition,
        Condition::Wrecked { cause: Cause::OutOfEnergy, .. }
    ));
    trial.hold(IDLE, 60);
    assert_eq!((trial.game.lives(), trial.game.energy), (3, 1000));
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
    trial.game.spares = 1000;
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
    doom(&mut trial.game, 0);
    doom(&mut trial.game, 0);
    trial.hold(IDLE, 1);
    let game = &mut trial.game;
    assert_eq!((game.score(), game.wave.enemies.len(), game.shots.len()), (40, 19, 1));
    game.shots = vec![Shot::new(vec2(100.0, 260.0), 0, 0)];
    game.missiles = vec![sauce(vec2(100.0, 200.0))];
    trial.hold(IDLE, 8);
    assert!(trial.game.shots.is_empty() && trial.game.missiles.is_empty());
    assert_eq!((trial.count("shots_collided"), trial.game.score()), (1, 40));
}

#[test]
fn a_spare_ship_comes_after_a_second_and_is_safe_for_another() {
    let mut trial = nearly_empty();
    doom_the_ship(&mut trial.game, 0);
    trial.hold(IDLE, 60);
    assert_eq!((trial.game.lives(), trial.count("respawn")), (3, 0));
    for _ in 0..60 {
        trial.game.missiles = vec![sauce(trial.game.ships[0].at())];
        trial.hold(IDLE, 1);
        assert_eq!((trial.game.lives(), trial.count("respawn")), (3, 1));
    }
    trial.hold(IDLE, 1);
    assert_eq!((trial.game.lives(), trial.game.wave.enemies.len()), (2, 1));
}

#[test]
fn touching_an_enemy_destroys_the_ship() {
    let mut trial = quiet();
    trial.game.begin_round(2);
    trial.game.gunners.clear();
    trial.hold(IDLE, 720);
    assert!(trial.count("player_destroyed") > 0 && trial.count("enemy_fire") == 0);
}

#[test]
fn clearing_a_level_pays_the_energy_and_beats_dying() {
    let mut trial = nearly_empty();
    trial.game.energy = 500;
    doom(&mut trial.game, 0);
    doom_the_ship(&mut trial.game, 0);
    trial.hold(IDLE, 1);
    assert_eq!((trial.game.score(), trial.game.lives()), (40 + 520, 4));
    trial.hold(IDLE, INTERMISSION_TICKS);
    let game = &trial.game;
    assert_eq!((game.round.number, game.wave.enemies.len(), game.energy), (2, 20, 1000));
    assert_eq!(trial.count("round_start"), 2);
}

#[test]
fn every_thousand_points_give_a_ship_even_two_at_once() {
    let mut trial = nearly_empty();
    trial.game.score.points = 980;
    doom(&mut trial.game, 0);
    trial.hold(IDLE, 1);
    assert_eq!((trial.game.score(), trial.game.lives(), trial.count("extra_life")), (2020, 6, 2));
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
    assert!(marathon.game.round.number > 8 && marathon.game.tempo() > 1.0);
}

#[test]
fn the_six_main_events_sound_different() {
    use Event::*;
    let (game, mut effects, at) = (quiet().game, Effects::new(), Vec2::ZERO);
    let kill = Kill { dish: Dish::Hamburger, at, points: 40, steered: 0.0 };
    for event in [Fire(at), RoundStart, EnemyDestroyed(kill), PlayerDestroyed(at), Win, Lose] {
        game.react(&event, &mut effects);
    }
    let ids: Vec<_> = effects.sounds.iter().map(|sound| sound.id).collect();
    assert_eq!(ids.len(), 6);
    assert!((1..6).all(|index| !ids[..index].contains(&ids[index])));
}

#[test]
fn a_new_ship_has_what_a_flawless_one_would_have() {
    let mut trial = quiet();
    for _ in 0..7 {
        shoot(&mut trial, |_| true);
    }
    trial.game.energy = 100;
    doom_the_ship(&mut trial.game, 0);
    trial.hold(IDLE, 1 + RESPAWN_TICKS);
    assert_eq!((trial.count("respawn"), trial.game.energy), (1, 1000 - 7 * 20));
}

#[test]
fn losing_a_ship_before_each_last_enemy_never_beats_a_flawless_4200() {
    for seed in seeds(20) {
        let mut trial = start("standard", seed);
        trial.play(HOUR, |game, seat| {
            let wants_to_die = game.wave.enemies.len() == 1 && game.round.ships_lost == 0;
            // It wastes its energy in a corner that the last enemy is not above.
            let is_clear =
                game.wave.enemies.iter().all(|enemy| (150.0..500.0).contains(&enemy.at.x));
            let fires = is_clear && game.ships[0].x < 20.0 && game.ticks % 2 == 0;
            if wants_to_die { IDLE.with(LEFT).with_if(FIRE, fires) } else { cook(game, seat) }
        });
        assert!(trial.count("player_destroyed") >= 2, "seed {seed}");
        assert_eq!(trial.game.status(), Status::Won);
        assert!(trial.game.score() <= 4200, "seed {seed}: {}", trial.game.score());
    }
}

#[test]
fn spares_stop_at_six_in_the_marathon_and_the_full_menu_only() {
    for (mode, spares) in [("standard", 103), ("marathon", 6), ("full-menu", 6)] {
        let mut game = start(mode, 0).game;
        game.award(100 * game.rules.points_a_life, &mut Out::default());
        assert_eq!(game.spares, spares, "{mode}");
    }
}

#[test]
fn enemies_fire_more_with_each_lap_of_the_marathon() {
    let shots_in_a_minute = |lap: u32| {
        let mut trial = start("marathon", 0);
        trial.game.spares = 1000;
        trial.game.begin_round(1 + 8 * lap);
        let mut shots = 0;
        for _ in 0..MINUTE {
            trial.hold(IDLE, 1);
            shots += trial.game.missiles.drain(..).count();
        }
        shots
    };
    let counts = [0, 1, 2, 3].map(shots_in_a_minute);
    assert!(counts.windows(2).all(|pair| 2 * pair[1] > 3 * pair[0]), "{counts:?}");
}

#[test]
fn the_waves_move_through_the_three_places_each_with_its_tune() {
    let mut game = start("standard", 0).game;
    let seen = [1, 2, 3].map(|round| {
        game.begin_round(round);
        (game.place().stage(), game.soundscape().tune.unwrap())
    });
    assert_eq!(seen.map(|(stage, _)| stage), [1, 2, 3]);
    assert!(seen[0].1 != seen[1].1 && seen[1].1 != seen[2].1 && seen[0].1 != seen[2].1);
}
