//! From the records of a save to a live game, with the checks that no single value can make.

use std::collections::{BTreeMap, BTreeSet};

use super::records::*;
use crate::engine::Story;
use crate::games::farmstead::chicken::{Chicken, Coop};
use crate::games::farmstead::enemy::{Enemy, Role};
use crate::games::farmstead::map::{Cell, Tile};
use crate::games::farmstead::world::{Mode, Scene, World};
use crate::games::farmstead::{DESCRIPTOR, Farmstead, Hands, controls::CONTROLS, days::Calendar};
use crate::games::farmstead::{farmer::Farmer, missiles::Missile, plants::Plant, reward::Reward};
use crate::input::{Controller, Input};
use crate::math::Rng;
use crate::text::{ParseError, excerpt};

/// The limit on pairs of enemies that share a tile. The largest horde has about a tenth of this.
const MAX_CROWDING: usize = 2_000_000;

pub(super) fn game(saved: SavedGame) -> Result<Farmstead, ParseError> {
    if !saved.game.trim().eq_ignore_ascii_case(DESCRIPTOR.id) {
        return Err(ParseError::new(
            "it is not a Farmstead save: it has no `game = \"farmstead\"`",
        ));
    }
    if saved.end.is_none() {
        return Err(ParseError::new("it has been cut short: its last line, `[end]`, is missing"));
    }
    let farm = saved.farm.ok_or(ParseError::new("it has no `[farm]`"))?;
    let mode = farm.horde.map_or(Mode::Survival, |zombies| Mode::Horde(zombies.0));
    Ok(Farmstead {
        ticks: saved.ticks.0.into(),
        hands: hands(&saved.input)?,
        practice: saved.practice,
        farm: world(&farm, mode)?,
        tutorial: saved.tutorial.map(|tutorial| world(&tutorial, Mode::Tutorial)).transpose()?,
    })
}

fn hands(saved: &SavedInput) -> Result<Hands, ParseError> {
    let mut input = saved.pointer.map_or(Input::IDLE, |at| Input::IDLE.pointing_at(at.0));
    for id in &saved.held {
        let control = CONTROLS.iter().find(|control| control.id.eq_ignore_ascii_case(id.trim()));
        let unknown =
            || ParseError::new(format!("`held` has \"{}\", which is no action", excerpt(id)));
        input = input.with(control.ok_or_else(unknown)?.action);
    }
    let mut controller = Controller::default();
    controller.update(input);
    let confirm_held = saved.confirm_held.0;
    let load_held = saved.load_held.0;
    Ok(Hands { controller, confirm_held, load_held, pointing: saved.pointing })
}

fn world(saved: &SavedWorld, mode: Mode) -> Result<World, ParseError> {
    let rng = saved.random.map_or(Some(Rng::new(0)), |state| Rng::from_state(state.0));
    let world = World {
        rng: rng.ok_or(ParseError::new("`random` cannot be all zeros"))?,
        clock: saved.ticks_played.0,
        scene: scene(saved)?,
        untold: saved.untold.iter().map(|tale| tale.0).collect(),
        calendar: calendar(saved),
        farmer: farmer(&saved.farmer),
        coop: coop(saved),
        plants: saved.plants.iter().map(plant).collect(),
        enemies: saved.enemies.iter().map(enemy).collect(),
        missiles: saved.missiles.iter().map(missile).collect(),
        kills: saved.kills.0,
        score: saved.score.0,
        ..World::empty(mode, 0)
    };
    check(&world).map(|()| world).map_err(ParseError::new)
}

/// Everyone must be on open ground, each plant on farmland of its own, and the tutorial's farmer alive.
fn check(world: &World) -> Result<(), String> {
    let walkers = world.enemies.iter().map(|enemy| ("an enemy", enemy.at));
    for (who, at) in walkers.chain([("the farmer", world.farmer.at)]) {
        if world.map.is_solid(Cell::at(at)) {
            return Err(format!("{who} is at [{}, {}], which is not open ground", at.x, at.y));
        }
    }
    let mut planted = BTreeSet::new();
    for &Plant { cell, .. } in &world.plants {
        let is_taken = !planted.insert((cell.x, cell.y));
        if is_taken || world.map.tile(cell) != Some(Tile::Farmland) {
            let Cell { x, y } = cell;
            return Err(format!("a plant is in column {x}, row {y}, which is not free farmland"));
        }
    }
    if world.mode == Mode::Tutorial && world.farmer.health == 0 {
        return Err("the farmer's `health` cannot be 0 in the tutorial".to_owned());
    }
    check_crowding(&world.enemies)
}

