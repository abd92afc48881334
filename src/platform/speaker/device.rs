//! The thread that opens the sound device, watches it and opens it again.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::{BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mailbox::Mailbox;
use crate::audio::{Mixer, SAMPLE_RATE};

const RATE: SampleRate = NonZero::new(SAMPLE_RATE).unwrap();
const STEREO: ChannelCount = NonZero::new(2).unwrap();

/// The buffers to ask for, best first. The device holds two: 512 frames make 21 ms.
const BUFFERS: [BufferSize; 3] =
    [BufferSize::Fixed(512), BufferSize::Fixed(1024), BufferSize::Default];

/// The samples mixed at a time: 2.7 ms.
const CHUNK: usize = 256;

/// How often the device is checked, how long it may ask for nothing, and how often it is retried.
const CHECK: Duration = Duration::from_millis(250);
const STALL: Duration = Duration::from_secs(4);
const RETRY: Duration = Duration::from_secs(2);

const NO_DEVICE: &str = "No sound device: playing on without sound until there is one";

/// Whether the device is wanted. Each message differs from the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    Play,
    /// Close the device, so that it costs nothing. The music waits where it is.
    Suspend,
}

/// Why a device is not played on any longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stop {
    /// It has failed or stalled, or there is none.
    Lost,
    /// Another has become the default, as when headphones are plugged in on Windows.
    Replaced,
    Suspended,
    SpeakerDropped,
}

/// Starts the thread, which ends when the sender that is returned is dropped.
pub(super) fn spawn(mailbox: Arc<Mailbox>, notify: Sender<String>) -> Sender<Demand> {
    let (sender, demands) = mpsc::channel();
    let device_thread =
        DeviceThread { mailbox, mixer: Arc::new(Mutex::new(Mixer::new())), demands };
    let own_notify = notify.clone();
    let thread = thread::Builder::new().name("speaker".into());
    if thread.spawn(move || device_thread.run(own_notify)).is_err() {
        let _ = notify.send(NO_DEVICE.into());
    }
    sender
}

/// What an open device's callbacks tell the device_thread.
#[derive(Default)]
struct Health {
    /// Set by an error, and cleared when the device asks for samples again, as after an underrun.
    failing: AtomicBool,
    /// Set when the device asks for samples, and cleared at each check.
    fed: AtomicBool,
    /// Set for good when the stream must be opened again, even though it still asks for samples.
    is_invalid: AtomicBool,
}

impl Health {
    fn note_error(&self, kind: ErrorKind) {
        self.is_invalid.fetch_or(kind == ErrorKind::StreamInvalidated, Relaxed);
        if self.failing.swap(true, Relaxed) {
            // A dead sound server reports in a tight loop until the stream is dropped.
            thread::sleep(Duration::from_millis(2));
        }
    }

    fn note_demand(&self) {
        self.failing.store(false, Relaxed);
        self.fed.store(true, Relaxed);
    }

    /// How long the device may ask for nothing before it is given up.
    fn patience(&self) -> Duration {
        if self.failing.load(Relaxed) { 2 * CHECK } else { STALL }
    }
}

/// Keeps a device open. The mixer outlives each one, so the music carries on where it was.
struct DeviceThread {
    mailbox: Arc<Mailbox>,
    mixer: Arc<Mutex<Mixer>>,
    demands: Receiver<Demand>,
}

impl DeviceThread {
    fn run(self, notify: Sender<String>) {
        silence_alsa();
        let mut notify_once = Some(notify);
        loop {
            let mut stop = self.play(&mut notify_once);
            if stop == Stop::Lost {
                stop = self.wait(RETRY).unwrap_or(stop);
            }
            match stop {
                Stop::SpeakerDropped => return,
                Stop::Suspended if self.demands.recv().is_err() => return,
                _ => {}
            }
        }
    }

