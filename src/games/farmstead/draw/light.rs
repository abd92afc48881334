//! The light of the hour, the lanterns that hold off the night, and the season's weather.

use crate::assets::farmstead::{BITS, PARTICLES};
use crate::assets::palette::{GOLD, LEAF, NIGHT, SKY, VIOLET};
use crate::collide::{Aabb, Circle};
use crate::engine::swing;
use crate::games::farmstead::map::{Cell, Tile};
use crate::games::farmstead::season::Season;
use crate::games::farmstead::tools::Tool;
use crate::games::farmstead::tuning::{DUSK_TICKS, LANTERN_HOUR};
use crate::games::farmstead::world::{Mode, World};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, SCREEN, alpha, nearest_pixel};

/// What is laid over the farm at each hour. Between two of them, it is a mix.
const SKY_TINTS: [(f32, Color); 6] = [
    (0.0, VIOLET[3].with_alpha(40)),
    (0.1, GOLD[3].with_alpha(0)),
    (0.36, GOLD[2].with_alpha(0)),
    (0.5, GOLD[0].with_alpha(62)),
    (0.6, VIOLET[0].with_alpha(112)),
    (0.72, NIGHT[1].with_alpha(158)),
];
/// The night is drawn in squares of this many pixels, in this many steps from lit to dark.
const GRAIN: i32 = 4;
const SHADES: u8 = 5;
const COLUMNS: usize = (SCREEN.w / GRAIN + 2) as usize;
const ROWS: usize = (SCREEN.h / GRAIN + 2) as usize;
/// How far each light reaches, in pixels.
const POST_LIGHT: f32 = 70.0;
const FARMER_LIGHT: f32 = 76.0;
const STORM_LANTERN_LIGHT: f32 = 108.0;
const BOSS_LIGHT: f32 = 96.0;
/// How dark it gets between two days, from 0 to 1.
const MIDNIGHT: f32 = 0.8;
const FLAKES: usize = 36;
/// In the sheet of bits.
const PETAL: usize = 8;

/// Tints all that `seen` holds of the world.
pub(super) fn draw(canvas: &mut Canvas, world: &World, seen: Aabb) {
    if !matches!(world.mode, Mode::Survival(_)) {
        return;
    }
    let hour = world.calendar.hour();
    let strength = ((hour - LANTERN_HOUR) * 10.0).clamp(0.0, 1.0);
    let lights = if strength > 0.0 { lights(world, seen, strength) } else { Vec::new() };
    shade_round(canvas, &lights, seen, tint(hour));
    for light in &lights {
        canvas.glow(light.centre, 32.0, GOLD[1].with_alpha(alpha(0.2 * strength)));
    }
    weather(canvas, world, seen);
}

fn tint(hour: f32) -> Color {
    let next = SKY_TINTS.iter().position(|&(at, _)| hour < at);
    let Some(next @ 1..) = next else { return SKY_TINTS[SKY_TINTS.len() - 1].1 };
    let (from, before) = SKY_TINTS[next - 1];
    let (to, after) = SKY_TINTS[next];
    before.mix(after, (hour - from) / (to - from))
}

/// The lanterns in view, the farmer's own, and a boss's glare. They grow with `strength`.
fn lights(world: &World, seen: Aabb, strength: f32) -> Vec<Circle> {
    let is_post = |cell: &Cell| world.map.tile(*cell) == Some(Tile::Lantern);
    let flicker = |cell: Cell| 2.0 * swing(world.clock / 6 + cell.noise() as u32 % 16, 9);
    let posts = Cell::covering(seen.grown(POST_LIGHT)).filter(is_post);
    let posts = posts.map(|cell| (cell.centre() - vec2(0.0, 8.0), POST_LIGHT + flicker(cell)));
    let own =
        if world.farmer.tools.has(Tool::Lantern) { STORM_LANTERN_LIGHT } else { FARMER_LIGHT };
    let boss = world.boss().map(|boss| (boss.at - vec2(0.0, 20.0), BOSS_LIGHT));
    let all = posts.chain([(world.farmer.at, own)]).chain(boss);
    all.map(|(at, radius)| Circle::new(at, radius * strength)).collect()
}

