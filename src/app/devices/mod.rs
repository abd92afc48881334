//! The keyboard, the mouse and the gamepads, and the one place that turns them into a seat's input.

mod auto_fire;

use auto_fire::AutoFire;

use super::seating::Seating;
use crate::engine::{AnyGame, Role};
use crate::input::{
    Bindings, Caps, Device, Input, InputEvent, Key, KeySet, KeyState, Keys, PadId, PadStyle, Point,
    Tilt,
};
use crate::math::{Vec2, vec2};
use crate::ui::SCREEN;

/// How fast a right stick that is pushed all the way moves the pointer, in pixels a tick.
const HAND_SPEED: f32 = 7.0;

/// What is known of a gamepad that is connected.
#[derive(Clone, Copy)]
struct Pad {
    style: PadStyle,
    right_stick: Tilt,
}

/// The state of the players' devices.
#[derive(Default)]
pub(super) struct Devices {
    keys: KeyState,
    pointer: Point,
    /// A director's pointer, which the mouse and a right stick both move, once either has.
    hand: Option<Vec2>,
    pads: [Option<Pad>; PadId::COUNT],
    last_pressed: Option<Key>,
    pub(super) seating: Seating,
    pub(super) auto_fire: AutoFire,
}

/// The devices as one tick of play sees them.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    keys: Keys,
    /// Where the mouse moved the pointer to, if it did.
    pointer: Option<Point>,
    /// Where a right stick moved a director's pointer to, if it did.
    hand: Option<Point>,
}

impl Devices {
    pub(super) fn pointer(&self) -> Point {
        self.pointer
    }

    /// The keys that are down at this moment.
    pub(super) fn keys_down(&self) -> Keys {
        self.keys.down()
    }

    /// Whether a gamepad is connected that could still take a seat in the game.
    pub(super) fn has_pad_to_seat(&self) -> bool {
        PadId::all().any(|pad| self.pads[pad.index()].is_some() && self.seating.can_seat(pad))
    }

    /// Follows every event, whichever screen it is for.
    pub(super) fn track(&mut self, event: InputEvent) {
        match event {
            InputEvent::Down(key) => self.last_pressed = Some(key),
            InputEvent::Pointer(at) => {
                self.pointer = at;
                self.hand = Some(at.into());
            }
            InputEvent::PadConnected(pad, style) => {
                self.pads[pad.index()] = Some(Pad { style, right_stick: Tilt::default() });
            }
            InputEvent::RightStick(pad, tilt) => {
                if let Some(pad) = &mut self.pads[pad.index()] {
                    pad.right_stick = tilt;
                }
            }
            InputEvent::PadLost(pad) => {
                self.pads[pad.index()] = None;
                self.last_pressed = self.last_pressed.filter(|key| key.pad() != Some(pad));
                self.seating.remove(pad);
            }
            _ => {}
        }
    }

    /// Keeps an event for the next sample.
    pub(super) fn queue(&mut self, event: InputEvent) {
        self.keys.on_event(event);
    }

    /// Takes a tick's worth of the queued events.
    pub(super) fn sample(&mut self) -> Sample {
        let (keys, pointer) = self.keys.sample();
        Sample { keys, pointer, hand: self.move_hand() }
    }

    /// Lays out the seats of a local game. Whoever started it sits first.
    pub(super) fn seat_for(&mut self, game: &dyn AnyGame) {
        let changes = game.sequels().map_or(0, |game| game.seat_changes());
        self.seating.begin(game.seats(), changes, self.last_pressed);
    }

    /// Hands the director's keys to the seat whose turn it is, in a game of turns.
    pub(super) fn follow_turns(&mut self, game: &dyn AnyGame, caps: &mut Caps) {
        if self.seating.acting_director != game.acting_director() {
            self.seating.acting_director = game.acting_director();
            self.update_caps(caps);
        }
    }

    /// Makes hints show the device that was used last: by each seat, where there are several.
    pub(super) fn update_caps(&self, caps: &mut Caps) {
        if let Some(pad) = self.last_pressed.and_then(|key| self.pads[key.pad()?.index()]) {
            caps.pad_style = pad.style;
        }
        caps.set_device_of_all(self.last_pressed.map_or(Device::Keyboard, Key::device));
        for (set, device) in self.seating.devices() {
            caps.set_device(set, device);
        }
    }

    /// The input of one seat of a local game. A seat with no keys and no gamepad has none.
    pub(super) fn seat_input(
        &self,
        sample: Sample,
        bindings: &Bindings,
        index: usize,
        is_editing: bool,
    ) -> Option<Input> {
        let seat = self.seating.seat(index)?;
        if !self.seating.is_shared() {
            return Some(sample.input(bindings, seat.keys?));
        }
        let pad = self.seating.pad_playing(index, is_editing);
        let mut by_pad = pad.map(|pad| bindings.input(seat.role.keys(), sample.keys.of_pad(pad)));
        if seat.role == Role::Director && self.seating.is_director_borrowing() {
            by_pad = by_pad.map(|input| bindings.for_borrowed_pad(input));
        }
        let Some(set) = seat.keys else {
            let hand = sample.hand.filter(|_| seat.role == Role::Director);
            return by_pad.map(|input| hand.map_or(input, |at| input.pointing_at(at)));
        };
        let by_keys = Sample { keys: sample.keys.without_pads(), ..sample }.input(bindings, set);
        Some(by_keys.with_all_of(by_pad.unwrap_or_default()))
    }

    /// Moves the director's pointer by a tick of the right stick, and returns it if it moved. The
    /// speed goes by the square of the tilt, so that a light touch places it exactly.
    fn move_hand(&mut self) -> Option<Point> {
        let pads = PadId::all().filter(|&pad| self.seating.may_direct(pad));
        let mut tilts = pads.filter_map(|pad| Some(self.pads[pad.index()]?.right_stick));
        let tilt = Vec2::from(tilts.find(|&tilt| tilt != Tilt::default())?);
        let last_pixel = vec2(SCREEN.w as f32 - 1.0, SCREEN.h as f32 - 1.0);
        let moved = self.hand.unwrap_or(last_pixel / 2.0) + tilt * tilt.length() * HAND_SPEED;
        self.hand = Some(moved.clamp(Vec2::ZERO, last_pixel));
        self.hand.map(Point::from)
    }
}

impl Sample {
    /// The input of a seat that plays with these keys, and with any gamepad.
    pub(super) fn input(self, bindings: &Bindings, keys: KeySet) -> Input {
        let input = bindings.input(keys, self.keys);
        let pointer = self.pointer.or(self.hand.filter(|_| keys == KeySet::Director));
        pointer.map_or(input, |at| input.pointing_at(at))
    }
}
