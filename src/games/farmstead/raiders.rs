//! The two enemies that break a fort which is left alone: the mole and the lobber.

use super::behaviour::Plan;
use super::blasts::{Blast, BlastKind};
use super::enemy::{Activity, Enemy};
use super::event::Out;
use super::plants::Plant;
use super::tuning::*;
use super::world::World;
use crate::math::Vec2;

impl World {
    /// A mole fights a farmer who is near, and otherwise digs for the plants.
    pub(super) fn mole_plan(&self, mole: &Enemy) -> Option<Plan> {
        let is_alone = mole.at.distance(self.farmer.at) > MOLE_SHYNESS;
        (is_alone && !self.plants.is_empty()).then_some(Plan::Burrow)
    }

    /// One tick underground: to the nearest plant, and then at its roots. Returns its step.
    pub(super) fn burrow(&mut self, mole: &mut Enemy, out: &mut Out) -> Vec2 {
        let Some(index) = self.work.plants.nearest(mole.at, f32::INFINITY) else {
            mole.begin(Activity::Rising);
            return Vec2::ZERO;
        };
        let roots = self.plants[index as usize].at();
        if mole.at.distance(roots) > MOLE_GNAWING_REACH {
            mole.heading = self.work.paths.heading(&self.map, mole.at, roots);
            return mole.heading * BURROW_SPEED;
        }
        if mole.pause == 0 {
            mole.pause = GNAW_PERIOD;
            self.bite_plant(mole, index as usize, GNAW_DAMAGE, out);
        }
        Vec2::ZERO
    }

    /// A lobber walks until the farmer or a plant is in its reach, which is longer than a tower's.
    pub(super) fn lobber_plan(&self, lobber: &Enemy) -> Plan {
        let stats = lobber.breed.stats();
        let is_placed = lobber.at.distance(self.farmer.at) <= stats.reach
            || self.work.plants.nearest(lobber.at, stats.reach).is_some();
        match (is_placed, lobber.pause) {
            (false, _) => Plan::Walk(self.farmer.at, stats.speed),
            (true, 0) => Plan::Attack,
            (true, _) => Plan::Stand,
        }
    }

    /// Throws a pumpkin at the farmer or, as often, at any plant in range.
    pub(super) fn lob(&mut self, lobber: &Enemy) {
        let is_in_range = |at: &Vec2| at.distance(lobber.at) <= LOB_RANGE;
        let plants: Vec<_> = self.plants.iter().map(Plant::at).filter(is_in_range).collect();
        let plant = self.rng.pick(&plants).copied();
        let farmer = Some(self.farmer.at).filter(is_in_range);
        let target = if self.rng.chance(0.5) { farmer.or(plant) } else { plant.or(farmer) };
        self.blasts.extend(target.map(|at| Blast::thrown(BlastKind::Pumpkin, lobber.at, at)));
    }
}
