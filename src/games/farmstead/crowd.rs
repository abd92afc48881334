//! Enemies make room for each other.
//!
//! Pushing overlapping pairs apart is not enough in a crowd of thousands: those behind press on,
//! and the front is squeezed into a heap whose pairs grow as its square. So whoever is deep in the
//! back of another also waits. That keeps the density, and so the cost of each enemy, constant.

use super::enemy::Enemy;
use super::tuning::{ELBOW_ROOM, FARMER_SIZE, JOSTLE, QUEUE_DEPTH};
use super::world::{Workspace, World};
use crate::math::Vec2;

/// What the crowd does to one enemy in one tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Jostle {
    pub(super) push: Vec2,
    /// How much it is held up by those ahead, from 0 to 1.
    pub(super) hold: f32,
}

impl World {
    pub(super) fn jostle_enemies(&mut self) {
        let Workspace { enemies: hash, boxes, jostles, .. } = &mut *self.work;
        let farmer = self.farmer.at;
        boxes.clear();
        boxes.extend(self.enemies.iter().map(|enemy| enemy.bounds().grown(ELBOW_ROOM)));
        jostles.clear();
        jostles.extend(self.enemies.iter().map(|enemy| off_the_farmer(enemy, farmer)));
        for &(i, j) in hash.pairs(boxes) {
            let (i, j) = (i as usize, j as usize);
            let (a, b) = (&self.enemies[i], &self.enemies[j]);
            let Some((way, depth)) = overlap(a, b) else { continue };
            jostles[i].push -= way * (depth * JOSTLE);
            jostles[j].push += way * (depth * JOSTLE);
            let a_is_behind = (a.at - farmer).length_squared() > (b.at - farmer).length_squared();
            let hold = &mut jostles[if a_is_behind { i } else { j }].hold;
            *hold = hold.max((depth / QUEUE_DEPTH).min(1.0));
        }
    }
}

/// The unit vector from `a` to `b` and how deep they are in each other, if they touch.
fn overlap(a: &Enemy, b: &Enemy) -> Option<(Vec2, f32)> {
    let gap = b.at - a.at;
    let distance = gap.length();
    let depth = a.breed.stats().radius + b.breed.stats().radius + 2.0 * ELBOW_ROOM - distance;
    // Two on the very same spot have no line between them, so their looks choose one.
    let way = || if distance > 0.0 { gap / distance } else { Vec2::from_angle(b.look.into()) };
    (depth > 0.0).then(|| (way(), depth))
}

/// Enemies give way to the farmer, so he is never pinned and never hidden.
fn off_the_farmer(enemy: &Enemy, farmer: Vec2) -> Jostle {
    let (gap, room) = (enemy.at - farmer, enemy.breed.stats().radius + FARMER_SIZE.x / 2.0);
    if gap.length_squared() >= room * room {
        return Jostle::default();
    }
    Jostle { push: gap.normalized() * ((room - gap.length()) * JOSTLE), hold: 0.0 }
}
