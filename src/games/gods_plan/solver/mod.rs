//! Finds a route through a course, or finds that it cannot.
//!
//! It is a best-first search over [`Simulation`]s, in which keys change every fourth tick at most.
//! States that are nearly the same are merged, but each one that is kept is exact, so a route
//! always plays back. A coarse, greedy pass that never turns back settles most courses in a few
//! thousand steps. If it runs dry, one that does turn back follows, and then a fine one that minds
//! the clock. The budget is counted in steps, so the answer is the same on every machine, and the
//! work can be done in slices.

mod distances;
mod floors;
mod visited;

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use super::body::{Body, Powers};
use super::route::{Keys, Route, SimState, SimStatus, Simulation};
use super::tuning::*;
use distances::Distances;
use floors::Floors;
use visited::{Resolution, VisitedSet};

/// How one pass searches.
struct Pass {
    resolution: Resolution,
    /// How much more the estimated ticks that are left count than those spent. Above 1 it is greedy.
    heuristic_weight: f32,
    /// What a jump and a change of direction cost, in ticks. They make a route look like a
    /// person's, who runs unless there is a reason not to.
    jump_cost: u32,
    turn_cost: u32,
    /// What a step of waiting for a saw or a platform costs, in ticks. While that is cheap, the search
    /// waits instead of trying every other way to spend the time.
    wait_cost: u32,
    /// Whether it tries the key that leads away from the door even where no wall makes that the way.
    turns_back: bool,
}

const COARSE: Resolution = Resolution { pixels: 5.0, speed: 1.3, ticks: 20 };
const FINE: Resolution = Resolution { pixels: 2.0, speed: 0.7, ticks: 8 };
const PASSES: [Pass; 3] = [
    Pass {
        resolution: COARSE,
        heuristic_weight: 2.5,
        jump_cost: 8,
        turn_cost: 3,
        wait_cost: 1,
        turns_back: false,
    },
    Pass {
        resolution: COARSE,
        heuristic_weight: 2.5,
        jump_cost: 8,
        turn_cost: 3,
        wait_cost: 1,
        turns_back: true,
    },
    Pass {
        resolution: FINE,
        heuristic_weight: 1.0,
        jump_cost: 0,
        turn_cost: 0,
        wait_cost: KEY_TICKS,
        turns_back: true,
    },
];

/// A search that found no route.
#[derive(Clone, Debug)]
pub(super) struct DeadEnd {
    /// The way to the foothold nearest to the door.
    pub(super) best: Route,
    /// The body at that foothold.
    pub(super) reached: Body,
    /// Whether it gave up with states still untried.
    pub(super) out_of_budget: bool,
}

/// What a search comes to.
pub(super) type Verdict = Result<Route, DeadEnd>;

/// The last step of the way to a state.
#[derive(Clone, Copy, Default)]
struct Link {
    /// The index of the step before.
    parent: u32,
    keys: Keys,
}

/// A state that has yet to be searched from.
#[derive(Clone)]
struct Node {
    /// The cost so far and the estimate of the rest, in ticks.
    priority: u32,
    /// The index of its link.
    link: u32,
    /// The ticks so far, and what the changes of keys have cost.
    cost: u32,
    state: Box<SimState>,
}

/// The greatest node is the most promising, and of those the newest.
impl Ord for Node {
    fn cmp(&self, other: &Self) -> Ordering {
        (Reverse(self.priority), self.link).cmp(&(Reverse(other.priority), other.link))
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Node {}

/// The place on the ground that is nearest to the door so far.
#[derive(Clone)]
struct Foothold {
    distance: f32,
    link: u32,
    body: Body,
}

/// A search in progress.
#[derive(Clone)]
pub(super) struct Solver {
    simulation: Simulation,
    from: SimState,
    distances: Distances,
    floors: Floors,
    /// The first stands for the start.
    links: Vec<Link>,
    open: BinaryHeap<Node>,
    visited: VisitedSet,
    pass: usize,
    nearest: Foothold,
    budget_steps: u32,
    steps_left: u32,
}

impl Solver {
    pub(super) fn new(simulation: Simulation, from: SimState, budget_steps: u32) -> Self {
        let distances = Distances::new(&simulation);
        let mut solver = Self {
            nearest: Foothold { distance: distances.left(&from), link: 0, body: from.body },
            links: vec![Link::default()],
            open: BinaryHeap::new(),
            visited: VisitedSet::new(PASSES[0].resolution),
            pass: 0,
            floors: Floors::new(&simulation.course),
            budget_steps,
            steps_left: budget_steps,
            simulation,
            from,
            distances,
        };
        solver.open.push(solver.root());
        solver
    }

    /// A search from the course's start.
    pub(super) fn from_start(simulation: Simulation, budget_steps: u32) -> Self {
        let start = simulation.start();
        Self::new(simulation, start, budget_steps)
    }

    /// The share of its budget that it has spent, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        1.0 - self.steps_left as f32 / self.budget_steps as f32
    }

    /// Searches to the end.
    pub(super) fn finish(mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.work(&mut { u32::MAX }) {
                return verdict;
            }
        }
    }

