//! What covers the play: the light of day, the day's banner, cutscenes, rewards and the ending.

use super::hud::{BLADE, STAR, SUN};
use super::marks::HUES;
use crate::assets::farmstead::{ICONS, PANEL, TOWERS};
use crate::assets::palette::{EARTH, GOLD, LEAF, NIGHT, RED, STEEL, VIOLET};
use crate::engine::{Game, Status, Story, View, seconds};
use crate::games::farmstead::controls::{CONFIRM, LEFT, RIGHT, SKIP, seed};
use crate::games::farmstead::reward::{Reward, card};
use crate::games::farmstead::world::{Mode, Scene, World};
use crate::games::farmstead::{Farmstead, plants::Crop, tales::Tale, tuning::*};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Hint, Ink, SCREEN, alpha};

/// From the end of the game to black, and to the arcade's end screen.
const FADE_TICKS: u32 = seconds(2.0);
pub(crate) const OUTRO_TICKS: u32 = seconds(3.0);
const BANNER_TICKS: u32 = seconds(3.0);
/// How dark it gets between two days, from 0 to 1.
const MIDNIGHT: f32 = 0.8;
const MIDDLE: i32 = SCREEN.w / 2;
const SPEECH: Rect = Rect::new(112, 236, 416, 64);

/// What each scripted day's banner says.
const OMENS: [&str; 11] = [
    "Sow your seeds. Something is stirring.",
    "Bigger graves are opening.",
    "Bones that shoot. Mind your plants.",
    "Something howls beyond the fence.",
    "A squad is coming. Break the ring of archers.",
    "Slimes have smelt your crops.",
    "Knights ride out. Step off the red line.",
    "The whole churchyard is up.",
    "They have brought their friends.",
    "Hold the fields.",
    "The longest day yet.",
];

/// What each kind's reward card says.
const PITCHES: [&str; 7] = [
    "Steady shots at middle range",
    "Slow, heavy shots from far away",
    "Quick, light shots at short range",
    "Heals you while you stay close",
    "Hurts every enemy around it",
    "Slows every enemy around it",
    "A current between two of them",
];

/// Evening comes on through a long day, and a short night lies between two days.
pub(super) fn daylight(canvas: &mut Canvas, world: &World) {
    let today = world.calendar;
    let evening = today.since_dawn as f32 / DAY_TICKS as f32;
    let had_a_night = world.clock > today.since_dawn;
    let dawn = if had_a_night { DUSK_TICKS.saturating_sub(today.since_dawn) } else { 0 };
    let night = dawn.max(today.dusk) as f32 / DUSK_TICKS as f32;
    let darkness = alpha((0.3 * evening * evening).max(night * MIDNIGHT));
    if world.mode == Mode::Survival && darkness > 0 {
        canvas.fill(SCREEN, VIOLET[0].mix(NIGHT[1], night).with_alpha(darkness));
    }
}

pub(super) fn draw(canvas: &mut Canvas, game: &Farmstead, view: &View) {
    let world = game.world();
    match (game.status(), world.scene) {
        (Status::Playing, Scene::Play) => banner(canvas, world),
        (Status::Playing, Scene::Cutscene(tale, story)) => cutscene(canvas, tale, story, view),
        (Status::Playing, Scene::Reward(reward)) => rewards(canvas, world, reward, view),
        _ => ending(canvas, world, view.since_end),
    }
}

fn banner(canvas: &mut Canvas, world: &World) {
    let (day, age) = (world.calendar.day, world.calendar.since_dawn);
    let (headline, detail, age) = match world.mode {
        Mode::Survival => {
            let omen = OMENS.get(day as usize - 1).copied();
            (format!("DAY {day}"), omen.unwrap_or("There are always more."), age)
        }
        Mode::Horde(zombies) => (format!("A HORDE OF {zombies}"), "Hold the fort.", world.clock),
        Mode::Tutorial => return,
    };
    let color = if day == SQUAD_DAY { RED[3] } else { GOLD[3] };
    if let Some(left) = BANNER_TICKS.checked_sub(age) {
        let opacity = alpha(left.min(age + 8) as f32 / 20.0);
        canvas.banner(Rect::new(0, 62, SCREEN.w, 44), &headline, detail, color.with_alpha(opacity));
    }
}

pub(super) fn story_hints<'a>(view: &'a View) -> [Hint<'a>; 2] {
    [view.hint(&[CONFIRM], "Go on"), view.hint(&[SKIP], "Skip")]
}

