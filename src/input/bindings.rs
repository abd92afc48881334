//! Which keys and buttons do what in one game, and the rules of remapping them.
//!
//! Two things always hold: no key does two things that are live at once, and no control is left
//! without a key on a device that works it by default. So no mapping locks a player out.

mod binding;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use binding::{Binding, Slot};

use super::{Action, Caps, Control, Input, Key, KeySet, Keys, menu, shortcut};

/// What came of asking for a key.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RebindOutcome {
    Done,
    /// The key was taken from another control, which got this one's old key, if it had one.
    Taken {
        from: &'static Control,
        gave: Option<Key>,
    },
    /// Nothing changed: that control would have been left without a key.
    Refused {
        needed_by: &'static Control,
    },
}

/// A game's controls, the shortcuts and the menu's controls, with their keys.
#[derive(Clone, Debug)]
pub(crate) struct Bindings {
    rows: Vec<Binding>,
    pub(crate) caps: Caps,
}

impl Bindings {
    pub(crate) fn defaults(game: &'static [Control]) -> Self {
        let controls = game.iter().chain(&shortcut::CONTROLS).chain(&menu::CONTROLS);
        Self { rows: controls.map(Binding::default_for).collect(), caps: Caps::default() }
    }

    /// Gives every control its default keys again.
    pub(crate) fn restore_defaults(&mut self) {
        for row in &mut self.rows {
            *row = Binding::default_for(row.control);
        }
    }

    pub(crate) fn rows(&self) -> &[Binding] {
        &self.rows
    }

    /// What the keys mean for a seat that plays with `set`. Any gamepad among them counts.
    pub(crate) fn input(&self, set: KeySet, mut keys: Keys) -> Input {
        if keys.contains(Key::NumPadEnter) {
            keys.set(self.resolve(set, Key::NumPadEnter), true);
        }
        let held = self.rows.iter().filter(|row| row.is_held(set, keys));
        held.fold(Input::IDLE, |input, row| input.with(row.control.action))
    }

    /// A director's input from a player's gamepad, without what needs a gamepad of their own.
    pub(crate) fn for_borrowed_pad(&self, input: Input) -> Input {
        let withheld = self.rows.iter().filter(|row| row.control.needs_own_pad);
        withheld.fold(input, |input, row| input.without(row.control.action))
    }

    /// The action of `set` that a key is bound to.
    pub(crate) fn action(&self, set: KeySet, key: Key) -> Option<Action> {
        let key = self.resolve(set, key);
        self.of_set(set).find(|row| row.has(key)).map(|row| row.control.action)
    }

    /// What a key does in a menu. The default keys and buttons keep working unless they were given
    /// another meaning there, so a mapping made on another keyboard locks nobody out.
    pub(crate) fn menu_action(&self, key: Key) -> Option<Action> {
        let resolved = self.resolve(KeySet::Menu, key);
        let default = menu::CONTROLS.iter().find(|&it| Binding::default_for(it).has(resolved));
        self.action(KeySet::Menu, key).or(default.map(|control| control.action))
    }

    /// The key or button that a hint shows for an action, on the device that `set` used last.
    pub(crate) fn hinted_key(&self, set: KeySet, action: Action) -> Option<Key> {
        let device = self.caps.device(set);
        let mut rows = self.of_set(set.on(device)).filter(|row| row.control.action == action);
        rows.find_map(|row| row.first_on(device))
    }

    /// The cap of [`Self::hinted_key`]. It is empty if that device has nothing for the action.
    pub(crate) fn cap(&self, set: KeySet, action: Action) -> &'static str {
        self.hinted_key(set, action).map_or("", |key| self.caps.of(key))
    }

    /// The cap of an action's mouse button. It is empty if it has none, or a gamepad is in use.
    pub(crate) fn mouse_cap(&self, set: KeySet, action: Action) -> &'static str {
        let rows = self.of_set(set).filter(|row| row.control.action == action);
        let button = rows.flat_map(Binding::keys).find(|key| key.is_mouse());
        button.filter(|key| key.device() == self.caps.device(set)).map_or("", Key::cap)
    }

    /// Gives a key that the slot accepts, or none, to a slot of a row. A clash is settled by
    /// swapping the two keys.
    pub(crate) fn rebind(&mut self, row: usize, slot: Slot, key: Option<Key>) -> RebindOutcome {
        let mut next = self.clone();
        let old = self.rows[row].key(slot);
        next.rows[row].keys[slot as usize] = None;
        let outcome = key.map_or(RebindOutcome::Done, |key| next.free_key(key, row, old));
        next.rows[row].keys[slot as usize] = key.map(binding::as_bound);
        if let Some(unbound) = next.rows.iter().find(|row| row.is_unbound()) {
            return RebindOutcome::Refused { needed_by: unbound.control };
        }
        *self = next;
        outcome
    }

    /// Whether any key does two things that are live at once.
    #[cfg(test)]
    pub(crate) fn has_clash(&self) -> bool {
        (0..self.rows.len()).any(|row| self.clashes(row))
    }

    /// Takes `key` from wherever it would clash with having it in `row`, and puts `spare` in its
    /// place where that clashes with nothing.
    fn free_key(&mut self, key: Key, row: usize, spare: Option<Key>) -> RebindOutcome {
        let mut outcome = RebindOutcome::Done;
        for other in 0..self.rows.len() {
            let Some(slot) = self.rows[other].slot_of(key) else { continue };
            if other != row && !self.rows[other].competes_for(key, &self.rows[row]) {
                continue;
            }
            let gave = spare.filter(|&spare| self.has_room(other, slot, spare));
            self.rows[other].keys[slot as usize] = gave;
            if other != row {
                outcome = RebindOutcome::Taken { from: self.rows[other].control, gave };
            }
        }
        outcome
    }

    /// Whether a slot of a row can be given `key` without a clash.
    fn has_room(&self, row: usize, slot: Slot, key: Key) -> bool {
        let binding = &self.rows[row];
        let is_taken = self.rows.iter().any(|it| it.has(key) && it.competes_for(key, binding));
        binding.accepts(slot, key) && !binding.has(key) && !is_taken
    }

    /// Whether a row has a key of another that is live at the same time.
    fn clashes(&self, row: usize) -> bool {
        let mut others = self.rows.iter().enumerate().filter(|&(index, _)| index != row);
        others.any(|(_, other)| self.rows[row].clashes_with(other))
    }

    /// The key that `key` counts as: the keypad's Enter is Enter until it is given its own use.
    fn resolve(&self, set: KeySet, key: Key) -> Key {
        let mut live = self.rows.iter().filter(|row| row.control.set.clashes_with(set));
        if key == Key::NumPadEnter && !live.any(|row| row.has(key)) { Key::Enter } else { key }
    }

    fn of_set(&self, set: KeySet) -> impl Iterator<Item = &Binding> {
        self.rows.iter().filter(move |row| row.control.set == set)
    }
}
