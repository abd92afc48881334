//! The farmer: walking, dashing, swinging, choosing seeds and planting them.

use serde::Serialize;

use super::controls::*;
use super::event::{Event, Harm, Out, Refusal};
use super::map::{Cell, Map, Tile};
use super::plants::{Crop, Plant};
use super::tuning::*;
use super::world::{Mode, World};
use crate::collide::Aabb;
use crate::gfx::Rect;
use crate::input::Controller;
use crate::math::{Vec2, vec2};

/// The inventory's panel on screen.
pub(super) const INVENTORY: Rect = Rect::new(208, 318, 224, 40);

/// Where a seed's slot is on screen.
pub(super) const fn slot(crop: Crop) -> Rect {
    Rect::new(INVENTORY.x + 8 + 30 * crop as i32, INVENTORY.y + 6, 28, 28)
}

/// One of the four ways that the farmer faces and swings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Facing {
    Down,
    Up,
    Right,
    Left,
}

impl Facing {
    /// The nearest one to a direction. Sideways wins a tie.
    pub(super) fn along(way: Vec2) -> Self {
        match (way.x.abs() >= way.y.abs(), way.x >= 0.0, way.y >= 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Down,
            (false, _, false) => Self::Up,
        }
    }

    pub(super) fn unit(self) -> Vec2 {
        [vec2(0.0, 1.0), vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(-1.0, 0.0)][self as usize]
    }

    /// What a swing this way from `at` covers.
    pub(super) fn swing_area(self, at: Vec2) -> Aabb {
        let sideways = matches!(self, Self::Left | Self::Right);
        let size = if sideways { SWING_SIZE } else { vec2(SWING_SIZE.y, SWING_SIZE.x) };
        Aabb::centred(at + self.unit() * SWING_AHEAD, size)
    }
}

/// The player's character. His timers count down to 0, in ticks.
#[derive(Clone, Serialize)]
pub(super) struct Farmer {
    pub(super) at: Vec2,
    pub(super) facing: Facing,
    /// For how many ticks he has been walking.
    pub(super) stride: u32,
    pub(super) health: u32,
    pub(super) grace: u32,
    pub(super) swing_timer: u32,
    pub(super) dash_timer: u32,
    pub(super) dash_way: Vec2,
    pub(super) level: u32,
    /// Experience gained since the last level.
    pub(super) xp: u32,
    /// Levels whose reward has yet to be chosen.
    pub(super) rewards: u32,
    /// In the order of [`Crop::ALL`].
    pub(super) seeds: [u32; 7],
    pub(super) chosen: Crop,
}

impl Farmer {
    pub(super) fn new(at: Vec2) -> Self {
        Self {
            at,
            facing: Facing::Down,
            stride: 0,
            health: FARMER_HEALTH,
            grace: 0,
            swing_timer: 0,
            dash_timer: 0,
            dash_way: Vec2::ZERO,
            level: 1,
            xp: 0,
            rewards: 0,
            seeds: STARTING_SEEDS,
            chosen: Crop::Shooter,
        }
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, FARMER_SIZE)
    }

    pub(super) fn is_dashing(&self) -> bool {
        self.dash_timer > DASH_COOL_DOWN - DASH_TICKS
    }

    /// Ticks since his swing began, while it shows.
    pub(super) fn swing_age(&self) -> Option<u32> {
        Some(SWING_COOL_DOWN.saturating_sub(self.swing_timer)).filter(|&age| age < SWING_TICKS)
    }

    /// The experience that his level takes in all.
    pub(super) fn xp_needed(&self) -> u32 {
        FIRST_LEVEL_XP + LEVEL_XP_STEP * (self.level - 1)
    }

    pub(super) fn add_seeds(&mut self, crop: Crop, count: u32) {
        self.seeds[crop as usize] = (self.seeds[crop as usize] + count).min(MOST_SEEDS);
    }

    /// Gives back up to this much health. Returns whether he needed any. The dead stay dead.
    pub(super) fn heal(&mut self, health: u32, out: &mut Out) -> bool {
        let gained = if self.health == 0 { 0 } else { health.min(FARMER_HEALTH - self.health) };
        self.health += gained;
        out.events.extend((gained > 0).then_some(Event::Healed(gained)));
        gained > 0
    }

    fn walk(&mut self, keys: &Controller, map: &Map, out: &mut Out) {
        let way = vec2(keys.axis(LEFT, RIGHT), keys.axis(UP, DOWN)).normalized();
        let walking = way != Vec2::ZERO;
        // On a diagonal he keeps facing the way that he already does.
        if walking && self.swing_age().is_none() && way.dot(self.facing.unit()) <= 0.0 {
            self.facing = Facing::along(way);
        }
        if keys.pressed(DASH) && self.dash_timer == 0 {
            self.dash_timer = DASH_COOL_DOWN;
            self.dash_way = if walking { way } else { self.facing.unit() };
            out.emit(Event::Dash);
        }
        let step = if self.is_dashing() { self.dash_way * DASH_SPEED } else { way * FARMER_SPEED };
        self.at = map.walk(self.at, step);
        self.stride = if walking { self.stride.wrapping_add(1) } else { 0 };
        if self.stride % STEP_TICKS == STEP_TICKS / 4 {
            out.emit(Event::Step);
        }
    }

    fn choose_seed(&mut self, keys: &Controller, out: &mut Out) {
        let clicked = keys.pointer().filter(|_| keys.pressed(ATTACK));
        let is_named = |&crop: &Crop| {
            keys.pressed(seed(crop as usize))
                || clicked.is_some_and(|at| slot(crop).inset(-1).contains(at.x.into(), at.y.into()))
        };
        let named = Crop::ALL.into_iter().find(is_named).unwrap_or(self.chosen);
        let turn = i32::from(keys.pressed(SEED_NEXT)) - i32::from(keys.pressed(SEED_PREV));
        let chosen = Crop::ALL[(named as i32 + turn).rem_euclid(Crop::ALL.len() as i32) as usize];
        if std::mem::replace(&mut self.chosen, chosen) != chosen {
            out.emit(Event::Selected);
        }
    }
}

