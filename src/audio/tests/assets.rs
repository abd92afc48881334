//! Holds every effect and tune under `assets/` to the bands in `docs/sound.md`.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::*;
use crate::audio::mixer::{EFFECTS_CEILING, MUSIC_CEILING};
use crate::audio::notation::effect::Priority;
use crate::text::ParseError;

/// Decibels: an effect's loudest 50 ms, by its priority.
fn effect_band(priority: Priority) -> RangeInclusive<f32> {
    match priority {
        Priority::Low => -24.0..=-18.0,
        Priority::Normal => -20.0..=-15.0,
        Priority::High => -17.0..=-12.0,
    }
}

/// Decibels: the whole of a tune, at any intensity.
const TUNE_BAND: RangeInclusive<f32> = -28.0..=-24.0;

/// The most decibels that an effect and a tune may lose on a small speaker.
const EFFECT_LOSS: f32 = 6.0;
const TUNE_LOSS: f32 = 4.5;

const LONGEST_EFFECT: f32 = 6.0;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found.sort();
    found
}

/// Each asset with this extension, by its path under `assets/`.
fn load<T>(extension: &str, parse: fn(&str) -> Result<T, ParseError>) -> Vec<(String, &'static T)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let read = |path: &PathBuf| {
        let name = path.strip_prefix(&root).unwrap().display().to_string();
        let parsed = parse(&fs::read_to_string(path).unwrap());
        let asset = parsed.unwrap_or_else(|error| panic!("{}", error.in_file(&name)));
        (name, &*Box::leak(Box::new(asset)))
    };
    let assets: Vec<_> = files(&root, extension).iter().map(read).collect();
    assert!(!assets.is_empty());
    assets
}

/// Every rule that is broken, so that one run shows them all.
#[derive(Default)]
struct Findings(Vec<String>);

impl Findings {
    fn require(&mut self, name: &str, holds: bool, otherwise: &str) {
        if !holds {
            self.0.push(format!("{name} {otherwise}"));
        }
    }

    /// Checks the level and the peak. With `SOUND_DIR` set, also saves the sound there.
    fn measure(
        &mut self,
        name: &str,
        sound: &[f32],
        level: f32,
        band: RangeInclusive<f32>,
        ceiling: f32,
    ) {
        println!("{name}: {level:.1} dB, peak {:.1} dB", decibels(peak(sound)));
        self.require(
            name,
            band.contains(&level),
            &format!("is at {level:.1} dB, outside {band:?}"),
        );
        self.require(name, peak(sound) < 0.999 * ceiling, "peaks into the limiter");
        if let Some(folder) = std::env::var_os("SOUND_DIR") {
            save(&Path::new(&folder).join(name.replace(['/', '\\', ' '], "_") + ".wav"), sound);
        }
    }

    fn limit_loss(&mut self, name: &str, loss: f32, most: f32) {
        self.require(name, loss <= most, &format!("loses {loss:.1} dB on a small speaker"));
    }

    fn conclude(self) {
        assert!(self.0.is_empty(), "\n{}\n", self.0.join("\n"));
    }
}

fn save(path: &Path, sound: &[f32]) {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format,
    };
    let mut wav = hound::WavWriter::create(path, spec).unwrap();
    for sample in sound.iter() {
        wav.write_sample((sample * 32767.0) as i16).unwrap();
    }
    wav.finalize().unwrap();
}

/// The loudness of each stretch of `seconds`, in strides of a fifth of that.
fn levels(sound: &[f32], seconds: f32) -> impl Iterator<Item = f32> {
    sound.windows(samples(seconds)).step_by(samples(seconds / 5.0)).map(loudness)
}

fn loudest_moment(sound: &[f32]) -> f32 {
    levels(sound, 0.05).fold(f32::MIN, f32::max)
}