/// The speaker's portrait and words, between black bars that slide in.
fn cutscene(canvas: &mut Canvas, tale: Tale, story: Story, view: &View) {
    let (pages, slide) = (tale.pages(), if story.page == 0 { story.ticks.min(11) } else { 11 });
    let bar = 4 * slide as i32 + 12;
    canvas.fill(Rect { h: bar - 10, ..SCREEN }, NIGHT[0]);
    canvas.fill(Rect { y: SCREEN.h - bar, ..SCREEN }, NIGHT[0]);
    canvas.nine_slice(PANEL, SPEECH);
    if let Some(page) = story.page(pages) {
        let mouth = usize::from(story.is_typing(pages) && story.ticks / 6 % 2 == 1);
        canvas.sprite(page.sheet, page.frame + mouth, SPEECH.x + 8, SPEECH.y + 8);
    }
    story.draw_caption(canvas, pages, Rect::new(SPEECH.x + 66, SPEECH.y + 14, 336, 36), GOLD[4]);
    canvas.hints(&story_hints(view), MIDDLE, SCREEN.h - bar + 22);
}

fn rewards(canvas: &mut Canvas, world: &World, reward: Reward, view: &View) {
    let opened = (reward.age as f32 / REWARD_DEAF as f32).min(1.0);
    canvas.dim(0.6 * opened);
    let level = (world.farmer.level + 1).saturating_sub(world.farmer.rewards);
    canvas.text(&format!("LEVEL {level}"), MIDDLE, 56, Ink::large(GOLD[3]).centred().outlined());
    canvas.text("Choose your seeds", MIDDLE, 78, Ink::small(STEEL[4]).centred().outlined());
    for (index, crop) in reward.offers.into_iter().enumerate() {
        let is_lit = index == reward.highlighted && opened == 1.0;
        let waiting = (1.0 - opened * (1.4 - 0.2 * index as f32)).max(0.0);
        let area =
            card(index).offset(0, (waiting * waiting * 260.0) as i32 - 4 * i32::from(is_lit));
        if is_lit {
            canvas.fill(area.inset(-2), GOLD[3]);
        }
        offer(canvas, area, crop, is_lit, view);
        let owned = world.plants.iter().filter(|plant| plant.crop == crop).count();
        let ink = Ink::small(EARTH[4]).centred();
        canvas.text(&format!("{owned} planted"), area.x + area.w / 2, area.y + 130, ink);
    }
    let hints = [view.hint(&[LEFT, RIGHT], "Choose"), view.hint(&[CONFIRM], "Take")];
    canvas.hints(&hints, MIDDLE, 272);
}

fn offer(canvas: &mut Canvas, area: Rect, crop: Crop, is_lit: bool, view: &View) {
    let (middle, hue) = (area.x + area.w / 2, HUES[crop as usize]);
    let centre = vec2(middle as f32, area.y as f32 + 42.0);
    canvas.nine_slice(PANEL, area);
    canvas.glow(centre + vec2(0.0, 6.0), 44.0, hue.with_alpha(if is_lit { 130 } else { 50 }));
    let frame = 6 * crop as usize + if is_lit { view.effects.clock / 9 % 4 } else { 0 };
    canvas.turned((TOWERS, frame), centre, 0.0, Vec2::splat(2.0), Style::PLAIN);
    canvas.key_cap(view.cap(seed(crop as usize)), area.x + 8, area.y + 8);
    canvas.text(
        &format!("+{REWARD_SEEDS}"),
        area.right() - 9,
        area.y + 8,
        Ink::small(LEAF[6]).right(),
    );
    canvas.text(crop.label(), middle, area.y + 78, Ink::large(hue).centred());
    let pitch = Rect::new(area.x + 8, area.y + 102, area.w - 16, 24);
    canvas.paragraph(PITCHES[crop as usize], pitch, Ink::small(GOLD[4]).centred());
}

/// The picture fades evenly to black under the verdict and the run's figures.
fn ending(canvas: &mut Canvas, world: &World, since_end: u32) {
    canvas.fill(SCREEN, Color::BLACK.with_alpha(alpha(since_end as f32 / FADE_TICKS as f32)));
    let (verdict, color) =
        if world.farmer.health == 0 { ("GAME OVER", RED[3]) } else { ("THE FORT HELD", GOLD[3]) };
    canvas.banner(Rect::new(0, 104, SCREEN.w, 36), verdict, "", color);
    let rows = [
        (BLADE, "Enemies killed", world.kills),
        (SUN, "Days survived", world.calendar.day - 1),
        (STAR, "Final level", world.farmer.level),
    ];
    canvas.fill(Rect::new(230, 194, 180, 64), Color::BLACK.with_alpha(170));
    for (y, (icon, label, figure)) in (201..).step_by(18).zip(rows) {
        canvas.sprite(ICONS, icon, 240, y);
        canvas.text(label, 259, y, Ink::small(STEEL[3]));
        canvas.text(&figure.to_string(), 400, y, Ink::small(GOLD[3]).right());
    }
}
