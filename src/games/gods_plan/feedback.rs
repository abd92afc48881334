//! The particles and sounds that answer events, and the music.

use std::f32::consts::{FRAC_PI_2, PI};

use super::Round;
use super::course::DeathCause;
use super::event::{ChaseEvent, Event, PieceEvent};
use super::level::Theme;
use super::phases::Phase;
use super::tuning::{HURRY_SECONDS, RUN_SPEED, TILE};
use crate::assets::gods_plan::{music, sounds};
use crate::assets::palette::{EARTH, GOLD, LEAF, RED, SKY, STEEL, VIOLET};
use crate::assets::{SoundId, arcade};
use crate::engine::{Burst, Effects, Game, Look, Sound, Soundscape, Status};
use crate::gfx::Color;
use crate::math::{Vec2, vec2};

const DUST: Burst = Burst {
    look: Look::Animation(arcade::SMOKE),
    count: 3,
    colors: &[STEEL[4].with_alpha(190)],
    life: 12.0..20.0,
    speed: 0.3..0.9,
    heading: -FRAC_PI_2,
    spread: PI * 1.1,
    drag: 0.08,
    scale: (0.4, 0.6),
    ..Burst::ONE
};
const PUFF: Burst = Burst { count: 7, scatter: 7.0, scale: (0.6, 1.0), ..DUST };
/// Scraps that are thrown up and fall.
const SCRAPS: Burst = Burst {
    look: Look::Dot(3),
    count: 14,
    colors: &[STEEL[4], STEEL[3], GOLD[4]],
    life: 30.0..55.0,
    speed: 1.2..3.6,
    heading: -FRAC_PI_2,
    spread: 2.2,
    gravity: 0.12,
    drag: 0.03,
    ..Burst::ONE
};
const SPLASH: Burst = Burst {
    look: Look::Dot(2),
    count: 7,
    colors: &[VIOLET[2], VIOLET[3]],
    life: 14.0..24.0,
    speed: 0.7..1.8,
    ..SCRAPS
};
const RUBBLE: Burst = Burst {
    count: 9,
    colors: &[EARTH[5], EARTH[4], EARTH[2]],
    speed: 0.3..1.3,
    scatter: 8.0,
    ..SCRAPS
};
pub(super) const CONFETTI: Burst = Burst {
    count: 70,
    colors: &[GOLD[3], RED[3], SKY[3], LEAF[6], VIOLET[3]],
    life: 50.0..95.0,
    speed: 2.0..6.5,
    spread: 1.7,
    gravity: 0.08,
    drag: 0.045,
    ..SCRAPS
};
const PAGE_SOUNDS: [SoundId; 4] = [sounds::PICK, sounds::EMOTE, sounds::THUNDER, sounds::LAUGH];
const LIGHTNING_FLASH: Color = SKY[4].with_alpha(46);

impl Round {
    pub(super) fn on_event(&self, event: Event, effects: &mut Effects) {
        match event {
            Event::Jump(at) => burst(effects, &DUST, sounds::JUMP, at),
            Event::Land(at) => burst(effects, &Burst { count: 5, ..DUST }, sounds::LAND, at),
            Event::Glued(at) => burst(effects, &SPLASH, sounds::GLUE, at),
            Event::Piece(event, at) => piece_touched(effects, event, at),
            Event::Chase(event, at) => god_acted(effects, event, at),
            Event::Countdown(seconds) => count_down(effects, seconds),
            Event::Died(at, cause) => died(effects, at, cause),
            Event::ShieldBroke(at) => shield_broke(effects, at),
            Event::MineBlew(at) => mine_blew(effects, at),
            Event::Shot(at) if self.is_near(at) => burst(effects, &DUST, sounds::SHOT, at),
            Event::BulletSpent(at) if self.is_near(at) => effects.sparks(at, 5, 1.5, &GOLD[2..]),
            Event::Rumble(at) if self.is_near(at) => effects.sound_at(sounds::RUMBLE, at),
            Event::Strike(at) if self.is_near(at) => struck(effects, at),
            Event::Emote(index) => chirp(effects, index),
            Event::Hurry => effects.sound(sounds::HURRY),
            Event::Win(at) => self.celebrate(effects, at),
            Event::Lose => effects.sound(sounds::LAUGH),
            Event::Picked => effects.sound(sounds::PICK),
            Event::Placed(at) => burst(effects, &PUFF, sounds::PLACE, at),
            Event::Removed(at) => burst(effects, &PUFF, sounds::REMOVE, at),
            Event::Refused => effects.sound(sounds::REFUSE),
            Event::Page(page) => effects.sound(PAGE_SOUNDS[page as usize]),
            // A trap that is out of earshot, or what a mode answers itself.
            _ => {}
        }
    }

    /// Dust at the heels of those who run or skid.
    pub(super) fn kick_up_dust(&self, effects: &mut Effects) {
        for runner in self.race.runners.iter().filter(|it| it.is_alive() && it.body.grounded) {
            let speed = runner.body.velocity.x;
            let is_skidding = speed * f32::from(runner.leaning) < 0.0;
            let is_stepping = speed.abs() == RUN_SPEED && self.race.clock.is_multiple_of(12);
            if (is_skidding || is_stepping) && !self.race.is_over() {
                effects.emit(&Burst { count: 1, scale: (0.3, 0.45), ..DUST }, runner.body.feet);
            }
        }
    }

