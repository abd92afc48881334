//! The game's side of the sound device. No call here waits for the device or for the mixer.

mod device;
mod health;
mod mailbox;
mod output;
mod source;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::own_music::OwnMusic;
use crate::audio::Command;
use device::DeviceRequest;
use mailbox::Mailbox;

/// Plays what it is sent, whenever there is a device to play it on.
pub(crate) struct Speaker {
    mailbox: Arc<Mailbox>,
    own_music: OwnMusic,
    notices: Receiver<String>,
    /// Dropping it ends the device's thread.
    requests: Sender<DeviceRequest>,
    is_suspended: bool,
}

impl Speaker {
    /// Returns at once. The device is opened, and opened again if it is lost, on another thread.
    pub(crate) fn open() -> Self {
        let mailbox = Arc::new(Mailbox::default());
        let (notify, notices) = mpsc::channel();
        let requests = device::spawn(Arc::clone(&mailbox), notify.clone());
        Self { mailbox, own_music: OwnMusic::new(notify), notices, requests, is_suspended: false }
    }

    /// Passes a command to the mixer. Without a device effects are dropped, and the rest is kept.
    pub(crate) fn send(&mut self, command: Command) {
        self.mailbox.post(command);
    }

    /// While it is suspended the device is closed, and the music waits where it is.
    pub(crate) fn set_suspended(&mut self, is_suspended: bool) {
        if is_suspended != self.is_suspended {
            self.is_suspended = is_suspended;
            // This fails only if the thread never started.
            let _ = self.requests.send(if is_suspended {
                DeviceRequest::Suspend
            } else {
                DeviceRequest::Play
            });
        }
    }

    /// One-line messages for the player that have come up since the last call.
    pub(crate) fn notices(&mut self) -> Vec<String> {
        self.notices.try_iter().collect()
    }

    /// Plays these files in turn in place of every tune; with none, the tunes return. The list
    /// that is already playing is not started again.
    pub(crate) fn play_own_music(&mut self, files: Vec<PathBuf>) {
        if !self.own_music.is_playing(&files) {
            self.mailbox.post_recording(self.own_music.play(files));
        }
    }
}
