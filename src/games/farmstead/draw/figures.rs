//! The farmer, plants and enemies, each in the frame of what it is doing.

use super::spotlight::Spotlight;
use crate::assets::SheetId;
use crate::assets::farmstead::*;
use crate::assets::palette::{LEAF, RED, SKY};
use crate::games::farmstead::enemy::{Activity, Breed, Enemy};
use crate::games::farmstead::farmer::{Facing, Farmer};
use crate::games::farmstead::{crops::Crop, plants::Plant, season::Season, species::Species};
use crate::games::farmstead::{tuning::*, world::World};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, nearest_pixel};

/// From anyone's centre down to the ground.
pub(crate) const FEET: Vec2 = vec2(0.0, 8.0);

/// Each kind's sheet, the x of its feet in a frame, and the ticks for each frame of its walk.
const BODIES: [(SheetId, i32, u32); 8] = [
    (ZOMBIE, 16, 10),
    (BRUTE, 24, 13),
    (SKELETON, 15, 9),
    (WEREWOLF, 23, 5),
    (SLIME, 16, 10),
    (KNIGHT, 26, 9),
    (MOLE, 16, 8),
    (LOBBER, 20, 11),
];
/// In the order of `Character`.
const FARMERS: [SheetId; 3] = [FARMER, ROSA, WREN];
/// The first of the mole's four frames underground.
const MOUND: usize = 7;
/// The zombie's sheet has this many outfits of seven frames.
const OUTFITS: usize = 3;
/// How long a new plant takes to spring to its full size, in ticks before it matures.
const SPRING_TICKS: u32 = 8;

/// In a crowd he has a white outline.
pub(super) fn farmer(canvas: &mut Canvas, world: &World, spotlight: Spotlight) {
    let farmer = &world.farmer;
    let sheet = FARMERS[farmer.character as usize];
    let (x, y) = nearest_pixel(farmer.at + FEET);
    let frame = 9 * (farmer.facing as usize).min(2) + farmer_pose(farmer, world.clock);
    let style = Style::PLAIN.flip_x(farmer.facing == Facing::Left);
    for ghost in (1..4_u8).rev().filter(|_| farmer.is_dashing()) {
        let behind = DASH_COOL_DOWN.saturating_sub(farmer.dash_timer).min(2 * u32::from(ghost));
        let (x, y) =
            nearest_pixel(farmer.at + FEET - farmer.dash_way * (DASH_SPEED * behind as f32));
        canvas.styled(sheet, frame, x - 24, y - 38, style.flash(SKY[4]).opacity(140 - 36 * ghost));
    }
    let outline = style.flash(Color::WHITE).opacity(spotlight.opacity());
    for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        canvas.styled(sheet, frame, x - 24 + dx, y - 38 + dy, outline);
    }
    let hurt = (farmer.grace.min(FARMER_GRACE) * 230 / FARMER_GRACE) as u8;
    canvas.styled(sheet, frame, x - 24, y - 38, style.flash(RED[2].with_alpha(hurt)));
    if let Some(plant) = farmer.carried {
        let (sheet, frame) = plant_frames(plant.species, plant.tier);
        stand(canvas, (sheet, frame), farmer.at - vec2(0.0, 18.0), Style::PLAIN);
    }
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

/// The sheet of a plant's kind and tier, and the first of its six frames there.
pub(super) fn plant_frames(species: Species, tier: u32) -> (SheetId, usize) {
    let row = species as usize;
    match tier {
        1 if species.is_hybrid() => (HYBRIDS, 6 * (row - Species::SEEDS.len())),
        1 => (TOWERS, 6 * row),
        2 => (TOWERS_TIER2, 6 * row),
        _ => (TOWERS_TIER3, 6 * row),
    }
}

/// A frame whose root is three pixels above the middle of its lower edge, standing on `ground`.
fn stand(canvas: &mut Canvas, (sheet, frame): (SheetId, usize), ground: Vec2, style: Style) {
    let (x, y) = nearest_pixel(ground);
    let (width, height) = sheet.frame_size();
    canvas.styled(sheet, frame, x - width / 2, y + 3 - height, style);
}

pub(super) fn plant(canvas: &mut Canvas, plant: &Plant, clock: u32) {
    let ground = plant.at() + FEET;
    let washed = Style::PLAIN.flash(RED[3].with_alpha(if plant.flash > 0 { 170 } else { 0 }));
    let style = washed.flip_x(plant.faces_left);
    let (sheet, first) = plant_frames(plant.species, plant.tier);
    if plant.is_grown() {
        stand(canvas, (sheet, first + plant_pose(plant, clock)), ground, style);
    } else if plant.growing < SPRING_TICKS {
        let size = 1.15 - 0.07 * plant.growing as f32;
        let centre = ground - vec2(0.0, (sheet.frame_size().1 / 2 - 3) as f32 * size);
        canvas.turned((sheet, first), centre, 0.0, Vec2::splat(size), style);
    } else {
        let stage = GROWING_TICKS.saturating_sub(plant.growing) * 3 / GROWING_TICKS;
        let sways = (clock / 24).is_multiple_of(2);
        // A ghost of the grown plant tells which seed this is.
        stand(canvas, (sheet, first), ground, Style::PLAIN.opacity(64));
        stand(canvas, (SEEDLING, stage as usize), ground, washed.flip_x(sways));
    }
}

