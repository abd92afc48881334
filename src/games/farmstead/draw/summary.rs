//! What sums a run up: the build and the almanac beside the pause menu, and the game-over screen.

use std::cmp::Reverse;

use super::figures::plant_frames;
use super::hud::{BLADE, STAR, SUN};
use super::marks::HUES;
use crate::assets::farmstead::{ICONS, PANEL, TOOLS};
use crate::assets::palette::{EARTH, GOLD, LEAF, NIGHT, RED, STEEL};
use crate::engine::{seconds, smoothstep};
use crate::games::farmstead::damage::Source;
use crate::games::farmstead::species::Species;
use crate::games::farmstead::world::{Mode, World};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Ink, SCREEN, alpha};

/// From the end of the game to black round the farm, and to the arcade's end screen.
const FADE_TICKS: u32 = seconds(2.0);
pub(crate) const OUTRO_TICKS: u32 = seconds(10.0);
/// The panels at the screen's sides, which leave room for the pause menu between them.
const LEFT_PANEL: Rect = Rect::new(2, 2, 151, 356);
const RIGHT_PANEL: Rect = Rect::new(487, 2, 151, 356);
/// Where the farm stays in view after the end.
const WINDOW: Rect = Rect::new(164, 54, 312, 232);
const TEXT: Ink = Ink::small(GOLD[4]);

pub(super) fn beside_pause_menu(canvas: &mut Canvas, world: &World) {
    if matches!(world.mode, Mode::Survival(_)) {
        tools(canvas, world);
        almanac(canvas, world);
    }
}

/// Draws a panel with a heading. Returns the room that is left in it.
fn panel(canvas: &mut Canvas, area: Rect, heading: &str) -> Rect {
    canvas.nine_slice(PANEL, area);
    canvas.text(heading, area.x + area.w / 2, area.y + 7, Ink::small(GOLD[3]).centred());
    Rect::new(area.x + 8, area.y + 22, area.w - 16, area.h - 28)
}

/// The rows close up as they grow in number, and the icons then take two columns in turn.
fn tools(canvas: &mut Canvas, world: &World) {
    let inside = panel(canvas, LEFT_PANEL, "TOOLS");
    let owned: Vec<_> = world.farmer.tools.owned().collect();
    if owned.is_empty() {
        let ink = Ink::small(EARTH[4]).centred();
        return canvas.paragraph("None yet. Each dawn offers one.", Rect { h: 40, ..inside }, ink);
    }
    let pitch = ((inside.h - 4) / owned.len() as i32).min(21);
    let stagger = if pitch < 18 { 14 } else { 0 };
    for (row, (tool, count)) in (0..).zip(owned) {
        let y = inside.y + pitch * row;
        canvas.sprite(TOOLS, tool as usize, inside.x + row % 2 * stagger, y - 3);
        canvas.text(tool.spec().label, inside.x + 23 + stagger, y + 1, TEXT);
        canvas.text(&count.to_string(), inside.right(), y + 1, Ink::small(LEAF[6]).right());
    }
}

/// A hybrid that has not been found is a shadow, with one parent as a clue.
fn almanac(canvas: &mut Canvas, world: &World) {
    let inside = panel(canvas, RIGHT_PANEL, "ALMANAC");
    for (y, hybrid) in (inside.y..).step_by(82).zip(Species::HYBRIDS) {
        let Some([first, second]) = hybrid.parents() else { continue };
        let is_found = world.almanac.contains(&hybrid);
        let known = |text| if is_found { text } else { "?" };
        let (sheet, frame) = plant_frames(hybrid, 1);
        let shadow = NIGHT[0].with_alpha(if is_found { 0 } else { 255 });
        canvas.styled(sheet, frame, inside.x - 2, y, Style::PLAIN.flash(shadow));
        canvas.text(known(hybrid.label()), inside.x + 38, y + 2, Ink::small(HUES[hybrid as usize]));
        canvas.text(first.label(), inside.x + 38, y + 14, Ink::small(EARTH[5]));
        let beside = format!("beside {}", known(second.label()));
        canvas.text(&beside, inside.x + 38, y + 26, Ink::small(EARTH[5]));
        let does = if is_found { hybrid.description().does } else { "Not found yet" };
        canvas.paragraph(does, Rect::new(inside.x, y + 44, inside.w, 24), TEXT.centred());
    }
}

