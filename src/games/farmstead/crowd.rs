//! Enemies make room for each other.
//!
//! Pushing overlapping pairs apart is not enough in a crowd of thousands: those behind press on,
//! and the front is squeezed into a heap whose pairs grow as its square. So whoever is deep in the
//! back of another also waits. That keeps the density, and so the cost of each enemy, constant.

use super::enemy::Enemy;
use super::tuning::{ELBOW_ROOM, FARMER_SIZE, JOSTLE, QUEUE_DEPTH};
use super::world::{Workspace, World};
use crate::math::{Vec2, vec2};

/// Pushes are summed in whole steps of this many pixels a tick. A sum of floats would depend on the
/// order of the broadphase's pairs.
const PUSH_STEP: f32 = 1.0 / 65_536.0;

/// What the crowd does to one enemy in one tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Jostle {
    /// The sum of its pushes along each axis, in [`PUSH_STEP`]s.
    steps: [i64; 2],
    /// How much it is held up by those ahead, from 0 to 1.
    pub(super) hold: f32,
}

impl Jostle {
    /// How far it is pushed, in pixels.
    pub(super) fn push(self) -> Vec2 {
        vec2(self.steps[0] as f32, self.steps[1] as f32) * PUSH_STEP
    }

    fn add(&mut self, push: Vec2) {
        self.steps[0] += i64::from((push.x / PUSH_STEP) as i32);
        self.steps[1] += i64::from((push.y / PUSH_STEP) as i32);
    }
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
            let i = i as usize;
            let j = j as usize;
            let a = &self.enemies[i];
            let b = &self.enemies[j];
            let Some((way, depth)) = overlap(a, b) else { continue };
            jostles[i].add(way * (-depth * JOSTLE));
            jostles[j].add(way * (depth * JOSTLE));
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
    let gap = enemy.at - farmer;
    let room = enemy.breed.stats().radius + FARMER_SIZE.x / 2.0;
    let mut jostle = Jostle::default();
    if gap.length_squared() < room * room {
        jostle.add(gap.normalized() * ((room - gap.length()) * JOSTLE));
    }
    jostle
}
