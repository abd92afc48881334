//! Short Order's bot. It fills tickets, leads and steers its shots, and moves only where it can
//! still get out alive.

mod aim;
mod dodge;

use self::aim::Mark;
use super::ShortOrder;
use super::descriptor::{FIRE, LEFT, RIGHT};
use super::ship::Ship;
use super::tuning::*;
use crate::engine::{Bot, Least, seconds};
use crate::input::Input;

/// The least time between its shots, in ticks: about a person's pace.
const PATIENCE: u32 = 22;
/// After this long without a shot at the ticket's dish, it gives the ticket up.
const TICKET_PATIENCE: u32 = seconds(3.0);
/// How far off a target's centre it will still fire, in pixels.
const AIM_TOLERANCE: f32 = 7.0;
/// It sets off for a pickup when it has this many ticks to spare.
const CATCH_MARGIN: f32 = 22.0;

/// The bot. It needs no memory.
#[derive(Clone, Default)]
pub(crate) struct Cook {
    /// Whether it shoots whatever is nearest, for comparison.
    pub(super) ignores_tickets: bool,
}

impl Bot<ShortOrder> for Cook {
    fn play(&mut self, game: &ShortOrder, seat: usize) -> Input {
        let ship = &game.ships[seat];
        let heeds_ticket = !self.ignores_tickets && !has_waited_too_long(game, ship);
        let wanted = game.wanted().filter(|_| heeds_ticket);
        let marks = aim::marks(game, wanted, MUZZLE_Y + SHOT_SPEED);
        let aims = aim::open_aims(game, &marks);
        let guided = aim::steering(game, seat, wanted);
        let goal = dodge::gap_in_rain(game).or(guided).or_else(|| catching(game, seat));
        let goal = goal.or_else(|| nearest(&aims, ship.x));
        let goal = goal.or_else(|| waiting(game, &marks, ship.x)).unwrap_or(FIELD.x / 2.0);
        let step = dodge::best_step(game, ship.x, goal);
        let x = ship.x + step * SHIP_SPEED;
        let is_lined_up = nearest(&aims, x).is_some_and(|aim| (aim - x).abs() < AIM_TOLERANCE);
        let is_free = guided.is_none() && (goal - x).abs() < 2.0 * AIM_TOLERANCE;
        let is_ready = ship.since_shot >= PATIENCE && !ship.controller.held(FIRE);
        let fires = is_lined_up && is_ready && (is_free || !game.rules.steers);
        let fires = fires && !leaves_it_to_partner(game, seat);
        Input::IDLE.with_if(LEFT, step < 0.0).with_if(RIGHT, step > 0.0).with_if(FIRE, fires)
    }
}

fn has_waited_too_long(game: &ShortOrder, ship: &Ship) -> bool {
    let ticket_age = game.ticket.as_ref().map_or(0, |ticket| ticket.age);
    ship.since_shot.min(ticket_age) > TICKET_PATIENCE
}

/// Two shots at once would spoil a ticket, so it holds its fire while the other seat's is in
/// flight. The second seat also waits a tick longer, so that both never fire together.
fn leaves_it_to_partner(game: &ShortOrder, seat: usize) -> bool {
    let is_turn = game.ticks as usize % game.ships.len() == seat;
    game.wanted().is_some() && (!is_turn || game.shots.iter().any(|shot| shot.seat != seat))
}

/// The x of the lowest pickup that it must set off for now, and can still reach.
fn catching(game: &ShortOrder, seat: usize) -> Option<f32> {
    let x = game.ships[seat].x;
    let due = game.pickups.iter().filter(|pickup| {
        let falling = (SHIP_Y - pickup.at.y) / pickup.speed();
        let spare = falling - (pickup.at.x - x).abs() / SHIP_SPEED;
        (-12.0..CATCH_MARGIN).contains(&spare) && game.nearest_ship(pickup.at.x) == x
    });
    due.max_by(|a, b| a.at.y.total_cmp(&b.at.y)).map(|pickup| pickup.at.x)
}

/// Where to wait for a shot: under the part that opens next, or the nearest dish that it wants.
fn waiting(game: &ShortOrder, marks: &[Mark], x: f32) -> Option<f32> {
    let part = game.boss.as_ref().and_then(|boss| Some(boss.forecast(boss.opening()?.0, 20).x));
    let wanted: Vec<f32> = marks.iter().filter(|mark| mark.is_wanted).map(|mark| mark.x).collect();
    part.or_else(|| nearest(&wanted, x))
}

fn nearest(places: &[f32], x: f32) -> Option<f32> {
    places.iter().copied().least_by(|place| (place - x).abs())
}
