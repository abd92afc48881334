//! Particles, shake and sound: how the game answers what happens, in either mode.

use std::f32::consts::FRAC_PI_2;

use super::event::{Event, Impact, Kill, Report};
use super::options::Craft;
use super::ship::Ship;
use super::tuning::{FIELD, SHIP_MUZZLE};
use crate::assets::interlopers::{self as art, sounds};
use crate::assets::palette::{GOLD, LEAF, RED, SKIN, SKY, STEEL, VIOLET};
use crate::assets::{SoundId, arcade};
use crate::engine::{Burst, Effects, Look, Sound};
use crate::gfx::Color;
use crate::math::{Vec2, vec2};

/// An enemy of this weight or more dies in a blaze.
const GREAT_WEIGHT: u32 = 10;

/// Ticks between the puffs of anything that is damaged.
pub(super) const SMOKE_TICKS: u32 = 7;

/// Where a chain's new multiple floats up: beside its gauge, and clear of the kills' points.
const CHAIN_NOTICE: Vec2 = vec2(448.0, 330.0);

const MUZZLE_FLASH: Burst = Burst {
    look: Look::Animation(arcade::SPARK),
    colors: &[SKY[4]],
    life: 5.0..5.0,
    scale: (2.0, 1.0),
    additive: true,
    ..Burst::ONE
};

const EXHAUST: Burst = Burst {
    colors: &[SKY[1], SKY[2], SKY[3]],
    life: 8.0..18.0,
    speed: 1.2..2.4,
    heading: FRAC_PI_2,
    spread: 0.3,
    scatter: 4.0,
    fade: 0.8,
    ..Burst::ONE
};

const BEE_TRAIL: Burst =
    Burst { colors: &[GOLD[0], GOLD[1]], life: 8.0..16.0, scatter: 4.0, fade: 1.0, ..Burst::ONE };

pub(super) const SMOKE: Burst = Burst {
    look: Look::Animation(arcade::SMOKE),
    colors: &[STEEL[1].with_alpha(170), STEEL[2].with_alpha(130)],
    life: 20.0..30.0,
    speed: 0.1..0.4,
    scatter: 5.0,
    ..Burst::ONE
};

const SCRAPS: Burst =
    Burst { life: 22.0..40.0, speed: 0.8..2.4, drag: 0.04, gravity: 0.03, spin: 0.3, ..Burst::ONE };

/// An enemy's end. It is brief, and redder and dimmer than a bullet, so that it hides none.
const FIREBALL: Burst =
    Burst { colors: &[SKIN[2].with_alpha(215)], life: 18.0..22.0, fade: 0.5, ..Burst::ONE };

/// Fireballs that fly out of a great wreck.
pub(super) const BLAZE: Burst = Burst {
    look: Look::Animation(arcade::EXPLOSION),
    count: 7,
    colors: FIREBALL.colors,
    life: 22.0..48.0,
    speed: 0.8..2.2,
    scatter: 24.0,
    drag: 0.04,
    fade: 0.0,
    ..Burst::ONE
};

/// A ring that closes on a boss as it begins a pattern.
const GATHERING: Burst = Burst {
    look: Look::Animation(arcade::RING),
    colors: &[GOLD[3]],
    life: 50.0..50.0,
    scale: (7.0, 0.4),
    additive: true,
    ..Burst::ONE
};

/// Answers one event.
pub(super) fn react(event: &Event, effects: &mut Effects) {
    react_to_ship(event, effects);
    react_to_powerup(event, effects);
    react_to_enemy(event, effects);
    react_to_course(event, effects);
}

