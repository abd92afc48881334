//! The campaign's bot. Fifteen times a second it forecasts all that is near, tries some hundreds of
//! moves against that, and takes the one that best trades danger against reaching its goal.

mod forecast;
mod planner;

use forecast::STEP_TICKS;
use planner::{Choice, Planner};

use super::Campaign;
use super::progress::Scene;
use crate::engine::{Bot, Least};
use crate::games::interlopers::controls::{BOMB, CONFIRM, flying};
use crate::input::Input;
use crate::math::{Vec2, vec2};

/// It sets off a bomb if its best move costs more than this in danger.
const PANIC: f32 = 40_000.0;
/// Where it waits.
const HOME: Vec2 = vec2(240.0, 295.0);
/// Two bots keep this far apart, in pixels.
const LANE_GAP: f32 = 34.0;
/// It fetches no power-up that is above this line.
const FETCH_CEILING: f32 = 190.0;
/// The time that it allows a shot to reach its target, in ticks.
const LEAD_TICKS: f32 = 24.0;

/// Flies one ship.
#[derive(Clone, Default)]
pub(in crate::games::interlopers) struct Pilot {
    input: Input,
    /// Ticks until it decides again.
    wait: usize,
}

impl Bot<Campaign> for Pilot {
    fn play(&mut self, game: &Campaign, seat: usize) -> Input {
        if matches!(game.progress.scene, Scene::Ending(_)) {
            return Input::IDLE.with_if(CONFIRM, game.ticks.is_multiple_of(90));
        }
        if self.wait == 0 {
            self.input = decide(game, seat);
            self.wait = STEP_TICKS;
        }
        self.wait -= 1;
        self.input
    }
}

fn decide(game: &Campaign, seat: usize) -> Input {
    let player = &game.players[seat];
    if !player.is_flying() {
        return Input::IDLE;
    }
    let planner = Planner::new(game, player, goal(game, seat));
    let Choice { first, danger, .. } = planner.choose();
    let is_cornered = danger > PANIC && player.mercy < STEP_TICKS as u32;
    let is_still = first.stick == Vec2::ZERO;
    let is_focused = if is_still { faces_one_target(game) } else { first.is_focused };
    flying(first.stick, is_focused).with_if(BOMB, is_cornered && !player.controller.held(BOMB))
}

fn faces_one_target(game: &Campaign) -> bool {
    game.boss.is_some() || game.enemies.iter().any(|enemy| enemy.is_champion())
}

/// Where it would like to be: at a partner's pod, at a power-up, or else under a target.
fn goal(game: &Campaign, seat: usize) -> Vec2 {
    let ship = game.players[seat].ship.at;
    let distance = |place: &Vec2| place.distance(ship);
    let pod = game.players.iter().find(|player| !player.is_flying()).map(|player| player.ship.at);
    let powerups = game.powerups.iter().map(|up| vec2(up.at.x, up.at.y.max(FETCH_CEILING)));
    let ahead =
        game.enemies.iter().filter(|enemy| enemy.is_in_field() && enemy.at.y < ship.y - 40.0);
    let is_prize = |enemy: &&super::Enemy| enemy.gift.is_some() || enemy.is_champion();
    let under = |enemy: &super::Enemy| vec2(enemy.place_after(LEAD_TICKS).x, HOME.y);
    let lane = vec2((seat as f32 - (game.players.len() - 1) as f32 / 2.0) * LANE_GAP, 0.0);
    let post = game
        .boss
        .as_ref()
        .map(|boss| vec2(boss.at.x, HOME.y))
        .or_else(|| ahead.clone().filter(is_prize).map(under).least_by(distance))
        .or_else(|| ahead.map(under).least_by(distance))
        .unwrap_or(HOME);
    pod.or_else(|| powerups.least_by(distance)).unwrap_or(post + lane)
}
