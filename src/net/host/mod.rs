//! Hosting a game: letting guests in, keeping their lobby up to date, and running the rounds.

mod rounds;
mod wishes;

use std::time::Duration;

use super::chat::plain;
use super::lobby::LONGEST_LABEL;
use super::message::{ToGuest, ToHost};
use super::play::Authority;
use super::session::Stopwatch;
use super::wire::{Advert, Arrival, Delivery, Listener, Parting};
use super::{
    Line, Link, Lobby, Local, MemberId, Profile, Room, Round, Session, TICK, Trouble, Wish,
};
use crate::engine::{Descriptor, Setup};

const PING_PERIOD: Duration = Duration::from_secs(1);

/// How a game is offered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Door {
    /// Searches find it, and the host starts each round.
    Announced,
    /// Only its address leads to it. It has its setup's seats, and starts when they are full.
    Private,
}

/// A session that others join.
pub(crate) struct Host {
    pub(super) listener: Listener,
    door: Door,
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
        door: Door,
        (game, setup): (&'static Descriptor, Setup),
        profile: Profile,
    ) -> Result<Self, Trouble> {
        let room = open_room(door, game, &setup, profile)?;
        Ok(Self {
            listener: Listener::new(link, door, room.lobby.capacity - 1),
            door,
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
        let is_closed = self.door == Door::Private && lobby.is_playing;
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

    pub(super) fn take(&mut self, from: MemberId, arrival: Arrival) {
        match arrival {
            Arrival::Message(ToHost::Wish(wish)) => self.grant(from, wish),
            Arrival::Message(ToHost::Steering(packet)) => {
                if let Some((authority, round)) =
                    self.authority.as_mut().zip(self.room.round.as_ref())
                {
                    authority.receive(round, from, &packet);
                }
            }
            Arrival::Message(ToHost::Mismatch(tick)) => {
                self.remove(from, &format!("was dropped: checksum mismatch at tick {tick}"));
            }
            Arrival::Gone(Parting::Left) => self.remove(from, "left"),
            Arrival::Gone(Parting::Lost) => self.remove(from, "stopped answering and was dropped"),
        }
    }

    /// Takes a guest out of the game, and tells the others what that guest did.
    fn remove(&mut self, id: MemberId, what_happened: &str) {
        self.listener.dismiss(id);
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
        self.tell_all(&ToGuest::Line(line));
    }

    /// A notice for one member alone.
    fn notify(&mut self, id: MemberId, text: String) {
        let line = Line { speaker: None, text };
        if id == self.room.me {
            self.room.chat.add(&line);
        } else {
            self.listener.send(id, Delivery::Sure, &ToGuest::Line(line));
        }
    }

    fn tell_all(&mut self, message: &ToGuest) {
        for member in &self.room.lobby.members[1..] {
            self.listener.send(member.id, Delivery::Sure, message);
        }
    }

    fn share_lobby(&mut self) {
        if self.listener.uptime() >= self.ping_at {
            self.ping_at = self.listener.uptime() + PING_PERIOD;
            for member in &mut self.room.lobby.members {
                let on_the_wire = self.listener.round_trip(member.id).saturating_sub(TICK);
                member.ping = on_the_wire.as_millis() as u32;
            }
        }
        if self.room.lobby != self.shared {
            self.shared = self.room.lobby.clone();
            self.tell_all(&ToGuest::Lobby(self.shared.clone()));
        }
    }
}

impl Session for Host {
    fn step(&mut self, now: Duration, local: &mut dyn Local) -> Result<(), Trouble> {
        for (from, arrival) in self.listener.receive(self.stopwatch.lap(now), &self.advert()) {
            self.take(from, arrival);
        }
        self.play(local);
        self.begin_when_full()?;
        self.share_lobby();
        self.listener.flush();
        Ok(())
    }

    fn room(&self) -> &Room {
        &self.room
    }

    fn wish(&mut self, wish: Wish) {
        self.grant(self.room.me, wish);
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
    door: Door,
    game: &'static Descriptor,
    setup: &Setup,
    profile: Profile,
) -> Result<Room, Trouble> {
    let mut room = Room::new(game)?;
    let seats = (game.start)(setup).map_err(Trouble::Unplayable)?.seats().len();
    room.lobby.capacity = if door == Door::Private { seats } else { room.lan.most_members() };
    room.lobby.starts_when_full = door == Door::Private;
    room.lobby.level = level_label(&room, setup);
    room.lobby.difficulty = setup.options.get(room.lan.difficulty_option).to_owned();
    room.lobby.admit(room.me, profile, game.choices(room.lan.looks[0]).len());
    Ok(room)
}

/// What players call a setup's level: a built-in one's label, or a file's name without its folders.
fn level_label(room: &Room, setup: &Setup) -> String {
    let value = setup.options.get(room.lan.level_option);
    let built_in = room.game.choices(room.lan.level_option).iter().find(|level| level.id == value);
    let label = match &setup.level {
        Some(file) => file.path.rsplit(['/', '\\']).next().unwrap_or_default(),
        None => built_in.map_or(value, |level| level.label),
    };
    plain(label, LONGEST_LABEL)
}
