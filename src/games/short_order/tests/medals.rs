//! Each medal is earned through input alone, and narrowly missed.

use super::super::medals::*;
use super::*;
use crate::engine::Bot;

/// Plays `attempt` on a copy until one succeeds, and keeps that. In between, `wait` plays a little.
fn retry(
    trial: &mut Trial,
    wait: fn(&ShortOrder, usize) -> Input,
    attempt: impl Fn(&mut Trial) -> bool,
) {
    for _ in 0..2000 {
        let mut copy = trial.clone();
        if attempt(&mut copy) && copy.game.round.ships_lost == trial.game.round.ships_lost {
            *trial = copy;
            return;
        }
        trial.play(3, wait);
    }
    panic!("no attempt succeeded");
}

fn let_shots_land(trial: &mut Trial, player: fn(&ShortOrder, usize) -> Input) {
    play_until(trial, player, |trial| trial.game.shots.is_empty());
}

fn idle(_: &ShortOrder, _: usize) -> Input {
    IDLE
}

/// Fires one shot that hits nothing.
fn miss(trial: &mut Trial) {
    let before = trial.game.aim;
    retry(trial, pacifist, |trial| {
        trial.hold(FIRING, 1);
        let_shots_land(trial, pacifist);
        trial.game.aim.fired > before.fired && trial.game.aim.hit == before.hit
    });
}

/// Fires one shot that hits, unless the round ends first.
fn hit(trial: &mut Trial) {
    let before = trial.game.aim;
    retry(trial, pacifist, |trial| {
        play_until(trial, cook, |it| {
            it.game.aim.fired > before.fired || it.game.scene != Scene::Play
        });
        let_shots_land(trial, pacifist);
        trial.game.aim.hit > before.hit || trial.game.scene != Scene::Play
    });
}

fn finish_without_a_miss(trial: &mut Trial) {
    while trial.game.scene == Scene::Play {
        hit(trial);
    }
}

/// The first wave, cleared with this many misses.
fn first_wave_with_misses(misses: u32) -> Trial {
    let mut trial = start("standard", 0);
    for _ in 0..misses {
        miss(&mut trial);
    }
    finish_without_a_miss(&mut trial);
    trial
}

fn lose_a_ship(trial: &mut Trial) {
    let lost = trial.game.round.ships_lost;
    let sprayer =
        |game: &ShortOrder, _| IDLE.with(LEFT).with_if(FIRE, game.ticks.is_multiple_of(2));
    play_until(trial, sprayer, |trial| trial.game.round.ships_lost > lost);
}

fn finish_round(trial: &mut Trial) {
    play_until(trial, cook, |trial| trial.game.scene != Scene::Play);
}

fn boss_health(trial: &Trial) -> Option<u32> {
    trial.game.boss.as_ref().map(Boss::total_health)
}

#[test]
fn first_shift_takes_three_waves() {
    for (mode, is_earned) in [("standard", true), ("classic", false)] {
        let mut trial = start(mode, 0);
        trial.play_bot(HOUR);
        assert_eq!((trial.game.status(), trial.has(&FIRST_SHIFT)), (Status::Won, is_earned));
    }
}

#[test]
fn clean_plate_allows_no_miss() {
    assert!(first_wave_with_misses(0).has(&CLEAN_PLATE));
    assert!(!first_wave_with_misses(1).has(&CLEAN_PLATE));
}

#[test]
fn last_drop_allows_energy_for_one_shot_and_not_for_two() {
    for (misses, energy, is_earned) in [(14, 40, true), (13, 80, false)] {
        let trial = first_wave_with_misses(misses);
        assert_eq!((trial.game.energy, trial.has(&LAST_DROP)), (energy, is_earned));
    }
}

#[test]
fn hold_the_sauce_takes_five_in_one_wave() {
    let interceptor = |game: &ShortOrder, seat| {
        let ship = &game.ships[0];
        let Some(sauce) = game.missiles.first().filter(|it| it.at.y < 220.0) else {
            return pacifist(game, seat);
        };
        let gap = sauce.at.x - ship.x;
        let fires = gap.abs() < 3.0 && sauce.at.y > 160.0 && game.shots.is_empty();
        IDLE.with_if(LEFT, gap < -2.0).with_if(RIGHT, gap > 2.0).with_if(FIRE, fires)
    };
    let mut trial = start("standard", 0);
    play_until(&mut trial, interceptor, |trial| trial.count("shots_collided") == 4);
    let mut next_wave = trial.clone();
    play_until(&mut trial, interceptor, |trial| trial.count("shots_collided") == 5);
    assert!(trial.has(&HOLD_THE_SAUCE));
    finish_without_a_miss(&mut next_wave);
    play_until(&mut next_wave, interceptor, |trial| trial.count("shots_collided") == 5);
    assert!(next_wave.game.round.number == 2 && !next_wave.has(&HOLD_THE_SAUCE));
}