/// What a ship does, and what happens to it.
fn react_to_ship(event: &Event, effects: &mut Effects) {
    match *event {
        Event::Fire { craft, level, at } => fire(effects, craft, level, at),
        Event::PlayerHit(at) => wince(effects, sounds::PLAYER_HIT, 1, at),
        Event::Rammed { hearts, at } => wince(effects, sounds::RAMMED, hearts, at),
        Event::Graze(at) => graze(effects, at),
        Event::BombCharged(at) => {
            reward(effects, sounds::BOMB_CHARGED, "+1 BOMB".into(), at, &SKY[3..])
        }
        Event::Bomb { at, points, .. } => bomb(effects, at, points),
        Event::Revived(at) => reward(effects, sounds::REVIVED, "REVIVED".into(), at, &LEAF[5..]),
        Event::ShipLost(at) => wreck_ship(effects, at),
        _ => {}
    }
}

/// What a ship catches.
fn react_to_powerup(event: &Event, effects: &mut Effects) {
    match *event {
        Event::HealthPowerUp { hearts, at } => {
            let text = if hearts == 0 { "FULL".to_owned() } else { format!("+{hearts} ♥") };
            reward(effects, sounds::HEALTH_POWERUP, text, at, &LEAF[5..]);
        }
        Event::ShotPowerUp { burst, at } => {
            reward(effects, sounds::SHOT_POWERUP, format!("BURST ×{burst}"), at, &SKY[3..])
        }
        Event::LevelPowerUp { level, at } => {
            reward(effects, sounds::SHOT_POWERUP, format!("POWER {level}"), at, &SKY[3..])
        }
        Event::SparePowerUp { points, at } => {
            effects.float_points(points, in_view(at) - vec2(0.0, 22.0), GOLD[3])
        }
        _ => {}
    }
}

/// What an enemy does, and what happens to it.
fn react_to_enemy(event: &Event, effects: &mut Effects) {
    match *event {
        Event::EnemyFire(report, at) => effects.sound_at(gunshot(report), at),
        Event::LaserLit(at) => effects.sound_at(sounds::LASER, at),
        Event::Hit(impact, at) => chip(effects, impact, at),
        Event::EnemyDestroyed(kill) => blow_up(effects, kill),
        Event::ChainGrew { multiple } => {
            effects.play(Sound {
                id: sounds::CHAIN,
                pan: 0.0,
                pitch: 0.75 + 0.125 * multiple as f32,
            });
            effects.float(format!("CHAIN ×{multiple}"), CHAIN_NOTICE, GOLD[3]);
        }
        Event::PatternStarted(at) => {
            effects.sound(sounds::PATTERN_STARTED);
            effects.emit(&GATHERING, at);
        }
        Event::PatternCleared { at, bonus } => shatter_pattern(effects, at, bonus),
        Event::BossDestroyed { at, points } => {
            effects.sound(sounds::BOSS_DESTROYED);
            effects.float_points(points, at + vec2(0.0, 100.0), LEAF[6]);
        }
        _ => {}
    }
}

/// The turns of a run.
fn react_to_course(event: &Event, effects: &mut Effects) {
    match *event {
        Event::Wave => effects.sound(sounds::WAVE),
        Event::DragonWarning => rumble(effects, sounds::DRAGON_WARNING, 3.0),
        Event::StageStarted => effects.sound(sounds::STAGE_STARTED),
        Event::Radio => effects.sound(sounds::RADIO),
        Event::BossWarning => effects.sound(sounds::BOSS_WARNING),
        Event::BossAppeared => rumble(effects, sounds::BOSS_APPEARED, 6.0),
        Event::StageCleared(at) => wreck_boss(effects, at),
        Event::Win => effects.sound(sounds::WIN),
        Event::Lose { wreck } => {
            if let Some(at) = wreck {
                wreck_ship(effects, at);
            }
            effects.sound(sounds::LOSE);
        }
        _ => {}
    }
}

/// A ship's exhaust, and its smoke if it is failing.
pub(super) fn trail_ship(effects: &mut Effects, ship: &Ship, is_failing: bool, ticks: u32) {
    if ship.is_alive() {
        effects.emit(&EXHAUST, ship.at + vec2(0.0, 18.0));
    }
    if is_failing && ticks.is_multiple_of(SMOKE_TICKS) {
        effects.emit(&Burst { gravity: 0.08, ..SMOKE }, ship.at + vec2(0.0, 14.0));
    }
}

