//! A way through a course, as the keys that are held in each tick.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::body::{Body, Powers};
use super::controls::{JUMP, LEFT, RIGHT};
use super::course::{Course, Smite};
use super::level::Cell;
use super::tuning::RUNNER_SIZE;
use crate::input::{Controller, Input};
use crate::math::vec2;

/// A runner's keys in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Keys {
    /// -1 for left, 1 for right, 0 for neither.
    pub(super) direction: i8,
    pub(super) jump: bool,
}

impl Keys {
    pub(super) fn of(controller: &Controller) -> Self {
        Self { direction: controller.axis(LEFT, RIGHT) as i8, jump: controller.held(JUMP) }
    }

    pub(super) fn input(self) -> Input {
        let input = Input::IDLE.with_if(JUMP, self.jump);
        input.with_if(LEFT, self.direction < 0).with_if(RIGHT, self.direction > 0)
    }
}

/// The keys for each tick. Cloning it is cheap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Route(pub(super) Arc<[Keys]>);

impl Route {
    /// The keys for a tick, counted from 0. After its end there are none.
    pub(super) fn keys(&self, tick: u32) -> Keys {
        self.0.get(tick as usize).copied().unwrap_or_default()
    }

    /// As an input script.
    pub(super) fn script(&self) -> String {
        let line = |held: &[Keys]| {
            let direction = [" left", "", " right"][(held[0].direction + 1) as usize];
            format!("{}{direction}{}\n", held.len(), if held[0].jump { " jump" } else { "" })
        };
        self.0.chunk_by(|a, b| a == b).map(line).collect()
    }
}

/// How a rehearsal stands after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Running,
    Arrived,
    Failed,
}

/// A lone body at a moment of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Moment {
    pub(super) body: Body,
    pub(super) clock: u32,
}

/// A run of one runner in the mind: the real physics and timing, with no events or camera.
#[derive(Clone)]
pub(super) struct Rehearsal {
    pub(super) course: Arc<Course>,
    /// How far every trap's hit box is grown, in pixels. Any margin also rules out landings on
    /// the very edge, and jumps that need the grace after a ledge, which leaves a person slack.
    pub(super) margin: f32,
    pub(super) powers: Powers,
    pub(super) smite: Option<Smite>,
}

impl Rehearsal {
    /// With no cheats and no live lightning.
    pub(super) fn new(course: &Arc<Course>, margin: f32) -> Self {
        Self { course: Arc::clone(course), margin, powers: Powers::default(), smite: None }
    }

    /// Where the first runner begins.
    pub(super) fn start(&self) -> Moment {
        let level = &self.course.level;
        Moment { body: Body::at(level.start.foot(), level), clock: 0 }
    }

    /// Plays one tick.
    pub(super) fn advance(&self, Moment { body, clock }: &mut Moment, keys: Keys) -> Outcome {
        let (course, had_ground) = (&*self.course, body.grounded);
        let stride = body.step(keys, &course.level, self.powers);
        let is_a_close_call =
            (stride.jumped && !had_ground) || (stride.landed && !self.is_sure_footed(body));
        *clock += 1;
        let area = body.bounds().grown(self.margin);
        let is_smitten =
            self.smite.is_some_and(|it| it.is_striking(*clock) && it.bolt.overlaps(area));
        let is_reckless = is_a_close_call && self.margin > 0.0;
        if is_smitten || is_reckless || body.has_fallen() || course.is_deadly(area, *clock) {
            Outcome::Failed
        } else if body.is_at_door(&course.level) {
            Outcome::Arrived
        } else if *clock >= course.deadline() {
            Outcome::Failed
        } else {
            Outcome::Running
        }
    }

    /// Whether a body has ground under as much of its width as the margin, or half of it.
    fn is_sure_footed(&self, body: &Body) -> bool {
        let reach = (RUNNER_SIZE.x / 2.0 - self.margin).max(0.0);
        let has_ground = |side| self.course.level.is_solid(Cell::at(body.feet + vec2(side, 1.0)));
        has_ground(-reach) || has_ground(reach)
    }

    /// Plays `keys` on from a moment until the run ends, and shows `visit` the body in each tick.
    pub(super) fn play(
        &self,
        mut moment: Moment,
        keys: &[Keys],
        visit: &mut dyn FnMut(Body),
    ) -> Outcome {
        for &keys in keys {
            let outcome = self.advance(&mut moment, keys);
            visit(moment.body);
            if outcome != Outcome::Running {
                return outcome;
            }
        }
        Outcome::Running
    }

    /// The body in each tick of a route from the start.
    pub(super) fn trail(&self, route: &Route) -> Vec<Body> {
        let mut trail = vec![self.start().body];
        self.play(self.start(), &route.0, &mut |body| trail.push(body));
        trail
    }

    pub(super) fn arrives(&self, from: Moment, keys: &[Keys]) -> bool {
        self.play(from, keys, &mut |_| {}) == Outcome::Arrived
    }
}
