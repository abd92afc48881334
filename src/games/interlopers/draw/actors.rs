//! The ship, the enemies, and all that they throw at each other.

use super::super::descriptor::{DOWN, FOCUS, UP};
use super::super::enemy::{Aim, Enemy, Species};
use super::super::projectile::Gift;
use super::super::tuning::{FIELD, FLINCH_TICKS, HURT_TICKS};
use super::Interlopers;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL, VIOLET};
use crate::assets::{SheetId, arcade, interlopers as art};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, alpha, colored};

/// From the dragon's centre to the middle of its head's frame, which is at (46, 56) of its body's.
const DRAGON_HEAD: Vec2 = vec2(0.0, 14.0);

/// How a species is drawn.
struct Figure {
    sheet: SheetId,
    /// The frames of its loop. Those of a damaged one follow them, if it can be damaged.
    frames: usize,
    ticks_a_frame: usize,
    /// From its centre down to the middle of its frame, in pixels.
    drop: f32,
}

fn figure(species: Species) -> Figure {
    let (sheet, frames, ticks_a_frame, drop) = match species {
        Species::Drone => (art::DRONE, 4, 8, 0.0),
        Species::Bee => (art::BEE, 4, 2, 0.0),
        Species::Fighter => (art::FIGHTER, 2, 5, 0.0),
        Species::Turtle => (art::TURTLE, 4, 11, 3.0),
        Species::Dragon => (art::DRAGON, 4, 10, -12.0),
    };
    Figure { sheet, frames, ticks_a_frame, drop }
}

/// The largest are drawn first, so that none hides a smaller one.
pub(super) fn enemies(game: &Interlopers, canvas: &mut Canvas, clock: usize) {
    use Species::*;
    for species in [Dragon, Turtle, Fighter, Drone, Bee] {
        for enemy in game.enemies.iter().filter(|enemy| enemy.species == species) {
            body(enemy, canvas, clock);
            muzzle_glow(enemy, canvas);
        }
    }
    game.enemies.iter().for_each(|enemy| health_bar(enemy, canvas));
}

fn body(enemy: &Enemy, canvas: &mut Canvas, clock: usize) {
    let Figure { sheet, frames, ticks_a_frame, drop } = figure(enemy.species);
    let is_dragon = enemy.species == Species::Dragon;
    let is_whole = enemy.health == enemy.species.traits().health;
    let is_torn = if is_dragon { enemy.is_badly_hurt() } else { !is_whole };
    // The squad's slant sets its step, so that squads do not all beat together.
    let beat = (clock + (enemy.velocity.y * 500.0) as usize) / ticks_a_frame % frames;
    let flinch = enemy.flinch as f32 / FLINCH_TICKS as f32;
    let glare = if is_dragon { 0.45 } else { 0.85 };
    let style = Style::PLAIN.flash(STEEL[4].with_alpha(alpha(flinch * glare)));
    let at = enemy.at - vec2(0.0, flinch * 2.0);
    if is_dragon {
        canvas.glow(at, 84.0, RED[2].with_alpha(70));
    }
    canvas.centred(sheet, beat + frames * usize::from(is_torn), at + vec2(0.0, drop), style);
    if is_dragon {
        let jaws = (enemy.wind_up() * 1.3).ceil() as usize;
        canvas.centred(art::DRAGON_HEAD, jaws + 3 * usize::from(is_torn), at + DRAGON_HEAD, style);
    }
}

/// The light that gathers before a shot.
fn muzzle_glow(enemy: &Enemy, canvas: &mut Canvas) {
    let wind_up = enemy.wind_up();
    if let Some(gun) = &enemy.species.traits().gun
        && wind_up > 0.0
    {
        let (at, color) = (enemy.at + gun.muzzle, halo(gun.aim).with_alpha(alpha(wind_up)));
        canvas.glow(at, if gun.aim == Aim::Sweep { 32.0 } else { 8.0 }, color);
        let size = (wind_up * 3.0) as usize;
        canvas.centred(arcade::STAR, size, at, colored(GOLD[4].with_alpha(alpha(wind_up))));
    }
}

