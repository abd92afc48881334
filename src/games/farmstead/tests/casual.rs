//! What the casual bot believes the farm to be.

use super::*;
use crate::games::casual::Extrapolate;

impl Extrapolate for Farmstead {
    /// The farm is the player's own, and is known. The undead and all that they throw are seen late.
    fn expected(&self, ticks: u32, now: &Self, _seat: usize, error: Vec2) -> Self {
        let mut expected = now.clone();
        let world = &mut expected.farm;
        world.enemies.clone_from(&self.farm.enemies);
        for enemy in &mut world.enemies {
            let speed = match enemy.activity {
                Activity::Walking => enemy.breed.stats().speed,
                Activity::Charging => CHARGE_SPEED,
                _ => 0.0,
            };
            enemy.at += enemy.heading * (speed * ticks as f32) - error;
        }
        world.missiles.clone_from(&self.farm.missiles);
        for missile in &mut world.missiles {
            missile.at += missile.velocity * ticks as f32 - error;
        }
        world.blasts.clone_from(&self.farm.blasts);
        for blast in &mut world.blasts {
            blast.at -= error;
            blast.fuse = blast.fuse.saturating_sub(ticks);
        }
        expected
    }
}
