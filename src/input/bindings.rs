//! Which keys do what in one game, and the rules of remapping them.
//!
//! Two things always hold: no key does two things that are live at once, and no control that has
//! keys by default is left without one. Together they mean that no mapping locks a player out.

use std::collections::BTreeMap;

use super::{Action, Control, Input, Key, KeySet, Keys, menu, shortcut};

/// The names of the keys of each remapped control, by its full id: the form that settings keep.
pub(crate) type KeyNames = BTreeMap<String, Vec<String>>;

/// One of the two keys of a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    First,
    Second,
}

/// A control with the keys that it has now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Binding {
    pub(crate) control: &'static Control,
    keys: [Option<Key>; 2],
}

/// What came of asking for a key.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rebound {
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
}

impl Binding {
    fn default_for(control: &'static Control) -> Self {
        Self { control, keys: [0, 1].map(|slot| control.keys.get(slot).copied()) }
    }

    pub(crate) fn key(&self, slot: Slot) -> Option<Key> {
        self.keys[slot as usize]
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = Key> + use<> {
        self.keys.into_iter().flatten()
    }

    /// Its keys, and then its mouse button.
    pub(crate) fn triggers(&self) -> impl Iterator<Item = Key> + use<> {
        self.keys().chain(self.control.mouse)
    }

    fn is_stranded(&self) -> bool {
        self.keys == [None, None] && !self.control.keys.is_empty()
    }

    fn clashes_with(&self, other: &Self) -> bool {
        self.control.set.clashes_with(other.control.set)
            && self.keys().any(|key| other.keys.contains(&Some(key)))
    }
}

impl Bindings {
    pub(crate) fn defaults(game: &'static [Control]) -> Self {
        let controls = game.iter().chain(&shortcut::CONTROLS).chain(&menu::CONTROLS);
        Self { rows: controls.map(Binding::default_for).collect() }
    }

    pub(crate) fn rows(&self) -> &[Binding] {
        &self.rows
    }

    /// What the keys mean for a seat that plays with `set`.
    pub(crate) fn input(&self, set: KeySet, keys: Keys) -> Input {
        self.of_set(set).fold(Input::IDLE, |input, row| {
            input.with_if(row.control.action, row.triggers().any(|key| keys.contains(key)))
        })
    }

    /// The action of `set` that a key is bound to.
    pub(crate) fn action(&self, set: KeySet, key: Key) -> Option<Action> {
        self.of_set(set).find(|row| row.keys.contains(&Some(key))).map(|row| row.control.action)
    }

    /// What a key does in a menu. The arrows, Enter and Esc keep working unless they were given
    /// another meaning there, so a mapping made on another keyboard layout strands nobody.
    pub(crate) fn menu_action(&self, key: Key) -> Option<Action> {
        let key_or_twin = if key == Key::NumPadEnter { Key::Enter } else { key };
        let fallback = menu::CONTROLS.iter().find(|control| control.keys[0] == key_or_twin);
        self.action(KeySet::Menu, key).or(fallback.map(|control| control.action))
    }

    /// The key cap to show for an action: its first key, or else its mouse button.
    pub(crate) fn cap(&self, set: KeySet, action: Action) -> &'static str {
        let row = self.of_set(set).find(|row| row.control.action == action);
        row.and_then(|row| row.triggers().next()).map_or("?", Key::cap)
    }

    /// Gives a key (or none) to a slot of a row. A clash is settled by swapping the two keys.
    pub(crate) fn rebind(&mut self, row: usize, slot: Slot, key: Option<Key>) -> Rebound {
        let mut next = self.clone();
        let (set, old) = (self.rows[row].control.set, self.rows[row].key(slot));
        let mut outcome = Rebound::Done;
        for other in (0..next.rows.len()).filter(|&i| set.clashes_with(self.rows[i].control.set)) {
            let Some(place) = self.rows[other].keys.iter().position(|k| k.is_some() && *k == key)
            else {
                continue;
            };
            next.rows[row].keys[slot as usize] = None;
            let gave = old.filter(|&old| other == row || next.is_free_for(other, old));
            next.rows[other].keys[place] = gave;
            if other != row {
                outcome = Rebound::Taken { from: self.rows[other].control, gave };
            }
        }
        next.rows[row].keys[slot as usize] = key;
        if let Some(stranded) = next.rows.iter().find(|row| row.is_stranded()) {
            return Rebound::Refused { needed_by: stranded.control };
        }
        *self = next;
        outcome
    }

    /// The remapped controls of the menu, or all the other remapped ones.
    pub(crate) fn changes(&self, of_menu: bool) -> KeyNames {
        let rows = self.rows.iter().filter(|row| (row.control.set == KeySet::Menu) == of_menu);
        let mut changes = KeyNames::new();
        for row in rows.filter(|row| row.keys != Binding::default_for(row.control).keys) {
            changes
                .insert(row.control.full_id(), row.keys().map(|key| key.name().into()).collect());
        }
        changes
    }

    /// Applies what [`Self::changes`] gave. It may have been edited since, so whatever breaks the
    /// rules goes back to its default keys, and gets a line in the result.
    pub(crate) fn apply(&mut self, of_menu: bool, changes: &KeyNames) -> Vec<String> {
        let mut problems = Vec::new();
        for row in self.rows.iter_mut().filter(|row| (row.control.set == KeySet::Menu) == of_menu) {
            let id = row.control.full_id();
            let Some(names) = changes.get(&id) else { continue };
            match read_keys(names).map(|keys| Binding { keys, ..*row }) {
                Ok(changed) if changed.is_stranded() => problems.push(format!("{id} has no key")),
                Ok(changed) => *row = changed,
                Err(cause) => problems.push(format!("{id}: {cause}")),
            }
        }
        while let Some(row) = self.first_remapped_clash() {
            let control = self.rows[row].control;
            problems.push(format!("{} shares a key with another action", control.full_id()));
            self.rows[row] = Binding::default_for(control);
        }
        problems
    }

    /// Whether any key does two things that are live at once.
    #[cfg(test)]
    pub(crate) fn has_clash(&self) -> bool {
        let clashes =
            |row| self.rows[..row].iter().any(|other| other.clashes_with(&self.rows[row]));
        (0..self.rows.len()).any(clashes)
    }

    fn first_remapped_clash(&self) -> Option<usize> {
        let rows = || self.rows.iter().enumerate();
        let remapped = rows().filter(|(_, row)| row.keys != Binding::default_for(row.control).keys);
        let mut clashing =
            remapped.filter(|(i, row)| rows().any(|(j, other)| *i != j && row.clashes_with(other)));
        clashing.next().map(|(index, _)| index)
    }

    fn is_free_for(&self, row: usize, key: Key) -> bool {
        let trial = Binding { keys: [Some(key), None], ..self.rows[row] };
        !self.rows.iter().any(|other| trial.clashes_with(other))
    }

    fn of_set(&self, set: KeySet) -> impl Iterator<Item = &Binding> {
        self.rows.iter().filter(move |row| row.control.set == set)
    }
}

fn read_keys(names: &[String]) -> Result<[Option<Key>; 2], String> {
    if names.len() > 2 {
        return Err("an action has two keys at most".into());
    }
    let read = |name: &String| Key::from_name(name).ok_or(format!("no key is called {name:?}"));
    Ok([names.first().map(read).transpose()?, names.get(1).map(read).transpose()?])
}

#[cfg(test)]
mod tests;
