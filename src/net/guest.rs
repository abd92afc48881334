//! Taking part in somebody else's game.

use std::net::SocketAddr;
use std::time::Duration;

use super::message::{ToGuest, ToHost};
use super::play::Prediction;
use super::session::Stopwatch;
use super::wire::{Caller, Delivery};
use super::{Link, Local, Profile, Room, Round, Session, Trouble, Wish};
use crate::engine::Descriptor;

/// How long a guest whose game has gone astray stays, so that the host gets to hear of it.
const REPORTING_TIME: Duration = Duration::from_secs(2);

/// A session with a host on another machine.
pub(crate) struct Guest {
    pub(super) caller: Caller,
    stopwatch: Stopwatch,
    room: Room,
    prediction: Option<Prediction>,
    /// The tick at which the checksums differed, and when that was found.
    mismatch: Option<(u32, Duration)>,
}

impl Guest {
    /// Starts to join the game at `host`.
    pub(crate) fn new(
        link: Box<dyn Link>,
        host: SocketAddr,
        game: &'static Descriptor,
        profile: Profile,
    ) -> Result<Self, Trouble> {
        let room = Room::new(game)?;
        let mut caller = Caller::new(link, host, room.me, game.id);
        caller.send(Delivery::Sure, &ToHost::Wish(Wish::Profile(profile)));
        Ok(Self { caller, stopwatch: Stopwatch::default(), room, prediction: None, mismatch: None })
    }

    pub(super) fn take(&mut self, message: ToGuest) -> Result<(), Trouble> {
        match message {
            ToGuest::Lobby(lobby) => self.room.lobby = lobby.tidied(self.room.lan),
            ToGuest::Line(line) => self.room.chat.add(&line),
            ToGuest::Begin(plan) => {
                let round = Round::new(plan, self.room.game, self.room.me)?;
                self.prediction = Some(Prediction::new(&round));
                self.room.round = Some(round);
            }
            ToGuest::Confirmation(packet) => {
                if let Some((prediction, round)) =
                    self.prediction.as_mut().zip(self.room.round.as_ref())
                {
                    prediction.receive(round, packet);
                }
            }
            ToGuest::Abandon => (self.room.round, self.prediction) = (None, None),
            ToGuest::Goodbye => return Err(Trouble::HostLeft),
        }
        Ok(())
    }

    fn listen(&mut self, now: Duration) -> Result<(), Trouble> {
        let messages = self.caller.receive(self.stopwatch.lap(now))?;
        messages.into_iter().try_for_each(|message| self.take(message))
    }

    fn play(&mut self, now: Duration, local: &mut dyn Local) {
        let Some((prediction, round)) = self.prediction.as_mut().zip(self.room.round.as_mut())
        else {
            return;
        };
        if let Err(tick) = prediction.confirm(round, local) {
            self.caller.send(Delivery::Sure, &ToHost::Mismatch(tick));
            (self.mismatch, self.prediction) = (Some((tick, now)), None);
        } else {
            prediction.predict(round, self.caller.round_trip(), local);
            self.caller.send(Delivery::Fleeting, &ToHost::Steering(prediction.steering(round)));
        }
    }
}

impl Session for Guest {
    fn step(&mut self, now: Duration, local: &mut dyn Local) -> Result<(), Trouble> {
        let heard = self.listen(now);
        self.play(now, local);
        self.caller.flush();
        match self.mismatch {
            Some((tick, found_at)) if heard.is_err() || now >= found_at + REPORTING_TIME => {
                Err(Trouble::Mismatch(tick))
            }
            _ => heard,
        }
    }

    fn room(&self) -> &Room {
        &self.room
    }

    fn wish(&mut self, wish: Wish) {
        self.caller.send(Delivery::Sure, &ToHost::Wish(wish));
    }

    fn think(&mut self) -> bool {
        self.room.round.as_mut().is_some_and(Round::think)
    }

    fn wind_down(&mut self) -> bool {
        self.mismatch.is_none()
    }
}
