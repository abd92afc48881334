//! The picture, from back to front. Enemy bullets come last, so that nothing in play hides one.

mod actors;
mod backdrop;
mod notices;
mod panel;

use super::Interlopers;
use super::tuning::FIELD;
use crate::engine::View;
use crate::gfx::Rect;
use crate::ui::Canvas;

/// The field, in pixels of the screen.
const AREA: Rect = Rect::new(0, 0, FIELD.max.x as i32, FIELD.max.y as i32);

pub(super) fn frame(game: &Interlopers, canvas: &mut Canvas, view: &View) {
    let (clock, jolt) = ((game.ticks + view.since_end) as usize, view.effects.jolt());
    canvas.clipped(AREA, |canvas| {
        backdrop::draw(game, canvas, clock);
        notices::dragon_stripes(game, canvas);
        notices::controls(game, canvas, view);
        canvas.looking_from(jolt, |canvas| {
            actors::enemies(game, canvas, clock);
            actors::shots(game, canvas, clock);
            view.effects.draw(canvas);
            actors::powerups(game, canvas, clock);
            actors::ship(game, canvas, clock);
        });
        notices::dragon_warning(game, canvas);
        notices::bee_arrows(game, canvas);
        notices::hearts(game, canvas, clock);
        canvas.looking_from(jolt, |canvas| actors::bullets(game, canvas, clock));
        notices::game_over(game, canvas, view);
    });
    panel::draw(game, canvas);
}
