//! The crops of the outer fields, which ripen and are picked by hand.

use serde::Serialize;

use super::event::{Event, Out};
use super::map::Cell;
use super::tools::Tool;
use super::tuning::*;
use super::world::World;
use crate::collide::Aabb;

/// What grows in one cell of an outer field. A plant that is sown there keeps it down.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Crop {
    pub(super) cell: Cell,
    /// Ticks until it is ripe.
    pub(super) ripening: u32,
}

impl Crop {
    /// As it is on the first morning. A field's crops ripen one after another.
    pub(super) fn new(cell: Cell) -> Self {
        Self { cell, ripening: FIRST_RIPENING + cell.noise() as u32 % FIRST_RIPENING }
    }

    pub(super) fn is_ripe(&self) -> bool {
        self.ripening == 0
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.cell.centre(), PLANT_SIZE)
    }
}

impl World {
    /// The crops that no plant has taken the place of.
    pub(super) fn standing_crops(&self) -> impl Iterator<Item = &Crop> {
        self.crops.iter().filter(|crop| self.plant_in(crop.cell).is_none())
    }

    /// Ripens the crops, and picks the ripe ones that the farmer walks through.
    pub(super) fn tend_crops(&mut self, out: &mut Out) {
        for index in 0..self.crops.len() {
            let crop = &mut self.crops[index];
            crop.ripening = crop.ripening.saturating_sub(1);
            let cell = crop.cell;
            let is_in_hand = cell.centre().distance(self.farmer.at) <= PICKING_REACH;
            if crop.is_ripe() && is_in_hand && self.plant_in(cell).is_none() {
                self.pick(index, out);
            }
        }
    }

    fn pick(&mut self, index: usize, out: &mut Out) {
        let baskets = self.farmer.tools.count(Tool::Basket);
        self.crops[index].ripening = RIPENING_TICKS;
        self.farmer.harvest = (self.farmer.harvest + 1 + baskets).min(MOST_HARVEST);
        self.score = self.score.saturating_add(CROP_POINTS);
        out.emit(Event::Harvested(1 + baskets, self.crops[index].cell.centre()));
        self.farmer.heal(BASKET_HEALING * baskets, out);
    }
}
