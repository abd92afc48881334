//! What covers the play: the HUD, the day's banner, cutscenes, and a level's reward.

use super::marks::HUES;
use super::{hud, market};
use crate::assets::farmstead::{FACES, PANEL, TOWERS};
use crate::assets::palette::{EARTH, GOLD, LEAF, NIGHT, RED, STEEL};
use crate::engine::{Story, StoryPage, View, seconds};
use crate::games::farmstead::controls::{CONFIRM, LEFT, RIGHT, SKIP, seed};
use crate::games::farmstead::enemy::{Activity, Breed};
use crate::games::farmstead::farmer::Character;
use crate::games::farmstead::reward::{Reward, card};
use crate::games::farmstead::tales::{self, Tale};
use crate::games::farmstead::world::{Mode, Scene, World};
use crate::games::farmstead::{Farmstead, species::Species, tuning::*};
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Hint, Ink, SCREEN, alpha};

const BANNER_TICKS: u32 = seconds(3.0);
const BANNER: Rect = Rect::new(0, 62, SCREEN.w, 44);
const MIDDLE: i32 = SCREEN.w / 2;
const SPEECH: Rect = Rect::new(112, 236, 416, 64);

/// What each day's banner says, up to the season's last.
const OMENS: [&str; LAST_DAY as usize] = [
    "Sow your seeds. Something is stirring.",
    "Something will throw from beyond your plants' reach. Go and get it.",
    "Bones that shoot, and a mole that only you can strike.",
    "Something howls. Sow a seed on its own kind to raise it.",
    "A squad is coming, warded against plants. Break the ring of archers.",
    "Summer. Slimes have smelt your plants.",
    "Knights ride out. Step off the red line.",
    "The whole churchyard is up.",
    "They have brought their friends.",
    "Something huge has ripened in the pumpkin patch.",
    "Autumn. From today the dead grow tougher.",
    "Nobody knows what comes next.",
    "The leaves are down, and the dead are up.",
    "An engine coughs, far off.",
    "The old thresher has started by itself.",
    "Winter. Five more nights.",
    "The ground is hard. They dig anyway.",
    "A green light hangs over the churchyard.",
    "Mend what you can.",
    "What fell with the comet is coming for its seeds.",
];

pub(super) fn draw(canvas: &mut Canvas, game: &Farmstead, view: &View) {
    let world = game.world();
    // A cutscene's bars would cut through it.
    if !matches!(world.scene, Scene::Cutscene(..)) {
        hud::draw(canvas, game, view);
    }
    match world.scene {
        Scene::Play => banner(canvas, world),
        Scene::Cutscene(tale, story) => cutscene(canvas, world, tale, story, view),
        Scene::Reward(reward) => rewards(canvas, world, reward, view),
        Scene::Market(open) => market::draw(canvas, world, open, view),
        Scene::Finale(_) => {}
    }
}

/// Announces a boss as it enters, and otherwise the day.
fn banner(canvas: &mut Canvas, world: &World) {
    let day = world.calendar.day;
    let entering = world.boss().filter(|boss| boss.activity == Activity::Rising);
    let (headline, detail, age) = match (world.mode, entering) {
        (_, Some(boss)) => {
            let name = boss.breed.boss().map_or("", |it| it.name);
            (name.to_uppercase(), "", boss.busy + BANNER_TICKS - BOSS_ENTRANCE)
        }
        (Mode::Survival(_), _) => {
            let omen = OMENS.get(day as usize - 1).unwrap_or(&"There are always more.");
            (format!("DAY {day}"), *omen, world.calendar.since_dawn)
        }
        (Mode::Horde(zombies), _) => (
            format!("A HORDE OF {zombies}"),
            "Hold the fort. Only you can harm the warded.",
            world.clock,
        ),
        (Mode::Tutorial, _) => return,
    };
    let color = if day == SQUAD_DAY || Breed::boss_of(day).is_some() { RED[3] } else { GOLD[3] };
    if let Some(left) = BANNER_TICKS.checked_sub(age) {
        let opacity = alpha(left.min(age + 8) as f32 / 20.0);
        canvas.banner(BANNER, &headline, detail, color.with_alpha(opacity));
    }
}

pub(super) fn story_hints<'a>(view: &'a View) -> [Hint<'a>; 2] {
    [view.hint(&[CONFIRM], "Go on"), view.hint(&[SKIP], "Skip")]
}

