//! How a round dresses its place: a party for a bonus round, and dimmed lights for a boss.

use crate::assets::palette::{GOLD, NIGHT, RED, SKY, VIOLET};
use crate::assets::short_order as art;
use crate::games::short_order::ShortOrder;
use crate::games::short_order::boss::{Activity, Boss};
use crate::games::short_order::menu::{Bonus, Course};
use crate::games::short_order::patterns::{BELT_GAP, TOP_BELT_Y, belt_travel};
use crate::games::short_order::round::Scene;
use crate::games::short_order::tuning::{BILL_TICKS, BOSS_DEATH_TICKS, FIELD};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, lerp, sin, vec2};
use crate::ui::{Canvas, alpha};

/// How long a mood takes to come and to go, in ticks.
const CHANGE_TICKS: f32 = 40.0;
/// The x from which each searchlight shines, and its colour.
const SEARCHLIGHTS: [(f32, Color); 3] = [(90.0, VIOLET[3]), (320.0, GOLD[3]), (550.0, SKY[3])];
/// The top of the bunting once it is down: under the round's label.
const BUNTING_Y: f32 = 16.0;
/// How much of the backdrop's light a boss takes away, from 0 to 1.
const BOSS_GLOOM: f32 = 0.35;

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas, clock: usize) {
    if let Course::Bonus(bonus) = game.course() {
        let from_edge = match game.scene {
            Scene::Cleared { ticks, .. } => BILL_TICKS - ticks,
            _ => game.round.age,
        };
        party(strength(from_edge), canvas, clock);
        if bonus == Bonus::RushOrder {
            belts(game, canvas);
        }
    }
    if let Some(boss) = &game.boss {
        gloom(boss, canvas);
    }
}

/// How strong a mood is this many ticks from its start or its end, from 0 to 1.
fn strength(from_edge: u32) -> f32 {
    (from_edge as f32 / CHANGE_TICKS).min(1.0)
}

fn party(strength: f32, canvas: &mut Canvas, clock: usize) {
    let length = art::SEARCHLIGHT.frame_size().1 as f32;
    for (x, color) in SEARCHLIGHTS {
        let angle = 0.5 * sin(clock as f32 / 70.0 + x);
        let middle = vec2(x, FIELD.y + 8.0) + vec2(0.0, -length / 2.0).rotated(angle);
        let style = Style::PLAIN.tint(color).opacity(alpha(strength));
        canvas.turned((art::SEARCHLIGHT, 0), middle, angle, Vec2::splat(1.0), style);
    }
    let (width, height) = art::BUNTING.frame_size();
    let y = lerp(-height as f32, BUNTING_Y, strength) as i32;
    for x in (0..FIELD.x as i32).step_by(width as usize) {
        canvas.sprite(art::BUNTING, clock / 15, x, y);
    }
}

fn belts(game: &ShortOrder, canvas: &mut Canvas) {
    for belt in 0..3 {
        let y = TOP_BELT_Y + BELT_GAP * belt as f32 + 11.0;
        canvas.strip(art::BELT, -belt_travel(belt, game.wave.age as f32), y as i32);
    }
}

/// The lights are low during a fight. They throb red, about once a second, as the boss enters or
/// changes its phase.
fn gloom(boss: &Boss, canvas: &mut Canvas) {
    let throb = sin(boss.age as f32 / 16.7).abs();
    let (strength, alarm) = match boss.activity {
        Activity::Entering => (strength(boss.age), throb),
        Activity::Raging => (1.0, throb),
        Activity::Dying => (strength(BOSS_DEATH_TICKS.saturating_sub(boss.age)), 0.0),
        Activity::Moving(_) | Activity::Tasting => (1.0, 0.0),
    };
    let color = NIGHT[0].mix(RED[1], alarm).with_alpha(alpha(BOSS_GLOOM * strength));
    canvas.fill(Rect::new(0, 0, FIELD.x as i32, FIELD.y as i32), color);
}
