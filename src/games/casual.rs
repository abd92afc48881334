//! The casual bot, which games are tuned against: a game's own bot with a person's limits.

use std::collections::VecDeque;

use crate::engine::{Bot, Game};
use crate::input::Input;
use crate::math::{Rng, Vec2, vec2};

/// How late it sees the game, in ticks: a quarter of a second.
pub(crate) const REACTION_TICKS: u32 = 15;
/// The most by which it misjudges its own place on each axis, in pixels. Small errors are the
/// most common.
const LARGEST_ERROR: f32 = 16.0;
/// How long it keeps one error, in ticks.
const ERROR_TICKS: u32 = 20;

/// A game that can say what a person who sees it late believes it to be.
pub(crate) trait Extrapolate: Game {
    /// The game as the player in `seat` expects it to be, `ticks` after seeing `self`.
    ///
    /// What was seen has kept its course, and nothing new has appeared. Players know their own
    /// moves, so the seat's ship and shots come from `now`, out of place by `error` pixels.
    fn expected(&self, ticks: u32, now: &Self, seat: usize, error: Vec2) -> Self;
}

/// Plays one seat with the bot `B`, which is shown only what a person would expect.
pub(crate) struct Casual<G, B> {
    bot: B,
    /// The last few states, oldest first.
    seen: VecDeque<G>,
    rng: Rng,
    error: Vec2,
    ticks: u32,
}

impl<G: Extrapolate, B: Bot<G>> Casual<G, B> {
    /// `seed` chooses its errors.
    pub(crate) fn new(bot: B, seed: u64) -> Self {
        Self { bot, seen: VecDeque::new(), rng: Rng::new(!seed), error: Vec2::ZERO, ticks: 0 }
    }

    /// Its input for the next tick. Call it once for every tick, as `Trial::play` does.
    pub(crate) fn play(&mut self, game: &G, seat: usize) -> Input {
        if self.ticks.is_multiple_of(ERROR_TICKS) {
            self.error = vec2(self.next_error(), self.next_error());
        }
        self.ticks += 1;
        if self.seen.len() > REACTION_TICKS as usize {
            self.seen.pop_front();
        }
        self.seen.push_back(game.clone());
        let late = self.seen.len() as u32 - 1;
        let expected = self.seen[0].expected(late, game, seat, self.error);
        self.bot.play(&expected, seat)
    }

    fn next_error(&mut self) -> f32 {
        (self.rng.unit() - self.rng.unit()) * LARGEST_ERROR
    }
}
