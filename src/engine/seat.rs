//! Who takes part in a game, and who has won it.

use serde::{Deserialize, Serialize};

use crate::input::KeySet;

/// What a seat does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Player,
    /// Prepares the round for the players, and wins if they lose.
    Director,
}

/// A place for one person or bot. Seats are named by their index: the players' come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) role: Role,
    /// Its keys on a shared keyboard. A seat with none is the bot's, until a gamepad or a network
    /// guest takes it.
    pub(crate) keys: Option<KeySet>,
}

impl Seat {
    pub(crate) const DIRECTOR: Self = Self { role: Role::Director, keys: Some(KeySet::Director) };

    /// This many equal seats, of which the first two have keys.
    pub(crate) fn players(count: usize) -> Vec<Self> {
        let key_sets = [KeySet::Player, KeySet::SecondPlayer];
        let seat = |index| Self { role: Role::Player, keys: key_sets.get(index).copied() };
        (0..count).map(seat).collect()
    }
}

impl Role {
    /// The keys of a person in this role who has a keyboard to themselves.
    pub(crate) fn keys(self) -> KeySet {
        match self {
            Self::Player => KeySet::Player,
            Self::Director => KeySet::Director,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Outcome {
    /// The players won together.
    Won,
    /// The player in this seat beat the others.
    WonBy(usize),
    /// No player won. The director has, if there is one.
    Lost,
}

impl Outcome {
    /// The indices of the seats that won. None has if the computer won.
    pub(crate) fn winners(self, seats: &[Seat]) -> Vec<usize> {
        let with_role = |role| (0..seats.len()).filter(|&seat| seats[seat].role == role).collect();
        match self {
            Self::Won => with_role(Role::Player),
            Self::WonBy(seat) => vec![seat],
            Self::Lost => with_role(Role::Director),
        }
    }
}

/// Whether a game goes on, as state lines say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It takes another tick.
    Playing,
    /// A player has won.
    Won,
    /// It has ended, and no player has won.
    Lost,
}

impl Status {
    pub(super) fn of(outcome: Option<Outcome>) -> Self {
        match outcome {
            None => Self::Playing,
            Some(Outcome::Won | Outcome::WonBy(_)) => Self::Won,
            Some(Outcome::Lost) => Self::Lost,
        }
    }
}
