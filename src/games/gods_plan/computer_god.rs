//! The computer God. It finds the runner's best route, spoils it with a piece, and solves again;
//! a piece that leaves no comfortable route is taken back and tried elsewhere.

use super::body::Body;
use super::course::Emitter;
use super::level::{Cell, Piece, ROWS, Trap};
use super::mover::Mover;
use super::plan::Plan;
use super::route::{Keys, Route, SimState, SimStatus, Simulation};
use super::settings::Settings;
use super::solver::{Solver, Verdict};
use super::tuning::*;
use crate::math::Rng;

/// After this many failures with one piece, any trap anywhere on the route will do.
const STRICT_TRIES: u32 = 10;
/// After this many, a block anywhere will do.
const ROUTE_TRIES: u32 = 40;
/// After this many, the level has no room left.
const MAX_TRIES: u32 = 400;
/// The last few pieces go to stop a runner who only holds Right and hops, if one would get through.
const PIECES_FOR_HOPPERS: usize = 4;
/// What choosing or judging a piece costs, in steps of the solver.
const OVERHEAD_STEPS: u32 = 1000;
/// How long before a new piece stops the old route the runner may do something else.
const RETHINK_TICKS: usize = 100;
/// The most that one piece may hold the runner up.
const MAX_DELAY_TICKS: usize = TRAP_PERIOD as usize;
/// How far above the runner's feet a cloud hangs, in rows.
const CLOUD_ROWS: i32 = 6;
/// The shortest line of fire that is worth a turret, in pixels.
const SHORTEST_LANE: f32 = 3.0 * TILE;

/// A finished plan, with its route unless the level had none to begin with.
pub(super) type ProvedPlan = (Plan, Option<Route>);

/// The computer God at work.
#[derive(Clone)]
pub(super) struct ComputerGod {
    rng: Rng,
    margin: f32,
    deck: Vec<Trap>,
    /// How many pieces it set out to place.
    pieces: usize,
    /// The plan so far, and the route that proves it.
    plan: Plan,
    route: Option<Route>,
    /// The pieces to come, last first: each trap with its share of the way, from 0 to 1.
    hand: Vec<(Trap, f32)>,
    /// The run that the next piece is aimed at, tick by tick.
    target_run: Vec<Body>,
    failures: u32,
    /// The plan that is being proved.
    trial: Option<(Plan, Solver)>,
    /// The start of the old route, up to where the trial takes over from it.
    kept: Vec<Keys>,
}

impl ComputerGod {
    pub(super) fn new(plan: &Plan, pieces: usize, settings: &Settings, seed: u64) -> Self {
        let margin = settings.difficulty.margin();
        let mut rng = Rng::new(seed);
        let deck = settings.twist.deck(&mut rng);
        let hand = deal(&deck, pieces, &mut rng);
        let survey =
            Solver::from_start(Simulation::new(plan.course(), margin), SURVEY_BUDGET_STEPS);
        Self {
            rng,
            margin,
            deck,
            pieces,
            plan: plan.clone(),
            route: None,
            hand,
            target_run: Vec::new(),
            failures: 0,
            trial: Some((plan.clone(), survey)),
            kept: Vec::new(),
        }
    }

    /// How far it has come, from 0 to 1: through its first search, or else through its pieces.
    pub(super) fn progress(&self) -> f32 {
        match &self.trial {
            Some((_, survey)) if self.route.is_none() => survey.progress(),
            _ => 1.0 - self.hand.len() as f32 / self.pieces.max(1) as f32,
        }
    }

    /// Works for one slice, and gives the plan if that finishes it.
    pub(super) fn work(&mut self) -> Option<ProvedPlan> {
        let mut slice = SLICE_STEPS;
        while slice > 0 {
            match self.trial.take() {
                Some((plan, mut solver)) => match solver.work(&mut slice) {
                    Some(verdict) => self.judge(plan, verdict),
                    None => self.trial = Some((plan, solver)),
                },
                None if self.route.is_none()
                    || self.hand.is_empty()
                    || self.failures > MAX_TRIES =>
                {
                    return Some((self.plan.clone(), self.route.clone()));
                }
                None => self.try_piece(),
            }
            slice = slice.saturating_sub(OVERHEAD_STEPS);
        }
        None
    }