/// The sound as a laptop plays it, falling by 12 dB an octave below 300 Hz.
fn on_a_small_speaker(sound: &[f32]) -> Vec<f32> {
    let turn = std::f32::consts::TAU * 300.0 / SAMPLE_RATE as f32;
    let mut sides = [(0.0, 0.0); 2];
    let filter = |(index, sample): (usize, &f32)| {
        let (low, band) = &mut sides[index % 2];
        *low += turn * *band;
        let high = sample - *low - std::f32::consts::SQRT_2 * *band;
        *band += turn * high;
        high
    };
    sound.iter().enumerate().map(filter).collect()
}

#[test]
fn a_small_speaker_takes_the_bass_and_leaves_the_treble() {
    let loss = |note| {
        let sound = hear(play(effect(&format!("voice triangle : {note}:10"))), 0.4);
        (loudness(&sound) - loudness(&on_a_small_speaker(&sound))).round()
    };
    assert_eq!(["D3", "D4", "D7"].map(loss), [12.0, 3.0, 0.0]);
}

#[test]
fn every_effect_is_even_in_level_and_free_of_clicks() {
    let mut findings = Findings::default();
    for (name, effect) in load("sfx", Effect::parse) {
        let whole = hear(play(effect), LONGEST_EFFECT);
        let start = whole.iter().position(|&sample| sample != 0.0).unwrap_or(0);
        let end = whole.iter().rposition(|&sample| sample != 0.0).unwrap_or(0) | 1;
        let sound = &whole[..whole.len().min(end + 1 + samples(0.05))];
        let level = loudest_moment(sound);
        findings.measure(&name, sound, level, effect_band(effect.priority), EFFECTS_CEILING);
        findings.limit_loss(&name, level - loudest_moment(&on_a_small_speaker(sound)), EFFECT_LOSS);
        findings.require(&name, start < samples(0.02), "begins with silence");
        findings.require(&name, end + 1 < whole.len(), "goes on too long");
        let edges = peak(&whole[start..start + 4]).max(peak(&whole[end.saturating_sub(3)..=end]));
        findings.require(&name, edges < 0.02, "starts or ends with a click");
    }
    findings.conclude();
}

#[test]
fn every_tune_is_long_gapless_and_below_the_effects() {
    let mut findings = Findings::default();
    for (file, tune) in load("tune", Tune::parse) {
        let score = &tune.score;
        findings.require(&file, score.length >= 30.0, "is shorter than 30 s");
        let parts =
            score.tracks.iter().filter(|track| track.delay == 0.0 && !track.notes.is_empty());
        findings.require(&file, parts.count() >= 3, "lacks a melody, a bass or drums");
        let layered = score.tracks.iter().any(|track| track.from > 0.0 || track.until < 1.0);
        for &intensity in if layered { &[0.0, 1.0][..] } else { &[1.0] } {
            let name = format!("{file} at {intensity}");
            let length = score.length / (1.0 + (tune.speed_up - 1.0) * intensity);
            let sound = hear(cue(tune, intensity), length + 1.0);
            let level = loudness(&sound);
            findings.measure(&name, &sound, level, TUNE_BAND, MUSIC_CEILING);
            findings.limit_loss(&name, level - loudness(&on_a_small_speaker(&sound)), TUNE_LOSS);
            let seam = &sound[samples(length - 1.0)..];
            let gapless = levels(seam, 0.4).chain(levels(&sound, 1.5)).all(|level| level > -50.0);
            findings.require(&name, gapless, "has a gap");
        }
    }
    findings.conclude();
}

#[test]
fn a_hundred_effects_at_once_do_not_clip() {
    let effects = load("sfx", Effect::parse);
    let tunes = load("tune", Tune::parse);
    let mut mixer = Mixer::new();
    mixer.apply(cue(tunes[0].1, 1.0));
    for tick in 0..60 {
        let hundred = effects.iter().cycle().skip(tick).take(100).map(|(_, effect)| play(effect));
        let sound = after(&mut mixer, hundred, 1.0 / 60.0);
        assert!(peak(&sound) < 0.99 && loudness(&sound) > -40.0, "tick {tick}");
    }
}
