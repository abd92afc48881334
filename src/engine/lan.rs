//! The seats of a game that can be played over a network. The lobby is built from these.

use super::{Choice, OptionKind, OptionSpec, Picture, Role};

/// How a game's seats are filled over a network.
pub(crate) struct Lan {
    pub(crate) player: RoleSpec,
    /// The number option that counts the players. Its maximum is the most that can play.
    pub(crate) player_count: OptionSpec,
    pub(crate) director: Option<DirectorSpec>,
    /// The options that any player may change in the lobby, with the choices and the default that
    /// they have there. The level is not among them: the director chooses it.
    pub(crate) options: &'static [OptionSpec],
}

/// What a role is called and how it looks.
pub(crate) struct RoleSpec {
    pub(crate) title: &'static str,
    /// The option that holds the look of each seat in this role, all with the same choices. It is
    /// empty if there is no look to choose.
    pub(crate) look_options: &'static [OptionSpec],
    /// The picture for the index of a look.
    pub(crate) portrait: fn(usize) -> Picture,
}

/// The director's seat, which the computer takes if no person does.
pub(crate) struct DirectorSpec {
    pub(crate) role: RoleSpec,
    /// The option that says who directs, and its choices for a person and for the computer.
    pub(crate) option: OptionSpec,
    pub(crate) human: Choice,
    pub(crate) computer: Choice,
    pub(crate) turns: Option<TurnsSpec>,
}

/// A mode in which every member is a player, and the game passes the director's part round. The
/// host's bot plays the seats that no member has.
pub(crate) struct TurnsSpec {
    /// The id of one of the lobby's options, and the id of its choice for this mode.
    pub(crate) option: &'static str,
    pub(crate) choice: &'static str,
    /// The id of the number option that counts the members.
    pub(crate) member_count: &'static str,
}

impl Lan {
    pub(crate) fn max_players(&self) -> usize {
        match self.player_count.kind {
            OptionKind::Number { max, .. } => max as usize,
            OptionKind::Choice(_) | OptionKind::Level(..) => 1,
        }
    }

    /// Every player, and the director.
    pub(crate) fn max_members(&self) -> usize {
        self.max_players() + usize::from(self.director.is_some())
    }

    /// A role's description. In a game with no director, everybody is a player.
    pub(crate) fn role(&self, role: Role) -> &RoleSpec {
        match (role, &self.director) {
            (Role::Director, Some(director)) => &director.role,
            _ => &self.player,
        }
    }
}

impl RoleSpec {
    /// The looks to choose from.
    pub(crate) fn looks(&self) -> &'static [Choice] {
        self.look_options.first().map_or(&[], OptionSpec::choices)
    }

    /// The index of the look that a number stands for: numbers wrap round.
    pub(crate) fn look_index(&self, look: u8) -> usize {
        usize::from(look) % self.looks().len().max(1)
    }
}

/// The people of a network game, each at a screen of their own.
#[derive(Clone)]
pub(crate) struct Roster {
    /// The seat that this screen is for.
    pub(crate) seat: usize,
    /// One for each seat.
    pub(crate) names: Vec<String>,
}