/// The speaker's portrait and words, between black bars that slide in.
fn cutscene(canvas: &mut Canvas, world: &World, tale: Tale, story: Story, view: &View) {
    let pages = tale.pages();
    let slide = if story.page == 0 { story.ticks.min(11) } else { 11 };
    let bar = 4 * slide as i32 + 12;
    canvas.fill(Rect { h: bar - 10, ..SCREEN }, NIGHT[0]);
    canvas.fill(Rect { y: SCREEN.h - bar, ..SCREEN }, NIGHT[0]);
    canvas.nine_slice(PANEL, SPEECH);
    if let Some(page) = story.page(pages) {
        let mouth = usize::from(story.is_typing(pages) && story.ticks / 6 % 2 == 1);
        portrait(canvas, world, page, mouth);
    }
    story.draw_caption(canvas, pages, Rect::new(SPEECH.x + 66, SPEECH.y + 14, 336, 36), GOLD[4]);
    canvas.hints(&story_hints(view), MIDDLE, SCREEN.h - bar + 22);
}

/// The page's speaker, as the chosen farmer or as the plant that has grown. `mouth` is 1 if open.
fn portrait(canvas: &mut Canvas, world: &World, page: &StoryPage, mouth: usize) {
    let grown = world.plants.iter().find(|plant| plant.is_grown());
    let (sheet, first) = match (page.frame, world.farmer.character, grown) {
        (tales::PLANT, _, Some(plant)) => (FACES, 4 + 2 * plant.species as usize),
        (tales::FARMER, Character::Rosa, _) => (FACES, 0),
        (tales::FARMER, Character::Wren, _) => (FACES, 2),
        _ => (page.sheet, page.frame),
    };
    canvas.sprite(sheet, first + mouth, SPEECH.x + 8, SPEECH.y + 8);
}

fn rewards(canvas: &mut Canvas, world: &World, reward: Reward, view: &View) {
    let opened = (reward.age as f32 / MENU_GRACE as f32).min(1.0);
    canvas.dim(0.6 * opened);
    let level = (world.farmer.level + 1).saturating_sub(world.farmer.rewards);
    canvas.text(&format!("LEVEL {level}"), MIDDLE, 56, Ink::large(GOLD[3]).centred().outlined());
    canvas.text("Choose your seeds", MIDDLE, 78, Ink::small(STEEL[4]).centred().outlined());
    for (index, species) in reward.offers.into_iter().enumerate() {
        let is_lit = index == reward.highlighted && opened == 1.0;
        let waiting = (1.0 - opened * (1.4 - 0.2 * index as f32)).max(0.0);
        let area =
            card(index).offset(0, (waiting * waiting * 260.0) as i32 - 4 * i32::from(is_lit));
        if is_lit {
            canvas.fill(area.inset(-2), GOLD[3]);
        }
        offer(canvas, area, species, is_lit, view);
        let owned = world.plants.iter().filter(|plant| plant.species == species).count();
        let ink = Ink::small(EARTH[4]).centred();
        canvas.text(&format!("{owned} planted"), area.x + area.w / 2, area.y + 130, ink);
        let seeds = format!("+{}", world.reward_seeds());
        canvas.text(&seeds, area.right() - 9, area.y + 8, Ink::small(LEAF[6]).right());
    }
    // The cards rise through the hints' place.
    if opened == 1.0 {
        let hints = [view.hint(&[LEFT, RIGHT], "Choose"), view.hint(&[CONFIRM], "Take")];
        canvas.hints(&hints, MIDDLE, 272);
    }
}

fn offer(canvas: &mut Canvas, area: Rect, species: Species, is_lit: bool, view: &View) {
    let middle = area.x + area.w / 2;
    let hue = HUES[species as usize];
    let centre = vec2(middle as f32, area.y as f32 + 42.0);
    canvas.nine_slice(PANEL, area);
    canvas.glow(centre + vec2(0.0, 6.0), 44.0, hue.with_alpha(if is_lit { 130 } else { 50 }));
    let frame = 6 * species as usize + if is_lit { view.effects.clock / 9 % 4 } else { 0 };
    canvas.turned((TOWERS, frame), centre, 0.0, Vec2::splat(2.0), Style::PLAIN);
    canvas.key_cap(view.cap(seed(species as usize)), area.x + 8, area.y + 8);
    canvas.text(species.label(), middle, area.y + 78, Ink::large(hue).centred());
    let pitch = Rect::new(area.x + 8, area.y + 102, area.w - 16, 24);
    canvas.paragraph(species.description().does, pitch, Ink::small(GOLD[4]).centred());
}
