//! The campaign's picture, from back to front. Bullets come last, so that nothing in play hides one.

mod actors;
mod backdrops;
mod bosses;
mod bullets;
mod notices;
mod panel;

use super::Campaign;
use super::ending::PAGES;
use super::progress::Scene;
use crate::engine::{Story, View};
use crate::games::interlopers::controls::CONFIRM;
use crate::games::interlopers::draw::{self as common, AREA};
use crate::ui::Canvas;

pub(super) fn frame(game: &Campaign, canvas: &mut Canvas, view: &View) {
    match game.progress.scene {
        Scene::Ending(story) => story.draw(canvas, &PAGES, &[view.hint(&[CONFIRM], "Go on")]),
        Scene::Won => Story::at_end(&PAGES).draw(canvas, &PAGES, &[]),
        _ => {
            canvas.clipped(AREA, |canvas| field(game, canvas, view));
            panel::draw(game, canvas);
        }
    }
}

fn field(game: &Campaign, canvas: &mut Canvas, view: &View) {
    let clock = (game.ticks + view.since_end) as usize;
    let jolt = view.effects.jolt();
    backdrops::draw(game, canvas, view.since_end);
    canvas.looking_from(jolt, |canvas| actors::shots(game, canvas, clock));
    notices::behind_play(game, canvas, view);
    canvas.looking_from(jolt, |canvas| {
        if let Some(boss) = &game.boss {
            bosses::draw(game, boss, canvas, clock);
        }
        actors::enemies(game, canvas, clock);
        view.effects.draw(canvas);
        bullets::motes(game, canvas, clock);
        common::powerups(&game.powerups, canvas, clock);
        actors::ships(game, canvas, view, clock);
        bullets::draw(game, canvas, clock);
        actors::cores(game, canvas, clock);
    });
    notices::over_play(game, canvas, view);
}
