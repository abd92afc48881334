//! The picture, from back to front. Enemy bullets come last in play, so that nothing hides one.

mod actors;
mod backdrop;
mod notices;
mod panel;

use super::Endless;
use crate::assets::interlopers as art;
use crate::engine::View;
use crate::games::interlopers::draw::{self as common, AREA, Hull};
use crate::ui::Canvas;

const HULL: Hull = Hull { sheet: art::PLAYER, level_frame: 0 };

pub(super) fn frame(game: &Endless, canvas: &mut Canvas, view: &View) {
    let clock = (game.ticks + view.since_end) as usize;
    let jolt = view.effects.jolt();
    canvas.clipped(AREA, |canvas| {
        backdrop::draw(game, canvas, clock);
        notices::dragon_stripes(game, canvas);
        notices::controls(game, canvas, view);
        canvas.looking_from(jolt, |canvas| {
            actors::enemies(game, canvas, clock);
            actors::shots(game, canvas, clock);
            view.effects.draw(canvas);
            common::powerups(&game.powerups, canvas, clock);
        });
        notices::dragon_warning(game, canvas);
        notices::bee_arrows(game, canvas);
        canvas.looking_from(jolt, |canvas| {
            common::ship(&game.ship, &game.controller, HULL, canvas, clock);
            actors::bullets(game, canvas, clock);
        });
        notices::hearts(game, canvas, clock);
        notices::game_over(game, canvas, view);
    });
    panel::draw(game, canvas);
}