pub(super) fn trail_bee(effects: &mut Effects, at: Vec2) {
    effects.emit(&BEE_TRAIL, at);
}

/// The smoke of a badly hurt enemy.
pub(super) fn trail_smoke(effects: &mut Effects, at: Vec2, ticks: u32) {
    if ticks.is_multiple_of(SMOKE_TICKS) {
        effects.emit(&SMOKE, at - vec2(0.0, 10.0));
    }
}

/// A weapon sounds deeper at each level, and the bolt heavier at its third and its fifth.
fn fire(effects: &mut Effects, craft: Craft, level: u32, at: Vec2) {
    let id = match (craft, level) {
        (Craft::Lance, _) => sounds::FIRE_LANCE,
        (Craft::Homing, _) => sounds::FIRE_SEEKERS,
        (Craft::Spread, ..=2) => sounds::FIRE,
        (Craft::Spread, 3..=4) => sounds::FIRE_HEAVY,
        (Craft::Spread, _) => sounds::FIRE_GREAT,
    };
    let growth = (level - 1) as f32;
    effects
        .emit(&Burst { scale: (2.0 + 0.2 * growth, 1.0), ..MUZZLE_FLASH }, at + SHIP_MUZZLE * 2.0);
    effects.sound_at(id, at);
    if let Some(sound) = effects.sounds.last_mut().filter(|sound| sound.id == id) {
        sound.pitch = 1.0 - 0.05 * growth;
    }
}

/// The ship has lost `hearts`.
fn wince(effects: &mut Effects, sound: SoundId, hearts: u32, at: Vec2) {
    effects.sound_at(sound, at);
    effects.shake(2.0 + hearts as f32);
    effects.flash(RED[2].with_alpha(36));
    effects.ring(at, 26.0, &RED[3..]);
    effects.sparks(at, 12, 3.0, &RED[2..]);
    effects.float(format!("-{hearts} ♥"), at - vec2(0.0, 10.0), RED[3]);
}

fn graze(effects: &mut Effects, at: Vec2) {
    effects.sparks(at, 3, 2.0, &SKY[4..]);
    effects.sound_at(sounds::GRAZE, at);
}

fn bomb(effects: &mut Effects, at: Vec2, points: u32) {
    for radius in [140.0, 300.0, 520.0] {
        effects.ring(at, radius, &SKY[3..]);
    }
    effects.sparks(at, 60, 9.0, &SKY[2..]);
    effects.flash(SKY[4].with_alpha(110));
    effects.float_points(points, in_view(at), SKY[4]);
    rumble(effects, sounds::BOMB, 7.0);
}

/// A sound that shakes the picture by this many pixels.
fn rumble(effects: &mut Effects, sound: SoundId, shake: f32) {
    effects.sound(sound);
    effects.shake(shake);
}

fn gunshot(report: Report) -> SoundId {
    match report {
        Report::Drip => sounds::DRONE_FIRE,
        Report::Snap => sounds::FIGHTER_FIRE,
        Report::Roar => sounds::DRAGON_FIRE,
        Report::Chime => sounds::CHIME,
        Report::Laser => sounds::LASER_WARNING,
    }
}

/// A shot has struck. A kill has its own sound.
fn chip(effects: &mut Effects, impact: Impact, at: Vec2) {
    effects.sparks(at, if impact == Impact::Fatal { 4 } else { 2 }, 2.6, &SKY[2..]);
    match impact {
        Impact::Wound => effects.sound_at(sounds::HIT, at),
        Impact::Shell => effects.sound_at(sounds::SHELL_HIT, at),
        Impact::Blocked => effects.sound_at(sounds::BLOCKED, at),
        Impact::Fatal => {}
    }
}