    /// Searches until it has spent the steps in `slice`, or has a verdict.
    pub(super) fn work(&mut self, slice: &mut u32) -> Option<Verdict> {
        while *slice > 0 && self.steps_left > 0 {
            let Some(node) = self.next_node() else { return Some(Err(self.dead_end(false))) };
            let before = self.steps_left;
            if let Some(route) = self.expand(&node) {
                return Some(Ok(route));
            }
            *slice = slice.saturating_sub(before - self.steps_left);
        }
        (self.steps_left == 0).then(|| Err(self.dead_end(true)))
    }

    fn root(&self) -> Node {
        Node { priority: 0, link: 0, cost: 0, state: Box::new(self.from.clone()) }
    }

    /// The node to go on from. When a pass has none left, the next pass starts over.
    fn next_node(&mut self) -> Option<Node> {
        if let Some(node) = self.open.pop() {
            return Some(node);
        }
        self.visited = VisitedSet::new(PASSES.get(self.pass + 1)?.resolution);
        self.pass += 1;
        // A later pass's route is less natural, so it must get clearly further to be shown.
        self.nearest.distance -= TILE / 2.0;
        Some(self.root())
    }

    /// Tries each choice of keys from a node. Returns the route if one arrives.
    fn expand(&mut self, from: &Node) -> Option<Route> {
        for keys in self.choices(&from.state) {
            self.steps_left = self.steps_left.saturating_sub(1);
            let link = Link { parent: from.link, keys };
            let mut state = SimState::clone(&from.state);
            match self.hold(&mut state, keys) {
                SimStatus::Running => {
                    let cost = from.cost + self.cost_of(link, &state);
                    self.keep(state, link, cost);
                }
                SimStatus::Arrived => {
                    self.links.push(link);
                    return Some(self.route_to(self.links.len() as u32 - 1));
                }
                SimStatus::Failed => {}
            }
        }
        None
    }

    /// Holds some keys for one step, or until the run ends.
    fn hold(&self, state: &mut SimState, keys: Keys) -> SimStatus {
        for _ in 0..KEY_TICKS {
            match self.simulation.advance(state, keys) {
                SimStatus::Running => {}
                end => return end,
            }
        }
        SimStatus::Running
    }

    /// The keys that are worth trying.
    fn choices(&self, state: &SimState) -> impl Iterator<Item = Keys> + use<> {
        let cup = self.simulation.cup.filter(|_| state.needs_cup);
        let goal = cup.map_or(self.simulation.course.level.door, |cup| cup.cell);
        let onwards = if state.body.feet.x < goal.centre().x { 1 } else { -1 };
        let turns_back =
            PASSES[self.pass].turns_back || self.distances.falls_towards(state, -onwards);
        let directions = [0, onwards, -onwards].into_iter().take(2 + usize::from(turns_back));
        let jumps = [true, false].into_iter().skip(usize::from(!jump_matters(&state.body)));
        jumps
            .flat_map(move |jump| directions.clone().map(move |direction| Keys { direction, jump }))
    }

    /// The ticks of a step, and what its change of keys costs.
    fn cost_of(&self, Link { parent, keys }: Link, state: &SimState) -> u32 {
        let pass = &PASSES[self.pass];
        let before = self.links[parent as usize].keys;
        let jump = u32::from(keys.jump && !before.jump) * pass.jump_cost;
        let turn = u32::from(keys.direction != before.direction) * pass.turn_cost;
        let is_waiting = keys == Keys::default()
            && state.body.grounded
            && !self.simulation.course.near(state.body.feet.x).movers.is_empty();
        let ticks = if is_waiting { pass.wait_cost } else { KEY_TICKS };
        ticks + jump + turn
    }

    /// Queues a state, unless it is falling to its death or one like it has been visited.
    fn keep(&mut self, state: SimState, link: Link, cost: u32) {
        let body = state.body;
        let is_lost =
            self.simulation.powers == Powers::default() && self.floors.are_out_of_reach(&body);
        if is_lost || !self.visited.insert(&state, &self.simulation) {
            return;
        }
        let index = self.links.len() as u32;
        let distance = self.distances.left(&state);
        if body.grounded && distance < self.nearest.distance {
            self.nearest = Foothold { distance, link: index, body };
        }
        let priority = cost + (distance / RUN_SPEED * PASSES[self.pass].heuristic_weight) as u32;
        self.open.push(Node { priority, link: index, cost, state: Box::new(state) });
        self.links.push(link);
    }

    fn route_to(&self, last: u32) -> Route {
        let parents = std::iter::successors(Some(last), |&at| Some(self.links[at as usize].parent));
        let steps = parents.take_while(|&at| at != 0).map(|at| self.links[at as usize].keys);
        let mut keys: Vec<Keys> = steps.flat_map(|keys| [keys; KEY_TICKS as usize]).collect();
        keys.reverse();
        Route(keys.into())
    }

    /// How far it has come.
    pub(super) fn dead_end(&self, out_of_budget: bool) -> DeadEnd {
        DeadEnd {
            best: self.route_to(self.nearest.link),
            reached: self.nearest.body,
            out_of_budget,
        }
    }
}

/// Whether having the jump key down for the next step could do anything that having it up cannot.
fn jump_matters(body: &Body) -> bool {
    if body.jump_held {
        body.buffer > 0 || (!body.grounded && body.velocity.y < APEX_SPEED)
    } else {
        body.velocity.y >= 0.0
    }
}
