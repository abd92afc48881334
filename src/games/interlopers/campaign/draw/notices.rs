//! What is written on the field: titles, the radio, warnings, health bars and bonuses.

use super::super::Campaign;
use super::super::boss::{Act, Boss};
use super::super::enemy::{Enemy, Kind};
use super::super::progress::{Scene, StageBonus};
use super::super::tuning::*;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL, VIOLET};
use crate::engine::{TICKS_PER_SECOND, View, seconds};
use crate::games::interlopers::controls::{BOMB, DOWN, FIRE, FOCUS, LEFT, RIGHT, UP};
use crate::games::interlopers::draw::{self as common, AREA, Alarm};
use crate::games::interlopers::tuning::{FIELD, FLINCH_TICKS};
use crate::gfx::Rect;
use crate::input::{Action, KeySet};
use crate::math::vec2;
use crate::ui::{BossBar, Canvas, Ink, alpha};

/// How long a stage's title shows, and how long the field takes to fade in or out, in ticks.
const TITLE_TICKS: u32 = seconds(3.0);
const FADE_TICKS: f32 = 24.0;
/// Where a boss's bar goes, in pixels. It leaves room for the best score and the pause button.
const BAR: Rect = Rect::new(112, 0, 344, 20);
const CHAMPION_BAR: Rect = Rect::new(160, 0, 160, 20);

/// All that must never hide a bullet or an enemy.
pub(super) fn behind_play(game: &Campaign, canvas: &mut Canvas, view: &View) {
    controls(game, canvas, view);
    match game.progress.scene {
        Scene::Squads if game.progress.clock < TITLE_TICKS => title(game, canvas),
        Scene::Squads => radio(game, canvas),
        Scene::Warning => {
            let words = format!("WARNING: {}", game.stage().boss.name.to_uppercase());
            let left = WARNING_TICKS.saturating_sub(game.progress.clock);
            let alarm = Alarm { left, length: WARNING_TICKS, y: 110 };
            alarm.stripes(canvas);
            alarm.words(canvas, &words);
        }
        _ => {}
    }
    if let Some(boss) = game.boss.as_ref().filter(|boss| boss.act == Act::Announcing) {
        let color = GOLD[3].with_alpha(alpha(fading(boss.clock, ANNOUNCE_TICKS)));
        let detail = format!("Pattern {} of 3", boss.phase + 1);
        canvas.banner(Rect::new(0, 176, AREA.w, 42), &boss.pattern().name, &detail, color);
    }
}

pub(super) fn over_play(game: &Campaign, canvas: &mut Canvas, view: &View) {
    entry_arrows(game, canvas);
    match &game.boss {
        Some(boss) if boss.act != Act::Dying => boss_bar(game, boss, canvas),
        _ => champion_bar(game, canvas),
    }
    if let Scene::Cleared(bonus) = game.progress.scene {
        stage_bonus(game, bonus, canvas);
    }
    curtain(game, canvas);
    if game.ships().next().is_none() {
        let detail =
            format!("Shot down in stage {}  •  {}", game.progress.number(), game.stage().title);
        common::game_over(canvas, view, game.players[0].ship.at, &detail);
    }
}

/// The opacity, from 0 to 1, of something that is `age` ticks into showing for `length`.
fn fading(age: u32, length: u32) -> f32 {
    (age.min(length.saturating_sub(age)) as f32 / 12.0).min(1.0)
}

/// The field fades to black between stages.
fn curtain(game: &Campaign, canvas: &mut Canvas) {
    let from_edge = match game.progress.scene {
        Scene::Cleared(_) => CLEARED_TICKS.saturating_sub(game.progress.clock),
        _ if game.progress.stage_ticks < game.ticks => game.progress.stage_ticks,
        _ => return,
    };
    if (from_edge as f32) < FADE_TICKS {
        canvas.fill(AREA, NIGHT[0].with_alpha(alpha(1.0 - from_edge as f32 / FADE_TICKS)));
    }
}

/// A row of keys for each player at this keyboard.
fn controls(game: &Campaign, canvas: &mut Canvas, view: &View) {
    let sets = [KeySet::Player, KeySet::SecondPlayer];
    let rows = if view.roster.is_some() { 1 } else { game.players.len() };
    // Two rows do not fit under the ships, so they go above them.
    let top = if rows == 1 { AREA.h - 22 } else { 230 };
    for (row, set) in sets.into_iter().take(rows).enumerate() {
        let hint = |actions: &[Action], what| view.hint_in(set, actions, what);
        let fly = if rows == 1 { "Fly" } else { ["1P flies", "2P flies"][row] };
        let flying = hint(&[LEFT, UP, DOWN, RIGHT], fly);
        let hints = [flying, hint(&[FIRE], "Fire"), hint(&[FOCUS], "Focus"), hint(&[BOMB], "Bomb")];
        common::controls(canvas, &hints, game.ticks, top + 22 * row as i32);
    }
}

fn title(game: &Campaign, canvas: &mut Canvas) {
    let stage = game.stage();
    let color = SKY[4].with_alpha(alpha(fading(game.progress.clock, TITLE_TICKS)));
    let detail = format!("Stage {}  •  {}", game.progress.number(), stage.subtitle);
    canvas.banner(Rect::new(0, 120, AREA.w, 46), &stage.title.to_uppercase(), &detail, color);
}

/// Home's message during the rest, typed out.
fn radio(game: &Campaign, canvas: &mut Canvas) {
    let Some(age) = game.rest_age().filter(|_| game.is_resting()) else { return };
    let shown = fading(age, REST_TICKS);
    let message = &game.stage().radio;
    let ink = Ink::small(SKY[4].with_alpha(alpha(shown)));
    let left = (AREA.w - canvas.text_width(message, ink)) / 2;
    canvas.banner(Rect::new(0, AREA.h - 26, AREA.w, 20), "", "", SKY[2].with_alpha(alpha(shown)));
    canvas.text(&message.chars().take(age as usize).collect::<String>(), left, AREA.h - 22, ink);
}

