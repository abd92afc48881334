//! Whole runs: the bot, the casual bot, and lazy players.

use super::super::Pilot;
use super::*;
use crate::games::casual::{Casual, Extrapolate};
use crate::games::interlopers::controls::flying;

impl Extrapolate for Campaign {
    fn expected(&self, ticks: u32, now: &Self, seat: usize, error: Vec2) -> Self {
        let mut expected = self.clone();
        expected.ticks = now.ticks;
        expected.players = now.players.clone();
        expected.players[seat].ship.at += error;
        for bullet in &mut expected.bullets {
            bullet.at += bullet.velocity * ticks as f32;
        }
        for laser in &mut expected.lasers {
            laser.age += ticks;
        }
        for _ in 0..ticks {
            expected.enemies.retain_mut(Enemy::fly);
            expected.powerups.retain_mut(|powerup| powerup.fly());
        }
        expected
    }
}

/// How one run went.
#[derive(Debug)]
struct Summary {
    is_won: bool,
    stage: u32,
    score: u64,
    ticks: u32,
    hits: usize,
}

/// Plays each seed, and prints a summary for the manual.
fn sweep(options: &[(&str, &str)], play: impl Fn(&mut Flight, u64)) -> Vec<Summary> {
    let result = |seed| {
        let mut run = start(seed, options);
        play(&mut run, seed);
        let is_won = run.game.status() == Status::Won;
        Summary {
            is_won,
            stage: run.number("stage"),
            score: run.game.score(),
            ticks: run.game.ticks,
            hits: run.hits(),
        }
    };
    let results: Vec<Summary> = trial::seeds(20).map(result).collect();
    println!(
        "{options:?}: won {} of {}; median stage {}, score {}, seconds {}, hits {}",
        wins(&results),
        results.len(),
        median(&results, |it| it.stage.into()),
        median(&results, |it| it.score),
        median(&results, |it| (it.ticks / 60).into()),
        median(&results, |it| it.hits as u64),
    );
    results
}

fn wins(results: &[Summary]) -> usize {
    results.iter().filter(|result| result.is_won).count()
}

fn median(results: &[Summary], figure: fn(&Summary) -> u64) -> u64 {
    let mut figures: Vec<u64> = results.iter().map(figure).collect();
    figures.sort_unstable();
    (figures[(figures.len() - 1) / 2] + figures[figures.len() / 2]) / 2
}

fn play_casually(run: &mut Flight, seed: u64) {
    let mut casual = Casual::new(Pilot::default(), seed);
    run.play(WHOLE_RUN, |game, seat| casual.play(game, seat));
}

#[test]
fn the_bot_wins_normal_with_each_ship_for_much_the_same_score_in_about_90_s_a_stage() {
    let scores = SHIPS.map(|ship| {
        let results = sweep(&[("ship", ship)], |run, _| run.play_bot(WHOLE_RUN));
        assert!(wins(&results) * 4 >= results.len() * 3, "{ship}: {results:?}");
        let stage_ticks = median(&results, |it| it.ticks.into()) as u32 / 5;
        assert!((seconds(75.0)..seconds(115.0)).contains(&stage_ticks), "{ship}: {stage_ticks}");
        median(&results, |it| it.score)
    });
    assert!(scores.iter().max().unwrap() * 4 <= scores.iter().min().unwrap() * 5, "{scores:?}");
}

#[test]
fn the_casual_bot_wins_easy_half_the_time_gets_past_the_start_of_normal_and_hardly_wins_hard() {
    let [easy, normal, hard] = DIFFICULTIES.map(|it| sweep(&[("difficulty", it)], play_casually));
    assert!(wins(&easy) * 2 >= easy.len(), "{easy:?}");
    assert!(normal.iter().filter(|it| it.stage == 1).count() * 10 <= normal.len(), "{normal:?}");
    assert!(wins(&normal) * 3 <= normal.len(), "{normal:?}");
    assert!(wins(&hard) * 10 <= hard.len(), "{hard:?}");
}

/// Each lazy way to fly, as the stick at a given tick.
const LAZY: [fn(u32) -> Vec2; 8] = [
    |_| vec2(-1.0, -1.0),
    |_| vec2(1.0, -1.0),
    |_| vec2(-1.0, 1.0),
    |_| vec2(1.0, 1.0),
    |_| Vec2::ZERO,
    |ticks| vec2(if (ticks + 20) % 80 < 40 { -1.0 } else { 1.0 }, 0.0),
    |ticks| vec2(if (ticks + 50) % 200 < 100 { -1.0 } else { 1.0 }, 0.0),
    |ticks| vec2(if ticks % 320 < 160 { -1.0 } else { 1.0 }, 1.0),
];

#[test]
fn holding_fire_in_a_corner_or_sweeping_from_side_to_side_never_passes_the_second_stage() {
    for (number, stick) in LAZY.into_iter().enumerate() {
        for (ship, difficulty) in
            SHIPS.into_iter().flat_map(|ship| DIFFICULTIES.map(|it| (ship, it)))
        {
            for seed in trial::seeds(20) {
                let mut run = start(seed, &[("ship", ship), ("difficulty", difficulty)]);
                run.play(WHOLE_RUN, |game, _| flying(stick(game.ticks), false));
                let is_stopped = run.game.status() == Status::Lost && run.number("stage") <= 2;
                assert!(is_stopped, "way {number}, {ship}, {difficulty}, seed {seed}");
            }
        }
    }
}
