//! A boss, put together from its moving parts, and its health bar.

use crate::assets::SheetId;
use crate::assets::farmstead::*;
use crate::assets::palette::{GOLD, LEAF, RED, SKY, VIOLET};
use crate::engine::swing;
use crate::games::farmstead::bosses::PHASES;
use crate::games::farmstead::enemy::{Activity, Breed, Enemy};
use crate::games::farmstead::tuning::{BOSS_DEATH, BOSS_ENTRANCE, FLASH_TICKS};
use crate::games::farmstead::world::World;
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{BossBar, Canvas, alpha, nearest_pixel};

/// From a boss's centre down to the ground, and from there up to above its top, in pixels.
const GROUND: f32 = 30.0;
const HEIGHT: i32 = 130;

/// How a part moves.
#[derive(Clone, Copy)]
enum Motion {
    /// Breathes. Its frames are calm and fierce, and then both again as they look in the last phase.
    Body,
    /// A body that rolls over while it charges.
    Ball,
    /// Loops through its frames.
    Loop,
    /// Turns, faster in a charge.
    Wheel,
    /// Swings about its inner end, which is this many pixels from its middle. It is on both sides.
    Arm(f32),
    /// Hovers, and is raised before a move. It is on both sides.
    Hand,
}

/// A sheet, where its middle is from the boss's centre when it faces right, and how it moves.
struct Part(SheetId, Vec2, Motion);

/// Each boss's parts, from the back to the front.
static PARTS: [&[Part]; 3] = [
    &[
        Part(GOURD_ROOTS, vec2(0.0, 18.0), Motion::Loop),
        Part(GOURD_ARM, vec2(34.0, -8.0), Motion::Arm(26.0)),
        Part(GOURD_BODY, vec2(0.0, -28.0), Motion::Ball),
    ],
    &[
        Part(THRESHER_SMOKE, vec2(-38.0, -72.0), Motion::Loop),
        Part(THRESHER_BODY, vec2(-4.0, -18.0), Motion::Body),
        Part(THRESHER_WHEEL, vec2(-26.0, 10.0), Motion::Wheel),
        Part(THRESHER_REEL, vec2(42.0, 6.0), Motion::Wheel),
    ],
    &[
        Part(LICH_FIRE, vec2(0.0, -62.0), Motion::Loop),
        Part(LICH_BODY, vec2(0.0, -22.0), Motion::Body),
        Part(LICH_HAND, vec2(52.0, -14.0), Motion::Hand),
    ],
];
/// The tones of each one's bar, darkest first.
const BAR_COLORS: [[Color; 3]; 3] =
    [[GOLD[0], GOLD[1], GOLD[2]], [RED[1], RED[2], RED[3]], [LEAF[4], LEAF[5], LEAF[6]]];

fn index(boss: &Enemy) -> usize {
    boss.breed as usize - Breed::GourdKing as usize
}

/// It climbs out of the ground as it enters, and sinks back as it dies.
pub(super) fn draw(canvas: &mut Canvas, boss: &Enemy, clock: u32) {
    let sunk = match boss.activity {
        Activity::Rising => (1.0 - 1.4 * boss.busy as f32 / BOSS_ENTRANCE as f32).max(0.0),
        Activity::Dying => (2.0 * boss.busy as f32 / BOSS_DEATH as f32 - 1.0).max(0.0),
        _ => 0.0,
    };
    let trembles = !boss.is_vulnerable() || boss.activity == Activity::WindingUp;
    let tremor = if trembles { (clock / 2 % 3) as f32 - 1.0 } else { 0.0 };
    let centre = boss.at + vec2(tremor, sunk * HEIGHT as f32);
    let (x, y) = nearest_pixel(boss.at + vec2(0.0, GROUND));
    canvas.turned(
        (SHADOW_LARGE, 0),
        boss.at + vec2(0.0, GROUND - 4.0),
        0.0,
        Vec2::splat(1.7),
        Style::PLAIN,
    );
    canvas.clipped(Rect::new(x - HEIGHT, y - HEIGHT - 10, 2 * HEIGHT, HEIGHT + 16), |canvas| {
        for part in PARTS[index(boss)] {
            draw_part(canvas, part, boss, centre, clock);
        }
    });
}

