//! All that each machine needs to make the same game.

use serde::{Deserialize, Serialize};

use super::chat::{LONGEST_NAME, LONGEST_NOTICE, plain};
use super::lobby::LONGEST_LABEL;
use super::{MemberId, Room};
use crate::engine::{AnyGame, Descriptor, LevelFile, Setup};
use crate::store::LEVEL_LIMIT_BYTES;

/// Who plays a seat.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Occupant {
    pub(crate) id: MemberId,
    pub(crate) name: String,
}

/// The recipe of one round.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Plan {
    /// Tells this round's packets from an earlier one's.
    pub(super) number: u32,
    pub(super) seed: u64,
    /// Each option's id and value.
    pub(super) options: Vec<(String, String)>,
    pub(super) level: Option<LevelFile>,
    pub(super) seats: Vec<Occupant>,
}

impl Plan {
    /// The round that the lobby has agreed on. `base` has the level and all that the lobby leaves open.
    pub(super) fn new(number: u32, room: &Room, base: &Setup) -> Self {
        let lobby = &room.lobby;
        let seated = lobby.players().chain(lobby.director.and_then(|id| lobby.member(id)));
        let seats = seated.map(|m| Occupant { id: m.id, name: m.profile.name.clone() }).collect();
        let given =
            room.game.options.iter().map(|spec| (spec.id, base.options.get(spec.id).into()));
        let options =
            given.chain(agreed_options(room, base)).map(|(id, v)| (id.into(), v)).collect();
        let seed = base.seed.wrapping_add(number.into());
        Self { number, seed, options, level: base.level.clone(), seats }
    }

    /// The game at its first tick, or why there is none.
    pub(super) fn start(&mut self, game: &Descriptor) -> Result<Box<dyn AnyGame>, String> {
        let mut setup = Setup::new(game.options, self.seed);
        for (id, value) in &self.options {
            setup.options.set(id, value).map_err(|cause| plain(&cause, LONGEST_NOTICE))?;
        }
        setup.level = self.level.take();
        self.seats.iter_mut().for_each(|seat| seat.name = plain(&seat.name, LONGEST_NAME));
        let started = start_checked(game, &mut setup)?;
        let fits = started.seats().len() == self.seats.len();
        fits.then_some(started).ok_or_else(|| "the players do not fit the seats".to_owned())
    }
}

/// Starts a game whose level came over the network. It meets the limit and the reader that a file meets.
pub(super) fn start_checked(
    game: &Descriptor,
    setup: &mut Setup,
) -> Result<Box<dyn AnyGame>, String> {
    if let Some(level) = &mut setup.level {
        level.path = plain(&level.path, LONGEST_LABEL);
        if level.text.len() as u64 > LEVEL_LIMIT_BYTES {
            return Err(format!("{}: the file is too large", level.path));
        }
    }
    (game.start)(setup).map_err(|cause| plain(&cause, LONGEST_NOTICE))
}

/// The options that follow from the lobby.
fn agreed_options(room: &Room, base: &Setup) -> Vec<(&'static str, String)> {
    let Room { game, lan, lobby, .. } = room;
    let look = |option, look: u8| {
        let choices = game.choices(option);
        (option, choices[usize::from(look) % choices.len()].id.to_owned())
    };
    let mut options = vec![
        (lan.players_option, lobby.players().count().to_string()),
        (lan.difficulty_option, lobby.difficulty.clone()),
    ];
    options.extend(lan.looks.iter().zip(lobby.players()).map(|(id, m)| look(id, m.profile.look)));
    if let Some(director) = lobby.director.and_then(|id| lobby.member(id)) {
        options.push(look(lan.director_look, director.profile.director_look));
        options.push((lan.director_option, lan.human.to_owned()));
    } else if base.options.get(lan.director_option) == lan.human {
        options.push((lan.director_option, lan.computer.to_owned()));
    }
    options
}
