//! What hints show for a key: the player's own layout, and the device that they used last.

use super::{Button, Key, KeySet, Layout, PadStyle};

/// The kind of thing that a player has in their hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    /// With the mouse.
    #[default]
    Keyboard,
    Pad,
}

/// All that decides how keys are shown. It outlasts any one game's bindings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Caps {
    pub(crate) layout: Layout,
    /// Of the gamepad that was used last.
    pub(crate) pad_style: PadStyle,
    /// For each key set, since two players may use different devices.
    devices: [Device; KeySet::COUNT],
}

impl Caps {
    /// What a key's cap shows.
    pub(crate) fn of(&self, key: Key) -> &'static str {
        match key {
            Key::Pad(_, button) => self.of_button(button),
            _ => self.layout.cap(key),
        }
    }

    pub(crate) fn of_button(&self, button: Button) -> &'static str {
        self.pad_style.cap(button)
    }

    /// The device whose keys the hints of `set` show.
    pub(crate) fn device(&self, set: KeySet) -> Device {
        self.devices[set as usize]
    }

    pub(crate) fn set_device_of_all(&mut self, device: Device) {
        self.devices.fill(device);
    }

    pub(crate) fn set_device(&mut self, set: KeySet, device: Device) {
        self.devices[set as usize] = device;
    }
}

impl Key {
    pub(crate) fn device(self) -> Device {
        if self.pad().is_some() { Device::Pad } else { Device::Keyboard }
    }
}