fn draw_part(canvas: &mut Canvas, part: &Part, boss: &Enemy, centre: Vec2, clock: u32) {
    let &Part(sheet, offset, motion) = part;
    let side = if boss.heading.x < 0.0 { -1.0 } else { 1.0 };
    let style = wash(boss).flip_x(side < 0.0);
    let at = centre + vec2(offset.x * side, offset.y);
    let is_charging = boss.activity == Activity::Charging;
    let turn = side * (clock % 6283) as f32 * if is_charging { 0.3 } else { 0.08 };
    let is_fierce = !matches!(boss.activity, Activity::Standing | Activity::Walking);
    let face = usize::from(is_fierce) + 2 * usize::from(boss.phase() == PHASES - 1);
    match motion {
        Motion::Ball if is_charging => {
            canvas.turned((sheet, face), at, turn, Vec2::splat(1.0), style)
        }
        Motion::Body | Motion::Ball => {
            canvas.centred(sheet, face, at + vec2(0.0, 2.0 * swing(clock, 70)), style);
        }
        Motion::Loop => canvas.centred(sheet, clock as usize / 7, at, style),
        Motion::Wheel => canvas.turned((sheet, 0), at, turn, Vec2::splat(1.0), style),
        Motion::Arm(_) | Motion::Hand => {
            for side in [-1.0, 1.0] {
                draw_limb(canvas, part, boss, centre + vec2(offset.x * side, offset.y), clock);
            }
        }
    }
}

/// An arm or a hand at `joint`: up as the boss winds up, and down as it strikes.
fn draw_limb(canvas: &mut Canvas, part: &Part, boss: &Enemy, joint: Vec2, clock: u32) {
    let side = (joint.x - boss.at.x).signum();
    let raised = match boss.activity {
        Activity::WindingUp => (boss.busy as f32 / 20.0).min(1.0),
        Activity::Attacking => (boss.busy as f32 / 60.0 - 0.5).min(0.0),
        Activity::Roaring | Activity::Dying | Activity::Rising => 0.8 + 0.2 * swing(clock, 12),
        _ => 0.2 * side * swing(clock, 80),
    };
    let style = wash(boss).flip_x(side < 0.0);
    if let Motion::Arm(length) = part.2 {
        let angle = side * (0.2 - 1.2 * raised);
        let middle = joint + Vec2::from_angle(angle) * (length * side);
        canvas.turned((part.0, 0), middle, angle, Vec2::splat(1.0), style);
    } else {
        canvas.centred(part.0, usize::from(raised > 0.5), joint - vec2(0.0, 34.0 * raised), style);
    }
}

/// Towers hit a boss all the time, so its flash is faint.
fn wash(boss: &Enemy) -> Style {
    Style::PLAIN.flash(match boss.activity {
        Activity::Dying => Color::WHITE.with_alpha(alpha(boss.busy as f32 / BOSS_DEATH as f32)),
        Activity::WindingUp => RED[2].with_alpha((boss.busy * 2).min(80) as u8),
        _ if boss.flash > 0 => Color::WHITE.with_alpha((boss.flash.min(FLASH_TICKS) * 9) as u8),
        _ if boss.is_warded() => VIOLET[2].with_alpha(60),
        _ if boss.chill > 0 => SKY[3].with_alpha(30),
        _ => Color::WHITE.with_alpha(0),
    })
}

/// At the top of the screen, between the two panels.
pub(super) fn bar(canvas: &mut Canvas, world: &World) {
    let Some(boss) = world.boss() else { return };
    let phases_left = (boss.health * PHASES) as f32 / boss.full_health as f32;
    let is_entering = boss.activity == Activity::Rising;
    let bar = BossBar {
        name: boss.breed.boss().map_or("", |it| it.name),
        caption: boss.boss_phase().map_or("", |phase| phase.name),
        phases: PHASES,
        phase: boss.phase(),
        health: phases_left - (PHASES - 1 - boss.phase()) as f32,
        entrance: if is_entering { boss.busy as f32 / BOSS_ENTRANCE as f32 } else { 1.0 },
        flash: boss.flash as f32 / FLASH_TICKS as f32 / 2.0,
        colors: BAR_COLORS[index(boss)],
    };
    bar.draw(canvas, 176, 14, 300);
}
