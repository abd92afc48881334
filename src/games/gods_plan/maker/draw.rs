//! What the maker looks like.

use super::Maker;
use super::tool::Tool;
use super::toolbar::{Widget, slots, tool_at, widget_at, widgets};
use super::verdict::Finding;
use crate::assets::arcade::CROSS;
use crate::assets::gods_plan::HAND;
use crate::assets::gods_plan_maker::{SLOT, TOOLS};
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL};
use crate::engine::{TICKS_PER_SECOND, View};
use crate::games::gods_plan::controls::*;
use crate::games::gods_plan::draw::editor::{draw_in_slot, draw_trail};
use crate::games::gods_plan::draw::hud::{HINTS_Y, notice};
use crate::games::gods_plan::editor::toolbar::{OVERVIEW, TOOLBAR};
use crate::games::gods_plan::level::{Axis, Piece, Tile};
use crate::games::gods_plan::thinking::FailedRoute;
use crate::gfx::{Color, Rect, Style};
use crate::input::Action;
use crate::input::KeySet::Director;
use crate::math::vec2;
use crate::ui::{Canvas, Ink, SCREEN};

/// The tops of the verdict and of the advice under it, in pixels.
const VERDICT_Y: i32 = OVERVIEW.bottom() + 4;
const ADVICE_Y: i32 = VERDICT_Y + 22;

impl Maker {
    pub(super) fn draw_work(&self, canvas: &mut Canvas, view: &View) {
        let editor = &self.round.editor;
        let clock = view.effects.clock;
        self.round.draw_world(canvas, view);
        canvas.looking_from(editor.camera.corner, |canvas| {
            self.round.draw_grid(canvas);
            self.draw_route(canvas, clock);
            if !self.is_on_toolbar() {
                self.draw_brush(canvas, clock);
            }
        });
        // The toolbar gives way to a cursor that goes under it.
        if self.is_on_toolbar() || editor.cursor.centre().y > TOOLBAR.h as f32 {
            self.draw_toolbar(canvas, clock);
            self.draw_verdict(canvas);
        }
        if let Some((advice, color)) = self.advice() {
            notice(canvas, advice, ADVICE_Y, color);
        }
        self.draw_hints(canvas, view);
        if let Some(pointer) = editor.pointer {
            let is_painting = usize::from(self.hands.stroke.is_some());
            canvas.sprite(HAND, is_painting, i32::from(pointer.x) - 8, pointer.y.into());
        }
    }

    fn is_on_toolbar(&self) -> bool {
        let is_pointed_at = self.round.editor.is_over_toolbar() && self.hands.stroke.is_none();
        is_pointed_at || self.hands.focus.is_some()
    }

    /// The widget that has the focus, or else the one under the pointer.
    fn hot_widget(&self) -> Option<Widget> {
        let pointer = self.round.editor.pointer.filter(|_| self.is_on_toolbar());
        self.hands.focus.or(pointer.and_then(widget_at).map(|found| found.0))
    }

    /// The solver's route as dots, or its best attempt with a ghost that runs into trouble.
    fn draw_route(&self, canvas: &mut Canvas, clock: usize) {
        let trail = &self.verdict.trail;
        match self.verdict.finding {
            Finding::Unknown => draw_trail(canvas, trail, STEEL[2]),
            Finding::Solved | Finding::FinishedByHand => draw_trail(canvas, trail, LEAF[6]),
            Finding::Searching | Finding::Impossible | Finding::GaveUp => {
                let failed = FailedRoute { trail: trail.clone(), out_of_budget: false };
                self.round.draw_failed_route(canvas, &failed, clock);
            }
        }
    }

    /// The cursor, and the tool's tile where it would go.
    fn draw_brush(&self, canvas: &mut Canvas, clock: usize) {
        let tool = self.hands.stroke.map_or(self.hands.tool, |stroke| stroke.tool);
        let cursor = self.round.editor.cursor;
        let target = tool.target(self.level(), cursor);
        match (target, tool.0) {
            (Err(_), _) => canvas.centred(CROSS, 0, cursor.centre(), Style::PLAIN),
            (Ok(cell), Tile::Trap(trap)) => {
                self.round.draw_fitting_piece(canvas, Piece { trap, cell }, clock);
            }
            (Ok(cell), tile) => {
                canvas.centred(TOOLS, frame_of(tile), cell.centre(), Style::PLAIN.opacity(190));
            }
        }
        self.round.draw_cursor(canvas, clock, if target.is_ok() { STEEL[4] } else { RED[2] });
    }

    fn draw_toolbar(&self, canvas: &mut Canvas, clock: usize) {
        canvas.fill(TOOLBAR, NIGHT[1]);
        for (widget, place) in widgets() {
            self.draw_widget(canvas, widget, place);
        }
        for (tool, place) in slots() {
            draw_tool(canvas, tool, place, tool == self.hands.tool, clock);
        }
        let named = self.round.editor.pointer.and_then(tool_at).unwrap_or(self.hands.tool);
        if let Some((_, last)) = slots().last() {
            canvas.text(named.label(), last.right() + 6, last.y + 7, Ink::small(GOLD[3]));
        }
        self.round.draw_overview(canvas);
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: Widget, place: Rect) {
        let is_hot = self.hot_widget() == Some(widget);
        let is_idle = match widget {
            Widget::Undo => self.history.previous().is_none(),
            Widget::Redo => !self.history.can_redo(),
            _ => false,
        };
        let face = if widget == Widget::Try { LEAF[2] } else { NIGHT[2] };
        let edge = if widget == Widget::Try { LEAF[5] } else { NIGHT[4] };
        canvas.fill(place, if is_hot { face.mix(edge, 0.5) } else { face });
        canvas.outline(place, if is_hot { GOLD[3] } else { edge });
        let ink = Ink::small(if is_idle { STEEL[1] } else { STEEL[4] }).centred();
        canvas.text(&widget.label(self.level()), place.x + place.w / 2, place.y, ink);
        if matches!(widget, Widget::Setting(_)) {
            canvas.text("<", place.x + 3, place.y, Ink::small(GOLD[3]));
            canvas.text(">", place.right() - 2, place.y, Ink::small(GOLD[3]).right());
        }
    }

