//! What the lobby must know of a game that can be played over a network.

use super::Picture;

/// Names the options and the stat that a lobby works with. The players have the first seats, and a
/// human director the last.
pub(crate) struct Lan {
    /// What a player and the director are called.
    pub(crate) player: &'static str,
    pub(crate) director: &'static str,
    /// The option that counts the players.
    pub(crate) players_option: &'static str,
    /// The option that says who directs, and its values for a person and for the computer.
    pub(crate) director_option: &'static str,
    pub(crate) human: &'static str,
    pub(crate) computer: &'static str,
    /// The director picks this.
    pub(crate) level_option: &'static str,
    /// The players pick this.
    pub(crate) difficulty_option: &'static str,
    /// The option for each player's look, so as many as there can be players. All have the same choices.
    pub(crate) looks: &'static [&'static str],
    pub(crate) director_look: &'static str,
    /// A player's and the director's picture, for the index of a look.
    pub(crate) portrait: fn(usize) -> Picture,
    pub(crate) director_portrait: fn(usize) -> Picture,
    /// In a game that was won, the winner's seat, counted from 1. A lost game is the director's.
    pub(crate) winner_stat: &'static str,
}

impl Lan {
    /// Every player, and the director.
    pub(crate) fn most_members(&self) -> usize {
        self.looks.len() + 1
    }
}

/// The people of a network game, each at a screen of their own.
#[derive(Clone)]
pub(crate) struct Company {
    /// The seat that this screen is for.
    pub(crate) seat: usize,
    /// One for each seat.
    pub(crate) names: Vec<String>,
}
