//! Whether an open sound device still works, as its callbacks tell it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use rodio::cpal::ErrorKind;

/// How often the device is checked.
pub(super) const CHECK: Duration = Duration::from_millis(250);
/// How long a device that has reported no error may ask for no samples.
const STALL: Duration = Duration::from_secs(4);

/// What an open device's callbacks tell the device's thread.
#[derive(Default)]
pub(super) struct Health {
    /// Set by an error, and cleared when the device asks for samples again, as after an underrun.
    is_failing: AtomicBool,
    /// Set when the device asks for samples, and cleared at each check.
    is_active: AtomicBool,
    /// Set for good when the stream must be opened again, even though it still asks for samples.
    is_invalid: AtomicBool,
}

impl Health {
    pub(super) fn note_error(&self, kind: ErrorKind) {
        self.is_invalid.fetch_or(kind == ErrorKind::StreamInvalidated, Relaxed);
        if self.is_failing.swap(true, Relaxed) {
            // A dead sound server reports in a tight loop until the stream is dropped.
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub(super) fn note_callback(&self) {
        self.is_failing.store(false, Relaxed);
        self.is_active.store(true, Relaxed);
    }

    /// Whether the device has asked for samples since the last call.
    pub(super) fn take_activity(&self) -> bool {
        self.is_active.swap(false, Relaxed)
    }

    pub(super) fn is_invalid(&self) -> bool {
        self.is_invalid.load(Relaxed)
    }

    /// How long the device may ask for nothing before it is given up.
    pub(super) fn idle_limit(&self) -> Duration {
        if self.is_failing.load(Relaxed) { 2 * CHECK } else { STALL }
    }
}
