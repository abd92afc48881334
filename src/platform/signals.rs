//! Ctrl+C, `kill` and a closed terminal, turned into a request to stop.
//!
//! Every loop that plays asks [`stop_requested`], and then ends as it does when the window is closed,
//! so the same code stores the score and finishes the files.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering};
use std::time::Instant;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level;

/// `timeout` and other wrappers deliver one interrupt twice, much faster than a person can.
const SECOND_PRESS_MILLIS: u64 = 50;

/// The last signal that came, or 0.
static RECEIVED: AtomicI32 = AtomicI32::new(0);
/// When the first Ctrl+C came, in milliseconds since [`catch`], or `u64::MAX`.
static FIRST_INTERRUPT: AtomicU64 = AtomicU64::new(u64::MAX);

/// From now on a signal asks the program to stop, and a second Ctrl+C ends it at once. Call it when
/// there begins to be something to lose, so that a wait before that can still be interrupted.
pub(crate) fn catch() {
    let started = Instant::now();
    for signal in stop_signals() {
        // SAFETY: the handler uses only atomics, the monotonic clock and `emulate_default_handler`,
        // which are all async-signal-safe.
        let _ = unsafe { low_level::register(signal, move || on_signal(signal, started)) };
    }
    // A write past `ulimit -f` then fails as on a full disk, and does not end the program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(libc::SIGXFSZ, std::sync::Arc::default());
}

pub(crate) fn stop_requested() -> bool {
    RECEIVED.load(Ordering::Relaxed) != 0
}

/// If a signal came, ends the process by it, which tells a shell to stop its script too.
pub(crate) fn end_if_requested() {
    if stop_requested() {
        let _ = low_level::emulate_default_handler(RECEIVED.load(Ordering::Relaxed));
    }
}

fn on_signal(signal: c_int, started: Instant) {
    RECEIVED.store(signal, Ordering::Relaxed);
    if signal == SIGINT {
        let now = started.elapsed().as_millis() as u64;
        let first = FIRST_INTERRUPT.fetch_min(now, Ordering::Relaxed);
        if now.saturating_sub(first) >= SECOND_PRESS_MILLIS {
            let _ = low_level::emulate_default_handler(SIGINT);
        }
    }
}

/// A hang-up is left ignored if `nohup` has set that.
#[cfg(unix)]
fn stop_signals() -> Vec<c_int> {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads.
    let hang_up = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction
    };
    let mut signals = vec![SIGINT, SIGTERM];
    if hang_up != libc::SIG_IGN {
        signals.push(libc::SIGHUP);
    }
    signals
}

#[cfg(not(unix))]
fn stop_signals() -> Vec<c_int> {
    vec![SIGINT, SIGTERM]
}
