//! The farmer: walking, dashing, choosing seeds and being hurt. "He" is any of the three.

use serde::{Deserialize, Serialize};

use super::PlayerInput;
use super::controls::*;
use super::event::{Event, Out};
use super::map::Map;
use super::plants::Plant;
use super::species::Species;
use super::tools::{Tool, Toolkit};
use super::tuning::*;
use super::world::{Mode, World};
use crate::collide::Aabb;
use crate::gfx::Rect;
use crate::input::Controller;
use crate::math::{Vec2, vec2};

/// The inventory's panel on screen.
pub(super) const INVENTORY: Rect = Rect::new(208, 318, 224, 40);

/// Where a seed's slot is on screen.
pub(super) const fn slot(species: Species) -> Rect {
    Rect::new(INVENTORY.x + 8 + 30 * species as i32, INVENTORY.y + 6, 28, 28)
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
}

/// Who the farmer is, which decides the weapon: the values of the `farmer` option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Character {
    /// With the blade.
    Amos,
    /// With the pitchfork.
    Rosa,
    /// With the sling.
    Wren,
}

/// The player's character. His timers count down to 0, in ticks.
#[derive(Clone, Serialize)]
pub(super) struct Farmer {
    pub(super) character: Character,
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
    /// In the order of [`Species::SEEDS`].
    pub(super) seeds: [u32; 7],
    pub(super) chosen: Species,
    /// While this runs, the HUD says what the chosen seed does.
    pub(super) caption_timer: u32,
    /// The plant on his shovel.
    pub(super) carried: Option<Plant>,
    pub(super) tools: Toolkit,
    /// The crops that he has picked and not spent.
    pub(super) harvest: u32,
}

impl Farmer {
    pub(super) fn new(at: Vec2) -> Self {
        Self {
            character: Character::Amos,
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
            chosen: Species::Shooter,
            caption_timer: 0,
            carried: None,
            tools: Toolkit::default(),
            harvest: 0,
        }
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, FARMER_SIZE)
    }

    pub(super) fn is_dashing(&self) -> bool {
        self.dash_timer > DASH_COOL_DOWN - DASH_TICKS
    }

    /// In pixels a tick.
    pub(super) fn speed(&self) -> f32 {
        FARMER_SPEED + BOOTS_SPEED * self.tools.count(Tool::Boots) as f32
    }

    /// The experience that his level takes in all.
    pub(super) fn xp_needed(&self) -> u32 {
        FIRST_LEVEL_XP + LEVEL_XP_STEP * (self.level - 1)
    }

    pub(super) fn add_seeds(&mut self, species: Species, count: u32) {
        self.seeds[species as usize] = (self.seeds[species as usize] + count).min(MOST_SEEDS);
    }

    /// Gives back up to this much health. Returns whether he needed any. The dead stay dead.
    pub(super) fn heal(&mut self, health: u32, out: &mut Out) -> bool {
        let gained = if self.health == 0 { 0 } else { health.min(FARMER_HEALTH - self.health) };
        self.health += gained;
        if gained > 0 {
            out.emit(Event::Healed(gained));
        }
        gained > 0
    }

    fn run_timers(&mut self) {
        let boots = if self.is_dashing() { 0 } else { self.tools.count(Tool::Boots) };
        self.dash_timer = self.dash_timer.saturating_sub(1 + boots);
        for timer in [&mut self.grace, &mut self.swing_timer, &mut self.caption_timer] {
            *timer = timer.saturating_sub(1);
        }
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
        let step = if self.is_dashing() { self.dash_way * DASH_SPEED } else { way * self.speed() };
        self.at = map.walk(self.at, step);
        self.stride = if walking { self.stride.wrapping_add(1) } else { 0 };
        if self.stride % STEP_TICKS == STEP_TICKS / 4 {
            out.emit(Event::Step);
        }
    }

    pub(super) fn choose_seed(&mut self, keys: &Controller, out: &mut Out) {
        let clicked = keys.pointer().filter(|_| keys.pressed(ATTACK));
        let is_named = |&species: &Species| {
            keys.pressed(seed(species as usize))
                || clicked.is_some_and(|at| at.is_in(slot(species).inset(-1)))
        };
        let named = Species::SEEDS.into_iter().find(is_named);
        let turn = i32::from(keys.pressed(SEED_NEXT)) - i32::from(keys.pressed(SEED_PREV));
        let index =
            (named.unwrap_or(self.chosen) as i32 + turn).rem_euclid(Species::SEEDS.len() as i32);
        let chosen = Species::SEEDS[index as usize];
        if named.is_some() || turn != 0 {
            self.caption_timer = CAPTION_TICKS;
        }
        if std::mem::replace(&mut self.chosen, chosen) != chosen {
            out.emit(Event::Selected);
        }
    }
}

impl World {
    pub(super) fn control_farmer(&mut self, player: &PlayerInput, out: &mut Out) {
        self.farmer.run_timers();
        self.farmer.choose_seed(&player.controller, out);
        // Before he moves, so that the seed goes where the last frame showed the cursor.
        self.work_the_soil(player, out);
        self.farmer.walk(&player.controller, &self.map, out);
    }

    /// The point of the world under the pointer.
    pub(super) fn pointed_at(&self, keys: &Controller) -> Option<Vec2> {
        keys.pointer().map(|pointer| self.camera().corner + pointer.into())
    }

    /// Nothing hurts him in a dash, just after a hit, or while the rescuing hen is on her way.
    /// Nothing kills him in the tutorial.
    pub(super) fn hurt_farmer(&mut self, damage: u32, out: &mut Out) {
        if self.farmer.grace > 0 || self.farmer.is_dashing() || self.is_awaiting_rescue() {
            return;
        }
        let farmer = &mut self.farmer;
        let damage = damage - damage * COAT_PERCENT * farmer.tools.count(Tool::Coat) / 100;
        let least = u32::from(self.mode == Mode::Tutorial);
        farmer.health = farmer.health.saturating_sub(damage).max(least);
        farmer.grace = FARMER_GRACE;
        out.emit(Event::PlayerHit(damage));
        if (1..RESCUE_HEALTH).contains(&farmer.health) {
            self.send_rescue(out);
        }
    }
}
