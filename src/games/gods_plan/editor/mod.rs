//! A human God's hands: choosing, dragging, placing and removing pieces, by mouse or by keys.

pub(super) mod toolbar;

use serde::Serialize;

use super::controls::*;
use super::event::{Event, Outbox};
use super::level::{Cell, Piece, ROWS, Trap};
use super::plan::Plan;
use super::tuning::*;
use crate::engine::{Camera, Request};
use crate::input::{Action, Controller, Point};
use crate::math::{Vec2, vec2};
use crate::ui::SCREEN;
use toolbar::{BUTTONS, OVERVIEW, TOOLBAR, button, is_over, slot};

/// How God leaves the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Done,
    /// To run the course in person.
    Try,
}

/// Where the piece in God's hand came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Drag {
    New,
    /// It was lifted from the level, and goes back if it fits nowhere else.
    Lifted,
}

/// The editor's state. The plan that it changes belongs to the game.
#[derive(Clone, Serialize)]
pub(super) struct Editor {
    pub(super) camera: Camera,
    pub(super) cursor: Cell,
    /// Where the pointer is, unless the keys have moved the cursor since it last moved.
    pub(super) pointer: Option<Point>,
    pub(super) chosen: Trap,
    pub(super) drag: Option<Drag>,
    /// Why the last thing was refused, and for how many more ticks to say so.
    pub(super) refusal: &'static str,
    pub(super) refusal_ticks: u32,
    /// Whether the button went down on the overview, and is still held.
    is_scrubbing: bool,
    /// How many pieces the plan may have.
    budget: usize,
    /// The pieces before each change, oldest first.
    history: Vec<Vec<Piece>>,
    /// For how many ticks a cursor key has been held.
    held_ticks: u32,
}

impl Editor {
    pub(super) fn new(plan: &Plan, budget: usize) -> Self {
        let level = plan.level();
        let column = (level.start.column + CLEAR_OF_START + 3).min(level.width() - 1);
        let mut editor = Self {
            camera: Camera::default(),
            cursor: Cell { column, ..level.start },
            pointer: None,
            chosen: Trap::Spikes,
            drag: None,
            refusal: "",
            refusal_ticks: 0,
            is_scrubbing: false,
            budget,
            history: Vec::new(),
            held_ticks: 0,
        };
        editor.look_at(level.start.centre(), plan);
        editor
    }

    pub(super) fn pieces_left(&self, plan: &Plan) -> usize {
        self.budget.saturating_sub(plan.pieces().len())
    }

    pub(super) fn is_over_toolbar(&self) -> bool {
        self.pointer.is_some_and(|pointer| is_over(TOOLBAR, pointer))
    }