fn blow_up(effects: &mut Effects, Kill { figure, at, points }: Kill) {
    let wreck = &figure.wreck;
    let fireball = match wreck.weight {
        ..=1 => arcade::EXPLOSION_SMALL,
        2..GREAT_WEIGHT => arcade::EXPLOSION,
        _ => arcade::EXPLOSION_BIG,
    };
    if wreck.weight >= GREAT_WEIGHT {
        effects.emit(&BLAZE, at);
        effects.ring(at, 150.0, &VIOLET[3..]);
        effects.flash(GOLD[4].with_alpha(90));
    }
    effects.emit(&Burst { look: Look::Animation(fireball), ..FIREBALL }, at);
    effects.sparks(at, 4 + 2 * wreck.weight, 2.6, &RED[2..]);
    let look = Look::Pieces(art::DEBRIS, wreck.first_scrap..wreck.first_scrap + 2);
    effects.emit(&Burst { look, count: 2 + wreck.weight, ..SCRAPS }, at);
    effects.shake((wreck.weight - 1) as f32 * 0.7);
    effects.float_sum(points, in_view(at), LEAF[6]);
    effects.sound_at(wreck.sound, at);
}

fn shatter_pattern(effects: &mut Effects, at: Vec2, bonus: u32) {
    effects.emit(&BLAZE, at);
    effects.ring(at, 260.0, &VIOLET[3..]);
    effects.emit(&Burst { look: Look::Pieces(art::DEBRIS, 0..10), count: 20, ..SCRAPS }, at);
    effects.flash(GOLD[4].with_alpha(70));
    rumble(effects, sounds::PATTERN_CLEARED, 6.0);
    if bonus > 0 {
        effects.sound(sounds::PATTERN_BONUS);
        effects.float(format!("PATTERN BONUS +{bonus}"), at + vec2(0.0, 84.0), GOLD[3]);
    }
}

fn wreck_boss(effects: &mut Effects, at: Vec2) {
    let look = Look::Animation(arcade::EXPLOSION_BIG);
    effects.emit(&Burst { look, count: 12, speed: 1.0..4.0, scatter: 40.0, ..BLAZE }, at);
    let look = Look::Pieces(art::DEBRIS, 0..10);
    effects.emit(&Burst { look, count: 70, speed: 1.5..7.0, life: 50.0..110.0, ..SCRAPS }, at);
    effects.sparks(at, 90, 10.0, &GOLD[2..]);
    effects.ring(at, 280.0, &GOLD[3..]);
    effects.ring(at, 520.0, &VIOLET[3..]);
    effects.flash(GOLD[4].with_alpha(200));
    rumble(effects, sounds::STAGE_CLEARED, 12.0);
}

/// Something good has come to a ship.
fn reward(effects: &mut Effects, sound: SoundId, text: String, at: Vec2, colors: &'static [Color]) {
    effects.sound_at(sound, at);
    effects.ring(at, 34.0, colors);
    effects.sparks(at, 10, 2.4, colors);
    effects.float(text, in_view(at) - vec2(0.0, 10.0), colors[1]);
}

/// The nearest place to `at` from which floating words stay in the field.
fn in_view(at: Vec2) -> Vec2 {
    at.clamp(vec2(30.0, 38.0), FIELD.max - vec2(30.0, 0.0))
}

fn wreck_ship(effects: &mut Effects, at: Vec2) {
    effects.mark_death(at);
    effects.emit(&Burst { count: 4, scatter: 10.0, ..BLAZE }, at);
    effects.explosion(arcade::EXPLOSION_BIG, at);
    let look = Look::Pieces(art::DEBRIS, 0..2);
    effects.emit(&Burst { look, count: 14, life: 50.0..100.0, drag: 0.02, ..SCRAPS }, at);
    effects.ring(at, 190.0, &SKY[3..]);
    effects.shake(9.0);
}
