//! How the local run stands to the saves on disk.

use crate::driver::Run;
use crate::store::{Note, RunId, Store, Unfinished, WorkFile, with_notes};

/// Begins anew with each run.
pub(super) struct SaveState {
    pub(super) run_id: RunId,
    /// Whether the player has said that another run's automatic save must stay.
    pub(super) has_declined_autosave: bool,
    /// Whether a save of this run may be on disk, from which it could be played again.
    pub(super) is_saved: bool,
    /// The suspended game that this run continues.
    pub(super) continued: Option<WorkFile>,
}

impl Default for SaveState {
    fn default() -> Self {
        Self {
            run_id: RunId::random(),
            has_declined_autosave: false,
            is_saved: false,
            continued: None,
        }
    }
}

impl SaveState {
    /// The run's save as the data folder keeps it, if its game has saves.
    pub(super) fn text_of(&self, run: &Run) -> Option<String> {
        let summary = run.game().saves()?.summary();
        let about = if run.is_practice() { format!("{summary}, practice") } else { summary };
        Some(with_notes(&run.save()?, &[(Note::Run, self.run_id.as_str()), (Note::About, &about)]))
    }

    /// Keeps a run that is left in the middle, so that it can be continued.
    pub(super) fn suspend(&mut self, run: &Run, store: &mut Store) -> Result<(), String> {
        let has_progress = run.game().saves().is_some_and(|game| game.has_progress());
        if has_progress
            && run.steps() > 0
            && !run.is_over()
            && let Some(text) = self.text_of(run)
        {
            let game = run.descriptor().id;
            let earlier = self.continued.as_ref();
            self.continued = Some(store.keep_unfinished(Unfinished::Game, game, &text, earlier)?);
        }
        Ok(())
    }

    /// Notes that the run has had its one entry on a board, so that its saves are practice now.
    pub(super) fn note_ended(&mut self, run: &Run, store: &mut Store) {
        if std::mem::take(&mut self.is_saved) && run.game().board().is_some() {
            store.note_ended(&self.run_id);
        }
    }

    /// Begins anew. A continued game that was played to its end is no longer offered.
    pub(super) fn forget(&mut self, run: &Run) {
        if let Some(file) = self.continued.as_ref().filter(|_| run.is_over()) {
            file.remove();
        }
        *self = Self::default();
    }
}
