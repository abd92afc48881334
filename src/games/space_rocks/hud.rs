//! The score, the level, hyperspace and the lives along the top, and the banners.

use super::SpaceRocks;
use super::descriptor::{DESCRIPTOR, FIRE, HYPERSPACE, LEFT, RIGHT, THRUST};
use super::tuning::{HYPERSPACE_COOL_DOWN, INTERLUDE, POINTS_FOR_A_LIFE, RESPAWN_DELAY};
use crate::assets::palette::{GOLD, RED, SKY, STEEL};
use crate::assets::space_rocks as art;
use crate::engine::{Game, View, seconds};
use crate::gfx::Rect;
use crate::ui::{Canvas, Ink, SCREEN, alpha};

/// The plates' top edge and their left edges, in pixels.
const TOP: i32 = 4;
const SCORE_X: i32 = 4;
const LEVEL_X: i32 = 123;
const HYPERSPACE_X: i32 = 428;
const LIVES_X: i32 = 503;
/// More lives than this are shown as a number.
const MOST_LIFE_ICONS: u32 = 6;
const BANNER: Rect = Rect::new(0, 84, SCREEN.w, 44);
const HINT_TIME: u32 = seconds(6.0);
/// The ticks in which a banner fades in or out.
const FADE: f32 = 14.0;

/// The plates and the level's banner go beneath the picture of play, so that they hide no danger.
pub(super) fn draw_beneath(game: &SpaceRocks, canvas: &mut Canvas) {
    canvas.sprite(art::PLATE_WIDE, 0, SCORE_X, TOP);
    canvas.sprite(art::PLATE_SMALL, 0, LEVEL_X, TOP);
    canvas.sprite(art::PLATE_SMALL, 0, HYPERSPACE_X, TOP);
    canvas.sprite(art::PLATE_WIDE, 0, LIVES_X, TOP);
    let level = game.level;
    if level.interlude > 0 && game.lives > 0 {
        let opacity = alpha(level.interlude.min(INTERLUDE - level.interlude) as f32 / FADE);
        let headline = format!("LEVEL {} CLEAR", level.number - 1);
        let detail = format!("{} rocks ahead", level.rocks());
        canvas.banner(BANNER, &headline, &detail, GOLD[3].with_alpha(opacity));
    }
}

/// All that goes over the picture of play.
pub(super) fn draw(game: &SpaceRocks, canvas: &mut Canvas, view: &View) {
    draw_score(canvas, game.score());
    let level = format!("LEVEL {}", game.level.number);
    canvas.text(&level, LEVEL_X + 36, TOP + 6, Ink::small(STEEL[3]).centred().outlined());
    draw_hyperspace(canvas, game.ship.map_or(HYPERSPACE_COOL_DOWN, |ship| ship.cool_down));
    draw_lives(canvas, game.lives);
    draw_news(game, canvas, view.since_end);
    if game.ticks < HINT_TIME.into() && view.effects.recent_death().is_none() {
        let hints = [
            view.hint(&[LEFT, RIGHT], "Turn"),
            view.hint(&[THRUST], "Thrust"),
            view.hint(&[FIRE], "Fire"),
            view.hint(&[HYPERSPACE], "Hyperspace"),
        ];
        canvas.plated_hints(&hints, SCREEN.w / 2, SCREEN.h - 26);
    }
}

/// The score, over a line that grows towards the next extra life.
fn draw_score(canvas: &mut Canvas, score: u64) {
    let (text, large) = (score.to_string(), Ink::large(SKY[4]).right().outlined());
    let fits = canvas.text_width(&text, large) <= 100;
    let (y, ink) = if fits { (1, large) } else { (6, Ink::small(SKY[4]).right().outlined()) };
    canvas.text(&text, SCORE_X + 108, TOP + y, ink);
    let width = score % u64::from(POINTS_FOR_A_LIFE) * 100 / u64::from(POINTS_FOR_A_LIFE);
    canvas.fill(Rect::new(SCORE_X + 8, TOP + 20, width as i32, 1), GOLD[2]);
}

fn draw_hyperspace(canvas: &mut Canvas, cool_down: u32) {
    let charge = 1.0 - cool_down as f32 / HYPERSPACE_COOL_DOWN as f32;
    let tones =
        if cool_down == 0 { [SKY[1], SKY[2], SKY[4]] } else { [STEEL[0], STEEL[1], STEEL[2]] };
    canvas.sprite(art::HYPER_ICON, usize::from(cool_down > 0), HYPERSPACE_X + 8, TOP + 6);
    canvas.bar(Rect::new(HYPERSPACE_X + 22, TOP + 8, 42, 7), charge, tones);
}

fn draw_lives(canvas: &mut Canvas, lives: u32) {
    let icons = if lives > MOST_LIFE_ICONS { 1 } else { lives as i32 };
    (0..icons).for_each(|index| canvas.sprite(art::LIFE, 0, LIVES_X + 10 + 16 * index, TOP + 5));
    if lives > MOST_LIFE_ICONS {
        canvas.text(&format!("× {lives}"), LIVES_X + 28, TOP + 6, Ink::small(STEEL[4]).outlined());
    }
}

/// Tells of the game's end, or of why the ship is not back yet.
fn draw_news(game: &SpaceRocks, canvas: &mut Canvas, since_end: u32) {
    if game.lives == 0 {
        let detail = format!("{} points, level {}", game.score(), game.level.number);
        let opacity = alpha(DESCRIPTOR.outro.saturating_sub(since_end) as f32 / FADE);
        canvas.banner(BANNER, "GAME OVER", &detail, RED[3].with_alpha(opacity));
    } else if game.ship.is_none() && game.absence > RESPAWN_DELAY {
        let color = SKY[3].with_alpha(alpha((game.absence - RESPAWN_DELAY) as f32 / FADE));
        let ink = Ink::small(color).centred().outlined();
        canvas.text("Waiting for a gap…", SCREEN.w / 2, SCREEN.h / 2 + 20, ink);
    }
}
