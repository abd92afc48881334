//! The three farmers' weapons, and what tools add to a swing.

use super::controls::*;
use super::damage::{Blow, Source};
use super::enemy::Enemy;
use super::event::{Event, Out};
use super::farmer::{Facing, Farmer, INVENTORY};
use super::missiles::{Missile, Projectile};
use super::tools::Tool;
use super::tuning::*;
use super::world::World;
use crate::collide::{Aabb, Circle};
use crate::input::Controller;
use crate::math::{Vec2, vec2};

impl Farmer {
    pub(super) fn weapon(&self) -> &'static WeaponStats {
        &WEAPONS[self.character as usize]
    }

    /// From the start of one swing to the next, in ticks.
    pub(super) fn swing_cool_down(&self) -> u32 {
        self.weapon().cool_down * 100 / (100 + GLOVES_PERCENT * self.tools.count(Tool::Gloves))
    }

    /// Ticks since his swing began, while it shows.
    pub(super) fn swing_age(&self) -> Option<u32> {
        let age = self.swing_cool_down().saturating_sub(self.swing_timer);
        (self.swing_timer > 0 && age < SWING_TICKS).then_some(age)
    }

    /// What a swing this way covers, without a scythe.
    fn swing_box(&self, facing: Facing) -> Aabb {
        let WeaponStats { size, ahead, .. } = *self.weapon();
        let is_sideways = matches!(facing, Facing::Left | Facing::Right);
        let size = if is_sideways { size } else { vec2(size.y, size.x) };
        Aabb::centred(self.at + facing.unit() * ahead, size)
    }

    /// What every swing covers too, if he has a scythe.
    pub(super) fn scythe_circle(&self) -> Option<Circle> {
        let copies = self.tools.count(Tool::Scythe);
        (copies > 0).then(|| Circle::new(self.at, SCYTHE_RANGE + SCYTHE_GROWTH * copies as f32))
    }

    /// Whether a swing this way would touch a box.
    pub(super) fn swing_touches(&self, facing: Facing, target: Aabb) -> bool {
        self.swing_box(facing).overlaps(target)
            || self.scythe_circle().is_some_and(|circle| circle.overlaps_box(target))
    }

    /// Whether a sling would pick out a target at this point: in range, in the quarter he faces.
    pub(super) fn can_sling_at(&self, facing: Facing, target: Vec2) -> bool {
        self.weapon().sling_range.is_some_and(|range| {
            Facing::along(target - self.at) == facing && target.distance(self.at) <= range
        })
    }
}

impl World {
    /// The way that he is told to swing, if he is. A click on the inventory is no swing.
    fn ordered_swing(&self, keys: &Controller) -> Option<Facing> {
        let on_inventory = keys.pointer().is_some_and(|at| at.is_in(INVENTORY));
        if keys.held(ATTACK) && !on_inventory {
            let towards = self.pointed_at(keys).map(|at| Facing::along(at - self.farmer.at));
            return Some(towards.unwrap_or(self.farmer.facing));
        }
        let aim = vec2(keys.axis(SWING_LEFT, SWING_RIGHT), keys.axis(SWING_UP, SWING_DOWN));
        if aim != Vec2::ZERO {
            return Some(Facing::along(aim));
        }
        keys.held(ATTACK_AHEAD).then_some(self.farmer.facing)
    }

    /// A swing lands on the tick that it starts, on every enemy and arrow in its arc.
    pub(super) fn swing(&mut self, keys: &Controller, out: &mut Out) {
        let Some(facing) = self.ordered_swing(keys).filter(|_| self.farmer.swing_timer == 0) else {
            return;
        };
        self.farmer.facing = facing;
        self.farmer.swing_timer = self.farmer.swing_cool_down();
        out.emit(Event::Attack);
        self.cut(out);
        self.parry(out);
        self.sling_stone();
        self.throw_crescent();
    }

    fn cut(&mut self, out: &mut Out) {
        let farmer = &self.farmer;
        let ahead = farmer.swing_box(farmer.facing);
        let area = farmer.scythe_circle().map_or(ahead, |circle| circle.bounds().union(ahead));
        let victims = self.enemies_in(area, &|it| farmer.swing_touches(farmer.facing, it.bounds()));
        let mut has_killed = false;
        for index in victims {
            let enemy = &self.enemies[index];
            let way = match ahead.overlaps(enemy.bounds()) {
                true => self.farmer.facing.unit(),
                false => (enemy.at - self.farmer.at).normalized(),
            };
            has_killed |= self.land_weapon(index, way, out);
        }
        if has_killed {
            self.feed_leeches(out);
        }
    }

    /// The weapon, or its stone, meets an enemy. Returns whether that killed it.
    pub(super) fn land_weapon(&mut self, index: usize, way: Vec2, out: &mut Out) -> bool {
        let weapon = self.farmer.weapon();
        let tools = self.farmer.tools;
        let blow = Blow::new(Source::Weapon, weapon.damage).shoving(way * weapon.shove);
        let has_landed = self.strike(index, blow, out);
        let enemy = &mut self.enemies[index];
        if has_landed {
            enemy.chill = enemy.chill.max(ICE_PICK_TICKS * tools.count(Tool::IcePick));
            enemy.stun(PAN_STUN * tools.count(Tool::Pan));
        }
        has_landed && enemy.health == 0
    }

    pub(super) fn feed_leeches(&mut self, out: &mut Out) {
        self.farmer.heal(LEECH_HEALING * self.farmer.tools.count(Tool::Leech), out);
    }

    /// Knocks arrows down, or with a frying pan back.
    fn parry(&mut self, out: &mut Out) {
        let farmer = &self.farmer;
        let is_met = |it: &mut Missile| {
            it.kind.is_hostile() && farmer.swing_touches(farmer.facing, Aabb::new(it.at, it.at))
        };
        let parried: Vec<_> = self.missiles.extract_if(.., is_met).collect();
        for arrow in parried {
            out.emit(Event::Parried(arrow.at));
            if farmer.tools.has(Tool::Pan) {
                let back = Missile::new(Projectile::Returned, arrow.at, -arrow.velocity, PAN_RANGE);
                self.missiles.push(back);
            }
        }
    }

    /// A sling aims at the nearest enemy in the quarter that its owner faces.
    fn sling_stone(&mut self) {
        let farmer = &self.farmer;
        let Some(range) = farmer.weapon().sling_range else { return };
        let is_target = |enemy: &Enemy| farmer.can_sling_at(farmer.facing, enemy.at);
        let targets = self.enemies_in(Circle::new(farmer.at, range).bounds(), &is_target);
        let nearest = self.nearest_of(targets.into_iter(), farmer.at);
        let way = nearest.map_or(farmer.facing.unit(), |it| self.enemies[it].at - farmer.at);
        self.missiles.push(Missile::new(Projectile::Stone, farmer.at, way, range));
    }

    fn throw_crescent(&mut self) {
        let copies = self.farmer.tools.count(Tool::Sickle);
        if copies > 0 {
            let way = self.farmer.facing.unit();
            let crescent = Missile::new(Projectile::Crescent, self.farmer.at, way, SICKLE_RANGE);
            let damage = crescent.damage * copies;
            self.missiles.push(Missile { damage, pierces: SICKLE_PIERCES, ..crescent });
        }
    }
}
