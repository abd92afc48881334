//! How the bot, the casual bot and lazy players do. `--nocapture` shows the manual's figures.

use super::super::bot::Pilot;
use super::*;
use crate::engine::Bot;
use crate::games::casual::{Casual, Extrapolate};
use crate::games::trial::seeds;

const HOUR: u32 = seconds(3600.0);

impl Extrapolate for SpaceRocks {
    fn expected(&self, ticks: u32, now: &Self, seat: usize, error: Vec2) -> Self {
        let mut game = self.clone();
        game.coast(ticks);
        game.ticks = now.ticks;
        game.scene = now.scene;
        game.players[seat] = now.players[seat];
        if let Some(ship) = &mut game.players[seat].ship {
            ship.body.at += error;
        }
        game.world.shots.retain(|shot| shot.owner() != Some(seat));
        for shot in now.world.shots.iter().filter(|shot| shot.owner() == Some(seat)) {
            let body = Body { at: shot.body.at + error, ..shot.body };
            game.world.shots.push(Shot { body, ..*shot });
        }
        game
    }
}

impl SpaceRocks {
    /// Moves all but the ships on along their courses, with no collisions and nothing new.
    fn coast(&mut self, ticks: u32) {
        let prey = self.nearest_ship(MIDDLE).map_or(MIDDLE, |ship| ship.at);
        for _ in 0..ticks {
            self.move_shots();
            self.world.pickups.retain_mut(Pickup::drift);
            for rock in &mut self.world.rocks {
                rock.drift();
            }
            if let Some(boss) = &mut self.world.boss {
                boss.fly(prey);
            }
        }
        let enemies = self.world.enemies.iter_mut().map(|enemy| &mut enemy.body);
        for body in enemies.chain(self.world.saucer.as_mut().map(|saucer| &mut saucer.body)) {
            *body = body.after(ticks);
        }
    }
}

/// One whole game of a mode for each seed, by the player that `make` gives for the seed.
fn games<P: FnMut(&SpaceRocks, usize) -> Input>(mode: &str, make: impl Fn(u64) -> P) -> Vec<Field> {
    let play = |seed| {
        let mut field = with_options(seed, &[("mode", mode)]);
        field.play(HOUR, make(seed));
        assert_ne!(field.game.status(), Status::Playing, "seed {seed}");
        field
    };
    seeds(20).map(play).collect()
}

fn flier(game: &SpaceRocks, seat: usize) -> Input {
    Pilot::default().play(game, seat)
}

fn sitter(game: &SpaceRocks, seat: usize) -> Input {
    Pilot { never_thrusts: true }.play(game, seat)
}

fn mean_score(games: &[Field]) -> u64 {
    games.iter().map(|field| field.game.score()).sum::<u64>() / games.len() as u64
}

/// How many of the games have destroyed one, two, three and four motherships.
fn bosses_beaten(games: &[Field]) -> [usize; 4] {
    [1, 2, 3, 4].map(|count| games.iter().filter(|it| it.count("boss_destroyed") >= count).count())
}

/// Whether `count` of the seeds that are played is in line with at least `least` of twenty.
fn is_at_least(count: usize, least: usize) -> bool {
    count >= least * seeds(20).count() / 20
}

#[test]
fn the_bot_mostly_reaches_the_ending_and_scores_over_twice_what_it_does_without_thrust() {
    let flown = games("deluxe", |_| flier);
    let sat = games("deluxe", |_| sitter);
    let wins: Vec<&Field> = flown.iter().filter(|it| it.game.status() == Status::Won).collect();
    let seconds: Vec<u32> = wins.iter().map(|field| field.number("play_ticks") / 60).collect();
    println!(
        "flying: {:?} and {} points, in {seconds:?} s",
        bosses_beaten(&flown),
        mean_score(&flown)
    );
    println!("never thrusting: {:?} and {} points", bosses_beaten(&sat), mean_score(&sat));
    assert!(is_at_least(wins.len(), 12));
    assert!(2 * mean_score(&sat) < mean_score(&flown));
}

#[test]
fn the_casual_bot_beats_the_first_mothership_nearly_always_and_the_last_seldom() {
    let played = games("deluxe", |seed| {
        let mut casual = Casual::new(Pilot::default(), seed);
        move |game: &SpaceRocks, seat| casual.play(game, seat)
    });
    let beaten = bosses_beaten(&played);
    println!("casual: {beaten:?} and {} points", mean_score(&played));
    assert!(is_at_least(beaten[0], 14));
    // Three games cannot show a share.
    assert!(beaten[3] < played.len() && beaten[3] <= 6);
}

#[test]
fn jumps_no_more_than_double_the_score_of_a_bot_that_never_thrusts() {
    let with_jumps = mean_score(&games("classic", |_| sitter));
    let no_jumps = |game: &SpaceRocks, seat| sitter(game, seat).without(HYPERSPACE);
    let without = mean_score(&games("classic", |_| no_jumps));
    let flying = mean_score(&games("classic", |_| flier));
    println!(
        "classic: {flying} flying; never thrusting, {with_jumps} with jumps and {without} without"
    );
    // The means of three games are rough.
    let most = if seeds(20).count() == 20 { 2 } else { 3 };
    assert!(with_jumps <= most * without);
}

#[test]
fn waiting_hiding_behind_the_shield_and_spinning_do_not_get_far() {
    let spinner =
        |game: &SpaceRocks, _| Input::IDLE.with(LEFT).with_if(FIRE, game.ticks.is_multiple_of(10));
    let mut lazy = games("deluxe", |_| |_: &SpaceRocks, _| Input::IDLE);
    lazy.extend(games("deluxe", |_| |_: &SpaceRocks, _| Input::IDLE.with(SHIELD)));
    lazy.extend(games("deluxe", |_| spinner));
    println!("lazy: {:?} and {} points", bosses_beaten(&lazy), mean_score(&lazy));
    assert_eq!(bosses_beaten(&lazy)[1], 0);
}

#[test]
fn the_casual_bot_nearly_always_beats_a_rookie_and_often_loses_to_an_ace() {
    let wins = |rivals| {
        let is_won = |&seed: &u64| {
            let mut field = with_options(seed, &[("mode", "duel"), ("rivals", rivals)]);
            let mut casual = Casual::new(Pilot::default(), seed);
            field.play(HOUR, |game, seat| casual.play(game, seat));
            field.game.status() == Status::Won
        };
        (0..20).filter(is_won).count()
    };
    let [of_rookies, of_aces] = ["rookies", "aces"].map(wins);
    println!("the casual bot wins {of_rookies} duels with a rookie, and {of_aces} with an ace");
    assert!(of_rookies >= 18 && of_aces <= 14);
}

#[test]
fn spinning_and_tapping_fire_seldom_beats_a_rookie() {
    let is_won = |&seed: &u64| {
        let mut field = with_options(seed, &[("mode", "duel"), ("rivals", "rookies")]);
        field.play(HOUR, |game, _| {
            Input::IDLE.with(LEFT).with_if(FIRE, game.ticks.is_multiple_of(8))
        });
        field.game.status() == Status::Won
    };
    let wins = (0..20).filter(is_won).count();
    println!("spinning wins {wins} duels with a rookie");
    assert!(wins <= 6);
}
