//! Undo and redo, by whole levels.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::games::gods_plan::level::Level;

/// How many changes can be taken back. The longest level takes about 14 kB for each.
pub(super) const DEPTH: usize = 200;

/// The levels before and after the one in hand. Cloning it copies none.
#[derive(Clone, Default)]
pub(super) struct History {
    /// Oldest first.
    past: VecDeque<Arc<Level>>,
    /// The next to redo is the last.
    future: Vec<Arc<Level>>,
}

impl History {
    /// Notes the level as it was before a change.
    pub(super) fn record(&mut self, before: &Level) {
        if self.past.len() == DEPTH {
            self.past.pop_front();
        }
        self.past.push_back(Arc::new(before.clone()));
        self.future.clear();
    }

    /// The level before the last change.
    pub(super) fn previous(&self) -> Option<&Level> {
        self.past.back().map(|level| &**level)
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self, now: &Level) -> Option<Level> {
        let before = self.past.pop_back()?;
        self.future.push(Arc::new(now.clone()));
        Some(Arc::unwrap_or_clone(before))
    }

    pub(super) fn redo(&mut self, now: &Level) -> Option<Level> {
        let after = self.future.pop()?;
        self.past.push_back(Arc::new(now.clone()));
        Some(Arc::unwrap_or_clone(after))
    }
}
