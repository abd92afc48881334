//! Taking part in somebody else's game.

use std::net::SocketAddr;
use std::time::Duration;

use super::message::{ToGuest, ToHost};
use super::peer::Stopwatch;
use super::play::Prediction;
use super::wire::{Client, Delivery};
use super::{Link, LobbyRequest, LocalPlayer, NetError, Peer, Profile, Room, Round};
use crate::engine::Descriptor;

/// How long a guest whose checksum differs stays, so that the host gets to hear of it.
const REPORTING_TIME: Duration = Duration::from_secs(2);

/// A session with a host on another machine.
pub(crate) struct Guest {
    pub(super) client: Client,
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
    ) -> Result<Self, NetError> {
        let room = Room::new(game)?;
        let mut client = Client::new(link, host, room.me, game.id);
        client.send(Delivery::Reliable, &ToHost::LobbyRequest(LobbyRequest::Profile(profile)));
        Ok(Self { client, stopwatch: Stopwatch::default(), room, prediction: None, mismatch: None })
    }

    pub(super) fn take(&mut self, message: ToGuest) -> Result<(), NetError> {
        match message {
            ToGuest::Lobby(lobby) => self.room.lobby = lobby.sanitised(self.room.lan),
            ToGuest::Line(line) => self.room.chat.add(&line),
            ToGuest::Begin(setup) => {
                let round = Round::new(setup, self.room.game, self.room.me)?;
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
            ToGuest::Abandon => {
                self.room.round = None;
                self.prediction = None;
            }
            ToGuest::Goodbye => return Err(NetError::HostLeft),
        }
        Ok(())
    }

    fn listen(&mut self, now: Duration) -> Result<(), NetError> {
        let messages = self.client.receive(self.stopwatch.lap(now))?;
        for message in messages {
            self.take(message)?;
        }
        Ok(())
    }

    fn play(&mut self, now: Duration, local: &mut dyn LocalPlayer) {
        let Some((prediction, round)) = self.prediction.as_mut().zip(self.room.round.as_mut())
        else {
            return;
        };
        if let Err(tick) = prediction.confirm(round, local) {
            self.client.send(Delivery::Reliable, &ToHost::Mismatch(tick));
            self.mismatch = Some((tick, now));
            self.prediction = None;
        } else {
            prediction.predict(round, self.client.round_trip(), local);
            self.client
                .send(Delivery::Unreliable, &ToHost::InputPacket(prediction.input_packet(round)));
        }
    }
}

impl Peer for Guest {
    fn step(&mut self, now: Duration, local: &mut dyn LocalPlayer) -> Result<(), NetError> {
        let heard = self.listen(now);
        self.play(now, local);
        self.client.flush();
        match self.mismatch {
            Some((tick, found_at)) if heard.is_err() || now >= found_at + REPORTING_TIME => {
                Err(NetError::Mismatch(tick))
            }
            _ => heard,
        }
    }

    fn room(&self) -> &Room {
        &self.room
    }

    fn request(&mut self, request: LobbyRequest) {
        self.client.send(Delivery::Reliable, &ToHost::LobbyRequest(request));
    }

    fn think(&mut self) -> bool {
        self.room.round.as_mut().is_some_and(Round::think)
    }

    fn wind_down(&mut self) -> bool {
        self.mismatch.is_none()
    }
}
