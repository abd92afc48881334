//! Finds a route through a course, or finds that it cannot.
//!
//! It is a best-first search over [`Rehearsal`]s, in which keys change every fourth tick at most.
//! States that are nearly the same are merged, but each one that is kept is exact, so a route
//! always plays back. A coarse, greedy pass that never turns back settles most courses in a few
//! thousand steps. If it runs dry, one that does turn back follows, and then a fine one that minds
//! the clock. The budget is counted in steps, so the answer is the same on every machine, and the
//! work can be done in slices.

mod compass;
mod floors;
mod seen;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::body::{Body, Powers};
use super::route::{Keys, Moment, Outcome, Rehearsal, Route};
use super::tuning::*;
use compass::Compass;
use floors::Floors;
use seen::{Grain, Seen};

/// How one pass searches.
struct Pass {
    grain: Grain,
    /// How many ticks it would spend to save one tick of the way that is left.
    greed: f32,
    /// What a jump and a change of direction cost, in ticks. They make a route look like a
    /// person's, who runs unless there is a reason not to.
    fuss: (u32, u32),
    /// Whether it tries the key that leads away from the door.
    turns_back: bool,
}

const COARSE: Grain = Grain { pixels: 5.0, speed: 1.3, ticks: 20 };
const FINE: Grain = Grain { pixels: 2.0, speed: 0.7, ticks: 8 };
const PASSES: [Pass; 3] = [
    Pass { grain: COARSE, greed: 2.5, fuss: (8, 3), turns_back: false },
    Pass { grain: COARSE, greed: 2.5, fuss: (8, 3), turns_back: true },
    Pass { grain: FINE, greed: 1.0, fuss: (0, 0), turns_back: true },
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

/// A state that was reached, and how.
#[derive(Clone, Copy)]
struct Node {
    moment: Moment,
    parent: u32,
    keys: Keys,
    /// The ticks so far, and the fuss.
    cost: u32,
}

/// A search in progress.
pub(super) struct Solver {
    rehearsal: Rehearsal,
    compass: Compass,
    floors: Floors,
    /// The first is where the search starts.
    nodes: Vec<Node>,
    /// The nodes to go on from: the most promising first, and of those the newest.
    open: BinaryHeap<(Reverse<u32>, u32)>,
    seen: Seen,
    pass: usize,
    /// The foothold nearest to the door: its distance and its node.
    nearest: (f32, u32),
    steps_left: u32,
}

impl Solver {
    pub(super) fn new(rehearsal: Rehearsal, from: Moment, budget_steps: u32) -> Self {
        let compass = Compass::new(&rehearsal.course.level);
        Self {
            nearest: (compass.distance(&from.body), 0),
            nodes: vec![Node { moment: from, parent: 0, keys: Keys::default(), cost: 0 }],
            open: BinaryHeap::from([(Reverse(0), 0)]),
            seen: Seen::new(PASSES[0].grain),
            pass: 0,
            floors: Floors::new(&rehearsal.course.level),
            steps_left: budget_steps,
            rehearsal,
            compass,
        }
    }

    /// A search from the course's start.
    pub(super) fn from_start(rehearsal: Rehearsal, budget_steps: u32) -> Self {
        let start = rehearsal.start();
        Self::new(rehearsal, start, budget_steps)
    }

    /// Searches to the end.
    pub(super) fn finish(mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.work(&mut { SLICE_STEPS }) {
                return verdict;
            }
        }
    }

    /// Searches until it has spent the steps in `slice`, or has a verdict.
    pub(super) fn work(&mut self, slice: &mut u32) -> Option<Verdict> {
        while *slice > 0 && self.steps_left > 0 {
            let Some(index) = self.next_node() else { return Some(Err(self.dead_end(false))) };
            let before = self.steps_left;
            if let Some(route) = self.expand(index) {
                return Some(Ok(route));
            }
            *slice = slice.saturating_sub(before - self.steps_left);
        }
        (self.steps_left == 0).then(|| Err(self.dead_end(true)))
    }

    /// The node to go on from. When a pass has none left, the next pass starts over.
    fn next_node(&mut self) -> Option<u32> {
        if let Some((_, index)) = self.open.pop() {
            return Some(index);
        }
        self.seen = Seen::new(PASSES.get(self.pass + 1)?.grain);
        self.pass += 1;
        // A later pass's route is less natural, so it must get clearly further to be shown.
        self.nearest.0 -= TILE / 2.0;
        Some(0)
    }

    /// Tries each choice of keys from a node. Returns the route if one arrives.
    fn expand(&mut self, index: u32) -> Option<Route> {
        let from = self.nodes[index as usize];
        for keys in self.choices(&from.moment.body) {
            self.steps_left = self.steps_left.saturating_sub(1);
            let cost = from.cost + KEY_TICKS + self.fuss(from.keys, keys);
            let mut node = Node { parent: index, keys, cost, ..from };
            let mut ticks = (0..KEY_TICKS).map(|_| self.rehearsal.advance(&mut node.moment, keys));
            match ticks.find(|&outcome| outcome != Outcome::Running) {
                None => self.keep(node),
                Some(Outcome::Arrived) => {
                    self.nodes.push(node);
                    return Some(self.route_to(self.nodes.len() as u32 - 1));
                }
                Some(_) => {}
            }
        }
        None
    }

    /// The keys that are worth trying.
    fn choices(&self, body: &Body) -> impl Iterator<Item = Keys> + use<> {
        let onwards =
            if body.feet.x < self.rehearsal.course.level.door.centre().x { 1 } else { -1 };
        let directions =
            [0, onwards, -onwards].into_iter().take(2 + usize::from(PASSES[self.pass].turns_back));
        let jumps = [true, false].into_iter().skip(usize::from(!jump_matters(body)));
        jumps
            .flat_map(move |jump| directions.clone().map(move |direction| Keys { direction, jump }))
    }

    fn fuss(&self, before: Keys, now: Keys) -> u32 {
        let (jump, turn) = PASSES[self.pass].fuss;
        u32::from(now.jump && !before.jump) * jump
            + u32::from(now.direction != before.direction) * turn
    }

    /// Queues a node, unless it is doomed or one like it has been seen.
    fn keep(&mut self, node: Node) {
        let is_doomed = self.rehearsal.powers == Powers::default()
            && self.floors.are_out_of_reach(&node.moment.body);
        if is_doomed || !self.seen.insert(&node.moment, &self.rehearsal) {
            return;
        }
        let (index, distance) = (self.nodes.len() as u32, self.compass.distance(&node.moment.body));
        if node.moment.body.grounded && distance < self.nearest.0 {
            self.nearest = (distance, index);
        }
        let promise = node.cost + (distance / RUN_SPEED * PASSES[self.pass].greed) as u32;
        self.open.push((Reverse(promise), index));
        self.nodes.push(node);
    }

    fn route_to(&self, last: u32) -> Route {
        let parents = std::iter::successors(Some(last), |&at| Some(self.nodes[at as usize].parent));
        let steps = parents.take_while(|&at| at != 0).map(|at| self.nodes[at as usize].keys);
        let mut keys: Vec<Keys> = steps.flat_map(|keys| [keys; KEY_TICKS as usize]).collect();
        keys.reverse();
        Route(keys.into())
    }

    fn dead_end(&self, out_of_budget: bool) -> DeadEnd {
        let reached = self.nodes[self.nearest.1 as usize].moment.body;
        DeadEnd { best: self.route_to(self.nearest.1), reached, out_of_budget }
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
