//! The particles and sounds that answer events, and those that go on between them.

use std::f32::consts::PI;

use super::draw::saucer_light;
use super::rock::RockSize;
use super::saucer::SaucerSize;
use super::shot::Side;
use super::space::{MIDDLE, SIZE, images, wrapped};
use super::{Event, SpaceRocks};
use crate::assets::palette::{EARTH, GOLD, LEAF, RED, SKY, STEEL};
use crate::assets::space_rocks::{self as art, music, sounds};
use crate::assets::{SoundId, arcade};
use crate::engine::{Burst, Effects, Look, Soundscape};
use crate::gfx::Color;
use crate::math::{Vec2, vec2};

/// Where the frames of the broken ship start from, in pixels, on a ship that points right.
const SHIP_PIECES: [(i8, i8); 6] = [(8, 0), (2, 0), (-6, -6), (-6, 6), (-8, 0), (-3, 0)];
/// Each rock sheds a speck of dust once in this many ticks.
const DUST_TICKS: u32 = 9;

const CHIPS: Burst = Burst {
    look: Look::Pieces(art::FRAGMENT, 0..6),
    life: 24.0..50.0,
    speed: 0.6..2.4,
    drag: 0.025,
    spin: 0.25,
    scale: (1.0, 0.6),
    fade: 0.6,
    ..Burst::ONE
};
const DUST_CLOUD: Burst = Burst {
    look: Look::Animation(arcade::SMOKE),
    colors: &[EARTH[3].with_alpha(150), EARTH[4].with_alpha(130), EARTH[2].with_alpha(170)],
    life: 22.0..44.0,
    speed: 0.2..1.2,
    drag: 0.04,
    fade: 0.7,
    ..Burst::ONE
};
const DUST: Burst = Burst {
    colors: &[EARTH[3], EARTH[4], EARTH[5]],
    life: 30.0..70.0,
    speed: 0.02..0.15,
    fade: 0.8,
    ..Burst::ONE
};
const WRECKAGE: Burst = Burst {
    life: 90.0..120.0,
    speed: 0.5..1.2,
    spread: 1.4,
    drag: 0.008,
    spin: 0.14,
    ..Burst::ONE
};
const EXHAUST: Burst = Burst {
    look: Look::Dot(2),
    count: 2,
    colors: &[SKY[1], SKY[2], SKY[3]],
    life: 10.0..26.0,
    speed: 0.8..2.2,
    spread: 0.6,
    scatter: 2.0,
    drag: 0.05,
    fade: 1.0,
    additive: true,
    ..Burst::ONE
};
const LIGHT: Burst = Burst {
    look: Look::Animation(arcade::GLOW),
    life: 9.0..9.0,
    fade: 1.0,
    additive: true,
    ..Burst::ONE
};
const WARP: Burst =
    Burst { look: Look::Animation(art::HYPERSPACE), life: 18.0..18.0, fade: 0.0, ..Burst::ONE };
/// A ring that closes on the ship, and so leads the eye to it.
const BEACON: Burst = Burst {
    look: Look::Animation(arcade::RING),
    colors: &[SKY[3]],
    life: 24.0..24.0,
    scale: (1.9, 0.4),
    additive: true,
    ..Burst::ONE
};

pub(super) fn react(game: &SpaceRocks, event: Event, effects: &mut Effects) {
    let (sound, at) = sound_of(event);
    effects.sound_at(sound, at);
    match event {
        Event::Fire(at) => {
            let nose = game.ship.map_or(Vec2::ZERO, |ship| ship.facing() * 14.0);
            light(effects, at + nose, 12.0, &SKY[3..4]);
        }
        Event::EnemyFire(_, at) => light(effects, at, 24.0, &GOLD[3..4]),
        Event::RockDestroyed { size, at, points } => break_rock(effects, size, at, points),
        Event::SaucerDestroyed { size, at, points } => blow_up_saucer(effects, size, at, points),
        Event::PlayerDestroyed { at, angle } => wreck_ship(effects, at, angle),
        Event::Respawn(at) => arrive(effects, at),
        Event::Hyperspace { from, to } => {
            effects.emit(&WARP, from);
            arrive(effects, to);
        }
        Event::ExtraLife => celebrate(effects, game.ship.map_or(MIDDLE, |ship| ship.body.at)),
        Event::LevelStarted => {
            game.rocks.iter().for_each(|rock| effects.ring(rock.body.at, 56.0, &GOLD[1..2]));
        }
        _ => {}
    }
}

/// An event's sound, and where it is heard from.
fn sound_of(event: Event) -> (SoundId, Vec2) {
    match event {
        Event::Fire(at) => (sounds::FIRE, at),
        Event::EnemyFire(SaucerSize::Big, at) => (sounds::SAUCER_BIG_FIRE, at),
        Event::EnemyFire(SaucerSize::Small, at) => (sounds::SAUCER_SMALL_FIRE, at),
        Event::RockDestroyed { size, at, .. } => {
            ([sounds::ROCK_BIG, sounds::ROCK_MEDIUM, sounds::ROCK_SMALL][size as usize], at)
        }
        Event::SaucerAnnounced(at) => (sounds::SAUCER_ANNOUNCED, at),
        Event::SaucerAppeared => (sounds::SAUCER_APPEARED, MIDDLE),
        Event::SaucerDestroyed { at, .. } => (sounds::SAUCER_DESTROYED, at),
        Event::PlayerDestroyed { at, .. } => (sounds::PLAYER_DESTROYED, at),
        Event::Respawn(at) => (sounds::RESPAWN, at),
        Event::Hyperspace { to, .. } => (sounds::HYPERSPACE, to),
        Event::HyperspaceReady => (sounds::HYPERSPACE_READY, MIDDLE),
        Event::ExtraLife => (sounds::EXTRA_LIFE, MIDDLE),
        Event::LevelCleared => (sounds::LEVEL_CLEARED, MIDDLE),
        Event::LevelStarted => (sounds::LEVEL_STARTED, MIDDLE),
        Event::Lose => (sounds::LOSE, MIDDLE),
    }
}

