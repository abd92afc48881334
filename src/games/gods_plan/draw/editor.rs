//! What a human God sees while laying the traps.

use super::hud::{HINTS_Y, notice};
use super::runners::{GHOSTLY, Pose};
use super::traps::{BELT_DROP, rect, trap};
use crate::assets::arcade::CROSS;
use crate::assets::gods_plan::{CELL_CURSOR, HAND, HEAD, ICON, NARROW_SLOT, TRAY_SLOT};
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL};
use crate::engine::{Thinking, View};
use crate::games::gods_plan::Round;
use crate::games::gods_plan::controls::*;
use crate::games::gods_plan::course::Emitter;
use crate::games::gods_plan::editor::Drag;
use crate::games::gods_plan::editor::toolbar::{BUTTONS, OVERVIEW, TOOLBAR, button, is_over, slot};
use crate::games::gods_plan::level::{Piece, Trap};
use crate::games::gods_plan::mover::Mover;
use crate::games::gods_plan::settings::God;
use crate::games::gods_plan::thinking::FailedRoute;
use crate::games::gods_plan::tuning::{CLEAR_OF_DOOR, CLEAR_OF_START, NOTICE_TICKS, TILE};
use crate::gfx::{Color, Rect, Style};
use crate::input::Action;
use crate::input::KeySet::Director;
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Icon, Ink, SCREEN, colored, nearest_pixel};

/// How much of a failed_route's trail the ghost runs, and how long it then stands, in ticks.
const REPLAY_TICKS: usize = 130;
const REPLAY_REST_TICKS: usize = 50;

impl Round {
    pub(super) fn draw_editor(&self, canvas: &mut Canvas, view: &View) {
        let clock = view.effects.clock;
        canvas.looking_from(self.editor.camera.corner, |canvas| {
            self.draw_guides(canvas);
            if let Some(failed_route) = &self.failed_route {
                self.draw_failed_route(canvas, failed_route, clock);
            }
            if !self.editor.is_over_toolbar() {
                self.draw_preview(canvas, clock);
            }
        });
        canvas.fill(TOOLBAR, NIGHT[1].with_alpha(235));
        self.draw_tray(canvas, clock);
        self.draw_overview(canvas);
        if let Some(god) = self.remote_god(view) {
            self.draw_onlooker(canvas, view, god);
        } else {
            self.draw_buttons(canvas, view);
            self.draw_advice(canvas, view);
        }
        self.draw_hand(canvas, clock);
    }

    /// The grid, and the reach of each timed trap.
    pub(in super::super) fn draw_grid(&self, canvas: &mut Canvas) {
        let tile = TILE as i32;
        let left = self.editor.camera.corner.x as i32 / tile * tile;
        for x in (left..left + SCREEN.w + tile).step_by(tile as usize) {
            canvas.fill(Rect::new(x, 0, 1, SCREEN.h), NIGHT[0].with_alpha(18));
        }
        for y in (0..SCREEN.h).step_by(tile as usize) {
            canvas.fill(Rect::new(left, y, SCREEN.w + tile, 1), NIGHT[0].with_alpha(18));
        }
        for emitter in &self.plan.course().emitters {
            canvas.fill(rect(emitter.reach), RED[2].with_alpha(50));
        }
    }

    /// The grid, and the columns that stay clear.
    pub(in super::super) fn draw_guides(&self, canvas: &mut Canvas) {
        let level = self.plan.level();
        let tile = TILE as i32;
        self.draw_grid(canvas);
        for (cell, reach) in [(level.start, CLEAR_OF_START), (level.door, CLEAR_OF_DOOR)] {
            let area =
                Rect::new((cell.column - reach) * tile, -1, (2 * reach + 1) * tile, SCREEN.h + 2);
            canvas.fill(area, GOLD[2].with_alpha(36));
            canvas.outline(area, GOLD[4].with_alpha(170));
        }
    }

    /// The trail of the best attempt, with a ghost that runs its last stretch.
    pub(in super::super) fn draw_failed_route(
        &self,
        canvas: &mut Canvas,
        failed_route: &FailedRoute,
        clock: usize,
    ) {
        draw_trail(canvas, &failed_route.trail, SKY[4]);
        let last = failed_route.trail.len() - 1;
        let tick = (last.saturating_sub(REPLAY_TICKS) + clock % (REPLAY_TICKS + REPLAY_REST_TICKS))
            .min(last);
        canvas.glow(failed_route.trail[tick] - vec2(0.0, 14.0), 24.0, SKY[1]);
        Pose::running(failed_route.trail[tick], GHOSTLY).draw(canvas, self.settings.looks[0]);
        let (x, y) = nearest_pixel(failed_route.reached());
        canvas.icon(Icon::Warning, x - 7, y - 50);
    }

