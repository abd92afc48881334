//! What is written over the field: hearts, controls, warnings and the end.

use std::f32::consts::FRAC_PI_2;

use super::super::descriptor::{DOWN, FIRE, FOCUS, LEFT, RIGHT, UP};
use super::super::enemy::Species;
use super::super::tuning::{ALARM_TICKS, FULL_HEALTH, HURT_TICKS};
use super::{AREA, Interlopers};
use crate::assets::palette::{GOLD, NIGHT, RED, STEEL};
use crate::assets::{arcade, interlopers as art};
use crate::engine::{View, seconds};
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, Ink, alpha};

/// How long the controls are shown, in ticks.
const CONTROLS_TICKS: u32 = seconds(5.0);
/// How long before a bee enters its arrow shows, in ticks.
const ARROW_TICKS: f32 = 48.0;
/// The top of the dragon's warning, in pixels.
const WARNING_Y: i32 = 96;

pub(super) fn hearts(game: &Interlopers, canvas: &mut Canvas, clock: usize) {
    let ship = &game.ship;
    let throb = if ship.is_failing() { sin(clock as f32 * 0.14).max(0.0) * 0.6 } else { 0.0 };
    let pain = if ship.is_alive() { ship.hurt as f32 / HURT_TICKS as f32 } else { 0.0 };
    let (pitch, y) = (art::HEART.frame_size().0, AREA.h - 17);
    let row = Rect::new(3, y - 2, pitch * FULL_HEALTH as i32 + 6, 16);
    // They thin out when the ship comes near, so that they hide nothing from it.
    let is_near = row.inset(-24).contains(ship.at.x as i32, ship.at.y as i32);
    let plain = Style::PLAIN.opacity(if is_near { 150 } else { 255 });
    canvas.fill(row, NIGHT[0].with_alpha(if is_near { 60 } else { 190 }));
    for heart in 0..FULL_HEALTH {
        let is_empty = heart >= ship.health;
        let glare = if is_empty { pain * f32::from(heart == ship.health) } else { throb };
        let style = plain.flash(STEEL[4].with_alpha(alpha(glare)));
        let hop = (pain * 2.0 * sin((clock + heart as usize * 2) as f32)) as i32;
        let x = row.x + 3 + pitch * heart as i32;
        canvas.styled(art::HEART, is_empty.into(), x, y + hop, style);
    }
}

/// The keys, which sink out of sight after the first seconds.
pub(super) fn controls(game: &Interlopers, canvas: &mut Canvas, view: &View) {
    let sunk = game.ticks.saturating_sub(CONTROLS_TICKS) as i32 * 2;
    if sunk < 40 {
        let flying = view.hint(&[LEFT, UP, DOWN, RIGHT], "Fly");
        let hints = [flying, view.hint(&[FIRE], "Fire"), view.hint(&[FOCUS], "Focus")];
        canvas.plated_hints(&hints, AREA.w / 2, AREA.h - 37 + sunk);
    }
}

/// The ticks left of a dragon's alarm, and how far its warning has faded in.
fn alarm(game: &Interlopers) -> Option<(u32, f32)> {
    let alarm = game.omen.alarm;
    let shown = (alarm.min(ALARM_TICKS - alarm) as f32 / 12.0).min(1.0);
    (alarm > 0 && game.ship.is_alive()).then_some((alarm, shown))
}

/// A band across the field, behind all that is in play.
pub(super) fn dragon_stripes(game: &Interlopers, canvas: &mut Canvas) {
    let Some((alarm, shown)) = alarm(game) else { return };
    // The stripes are faint, or gold bullets would be lost on them.
    let stripes = Style::PLAIN.opacity(alpha(shown * 0.55));
    let width = art::WARNING.frame_size().0;
    for x in (-(alarm as i32 % width)..AREA.w).step_by(width as usize) {
        canvas.styled(art::WARNING, 0, x, WARNING_Y, stripes);
    }
}

/// The words on the band, in front of the swarm.
pub(super) fn dragon_warning(game: &Interlopers, canvas: &mut Canvas) {
    let Some((alarm, shown)) = alarm(game) else { return };
    let color = GOLD[3].mix(RED[3], 0.5 + 0.5 * sin(alarm as f32 * 0.2)).with_alpha(alpha(shown));
    let slide =
        (1.0 - shown) * (1.0 - shown) * if alarm > ALARM_TICKS / 2 { 160.0 } else { -160.0 };
    let ink = Ink::large(color).centred().outlined();
    canvas.text("GALACTIC DRAGON APPROACHING", AREA.w / 2 + slide as i32, WARNING_Y + 9, ink);
}

/// Arrows along the top, where bees are about to dive in.
pub(super) fn bee_arrows(game: &Interlopers, canvas: &mut Canvas) {
    for bee in game.enemies.iter().filter(|enemy| enemy.species == Species::Bee) {
        let wait = -bee.at.y / bee.velocity.y;
        if (0.0..ARROW_TICKS).contains(&wait) {
            let at = vec2(bee.place_after(wait).x, 8.0 + 2.0 * sin(game.ticks as f32 * 0.4));
            canvas.glow(at, 8.0, GOLD[1].with_alpha(70));
            canvas.turned((arcade::SELECTOR, 0), at, FRAC_PI_2, Vec2::splat(1.0), Style::PLAIN);
        }
    }
}

pub(super) fn game_over(game: &Interlopers, canvas: &mut Canvas, view: &View) {
    if game.ship.is_alive() {
        return;
    }
    canvas.fill(AREA, NIGHT[0].with_alpha(alpha((view.since_end as f32 / 120.0).min(0.5))));
    // It keeps clear of the wreck.
    let y = if (110.0..210.0).contains(&game.ship.at.y) { 36 } else { 136 };
    let band = Rect::new(0, y, AREA.w, 46);
    let detail = format!("Overrun in wave {}  •  {} destroyed", game.wave(), game.tally.kills);
    canvas.fill(band, NIGHT[0].with_alpha(150));
    canvas.banner(band, "GAME OVER", &detail, RED[3]);
}
