//! One map with all that lives on it, and the order of a tick's phases.

use std::sync::Arc;

use serde::Serialize;

use super::Hands;
use super::chicken::Coop;
use super::crowd::Jostle;
use super::days::Calendar;
use super::enemy::Enemy;
use super::event::{Event, Out};
use super::farmer::Farmer;
use super::map::Map;
use super::missiles::Missile;
use super::paths::Paths;
use super::plants::Plant;
use super::reward::Reward;
use super::tales::Tale;
use super::tuning::CAMERA_MARGIN;
use crate::collide::{Aabb, SpatialHash};
use crate::engine::{Camera, Outcome, Scratch, Story};
use crate::math::Rng;

/// Which map a world has, and where its enemies come from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Mode {
    Survival,
    Tutorial,
    /// With the number of zombies that it started with.
    Horde(u32),
}

/// What has the player's attention. The world stands still unless it is `Play`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Scene {
    Play,
    Cutscene(Tale, Story),
    Reward(Reward),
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
        let map = Arc::new(Map::of(mode));
        Self {
            mode,
            farmer: Farmer::new(map.start),
            map,
            rng: Rng::new(seed),
            clock: 0,
            scene: Scene::Play,
            untold: Vec::new(),
            calendar: Calendar::at_dawn(1),
            coop: Coop::default(),
            plants: Vec::new(),
            enemies: Vec::new(),
            missiles: Vec::new(),
            kills: 0,
            score: 0,
            work: Scratch::default(),
        }
    }

    pub(super) fn tick(&mut self, hands: &Hands, out: &mut Out) {
        match self.scene {
            Scene::Play => self.play(hands, out),
            Scene::Cutscene(tale, story) => self.tell(tale, story, hands, out),
            Scene::Reward(reward) => self.offer(reward, hands, out),
        }
        match self.outcome() {
            None => self.open_due_scene(),
            Some(Outcome::Won | Outcome::WonBy(_)) => out.emit(Event::Win),
            Some(Outcome::Lost) => out.emit(Event::Lose),
        }
    }

    fn play(&mut self, hands: &Hands, out: &mut Out) {
        let keys = &hands.controller;
        self.pass_time(keys, out);
        self.control_farmer(keys, out);
        self.file_plants();
        self.jostle_enemies();
        self.move_enemies(out);
        self.file_enemies();
        self.swing(keys, out);
        self.tend_plants(out);
        self.fly_missiles(out);
        self.run_chickens(keys, out);
        self.clear_the_dead(out);
        self.gain_levels(out);
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.mode {
            _ if self.farmer.health == 0 => Some(Outcome::Lost),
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
        }
    }

    fn file_plants(&mut self) {
        let Workspace { plants, boxes, .. } = &mut *self.work;
        boxes.clear();
        boxes.extend(self.plants.iter().map(Plant::bounds));
        plants.rebuild(boxes);
    }

    fn file_enemies(&mut self) {
        let Workspace { enemies, boxes, .. } = &mut *self.work;
        boxes.clear();
        boxes.extend(self.enemies.iter().map(Enemy::bounds));
        enemies.rebuild(boxes);
    }

    /// Until this phase the dead keep their places in the lists, so that indices stay good.
    fn clear_the_dead(&mut self, out: &mut Out) {
        for enemy in self.enemies.extract_if(.., |enemy| enemy.health == 0) {
            let worth = enemy.breed.stats().worth;
            self.kills = self.kills.saturating_add(1);
            self.score = self.score.saturating_add(worth);
            self.farmer.xp = self.farmer.xp.saturating_add(worth);
            out.emit(Event::EnemyDestroyed(enemy));
        }
        for plant in self.plants.extract_if(.., |plant| plant.health == 0) {
            out.emit(Event::PlantDestroyed(plant.at()));
        }
    }
}
