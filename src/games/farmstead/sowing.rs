//! Sowing seeds, raising plants through their tiers, moving them with the shovel, and crossing them.

use super::PlayerInput;
use super::controls::{PLANT, PLANT_HERE, SHOVEL};
use super::event::{Event, Out, Refusal};
use super::map::{Cell, Tile};
use super::plants::Plant;
use super::species::Species;
use super::tuning::PLANTING_REACH;
use super::world::World;
use crate::engine::Request;

/// Under which names the arcade remembers the hybrids that have been found, in their order.
pub(super) const ALMANAC_KEYS: [&str; 4] =
    ["found_hailpod", "found_thunderhead", "found_firethorn", "found_bloodroot"];

impl World {
    pub(super) fn work_the_soil(&mut self, player: &PlayerInput, out: &mut Out) {
        let keys = &player.controller;
        if keys.pressed(PLANT_HERE) {
            self.sow(Cell::at(self.farmer.at), out);
        } else if keys.pressed(PLANT) {
            self.sow(Cell::at(self.pointed_at(keys).unwrap_or(self.farmer.at)), out);
        } else if keys.pressed(SHOVEL) && self.farmer.carried.is_some() {
            self.put_down(self.cursor(player), out);
        } else if keys.pressed(SHOVEL) {
            self.dig_up(self.cursor(player), out);
        }
    }

    /// The cell under the pointer while that is in use, or else the one under the farmer.
    pub(super) fn cursor(&self, player: &PlayerInput) -> Cell {
        let pointed = self.pointed_at(&player.controller).filter(|_| player.pointing);
        Cell::at(pointed.unwrap_or(self.farmer.at))
    }

    fn is_in_reach(&self, cell: Cell) -> bool {
        cell.centre().distance(self.farmer.at) <= PLANTING_REACH
    }

    /// Why the chosen seed cannot go into this cell now, if it cannot.
    pub(super) fn why_not_sow(&self, cell: Cell) -> Option<Refusal> {
        let seed = self.farmer.chosen;
        match self.plant_in(cell).map(|index| self.plants[index]) {
            _ if self.map.tile(cell) != Some(Tile::Farmland) => Some(Refusal::NotFarmland),
            Some(plant) if !plant.species.is_raised_by(seed) => Some(Refusal::Taken),
            Some(plant) if plant.is_top_tier() => Some(Refusal::TopTier),
            _ if self.farmer.seeds[seed as usize] == 0 => Some(Refusal::NoSeeds),
            _ if !self.is_in_reach(cell) => Some(Refusal::TooFar),
            _ => None,
        }
    }

    /// Why the plant on the shovel cannot go into this cell now, if it cannot.
    pub(super) fn why_not_put_down(&self, cell: Cell) -> Option<Refusal> {
        match self.plant_in(cell) {
            _ if self.map.tile(cell) != Some(Tile::Farmland) => Some(Refusal::NotFarmland),
            Some(_) => Some(Refusal::Taken),
            None => (!self.is_in_reach(cell)).then_some(Refusal::TooFar),
        }
    }

    fn sow(&mut self, cell: Cell, out: &mut Out) {
        if let Some(refusal) = self.why_not_sow(cell) {
            return out.emit(Event::Refused(refusal));
        }
        self.farmer.seeds[self.farmer.chosen as usize] -= 1;
        if let Some(index) = self.plant_in(cell) {
            let plant = &mut self.plants[index];
            *plant = plant.at_tier(plant.tier + 1);
            out.emit(Event::Upgraded(plant.tier, plant.at()));
        } else {
            self.plants.push(Plant::seed(self.farmer.chosen, cell));
            out.emit(Event::Planted(cell.centre()));
        }
    }

    fn dig_up(&mut self, cell: Cell, out: &mut Out) {
        match self.plant_in(cell) {
            None => out.emit(Event::Refused(Refusal::NothingToDig)),
            Some(_) if !self.is_in_reach(cell) => out.emit(Event::Refused(Refusal::TooFar)),
            Some(index) => {
                self.farmer.carried = Some(self.plants.remove(index));
                out.emit(Event::Dug(cell.centre()));
            }
        }
    }

    fn put_down(&mut self, cell: Cell, out: &mut Out) {
        if let Some(refusal) = self.why_not_put_down(cell) {
            out.emit(Event::Refused(refusal));
        } else if let Some(plant) = self.farmer.carried.take() {
            self.plants.push(Plant { cell, ..plant });
            out.emit(Event::Moved(cell.centre()));
            self.cross_at(cell, out);
        }
    }

    /// The oldest plant beside `cell` that would cross with `species`: its index, and the hybrid.
    pub(super) fn partner_for(&self, species: Species, cell: Cell) -> Option<(usize, Species)> {
        let beside = self.plants.iter().enumerate().filter(|(_, it)| it.cell.is_beside(cell));
        let mut grown = beside.filter(|(_, plant)| plant.is_grown());
        grown.find_map(|(index, plant)| Some((index, species.crossed_with(plant.species)?)))
    }

    /// Lets the grown plant in `cell` and a partner beside it become one hybrid, in `cell`.
    pub(super) fn cross_at(&mut self, cell: Cell, out: &mut Out) {
        let Some(index) = self.plant_in(cell).filter(|&it| self.plants[it].is_grown()) else {
            return;
        };
        let plant = self.plants[index];
        let Some((partner, hybrid)) = self.partner_for(plant.species, cell) else { return };
        let tier = (plant.tier + self.plants[partner].tier) / 2;
        self.plants[index] = Plant::grown(hybrid, cell).at_tier(tier);
        self.plants.remove(partner);
        self.record_in_almanac(hybrid, out);
        out.emit(Event::Crossed(hybrid, cell.centre()));
    }

    fn record_in_almanac(&mut self, hybrid: Species, out: &mut Out) {
        self.almanac.insert(hybrid);
        let key = ALMANAC_KEYS[hybrid as usize - Species::SEEDS.len()];
        out.requests.push(Request::Remember { key, value: "yes" });
    }
}
