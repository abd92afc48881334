//! How the bot, the casual bot and lazy players do. `--nocapture` shows the manual's figures.

use super::super::bot::Cook;
use super::*;
use crate::engine::Bot;
use crate::games::casual::Casual;

/// Whether `count` of the seeds that are played is in line with at least `least` of twenty.
fn is_at_least(count: usize, least: usize) -> bool {
    count >= least * seeds(20).count() / 20
}

fn full_menu_by(seed: u64, player: impl FnMut(&ShortOrder, usize) -> Input) -> Trial {
    let mut trial = start("full-menu", seed);
    trial.play(HOUR, player);
    trial
}

fn wins(trials: &[Trial]) -> usize {
    trials.iter().filter(|trial| trial.game.status() == Status::Won).count()
}

fn mean_score(trials: &[Trial]) -> u64 {
    trials.iter().map(|trial| trial.game.score()).sum::<u64>() / trials.len() as u64
}

#[test]
fn the_bot_wins_standard_and_a_player_who_only_taps_fire_does_not() {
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

#[test]
fn every_marathon_of_the_bot_ends_within_half_an_hour() {
    for seed in seeds(20) {
        let mut trial = start("marathon", seed);
        trial.play_bot(30 * MINUTE);
        println!("seed {seed}: wave {} at tick {}", trial.game.round.number, trial.game.ticks);
        assert_eq!(trial.game.status(), Status::Lost, "seed {seed}");
    }
}

#[test]
fn the_bot_wins_the_full_menu_in_10_to_15_minutes_and_needs_tickets_for_its_score() {
    let play = |ignores_tickets| {
        let mut bot = Cook { ignores_tickets };
        Vec::from_iter(seeds(20).map(|seed| full_menu_by(seed, |game, seat| bot.play(game, seat))))
    };
    let (fillers, ignorers) = (play(false), play(true));
    let (with, without) = (mean_score(&fillers), mean_score(&ignorers));
    println!("{} wins and {with} points; {without} without tickets", wins(&fillers));
    assert!(is_at_least(wins(&fillers), 15));
    assert!(100 * without < 60 * with);
    for won in fillers.iter().filter(|trial| trial.game.status() == Status::Won) {
        let minutes = won.game.ticks as f32 / MINUTE as f32;
        assert!((10.0..15.0).contains(&minutes), "{minutes} minutes");
    }
}

#[test]
fn the_casual_bot_beats_the_first_boss_nearly_always_and_the_last_seldom() {
    let play = |seed| {
        let mut casual = Casual::new(Cook::default(), seed);
        full_menu_by(seed, |game, seat| casual.play(game, seat))
    };
    let trials: Vec<Trial> = seeds(20).map(play).collect();
    let beaten = |bosses| trials.iter().filter(|it| it.count("boss_destroyed") >= bosses).count();
    println!("bosses beaten {:?}; {} points", [1, 2, 3].map(beaten), mean_score(&trials));
    assert!(is_at_least(beaten(1), 15));
    assert!(is_at_least(trials.len() - wins(&trials), 12));
}

#[test]
fn a_ship_that_stands_still_or_only_taps_fire_never_passes_the_first_place() {
    for seed in seeds(20) {
        let stands = |game: &ShortOrder, seat| IDLE.with_if(FIRE, cook(game, seat).holds(FIRE));
        let mut trials = vec![full_menu_by(seed, |_, _| IDLE), full_menu_by(seed, stands)];
        for period in [2, 15, 30, 60, 120] {
            trials.push(full_menu_by(seed, |game, _| IDLE.with_if(FIRE, game.ticks % period == 0)));
        }
        for trial in trials {
            assert_eq!((trial.game.status(), trial.count("boss_destroyed")), (Status::Lost, 0));
        }
    }
}
