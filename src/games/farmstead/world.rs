//! One map with all that lives on it, and the order of a tick's phases.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;

use super::PlayerInput;
use super::blasts::{Blast, BlastKind};
use super::chicken::Coop;
use super::crops::Crop;
use super::crowd::Jostle;
use super::damage::Source;
use super::days::Calendar;
use super::enemy::Enemy;
use super::event::{Event, Out};
use super::farmer::Farmer;
use super::gear::Scarecrow;
use super::layout::Farm;
use super::map::Map;
use super::market::Market;
use super::missiles::Missile;
use super::paths::Paths;
use super::plants::Plant;
use super::reward::Reward;
use super::season::Finale;
use super::species::Species;
use super::tales::Tale;
use super::tools::Tool;
use super::tuning::CAMERA_MARGIN;
use crate::collide::{Aabb, SpatialHash};
use crate::engine::{Camera, Outcome, Scratch, Story};
use crate::math::Rng;

/// Which map a world has, and where its enemies come from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Mode {
    Survival(Farm),
    Tutorial,
    /// With the number of zombies that it started with.
    Horde(u32),
}

/// What has the player's attention. The world stands still unless it is `Play`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Scene {
    Play,
    Cutscene(Tale, Story),
    /// A level's seeds.
    Reward(Reward),
    /// A dawn's tools.
    Market(Market),
    Finale(Finale),
}

/// A map with all that lives on it.
#[derive(Clone, Serialize)]
pub(super) struct World {
    pub(super) mode: Mode,
    /// Follows from the mode.
    #[serde(skip)]
    pub(super) map: Arc<Map>,
    pub(super) rng: Rng,
    /// Ticks of play, without those spent in other scenes.
    pub(super) clock: u32,
    pub(super) scene: Scene,
    /// The tales that are still to be told when their moment comes.
    pub(super) untold: Vec<Tale>,
    pub(super) calendar: Calendar,
    pub(super) farmer: Farmer,
    pub(super) coop: Coop,
    pub(super) plants: Vec<Plant>,
    pub(super) enemies: Vec<Enemy>,
    pub(super) missiles: Vec<Missile>,
    pub(super) blasts: Vec<Blast>,
    pub(super) crops: Vec<Crop>,
    pub(super) scarecrow: Option<Scarecrow>,
    /// Whether this dawn's tool has yet to be chosen.
    pub(super) is_market_due: bool,
    /// Whether the farmer has stopped at the season's end.
    pub(super) has_retired: bool,
    /// The hybrids that have been found, in this run or an earlier one. No rule reads it.
    pub(super) almanac: BTreeSet<Species>,
    /// All the health that each source has taken from enemies.
    pub(super) damage_done: BTreeMap<Source, u32>,
    pub(super) kills: u32,
    pub(super) score: u32,
    #[serde(skip)]
    pub(super) work: Scratch<Workspace>,
}

/// Buffers and caches. Each is filled from the state before it is read.
#[derive(Default)]
pub(super) struct Workspace {
    /// These two name their boxes by the indices of the world's lists.
    pub(super) enemies: SpatialHash,
    pub(super) plants: SpatialHash,
    pub(super) boxes: Vec<Aabb>,
    /// One for each enemy.
    pub(super) jostles: Vec<Jostle>,
    pub(super) paths: Paths,
}

impl World {
    /// The mode's map on day 1, with nobody on it but the farmer.
    pub(super) fn empty(mode: Mode, seed: u64) -> Self {
        let map = Map::of(mode);
        Self {
            mode,
            farmer: Farmer::new(map.start),
            crops: map.crop_cells.iter().copied().map(Crop::new).collect(),
            map: Arc::new(map),
            rng: Rng::new(seed),
            clock: 0,
            scene: Scene::Play,
            untold: Vec::new(),
            calendar: Calendar::at_dawn(1),
            coop: Coop::default(),
            plants: Vec::new(),
            enemies: Vec::new(),
            missiles: Vec::new(),
            blasts: Vec::new(),
            scarecrow: None,
            is_market_due: false,
            has_retired: false,
            almanac: BTreeSet::new(),
            damage_done: BTreeMap::new(),
            kills: 0,
            score: 0,
            work: Scratch::default(),
        }
    }

