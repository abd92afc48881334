//! How a game declares an action: its names, whose it is, and its default keys and buttons.

use super::{Action, Button, Device, Key};

/// Whose keys a control belongs to. Several people may share one keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeySet {
    Player,
    SecondPlayer,
    /// A seat that prepares the round for the others, and so may use the same keys as they do. It
    /// works with the pointer, which the right stick of its gamepad moves.
    Director,
    /// Pause, restart and the like, which work in every game.
    Shortcut,
    Menu,
}

impl KeySet {
    pub(super) const COUNT: usize = Self::Menu as usize + 1;

    /// Whether keys of the two sets are live at the same time, and so must differ.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        match (self, other) {
            _ if self == other => true,
            (Self::Menu, _) | (_, Self::Menu) => false,
            (Self::Shortcut, _) | (_, Self::Shortcut) => true,
            _ => self != Self::Director && other != Self::Director,
        }
    }

    /// The set whose bindings it uses on a device. Each player has a gamepad of their own, so on
    /// that they all use the first player's buttons.
    pub(super) fn on(self, device: Device) -> Self {
        match (self, device) {
            (Self::SecondPlayer, Device::Pad) => Self::Player,
            _ => self,
        }
    }
}

/// An action with its names and its defaults, in one key set.
#[derive(Debug)]
pub(crate) struct Control {
    pub(crate) action: Action,
    /// Its name in scripts and settings.
    pub(crate) id: &'static str,
    /// Its name on screen.
    pub(crate) label: &'static str,
    pub(crate) set: KeySet,
    /// At most two, named by their places on a US keyboard.
    pub(crate) keys: &'static [Key],
    /// The mouse button or wheel step that does the same.
    pub(crate) mouse: Option<Key>,
    /// `None` stands for the usual buttons for its id.
    buttons: Option<&'static [Button]>,
    /// Whether players may have stored its default keys for something else before it existed.
    pub(super) is_added_later: bool,
    /// Whether the auto-fire option repeats its action, for every seat, while it is held.
    pub(crate) has_auto_fire: bool,
    /// Whether a director who shares a player's gamepad cannot work it with that.
    pub(super) needs_own_pad: bool,
}

impl Control {
    /// A control of the first player.
    pub(crate) const fn new(
        action: Action,
        id: &'static str,
        label: &'static str,
        keys: &'static [Key],
    ) -> Self {
        Self {
            action,
            id,
            label,
            set: KeySet::Player,
            keys,
            mouse: None,
            buttons: None,
            is_added_later: false,
            has_auto_fire: false,
            needs_own_pad: false,
        }
    }

    /// A control of the second player at the keyboard.
    pub(crate) const fn second(
        action: Action,
        id: &'static str,
        label: &'static str,
        keys: &'static [Key],
    ) -> Self {
        Self::new(action, id, label, keys).in_set(KeySet::SecondPlayer)
    }

    pub(crate) const fn in_set(self, set: KeySet) -> Self {
        Self { set, ..self }
    }

    pub(crate) const fn or_mouse(self, button: Key) -> Self {
        Self { mouse: Some(button), ..self }
    }

    /// The same with at most three gamepad buttons, in place of the usual ones for its id. Controls
    /// that are never read at the same time may be given the same button.
    pub(crate) const fn on_pad(self, buttons: &'static [Button]) -> Self {
        Self { buttons: Some(buttons), ..self }
    }

    /// Marks a control that a released game did not have. Where a player has stored one of its
    /// default keys for something else, it takes another.
    pub(crate) const fn added_later(self) -> Self {
        Self { is_added_later: true, ..self }
    }

    /// Marks a director's control that is read during the players' turn, on a button of theirs.
    pub(crate) const fn only_on_own_pad(self) -> Self {
        Self { needs_own_pad: true, ..self }
    }

    /// Marks the control of a gun that fires once for each press. A game has one at most.
    pub(crate) const fn with_auto_fire(self) -> Self {
        Self { has_auto_fire: true, ..self }
    }

    /// Its default gamepad buttons. The first is the one that hints show.
    pub(crate) fn buttons(&self) -> &'static [Button] {
        if self.has_own_buttons() { self.buttons.unwrap_or(usual_buttons(self.id)) } else { &[] }
    }

    /// Whether it can be given gamepad buttons, rather than using the first player's.
    pub(super) fn has_own_buttons(&self) -> bool {
        self.set.on(Device::Pad) == self.set
    }

    /// A name that is unique among a game's controls.
    pub(crate) fn full_id(&self) -> String {
        match self.set {
            KeySet::SecondPlayer => format!("second_{}", self.id),
            KeySet::Director => format!("director_{}", self.id),
            KeySet::Shortcut => format!("arcade_{}", self.id),
            KeySet::Player | KeySet::Menu => self.id.to_owned(),
        }
    }
}

/// Where players expect the common actions to be on a gamepad.
fn usual_buttons(id: &str) -> &'static [Button] {
    match id {
        "left" => &[Button::DpadLeft, Button::LeftStickLeft],
        "right" => &[Button::DpadRight, Button::LeftStickRight],
        "up" => &[Button::DpadUp, Button::LeftStickUp],
        "down" => &[Button::DpadDown, Button::LeftStickDown],
        "fire" => &[Button::South, Button::RightTrigger],
        "confirm" | "jump" => &[Button::South],
        "bomb" | "skip" => &[Button::East],
        "focus" => &[Button::RightBumper, Button::LeftBumper, Button::West],
        _ => &[],
    }
}
