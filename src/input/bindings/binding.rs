//! One control with the keys and buttons that it has now.

use crate::input::{Control, Device, Key, KeySet, Keys, PadId};

/// One of the places that a control has for a key or a button. The first three take any key or
/// mouse button, and the others a gamepad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    First,
    Second,
    /// Where a control's default mouse button is.
    Mouse,
    FirstPad,
    SecondPad,
    ThirdPad,
}

impl Slot {
    pub(crate) const ALL: [Self; 6] =
        [Self::First, Self::Second, Self::Mouse, Self::FirstPad, Self::SecondPad, Self::ThirdPad];

    pub(crate) fn device(self) -> Device {
        match self {
            Self::First | Self::Second | Self::Mouse => Device::Keyboard,
            Self::FirstPad | Self::SecondPad | Self::ThirdPad => Device::Pad,
        }
    }
}

/// A control with the keys that it has now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Binding {
    pub(crate) control: &'static Control,
    /// By slot. Gamepad buttons are held as those of [`PadId::FIRST`].
    pub(super) keys: [Option<Key>; Slot::ALL.len()],
}

impl Binding {
    pub(super) fn default_for(control: &'static Control) -> Self {
        let key = |index| control.keys.get(index).copied();
        let button = |index| control.buttons().get(index).map(|&it| Key::Pad(PadId::FIRST, it));
        Self { control, keys: [key(0), key(1), control.mouse, button(0), button(1), button(2)] }
    }

    pub(crate) fn key(&self, slot: Slot) -> Option<Key> {
        self.keys[slot as usize]
    }

    /// Its keys, then its mouse button, then its gamepad buttons.
    pub(crate) fn keys(&self) -> impl Iterator<Item = Key> + use<> {
        self.keys.into_iter().flatten()
    }

    /// Its first key or button on one device.
    pub(crate) fn first_on(&self, device: Device) -> Option<Key> {
        self.keys().find(|key| key.device() == device)
    }

    /// Whether it has this key, or this button of any gamepad.
    pub(crate) fn has(&self, key: Key) -> bool {
        self.slot_of(key).is_some()
    }

    pub(super) fn slot_of(&self, key: Key) -> Option<Slot> {
        Slot::ALL.into_iter().find(|&slot| self.key(slot) == Some(as_bound(key)))
    }

    /// Whether the slot is its own. A second player's gamepad has the first player's buttons.
    pub(crate) fn has_slot(&self, slot: Slot) -> bool {
        slot.device() == Device::Keyboard || self.control.has_own_buttons()
    }

    /// Whether `key` can go in `slot`. A click in a menu always chooses what is under the pointer.
    pub(crate) fn accepts(&self, slot: Slot, key: Key) -> bool {
        let is_reserved = key == Key::Click && self.control.set == KeySet::Menu;
        slot.device() == key.device() && self.has_slot(slot) && !is_reserved
    }

    /// Whether it is held by one of `keys`, for a seat that plays with `set`.
    pub(super) fn is_held(&self, set: KeySet, keys: Keys) -> bool {
        self.keys().any(|key| self.control.set == set.on(key.device()) && keys.contains_like(key))
    }

    pub(super) fn is_remapped(&self) -> bool {
        self.keys != Self::default_for(self.control).keys
    }

    /// Whether a device that can work it by default no longer can.
    pub(super) fn is_unbound(&self) -> bool {
        let default = Self::default_for(self.control);
        let is_lost =
            |device| default.first_on(device).is_some() && self.first_on(device).is_none();
        is_lost(Device::Keyboard) || is_lost(Device::Pad)
    }

    /// Whether the two must not both have `key`. Controls that the game gave the same gamepad
    /// button are never read at the same time, and may share any.
    pub(super) fn competes_for(&self, key: Key, other: &Self) -> bool {
        let share_by_default =
            self.control.buttons().iter().any(|button| other.control.buttons().contains(button));
        let may_share = key.device() == Device::Pad && share_by_default;
        self.control.set.clashes_with(other.control.set) && !may_share
    }

    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        self.keys().any(|key| other.has(key) && self.competes_for(key, other))
    }
}

/// A key as a binding holds it, which is the same for every gamepad.
pub(super) fn as_bound(key: Key) -> Key {
    if let Key::Pad(_, button) = key { Key::Pad(PadId::FIRST, button) } else { key }
}
