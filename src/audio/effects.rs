//! The effects that are playing, and which one is stopped when there are too many.

use std::ptr;

use super::level::{Fader, bounded, pan_gains};
use super::notation::Effect;
use super::oscillator::Random;
use super::playback::{Ending, Playback};
use super::{Block, Frame, SILENCE};

/// The most one-shot effects that play together, and the most copies of one effect among them.
const MAX_SOUNDS: usize = 12;
const MAX_COPIES: usize = 3;
const MAX_LOOPS: usize = 8;

/// Seconds within which an effect asked for again is played only once.
const RETRIGGER_SECONDS: f64 = 0.012;

/// The number of effects that sound at full level. More of them share that much power.
const FULL_LEVEL_SOUNDS: f32 = 2.0;

/// Seconds in which a one-shot effect stops or changes level, and in which a loop fades.
const QUICK_FADE: f32 = 0.01;
const LOOP_FADE: f32 = 0.06;

/// One playing effect.
struct Sound {
    effect: &'static Effect,
    ending: Ending,
    playback: Playback,
    gains: Frame,
    fader: Fader,
    /// Whether it is fading out for good.
    is_stopping: bool,
}

impl Sound {
    fn new(effect: &'static Effect, ending: Ending, random: Random) -> Self {
        let playback = Playback::new(&effect.score, ending, random);
        let fader = Fader::at(f32::from(ending == Ending::Stop));
        Self { effect, ending, playback, gains: [1.0; 2], fader, is_stopping: false }
    }

    /// Whether it counts against the limits on effects played once.
    fn is_competing(&self) -> bool {
        self.ending == Ending::Stop && !self.is_stopping
    }

    fn is_over(&self) -> bool {
        // One that is stopped before it has begun need not fade.
        let unheard = self.playback.elapsed() == 0.0;
        self.playback.is_over() || self.is_stopping && (unheard || self.fader.is_closed())
    }
}

/// Every effect that is sounding, the oldest first.
#[derive(Default)]
pub(super) struct Effects {
    sounds: Vec<Sound>,
    random: Random,
}

impl Effects {
    /// Starts an effect, unless all the room is taken by more important ones.
    pub(super) fn play(&mut self, effect: &'static Effect, pan: f32, pitch: f32) {
        if self.make_room(effect) {
            let mut sound = Sound::new(effect, Ending::Stop, self.random.fork());
            let variation = libm::exp2f(self.random.next() * effect.variation / 12.0);
            sound.playback.pitch = bounded(pitch, 0.05, 20.0, 1.0) * variation;
            sound.gains = pan_gains(pan);
            self.sounds.retain(|sound| !sound.is_over());
            self.sounds.push(sound);
        }
    }

    /// Makes `wanted` the effects that repeat.
    pub(super) fn set_loops(&mut self, wanted: &[&'static Effect]) {
        let wanted = &wanted[..wanted.len().min(MAX_LOOPS)];
        for &effect in wanted {
            if !self.loops().any(|sound| ptr::eq(sound.effect, effect)) {
                self.sounds.push(Sound::new(effect, Ending::Repeat, self.random.fork()));
            }
        }
        for sound in self.loops() {
            sound.is_stopping = !wanted.iter().any(|&effect| ptr::eq(sound.effect, effect));
        }
    }

    /// Forgets the effects that were played once.
    pub(super) fn cut(&mut self) {
        self.sounds.retain(|sound| sound.ending == Ending::Repeat);
    }

    pub(super) fn render(&mut self) -> Block {
        let mut out = SILENCE;
        self.sounds.retain(|sound| !sound.is_over());
        for index in 0..self.sounds.len() {
            let level = self.level_of(&self.sounds[index]);
            let sound = &mut self.sounds[index];
            let fade = if sound.ending == Ending::Stop { QUICK_FADE } else { LOOP_FADE };
            sound.fader.fade_to(level, fade);
            sound.fader.mix(&sound.playback.render(), sound.gains, &mut out);
        }
        out
    }

    fn loops(&mut self) -> impl Iterator<Item = &mut Sound> {
        self.sounds.iter_mut().filter(|sound| sound.ending == Ending::Repeat)
    }

    /// A sound's level. Only sounds of at least its priority lower it.
    fn level_of(&self, sound: &Sound) -> f32 {
        if sound.is_stopping {
            return 0.0;
        }
        let counts =
            |other: &&Sound| !other.is_stopping && other.effect.priority >= sound.effect.priority;
        (FULL_LEVEL_SOUNDS / self.sounds.iter().filter(counts).count() as f32).sqrt().min(1.0)
    }

    /// Tells whether `effect` may start, and stops the sound whose place it takes.
    fn make_room(&mut self, effect: &Effect) -> bool {
        let competing = || self.sounds.iter().enumerate().filter(|(_, sound)| sound.is_competing());
        let copies = || competing().filter(|(_, sound)| ptr::eq(sound.effect, effect));
        if copies().any(|(_, sound)| sound.playback.elapsed() < RETRIGGER_SECONDS) {
            return false;
        }
        let stolen = if copies().count() >= MAX_COPIES {
            copies().next()
        } else if competing().count() >= MAX_SOUNDS {
            competing().min_by_key(|(_, sound)| sound.effect.priority)
        } else {
            None
        };
        match stolen {
            Some((_, sound)) if sound.effect.priority > effect.priority => return false,
            Some((index, _)) => self.sounds[index].is_stopping = true,
            None => {}
        }
        true
    }
}