    /// Where the chosen trap would go now, or why it cannot.
    pub(super) fn preview(&self, plan: &Plan) -> Result<Piece, &'static str> {
        if self.pieces_left(plan) == 0 && self.drag != Some(Drag::Lifted) {
            return Err("No pieces are left: move or remove one");
        }
        plan.fit(self.chosen, self.cursor)
    }

    pub(super) fn look_at(&mut self, place: Vec2, plan: &Plan) {
        self.camera.follow(place, 1.0, plan.level().bounds());
    }

    /// Moves the view and the cursor. Returns whether the overview has the mouse button.
    pub(super) fn steer(&mut self, god: &Controller, plan: &Plan) -> bool {
        self.refusal_ticks = self.refusal_ticks.saturating_sub(1);
        self.scroll(god, plan);
        self.move_cursor(god, plan);
        self.scrub(god, plan)
    }

    pub(super) fn tick(
        &mut self,
        god: &Controller,
        plan: &mut Plan,
        out: &mut Outbox,
    ) -> Option<Exit> {
        if self.steer(god, plan) {
            return None;
        }
        if self.drag.is_some() {
            if !god.held(GRAB) {
                self.let_go(plan, out);
            }
            return None;
        }
        // No piece fits under the toolbar, so there the key that places is a click.
        let clicks = god.pressed(GRAB) || god.pressed(PLACE) && self.is_over_toolbar();
        let clicked = if clicks { self.grab(plan, out) } else { None };
        let commands = [PLACE, REMOVE, PREVIOUS, NEXT, UNDO, SAVE, LOAD, TRY, DONE];
        let pressed = commands.into_iter().find(|&it| god.pressed(it) && self.drag.is_none());
        self.execute(clicked.or(pressed)?, plan, out)
    }

    fn execute(&mut self, command: Action, plan: &mut Plan, out: &mut Outbox) -> Option<Exit> {
        let turned = |steps| Trap::ALL[(self.chosen as usize + steps) % Trap::ALL.len()];
        match command {
            PLACE => _ = self.place(plan, out),
            REMOVE => self.remove(plan, out),
            PREVIOUS => self.choose(turned(Trap::ALL.len() - 1), out),
            NEXT => self.choose(turned(1), out),
            UNDO if self.undo(plan) => out.emit(Event::Picked),
            UNDO => self.refuse("There is nothing to undo", out),
            SAVE => out.requests.push(Request::StoreLevel),
            LOAD => out.requests.push(Request::ChooseLevel),
            TRY => return Some(Exit::Try),
            _ => return Some(Exit::Done),
        }
        None
    }

    /// Scrolls to the place of the overview that is clicked or dragged over. Returns whether it did.
    fn scrub(&mut self, god: &Controller, plan: &Plan) -> bool {
        let Some(pointer) = self.pointer else { return false };
        self.is_scrubbing |= god.pressed(GRAB) && is_over(OVERVIEW, pointer);
        self.is_scrubbing &= god.held(GRAB);
        if self.is_scrubbing {
            let share = f32::from(pointer.x) / OVERVIEW.w as f32;
            self.look_at(vec2(share * plan.level().bounds().max.x, 0.0), plan);
        }
        self.is_scrubbing
    }

    fn scroll(&mut self, god: &Controller, plan: &Plan) {
        let dragged = self.pointer.filter(|_| self.drag.is_some() && !self.is_over_toolbar());
        let edge = match dragged.map(|pointer| f32::from(pointer.x)) {
            Some(..SCROLL_EDGE) => -1.0,
            Some(x) if x > SCREEN.w as f32 - SCROLL_EDGE => 1.0,
            _ => 0.0,
        };
        let way = (god.axis(SCROLL_LEFT, SCROLL_RIGHT) + edge).clamp(-1.0, 1.0);
        self.look_at(self.camera.view().centre() + vec2(way * SCROLL_SPEED, 0.0), plan);
    }

    /// The cursor follows whichever moved last, the pointer or the keys.
    fn move_cursor(&mut self, god: &Controller, plan: &Plan) {
        let step = self.cursor_step(god);
        if god.pointer_moved() || god.held(GRAB) {
            self.pointer = god.pointer();
        } else if step != (0, 0) {
            self.pointer = None;
        }
        if let Some(pointer) = self.pointer {
            self.cursor = Cell::at(self.camera.corner + pointer.into());
            return;
        }
        let view = self.camera.view().grown(-TILE / 2.0);
        let seen = Cell::at(self.cursor.centre().clamp(view.min, view.max)).offset(step.0, step.1);
        let last_column = plan.level().width() - 1;
        self.cursor = Cell::new(seen.column.clamp(0, last_column), seen.row.clamp(0, ROWS - 1));
        if step.0 != 0 {
            let x = self.cursor.centre().x;
            let slack = view.size().x / 2.0 - 4.0 * TILE;
            self.look_at(vec2(view.centre().x.clamp(x - slack, x + slack), 0.0), plan);
        }
    }

    /// The columns and rows that the cursor keys ask for in this tick. A held key repeats.
    fn cursor_step(&mut self, god: &Controller) -> (i32, i32) {
        let step = (god.axis(LEFT, RIGHT) as i32, god.axis(UP, DOWN) as i32);
        let is_fresh = [LEFT, RIGHT, UP, DOWN].into_iter().any(|action| god.pressed(action));
        self.held_ticks = if is_fresh || step == (0, 0) { 0 } else { self.held_ticks + 1 };
        let repeats =
            self.held_ticks >= REPEAT_DELAY && self.held_ticks.is_multiple_of(REPEAT_PERIOD);
        if is_fresh || repeats { step } else { (0, 0) }
    }

    /// The mouse button has gone down. Returns the action of the button under it, if there is one.
    fn grab(&mut self, plan: &mut Plan, out: &mut Outbox) -> Option<Action> {
        let pointer = self.pointer?;
        if let Some(trap) = Trap::ALL.into_iter().find(|&trap| is_over(slot(trap), pointer)) {
            self.choose(trap, out);
            self.drag = Some(Drag::New);
        } else if self.is_over_toolbar() {
            return (0..BUTTONS.len()).find(|&i| is_over(button(i), pointer)).map(|i| BUTTONS[i].0);
        } else if let Some(piece) = plan.piece_at(self.cursor) {
            self.change(plan.without(piece.cell), plan);
            self.choose(piece.trap, out);
            self.drag = Some(Drag::Lifted);
        } else {
            self.drag = Some(Drag::New);
        }
        None
    }

    /// Ends a drag. A piece that is let go over the toolbar is back in the tray.
    fn let_go(&mut self, plan: &mut Plan, out: &mut Outbox) {
        let was_lifted = self.drag == Some(Drag::Lifted);
        if self.is_over_toolbar() {
            if was_lifted {
                out.emit(Event::Removed(self.cursor.centre()));
            }
        } else if !self.place(plan, out) && was_lifted {
            self.undo(plan);
        }
        self.drag = None;
    }

    fn choose(&mut self, trap: Trap, out: &mut Outbox) {
        self.chosen = trap;
        out.emit(Event::Picked);
    }

    /// Puts the chosen trap at the cursor. Returns whether it fitted.
    fn place(&mut self, plan: &mut Plan, out: &mut Outbox) -> bool {
        let preview = self.preview(plan);
        match preview {
            // Lifting and putting down are one change.
            Ok(piece) if self.drag == Some(Drag::Lifted) => *plan = plan.with(piece),
            Ok(piece) => self.change(plan.with(piece), plan),
            Err(reason) => self.refuse(reason, out),
        }
        if let Ok(piece) = preview {
            out.emit(Event::Placed(piece.cell.foot()));
        }
        preview.is_ok()
    }

    /// Takes away the piece at the cursor, or else the one that it would drop onto.
    fn remove(&mut self, plan: &mut Plan, out: &mut Outbox) {
        let below = plan.level().resting_place(self.cursor);
        match plan.piece_at(self.cursor).or(plan.piece_at(below)) {
            Some(piece) => {
                self.change(plan.without(piece.cell), plan);
                out.emit(Event::Removed(piece.cell.centre()));
            }
            None => self.refuse("There is no piece of yours here", out),
        }
    }

    fn change(&mut self, next: Plan, plan: &mut Plan) {
        self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH - 1));
        self.history.push(std::mem::replace(plan, next).pieces().to_vec());
    }

    /// Takes back the last change. Returns whether there was one.
    fn undo(&mut self, plan: &mut Plan) -> bool {
        let Some(pieces) = self.history.pop() else { return false };
        *plan = plan.with_pieces(pieces);
        true
    }

    pub(super) fn refuse(&mut self, reason: &'static str, out: &mut Outbox) {
        self.refusal = reason;
        self.refusal_ticks = NOTICE_TICKS;
        out.emit(Event::Refused);
    }
}
