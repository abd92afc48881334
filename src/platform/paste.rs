//! Pasting. The clipboard's text is typed out, so every text field takes it with no code of its own.

use crate::input::{InputEvent, Key, Keys, Layout};

/// More characters than any field holds.
const LONGEST_PASTE: usize = 256;
/// The keys that paste together with V.
const MODIFIERS: [Key; 2] = if cfg!(target_os = "macos") {
    [Key::LeftSuper, Key::RightSuper]
} else {
    [Key::LeftCtrl, Key::RightCtrl]
};

/// Watches the keyboard for Ctrl+V (Cmd+V on macOS) and Shift+Insert.
#[derive(Default)]
pub(super) struct Paste {
    down: Keys,
    layout: Layout,
}

impl Paste {
    /// The same events, with the clipboard's characters after each request for them.
    pub(super) fn expand(
        &mut self,
        events: Vec<InputEvent>,
        clipboard: impl Fn() -> Option<String>,
    ) -> Vec<InputEvent> {
        let mut expanded = Vec::new();
        for event in events {
            if !(matches!(event, InputEvent::Typed(_)) && self.is_modifier_down()) {
                expanded.push(event);
            }
            if matches!(event, InputEvent::Down(key) if self.pastes(key)) {
                expanded.extend(one_line(&clipboard().unwrap_or_default()).map(InputEvent::Typed));
            }
            self.track(event);
        }
        expanded
    }

    fn track(&mut self, event: InputEvent) {
        match event {
            InputEvent::Down(key) => self.down.set(key, true),
            InputEvent::Up(key) => self.down.set(key, false),
            InputEvent::FocusLost => self.down = Keys::default(),
            InputEvent::Legend(key, legend) => self.layout.set(key, legend),
            _ => {}
        }
    }

    /// Whether pressing `key` now asks for the clipboard. A repeat of a held key does not.
    fn pastes(&self, key: Key) -> bool {
        let is_ctrl_v = self.is_modifier_down() && key == self.layout.key_printed_like(Key::V);
        let is_shift_insert =
            self.any_down([Key::LeftShift, Key::RightShift]) && key == Key::Insert;
        (is_ctrl_v || is_shift_insert) && !self.down.contains(key)
    }

    /// Windows reports AltGr, which types characters, as Ctrl with Alt.
    fn is_modifier_down(&self) -> bool {
        self.any_down(MODIFIERS) && !self.any_down([Key::LeftAlt, Key::RightAlt])
    }

    fn any_down(&self, keys: [Key; 2]) -> bool {
        keys.into_iter().any(|key| self.down.contains(key))
    }
}

/// The text on the system's clipboard, if there is any.
pub(super) fn clipboard_text() -> Option<String> {
    arboard::Clipboard::new().ok()?.get_text().ok()
}

/// The start of `text` as one line, with a space for each line break or tab inside it.
fn one_line(text: &str) -> impl Iterator<Item = char> {
    let spaced = text.trim().chars().filter(|&it| it != '\r');
    let spaced = spaced.map(|it| if it == '\n' || it == '\t' { ' ' } else { it });
    spaced.filter(|it| !it.is_control()).take(LONGEST_PASTE)
}

#[cfg(test)]
mod tests {
    use InputEvent::{Down, Typed, Up};

    use super::*;
    use crate::input::Legend;

    fn typed(events: &[InputEvent]) -> String {
        let clipboard = || Some(" Zoë\r\nSmith\u{7}\n".to_owned());
        let expanded = Paste::default().expand(events.to_vec(), clipboard);
        expanded.iter().filter_map(|it| if let Typed(it) = it { Some(it) } else { None }).collect()
    }

    #[test]
    fn the_clipboard_is_typed_once_as_one_line() {
        let ctrl = MODIFIERS[0];
        let held = [Down(ctrl), Down(Key::V), Typed('v'), Down(Key::V), Up(ctrl), Typed('!')];
        assert_eq!(typed(&held), "Zoë Smith!");
        assert_eq!(typed(&[Down(Key::LeftShift), Down(Key::Insert)]), "Zoë Smith");
        assert_eq!(typed(&[Down(ctrl), Down(Key::RightAlt), Down(Key::V), Typed('@')]), "@");
    }

    #[test]
    fn v_is_where_the_layout_has_it_or_else_in_its_us_place() {
        let legend = |key, letter| InputEvent::Legend(key, Legend::printed(letter, letter));
        let dvorak = [legend(Key::V, 'k'), legend(Key::Period, 'v'), Down(MODIFIERS[0])];
        assert_eq!(typed(&[&dvorak[..], &[Down(Key::V)]].concat()), "");
        assert_eq!(typed(&[&dvorak[..], &[Down(Key::Period)]].concat()), "Zoë Smith");
        assert_eq!(typed(&[legend(Key::V, 'м'), Down(MODIFIERS[1]), Down(Key::V)]), "Zoë Smith");
    }
}
