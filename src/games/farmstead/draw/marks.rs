//! What goes under the figures (shadows, ranges, the cursor) and over them (currents, bars, swings).

use std::f32::consts::TAU;

use super::FEET;
use super::figures::plant_frames;
use super::hazards::{self, BEE, FLIGHT};
use crate::assets::arcade::{CROSS, RING};
use crate::assets::farmstead::{BITS, CHICKEN, CURSOR, SHADOW, SHADOW_LARGE, SLASH, THRUST, WARD};
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL, VIOLET};
use crate::collide::{Aabb, Circle, Segment};
use crate::games::farmstead::enemy::{Activity, Enemy};
use crate::games::farmstead::farmer::{Character, Facing, Farmer};
use crate::games::farmstead::world::{Mode, Scene, World};
use crate::games::farmstead::{PlayerInput, chicken::Chicken, event::Refusal};
use crate::games::farmstead::{map::Cell, tuning::*};
use crate::games::farmstead::{plants::Plant, species::Species, towers::currents};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, colored, nearest_pixel};

/// The colour of each kind of plant's range and light.
pub(super) const HUES: [Color; 11] = [
    VIOLET[3], GOLD[2], RED[3], STEEL[4], LEAF[6], SKY[3], GOLD[3], SKY[4], GOLD[4], GOLD[1],
    RED[3],
];
/// From a spark's centre to where its currents join it.
const ANTENNA: Vec2 = vec2(0.0, -14.0);

pub(super) fn under_plant(canvas: &mut Canvas, plant: &Plant) {
    if plant.is_grown() {
        canvas.centred(SHADOW, 0, plant.at() + FEET, Style::PLAIN);
    } else {
        let grown = 1.0 - plant.growing as f32 / GROWING_TICKS as f32;
        gauge(canvas, plant.at() + vec2(0.0, 10.0), grown, HUES[plant.species as usize]);
    }
}

/// Its shadow, and the glow of a ward.
pub(super) fn under_enemy(canvas: &mut Canvas, enemy: &Enemy) {
    if enemy.activity != Activity::Burrowing {
        canvas.centred(SHADOW, 0, enemy.at + FEET, Style::PLAIN);
    }
    if enemy.is_warded() {
        canvas.glow(enemy.at + FEET, 16.0, VIOLET[2].with_alpha(150));
    }
}

/// His shadow, and the tile that a seed or the carried plant would go into.
pub(super) fn under_farmer(canvas: &mut Canvas, world: &World, player: &PlayerInput) {
    let farmer = &world.farmer;
    canvas.centred(SHADOW, 0, farmer.at + FEET, Style::PLAIN);
    let cell = world.cursor(player);
    let standing = world.plant_in(cell).map(|index| world.plants[index]);
    let refusal =
        farmer.carried.map_or_else(|| world.why_not_sow(cell), |_| world.why_not_put_down(cell));
    match (refusal, standing) {
        _ if world.scene != Scene::Play || farmer.health == 0 => {}
        (None, Some(plant)) => preview(canvas, world, &plant.at_tier(plant.tier + 1)),
        (None, None) => {
            let plant =
                Plant { cell, ..farmer.carried.unwrap_or(Plant::grown(farmer.chosen, cell)) };
            preview(canvas, world, &plant);
            preview_neighbours(canvas, world, &plant);
        }
        (Some(Refusal::TooFar), _) => canvas.centred(CROSS, 0, cell.centre(), Style::PLAIN),
        (Some(_), Some(plant)) if player.pointing => {
            dotted(canvas, world.range_of(&plant), HUES[plant.species as usize].with_alpha(120), 0);
        }
        (Some(_), _) => {}
    }
}

/// The cursor, and what a plant there would cover.
fn preview(canvas: &mut Canvas, world: &World, plant: &Plant) {
    let hue = HUES[plant.species as usize].mix(Color::WHITE, 0.4);
    dotted(canvas, world.range_of(plant), hue, world.clock);
    canvas.centred(CURSOR, world.clock as usize / 20, plant.at(), Style::PLAIN);
}

