//! Farmstead's picture, from the ground up, and what it asks to have played.

mod figures;
mod ground;
mod hud;
mod marks;
mod scenery;
mod screens;
mod spotlight;

pub(super) use figures::{FEET, corpse};
pub(super) use screens::OUTRO_TICKS;

use super::enemy::Enemy;
use super::event::Event;
use super::map::Cell;
use super::plants::Plant;
use super::tales::Tale;
use super::world::{Scene, World};
use super::{Farmstead, feedback};
use crate::assets::farmstead::music;
use crate::collide::Aabb;
use crate::engine::{Effects, Game, Show, Soundscape, Status, View};
use crate::math::{Vec2, vec2};
use crate::ui::Canvas;
use spotlight::Spotlight;

/// How far outside the view a thing can stand and still show in it, in pixels.
const OVERHANG: f32 = 48.0;
const SCENERY_OVERHANG: f32 = 100.0;
/// Plants are sorted as if they stood this much farther back, so they never hide whoever walks by.
const PLANT_SETBACK: Vec2 = vec2(0.0, 26.0);
/// With this many enemies, every part of the combat tune plays.
const FULL_BAND: f32 = 24.0;

impl Show for Farmstead {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let world = self.world();
        if let Scene::Cutscene(Tale::Opening, story) = world.scene {
            return story.draw(canvas, Tale::Opening.pages(), &screens::story_hints(view));
        }
        // Once it has ended, everything freezes: shake and particles would not.
        let is_live = self.status() == Status::Playing;
        let jolt = if is_live { view.effects.jolt() } else { Vec2::ZERO };
        canvas.looking_from(world.camera().corner + jolt, |canvas| {
            draw_world(canvas, self, view);
            if is_live {
                view.effects.draw(canvas);
            }
        });
        screens::daylight(canvas, world);
        hud::draw(canvas, self, view);
        screens::draw(canvas, self, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        feedback::react(self.world(), event, effects);
    }

    fn ambience(&self, effects: &mut Effects) {
        feedback::ambience(self.world(), effects);
    }

    fn soundscape(&self) -> Soundscape {
        let enemies = self.world().enemies.len();
        let tune = if enemies == 0 { music::CALM } else { music::COMBAT };
        let tune = (self.status() != Status::Lost).then_some(tune);
        Soundscape { tune, intensity: (enemies as f32 / FULL_BAND).min(1.0), loops: Vec::new() }
    }

    fn corner(&self) -> Vec2 {
        self.world().camera().corner
    }

    fn ticker(&self) -> Option<String> {
        let world = self.world();
        Some(format!("Enemies alive: {}  killed: {}", world.enemies.len(), world.kills))
    }
}

/// Something that stands on the ground, and so hides what is farther up the screen.
#[derive(Clone, Copy)]
enum Standing<'a> {
    Scenery(Cell),
    Plant(&'a Plant),
    Enemy(&'a Enemy),
    Farmer,
}

impl Standing<'_> {
    /// Where it is, if the farmer could be mistaken for it.
    fn as_figure(self) -> Option<Vec2> {
        match self {
            Self::Plant(plant) if plant.is_grown() => Some(plant.at()),
            Self::Enemy(enemy) => Some(enemy.at),
            _ => None,
        }
    }
}

fn draw_world(canvas: &mut Canvas, game: &Farmstead, view: &View) {
    let (world, seen) = (game.world(), game.world().camera().view());
    let standing = standing_in(world, seen);
    let spotlight =
        Spotlight::among(world.farmer.at, standing.iter().filter_map(|it| it.1.as_figure()));
    ground::draw(canvas, world, seen);
    for &(_, thing) in &standing {
        match thing {
            Standing::Scenery(cell) => scenery::shadow(canvas, world, cell),
            Standing::Plant(plant) => marks::under_plant(canvas, plant),
            Standing::Enemy(enemy) => marks::under_enemy(canvas, enemy),
            Standing::Farmer => marks::under_farmer(canvas, world, &game.hands),
        }
    }
    for &(_, thing) in &standing {
        match thing {
            Standing::Scenery(cell) => scenery::draw(canvas, world, cell, view),
            Standing::Plant(plant) => figures::plant(canvas, plant, world.clock, spotlight),
            Standing::Enemy(enemy) => figures::enemy(canvas, enemy, world),
            Standing::Farmer => figures::farmer(canvas, world, spotlight),
        }
    }
    marks::overhead(canvas, world, seen.grown(OVERHANG));
    spotlight.draw_marker(canvas, world.clock);
}

/// All that stands in view, with its place, from the back to the front.
fn standing_in(world: &World, seen: Aabb) -> Vec<(Vec2, Standing<'_>)> {
    let cells = Cell::covering(seen.grown(SCENERY_OVERHANG));
    let scenery = cells.filter(|&cell| scenery::stands_in(&world.map, cell));
    let mut all: Vec<_> = scenery.map(|cell| (cell.centre(), Standing::Scenery(cell))).collect();
    let plants =
        world.plants.iter().map(|plant| (plant.at() - PLANT_SETBACK, Standing::Plant(plant)));
    let enemies = world.enemies.iter().map(|enemy| (enemy.at, Standing::Enemy(enemy)));
    let near = seen.grown(OVERHANG);
    all.extend(plants.chain(enemies).filter(|&(at, _)| near.contains(at)));
    all.push((world.farmer.at, Standing::Farmer));
    all.sort_by_key(|&(at, _)| at.y as i32);
    all
}

/// The nearest pixel to a point, rounded as the canvas rounds its corner.
fn pixel(at: Vec2) -> (i32, i32) {
    ((at.x + 0.5).floor() as i32, (at.y + 0.5).floor() as i32)
}