    /// The theme's tune, which fills out as the office comes near and hurries with the clock.
    pub(super) fn music(&self) -> Soundscape {
        let level = self.plan.level();
        let tune = match (&self.phase, level.theme) {
            (Phase::Intro(story), _) if story.page == 0 => music::STREET,
            (Phase::Intro(_) | Phase::Editing, _) => music::HEAVEN,
            (Phase::Thinking(_), _) if self.settings.god.is_human() => music::HEAVEN,
            _ if level.chase => music::CHASE,
            (_, Theme::Underground) => music::UNDERGROUND,
            (_, Theme::Heaven) => music::OFFICE,
            (_, Theme::Street) => music::STREET,
            (_, Theme::Park) => music::PARK,
            (_, Theme::Works) => music::WORKS,
        };
        let progress = self
            .race
            .leader(level)
            .map_or(0.0, |it| level.progress(self.race.runners[it].body.feet.x));
        let is_late = self.race.seconds_left(self.plan.course()) <= HURRY_SECONDS;
        let intensity = if is_late { 1.0 } else { progress * 0.6 };
        let tune = Some(tune).filter(|_| self.status() != Status::Won);
        Soundscape { tune, intensity, loops: Vec::new() }
    }

    /// Whether a place is on screen, or close enough to be heard.
    fn is_near(&self, at: Vec2) -> bool {
        self.camera().view().grown(5.0 * TILE).contains(at)
    }

    fn celebrate(&self, effects: &mut Effects, door: Vec2) {
        burst(effects, &CONFETTI, sounds::WIN, door);
        effects.float_points(self.score(), door - vec2(0.0, 84.0), GOLD[3]);
    }
}

fn burst(effects: &mut Effects, particles: &Burst, sound: SoundId, at: Vec2) {
    effects.emit(particles, at);
    effects.sound_at(sound, at);
}

fn piece_touched(effects: &mut Effects, event: PieceEvent, at: Vec2) {
    match event {
        PieceEvent::Sprung => burst(effects, &PUFF, sounds::SPRING, at),
        PieceEvent::Cracked => burst(effects, &Burst { count: 3, ..RUBBLE }, sounds::CRACK, at),
        PieceEvent::Crumbled => burst(effects, &RUBBLE, sounds::CRUMBLE, at),
        PieceEvent::Coffee => {
            effects.sound_at(sounds::COFFEE, at);
            effects.ring(at, 30.0, &GOLD[3..]);
            effects.sparks(at, 16, 2.5, &GOLD[2..]);
            effects.float("Coffee!", at - vec2(0.0, 18.0), GOLD[4]);
        }
    }
}

fn god_acted(effects: &mut Effects, event: ChaseEvent, at: Vec2) {
    match event {
        ChaseEvent::GodAppeared => {
            effects.sound(sounds::ROAR);
            effects.shake(6.0);
        }
        ChaseEvent::HaloThrown => effects.sound_at(sounds::HALO, at),
        ChaseEvent::FistLanded => {
            burst(effects, &Burst { count: 20, scatter: 24.0, ..PUFF }, sounds::BLAST, at);
            effects.shake(6.0);
        }
        ChaseEvent::GodBeaten => {
            effects.sound(sounds::ROAR);
            effects.ring(at, 120.0, &GOLD[3..]);
            effects.shake(9.0);
        }
    }
}

/// The last pip is an octave higher.
fn count_down(effects: &mut Effects, seconds: u32) {
    effects.play(Sound { id: sounds::PIP, pan: 0.0, pitch: if seconds == 0 { 2.0 } else { 1.0 } });
}

/// Each emote has its own pitch.
fn chirp(effects: &mut Effects, emote: usize) {
    effects.play(Sound { id: sounds::EMOTE, pan: 0.0, pitch: [1.26, 0.67, 0.84, 1.5][emote] });
}

/// The papers that he was carrying fly everywhere.
fn died(effects: &mut Effects, at: Vec2, cause: DeathCause) {
    let sound = match cause {
        DeathCause::Fall => sounds::FALL,
        DeathCause::Late | DeathCause::LeftBehind => sounds::LATE,
        _ => sounds::OUCH,
    };
    effects.mark_death(at);
    burst(effects, &SCRAPS, sound, at);
    effects.ring(at, 26.0, &RED[3..]);
    effects.shake(4.0);
    if cause == DeathCause::Lightning {
        effects.flash(LIGHTNING_FLASH);
    }
}

fn shield_broke(effects: &mut Effects, at: Vec2) {
    effects.sound_at(sounds::SHIELD, at);
    effects.ring(at, 36.0, &GOLD[3..]);
    effects.sparks(at, 14, 3.0, &GOLD[3..]);
}

fn mine_blew(effects: &mut Effects, at: Vec2) {
    effects.sound_at(sounds::BLAST, at);
    effects.explosion(arcade::EXPLOSION, at - vec2(0.0, 14.0));
    effects.shake(7.0);
}

fn struck(effects: &mut Effects, at: Vec2) {
    effects.sound_at(sounds::THUNDER, at);
    effects.sparks(at, 12, 3.0, &SKY[3..]);
    effects.shake(1.5);
}