    /// A route that is much longer than the last one waits for traps to line up by luck, so it
    /// proves nothing about a person.
    fn judge(&mut self, plan: Plan, verdict: Verdict) {
        let longest = self.route.as_ref().map_or(usize::MAX, |old| old.0.len() + MAX_DELAY_TICKS);
        match verdict.map(|rest| [&self.kept[..], &rest.0].concat()) {
            Ok(keys) if keys.len() <= longest => self.adopt(plan, Route(keys.into())),
            _ => self.failures += 1,
        }
    }

    /// Keeps a plan that has been proved, and picks the run to spoil next.
    fn adopt(&mut self, plan: Plan, route: Route) {
        if self.route.is_some() {
            self.hand.pop();
        }
        let exact = Simulation::new(plan.course(), 0.0);
        let hopper = (self.hand.len() <= PIECES_FOR_HOPPERS).then(|| winning_hopper(&exact));
        self.target_run = exact.trail(hopper.flatten().as_ref().unwrap_or(&route));
        self.plan = plan;
        self.route = Some(route);
        self.failures = 0;
    }

    /// Puts the next piece down and starts on the proof, from a little before the old route fails.
    fn try_piece(&mut self) {
        let piece = (0..8).find_map(|_| self.choose_piece());
        let Some((piece, old)) = piece.zip(self.route.clone()) else {
            self.failures += 1;
            return;
        };
        let plan = self.plan.with(piece);
        let simulation = Simulation::new(plan.course(), self.margin);
        if simulation.arrives(simulation.start(), &old.0) {
            self.adopt(plan, old);
        } else if self.failures > ROUTE_TRIES {
            self.failures += 1;
        } else {
            let from = rethink_point(&simulation, &old);
            let budget = PIECE_BUDGET_STEPS * (1 + plan.level().width() as u32 / 200);
            self.kept = old.0[..from.clock as usize].to_vec();
            self.trial = Some((plan, Solver::new(simulation, from, budget)));
        }
    }

    fn choose_piece(&mut self) -> Option<Piece> {
        let &(dealt, share) = self.hand.last()?;
        if self.failures > ROUTE_TRIES && self.deck.contains(&Trap::Block) {
            let column = self.rng.between(0, self.plan.level().width() - 1);
            return self
                .plan
                .fit(Trap::Block, Cell::new(column, self.rng.between(0, ROWS - 1)))
                .ok();
        }
        let trap = if self.failures > STRICT_TRIES { *self.rng.pick(&self.deck)? } else { dealt };
        let spread = 0.035 * (1 + self.failures) as f32;
        let tick = |share: f32| (share.clamp(0.0, 1.0) * self.target_run.len() as f32) as usize;
        let spots = spots(trap, &self.target_run[tick(share - spread)..tick(share + spread)]);
        let spot = *self.rng.pick(&spots)?;
        let cell = if trap == Trap::Lightning { self.sky_above(spot) } else { spot };
        self.plan.fit(trap, cell).ok().filter(|&piece| self.is_fair(piece, spot))
    }

    /// Where a cloud hangs that is to strike `spot`.
    fn sky_above(&self, spot: Cell) -> Cell {
        let column = (1..=CLOUD_ROWS).map(|rows| spot.offset(0, -rows));
        column
            .take_while(|&it| it.row > 1 && !self.plan.level().is_solid(it))
            .last()
            .unwrap_or(spot)
    }

