//! The campaign's bot. Fifteen times a second it forecasts all that is near, tries some hundreds of
//! moves against that, and takes the one that best trades danger against reaching its goal.

mod forecast;

use forecast::{Forecast, STEP_TICKS, STEPS};

use super::Campaign;
use super::progress::Scene;
use crate::engine::Bot;
use crate::games::interlopers::controls::{BOMB, CONFIRM, flying};
use crate::games::interlopers::ship::Ship;
use crate::games::interlopers::tuning::{FIELD, FOCUS_SPEED};
use crate::input::Input;
use crate::math::{Vec2, vec2};

/// The steps for which it tries holding its first stroke, and then its second.
const FIRST_STEPS: [usize; 4] = [1, 2, 4, 8];
const SECOND_STEPS: [usize; 2] = [2, 5];
/// It tries second strokes only if the best single one costs more than this in danger.
const WORRY: f32 = 150.0;
/// It sets off a bomb if its best move costs more than this in danger.
const PANIC: f32 = 40_000.0;
/// It shuns this much of the field's rim, where it can be cornered: pixels, and the cost of each.
const RIM: (f32, f32) = (26.0, 2.0);
/// Where it waits.
const HOME: Vec2 = vec2(240.0, 295.0);
/// Two bots keep this far apart, in pixels.
const LANE_GAP: f32 = 34.0;
/// It fetches no power-up that is above this line.
const FETCH_CEILING: f32 = 190.0;
/// The time that it allows a shot to reach its target, in ticks.
const LEAD_TICKS: f32 = 24.0;

/// Flies one ship.
#[derive(Clone, Default)]
pub(in crate::games::interlopers) struct Pilot {
    input: Input,
    /// Ticks until it decides again.
    wait: usize,
}

/// Holding a direction for some steps.
#[derive(Clone, Copy)]
struct Stroke {
    stick: Vec2,
    is_focused: bool,
    steps: usize,
}

/// Two strokes, and then standing still.
#[derive(Clone, Copy)]
struct Move([Stroke; 2]);

/// The best move so far. Costs are in pixels of distance from the goal.
struct Choice {
    first: Stroke,
    cost: f32,
    /// The part of the cost that is danger.
    danger: f32,
}

/// What one decision is made from.
struct Planner {
    forecast: Forecast,
    start: Vec2,
    goal: Vec2,
    /// The ship's full speed, in pixels a tick.
    speed: f32,
}

impl Bot<Campaign> for Pilot {
    fn play(&mut self, game: &Campaign, seat: usize) -> Input {
        if matches!(game.progress.scene, Scene::Ending(_)) {
            return Input::IDLE.with_if(CONFIRM, game.ticks.is_multiple_of(90));
        }
        if self.wait == 0 {
            self.input = decide(game, seat);
            self.wait = STEP_TICKS;
        }
        self.wait -= 1;
        self.input
    }
}

fn decide(game: &Campaign, seat: usize) -> Input {
    let player = &game.players[seat];
    if !player.is_flying() {
        return Input::IDLE;
    }
    let start = player.ship.at;
    let speed = player.craft.weapon().ship_speed;
    let planner = Planner {
        forecast: Forecast::new(game, start, speed),
        start,
        goal: goal(game, seat),
        speed,
    };
    let Choice { first, danger, .. } = planner.choose();
    let is_cornered = danger > PANIC && player.mercy < STEP_TICKS as u32;
    let is_still = first.stick == Vec2::ZERO;
    let is_focused = if is_still { faces_one_target(game) } else { first.is_focused };
    flying(first.stick, is_focused).with_if(BOMB, is_cornered && !player.controller.held(BOMB))
}

fn faces_one_target(game: &Campaign) -> bool {
    game.boss.is_some() || game.enemies.iter().any(|enemy| enemy.is_champion())
}

