//! The keys that a replay is pressing. They stand where the score to beat does in play, which every
//! game leaves clear.

use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::driver::Playback;
use crate::gfx::Rect;
use crate::input::{Bindings, Input, ScriptParser};
use crate::ui::{Canvas, Ink};

/// How wide a row of keys may be, the height of a key, and the gap between two. In pixels.
const WIDTH: i32 = 104;
const HEIGHT: i32 = 14;
const GAP: i32 = 2;

/// Rows for each seat, of the keys that it ever uses. Those that it holds now are lit.
pub(super) fn draw(canvas: &mut Canvas, playback: &Playback, bindings: &Bindings) {
    let corner = playback.replay.game.front.best_at;
    let left = i32::from(corner.x);
    let mut y = i32::from(corner.y);
    for seat in 0..playback.scene().game.seats().len().min(playback.all_held().len()) {
        let mut x = left;
        for (cap, is_held) in keys_of(playback, seat, bindings) {
            let ink = Ink::small(if is_held { NIGHT[0] } else { STEEL[2] }).flat();
            let width = (canvas.text_width(cap, ink) + 8).max(HEIGHT);
            if x + width > left + WIDTH {
                x = left;
                y += HEIGHT + GAP;
            }
            let fill = if is_held { GOLD[4] } else { NIGHT[0].with_alpha(170) };
            canvas.fill(Rect::new(x, y, width, HEIGHT), fill);
            canvas.text(cap, x + width / 2, y + 1, ink.centred());
            x += width + GAP;
        }
        y += HEIGHT + GAP;
    }
}

/// A seat's keys by their caps, and whether each is held. One that has two actions comes once.
fn keys_of(playback: &Playback, index: usize, bindings: &Bindings) -> Vec<(&'static str, bool)> {
    let seats = playback.scene().game.seats();
    let set = seats[index].keys.unwrap_or(seats[index].role.keys());
    let last_step = playback.position().checked_sub(1);
    let held = last_step.map_or(Input::IDLE, |step| playback.replay.input(step).seat(index));
    let parser = ScriptParser { controls: playback.replay.game.controls, seats: seats.len() };
    let mut keys: Vec<(&str, bool)> = Vec::new();
    for control in parser.held(playback.all_held()[index]) {
        let cap = bindings.cap(set, control.action);
        let cap = if cap.is_empty() { control.id } else { cap };
        match keys.iter_mut().find(|key| key.0 == cap) {
            Some((_, is_held)) => *is_held |= held.holds(control.action),
            None => keys.push((cap, held.holds(control.action))),
        }
    }
    keys
}
