//! The game's medals: six for each mode, which judges its own.

use super::{Event, Interlopers, campaign, endless};
use crate::assets::interlopers as art;
use crate::engine::{Judge, Medal, MedalProgress, Medals, Total};

const ENDLESS: &[&str] = &["endless"];
const CAMPAIGN: &[&str] = &["campaign"];

pub(super) const DRAGON_SLAYER: Medal =
    Medal::new("dragon-slayer", "Dragon Slayer", "Endless: shoot down a Galactic Dragon.")
        .in_modes(ENDLESS);
pub(super) const BATTERING_RAM: Medal =
    Medal::new("battering-ram", "Battering Ram", "Endless: ram 12 enemies, and survive the last.")
        .with_goal(12)
        .in_modes(ENDLESS);
pub(super) const PACIFIST: Medal =
    Medal::new("pacifist", "Pacifist", "Endless: reach wave 15 without firing a shot.")
        .with_goal(15)
        .in_modes(ENDLESS);
pub(super) const MARKSMAN: Medal =
    Medal::new("marksman", "Marksman", "Endless: land 15 shots in a row.")
        .with_goal(15)
        .in_modes(ENDLESS);
pub(super) const UNSCRATCHED: Medal =
    Medal::new("unscratched", "Not a Scratch", "Endless: reach wave 25 without losing a heart.")
        .with_goal(25)
        .in_modes(ENDLESS);
pub(super) const LAST_LINE: Medal =
    Medal::new("last-line", "The Last Line", "Endless: reach wave 60.")
        .with_goal(60)
        .in_modes(ENDLESS);

pub(super) const SAFE_HARBOUR: Medal =
    Medal::new("safe-harbour", "Safe Harbour", "Campaign: destroy the Lantern Mother.")
        .in_modes(CAMPAIGN);
pub(super) const CHAIN_REACTION: Medal =
    Medal::new("chain-reaction", "Chain Reaction", "Campaign: make a chain of 75 kills.")
        .with_goal(75)
        .in_modes(CAMPAIGN);
pub(super) const CLOSE_SHAVE: Medal = Medal::new(
    "close-shave",
    "Close Shave",
    "Campaign: graze 100 bullets with no hit and no bomb between.",
)
.with_goal(100)
.in_modes(CAMPAIGN);
pub(super) const ALCHEMIST: Medal =
    Medal::new("alchemist", "Alchemist", "Campaign: turn 400 bullets into points with one bomb.")
        .with_goal(400)
        .in_modes(CAMPAIGN);
pub(super) const DAYBREAK: Medal =
    Medal::new("daybreak", "Daybreak", "Campaign: destroy the Star Eater.").in_modes(CAMPAIGN);
pub(super) const PATTERN_MASTER: Medal = Medal::new(
    "pattern-master",
    "Pattern Master",
    "Campaign: win 12 pattern bonuses in a run, above easy.",
)
.with_goal(12)
.in_modes(CAMPAIGN);

pub(super) static MEDALS: Medals = Medals {
    list: &[
        DRAGON_SLAYER,
        SAFE_HARBOUR,
        BATTERING_RAM,
        PACIFIST,
        CHAIN_REACTION,
        MARKSMAN,
        CLOSE_SHAVE,
        ALCHEMIST,
        UNSCRATCHED,
        DAYBREAK,
        LAST_LINE,
        PATTERN_MASTER,
    ],
    icons: art::MEDALS,
    totals: &[
        Total { event: "enemy_destroyed", label: "Enemies shot" },
        Total { event: "graze", label: "Bullets grazed" },
        Total { event: "boss_destroyed", label: "Bosses beaten" },
    ],
};

/// The judge of each mode.
#[derive(Clone, Default)]
pub(super) struct MedalJudge {
    endless: endless::MedalJudge,
    campaign: campaign::MedalJudge,
}

impl Judge<Interlopers> for MedalJudge {
    fn observe(&mut self, game: &Interlopers, events: &[Event], medals: &mut MedalProgress) {
        match game {
            Interlopers::Endless(game) => self.endless.observe(game, events, medals),
            Interlopers::Campaign(game) => self.campaign.observe(game, events, medals),
        }
    }
}