/// Covers the view with `tint`, less of it near each light, in one fill for each run of a shade.
fn shade_round(canvas: &mut Canvas, lights: &[Circle], seen: Aabb, tint: Color) {
    let (left, top) = nearest_pixel(seen.min);
    let left = left - left.rem_euclid(GRAIN);
    let top = top - top.rem_euclid(GRAIN);
    let opacity = u32::from(tint.channels()[3]);
    for y in (top..).step_by(GRAIN as usize).take(ROWS * usize::from(opacity > 0)) {
        let mut x = left;
        for run in shades_of_row(lights, vec2(left as f32, y as f32)).chunk_by(|a, b| a == b) {
            let width = run.len() as i32 * GRAIN;
            let shade = opacity * u32::from(run[0]) / u32::from(SHADES);
            canvas.fill(Rect::new(x, y, width, GRAIN), tint.with_alpha(shade as u8));
            x += width;
        }
    }
}

/// How dark each square is in the row that starts at `start`, from 1 to [`SHADES`].
fn shades_of_row(lights: &[Circle], start: Vec2) -> [u8; COLUMNS] {
    let mut shades = [SHADES; COLUMNS];
    for light in lights.iter().filter(|it| (it.centre.y - start.y).abs() < it.radius) {
        let column = |x: f32| (((x - start.x) / GRAIN as f32) as usize).min(COLUMNS);
        let columns = column(light.centre.x - light.radius)..column(light.centre.x + light.radius);
        for index in columns {
            let at = start + vec2((index as i32 * GRAIN) as f32, 0.0);
            let share = (at - light.centre).length_squared() / (light.radius * light.radius);
            shades[index] = shades[index].min((1.0 + share * f32::from(SHADES - 1)) as u8);
        }
    }
    shades
}

/// Petals, fireflies, leaves or snow. Each one's place follows from the clock.
fn weather(canvas: &mut Canvas, world: &World, seen: Aabb) {
    let season = Season::of(world.calendar.day);
    let count = if season == Season::Winter { 2 * FLAKES } else { FLAKES / 2 };
    for index in 0..count {
        let noise = Cell { x: index as i32, y: 7 }.noise();
        let fall = (world.clock % 1_000_000) as f32 * (0.25 + (noise % 5) as f32 * 0.08);
        let sway = 12.0 * swing(world.clock / 2 + noise as u32 % 90, 90);
        let drift =
            vec2((noise % 640) as f32 + fall * 0.6 + sway, (noise / 640 % 360) as f32 + fall);
        let on_screen = drift - seen.min;
        let at = seen.min + vec2(on_screen.x.rem_euclid(640.0), on_screen.y.rem_euclid(360.0));
        let flutter = Style::PLAIN.flip_x(sway > 0.0).opacity(210);
        match season {
            Season::Spring => canvas.centred(BITS, PETAL, at, flutter),
            Season::Summer if world.calendar.is_dark() => canvas.glow(at, 4.0, LEAF[6]),
            Season::Summer => {}
            Season::Autumn => canvas.centred(PARTICLES, 1, at, flutter),
            Season::Winter => {
                let side = 1 + index as i32 % 2;
                canvas.fill(Rect::new(at.x as i32, at.y as i32, side, side), SKY[4]);
            }
        }
    }
}

/// The short blackness between two days.
pub(super) fn fade_between_days(canvas: &mut Canvas, world: &World) {
    let today = world.calendar;
    let had_a_night = world.clock > today.since_dawn && matches!(world.mode, Mode::Survival(_));
    let dawn = if had_a_night { DUSK_TICKS.saturating_sub(today.since_dawn) } else { 0 };
    let night = dawn.max(today.dusk) as f32 / DUSK_TICKS as f32;
    if night > 0.0 {
        canvas.fill(SCREEN, VIOLET[0].mix(NIGHT[1], night).with_alpha(alpha(night * MIDNIGHT)));
    }
}
