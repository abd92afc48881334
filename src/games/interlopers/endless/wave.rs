//! Waves: spending a budget of difficulty on squads that fly in formation.
//!
//! A squad shares one velocity, so a hundred enemies read as twenty shapes with gaps between them.

use serde::Serialize;

use super::enemy::{Enemy, Species};
use super::rules::Rules;
use super::tuning::*;
use crate::games::interlopers::powerup::{Gift, PowerUp};
use crate::math::{Rng, Vec2, vec2};

/// The difficulty that a wave spends.
pub(super) fn budget(wave: u32) -> u32 {
    FIRST_BUDGET + wave - 1
}

/// Makes the waves. All of the game's chance is here, so a seed gives the same waves however they
/// are played.
#[derive(Clone, Serialize)]
pub(super) struct Hive {
    rng: Rng,
    rules: Rules,
    /// The first wave that may bring a dragon.
    dragon_due: u32,
    /// Where the last squad came in, as a share of the field's width.
    gate: f32,
}

/// The shape of a squad.
#[derive(Clone, Copy)]
enum Formation {
    /// One behind another.
    File,
    /// Side by side.
    Rank,
    /// A V with its point first.
    Wedge,
}

impl Formation {
    /// Bees keep to a file, because a rank of them is too fast to get round.
    fn choose(species: Species, rng: &mut Rng) -> Self {
        match rng.below(5) {
            _ if species == Species::Bee => Self::File,
            0 | 1 => Self::File,
            2 => Self::Rank,
            _ => Self::Wedge,
        }
    }

    /// Where member `number` of `size` is, in spacings from the front of the squad.
    fn place(self, number: u32, size: u32, heading: Vec2) -> Vec2 {
        let aside = number as f32 - (size - 1) as f32 / 2.0;
        match self {
            Self::File => heading * -(number as f32),
            Self::Rank => vec2(aside, 0.0),
            Self::Wedge => vec2(aside * 0.9, aside.abs() * -0.6),
        }
    }
}

impl Hive {
    pub(super) fn new(seed: u64, rules: Rules) -> Self {
        let mut rng = Rng::new(seed);
        Self { gate: rng.unit(), rng, rules, dragon_due: rules.first_dragon }
    }

    /// The enemies of a wave, all above the field. They cost exactly its budget.
    pub(super) fn muster(&mut self, wave: u32) -> Vec<Enemy> {
        let mut enemies = self.dragons(wave);
        let mut left = budget(wave) - enemies.len() as u32 * DRAGON.difficulty;
        let ramp = ((wave - 1) as f32 / GENTLE_WAVES).min(1.0);
        let strong_share = ramp * self.rng.range(STRONG_SHARE.start, STRONG_SHARE.end);
        let largest = 2 + budget(wave) / BUDGET_PER_SQUAD_MEMBER;
        while left > 0 {
            let only = self.rules.only.filter(|species| species.traits().difficulty <= left);
            let species = only.unwrap_or_else(|| self.species(strong_share));
            let traits = species.traits();
            let most = largest.min(traits.largest_squad);
            let size = (most - self.rng.below(most.div_ceil(2))).min(left / traits.difficulty);
            left -= size * traits.difficulty;
            self.add_squad(species, size, &mut enemies);
        }
        enemies
    }

    /// The power-ups of a wave: none, one or both.
    pub(super) fn supplies(&mut self) -> Vec<PowerUp> {
        let gifts = self.rules.gifts;
        let drop = |&gift: &Gift| {
            let x = self.rng.range(FIELD.min.x + POWERUP_SIZE.x, FIELD.max.x - POWERUP_SIZE.x);
            let at = vec2(x, -self.rng.range(POWERUP_LEAD.start, POWERUP_LEAD.end));
            self.rng.chance(POWERUP_CHANCE).then_some(PowerUp { gift, at })
        };
        gifts.iter().filter_map(drop).collect()
    }

    /// The wave's dragons, each in a lane of its own. Most waves have none.
    fn dragons(&mut self, wave: u32) -> Vec<Enemy> {
        if wave < self.dragon_due {
            return Vec::new();
        }
        let gap = self.rng.between(*DRAGON_GAP_WAVES.start(), *DRAGON_GAP_WAVES.end()) as u32;
        let gap = gap.saturating_sub(wave / WAVES_PER_SHORTER_GAP);
        self.dragon_due = wave + self.rules.dragon_gap.unwrap_or(gap.max(LEAST_DRAGON_GAP_WAVES));
        let count = 1 + budget(wave) / BUDGET_PER_EXTRA_DRAGON;
        let lane = (FIELD.size().x - DRAGON.spacing) / count as f32;
        let dragon = |number| {
            let x = DRAGON.spacing / 2.0 + lane * (number as f32 + self.rng.range(0.2, 0.8));
            let at = vec2(x, -DRAGON.size.y - DRAGON.lead);
            Enemy::new(Species::Dragon, at, vec2(0.0, DRAGON.speed), *FIRST_SHOT_TICKS.start())
        };
        (0..count).map(dragon).collect()
    }

    fn species(&mut self, strong_share: f32) -> Species {
        if self.rng.chance(strong_share) {
            if self.rng.chance(FIGHTER_SHARE) { Species::Fighter } else { Species::Turtle }
        } else if self.rng.chance(DRONE_SHARE) {
            Species::Drone
        } else {
            Species::Bee
        }
    }

    fn add_squad(&mut self, species: Species, size: u32, enemies: &mut Vec<Enemy>) {
        let traits = species.traits();
        let rng = &mut self.rng;
        let side = if rng.chance(0.5) { 1.0 } else { -1.0 };
        let heading =
            vec2(0.0, 1.0).rotated(side * rng.range(traits.slant.start, traits.slant.end));
        let velocity = heading * traits.speed;
        let formation = Formation::choose(species, rng);
        let straggle = if enemies.is_empty() { 0.0 } else { rng.range(0.0, STRAGGLE_TICKS) };
        let height = traits.size.y + traits.lead + straggle * velocity.y;
        self.gate = (self.gate + rng.range(SQUAD_STRIDE.start, SQUAD_STRIDE.end)).fract();
        let front = vec2(self.gate * FIELD.max.x, -height);
        let delay = rng.between(*FIRST_SHOT_TICKS.start(), *FIRST_SHOT_TICKS.end());
        enemies.extend((0..size).map(|number| {
            let at = front + formation.place(number, size, heading) * traits.spacing;
            Enemy::new(species, at, velocity, delay + number as i32 * RIPPLE_TICKS)
        }));
    }
}
