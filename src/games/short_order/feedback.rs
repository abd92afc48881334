//! The particles and sounds that answer Short Order's events.

use std::f32::consts::FRAC_PI_2;

use super::descriptor::Event;
use super::tuning::*;
use super::{ShortOrder, draw, hud};
use crate::assets::palette::{GOLD, LEAF, RED, SKY, VIOLET};
use crate::assets::short_order::{self as art, music, sounds};
use crate::assets::{SoundId, arcade};
use crate::engine::{Burst, Effects, Look, Show, Soundscape, View};
use crate::math::{Vec2, vec2};
use crate::ui::Canvas;

/// Bits of food or ship, thrown up and falling.
const DEBRIS: Burst = Burst {
    look: Look::Pieces(art::SHIP_DEBRIS, 0..6),
    count: 6,
    life: 35.0..60.0,
    speed: 1.2..3.2,
    heading: -FRAC_PI_2,
    spread: 4.2,
    gravity: 0.1,
    drag: 0.015,
    spin: 0.25,
    ..Burst::ONE
};

/// What a shot leaves behind it.
const TRAIL: Burst = Burst { life: 6.0..14.0, scatter: 3.0, fade: 1.0, ..Burst::ONE };

/// The bits in each dish's run of the sheet of crumbs.
const CRUMBS_A_DISH: usize = 4;

impl Show for ShortOrder {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        draw::field(self, canvas, view);
        hud::draw(self, canvas, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        let (sound, at) = sound_of(*event);
        effects.sound_at(sound, at.unwrap_or(FIELD / 2.0));
        match *event {
            Event::Fire(at) => effects.sparks(at, 3, 1.5, &SKY[3..]),
            Event::EnemyFire(at) => effects.sparks(at, 5, 1.5, &VIOLET[2..]),
            Event::EnemyDestroyed(at) => self.burst_dish(at, effects),
            Event::ShotsCollided(at) => {
                effects.explosion(arcade::EXPLOSION_SMALL, at);
                effects.ring(at, 22.0, &VIOLET[3..]);
            }
            Event::PlayerDestroyed(at) => burst_ship(at, effects),
            Event::Respawn(at) => effects.ring(at, 40.0, &SKY[3..4]),
            Event::ExtraLife => effects.float("EXTRA SHIP!", vec2(566.0, FIELD.y - 6.0), LEAF[6]),
            Event::RoundStart if self.wave.level > 1 => {
                self.wave.enemies.iter().for_each(|e| effects.ring(e.at, 20.0, &VIOLET[2..3]));
            }
            Event::LevelCleared => effects.flash(SKY[4].with_alpha(70)),
            Event::Win => fireworks(effects),
            Event::RoundStart | Event::LowEnergy | Event::Lose => {}
        }
    }

    fn soundscape(&self) -> Soundscape {
        let tune = self.outcome.is_none().then_some(music::JUKEBOX);
        let intensity = (0.2 + 0.4 * (self.wave.level - 1) as f32).min(1.0);
        Soundscape { tune, intensity, loops: Vec::new() }
    }

    fn ambience(&self, effects: &mut Effects) {
        for &at in &self.shots {
            effects.emit(&Burst { colors: &SKY[2..], ..TRAIL }, at + vec2(0.0, 10.0));
        }
        for &at in &self.enemy_shots {
            effects.emit(&Burst { colors: &VIOLET[2..], ..TRAIL }, at - vec2(0.0, 8.0));
        }
    }
}

impl ShortOrder {
    fn burst_dish(&self, at: Vec2, effects: &mut Effects) {
        let first = self.wave.dish() as usize * CRUMBS_A_DISH;
        let look = Look::Pieces(art::CRUMBS, first..first + CRUMBS_A_DISH);
        effects.explosion(arcade::EXPLOSION, at);
        effects.emit(&Burst { look, count: 8, ..DEBRIS }, at);
        effects.float_points(ENEMY_POINTS, at - vec2(0.0, 14.0), GOLD[3]);
        effects.shake(1.5);
    }
}

fn burst_ship(at: Vec2, effects: &mut Effects) {
    effects.explosion(arcade::EXPLOSION_BIG, at);
    effects.emit(&Burst { speed: 2.0..4.5, spread: 2.4, life: 50.0..75.0, ..DEBRIS }, at);
    effects.ring(at, 90.0, &GOLD[3..4]);
    effects.flash(RED[2].with_alpha(90));
    effects.shake(7.0);
}

fn fireworks(effects: &mut Effects) {
    let look = Look::Animation(arcade::SPARK);
    let shell = Burst { look, count: 50, life: 60.0..140.0, speed: 0.5..3.0, ..Burst::ONE };
    let shell = Burst { gravity: 0.015, drag: 0.03, additive: true, ..shell };
    for (x, y, colors) in
        [(130.0, 90.0, &VIOLET[2..]), (320.0, 60.0, &GOLD[2..]), (510.0, 100.0, &SKY[2..])]
    {
        effects.emit(&Burst { colors, ..shell.clone() }, vec2(x, y));
    }
}

/// An event's sound, and where it comes from.
fn sound_of(event: Event) -> (SoundId, Option<Vec2>) {
    match event {
        Event::RoundStart => (sounds::ROUND_START, None),
        Event::Fire(at) => (sounds::FIRE, Some(at)),
        Event::LowEnergy => (sounds::LOW_ENERGY, None),
        Event::EnemyFire(at) => (sounds::ENEMY_FIRE, Some(at)),
        Event::EnemyDestroyed(at) => (sounds::ENEMY_DESTROYED, Some(at)),
        Event::ShotsCollided(at) => (sounds::SHOTS_COLLIDED, Some(at)),
        Event::PlayerDestroyed(at) => (sounds::PLAYER_DESTROYED, Some(at)),
        Event::Respawn(at) => (sounds::RESPAWN, Some(at)),
        Event::ExtraLife => (sounds::EXTRA_LIFE, None),
        Event::LevelCleared => (sounds::LEVEL_CLEARED, None),
        Event::Win => (sounds::WIN, None),
        Event::Lose => (sounds::LOSE, None),
    }
}
