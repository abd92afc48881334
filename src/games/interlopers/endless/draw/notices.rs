//! What is written over the field: hearts, controls, warnings and the end.

use super::super::enemy::Species;
use super::super::tuning::ALARM_TICKS;
use super::Endless;
use crate::assets::interlopers as art;
use crate::assets::palette::{NIGHT, ROT, STEEL};
use crate::engine::View;
use crate::games::interlopers::controls::{DOWN, FIRE, FOCUS, LEFT, RIGHT, UP};
use crate::games::interlopers::draw::{self as common, AREA, Alarm};
use crate::gfx::{Rect, Style};
use crate::math::{sin, vec2};
use crate::ui::{Canvas, alpha};

/// How long before a bee enters its arrow shows, in ticks.
const ARROW_TICKS: f32 = 48.0;
/// The top of the dragon's warning, and where it goes when the ship is up there, in pixels.
const WARNING_Y: i32 = 96;
const LOW_WARNING_Y: i32 = 250;
/// The hearts leave their corner when the ship comes this near, in pixels.
const HEARTS_ROOM: i32 = 56;

/// The hearts, on a solid plate over all of play. It changes corners to keep clear of the ship, so
/// it hides nothing that matters.
pub(super) fn hearts(game: &Endless, canvas: &mut Canvas, clock: usize) {
    let most = game.rules().hearts;
    let left = Rect::new(3, AREA.h - 19, art::HEART.frame_size().0 * most as i32 + 6, 16);
    let is_near = left.inset(-HEARTS_ROOM).contains(game.ship.at.x as i32, game.ship.at.y as i32);
    let plate = if is_near { Rect { x: AREA.w - left.right(), ..left } } else { left };
    canvas.fill(plate, NIGHT[0]);
    canvas.outline(plate.inset(-1), ROT[0]);
    let throb = if game.is_failing() { sin(clock as f32 * 0.14).max(0.0) * 0.6 } else { 0.0 };
    let style = Style::PLAIN.flash(STEEL[4].with_alpha(alpha(throb)));
    common::hearts(canvas, &game.ship, most, (plate.x + 3, plate.y + 2), style);
}

pub(super) fn controls(game: &Endless, canvas: &mut Canvas, view: &View) {
    let flying = view.hint(&[LEFT, UP, DOWN, RIGHT], "Fly");
    let hints = [flying, view.hint(&[FIRE], "Fire"), view.hint(&[FOCUS], "Focus")];
    common::controls(canvas, &hints, game.ticks, AREA.h - 37);
}

/// The dragon's warning, if there is one. It keeps out of the ship's half of the field.
fn alarm(game: &Endless) -> Option<Alarm> {
    let y = if game.ship.at.y < AREA.h as f32 / 2.0 { LOW_WARNING_Y } else { WARNING_Y };
    let alarm = Alarm { left: game.omen.alarm, length: ALARM_TICKS, y };
    (alarm.left > 0 && game.ship.is_alive()).then_some(alarm)
}

/// The warning's band, behind all that is in play.
pub(super) fn dragon_stripes(game: &Endless, canvas: &mut Canvas) {
    if let Some(alarm) = alarm(game) {
        alarm.stripes(canvas);
    }
}

/// The words on the band, in front of the swarm.
pub(super) fn dragon_warning(game: &Endless, canvas: &mut Canvas) {
    if let Some(alarm) = alarm(game) {
        alarm.words(canvas, "GALACTIC DRAGON APPROACHING");
    }
}

/// Arrows along the top, where bees are about to dive in.
pub(super) fn bee_arrows(game: &Endless, canvas: &mut Canvas) {
    for bee in game.enemies.iter().filter(|enemy| enemy.species == Species::Bee) {
        let wait = -bee.at.y / bee.velocity.y;
        if (0.0..ARROW_TICKS).contains(&wait) {
            common::arrow(canvas, vec2(bee.place_after(wait).x, 8.0), vec2(0.0, 1.0), game.ticks);
        }
    }
}

pub(super) fn game_over(game: &Endless, canvas: &mut Canvas, view: &View) {
    if !game.ship.is_alive() {
        let detail = format!("Overrun in wave {}  •  {} destroyed", game.wave(), game.tally.kills);
        common::game_over(canvas, view, game.ship.at, &detail);
    }
}