    /// The chosen trap where it would go, or a cross where it cannot.
    pub(in super::super) fn draw_preview(&self, canvas: &mut Canvas, clock: usize) {
        let editor = &self.editor;
        let is_on_piece = editor.drag.is_none() && self.plan.piece_at(editor.cursor).is_some();
        let color = match editor.preview(&self.plan) {
            _ if is_on_piece => GOLD[3],
            Ok(piece) => self.draw_fitting_piece(canvas, piece, clock),
            Err(_) => {
                canvas.centred(CROSS, 0, editor.cursor.centre(), Style::PLAIN);
                RED[2]
            }
        };
        self.draw_cursor(canvas, clock, color);
    }

    pub(in super::super) fn draw_cursor(&self, canvas: &mut Canvas, clock: usize, color: Color) {
        let editor = &self.editor;
        canvas.centred(
            CELL_CURSOR,
            clock / 20,
            editor.cursor.centre() + Vec2::splat(1.0),
            colored(NIGHT[0]),
        );
        canvas.centred(CELL_CURSOR, clock / 20, editor.cursor.centre(), colored(color));
    }

    /// Returns the colour for the cursor.
    pub(in super::super) fn draw_fitting_piece(
        &self,
        canvas: &mut Canvas,
        piece: Piece,
        clock: usize,
    ) -> Color {
        if let Some(emitter) = Emitter::new(self.plan.level(), piece) {
            canvas.fill(rect(emitter.reach), RED[2].with_alpha(70));
        }
        if let Some(mover) = Mover::new(self.plan.level(), piece) {
            super::pieces::rail(canvas, &mover);
        }
        canvas.line(self.editor.cursor.centre(), piece.cell.centre(), STEEL[4].with_alpha(150));
        trap(canvas, piece.trap, piece.cell.centre(), clock, Style::PLAIN.opacity(170));
        STEEL[4]
    }

    fn draw_tray(&self, canvas: &mut Canvas, clock: usize) {
        let left = self.editor.pieces_left(&self.plan);
        let style = Style::PLAIN.opacity(if left == 0 { 110 } else { 255 });
        for kind in Trap::ALL {
            let area = slot(kind);
            let sheet = if area.w < area.h { NARROW_SLOT } else { TRAY_SLOT };
            canvas.sprite(sheet, usize::from(kind == self.editor.chosen), area.x, area.y);
            draw_in_slot(canvas, kind, area, clock, style);
        }
        let ink = Ink::small(if left == 0 { RED[3] } else { GOLD[3] });
        let text = format!("{}  •  {left} left in all", self.editor.chosen.label());
        let plate = Rect::new(0, OVERVIEW.bottom(), canvas.text_width(&text, ink) + 12, 17);
        canvas.fill(plate, NIGHT[1].with_alpha(235));
        canvas.text(&text, 6, plate.y + 2, ink);
    }

    fn draw_buttons(&self, canvas: &mut Canvas, view: &View) {
        for (index, action) in BUTTONS.into_iter().enumerate() {
            self.draw_button(canvas, view, action, button(index));
        }
    }

    pub(in super::super) fn draw_button(
        &self,
        canvas: &mut Canvas,
        view: &View,
        (action, label): (Action, &str),
        area: Rect,
    ) {
        let is_hot = self.editor.pointer.is_some_and(|pointer| is_over(area, pointer));
        let [face, edge] = if action == DONE { [LEAF[2], LEAF[5]] } else { [NIGHT[2], NIGHT[4]] };
        canvas.fill(area.inset(1), if is_hot { face.mix(edge, 0.4) } else { face });
        canvas.outline(area, if is_hot { GOLD[3] } else { edge });
        let middle = area.x + area.w / 2;
        let cap = view.bindings.cap(Director, action);
        canvas.text(label, middle, area.y + 2, Ink::small(STEEL[4]).centred());
        canvas.centred_key_cap(cap, middle, area.y + 16);
    }

    pub(in super::super) fn draw_overview(&self, canvas: &mut Canvas) {
        let scale = OVERVIEW.w as f32 / self.plan.level().bounds().max.x.max(SCREEN.w as f32);
        let (x, w) = nearest_pixel(vec2(self.editor.camera.corner.x, SCREEN.w as f32) * scale);
        canvas.fill(OVERVIEW, NIGHT[0]);
        canvas.fill(Rect { x, w, ..OVERVIEW.inset(1) }, NIGHT[4]);
        for piece in self.plan.pieces() {
            canvas
                .fill(Rect { x: (piece.cell.centre().x * scale) as i32, w: 2, ..OVERVIEW }, RED[3]);
        }
        let level = self.plan.level();
        let above = |x: f32| vec2(x * scale, OVERVIEW.y as f32 + 4.0);
        canvas.centred(
            HEAD,
            self.settings.looks[0],
            above(level.start.centre().x) - vec2(0.0, 3.0),
            Style::PLAIN,
        );
        canvas.centred(ICON, 2, above(level.door.centre().x), Style::PLAIN);
    }

