//! The three bosses.

use super::super::boss::{Activity, Part};
use super::*;

const BOSS_ROUNDS: [u32; 3] = [6, 12, 18];

fn boss(trial: &Trial) -> &Boss {
    trial.game.boss.as_ref().unwrap()
}

fn is_beaten(trial: &Trial) -> bool {
    trial.count("boss_destroyed") > 0
}

/// Fires a shot from just below a part.
fn shoot_at(trial: &mut Trial, part: Part) {
    let at = boss(trial).forecast(part, 1) + vec2(0.0, 10.0);
    trial.game.missiles.clear();
    trial.game.shots.push(Shot::new(at, 0, trial.game.ticks));
    trial.hold(IDLE, 1);
}

#[test]
fn only_the_open_part_can_be_hurt_and_it_gives_energy_back_four_times() {
    let mut trial = at_round(6, 0);
    trial.game.rules.drains = false;
    play_until(&mut trial, pacifist, |trial| trial.count("boss_opened") > 0);
    trial.game.energy = 100;
    let health = boss(&trial).health;
    shoot_at(&mut trial, Part::Right);
    shoot_at(&mut trial, Part::Core);
    assert_eq!(
        (boss(&trial).health, trial.game.energy, trial.count("shot_blocked")),
        (health, 100, 2)
    );
    for _ in 0..5 {
        shoot_at(&mut trial, Part::Left);
    }
    assert_eq!((boss(&trial).health, trial.game.energy), (health - 4, 100 + 4 * 60));
    play_until(&mut trial, pacifist, |trial| trial.count("boss_opened") > 1);
    assert_eq!(boss(&trial).open_part(0), Some(Part::Right));
}

#[test]
fn aim_beats_each_boss_through_three_phases() {
    for round in BOSS_ROUNDS {
        let mut trial = at_round(round, 0);
        let size = boss(&trial).bounds().size();
        assert!(size.x >= 96.0 && size.y >= 96.0);
        play_until(&mut trial, cook, is_beaten);
        let counts = ["boss_appeared", "boss_phase_lost", "boss_destroyed", "level_cleared"];
        assert_eq!(counts.map(|event| trial.count(event)), [1, 3, 1, 1], "round {round}");
        assert_eq!((trial.count("player_destroyed"), trial.count("extra_life")), (0, 1));
        assert!(trial.game.energy > LOW_ENERGY, "round {round}: {}", trial.game.energy);
    }
}

#[test]
fn spraying_starves_even_a_player_who_dodges_well() {
    for (round, seed) in
        BOSS_ROUNDS.into_iter().flat_map(|it| seeds(10).map(move |seed| (it, seed)))
    {
        let mut trial = at_round(round, seed);
        let sprayer = |game: &ShortOrder, seat| {
            pacifist(game, seat).with_if(FIRE, game.ticks.is_multiple_of(2))
        };
        play_until(&mut trial, sprayer, is_beaten);
        assert_eq!(trial.game.status(), Status::Lost, "round {round}, seed {seed}");
    }
}

#[test]
fn every_attack_of_every_phase_is_announced_and_can_be_dodged() {
    for (round, phase) in BOSS_ROUNDS.into_iter().flat_map(|it| [0, 1, 2].map(|phase| (it, phase)))
    {
        for seed in seeds(10) {
            let mut trial = at_round(round, seed);
            trial.game.rules.drains = false;
            trial.game.boss.as_mut().unwrap().phase = phase;
            for _ in 0..MINUTE {
                trial.play(1, pacifist);
                let attacks =
                    |it: &Event| matches!(it, Event::EnemyFire(_) | Event::HazardStruck { .. });
                assert!(!trial.out.events.iter().any(attacks) || boss(&trial).age >= WIND_UP_TICKS);
            }
            assert!(trial.count("boss_wind_up") > 10);
            assert_eq!(trial.game.lives(), 4, "round {round}, phase {phase}, seed {seed}");
        }
    }
}

#[test]
fn the_chef_returns_shots_from_his_pan() {
    let mut trial = at_round(18, 0);
    trial.hold(IDLE, BOSS_ENTRANCE_TICKS);
    shoot_at(&mut trial, Part::Right);
    assert_eq!((trial.count("shot_returned"), trial.game.missiles.len()), (1, 1));
}

#[test]
fn in_his_second_phase_the_chef_opens_only_for_a_filled_ticket_which_pays_no_points() {
    let mut trial = at_round(18, 0);
    trial.game.boss.as_mut().unwrap().phase = 1;
    trial.play(1200, pacifist);
    assert_eq!((trial.count("boss_opened"), trial.count("ticket_printed")), (0, 1));
    play_until(&mut trial, cook, |trial| trial.count("boss_opened") > 0);
    assert_eq!((boss(&trial).activity, trial.count("ticket_filled")), (Activity::Tasting, 1));
    assert_eq!(trial.game.score(), 0);
}
