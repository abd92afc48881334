//! Space Rocks: a ship adrift among rocks that split when they are shot, on a screen that wraps.

mod arrival;
mod backdrop;
mod bot;
mod collisions;
mod descriptor;
mod draw;
mod event;
mod feedback;
mod front;
mod hud;
mod hull;
mod level;
mod medals;
mod paint;
mod rock;
mod saucer;
mod ship;
mod shot;
mod space;
#[cfg(test)]
mod tests;
mod tuning;
mod twist;
mod visits;

use serde::Serialize;

pub(super) use descriptor::DESCRIPTOR;
use descriptor::{BOARD, FIRE, HYPERSPACE, LEFT, Options, RIGHT, THRUST};
use event::Event;
use level::Level;
use paint::Paint;
use rock::Rock;
use saucer::Saucer;
use ship::Ship;
use shot::{Shot, Side};
use space::{Hazard, MIDDLE};
use tuning::{MOST_SHOTS, SHOT_RADIUS, STARTING_LIVES};
use twist::Twist;
use visits::Visits;

use crate::collide::SpatialHash;
use crate::engine::{Board, Entity, Game, Outbox, Outcome, Score, Scratch, Setup, Stat, TickInput};
use crate::input::Controller;
use crate::math::{Rng, Vec2};

type Out = Outbox<Event>;

/// The whole state of a game.
#[derive(Clone, Serialize)]
pub(crate) struct SpaceRocks {
    ticks: u64,
    rng: Rng,
    controller: Controller,
    score: Score,
    /// Counting the ship in play.
    lives: u32,
    level: Level,
    paint: Paint,
    twist: Twist,
    /// Whether it started beyond level 1, or has a twist.
    is_practice: bool,
    /// `None` from a death until the ship returns.
    ship: Option<Ship>,
    /// The ticks for which the ship has been, or last was, away.
    absence: u32,
    rocks: Vec<Rock>,
    shots: Vec<Shot>,
    saucer: Option<Saucer>,
    visits: Visits,
    #[serde(skip)]
    broadphase: Scratch<SpatialHash>,
}

impl Game for SpaceRocks {
    type Options = Options;
    type Event = Event;
    type Bot = bot::Pilot;

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let Options { level: number, paint, twist } = setup.options;
        let mut game = Self {
            ticks: 0,
            rng: Rng::new(setup.seed),
            controller: Controller::default(),
            score: Score::default(),
            lives: if twist == Twist::OneShip { 1 } else { STARTING_LIVES },
            level: Level { number, interlude: 0, age: 0 },
            paint,
            twist,
            is_practice: number > 1 || twist != Twist::None,
            ship: Some(Ship::new(MIDDLE)),
            absence: 0,
            rocks: Vec::new(),
            shots: Vec::new(),
            saucer: None,
            visits: Visits::new(twist == Twist::Invasion),
            broadphase: Scratch::default(),
        };
        game.scatter_rocks();
        game.visits.schedule(number, &mut game.rng);
        Ok(game)
    }

    fn tick(&mut self, input: &TickInput, out: &mut Out) {
        self.ticks += 1;
        self.controller.update(input.seat(0));
        self.rocks.iter_mut().for_each(Rock::drift);
        self.fly_ship(out);
        self.fly_saucer(out);
        self.shots.retain_mut(Shot::fly);
        self.collide(out);
        self.advance_level(out);
        self.admit_saucer(out);
        self.bring_back_ship(out);
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.lives == 0).then_some(Outcome::Lost)
    }

    fn score(&self) -> u64 {
        self.score.points
    }

    fn stats(&self) -> Vec<Stat> {
        let Ship { shield, cool_down, .. } = self.ship.unwrap_or(Ship::new(MIDDLE));
        vec![
            ("level", self.level.number.into()),
            ("lives", self.lives.into()),
            ("shield", shield.into()),
            ("cool_down", cool_down.into()),
        ]
    }

    fn entities(&self) -> Vec<Entity> {
        let ship = self.ship.iter().map(|ship| Entity {
            angle: Some(ship.angle),
            ..Entity::new("player", ship.body.at, ship.hull().size())
        });
        let rock = |rock: &Rock| Entity::new(rock.size.kind(), rock.body.at, rock.hull().size());
        let saucer =
            self.saucer.map(|it| Entity::new(it.size.kind(), it.body.at, it.hull().size()));
        let shot = |it: &Shot| Entity::new(it.kind(), it.body.at, Vec2::splat(2.0 * SHOT_RADIUS));
        let others = self.rocks.iter().map(rock).chain(saucer).chain(self.shots.iter().map(shot));
        ship.chain(others).collect()
    }

    fn board(&self) -> Option<Board> {
        (!self.is_practice).then(|| Board::new([&BOARD]))
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.broadphase
    }
}

impl SpaceRocks {
    /// Does what the player asks of the ship, or counts the time that it is away.
    fn fly_ship(&mut self, out: &mut Out) {
        let Some(mut ship) = self.ship else {
            self.absence += 1;
            return;
        };
        let is_thrusting = self.controller.held(THRUST) || self.twist == Twist::StuckThrottle;
        ship.fly(self.controller.axis(LEFT, RIGHT), is_thrusting);
        if ship.cool_down == 1 {
            out.emit(Event::HyperspaceReady);
        }
        ship.cool_down = ship.cool_down.saturating_sub(1);
        if self.controller.pressed(HYPERSPACE) && ship.cool_down == 0 {
            self.jump(&mut ship, out);
        }
        let max_shots = if self.twist == Twist::OneShot { 1 } else { MOST_SHOTS };
        if self.controller.pressed(FIRE) && self.shots_of(Side::Player).count() < max_shots {
            self.shots.push(ship.shot());
            out.emit(Event::Fire(ship.body.at));
        }
        self.ship = Some(ship);
    }

    fn shots_of(&self, side: Side) -> impl Iterator<Item = &Shot> {
        self.shots.iter().filter(move |shot| shot.side == side)
    }

    fn rock_hazards(&self) -> Vec<Hazard> {
        self.rocks.iter().map(Rock::hazard).collect()
    }

    /// All that can kill the player.
    fn hazards(&self) -> Vec<Hazard> {
        let mut hazards = self.rock_hazards();
        hazards.extend(self.saucer.map(|saucer| saucer.hazard()));
        hazards.extend(self.shots_of(Side::Enemy).map(Shot::hazard));
        hazards
    }
}
