//! The enemies, their bullets and the ship's shots.

use super::super::enemy::{Aim, Enemy, Species};
use super::super::tuning::FIELD;
use super::Endless;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, VIOLET};
use crate::assets::{arcade, interlopers as art};
use crate::games::interlopers::draw as common;
use crate::games::interlopers::figure::Pose;
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, colored};

/// The largest are drawn first, so that none hides a smaller one.
pub(super) fn enemies(game: &Endless, canvas: &mut Canvas, clock: usize) {
    use Species::*;
    for species in [Dragon, Turtle, Fighter, Drone, Bee] {
        for enemy in game.enemies.iter().filter(|enemy| enemy.species == species) {
            body(enemy, canvas, clock);
            muzzle_glow(enemy, canvas);
        }
    }
    for enemy in &game.enemies {
        health_bar(enemy, canvas);
    }
}

fn body(enemy: &Enemy, canvas: &mut Canvas, clock: usize) {
    let is_whole = enemy.health == enemy.species.traits().health;
    let pose = Pose {
        at: enemy.at,
        // The squad's slant sets its step, so that squads do not all beat together.
        clock: clock + (enemy.velocity.y * 500.0) as usize,
        is_torn: if enemy.species == Species::Dragon { enemy.is_badly_hurt() } else { !is_whole },
        flinch: enemy.flinch,
        wind_up: enemy.wind_up(),
    };
    enemy.species.figure().draw(canvas, &pose);
}

fn muzzle_glow(enemy: &Enemy, canvas: &mut Canvas) {
    let wind_up = enemy.wind_up();
    if let Some(gun) = &enemy.species.traits().gun
        && wind_up > 0.0
    {
        let radius = if gun.aim == Aim::Sweep { 32.0 } else { 8.0 };
        common::muzzle_glow(canvas, enemy.at + gun.muzzle, radius, halo(gun.aim), wind_up);
    }
}

/// A notch for each point of health, over a dragon or anything that is damaged.
fn health_bar(enemy: &Enemy, canvas: &mut Canvas) {
    let traits = enemy.species.traits();
    let is_dragon = enemy.species == Species::Dragon;
    if enemy.health == traits.health && !is_dragon {
        return;
    }
    let (pitch, height, rise) = if is_dragon { (6, 3, 68.0) } else { (4, 2, traits.size.y * 0.8) };
    let width = pitch * traits.health as i32 + 1;
    let x = enemy.at.x.round() as i32 - width / 2;
    let y = (enemy.at.y - rise).round() as i32;
    let y = if enemy.at.y > FIELD.min.y { y.max(2) } else { y };
    canvas.fill(Rect::new(x, y - 1, width, height + 2), NIGHT[0]);
    let lit = if enemy.is_badly_hurt() { RED[3] } else { LEAF[5] };
    for notch in 0..traits.health {
        let color = if notch < enemy.health { lit } else { NIGHT[3] };
        canvas.fill(Rect::new(x + 1 + pitch * notch as i32, y, pitch - 1, height), color);
    }
}

/// They grow with the cannon.
pub(super) fn shots(game: &Endless, canvas: &mut Canvas, clock: usize) {
    let growth = game.cannon.level() as usize - 1;
    for shot in &game.shots {
        canvas.glow(shot.at, 8.0 + 3.0 * growth as f32, SKY[2].with_alpha(150));
        if growth == 0 {
            canvas.centred(art::SHOT, clock / 3, shot.at, Style::PLAIN);
        } else {
            let frame = 2 * growth + clock / 3 % 2;
            canvas.centred(art::BOLT, frame, shot.at + vec2(0.0, 4.0), Style::PLAIN);
        }
    }
}

pub(super) fn bullets(game: &Endless, canvas: &mut Canvas, clock: usize) {
    for bullet in &game.bullets {
        // A dark bed keeps a bullet plain against an explosion or an enemy.
        canvas.centred(arcade::GLOW_SMALL, 0, bullet.at, colored(NIGHT[0]));
    }
    for bullet in &game.bullets {
        match bullet.aim {
            Aim::Down => canvas.centred(art::SHOT_DRONE, clock / 6, bullet.at, Style::PLAIN),
            Aim::AtShip => {
                let dart = (art::SHOT_AIMED, clock / 6);
                let angle = bullet.velocity.angle();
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
