//! One run of a course, from the start to the first arrival or the last death.

use serde::Serialize;

use super::body::Powers;
use super::course::{Course, Doom, Smite, bolt};
use super::event::{Event, Outbox};
use super::level::{Cell, Level, Trap};
use super::route::Keys;
use super::runner::{Runner, jostle};
use super::tuning::*;
use crate::collide::{Aabb, SpatialHash};
use crate::engine::{Camera, TICKS_PER_SECOND};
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
    /// God's latest lightning, and when there can be more.
    pub(super) smite: Option<Smite>,
    pub(super) next_smite: u32,
    pub(super) powers: Powers,
}

impl Race {
    pub(super) fn new(level: &Level, runners: usize) -> Self {
        let look_ahead = LOOK_AHEAD.copysign((level.door.column - level.start.column) as f32);
        let mut camera = Camera::default();
        camera.follow(level.start.foot() + vec2(look_ahead, 0.0), 1.0, level.bounds());
        Self {
            clock: 0,
            runners: Runner::line_up(runners, level),
            winner: None,
            camera,
            look_ahead,
            spent_mines: Vec::new(),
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

    /// Moves on by a tick, with each runner's keys.
    pub(super) fn tick(
        &mut self,
        keys: &[Keys],
        course: &Course,
        hash: &mut SpatialHash,
        out: &mut Outbox,
    ) {
        self.clock += 1;
        self.move_runners(keys, &course.level, hash, out);
        self.announce_traps(course, out);
        self.touch_fixed_traps(course, out);
        self.touch_timed_traps(course, hash, out);
        self.follow_leader(&course.level, out);
        self.winner = self.nearest_to_door(&course.level, |it| it.body.is_at_door(&course.level));
        self.mind_the_time(course, out);
    }

    /// Calls down lightning on a place in the world, if the last has been long enough ago.
    pub(super) fn call_lightning(&mut self, target: Vec2, level: &Level, out: &mut Outbox) {
        if self.clock < self.next_smite {
            return out.emit(Event::Refused);
        }
        let target = target.clamp(Vec2::ZERO, level.bounds().max - Vec2::splat(1.0));
        let mut upwards =
            (0..=Cell::at(target).row).map(|rows| target - vec2(0.0, rows as f32 * TILE));
        let open = upwards.find(|&at| !level.is_solid(Cell::at(at))).unwrap_or(target);
        self.smite =
            Some(Smite { bolt: bolt(level, open, 0.0), strikes: self.clock + 1 + WARNING_TICKS });
        self.next_smite = self.clock + SMITE_COOL_DOWN;
        out.emit(Event::Rumble(target));
    }

    /// The bullets in the air and the bolts that are striking.
    pub(super) fn timed_dangers(&self, course: &Course) -> Vec<(Doom, Aabb)> {
        let smite = self.smite.filter(|smite| smite.is_striking(self.clock));
        let mut dangers = Vec::from_iter(smite.map(|smite| (Doom::Lightning, smite.bolt)));
        for emitter in &course.emitters {
            emitter.dangers(self.clock, |doom, area| dangers.push((doom, area)));
        }
        dangers
    }

    fn nearest_to_door(&self, level: &Level, counts: impl Fn(&Runner) -> bool) -> Option<usize> {
        let distance = |&i: &usize| (self.runners[i].body.feet.x - level.door.centre().x).abs();
        let counts = |&i: &usize| self.runners[i].is_alive() && counts(&self.runners[i]);
        (0..self.runners.len()).filter(counts).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn move_runners(
        &mut self,
        keys: &[Keys],
        level: &Level,
        hash: &mut SpatialHash,
        out: &mut Outbox,
    ) {
        let before: Vec<Vec2> = self.runners.iter().map(|runner| runner.body.feet).collect();
        let runners = self.runners.iter_mut().zip(keys).enumerate();
        for (seat, (runner, &keys)) in runners.filter(|(_, (runner, _))| runner.is_alive()) {
            out.by_seat(seat, |out| runner.step(keys, level, self.powers, self.clock, out));
            if runner.body.has_fallen() {
                runner.die(Doom::Fall, self.clock, out);
            }
        }
        jostle(&mut self.runners, &before, level, hash);
    }

    /// Tells of the turrets and clouds that do something in this tick.
    fn announce_traps(&self, course: &Course, out: &mut Outbox) {
        let foot = |bolt: Aabb| vec2(bolt.centre().x, bolt.max.y);
        for emitter in &course.emitters {
            let (since, flight) = (emitter.since(self.clock), emitter.flight_ticks());
            if emitter.is_turret() {
                let fired = self.clock.checked_sub(flight).and_then(|then| emitter.since(then));
                out.events.extend((since == Some(0)).then(|| Event::Shot(emitter.bullet_at(0))));
                out.events.extend(
                    (fired == Some(0)).then(|| Event::BulletSpent(emitter.bullet_at(flight))),
                );
            } else if since == Some(0) {
                out.emit(Event::Strike(foot(emitter.reach)));
            } else if emitter.until(self.clock) == WARNING_TICKS {
                out.emit(Event::Rumble(emitter.piece.cell.centre()));
            }
        }
        let smite = self.smite.filter(|smite| smite.strikes == self.clock);
        out.events.extend(smite.map(|smite| Event::Strike(foot(smite.bolt))));
    }

    fn touch_fixed_traps(&mut self, course: &Course, out: &mut Outbox) {
        for runner in self.runners.iter_mut().filter(|runner| runner.is_alive()) {
            match course.fixed_danger(runner.hit_box(), &self.spent_mines) {
                Some(piece) if piece.trap == Trap::Mine => {
                    self.spent_mines.push(piece.cell);
                    out.emit(Event::MineBlew(piece.cell.foot()));
                    runner.hurt(Doom::Mine, self.clock, out);
                }
                Some(_) => runner.hurt(Doom::Spikes, self.clock, out),
                None => {}
            }
        }
    }

    fn touch_timed_traps(&mut self, course: &Course, hash: &mut SpatialHash, out: &mut Outbox) {
        let (dooms, dangers): (Vec<Doom>, Vec<Aabb>) =
            self.timed_dangers(course).into_iter().unzip();
        let runners: Vec<Aabb> = self.runners.iter().map(Runner::hit_box).collect();
        let mut hits = hash.pairs_between(&runners, &dangers).to_vec();
        hits.sort_unstable();
        for (runner, danger) in hits {
            self.runners[runner as usize].hurt(dooms[danger as usize], self.clock, out);
        }
    }

    /// Moves the camera, and drops those whom it has left behind for too long.
    fn follow_leader(&mut self, level: &Level, out: &mut Outbox) {
        let Some(leader) = self.leader(level) else { return };
        let body = self.runners[leader].body;
        let pace = body.velocity.x / RUN_SPEED;
        self.look_ahead =
            approach(self.look_ahead, LOOK_AHEAD.copysign(pace), LOOK_SPEED * pace.abs());
        self.camera.follow(body.feet + vec2(self.look_ahead, 0.0), CAMERA_EASE, level.bounds());
        let view = self.camera.view();
        for (index, runner) in self.runners.iter_mut().enumerate() {
            let Aabb { min, max } = runner.body.bounds();
            let is_seen = index == leader || (max.x > view.min.x && min.x < view.max.x);
            runner.unseen = if is_seen { 0 } else { runner.unseen + 1 };
            if runner.unseen >= OFF_SCREEN_TICKS {
                runner.die(Doom::LeftBehind, self.clock, out);
            }
        }
    }

    fn mind_the_time(&mut self, course: &Course, out: &mut Outbox) {
        let left = self.ticks_left(course);
        if left == 0 && self.winner.is_none() {
            self.runners.iter_mut().for_each(|runner| runner.die(Doom::Late, self.clock, out));
        } else if left.is_multiple_of(TICKS_PER_SECOND) && left <= HURRY_SECONDS * TICKS_PER_SECOND
        {
            out.emit(Event::Hurry);
        }
    }
}
