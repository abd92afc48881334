//! Opens the system's default sound device, through rodio.

use std::sync::Arc;

use rodio::cpal::BufferSize;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::health::Health;
use super::source::{RATE, STEREO};

/// The buffers to ask for, best first. The device holds two: 512 frames make 21 ms.
const BUFFERS: [BufferSize; 3] =
    [BufferSize::Fixed(512), BufferSize::Fixed(1024), BufferSize::Default];

/// Opens the default device, in the mixer's format if it can, or else in its own. On macOS it is
/// always its own, since asking for another rate changes the hardware's for every program.
pub(super) fn open_device(health: &Arc<Health>) -> Option<MixerDeviceSink> {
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

/// Stops ALSA from printing its own errors to the terminal.
#[cfg(target_os = "linux")]
pub(super) fn silence_alsa() {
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
pub(super) fn silence_alsa() {}
