//! A sound effect: a `.sfx` file.

use super::instrument::Instrument;
use super::phrase::{Phrase, Scope};
use super::score::{Channel, Score};
use super::words::{Parsed, each_line, gain, setting};
use crate::text::ParseError;

/// Which effects are stopped first when too many play at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    Low,
    Normal,
    High,
}

/// A short sound of one or more voices.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Effect {
    pub(crate) score: Score,
    pub(crate) priority: Priority,
    /// The most semitones by which one playing is higher or lower than written.
    pub(crate) variation: f32,
}

impl Effect {
    /// Reads the text of a `.sfx` file.
    pub(crate) fn parse(text: &str) -> Result<Self, ParseError> {
        let mut effect =
            Self { score: Score::default(), priority: Priority::Normal, variation: 0.0 };
        let mut step = 0.05;
        each_line(text, |_, keyword, words| {
            match keyword {
                "priority" => effect.priority = priority(words)?,
                "vary" => effect.variation = setting(keyword, words, 0.0..=12.0)?,
                "gain" => effect.score.gain = gain(words)?,
                "step" => step = setting(keyword, words, 5.0..=2000.0)? / 1000.0,
                "voice" => effect.add_voice(words, step)?,
                _ => return Err(format!("`{keyword}` is not priority, vary, gain, step or voice")),
            }
            Ok(())
        })?;
        if effect.score.tracks.is_empty() {
            return Err(ParseError::new("the effect has no voice"));
        }
        Ok(effect)
    }

    /// Reads `WAVE options : notes`, with steps of `step` seconds.
    fn add_voice(&mut self, words: &[&str], step: f32) -> Parsed<()> {
        let colon = words.iter().position(|&word| word == ":");
        let colon = colon.ok_or("write a voice as: voice WAVE options : notes")?;
        let (mix_options, timbre): (Vec<&str>, Vec<&str>) = words[..colon]
            .iter()
            .partition(|word| word.starts_with("pan=") || word.starts_with("echo="));
        let instrument = self.score.add_instrument(Instrument::parse(&timbre)?)?;
        let mut phrase = Phrase::default();
        phrase.read(&words[colon + 1..], &Scope::default())?;
        let notes = phrase.notes();
        if notes.is_empty() {
            return Err("the voice has no note".into());
        }
        self.score.length = self.score.length.max(phrase.steps * step);
        self.score
            .add_channel(&Channel::parse(instrument, &mix_options)?, notes, |steps| steps * step)
    }
}

fn priority(words: &[&str]) -> Parsed<Priority> {
    match words {
        ["low"] => Ok(Priority::Low),
        ["normal"] => Ok(Priority::Normal),
        ["high"] => Ok(Priority::High),
        _ => Err("priority must be low, normal or high".into()),
    }
}
