//! Commands in, samples out.

use super::effects::Effects;
use super::level::{Compressor, Fader, Limiter, bounded};
use super::music::{Cue, Music, Recording};
use super::notation::Effect;
use super::{BLOCK, Block, SILENCE};

/// The peaks that the effects and the music are held to. They are limited apart, so that loud
/// effects do not push the music down, and add up to less than 1, so that nothing clips.
pub(super) const EFFECTS_CEILING: f32 = 0.62;
pub(super) const MUSIC_CEILING: f32 = 0.36;

/// The seconds that a volume takes from 0 to 1.
const VOLUME_RAMP: f32 = 0.05;

/// A change to what is heard.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// Plays an effect once, placed from -1 (left) to 1. `pitch` is a ratio, 1 for as written; the
    /// mixer adds the effect's own variation.
    Play { effect: &'static Effect, pan: f32, pitch: f32 },
    /// The effects that should be repeating now, told apart by address. The others fade out.
    Loops(Vec<&'static Effect>),
    /// The same tune changes only its intensity, another cross-fades, and `None` fades out.
    Music(Option<Cue>),
    /// Gains from 0 to 1.
    Volume { music: f32, effects: f32 },
}

/// The limiter and volume of either the effects or the music.
struct Bus {
    limiter: Limiter,
    volume: Fader,
}

impl Bus {
    fn new(ceiling: f32) -> Self {
        Self { limiter: Limiter::new(ceiling), volume: Fader::at(1.0) }
    }

    fn set_volume(&mut self, volume: f32, ramped: bool) {
        let volume = bounded(volume, 0.0, 1.0, 0.0);
        if ramped {
            self.volume.fade_to(volume, VOLUME_RAMP)
        } else {
            self.volume = Fader::at(volume)
        }
    }

    fn mix(&mut self, block: Block, out: &mut Block) {
        self.volume.mix(&self.limiter.process(block), [1.0; 2], out);
    }
}

/// Mixes the effects and the music.
pub(crate) struct Mixer {
    effects: Effects,
    /// Keeps a long battle about as loud as a skirmish.
    compressor: Compressor,
    music: Music,
    effects_bus: Bus,
    music_bus: Bus,
    /// The latest block, if there has been one, and how many of its samples are still to go out.
    block: Option<Block>,
    unread: usize,
}

impl Mixer {
    /// A silent mixer at full volume.
    pub(crate) fn new() -> Self {
        Self {
            effects: Effects::default(),
            compressor: Compressor::default(),
            music: Music::default(),
            effects_bus: Bus::new(EFFECTS_CEILING),
            music_bus: Bus::new(MUSIC_CEILING),
            block: None,
            unread: 0,
        }
    }

    /// Carries out a command, within two milliseconds of sound.
    pub(crate) fn apply(&mut self, command: Command) {
        match command {
            Command::Play { effect, pan, pitch } => self.effects.play(effect, pan, pitch),
            Command::Loops(effects) => self.effects.set_loops(&effects),
            Command::Music(cue) => self.music.set_cue(cue),
            Command::Volume { music, effects } => {
                self.music_bus.set_volume(music, self.block.is_some());
                self.effects_bus.set_volume(effects, self.block.is_some());
            }
        }
    }

    /// Plays `recording` whenever a cue is on, in place of its tune. `None` brings the tunes back.
    pub(crate) fn replace_tunes(&mut self, recording: Option<Recording>) {
        self.music.set_recording(recording);
    }

    /// Forgets the effects under way, which are stale after a break in the output. Loops go on.
    pub(crate) fn cut_effects(&mut self) {
        self.effects.cut();
    }

    /// Fills `out` with interleaved stereo, without allocating. Any size gives the same sound.
    pub(crate) fn render(&mut self, mut out: &mut [f32]) {
        while !out.is_empty() {
            if self.unread == 0 {
                let block = self.block.insert(SILENCE);
                self.effects_bus.mix(self.compressor.process(self.effects.render()), block);
                self.music_bus.mix(self.music.render(), block);
                self.unread = 2 * BLOCK;
            }
            let samples = self.block.as_ref().unwrap_or(&SILENCE).as_flattened();
            let (now, later) = out.split_at_mut(self.unread.min(out.len()));
            now.copy_from_slice(&samples[2 * BLOCK - self.unread..][..now.len()]);
            self.unread -= now.len();
            out = later;
        }
    }
}
