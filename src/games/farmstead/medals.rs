//! Farmstead's medals, and their judge. Nothing in the tutorial counts.

use super::Farmstead;
use super::enemy::{Breed, Enemy};
use super::event::{Event, Harm};
use super::plants::Crop;
use super::world::World;
use crate::assets::farmstead as art;
use crate::engine::{Judge, Medal, MedalProgress, Medals, Total};

pub(super) const FIRST_LIGHT: Medal =
    Medal::new("first-light", "First Light", "Live to see a dawn.");
pub(super) const FOWL_PLAY: Medal =
    Medal::new("fowl-play", "Fowl Play", "Flatten ten enemies in one run of the hen.")
        .with_goal(10);
pub(super) const FULL_BLOOM: Medal =
    Medal::new("full-bloom", "Full Bloom", "Have all seven kinds of plant grown at once.")
        .with_goal(7);
pub(super) const UNSCATHED: Medal =
    Medal::new("unscathed", "Unscathed", "Get through day 7, or a later one, without a hit.");
pub(super) const KNIGHT_SHIFT: Medal =
    Medal::new("knight-shift", "Knight Shift", "Finish off five knights with the blade.")
        .with_goal(5);
pub(super) const FALLOW: Medal =
    Medal::new("fallow", "Fallow", "Survive the first five days without planting.").with_goal(5);

pub(super) static MEDALS: Medals = Medals {
    list: &[FIRST_LIGHT, FOWL_PLAY, FULL_BLOOM, UNSCATHED, KNIGHT_SHIFT, FALLOW],
    icons: art::MEDALS,
    totals: &[
        Total { event: "enemy_destroyed", label: "Undead felled" },
        Total { event: "planted", label: "Seeds planted" },
    ],
};

const UNSCATHED_FROM_DAY: u32 = 7;

/// Counts towards the medals. It gives no credit for what happened before a save was loaded.
#[derive(Clone, Default)]
pub(super) struct MedalJudge {
    /// By the hen that came out last.
    flattened: u32,
    knights_felled: u32,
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
        let farm = &game.farm;
        for event in events {
            match event {
                Event::DayStart => self.on_dawn(farm, medals),
                Event::PlayerHit(_) => self.is_unscathed = false,
                Event::Planted(_) => self.is_fallow = false,
                Event::Matured(_) => medals.reach(&FULL_BLOOM, kinds_grown(farm)),
                Event::Chicken => self.flattened = 0,
                Event::EnemyHit(_, _, Harm::Chicken) => self.flattened += 1,
                Event::EnemyDestroyed(enemy) => {
                    self.knights_felled += u32::from(is_knight_cut_down(enemy, events))
                }
                _ => {}
            }
        }
        medals.reach(&FOWL_PLAY, self.flattened);
        medals.reach(&KNIGHT_SHIFT, self.knights_felled);
    }
}

impl MedalJudge {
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
    let is_grown = |&crop: &Crop| farm.plants.iter().any(|it| it.crop == crop && it.is_grown());
    Crop::ALL.into_iter().filter(is_grown).count() as u32
}

/// Whether the blade struck this fallen enemy in the tick in which it fell, and it was a knight.
fn is_knight_cut_down(enemy: &Enemy, events: &[Event]) -> bool {
    let is_the_blow = |event: &Event| matches!(event, Event::EnemyHit(Breed::Knight, at, Harm::Blade) if *at == enemy.at);
    events.iter().any(is_the_blow)
}
