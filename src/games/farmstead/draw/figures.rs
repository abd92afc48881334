//! The farmer, plants and enemies, each in the frame of what it is doing.

use super::pixel;
use super::spotlight::Spotlight;
use crate::assets::SheetId;
use crate::assets::farmstead::*;
use crate::assets::palette::{RED, SKY};
use crate::games::farmstead::enemy::{Breed, Doing, Enemy};
use crate::games::farmstead::farmer::{Facing, Farmer};
use crate::games::farmstead::plants::{Crop, Plant};
use crate::games::farmstead::{tuning::*, world::World};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::Canvas;

/// From anyone's centre down to the ground.
pub(crate) const FEET: Vec2 = vec2(0.0, 8.0);

/// Each kind's sheet, the x of its feet in a frame, and the ticks for each frame of its walk.
const BODIES: [(SheetId, i32, u32); 6] = [
    (ZOMBIE, 16, 10),
    (BRUTE, 24, 13),
    (SKELETON, 15, 9),
    (WEREWOLF, 23, 5),
    (SLIME, 16, 10),
    (KNIGHT, 26, 9),
];
/// The zombie's sheet has this many outfits of seven frames.
const OUTFITS: usize = 3;
/// How long a new plant takes to spring to its full size, in ticks before it matures.
const SPRING_TICKS: u32 = 8;

/// In a crowd he has a white outline.
pub(super) fn farmer(canvas: &mut Canvas, world: &World, spotlight: Spotlight) {
    let (farmer, clock) = (&world.farmer, world.clock);
    let (x, y) = pixel(farmer.at + FEET);
    let frame = 9 * (farmer.facing as usize).min(2) + farmer_pose(farmer, clock);
    let style = Style::PLAIN.flip_x(farmer.facing == Facing::Left);
    for ghost in (1..4_u8).rev().filter(|_| farmer.is_dashing()) {
        let behind = DASH_COOL_DOWN.saturating_sub(farmer.dash_timer).min(2 * u32::from(ghost));
        let (x, y) = pixel(farmer.at + FEET - farmer.dash_way * (DASH_SPEED * behind as f32));
        canvas.styled(FARMER, frame, x - 24, y - 38, style.flash(SKY[4]).opacity(140 - 36 * ghost));
    }
    let outline = style.flash(Color::WHITE).opacity(spotlight.opacity());
    for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        canvas.styled(FARMER, frame, x - 24 + dx, y - 38 + dy, outline);
    }
    let hurt = (farmer.grace.min(FARMER_GRACE) * 230 / FARMER_GRACE) as u8;
    canvas.styled(FARMER, frame, x - 24, y - 38, style.flash(RED[2].with_alpha(hurt)));
}

fn farmer_pose(farmer: &Farmer, clock: u32) -> usize {
    match farmer.swing_age() {
        Some(0..2) => 6,
        Some(2..8) => 7,
        Some(_) => 8,
        None if farmer.stride > 0 => 2 + (farmer.stride / (STEP_TICKS / 2) % 4) as usize,
        None => (clock / 32 % 2) as usize,
    }
}

pub(super) fn plant(canvas: &mut Canvas, plant: &Plant, clock: u32, spotlight: Spotlight) {
    let (x, y) = pixel(plant.at() + FEET);
    let wash = if plant.flash > 0 { RED[3].with_alpha(170) } else { spotlight.shade(plant.at()) };
    let washed = Style::PLAIN.flash(wash);
    let (first, style) = (6 * plant.crop as usize, washed.flip_x(plant.faces_left));
    if plant.is_grown() {
        canvas.styled(TOWERS, first + plant_pose(plant, clock), x - 18, y - 33, style);
    } else if plant.growing < SPRING_TICKS {
        let size = 1.15 - 0.07 * plant.growing as f32;
        let centre = plant.at() + FEET - vec2(0.0, 15.0 * size);
        canvas.turned((TOWERS, first), centre, 0.0, Vec2::splat(size), style);
    } else {
        let stage = GROWING_TICKS.saturating_sub(plant.growing) * 3 / GROWING_TICKS;
        let sways = (clock / 24).is_multiple_of(2);
        // A ghost of the grown plant tells which seed this is.
        canvas.styled(TOWERS, first, x - 18, y - 33, Style::PLAIN.opacity(64));
        canvas.styled(SEEDLING, stage as usize, x - 12, y - 21, washed.flip_x(sways));
    }
}

