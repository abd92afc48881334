//! Who gets an input event: the shortcuts, the top screen, or the game.

use super::App;
use crate::app::play::is_play_key;
use crate::app::screen::{GRACE_TICKS, Kind, Next};
use crate::app::strokes::Stroke;
use crate::input::{Button, InputEvent, Key};
use crate::ui::Gesture;

impl App {
    /// Routes an event, and returns where the top screen wants to go.
    pub(super) fn route(&mut self, event: InputEvent) -> Next {
        self.track_devices(event);
        let stroke = self.strokes.take(event);
        let is_repeat = stroke != Stroke::Fresh;
        let next = if self.grace > 0 {
            self.ignore(event, is_repeat);
            Next::Stay
        } else if stroke == Stroke::Leftover {
            Next::Stay
        } else {
            self.offer(event, is_repeat)
        };
        let is_press = matches!(event, InputEvent::Down(_));
        if !(is_press && (is_repeat || self.is_used_up(event, &next))) {
            self.arcade.devices.queue(event);
        }
        next
    }

    /// Drops an event that comes just after a screen has opened unprompted.
    fn ignore(&mut self, event: InputEvent, is_repeat: bool) {
        self.strokes.ignore_held_keys();
        // A player who is still pressing the keys of play, or clicking, has not seen the screen yet.
        let is_playing_on = match (self.gesture(event, false), event) {
            (Some(Gesture::Click(_)), _) => true,
            (_, InputEvent::Down(key)) => !is_repeat && is_play_key(key, self.arcade.bindings()),
            _ => false,
        };
        if is_playing_on {
            self.grace = GRACE_TICKS;
        }
    }

    /// Offers an event to the shortcuts, then to the top screen, and last as a gesture.
    fn offer(&mut self, event: InputEvent, is_repeat: bool) -> Next {
        let gesture = self.gesture(event, is_repeat);
        let kind = self.top().kind();
        let is_for_a_menu = gesture.is_some() && kind != Kind::Play;
        let may_be_shortcut = kind != Kind::Typing && !is_for_a_menu && !is_repeat;
        if may_be_shortcut && let InputEvent::Down(key) = event {
            self.shortcuts.press(key, &mut self.arcade);
        }
        let (screen, arcade) = self.top_mut();
        let is_editing_key = matches!(event, InputEvent::Down(Key::Backspace | Key::Pad(..)));
        if (!is_repeat || is_editing_key && screen.repeats())
            && let Some(next) = screen.on_event(event, arcade)
        {
            return next;
        }
        match gesture {
            Some(Gesture::Key(_)) if screen.kind() == Kind::Typing => Next::Stay,
            Some(gesture) => screen.gesture(gesture, arcade),
            None => Next::Stay,
        }
    }

    /// What an event means in a menu. A held key repeats only its moves.
    fn gesture(&self, event: InputEvent, is_repeat: bool) -> Option<Gesture> {
        let gesture = match event {
            InputEvent::Pointer(at) => Gesture::Hover(at),
            InputEvent::Down(Key::Click) => Gesture::Click(self.arcade.devices.pointer()),
            InputEvent::Down(key) => match (self.arcade.bindings().menu_action(key), key) {
                (Some(action), _) => Gesture::Key(action),
                (None, Key::Pad(_, Button::Start)) => Gesture::CONFIRM,
                (None, Key::RightClick) => Gesture::BACK,
                (None, Key::WheelUp) => Gesture::Wheel(-1),
                (None, Key::WheelDown) => Gesture::Wheel(1),
                (None, _) => return None,
            },
            _ => return None,
        };
        (!is_repeat || !matches!(gesture, Gesture::CONFIRM | Gesture::BACK)).then_some(gesture)
    }

    /// Whether play must not see a key: it changed the screen, went into a text, or chose something
    /// in a menu, which in a lobby starts play a moment later.
    fn is_used_up(&self, event: InputEvent, next: &Next) -> bool {
        let chose =
            matches!(self.gesture(event, false), Some(Gesture::CONFIRM | Gesture::Click(_)));
        let kind = self.top().kind();
        !matches!(next, Next::Stay) || kind == Kind::Typing || chose && kind != Kind::Play
    }
}
