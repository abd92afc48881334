//! What goes under the figures (shadows, ranges, warnings) and over them (shots, currents, bars).

use std::f32::consts::TAU;

use super::{FEET, pixel};
use crate::assets::arcade::CROSS;
use crate::assets::farmstead::{ARROW, CHICKEN, CURSOR, SHADOW, SHADOW_LARGE, SHOTS, SLASH};
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL, VIOLET};
use crate::collide::{Aabb, Circle, Segment};
use crate::games::farmstead::enemy::{Doing, Enemy, Role};
use crate::games::farmstead::farmer::{Facing, Farmer};
use crate::games::farmstead::plants::{Crop, Plant, currents};
use crate::games::farmstead::world::{Mode, Scene, World};
use crate::games::farmstead::{Hands, chicken::Chicken, event::Refusal};
use crate::games::farmstead::{map::Cell, missiles::Missile, tuning::*};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::Canvas;

/// The colour of each kind of plant's range and light.
pub(super) const HUES: [Color; 7] =
    [VIOLET[3], GOLD[2], RED[3], STEEL[4], LEAF[6], SKY[3], GOLD[3]];
/// From a spark's centre to where its currents join it.
const ANTENNA: Vec2 = vec2(0.0, -14.0);
/// Missiles are drawn this far above their place.
const FLIGHT: Vec2 = vec2(0.0, -3.0);

pub(super) fn under_plant(canvas: &mut Canvas, plant: &Plant) {
    if plant.is_grown() {
        canvas.centred(SHADOW, 0, plant.at() + FEET, Style::PLAIN);
    } else {
        let grown = 1.0 - plant.growing as f32 / GROWING_TICKS as f32;
        gauge(canvas, plant.at() + vec2(0.0, 10.0), grown, HUES[plant.crop as usize]);
    }
}

/// Its shadow, the squad's mark, and the line that a knight is about to charge along.
pub(super) fn under_enemy(canvas: &mut Canvas, enemy: &Enemy) {
    canvas.centred(SHADOW, 0, enemy.at + FEET, Style::PLAIN);
    if matches!(enemy.role, Role::Archer(_) | Role::Guard(_) | Role::Captain) {
        canvas.glow(enemy.at + FEET, 16.0, VIOLET[2].with_alpha(150));
    }
    if enemy.doing == Doing::WindingUp {
        let (ahead, aside) = (enemy.heading * 5.0, vec2(-enemy.heading.y, enemy.heading.x) * 6.0);
        let chevrons = (CHARGE_SPEED * CHARGE_TICKS as f32 / 14.0) as u32;
        for index in 1..=chevrons.min(enemy.busy) {
            let tip = enemy.at + FEET / 2.0 + enemy.heading * (14.0 * index as f32);
            // Dark behind and white in front: red alone is lost on grass to the colour-blind.
            for (nudge, color) in [(0.6, NIGHT[0]), (0.4, RED[2]), (0.2, RED[3]), (0.0, STEEL[4])] {
                let tip = tip - ahead * nudge;
                canvas.line(tip - ahead - aside, tip, color);
                canvas.line(tip - ahead + aside, tip, color);
            }
        }
    }
}

/// His shadow, and the tile that a seed would go into, with the range that it would have.
pub(super) fn under_farmer(canvas: &mut Canvas, world: &World, hands: &Hands) {
    let farmer = &world.farmer;
    canvas.centred(SHADOW, 0, farmer.at + FEET, Style::PLAIN);
    let pointed = world.pointed_at(&hands.controller).filter(|_| hands.pointing);
    let cell = Cell::at(pointed.unwrap_or(farmer.at));
    match world.objection_to(cell) {
        _ if world.scene != Scene::Play || farmer.health == 0 => {}
        None => promise(canvas, world, cell.centre()),
        Some(Refusal::TooFar) => canvas.centred(CROSS, 0, cell.centre(), Style::PLAIN),
        Some(_) => {
            let under_pointer = |plant: &&Plant| pointed.is_some() && plant.cell == cell;
            if let Some(plant) = world.plants.iter().find(under_pointer) {
                dotted(canvas, plant.range(), HUES[plant.crop as usize].with_alpha(120), 0);
            }
        }
    }
}

/// What the chosen seed would cover from `at`, and the currents that it would make.
fn promise(canvas: &mut Canvas, world: &World, at: Vec2) {
    let (crop, hue) = (world.farmer.chosen, HUES[world.farmer.chosen as usize]);
    dotted(canvas, Circle::new(at, crop.stats().range), hue.mix(Color::WHITE, 0.4), world.clock);
    canvas.centred(CURSOR, world.clock as usize / 20, at, Style::PLAIN);
    if crop == Crop::Spark {
        for Segment { from, to } in currents(at, &world.plants) {
            canvas.line(from, to, hue.with_alpha(110));
        }
    }
}

