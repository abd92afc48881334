//! The box that waits for a control's new key or button.

use crate::assets::palette::{GOLD, STEEL};
use crate::engine::{TICKS_PER_SECOND, seconds};
use crate::gfx::Rect;
use crate::input::{Device, InputEvent, Key, Point, Slot};
use crate::ui::{Canvas, Ink, SCREEN};

const WINDOW: Rect = Rect::new(160, 128, 320, 104);
const CLEAR_BUTTON: Rect = Rect::new(190, 200, 120, 18);
const CANCEL_BUTTON: Rect = Rect::new(330, 200, 120, 18);
/// A tap of Esc cancels, as it does everywhere. Held for this long, it is bound like any other key.
const ESCAPE_TICKS: u32 = seconds(0.7);
/// Every button of a gamepad can be bound, so the way to cancel with one is to wait this long.
const PAD_TIMEOUT_TICKS: u32 = seconds(5.0);
/// A second click this soon in the same place is a double click on the slot, and not the answer.
const DOUBLE_CLICK_TICKS: u32 = seconds(0.3);

/// What the player wants for the slot.
#[derive(Clone, Copy)]
pub(super) enum Answer {
    Key(Key),
    Clear,
    Cancel,
}

/// Waits for a key or a mouse button, or else for a gamepad's button.
pub(super) struct KeyCapture {
    /// The control's label.
    label: String,
    device: Device,
    /// Where the click was that opened it, if one did.
    opened_at: Option<Point>,
    /// Ticks since it opened.
    age: u32,
    /// Its age when Esc went down, while Esc is down.
    escape_since: Option<u32>,
}

impl KeyCapture {
    pub(super) fn new(label: String, slot: Slot, opened_at: Option<Point>) -> Self {
        Self { label, device: slot.device(), opened_at, age: 0, escape_since: None }
    }

    /// The answer, if this event is one. A key of the wrong device cancels.
    pub(super) fn on_event(&mut self, event: InputEvent, pointer: Point) -> Option<Answer> {
        let is_double_click = self.age < DOUBLE_CLICK_TICKS && self.opened_at == Some(pointer);
        match event {
            InputEvent::Down(Key::Click) if is_double_click => None,
            InputEvent::Down(Key::Click) if pointer.is_in(CLEAR_BUTTON) => Some(Answer::Clear),
            InputEvent::Down(Key::Click) if pointer.is_in(CANCEL_BUTTON) => Some(Answer::Cancel),
            InputEvent::Down(key) if key.device() != self.device => Some(Answer::Cancel),
            InputEvent::Down(Key::Escape) => {
                self.escape_since = Some(self.age);
                None
            }
            InputEvent::Down(key) => Some(Answer::Key(key)),
            InputEvent::Up(Key::Escape) if self.is_escape_held() => Some(Answer::Key(Key::Escape)),
            InputEvent::Up(Key::Escape) | InputEvent::FocusLost => {
                self.escape_since.and(Some(Answer::Cancel))
            }
            _ => None,
        }
    }

    /// The answer, if the time for one is up.
    pub(super) fn tick(&mut self) -> Option<Answer> {
        self.age = self.age.saturating_add(1);
        (self.device == Device::Pad && self.age >= PAD_TIMEOUT_TICKS).then_some(Answer::Cancel)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let middle = SCREEN.w / 2;
        let title = match self.device {
            Device::Keyboard => "Press a key, or click",
            Device::Pad => "Press a gamepad button",
        };
        canvas.dim(0.5);
        canvas.panel(WINDOW);
        canvas.text(title, middle, WINDOW.y + 12, Ink::large(GOLD[3]).centred());
        let purpose = format!("for \"{}\"", self.label);
        canvas.text(&purpose, middle, WINDOW.y + 36, Ink::small(STEEL[4]).centred());
        let color = if self.is_escape_held() { GOLD[3] } else { STEEL[2] };
        canvas.text(&self.advice(), middle, WINDOW.y + 50, Ink::small(color).centred());
        canvas.button(CLEAR_BUTTON, "", "No key");
        canvas.button(CANCEL_BUTTON, Key::Escape.cap(), "Cancel");
    }

    fn advice(&self) -> String {
        let seconds_left = PAD_TIMEOUT_TICKS.saturating_sub(self.age).div_ceil(TICKS_PER_SECOND);
        match self.device {
            Device::Pad => format!("Or wait {seconds_left} s to leave it as it is."),
            Device::Keyboard if self.is_escape_held() => "Let go to use Esc.".into(),
            Device::Keyboard => "To use Esc itself, hold it down.".into(),
        }
    }

    /// Whether Esc has been down for long enough to be the answer.
    fn is_escape_held(&self) -> bool {
        self.escape_since.is_some_and(|since| self.age - since >= ESCAPE_TICKS)
    }
}
