//! The host's side of a round: it orders everybody's inputs, and waits for nobody's.

use std::collections::VecDeque;

use super::inputs::Inbox;
use super::{Confirmation, Frame, InputPacket, LocalPlayer, Round};
use crate::engine::seconds;
use crate::input::Input;
use crate::net::MemberId;

const MOST_FRAMES_A_PACKET: usize = 64;
/// After the game has had to think, slower machines get this many ticks to finish too.
const LONGEST_WAIT: u32 = seconds(5.0);
/// A guest that is this many ticks behind will never catch up.
const MAX_LAG: u32 = seconds(30.0);

/// A guest who has a seat.
struct Remote {
    id: MemberId,
    seat: usize,
    inbox: Inbox,
    frames_received: u32,
    /// The last tick at which it had nothing left to run or to think about.
    idle_at: Option<u32>,
}

/// What the host keeps beside its [`Round`].
pub(in crate::net) struct Authority {
    remotes: Vec<Remote>,
    /// The latest frames, back to the first that some guest lacks.
    frames: VecDeque<Frame>,
    /// For how many more ticks it will wait for the guests to be ready to go on.
    wait_left: u32,
}

impl Authority {
    pub(in crate::net) fn new(round: &Round) -> Self {
        let guests = round.occupants.iter().enumerate().filter(|(seat, _)| *seat != round.seat);
        let remotes = guests.map(|(seat, occupant)| Remote {
            id: occupant.id,
            seat,
            inbox: Inbox::default(),
            frames_received: 0,
            idle_at: None,
        });
        Self { remotes: remotes.collect(), frames: VecDeque::new(), wait_left: LONGEST_WAIT }
    }

    /// Takes a guest's packet, for that guest's seat alone.
    pub(in crate::net) fn receive(&mut self, round: &Round, from: MemberId, packet: &InputPacket) {
        let Some(remote) = self.remotes.iter_mut().find(|remote| remote.id == from) else { return };
        if packet.round == round.number && packet.frames_received <= round.tick {
            remote.frames_received = remote.frames_received.max(packet.frames_received);
            remote.idle_at =
                remote.idle_at.max((!packet.is_busy).then_some(packet.frames_received));
            remote.inbox.receive(&packet.changes);
        }
    }

    /// Gives up a guest's seat. A player's stands still from now on, and the bot takes any that
    /// directs, now or in turn.
    pub(in crate::net) fn vacate(&mut self, id: MemberId) {
        self.remotes.retain(|remote| remote.id != id);
    }

    /// Plays a tick if the game can have one. `is_heard` tells a slow guest from a frozen one.
    pub(in crate::net) fn play(
        &mut self,
        round: &mut Round,
        is_heard: &dyn Fn(MemberId) -> bool,
        local: &mut dyn LocalPlayer,
    ) {
        round.report(local);
        if !round.can_tick() {
            return;
        }
        let is_awaited =
            |remote: &Remote| remote.idle_at != Some(round.tick) && is_heard(remote.id);
        if self.wait_left > 0 && self.remotes.iter().any(is_awaited) {
            self.wait_left -= 1;
            return;
        }
        self.play_frame(round, local);
        for event in 0..round.confirmed().events().len() {
            local.on_event(round.confirmed(), event);
        }
        round.report(local);
    }

    /// Runs a tick with the inputs that have come, and keeps its frame for the guests.
    fn play_frame(&mut self, round: &mut Round, local: &mut dyn LocalPlayer) {
        let seats = 0..round.shown().seats().len();
        let inputs: Vec<_> = seats.map(|seat| self.input(round, seat, local)).collect();
        let checksum = round.advance(&inputs);
        self.frames.push_back(Frame { inputs, checksum });
        self.wait_left = if round.is_thinking() { LONGEST_WAIT } else { 0 };
        let lacked = self.remotes.iter().map(|remote| round.tick - remote.frames_received).max();
        self.frames.drain(..self.frames.len() - lacked.unwrap_or(0) as usize);
    }

    /// The packet for each guest that has not yet seen the round end.
    pub(in crate::net) fn confirmations(&self, round: &Round) -> Vec<(MemberId, Confirmation)> {
        let packet = |remote: &Remote| {
            let received = self.frames.len() - (round.tick - remote.frames_received) as usize;
            let frames =
                self.frames.range(received..).take(MOST_FRAMES_A_PACKET).cloned().collect();
            let inputs_received = remote.inbox.received();
            let first = remote.frames_received;
            (remote.id, Confirmation { round: round.number, inputs_received, first, frames })
        };
        let is_following =
            |remote: &&Remote| !round.is_over() || remote.frames_received < round.tick;
        self.remotes.iter().filter(is_following).map(packet).collect()
    }

    /// Whether every guest has every frame.
    pub(in crate::net) fn is_delivered(&self, round: &Round) -> bool {
        self.remotes.iter().all(|remote| remote.frames_received == round.tick)
    }

    /// A guest for whom frames would pile up without end.
    pub(in crate::net) fn straggler(&self, round: &Round) -> Option<MemberId> {
        let is_too_late = |remote: &&Remote| round.tick - remote.frames_received > MAX_LAG;
        self.remotes.iter().find(is_too_late).map(|remote| remote.id)
    }

    fn input(&mut self, round: &mut Round, seat: usize, local: &mut dyn LocalPlayer) -> Input {
        match self.remotes.iter_mut().find(|remote| remote.seat == seat) {
            Some(remote) => remote.inbox.take(round.tick),
            None if seat == round.seat => local.input(&mut round.run, seat),
            None if Some(seat) == round.director_seat() => round.run.bot_input(seat),
            None if round.shown().acting_director().is_some() => round.run.bot_input(seat),
            None => Input::IDLE,
        }
    }
}
