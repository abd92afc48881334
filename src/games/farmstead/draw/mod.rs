//! Farmstead's picture, from the ground up, and what it asks to have played.

mod boss;
mod figures;
mod ground;
mod hazards;
mod hud;
mod light;
mod market;
mod marks;
mod scenery;
mod screens;
mod seasons;
mod spotlight;
mod summary;

pub(super) use figures::{FEET, corpse};
pub(super) use summary::OUTRO_TICKS;

use super::crops::Crop;
use super::enemy::Enemy;
use super::event::Event;
use super::map::Cell;
use super::plants::Plant;
use super::tales::Tale;
use super::world::{Scene, World};
use super::{Farmstead, feedback};
use crate::assets::farmstead::music;
use crate::collide::Aabb;
use crate::engine::{Camera, Effects, Game, Show, Soundscape, Status, View};
use crate::math::{Vec2, vec2};
use crate::ui::Canvas;
use spotlight::Spotlight;

/// How far outside the view a thing can stand and still show in it, in pixels.
const OVERHANG: f32 = 48.0;
const LARGE_OVERHANG: f32 = 100.0;
/// Plants are sorted as if they stood this much farther back, so they never hide whoever walks by.
const PLANT_SETBACK: Vec2 = vec2(0.0, 26.0);
/// With this many enemies, every part of the combat tune plays.
const FULL_BAND: f32 = 24.0;

impl Show for Farmstead {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let world = self.world();
        match world.scene {
            Scene::Cutscene(tale @ (Tale::Opening | Tale::Ending), story) => {
                story.draw(canvas, tale.pages(), &screens::story_hints(view));
            }
            Scene::Finale(finale) => market::finale(canvas, finale, view),
            // Once it has ended, everything freezes: shake and particles would not.
            _ if self.status() != Status::Playing => {
                let corner = summary::corner(world, view.since_end);
                canvas.looking_from(corner, |canvas| draw_world(canvas, self, corner, view));
                summary::ending(canvas, world, view.since_end);
            }
            _ => {
                let corner = world.camera().corner + view.effects.jolt();
                canvas.looking_from(corner, |canvas| {
                    draw_world(canvas, self, corner, view);
                    view.effects.draw(canvas);
                });
                light::fade_between_days(canvas, world);
                screens::draw(canvas, self, view);
            }
        }
    }

    fn draw_beside_pause_menu(&self, canvas: &mut Canvas) {
        summary::beside_pause_menu(canvas, self.world());
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        feedback::react(self.world(), event, effects);
    }

    fn ambience(&self, effects: &mut Effects) {
        feedback::ambience(self.world(), effects);
    }

    fn soundscape(&self) -> Soundscape {
        let world = self.world();
        let enemies = world.enemies.len();
        let tune = match world.scene {
            Scene::Cutscene(Tale::Ending, _) | Scene::Finale(_) => music::HARVEST_HOME,
            _ if world.has_retired => music::HARVEST_HOME,
            _ if world.boss().is_some() => music::BOSS,
            _ if enemies == 0 => music::CALM,
            _ => music::COMBAT,
        };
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
    Crop(&'a Crop),
    Scarecrow(Vec2),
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

/// The world as it is seen from `corner`.
fn draw_world(canvas: &mut Canvas, game: &Farmstead, corner: Vec2, view: &View) {
    let world = game.world();
    let seen = Camera { corner }.view();
    let standing = standing_in(world, seen);
    let spotlight =
        Spotlight::among(world.farmer.at, standing.iter().filter_map(|it| it.1.as_figure()));
    ground::draw(canvas, world, seen);
    for &(_, thing) in &standing {
        match thing {
            Standing::Scenery(cell) => scenery::shadow(canvas, world, cell),
            Standing::Plant(plant) => marks::under_plant(canvas, plant),
            Standing::Enemy(enemy) => marks::under_enemy(canvas, enemy),
            Standing::Farmer => marks::under_farmer(canvas, world, &game.player),
            Standing::Crop(_) | Standing::Scarecrow(_) => {}
        }
    }
    for &(_, thing) in &standing {
        draw_standing(canvas, thing, world, spotlight, view);
    }
    if spotlight.is_full() {
        figures::farmer(canvas, world, spotlight);
    }
    light::draw(canvas, world, seen);
    marks::overhead(canvas, world, seen.grown(OVERHANG));
    spotlight.draw_marker(canvas, world.clock);
}

fn draw_standing(
    canvas: &mut Canvas,
    thing: Standing,
    world: &World,
    spotlight: Spotlight,
    view: &View,
) {
    match thing {
        Standing::Scenery(cell) => scenery::draw(canvas, world, cell, view),
        Standing::Crop(crop) => figures::crop(canvas, crop, world),
        Standing::Scarecrow(at) => figures::scarecrow(canvas, at, world.clock),
        Standing::Plant(plant) => figures::plant(canvas, plant, world.clock),
        Standing::Enemy(enemy) if enemy.breed.is_boss() => boss::draw(canvas, enemy, world.clock),
        Standing::Enemy(enemy) => figures::enemy(canvas, enemy, world),
        Standing::Farmer => figures::farmer(canvas, world, spotlight),
    }
}

/// All that stands in view, with its place, from the back to the front.
fn standing_in(world: &World, seen: Aabb) -> Vec<(Vec2, Standing<'_>)> {
    let cells = Cell::covering(seen.grown(LARGE_OVERHANG));
    let scenery = cells.filter(|&cell| scenery::stands_in(&world.map, cell));
    let mut all: Vec<_> = scenery.map(|cell| (cell.centre(), Standing::Scenery(cell))).collect();
    let plants = world.plants.iter().map(|it| (it.at() - PLANT_SETBACK, Standing::Plant(it)));
    let crops =
        world.standing_crops().map(|it| (it.cell.centre() - PLANT_SETBACK, Standing::Crop(it)));
    let enemies = world.enemies.iter().map(|enemy| (enemy.at, Standing::Enemy(enemy)));
    let near = seen.grown(if world.boss().is_some() { LARGE_OVERHANG } else { OVERHANG });
    all.extend(plants.chain(crops).chain(enemies).filter(|&(at, _)| near.contains(at)));
    all.extend(world.lure().map(|at| (at, Standing::Scarecrow(at))));
    all.push((world.farmer.at, Standing::Farmer));
    all.sort_by_key(|&(at, _)| at.y as i32);
    all
}
