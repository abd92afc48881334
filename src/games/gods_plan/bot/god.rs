//! The bot in a human God's seat. It drags the computer God's plan in from the tray, piece by
//! piece, and throws lightning at the leader.

use crate::games::gods_plan::Round;
use crate::games::gods_plan::computer_god::ComputerGod;
use crate::games::gods_plan::controls::{DONE, GRAB, SCROLL_LEFT, SCROLL_RIGHT, UNDO};
use crate::games::gods_plan::editor::toolbar::slot;
use crate::games::gods_plan::level::Piece;
use crate::games::gods_plan::tuning::{TILE, WARNING_TICKS};
use crate::input::Input;
use crate::math::{Vec2, vec2};
use crate::ui::SCREEN;

/// How fast it moves the pointer, in pixels a tick.
const HAND_SPEED: f32 = 28.0;

/// The plan that it is thinking of or laying.
#[derive(Clone, Default)]
pub(super) struct GodBot {
    /// The pieces that are still to be placed, last first, once it has thought of them.
    wanted: Option<Vec<Piece>>,
    thinker: Option<ComputerGod>,
}

impl GodBot {
    pub(super) fn lay_traps(&mut self, game: &Round) -> Input {
        match &mut self.wanted {
            Some(wanted) => drag_in(wanted, game),
            None => {
                self.wanted = self.think(game);
                Input::IDLE
            }
        }
    }

    /// Thinks for one slice. When it is done, gives the pieces to add, from right to left.
    fn think(&mut self, game: &Round) -> Option<Vec<Piece>> {
        let plan = &game.plan;
        let begin =
            || ComputerGod::new(plan, game.editor.pieces_left(plan), &game.settings, game.seed);
        let (finished, _) = self.thinker.get_or_insert_with(begin).work()?;
        self.thinker = None;
        let is_new = |piece: &Piece| !plan.pieces().contains(piece);
        let mut pieces: Vec<_> = finished.pieces().iter().copied().filter(is_new).collect();
        pieces.sort_by_key(|piece| (-piece.cell.column, piece.cell.row));
        Some(pieces)
    }
}

/// Drags the last of the `wanted` pieces into place, or presses Done when there are none.
fn drag_in(wanted: &mut Vec<Piece>, game: &Round) -> Input {
    let god = game.god();
    let editor = &game.editor;
    let Some(piece) = wanted.last() else {
        let command = if game.failed_route.is_some() { UNDO } else { DONE };
        return Input::IDLE.with_if(command, !god.held(command));
    };
    let hand = god.pointer().map_or(Vec2::ZERO, Vec2::from);
    let target = piece.cell.centre() - editor.camera.corner;
    let tray = vec2(slot(piece.trap).x as f32, 0.0) + Vec2::splat(TILE / 2.0);
    let towards =
        |goal: Vec2| Input::IDLE.pointing_at(hand + (goal - hand).clamp_length(HAND_SPEED));
    if editor.drag.is_none() {
        return towards(tray).with_if(GRAB, hand.distance(tray) < 1.0 && !god.held(GRAB));
    }
    if hand.distance(target) < 2.0 {
        wanted.pop();
        return Input::IDLE;
    }
    let reachable = target.clamp(Vec2::ZERO, vec2(SCREEN.w as f32, SCREEN.h as f32));
    let dragging = towards(reachable).with(GRAB);
    dragging.with_if(SCROLL_LEFT, target.x < 0.0).with_if(SCROLL_RIGHT, target.x >= SCREEN.w as f32)
}

/// Aims where the leader will be when the bolt falls.
pub(in super::super) fn throw_lightning(game: &Round) -> Input {
    let run = &game.race;
    let Some(leader) = run.leader(game.plan.level()) else { return Input::IDLE };
    let body = run.runners[leader].body;
    let ahead = vec2(body.velocity.x * WARNING_TICKS as f32, -TILE / 2.0);
    let is_ready = run.can_strike(body.feet + ahead, game.plan.level()) && body.grounded;
    Input::IDLE.pointing_at(body.feet + ahead - run.camera.corner).with_if(GRAB, is_ready)
}
