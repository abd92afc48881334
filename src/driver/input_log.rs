//! Every input that a run has had. Only changes are kept, so a held key costs nothing.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::engine::{Command, TickInput};
use crate::input::Input;

/// The input of each step of a run, counted from 0.
#[derive(Clone, Default)]
pub(crate) struct InputLog {
    /// For each seat, the steps at which its input changed, with the new input.
    seats: Vec<Vec<(u64, Input)>>,
    pub(super) commands: Vec<(u64, Command)>,
    len: u64,
}

impl InputLog {
    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    pub(crate) fn get(&self, step: u64) -> TickInput {
        let seats = self.seats.iter().map(|changes| input_at(changes, step)).collect();
        let index = self.commands.binary_search_by_key(&step, |&(at, _)| at);
        TickInput { seats, command: index.ok().map(|index| self.commands[index].1.clone()) }
    }

    /// The stretches of `steps` in which no seat's input changes: each one's length, and the inputs.
    pub(super) fn spans(&self, steps: Range<u64>) -> Vec<(u64, Vec<Input>)> {
        let mut cuts = BTreeSet::from([steps.start, steps.end]);
        for changes in &self.seats {
            let later = &changes[changes.partition_point(|(at, _)| *at < steps.start)..];
            cuts.extend(later.iter().map(|&(at, _)| at).take_while(|&at| at < steps.end));
        }
        let spans = cuts.iter().zip(cuts.iter().skip(1));
        spans.map(|(&start, &end)| (end - start, self.get(start).seats)).collect()
    }

    /// For each seat, an input that holds all that the seat ever held.
    pub(super) fn all_held(&self) -> Vec<Input> {
        let union = |all: Input, &(_, input): &(u64, Input)| all.with_all_of(input);
        self.seats.iter().map(|changes| changes.iter().fold(Input::IDLE, union)).collect()
    }

    pub(super) fn push(&mut self, input: &TickInput) {
        if let Some(command) = &input.command {
            self.commands.push((self.len, command.clone()));
        }
        self.hold(&input.seats, 1);
    }

    /// Adds this many steps, at least one, with the same inputs.
    pub(super) fn hold(&mut self, inputs: &[Input], steps: u64) {
        self.seats.resize_with(inputs.len(), Vec::new);
        for (changes, &input) in self.seats.iter_mut().zip(inputs) {
            if input != changes.last().map_or(Input::IDLE, |&(_, last)| last) {
                changes.push((self.len, input));
            }
        }
        self.len += steps;
    }

    /// Forgets all but the first `len` steps.
    pub(super) fn truncate(&mut self, len: u64) {
        for changes in &mut self.seats {
            changes.truncate(changes.partition_point(|(at, _)| *at < len));
        }
        self.commands.retain(|(at, _)| *at < len);
        self.len = len;
    }
}

fn input_at(changes: &[(u64, Input)], step: u64) -> Input {
    let so_far = &changes[..changes.partition_point(|(at, _)| *at <= step)];
    so_far.last().map_or(Input::IDLE, |&(_, input)| input)
}
