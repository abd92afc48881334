//! Every input that a run has had. Only changes are kept, so a held key costs nothing.

use crate::engine::{Command, TickInput};
use crate::input::Input;

/// The input of each step of a run, counted from 0.
#[derive(Clone, Default)]
pub(crate) struct InputLog {
    /// For each seat, the steps at which its input changed, with the new input.
    seats: Vec<Vec<(u64, Input)>>,
    commands: Vec<(u64, Command)>,
    len: u64,
}

impl InputLog {
    pub(crate) fn len(&self) -> u64 {
        self.len
    }

    pub(crate) fn get(&self, step: u64) -> TickInput {
        let seats = self.seats.iter().map(|changes| input_at(changes, step)).collect();
        let command = self.commands.iter().find(|(at, _)| *at == step);
        TickInput { seats, command: command.map(|(_, command)| command.clone()) }
    }

    pub(super) fn push(&mut self, input: &TickInput) {
        self.seats.resize_with(input.seats.len(), Vec::new);
        for (changes, &input) in self.seats.iter_mut().zip(&input.seats) {
            if input != changes.last().map_or(Input::IDLE, |&(_, last)| last) {
                changes.push((self.len, input));
            }
        }
        if let Some(command) = &input.command {
            self.commands.push((self.len, command.clone()));
        }
        self.len += 1;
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
