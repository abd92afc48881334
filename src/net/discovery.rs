//! Finding the games on the local network: a question is broadcast, and each host answers it.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use super::link::arrivals;
use super::wire::{Advert, Answer, Purpose, Question};
use super::{Link, NetError, PORT};

const ASKING_PERIOD: Duration = Duration::from_millis(500);
/// A game that has not answered for this long leaves the list.
const MEMORY: Duration = Duration::from_secs(3);
const MOST_GAMES: usize = 32;

/// A game that has answered.
pub(crate) struct DiscoveredGame {
    pub(crate) address: SocketAddr,
    /// What it says of itself, unless it is of another version.
    pub(crate) advert: Result<Advert, NetError>,
    heard_at: Duration,
}

impl DiscoveredGame {
    /// A host with several addresses answers from each.
    fn is_same_game(&self, other: &Self) -> bool {
        let same_host = matches!((&self.advert, &other.advert), (Ok(a), Ok(b)) if a.id == b.id);
        same_host || self.address == other.address
    }
}

/// A live list of games.
pub(crate) struct Search {
    link: Box<dyn Link>,
    neighbours: Vec<IpAddr>,
    /// The id of the game that is wanted.
    game: &'static str,
    question: Question,
    ask_at: Duration,
    found: Vec<DiscoveredGame>,
}

impl Search {
    pub(crate) fn new(link: Box<dyn Link>, neighbours: Vec<IpAddr>, game: &'static str) -> Self {
        let question = Question::new(Purpose::Search);
        Self { link, neighbours, game, question, ask_at: Duration::ZERO, found: Vec::new() }
    }

    /// In the order in which they were found.
    pub(crate) fn found(&self) -> &[DiscoveredGame] {
        &self.found
    }

    pub(crate) fn step(&mut self, now: Duration) {
        if now >= self.ask_at {
            self.ask_at = now + ASKING_PERIOD;
            for &neighbour in &self.neighbours {
                self.link.send(SocketAddr::new(neighbour, PORT), &self.question.to_bytes());
            }
        }
        for (address, datagram) in arrivals(self.link.as_mut()) {
            if let Some(Answer { advert, .. }) = self.question.read_answer(&datagram)
                && advert.as_ref().ok().is_none_or(|advert| advert.game == self.game)
            {
                self.note(DiscoveredGame { address, advert, heard_at: now });
            }
        }
        self.found.retain(|game| now < game.heard_at + MEMORY);
    }

    fn note(&mut self, game: DiscoveredGame) {
        let has_room = self.found.len() < MOST_GAMES;
        match self.found.iter_mut().find(|known| known.is_same_game(&game)) {
            Some(known) => *known = DiscoveredGame { address: known.address, ..game },
            None if has_room => self.found.push(game),
            None => {}
        }
    }
}
