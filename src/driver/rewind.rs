//! The last ten seconds of a game, kept so that it can be run backwards.
//!
//! A snapshot of every tick would be too large for a big game. So one is kept for every few ticks,
//! with the inputs between them, and going back plays one such stretch again at a time.

use std::collections::VecDeque;

use crate::engine::{AnyGame, seconds};
use crate::input::Input;

const MOST_TICKS: usize = seconds(10.0) as usize;
/// Near the square root of the above, which makes the number of snapshots held least.
const TICKS_A_STRETCH: usize = 20;

/// A snapshot, and the inputs of the ticks that followed it.
struct Stretch {
    start: Box<dyn AnyGame>,
    inputs: Vec<Vec<Input>>,
}

/// A game's recent past.
#[derive(Default)]
pub(crate) struct History {
    stretches: VecDeque<Stretch>,
    /// While going back: the state before each remaining tick of the last stretch.
    replayed: Vec<Box<dyn AnyGame>>,
    /// How many ticks may be taken back.
    depth: usize,
    /// Whether the last stretch may take more ticks.
    is_open: bool,
}

impl History {
    /// Notes a tick that `game` is about to have.
    pub(crate) fn record(&mut self, game: &dyn AnyGame, inputs: &[Input]) {
        self.replayed.clear();
        match self.stretches.back_mut() {
            Some(last) if self.is_open && last.inputs.len() < TICKS_A_STRETCH => {
                last.inputs.push(inputs.to_vec());
            }
            _ => self.begin_stretch(game, inputs),
        }
        self.depth = MOST_TICKS.min(self.depth + 1);
    }

    /// Notes that the game has changed by other means than a tick, so no replay may cross here.
    pub(crate) fn interrupt(&mut self) {
        self.is_open = false;
    }

    /// The game one tick earlier, if that is still within reach.
    pub(crate) fn step_back(&mut self) -> Option<Box<dyn AnyGame>> {
        self.depth = self.depth.checked_sub(1)?;
        self.interrupt();
        let last = self.stretches.back_mut()?;
        if self.replayed.is_empty() {
            let mut game = last.start.snapshot();
            for inputs in &last.inputs {
                self.replayed.push(game.snapshot());
                game.tick(inputs);
            }
        }
        last.inputs.pop();
        self.stretches.pop_back_if(|last| last.inputs.is_empty());
        self.replayed.pop()
    }

    /// Starts a stretch, and forgets those that are wholly out of reach.
    fn begin_stretch(&mut self, game: &dyn AnyGame, inputs: &[Input]) {
        let mut held: usize = self.stretches.iter().map(|stretch| stretch.inputs.len()).sum();
        while let Some(old) = self.stretches.pop_front_if(|s| held - s.inputs.len() >= MOST_TICKS) {
            held -= old.inputs.len();
        }
        self.stretches.push_back(Stretch { start: game.snapshot(), inputs: vec![inputs.to_vec()] });
        self.is_open = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Setup;

    /// Plays on with the bot, and returns the checksum before each tick.
    fn play(game: &mut dyn AnyGame, history: &mut History, ticks: usize) -> Vec<u64> {
        let tick = |_| {
            let (before, inputs) = (game.checksum(), [game.bot_input(0)]);
            history.record(game, &inputs);
            game.tick(&inputs);
            before
        };
        (0..ticks).map(tick).collect()
    }

    #[test]
    fn it_goes_back_through_every_state_for_ten_seconds_and_no_more() {
        let descriptor = crate::games::ALL[0];
        let mut game = (descriptor.start)(&Setup::new(descriptor.options, 1)).unwrap();
        let mut history = History::default();
        let mut past = play(&mut *game, &mut history, 777);
        for _ in 0..33 {
            game = history.step_back().unwrap();
            assert_eq!(Some(game.checksum()), past.pop());
        }
        past.extend(play(&mut *game, &mut history, 50));
        assert!(history.stretches.len() <= 33);
        for _ in 0..600 {
            assert_eq!(history.step_back().map(|game| game.checksum()), past.pop());
        }
        assert!(history.step_back().is_none());
    }
}
