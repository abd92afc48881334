//! Farmstead's medals, and their judge. Nothing in the tutorial counts.

use std::collections::BTreeSet;

use super::Farmstead;
use super::damage::Source;
use super::enemy::{Breed, Enemy, Role};
use super::event::Event;
use super::species::Species;
use super::tuning::{SQUAD_DAY, SQUAD_POSTS, TOP_TIER};
use super::world::World;
use crate::assets::farmstead as art;
use crate::engine::{Judge, Medal, MedalProgress, Medals, Total};

/// A medal of survival, the one mode that has boards.
const fn medal(id: &'static str, title: &'static str, description: &'static str) -> Medal {
    Medal::new(id, title, description).in_modes(&["survival"])
}

pub(super) const FIRST_LIGHT: Medal = medal("first-light", "First Light", "Live to see a dawn.");
pub(super) const FOWL_PLAY: Medal =
    medal("fowl-play", "Fowl Play", "Flatten ten enemies in one run of the hen.").with_goal(10);
pub(super) const FULL_BLOOM: Medal =
    medal("full-bloom", "Full Bloom", "Have all seven kinds of plant grown at once.").with_goal(7);
pub(super) const PRIZE_BLOOM: Medal =
    medal("prize-bloom", "Prize Bloom", "Raise a plant to the third tier.").with_goal(TOP_TIER);
pub(super) const RING_BREAKER: Medal =
    medal("ring-breaker", "Ring Breaker", "Fell the squad's four archers on day 5.")
        .with_goal(SQUAD_POSTS as u32);
pub(super) const MARKET_DAY: Medal =
    medal("market-day", "Market Day", "Pick 30 crops in one run.").with_goal(30);
pub(super) const CROSS_BREEDER: Medal =
    medal("cross-breeder", "Cross Breeder", "Grow all four hybrids in one run.").with_goal(4);
pub(super) const UNSCATHED: Medal =
    medal("unscathed", "Unscathed", "Get through day 7, or a later one, without a hit.");
pub(super) const KNIGHT_SHIFT: Medal =
    medal("knight-shift", "Knight Shift", "Finish off five knights with your weapon.").with_goal(5);
pub(super) const GIANT_KILLER: Medal = medal("giant-killer", "Giant Killer", "Beat a boss.");
pub(super) const FALLOW: Medal =
    medal("fallow", "Fallow", "Survive the first five days without planting.").with_goal(5);
pub(super) const FULL_SEASON: Medal = medal("full-season", "Full Season", "Survive day 20.");

pub(super) static MEDALS: Medals = Medals {
    list: &[
        FIRST_LIGHT,
        PRIZE_BLOOM,
        FOWL_PLAY,
        FULL_BLOOM,
        RING_BREAKER,
        MARKET_DAY,
        CROSS_BREEDER,
        UNSCATHED,
        KNIGHT_SHIFT,
        GIANT_KILLER,
        FALLOW,
        FULL_SEASON,
    ],
    icons: art::MEDALS,
    totals: &[
        Total { event: "enemy_destroyed", label: "Undead felled" },
        Total { event: "planted", label: "Seeds planted" },
        Total { event: "harvested", label: "Crops picked" },
    ],
};

const UNSCATHED_FROM_DAY: u32 = 7;

/// Counts towards the medals. It gives no credit for what happened before a save was loaded.
#[derive(Clone, Default)]
pub(super) struct MedalJudge {
    /// By the hen that came out last.
    flattened: u32,
    knights_felled: u32,
    /// Of the squad, on its own day.
    archers_felled: u32,
    crops_picked: u32,
    hybrids: BTreeSet<Species>,
    /// Whether it saw today's dawn, and no hit since.
    is_unscathed: bool,
    /// Whether it saw the first dawn, and no planting since.
    is_fallow: bool,
}

impl Judge<Farmstead> for MedalJudge {
    fn observe(&mut self, game: &Farmstead, events: &[Event], medals: &mut MedalProgress) {
        if game.tutorial.is_some() {
            return;
        }
        for event in events {
            self.on_event(event, events, &game.farm, medals);
        }
        medals.reach(&FOWL_PLAY, self.flattened);
        medals.reach(&KNIGHT_SHIFT, self.knights_felled);
        medals.reach(&RING_BREAKER, self.archers_felled);
        medals.reach(&MARKET_DAY, self.crops_picked);
        medals.reach(&CROSS_BREEDER, self.hybrids.len() as u32);
    }
}

impl MedalJudge {
    /// `all` are the events of the same tick.
    fn on_event(&mut self, event: &Event, all: &[Event], farm: &World, medals: &mut MedalProgress) {
        match *event {
            Event::DayStart => self.on_dawn(farm, medals),
            Event::PlayerHit(_) => self.is_unscathed = false,
            Event::Planted(_) => self.is_fallow = false,
            Event::Matured(_) | Event::Moved(_) => medals.reach(&FULL_BLOOM, kinds_grown(farm)),
            Event::Upgraded(tier, _) => medals.reach(&PRIZE_BLOOM, tier),
            Event::Crossed(hybrid, _) => self.hybrids.extend([hybrid]),
            Event::Harvested(..) => self.crops_picked += 1,
            Event::Chicken => self.flattened = 0,
            Event::EnemyHit(breed, _, Source::Hen) if !breed.is_boss() => self.flattened += 1,
            Event::EnemyDestroyed(enemy) => {
                let is_archer = matches!(enemy.role, Role::Archer(_));
                self.archers_felled += u32::from(is_archer && farm.calendar.day == SQUAD_DAY);
                self.knights_felled += u32::from(is_knight_cut_down(&enemy, all));
            }
            Event::BossDestroyed(_) => medals.earn_if(&GIANT_KILLER, true),
            Event::SeasonSurvived => medals.earn_if(&FULL_SEASON, true),
            _ => {}
        }
    }

    fn on_dawn(&mut self, farm: &World, medals: &mut MedalProgress) {
        let yesterday = farm.calendar.day - 1;
        let is_new_game = farm.clock == 1;
        if is_new_game {
            self.is_fallow = yesterday == 0;
        } else {
            medals.earn_if(&FIRST_LIGHT, true);
            medals.earn_if(&UNSCATHED, self.is_unscathed && yesterday >= UNSCATHED_FROM_DAY);
            medals.reach(&FALLOW, if self.is_fallow { yesterday } else { 0 });
        }
        self.is_unscathed = true;
    }
}

fn kinds_grown(farm: &World) -> u32 {
    let is_grown =
        |&species: &Species| farm.plants.iter().any(|it| it.species == species && it.is_grown());
    Species::SEEDS.into_iter().filter(is_grown).count() as u32
}

/// Whether the weapon struck this fallen enemy in the tick in which it fell, and it was a knight.
fn is_knight_cut_down(enemy: &Enemy, events: &[Event]) -> bool {
    let is_the_blow = |event: &Event| matches!(event, Event::EnemyHit(Breed::Knight, at, Source::Weapon) if *at == enemy.at);
    events.iter().any(is_the_blow)
}
