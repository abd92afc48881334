//! Takes keys from minifb's callback, which is the only place where it shows every tap.

use std::cell::RefCell;
use std::rc::Rc;

use crate::input::{InputEvent, Key};

/// The events that have come since the window was last polled.
pub(super) type Inbox = Rc<RefCell<Vec<InputEvent>>>;

/// Passes each key and character on as an event.
pub(super) struct KeyListener(pub(super) Inbox);

impl minifb::InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        let character = char::from_u32(code).filter(|character| !character.is_control());
        self.0.borrow_mut().extend(character.map(InputEvent::Typed));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let event = if is_down { InputEvent::Down } else { InputEvent::Up };
        // Our keys are named as minifb's are.
        self.0.borrow_mut().extend(Key::from_name(&format!("{key:?}")).map(event));
    }
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;
    use minifb::Key as Their;

    use super::*;

    #[test]
    fn keys_and_text_come_through_and_control_characters_do_not() {
        let mut listener = KeyListener(Inbox::default());
        for key in [Their::Key1, Their::Unknown, Their::NumPadEnter, Their::LeftShift] {
            listener.set_key_state(key, true);
        }
        "\u{8}é\r".chars().for_each(|character| listener.add_char(character.into()));
        let keys = [Key::Key1, Key::NumPadEnter, Key::LeftShift].map(InputEvent::Down);
        assert!(listener.0.take().into_iter().eq(keys.into_iter().chain([InputEvent::Typed('é')])));
    }
}
