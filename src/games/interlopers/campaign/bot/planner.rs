//! Chooses the bot's move: one stroke or two, and then standing still. Costs are in pixels of
//! distance from the goal.

use super::super::Campaign;
use super::super::player::Player;
use super::forecast::{Forecast, STEP_TICKS, STEPS};
use crate::collide::Aabb;
use crate::games::interlopers::ship::Ship;
use crate::games::interlopers::tuning::{FIELD, FOCUS_SPEED};
use crate::math::{Vec2, vec2};

/// The steps for which it tries holding its first stroke, and then its second.
const FIRST_STEPS: [usize; 4] = [1, 2, 4, 8];
const SECOND_STEPS: [usize; 2] = [2, 5];
/// It tries second strokes only if the best single one costs more than this in danger.
const WORRY: f32 = 150.0;
/// It shuns this many pixels of the field's rim, where it can be cornered, at this cost for each.
const RIM: f32 = 26.0;
const RIM_COST: f32 = 2.0;
/// What each pixel from the goal costs after the first step, so that it sets off at once.
const DELAY_COST: f32 = 0.2;

/// Holding a direction for some steps.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) stick: Vec2,
    pub(super) is_focused: bool,
    steps: usize,
    /// How far it goes in each, in pixels.
    stride: Vec2,
}

/// A first stroke that has been flown, once for all the moves that begin with it.
struct Opening {
    stroke: Stroke,
    end: Vec2,
    delay: f32,
    danger: f32,
}

/// The best move so far.
pub(super) struct Choice {
    pub(super) first: Stroke,
    cost: f32,
    /// The part of the cost that is danger.
    pub(super) danger: f32,
}

/// What one decision is made from.
pub(super) struct Planner {
    forecast: Forecast,
    start: Vec2,
    goal: Vec2,
    /// The ship's full speed, in pixels a tick.
    speed: f32,
    /// Where the ship can be, and where it likes to be.
    range: Aabb,
    open_field: Aabb,
}

impl Stroke {
    const STILL: Self = Self { stick: Vec2::ZERO, is_focused: true, steps: 1, stride: Vec2::ZERO };
}

impl Planner {
    pub(super) fn new(game: &Campaign, player: &Player, goal: Vec2) -> Self {
        let start = player.ship.at;
        let speed = player.craft.weapon().ship_speed;
        let forecast = Forecast::new(game, start, speed);
        Self { forecast, start, goal, speed, range: Ship::range(), open_field: FIELD.grown(-RIM) }
    }

    pub(super) fn choose(&self) -> Choice {
        let mut best = Choice { first: Stroke::STILL, cost: f32::INFINITY, danger: 0.0 };
        // Standing still comes first, so that it wins a tie.
        let firsts = [Stroke::STILL].into_iter().chain(self.strokes(&FIRST_STEPS));
        let openings: Vec<Opening> = firsts.map(|stroke| self.open(stroke)).collect();
        for opening in &openings {
            self.consider(opening, Stroke::STILL, &mut best);
        }
        if best.danger > WORRY {
            for second in self.strokes(&SECOND_STEPS) {
                for opening in &openings[1..] {
                    self.consider(opening, second, &mut best);
                }
            }
        }
        best
    }

    /// Every direction at both speeds, for each of these lengths.
    fn strokes(&self, lengths: &[usize]) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        for cell in 0..9 {
            let stick = vec2((cell % 3 - 1) as f32, (cell / 3 - 1) as f32);
            let slow = stick.normalized() * (FOCUS_SPEED * STEP_TICKS as f32);
            let fast = stick.normalized() * (self.speed * STEP_TICKS as f32);
            for &steps in lengths {
                strokes.push(Stroke { stick, is_focused: true, steps, stride: slow });
                if stick != Vec2::ZERO {
                    strokes.push(Stroke { stick, is_focused: false, steps, stride: fast });
                }
            }
        }
        strokes
    }

    fn open(&self, stroke: Stroke) -> Opening {
        let delay = DELAY_COST * self.advance(self.start, stroke).distance(self.goal);
        let mut opening = Opening { stroke, end: self.start, delay, danger: 0.0 };
        for step in 0..stroke.steps {
            let to = self.advance(opening.end, stroke);
            opening.danger += self.forecast.danger(step, opening.end, to);
            opening.end = to;
        }
        opening
    }

    /// Makes a move the best if it is cheaper. It stops adding up as soon as it is not.
    fn consider(&self, opening: &Opening, second: Stroke, best: &mut Choice) {
        if opening.danger >= best.cost {
            return;
        }
        let halt = (opening.stroke.steps + second.steps).min(STEPS);
        let end = (opening.stroke.steps..halt).fold(opening.end, |at, _| self.advance(at, second));
        let fixed = self.discomfort(end) + opening.delay;
        let mut danger = opening.danger;
        let mut at = opening.end;
        for step in opening.stroke.steps..STEPS {
            if fixed + danger >= best.cost {
                return;
            }
            let to = if step < halt { self.advance(at, second) } else { at };
            danger += self.forecast.danger(step, at, to);
            at = to;
        }
        if fixed + danger < best.cost {
            *best = Choice { first: opening.stroke, cost: fixed + danger, danger };
        }
    }

    /// The cost of ending a move here.
    fn discomfort(&self, end: Vec2) -> f32 {
        let inside = end.clamp(self.open_field.min, self.open_field.max);
        end.distance(self.goal) + end.distance(inside) * RIM_COST
    }

    /// Where the ship is after one step of a stroke.
    fn advance(&self, from: Vec2, stroke: Stroke) -> Vec2 {
        (from + stroke.stride).clamp(self.range.min, self.range.max)
    }
}
