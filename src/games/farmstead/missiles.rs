//! Plants' shots and skeletons' arrows. Both are swept, so neither passes through a target.

use serde::Serialize;

use super::enemy::Breed;
use super::event::{Harm, Out};
use super::plants::Crop;
use super::tuning::{ARROW_SPEED, OVERSHOOT, SHOT_SHOVE, SHOT_SIZE};
use super::world::World;
use crate::collide::{Aabb, SpatialHash};
use crate::math::Vec2;

/// Something in flight.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Missile {
    /// The kind of plant that fired it. With none, it is an arrow.
    pub(super) crop: Option<Crop>,
    pub(super) at: Vec2,
    pub(super) velocity: Vec2,
    /// Ticks until it drops.
    pub(super) life: u32,
}

impl Missile {
    pub(super) fn shot(crop: Crop, at: Vec2, target: Vec2) -> Self {
        let stats = crop.stats();
        Self { crop: Some(crop), ..Self::aimed(at, target, stats.shot_speed, stats.range) }
    }

    pub(super) fn arrow(at: Vec2, target: Vec2) -> Self {
        Self::aimed(at, target, ARROW_SPEED, Breed::Skeleton.stats().reach)
    }

    fn aimed(at: Vec2, target: Vec2, speed: f32, range: f32) -> Self {
        let life = (range * OVERSHOOT / speed) as u32;
        Self { crop: None, at, velocity: (target - at).normalized() * speed, life }
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, SHOT_SIZE)
    }

    /// The first of the filed things that it meets in this tick. `target` gives the living ones' boxes.
    fn first_hit(
        &self,
        filed: &SpatialHash,
        target: &dyn Fn(usize) -> Option<Aabb>,
    ) -> Option<usize> {
        let (bounds, mut first) = (self.bounds(), None);
        filed.query(bounds.union(bounds.moved(self.velocity)), |index| {
            let time = target(index as usize).and_then(|it| bounds.sweep(self.velocity, it));
            let hit = time.map(|time| (time, index as usize));
            if hit.is_some() && (first.is_none() || hit < first) {
                first = hit;
            }
        });
        first.map(|(_, index)| index)
    }
}

impl World {
    pub(super) fn fly_missiles(&mut self, out: &mut Out) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let landed = match missile.crop {
                Some(crop) => self.land_shot(missile, crop.stats().power, out),
                None => self.land_arrow(missile, out),
            };
            missile.at += missile.velocity;
            missile.life = missile.life.saturating_sub(1);
            !landed && missile.life > 0
        });
        self.missiles = missiles;
    }

    fn land_shot(&mut self, shot: &Missile, damage: u32, out: &mut Out) -> bool {
        let target = |i: usize| (self.enemies[i].health > 0).then(|| self.enemies[i].bounds());
        let Some(index) = shot.first_hit(&self.work.enemies, &target) else { return false };
        let shove = shot.velocity.normalized() * (damage as f32 * SHOT_SHOVE);
        self.enemies[index].hurt(damage, shove, Harm::Shot, out);
        true
    }

    fn land_arrow(&mut self, arrow: &Missile, out: &mut Out) -> bool {
        let damage = Breed::Skeleton.stats().damage;
        let meets_farmer = arrow.bounds().sweep(arrow.velocity, self.farmer.bounds()).is_some();
        if meets_farmer && !self.farmer.is_dashing() {
            self.hurt_farmer(damage, out);
            return true;
        }
        let target = |i: usize| (self.plants[i].health > 0).then(|| self.plants[i].bounds());
        let Some(index) = arrow.first_hit(&self.work.plants, &target) else { return false };
        self.plants[index].hurt(damage, out);
        true
    }
}