/// Each season has its own crop.
pub(super) fn crop(canvas: &mut Canvas, crop: &Crop, world: &World) {
    let beat = (world.clock as usize / 16 + crop.cell.noise()) % 2;
    let stage = match crop.ripening {
        0 => 2 + beat,
        left => usize::from(left < RIPENING_TICKS / 2),
    };
    let frame = 4 * Season::of(world.calendar.day) as usize + stage;
    let sways = !crop.is_ripe() && beat == 0;
    stand(canvas, (CROPS, frame), crop.cell.centre() + FEET, Style::PLAIN.flip_x(sways));
}

pub(super) fn scarecrow(canvas: &mut Canvas, at: Vec2, clock: u32) {
    stand(canvas, (SCARECROW, clock as usize / 12), at + FEET, Style::PLAIN);
}

fn plant_pose(plant: &Plant, clock: u32) -> usize {
    let since_act = plant.species.stats().period.saturating_sub(plant.resting);
    match plant.resting {
        1.. if plant.species == Species::Spark => 4 + (clock / 4 % 2) as usize,
        1.. if since_act < 6 => 5,
        1..7 => 4,
        _ => (clock as usize / 11 + plant.cell.noise()) % 4,
    }
}

pub(super) fn enemy(canvas: &mut Canvas, enemy: &Enemy, world: &World) {
    let (sheet, foot, _) = BODIES[enemy.breed as usize];
    let (x, y) = nearest_pixel(enemy.at + FEET);
    let (width, height) = sheet.frame_size();
    let faces_left = faces_left(enemy, world.farmer.at);
    let left = x - if faces_left { width - foot } else { foot };
    let frame = enemy_frame(enemy, if enemy.stunned > 0 { 0 } else { world.clock });
    let style = enemy_style(enemy).flip_x(faces_left);
    if enemy.activity == Activity::Rising {
        let sunk = height * RISING_TICKS.saturating_sub(enemy.busy) as i32 / RISING_TICKS as i32;
        let wriggle = (enemy.busy / 3 % 2) as i32;
        canvas.clipped(Rect::new(left, y - height, width, height), |canvas| {
            canvas.styled(sheet, frame, left + wriggle, y - height + sunk, style);
        });
    } else {
        canvas.styled(sheet, frame, left, y - height + 1, style);
    }
}

/// One that is heading up or down looks to the farmer's side, so that it does not flutter.
fn faces_left(enemy: &Enemy, farmer: Vec2) -> bool {
    if enemy.heading.x.abs() > 0.3 { enemy.heading.x < 0.0 } else { farmer.x < enemy.at.x }
}

/// Red as it winds up, white when it is hit, blue while it is chilled, and green while it is frail.
fn enemy_style(enemy: &Enemy) -> Style {
    Style::PLAIN.flash(match enemy.activity {
        Activity::WindingUp => RED[2].with_alpha((enemy.busy * 3).min(140) as u8),
        _ if enemy.flash > 0 => Color::WHITE.with_alpha(hit_flash(enemy.flash)),
        _ if enemy.stunned > 0 => SKY[4].with_alpha(150),
        _ if enemy.chill > 0 => SKY[3].with_alpha(84),
        _ if enemy.frail > 0 => LEAF[6].with_alpha(84),
        _ => Color::WHITE.with_alpha(0),
    })
}

/// The alpha of a hit's flash. Towers hit a whole crowd all the time, so it fades very fast.
fn hit_flash(ticks_left: u32) -> u8 {
    (255 * ticks_left.min(FLASH_TICKS).pow(3) / FLASH_TICKS.pow(3)) as u8
}

fn enemy_frame(enemy: &Enemy, clock: u32) -> usize {
    let pace = BODIES[enemy.breed as usize].2;
    let beat = |ticks: u32| (clock.wrapping_add(enemy.look.into()) / ticks) as usize;
    let since_blow = enemy.busy as i32 - enemy.breed.stats().warning as i32;
    let past = |moment: i32| usize::from(since_blow >= moment);
    let pose = match (enemy.activity, enemy.breed) {
        (Activity::Walking, _) => beat(pace) % 4,
        (Activity::Burrowing, _) => MOUND + beat(6) % 4,
        (Activity::Attacking, Breed::Skeleton) => 4 + past(-20) + past(0),
        (Activity::Attacking, _) => 4 + past(0) + past(8),
        (Activity::WindingUp, _) => 7 + beat(5) % 2,
        (Activity::Charging, _) => 9 + beat(4) % 2,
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
