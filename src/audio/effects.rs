//! The effects that are sounding, and which of them give way in a crowd.

use std::ptr;

use super::level::{Fader, bounded, sides};
use super::notation::Effect;
use super::oscillator::Random;
use super::playback::{Ending, Playback};
use super::{Block, Frame, SILENCE};

/// The most effects played once that sound together, and the most of them that are the same one.
const MOST_SOUNDS: usize = 12;
const MOST_ALIKE: usize = 3;
const MOST_LOOPS: usize = 8;

/// Seconds within which an effect asked for again is played only once.
const SAME_MOMENT: f64 = 0.012;

/// The number of effects that sound at full level. More of them share that much power.
const UNCROWDED: f32 = 2.0;

/// Seconds in which an effect makes way or changes level, and in which a loop fades.
const QUICK_FADE: f32 = 0.01;
const LOOP_FADE: f32 = 0.06;

struct Sound {
    effect: &'static Effect,
    ending: Ending,
    playback: Playback,
    sides: Frame,
    fader: Fader,
    /// Whether it is fading out for good.
    leaving: bool,
}

impl Sound {
    fn new(effect: &'static Effect, ending: Ending, random: Random) -> Self {
        let playback = Playback::new(&effect.score, ending, random);
        let fader = Fader::at(f32::from(ending == Ending::Stop));
        Self { effect, ending, playback, sides: [1.0; 2], fader, leaving: false }
    }

    /// Whether it counts against the limits on effects played once.
    fn is_competing(&self) -> bool {
        self.ending == Ending::Stop && !self.leaving
    }

    fn is_over(&self) -> bool {
        // One that has to leave before it has begun need not fade.
        let unheard = self.playback.elapsed() == 0.0;
        self.playback.is_over() || self.leaving && (unheard || self.fader.is_shut())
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
            sound.sides = sides(pan);
            self.sounds.retain(|sound| !sound.is_over());
            self.sounds.push(sound);
        }
    }

    /// Makes `wanted` the effects that repeat.
    pub(super) fn set_loops(&mut self, wanted: &[&'static Effect]) {
        let wanted = &wanted[..wanted.len().min(MOST_LOOPS)];
        for &effect in wanted {
            if !self.loops().any(|sound| ptr::eq(sound.effect, effect)) {
                self.sounds.push(Sound::new(effect, Ending::Repeat, self.random.fork()));
            }
        }
        for sound in self.loops() {
            sound.leaving = !wanted.iter().any(|&effect| ptr::eq(sound.effect, effect));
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
            let share = self.share(&self.sounds[index]);
            let sound = &mut self.sounds[index];
            sound
                .fader
                .aim(share, if sound.ending == Ending::Stop { QUICK_FADE } else { LOOP_FADE });
            sound.fader.mix(&sound.playback.render(), sound.sides, &mut out);
        }
        out
    }

    fn loops(&mut self) -> impl Iterator<Item = &mut Sound> {
        self.sounds.iter_mut().filter(|sound| sound.ending == Ending::Repeat)
    }

    /// A sound's level. Only those at least as important crowd it.
    fn share(&self, sound: &Sound) -> f32 {
        if sound.leaving {
            return 0.0;
        }
        let rival =
            |other: &&Sound| !other.leaving && other.effect.priority >= sound.effect.priority;
        (UNCROWDED / self.sounds.iter().filter(rival).count() as f32).sqrt().min(1.0)
    }

    /// Tells whether `effect` may start, and sends away the sound whose place it takes.
    fn make_room(&mut self, effect: &Effect) -> bool {
        let competing = || self.sounds.iter().enumerate().filter(|(_, sound)| sound.is_competing());
        let alike = || competing().filter(|(_, sound)| ptr::eq(sound.effect, effect));
        if alike().any(|(_, sound)| sound.playback.elapsed() < SAME_MOMENT) {
            return false;
        }
        let loser = if alike().count() >= MOST_ALIKE {
            alike().next()
        } else if competing().count() >= MOST_SOUNDS {
            competing().min_by_key(|(_, sound)| sound.effect.priority)
        } else {
            None
        };
        match loser {
            Some((_, sound)) if sound.effect.priority > effect.priority => return false,
            Some((index, _)) => self.sounds[index].leaving = true,
            None => {}
        }
        true
    }
}
