//! The thread that opens the sound device, watches it and opens it again.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::BufferSize;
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

/// Starts the thread, which ends when the sender that is returned is dropped.
pub(super) fn spawn(mailbox: Arc<Mailbox>, notify: Sender<String>) -> Sender<()> {
    let (open, closed) = mpsc::channel();
    let keeper = Keeper { mailbox, mixer: Arc::new(Mutex::new(Mixer::new())), closed };
    let own_notify = notify.clone();
    if thread::Builder::new().name("speaker".into()).spawn(move || keeper.run(own_notify)).is_err()
    {
        let _ = notify.send(NO_DEVICE.into());
    }
    open
}

/// What an open device's callbacks tell the keeper.
#[derive(Default)]
struct Health {
    /// Set by an error, and cleared when the device asks for samples again, as after an underrun.
    failing: AtomicBool,
    /// Set when the device asks for samples, and cleared at each check.
    fed: AtomicBool,
}

impl Health {
    fn note_error(&self) {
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
struct Keeper {
    mailbox: Arc<Mailbox>,
    mixer: Arc<Mutex<Mixer>>,
    closed: Receiver<()>,
}

impl Keeper {
    fn run(self, notify: Sender<String>) {
        silence_alsa();
        let mut untold = Some(notify);
        loop {
            let health = Arc::new(Health::default());
            if let Some(mut sink) = open_device(&health) {
                sink.log_on_drop(false);
                sink.mixer().add(self.feed(&health));
                self.watch(&health);
            } else if let Some(notify) = untold.take() {
                let _ = notify.send(NO_DEVICE.into());
            }
            if !self.wait(RETRY) {
                return;
            }
        }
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

    /// Returns when the device fails or stalls, or the speaker is dropped.
    fn watch(&self, health: &Health) {
        let mut idle = Duration::ZERO;
        while idle < health.patience() && self.wait(CHECK) {
            idle = if health.fed.swap(false, Relaxed) { Duration::ZERO } else { idle + CHECK };
        }
    }

    /// Sleeps, and tells whether the speaker is still there.
    fn wait(&self, time: Duration) -> bool {
        self.closed.recv_timeout(time) == Err(RecvTimeoutError::Timeout)
    }
}

/// Opens the default device, in the mixer's format if it can, or else in its own.
fn open_device(health: &Arc<Health>) -> Option<MixerDeviceSink> {
    for buffer in BUFFERS {
        for as_mixed in [true, false] {
            let mut builder =
                DeviceSinkBuilder::from_default_device().ok()?.with_buffer_size(buffer);
            if as_mixed {
                builder = builder.with_sample_rate(RATE).with_channels(STEREO);
            }
            let health = Arc::clone(health);
            if let Ok(sink) =
                builder.with_error_callback(move |_| health.note_error()).open_stream()
            {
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
