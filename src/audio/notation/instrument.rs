//! What a note sounds like: its wave, its envelope and what bends it.

use super::words::{Parsed, note, number, numbers, option};

/// The shape of an oscillator.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Wave {
    #[default]
    Pulse,
    Triangle,
    Saw,
    /// Hiss, brighter with a higher note.
    Noise,
    /// Noise that repeats so soon that it rings.
    Metal,
}

/// A note's level over time. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Envelope {
    pub(crate) attack: f32,
    /// The time to fall 95% of the way to `sustain`; infinite for a level note.
    pub(crate) decay: f32,
    pub(crate) sustain: f32,
    /// The share of its written length for which a note is held.
    pub(crate) gate: f32,
    pub(crate) release: f32,
}

/// A low-frequency oscillator, which starts after `delay` seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Lfo {
    pub(crate) depth: f32,
    pub(crate) hertz: f32,
    pub(crate) delay: f32,
}

/// A note's start off its pitch, and the seconds in which it settles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bend {
    pub(crate) semitones: f32,
    pub(crate) time: f32,
}

/// Everything about a note but its pitch and its length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Instrument {
    pub(crate) wave: Wave,
    pub(crate) volume: f32,
    /// The share of a pulse's cycle that is high.
    pub(crate) duty: f32,
    pub(crate) envelope: Envelope,
    pub(crate) bend: Bend,
    /// Of the pitch, in semitones.
    pub(crate) vibrato: Lfo,
    /// Of the duty.
    pub(crate) sweep: Lfo,
    /// The seconds for which each note of a chord sounds.
    pub(crate) arpeggio: f32,
    /// The share of white noise mixed into the wave.
    pub(crate) hiss: f32,
    /// Cut-offs in hertz.
    pub(crate) lowpass: Option<f32>,
    pub(crate) highpass: Option<f32>,
    /// A drum's one pitch.
    pub(crate) note: Option<f32>,
}

impl Default for Instrument {
    fn default() -> Self {
        let envelope =
            Envelope { attack: 0.0, decay: f32::INFINITY, sustain: 0.0, gate: 1.0, release: 0.02 };
        Self {
            wave: Wave::Pulse,
            volume: 0.5,
            duty: 0.5,
            envelope,
            bend: Bend::default(),
            vibrato: Lfo::default(),
            sweep: Lfo::default(),
            arpeggio: 0.03,
            hiss: 0.0,
            lowpass: None,
            highpass: None,
            note: None,
        }
    }
}

impl Instrument {
    /// Reads `WAVE option=value ...`.
    pub(super) fn parse(words: &[&str]) -> Parsed<Self> {
        let wave = match words.first().copied() {
            Some("pulse") => Wave::Pulse,
            Some("triangle") => Wave::Triangle,
            Some("saw") => Wave::Saw,
            Some("noise") => Wave::Noise,
            Some("metal") => Wave::Metal,
            _ => return Err("expected a wave: pulse, triangle, saw, noise or metal".into()),
        };
        let mut instrument = Self { wave, ..Self::default() };
        for word in &words[1..] {
            let (key, value) = option(word)?;
            instrument.set(key, value)?;
        }
        Ok(instrument)
    }

    fn set(&mut self, key: &str, value: &str) -> Parsed<()> {
        let seconds = |least| number(key, value, least..=10_000.0).map(|ms| ms / 1000.0);
        match key {
            "volume" => self.volume = number(key, value, 0.0..=1.0)?,
            "duty" => self.duty = number(key, value, 5.0..=95.0)? / 100.0,
            "attack" => self.envelope.attack = seconds(0.0)?,
            "decay" => self.envelope.decay = seconds(5.0)?,
            "sustain" => self.envelope.sustain = number(key, value, 0.0..=1.0)?,
            "gate" => self.envelope.gate = number(key, value, 0.05..=1.0)?,
            "release" => self.envelope.release = seconds(0.0)?,
            "bend" => self.bend = bend(value)?,
            "vibrato" => self.vibrato = vibrato(value)?,
            "sweep" => self.sweep = sweep(value)?,
            "arpeggio" => self.arpeggio = seconds(5.0)?,
            "hiss" => self.hiss = number(key, value, 0.0..=1.0)?,
            "lowpass" => self.lowpass = Some(number(key, value, 20.0..=20_000.0)?),
            "highpass" => self.highpass = Some(number(key, value, 20.0..=20_000.0)?),
            "note" => self.note = Some(note(value)?),
            _ => return Err(format!("an instrument has no option `{key}`")),
        }
        Ok(())
    }
}

fn bend(value: &str) -> Parsed<Bend> {
    let [semitones, ms] =
        numbers("bend", value, [("semitones", -60.0..=60.0), ("ms", 1.0..=10_000.0)])?;
    Ok(Bend { semitones, time: ms / 1000.0 })
}

fn vibrato(value: &str) -> Parsed<Lfo> {
    let parts = [("semitones", 0.0..=24.0), ("hertz", 0.0..=100.0), ("delay", 0.0..=10_000.0)];
    let [depth, hertz, ms] = numbers("vibrato", value, parts)?;
    Ok(Lfo { depth, hertz, delay: ms / 1000.0 })
}

fn sweep(value: &str) -> Parsed<Lfo> {
    let [percent, hertz] =
        numbers("sweep", value, [("percent", 0.0..=45.0), ("hertz", 0.0..=100.0)])?;
    Ok(Lfo { depth: percent / 100.0, hertz, delay: 0.0 })
}
