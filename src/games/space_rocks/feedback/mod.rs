//! The particles that answer events, and those that go on between them.

mod bursts;
mod sounds;

use std::f32::consts::PI;

use self::bursts::*;
pub(super) use self::sounds::soundscape;
use super::SpaceRocks;
use super::boss::Activity;
use super::draw::saucer_light;
use super::enemy::EnemyKind;
use super::event::{BossEvent, EnemyEvent, Event, RockEvent, RunEvent, ShipEvent};
use super::pickup::Prize;
use super::shot::Source;
use super::space::{MIDDLE, wrapped};
use crate::assets::arcade;
use crate::assets::palette::{GOLD, LEAF, RED, SKY, STEEL};
use crate::engine::{Burst, Effects};
use crate::math::{Vec2, vec2};

/// Each rock sheds a speck of dust once in this many ticks.
const DUST_TICKS: u32 = 9;
/// From one explosion on a dying mothership to the next, in ticks.
const DEATH_THROE_TICKS: u32 = 11;
/// In the order of the upgrades.
const UPGRADE_NAMES: [&str; 5] = ["SPREAD", "LONG SHOT", "RAPID FIRE", "BRAKES", "DRONE"];

pub(super) fn react(game: &SpaceRocks, event: Event, effects: &mut Effects) {
    sounds::play(event, effects);
    match event {
        Event::Ship(event, at) => react_to_ship(game, event, at, effects),
        Event::Rock(event, at) => react_to_rock(event, at, effects),
        Event::Enemy(event, at) => react_to_enemy(event, at, effects),
        Event::Boss(event, at) => react_to_boss(event, at, effects),
        Event::Run(event) => react_to_run(game, event, effects),
    }
}

fn react_to_ship(game: &SpaceRocks, event: ShipEvent, at: Vec2, effects: &mut Effects) {
    match event {
        ShipEvent::Fire { heading } => light(effects, at + heading * 14.0, 12.0, &SKY[3..4]),
        ShipEvent::ShotDeflected => effects.sparks(at, 3, 1.5, &STEEL[2..4]),
        ShipEvent::Collected { prize, points } => collect(game, prize, points, at, effects),
        ShipEvent::Hyperspace { from } => {
            effects.emit(&WARP, from);
            arrive(effects, at);
        }
        ShipEvent::Bounced => {
            effects.sparks(at, 10, 3.0, &SKY[3..]);
            effects.shake(2.0);
        }
        ShipEvent::DefenceEmpty => effects.float("EMPTY", readable(at - vec2(0.0, 12.0)), RED[3]),
        ShipEvent::Destroyed { angle, killer, .. } => {
            wreck_ship(effects, at, angle);
            if let Some(killer) = killer {
                let text = format!("★ {}", game.players[killer].kills);
                effects.float(text, readable(at - vec2(0.0, 26.0)), game.paint(killer).tones()[2]);
            }
        }
        ShipEvent::Respawn => arrive(effects, at),
        ShipEvent::DroneFire | ShipEvent::HyperspaceReady | ShipEvent::ShieldRaised => {}
    }
}

fn collect(game: &SpaceRocks, prize: Prize, points: u32, at: Vec2, effects: &mut Effects) {
    effects.sparks(at, 10, 2.2, &LEAF[5..]);
    let text = match prize {
        Prize::Crystal => return show_points(effects, points, at, LEAF[6]),
        Prize::Canister(upgrade) => UPGRADE_NAMES[upgrade as usize].into(),
        Prize::Comet => format!("BONUS ×{}", game.bonus.multiplier),
    };
    effects.ring(at, 44.0, &LEAF[6..]);
    effects.float(text, readable(at - vec2(0.0, 16.0)), LEAF[6]);
}

fn react_to_rock(event: RockEvent, at: Vec2, effects: &mut Effects) {
    match event {
        RockEvent::Destroyed { size, material, points } => {
            break_rock(effects, size, material, at);
            show_points(effects, points.unwrap_or(0), at, STEEL[4]);
        }
        RockEvent::Arrived => effects.ring(at, 56.0, &GOLD[1..2]),
        RockEvent::Bounced => effects.emit(&Burst { count: 6, speed: 0.2..0.9, ..DUST }, at),
        RockEvent::SteelPushed | RockEvent::FuseLit => effects.sparks(at, 7, 2.5, &GOLD[2..]),
        RockEvent::Exploded { radius } => blast(effects, at, radius),
        RockEvent::Burned => effects.explosion(arcade::EXPLOSION, at),
        RockEvent::Vanished => effects.emit(&WARP, at),
        RockEvent::CanisterAppeared => arrive(effects, at),
        RockEvent::CometAppeared => {}
    }
}

