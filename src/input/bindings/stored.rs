//! Bindings as settings keep them: lists of names, for the controls that were remapped.
//!
//! A character key is written by its place, as `US:W`. A plain `W`, which players write and which
//! earlier releases wrote, is the key that types a w.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Binding, Bindings, Slot};
use crate::input::{Button, Device, Key, KeySet, PadId};
use crate::text::quoted;

/// Lists of key names, each under a control's full id and the suffix of a [`List`].
pub(crate) type KeyNames = BTreeMap<String, Vec<String>>;

/// What the name of a key starts with when it means a place on the keyboard.
const BY_PLACE: &str = "US:";

/// Some of a control's slots, which are stored together.
struct List {
    suffix: &'static str,
    slots: Range<usize>,
    /// What is said of a list that is too long.
    limit: &'static str,
}

const LISTS: [List; 3] = [
    List { suffix: "", slots: 0..2, limit: "an action has two keys at most" },
    List { suffix: "_mouse", slots: 2..3, limit: "an action has one mouse button at most" },
    List { suffix: "_pad", slots: 3..6, limit: "an action has three gamepad buttons at most" },
];

impl Bindings {
    /// The remapped controls of the menu, or all the other remapped ones.
    pub(crate) fn changes(&self, of_menu: bool) -> KeyNames {
        let mut changes = KeyNames::new();
        for row in self.rows.iter().filter(|row| row.is_in_group(of_menu)) {
            let default = Binding::default_for(row.control);
            for list in &LISTS {
                let keys = &row.keys[list.slots.clone()];
                if keys != &default.keys[list.slots.clone()] {
                    let names = keys.iter().flatten().map(|&key| stored_name(key)).collect();
                    changes.insert(row.list_id(list), names);
                }
            }
        }
        changes
    }

    /// Applies what [`Self::changes`] gave. It may have been edited since, so whatever breaks the
    /// rules goes back to its default keys, and gets a line in the result.
    pub(crate) fn apply(&mut self, of_menu: bool, changes: &KeyNames) -> Vec<String> {
        let mut problems = Vec::new();
        for row in self.rows.iter_mut().filter(|row| row.is_in_group(of_menu)) {
            match row.with_changes(changes) {
                Ok(changed) => *row = changed,
                Err(problem) => problems.push(problem),
            }
        }
        for row in 0..self.rows.len() {
            if self.rows[row].control.is_added_later && !self.rows[row].is_remapped() {
                self.give_way(row);
            }
        }
        while let Some(row) = self.first_remapped_clash() {
            let control = self.rows[row].control;
            problems.push(format!("{} shares a key with another action", control.full_id()));
            self.rows[row] = Binding::default_for(control);
        }
        self.follow_plain_names(of_menu, changes);
        problems
    }

    /// Replaces each key of a row that another row has too. The other's default keys are tried
    /// first, since moving off them has usually left them free.
    fn give_way(&mut self, row: usize) {
        for slot in [Slot::First, Slot::Second, Slot::Mouse] {
            let binding = self.rows[row];
            let Some(key) = binding.key(slot) else { continue };
            let mut others =
                self.rows.iter().filter(|it| !std::ptr::eq(it.control, binding.control));
            let rival = others.find(|it| it.has(key) && it.competes_for(key, &binding));
            if let Some(rival) = rival {
                let mut spares = rival.control.keys.iter().chain(Key::ALL).copied();
                self.rows[row].keys[slot as usize] =
                    spares.find(|&it| self.has_room(row, slot, it));
            }
        }
    }

    fn first_remapped_clash(&self) -> Option<usize> {
        (0..self.rows.len()).find(|&row| self.rows[row].is_remapped() && self.clashes(row))
    }

    /// Moves each plainly named key from its US place to where the player's layout has it. What was
    /// bound there takes the place that is left, so nothing can come to clash.
    fn follow_plain_names(&mut self, of_menu: bool, changes: &KeyNames) {
        let mut moves: Vec<(Key, Key)> = Vec::new();
        for row in self.rows.iter().filter(|row| row.is_in_group(of_menu) && row.is_remapped()) {
            let names = LISTS.iter().filter_map(|list| changes.get(&row.list_id(list))).flatten();
            let keys = names.filter_map(|name| Key::from_name(name)).filter(|&key| row.has(key));
            moves.extend(keys.map(|key| (key, self.caps.layout.key_named_like(key))));
        }
        while let Some((from, to)) = moves.pop() {
            let rows = self.rows.iter_mut().filter(|row| row.is_in_group(of_menu));
            let bound = rows.flat_map(|row| row.keys.iter_mut().flatten());
            for key in bound.chain(moves.iter_mut().map(|(from, _)| from)) {
                if *key == from {
                    *key = to;
                } else if *key == to {
                    *key = from;
                }
            }
        }
    }
}

impl Binding {
    /// The menu's controls are stored once, and all others for each game.
    fn is_in_group(&self, of_menu: bool) -> bool {
        (self.control.set == KeySet::Menu) == of_menu
    }

    fn list_id(&self, list: &List) -> String {
        self.control.full_id() + list.suffix
    }

    /// The same control with the keys that `changes` names for it, each in its US place.
    fn with_changes(mut self, changes: &KeyNames) -> Result<Self, String> {
        for list in &LISTS {
            let id = self.list_id(list);
            if let Some(names) = changes.get(&id) {
                self.read_list(list, names).map_err(|cause| format!("{id}: {cause}"))?;
            }
        }
        if self.is_unbound() {
            return Err(format!("{} has no key", self.control.full_id()));
        }
        Ok(self)
    }

    fn read_list(&mut self, list: &List, names: &[String]) -> Result<(), String> {
        if names.len() > list.slots.len() {
            return Err(list.limit.into());
        }
        self.keys[list.slots.clone()].fill(None);
        for (&slot, name) in Slot::ALL[list.slots.clone()].iter().zip(names) {
            let key = read_name(name, slot.device())?;
            if !self.accepts(slot, key) {
                return Err(format!("{} cannot be used for this", quoted(name)));
            }
            self.keys[slot as usize] = Some(key);
        }
        Ok(())
    }
}

fn stored_name(key: Key) -> String {
    let prefix = if key.us_character().is_some() { BY_PLACE } else { "" };
    format!("{prefix}{}", key.name())
}

fn read_name(name: &str, device: Device) -> Result<Key, String> {
    if device == Device::Pad {
        let button = Button::from_name(name).map(|button| Key::Pad(PadId::FIRST, button));
        return button.ok_or_else(|| format!("no gamepad button is called {}", quoted(name)));
    }
    let capitals = name.trim().to_ascii_uppercase();
    let key = Key::from_name(capitals.strip_prefix(BY_PLACE).unwrap_or(name));
    key.ok_or_else(|| format!("no key is called {}", quoted(name)))
}
