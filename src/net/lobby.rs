//! Who is in a network game, what they have chosen, and the tally. The host keeps it, and the guests
//! hold copies.

use serde::{Deserialize, Serialize};

use super::chat::{LONGEST_NAME, Throttle, plain};
use super::wire::random;
use crate::engine::{Descriptor, Lan, Options};

/// In characters.
pub(super) const LONGEST_LABEL: usize = 40;

/// Names a member for as long as they stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MemberId(pub(super) u64);

impl MemberId {
    pub(super) fn random() -> Self {
        Self(random())
    }
}

/// How a player appears to the others. A look counts round the choices of its option.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub(crate) name: String,
    pub(crate) look: u8,
    pub(crate) director_look: u8,
}

impl Profile {
    /// With the looks that `options` give the first player and the director.
    pub(crate) fn new(name: &str, game: &Descriptor, lan: &Lan, options: &Options) -> Self {
        let look = |id| {
            game.choices(id).iter().position(|look| look.id == options.get(id)).unwrap_or(0) as u8
        };
        Self {
            name: name.to_owned(),
            look: look(lan.looks[0]),
            director_look: look(lan.director_look),
        }
    }
}

/// A player in the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: MemberId,
    pub(crate) profile: Profile,
    pub(crate) is_ready: bool,
    /// To the host and back, in milliseconds.
    pub(crate) ping: u32,
    pub(crate) wins: u32,
    #[serde(skip)]
    pub(super) throttle: Throttle,
}

/// The state of the lobby.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    /// The host, and then the guests as they came.
    pub(crate) members: Vec<Member>,
    /// How many members there is room for.
    pub(crate) capacity: usize,
    /// Whether the next round starts by itself, once there is no more room.
    pub(crate) starts_when_full: bool,
    /// With none, the computer directs.
    pub(crate) director: Option<MemberId>,
    /// As players read it.
    pub(crate) level: String,
    /// The id of one of the difficulty option's choices.
    pub(crate) difficulty: String,
    pub(crate) computer_wins: u32,
    /// How many rounds were played to their end.
    pub(crate) rounds: u32,
    pub(crate) is_playing: bool,
}

impl Lobby {
    pub(crate) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(crate) fn is_host(&self, id: MemberId) -> bool {
        self.members.first().is_some_and(|host| host.id == id)
    }

    /// The members who do not direct, in the order of their seats.
    pub(crate) fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| Some(member.id) != self.director)
    }

    /// The director picks the level. The host does so for the computer.
    pub(crate) fn picks_level(&self, id: MemberId) -> bool {
        self.director.map_or(self.is_host(id), |director| director == id)
    }

    pub(crate) fn picks_difficulty(&self, id: MemberId) -> bool {
        self.director != Some(id)
    }

    /// Why the host cannot start a round now.
    pub(crate) fn hindrance(&self, lan: &Lan) -> Option<String> {
        let unready = self.members.iter().skip(1).find(|member| !member.is_ready);
        let (players, most) = (self.players().count(), lan.looks.len());
        match unready {
            _ if self.is_playing => Some("A round is being played".to_owned()),
            _ if players == 0 => Some(format!("Waiting for a {}", lan.player.to_lowercase())),
            _ if players > most => Some(format!("One of you must be {}", lan.director)),
            Some(member) => Some(format!("Waiting for {}", member.profile.name)),
            None => None,
        }
    }

    /// Adds a member, with a look that nobody has if one of the `looks` is free.
    pub(super) fn admit(&mut self, id: MemberId, mut profile: Profile, looks: usize) {
        let is_free = |look: &usize| {
            self.members.iter().all(|other| usize::from(other.profile.look) % looks != *look)
        };
        let mut in_turn = (0..looks).map(|step| (usize::from(profile.look) + step) % looks);
        profile.look = in_turn.find(is_free).map_or(profile.look, |look| look as u8);
        profile.name = self.free_name(id, &profile.name);
        let throttle = Throttle::default();
        self.members.push(Member { id, profile, is_ready: false, ping: 0, wins: 0, throttle });
    }

    pub(super) fn restyle(&mut self, id: MemberId, profile: Profile) {
        let name = self.free_name(id, &profile.name);
        if let Some(member) = self.member_mut(id) {
            member.profile = Profile { name, ..profile };
        }
    }

    pub(super) fn remove(&mut self, id: MemberId) -> Option<Member> {
        let index = self.members.iter().position(|member| member.id == id)?;
        self.director.take_if(|director| *director == id);
        Some(self.members.remove(index))
    }

    /// Counts a round, and hands a human director's part to the next member.
    pub(super) fn close_round(&mut self) {
        let directing = self.members.iter().position(|member| Some(member.id) == self.director);
        self.director = directing.map(|index| self.members[(index + 1) % self.members.len()].id);
        self.rounds += 1;
        self.reopen();
    }

    /// Goes back to waiting for everybody to be ready.
    pub(super) fn reopen(&mut self) {
        self.is_playing = false;
        self.members.iter_mut().for_each(|member| member.is_ready = false);
    }

    /// A received lobby, cut to what a screen can show.
    pub(super) fn tidied(mut self, lan: &Lan) -> Self {
        self.capacity = self.capacity.min(lan.most_members());
        self.members.truncate(self.capacity);
        for Member { profile, .. } in &mut self.members {
            profile.name = plain(&profile.name, LONGEST_NAME);
        }
        self.level = plain(&self.level, LONGEST_LABEL);
        self.difficulty = plain(&self.difficulty, LONGEST_LABEL);
        self
    }

    /// The wanted name made plain, with a number if somebody else has it.
    fn free_name(&self, id: MemberId, wanted: &str) -> String {
        let wanted = Some(plain(wanted, LONGEST_NAME)).filter(|name| !name.is_empty());
        let mut name = wanted.unwrap_or_else(|| "Player".to_owned());
        let stem = plain(&name, LONGEST_NAME - 2);
        let mut number = 1;
        while self.members.iter().any(|other| other.id != id && other.profile.name == name) {
            number += 1;
            name = format!("{stem} {number}");
        }
        name
    }
}
