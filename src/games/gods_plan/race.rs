//! One run of a course, from the start to the first arrival or the last death.

use serde::Serialize;

use super::body::Powers;
use super::chase::{Chase, Weapon};
use super::course::{Course, DeathCause, Emitter, Smite, bolt, hit_box};
use super::event::{ChaseEvent, Event, Outbox, PieceEvent};
use super::level::{Cell, Level, Piece, Tile, Trap};
use super::route::{Keys, SimState};
use super::runner::{Runner, separate_runners};
use super::terrain::{Cracks, Terrain};
use super::tuning::*;
use crate::collide::{Aabb, SpatialHash};
use crate::engine::{Camera, Least, TICKS_PER_SECOND};
use crate::math::{Vec2, approach, vec2};

/// All that changes while runners are on a course.
#[derive(Clone, Serialize)]
pub(super) struct Race {
    /// Ticks since the start. The traps go by it.
    pub(super) clock: u32,
    pub(super) runners: Vec<Runner>,
    /// The index of the runner who arrived.
    pub(super) winner: Option<usize>,
    pub(super) camera: Camera,
    /// How far ahead of the leader the camera looks, in pixels.
    look_ahead: f32,
    pub(super) spent_mines: Vec<Cell>,
    /// The coffee cups that have been picked up.
    pub(super) cups: Vec<Cell>,
    pub(super) cracks: Cracks,
    pub(super) chase: Option<Chase>,
    /// God's latest lightning, and when there can be more.
    pub(super) smite: Option<Smite>,
    pub(super) next_smite: u32,
    pub(super) powers: Powers,
}

