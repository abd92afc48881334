//! From the live game to the records of a save.

use super::FORMAT;
use super::records::*;
use super::values::{List, Pair, Whole, Word};
use super::words::{MissileKind, Rank};
use crate::games::farmstead::blasts::Blast;
use crate::games::farmstead::damage::Source;
use crate::games::farmstead::enemy::{Enemy, Role};
use crate::games::farmstead::missiles::{Missile, Projectile};
use crate::games::farmstead::world::{Mode, Scene, World};
use crate::games::farmstead::{DESCRIPTOR, Farmstead, PlayerInput, controls::CONTROLS};
use crate::games::farmstead::{chicken::Chicken, farmer::Farmer, plants::Plant};

pub(super) fn game(game: &Farmstead) -> SavedGame {
    SavedGame {
        format: Whole(FORMAT),
        game: DESCRIPTOR.id.to_owned(),
        ticks: Whole(game.ticks.try_into().unwrap_or(u32::MAX)),
        practice: game.practice,
        input: input(&game.player),
        farm: Some(world(&game.farm)),
        tutorial: game.tutorial.as_ref().map(world),
        end: Some(End {}),
    }
}

fn input(player: &PlayerInput) -> SavedInput {
    let held = CONTROLS.iter().filter(|control| player.controller.held(control.action));
    SavedInput {
        held: held.map(|control| control.id.to_owned()).collect(),
        pointer: player.controller.pointer().map(|at| Pair(at.into())),
        pointing: player.pointing,
        confirm_held: Whole(player.confirm_held),
        load_held: Whole(player.load_held),
    }
}

fn world(world: &World) -> SavedWorld {
    SavedWorld {
        untold: world.untold.iter().copied().map(Word).collect(),
        almanac: world.almanac.iter().copied().map(Word).collect(),
        damage_done: damage_done(world),
        cutscene: cutscene(world.scene),
        reward: reward(world.scene),
        market: market(world.scene),
        finale: finale(world.scene),
        farmer: farmer(&world.farmer),
        crops: world.crops.iter().map(|crop| Whole(crop.ripening)).collect(),
        scarecrow: world
            .scarecrow
            .map(|it| SavedScarecrow { at: Pair(it.at), life: Whole(it.life) }),
        chickens: world.coop.running.iter().map(chicken).collect(),
        plants: world.plants.iter().map(plant).collect(),
        enemies: world.enemies.iter().map(enemy).collect(),
        missiles: world.missiles.iter().map(missile).collect(),
        blasts: world.blasts.iter().map(blast).collect(),
        ..single_values(world)
    }
}

/// A world's fields that are neither lists nor tables.
fn single_values(world: &World) -> SavedWorld {
    SavedWorld {
        horde: if let Mode::Horde(zombies) = world.mode { Some(Whole(zombies)) } else { None },
        map: if let Mode::Survival(farm) = world.mode { Word(farm) } else { Word::default() },
        random: Some(List(world.rng.state())),
        ticks_played: Whole(world.clock),
        kills: Whole(world.kills),
        score: Whole(world.score),
        day: Whole(world.calendar.day),
        ticks_since_dawn: Whole(world.calendar.since_dawn),
        sun: Some(Whole(world.calendar.sun)),
        ticks_of_dusk: Whole(world.calendar.dusk),
        waves_today: Whole(world.calendar.waves),
        next_wave_in: Whole(world.calendar.next_wave_in),
        chicken_called: world.coop.calls > 0,
        more_chicken_calls: Whole(world.coop.calls.saturating_sub(1)),
        chicken_rescued: world.coop.rescued,
        market_due: world.is_market_due,
        retired: world.has_retired,
        ..SavedWorld::default()
    }
}

fn damage_done(world: &World) -> SavedDamage {
    let mut saved = SavedDamage::default();
    for (&source, &damage) in &world.damage_done {
        let total = match source {
            Source::Weapon => &mut saved.weapon,
            Source::Hen => &mut saved.hen,
            Source::Plant(species) => saved.plants.entry(Word(species)).or_default(),
            Source::Tool(tool) => saved.tools.entry(Word(tool)).or_default(),
        };
        *total = Whole(damage);
    }
    saved
}

fn market(scene: Scene) -> Option<SavedMarket> {
    let Scene::Market(market) = scene else { return None };
    Some(SavedMarket {
        offers: List(market.offers.map(Word)),
        highlighted: Whole(market.highlighted.column as u32),
        at_stall: market.highlighted.at_stall,
        ticks_shown: Whole(market.age),
    })
}

fn finale(scene: Scene) -> Option<SavedFinale> {
    let Scene::Finale(finale) = scene else { return None };
    Some(SavedFinale { retires: finale.retires, ticks_shown: Whole(finale.age) })
}