/// Where to look from after the end: the view glides from the farmer to the middle of his plants.
pub(super) fn corner(world: &World, since_end: u32) -> Vec2 {
    let sum = world.plants.iter().fold(Vec2::ZERO, |sum, plant| sum + plant.at());
    let fort =
        if world.plants.is_empty() { world.farmer.at } else { sum / world.plants.len() as f32 };
    let glide = smoothstep(2.0 * since_end as f32 / FADE_TICKS as f32 - 1.0);
    let window = vec2((WINDOW.x + WINDOW.w / 2) as f32, (WINDOW.y + WINDOW.h / 2) as f32);
    world.camera().corner.lerp(fort - window, glide)
}

/// All round the farm fades evenly to black, under the verdict, the build and the damage done.
pub(super) fn ending(canvas: &mut Canvas, world: &World, since_end: u32) {
    let black = Color::BLACK.with_alpha(alpha(since_end as f32 / FADE_TICKS as f32));
    canvas.fill(Rect { h: WINDOW.y, ..SCREEN }, black);
    canvas.fill(Rect { y: WINDOW.bottom(), ..SCREEN }, black);
    canvas.fill(Rect { x: 0, w: WINDOW.x, ..WINDOW }, black);
    canvas.fill(Rect { x: WINDOW.right(), ..WINDOW }, black);
    let (verdict, color) = match world.mode {
        _ if world.farmer.health == 0 => ("GAME OVER", RED[3]),
        Mode::Horde(_) => ("THE FORT HELD", GOLD[3]),
        _ => ("THE FARM IS SAVED", GOLD[3]),
    };
    canvas.outline(WINDOW.inset(-1), color);
    canvas.banner(Rect { y: 14, h: 32, ..WINDOW }, verdict, "", color);
    figures(canvas, world);
    tools(canvas, world);
    damage(canvas, world);
}

fn figures(canvas: &mut Canvas, world: &World) {
    let rows = [
        (BLADE, "Enemies killed", world.kills),
        (SUN, "Days survived", world.calendar.day - 1),
        (STAR, "Final level", world.farmer.level),
    ];
    canvas.fill(Rect::new(230, 293, 180, 62), Color::BLACK.with_alpha(170));
    for (y, (icon, label, figure)) in (299..).step_by(18).zip(rows) {
        canvas.sprite(ICONS, icon, 240, y);
        canvas.text(label, 259, y, Ink::small(STEEL[3]));
        canvas.text(&figure.to_string(), 400, y, Ink::small(GOLD[3]).right());
    }
}

/// A row for each source, the greatest first, over a bar of its share of the greatest.
fn damage(canvas: &mut Canvas, world: &World) {
    let inside = panel(canvas, RIGHT_PANEL, "DAMAGE DONE");
    let mut rows: Vec<_> =
        world.damage_done.iter().map(|(&source, &damage)| (source, damage)).collect();
    rows.sort_by_key(|&(_, damage)| Reverse(damage));
    let pitch = (inside.h / rows.len().max(1) as i32).min(16);
    for (y, &(source, damage)) in (inside.y..).step_by(pitch as usize).zip(&rows) {
        let (label, color) = match source {
            Source::Weapon => (world.farmer.weapon().label, STEEL[4]),
            Source::Hen => ("Hen", STEEL[4]),
            Source::Plant(species) => (species.label(), LEAF[6]),
            Source::Tool(tool) => (tool.spec().label, GOLD[3]),
        };
        let width = (inside.w as f32 * damage as f32 / rows[0].1 as f32).ceil() as i32;
        canvas.fill(Rect::new(inside.x, y + 1, width, pitch.min(13) - 1), color.with_alpha(56));
        canvas.text(label, inside.x + 1, y, Ink::small(color));
        canvas.text(&damage.to_string(), inside.right(), y, TEXT.right());
    }
}
