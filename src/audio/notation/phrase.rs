//! A line of notes, rests and patterns, counted in steps.

use std::collections::BTreeMap;

use super::score::{Chord, Note};
use super::words::{self, Parsed, number, repeats, suffix, transposition};

/// The most notes in a phrase, which keeps nested repeats from filling the memory.
const MAX_NOTES: usize = 20_000;

/// How far two counts of steps may differ and still be the same, so that `:1.333` makes triplets.
pub(super) const STEP_TOLERANCE: f32 = 0.02;

/// What a name in a phrase stands for.
pub(super) enum Named {
    /// An instrument's number and, for a drum, its pitch.
    Instrument(u8, Option<f32>),
    Pattern(Phrase),
}

/// What a phrase may refer to.
#[derive(Default)]
pub(super) struct Scope {
    pub(super) names: BTreeMap<String, Named>,
    /// The steps in a bar, which each `|` is checked against.
    pub(super) bar: Option<f32>,
}

impl Scope {
    /// Gives `name` its meaning.
    pub(super) fn define(&mut self, name: &str, meaning: Named) -> Parsed<()> {
        if words::pitch(name).is_some() || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            return Err(format!(
                "`{name}` cannot be a name: use letters, digits and _, not a note"
            ));
        }
        match self.names.insert(name.into(), meaning) {
            Some(_) => Err(format!("`{name}` is defined twice")),
            None => Ok(()),
        }
    }

    /// The number of the instrument called `name`.
    pub(super) fn instrument(&self, name: &str) -> Parsed<u8> {
        match self.names.get(name) {
            Some(Named::Instrument(number, _)) => Ok(*number),
            _ => Err(format!("no instrument `{name}` is defined above")),
        }
    }
}

/// Notes one after another.
#[derive(Clone, Default)]
pub(super) struct Phrase {
    /// Each note, and whether it is a drum's, which transposition leaves alone.
    notes: Vec<(Note, bool)>,
    pub(super) steps: f32,
}

impl Phrase {
    /// Adds a line's words to the end.
    pub(super) fn read(&mut self, words: &[&str], scope: &Scope) -> Parsed<()> {
        let mut instrument = None;
        for &word in words {
            if word == "|" {
                self.check_bar(scope.bar)?;
            } else if let Some(name) = word.strip_prefix('@') {
                instrument = Some(scope.instrument(name)?);
            } else {
                let (word, times) = repeats(word)?;
                for _ in 0..times {
                    self.read_word(word, instrument, scope)?;
                }
            }
        }
        Ok(())
    }

    /// Adds `other` to the end, moved by `semitones`.
    pub(super) fn append(&mut self, other: &Phrase, semitones: f32) -> Parsed<()> {
        if self.notes.len() + other.notes.len() > MAX_NOTES {
            return Err(format!("a channel has more than {MAX_NOTES} notes"));
        }
        self.notes.extend(other.notes.iter().map(|&(note, drum)| {
            let pitch = if drum { note.pitch } else { note.pitch + semitones };
            (Note { start: self.steps + note.start, pitch, ..note }, drum)
        }));
        self.steps += other.steps;
        Ok(())
    }

    /// The notes, timed in steps.
    pub(super) fn notes(&self) -> Vec<Note> {
        self.notes.iter().map(|&(note, _)| note).collect()
    }

    fn check_bar(&mut self, bar: Option<f32>) -> Parsed<()> {
        let Some(bar) = bar else { return Ok(()) };
        let line = (self.steps / bar).round() * bar;
        if (self.steps - line).abs() > STEP_TOLERANCE {
            let number = (self.steps / bar).ceil();
            let steps = self.steps % bar;
            return Err(format!(
                "a bar line comes {steps} steps into bar {number}, which has {bar}"
            ));
        }
        self.steps = line;
        Ok(())
    }

    fn read_word(&mut self, word: &str, by: Option<u8>, scope: &Scope) -> Parsed<()> {
        let (body, late_accent) = accent(word);
        let (head, length) = suffix(body, ':');
        let (head, early_accent) = accent(head);
        let accent = early_accent * late_accent;
        let length = length.map_or(Ok(1.0), |steps| number("a length", steps, 0.1..=1024.0))?;
        match head {
            "." => self.steps += length,
            "-" => self.hold(length),
            _ => {
                let (name, semitones) = transposition(word)?;
                if let Some(Named::Pattern(pattern)) = scope.names.get(name) {
                    return self.append(&pattern.played_by(by), semitones);
                }
                let (note, drum) = parse_note(head, scope)?;
                let note = Note { length, accent, instrument: note.instrument.or(by), ..note };
                self.append(&Phrase { notes: vec![(note, drum)], steps: length }, 0.0)?;
            }
        }
        Ok(())
    }

    /// Lengthens the note or the rest that came last.
    fn hold(&mut self, steps: f32) {
        if let Some((note, _)) = self.notes.last_mut()
            && note.start + note.length + STEP_TOLERANCE > self.steps
        {
            note.length += steps;
        }
        self.steps += steps;
    }

    /// A copy in which `instrument` has the notes that name none.
    fn played_by(&self, instrument: Option<u8>) -> Self {
        let mut copy = self.clone();
        for (note, _) in &mut copy.notes {
            note.instrument = note.instrument.or(instrument);
        }
        copy
    }
}

/// Splits off a closing `!` (loud) or `?` (soft), as a factor.
fn accent(word: &str) -> (&str, f32) {
    let marked = |mark, factor| word.strip_suffix(mark).map(|body| (body, factor));
    marked('!', 1.4).or(marked('?', 0.55)).unwrap_or((word, 1.0))
}

/// Reads `NOTE[>NOTE][^CHORD]` or a drum's name, and tells whether it was a drum.
fn parse_note(word: &str, scope: &Scope) -> Parsed<(Note, bool)> {
    let (word, chord) = suffix(word, '^');
    let (head, target) = suffix(word, '>');
    let (pitch, instrument) = match (words::pitch(head), scope.names.get(head)) {
        (Some(pitch), _) => (pitch, None),
        (_, Some(&Named::Instrument(number, Some(pitch)))) => (pitch, Some(number)),
        (_, Some(Named::Instrument(..))) => {
            return Err(format!("`{head}` needs note= to be a drum"));
        }
        (_, Some(Named::Pattern(_))) => {
            return Err(format!("the pattern `{head}` takes only +, - and *"));
        }
        _ => return Err(format!("`{head}` is not a note, nor a drum or pattern defined above")),
    };
    let slide = target.map_or(Ok(pitch), words::note)? - pitch;
    let chord = Chord::parse(chord.unwrap_or(""))?;
    let note = Note { start: 0.0, length: 1.0, pitch, slide, chord, accent: 1.0, instrument };
    Ok((note, instrument.is_some()))
}