fn cutscene(scene: Scene) -> Option<SavedCutscene> {
    let Scene::Cutscene(tale, story) = scene else { return None };
    Some(SavedCutscene {
        tale: Word(tale),
        page: Whole(story.page),
        ticks_shown: Whole(story.ticks),
    })
}

fn reward(scene: Scene) -> Option<SavedReward> {
    let Scene::Reward(reward) = scene else { return None };
    Some(SavedReward {
        offers: List(reward.offers.map(Word)),
        highlighted: Whole(reward.highlighted as u32),
        ticks_shown: Whole(reward.age),
    })
}

fn farmer(farmer: &Farmer) -> SavedFarmer {
    SavedFarmer {
        at: Pair(farmer.at),
        facing: Word(farmer.facing),
        health: Whole(farmer.health),
        level: Whole(farmer.level),
        xp: Whole(farmer.xp),
        rewards_due: Whole(farmer.rewards),
        chosen_seed: Word(farmer.chosen),
        seeds: List(farmer.seeds.map(Whole)),
        ticks_walked: Whole(farmer.stride),
        grace: Whole(farmer.grace),
        swing: Whole(farmer.swing_timer),
        dash: Whole(farmer.dash_timer),
        dash_way: Pair(farmer.dash_way),
        name: Word(farmer.character),
        caption: Whole(farmer.caption_timer),
        harvest: Whole(farmer.harvest),
        tools: farmer.tools.owned().map(|(tool, count)| (Word(tool), Whole(count))).collect(),
        carried: farmer.carried.as_ref().map(plant),
    }
}

fn chicken(chicken: &Chicken) -> SavedChicken {
    SavedChicken { at: Pair(chicken.at), runs_left: chicken.runs_left, rescues: chicken.is_rescue }
}

fn plant(plant: &Plant) -> SavedPlant {
    SavedPlant {
        kind: Word(plant.species),
        column: Whole(plant.cell.x as u32),
        row: Whole(plant.cell.y as u32),
        health: Some(Whole(plant.health)),
        growing: Whole(plant.growing),
        resting: Whole(plant.resting),
        flash: Whole(plant.flash),
        faces_left: plant.faces_left,
        tier: Whole(plant.tier),
    }
}

fn enemy(enemy: &Enemy) -> SavedEnemy {
    let (rank, post) = rank_and_post(enemy.role);
    let is_toughened = enemy.full_health != enemy.breed.stats().health;
    SavedEnemy {
        kind: Word(enemy.breed),
        at: Pair(enemy.at),
        health: Some(Whole(enemy.health)),
        role: Word(rank),
        post: Whole(post.into()),
        look: Whole(enemy.look.into()),
        heading: Pair(enemy.heading),
        shove: Pair(enemy.shove),
        doing: Word(enemy.activity),
        ticks_busy: Whole(enemy.busy),
        pause: Whole(enemy.pause),
        flash: Whole(enemy.flash),
        chill: Whole(enemy.chill),
        full_health: is_toughened.then_some(Whole(enemy.full_health)),
        stunned: Whole(enemy.stunned),
        frail: Whole(enemy.frail),
        moves_made: Whole(enemy.turn.into()),
    }
}

fn rank_and_post(role: Role) -> (Rank, u8) {
    match role {
        Role::Loner => (Rank::Loner, 0),
        Role::Practice => (Rank::Practice, 0),
        Role::Archer(post) => (Rank::Archer, post),
        Role::Guard(post) => (Rank::Guard, post),
        Role::Captain => (Rank::Captain, 0),
        Role::Warded => (Rank::Warded, 0),
        Role::Minion => (Rank::Minion, 0),
    }
}

fn missile(missile: &Missile) -> SavedMissile {
    let flight = SavedMissile {
        at: Pair(missile.at),
        velocity: Pair(missile.velocity),
        life: Whole(missile.life),
        damage: Some(Whole(missile.damage)),
        pierces: Whole(missile.pierces),
        has_pierced: missile.has_pierced,
        ..SavedMissile::default()
    };
    let kind = match missile.kind {
        Projectile::Shot { species, is_top_tier } => {
            return SavedMissile { fired_by: Some(Word(species)), top_tier: is_top_tier, ..flight };
        }
        Projectile::Arrow => MissileKind::Arrow,
        Projectile::Bolt => MissileKind::Bolt,
        Projectile::Stone => MissileKind::Stone,
        Projectile::Crescent => MissileKind::Crescent,
        Projectile::Returned => MissileKind::Returned,
    };
    SavedMissile { kind: Word(kind), ..flight }
}

fn blast(blast: &Blast) -> SavedBlast {
    SavedBlast {
        kind: Word(blast.kind),
        at: Pair(blast.at),
        from: Some(Pair(blast.from)),
        fuse: Whole(blast.fuse),
    }
}