    pub(super) fn tick(&mut self, player: &PlayerInput, out: &mut Out) {
        match self.scene {
            Scene::Play => self.play(player, out),
            Scene::Cutscene(tale, story) => self.tell(tale, story, player, out),
            Scene::Reward(reward) => self.offer(reward, player, out),
            Scene::Market(market) => self.trade(market, player, out),
            Scene::Finale(finale) => self.decide_future(finale, player, out),
        }
        match self.outcome() {
            None => self.open_due_scene(),
            Some(Outcome::Won | Outcome::WonBy(_)) => out.emit(Event::Win),
            Some(Outcome::Lost) => out.emit(Event::Lose),
        }
    }

    fn play(&mut self, player: &PlayerInput, out: &mut Out) {
        let keys = &player.controller;
        self.pass_time(keys, out);
        self.control_farmer(player, out);
        self.tend_crops(out);
        self.grow_plants(out);
        self.index_plants();
        self.jostle_enemies();
        self.move_enemies(out);
        self.index_enemies();
        self.swing(keys, out);
        self.work_gear(out);
        self.work_towers(out);
        self.fly_missiles(out);
        self.burn_fuses(out);
        self.run_chickens(keys, out);
        self.remove_dead_enemies(out);
        self.remove_dead_plants(out);
        self.gain_levels(out);
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.mode {
            _ if self.farmer.health == 0 => Some(Outcome::Lost),
            _ if self.has_retired => Some(Outcome::Won),
            Mode::Horde(_) if self.enemies.is_empty() => Some(Outcome::Won),
            _ => None,
        }
    }

    /// It keeps the farmer in the middle as far as the map allows, so it needs no state of its own.
    pub(super) fn camera(&self) -> Camera {
        let mut camera = Camera::default();
        camera.follow(self.farmer.at, 1.0, self.map.bounds().grown(CAMERA_MARGIN));
        camera
    }

    fn open_due_scene(&mut self) {
        if self.scene != Scene::Play {
            return;
        }
        if let Some(tale) = self.take_due_tale() {
            self.scene = Scene::Cutscene(tale, Story::default());
        } else if self.farmer.rewards > 0 {
            self.open_reward();
        } else if self.is_market_due {
            self.open_market();
        }
    }

    fn index_plants(&mut self) {
        let Workspace { plants, boxes, .. } = &mut *self.work;
        boxes.clear();
        boxes.extend(self.plants.iter().map(Plant::bounds));
        plants.rebuild(boxes);
    }

    fn index_enemies(&mut self) {
        let Workspace { enemies, boxes, .. } = &mut *self.work;
        boxes.clear();
        boxes.extend(self.enemies.iter().map(Enemy::bounds));
        enemies.rebuild(boxes);
    }

    /// Until this phase the dead keep their places in the lists, so that indices stay good.
    fn remove_dead_enemies(&mut self, out: &mut Out) {
        for enemy in self.enemies.extract_if(.., |enemy| enemy.health == 0) {
            self.kills = self.kills.saturating_add(1);
            self.score = self.score.saturating_add(enemy.worth());
            self.farmer.xp = self.farmer.xp.saturating_add(enemy.worth());
            out.emit(Event::EnemyDestroyed(enemy));
            if enemy.breed.is_boss() {
                out.emit(Event::BossDestroyed(enemy.at));
            }
            if enemy.chill > 0 && self.farmer.tools.has(Tool::Mallet) {
                self.blasts.push(Blast::new(BlastKind::Shards, enemy.at));
            }
        }
    }

    fn remove_dead_plants(&mut self, out: &mut Out) {
        for plant in self.plants.extract_if(.., |plant| plant.health == 0) {
            out.emit(Event::PlantDestroyed(plant.at()));
            if self.farmer.tools.has(Tool::Compost) {
                let seed = plant.species.parents().map_or(plant.species, |[first, _]| first);
                self.farmer.add_seeds(seed, plant.tier);
                self.blasts.push(Blast::new(BlastKind::Compost, plant.at()));
            }
        }
    }
}