/// Where it would like to be: at a partner's pod, at a power-up, or else under a target.
fn goal(game: &Campaign, seat: usize) -> Vec2 {
    let ship = game.players[seat].ship.at;
    let nearer = |a: &Vec2, b: &Vec2| a.distance(ship).total_cmp(&b.distance(ship));
    let pod = game.players.iter().find(|player| !player.is_flying()).map(|player| player.ship.at);
    let powerups = game.powerups.iter().map(|up| vec2(up.at.x, up.at.y.max(FETCH_CEILING)));
    let ahead =
        game.enemies.iter().filter(|enemy| enemy.is_in_field() && enemy.at.y < ship.y - 40.0);
    let is_prize = |enemy: &&super::Enemy| enemy.gift.is_some() || enemy.is_champion();
    let under = |enemy: &super::Enemy| vec2(enemy.place_after(LEAD_TICKS).x, HOME.y);
    let lane = vec2((seat as f32 - (game.players.len() - 1) as f32 / 2.0) * LANE_GAP, 0.0);
    let post = game
        .boss
        .as_ref()
        .map(|boss| vec2(boss.at.x, HOME.y))
        .or_else(|| ahead.clone().filter(is_prize).map(under).min_by(nearer))
        .or_else(|| ahead.map(under).min_by(nearer))
        .unwrap_or(HOME);
    pod.or_else(|| powerups.min_by(nearer)).unwrap_or(post + lane)
}

impl Stroke {
    const STILL: Self = Self { stick: Vec2::ZERO, is_focused: true, steps: 0 };

    /// Every direction at both speeds, for each of these lengths.
    fn all(lengths: &[usize]) -> Vec<Self> {
        let mut strokes = Vec::new();
        for cell in 0..9 {
            let stick = vec2((cell % 3 - 1) as f32, (cell / 3 - 1) as f32);
            for &steps in lengths {
                strokes.push(Self { stick, is_focused: true, steps });
                if stick != Vec2::ZERO {
                    strokes.push(Self { stick, is_focused: false, steps });
                }
            }
        }
        strokes
    }
}

impl Planner {
    fn choose(&self) -> Choice {
        let mut best = Choice { first: Stroke::STILL, cost: f32::INFINITY, danger: 0.0 };
        self.consider(Move([Stroke::STILL; 2]), &mut best);
        let firsts = Stroke::all(&FIRST_STEPS);
        for &first in &firsts {
            self.consider(Move([first, Stroke::STILL]), &mut best);
        }
        if best.danger > WORRY {
            for second in Stroke::all(&SECOND_STEPS) {
                for &first in &firsts {
                    self.consider(Move([first, second]), &mut best);
                }
            }
        }
        best
    }

    /// Makes a move the best if it is cheaper. It stops adding up as soon as it is not.
    fn consider(&self, choice: Move, best: &mut Choice) {
        let path = self.path(choice);
        let end = path[STEPS];
        let open = FIELD.grown(-RIM.0);
        let comfort = end.distance(self.goal) + end.distance(end.clamp(open.min, open.max)) * RIM.1;
        let delay = 0.2 * path[1].distance(self.goal);
        let mut danger = 0.0;
        for step in 0..STEPS {
            if comfort + delay + danger >= best.cost {
                return;
            }
            danger += self.forecast.danger(step, path[step], path[step + 1]);
        }
        if comfort + delay + danger < best.cost {
            *best = Choice { first: choice.0[0], cost: comfort + delay + danger, danger };
        }
    }

    /// Where the ship is now, and after each step of a move.
    fn path(&self, choice: Move) -> [Vec2; STEPS + 1] {
        let range = Ship::range();
        let travel = choice.0.map(|stroke| {
            let speed = if stroke.is_focused { FOCUS_SPEED } else { self.speed };
            stroke.stick.normalized() * (speed * STEP_TICKS as f32)
        });
        let [first, second] = choice.0;
        let mut path = [self.start; STEPS + 1];
        for step in 0..STEPS {
            let travel = match step {
                _ if step < first.steps => travel[0],
                _ if step < first.steps + second.steps => travel[1],
                _ => Vec2::ZERO,
            };
            path[step + 1] = (path[step] + travel).clamp(range.min, range.max);
        }
        path
    }
}
