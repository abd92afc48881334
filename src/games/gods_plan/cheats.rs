//! The codes that give hidden abilities.

use serde::Serialize;

use super::body::Powers;
use super::run::Run;

/// The abilities that have been unlocked. Any of them makes the round practice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Cheats {
    powers: Powers,
    shield: bool,
}

impl Cheats {
    /// Unlocks the ability of a code, in any letter case. Returns what to tell the player.
    pub(super) fn enter(&mut self, code: &str) -> Option<&'static str> {
        let (ability, message) = match code.trim().trim_start_matches('/').to_lowercase().as_str() {
            "wings" => (&mut self.powers.double_jump, "Wings: jump again in mid-air"),
            "halo" => (&mut self.shield, "Halo: the next trap cannot hurt you"),
            "moonwalk" => (&mut self.powers.low_gravity, "Moonwalk: gravity has the day off"),
            _ => return None,
        };
        *ability = true;
        Some(message)
    }

    pub(super) fn grant(self, run: &mut Run) {
        run.powers = self.powers;
        run.runners.iter_mut().for_each(|runner| runner.shielded = self.shield);
    }
}
