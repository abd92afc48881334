//! The ships, their shots, and the enemies that come in squads.

use std::f32::consts::TAU;

use super::super::Campaign;
use super::super::enemy::{Enemy, Kind};
use super::super::player::Player;
use super::super::tuning::{BOMB_TICKS, MERCY_TICKS, REVIVE_RADIUS};
use super::super::weapon::Shot;
use super::bullets::heading_frame;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY};
use crate::assets::{arcade, interlopers as art};
use crate::engine::View;
use crate::games::interlopers::draw::{self as common, Hull};
use crate::games::interlopers::figure::Pose;
use crate::games::interlopers::options::Craft;
use crate::games::interlopers::powerup::Gift;
use crate::gfx::{Color, Rect, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, Ink, alpha, colored};

/// Each seat's colour, for its tag and its glow.
pub(super) const SEAT_COLORS: [Color; 2] = [SKY[3], GOLD[3]];
/// Shots are a little faint, so that they never compete with the enemy's bullets.
const SHOT_STYLE: Style = Style::PLAIN.opacity(225);
/// The dots of the ring round a pod.
const RESCUE_DOTS: u32 = 24;

pub(super) fn shots(game: &Campaign, canvas: &mut Canvas, clock: usize) {
    for shot in &game.shots {
        let (sheet, frame, drop) = shot_picture(shot, clock);
        canvas.centred(sheet, frame, shot.at + vec2(0.0, drop), SHOT_STYLE);
    }
}

/// A shot's sheet and frame, and the pixels from its hit box down to the frame's middle.
fn shot_picture(shot: &Shot, clock: usize) -> (crate::assets::SheetId, usize, f32) {
    let size = shot.level as usize - 1;
    let flicker = clock / 3 % 2;
    match shot.craft {
        Craft::Spread => (art::BOLT, 2 * [0, 1, 1, 2, 2][size] + flicker, 4.0),
        Craft::Lance => (art::LANCE, 2 * size + flicker, 12.0),
        Craft::Homing => {
            (art::SEEKER, 16 * usize::from(size >= 2) + heading_frame(shot.velocity, 16, TAU), 0.0)
        }
    }
}

/// Mid-stage enemies are drawn first, so that none hides a smaller one.
pub(super) fn enemies(game: &Campaign, canvas: &mut Canvas, clock: usize) {
    for is_champion in [true, false] {
        for enemy in game.enemies.iter().filter(|it| it.age >= 0 && it.is_champion() == is_champion)
        {
            draw_enemy(game, enemy, canvas, clock);
        }
    }
}

fn draw_enemy(game: &Campaign, enemy: &Enemy, canvas: &mut Canvas, clock: usize) {
    let jaws = enemy.breed.guns.first().filter(|_| enemy.breed.kind == Kind::Dragon);
    let pose = Pose {
        at: enemy.at,
        clock: clock + enemy.id.0 as usize * 3,
        is_torn: enemy.is_badly_hurt(),
        flinch: enemy.flinch,
        wind_up: jaws.map_or(0.0, |gun| gun.wind_up(enemy.age, game.difficulty)),
    };
    enemy.breed.kind.figure().draw(canvas, &pose);
    if let Some(gift) = enemy.gift {
        let sheet = if gift == Gift::Shot { art::SHOT_POWERUP } else { art::HEALTH_POWERUP };
        canvas.centred(sheet, clock / 6, enemy.at - vec2(0.0, 2.0), Style::PLAIN);
    }
}

pub(super) fn ships(game: &Campaign, canvas: &mut Canvas, view: &View, clock: usize) {
    for (seat, player) in game.players.iter().enumerate() {
        if player.is_flying() {
            draw_ship(game, player, canvas, clock);
        } else if game.ships().next().is_some() {
            draw_pod(player, canvas, clock);
        } else {
            continue;
        }
        if game.players.len() > 1 {
            let name = view.roster.and_then(|roster| roster.names.get(seat));
            let tag = name.cloned().unwrap_or_else(|| format!("{}P", seat + 1));
            let ink = Ink::small(SEAT_COLORS[seat].with_alpha(200)).centred().outlined();
            canvas.text(&tag, player.ship.at.x as i32, player.ship.at.y as i32 + 24, ink);
        }
    }
}

fn draw_ship(game: &Campaign, player: &Player, canvas: &mut Canvas, clock: usize) {
    let at = player.ship.at;
    if player.bombs.blast > 0 {
        let spent = 1.0 - player.bombs.blast as f32 / BOMB_TICKS as f32;
        canvas.glow(at, 60.0 + 200.0 * spent, SKY[2].with_alpha(alpha(0.7 - 0.7 * spent)));
    }
    let hull = Hull { sheet: player.craft.sheet(), level_frame: 3 * (game.level as usize - 1) };
    common::ship(&player.ship, &player.controller, hull, canvas, clock);
    if (1..=2 * MERCY_TICKS).contains(&player.mercy) {
        // The bubble closes in as the mercy runs out.
        let scale = 0.45 + 0.4 * (player.mercy as f32 / MERCY_TICKS as f32).min(1.0);
        canvas.turned((arcade::RING, 0), at, 0.0, Vec2::splat(scale), colored(SKY[4]).additive());
    }
    if player.ship.hurt > 0 || player.ship.health == 1 {
        heart_pips(player, canvas);
    }
}

/// The hearts that are left, beside the ship, where the player is looking.
fn heart_pips(player: &Player, canvas: &mut Canvas) {
    let hearts = player.ship.health as i32;
    let left = player.ship.at.x as i32 - 2 * hearts;
    let top = player.ship.at.y as i32 + 20;
    canvas.fill(Rect::new(left - 1, top - 1, 4 * hearts + 1, 4), NIGHT[0]);
    for heart in 0..hearts {
        canvas.fill(Rect::new(left + 4 * heart, top, 3, 2), RED[3]);
    }
}

/// A pod, in a ring that lights up as its partner revives it.
fn draw_pod(player: &Player, canvas: &mut Canvas, clock: usize) {
    let at = player.ship.at;
    for dot in 0..RESCUE_DOTS {
        let share = dot as f32 / RESCUE_DOTS as f32;
        let place = at + Vec2::from_angle(TAU * (share - 0.25)) * REVIVE_RADIUS;
        let color = if share < player.rescue_progress() { LEAF[6] } else { SKY[1] };
        canvas.fill(Rect::new(place.x as i32 - 1, place.y as i32 - 1, 2, 2), color);
    }
    canvas.centred(
        art::POD,
        clock / 20,
        at + vec2(0.0, 1.5 * sin(clock as f32 * 0.07)),
        Style::PLAIN,
    );
    let ink = Ink::small(LEAF[6]).centred().outlined();
    canvas.text("Stay close to revive", at.x.clamp(60.0, 420.0) as i32, at.y as i32 - 52, ink);
}

/// The hit boxes of focused ships, over the bullets.
pub(super) fn cores(game: &Campaign, canvas: &mut Canvas, clock: usize) {
    for player in game.players.iter().filter(|player| player.is_flying() && player.is_focused()) {
        canvas.centred(art::HIT_BOX, clock / 8, player.ship.at, Style::PLAIN);
    }
}
