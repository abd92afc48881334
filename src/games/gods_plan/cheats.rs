//! The codes that give hidden abilities.

use serde::{Deserialize, Serialize};

use super::Round;
use super::body::Powers;
use super::twist::Twist;
use crate::engine::Cheats;

/// The abilities that have been unlocked. Any of them makes the round practice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Abilities {
    powers: Powers,
    shield: bool,
}

impl Abilities {
    /// Unlocks the ability of a code, in any letter case. Returns what to tell the player.
    fn unlock(&mut self, code: &str) -> Option<&'static str> {
        let (ability, message) = match code.trim().trim_start_matches('/').to_lowercase().as_str() {
            "wings" => (&mut self.powers.double_jump, "Wings: jump again in mid-air"),
            "halo" => (&mut self.shield, "Halo: the next trap cannot hurt you"),
            "moonwalk" => (&mut self.powers.low_gravity, "Moonwalk: gravity has the day off"),
            _ => return None,
        };
        *ability = true;
        Some(message)
    }
}

impl Cheats for Round {
    fn describe_cheat(&self, code: &str) -> Option<&'static str> {
        Abilities::default().unlock(code)
    }
}

impl Round {
    pub(super) fn cheat(&mut self, code: &str) {
        if self.cheats.unlock(code).is_some() {
            self.grant_abilities();
        }
    }

    /// Gives the runners what the cheats and the twist allow them.
    pub(super) fn grant_abilities(&mut self) {
        self.race.powers = self.cheats.powers;
        self.race.powers.double_jump |= self.settings.twist == Twist::Wings;
        for runner in &mut self.race.runners {
            runner.shielded = self.cheats.shield;
        }
    }
}
