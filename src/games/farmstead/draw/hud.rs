//! The panels in the corners, the inventory, hints, and pointers to enemies that are out of view.

use super::boss;
use super::marks::HUES;
use crate::assets::arcade::SELECTOR;
use crate::assets::farmstead::{CHICKEN_ICON, ICONS, PACKETS, PANEL, SLOT, TOOLS};
use crate::assets::palette::{EARTH, GOLD, LEAF, RED, ROT, STEEL};
use crate::engine::{View, seconds};
use crate::games::farmstead::enemy::{Breed, Enemy};
use crate::games::farmstead::farmer::{Farmer, INVENTORY, slot};
use crate::games::farmstead::tuning::{
    DAY_TICKS, FARMER_HEALTH, LOAD_HOLD, RESCUE_HEALTH, TOP_TIER,
};
use crate::games::farmstead::world::{Mode, Scene, World};
use crate::games::farmstead::{Farmstead, controls::*, map::Cell, species::Species};
use crate::gfx::{Rect, Style};
use crate::input::KeySet;
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Hint, Ink, SCREEN, nearest_pixel};

const TEXT: Ink = Ink::small(GOLD[4]);
/// The frames of the sheet of icons.
const HEART: usize = 0;
pub(super) const STAR: usize = 1;
pub(super) const SUN: usize = 2;
const SKULL: usize = 3;
const SPROUT: usize = 4;
pub(super) const BLADE: usize = 5;
/// The frames that follow the tools in their sheet, after the shovel.
pub(super) const HAMMER: usize = 28;
pub(super) const OTHER_TOOLS: usize = 29;
pub(super) const HARVEST: usize = 30;
/// The top of the row above the inventory.
const CAPTION_Y: i32 = INVENTORY.y - 30;
/// How long each of the two rows of hints shows.
const HINT_TICKS: u32 = seconds(6.0);
/// With more enemies than this, they are easy enough to find.
const MOST_POINTERS: usize = 40;
const RADAR: Rect = Rect::new(8, 292, 80, 60);

pub(super) fn draw(canvas: &mut Canvas, game: &Farmstead, view: &View) {
    let world = game.world();
    vitals(canvas, &world.farmer, world.clock);
    tallies(canvas, world);
    chickens(canvas, world, view);
    inventory(canvas, &world.farmer, view);
    pointers(canvas, world);
    boss::bar(canvas, world);
    let rate = format!("{:.0} FPS", view.frame_rate);
    canvas.text(&rate, SCREEN.w - 5, SCREEN.h - 15, Ink::small(ROT[3]).right().outlined());
    if (1..LOAD_HOLD).contains(&game.player.load_held) {
        let share = game.player.load_held as f32 / LOAD_HOLD as f32;
        canvas.text("Hold to load", SCREEN.w / 2, 28, TEXT.centred().outlined());
        canvas.bar(Rect::new(280, 42, 80, 6), share, [GOLD[1], GOLD[2], GOLD[3]]);
    } else if world.scene == Scene::Play {
        let caption = caption(game);
        if let Some(text) = &caption {
            canvas.plated_hints(&[(Vec::new(), text)], SCREEN.w / 2, CAPTION_Y);
        }
        hints(canvas, world, CAPTION_Y - if caption.is_some() { 21 } else { 0 }, view);
    }
    match world.mode {
        Mode::Horde(_) => radar(canvas, world),
        Mode::Survival(_) => harvest(canvas, &world.farmer),
        Mode::Tutorial => {}
    }
}

fn vitals(canvas: &mut Canvas, farmer: &Farmer, clock: u32) {
    canvas.nine_slice(PANEL, Rect::new(2, 2, 152, 40));
    let throbs = farmer.health < RESCUE_HEALTH && (clock / 16).is_multiple_of(2);
    canvas.sprite(ICONS, HEART, 9, 8 - i32::from(throbs));
    let health = farmer.health as f32 / FARMER_HEALTH as f32;
    canvas.bar(Rect::new(25, 10, 84, 9), health, [RED[1], RED[2], RED[3]]);
    let ink = if throbs { Ink::small(RED[3]) } else { TEXT };
    canvas.text(&farmer.health.to_string(), 113, 8, ink);
    canvas.sprite(ICONS, STAR, 9, 22);
    let xp = farmer.xp as f32 / farmer.xp_needed() as f32;
    canvas.bar(Rect::new(25, 26, 84, 7), xp, [GOLD[1], GOLD[2], GOLD[3]]);
    canvas.text(&format!("Lv {}", farmer.level), 113, 23, TEXT);
}