/// The currents that a new plant would make, and the hybrid that it would cross into.
fn preview_neighbours(canvas: &mut Canvas, world: &World, plant: &Plant) {
    if plant.species == Species::Spark {
        for Segment { from, to } in currents(world.range_of(plant), &world.plants) {
            canvas.line(from, to, HUES[plant.species as usize].with_alpha(110));
        }
    }
    if let Some((partner, hybrid)) = world.partner_for(plant.species, plant.cell) {
        let (sheet, frame) = plant_frames(hybrid, 1);
        let unknown = if world.almanac.contains(&hybrid) { 0 } else { 255 };
        let style = Style::PLAIN.flash(GOLD[4].with_alpha(unknown)).opacity(170);
        canvas.glow(world.plants[partner].at(), 22.0, GOLD[3]);
        canvas.centred(sheet, frame, plant.at() - vec2(0.0, 7.0), style);
    }
}

/// A ring of dots that creep round as the clock runs.
pub(super) fn dotted(canvas: &mut Canvas, ring: Circle, color: Color, clock: u32) {
    let dots = (ring.radius * TAU / 9.0) as u32;
    for dot in 0..dots {
        let turn = (dot as f32 + (clock % 40) as f32 / 40.0) / dots as f32;
        let (x, y) = nearest_pixel(ring.centre + Vec2::from_angle(turn * TAU) * ring.radius);
        canvas.fill(Rect::new(x - 1, y + 1, 2, 1), NIGHT[0].with_alpha(90));
        canvas.fill(Rect::new(x - 1, y - 1, 2, 2), color);
    }
}

/// A bar 16 px wide, centred on `at`.
fn gauge(canvas: &mut Canvas, at: Vec2, share: f32, color: Color) {
    let (x, y) = nearest_pixel(at);
    canvas.fill(Rect::new(x - 8, y - 1, 16, 3), NIGHT[0].with_alpha(200));
    canvas.fill(Rect::new(x - 7, y, (14.0 * share.min(1.0)).ceil() as i32, 1), color);
}

pub(super) fn overhead(canvas: &mut Canvas, world: &World, near: Aabb) {
    over_plants(canvas, world);
    for enemy in world.enemies.iter().filter(|it| near.contains(it.at) || it.breed.is_boss()) {
        over_enemy(canvas, enemy, world);
    }
    if world.scene == Scene::Play {
        over_farmer(canvas, world);
    }
    for blast in &world.blasts {
        hazards::blast(canvas, blast, world.clock);
    }
    for missile in &world.missiles {
        hazards::missile(canvas, missile);
    }
    for &hen in &world.coop.running {
        chicken(canvas, hen, world.clock);
    }
}

/// Currents, and the health of those that are hurt.
fn over_plants(canvas: &mut Canvas, world: &World) {
    for (index, plant) in world.plants.iter().enumerate() {
        if plant.species == Species::Spark && plant.is_grown() {
            for link in currents(world.range_of(plant), &world.plants[..index]) {
                lightning(canvas, link, plant.resting > 0, world.clock);
            }
        }
        let share = plant.health as f32 / plant.full_health() as f32;
        if share < 1.0 {
            gauge(canvas, plant.at() - vec2(0.0, 24.0), share, LEAF[6]);
        }
    }
}

/// Its ward, its health if it is hurt, and the line of its charge.
fn over_enemy(canvas: &mut Canvas, enemy: &Enemy, world: &World) {
    let has_gauge = !matches!(world.mode, Mode::Horde(_)) && !enemy.breed.is_boss();
    if has_gauge && enemy.health < enemy.full_health {
        let share = enemy.health as f32 / enemy.full_health as f32;
        gauge(canvas, enemy.at + vec2(0.0, 12.0), share, RED[3]);
    }
    if enemy.is_warded() {
        let above = vec2(0.0, 10.0 + 2.6 * enemy.breed.stats().radius);
        canvas.centred(WARD, world.clock as usize / 8, enemy.at - above, Style::PLAIN);
    }
    hazards::charge_line(canvas, enemy);
}

