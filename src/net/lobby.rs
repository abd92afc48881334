//! Who is in a network game, what they have chosen, and the tally. The host keeps it, and the guests
//! hold copies.

use serde::{Deserialize, Serialize};

use super::chat::{LONGEST_NAME, Throttle, plain};
use super::wire::random;
use crate::engine::{Lan, Options, Role, TurnsSpec};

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

/// How a player appears to the others. A look is an index into its role's looks, and wraps round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Profile {
    pub(crate) name: String,
    pub(crate) look: u8,
    pub(crate) director_look: u8,
}

impl Profile {
    /// With the looks that `options` give the first player and the director.
    pub(crate) fn new(name: &str, lan: &Lan, options: &Options) -> Self {
        let look = |role| {
            let option = lan.role(role).look_options.first()?;
            option.choices().iter().position(|look| look.id == options.get(option.id))
        };
        Self {
            name: name.to_owned(),
            look: look(Role::Player).unwrap_or(0) as u8,
            director_look: look(Role::Director).unwrap_or(0) as u8,
        }
    }

    pub(crate) fn look(&self, role: Role) -> u8 {
        match role {
            Role::Player => self.look,
            Role::Director => self.director_look,
        }
    }

    pub(crate) fn with_look(self, role: Role, look: u8) -> Self {
        match role {
            Role::Player => Self { look, ..self },
            Role::Director => Self { director_look: look, ..self },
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
    /// With none, the computer directs, if the game has a director at all.
    pub(crate) director: Option<MemberId>,
    /// As players read it.
    pub(crate) level: String,
    /// For each of the lobby's options, the id of its choice.
    pub(crate) choices: Vec<String>,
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

    pub(crate) fn picks_options(&self, id: MemberId) -> bool {
        self.role(id) == Role::Player
    }

    /// A member's role in the next round.
    pub(crate) fn role(&self, id: MemberId) -> Role {
        if self.director == Some(id) { Role::Director } else { Role::Player }
    }

    /// The mode in which the members direct in turn, if that is the one that is chosen.
    pub(crate) fn turns<'a>(&self, lan: &'a Lan) -> Option<&'a TurnsSpec> {
        let turns = lan.director.as_ref()?.turns.as_ref()?;
        let option = lan.options.iter().position(|spec| spec.id == turns.option)?;
        (self.choices.get(option)? == turns.choice).then_some(turns)
    }

    /// Why the host cannot start a round now.
    pub(crate) fn blocker(&self, lan: &Lan) -> Option<String> {
        let players = self.players().count();
        if self.is_playing {
            Some("A round is being played".to_owned())
        } else if players == 0 {
            Some(format!("Waiting for a {}", lan.player.title.to_lowercase()))
        } else if players > lan.max_players() && self.turns(lan).is_none() {
            Some(format!("One of you must be {}", lan.role(Role::Director).title))
        } else {
            let unready = self.members.iter().skip(1).find(|member| !member.is_ready)?;
            Some(format!("Waiting for {}", unready.profile.name))
        }
    }

    /// Adds a member, with the next look that nobody has if theirs is taken.
    pub(super) fn admit(&mut self, id: MemberId, mut profile: Profile, lan: &Lan) {
        let looks = lan.player.looks().len();
        let is_taken =
            |look| self.members.iter().any(|it| lan.player.look_index(it.profile.look) == look);
        let mut in_turn = (0..looks).map(|step| (usize::from(profile.look) + step) % looks);
        if let Some(look) = in_turn.find(|&look| !is_taken(look)) {
            profile.look = look as u8;
        }
        profile.name = self.free_name(id, &profile.name);
        let throttle = Throttle::default();
        self.members.push(Member { id, profile, is_ready: false, ping: 0, wins: 0, throttle });
    }

    pub(super) fn set_ready(&mut self, id: MemberId, is_ready: bool) {
        if let Some(member) = self.member_mut(id) {
            member.is_ready = is_ready;
        }
    }

    pub(super) fn set_director(&mut self, id: Option<MemberId>, lan: &Lan) {
        let has_seat = lan.director.is_some() && self.turns(lan).is_none();
        self.director = id.filter(|&id| has_seat && self.member(id).is_some());
    }

    pub(super) fn set_profile(&mut self, id: MemberId, profile: Profile) {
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
        for member in &mut self.members {
            member.is_ready = false;
        }
    }

    /// A received lobby, cut to what a screen can show.
    pub(super) fn sanitised(mut self, lan: &Lan) -> Self {
        self.capacity = self.capacity.min(lan.max_members());
        self.members.truncate(self.capacity);
        for Member { profile, .. } in &mut self.members {
            profile.name = plain(&profile.name, LONGEST_NAME);
        }
        self.level = plain(&self.level, LONGEST_LABEL);
        self.choices.resize(lan.options.len(), String::new());
        for choice in &mut self.choices {
            *choice = plain(choice, LONGEST_LABEL);
        }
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