fn react_to_enemy(event: EnemyEvent, at: Vec2, effects: &mut Effects) {
    match event {
        EnemyEvent::SaucerFire(_) | EnemyEvent::Fire => light(effects, at, 24.0, &GOLD[3..4]),
        EnemyEvent::SaucerDestroyed { size, points } => {
            blow_up(effects, at, saucer_light(size));
            show_points(effects, points.unwrap_or(0), at, GOLD[3]);
        }
        EnemyEvent::Woke => effects.ring(at, 26.0, &RED[3..]),
        EnemyEvent::Hit => effects.explosion(arcade::EXPLOSION_SMALL, at),
        EnemyEvent::Destroyed { kind, points } => {
            blow_up(effects, at, &RED[2..]);
            scrap(effects, at, if kind == EnemyKind::Mine { 4 } else { 12 });
            show_points(effects, points, at, GOLD[3]);
        }
        EnemyEvent::SaucerAnnounced | EnemyEvent::SaucerAppeared | EnemyEvent::Announced => {}
    }
}

fn react_to_boss(event: BossEvent, at: Vec2, effects: &mut Effects) {
    match event {
        BossEvent::Appeared => effects.shake(4.0),
        BossEvent::Charging => {}
        BossEvent::Attack => light(effects, at, 40.0, &GOLD[2..3]),
        BossEvent::StarFlared => {
            effects.ring(at, 260.0, &GOLD[2..3]);
            effects.shake(5.0);
        }
        BossEvent::Hit => effects.sparks(at, 5, 3.0, &GOLD[2..]),
        BossEvent::PartDestroyed { points } => {
            blow_up(effects, at, &GOLD[2..]);
            scrap(effects, at, 14);
            show_points(effects, points, at, GOLD[3]);
        }
        BossEvent::Destroyed { points } => {
            wreck_boss(effects, at);
            show_points(effects, points, at, GOLD[3]);
        }
    }
}

fn react_to_run(game: &SpaceRocks, event: RunEvent, effects: &mut Effects) {
    match event {
        RunEvent::ExtraLife => {
            celebrate(effects, game.ships().next().map_or(MIDDLE, |(_, ship)| ship.body.at));
        }
        RunEvent::LevelStarted => {
            for rock in &game.world.rocks {
                effects.ring(rock.body.at, 56.0, &GOLD[1..2]);
            }
        }
        RunEvent::SectorEntered => {
            for (_, ship) in game.ships() {
                arrive(effects, ship.body.at);
            }
        }
        _ => {}
    }
}

/// The ships' exhausts, the trails of shots and comets, the dust that rocks shed, and the
/// explosions on a dying mothership.
pub(super) fn ambience(game: &SpaceRocks, effects: &mut Effects) {
    for (_, ship) in game.ships().filter(|(_, ship)| ship.thrusting) {
        let tail = wrapped(ship.body.at - ship.facing() * 20.0);
        effects.emit(&Burst { heading: ship.angle + PI, ..EXHAUST }, tail);
    }
    add_trails(game, effects);
    for rock in game.world.rocks.iter().filter(|rock| rock.age.is_multiple_of(DUST_TICKS)) {
        let radius = rock.size.tuning().radius;
        let wake = rock.body.at - rock.body.velocity.normalized() * radius * 1.3;
        effects.emit(&Burst { scatter: radius / 2.0, ..DUST }, wrapped(wake));
    }
    if let Some(boss) = game.world.boss.as_ref().filter(|boss| boss.activity == Activity::Dying)
        && boss.timer.is_multiple_of(DEATH_THROE_TICKS)
    {
        let at = boss.body.at + Vec2::from_angle(boss.timer as f32) * boss.reach();
        blow_up(effects, at, &GOLD[2..]);
        scrap(effects, at, 4);
        effects.sound_at(sounds::DEATH_THROE, at);
    }
}

fn add_trails(game: &SpaceRocks, effects: &mut Effects) {
    let trail = Burst { count: 1, life: 6.0..14.0, speed: 0.0..0.1, ..EXHAUST };
    for shot in &game.world.shots {
        let colors = match shot.source {
            Source::Gun(seat) | Source::Extra(seat) => &game.paint(seat).tones()[..2],
            Source::Enemy => &GOLD[1..3],
            Source::Ice => &STEEL[3..],
        };
        effects.emit(&Burst { colors, ..trail.clone() }, shot.body.at);
    }
    for comet in game.world.pickups.iter().filter(|pickup| pickup.prize == Prize::Comet) {
        effects.emit(&Burst { life: 30.0..60.0, scatter: 6.0, ..trail.clone() }, comet.body.at);
    }
}
