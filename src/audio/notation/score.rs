//! What an effect and a tune both come down to: tracks of timed notes.

use super::instrument::Instrument;
use super::words::{Parsed, number, numbers, option};

/// The most tracks in a score. An echo is a track of its own.
pub(crate) const MAX_TRACKS: usize = 16;

/// Semitones above a note that it cycles through, the first of them 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chord {
    offsets: [u8; 5],
    size: u8,
}

impl Chord {
    /// Reads one hexadecimal digit for each further note; no digits is a plain note.
    pub(super) fn parse(digits: &str) -> Parsed<Self> {
        let mut chord = Self { offsets: [0; 5], size: 1 };
        for digit in digits.chars() {
            match (chord.offsets.get_mut(usize::from(chord.size)), digit.to_digit(16)) {
                (Some(slot), Some(offset)) => *slot = offset as u8,
                _ => return Err(format!("a chord is up to four digits 0 to F, not `{digits}`")),
            }
            chord.size += 1;
        }
        Ok(chord)
    }

    /// The semitones to add on the arpeggio's `turn`th note.
    pub(crate) fn offset(&self, turn: usize) -> f32 {
        self.offsets[turn % usize::from(self.size)].into()
    }
}

/// One note. Its times are in seconds in a [`Score`], and in steps until then.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub(crate) start: f32,
    pub(crate) length: f32,
    /// A MIDI number: 69 is 440 Hz.
    pub(crate) pitch: f32,
    /// The semitones that it slides by over its length.
    pub(crate) slide: f32,
    pub(crate) chord: Chord,
    pub(crate) accent: f32,
    /// Which of the score's instruments plays it, if not its track's own.
    pub(crate) instrument: Option<u8>,
}

/// Notes that sound one at a time, in the order of their starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Track {
    pub(crate) notes: Vec<Note>,
    pub(crate) instrument: u8,
    pub(crate) volume: f32,
    /// From -1 (left) to 1.
    pub(crate) pan: f32,
    /// The seconds by which it runs late, as an echo does.
    pub(crate) delay: f32,
    /// The least and the most intensity at which it is heard.
    pub(crate) from: f32,
    pub(crate) until: f32,
}

/// A whole piece, ready to play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Score {
    pub(crate) instruments: Vec<Instrument>,
    pub(crate) tracks: Vec<Track>,
    /// The seconds after which it repeats, if it does.
    pub(crate) length: f32,
    pub(crate) gain: f32,
}

impl Default for Score {
    fn default() -> Self {
        Self { instruments: Vec::new(), tracks: Vec::new(), length: 0.0, gain: 1.0 }
    }
}

impl Score {
    /// Adds an instrument, and returns its number.
    pub(super) fn add_instrument(&mut self, instrument: Instrument) -> Parsed<u8> {
        let number = u8::try_from(self.instruments.len()).map_err(|_| "too many instruments")?;
        self.instruments.push(instrument);
        Ok(number)
    }

    /// Adds a channel's notes and their echo. `seconds` tells the time of a count of steps.
    pub(super) fn add_channel(
        &mut self,
        channel: &Channel,
        mut notes: Vec<Note>,
        seconds: impl Fn(f32) -> f32,
    ) -> Parsed<()> {
        for note in &mut notes {
            let end = seconds(note.start + note.length);
            note.start = seconds(note.start);
            note.length = end - note.start;
        }
        let track = Track { notes, ..channel.track.clone() };
        if let Some([steps, volume]) = channel.echo {
            let pan = if track.pan > 0.0 { -0.6 } else { 0.6 };
            self.tracks.push(Track { volume, pan, delay: seconds(steps), ..track.clone() });
        }
        self.tracks.push(track);
        if self.tracks.len() > MAX_TRACKS {
            return Err(format!("more than {MAX_TRACKS} sound at once, counting echoes"));
        }
        Ok(())
    }
}

/// How a line of notes is placed in the mix.
pub(super) struct Channel {
    track: Track,
    /// The echo's delay in steps, and its level.
    echo: Option<[f32; 2]>,
}

impl Channel {
    /// Reads `option=value ...`.
    pub(super) fn parse(instrument: u8, words: &[&str]) -> Parsed<Self> {
        let mut track = Track { instrument, volume: 1.0, until: 1.0, ..Track::default() };
        let mut echo = None;
        for word in words {
            match option(word)? {
                ("pan", value) => track.pan = number("pan", value, -1.0..=1.0)?,
                ("from", value) => track.from = number("from", value, 0.0..=1.0)?,
                ("until", value) => track.until = number("until", value, 0.0..=1.0)?,
                ("echo", value) => {
                    let parts = [("steps", 0.0..=64.0), ("level", 0.0..=1.0)];
                    echo = Some(numbers("echo", value, parts)?);
                }
                (key, _) => return Err(format!("a channel has no option `{key}`")),
            }
        }
        Ok(Self { track, echo })
    }
}