    /// Whether a piece can do its work, and leaves a runner who waits at the start in peace.
    fn is_fair(&self, piece: Piece, spot: Cell) -> bool {
        let Piece { trap, cell } = piece;
        let level = self.plan.level();
        let shares_column = self.plan.pieces().iter().any(|it| it.cell.column == cell.column);
        let near_start = level.start.bounds().grown(2.0 * TILE);
        let fires_well = |turret: Emitter| {
            turret.reach.size().x >= SHORTEST_LANE && !turret.reach.overlaps(near_start)
        };
        let moves_well =
            |mover: Mover| mover.ends[0] != mover.ends[1] && !mover.reach().overlaps(near_start);
        match trap {
            _ if shares_column && self.failures <= STRICT_TRIES => false,
            Trap::Turret | Trap::RearTurret => {
                cell == spot && Emitter::new(level, piece).is_some_and(fires_well)
            }
            Trap::Saw | Trap::Platform => Mover::new(level, piece).is_some_and(moves_well),
            Trap::Lightning => spot.row - cell.row >= 3,
            _ => cell == spot,
        }
    }
}

/// The state on the ground, a little before `route` fails, from which to look for another.
fn rethink_point(simulation: &Simulation, route: &Route) -> SimState {
    let trail = simulation.trail(route);
    let earlier = (0..trail.len().saturating_sub(RETHINK_TICKS)).step_by(KEY_TICKS as usize);
    let tick = earlier.rev().find(|&tick| trail[tick].grounded).unwrap_or(0);
    let mut state = simulation.start();
    for &keys in &route.0[..tick] {
        simulation.advance(&mut state, keys);
    }
    state
}

/// Spreads the traps evenly along the way, in a random order.
fn deal(deck: &[Trap], pieces: usize, rng: &mut Rng) -> Vec<(Trap, f32)> {
    let mut traps: Vec<Trap> = deck.iter().copied().cycle().take(pieces).collect();
    rng.shuffle(&mut traps);
    let share = |index: usize| 0.05 + 0.92 * (index as f32 + 0.5) / pieces as f32;
    let mut hand: Vec<_> =
        traps.into_iter().enumerate().map(|(i, trap)| (trap, share(i))).collect();
    rng.shuffle(&mut hand);
    hand
}

/// The cells of a stretch of a run that suit a trap, each as often as it deserves to be picked.
fn spots(trap: Trap, stretch: &[Body]) -> Vec<Cell> {
    // The weights of a landing, a take-off, the top of a jump, and a tick of running.
    let [landing, take_off, apex, running] = match trap {
        Trap::Spikes | Trap::Mine => [40, 20, 0, 1],
        Trap::Glue | Trap::ConveyorLeft | Trap::ConveyorRight => [10, 60, 0, 1],
        Trap::Turret | Trap::RearTurret => [10, 5, 0, 1],
        Trap::Block | Trap::Crumbling => [20, 20, 25, 1],
        Trap::Spring => [30, 10, 0, 1],
        Trap::Saw => [20, 10, 20, 1],
        Trap::Platform | Trap::Coffee => [0, 0, 1, 0],
        Trap::Lightning => [40, 25, 15, 1],
    };
    let weighed = stretch.windows(2).map(|pair| match (pair[0].grounded, pair[1].grounded) {
        (false, true) => (pair[1].cell(), landing),
        (true, false) => (pair[0].cell(), take_off),
        (true, true) => (pair[1].cell(), running),
        _ if pair[0].velocity.y < 0.0 && pair[1].velocity.y >= 0.0 => (pair[1].cell(), apex),
        _ => (pair[1].cell(), 0),
    });
    weighed.flat_map(|(cell, weight)| std::iter::repeat_n(cell, weight)).collect()
}

/// A route that arrives by holding Right and jumping to a steady beat, if there is one.
fn winning_hopper(simulation: &Simulation) -> Option<Route> {
    let ticks = 2 * (simulation.course.level.bounds().max.x / RUN_SPEED) as u32;
    let keys = |(period, held), tick| Keys { direction: 1, jump: tick % period < held };
    let wins = |&beat: &(u32, u32)| {
        let mut state = simulation.start();
        let mut statuses = (0..ticks).map(|tick| simulation.advance(&mut state, keys(beat, tick)));
        statuses.find(|&status| status != SimStatus::Running) == Some(SimStatus::Arrived)
    };
    let mut beats =
        (2..=60).flat_map(|period| [period / 3, period / 2, period - 1].map(|n| (period, n)));
    beats.find(wins).map(|beat| Route((0..ticks).map(|tick| keys(beat, tick)).collect()))
}