/// A tick takes time and memory for each pair of enemies that touch.
fn check_crowding(enemies: &[Enemy]) -> Result<(), String> {
    let mut counts = BTreeMap::new();
    let mut pairs = 0;
    for enemy in enemies {
        let Cell { x, y } = Cell::at(enemy.at);
        let count = counts.entry((x, y)).or_insert(0);
        pairs += *count;
        *count += 1;
        if pairs > MAX_CROWDING {
            return Err(format!("too many enemies stand in column {x}, row {y}"));
        }
    }
    Ok(())
}

fn scene(saved: &SavedWorld) -> Result<Scene, ParseError> {
    Ok(match (&saved.cutscene, &saved.reward) {
        (Some(_), Some(_)) => {
            return Err(ParseError::new("it has both a `cutscene` and a `reward`"));
        }
        (Some(cutscene), None) => {
            let story = Story { page: cutscene.page.0, ticks: cutscene.ticks_shown.0 };
            Scene::Cutscene(cutscene.tale.0, story)
        }
        (None, Some(reward)) => Scene::Reward(Reward {
            offers: reward.offers.0.map(|crop| crop.0),
            highlighted: reward.highlighted.0 as usize,
            age: reward.ticks_shown.0,
        }),
        (None, None) => Scene::Play,
    })
}

fn calendar(saved: &SavedWorld) -> Calendar {
    Calendar {
        day: saved.day.0,
        since_dawn: saved.ticks_since_dawn.0,
        waves: saved.waves_today.0,
        next_wave_in: saved.next_wave_in.0,
        dusk: saved.ticks_of_dusk.0,
    }
}

fn coop(saved: &SavedWorld) -> Coop {
    let chicken = |saved: &SavedChicken| Chicken { at: saved.at.0, runs_left: saved.runs_left };
    let running = saved.chickens.iter().map(chicken).collect();
    Coop { running, called: saved.chicken_called, rescued: saved.chicken_rescued }
}

fn farmer(saved: &SavedFarmer) -> Farmer {
    Farmer {
        at: saved.at.0,
        facing: saved.facing.0,
        stride: saved.ticks_walked.0,
        health: saved.health.0,
        grace: saved.grace.0,
        swing_timer: saved.swing.0,
        dash_timer: saved.dash.0,
        dash_way: saved.dash_way.0,
        level: saved.level.0,
        xp: saved.xp.0,
        rewards: saved.rewards_due.0,
        seeds: saved.seeds.0.map(|count| count.0),
        chosen: saved.chosen_seed.0,
    }
}

fn plant(saved: &SavedPlant) -> Plant {
    Plant {
        crop: saved.kind.0,
        cell: Cell { x: saved.column.0 as i32, y: saved.row.0 as i32 },
        health: saved.health.map_or(saved.kind.0.stats().health, |health| health.0),
        growing: saved.growing.0,
        resting: saved.resting.0,
        flash: saved.flash.0,
        faces_left: saved.faces_left,
    }
}

fn enemy(saved: &SavedEnemy) -> Enemy {
    Enemy {
        breed: saved.kind.0,
        role: role(saved.role.0, saved.post.0 as u8),
        look: saved.look.0 as u8,
        at: saved.at.0,
        heading: saved.heading.0,
        shove: saved.shove.0,
        health: saved.health.map_or(saved.kind.0.stats().health, |health| health.0),
        doing: saved.doing.0,
        busy: saved.ticks_busy.0,
        pause: saved.pause.0,
        flash: saved.flash.0,
        chill: saved.chill.0,
    }
}

fn role(rank: Rank, post: u8) -> Role {
    match rank {
        Rank::Loner => Role::Loner,
        Rank::Practice => Role::Practice,
        Rank::Archer => Role::Archer(post),
        Rank::Guard => Role::Guard(post),
        Rank::Captain => Role::Captain,
    }
}

fn missile(saved: &SavedMissile) -> Missile {
    let crop = saved.fired_by.map(|crop| crop.0);
    Missile { crop, at: saved.at.0, velocity: saved.velocity.0, life: saved.life.0 }
}