/// Arrows where bees, and anything from the sides, are about to come in.
fn entry_arrows(game: &Campaign, canvas: &mut Canvas) {
    for enemy in game.enemies.iter().filter(|enemy| (-ENTRY_TICKS..0).contains(&enemy.age)) {
        let is_from_above = enemy.at.y < FIELD.min.y;
        if enemy.breed.kind == Kind::Bee || !is_from_above {
            let inside = FIELD.grown(-8.0);
            let entry = enemy.place_after(8.0 - enemy.age as f32).clamp(inside.min, inside.max);
            let way = if is_from_above { vec2(0.0, 1.0) } else { vec2(enemy.sign, 0.0) };
            common::arrow(canvas, entry, way, game.ticks);
        }
    }
}

fn boss_bar(game: &Campaign, boss: &Boss, canvas: &mut Canvas) {
    let is_entering = boss.act == Act::Entering;
    let bar = BossBar {
        name: &boss.spec.name,
        caption: if is_entering { "" } else { &boss.pattern().name },
        phases: boss.spec.patterns.len() as u32,
        phase: boss.phase as u32,
        health: 1.0 - boss.damage as f32 / boss.pattern_health() as f32,
        entrance: if is_entering { boss.clock as f32 / ENTRANCE_TICKS as f32 } else { 1.0 },
        flash: boss.flinch as f32 / FLINCH_TICKS as f32,
        colors: [VIOLET[1], VIOLET[2], VIOLET[3]],
    };
    plate(game, BAR.inset(-3), bar.entrance, canvas);
    bar.draw(canvas, BAR.x, BAR.y, BAR.w);
    if !is_entering {
        bonus_line(game, boss, canvas);
    }
}

/// A dark plate behind words, `shown` from 0 to 1. It thins for a ship that is near the top, so
/// that it hides no bullet that matters.
fn plate(game: &Campaign, area: Rect, shown: f32, canvas: &mut Canvas) {
    let is_near = game.ships().any(|ship| ship.y < HIDING_LINE);
    let opacity = if is_near { 0.3 } else { 0.88 };
    canvas.fill(area, NIGHT[0].with_alpha(alpha(shown * opacity)));
}

/// What the pattern still pays, and for how long.
fn bonus_line(game: &Campaign, boss: &Boss, canvas: &mut Canvas) {
    let seconds = boss.time_left().div_ceil(TICKS_PER_SECOND);
    let (text, color) = match boss.bonus(game.progress.number()) {
        _ if boss.is_shielded => ("Shielded: fall back".to_owned(), SKY[3]),
        0 if seconds == 0 => ("Out of time".to_owned(), STEEL[2]),
        0 => ("Bonus lost".to_owned(), STEEL[2]),
        bonus => {
            (format!("Bonus {bonus}  {seconds:02} s"), if seconds > 5 { GOLD[3] } else { RED[3] })
        }
    };
    let ink = Ink::small(color).right().outlined();
    let width = canvas.text_width(&text, ink) + 9;
    plate(game, Rect::new(BAR.right() + 3 - width, BAR.bottom() + 3, width, 13), 1.0, canvas);
    canvas.text(&text, BAR.right() - 2, BAR.bottom() + 3, ink);
}

/// One bar for a stage's mid-stage enemies together.
fn champion_bar(game: &Campaign, canvas: &mut Canvas) {
    let champions: Vec<&Enemy> =
        game.enemies.iter().filter(|it| it.is_champion() && it.age >= 0).collect();
    let Some(first) = champions.first() else { return };
    let health: u32 = champions.iter().map(|enemy| enemy.health).sum();
    let full = first.full_health as usize * game.stage().champion_count();
    let bar = BossBar {
        name: first.breed.title.as_deref().unwrap_or_default(),
        caption: "",
        phases: 1,
        phase: 0,
        health: health as f32 / full as f32,
        entrance: (first.age as f32 / 45.0).min(1.0),
        flash: first.flinch as f32 / FLINCH_TICKS as f32,
        colors: [RED[1], RED[2], RED[3]],
    };
    plate(game, CHAMPION_BAR.inset(-3), bar.entrance, canvas);
    bar.draw(canvas, CHAMPION_BAR.x, CHAMPION_BAR.y, CHAMPION_BAR.w);
}

/// The stage's bonuses, which appear one by one.
fn stage_bonus(game: &Campaign, bonus: StageBonus, canvas: &mut Canvas) {
    let age = game.progress.clock.saturating_sub(45);
    let shown = alpha(age as f32 / 12.0);
    let headline = format!("STAGE {} CLEARED", game.progress.number());
    let detail = format!("{} is no more", game.stage().boss.name);
    canvas.banner(Rect::new(0, 96, AREA.w, 46), &headline, &detail, LEAF[6].with_alpha(shown));
    canvas.fill(Rect::new(140, 142, 200, 42), NIGHT[0].with_alpha(shown / 3 * 2));
    let rows = [("Hearts left", bonus.hearts), ("Untouched", bonus.untouched)];
    for (row, (label, points)) in rows.into_iter().take(age as usize / 25).enumerate() {
        let y = 149 + 15 * row as i32;
        let color = if points > 0 { GOLD[3] } else { STEEL[1] };
        canvas.text(label, 152, y, Ink::small(STEEL[3]));
        canvas.text(&format!("+{points}"), 328, y, Ink::small(color).right());
    }
}