/// A ring of dots that creep round as the clock runs.
fn dotted(canvas: &mut Canvas, ring: Circle, color: Color, clock: u32) {
    let dots = (ring.radius * TAU / 9.0) as u32;
    for dot in 0..dots {
        let turn = (dot as f32 + (clock % 40) as f32 / 40.0) / dots as f32;
        let (x, y) = pixel(ring.centre + Vec2::from_angle(turn * TAU) * ring.radius);
        canvas.fill(Rect::new(x - 1, y + 1, 2, 1), NIGHT[0].with_alpha(90));
        canvas.fill(Rect::new(x - 1, y - 1, 2, 2), color);
    }
}

/// A bar 16 px wide, centred on `at`.
fn gauge(canvas: &mut Canvas, at: Vec2, share: f32, color: Color) {
    let (x, y) = pixel(at);
    canvas.fill(Rect::new(x - 8, y - 1, 16, 3), NIGHT[0].with_alpha(200));
    canvas.fill(Rect::new(x - 7, y, (14.0 * share.min(1.0)).ceil() as i32, 1), color);
}

pub(super) fn overhead(canvas: &mut Canvas, world: &World, near: Aabb) {
    for (index, plant) in world.plants.iter().enumerate() {
        if plant.crop == Crop::Spark && plant.is_grown() {
            for link in currents(plant.at(), &world.plants[..index]) {
                lightning(canvas, link, plant.resting > 0, world.clock);
            }
        }
        let share = plant.health as f32 / plant.crop.stats().health as f32;
        if share < 1.0 {
            gauge(canvas, plant.at() - vec2(0.0, 24.0), share, LEAF[6]);
        }
    }
    let shows_health = !matches!(world.mode, Mode::Horde(_));
    for enemy in world.enemies.iter().filter(|enemy| shows_health && near.contains(enemy.at)) {
        let share = enemy.health as f32 / enemy.breed.stats().health as f32;
        if share < 1.0 {
            gauge(canvas, enemy.at + vec2(0.0, 12.0), share, RED[3]);
        }
    }
    if world.scene == Scene::Play {
        blade_and_dash(canvas, &world.farmer);
    }
    world.missiles.iter().for_each(|it| missile(canvas, it));
    world.coop.running.iter().for_each(|&hen| chicken(canvas, hen, world.clock));
}

/// A current: a line that kinks anew every few ticks, brighter while it burns something.
fn lightning(canvas: &mut Canvas, link: Segment, is_burning: bool, clock: u32) {
    let (from, to) = (link.from + ANTENNA, link.to + ANTENNA);
    let kinks = (from.distance(to) / 9.0) as i32 + 1;
    let (mut last, wander) = (from, if is_burning { 1.0 } else { 0.6 });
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

/// The arc of a swing, and how far the dash has come back.
fn blade_and_dash(canvas: &mut Canvas, farmer: &Farmer) {
    if let Some(age) = farmer.swing_age() {
        let (way, frame) = (farmer.facing.unit(), (age * 4 / SWING_TICKS) as usize);
        let at = farmer.at + FLIGHT + way * SWING_AHEAD;
        match farmer.facing {
            Facing::Left | Facing::Right => {
                canvas.centred(SLASH, frame, at, Style::PLAIN.flip_x(way.x < 0.0));
            }
            _ => canvas.turned((SLASH, frame), at, way.angle(), Vec2::splat(1.0), Style::PLAIN),
        }
    }
    if farmer.dash_timer > 0 {
        let back = 1.0 - farmer.dash_timer as f32 / DASH_COOL_DOWN as f32;
        gauge(canvas, farmer.at + vec2(0.0, 13.0), back, SKY[3]);
    }
}

fn missile(canvas: &mut Canvas, missile: &Missile) {
    let (at, angle) = (missile.at + FLIGHT, missile.velocity.angle());
    let (frame, radius, light) = match missile.crop {
        Some(crop) => ((SHOTS, crop as usize), 8.0, HUES[crop as usize].with_alpha(90)),
        None => ((ARROW, 0), 14.0, RED[3].with_alpha(220)),
    };
    canvas.glow(at, radius, light);
    canvas.turned(frame, at, angle, Vec2::splat(1.0), Style::PLAIN);
}

fn chicken(canvas: &mut Canvas, chicken: Chicken, clock: u32) {
    let ground = chicken.at + vec2(0.0, 58.0);
    canvas.turned((SHADOW_LARGE, 0), ground, 0.0, vec2(2.0, 1.0), Style::PLAIN);
    canvas.centred(CHICKEN, clock as usize / 4, chicken.at, Style::PLAIN.flip_x(chicken.runs_left));
}
