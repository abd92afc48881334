//! What both modes draw: the ship, power-ups, backdrops' layers and the HUD's parts.

mod hud;
mod layers;

pub(super) use hud::{Alarm, PADDING, WELLS, arrow, controls, game_over, hearts, panel};
pub(super) use layers::{Layer, column, dust, props};

use super::controls::{DOWN, FOCUS, UP};
use super::powerup::{Gift, PowerUp};
use super::ship::Ship;
use super::tuning::{FIELD, HURT_TICKS};
use crate::assets::palette::{GOLD, LEAF, RED, SKY, STEEL};
use crate::assets::{SheetId, arcade, interlopers as art};
use crate::gfx::{Color, Rect, Style};
use crate::input::Controller;
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, alpha, colored};

/// The field, in pixels of the screen.
pub(super) const AREA: Rect = Rect::new(0, 0, FIELD.max.x as i32, FIELD.max.y as i32);

/// A ship's picture.
#[derive(Clone, Copy)]
pub(super) struct Hull {
    pub(super) sheet: SheetId,
    /// Its frame in level flight. The two after it bank to the left.
    pub(super) level_frame: usize,
}

pub(super) fn ship(
    ship: &Ship,
    controller: &Controller,
    hull: Hull,
    canvas: &mut Canvas,
    clock: usize,
) {
    if !ship.is_alive() {
        return;
    }
    let flame = ship.at + vec2(0.0, 14.0 + controller.axis(DOWN, UP).min(0.5) * 2.0);
    canvas.glow(ship.at + vec2(0.0, 4.0), 32.0, SKY[1].with_alpha(110));
    canvas.centred(art::FLAME, clock / 3, flame, Style::PLAIN);
    let pain = RED[3].with_alpha(alpha(ship.hurt as f32 / HURT_TICKS as f32));
    // In focus the hull darkens, so that the hit box stands out on it.
    let tint = if controller.held(FOCUS) { STEEL[3] } else { Color::WHITE };
    let style = Style::PLAIN.flip_x(ship.bank > 0.0).tint(tint).flash(pain);
    canvas.centred(hull.sheet, hull.level_frame + (ship.bank.abs() * 2.4) as usize, ship.at, style);
    if controller.held(FOCUS) {
        let ring = colored(SKY[3].with_alpha(120)).additive();
        let size = 0.56 + 0.03 * sin(clock as f32 * 0.2);
        canvas.turned((arcade::RING, 0), ship.at, 0.0, Vec2::splat(size), ring);
        canvas.centred(art::HIT_BOX, clock / 8, ship.at, Style::PLAIN);
    }
}

pub(super) fn powerups(powerups: &[PowerUp], canvas: &mut Canvas, clock: usize) {
    let pulse = alpha(0.45 + 0.15 * sin(clock as f32 * 0.15));
    for powerup in powerups {
        let (sheet, light) = match powerup.gift {
            Gift::Health => (art::HEALTH_POWERUP, LEAF[5]),
            Gift::Shot => (art::SHOT_POWERUP, SKY[2]),
        };
        canvas.glow(powerup.at, 32.0, light.with_alpha(pulse));
        canvas.centred(sheet, clock / 6, powerup.at, Style::PLAIN);
    }
}

/// The light that gathers before a shot, as `wind_up` rises from 0 to 1.
pub(super) fn muzzle_glow(canvas: &mut Canvas, at: Vec2, radius: f32, color: Color, wind_up: f32) {
    canvas.glow(at, radius, color.with_alpha(alpha(wind_up)));
    let size = (wind_up * 3.0) as usize;
    canvas.centred(arcade::STAR, size, at, colored(GOLD[4].with_alpha(alpha(wind_up))));
}
