//! Short Order: a fixed shooter against a diner's menu gone bad, where every shot costs energy.

mod boss;
mod bot;
mod descriptor;
mod dish;
mod draw;
mod ending;
mod event;
mod feedback;
mod fleet;
mod front;
mod gunner;
mod hazard;
mod medals;
mod menu;
mod missile;
mod options;
mod orders;
mod patterns;
mod pickup;
mod report;
mod round;
mod rules;
mod ship;
mod shots;
#[cfg(test)]
mod tests;
mod threats;
mod ticket;
mod tuning;
mod twist;
mod wave;

use serde::Serialize;

pub(super) use descriptor::DESCRIPTOR;

use self::boss::Boss;
use self::event::Event;
use self::gunner::Gunner;
use self::hazard::Hazard;
use self::missile::Missile;
use self::options::Options;
use self::pickup::Pickup;
use self::round::{Round, Scene};
use self::rules::Rules;
use self::ship::Ship;
use self::shots::Shot;
use self::ticket::Ticket;
use self::wave::Wave;
use crate::collide::SpatialHash;
use crate::engine::{Accuracy, Board, Entity, Game, Outbox, Outcome, Score, Scratch};
use crate::engine::{Seat, Setup, Stat, TickInput};
use crate::math::Rng;

type Out = Outbox<Event>;

/// The whole state of a game.
#[derive(Clone, Serialize)]
pub(crate) struct ShortOrder {
    options: Options,
    rules: Rules,
    rng: Rng,
    ticks: u64,
    outcome: Option<Outcome>,
    scene: Scene,
    round: Round,
    score: Score,
    multiplier: u32,
    energy: u32,
    spares: u32,
    /// One for each seat.
    ships: Vec<Ship>,
    shots: Vec<Shot>,
    aim: Accuracy,
    wave: Wave,
    gunners: Vec<Gunner>,
    boss: Option<Boss>,
    missiles: Vec<Missile>,
    hazards: Vec<Hazard>,
    ticket: Option<Ticket>,
    pickups: Vec<Pickup>,
    #[serde(skip)]
    hash: Scratch<SpatialHash>,
}

impl Game for ShortOrder {
    type Options = Options;
    type Event = Event;
    type Bot = bot::Cook;

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let options = setup.options.applied();
        let mut game = Self::empty(options, setup.seed);
        game.begin_round(options.first_round());
        Ok(game)
    }

    fn tick(&mut self, input: &TickInput, out: &mut Out) {
        self.ticks += 1;
        for (seat, ship) in self.ships.iter_mut().enumerate() {
            ship.controller.update(input.seat(seat));
        }
        self.run_scene(out);
        if matches!(self.scene, Scene::Ending { .. }) {
            return;
        }
        for ship in &mut self.ships {
            ship.steer();
        }
        self.bring_back_ships(out);
        self.catch_pickups(out);
        if self.scene == Scene::Play {
            self.play(out);
        }
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn seats(&self) -> Vec<Seat> {
        Seat::players(self.ships.len())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn score(&self) -> u64 {
        self.score.points
    }

    fn stats(&self) -> Vec<Stat> {
        report::stats(self)
    }

    fn entities(&self) -> Vec<Entity> {
        report::entities(self)
    }

    fn board(&self) -> Option<Board> {
        self.options.board()
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.hash
    }
}

impl ShortOrder {
    /// A game before its first round.
    fn empty(options: Options, seed: u64) -> Self {
        Self {
            options,
            rules: options.rules(),
            rng: Rng::new(seed),
            ticks: 0,
            outcome: None,
            scene: Scene::Play,
            round: Round::default(),
            score: Score::default(),
            multiplier: 1,
            energy: 0,
            spares: options.rules().first_spares,
            ships: (0..options.players).map(|seat| Ship::new(seat, options.players)).collect(),
            shots: Vec::new(),
            aim: Accuracy::default(),
            wave: Wave::default(),
            gunners: Vec::new(),
            boss: None,
            missiles: Vec::new(),
            hazards: Vec::new(),
            ticket: None,
            pickups: Vec::new(),
            hash: Scratch::default(),
        }
    }

    /// A tick of a round.
    fn play(&mut self, out: &mut Out) {
        self.run_round(out);
        self.move_enemies(out);
        self.run_boss(out);
        self.run_hazards(out);
        self.move_shots(out);
        self.print_ticket(out);
        self.fire(out);
        self.drain_energy(out);
        for ship in &mut self.ships {
            ship.use_side_orders();
        }
        // Clearing the round comes first: it beats dying on the same tick.
        if self.is_round_over() { self.clear_round(out) } else { self.check_ships(out) }
    }
}
