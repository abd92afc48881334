//! The sequencer: plays a score, once or in a loop.

use super::level::{Fader, pan_gains};
use super::notation::score::{MAX_TRACKS, Note, Score, Track};
use super::oscillator::Random;
use super::voice::Voice;
use super::{BLOCK, BLOCK_SECONDS, Block, SILENCE};

/// The peak of a note at `volume=1`, which leaves room for several at once.
const HEADROOM: f32 = 0.35;

/// The seconds in which a track joins or leaves when the intensity changes.
const TRACK_FADE: f32 = 0.8;

/// What a playback does at the end of its score.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Stop,
    Repeat,
}

/// How far one track has got.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The notes begun, over all repeats.
    begun: usize,
    /// The present note, and the one that it is taking over from.
    voices: [Option<Voice>; 2],
    fader: Fader,
}

impl Cursor {
    /// The track's next note, if it is due by `time`.
    fn due(&self, track: &'static Track, period: f32, time: f64) -> Option<&'static Note> {
        let round = self.begun.checked_div(track.notes.len())?;
        let note = &track.notes[self.begun % track.notes.len()];
        let start = round as f64 * f64::from(period) + f64::from(note.start + track.delay);
        (start <= time).then_some(note)
    }

    fn begin(&mut self, mut voice: Voice) {
        if let Some(mut last) = self.voices[0].take() {
            last.cross_fade_to(&mut voice);
            self.voices[1] = Some(last);
        }
        self.voices[0] = Some(voice);
    }

    fn render(&mut self, track: &Track, gain: f32, pitch: f32, out: &mut Block) {
        let fades = self.fader.advance();
        if self.is_silent() {
            return;
        }
        let mut mono = [0.0; BLOCK];
        for slot in &mut self.voices {
            if let Some(voice) = slot {
                voice.render(pitch, &mut mono);
            }
            slot.take_if(|voice| voice.is_over());
        }
        let [left, right] = pan_gains(track.pan).map(|side| side * track.volume * gain);
        for ((out, sample), fade) in out.iter_mut().zip(mono).zip(fades) {
            out[0] += sample * fade * left;
            out[1] += sample * fade * right;
        }
    }

    fn is_silent(&self) -> bool {
        self.voices.iter().all(Option::is_none)
    }
}

/// A score being played. It owns nothing on the heap.
pub(super) struct Playback {
    score: &'static Score,
    ending: Ending,
    cursors: [Cursor; MAX_TRACKS],
    random: Random,
    /// Seconds of the score played, over all repeats.
    time: f64,
    /// Ratios to the written tempo and pitch.
    pub(super) speed: f32,
    pub(super) pitch: f32,
}

impl Playback {
    pub(super) fn new(score: &'static Score, ending: Ending, random: Random) -> Self {
        let cursors = [Cursor { fader: Fader::at(1.0), ..Cursor::default() }; MAX_TRACKS];
        Self { score, ending, cursors, random, time: 0.0, speed: 1.0, pitch: 1.0 }
    }

    /// Brings in the tracks that belong to `intensity`, and takes out the others.
    pub(super) fn set_intensity(&mut self, intensity: f32) {
        for (cursor, track) in self.cursors.iter_mut().zip(&self.score.tracks) {
            let level = f32::from((track.from..=track.until).contains(&intensity));
            if self.time == 0.0 {
                cursor.fader = Fader::at(level);
            }
            cursor.fader.fade_to(level, TRACK_FADE);
        }
    }

    /// Seconds of the score played so far.
    pub(super) fn elapsed(&self) -> f64 {
        self.time
    }

    /// Whether the last note has died away.
    pub(super) fn is_over(&self) -> bool {
        let done = |(cursor, track): (&Cursor, &Track)| {
            cursor.begun >= track.notes.len() && cursor.is_silent()
        };
        self.ending == Ending::Stop && self.cursors.iter().zip(&self.score.tracks).all(done)
    }

    pub(super) fn render(&mut self) -> Block {
        let score = self.score;
        let mut out = SILENCE;
        for (cursor, track) in self.cursors.iter_mut().zip(&score.tracks) {
            while (self.ending == Ending::Repeat || cursor.begun < track.notes.len())
                && let Some(note) = cursor.due(track, score.length, self.time)
            {
                cursor.begun += 1;
                if !cursor.fader.is_closed() {
                    let number = note.instrument.unwrap_or(track.instrument);
                    let instrument = &score.instruments[usize::from(number)];
                    cursor.begin(Voice::new(instrument, note, self.speed, self.random.fork()));
                }
            }
            cursor.render(track, score.gain * HEADROOM, self.pitch, &mut out);
        }
        self.time += f64::from(BLOCK_SECONDS * self.speed);
        out
    }
}
