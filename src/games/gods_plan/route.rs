//! A way through a course, as the keys that are held in each tick.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::body::{Body, Powers};
use super::chase::Chase;
use super::controls::{JUMP, LEFT, RIGHT};
use super::course::{Course, Smite, hit_box};
use super::level::{Cell, Piece};
use super::terrain::{Cracks, Terrain};
use super::tuning::RUNNER_SIZE;
use crate::collide::Aabb;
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

    /// As short text, such as `40r 12rj 3`: ticks, and the first letters of the keys that are held.
    pub(super) fn to_text(&self) -> String {
        let word = |held: &[Keys]| {
            let direction = ["l", "", "r"][(held[0].direction + 1) as usize];
            format!("{}{direction}{}", held.len(), if held[0].jump { "j" } else { "" })
        };
        self.0.chunk_by(|a, b| a == b).map(word).collect::<Vec<_>>().join(" ")
    }

    /// Reads what [`to_text`](Self::to_text) wrote, unless it is damaged or longer than `max_ticks`.
    pub(super) fn parse(text: &str, max_ticks: u32) -> Option<Self> {
        let mut keys = Vec::new();
        for word in text.to_ascii_lowercase().split_whitespace() {
            let ticks: u16 = word.trim_end_matches(['l', 'r', 'j']).parse().ok()?;
            let direction = i8::from(word.contains('r')) - i8::from(word.contains('l'));
            keys.resize(
                keys.len() + usize::from(ticks),
                Keys { direction, jump: word.contains('j') },
            );
            if keys.len() > max_ticks as usize {
                return None;
            }
        }
        Some(Self(keys.into()))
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

/// How a simulation stands after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SimStatus {
    Running,
    Arrived,
    Failed,
}

/// All that changes in a simulation.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SimState {
    pub(super) body: Body,
    pub(super) clock: u32,
    pub(super) cracks: Cracks,
    pub(super) chase: Option<Chase>,
    /// Whether the simulation's cup has yet to be picked up.
    pub(super) needs_cup: bool,
}

/// One runner's run, played ahead of time: the real physics and timing, with no events or camera.
#[derive(Clone)]
pub(super) struct Simulation {
    pub(super) course: Arc<Course>,
    /// How far every trap's hit box is grown, in pixels. Any margin also rules out landings on
    /// the very edge, and jumps that need the grace after a ledge, which leaves a person slack.
    pub(super) margin: f32,
    pub(super) powers: Powers,
    pub(super) smite: Option<Smite>,
    /// A coffee cup without which reaching the door counts as a failure.
    pub(super) cup: Option<Piece>,
}

impl Simulation {
    /// With no cheats and no live lightning.
    pub(super) fn new(course: &Arc<Course>, margin: f32) -> Self {
        Self {
            course: Arc::clone(course),
            margin,
            powers: Powers::default(),
            smite: None,
            cup: None,
        }
    }

    /// Where the first runner begins.
    pub(super) fn start(&self) -> SimState {
        let level = &self.course.level;
        SimState {
            body: Body::at(level.start.foot(), level),
            clock: 0,
            cracks: Cracks::default(),
            chase: Chase::of(level),
            needs_cup: self.cup.is_some(),
        }
    }

    /// Plays one tick, in the same order as a race does.
    pub(super) fn advance(&self, state: &mut SimState, keys: Keys) -> SimStatus {
        let course = &*self.course;
        state.clock += 1;
        let is_close_call = self.move_body(state, keys);
        let body = state.body;
        state.cracks.update(course, state.clock, &[body]);
        if let Some(chase) = &mut state.chase {
            chase.update(&course.level, state.clock, body.feet, body.grounded);
        }
        state.needs_cup &= !self.cup.is_some_and(|cup| hit_box(cup).overlaps(body.bounds()));
        let is_hit = self.is_deadly(body.bounds().grown(self.margin), state);
        if is_hit || is_close_call || body.has_fallen() {
            SimStatus::Failed
        } else if body.is_at_door(&course.level) {
            if state.needs_cup { SimStatus::Failed } else { SimStatus::Arrived }
        } else if state.clock >= course.deadline() {
            SimStatus::Failed
        } else {
            SimStatus::Running
        }
    }

    /// Returns whether the move was one that the margin rules out.
    fn move_body(&self, state: &mut SimState, keys: Keys) -> bool {
        let terrain = Terrain { course: &self.course, cracks: &state.cracks, clock: state.clock };
        let had_ground = state.body.grounded;
        let step = state.body.step(keys, terrain, self.powers);
        let is_shaky = || step.landed && !self.is_sure_footed(&state.body, terrain);
        self.margin > 0.0 && ((step.jumped && !had_ground) || is_shaky())
    }

    fn is_deadly(&self, area: Aabb, state: &SimState) -> bool {
        let mut hit =
            self.smite.is_some_and(|it| it.is_striking(state.clock) && it.bolt.overlaps(area));
        if let Some(chase) = &state.chase {
            chase
                .dangers(&self.course.level, state.clock, |_, danger| hit |= danger.overlaps(area));
        }
        hit || self.course.is_deadly(area, state.clock)
    }

    /// Whether a body has ground under as much of its width as the margin, or half of it.
    fn is_sure_footed(&self, body: &Body, terrain: Terrain) -> bool {
        let reach = (RUNNER_SIZE.x / 2.0 - self.margin).max(0.0);
        let has_ground = |side| terrain.is_solid(Cell::at(body.feet + vec2(side, 1.0)));
        let mut decks = terrain.platforms(body.feet.x).map(|it| it.hit_box(terrain.clock));
        has_ground(-reach) || has_ground(reach) || decks.any(|deck| body.is_on(deck, self.margin))
    }

    /// Plays `keys` on from a state until the run ends, and shows `visit` the body in each tick.
    pub(super) fn play(
        &self,
        mut state: SimState,
        keys: &[Keys],
        visit: &mut dyn FnMut(Body),
    ) -> SimStatus {
        for &keys in keys {
            let status = self.advance(&mut state, keys);
            visit(state.body);
            if status != SimStatus::Running {
                return status;
            }
        }
        SimStatus::Running
    }

    /// The body in each tick of a route from the start.
    pub(super) fn trail(&self, route: &Route) -> Vec<Body> {
        let mut trail = vec![self.start().body];
        self.play(self.start(), &route.0, &mut |body| trail.push(body));
        trail
    }

    pub(super) fn arrives(&self, from: SimState, keys: &[Keys]) -> bool {
        self.play(from, keys, &mut |_| {}) == SimStatus::Arrived
    }
}