fn tallies(canvas: &mut Canvas, world: &World) {
    canvas.nine_slice(PANEL, Rect::new(498, 2, 120, 55));
    canvas.sprite(ICONS, SUN, 505, 8);
    let title = match world.mode {
        Mode::Survival(_) => format!("Day {}", world.calendar.day),
        Mode::Tutorial => "Tutorial".to_owned(),
        Mode::Horde(_) => format!("{} down", world.kills),
    };
    canvas.text(&title, 521, 8, TEXT);
    if matches!(world.mode, Mode::Survival(_)) {
        let left = 1.0 - world.calendar.since_dawn as f32 / DAY_TICKS as f32;
        canvas.bar(Rect::new(566, 12, 44, 6), left, [GOLD[0], GOLD[1], GOLD[2]]);
    }
    canvas.sprite(ICONS, SKULL, 505, 22);
    canvas.text(&world.enemies.len().to_string(), 521, 23, TEXT);
    canvas.sprite(ICONS, SPROUT, 565, 22);
    canvas.text(&world.plants.len().to_string(), 581, 23, TEXT);
    canvas.text("Score", 506, 38, Ink::small(EARTH[5]));
    canvas.text(&world.score.to_string(), 610, 38, Ink::small(GOLD[3]).right());
}

/// The one that can be called, under its key, and the one that comes to the rescue, under a heart.
fn chickens(canvas: &mut Canvas, world: &World, view: &View) {
    let area = Rect { x: INVENTORY.right() + 4, w: 64, ..INVENTORY };
    canvas.nine_slice(PANEL, area);
    let bob = |is_spent: bool| i32::from(!is_spent && (world.clock / 24).is_multiple_of(2));
    for (x, is_spent) in [(area.x + 10, world.hens_left() == 0), (area.x + 36, world.coop.rescued)]
    {
        canvas.sprite(CHICKEN_ICON, is_spent.into(), x, area.y + 15 - bob(is_spent));
    }
    if world.hens_left() > 1 {
        canvas.text(&world.hens_left().to_string(), area.x + 26, area.y + 23, TEXT.outlined());
    }
    canvas.centred_key_cap(view.cap(CHICKEN), area.x + 19, area.y - 2);
    canvas.sprite(ICONS, HEART, area.x + 38, area.y - 1);
}

fn inventory(canvas: &mut Canvas, farmer: &Farmer, view: &View) {
    canvas.nine_slice(PANEL, INVENTORY);
    for (species, count) in Species::SEEDS.into_iter().zip(farmer.seeds) {
        let Rect { x, y, .. } = slot(species);
        let is_chosen = species == farmer.chosen;
        let style = Style::PLAIN.flash(EARTH[1].with_alpha(if count > 0 { 0 } else { 130 }));
        canvas.sprite(SLOT, is_chosen.into(), x, y);
        canvas.styled(PACKETS, species as usize, x + 2, y + 2, style);
        let color = if count > 0 { STEEL[4] } else { EARTH[4] };
        canvas.text(&count.to_string(), x + 27, y + 17, Ink::small(color).right().outlined());
        canvas.centred_key_cap(view.cap(seed(species as usize)), x + 14, y - 14);
    }
    let plate = Rect { x: INVENTORY.x - 68, w: 64, ..INVENTORY };
    canvas.nine_slice(PANEL, plate);
    let ink = Ink::small(HUES[farmer.chosen as usize]).centred();
    canvas.paragraph(&format!("{} seeds", farmer.chosen.label()), plate.inset(8), ink);
}

/// The crops that he has to spend.
fn harvest(canvas: &mut Canvas, farmer: &Farmer) {
    let area = Rect { x: INVENTORY.right() + 72, w: 56, ..INVENTORY };
    canvas.nine_slice(PANEL, area);
    canvas.sprite(TOOLS, HARVEST, area.x + 6, area.y + 10);
    canvas.text(&farmer.harvest.to_string(), area.x + 38, area.y + 14, TEXT.centred());
}

/// What a seed or a plant does: the one under the pointer, or else the seed that has just been
/// chosen. The tutorial always says.
fn caption(game: &Farmstead) -> Option<String> {
    let world = game.world();
    let keys = &game.player.controller;
    let pointer = keys.pointer().filter(|_| game.player.pointing);
    let packet =
        Species::SEEDS.into_iter().find(|&it| pointer.is_some_and(|at| at.is_in(slot(it))));
    let plant = pointer.and(world.pointed_at(keys)).and_then(|at| world.plant_in(Cell::at(at)));
    let is_explained = world.farmer.caption_timer > 0 || world.mode == Mode::Tutorial;
    let (species, tier) = match (packet, plant.map(|index| world.plants[index])) {
        (Some(species), _) => (species, None),
        (None, Some(plant)) if world.farmer.caption_timer == 0 => (plant.species, Some(plant.tier)),
        _ if is_explained => (world.farmer.chosen, None),
        _ => return None,
    };
    let about = species.description();
    let tier = tier.map(|tier| format!(", tier {tier}")).unwrap_or_default();
    Some(format!(
        "{}{tier}: {}. At tier {TOP_TIER} it {}.",
        about.label, about.does, about.top_power
    ))
}

