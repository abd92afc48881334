//! A guest's side of a round: it runs what the host confirms, and guesses the ticks after that.

use std::collections::VecDeque;
use std::time::Duration;

use super::inputs::InputQueue;
use super::pace::Pace;
use super::predicted_events::PredictedEvents;
use super::{Confirmation, Frame, InputPacket, LocalPlayer, Round};
use crate::engine::TickInput;
use crate::input::Input;

/// Frames that may wait while the game thinks. More are not acknowledged, and so come again.
const MOST_WAITING: usize = 1024;

/// What a guest keeps beside its [`Round`].
pub(in crate::net) struct Prediction {
    /// Frames that have come and are not yet run.
    waiting: VecDeque<Frame>,
    /// Every seat's keys in the last confirmed tick. The others are expected to go on holding them.
    held: Vec<Input>,
    inputs: InputQueue,
    pace: Pace,
    predicted_events: PredictedEvents,
    /// Whether the host has yet to go on after the start, or after the game had to think.
    is_host_waiting: bool,
}

impl Prediction {
    pub(in crate::net) fn new(round: &Round) -> Self {
        Self {
            waiting: VecDeque::new(),
            held: vec![Input::IDLE; round.shown().seats().len()],
            inputs: InputQueue::default(),
            pace: Pace::default(),
            predicted_events: PredictedEvents::default(),
            is_host_waiting: true,
        }
    }

    /// Takes what is new in a packet.
    pub(in crate::net) fn receive(&mut self, round: &Round, packet: Confirmation) {
        let fits = packet.frames.iter().all(|frame| frame.inputs.len() == self.held.len());
        let known = self.frames_received(round).checked_sub(packet.first);
        if let Some(known) = known.filter(|_| fits && packet.round == round.number) {
            let room = MOST_WAITING - self.waiting.len();
            self.waiting.extend(packet.frames.into_iter().skip(known as usize).take(room));
            self.inputs.acknowledge(packet.inputs_received, round.tick);
        }
    }

    /// Runs the frames that have come. Fails with the tick at which the checksum is not the host's.
    pub(in crate::net) fn confirm(
        &mut self,
        round: &mut Round,
        local: &mut dyn LocalPlayer,
    ) -> Result<(), u32> {
        round.report(local);
        while let Some(frame) = self.waiting.pop_front_if(|_| round.can_tick()) {
            if round.advance(&frame.inputs) != frame.checksum {
                return Err(round.tick);
            }
            self.held = frame.inputs.iter().map(|input| input.sustained()).collect();
            self.is_host_waiting = round.is_thinking();
            self.predicted_events.confirm(round.confirmed(), round.seat, round.tick, local);
            round.report(local);
        }
        Ok(())
    }

    /// Guesses the present anew from the confirmed game, and adds this step's input.
    pub(in crate::net) fn predict(
        &mut self,
        round: &mut Round,
        round_trip: Duration,
        local: &mut dyn LocalPlayer,
    ) {
        if !round.can_tick() {
            return;
        }
        self.inputs.skip_to(round.tick);
        let ahead = self.inputs.head() - round.tick;
        let until = self.inputs.head() + self.pace.ticks(ahead, round_trip, self.is_host_waiting);
        round.roll_back();
        round.run.pin_keyframe();
        self.run_ahead(round, until, local);
    }

    pub(in crate::net) fn input_packet(&self, round: &Round) -> InputPacket {
        InputPacket {
            round: round.number,
            frames_received: self.frames_received(round),
            is_busy: round.is_thinking() || !self.waiting.is_empty(),
            changes: self.inputs.unacknowledged(),
        }
    }

    fn frames_received(&self, round: &Round) -> u32 {
        round.tick + self.waiting.len() as u32
    }

    /// Steps on from the confirmed tick to `until`, or to where the game has to think. Only a
    /// confirmed tick ends a round, so a prediction that ends it stops one tick short.
    fn run_ahead(&mut self, round: &mut Round, until: u32, local: &mut dyn LocalPlayer) {
        let Round { run, seat, tick: confirmed, .. } = round;
        let mut input = TickInput::new(self.held.clone());
        let mut expected = self.predicted_events.clone();
        for tick in *confirmed..until {
            if run.game().is_thinking() {
                return;
            }
            if tick == self.inputs.head() {
                self.inputs.push(local.input(run, *seat));
            }
            input.seats[*seat] = self.inputs.at(tick);
            run.step(&input);
            if run.is_over() {
                return run.seek(tick.into());
            }
            self.predicted_events.predict(&mut expected, run.game(), (*seat, tick), local);
        }
    }
}
