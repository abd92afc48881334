//! The bot. It shoots at whatever is quickest to hit, fetches what is worth catching, and flies
//! when staying would be its end.
//!
//! It has a person's limits, so that it is worth watching and its games come to an end. It has no
//! memory, so the game itself can run it for a duel's spare ships. That makes its play in a duel a part
//! of the rules, which stored replays rest on.

mod gunnery;
mod sight;
mod steering;

use std::ops::Range;

use self::sight::Sight;
use self::steering::Helm;
use super::SpaceRocks;
use super::descriptor::{CONFIRM, FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST};
use super::ending::Scene;
use super::gun::Upgrade;
use super::options::{Options, Rivals};
use super::rules::{Defence, Mode};
use super::space::room;
use super::tuning::{SHIELD_RADIUS, SHIP_RADIUS};
use crate::engine::Bot;
use crate::input::Input;

/// It jumps when it has no escape and a collision is this many ticks away. Any later is too late.
const PANIC_TICKS: Range<u32> = 12..16;
/// It holds the shield while a collision is within this many ticks.
const SHIELD_TICKS: u32 = 3;
/// From one press to the next in the ending, in ticks.
const READING_TICKS: u64 = 90;

/// The limits that it plays with.
struct Skill {
    /// The ticks from one tap of the fire key to the next.
    tap_ticks: u32,
    /// Whether it holds the key down once it has rapid fire.
    holds_fire: bool,
    /// How far it sees danger, in pixels.
    sight: f32,
    /// The ticks that it takes to notice a new rock, and a new shot.
    rock_reaction: u32,
    shot_reaction: u32,
    /// The ticks for which it lets a saucer be.
    saucer_grace: u32,
}

impl Skill {
    const CLASSIC: Self = Self {
        holds_fire: true,
        tap_ticks: 22,
        sight: 55.0,
        rock_reaction: 24,
        shot_reaction: 0,
        saucer_grace: 120,
    };
    const DELUXE: Self =
        Self { tap_ticks: 14, sight: 90.0, rock_reaction: 6, shot_reaction: 4, ..Self::CLASSIC };
    const DUEL: Self =
        Self { tap_ticks: 32, sight: 70.0, rock_reaction: 12, shot_reaction: 14, ..Self::CLASSIC };
    const ROOKIE: Self =
        Self { holds_fire: false, tap_ticks: 100, shot_reaction: 22, ..Self::DUEL };

    fn of(options: Options, seat: usize) -> Self {
        match options.mode {
            Mode::Duel if seat >= options.players && options.rivals == Rivals::Rookies => {
                Self::ROOKIE
            }
            Mode::Classic => Self::CLASSIC,
            Mode::Deluxe => Self::DELUXE,
            Mode::Duel => Self::DUEL,
        }
    }
}

/// Space Rocks' bot.
#[derive(Clone, Default)]
pub(crate) struct Pilot {
    /// Makes it the lazy player that the rules are measured against.
    pub(super) never_thrusts: bool,
}

impl Bot<SpaceRocks> for Pilot {
    fn play(&mut self, game: &SpaceRocks, seat: usize) -> Input {
        if game.scene != Scene::Play {
            return Input::IDLE.with_if(CONFIRM, game.ticks.is_multiple_of(READING_TICKS));
        }
        let skill = Skill::of(game.options, seat);
        let Some(sight) = Sight::new(game, seat, &skill) else { return Input::IDLE };
        let escape = if self.never_thrusts { None } else { sight.escape() };
        let helm = escape.unwrap_or_else(|| self.pursue(&sight));
        let input = Input::IDLE
            .with_if(LEFT, helm.turn < 0)
            .with_if(RIGHT, helm.turn > 0)
            .with_if(THRUST, helm.thrust)
            .with_if(FIRE, can_fire(&sight, &skill) && sight.would_hit(helm));
        match game.rules.defence {
            Defence::Hyperspace => input.with_if(HYPERSPACE, escape.is_none() && must_jump(&sight)),
            Defence::Shield => input.with_if(SHIELD, must_shield(&sight)),
        }
    }
}

impl Pilot {
    /// What it does when it is not escaping.
    fn pursue(&self, sight: &Sight) -> Helm {
        if self.never_thrusts {
            return Helm { thrust: false, ..sight.attack() };
        }
        sight.retreat().or_else(|| sight.fetch()).unwrap_or_else(|| sight.attack())
    }
}

fn can_fire(sight: &Sight, skill: &Skill) -> bool {
    let is_released = !sight.game.players[sight.seat].controller.held(FIRE);
    let is_rested = sight.ship.since_shot >= skill.tap_ticks - 1;
    (skill.holds_fire && sight.ship.upgrades.has(Upgrade::RapidFire)) || (is_released && is_rested)
}

fn must_jump(sight: &Sight) -> bool {
    let collides_in = |ticks| room(&sight.dangers, sight.ship.body, ticks) < SHIP_RADIUS;
    let can_jump = sight.ship.grace == 0 && sight.ship.jumps > 0;
    can_jump && collides_in(PANIC_TICKS.end) && !collides_in(PANIC_TICKS.start)
}

fn must_shield(sight: &Sight) -> bool {
    room(&sight.dangers, sight.ship.body, SHIELD_TICKS) < (SHIP_RADIUS + SHIELD_RADIUS) / 2.0
}
