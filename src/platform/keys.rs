//! Takes keys from minifb's callback, which is the only place where it shows every tap.

use std::sync::mpsc::Sender;

use crate::input::{Key, Signal};

/// Sends each key and character on as a signal.
pub(super) struct KeyListener(pub(super) Sender<Signal>);

impl minifb::InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        let character = char::from_u32(code).filter(|character| !character.is_control());
        character.map(|character| self.0.send(Signal::Typed(character)));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let signal = if is_down { Signal::Down } else { Signal::Up };
        // Our keys are named as minifb's are.
        Key::from_name(&format!("{key:?}")).map(|key| self.0.send(signal(key)));
    }
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;
    use minifb::Key as Their;

    use super::*;

    #[test]
    fn keys_and_text_come_through_and_control_characters_do_not() {
        let (sender, signals) = std::sync::mpsc::channel();
        let mut listener = KeyListener(sender);
        for key in [Their::Key1, Their::Unknown, Their::NumPadEnter, Their::LeftShift] {
            listener.set_key_state(key, true);
        }
        "\u{8}é\r".chars().for_each(|character| listener.add_char(character.into()));
        let keys = [Key::Key1, Key::NumPadEnter, Key::LeftShift].map(Signal::Down);
        assert!(signals.try_iter().eq(keys.into_iter().chain([Signal::Typed('é')])));
    }
}
