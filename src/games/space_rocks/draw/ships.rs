//! The players' ships with their shields and drones, and all shots.

use super::{FULL_SIZE, REACH};
use crate::assets::palette::{GOLD, RED, SKY};
use crate::assets::{arcade, space_rocks as art};
use crate::engine::{View, seconds};
use crate::games::space_rocks::SpaceRocks;
use crate::games::space_rocks::gun::Upgrade;
use crate::games::space_rocks::paint::Paint;
use crate::games::space_rocks::ship::Ship;
use crate::games::space_rocks::shot::{Shot, Source};
use crate::games::space_rocks::space::images;
use crate::games::space_rocks::tuning::{FULL_ENERGY, GRACE_WARNING, RESPAWN_DELAY};
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, Ink, alpha, colored};

/// The scale of the light round a player's shot: long, where an enemy's is round.
const STREAK: Vec2 = vec2(2.2, 0.7);
/// From the ship's centre back to its flame's, in pixels.
const FLAME_OFFSET: f32 = 20.0;
/// For how many ticks a spent shot fades.
const SHOT_FADE: u32 = 5;
/// For how many ticks from the start each of several ships is named.
const NAME_TICKS: u64 = seconds(4.0) as u64;

pub(super) fn draw(game: &SpaceRocks, canvas: &mut Canvas, view: &View) {
    let clock = view.effects.clock;
    for (seat, ship) in game.ships() {
        for at in images(ship.body.after(view.since_end).at, REACH) {
            draw_ship(canvas, &ship, game.paint(seat), at, clock);
            draw_shield(canvas, &ship, at, clock);
        }
        if ship.upgrades.has(Upgrade::Drone) && view.since_end == 0 {
            canvas.centred(art::DRONE, clock / 5, game.drone_place(&ship), Style::PLAIN);
        }
        if game.players.len() > 1 && (game.ticks < NAME_TICKS || ship.grace > 0) {
            let ink = Ink::small(game.paint(seat).tones()[2]).centred().outlined();
            canvas.text(
                &name(game, seat, view),
                ship.body.at.x as i32,
                ship.body.at.y as i32 - 32,
                ink,
            );
        }
    }
}

/// What a ship's player is called on this screen.
pub(super) fn name(game: &SpaceRocks, seat: usize, view: &View) -> String {
    match view.roster {
        _ if seat >= game.options.players => "Bot".into(),
        _ if game.options.players == 1 => "You".into(),
        Some(roster) if roster.seat == seat => "You".into(),
        Some(roster) => roster.names[seat].clone(),
        None => format!("Player {}", seat + 1),
    }
}

fn draw_ship(canvas: &mut Canvas, ship: &Ship, paint: Paint, at: Vec2, clock: usize) {
    canvas.glow(at, 32.0, paint.tones()[0].with_alpha(70));
    if ship.thrusting {
        let flame = at - ship.facing() * FLAME_OFFSET;
        canvas.glow(flame, 18.0, SKY[2].with_alpha(150));
        canvas.turned((art::FLAME, clock / 2), flame, ship.angle, FULL_SIZE, Style::PLAIN);
    }
    canvas.turned(paint.ship(), at, ship.angle, FULL_SIZE, Style::PLAIN);
}

/// The bubble, which blinks before it fails, and under it the energy that it is using.
fn draw_shield(canvas: &mut Canvas, ship: &Ship, at: Vec2, clock: usize) {
    if !ship.is_shielded() {
        return;
    }
    let left = ship.grace + if ship.is_shield_raised { ship.energy } else { 0 };
    let is_failing = left < GRACE_WARNING && left % 10 < 5;
    canvas.centred(
        art::SHIELD,
        clock / 4,
        at,
        Style::PLAIN.opacity(if is_failing { 80 } else { 255 }),
    );
    if ship.is_shield_raised {
        let gauge = Rect::new(at.x as i32 - 13, at.y as i32 + 21, 27, 4);
        canvas.bar(gauge, ship.energy as f32 / FULL_ENERGY as f32, [SKY[2], SKY[3], SKY[4]]);
    }
}

/// A ghost of each ship that is about to return, where it will.
pub(super) fn draw_waiting(game: &SpaceRocks, canvas: &mut Canvas, clock: usize) {
    let opacity = alpha(0.25 + 0.12 * sin(clock as f32 / 7.0));
    for (seat, player) in game.players.iter().enumerate() {
        if player.ship.is_none() && player.absence >= RESPAWN_DELAY / 2 && game.has_spare_ship() {
            let ghost = Ship::new(game.return_place(seat));
            let style = Style::PLAIN.flash(game.paint(seat).tones()[1]).opacity(opacity).additive();
            canvas.turned((art::SHIP, 0), ghost.body.at, ghost.angle, FULL_SIZE, style);
        }
    }
}

/// A shot as it would be after coasting for some ticks.
pub(super) fn draw_shot(
    game: &SpaceRocks,
    canvas: &mut Canvas,
    shot: &Shot,
    clock: usize,
    coast: u32,
) {
    let strength = ((shot.life - coast + 2) as f32 / SHOT_FADE as f32).min(1.0);
    let style = Style::PLAIN.opacity(alpha(strength));
    let angle = shot.body.velocity.angle();
    for at in images(shot.body.after(coast).at, REACH) {
        if let Some(seat) = shot.owner() {
            let color = game.paint(seat).tones()[1];
            let streak = colored(color.with_alpha(alpha(strength))).additive();
            canvas.turned(
                (arcade::GLOW_SMALL, 0),
                at - shot.body.velocity * 0.6,
                angle,
                STREAK,
                streak,
            );
            let tint = color.with_alpha(if game.players.len() > 1 { 150 } else { 0 });
            canvas.turned((art::SHOT, clock / 3), at, angle, FULL_SIZE, style.flash(tint));
        } else if shot.source == Source::Ice {
            canvas.glow(at, 11.0, RED[3].with_alpha(alpha(strength * 0.6)));
            canvas.turned((art::SPLINTER, clock / 4), at, angle, FULL_SIZE, style);
        } else {
            canvas.glow(at, 18.0, RED[2].with_alpha(alpha(strength)));
            canvas.glow(at, 9.0, GOLD[3].with_alpha(alpha(strength * 0.9)));
            canvas.centred(art::ENEMY_SHOT, clock / 4, at, style);
        }
    }
}