    fn draw_advice(&self, canvas: &mut Canvas, view: &View) {
        if let Some((text, color)) = self.advice(view) {
            notice(canvas, &text, 72, color);
        }
        self.draw_search_progress(canvas, view, 94);
        let hints: [(&[_], _); 5] = [
            (&[SCROLL_LEFT, SCROLL_RIGHT], "Scroll"),
            (&[PREVIOUS, NEXT], "Choose"),
            (&[LEFT, UP, DOWN, RIGHT], "Cursor"),
            (&[PLACE], "Place"),
            (&[REMOVE], "Remove"),
        ];
        let hints = hints.map(|(actions, what)| view.hint_in(Director, actions, what));
        canvas.plated_hints(&hints, SCREEN.w / 2, HINTS_Y);
    }

    /// The most pressing thing to tell God.
    fn advice(&self, view: &View) -> Option<(String, Color)> {
        let is_new_turn = self.settings.god == God::Human && self.settings.swaps > 0;
        Some(match &self.failed_route {
            _ if self.is_thinking() => ("Looking for a route…".into(), SKY[4]),
            _ if self.editor.refusal_ticks > 0 => (self.editor.refusal.into(), RED[3]),
            Some(failed_route) => (no_route_advice(failed_route, view), RED[3]),
            _ if self.proof.is_some() => ("This plan can be finished. Press Done.".into(), LEAF[6]),
            _ if is_new_turn && self.ticks < 2 * u64::from(NOTICE_TICKS) => (
                format!("Change places: player {} is God now", self.settings.god_player()),
                GOLD[3],
            ),
            _ if self.plan.pieces().is_empty() => (how_to_begin(view), GOLD[3]),
            _ => return None,
        })
    }

    /// God's hand, with what it holds. Over the toolbar that is about to be put away.
    pub(in super::super) fn draw_hand(&self, canvas: &mut Canvas, clock: usize) {
        let Some(pointer) = self.editor.pointer else { return };
        let (x, y) = nearest_pixel(pointer.into());
        let is_full = self.editor.drag.is_some();
        if is_full {
            trap(
                canvas,
                self.editor.chosen,
                Vec2::from(pointer) - vec2(0.0, 6.0),
                clock,
                Style::PLAIN,
            );
        }
        canvas.sprite(HAND, is_full.into(), x - 10, y - if is_full { 1 } else { 9 });
        if self.editor.drag == Some(Drag::Lifted) && self.editor.is_over_toolbar() {
            canvas.sprite(ICON, 4, x + 8, y);
        }
    }
}

fn no_route_advice(failed_route: &FailedRoute, view: &View) -> String {
    let in_person = view.bindings.cap(Director, TRY);
    let why = if failed_route.out_of_budget { "No route was found" } else { "No runner gets" };
    format!("{why} past here. Change the plan, or finish it yourself ({in_person}).")
}

/// A dot for every few ticks of a runner's way.
pub(in super::super) fn draw_trail(canvas: &mut Canvas, trail: &[Vec2], color: Color) {
    for (x, y) in trail.iter().step_by(4).map(|&feet| nearest_pixel(feet)) {
        canvas.fill(Rect::new(x - 2, y - 14, 4, 4), NIGHT[0]);
        canvas.fill(Rect::new(x - 1, y - 13, 2, 2), color);
    }
}

/// A trap in the middle of a slot of a tray.
pub(in super::super) fn draw_in_slot(
    canvas: &mut Canvas,
    kind: Trap,
    slot: Rect,
    clock: usize,
    style: Style,
) {
    let is_belt = matches!(kind, Trap::ConveyorLeft | Trap::ConveyorRight);
    let middle = vec2((slot.x + slot.w / 2) as f32, (slot.y + slot.h / 2 - 1) as f32);
    let at = if is_belt { middle - BELT_DROP } else { middle };
    canvas.clipped(slot.inset(1), |canvas| trap(canvas, kind, at, clock, style));
}

/// What to tell a God who has laid no trap yet.
fn how_to_begin(view: &View) -> String {
    if view.is_on_pad(Director) {
        let drags = view.bindings.cap(Director, GRAB);
        format!("The right stick moves your hand, and {drags} drags a trap")
    } else {
        "Drag traps from the tray onto the road".into()
    }
}
