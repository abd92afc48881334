//! The particles and sounds that answer Short Order's events.

mod bursts;
mod sounds;

use self::bursts::{
    TRAIL, burst_boss, burst_dish, burst_missile, burst_ship, fireworks, frost, strike,
};
use super::boss::Boss;
use super::event::{BossEvent, Event, OrderEvent};
use super::pickup::SideOrder;
use super::tuning::*;
use super::{ShortOrder, draw};
use crate::assets::arcade;
use crate::assets::palette::{GOLD, LEAF, RED, SKY, STEEL, VIOLET};
use crate::assets::short_order::sounds::ENEMY_DESTROYED;
use crate::engine::{Burst, Effects, Show, Soundscape, View};
use crate::gfx::Color;
use crate::math::{Rng, Vec2, vec2};
use crate::ui::Canvas;

/// From one blast to the next on a dying boss, in ticks.
const DEATH_BLAST_TICKS: u32 = 9;
/// Words that float keep this far from the sides, in pixels.
const WORD_MARGIN: f32 = 50.0;

impl Show for ShortOrder {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        draw::game(self, canvas, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        sounds::play(*event, effects);
        match *event {
            Event::Fire(at) => effects.sparks(at, 3, 1.5, &SKY[3..]),
            Event::EnemyFire(at) => effects.sparks(at, 5, 1.5, &VIOLET[2..]),
            Event::EnemyDestroyed(kill) => burst_dish(kill, effects),
            Event::ShotsCollided(at) => burst_missile(at, effects),
            Event::ShotBlocked(at) | Event::ShotReturned(at) => {
                effects.sparks(at, 8, 2.2, &STEEL[2..])
            }
            Event::EnergyStolen(at) => effects.float(format!("-{SIP_ENERGY}"), at, RED[3]),
            Event::EnergyRegained { at, amount } => {
                // A line lower than a ticket's words, which the same hit may bring.
                say(format!("ENERGY +{amount}"), at + vec2(0.0, 12.0), SKY[3], effects)
            }
            Event::PlayerDestroyed(at) => burst_ship(at, effects),
            Event::Respawn(at) => effects.ring(at, 40.0, &SKY[3..4]),
            Event::ExtraLife => effects.float("EXTRA SHIP!", vec2(566.0, FIELD.y - 6.0), LEAF[6]),
            Event::RoundStart | Event::Serving => self.ring_arrivals(effects),
            Event::HazardStruck { at, kind } => strike(kind, at, effects),
            Event::Order(event) => self.react_to_order(event, effects),
            Event::Boss(event) => self.react_to_boss(event, effects),
            Event::LevelCleared => effects.flash(SKY[4].with_alpha(70)),
            Event::Win => fireworks(effects),
            Event::LowEnergy | Event::HazardWarning(_) | Event::Lose => {}
        }
    }

    fn soundscape(&self) -> Soundscape {
        sounds::soundscape(self)
    }

    fn ambience(&self, effects: &mut Effects) {
        for shot in &self.shots {
            effects.emit(&Burst { colors: &SKY[2..], ..TRAIL }, shot.at + vec2(0.0, 10.0));
        }
        for missile in &self.missiles {
            effects.emit(
                &Burst { colors: &VIOLET[2..], ..TRAIL },
                missile.at - missile.velocity * 3.0,
            );
        }
        if let Some(boss) = self.boss.as_ref().filter(|boss| boss.is_dying()) {
            blast(boss, effects);
        }
    }
}

impl ShortOrder {
    fn ring_arrivals(&self, effects: &mut Effects) {
        let is_new = |born: u32| self.ticks > 1 && born + 1 >= self.wave.age;
        for enemy in self.wave.enemies.iter().filter(|enemy| is_new(enemy.born)) {
            effects.ring(enemy.at, 20.0, &VIOLET[2..3]);
        }
    }

    fn react_to_order(&self, event: OrderEvent, effects: &mut Effects) {
        match event {
            OrderEvent::Printed => {}
            OrderEvent::Served { at, .. } => effects.ring(at, 36.0, &LEAF[5..6]),
            OrderEvent::Filled { at, points } => {
                let pay = if points > 0 { format!(" +{points}") } else { String::new() };
                say(format!("ORDER UP! ×{}{pay}", self.multiplier), at, LEAF[6], effects);
                effects.ring(at, 56.0, &LEAF[6..]);
                effects.sparks(at, 18, 3.5, &LEAF[5..]);
                effects.sparks(vec2(26.0, FIELD.y), 10, 2.0, &LEAF[5..]);
            }
            OrderEvent::Spoilt(at) => say("WRONG DISH", at, RED[3], effects),
            OrderEvent::SideCaught { at, side } => catch_side_order(side, at, effects),
            OrderEvent::TipCaught { at, points } => {
                effects.sparks(at, 5, 1.6, &GOLD[3..]);
                effects.float_sum(points, at, GOLD[3]);
            }
        }
    }

    fn react_to_boss(&self, event: BossEvent, effects: &mut Effects) {
        match event {
            BossEvent::Appeared => effects.shake(4.0),
            BossEvent::WindUp(_) => {}
            BossEvent::Opened(at) => effects.ring(at, 46.0, &SKY[3..4]),
            BossEvent::Hit { at, points } => {
                effects.explosion(arcade::EXPLOSION_SMALL, at + vec2(0.0, 8.0));
                effects.sparks(at, 12, 3.5, &SKY[3..]);
                effects.float_sum(points, at - vec2(0.0, 24.0), GOLD[3]);
                effects.shake(2.5);
            }
            BossEvent::PhaseLost(at) => {
                effects.explosion(arcade::EXPLOSION_BIG, at);
                effects.ring(at, 110.0, &GOLD[3..4]);
                effects.flash(GOLD[4].with_alpha(90));
                effects.shake(8.0);
            }
            BossEvent::Destroyed { at, points } => burst_boss(self.place(), at, points, effects),
        }
    }
}

/// Floats words up from just under `at`, clear of the points that float from there too.
fn say(words: impl Into<String>, at: Vec2, color: Color, effects: &mut Effects) {
    let x = at.x.clamp(WORD_MARGIN, FIELD.x - WORD_MARGIN);
    effects.float(words, vec2(x, at.y + 4.0), color);
}

fn catch_side_order(side: SideOrder, at: Vec2, effects: &mut Effects) {
    let name = match side {
        SideOrder::Refill => format!("REFILL +{REFILL_ENERGY}"),
        SideOrder::DoubleShot => "DOUBLE SHOT".into(),
        SideOrder::PiercingShot => "PIERCING SHOT".into(),
        SideOrder::Freeze => "FREEZE".into(),
    };
    say(name, at - vec2(0.0, 10.0), SKY[4], effects);
    if side == SideOrder::Freeze {
        frost(effects);
    }
    effects.ring(at, 44.0, &SKY[3..4]);
    effects.sparks(at, 12, 2.5, &SKY[3..]);
}

/// Now and then, a blast somewhere on a dying boss.
fn blast(boss: &Boss, effects: &mut Effects) {
    if boss.age.is_multiple_of(DEATH_BLAST_TICKS) {
        let mut rng = Rng::new(boss.age.into());
        let body = boss.bounds();
        let at = vec2(rng.range(body.min.x, body.max.x), rng.range(body.min.y, body.max.y));
        effects.explosion(arcade::EXPLOSION, at);
        effects.sound_at(ENEMY_DESTROYED, at);
        effects.shake(3.0);
    }
}
