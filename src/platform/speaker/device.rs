//! The thread that opens the sound device, watches it and opens it again.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::health::{CHECK, Health};
use super::mailbox::Mailbox;
use super::output::{open_device, silence_alsa};
use super::source::MixerSource;
use crate::audio::Mixer;

/// How often a missing device is looked for.
const RETRY: Duration = Duration::from_secs(2);

const NO_DEVICE: &str = "No sound device: playing on without sound until there is one";

/// Whether the device is wanted. Each message differs from the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DeviceRequest {
    Play,
    /// Close the device, so that it costs nothing. The music waits where it is.
    Suspend,
}

/// Why a device is not played on any longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CloseReason {
    /// It has failed or stalled, or there is none.
    Lost,
    /// Another has become the default, as when headphones are plugged in on Windows.
    Replaced,
    Suspended,
    SpeakerDropped,
}

/// Starts the thread, which ends when the sender that is returned is dropped.
pub(super) fn spawn(mailbox: Arc<Mailbox>, notify: Sender<String>) -> Sender<DeviceRequest> {
    let (sender, requests) = mpsc::channel();
    let device_thread =
        DeviceThread { mailbox, mixer: Arc::new(Mutex::new(Mixer::new())), requests };
    let own_notify = notify.clone();
    let thread = thread::Builder::new().name("speaker".into());
    if thread.spawn(move || device_thread.run(own_notify)).is_err() {
        let _ = notify.send(NO_DEVICE.into());
    }
    sender
}

/// Keeps a device open. The mixer outlives each one, so the music carries on where it was.
struct DeviceThread {
    mailbox: Arc<Mailbox>,
    mixer: Arc<Mutex<Mixer>>,
    requests: Receiver<DeviceRequest>,
}

impl DeviceThread {
    fn run(self, notify: Sender<String>) {
        silence_alsa();
        let mut notify_once = Some(notify);
        loop {
            let mut reason = self.play(&mut notify_once);
            if reason == CloseReason::Lost {
                reason = self.wait(RETRY).unwrap_or(reason);
            }
            match reason {
                CloseReason::SpeakerDropped => return,
                CloseReason::Suspended if self.requests.recv().is_err() => return,
                _ => {}
            }
        }
    }

    /// Plays on the default device for as long as it can. The first time that there is none, it
    /// says so through `notify_once`.
    fn play(&self, notify_once: &mut Option<Sender<String>>) -> CloseReason {
        let health = Arc::new(Health::default());
        let Some(mut sink) = open_device(&health) else {
            if let Some(notify) = notify_once.take() {
                let _ = notify.send(NO_DEVICE.into());
            }
            return CloseReason::Lost;
        };
        sink.log_on_drop(false);
        let mailbox = Arc::clone(&self.mailbox);
        sink.mixer().add(MixerSource::new(mailbox, Arc::clone(&self.mixer), Arc::clone(&health)));
        self.watch(&health)
    }

    /// Waits for a reason to close the device.
    fn watch(&self, health: &Health) -> CloseReason {
        let mut idle = Duration::ZERO;
        while idle < health.idle_limit() {
            if let Some(reason) = self.wait(CHECK) {
                return reason;
            }
            if health.is_invalid() {
                return CloseReason::Replaced;
            }
            idle = if health.take_activity() { Duration::ZERO } else { idle + CHECK };
        }
        CloseReason::Lost
    }

    /// Sleeps, unless the speaker gives a reason to stop.
    fn wait(&self, time: Duration) -> Option<CloseReason> {
        match self.requests.recv_timeout(time) {
            Ok(DeviceRequest::Suspend) => Some(CloseReason::Suspended),
            Ok(DeviceRequest::Play) | Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(CloseReason::SpeakerDropped),
        }
    }
}

#[cfg(test)]
mod tests {
    use rodio::cpal::ErrorKind;

    use super::*;

    #[test]
    fn a_replaced_device_is_left_even_while_it_plays_on() {
        let (_sender, requests) = mpsc::channel();
        let mixer = Arc::new(Mutex::new(Mixer::new()));
        let device_thread = DeviceThread { mailbox: Arc::default(), mixer, requests };
        let health = Health::default();
        health.note_error(ErrorKind::StreamInvalidated);
        health.note_callback();
        assert_eq!(device_thread.watch(&health), CloseReason::Replaced);
    }
}
