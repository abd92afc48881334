//! Motherships, the signs of their attacks, and their health bar.

use super::FULL_SIZE;
use super::rocks::dashed_ring;
use crate::assets::arcade::RAYS;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL, VIOLET};
use crate::assets::space_rocks as art;
use crate::games::space_rocks::SpaceRocks;
use crate::games::space_rocks::boss::{Activity, Attack, Boss, Part};
use crate::games::space_rocks::rock::Material;
use crate::games::space_rocks::space::{MIDDLE, way};
use crate::games::space_rocks::tuning::*;
use crate::gfx::{Color, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{BossBar, Canvas, alpha, colored};

/// The index of the core's ring.
const CORE: usize = BOSS_RINGS.len() - 1;
/// The hull's frames for each mothership: closed, then two with the core open.
const HULL_FRAMES: usize = 3;
/// From one dash of an aiming line to the next, in pixels.
const DASH_PITCH: f32 = 12.0;

/// Each mothership's three tones, darkest first.
pub(super) fn tones(boss: &Boss) -> [Color; 3] {
    [
        [SKY[1], SKY[2], SKY[4]],
        [RED[1], RED[2], GOLD[3]],
        [LEAF[3], LEAF[5], LEAF[6]],
        [VIOLET[1], VIOLET[2], VIOLET[3]],
    ][boss.sector as usize]
}

pub(super) fn draw(game: &SpaceRocks, boss: &Boss, canvas: &mut Canvas, clock: usize) {
    if let Some(attack) = boss.announced() {
        draw_warning(game, boss, attack, canvas);
    }
    let is_shaking = boss.activity == Activity::Dying || boss.announced() == Some(Attack::Ram);
    let shudder = vec2(sin(clock as f32 * 1.9), sin(clock as f32 * 2.7)) * 1.5;
    let offset = if is_shaking { shudder } else { Vec2::ZERO };
    canvas.looking_from(offset, |canvas| draw_body(boss, canvas, clock));
}

/// The arms, and over them the parts from the outside in.
fn draw_body(boss: &Boss, canvas: &mut Canvas, clock: usize) {
    canvas.glow(boss.body.at, 84.0, tones(boss)[0].with_alpha(110));
    if boss.phase > 0 {
        draw_corona(boss, canvas, clock);
    }
    for part in boss.parts.iter().filter(|part| part.ring == 0 && part.health > 0) {
        let angle = boss.angle_of(part);
        let at = boss.body.at + Vec2::from_angle(angle) * (BOSS_RINGS[0].distance * 0.62);
        canvas.turned((art::BOSS_ARMS, boss.sector as usize), at, angle, FULL_SIZE, Style::PLAIN);
    }
    for part in &boss.parts {
        if part.ring == CORE {
            draw_hull(boss, part, canvas, clock);
        } else if part.health > 0 {
            draw_part(boss, part, canvas, clock);
        }
    }
}

/// Two layers of turning rays. They brighten with each ring that is shot off, and before an attack.
fn draw_corona(boss: &Boss, canvas: &mut Canvas, clock: usize) {
    let strength = boss.phase as f32 / CORE as f32 * (0.6 + 0.4 * charge(boss));
    for (tone, size, spin) in [(1, 0.8, 0.004), (2, 0.5, -0.007)] {
        let light = colored(tones(boss)[tone].with_alpha(alpha(strength))).additive();
        let angle = spin * clock as f32;
        canvas.turned((RAYS, 0), boss.body.at, angle, Vec2::splat(size), light);
    }
}

pub(super) fn draw_bar(boss: &Boss, canvas: &mut Canvas) {
    let is_entering = boss.activity == Activity::Entering;
    let flash = boss.parts.iter().filter(|it| it.health > 0).map(|it| it.flash).max().unwrap_or(0);
    let bar = BossBar {
        name: boss.blueprint().name,
        caption: boss.current_phase().caption,
        phases: BOSS_RINGS.len() as u32,
        phase: boss.phase as u32,
        health: boss.health_share(),
        entrance: if is_entering { boss.age as f32 / BOSS_ENTRANCE as f32 } else { 1.0 },
        flash: flash as f32 / HIT_FLASH as f32,
        colors: tones(boss),
    };
    bar.draw(canvas, 200, 334, 240);
}

/// How near the announced attack is, from 0 to 1.
fn charge(boss: &Boss) -> f32 {
    boss.announced().map_or(0.0, |_| 1.0 - boss.timer as f32 / ATTACK_WARNING as f32)
}

/// A part flashes when it is hit, glows before an attack, and is dim while it cannot be hurt.
fn style_of(boss: &Boss, part: &Part) -> Style {
    let color = if part.flash > 0 {
        STEEL[4].with_alpha(alpha(0.6 * part.flash as f32 / HIT_FLASH as f32))
    } else if boss.activity == Activity::Dying {
        GOLD[4].with_alpha(alpha(0.9 - boss.timer as f32 / BOSS_DEATH as f32))
    } else if part.ring == boss.phase {
        GOLD[3].with_alpha(alpha(0.4 * charge(boss)))
    } else {
        NIGHT[1].with_alpha(if part.ring == CORE { 0 } else { 110 })
    };
    Style::PLAIN.flash(color)
}

fn draw_part(boss: &Boss, part: &Part, canvas: &mut Canvas, clock: usize) {
    let at = boss.disc_of(part).body.at;
    let is_lit = boss.is_open(part) && (clock / 10).is_multiple_of(2);
    if boss.is_open(part) {
        canvas.glow(at, 24.0, tones(boss)[1].with_alpha(120));
    }
    let frame = 4 * boss.sector as usize + 2 * part.ring + usize::from(is_lit);
    canvas.turned(
        (art::BOSS_PARTS, frame),
        at,
        boss.angle_of(part),
        FULL_SIZE,
        style_of(boss, part),
    );
}

fn draw_hull(boss: &Boss, core: &Part, canvas: &mut Canvas, clock: usize) {
    let pose = if boss.phase == CORE { 1 + clock / 9 % 2 } else { 0 };
    let frame = HULL_FRAMES * boss.sector as usize + pose;
    canvas.centred(art::BOSS_HULLS, frame, boss.body.at, style_of(boss, core));
}

/// Shows where the announced attack will go.
fn draw_warning(game: &SpaceRocks, boss: &Boss, attack: Attack, canvas: &mut Canvas) {
    let charge = charge(boss);
    let color = RED[3].with_alpha(alpha(0.4 + 0.6 * charge));
    let centre = boss.body.at;
    match attack {
        Attack::Ram => draw_ram_lane(boss, canvas, color),
        Attack::Magnet => {
            for rock in game.world.rocks.iter().filter(|rock| rock.material == Material::Steel) {
                let course = way(rock.body.at, boss.target);
                dashed_line(canvas, rock.body.at, rock.body.at + course, charge, color);
            }
        }
        Attack::Fan(_) | Attack::Launch(..) | Attack::Bomb => {
            dashed_line(canvas, boss.muzzle(), boss.target, charge, color);
        }
        Attack::Ring(_) | Attack::Splinters(_) => {
            dashed_ring(canvas, centre, boss.reach() + 4.0 + 24.0 * charge, charge, color);
        }
        Attack::Flare => dashed_ring(canvas, MIDDLE, 170.0 - 140.0 * charge, charge, color),
        Attack::Summon(_) => {}
    }
}

fn draw_ram_lane(boss: &Boss, canvas: &mut Canvas, color: Color) {
    let heading = (boss.target - boss.body.at).normalized();
    let aside = vec2(-heading.y, heading.x) * boss.reach();
    for edge in [aside, -aside] {
        dashed_line(canvas, boss.body.at + edge, boss.target + edge, charge(boss), color);
    }
    dashed_ring(canvas, boss.target, boss.reach(), 0.0, color);
}

/// Dashes that run towards `to` as `progress` grows.
fn dashed_line(canvas: &mut Canvas, from: Vec2, to: Vec2, progress: f32, color: Color) {
    let step = (to - from).normalized() * DASH_PITCH;
    for dash in 0..(from.distance(to) / DASH_PITCH) as u32 {
        let start = from + step * (dash as f32 + (4.0 * progress).fract());
        canvas.line(start, start + step / 2.0, color);
    }
}
