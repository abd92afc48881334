//! What the keys, the mouse and the pad do in the maker.

use serde::Serialize;

use super::Maker;
use super::tool::Tool;
use super::toolbar::{Setting, Widget, tool_at, widget_at};
use crate::engine::Request;
use crate::games::gods_plan::controls::*;
use crate::games::gods_plan::editor::Drag;
use crate::games::gods_plan::event::{Event, Outbox};
use crate::games::gods_plan::level::{Cell, Level};
use crate::games::gods_plan::tuning::{REPEAT_DELAY, REPEAT_PERIOD};
use crate::input::{Action, Controller};

/// The keys that do what a button of the toolbar does.
const SHORTCUTS: [(Action, Widget); 4] =
    [(LOAD, Widget::Levels), (SAVE, Widget::Save), (UNDO, Widget::Undo), (REDO, Widget::Redo)];

/// What the person is holding and doing.
#[derive(Clone, Serialize)]
pub(super) struct Hands {
    pub(super) tool: Tool,
    pub(super) stroke: Option<Stroke>,
    /// The widget that the cursor keys work, while they are on the toolbar.
    pub(super) focus: Option<Widget>,
    /// The setting that the last change was to. A run of steps is one change.
    adjusting: Option<Setting>,
    /// Ticks since the press that steps a setting.
    held_ticks: u32,
}

/// All that is painted from one press to its release, which is one change.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Stroke {
    pub(super) tool: Tool,
    last: Cell,
    has_painted: bool,
}

impl Default for Hands {
    fn default() -> Self {
        Self { tool: Tool::GROUND, stroke: None, focus: None, adjusting: None, held_ticks: 0 }
    }
}

impl Maker {
    /// One tick of work.
    pub(super) fn edit(&mut self, out: &mut Outbox) {
        let keys = self.round.god();
        let is_fresh = [GRAB, PLACE, UP, DOWN].into_iter().any(|action| keys.pressed(action));
        self.hands.held_ticks = if is_fresh { 0 } else { self.hands.held_ticks.saturating_add(1) };
        if let Some(widget) =
            self.hands.focus.filter(|_| !keys.pointer_moved() && !keys.pressed(GRAB))
        {
            return self.work_toolbar(widget, &keys, out);
        }
        self.hands.focus = None;
        if self.round.editor.steer(&keys, &self.round.plan) {
            return;
        }
        if let Some(stroke) = self.hands.stroke {
            self.go_on_painting(stroke, &keys, out);
        } else if self.round.editor.is_over_toolbar() {
            self.click_toolbar(&keys, out);
        } else {
            self.start_painting(&keys, out);
        }
        if self.hands.stroke.is_none() {
            self.take_shortcuts(&keys, out);
        }
    }

    fn take_shortcuts(&mut self, keys: &Controller, out: &mut Outbox) {
        let turn = i32::from(keys.pressed(NEXT)) - i32::from(keys.pressed(PREVIOUS));
        if let Some((_, widget)) = SHORTCUTS.into_iter().find(|it| keys.pressed(it.0)) {
            self.press(widget, out);
        } else if turn != 0 {
            self.choose(self.hands.tool.turned(turn), out);
        } else if keys.pressed(DONE) {
            self.hands.focus = Some(Widget::Levels);
            self.round.editor.pointer = None;
            out.emit(Event::Picked);
        } else if keys.pressed(TRY) {
            let editor = &self.round.editor;
            self.try_from(if editor.is_over_toolbar() {
                self.level().start
            } else {
                editor.cursor
            });
        }
    }

    /// The cursor keys are on the toolbar: across goes from one widget to the next.
    fn work_toolbar(&mut self, widget: Widget, keys: &Controller, out: &mut Outbox) {
        let across = i32::from(keys.pressed(RIGHT)) - i32::from(keys.pressed(LEFT));
        if across != 0 {
            self.hands.focus = Some(widget.beside(across));
            out.emit(Event::Picked);
        } else if keys.pressed(DONE) || keys.pressed(PLACE) {
            self.hands.focus = None;
            self.press(widget, out);
        } else if keys.pressed(REMOVE) {
            self.hands.focus = None;
        } else if let Widget::Setting(setting) = widget {
            self.hold_setting(setting, keys.axis(DOWN, UP) as i32, out);
        } else if keys.pressed(DOWN) {
            self.hands.focus = None;
        }
    }

    /// On the toolbar, the key that places is a click too.
    fn click_toolbar(&mut self, keys: &Controller, out: &mut Outbox) {
        let is_held = keys.held(GRAB) || keys.held(PLACE);
        let Some(pointer) = self.round.editor.pointer.filter(|_| is_held) else { return };
        let is_click = keys.pressed(GRAB) || keys.pressed(PLACE);
        match (tool_at(pointer), widget_at(pointer)) {
            (Some(tool), _) if is_click => self.choose(tool, out),
            (_, Some((Widget::Setting(setting), by))) => self.hold_setting(setting, by, out),
            (_, Some((widget, _))) if is_click => self.press(widget, out),
            _ => {}
        }
    }

    fn choose(&mut self, tool: Tool, out: &mut Outbox) {
        self.hands.tool = tool;
        out.emit(Event::Picked);
    }

