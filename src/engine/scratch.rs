//! Working memory inside a game that is no part of its state.

use std::ops::{Deref, DerefMut};

/// A cache or buffer that is rebuilt before each use. Cloning it gives an empty one, which keeps
/// rewind's snapshots small; mark the field `#[serde(skip)]` to keep it out of checksums and saves.
#[derive(Default)]
pub(crate) struct Scratch<T>(T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> Deref for Scratch<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Scratch<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