/// The tune that carries the heartbeat, the engine's rumble and the saucer's siren.
pub(super) fn soundscape(game: &SpaceRocks) -> Soundscape {
    if game.lives == 0 {
        return Soundscape::default();
    }
    let rumble = game.ship.filter(|ship| ship.thrusting).map(|_| sounds::THRUST);
    let siren = game.saucer.map(|it| [sounds::SIREN_BIG, sounds::SIREN_SMALL][it.size as usize]);
    let loops = rumble.into_iter().chain(siren).collect();
    Soundscape { tune: Some(music::HEARTBEAT), intensity: game.suspense(), loops }
}

/// The ship's exhaust, the trails of shots and the dust that rocks shed.
pub(super) fn ambience(game: &SpaceRocks, effects: &mut Effects) {
    if let Some(ship) = game.ship.filter(|ship| ship.thrusting) {
        let tail = wrapped(ship.body.at - ship.facing() * 20.0);
        effects.emit(&Burst { heading: ship.angle + PI, ..EXHAUST }, tail);
    }
    for shot in &game.shots {
        let colors = if shot.side == Side::Player { &SKY[1..3] } else { &GOLD[1..3] };
        let trail = Burst { count: 1, colors, life: 6.0..14.0, speed: 0.0..0.1, ..EXHAUST };
        effects.emit(&trail, shot.body.at);
    }
    for rock in game.rocks.iter().filter(|rock| rock.age.is_multiple_of(DUST_TICKS)) {
        let radius = rock.size.tuning().radius;
        let wake = rock.body.at - rock.body.velocity.normalized() * radius * 1.3;
        effects.emit(&Burst { scatter: radius / 2.0, ..DUST }, wrapped(wake));
    }
}

fn break_rock(effects: &mut Effects, size: RockSize, at: Vec2, points: Option<u32>) {
    let radius = size.tuning().radius;
    let (count, scatter) = (2 + radius as u32 / 3, radius * 0.7);
    for at in images(at, radius) {
        effects.emit(&Burst { count, scatter, ..DUST_CLOUD }, at);
        effects.emit(&Burst { count, scatter, ..CHIPS }, at);
        effects.emit(&Burst { count: 2 * count, scatter, speed: 0.3..1.8, drag: 0.03, ..DUST }, at);
        effects.explosion(arcade::EXPLOSION_SMALL, at);
        effects.ring(at, 1.7 * radius, &EARTH[3..4]);
    }
    effects.shake([3.0, 1.2, 0.0][size as usize]);
    show_points(effects, points, at - vec2(0.0, radius / 2.0 + 8.0), STEEL[4]);
}

fn blow_up_saucer(effects: &mut Effects, size: SaucerSize, at: Vec2, points: Option<u32>) {
    effects.explosion(arcade::EXPLOSION, at);
    effects.ring(at, 60.0, saucer_light(size));
    effects.sparks(at, 24, 4.0, saucer_light(size));
    effects.shake(4.0);
    show_points(effects, points, at - vec2(0.0, 26.0), GOLD[3]);
}

fn wreck_ship(effects: &mut Effects, at: Vec2, angle: f32) {
    effects.mark_death(at);
    for at in images(at, 24.0) {
        effects.explosion(arcade::EXPLOSION, at);
        effects.ring(at, 90.0, &SKY[3..4]);
        effects.sparks(at, 30, 5.0, &SKY[2..]);
        for (frame, (x, y)) in SHIP_PIECES.into_iter().enumerate() {
            let offset = vec2(x.into(), y.into()).rotated(angle);
            let look = Look::Pieces(art::SHIP_PIECE, frame..frame + 1);
            effects.emit(&Burst { look, heading: offset.angle(), ..WRECKAGE }, at + offset);
        }
    }
    effects.shake(7.0);
    effects.flash(RED[3].with_alpha(60));
}

fn arrive(effects: &mut Effects, at: Vec2) {
    effects.emit(&WARP, at);
    effects.emit(&BEACON, at);
}

fn celebrate(effects: &mut Effects, at: Vec2) {
    effects.ring(at, 50.0, &LEAF[6..]);
    effects.sparks(at, 20, 3.0, &LEAF[5..]);
    effects.float("EXTRA SHIP!", readable(at - vec2(0.0, 26.0)), LEAF[6]);
}

/// A brief flash of light, `radius` pixels wide at its start.
fn light(effects: &mut Effects, at: Vec2, radius: f32, colors: &'static [Color]) {
    effects.emit(&Burst { colors, scale: (radius / 32.0, radius / 48.0), ..LIGHT }, at);
}

fn show_points(effects: &mut Effects, points: Option<u32>, at: Vec2, color: Color) {
    if let Some(points) = points {
        effects.float_points(points, readable(at), color);
    }
}

/// The nearest place from which floating text stays on the screen and below the HUD.
fn readable(at: Vec2) -> Vec2 {
    at.clamp(vec2(32.0, 56.0), SIZE - vec2(32.0, 8.0))
}