    fn press(&mut self, widget: Widget, out: &mut Outbox) {
        self.hands.adjusting = None;
        match widget {
            Widget::Levels => out.requests.push(Request::BrowseLevels),
            Widget::Save => out.requests.push(Request::StoreLevel),
            Widget::CopyCode => out.requests.push(Request::CopyLevelCode),
            Widget::Undo => {
                let before = self.history.undo(self.round.plan.level());
                self.travel_to(before, "There is nothing to undo", out);
            }
            Widget::Redo => {
                let after = self.history.redo(self.round.plan.level());
                self.travel_to(after, "There is nothing to redo", out);
            }
            Widget::Setting(_) => out.emit(Event::Picked),
            Widget::Try => self.try_from(self.level().start),
        }
    }

    /// Goes to a level from the history, and scrolls to the change if that is off the screen.
    fn travel_to(&mut self, level: Option<Level>, otherwise: &'static str, out: &mut Outbox) {
        let Some(level) = level else { return self.round.editor.refuse(otherwise, out) };
        let changed = |cell: &Cell| level.tile(*cell) != self.level().tile(*cell);
        let changes: Vec<_> =
            Cell::all_in(level.bounds()).filter(changed).map(Cell::centre).collect();
        self.replace_level(level);
        let view = self.round.editor.camera.view();
        if let Some(&first) =
            changes.first().filter(|_| !changes.iter().any(|&at| view.contains(at)))
        {
            self.round.editor.look_at(first, &self.round.plan);
        }
        out.emit(Event::Picked);
    }

    /// Steps a setting down (-1) or up (1) at a press, and again and again while that is held.
    fn hold_setting(&mut self, setting: Setting, by: i32, out: &mut Outbox) {
        let held = self.hands.held_ticks;
        let is_in_run = self.hands.adjusting == Some(setting);
        let repeats = is_in_run && setting.repeats() && held >= REPEAT_DELAY;
        if by == 0 || !(held == 0 || repeats && held.is_multiple_of(REPEAT_PERIOD)) {
            return;
        }
        let uncut = self.history.previous().filter(|_| is_in_run).unwrap_or(self.level());
        let level = setting.stepped(self.level(), uncut, by);
        if self.change(level, is_in_run) {
            self.hands.adjusting = Some(setting);
            out.emit(Event::Picked);
        }
        if setting == Setting::Length {
            self.round.editor.look_at(self.level().bounds().max, &self.round.plan);
        }
    }

    fn start_painting(&mut self, keys: &Controller, out: &mut Outbox) {
        let tool = match [REMOVE, GRAB, PLACE].into_iter().find(|&action| keys.pressed(action)) {
            Some(REMOVE) => Tool::ERASER,
            Some(_) => self.hands.tool,
            None => return,
        };
        let cursor = self.round.editor.cursor;
        if let Err(reason) = tool.target(self.level(), cursor) {
            self.round.editor.refuse(reason, out);
        }
        self.round.editor.drag = Some(Drag::New);
        self.paint(Stroke { tool, last: cursor, has_painted: false }, &[cursor], out);
    }

    /// Paints every cell that the cursor has crossed, however fast it went.
    fn go_on_painting(&mut self, stroke: Stroke, keys: &Controller, out: &mut Outbox) {
        let is_let_go = ![REMOVE, GRAB, PLACE].into_iter().any(|action| keys.held(action));
        if is_let_go {
            self.round.editor.drag = None;
            self.hands.stroke = None;
            return;
        }
        let cursor = Cell::at(
            self.round
                .editor
                .cursor
                .centre()
                .clamp(self.level().bounds().min, self.level().bounds().max),
        );
        let mut cells = cells_between(stroke.last, cursor);
        if stroke.tool.needs_floor() {
            cells.dedup_by_key(|cell| cell.column);
        }
        self.paint(Stroke { last: cursor, ..stroke }, &cells[1..], out);
    }

    fn paint(&mut self, mut stroke: Stroke, cells: &[Cell], out: &mut Outbox) {
        let mut level = self.level().clone();
        let mut at = stroke.last.foot();
        for &cell in cells {
            if let Ok(target) = stroke.tool.target(&level, cell) {
                level.paint(target, stroke.tool.0);
                at = target.foot();
            }
        }
        if self.change(level, stroke.has_painted) {
            stroke.has_painted = true;
            self.hands.adjusting = None;
            out.emit(if stroke.tool == Tool::ERASER {
                Event::Removed(at)
            } else {
                Event::Placed(at)
            });
        }
        self.hands.stroke = Some(stroke);
    }

    /// Takes `level` as a new change, or as more of the last one. Returns whether it differs.
    fn change(&mut self, level: Level, goes_on: bool) -> bool {
        if level == *self.level() {
            return false;
        }
        if !goes_on {
            self.history.record(self.round.plan.level());
        }
        self.replace_level(level);
        true
    }
}

/// The cells on the straight way from one to another, with both.
fn cells_between(from: Cell, to: Cell) -> Vec<Cell> {
    let steps = (to.column - from.column).abs().max((to.row - from.row).abs());
    let along = |step| Cell::at(from.centre().lerp(to.centre(), step as f32 / steps as f32));
    [from].into_iter().chain((1..=steps).map(along)).collect()
}
