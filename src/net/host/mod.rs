//! Hosting a game: letting guests in, keeping their lobby up to date, and running the rounds.

mod requests;
mod rounds;

use std::time::Duration;

use super::chat::plain;
use super::lobby::LONGEST_LABEL;
use super::message::{ToGuest, ToHost};
use super::peer::Stopwatch;
use super::play::Authority;
use super::wire::{Advert, Delivery, Disconnect, Server, ServerEvent};
use super::{
    Line, Link, Lobby, LobbyRequest, LocalPlayer, MemberId, NetError, Peer, Profile, Room, Round,
    TICK,
};
use crate::driver::Run;
use crate::engine::{Descriptor, OptionSpec, Setup};

const PING_PERIOD: Duration = Duration::from_secs(1);

/// Who can find a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visibility {
    /// Searches find it, and the host starts each round.
    Public,
    /// Only its address leads to it. It has its setup's seats, and starts when they are full.
    Private,
}

/// A session that others join.
pub(crate) struct Host {
    pub(super) server: Server,
    visibility: Visibility,
    stopwatch: Stopwatch,
    room: Room,
    /// The seed, the level, and the options that the lobby does not set.
    setup: Setup,
    authority: Option<Authority>,
    rounds_begun: u32,
    /// The lobby as the guests last heard of it.
    shared: Lobby,
    /// The uptime at which pings are next measured.
    ping_at: Duration,
    is_winding_down: bool,
}

impl Host {
    pub(crate) fn new(
        link: Box<dyn Link>,
        visibility: Visibility,
        (game, setup): (&'static Descriptor, Setup),
        profile: Profile,
    ) -> Result<Self, NetError> {
        let room = open_room(visibility, game, &setup, profile)?;
        Ok(Self {
            server: Server::new(link, visibility, room.lobby.capacity - 1),
            visibility,
            stopwatch: Stopwatch::default(),
            room,
            setup,
            authority: None,
            rounds_begun: 0,
            shared: Lobby::default(),
            ping_at: Duration::ZERO,
            is_winding_down: false,
        })
    }

    fn advert(&self) -> Advert {
        let lobby = &self.room.lobby;
        let is_closed = self.visibility == Visibility::Private && lobby.is_playing;
        Advert {
            id: self.room.me,
            game: self.room.game.id.to_owned(),
            name: lobby.members[0].profile.name.clone(),
            level: lobby.level.clone(),
            members: lobby.members.len(),
            capacity: if is_closed { lobby.members.len() } else { lobby.capacity },
            is_playing: lobby.is_playing,
        }
    }

    pub(super) fn take(&mut self, from: MemberId, event: ServerEvent) {
        match event {
            ServerEvent::Message(ToHost::LobbyRequest(request)) => self.handle(from, request),
            ServerEvent::Message(ToHost::InputPacket(packet)) => {
                if let Some((authority, round)) =
                    self.authority.as_mut().zip(self.room.round.as_ref())
                {
                    authority.receive(round, from, &packet);
                }
            }
            ServerEvent::Message(ToHost::Mismatch(tick)) => {
                self.remove(from, &format!("was dropped: checksum mismatch at tick {tick}"));
            }
            ServerEvent::Gone(Disconnect::Left) => self.remove(from, "left"),
            ServerEvent::Gone(Disconnect::Lost) => {
                self.remove(from, "stopped answering and was dropped")
            }
        }
    }

    /// Takes a guest out of the game, and tells the others what that guest did.
    fn remove(&mut self, id: MemberId, what_happened: &str) {
        self.server.dismiss(id);
        if let Some(member) = self.room.lobby.remove(id) {
            self.announce(format!("{} {what_happened}", member.profile.name));
            self.vacate(id);
        }
    }

    fn announce(&mut self, text: String) {
        self.publish(Line { speaker: None, text });
    }

    fn publish(&mut self, line: Line) {
        self.room.chat.add(&line);
        self.broadcast(&ToGuest::Line(line));
    }

    /// A notice for one member alone.
    fn notify(&mut self, id: MemberId, text: String) {
        let line = Line { speaker: None, text };
        if id == self.room.me {
            self.room.chat.add(&line);
        } else {
            self.server.send(id, Delivery::Reliable, &ToGuest::Line(line));
        }
    }

    fn broadcast(&mut self, message: &ToGuest) {
        for member in &self.room.lobby.members[1..] {
            self.server.send(member.id, Delivery::Reliable, message);
        }
    }

    fn share_lobby(&mut self) {
        if self.server.uptime() >= self.ping_at {
            self.ping_at = self.server.uptime() + PING_PERIOD;
            for member in &mut self.room.lobby.members {
                let on_the_wire = self.server.round_trip(member.id).saturating_sub(TICK);
                member.ping = on_the_wire.as_millis() as u32;
            }
        }
        if self.room.lobby != self.shared {
            self.shared = self.room.lobby.clone();
            self.broadcast(&ToGuest::Lobby(self.shared.clone()));
        }
    }
}

impl Peer for Host {
    fn step(&mut self, now: Duration, local: &mut dyn LocalPlayer) -> Result<(), NetError> {
        for (from, event) in self.server.receive(self.stopwatch.lap(now), &self.advert()) {
            self.take(from, event);
        }
        self.play(local);
        self.begin_when_full()?;
        self.share_lobby();
        self.server.flush();
        Ok(())
    }

    fn room(&self) -> &Room {
        &self.room
    }

    fn request(&mut self, request: LobbyRequest) {
        self.handle(self.room.me, request);
    }

    fn think(&mut self) -> bool {
        self.room.round.as_mut().is_some_and(Round::think)
    }

    fn wind_down(&mut self) -> bool {
        self.is_winding_down = true;
        let in_play = self.authority.as_ref().zip(self.room.round.as_ref());
        in_play.is_none_or(|(authority, round)| authority.is_delivered(round))
    }
}

/// A room with the host alone in it.
fn open_room(
    visibility: Visibility,
    game: &'static Descriptor,
    setup: &Setup,
    profile: Profile,
) -> Result<Room, NetError> {
    let mut room = Room::new(game)?;
    let seats = Run::new(game, setup).map_err(NetError::Unplayable)?.game().seats().len();
    let is_private = visibility == Visibility::Private;
    let choice =
        |spec: &OptionSpec| if is_private { setup.options.get(spec.id) } else { spec.default };
    room.lobby.starts_when_full = is_private;
    room.lobby.level = level_label(game, setup);
    room.lobby.choices = room.lan.options.iter().map(|spec| choice(spec).to_owned()).collect();
    let members =
        room.lobby.turns(room.lan).and_then(|it| setup.options.get(it.member_count).parse().ok());
    room.lobby.capacity = if is_private {
        members.map_or(seats, |count: usize| count.max(2))
    } else {
        room.lan.max_members()
    };
    room.lobby.admit(room.me, profile, room.lan);
    Ok(room)
}

/// What players call a setup's level: a built-in one's label, or a file's name without its folders.
fn level_label(game: &Descriptor, setup: &Setup) -> String {
    let Some(option) = game.level_option() else { return String::new() };
    let value = setup.options.get(option.id);
    let built_in = option.choices().iter().find(|level| level.id == value);
    let label = match &setup.level {
        Some(file) => file.path.rsplit(['/', '\\']).next().unwrap_or_default(),
        None => built_in.map_or(value, |level| level.label),
    };
    plain(label, LONGEST_LABEL)
}
