//! Gamepads, through gilrs, which knows where most models have their buttons.

use std::time::Instant;

use gilrs::{Axis, EventType, GamepadId, Gilrs, GilrsBuilder};

use crate::input::{Button, InputEvent, PadId, PadReader, PadStyle};
use crate::math::vec2;

/// USB vendor ids.
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
/// How far a trigger is pulled when it counts as pressed, and as released again.
const TRIGGER_PRESS: f32 = 0.35;
const TRIGGER_RELEASE: f32 = 0.25;

/// The gamepads that are connected.
pub(super) struct Gamepads {
    gilrs: Gilrs,
    readers: Vec<(GamepadId, PadReader)>,
    events: Vec<InputEvent>,
    last_poll: Instant,
    /// A pad is heard by every program at once, so it is ignored while another has the focus.
    is_ignored: bool,
}

impl Gamepads {
    /// Starts listening, or gives `None` on a system that offers no gamepads.
    pub(super) fn open() -> Option<Self> {
        let builder = GilrsBuilder::new().with_force_feedback(false);
        let gilrs = builder.set_axis_to_btn(TRIGGER_PRESS, TRIGGER_RELEASE).build().ok()?;
        let present: Vec<GamepadId> = gilrs.gamepads().map(|(id, _)| id).collect();
        let mut pads = Self {
            gilrs,
            readers: Vec::new(),
            events: Vec::new(),
            last_poll: Instant::now(),
            is_ignored: false,
        };
        for id in present {
            pads.connect(id);
        }
        Some(pads)
    }

    /// All that the pads have done since the last call. While they `are_ignored`, they only let go,
    /// come and leave.
    pub(super) fn poll(&mut self, are_ignored: bool) -> Vec<InputEvent> {
        if are_ignored && !self.is_ignored {
            for (_, reader) in &mut self.readers {
                reader.release_all();
            }
        }
        self.is_ignored = are_ignored;
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            match event {
                EventType::Connected => self.connect(id),
                EventType::Disconnected => self.disconnect(id),
                _ if are_ignored => {}
                _ => self.read(id, event),
            }
        }
        let elapsed = self.last_poll.elapsed();
        self.last_poll = Instant::now();
        for (_, reader) in &mut self.readers {
            self.events.extend(reader.take_events(elapsed));
        }
        std::mem::take(&mut self.events)
    }

    fn connect(&mut self, id: GamepadId) {
        let is_free = |&pad: &PadId| self.readers.iter().all(|(_, reader)| reader.pad() != pad);
        let is_new = self.readers.iter().all(|&(known, _)| known != id);
        let Some(pad) = PadId::all().find(is_free).filter(|_| is_new) else { return };
        let style = match self.gilrs.gamepad(id).vendor_id() {
            Some(SONY) => PadStyle::PlayStation,
            Some(NINTENDO) => PadStyle::Nintendo,
            _ => PadStyle::Xbox,
        };
        self.readers.push((id, PadReader::new(pad)));
        self.events.push(InputEvent::PadConnected(pad, style));
    }

    fn disconnect(&mut self, id: GamepadId) {
        for (_, mut reader) in self.readers.extract_if(.., |&mut (known, _)| known == id) {
            reader.release_all();
            self.events.extend(reader.take_events(Default::default()));
            self.events.push(InputEvent::PadLost(reader.pad()));
        }
    }

    fn read(&mut self, id: GamepadId, event: EventType) {
        let Some((_, reader)) = self.readers.iter_mut().find(|(known, _)| *known == id) else {
            return;
        };
        let pad = self.gilrs.gamepad(id);
        let stick = |x, y| vec2(pad.value(x), -pad.value(y));
        match event {
            EventType::ButtonPressed(theirs, _) | EventType::ButtonReleased(theirs, _) => {
                if let Some(button) = button(theirs) {
                    reader.set_button(button, matches!(event, EventType::ButtonPressed(..)));
                }
            }
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                reader.set_left_stick(stick(Axis::LeftStickX, Axis::LeftStickY));
            }
            EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                reader.set_right_stick(stick(Axis::RightStickX, Axis::RightStickY));
            }
            _ => {}
        }
    }
}

/// The button in the middle of a pad is left to the system, which opens its own menu with it.
fn button(theirs: gilrs::Button) -> Option<Button> {
    Some(match theirs {
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::LeftTrigger => Button::LeftBumper,
        gilrs::Button::RightTrigger => Button::RightBumper,
        gilrs::Button::LeftTrigger2 => Button::LeftTrigger,
        gilrs::Button::RightTrigger2 => Button::RightTrigger,
        gilrs::Button::Select => Button::Select,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::LeftThumb => Button::LeftStickPress,
        gilrs::Button::RightThumb => Button::RightStickPress,
        gilrs::Button::DPadUp => Button::DpadUp,
        gilrs::Button::DPadDown => Button::DpadDown,
        gilrs::Button::DPadLeft => Button::DpadLeft,
        gilrs::Button::DPadRight => Button::DpadRight,
        _ => return None,
    })
}
