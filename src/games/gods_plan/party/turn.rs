//! God's turn: a hand of pieces, and the time in which to add three of them.

use serde::Serialize;

use super::tuning::*;
use crate::engine::TICKS_PER_SECOND;
use crate::games::gods_plan::controls::*;
use crate::games::gods_plan::editor::Drag;
use crate::games::gods_plan::event::{Event, Outbox};
use crate::games::gods_plan::level::{Piece, Trap};
use crate::games::gods_plan::phases::Phase;
use crate::games::gods_plan::round::Round;
use crate::games::gods_plan::route::Route;
use crate::gfx::Rect;
use crate::input::Controller;
use crate::math::Rng;

/// Every hand has two of these, so that no God is harmless.
const KILLERS: [Trap; 5] = [Trap::Spikes, Trap::Mine, Trap::Turret, Trap::Lightning, Trap::Saw];
const KILLERS_A_HAND: usize = 2;

/// The button that ends the turn early.
pub(super) const DONE_BUTTON: Rect = Rect::new(566, 3, 47, 34);

/// The place of a card of the hand.
pub(super) fn card_place(index: usize) -> Rect {
    Rect::new(4 + 34 * index as i32, 4, 32, 32)
}

/// What a tick of the turn leads to.
pub(super) enum Step {
    GoOn,
    /// The solver must say whether this piece may stay.
    Prove(Piece),
    End,
}

/// One God's turn.
#[derive(Clone, Serialize)]
pub(super) struct Turn {
    /// The cards that have not been played.
    pub(super) hand: Vec<Trap>,
    /// An index into the hand.
    pub(super) chosen: usize,
    pub(super) ticks_left: u32,
    /// For each piece that has been added, the route from before it.
    earlier_routes: Vec<Option<Route>>,
    /// How often God has been refused.
    pub(super) refusals: u32,
    /// The piece that the solver has just looked at, and the route that it leaves if it leaves one.
    pub(super) answer: Option<(Piece, Option<Route>)>,
}

impl Turn {
    /// With a hand of different pieces.
    pub(super) fn deal(rng: &mut Rng) -> Self {
        let mut killers = KILLERS;
        rng.shuffle(&mut killers);
        let mut hand = killers[..KILLERS_A_HAND].to_vec();
        let mut rest: Vec<Trap> = Trap::ALL.into_iter().filter(|it| !hand.contains(it)).collect();
        rng.shuffle(&mut rest);
        hand.extend(&rest[..HAND_SIZE - KILLERS_A_HAND]);
        Self {
            hand,
            chosen: 0,
            ticks_left: PLACING_TICKS,
            earlier_routes: Vec::new(),
            refusals: 0,
            answer: None,
        }
    }

    pub(super) fn pieces_left(&self) -> usize {
        PIECES_A_TURN - self.earlier_routes.len()
    }

    pub(super) fn tick(&mut self, round: &mut Round, out: &mut Outbox) -> Step {
        self.take_answer(round, out);
        if self.ticks_left == 0 {
            return Step::End;
        }
        let is_hurried = self.ticks_left <= HURRY_TICKS && self.pieces_left() > 0;
        if is_hurried && self.ticks_left.is_multiple_of(TICKS_PER_SECOND) {
            out.emit(Event::Hurry);
        }
        self.ticks_left -= 1;
        let god = round.god();
        let is_scrubbing = round.editor.steer(&god, &round.plan);
        let step = if is_scrubbing { Step::GoOn } else { self.act(&god, round, out) };
        round.editor.chosen = self.hand[self.chosen];
        step
    }

    /// A level with no known route takes any piece, since there is nothing to keep.
    fn take_answer(&mut self, round: &mut Round, out: &mut Outbox) {
        let Some((piece, route)) = self.answer.take() else { return };
        if route.is_none() && round.proof.is_some() {
            return self.refuse("That would leave no fair way through", round, out);
        }
        self.earlier_routes.push(std::mem::replace(&mut round.proof, route));
        self.hand.remove(self.chosen);
        self.chosen = self.chosen.min(self.hand.len() - 1);
        if self.pieces_left() == 0 {
            self.ticks_left = self.ticks_left.min(SECOND_THOUGHTS_TICKS);
        }
        round.plan = round.plan.with(piece);
        round.begin(Phase::Editing);
        out.emit(Event::Placed(piece.cell.foot()));
    }

    fn act(&mut self, god: &Controller, round: &mut Round, out: &mut Outbox) -> Step {
        let is_on_toolbar = round.editor.is_over_toolbar();
        let turn = i32::from(god.pressed(NEXT)) - i32::from(god.pressed(PREVIOUS));
        if round.editor.drag.is_some() {
            let is_dropped = round.editor.drag.take_if(|_| !god.held(GRAB)).is_some();
            return if is_dropped && !is_on_toolbar { self.place(round, out) } else { Step::GoOn };
        } else if is_on_toolbar && (god.pressed(GRAB) || god.pressed(PLACE)) {
            return self.click_toolbar(round, out);
        } else if god.pressed(GRAB) {
            round.editor.drag = Some(Drag::New);
        } else if god.pressed(PLACE) {
            return self.place(round, out);
        } else if god.pressed(UNDO) || god.pressed(REMOVE) {
            self.take_back(round, out);
        } else if turn != 0 {
            self.chosen = (self.chosen as i32 + turn).rem_euclid(self.hand.len() as i32) as usize;
            out.emit(Event::Picked);
        }
        if god.pressed(DONE) { Step::End } else { Step::GoOn }
    }

    fn click_toolbar(&mut self, round: &mut Round, out: &mut Outbox) -> Step {
        let is_at = |place| round.editor.pointer.is_some_and(|pointer| pointer.is_in(place));
        if is_at(DONE_BUTTON) {
            return Step::End;
        }
        if let Some(card) = (0..self.hand.len()).find(|&card| is_at(card_place(card))) {
            self.chosen = card;
            round.editor.drag = Some(Drag::New);
            out.emit(Event::Picked);
        }
        Step::GoOn
    }

    fn place(&mut self, round: &mut Round, out: &mut Outbox) -> Step {
        match round.plan.fit(self.hand[self.chosen], round.editor.cursor) {
            _ if self.pieces_left() == 0 => self.refuse("Three pieces are all you get", round, out),
            Err(reason) => self.refuse(reason, round, out),
            Ok(piece) if round.proof.is_some() => return Step::Prove(piece),
            Ok(piece) => self.answer = Some((piece, None)),
        }
        Step::GoOn
    }

    /// Returns this turn's last piece to the hand. Earlier turns' pieces stay for good.
    fn take_back(&mut self, round: &mut Round, out: &mut Outbox) {
        let Some(route) = self.earlier_routes.pop() else {
            return self.refuse("Only this turn's pieces can be taken back", round, out);
        };
        let mut pieces = round.plan.pieces().to_vec();
        if let Some(piece) = pieces.pop() {
            self.chosen = self.hand.len();
            self.hand.push(piece.trap);
            out.emit(Event::Removed(piece.cell.centre()));
        }
        round.proof = route;
        round.plan = round.plan.with_pieces(pieces);
        round.begin(Phase::Editing);
    }

    fn refuse(&mut self, reason: &'static str, round: &mut Round, out: &mut Outbox) {
        self.refusals += 1;
        round.editor.refuse(reason, out);
    }
}
