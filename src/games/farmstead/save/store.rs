//! From the live game to the records of a save.

use super::FORMAT;
use super::records::*;
use super::values::{List, Pair, Whole, Word};
use crate::games::farmstead::enemy::{Enemy, Role};
use crate::games::farmstead::world::{Mode, Scene, World};
use crate::games::farmstead::{DESCRIPTOR, Farmstead, Hands, controls::CONTROLS};
use crate::games::farmstead::{chicken::Chicken, farmer::Farmer, missiles::Missile, plants::Plant};

pub(super) fn game(game: &Farmstead) -> SavedGame {
    SavedGame {
        format: Whole(FORMAT),
        game: DESCRIPTOR.id.to_owned(),
        ticks: Whole(game.ticks.try_into().unwrap_or(u32::MAX)),
        practice: game.practice,
        input: input(&game.hands),
        farm: Some(world(&game.farm)),
        tutorial: game.tutorial.as_ref().map(world),
        end: Some(End {}),
    }
}

fn input(hands: &Hands) -> SavedInput {
    let held = CONTROLS.iter().filter(|control| hands.controller.held(control.action));
    SavedInput {
        held: held.map(|control| control.id.to_owned()).collect(),
        pointer: hands.controller.pointer().map(|at| Pair(at.into())),
        pointing: hands.pointing,
        confirm_held: Whole(hands.confirm_held),
        load_held: Whole(hands.load_held),
    }
}

fn world(world: &World) -> SavedWorld {
    SavedWorld {
        horde: if let Mode::Horde(zombies) = world.mode { Some(Whole(zombies)) } else { None },
        random: Some(List(world.rng.state())),
        ticks_played: Whole(world.clock),
        kills: Whole(world.kills),
        score: Whole(world.score),
        day: Whole(world.calendar.day),
        ticks_since_dawn: Whole(world.calendar.since_dawn),
        ticks_of_dusk: Whole(world.calendar.dusk),
        waves_today: Whole(world.calendar.waves),
        next_wave_in: Whole(world.calendar.next_wave_in),
        chicken_called: world.coop.called,
        chicken_rescued: world.coop.rescued,
        untold: world.untold.iter().copied().map(Word).collect(),
        cutscene: cutscene(world.scene),
        reward: reward(world.scene),
        farmer: farmer(&world.farmer),
        chickens: world.coop.running.iter().map(chicken).collect(),
        plants: world.plants.iter().map(plant).collect(),
        enemies: world.enemies.iter().map(enemy).collect(),
        missiles: world.missiles.iter().map(missile).collect(),
    }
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
    }
}

fn chicken(chicken: &Chicken) -> SavedChicken {
    SavedChicken { at: Pair(chicken.at), runs_left: chicken.runs_left }
}

fn plant(plant: &Plant) -> SavedPlant {
    SavedPlant {
        kind: Word(plant.crop),
        column: Whole(plant.cell.x as u32),
        row: Whole(plant.cell.y as u32),
        health: Some(Whole(plant.health)),
        growing: Whole(plant.growing),
        resting: Whole(plant.resting),
        flash: Whole(plant.flash),
        faces_left: plant.faces_left,
    }
}

fn enemy(enemy: &Enemy) -> SavedEnemy {
    let (rank, post) = rank_and_post(enemy.role);
    SavedEnemy {
        kind: Word(enemy.breed),
        at: Pair(enemy.at),
        health: Some(Whole(enemy.health)),
        role: Word(rank),
        post: Whole(post.into()),
        look: Whole(enemy.look.into()),
        heading: Pair(enemy.heading),
        shove: Pair(enemy.shove),
        doing: Word(enemy.doing),
        ticks_busy: Whole(enemy.busy),
        pause: Whole(enemy.pause),
        flash: Whole(enemy.flash),
        chill: Whole(enemy.chill),
    }
}

fn rank_and_post(role: Role) -> (Rank, u8) {
    match role {
        Role::Loner => (Rank::Loner, 0),
        Role::Practice => (Rank::Practice, 0),
        Role::Archer(post) => (Rank::Archer, post),
        Role::Guard(post) => (Rank::Guard, post),
        Role::Captain => (Rank::Captain, 0),
    }
}

fn missile(missile: &Missile) -> SavedMissile {
    SavedMissile {
        at: Pair(missile.at),
        velocity: Pair(missile.velocity),
        fired_by: missile.crop.map(Word),
        life: Whole(missile.life),
    }
}
