//! A piece of music: a `.tune` file.

use std::collections::BTreeMap;

use super::instrument::Instrument;
use super::phrase::{Named, Phrase, STEP_TOLERANCE, Scope};
use super::score::{Channel, Score};
use super::words::{Parsed, each_line, gain, repeats, setting, transposition};
use crate::text::ParseError;

const KEYWORDS: &str =
    "tempo steps bar swing quicken gain instrument pattern channel section order";

/// Music that loops.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tune {
    pub(crate) score: Score,
    /// How many times faster it runs at full intensity than at none.
    pub(crate) speed_up: f32,
}

impl Tune {
    /// Reads the text of a `.tune` file.
    pub(crate) fn parse(text: &str) -> Result<Self, ParseError> {
        let mut parser = TuneParser::new();
        each_line(text, |line, keyword, words| parser.read(line, keyword, words))?;
        parser.finish()
    }
}

/// What the channels play side by side for a while.
struct Section {
    name: String,
    line: usize,
    /// By the channel's name.
    parts: BTreeMap<String, Phrase>,
}

impl Section {
    fn steps(&self) -> f32 {
        self.parts.values().map(|part| part.steps).fold(0.0, f32::max)
    }

    /// Adds a channel's part to `whole`, repeated to fill the section; without one, a rest.
    fn play(&self, channel: &str, semitones: f32, whole: &mut Phrase) -> Parsed<()> {
        let steps = self.steps();
        let end = whole.steps + steps;
        if let Some(part) = self.parts.get(channel).filter(|part| part.steps > 0.0) {
            let times = (steps / part.steps).round();
            if (times * part.steps - steps).abs() > STEP_TOLERANCE || times > 1024.0 {
                let own = part.steps;
                return Err(format!(
                    "the {own} steps of `{channel}` do not fill the section's {steps}"
                ));
            }
            for _ in 0..times as usize {
                whole.append(part, semitones)?;
            }
        }
        whole.steps = end;
        Ok(())
    }
}

/// A tune as far as it has been read.
struct TuneParser {
    tune: Tune,
    beats_a_minute: f32,
    steps_a_beat: f32,
    /// The share of a step by which every second step is late.
    swing: f32,
    scope: Scope,
    channels: BTreeMap<String, Channel>,
    sections: Vec<Section>,
    /// Sections by their place in `sections`, each with its transposition.
    order: Vec<(usize, f32)>,
}

impl TuneParser {
    fn new() -> Self {
        Self {
            tune: Tune { score: Score::default(), speed_up: 1.0 },
            beats_a_minute: 120.0,
            steps_a_beat: 4.0,
            swing: 0.0,
            scope: Scope::default(),
            channels: BTreeMap::new(),
            sections: Vec::new(),
            order: Vec::new(),
        }
    }

    fn read(&mut self, line: usize, keyword: &str, words: &[&str]) -> Parsed<()> {
        match (keyword, words) {
            ("tempo", _) => self.beats_a_minute = setting(keyword, words, 20.0..=400.0)?,
            ("steps", _) => self.steps_a_beat = setting(keyword, words, 1.0..=12.0)?,
            ("bar", _) => self.scope.bar = Some(setting(keyword, words, 1.0..=96.0)?),
            ("swing", _) => self.swing = setting(keyword, words, 0.0..=0.5)?,
            ("quicken", _) => self.tune.speed_up = setting(keyword, words, 1.0..=8.0)?,
            ("gain", _) => self.tune.score.gain = gain(words)?,
            ("instrument", [name, rest @ ..]) => self.add_instrument(name, rest)?,
            ("pattern", [name, rest @ ..]) => self.add_pattern(name, rest)?,
            ("channel", [name, instrument, rest @ ..]) => {
                self.add_channel(name, instrument, rest)?
            }
            ("section", [name]) => self.add_section(name, line)?,
            ("order", _) => words.iter().try_for_each(|word| self.add_to_order(word))?,
            ("instrument" | "pattern", _) => return Err(format!("the {keyword} needs a name")),
            ("channel", _) => return Err("the channel needs a name and an instrument".into()),
            ("section", _) => return Err("the section needs a name of one word".into()),
            _ => self.add_part(keyword, words)?,
        }
        Ok(())
    }

    fn add_instrument(&mut self, name: &str, words: &[&str]) -> Parsed<()> {
        let instrument = Instrument::parse(words)?;
        let number = self.tune.score.add_instrument(instrument)?;
        self.scope.define(name, Named::Instrument(number, instrument.note))
    }

    fn add_pattern(&mut self, name: &str, words: &[&str]) -> Parsed<()> {
        let mut pattern = Phrase::default();
        pattern.read(words, &self.scope)?;
        self.scope.define(name, Named::Pattern(pattern))
    }

    fn add_channel(&mut self, name: &str, instrument: &str, words: &[&str]) -> Parsed<()> {
        if self.channels.contains_key(name) || KEYWORDS.split(' ').any(|word| word == name) {
            return Err(format!("the name `{name}` is taken"));
        }
        let channel = Channel::parse(self.scope.instrument(instrument)?, words)?;
        self.channels.insert(name.into(), channel);
        Ok(())
    }

    fn add_section(&mut self, name: &str, line: usize) -> Parsed<()> {
        if self.sections.iter().any(|section| section.name == name) {
            return Err(format!("the section `{name}` is defined twice"));
        }
        self.sections.push(Section { name: name.into(), line, parts: BTreeMap::new() });
        Ok(())
    }

    fn add_part(&mut self, channel: &str, words: &[&str]) -> Parsed<()> {
        if !self.channels.contains_key(channel) {
            return Err(format!("`{channel}` is neither a channel nor one of: {KEYWORDS}"));
        }
        let section = self.sections.last_mut().ok_or("a channel's notes belong in a section")?;
        section.parts.entry(channel.into()).or_default().read(words, &self.scope)
    }

    fn add_to_order(&mut self, word: &str) -> Parsed<()> {
        let (word, times) = repeats(word)?;
        let (name, semitones) = transposition(word)?;
        let place = self.sections.iter().position(|section| section.name == name);
        let place = place.ok_or_else(|| format!("no section `{name}` is defined above"))?;
        self.order.extend(std::iter::repeat_n((place, semitones), times));
        Ok(())
    }

    /// The time in seconds after a count of steps.
    fn seconds(&self, steps: f32) -> f32 {
        let lateness = self.swing * (1.0 - (steps % 2.0 - 1.0).abs());
        (steps + lateness) * 60.0 / (self.beats_a_minute * self.steps_a_beat)
    }

    fn finish(self) -> Result<Tune, ParseError> {
        let mut tune = self.tune.clone();
        for (name, channel) in &self.channels {
            let mut whole = Phrase::default();
            for &(place, semitones) in &self.order {
                let section = &self.sections[place];
                let played = section.play(name, semitones, &mut whole);
                played.map_err(|cause| ParseError::on_line(section.line, cause))?;
            }
            tune.score.length = self.seconds(whole.steps);
            let added = tune.score.add_channel(channel, whole.notes(), |steps| self.seconds(steps));
            added.map_err(ParseError::new)?;
        }
        if tune.score.tracks.iter().all(|track| track.notes.is_empty()) {
            return Err(ParseError::new("the tune needs an `order` of sections that have notes"));
        }
        Ok(tune)
    }
}
