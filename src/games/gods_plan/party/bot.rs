//! The bot at a party. It has a person's faults on purpose: against runners who never slip, nobody
//! could win a race, and no God could score.

use super::tuning::*;
use super::turn::Turn;
use super::{Party, Stage};
use crate::games::gods_plan::bot::{RunnerBot, throw_lightning};
use crate::games::gods_plan::controls::{DONE, GRAB, NEXT, PLACE, SCROLL_LEFT, SCROLL_RIGHT};
use crate::games::gods_plan::editor::toolbar::OVERVIEW;
use crate::games::gods_plan::level::{Cell, Trap};
use crate::games::gods_plan::phases::Phase;
use crate::games::gods_plan::round::Round;
use crate::games::gods_plan::route::{Keys, Simulation};
use crate::games::gods_plan::tuning::TILE;
use crate::input::Input;
use crate::math::{Rng, Vec2, vec2};
use crate::ui::SCREEN;

/// How near to a side of the screen it will point, in pixels.
const REACH_MARGIN: f32 = TILE / 2.0;
/// After this many refusals, it ends its turn.
const MAX_REFUSALS: u32 = 10;

/// One seat's memory, which lasts for a round.
#[derive(Clone, Default)]
pub(in super::super) struct PartyBot(Option<Memory>);

#[derive(Clone)]
struct Memory {
    round: u32,
    rng: Rng,
    runner: RunnerBot,
    keys: Keys,
    /// On the race's clock: until when it holds `keys` whatever happens, and when it may slip next.
    holds_until: u32,
    next_slip: u32,
    /// As God, it throws no lightning before this time.
    first_bolt: u32,
    aim: Option<Aim>,
}

/// The card that it means to play as God, and where.
#[derive(Clone, Copy)]
struct Aim {
    card: usize,
    cell: Cell,
    /// The turn's pieces and refusals when it chose, which change once it has had its answer.
    attempt: (usize, u32),
}

impl PartyBot {
    pub(super) fn play(&mut self, party: &Party, seat: usize) -> Input {
        self.0.take_if(|memory| memory.round != party.table.round);
        let memory = self.0.get_or_insert_with(|| Memory::new(party, seat));
        let round = &party.round;
        let runner = party.table.line_up().iter().position(|&it| it == seat);
        match (&party.stage, runner.filter(|_| seat != party.table.god())) {
            (Stage::Placing(turn), None) => memory.lay_traps(turn, round),
            (Stage::Racing, _) if round.phase != Phase::Racing => Input::IDLE,
            (Stage::Racing, None) if round.race.clock < memory.first_bolt => {
                throw_lightning(round).without(GRAB)
            }
            (Stage::Racing, None) => throw_lightning(round),
            (Stage::Racing, Some(runner)) => memory.run(round, runner).input(),
            _ => Input::IDLE,
        }
    }
}

impl Memory {
    fn new(party: &Party, seat: usize) -> Self {
        let turns = u64::from(party.table.round) * MAX_SEATS as u64 + seat as u64;
        let mut rng = Rng::new(party.round.seed ^ turns << 32);
        let start = rng.below(SLOWEST_START_TICKS[party.round.settings.difficulty as usize]);
        Self {
            round: party.table.round,
            first_bolt: FIRST_BOLT_TICKS[0] + rng.below(FIRST_BOLT_TICKS[1] - FIRST_BOLT_TICKS[0]),
            rng,
            runner: RunnerBot::default(),
            keys: Keys::default(),
            holds_until: start,
            next_slip: start + STEADY_TICKS[1] as u32,
            aim: None,
        }
    }

    /// Follows a route, but now and then stops for a moment, or is late to change its keys.
    fn run(&mut self, round: &Round, runner: usize) -> Keys {
        let clock = round.race.clock;
        let difficulty = round.settings.difficulty as usize;
        if clock >= self.next_slip && round.race.runners[runner].body.grounded {
            self.next_slip = clock + self.rng.between(STEADY_TICKS[0], STEADY_TICKS[1]) as u32;
            if self.rng.chance(LAPSE_CHANCE[difficulty]) {
                self.holds_until = clock + LAPSE_TICKS;
            } else if self.rng.chance(DAWDLE_CHANCE[difficulty]) {
                self.holds_until = clock + DAWDLE_TICKS;
                self.keys = Keys::default();
            }
        }
        if clock >= self.holds_until {
            self.keys = self.runner.steer(round, runner);
        }
        self.keys
    }

    /// Chooses a card, scrolls to its place, and puts it there with the pointer.
    fn lay_traps(&mut self, turn: &Turn, round: &Round) -> Input {
        let god = round.god();
        let tap = |input: Input, action| input.with_if(action, !god.held(action));
        if turn.answer.is_some() || turn.pieces_left() == 0 {
            return Input::IDLE;
        } else if turn.refusals >= MAX_REFUSALS {
            return tap(Input::IDLE, DONE);
        }
        self.aim.take_if(|aim| aim.attempt != (turn.pieces_left(), turn.refusals));
        let aim = *self.aim.get_or_insert_with(|| Aim::choose(turn, round, &mut self.rng));
        let target = aim.cell.centre() - round.editor.camera.corner;
        let nearest = vec2(REACH_MARGIN, OVERVIEW.bottom() as f32);
        let reachable = target
            .clamp(nearest, vec2(SCREEN.w as f32, SCREEN.h as f32) - Vec2::splat(REACH_MARGIN));
        let hand = god.pointer().map_or(reachable, Vec2::from);
        let input = Input::IDLE.pointing_at(hand + (reachable - hand).clamp_length(HAND_SPEED));
        match target.x - reachable.x {
            _ if turn.chosen != aim.card => tap(input, NEXT),
            off if off != 0.0 => input.with(if off < 0.0 { SCROLL_LEFT } else { SCROLL_RIGHT }),
            _ if hand.distance(reachable) < 2.0 => tap(input, PLACE),
            _ => input,
        }
    }
}

impl Aim {
    /// Any card, on a footstep of the route. Each of the turn's pieces has its third of the way.
    fn choose(turn: &Turn, round: &Round, rng: &mut Rng) -> Self {
        let route = round.proof.clone().unwrap_or_default();
        let trail = Simulation::new(round.plan.course(), 0.0).trail(&route);
        let share = trail.len().div_ceil(PIECES_A_TURN);
        let stretch = trail.iter().skip(share * (PIECES_A_TURN - turn.pieces_left())).take(share);
        let card = rng.below(turn.hand.len() as u32) as usize;
        let rows_up = match turn.hand[card] {
            Trap::Lightning => CLOUD_ROWS,
            Trap::Platform => 2,
            _ => 0,
        };
        let steps =
            stretch.filter(|body| body.grounded).map(|body| body.cell().offset(0, -rows_up));
        let cells: Vec<_> =
            steps.filter(|&cell| round.plan.fit(turn.hand[card], cell).is_ok()).collect();
        let cell = rng.pick(&cells).copied().unwrap_or(round.editor.cursor);
        Self { card, cell, attempt: (turn.pieces_left(), turn.refusals) }
    }
}