impl World {
    pub(super) fn control_farmer(&mut self, keys: &Controller, out: &mut Out) {
        let farmer = &mut self.farmer;
        for timer in [&mut farmer.grace, &mut farmer.swing_timer, &mut farmer.dash_timer] {
            *timer = timer.saturating_sub(1);
        }
        farmer.choose_seed(keys, out);
        // Before he moves, so that the seed goes where the last frame showed the cursor.
        if keys.pressed(PLANT_HERE) {
            self.plant(Cell::at(self.farmer.at), out);
        } else if keys.pressed(PLANT) {
            self.plant(Cell::at(self.pointed_at(keys).unwrap_or(self.farmer.at)), out);
        }
        self.farmer.walk(keys, &self.map, out);
    }

    /// The point of the world under the pointer.
    pub(super) fn pointed_at(&self, keys: &Controller) -> Option<Vec2> {
        keys.pointer().map(|pointer| self.camera().corner + pointer.into())
    }

    /// Why the chosen seed cannot go into this cell now, if it cannot.
    pub(super) fn objection_to(&self, cell: Cell) -> Option<Refusal> {
        match () {
            () if self.map.tile(cell) != Some(Tile::Farmland) => Some(Refusal::NotFarmland),
            () if self.plants.iter().any(|plant| plant.cell == cell) => Some(Refusal::Taken),
            () if self.farmer.seeds[self.farmer.chosen as usize] == 0 => Some(Refusal::NoSeeds),
            () if cell.centre().distance(self.farmer.at) > PLANTING_REACH => Some(Refusal::TooFar),
            () => None,
        }
    }

    fn plant(&mut self, cell: Cell, out: &mut Out) {
        if let Some(refusal) = self.objection_to(cell) {
            return out.emit(Event::Refused(refusal));
        }
        self.farmer.seeds[self.farmer.chosen as usize] -= 1;
        self.plants.push(Plant::seed(self.farmer.chosen, cell));
        out.emit(Event::Planted(cell.centre()));
    }

    /// The way that he is told to swing, if he is. A click on the inventory is no swing.
    fn ordered_swing(&self, keys: &Controller) -> Option<Facing> {
        let on_inventory =
            keys.pointer().is_some_and(|p| INVENTORY.contains(p.x.into(), p.y.into()));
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
        (self.farmer.facing, self.farmer.swing_timer) = (facing, SWING_COOL_DOWN);
        out.emit(Event::Attack);
        let (area, shove) = (facing.swing_area(self.farmer.at), facing.unit() * SWING_SHOVE);
        self.work.enemies.query(area, |index| {
            self.enemies[index as usize].hurt(SWING_DAMAGE, shove, Harm::Blade, out);
        });
        let cut = self.missiles.extract_if(.., |it| it.crop.is_none() && area.contains(it.at));
        out.events.extend(cut.map(|arrow| Event::Parried(arrow.at)));
    }

    /// Nothing hurts him in a dash or just after a hit, and nothing kills him in the tutorial.
    pub(super) fn hurt_farmer(&mut self, damage: u32, out: &mut Out) {
        let farmer = &mut self.farmer;
        if farmer.grace > 0 || farmer.is_dashing() {
            return;
        }
        let least = u32::from(self.mode == Mode::Tutorial);
        farmer.health = farmer.health.saturating_sub(damage).max(least);
        farmer.grace = FARMER_GRACE;
        out.emit(Event::PlayerHit(damage));
        if (1..RESCUE_HEALTH).contains(&farmer.health) {
            self.send_rescue(out);
        }
    }
}
