//! The overlay for engineers: timings, hit boxes and the broadphase's cells.

use std::time::Duration;

use super::arcade::Arcade;
use crate::assets::palette::{LEAF, NIGHT, RED, SKY};
use crate::collide::Aabb;
use crate::driver::Timings;
use crate::engine::{AnyGame, Camera};
use crate::gfx::{Color, Rect, simd_path};
use crate::ui::{Canvas, Ink, LINE_HEIGHT};

const PANEL: Rect = Rect::new(4, 22, 112, 6 * LINE_HEIGHT + 6);

pub(super) fn draw(canvas: &mut Canvas, arcade: &Arcade, is_playing: bool) {
    let game = arcade.playing.local().filter(|_| is_playing).map(|local| local.run.game());
    let boxes = game.map_or(0, |game| draw_boxes(canvas, game));
    let Timings { frame_rate, tick, draw, present } = arcade.timings();
    let millis = |time: Duration| format!("{:.2} ms", time.as_secs_f32() * 1000.0);
    let lines = [
        ("frames/s", format!("{frame_rate:.0}")),
        ("tick", millis(tick)),
        ("draw", millis(draw)),
        ("present", millis(present)),
        ("hit boxes", boxes.to_string()),
        ("SIMD", simd_path().to_owned()),
    ];
    canvas.fill(PANEL, NIGHT[0].with_alpha(210));
    for ((name, value), y) in lines.iter().zip((PANEL.y + 3..).step_by(LINE_HEIGHT as usize)) {
        canvas.text(name, PANEL.x + 5, y, Ink::small(SKY[3]));
        canvas.text(value, PANEL.right() - 5, y, Ink::small(LEAF[6]).right());
    }
}

/// Outlines the occupied cells and the hit boxes that are on screen. Returns how many boxes exist.
fn draw_boxes(canvas: &mut Canvas, game: &dyn AnyGame) -> usize {
    let entities = game.entities();
    let camera = Camera { corner: game.corner() };
    let mut outline = |bounds: Aabb, color: Color| {
        if bounds.overlaps(camera.view()) {
            let at = bounds.min - camera.corner;
            let size = bounds.size();
            let [x, y, w, h] =
                [at.x, at.y, size.x, size.y].map(|n| n.clamp(-4e3, 8e3).round() as i32);
            canvas.outline(Rect::new(x, y, w, h), color);
        }
    };
    game.broadphase().cells(|cell| outline(cell, SKY[2].with_alpha(130)));
    for entity in &entities {
        outline(entity.bounds(), RED[3]);
    }
    entities.len()
}