/// A current: a line that kinks anew every few ticks, brighter while it burns something.
fn lightning(canvas: &mut Canvas, link: Segment, is_burning: bool, clock: u32) {
    let from = link.from + ANTENNA;
    let to = link.to + ANTENNA;
    let kinks = (from.distance(to) / 9.0) as i32 + 1;
    let wander = if is_burning { 1.0 } else { 0.6 };
    let mut last = from;
    for kink in 1..=kinks {
        let along = from.lerp(to, kink as f32 / kinks as f32);
        let noise = Cell::at(along).step(kink, (clock / 4 % 4096) as i32).noise();
        let aside = vec2((noise % 9) as f32 - 4.0, (noise / 9 % 9) as f32 - 4.0) * wander;
        let next = if kink == kinks { to } else { along + aside };
        canvas.glow(next, 8.0, SKY[2].with_alpha(if is_burning { 150 } else { 80 }));
        canvas.line(last + vec2(0.0, 1.0), next + vec2(0.0, 1.0), SKY[3].with_alpha(170));
        canvas.line(last, next, if is_burning { Color::WHITE } else { GOLD[3] });
        last = next;
    }
}

/// His swing, his bees, how far the dash has come back, and a bubble while he awaits the hen.
fn over_farmer(canvas: &mut Canvas, world: &World) {
    let farmer = &world.farmer;
    if let Some(age) = farmer.swing_age() {
        swing(canvas, farmer, (age * 4 / SWING_TICKS) as usize);
    }
    for bee in world.bees() {
        let style = Style::PLAIN.flip_x(bee.y > farmer.at.y);
        canvas.centred(BITS, BEE + world.clock as usize / 3 % 2, bee + FLIGHT, style);
    }
    if farmer.dash_timer > 0 {
        let back = 1.0 - farmer.dash_timer as f32 / DASH_COOL_DOWN as f32;
        gauge(canvas, farmer.at + vec2(0.0, 13.0), back, SKY[3]);
    }
    if world.is_awaiting_rescue() {
        canvas.turned((RING, 0), farmer.at + FLIGHT, 0.0, Vec2::splat(0.7), colored(GOLD[3]));
    }
}

fn swing(canvas: &mut Canvas, farmer: &Farmer, frame: usize) {
    let way = farmer.facing.unit();
    let at = farmer.at + FLIGHT + way * farmer.weapon().ahead;
    let sheet = if farmer.character == Character::Rosa { THRUST } else { SLASH };
    match farmer.facing {
        _ if farmer.character == Character::Wren => {}
        Facing::Left | Facing::Right => {
            canvas.centred(sheet, frame, at, Style::PLAIN.flip_x(way.x < 0.0))
        }
        _ => canvas.turned((sheet, frame), at, way.angle(), Vec2::splat(1.0), Style::PLAIN),
    }
    if let Some(circle) = farmer.scythe_circle() {
        for quarter in 0..4_u8 {
            let way = way.rotated((f32::from(quarter) + 0.3 * frame as f32) * TAU / 4.0);
            let at = farmer.at + FLIGHT + way * (circle.radius - 18.0);
            canvas.turned((SLASH, frame), at, way.angle(), Vec2::splat(1.0), Style::PLAIN);
        }
    }
}

fn chicken(canvas: &mut Canvas, chicken: Chicken, clock: u32) {
    let ground = chicken.at + vec2(0.0, 58.0);
    canvas.turned((SHADOW_LARGE, 0), ground, 0.0, vec2(2.0, 1.0), Style::PLAIN);
    canvas.centred(CHICKEN, clock as usize / 4, chicken.at, Style::PLAIN.flip_x(chicken.runs_left));
}
