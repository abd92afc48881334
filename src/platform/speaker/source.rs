//! The mixer's samples, as rodio asks for them.

use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rodio::{ChannelCount, SampleRate, Source};

use super::health::Health;
use super::mailbox::Mailbox;
use crate::audio::{Mixer, SAMPLE_RATE};

pub(super) const RATE: SampleRate = NonZero::new(SAMPLE_RATE).unwrap();
pub(super) const STEREO: ChannelCount = NonZero::new(2).unwrap();

/// The samples mixed at a time: 2.7 ms.
const CHUNK: usize = 256;

/// The mixer as rodio's endless source. It runs in the device's callback.
pub(super) struct MixerSource {
    mailbox: Arc<Mailbox>,
    mixer: Arc<Mutex<Mixer>>,
    health: Arc<Health>,
    chunk: [f32; CHUNK],
    /// How many samples of `chunk` have been given.
    read: usize,
}

impl MixerSource {
    /// Cuts off the effects that were playing on the device before. The music carries on.
    pub(super) fn new(
        mailbox: Arc<Mailbox>,
        mixer: Arc<Mutex<Mixer>>,
        health: Arc<Health>,
    ) -> Self {
        if let Ok(mut mixer) = mixer.lock() {
            mixer.cut_effects();
        }
        Self { mailbox, mixer, health, chunk: [0.0; CHUNK], read: CHUNK }
    }
}

impl Iterator for MixerSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.read == CHUNK {
            // Nothing else takes this lock while a device is open.
            let mut mixer = self.mixer.lock().ok()?;
            self.mailbox.deliver(&mut mixer, Instant::now());
            mixer.render(&mut self.chunk);
            self.health.note_callback();
            self.read = 0;
        }
        self.read += 1;
        Some(self.chunk[self.read - 1])
    }
}

impl Source for MixerSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
