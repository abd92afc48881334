//! From the records of a save to a live game.

use std::collections::BTreeMap;

use super::check::check;
use super::records::*;
use super::words::{MissileKind, Rank};
use crate::engine::Story;
use crate::games::farmstead::blasts::Blast;
use crate::games::farmstead::chicken::{Chicken, Coop};
use crate::games::farmstead::damage::Source;
use crate::games::farmstead::enemy::{Enemy, Role};
use crate::games::farmstead::market::{Market, Spot};
use crate::games::farmstead::missiles::{Missile, Projectile};
use crate::games::farmstead::tools::Toolkit;
use crate::games::farmstead::world::{Mode, Scene, World};
use crate::games::farmstead::{
    DESCRIPTOR, Farmstead, PlayerInput, controls::CONTROLS, days::Calendar,
};
use crate::games::farmstead::{farmer::Farmer, map::Cell, plants::Plant, reward::Reward};
use crate::games::farmstead::{gear::Scarecrow, season::Finale};
use crate::input::{Controller, Input};
use crate::math::Rng;
use crate::text::{ParseError, excerpt};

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
    let mode = farm.horde.map_or(Mode::Survival(farm.map.0), |zombies| Mode::Horde(zombies.0));
    Ok(Farmstead {
        ticks: saved.ticks.0.into(),
        player: player(&saved.input)?,
        practice: saved.practice,
        farm: world(&farm, mode)?,
        tutorial: saved.tutorial.map(|tutorial| world(&tutorial, Mode::Tutorial)).transpose()?,
    })
}

fn player(saved: &SavedInput) -> Result<PlayerInput, ParseError> {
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
    Ok(PlayerInput { controller, confirm_held, load_held, pointing: saved.pointing })
}

fn world(saved: &SavedWorld, mode: Mode) -> Result<World, ParseError> {
    let rng = saved.random.map_or(Some(Rng::new(0)), |state| Rng::from_state(state.0));
    let world = World {
        rng: rng.ok_or(ParseError::new("`random` cannot be all zeros"))?,
        clock: saved.ticks_played.0,
        scene: scene(saved)?,
        untold: saved.untold.iter().map(|tale| tale.0).collect(),
        calendar: calendar(saved),
        is_market_due: saved.market_due,
        has_retired: saved.retired,
        almanac: saved.almanac.iter().map(|hybrid| hybrid.0).collect(),
        damage_done: damage_done(&saved.damage_done),
        kills: saved.kills.0,
        score: saved.score.0,
        ..populated(saved, mode)?
    };
    check(&world).map(|()| world).map_err(ParseError::new)
}

/// The mode's map, with all that the save has on it.
fn populated(saved: &SavedWorld, mode: Mode) -> Result<World, ParseError> {
    let mut world = World {
        farmer: farmer(&saved.farmer)?,
        coop: coop(saved),
        plants: saved.plants.iter().map(plant).collect(),
        enemies: saved.enemies.iter().map(enemy).collect(),
        missiles: saved.missiles.iter().map(missile).collect(),
        blasts: saved.blasts.iter().map(blast).collect(),
        scarecrow: saved.scarecrow.as_ref().map(|it| Scarecrow { at: it.at.0, life: it.life.0 }),
        ..World::empty(mode, 0)
    };
    if saved.crops.len() > world.crops.len() {
        return Err(ParseError::new(format!("this map has only {} `crops`", world.crops.len())));
    }
    for (crop, ripening) in world.crops.iter_mut().zip(&saved.crops) {
        crop.ripening = ripening.0;
    }
    Ok(world)
}

fn damage_done(saved: &SavedDamage) -> BTreeMap<Source, u32> {
    let own = [(Source::Weapon, saved.weapon.0), (Source::Hen, saved.hen.0)];
    let plants = saved.plants.iter().map(|(species, damage)| (Source::Plant(species.0), damage.0));
    let tools = saved.tools.iter().map(|(tool, damage)| (Source::Tool(tool.0), damage.0));
    own.into_iter().chain(plants).chain(tools).filter(|&(_, damage)| damage > 0).collect()
}

fn scene(saved: &SavedWorld) -> Result<Scene, ParseError> {
    let scenes = [
        saved.cutscene.as_ref().map(cutscene),
        saved.reward.as_ref().map(reward),
        saved.market.as_ref().map(market),
        saved.finale.as_ref().map(finale),
    ];
    match scenes.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => Ok(Scene::Play),
        [scene] => Ok(scene),
        _ => Err(ParseError::new("it has two of `cutscene`, `reward`, `market` and `finale`")),
    }
}

fn cutscene(saved: &SavedCutscene) -> Scene {
    Scene::Cutscene(saved.tale.0, Story { page: saved.page.0, ticks: saved.ticks_shown.0 })
}

fn reward(saved: &SavedReward) -> Scene {
    Scene::Reward(Reward {
        offers: saved.offers.0.map(|species| species.0),
        highlighted: saved.highlighted.0 as usize,
        age: saved.ticks_shown.0,
    })
}

