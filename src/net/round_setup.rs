//! All that each machine needs to make the same game.

use serde::{Deserialize, Serialize};

use super::chat::{LONGEST_NAME, LONGEST_NOTICE, plain};
use super::lobby::LONGEST_LABEL;
use super::{Member, MemberId, Room};
use crate::driver::Run;
use crate::engine::{Audience, Descriptor, LevelFile, OptionValues, Options, Role, Setup};
use crate::store::LEVEL_LIMIT_BYTES;

/// Who plays a seat.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub(crate) id: MemberId,
    pub(crate) name: String,
}

/// What one round is made from.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct RoundSetup {
    /// Tells this round's packets from an earlier one's.
    pub(super) number: u32,
    pub(super) seed: u64,
    pub(super) options: OptionValues,
    pub(super) level: Option<LevelFile>,
    pub(super) seats: Vec<Occupant>,
}

impl RoundSetup {
    /// The round that the lobby has agreed on. `base` has the level and all that the lobby leaves open.
    pub(super) fn new(number: u32, room: &Room, base: &Setup) -> Self {
        let lobby = &room.lobby;
        let seated = lobby.players().chain(lobby.director.and_then(|id| lobby.member(id)));
        let seats = seated.map(|m| Occupant { id: m.id, name: m.profile.name.clone() }).collect();
        let mut options = base.options.values();
        for (id, value) in seating_options(room, base).into_iter().chain(chosen_options(room)) {
            options.insert(id.to_owned(), value);
        }
        let seed = base.seed.wrapping_add(number.into());
        Self { number, seed, options, level: base.level.clone(), seats }
    }

    /// The game at its first tick, or why there is none.
    pub(super) fn start(&mut self, game: &'static Descriptor) -> Result<Run, String> {
        let options = Options::checked(game.options, &self.options);
        let mut setup = Setup::new(game.options, self.seed);
        setup.options = options.map_err(|cause| plain(&cause, LONGEST_NOTICE))?;
        setup.level = self.level.take();
        setup.audience = Audience::Network;
        for seat in &mut self.seats {
            seat.name = plain(&seat.name, LONGEST_NAME);
        }
        let run = start_checked(game, &mut setup)?;
        let seats = run.game().seats().len();
        let has_bots = run.game().acting_director().is_some();
        let fits = seats == self.seats.len() || has_bots && seats > self.seats.len();
        if fits { Ok(run) } else { Err("the players do not fit the seats".to_owned()) }
    }
}

/// Starts a game whose level came over the network. It meets the limit and the reader that a file meets.
pub(super) fn start_checked(game: &'static Descriptor, setup: &mut Setup) -> Result<Run, String> {
    if let Some(level) = &mut setup.level {
        level.path = plain(&level.path, LONGEST_LABEL);
        if level.text.len() as u64 > LEVEL_LIMIT_BYTES {
            return Err(format!("{}: the file is too large", level.path));
        }
    }
    Run::new(game, setup).map_err(|cause| plain(&cause, LONGEST_NOTICE))
}

/// The options that say who sits where: how many players there are, and who directs.
fn seating_options(room: &Room, base: &Setup) -> Vec<(&'static str, String)> {
    let Room { lan, lobby, .. } = room;
    if let Some(turns) = lobby.turns(lan) {
        return vec![(turns.member_count, lobby.members.len().to_string())];
    }
    let mut options = vec![(lan.player_count.id, lobby.players().count().to_string())];
    if let Some(director) = &lan.director {
        if lobby.director.is_some() {
            options.push((director.option.id, director.human.id.to_owned()));
        } else if base.options.get(director.option.id) == director.human.id {
            options.push((director.option.id, director.computer.id.to_owned()));
        }
    }
    options
}

/// The options that the members have chosen: the lobby's own, and everybody's look.
fn chosen_options(room: &Room) -> Vec<(&'static str, String)> {
    let Room { lan, lobby, .. } = room;
    let ids = lan.options.iter().map(|spec| spec.id);
    let mut options: Vec<_> = ids.zip(lobby.choices.iter().cloned()).collect();
    for role in [Role::Player, Role::Director] {
        let spec = lan.role(role);
        let members = lobby.members.iter().filter(|member| lobby.role(member.id) == role);
        let look = |member: &Member| spec.looks()[spec.look_index(member.profile.look(role))].id;
        for (option, member) in spec.look_options.iter().zip(members) {
            options.push((option.id, look(member).to_owned()));
        }
    }
    options
}
