//! A plant: its tier, its health and its growth. What it does is in `towers`.

use serde::Serialize;

use super::event::{Event, Out};
use super::map::Cell;
use super::species::Species;
use super::tools::Tool;
use super::tuning::*;
use super::world::World;
use crate::collide::{Aabb, Circle};
use crate::math::Vec2;

/// A seed in the ground, or the plant that it has become. Its timers count down to 0, in ticks.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Plant {
    pub(super) species: Species,
    pub(super) cell: Cell,
    /// From 1 to [`TOP_TIER`].
    pub(super) tier: u32,
    pub(super) health: u32,
    /// Until it matures.
    pub(super) growing: u32,
    /// Until it can act again.
    pub(super) resting: u32,
    pub(super) flash: u32,
    pub(super) faces_left: bool,
}

impl Plant {
    pub(super) fn seed(species: Species, cell: Cell) -> Self {
        Self {
            species,
            cell,
            tier: 1,
            health: species.stats().health,
            growing: GROWING_TICKS,
            resting: 0,
            flash: 0,
            faces_left: false,
        }
    }

    pub(super) fn grown(species: Species, cell: Cell) -> Self {
        Self { growing: 0, ..Self::seed(species, cell) }
    }

    /// The same plant at another tier, with that tier's full health.
    pub(super) fn at_tier(self, tier: u32) -> Self {
        let raised = Self { tier, ..self };
        Self { health: raised.full_health(), ..raised }
    }

    pub(super) fn is_grown(&self) -> bool {
        self.growing == 0
    }

    pub(super) fn is_top_tier(&self) -> bool {
        self.tier == TOP_TIER
    }

    fn tier_stats(&self) -> &'static TierStats {
        &TIERS[self.tier as usize - 1]
    }

    pub(super) fn full_health(&self) -> u32 {
        self.species.stats().health * self.tier_stats().health_percent / 100
    }

    /// The health that one act takes or gives, before tools.
    pub(super) fn power(&self) -> u32 {
        self.species.stats().power * self.tier_stats().power_percent / 100
    }

    pub(super) fn at(&self) -> Vec2 {
        self.cell.centre()
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at(), PLANT_SIZE)
    }

    /// Gives back up to this much health. Returns whether it needed any. The dead stay dead.
    pub(super) fn mend(&mut self, health: u32) -> bool {
        let is_hurt = (1..self.full_health()).contains(&self.health);
        if is_hurt {
            self.health = self.health.saturating_add(health).min(self.full_health());
        }
        is_hurt
    }
}

impl World {
    /// All that a plant can reach, with its tier and the farmer's tools.
    pub(super) fn range_of(&self, plant: &Plant) -> Circle {
        let stats = plant.species.stats();
        let trellis = TRELLIS_RANGE * self.farmer.tools.count(Tool::Trellis) as f32;
        let radius = (stats.range + stats.range_a_tier * (plant.tier - 1) as f32) * (1.0 + trellis);
        Circle::new(plant.at(), radius)
    }

    /// The index of the plant in a cell.
    pub(super) fn plant_in(&self, cell: Cell) -> Option<usize> {
        self.plants.iter().position(|plant| plant.cell == cell)
    }

    pub(super) fn hurt_plant(&mut self, index: usize, damage: u32, out: &mut Out) {
        let damage = damage.div_ceil(1 + self.farmer.tools.count(Tool::Bramble));
        let plant = &mut self.plants[index];
        plant.health = plant.health.saturating_sub(damage);
        plant.flash = FLASH_TICKS;
        out.emit(Event::PlantHit(plant.at()));
    }

    /// Runs every plant's timers. One that matures beside a partner crosses with it.
    pub(super) fn grow_plants(&mut self, out: &mut Out) {
        let growth = if self.farmer.tools.has(Tool::Cloche) { CLOCHE_GROWTH } else { 1 };
        let mut matured = Vec::new();
        for plant in &mut self.plants {
            if (1..=growth).contains(&plant.growing) {
                matured.push(plant.cell);
            }
            plant.growing = plant.growing.saturating_sub(growth);
            plant.resting = plant.resting.saturating_sub(1);
            plant.flash = plant.flash.saturating_sub(1);
        }
        for cell in matured {
            out.emit(Event::Matured(cell.centre()));
            self.cross_at(cell, out);
        }
    }
}