fn market(saved: &SavedMarket) -> Scene {
    Scene::Market(Market {
        offers: saved.offers.0.map(|tool| tool.0),
        highlighted: Spot { column: saved.highlighted.0 as usize, at_stall: saved.at_stall },
        age: saved.ticks_shown.0,
    })
}

fn finale(saved: &SavedFinale) -> Scene {
    Scene::Finale(Finale { retires: saved.retires, age: saved.ticks_shown.0 })
}

fn calendar(saved: &SavedWorld) -> Calendar {
    Calendar {
        day: saved.day.0,
        since_dawn: saved.ticks_since_dawn.0,
        sun: saved.sun.unwrap_or(saved.ticks_since_dawn).0,
        waves: saved.waves_today.0,
        next_wave_in: saved.next_wave_in.0,
        dusk: saved.ticks_of_dusk.0,
    }
}

fn coop(saved: &SavedWorld) -> Coop {
    let chicken = |saved: &SavedChicken| Chicken {
        at: saved.at.0,
        runs_left: saved.runs_left,
        is_rescue: saved.rescues,
    };
    let running = saved.chickens.iter().map(chicken).collect();
    let calls = u32::from(saved.chicken_called) + saved.more_chicken_calls.0;
    Coop { running, calls, rescued: saved.chicken_rescued }
}

fn farmer(saved: &SavedFarmer) -> Result<Farmer, ParseError> {
    Ok(Farmer {
        character: saved.name.0,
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
        caption_timer: saved.caption.0,
        carried: saved.carried.as_ref().map(plant),
        tools: toolkit(saved)?,
        harvest: saved.harvest.0,
    })
}

fn toolkit(saved: &SavedFarmer) -> Result<Toolkit, ParseError> {
    let mut kit = Toolkit::default();
    for (tool, count) in &saved.tools {
        let spec = tool.0.spec();
        if count.0 > spec.most {
            return Err(ParseError::new(format!(
                "`tools` may have {} of `{}` at most",
                spec.most, spec.id
            )));
        }
        for _ in 0..count.0 {
            kit.add(tool.0);
        }
    }
    Ok(kit)
}

fn plant(saved: &SavedPlant) -> Plant {
    let cell = Cell { x: saved.column.0 as i32, y: saved.row.0 as i32 };
    let whole = Plant::grown(saved.kind.0, cell).at_tier(saved.tier.0);
    Plant {
        health: saved.health.map_or(whole.health, |health| health.0),
        growing: saved.growing.0,
        resting: saved.resting.0,
        flash: saved.flash.0,
        faces_left: saved.faces_left,
        ..whole
    }
}

fn enemy(saved: &SavedEnemy) -> Enemy {
    let full_health = saved.full_health.map_or(saved.kind.0.stats().health, |health| health.0);
    Enemy {
        breed: saved.kind.0,
        role: role(saved.role.0, saved.post.0 as u8),
        look: saved.look.0 as u8,
        at: saved.at.0,
        heading: saved.heading.0,
        shove: saved.shove.0,
        health: saved.health.map_or(full_health, |health| health.0),
        full_health,
        activity: saved.doing.0,
        busy: saved.ticks_busy.0,
        pause: saved.pause.0,
        flash: saved.flash.0,
        chill: saved.chill.0,
        stunned: saved.stunned.0,
        frail: saved.frail.0,
        turn: saved.moves_made.0 as u8,
    }
}

fn role(rank: Rank, post: u8) -> Role {
    match rank {
        Rank::Loner => Role::Loner,
        Rank::Practice => Role::Practice,
        Rank::Archer => Role::Archer(post),
        Rank::Guard => Role::Guard(post),
        Rank::Captain => Role::Captain,
        Rank::Warded => Role::Warded,
        Rank::Minion => Role::Minion,
    }
}

fn missile(saved: &SavedMissile) -> Missile {
    let kind = match (saved.fired_by, saved.kind.0) {
        (Some(species), _) => Projectile::Shot { species: species.0, is_top_tier: saved.top_tier },
        (None, MissileKind::Arrow) => Projectile::Arrow,
        (None, MissileKind::Bolt) => Projectile::Bolt,
        (None, MissileKind::Stone) => Projectile::Stone,
        (None, MissileKind::Crescent) => Projectile::Crescent,
        (None, MissileKind::Returned) => Projectile::Returned,
    };
    Missile {
        kind,
        at: saved.at.0,
        velocity: saved.velocity.0,
        life: saved.life.0,
        damage: saved.damage.map_or(kind.damage(), |damage| damage.0),
        pierces: saved.pierces.0,
        has_pierced: saved.has_pierced,
    }
}

fn blast(saved: &SavedBlast) -> Blast {
    Blast {
        kind: saved.kind.0,
        from: saved.from.unwrap_or(saved.at).0,
        at: saved.at.0,
        fuse: saved.fuse.0,
    }
}
