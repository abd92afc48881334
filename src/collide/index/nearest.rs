//! Finding the inserted box that is nearest to a point.

use super::Index;
use super::search::Searcher;
use super::slots::LOWER_ROW;
use crate::collide::Aabb;
use crate::math::Vec2;

/// The best box so far. Distances are squared, in `f64` so that they never overflow.
struct Nearest {
    point: Vec2,
    distance_squared: f64,
    id: Option<u32>,
}

impl Index {
    /// The box that is nearest to `point` and at most `within` away; of equals, the lowest index.
    pub fn nearest(&self, point: Vec2, within: f32) -> Option<u32> {
        if !(point.x.is_finite() && point.y.is_finite() && within >= 0.0) {
            return None;
        }
        let distance_squared = f64::from(within) * f64::from(within);
        let mut best = Nearest { point, distance_squared, id: None };
        for level in &self.table.levels {
            best.search(self.table.searcher(level));
        }
        best.id
    }
}

impl Nearest {
    /// Searches a growing square, until no box outside it could be as near as the best.
    fn search(&mut self, searcher: Searcher) {
        let cell = searcher.level.grid.cell_size();
        let mut radius = f64::from(cell.x.min(cell.y));
        loop {
            radius = radius.min(self.distance_squared.sqrt());
            self.try_square(searcher, radius);
            if radius >= self.distance_squared.sqrt() {
                return;
            }
            radius *= 3.0;
        }
    }

    /// Tries every box that may be within `radius`.
    fn try_square(&mut self, searcher: Searcher, radius: f64) {
        let rows = searcher.rows_near(Aabb::at(self.point).grown((radius as f32).next_up()));
        for row in 0..rows.count {
            let run = searcher.row(&rows, row);
            for slot in run.slots.chain(run.wrapped.unwrap_or(0..0)) {
                self.offer(searcher.slots.get(slot), searcher.slots.ids[slot] & !LOWER_ROW);
            }
        }
    }

    fn offer(&mut self, aabb: Aabb, id: u32) {
        if !aabb.is_valid() {
            return;
        }
        let distance_squared = self.distance_squared_to(aabb);
        if (distance_squared, id) < (self.distance_squared, self.id.unwrap_or(u32::MAX)) {
            self.distance_squared = distance_squared;
            self.id = Some(id);
        }
    }

    fn distance_squared_to(&self, aabb: Aabb) -> f64 {
        let closest = self.point.clamp(aabb.min, aabb.max);
        let x = f64::from(closest.x) - f64::from(self.point.x);
        let y = f64::from(closest.y) - f64::from(self.point.y);
        x * x + y * y
    }
}
