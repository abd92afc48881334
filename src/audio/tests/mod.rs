//! Listening by numbers.

mod assets;
mod mixing;
mod synthesis;

use super::{Command, Cue, Effect, Mixer, SAMPLE_RATE, Tune};

fn effect(text: &str) -> &'static Effect {
    Box::leak(Box::new(Effect::parse(text).unwrap()))
}

fn tune(text: &str) -> &'static Tune {
    Box::leak(Box::new(Tune::parse(text).unwrap()))
}

fn play(effect: &'static Effect) -> Command {
    Command::Play { effect, pan: 0.0, pitch: 1.0 }
}

fn cue(tune: &'static Tune, intensity: f32) -> Command {
    Command::Music(Some(Cue { tune, intensity }))
}

/// The number of interleaved samples in a time.
fn samples(seconds: f32) -> usize {
    2 * (seconds * SAMPLE_RATE as f32) as usize
}

/// What `mixer` plays next, after `commands`.
fn after(mixer: &mut Mixer, commands: impl IntoIterator<Item = Command>, seconds: f32) -> Vec<f32> {
    for command in commands {
        mixer.apply(command);
    }
    let mut sound = vec![0.0; samples(seconds)];
    mixer.render(&mut sound);
    sound
}

fn hear(command: Command, seconds: f32) -> Vec<f32> {
    after(&mut Mixer::new(), [command], seconds)
}

fn decibels(level: f32) -> f32 {
    20.0 * libm::log10f(level)
}

fn peak(sound: &[f32]) -> f32 {
    sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The RMS level, in decibels below full scale.
fn loudness(sound: &[f32]) -> f32 {
    let energy: f64 = sound.iter().map(|sample| f64::from(sample * sample)).sum();
    decibels((energy / sound.len() as f64).sqrt() as f32)
}

/// The amplitude of one frequency on the left side.
fn strength(sound: &[f32], hertz: f64) -> f32 {
    let turn = std::f64::consts::TAU * hertz / f64::from(SAMPLE_RATE);
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (frame, &sample) in (0..).zip(sound.iter().step_by(2)) {
        let (sin, cos) = libm::sincos(turn * f64::from(frame));
        real += f64::from(sample) * cos;
        imaginary += f64::from(sample) * sin;
    }
    (libm::hypot(real, imaginary) * 4.0 / sound.len() as f64) as f32
}

/// The largest step from one frame to the next.
fn sharpest_step(sound: &[f32]) -> f32 {
    sound.windows(3).fold(0.0, |step, run| (run[2] - run[0]).abs().max(step))
}