fn hints(canvas: &mut Canvas, world: &World, y: i32, view: &View) {
    let row = match (world.mode, world.clock / HINT_TICKS) {
        _ if world.farmer.carried.is_some() => vec![view.hint(&[SHOVEL], "Put it down")],
        (Mode::Tutorial, _) => {
            vec![view.hint(&[SHOVEL], "Move a plant"), view.hint(&[TUTORIAL], "Leave the tutorial")]
        }
        (_, 0) => first_hints(view),
        (_, 1) => vec![
            view.hint(&[SEED_PREV, SEED_NEXT], "Seed"),
            view.hint(&[SHOVEL], "Shovel"),
            view.hint(&[CHICKEN], "Chicken"),
            view.hint(&[SPAWN_WAVE], "Call a wave"),
            view.hint(&[TUTORIAL], "Tutorial"),
        ],
        _ => return,
    };
    canvas.plated_hints(&row, SCREEN.w / 2, y);
}

fn first_hints<'a>(view: &View) -> Vec<Hint<'a>> {
    let swings: &[_] = if view.is_on_pad(KeySet::Player) {
        &[ATTACK_AHEAD, SWING_LEFT, SWING_RIGHT]
    } else {
        &[ATTACK_AHEAD]
    };
    vec![
        view.hint(&[UP, LEFT, DOWN, RIGHT], "Move"),
        view.hint_with_mouse(swings, view.mouse_cap(ATTACK), "Swing"),
        view.hint_with_mouse(&[PLANT_HERE], view.mouse_cap(PLANT), "Plant"),
        view.hint(&[DASH], "Dash"),
    ]
}

/// An arrowhead at the screen's edge for each enemy that is beyond it, clear of the panels. In a
/// crowd, only lobbers and bosses have one.
fn pointers(canvas: &mut Canvas, world: &World) {
    let seen = world.camera().view();
    let is_crowd = world.enemies.len() > MOST_POINTERS;
    let matters = |it: &&Enemy| !is_crowd || it.breed == Breed::Lobber || it.breed.is_boss();
    for enemy in world.enemies.iter().filter(matters).filter(|it| !seen.grown(8.0).contains(it.at))
    {
        let wanted = enemy.at - seen.min;
        let top = match wanted.x {
            ..162.0 => 50.0,
            490.0.. => 65.0,
            _ => 8.0,
        };
        let bottom = if (132.0..568.0).contains(&wanted.x) { 302.0 } else { 338.0 };
        let at = wanted.clamp(vec2(8.0, top), vec2(632.0, bottom));
        canvas.glow(at, 8.0, RED[2]);
        canvas.turned((SELECTOR, 0), at, (wanted - at).angle(), Vec2::splat(1.0), Style::PLAIN);
    }
}

/// The whole field in small, a dot for each place that has zombies, brighter for more.
fn radar(canvas: &mut Canvas, world: &World) {
    canvas.nine_slice(PANEL, RADAR.inset(-6));
    canvas.fill(RADAR, LEAF[0]);
    let size = world.map.bounds().size();
    let scale = vec2(RADAR.w as f32 / size.x, RADAR.h as f32 / size.y);
    let shrunk = |at: Vec2| vec2(at.x * scale.x, at.y * scale.y);
    let mut counts = [0_u8; (RADAR.w * RADAR.h) as usize];
    for at in world.enemies.iter().map(|enemy| shrunk(enemy.at)) {
        let count = &mut counts[at.y as usize * RADAR.w as usize + at.x as usize];
        *count = count.saturating_add(1);
    }
    let tiles_a_dot = world.map.tiles.len() as f32 / counts.len() as f32;
    for (index, count) in (0..).zip(counts).filter(|&(_, count)| count > 0) {
        let color = ROT[0].mix(ROT[3], f32::from(count) / tiles_a_dot / 2.5);
        canvas.fill(Rect::new(RADAR.x + index % RADAR.w, RADAR.y + index / RADAR.w, 1, 1), color);
    }
    let seen = world.camera().view();
    let (x, y) = nearest_pixel(shrunk(seen.min));
    let (w, h) = nearest_pixel(shrunk(seen.size()));
    canvas.outline(Rect::new(RADAR.x + x, RADAR.y + y, w, h).intersect(RADAR), GOLD[3]);
}