impl Race {
    pub(super) fn new(course: &Course, runners: usize) -> Self {
        let level = &course.level;
        let look_ahead = look_ahead(level) * level.heading();
        let mut camera = Camera::default();
        camera.follow(level.start.foot() + vec2(look_ahead, 0.0), 1.0, level.bounds());
        Self {
            clock: 0,
            runners: Runner::line_up(runners, level),
            winner: None,
            camera,
            look_ahead,
            spent_mines: Vec::new(),
            cups: Vec::new(),
            cracks: Cracks::default(),
            chase: Chase::of(level),
            smite: None,
            next_smite: FIRST_SMITE_TICKS,
            powers: Powers::default(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.winner.is_some() || !self.runners.iter().any(Runner::is_alive)
    }

    pub(super) fn ticks_left(&self, course: &Course) -> u32 {
        course.deadline().saturating_sub(self.clock)
    }

    /// Rounded up, so that it is 0 only when time has run out.
    pub(super) fn seconds_left(&self, course: &Course) -> u32 {
        self.ticks_left(course).div_ceil(TICKS_PER_SECOND)
    }

    /// The index of the living runner who is nearest to the door.
    pub(super) fn leader(&self, level: &Level) -> Option<usize> {
        self.nearest_to_door(level, |_| true)
    }

    /// The race as a simulation of one of its runners would have it.
    pub(super) fn state_of(&self, runner: &Runner) -> SimState {
        SimState {
            body: runner.body,
            clock: self.clock,
            cracks: self.cracks.clone(),
            chase: self.chase,
            needs_cup: false,
        }
    }

    /// Moves on by a tick, with each runner's keys.
    pub(super) fn tick(
        &mut self,
        keys: &[Keys],
        course: &Course,
        hash: &mut SpatialHash,
        out: &mut Outbox,
    ) {
        self.clock += 1;
        self.move_runners(keys, course, hash, out);
        self.crumble(course, out);
        self.move_god(&course.level, out);
        self.announce_traps(course, out);
        self.touch_fixed_traps(course, out);
        self.take_cups(&course.level, out);
        self.touch_timed_traps(course, hash, out);
        self.follow_leader(&course.level, out);
        self.winner = self.nearest_to_door(&course.level, |it| it.body.is_at_door(&course.level));
        self.check_time(course, out);
    }

    /// Whether live lightning has recharged, and may strike this place now.
    pub(super) fn can_strike(&self, target: Vec2, level: &Level) -> bool {
        let is_at_start = (Cell::at(target).column - level.start.column).abs() <= CLEAR_OF_START;
        self.clock >= self.next_smite && !(is_at_start && self.clock < SAFE_START_TICKS)
    }

    /// Calls down lightning on a place in the world, if it may strike there.
    pub(super) fn call_lightning(&mut self, target: Vec2, level: &Level, out: &mut Outbox) {
        let target = target.clamp(Vec2::ZERO, level.bounds().max - Vec2::splat(1.0));
        if !self.can_strike(target, level) {
            return out.emit(Event::Refused);
        }
        let mut upwards =
            (0..=Cell::at(target).row).map(|rows| target - vec2(0.0, rows as f32 * TILE));
        let open = upwards.find(|&at| !level.is_solid(Cell::at(at))).unwrap_or(target);
        self.smite =
            Some(Smite { bolt: bolt(level, open, 0.0), strikes: self.clock + 1 + WARNING_TICKS });
        self.next_smite = self.clock + SMITE_COOL_DOWN;
        out.emit(Event::Rumble(target));
    }

    /// The bullets in the air, the bolts that are striking, the saws, and God in a chase.
    pub(super) fn timed_dangers(&self, course: &Course) -> Vec<(DeathCause, Aabb)> {
        let smite = self.smite.filter(|smite| smite.is_striking(self.clock));
        let mut dangers = Vec::from_iter(smite.map(|smite| (DeathCause::Lightning, smite.bolt)));
        for emitter in &course.emitters {
            emitter.dangers(self.clock, |cause, area| dangers.push((cause, area)));
        }
        let saws = course.movers.iter().filter(|mover| mover.is_saw());
        dangers.extend(saws.map(|saw| (DeathCause::Saw, saw.hit_box(self.clock))));
        if let Some(chase) = &self.chase {
            chase.dangers(&course.level, self.clock, |cause, area| dangers.push((cause, area)));
        }
        dangers
    }

    fn nearest_to_door(&self, level: &Level, counts: impl Fn(&Runner) -> bool) -> Option<usize> {
        let distance = |&i: &usize| (self.runners[i].body.feet.x - level.door.centre().x).abs();
        let counts = |&i: &usize| self.runners[i].is_alive() && counts(&self.runners[i]);
        (0..self.runners.len()).filter(counts).least_by(distance)
    }

    fn move_runners(
        &mut self,
        keys: &[Keys],
        course: &Course,
        hash: &mut SpatialHash,
        out: &mut Outbox,
    ) {
        let terrain = Terrain { course, cracks: &self.cracks, clock: self.clock };
        let before: Vec<Vec2> = self.runners.iter().map(|runner| runner.body.feet).collect();
        let runners = self.runners.iter_mut().zip(keys).enumerate();
        for (seat, (runner, &keys)) in runners.filter(|(_, (runner, _))| runner.is_alive()) {
            out.by_seat(seat, |out| runner.step(keys, terrain, self.powers, out));
            if runner.body.has_fallen() {
                runner.die(DeathCause::Fall, self.clock, out);
            }
        }
        separate_runners(&mut self.runners, &before, terrain, hash);
    }

    fn crumble(&mut self, course: &Course, out: &mut Outbox) {
        let living = self.runners.iter().filter(|runner| runner.is_alive());
        let bodies: Vec<_> = living.map(|runner| runner.body).collect();
        self.cracks.update(course, self.clock, &bodies);
        for crack in self.cracks.list() {
            match self.clock - crack.since {
                0 => out.emit(Event::Piece(PieceEvent::Cracked, crack.cell.centre())),
                CRUMBLE_TICKS => out.emit(Event::Piece(PieceEvent::Crumbled, crack.cell.centre())),
                _ => {}
            }
        }
    }

    /// Moves the chase on, if there is one.
    fn move_god(&mut self, level: &Level, out: &mut Outbox) {
        let leader = self.leader(level).map(|index| self.runners[index].body);
        let Some((chase, leader)) = self.chase.as_mut().zip(leader) else { return };
        chase.update(level, self.clock, leader.feet, leader.grounded);
        if self.clock == 1 {
            out.emit(Event::Chase(ChaseEvent::GodAppeared, leader.feet));
        }
        let Some(attack) = chase.attack else { return };
        if attack.strikes == self.clock + WARNING_TICKS {
            out.emit(Event::Rumble(attack.at));
        } else if attack.strikes == self.clock {
            out.emit(match attack.weapon {
                Weapon::Bolt => Event::Strike(attack.at),
                Weapon::Halo => Event::Chase(ChaseEvent::HaloThrown, attack.at),
                Weapon::Fist => Event::Chase(ChaseEvent::FistLanded, attack.at),
            });
        }
    }

    fn take_cups(&mut self, level: &Level, out: &mut Outbox) {
        for runner in self.runners.iter().filter(|runner| runner.is_alive()) {
            for cell in Cell::all_in(runner.hit_box()) {
                let is_there =
                    level.tile(cell) == Tile::Trap(Trap::Coffee) && !self.cups.contains(&cell);
                if is_there
                    && hit_box(Piece { trap: Trap::Coffee, cell }).overlaps(runner.hit_box())
                {
                    self.cups.push(cell);
                    out.emit(Event::Piece(PieceEvent::Coffee, cell.centre()));
                }
            }
        }
    }

    /// Tells of the turrets and clouds that do something in this tick.
    fn announce_traps(&self, course: &Course, out: &mut Outbox) {
        let foot = |bolt: Aabb| vec2(bolt.centre().x, bolt.max.y);
        for emitter in &course.emitters {
            if emitter.is_turret() {
                self.announce_bullets(emitter, out);
            } else if emitter.since(self.clock) == Some(0) {
                out.emit(Event::Strike(foot(emitter.reach)));
            } else if emitter.until(self.clock) == WARNING_TICKS {
                out.emit(Event::Rumble(emitter.piece.cell.centre()));
            }
        }
        if let Some(smite) = self.smite.filter(|smite| smite.strikes == self.clock) {
            out.emit(Event::Strike(foot(smite.bolt)));
        }
    }

    fn announce_bullets(&self, turret: &Emitter, out: &mut Outbox) {
        let flight = turret.flight_ticks();
        if turret.since(self.clock) == Some(0) {
            out.emit(Event::Shot(turret.bullet_at(0)));
        }
        if self.clock.checked_sub(flight).and_then(|then| turret.since(then)) == Some(0) {
            out.emit(Event::BulletSpent(turret.bullet_at(flight)));
        }
    }

    fn touch_fixed_traps(&mut self, course: &Course, out: &mut Outbox) {
        for runner in self.runners.iter_mut().filter(|runner| runner.is_alive()) {
            match course.fixed_danger(runner.hit_box(), &self.spent_mines) {
                Some(piece) if piece.trap == Trap::Mine => {
                    self.spent_mines.push(piece.cell);
                    out.emit(Event::MineBlew(piece.cell.foot()));
                    runner.hurt(DeathCause::Mine, self.clock, out);
                }
                Some(_) => runner.hurt(DeathCause::Spikes, self.clock, out),
                None => {}
            }
        }
    }

    fn touch_timed_traps(&mut self, course: &Course, hash: &mut SpatialHash, out: &mut Outbox) {
        let dangers = self.timed_dangers(course);
        let areas: Vec<Aabb> = dangers.iter().map(|danger| danger.1).collect();
        let runners: Vec<Aabb> = self.runners.iter().map(Runner::hit_box).collect();
        let mut hits = hash.pairs_between(&runners, &areas).to_vec();
        hits.sort_unstable();
        for (runner, danger) in hits {
            self.runners[runner as usize].hurt(dangers[danger as usize].0, self.clock, out);
        }
    }

    /// Moves the camera, and drops those whom it has left behind for too long.
    fn follow_leader(&mut self, level: &Level, out: &mut Outbox) {
        let Some(leader) = self.leader(level) else { return };
        let body = self.runners[leader].body;
        let pace = body.velocity.x / RUN_SPEED;
        self.look_ahead =
            approach(self.look_ahead, look_ahead(level).copysign(pace), LOOK_SPEED * pace.abs());
        self.camera.follow(body.feet + vec2(self.look_ahead, 0.0), CAMERA_EASE, level.bounds());
        let view = self.camera.view();
        for (index, runner) in self.runners.iter_mut().enumerate() {
            let Aabb { min, max } = runner.body.bounds();
            let is_seen = index == leader || (max.x > view.min.x && min.x < view.max.x);
            runner.unseen = if is_seen { 0 } else { runner.unseen + 1 };
            if runner.unseen >= OFF_SCREEN_TICKS {
                runner.die(DeathCause::LeftBehind, self.clock, out);
            }
        }
    }

    fn check_time(&mut self, course: &Course, out: &mut Outbox) {
        let left = self.ticks_left(course);
        if left == 0 && self.winner.is_none() {
            for runner in &mut self.runners {
                runner.die(DeathCause::Late, self.clock, out);
            }
        } else if left.is_multiple_of(TICKS_PER_SECOND) && left <= HURRY_SECONDS * TICKS_PER_SECOND
        {
            out.emit(Event::Hurry);
        }
    }
}

/// How far ahead of the leader the camera looks. In a chase, it leaves room for God.
fn look_ahead(level: &Level) -> f32 {
    if level.chase { CHASE_LOOK_AHEAD } else { LOOK_AHEAD }
}