/// A notch for each point of health, over a dragon or anything that is damaged.
fn health_bar(enemy: &Enemy, canvas: &mut Canvas) {
    let (traits, is_dragon) = (enemy.species.traits(), enemy.species == Species::Dragon);
    if enemy.health == traits.health && !is_dragon {
        return;
    }
    let (pitch, height, rise) = if is_dragon { (6, 3, 68.0) } else { (4, 2, traits.size.y * 0.8) };
    let width = pitch * traits.health as i32 + 1;
    let (x, y) = (enemy.at.x.round() as i32 - width / 2, (enemy.at.y - rise).round() as i32);
    let y = if enemy.at.y > FIELD.min.y { y.max(2) } else { y };
    canvas.fill(Rect::new(x, y - 1, width, height + 2), NIGHT[0]);
    let lit = if enemy.is_badly_hurt() { RED[3] } else { LEAF[5] };
    for notch in 0..traits.health {
        let color = if notch < enemy.health { lit } else { NIGHT[3] };
        canvas.fill(Rect::new(x + 1 + pitch * notch as i32, y, pitch - 1, height), color);
    }
}

pub(super) fn ship(game: &Interlopers, canvas: &mut Canvas, clock: usize) {
    let ship = &game.ship;
    if !ship.is_alive() {
        return;
    }
    let thrust = game.controller.axis(DOWN, UP);
    canvas.glow(ship.at + vec2(0.0, 4.0), 32.0, SKY[1].with_alpha(110));
    canvas.centred(
        art::FLAME,
        clock / 3,
        ship.at + vec2(0.0, 14.0 + thrust.min(0.5) * 2.0),
        Style::PLAIN,
    );
    let pain = RED[3].with_alpha(alpha(ship.hurt as f32 / HURT_TICKS as f32));
    // In focus the hull darkens, so that the hit box stands out on it.
    let hull = if game.controller.held(FOCUS) { STEEL[2] } else { Color::WHITE };
    let style = Style::PLAIN.flip_x(ship.bank > 0.0).tint(hull).flash(pain);
    canvas.centred(art::PLAYER, (ship.bank.abs() * 2.4) as usize, ship.at, style);
    if game.controller.held(FOCUS) {
        let ring = colored(SKY[3].with_alpha(120)).additive();
        let size = 0.56 + 0.03 * sin(clock as f32 * 0.2);
        canvas.turned((arcade::RING, 0), ship.at, 0.0, Vec2::splat(size), ring);
        canvas.centred(art::HIT_BOX, clock / 8, ship.at, Style::PLAIN);
    }
}

pub(super) fn shots(game: &Interlopers, canvas: &mut Canvas, clock: usize) {
    for shot in &game.shots {
        canvas.glow(shot.at, 8.0, SKY[2].with_alpha(150));
        canvas.centred(art::SHOT, clock / 3, shot.at, Style::PLAIN);
    }
}

pub(super) fn powerups(game: &Interlopers, canvas: &mut Canvas, clock: usize) {
    let pulse = alpha(0.45 + 0.15 * sin(clock as f32 * 0.15));
    for powerup in &game.powerups {
        let (sheet, light) = match powerup.gift {
            Gift::Health => (art::HEALTH_POWERUP, LEAF[5]),
            Gift::Shot => (art::SHOT_POWERUP, SKY[2]),
        };
        canvas.glow(powerup.at, 32.0, light.with_alpha(pulse));
        canvas.centred(sheet, clock / 6, powerup.at, Style::PLAIN);
    }
}

pub(super) fn bullets(game: &Interlopers, canvas: &mut Canvas, clock: usize) {
    for bullet in &game.bullets {
        // A dark bed keeps a bullet plain against an explosion or an enemy.
        canvas.centred(arcade::GLOW_SMALL, 0, bullet.at, colored(NIGHT[0]));
    }
    for bullet in &game.bullets {
        match bullet.aim {
            Aim::Down => canvas.centred(art::SHOT_DRONE, clock / 6, bullet.at, Style::PLAIN),
            Aim::AtShip => {
                let (dart, angle) = ((art::SHOT_AIMED, clock / 6), bullet.velocity.angle());
                canvas.turned(dart, bullet.at, angle, Vec2::splat(1.0), Style::PLAIN);
            }
            Aim::Sweep => canvas.centred(art::SHOT_DRAGON, clock / 3, bullet.at, Style::PLAIN),
        }
    }
}

/// The colour of a gun's fire.
fn halo(aim: Aim) -> Color {
    match aim {
        Aim::Down => VIOLET[3],
        Aim::AtShip => GOLD[2],
        Aim::Sweep => GOLD[1],
    }
}
