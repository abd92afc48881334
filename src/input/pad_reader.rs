//! Makes a gamepad behave like a keyboard: a pushed stick presses keys, and a held direction repeats.

use std::time::Duration;

use super::Button::{self, *};
use super::{InputEvent, Key, PadId, Tilt};
use crate::math::Vec2;

/// How far a stick is pushed along an axis when that direction is pressed, and when it is released.
/// The gap keeps a trembling thumb from pressing it again and again.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.35;
/// A worn stick rests anywhere within this distance of the middle.
const DEAD_ZONE: f32 = 0.2;
const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_PERIOD: Duration = Duration::from_millis(90);

/// Up, down, left and right.
const LEFT_STICK: [Button; 4] = [LeftStickUp, LeftStickDown, LeftStickLeft, LeftStickRight];
const RIGHT_STICK: [Button; 4] = [RightStickUp, RightStickDown, RightStickLeft, RightStickRight];
const DPAD: [Button; 4] = [DpadUp, DpadDown, DpadLeft, DpadRight];

/// The state of one gamepad, and the events that it has yet to hand over.
pub(crate) struct PadReader {
    pad: PadId,
    held: Vec<Button>,
    /// The button that repeats, and the time until it next does.
    repeat: Option<(Button, Duration)>,
    tilt: Tilt,
    events: Vec<InputEvent>,
}

impl PadReader {
    pub(crate) fn new(pad: PadId) -> Self {
        Self { pad, held: Vec::new(), repeat: None, tilt: Tilt::default(), events: Vec::new() }
    }

    pub(crate) fn pad(&self) -> PadId {
        self.pad
    }

    pub(crate) fn set_button(&mut self, button: Button, is_down: bool) {
        if is_down == self.held.contains(&button) {
            return;
        }
        let key = Key::Pad(self.pad, button);
        if is_down {
            self.held.push(button);
            self.repeat = repeats(button).then_some((button, REPEAT_DELAY));
            self.events.push(InputEvent::Down(key));
        } else {
            self.held.retain(|&other| other != button);
            self.repeat = self.repeat.filter(|&(other, _)| other != button);
            self.events.push(InputEvent::Up(key));
        }
    }

    /// Takes the left stick's position, from -1 to 1 with y downwards. It steers in eight directions.
    pub(crate) fn set_left_stick(&mut self, at: Vec2) {
        self.set_directions(LEFT_STICK, pushes(at));
    }

    /// Takes the right stick's position. It aims, so only its nearest direction is pressed.
    pub(crate) fn set_right_stick(&mut self, at: Vec2) {
        let furthest = at.x.abs().max(at.y.abs());
        let pushes = pushes(at).map(|push| if push == furthest { at.length() } else { 0.0 });
        self.set_directions(RIGHT_STICK, pushes);
        let strength = ((at.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        let percent = at.normalized() * strength * 100.0;
        let tilt = Tilt { x: percent.x as i8, y: percent.y as i8 };
        if tilt != self.tilt {
            self.tilt = tilt;
            self.events.push(InputEvent::RightStick(self.pad, tilt));
        }
    }

    /// Lets go of every button and both sticks.
    pub(crate) fn release_all(&mut self) {
        self.set_right_stick(Vec2::ZERO);
        for button in Button::ALL {
            self.set_button(button, false);
        }
    }

    /// The events since the last call, which was `elapsed` ago. That time does not count towards
    /// the repeat of a button that has only just gone down.
    pub(crate) fn take_events(&mut self, elapsed: Duration) -> Vec<InputEvent> {
        if let Some((button, wait)) = &mut self.repeat {
            let press = InputEvent::Down(Key::Pad(self.pad, *button));
            if !self.events.contains(&press) {
                *wait = wait.saturating_sub(elapsed);
            }
            if wait.is_zero() {
                *wait = REPEAT_PERIOD;
                self.events.push(press);
            }
        }
        std::mem::take(&mut self.events)
    }

    fn set_directions(&mut self, directions: [Button; 4], pushes: [f32; 4]) {
        for (button, push) in directions.into_iter().zip(pushes) {
            let threshold = if self.held.contains(&button) { RELEASE_TILT } else { PRESS_TILT };
            self.set_button(button, push >= threshold);
        }
    }
}

/// How far a stick is pushed up, down, left and right.
fn pushes(at: Vec2) -> [f32; 4] {
    [-at.y, at.y, -at.x, at.x]
}

/// The directions repeat, to run down a menu, and so does the button that deletes text.
fn repeats(button: Button) -> bool {
    DPAD.contains(&button) || LEFT_STICK.contains(&button) || button == West
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    fn down(button: Button) -> InputEvent {
        InputEvent::Down(Key::Pad(PadId::FIRST, button))
    }

    fn up(button: Button) -> InputEvent {
        InputEvent::Up(Key::Pad(PadId::FIRST, button))
    }

    #[test]
    fn a_stick_that_trembles_at_the_threshold_presses_once() {
        let mut reader = PadReader::new(PadId::FIRST);
        for x in [0.1, 0.49, 0.51, 0.48, 0.52, 0.4, 0.0] {
            reader.set_left_stick(vec2(-x, 0.1));
        }
        assert_eq!(reader.take_events(Duration::ZERO), [down(LeftStickLeft), up(LeftStickLeft)]);
    }

    #[test]
    fn the_right_stick_presses_its_nearest_direction_and_ignores_drift() {
        let mut reader = PadReader::new(PadId::FIRST);
        reader.set_right_stick(vec2(0.1, -0.12));
        assert_eq!(reader.take_events(Duration::ZERO), []);
        reader.set_right_stick(vec2(0.6, -0.8));
        let events = reader.take_events(Duration::ZERO);
        assert!(
            matches!(events[..], [first, InputEvent::RightStick(_, Tilt { x: 59.., y: ..-78 })]
            if first == down(RightStickUp))
        );
    }

    #[test]
    fn a_held_direction_repeats_after_a_delay_and_a_held_button_does_not() {
        let mut reader = PadReader::new(PadId::FIRST);
        reader.set_button(DpadDown, true);
        assert_eq!(reader.take_events(REPEAT_DELAY), [down(DpadDown)]);
        assert_eq!(reader.take_events(REPEAT_PERIOD), []);
        assert_eq!(reader.take_events(REPEAT_DELAY), [down(DpadDown)]);
        assert_eq!(reader.take_events(REPEAT_PERIOD), [down(DpadDown)]);
        reader.set_button(South, true);
        assert_eq!(reader.take_events(REPEAT_DELAY), [down(South)]);
        assert_eq!(reader.take_events(REPEAT_DELAY), []);
        reader.release_all();
        assert_eq!(reader.take_events(REPEAT_DELAY), [up(South), up(DpadDown)]);
    }
}
