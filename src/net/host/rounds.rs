//! Beginning, playing and ending the host's rounds.

use std::time::Duration;

use super::Host;
use crate::net::message::ToGuest;
use crate::net::play::Authority;
use crate::net::round_setup::RoundSetup;
use crate::net::wire::Delivery;
use crate::net::{LocalPlayer, MemberId, NetError, Round};

/// A guest that has been silent for this long is not waited for.
const FROZEN_AFTER: Duration = Duration::from_millis(400);

impl Host {
    /// Starts a private game's first round. A human director has the last seat, so the last to come.
    pub(super) fn begin_when_full(&mut self) -> Result<(), NetError> {
        let lobby = &mut self.room.lobby;
        if !lobby.starts_when_full || lobby.members.len() < lobby.capacity {
            return Ok(());
        }
        let director = self.room.lan.director.as_ref();
        let is_directed =
            director.is_some_and(|it| self.setup.options.get(it.option.id) == it.human.id);
        let last = lobby.members.last().map(|member| member.id);
        lobby.set_director(lobby.director.or(last).filter(|_| is_directed), self.room.lan);
        self.begin()
    }

    pub(super) fn begin(&mut self) -> Result<(), NetError> {
        let setup = RoundSetup::new(self.rounds_begun, &self.room, &self.setup);
        let round = Round::new(setup.clone(), self.room.game, self.room.me)?;
        self.rounds_begun += 1;
        self.room.lobby.is_playing = true;
        self.room.lobby.starts_when_full = false;
        self.share_lobby();
        self.broadcast(&ToGuest::Begin(setup));
        self.authority = Some(Authority::new(&round));
        self.room.round = Some(round);
        Ok(())
    }

    pub(super) fn play(&mut self, local: &mut dyn LocalPlayer) {
        let Some((authority, round)) = self.authority.as_mut().zip(self.room.round.as_mut()) else {
            return;
        };
        if !self.is_winding_down {
            authority.play(round, &|id| self.server.silence(id) < FROZEN_AFTER, local);
        }
        for (id, packet) in authority.confirmations(round) {
            self.server.send(id, Delivery::Unreliable, &ToGuest::Confirmation(packet));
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
        let mut players =
            (0..round.occupants.len()).filter(|&seat| Some(seat) != round.director_seat());
        if !players.any(is_present) {
            self.abandon(&format!("No {} is left", self.room.lan.player.title.to_lowercase()));
        }
    }

    pub(super) fn abandon(&mut self, why: &str) {
        self.room.round = None;
        self.authority = None;
        self.room.lobby.reopen();
        self.broadcast(&ToGuest::Abandon);
        self.announce(why.to_owned());
    }

    /// Counts the round for those who won it, and tells everybody.
    fn tally(&mut self) {
        let Some(round) = &self.room.round else { return };
        let winners: Vec<_> =
            round.winners().into_iter().filter_map(|seat| round.occupants.get(seat)).collect();
        let lobby = &mut self.room.lobby;
        for winner in &winners {
            if let Some(member) = lobby.member_mut(winner.id) {
                member.wins += 1;
            }
        }
        lobby.computer_wins += u32::from(winners.is_empty());
        lobby.close_round();
        let notice = match winners[..] {
            [] if self.room.lan.director.is_none() => {
                format!("Round {} is lost, with {} points", lobby.rounds, round.confirmed().score())
            }
            [] => format!("The computer wins round {}", lobby.rounds),
            [winner] => format!("{} wins round {}", winner.name, lobby.rounds),
            _ => format!("The team wins round {}", lobby.rounds),
        };
        self.announce(notice);
    }
}
