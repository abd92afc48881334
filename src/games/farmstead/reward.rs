//! Levels, and the menu of seeds that each one opens.

use serde::Serialize;

use super::PlayerInput;
use super::controls::{ATTACK, LEFT, RIGHT, SEED_NEXT, SEED_PREV, seed};
use super::event::{Event, Out};
use super::species::Species;
use super::tools::Tool;
use super::tuning::{CAPTION_TICKS, MENU_GRACE, REWARD_SEEDS};
use super::world::{Mode, Scene, World};
use crate::gfx::Rect;
use crate::input::Controller;

/// How many seeds a reward offers.
pub(super) const OFFERS: usize = 3;

/// Where an offer's card is on screen.
pub(super) const fn card(index: usize) -> Rect {
    Rect::new(116 + 140 * index as i32, 104, 128, 152)
}

/// The open reward menu.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) struct Reward {
    pub(super) offers: [Species; OFFERS],
    pub(super) highlighted: usize,
    /// How long it has been open, in ticks.
    pub(super) age: u32,
}

impl Reward {
    /// Moves the highlight. Returns whether a click or a seed's own key has also chosen it.
    fn point(&mut self, keys: &Controller) -> bool {
        let is_under = |&index: &usize| {
            keys.pointer().is_some_and(|at| card(index).contains(at.x.into(), at.y.into()))
        };
        let hovered = (0..OFFERS).find(is_under);
        let named = self.offers.iter().position(|&species| keys.pressed(seed(species as usize)));
        let picked = named.or(hovered.filter(|_| keys.pressed(ATTACK)));
        let forwards = usize::from(keys.pressed(RIGHT) || keys.pressed(SEED_NEXT));
        let back = usize::from(keys.pressed(LEFT) || keys.pressed(SEED_PREV));
        let stepped = (self.highlighted + OFFERS + forwards - back) % OFFERS;
        self.highlighted = picked.or(hovered.filter(|_| keys.pointer_moved())).unwrap_or(stepped);
        picked.is_some()
    }
}

impl World {
    /// How many seeds a level's reward gives.
    pub(super) fn reward_seeds(&self) -> u32 {
        REWARD_SEEDS + self.farmer.tools.count(Tool::Cloche)
    }

    pub(super) fn gain_levels(&mut self, out: &mut Out) {
        let farmer = &mut self.farmer;
        while let Some(left) = farmer.xp.checked_sub(farmer.xp_needed()) {
            farmer.xp = left;
            farmer.level += 1;
            out.emit(Event::LevelUp);
            match self.mode {
                // Levels come every few seconds here, so their seeds are handed out in turn.
                Mode::Horde(_) => {
                    farmer.add_seeds(
                        Species::SEEDS[farmer.level as usize % Species::SEEDS.len()],
                        REWARD_SEEDS,
                    );
                }
                _ => farmer.rewards += 1,
            }
        }
    }

    /// Offers three different seeds in the order of their keys. At least one of them shoots.
    pub(super) fn open_reward(&mut self) {
        let mut kinds = Species::SEEDS;
        self.rng.shuffle(&mut kinds[..=Species::Rapid as usize]);
        self.rng.shuffle(&mut kinds[1..]);
        let mut drawn =
            Species::SEEDS.into_iter().filter(|species| kinds[..OFFERS].contains(species));
        let offers = [(); OFFERS].map(|()| drawn.next().unwrap_or(Species::Shooter));
        self.scene = Scene::Reward(Reward { offers, highlighted: 0, age: 0 });
    }

    pub(super) fn offer(&mut self, before: Reward, player: &PlayerInput, out: &mut Out) {
        let mut reward = Reward { age: before.age.saturating_add(1), ..before };
        let is_taken =
            before.age >= MENU_GRACE && (reward.point(&player.controller) || player.confirms());
        self.scene = if is_taken { Scene::Play } else { Scene::Reward(reward) };
        if is_taken {
            let species = reward.offers[reward.highlighted];
            self.farmer.add_seeds(species, self.reward_seeds());
            self.farmer.chosen = species;
            self.farmer.caption_timer = CAPTION_TICKS;
            self.farmer.rewards = self.farmer.rewards.saturating_sub(1);
            out.emit(Event::Rewarded(species));
        } else if reward.highlighted != before.highlighted {
            out.emit(Event::Selected);
        }
    }
}
