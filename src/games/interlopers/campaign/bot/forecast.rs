//! Where the bot expects danger to be, step by step.

use super::super::Campaign;
use super::super::bullet::{Bullet, LASER_RADIUS, Laser};
use super::super::tuning::CORE_RADIUS;
use crate::collide::Segment;
use crate::math::Vec2;

/// It looks this many steps ahead, each of this many ticks.
pub(super) const STEPS: usize = 12;
pub(super) const STEP_TICKS: usize = 4;
/// The room that it wants beyond touching, in pixels, and what the last pixel of it costs.
const ROOM: f32 = 11.0;
const CROWDING_COST: f32 = 500.0;
/// What a hit costs in the first step. Both costs fall with the square of the time.
const HIT_COST: f32 = 300_000.0;
/// It ignores bullets further away than this, in pixels.
const SIGHT: f32 = 240.0;

/// Something round that flies straight for one step.
struct Hazard {
    from: Vec2,
    travel: Vec2,
    /// How near the ship's centre may come to its own, in pixels.
    reach: f32,
}

/// The dangers of one step.
#[derive(Default)]
struct Step {
    hazards: Vec<Hazard>,
    beams: Vec<Segment>,
}

/// All that could touch a ship in the coming steps.
pub(super) struct Forecast {
    steps: [Step; STEPS],
    ship: Vec2,
    /// The ship's, in pixels a tick.
    speed: f32,
}

impl Forecast {
    pub(super) fn new(game: &Campaign, ship: Vec2, speed: f32) -> Self {
        let mut forecast = Self { steps: Default::default(), ship, speed };
        for bullet in game.bullets.iter().filter(|bullet| bullet.at.distance(ship) < SIGHT) {
            forecast.add_bullet(*bullet);
        }
        for enemy in &game.enemies {
            let radius = enemy.breed.kind.size().length() / 2.0;
            for step in 0..STEPS {
                let from = enemy.place_after((step * STEP_TICKS) as f32);
                let to = enemy.place_after(((step + 1) * STEP_TICKS) as f32);
                forecast.add(step, from, to, radius);
            }
        }
        if let Some(boss) = &game.boss {
            for step in 0..STEPS {
                forecast.add(step, boss.at, boss.at, boss.spec.size.length() / 2.0 + 30.0);
            }
        }
        for laser in &game.lasers {
            forecast.add_laser(laser);
        }
        forecast
    }

    /// The cost of flying straight from `from` to `to` during a step.
    pub(super) fn danger(&self, step: usize, from: Vec2, to: Vec2) -> f32 {
        let mut cost = 0.0;
        for hazard in &self.steps[step].hazards {
            let apart = hazard.from - from;
            let closing = hazard.travel - (to - from);
            let bound = hazard.reach + ROOM;
            if apart.x.abs() < bound + closing.x.abs() && apart.y.abs() < bound + closing.y.abs() {
                let nearest = Segment::new(apart, apart + closing).closest_point(Vec2::ZERO);
                cost += price(nearest.length() - hazard.reach);
            }
        }
        for beam in &self.steps[step].beams {
            for at in [from.lerp(to, 0.5), to] {
                cost +=
                    price(beam.closest_point(at).distance(at) - LASER_RADIUS - CORE_RADIUS - 2.0);
            }
        }
        let lateness = 1.0 + step as f32 / 2.0;
        cost / (lateness * lateness)
    }

    fn add_bullet(&mut self, mut bullet: Bullet) {
        for step in 0..STEPS {
            let from = bullet.at;
            for _ in 0..STEP_TICKS {
                bullet.fly();
            }
            self.add(step, from, bullet.at, bullet.gun.bullet.radius());
        }
    }

    fn add_laser(&mut self, laser: &Laser) {
        for (number, step) in self.steps.iter_mut().enumerate() {
            let ages = [number, number + 1].map(|it| laser.age + (it * STEP_TICKS) as u32);
            if ages.into_iter().any(Laser::burns_at) {
                step.beams.push(laser.beam_at(ages[1]));
            }
        }
    }

    /// Keeps a hazard only if the ship could be near it by then.
    fn add(&mut self, step: usize, from: Vec2, to: Vec2, radius: f32) {
        let reach = radius + CORE_RADIUS;
        let range = self.speed * ((step + 2) * STEP_TICKS) as f32 + reach + ROOM;
        if (to - self.ship).length_squared() < range * range {
            self.steps[step].hazards.push(Hazard { from, travel: to - from, reach });
        }
    }
}

/// The cost of passing something with `clearance` pixels to spare.
fn price(clearance: f32) -> f32 {
    let crowding = (1.0 - clearance / ROOM).max(0.0);
    CROWDING_COST * crowding * crowding + if clearance < 0.4 { HIT_COST } else { 0.0 }
}