#[test]
fn counter_service_allows_no_move() {
    for (steps, is_earned) in [(0, true), (1, false)] {
        let play = |seed| {
            let mut trial = start("standard", seed);
            trial.hold(IDLE.with(LEFT), steps);
            let stands = |game: &ShortOrder, seat| IDLE.with_if(FIRE, cook(game, seat).holds(FIRE));
            play_until(&mut trial, stands, |trial| trial.game.scene != Scene::Play);
            trial
        };
        let unhurt = (0..50).map(play).find(|trial| trial.count("player_destroyed") == 0);
        assert_eq!(unhurt.unwrap().has(&COUNTER_SERVICE), is_earned);
    }
}

#[test]
fn cover_to_cover_allows_no_lost_ship() {
    let mut trial = start("marathon", 0);
    play_until(&mut trial, cook, |trial| trial.game.round.number == 8);
    let mut hurt = trial.clone();
    lose_a_ship(&mut hurt);
    finish_round(&mut hurt);
    finish_round(&mut trial);
    assert!(trial.has(&COVER_TO_COVER) && !hurt.has(&COVER_TO_COVER));
}

#[test]
fn stack_overturned_and_closing_time_take_their_bosses_last_hit() {
    for (stage, medal, other) in
        [("1", &STACK_OVERTURNED, &CLOSING_TIME), ("3", &CLOSING_TIME, &STACK_OVERTURNED)]
    {
        let mut trial = start_with(&[("mode", "full-menu"), ("stage", stage)], 0);
        play_until(&mut trial, cook, |trial| boss_health(trial) == Some(1));
        assert!(!trial.has(medal));
        finish_round(&mut trial);
        assert!(trial.has(medal) && !trial.has(other));
    }
}

#[test]
fn curveball_takes_ninety_pixels_of_steering() {
    for (ticks, is_earned) in [(26, true), (25, false)] {
        let mut trial = start("full-menu", 0);
        retry(&mut trial, idle, |trial| {
            trial.hold(FIRING, 1);
            trial.hold(IDLE.with(RIGHT), ticks);
            let is_flying = !trial.game.shots.is_empty();
            let_shots_land(trial, idle);
            is_flying && trial.count("enemy_destroyed") == 1
        });
        assert_eq!(trial.has(&CURVEBALL), is_earned);
    }
}

#[test]
fn no_substitutions_allows_no_spoilt_ticket_among_twelve() {
    let mut trial = start("full-menu", 0);
    play_until(&mut trial, cook, |trial| trial.medals.count(&NO_SUBSTITUTIONS) == 11);
    let filled = trial.count("ticket_filled");
    let mut careless = trial.clone();
    let spoilt = trial.count("ticket_spoilt");
    let mut ignorer = bot::Cook { ignores_tickets: true };
    play_until(
        &mut careless,
        |game, seat| ignorer.play(game, seat),
        |it| it.count("ticket_spoilt") > spoilt,
    );
    play_until(&mut careless, cook, |trial| trial.count("ticket_filled") > filled);
    assert!(!careless.has(&NO_SUBSTITUTIONS));
    play_until(&mut trial, cook, |trial| trial.has(&NO_SUBSTITUTIONS));
    assert!(trial.has(&NO_SUBSTITUTIONS));
}

#[test]
fn five_stars_allows_no_lost_ship_and_one_miss_in_ten() {
    let mut trial = start("full-menu", 0);
    play_until(&mut trial, cook, |trial| trial.game.boss.is_some());
    while boss_health(&trial) > Some(1) {
        hit(&mut trial);
    }
    let percent_after_a_miss = |aim: Accuracy| 100 * (aim.hit + 1) / (aim.fired + 2);
    while percent_after_a_miss(trial.game.round.aim) >= 90 {
        miss(&mut trial);
    }
    let (mut sloppy, mut hurt) = (trial.clone(), trial.clone());
    miss(&mut sloppy);
    play_until(&mut hurt, idle, |trial| trial.game.round.ships_lost > 0);
    let earned = [trial, sloppy, hurt].map(|mut trial| {
        finish_without_a_miss(&mut trial);
        trial.has(&FIVE_STARS)
    });
    assert_eq!(earned, [true, false, false]);
}

#[test]
fn table_for_two_takes_strict_turns() {
    for (turns, is_earned) in [([0, 1, 0, 1], true), ([0, 1, 1, 0], false)] {
        let mut trial = start_with(&[("mode", "full-menu"), ("players", "2")], 0);
        let in_turn = |game: &ShortOrder, seat| match &game.ticket {
            Some(ticket) if turns.get(ticket.served) == Some(&seat) => cook(game, seat),
            _ => pacifist(game, seat),
        };
        play_until(&mut trial, in_turn, |trial| trial.count("ticket_filled") > 0);
        assert_eq!(trial.has(&TABLE_FOR_TWO), is_earned);
    }
}
