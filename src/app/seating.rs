//! Which gamepad plays which seat, when several people share a machine.
//!
//! A seat's keys always work. A gamepad takes a seat with its first press, and keeps it from round
//! to round. A game with one seat needs none of this: any gamepad plays it.

use crate::engine::{Role, Seat};
use crate::input::{Bindings, Device, Key, KeySet, PadId};

/// How many gamepads can have seats.
const MOST_PADS: usize = 4;

/// The person in a seat, as far as the devices tell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Occupant {
    pad: Option<PadId>,
    /// Whether the seat's keys were used more lately than its gamepad.
    uses_keys: bool,
}

/// The seats of the local game, and who is in each. Outside a local game there are none.
#[derive(Default)]
pub(super) struct Seating {
    seats: Vec<Seat>,
    /// One for each seat.
    occupants: Vec<Occupant>,
    /// How often the game has had everybody change seats.
    changes: usize,
    /// The player's seat that has the director's keys for now, in a game of turns.
    pub(super) acting_director: Option<usize>,
}

impl Seating {
    /// Starts a round. With the last round's seats, people keep theirs or follow the game's
    /// `changes`. Otherwise the device that pressed `starter` has the first that is not the bot's.
    pub(super) fn begin(&mut self, seats: Vec<Seat>, changes: usize, starter: Option<Key>) {
        let people = self.occupants.iter().filter(|&&it| it != Occupant::default()).count();
        if seats != self.seats {
            // A lone player may start at the keyboard and then pick up a gamepad.
            let has_rivals = seats.iter().filter(|seat| seat.role == Role::Player).count() > 1;
            let pad = starter.and_then(Key::pad);
            let uses_keys = has_rivals && starter.is_some() && pad.is_none();
            let first = seats.iter().position(|seat| seat.keys.is_some()).unwrap_or(0);
            self.occupants = vec![Occupant::default(); first];
            self.occupants.push(Occupant { pad, uses_keys });
            self.occupants.resize(seats.len(), Occupant::default());
        } else if people > 1 {
            self.occupants.rotate_left(changes.saturating_sub(self.changes) % seats.len());
        }
        self.seats = seats;
        self.changes = changes;
        self.acting_director = None;
    }

    /// A seat as it is played now.
    pub(super) fn seat(&self, index: usize) -> Option<Seat> {
        let seat = *self.seats.get(index)?;
        let acting = Seat { keys: seat.keys.and(Seat::DIRECTOR.keys), ..Seat::DIRECTOR };
        Some(if self.acting_director == Some(index) { acting } else { seat })
    }

    /// Whether there are several seats, so that it matters which gamepad is whose.
    pub(super) fn is_shared(&self) -> bool {
        self.seats.len() > 1
    }

    /// Whether `pad` has no seat, and would get one.
    pub(super) fn can_seat(&self, pad: PadId) -> bool {
        let seated = self.occupants.iter().filter(|occupant| occupant.pad.is_some()).count();
        self.is_shared() && self.seat_of(pad).is_none() && seated < self.seats.len().min(MOST_PADS)
    }

    /// Takes a press of a gamepad's button, and returns the seat if that has just taken one. It
    /// leaves the seats that are being played with keys for last, but a lone director gets their own.
    pub(super) fn press_pad(&mut self, pad: PadId) -> Option<usize> {
        let free = (0..self.seats.len()).filter(|&seat| self.occupants[seat].pad.is_none());
        let is_director_alone = self.seats.first().is_some_and(|seat| seat.keys.is_none());
        let best = free.min_by_key(|&seat| match is_director_alone {
            true => self.seats[seat].role != Role::Director,
            false => self.occupants[seat].uses_keys,
        });
        let taken = best.filter(|_| self.can_seat(pad));
        if let Some(seat) = taken.or(self.seat_of(pad)) {
            self.occupants[seat] = Occupant { pad: Some(pad), uses_keys: false };
        }
        taken
    }

    /// Takes a press of a key or a mouse button in play. A key that the director has too is theirs
    /// only while they edit.
    pub(super) fn press_key(&mut self, key: Key, bindings: &Bindings, is_editing: bool) {
        let has_key =
            |seat: &Seat| seat.keys.is_some_and(|set| bindings.action(set, key).is_some());
        let is_live = |seat: &Seat| seat.role == Role::Director || !is_editing;
        let seat = self.current_seats().position(|seat| has_key(&seat) && is_live(&seat));
        if let Some(seat) = seat {
            self.occupants[seat].uses_keys = true;
        }
    }

    /// Frees the seat of a gamepad that has gone.
    pub(super) fn remove(&mut self, pad: PadId) {
        if let Some(seat) = self.seat_of(pad) {
            self.occupants[seat].pad = None;
        }
    }

    /// The gamepad that plays a seat now. A director with none borrows the first player's, as they
    /// share the keyboard, and has it to themselves while they edit.
    pub(super) fn pad_playing(&self, seat: usize, is_editing: bool) -> Option<PadId> {
        let own = self.occupants[seat].pad;
        match self.seats[seat].role {
            Role::Director => own.or(self.first_pad()),
            Role::Player => own.filter(|_| !(is_editing && self.is_director_borrowing())),
        }
    }

    pub(super) fn is_director_borrowing(&self) -> bool {
        self.director().is_some_and(|seat| self.occupants[seat].pad.is_none())
    }

    /// Whether this gamepad's right stick moves a director's pointer.
    pub(super) fn may_direct(&self, pad: PadId) -> bool {
        self.director()
            .or(self.acting_director)
            .is_none_or(|seat| self.pad_playing(seat, true) == Some(pad))
    }

    /// The device of each key set whose seat is one person's own.
    pub(super) fn devices(&self) -> impl Iterator<Item = (KeySet, Device)> {
        self.current_seats().zip(&self.occupants).filter_map(|(seat, occupant)| {
            let directs = seat.role == Role::Director;
            let is_borrowing = directs && *occupant == Occupant::default();
            let is_on_pad = occupant.pad.is_some() && !occupant.uses_keys;
            let device = if is_on_pad { Device::Pad } else { Device::Keyboard };
            let keys = if directs { KeySet::Director } else { seat.keys? };
            (self.is_shared() && !is_borrowing).then_some((keys, device))
        })
    }

    fn current_seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats.len()).filter_map(|index| self.seat(index))
    }

    fn seat_of(&self, pad: PadId) -> Option<usize> {
        self.occupants.iter().position(|occupant| occupant.pad == Some(pad))
    }

    fn first_pad(&self) -> Option<PadId> {
        self.occupants.iter().find_map(|occupant| occupant.pad)
    }

    fn director(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.role == Role::Director)
    }
}
