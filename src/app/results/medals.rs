//! The results screen's medals: those that the run has earned, and the nearest one left.

use std::cmp::Reverse;

use super::figures;
use crate::app::local_game::LocalGame;
use crate::app::medals::{ICON_PITCH, MedalSet, draw_icon};
use crate::assets::palette::{GOLD, STEEL};
use crate::driver::Run;
use crate::engine::Medal;
use crate::gfx::Rect;
use crate::store::Store;
use crate::ui::{Canvas, Ink};

const PANEL: Rect = Rect { y: figures::PANEL.bottom() + 6, h: 128, ..figures::PANEL };
const INSIDE: Rect = PANEL.inset(12);
/// The part beneath the medals that were earned.
const NEAREST: Rect = Rect { y: INSIDE.y + 50, h: INSIDE.h - 50, ..INSIDE };

pub(super) fn draw(canvas: &mut Canvas, local: &LocalGame, store: &Store) {
    let game = local.run.descriptor();
    canvas.panel(PANEL);
    canvas.text("Medals", INSIDE.x, INSIDE.y - 2, Ink::small(STEEL[2]));
    MedalSet::all(store, game).draw_count(canvas, INSIDE.right(), INSIDE.y - 2);
    draw_earned(canvas, local);
    match nearest(&local.run, store) {
        Some(medal) => draw_nearest(canvas, &local.run, medal),
        None => canvas.paragraph("You have them all!", NEAREST, Ink::small(GOLD[4]).centred()),
    }
}

fn draw_earned(canvas: &mut Canvas, local: &LocalGame) {
    let medals = local.medal_keeper.new_medals();
    let y = INSIDE.y + 15;
    let mut x = INSIDE.x;
    for medal in medals.iter().take((INSIDE.w / ICON_PITCH) as usize) {
        draw_icon(canvas, local.run.descriptor(), medal, true, (x, y));
        x += ICON_PITCH;
    }
    let (words, color) = match medals {
        [] if local.run.is_practice() => ("Practice earns none.".into(), STEEL[3]),
        [] => ("No new one this time.".into(), STEEL[3]),
        [medal] => (format!(" New: {}!", medal.title), GOLD[4]),
        _ => (format!(" {} new!", medals.len()), GOLD[4]),
    };
    let ink = Ink::small(color);
    canvas.text(&canvas.shortened(&words, INSIDE.right() - x, ink), x, y + 6, ink);
}

/// Of the medals left, the one that the run came closest to, or else the easiest. Those of the
/// run's own mode come first.
fn nearest(run: &Run, store: &Store) -> Option<&'static Medal> {
    let setup = run.setup();
    let rank = |medal: &&Medal| {
        let is_offered = setup.as_ref().is_none_or(|setup| medal.is_offered(&setup.options));
        Reverse((
            is_offered,
            1000 * u64::from(run.game().medals().count(medal)) / u64::from(medal.goal),
        ))
    };
    MedalSet::all(store, run.descriptor()).left().min_by_key(rank)
}

fn draw_nearest(canvas: &mut Canvas, run: &Run, medal: &Medal) {
    let text = Rect { x: NEAREST.x + 30, w: NEAREST.w - 30, ..NEAREST };
    draw_icon(canvas, run.descriptor(), medal, false, (NEAREST.x, NEAREST.y + 8));
    canvas.text(&format!("Next: {}", medal.title), text.x, text.y, Ink::small(STEEL[4]));
    let description = Rect { y: text.y + 13, h: 24, ..text };
    canvas.paragraph(medal.description, description, Ink::small(STEEL[3]));
    if medal.goal > 1 {
        let count = run.game().medals().count(medal);
        let bar = Rect::new(text.x, text.y + 43, text.w - 66, 8);
        canvas.bar(bar, count as f32 / medal.goal as f32, [GOLD[1], GOLD[2], GOLD[4]]);
        let ink = Ink::small(GOLD[3]).right();
        canvas.text(&format!("{count}/{}", medal.goal), text.right(), bar.y - 2, ink);
    }
}