    /// A line in the corner, with a gauge of the search while that goes on.
    fn draw_verdict(&self, canvas: &mut Canvas) {
        let (text, color) = self.verdict_line();
        let ink = Ink::small(color.mix(STEEL[4], 0.4));
        let plate = Rect::new(3, VERDICT_Y, canvas.text_width(&text, ink) + 12, 17);
        canvas.fill(plate, NIGHT[0].with_alpha(225));
        canvas.outline(plate, color);
        canvas.text(&text, plate.x + 6, plate.y + 2, ink);
        if let Some(share) = self.verdict.progress() {
            let width = (plate.w as f32 * share) as i32;
            canvas.fill(Rect::new(plate.x, plate.bottom() - 3, width, 3), color);
        }
    }

    fn verdict_line(&self) -> (String, Color) {
        let trail = &self.verdict.trail;
        let seconds = (trail.len() - 1) as f32 / TICKS_PER_SECOND as f32;
        let percent = (100.0 * self.level().progress(trail[trail.len() - 1].x)) as u32;
        let reach = format!("{percent}% of the way in {seconds:.1} s");
        match self.verdict.finding {
            Finding::Unknown => ("Looking for a route…".into(), SKY[3]),
            Finding::Searching => (format!("Looking for a route… {reach}"), GOLD[3]),
            Finding::Solved => (format!("It can be finished, in {seconds:.1} s"), LEAF[6]),
            Finding::FinishedByHand => (format!("You finished it, in {seconds:.1} s"), LEAF[6]),
            Finding::Impossible => (format!("No route. A runner gets {reach}"), RED[3]),
            Finding::GaveUp => (format!("No route was found. The best gets {reach}"), RED[3]),
        }
    }

    /// The most pressing thing to say, if there is any.
    fn advice(&self) -> Option<(&'static str, Color)> {
        let editor = &self.round.editor;
        match (self.hot_widget(), self.hands.tool.0) {
            (Some(widget), _) if editor.refusal_ticks == 0 || self.hands.focus.is_some() => {
                Some((widget.help(), GOLD[3]))
            }
            _ if editor.refusal_ticks > 0 => Some((editor.refusal, RED[3])),
            (_, Tile::Rail(_)) => Some(("Draw a rail from a saw or a platform", SKY[3])),
            _ => None,
        }
    }

    fn draw_hints(&self, canvas: &mut Canvas, view: &View) {
        let hints: &[(&[Action], &str)] = match self.hands.focus {
            Some(Widget::Setting(_)) => {
                &[(&[LEFT, RIGHT], "Choose"), (&[UP, DOWN], "Change"), (&[DONE], "Back")]
            }
            Some(_) => &[(&[LEFT, RIGHT], "Choose"), (&[PLACE], "Press"), (&[REMOVE], "Back")],
            None => &[
                (&[SCROLL_LEFT, SCROLL_RIGHT], "Scroll"),
                (&[PREVIOUS, NEXT], "Tool"),
                (&[PLACE], "Paint"),
                (&[REMOVE], "Erase"),
                (&[UNDO, REDO], "Undo, redo"),
                (&[TRY], "Try here"),
                (&[DONE], "Toolbar"),
            ],
        };
        let hints: Vec<_> = hints.iter().map(|it| view.hint_in(Director, it.0, it.1)).collect();
        let is_in_the_way = self.round.editor.cursor.foot().y > HINTS_Y as f32;
        let y = if is_in_the_way && !self.is_on_toolbar() { ADVICE_Y + 24 } else { HINTS_Y };
        canvas.plated_hints(&hints, SCREEN.w / 2, y);
    }
}

fn draw_tool(canvas: &mut Canvas, tool: Tool, place: Rect, is_chosen: bool, clock: usize) {
    canvas.sprite(SLOT, is_chosen.into(), place.x, place.y);
    if let Tile::Trap(trap) = tool.0 {
        draw_in_slot(canvas, trap, place, clock, Style::PLAIN);
    } else {
        let middle = vec2((place.x + place.w / 2) as f32, (place.y + place.h / 2) as f32);
        canvas.centred(TOOLS, frame_of(tool.0), middle, Style::PLAIN);
    }
}

/// The frame of the sheet of tools. Traps have their own pictures.
fn frame_of(tile: Tile) -> usize {
    match tile {
        Tile::Ground | Tile::Trap(_) => 0,
        Tile::Air => 1,
        Tile::Start => 2,
        Tile::Door => 3,
        Tile::Rail(Axis::Horizontal) => 4,
        Tile::Rail(Axis::Vertical) => 5,
    }
}
