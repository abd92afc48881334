//! All that flies in a straight line. Each is swept, so none passes through a target.

use serde::Serialize;

use super::damage::{Blow, Source};
use super::enemy::Breed;
use super::event::{Event, Out};
use super::species::Species;
use super::tools::Tool;
use super::tuning::*;
use super::world::World;
use crate::collide::{Aabb, Circle, SpatialHash};
use crate::math::Vec2;

/// A kind of missile.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Projectile {
    /// A skeleton's. Plants stop it.
    Arrow,
    /// A boss's, or the squad's. It flies over plants.
    Bolt,
    Shot {
        species: Species,
        is_top_tier: bool,
    },
    /// From the sling.
    Stone,
    /// From the sickle.
    Crescent,
    /// An arrow or a bolt that the frying pan has sent back.
    Returned,
}

impl Projectile {
    pub(super) fn is_hostile(self) -> bool {
        matches!(self, Self::Arrow | Self::Bolt)
    }

    /// In pixels a tick.
    fn speed(self) -> f32 {
        match self {
            Self::Arrow => ARROW_SPEED,
            Self::Bolt => BOLT_SPEED,
            Self::Shot { species, .. } => species.stats().shot_speed,
            Self::Stone | Self::Crescent | Self::Returned => THROWN_SPEED,
        }
    }

    /// Its damage, unless whoever fires it says otherwise. A stone's is the weapon's.
    pub(super) fn damage(self) -> u32 {
        match self {
            Self::Arrow => Breed::Skeleton.stats().damage,
            Self::Bolt => BOLT_DAMAGE,
            Self::Shot { species, .. } => species.stats().power,
            Self::Stone => 0,
            Self::Crescent => SICKLE_DAMAGE,
            Self::Returned => PAN_DAMAGE,
        }
    }

    /// Whose it is, unless it is hostile.
    fn source(self) -> Option<Source> {
        match self {
            Self::Arrow | Self::Bolt => None,
            Self::Shot { species, .. } => Some(Source::Plant(species)),
            Self::Stone => Some(Source::Weapon),
            Self::Crescent => Some(Source::Tool(Tool::Sickle)),
            Self::Returned => Some(Source::Tool(Tool::Pan)),
        }
    }
}

/// Something in flight.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Missile {
    pub(super) kind: Projectile,
    pub(super) at: Vec2,
    pub(super) velocity: Vec2,
    /// Ticks until it drops.
    pub(super) life: u32,
    pub(super) damage: u32,
    /// How many more enemies it can pass through.
    pub(super) pierces: u32,
    /// Once it has, it strikes only those that it enters, so none twice.
    pub(super) has_pierced: bool,
}

impl Missile {
    /// One that flies from `at` along `way`, to a little beyond `range`.
    pub(super) fn new(kind: Projectile, at: Vec2, way: Vec2, range: f32) -> Self {
        Self {
            kind,
            at,
            velocity: way.normalized() * kind.speed(),
            life: (range * OVERSHOOT / kind.speed()) as u32,
            damage: kind.damage(),
            pierces: 0,
            has_pierced: false,
        }
    }

    /// The same, aimed this many radians to one side.
    pub(super) fn turned(self, angle: f32) -> Self {
        Self { velocity: self.velocity.rotated(angle), ..self }
    }

    pub(super) fn bounds(&self) -> Aabb {
        let size = if self.kind == Projectile::Crescent { CRESCENT_SIZE } else { SHOT_SIZE };
        Aabb::centred(self.at, size)
    }

    /// The indices of what it meets in this tick, soonest first. `target` gives the box of each
    /// thing in `hash` that it can hit.
    fn hits(&self, hash: &SpatialHash, target: &dyn Fn(usize) -> Option<Aabb>) -> Vec<usize> {
        let bounds = self.bounds();
        let mut hits = Vec::new();
        hash.query(bounds.union(bounds.moved(self.velocity)), |index| {
            let fresh =
                target(index as usize).filter(|it| !(self.has_pierced && bounds.overlaps(*it)));
            if let Some(time) = fresh.and_then(|it| bounds.sweep(self.velocity, it)) {
                hits.push((time, index as usize));
            }
        });
        hits.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        hits.into_iter().map(|(_, index)| index).collect()
    }
}

impl World {
    pub(super) fn fly_missiles(&mut self, out: &mut Out) {
        let mut missiles = std::mem::take(&mut self.missiles);
        missiles.retain_mut(|missile| {
            let is_spent = match missile.kind.source() {
                Some(source) => self.land_on_enemies(missile, source, out),
                None => self.land_on_the_farm(missile, out),
            };
            missile.at += missile.velocity;
            missile.life = missile.life.saturating_sub(1);
            !is_spent && missile.life > 0
        });
        self.missiles = missiles;
    }

    /// Returns whether the missile is spent.
    fn land_on_enemies(&mut self, missile: &mut Missile, source: Source, out: &mut Out) -> bool {
        let target =
            |i: usize| self.enemies[i].is_open_to(source).then(|| self.enemies[i].bounds());
        for index in missile.hits(&self.work.enemies, &target) {
            self.land_shot(missile, Blow::new(source, missile.damage), index, out);
            let Some(left) = missile.pierces.checked_sub(1) else { return true };
            missile.pierces = left;
            missile.has_pierced = true;
        }
        false
    }

    fn land_shot(&mut self, shot: &Missile, blow: Blow, index: usize, out: &mut Out) {
        let way = shot.velocity.normalized();
        match shot.kind {
            Projectile::Stone => {
                if self.land_weapon(index, way, out) {
                    self.feed_leeches(out);
                }
            }
            Projectile::Shot { species: Species::Hailpod, is_top_tier } => {
                self.burst_hail(index, blow, is_top_tier, out);
            }
            Projectile::Shot { species: Species::Rapid, is_top_tier: true } => {
                self.strike(index, blow.shoving(way * RAPID_SHOVE), out);
            }
            _ => {
                self.strike(index, blow.shoving(way * (blow.damage as f32 * SHOT_SHOVE)), out);
            }
        }
    }

    fn burst_hail(&mut self, struck: usize, blow: Blow, freezes: bool, out: &mut Out) {
        let burst = Circle::new(self.enemies[struck].at, HAIL_RADIUS);
        out.emit(Event::Hail(burst.centre));
        if freezes {
            self.enemies[struck].stun(FREEZE_TICKS);
        }
        for index in self.enemies_within(burst) {
            if self.strike(index, blow, out) {
                self.enemies[index].chill = self.enemies[index].chill.max(HAIL_CHILL);
            }
        }
    }

    /// Returns whether the missile is spent.
    fn land_on_the_farm(&mut self, missile: &Missile, out: &mut Out) -> bool {
        let meets_farmer = missile.bounds().sweep(missile.velocity, self.farmer.bounds()).is_some();
        if meets_farmer && !self.farmer.is_dashing() {
            self.hurt_farmer(missile.damage, out);
            return true;
        }
        if missile.kind == Projectile::Bolt {
            return false;
        }
        let target = |i: usize| (self.plants[i].health > 0).then(|| self.plants[i].bounds());
        let Some(&index) = missile.hits(&self.work.plants, &target).first() else { return false };
        self.hurt_plant(index, missile.damage, out);
        true
    }
}
