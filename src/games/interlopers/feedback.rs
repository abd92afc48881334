//! Particles, shake and sound: how the game answers what happens.

use std::f32::consts::FRAC_PI_2;

use super::enemy::{Aim, Species};
use super::tuning::{FIELD, SHIP_MUZZLE};
use super::{Event, Interlopers};
use crate::assets::interlopers::{self as art, music, sounds};
use crate::assets::palette::{GOLD, LEAF, RED, SKIN, SKY, STEEL, VIOLET};
use crate::assets::{SoundId, arcade};
use crate::engine::{Burst, Effects, Look, Show, Soundscape, View};
use crate::gfx::Color;
use crate::math::{Vec2, vec2};
use crate::ui::Canvas;

/// Ticks between the puffs of anything that is damaged.
const SMOKE_TICKS: u32 = 7;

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

const SMOKE: Burst = Burst {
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
const BLAZE: Burst = Burst {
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

impl Show for Interlopers {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        super::draw::frame(self, canvas, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        let ship = self.ship.at;
        match *event {
            Event::Wave => effects.sound(sounds::WAVE),
            Event::DragonWarning => announce_dragon(effects),
            Event::Fire => {
                effects.emit(&MUZZLE_FLASH, ship + SHIP_MUZZLE * 2.0);
                effects.sound_at(sounds::FIRE, ship);
            }
            Event::EnemyFire(aim, at) => effects.sound_at(report(aim), at),
            Event::Hit { species, at, is_fatal } => chip(effects, species, at, is_fatal),
            Event::EnemyDestroyed(species, at) => blow_up(effects, species, at),
            Event::PlayerHit => self.wince(effects, sounds::PLAYER_HIT, 1),
            Event::Rammed { hearts } => self.wince(effects, sounds::RAMMED, hearts),
            Event::HealthPowerUp { hearts } => {
                let text = if hearts == 0 { "FULL".to_owned() } else { format!("+{hearts} ♥") };
                reward(effects, sounds::HEALTH_POWERUP, text, ship, &LEAF[5..]);
            }
            Event::ShotPowerUp => {
                let text = format!("BURST ×{}", self.cannon.burst());
                reward(effects, sounds::SHOT_POWERUP, text, ship, &SKY[3..]);
            }
            Event::Lose => wreck_ship(effects, ship),
        }
    }

    fn soundscape(&self) -> Soundscape {
        if !self.ship.is_alive() {
            return Soundscape::default();
        }
        let loops =
            [(self.has_dragon(), sounds::WINGS), (self.ship.is_failing(), sounds::HEARTBEAT)];
        Soundscape {
            tune: Some(music::INCURSION),
            intensity: self.fierceness(),
            loops: loops.into_iter().filter_map(|(is_on, id)| is_on.then_some(id)).collect(),
        }
    }

    fn ambience(&self, effects: &mut Effects) {
        let is_puffing = self.ticks.is_multiple_of(SMOKE_TICKS);
        if self.ship.is_alive() {
            effects.emit(&EXHAUST, self.ship.at + vec2(0.0, 18.0));
        }
        if is_puffing && self.ship.is_failing() {
            effects.emit(&Burst { gravity: 0.08, ..SMOKE }, self.ship.at + vec2(0.0, 14.0));
        }
        for enemy in self.enemies.iter().filter(|enemy| FIELD.contains(enemy.at)) {
            if enemy.species == Species::Bee {
                effects.emit(&BEE_TRAIL, enemy.at - enemy.velocity * 3.0);
            } else if is_puffing && enemy.is_badly_hurt() {
                effects.emit(&SMOKE, enemy.at - vec2(0.0, 10.0));
            }
        }
    }
}

impl Interlopers {
    /// The ship has lost `hearts`.
    fn wince(&self, effects: &mut Effects, sound: SoundId, hearts: u32) {
        let at = self.ship.at;
        effects.sound_at(sound, at);
        effects.shake(2.0 + hearts as f32);
        effects.flash(RED[2].with_alpha(36));
        effects.ring(at, 26.0, &RED[3..]);
        effects.sparks(at, 12, 3.0, &RED[2..]);
        effects.float(format!("-{hearts} ♥"), at - vec2(0.0, 10.0), RED[3]);
    }
}

/// The sound of an enemy's gun.
fn report(aim: Aim) -> SoundId {
    match aim {
        Aim::Down => sounds::DRONE_FIRE,
        Aim::AtShip => sounds::FIGHTER_FIRE,
        Aim::Sweep => sounds::DRAGON_FIRE,
    }
}

fn announce_dragon(effects: &mut Effects) {
    effects.sound(sounds::DRAGON_WARNING);
    effects.shake(3.0);
}

/// A shot has struck. A kill has its own sound.
fn chip(effects: &mut Effects, species: Species, at: Vec2, is_fatal: bool) {
    effects.sparks(at, 4, 2.2, &SKY[3..]);
    if !is_fatal {
        effects
            .sound_at(if species == Species::Turtle { sounds::SHELL_HIT } else { sounds::HIT }, at);
    }
}

fn blow_up(effects: &mut Effects, species: Species, at: Vec2) {
    let (fireball, first_scrap, sound) = match species {
        Species::Drone => (arcade::EXPLOSION_SMALL, 0, sounds::DRONE_DESTROYED),
        Species::Bee => (arcade::EXPLOSION_SMALL, 2, sounds::BEE_DESTROYED),
        Species::Fighter => (arcade::EXPLOSION, 4, sounds::FIGHTER_DESTROYED),
        Species::Turtle => (arcade::EXPLOSION, 6, sounds::TURTLE_DESTROYED),
        Species::Dragon => (arcade::EXPLOSION_BIG, 8, sounds::DRAGON_DESTROYED),
    };
    let difficulty = species.traits().difficulty;
    if species == Species::Dragon {
        effects.emit(&BLAZE, at);
        effects.ring(at, 150.0, &VIOLET[3..]);
        effects.flash(GOLD[4].with_alpha(90));
    }
    effects.emit(&Burst { look: Look::Animation(fireball), ..FIREBALL }, at);
    effects.sparks(at, 4 + 2 * difficulty, 2.6, &RED[2..]);
    let look = Look::Pieces(art::DEBRIS, first_scrap..first_scrap + 2);
    effects.emit(&Burst { look, count: 2 + difficulty, ..SCRAPS }, at);
    effects.shake((difficulty - 1) as f32 * 0.7);
    let label = at.clamp(vec2(18.0, 28.0), FIELD.max - vec2(18.0, 0.0));
    effects.float_points(species.points(), label, LEAF[6]);
    effects.sound_at(sound, at);
}

/// A power-up was collected.
fn reward(effects: &mut Effects, sound: SoundId, text: String, at: Vec2, colors: &'static [Color]) {
    effects.sound_at(sound, at);
    effects.ring(at, 34.0, colors);
    effects.sparks(at, 10, 2.4, colors);
    effects.float(
        text,
        at.clamp(vec2(30.0, 38.0), FIELD.max - vec2(30.0, 0.0)) - vec2(0.0, 10.0),
        colors[1],
    );
}

fn wreck_ship(effects: &mut Effects, at: Vec2) {
    effects.emit(&Burst { count: 4, scatter: 10.0, ..BLAZE }, at);
    effects.explosion(arcade::EXPLOSION_BIG, at);
    let look = Look::Pieces(art::DEBRIS, 0..2);
    effects.emit(&Burst { look, count: 14, life: 50.0..100.0, drag: 0.02, ..SCRAPS }, at);
    effects.ring(at, 190.0, &SKY[3..]);
    effects.shake(9.0);
    effects.sound(sounds::LOSE);
}
