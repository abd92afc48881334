//! The tutorial's yard: two practice enemies that come back, and seeds that never run out.

use super::enemy::{Activity, Breed, Enemy, Role};
use super::farmer::Character;
use super::map::Cell;
use super::tuning::{FARMER_HEALTH, PRACTICE_NOTICE, PRACTICE_RETURN};
use super::world::{Mode, World};

/// One waits below the board on fighting, and one within a shot of the farmland.
const PRACTICE: [(Breed, Cell); 2] =
    [(Breed::Zombie, Cell { x: 15, y: 9 }), (Breed::Skeleton, Cell { x: 32, y: 9 })];

impl World {
    pub(super) fn tutorial(character: Character) -> Self {
        let mut world = Self::empty(Mode::Tutorial, 0);
        world.farmer.character = character;
        world.raise_practice(0.0);
        for enemy in &mut world.enemies {
            enemy.begin(Activity::Standing);
        }
        world
    }

    /// Every few seconds, or when a wave is called, all that was used up is put back.
    pub(super) fn keep_the_yard(&mut self, wave_called: bool) {
        let today = &mut self.calendar;
        let is_used = self.enemies.len() < PRACTICE.len();
        today.next_wave_in =
            if is_used { today.next_wave_in.saturating_sub(1) } else { PRACTICE_RETURN };
        if wave_called || today.next_wave_in == 0 {
            self.raise_practice(if wave_called { 0.0 } else { PRACTICE_NOTICE });
        }
        if self.clock.is_multiple_of(PRACTICE_RETURN) {
            self.farmer.seeds = self.farmer.seeds.map(|count| count.max(1));
            if self.coop.running.is_empty() {
                self.coop.calls = 0;
            }
        }
        if self.enemies.is_empty() {
            self.farmer.health = FARMER_HEALTH.min(self.farmer.health + 1);
        }
    }

    /// Raises those that are missing, unless the farmer is within `clearance` of their place.
    fn raise_practice(&mut self, clearance: f32) {
        for (breed, cell) in PRACTICE {
            let is_missing = self.enemies.iter().all(|enemy| enemy.breed != breed);
            if is_missing && cell.centre().distance(self.farmer.at) >= clearance {
                let enemy = Enemy::new(breed, cell.centre(), &mut self.rng);
                self.enemies.push(Enemy { role: Role::Practice, ..enemy });
            }
        }
    }
}