    /// Plays on the default device for as long as it can. The first time that there is none, it
    /// says so through `notify_once`.
    fn play(&self, notify_once: &mut Option<Sender<String>>) -> Stop {
        let health = Arc::new(Health::default());
        let Some(mut sink) = open_device(&health) else {
            if let Some(notify) = notify_once.take() {
                let _ = notify.send(NO_DEVICE.into());
            }
            return Stop::Lost;
        };
        sink.log_on_drop(false);
        sink.mixer().add(self.feed(&health));
        self.watch(&health)
    }

    fn feed(&self, health: &Arc<Health>) -> Feed {
        if let Ok(mut mixer) = self.mixer.lock() {
            mixer.cut_effects();
        }
        Feed {
            mailbox: Arc::clone(&self.mailbox),
            mixer: Arc::clone(&self.mixer),
            health: Arc::clone(health),
            chunk: [0.0; CHUNK],
            read: CHUNK,
        }
    }

    /// Waits for a reason to close the device.
    fn watch(&self, health: &Health) -> Stop {
        let mut idle = Duration::ZERO;
        while idle < health.patience() {
            if let Some(stop) = self.wait(CHECK) {
                return stop;
            }
            if health.is_invalid.load(Relaxed) {
                return Stop::Replaced;
            }
            idle = if health.fed.swap(false, Relaxed) { Duration::ZERO } else { idle + CHECK };
        }
        Stop::Lost
    }

    /// Sleeps, unless the speaker gives a reason to stop.
    fn wait(&self, time: Duration) -> Option<Stop> {
        match self.demands.recv_timeout(time) {
            Ok(Demand::Suspend) => Some(Stop::Suspended),
            Ok(Demand::Play) | Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Stop::SpeakerDropped),
        }
    }
}

/// Opens the default device, in the mixer's format if it can, or else in its own. On macOS it is
/// always its own, since asking for another rate changes the hardware's for every program.
fn open_device(health: &Arc<Health>) -> Option<MixerDeviceSink> {
    for buffer in BUFFERS {
        for as_mixed in [!cfg!(target_os = "macos"), false] {
            let mut builder =
                DeviceSinkBuilder::from_default_device().ok()?.with_buffer_size(buffer);
            if as_mixed {
                builder = builder.with_sample_rate(RATE).with_channels(STEREO);
            }
            let health = Arc::clone(health);
            let builder = builder.with_error_callback(move |error| health.note_error(error.kind()));
            if let Ok(sink) = builder.open_stream() {
                return Some(sink);
            }
        }
    }
    None
}

/// The mixer as rodio's endless source. It runs in the device's callback.
struct Feed {
    mailbox: Arc<Mailbox>,
    mixer: Arc<Mutex<Mixer>>,
    health: Arc<Health>,
    chunk: [f32; CHUNK],
    read: usize,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.read == CHUNK {
            // Nothing else takes this lock while a device is open.
            let mut mixer = self.mixer.lock().ok()?;
            self.mailbox.deliver(&mut mixer, Instant::now());
            mixer.render(&mut self.chunk);
            self.health.note_demand();
            self.read = 0;
        }
        self.read += 1;
        Some(self.chunk[self.read - 1])
    }
}

impl Source for Feed {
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

/// Stops ALSA from printing its own errors to the terminal.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    use std::ffi::{c_char, c_int};

    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {
    }

    // SAFETY: ALSA only stores the pointer. It calls it with further, variadic arguments, which on
    // Linux the caller clears away, and the handler reads none. Stable Rust cannot define one.
    unsafe { snd_lib_error_set_handler(ignore) };
}

#[cfg(not(target_os = "linux"))]
fn silence_alsa() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replaced_device_is_left_even_while_it_plays_on() {
        let (_sender, demands) = mpsc::channel();
        let mixer = Arc::new(Mutex::new(Mixer::new()));
        let device_thread = DeviceThread { mailbox: Arc::default(), mixer, demands };
        let health = Health::default();
        health.note_error(ErrorKind::StreamInvalidated);
        health.note_demand();
        assert_eq!(device_thread.watch(&health), Stop::Replaced);
    }
}
