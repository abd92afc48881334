//! A run's record: its origin and its input, and what it claims came of them.

mod file;
mod header;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use super::digest::STRETCH_STEPS;
use super::history::History;
use super::input_log::InputLog;
use super::origin::Origin;
use super::run::{Practice, Run};
use crate::engine::{AnyGame, Descriptor, Status, TickInput, clock_time};
use crate::input::{Input, ScriptParser};
use crate::store::Date;
use crate::text::fingerprint;

/// A run that can be watched and verified.
#[derive(Clone)]
pub(crate) struct Replay {
    pub(crate) game: &'static Descriptor,
    /// Exactly as given: of any length, and not yet printable.
    pub(crate) name: String,
    pub(crate) date: Date,
    pub(crate) status: Status,
    pub(crate) score: u64,
    pub(crate) practice: Option<Practice>,
    origin: Arc<Origin>,
    pub(super) log: InputLog,
    /// One for each stretch.
    digests: Vec<u64>,
}

impl Replay {
    /// The run so far.
    pub(crate) fn of(run: &Run, name: &str, date: Date) -> Self {
        Self::new(run.history(), run.game(), run.practice(), name, date)
    }

    /// `game` is what `history` has led to.
    pub(crate) fn new(
        history: &History,
        game: &dyn AnyGame,
        practice: Option<Practice>,
        name: &str,
        date: Date,
    ) -> Self {
        let mut replay = Self {
            game: game.descriptor(),
            name: name.to_owned(),
            date,
            status: game.status(),
            score: game.score(),
            practice,
            origin: history.origin.clone(),
            log: history.log.clone(),
            digests: Vec::new(),
        };
        replay.digests = replay.stretches().map(|steps| replay.digest(history, steps)).collect();
        replay
    }

    pub(crate) fn steps(&self) -> u64 {
        self.log.len()
    }

    pub(crate) fn input(&self, step: u64) -> TickInput {
        self.log.get(step)
    }

    /// Its run, before the first step.
    pub(crate) fn start(&self) -> Run {
        Run::from_origin(self.game, self.origin.clone()).expect("its game has been made before")
    }

    /// Whether a run that it [started](Self::start) has gone as far as it can.
    pub(crate) fn has_ended(&self, run: &Run) -> bool {
        run.is_over() || run.steps() >= self.steps()
    }

    /// Lets a run that it started think a little, or else steps it, unless it has ended. Returns
    /// whether it stepped.
    pub(crate) fn advance(&self, run: &mut Run) -> bool {
        let steps = !run.think() && !self.has_ended(run);
        if steps {
            run.step(&self.input(run.steps()));
        }
        steps
    }

    /// Holds a run that it has played to its end to what it claims.
    pub(crate) fn verify(&self, run: &Run) -> Result<(), String> {
        for (steps, &digest) in self.stretches().zip(&self.digests) {
            if run.steps() < steps.end || self.digest(run.history(), steps.clone()) != digest {
                let Range { start, end } = steps;
                let [from, to] = [start, end].map(clock_time);
                return Err(format!(
                    "it differs from what was recorded, first between {from} and {to} (ticks {start} to {end})"
                ));
            }
        }
        let played = (run.game().score(), run.game().status());
        if played == (self.score, self.status) {
            return Ok(());
        }
        let claimed = in_words((self.score, self.status));
        Err(format!("it claims {claimed}, but plays to {}", in_words(played)))
    }

    fn stretches(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        let end = self.steps();
        (0..end).step_by(STRETCH_STEPS as usize).map(move |at| at..end.min(at + STRETCH_STEPS))
    }

    /// Covers a stretch's input, the state at its end, and the claims that play cannot bear out.
    fn digest(&self, history: &History, steps: Range<u64>) -> u64 {
        let commands = history.log.commands.iter().filter(|(at, _)| steps.contains(at));
        let facts = (
            self.practice,
            self.origin.daily,
            history.checkpoint(steps.end),
            commands.collect::<Vec<_>>(),
            self.script(&history.log, steps.clone()),
        );
        fingerprint(&serde_json::to_vec(&facts).expect("it holds no map"))
    }

    fn script(&self, log: &InputLog, steps: Range<u64>) -> String {
        let line = |(ticks, inputs): &(u64, Vec<Input>)| {
            ScriptParser { controls: self.game.controls, seats: inputs.len() }
                .write_line(*ticks, inputs)
        };
        log.spans(steps).iter().map(line).collect()
    }
}

fn in_words((score, status): (u64, Status)) -> String {
    let result = match status {
        Status::Playing => "an unfinished game",
        Status::Won => "a win",
        Status::Lost => "a loss",
    };
    format!("{result} with {score} points")
}

#[cfg(test)]
impl Replay {
    pub(crate) fn play_through(&self) -> Run {
        let mut run = self.start();
        while !self.has_ended(&run) {
            self.advance(&mut run);
        }
        run.finish_thinking();
        run
    }
}