fn plant_pose(plant: &Plant, clock: u32) -> usize {
    let since_act = plant.crop.stats().period.saturating_sub(plant.resting);
    match plant.resting {
        1.. if plant.crop == Crop::Spark => 4 + (clock / 4 % 2) as usize,
        1.. if since_act < 6 => 5,
        1..7 => 4,
        _ => (clock as usize / 11 + plant.cell.noise()) % 4,
    }
}

pub(super) fn enemy(canvas: &mut Canvas, enemy: &Enemy, world: &World) {
    let (sheet, foot, _) = BODIES[enemy.breed as usize];
    let ((x, y), (width, height)) = (pixel(enemy.at + FEET), sheet.frame_size());
    let faces_left = faces_left(enemy, world.farmer.at);
    let left = x - if faces_left { width - foot } else { foot };
    let (frame, style) = (enemy_frame(enemy, world.clock), enemy_style(enemy).flip_x(faces_left));
    if enemy.doing == Doing::Rising {
        let sunk = height * RISING_TICKS.saturating_sub(enemy.busy) as i32 / RISING_TICKS as i32;
        canvas.clipped(Rect::new(left, y - height, width, height), |canvas| {
            canvas.styled(
                sheet,
                frame,
                left + (enemy.busy / 3 % 2) as i32,
                y - height + sunk,
                style,
            );
        });
    } else {
        canvas.styled(sheet, frame, left, y - height + 1, style);
    }
}

/// One that is heading up or down looks to the farmer's side, so that it does not flutter.
fn faces_left(enemy: &Enemy, farmer: Vec2) -> bool {
    if enemy.heading.x.abs() > 0.3 { enemy.heading.x < 0.0 } else { farmer.x < enemy.at.x }
}

/// White when it is hit, red as it winds up, and blue while it is chilled.
fn enemy_style(enemy: &Enemy) -> Style {
    Style::PLAIN.flash(match enemy.doing {
        _ if enemy.flash > 0 => Color::WHITE.with_alpha((enemy.flash * 45).min(255) as u8),
        Doing::WindingUp => RED[2].with_alpha((enemy.busy * 3).min(140) as u8),
        _ if enemy.chill > 0 => SKY[3].with_alpha(84),
        _ => Color::WHITE.with_alpha(0),
    })
}

fn enemy_frame(enemy: &Enemy, clock: u32) -> usize {
    let pace = BODIES[enemy.breed as usize].2;
    let beat = |ticks: u32| (clock.wrapping_add(enemy.look.into()) / ticks) as usize;
    let since_blow = enemy.busy as i32 - enemy.breed.stats().warning as i32;
    let past = |moment: i32| usize::from(since_blow >= moment);
    let pose = match (enemy.doing, enemy.breed) {
        (Doing::Walking, _) => beat(pace) % 4,
        (Doing::Attacking, Breed::Skeleton) => 4 + past(-20) + past(0),
        (Doing::Attacking, _) => 4 + past(0) + past(8),
        (Doing::WindingUp, _) => 7 + beat(5) % 2,
        (Doing::Charging, _) => 9 + beat(4) % 2,
        (_, Breed::Skeleton) => 7 + beat(24) % 2,
        _ => beat(24) % 2 * 2,
    };
    outfit(enemy) + pose
}

fn outfit(enemy: &Enemy) -> usize {
    if enemy.breed == Breed::Zombie { usize::from(enemy.look) % OUTFITS * 7 } else { 0 }
}

/// A killed enemy's sheet and frame, where that frame's centre is, and whether it is mirrored.
pub(crate) fn corpse(enemy: &Enemy, farmer: Vec2) -> (SheetId, usize, Vec2, bool) {
    let sheet = BODIES[enemy.breed as usize].0;
    let centre = enemy.at + FEET - vec2(0.0, sheet.frame_size().1 as f32 / 2.0);
    (sheet, outfit(enemy) + 4, centre, faces_left(enemy, farmer))
}
