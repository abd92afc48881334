//! A guest's side of a round: it runs what the host confirms, and guesses the ticks after that.

use std::collections::VecDeque;
use std::time::Duration;

use super::echoes::Echoes;
use super::inputs::Diary;
use super::pace::Pace;
use super::{Confirmation, Frame, Local, Round, Steering};
use crate::engine::{AnyGame, Status};
use crate::input::Input;

/// Frames that may wait while the game thinks. More are not acknowledged, and so come again.
const MOST_WAITING: usize = 1024;

/// What a guest keeps beside its [`Round`].
pub(in crate::net) struct Prediction {
    /// Frames that have come and are not yet run.
    waiting: VecDeque<Frame>,
    /// Every seat's keys in the last confirmed tick. The others are expected to go on holding them.
    held: Vec<Input>,
    diary: Diary,
    pace: Pace,
    echoes: Echoes,
    /// Whether the host has yet to go on after the start, or after the game had to think.
    is_host_waiting: bool,
}

impl Prediction {
    pub(in crate::net) fn new(round: &Round) -> Self {
        Self {
            waiting: VecDeque::new(),
            held: vec![Input::IDLE; round.occupants.len()],
            diary: Diary::default(),
            pace: Pace::default(),
            echoes: Echoes::default(),
            is_host_waiting: true,
        }
    }

    /// Takes what is new in a packet.
    pub(in crate::net) fn receive(&mut self, round: &Round, packet: Confirmation) {
        let fits = packet.frames.iter().all(|frame| frame.inputs.len() == self.held.len());
        let known = self.frames_had(round).checked_sub(packet.first);
        if let Some(known) = known.filter(|_| fits && packet.round == round.number) {
            let room = MOST_WAITING - self.waiting.len();
            self.waiting.extend(packet.frames.into_iter().skip(known as usize).take(room));
            self.diary.acknowledge(packet.inputs_had, round.tick);
        }
    }

    /// Runs the frames that have come. Fails with the tick at which the checksum is not the host's.
    pub(in crate::net) fn confirm(
        &mut self,
        round: &mut Round,
        local: &mut dyn Local,
    ) -> Result<(), u32> {
        round.tell(local);
        while let Some(frame) = self.waiting.pop_front_if(|_| round.can_tick()) {
            if round.advance(&frame.inputs) != frame.checksum {
                return Err(round.tick);
            }
            self.held = frame.inputs.iter().map(|input| input.sustained()).collect();
            self.is_host_waiting = round.confirmed.is_thinking();
            self.echoes.confirm(round.confirmed(), round.seat, round.tick, local);
            round.tell(local);
        }
        Ok(())
    }

    /// Guesses the present anew from the confirmed game, and adds this step's input.
    pub(in crate::net) fn predict(
        &mut self,
        round: &mut Round,
        round_trip: Duration,
        local: &mut dyn Local,
    ) {
        if !round.can_tick() {
            round.predicted = None;
            return;
        }
        self.diary.skip_to(round.tick);
        let ahead = self.diary.head() - round.tick;
        let until = self.diary.head() + self.pace.ticks(ahead, round_trip, self.is_host_waiting);
        let mut game = round.predicted.take().unwrap_or_else(|| round.confirmed.snapshot());
        // Only a confirmed tick ends a round, so a guess that it ends stops one tick short.
        if let Err(last_tick) = self.run(round, game.as_mut(), until, local) {
            let _ = self.run(round, game.as_mut(), last_tick, local);
        }
        round.predicted = Some(game);
    }

    pub(in crate::net) fn steering(&self, round: &Round) -> Steering {
        Steering {
            round: round.number,
            frames_had: self.frames_had(round),
            is_busy: round.confirmed.is_thinking() || !self.waiting.is_empty(),
            changes: self.diary.unacknowledged(),
        }
    }

    fn frames_had(&self, round: &Round) -> u32 {
        round.tick + self.waiting.len() as u32
    }

    /// Takes `game` back to the confirmed tick and on to `until`, or to where it has to think. Fails
    /// with the tick that ends it.
    fn run(
        &mut self,
        round: &Round,
        game: &mut dyn AnyGame,
        until: u32,
        local: &mut dyn Local,
    ) -> Result<(), u32> {
        game.go_back_to(round.confirmed());
        let (mut inputs, mut expected) = (self.held.clone(), self.echoes.clone());
        for tick in round.tick..until {
            if game.is_thinking() {
                break;
            } else if tick == self.diary.head() {
                self.diary.push(local.input(game, round.seat));
            }
            inputs[round.seat] = self.diary.at(tick);
            game.tick(&inputs);
            if game.status() != Status::Playing {
                return Err(tick);
            }
            self.echoes.predict(&mut expected, game, (round.seat, tick), local);
        }
        Ok(())
    }
}
