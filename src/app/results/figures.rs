//! The results screen's table: how the run ended, and its figures beside those of the best run.

use crate::app::local_game::LocalGame;
use crate::app::scorekeeper::columns;
use crate::app::targets::Standing;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, STEEL, VIOLET};
use crate::engine::{AnyGame, Status, seconds};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Ink};

pub(super) const PANEL: Rect = Rect::new(368, 8, 264, 210);
/// How long the score takes to count up.
pub(super) const COUNT_TICKS: u32 = seconds(0.7);
const INSIDE: Rect = PANEL.inset(12);
const MIDDLE: i32 = PANEL.x + PANEL.w / 2;
const TABLE_TOP: i32 = PANEL.y + 84;
const ROW_HEIGHT: i32 = 14;
/// The width of each of the table's two columns of figures, in pixels.
const COLUMN_WIDTH: i32 = 80;

/// Draws the panel as it is `age` ticks after it appeared.
pub(super) fn draw(canvas: &mut Canvas, local: &LocalGame, age: u32) {
    let game = local.run.game();
    let standing = local.chase.as_ref().map(|chase| &chase.standing);
    canvas.panel(PANEL);
    let (headline, color) = headline(game);
    let ink = Ink::large(color).centred();
    canvas.text(&canvas.shortened(&headline, INSIDE.w, ink), MIDDLE, INSIDE.y, ink);
    let counted = game.score()
        - game.score() / u64::from(COUNT_TICKS) * u64::from(COUNT_TICKS.saturating_sub(age));
    canvas.text(&counted.to_string(), MIDDLE, INSIDE.y + 28, Ink::large(GOLD[3]).centred());
    let (verdict, color) = verdict(local, standing);
    canvas.text(&verdict, MIDDLE, INSIDE.y + 49, Ink::small(color).centred());
    draw_table(canvas, game, standing);
    if let Some(standing) = standing {
        let counts = if local.run.is_practice() { 0 } else { game.score() };
        let best = counts.max(standing.best_points().unwrap_or(0));
        standing.draw_row(canvas, Rect { y: INSIDE.bottom() - 16, ..INSIDE }, best);
    }
}

fn headline(game: &dyn AnyGame) -> (String, Color) {
    game.headline().unwrap_or_else(|| match game.status() {
        Status::Won => ("YOU WIN!".into(), LEAF[6]),
        Status::Lost | Status::Playing => ("GAME OVER".into(), RED[3]),
    })
}

/// How the score stands to the best, or else to the next target.
fn verdict(local: &LocalGame, standing: Option<&Standing>) -> (String, Color) {
    let Some(standing) = standing.filter(|_| !local.run.is_practice()) else {
        return ("Practice score".into(), VIOLET[3]);
    };
    if local.is_first_try() {
        return ("★ Your first try at today's challenge ★".into(), GOLD[4]);
    }
    let points = local.run.game().score();
    match (standing.best_points(), standing.next_target(points)) {
        (Some(best), _) if points > best => {
            (format!("★ New best, by {} ★", points - best), GOLD[4])
        }
        (Some(best), _) if points == best => ("Level with your best".into(), STEEL[4]),
        (Some(best), _) => (format!("{} short of your best", best - points), STEEL[3]),
        (None, Some((grade, target))) => {
            (format!("{} short of {}", target - points, grade.name().to_lowercase()), STEEL[3])
        }
        (None, None) => ("★ Gold with your first score ★".into(), GOLD[4]),
    }
}

fn draw_table(canvas: &mut Canvas, game: &dyn AnyGame, standing: Option<&Standing>) {
    let best = standing.and_then(|standing| standing.best.as_ref());
    let own = columns(game);
    draw_row(canvas, 0, ["", "This run", "Best run"], [STEEL[2]; 2]);
    let best_points = best.map_or("–".into(), |best| best.points.to_string());
    draw_row(canvas, 1, ["Score", &game.score().to_string(), &best_points], [STEEL[4], GOLD[3]]);
    for (row, column) in (2..).zip(game.descriptor().columns) {
        let shown = |value: Option<&i64>| value.map_or("–".into(), |&value| column.format(value));
        let of_best = shown(best.and_then(|best| best.columns.get(column.stat)));
        let cells = [column.label, &shown(own.get(column.stat)), &of_best];
        draw_row(canvas, row, cells, [STEEL[4], GOLD[3]]);
    }
}

fn draw_row(canvas: &mut Canvas, row: i32, [label, own, best]: [&str; 3], colors: [Color; 2]) {
    let y = TABLE_TOP + ROW_HEIGHT * row;
    if row % 2 == 1 {
        canvas.fill(Rect { y, h: ROW_HEIGHT, ..INSIDE }, NIGHT[4].with_alpha(60));
    }
    canvas.text(label, INSIDE.x + 4, y, Ink::small(STEEL[3]));
    for (text, inset, color) in [(own, COLUMN_WIDTH, colors[0]), (best, 0, colors[1])] {
        let ink = Ink::small(color).right();
        let text = canvas.shortened(text, COLUMN_WIDTH - 6, ink);
        canvas.text(&text, INSIDE.right() - 4 - inset, y, ink);
    }
}
