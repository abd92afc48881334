//! What the screens send out: sounds, messages and commands for the platform.

use super::toasts::Toasts;
use crate::assets::SoundId;
use crate::assets::arcade::sounds;
use crate::driver::{PlatformCommand, Soundtrack};
use crate::engine::{Sound, Soundscape};
use crate::text::printable;
use crate::ui::Icon;

/// Collects a tick's output.
#[derive(Default)]
pub(super) struct Output {
    pub(super) toasts: Toasts,
    soundtrack: Soundtrack,
    sounds: Vec<Sound>,
    commands: Vec<PlatformCommand>,
    failure: Option<String>,
}

impl Output {
    pub(super) fn send(&mut self, command: PlatformCommand) {
        self.commands.push(command);
    }

    pub(super) fn sound(&mut self, id: SoundId) {
        self.sounds.push(Sound { id, pan: 0.0, pitch: 1.0 });
    }

    /// Plays a game's sounds, and empties their list.
    pub(super) fn take_sounds(&mut self, sounds: &mut Vec<Sound>) {
        self.sounds.append(sounds);
    }

    /// Shows a message for a moment.
    pub(super) fn tell(&mut self, icon: Icon, message: String) {
        self.toasts.tell(icon, message);
    }

    /// Tells the player of a problem, on screen and on standard error, once.
    pub(super) fn warn(&mut self, message: String) {
        if self.toasts.tell_once(printable(&message)) {
            self.send(PlatformCommand::Warn(message));
        }
    }

    /// Tells the player why what they just asked for cannot be done.
    pub(super) fn refuse(&mut self, message: String) {
        self.sound(sounds::MENU_REFUSE);
        self.tell(Icon::Warning, printable(&message));
        self.send(PlatformCommand::Warn(message));
    }

    /// Ends the program with this error.
    pub(super) fn fail(&mut self, message: String) {
        self.failure = Some(message);
        self.send(PlatformCommand::Quit);
    }

    pub(super) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Ends the tick: all its commands, with those that start its sounds and bring on `soundscape`.
    pub(super) fn flush(&mut self, soundscape: Soundscape) -> Vec<PlatformCommand> {
        let sound = self.soundtrack.update(soundscape, &mut self.sounds);
        self.commands.extend(sound.into_iter().map(PlatformCommand::Sound));
        std::mem::take(&mut self.commands)
    }
}
