//! The bot in a human God's seat. It drags the computer God's plan in from the tray, piece by
//! piece, and throws lightning at the leader.

use crate::games::gods_plan::GodsPlan;
use crate::games::gods_plan::controls::{DONE, GRAB, SCROLL_LEFT, SCROLL_RIGHT, UNDO};
use crate::games::gods_plan::editor::toolbar::slot;
use crate::games::gods_plan::level::Piece;
use crate::games::gods_plan::schemer::Schemer;
use crate::games::gods_plan::tuning::{TILE, WARNING_TICKS};
use crate::input::Input;
use crate::math::{Vec2, vec2};
use crate::ui::SCREEN;

/// How fast it moves the pointer, in pixels a tick.
const HAND_SPEED: f32 = 28.0;

/// The pieces that are still to be placed, last first, once it has thought of them.
#[derive(Clone, Default)]
pub(super) struct Deity(Option<Vec<Piece>>);

impl Deity {
    pub(super) fn lay_traps(&mut self, game: &GodsPlan) -> Input {
        let wanted = self.0.get_or_insert_with(|| scheme(game));
        let (god, editor) = (game.god(), &game.editor);
        let Some(piece) = wanted.last() else {
            let command = if game.setback.is_some() { UNDO } else { DONE };
            return Input::IDLE.with_if(command, !god.held(command));
        };
        let hand = god.pointer().map_or(Vec2::ZERO, Vec2::from);
        let target = piece.cell.centre() - editor.camera.corner;
        let tray = vec2(slot(piece.trap).x as f32, 0.0) + Vec2::splat(TILE);
        let towards =
            |goal: Vec2| Input::IDLE.pointing_at(hand + (goal - hand).clamp_length(HAND_SPEED));
        if editor.drag.is_none() {
            return towards(tray).with_if(GRAB, hand.distance(tray) < 1.0 && !god.held(GRAB));
        }
        if hand.distance(target) < 2.0 {
            wanted.pop();
            return Input::IDLE;
        }
        let (left, right) = (target.x < 0.0, target.x >= SCREEN.w as f32);
        let reachable = target.clamp(Vec2::ZERO, vec2(SCREEN.w as f32, SCREEN.h as f32));
        towards(reachable).with(GRAB).with_if(SCROLL_LEFT, left).with_if(SCROLL_RIGHT, right)
    }
}

/// The pieces that the computer God would add, from right to left.
fn scheme(game: &GodsPlan) -> Vec<Piece> {
    let plan = &game.plan;
    let (scheme, _) =
        Schemer::new(plan, game.editor.pieces_left(plan), &game.settings, game.seed).finish();
    let mut pieces = scheme.pieces()[plan.pieces().len()..].to_vec();
    pieces.sort_by_key(|piece| (-piece.cell.column, piece.cell.row));
    pieces
}

/// Aims where the leader will be when the bolt falls.
pub(super) fn throw_lightning(game: &GodsPlan) -> Input {
    let run = &game.race;
    let Some(leader) = run.leader(game.plan.level()) else { return Input::IDLE };
    let body = run.runners[leader].body;
    let ahead = vec2(body.velocity.x * WARNING_TICKS as f32, -TILE / 2.0);
    let is_ready = run.clock >= run.next_smite && body.grounded;
    Input::IDLE.pointing_at(body.feet + ahead - run.camera.corner).with_if(GRAB, is_ready)
}
