//! Beginning, playing and ending the host's rounds.

use std::time::Duration;

use super::Host;
use crate::net::message::ToGuest;
use crate::net::plan::Plan;
use crate::net::play::Authority;
use crate::net::wire::Delivery;
use crate::net::{Local, MemberId, Round, Trouble};

/// A guest that has been silent for this long is not waited for.
const FROZEN_AFTER: Duration = Duration::from_millis(400);

impl Host {
    /// Starts a private game's first round. A human director has the last seat, so the last to come.
    pub(super) fn begin_when_full(&mut self) -> Result<(), Trouble> {
        let (lobby, lan) = (&mut self.room.lobby, self.room.lan);
        if !lobby.starts_when_full || lobby.members.len() < lobby.capacity {
            return Ok(());
        }
        let is_directed = self.setup.options.get(lan.director_option) == lan.human;
        let last = lobby.members.last().map(|member| member.id);
        lobby.director = lobby.director.or(last).filter(|_| is_directed);
        self.begin()
    }

    pub(super) fn begin(&mut self) -> Result<(), Trouble> {
        let plan = Plan::new(self.rounds_begun, &self.room, &self.setup);
        let round = Round::new(plan.clone(), self.room.game, self.room.me)?;
        self.rounds_begun += 1;
        (self.room.lobby.is_playing, self.room.lobby.starts_when_full) = (true, false);
        self.share_lobby();
        self.tell_all(&ToGuest::Begin(plan));
        self.authority = Some(Authority::new(&round));
        self.room.round = Some(round);
        Ok(())
    }

    pub(super) fn play(&mut self, local: &mut dyn Local) {
        let Some((authority, round)) = self.authority.as_mut().zip(self.room.round.as_mut()) else {
            return;
        };
        if !self.is_winding_down {
            authority.play(round, &|id| self.listener.silence(id) < FROZEN_AFTER, local);
        }
        for (id, packet) in authority.confirmations(round) {
            self.listener.send(id, Delivery::Fleeting, &ToGuest::Confirmation(packet));
        }
        if let Some(id) = authority.straggler(round) {
            self.remove(id, "fell too far behind and was dropped");
        } else if round.is_over() && self.room.lobby.is_playing {
            self.tally();
        }
    }

    /// Frees the seat of a guest who has gone. A director is not left to play alone.
    pub(super) fn vacate(&mut self, id: MemberId) {
        if let Some(authority) = &mut self.authority {
            authority.vacate(id);
        }
        let Some(round) = self.room.round.as_ref().filter(|round| !round.is_over()) else { return };
        let is_present = |seat: usize| self.room.lobby.member(round.occupants[seat].id).is_some();
        if !(0..round.occupants.len())
            .any(|seat| Some(seat) != round.director_seat() && is_present(seat))
        {
            self.abandon(&format!("No {} is left", self.room.lan.player.to_lowercase()));
        }
    }

    pub(super) fn abandon(&mut self, why: &str) {
        (self.room.round, self.authority) = (None, None);
        self.room.lobby.reopen();
        self.tell_all(&ToGuest::Abandon);
        self.announce(why.to_owned());
    }

    fn tally(&mut self) {
        let Some(round) = &self.room.round else { return };
        let winner = round.winner(self.room.lan).map(|seat| &round.occupants[seat]);
        let name = winner.map_or("The computer", |winner| &winner.name);
        let notice = format!("{name} wins round {}", self.room.lobby.rounds + 1);
        match winner.map(|winner| self.room.lobby.member_mut(winner.id)) {
            Some(Some(member)) => member.wins += 1,
            Some(None) => {}
            None => self.room.lobby.computer_wins += 1,
        }
        self.room.lobby.close_round();
        self.announce(notice);
    }
}
