//! The level in hand: whether it is saved, and the draft that is kept of it until it is.

use std::path::Path;

use super::playing::Playing;
use crate::engine::{AnyGame, LevelEditor, LevelFile, seconds};
use crate::store::{Note, Store, Unfinished, WorkFile, level_name, with_notes};

/// The least time between two writes of a draft, in ticks.
const DRAFT_INTERVAL: u32 = seconds(0.25);

/// One piece of work. It goes on through the rounds that begin with the same level.
#[derive(Default)]
pub(super) struct LevelWork {
    /// The level as it was opened or last saved. One that was opened from a draft has none.
    saved: Option<String>,
    /// The level as it was last seen.
    seen: Option<String>,
    /// The name to offer when it is saved.
    pub(super) name: String,
    /// Whether this work has been saved under `name`, and so may replace that file unasked.
    pub(super) owns_name: bool,
    pub(super) draft: Option<WorkFile>,
    /// The game's id and the text of a draft that has yet to be written.
    unwritten: Option<(&'static str, String)>,
    ticks_to_wait: u32,
    /// The number of the network round that was last seen.
    round: Option<u32>,
}

impl LevelWork {
    /// Follows a game that has just begun. With another level, that is a new piece of work.
    pub(super) fn begin(&mut self, game: &dyn AnyGame) {
        let level = game.editor().map(level_of);
        if level != self.seen {
            *self =
                Self { saved: level.clone(), seen: level, round: self.round, ..Self::default() };
        }
    }

    /// Notes that the level in hand has just been read from `file`, which may be a draft of `game`.
    pub(super) fn opened_from(&mut self, file: &LevelFile, game: &str, store: &Store) {
        let path = Path::new(&file.path);
        if store.unfinished(Unfinished::Level, game).iter().any(|draft| draft == path) {
            self.draft = Some(WorkFile::new(path, &file.text));
            self.name = Note::Name.find(&file.text).unwrap_or_default().to_owned();
            self.saved = None;
        } else {
            self.draft = None;
            self.name = level_name(path);
            self.saved.clone_from(&self.seen);
        }
        self.owns_name = false;
    }

    /// Notes that `editor`'s level has been saved, so that it needs no draft.
    pub(super) fn mark_saved(&mut self, editor: &dyn LevelEditor, name: &str) {
        self.seen = Some(level_of(editor));
        self.saved = self.seen.clone();
        self.name = name.to_owned();
        self.owns_name = true;
        self.discard_draft();
    }

    /// Notes that a saved level has a new name, in case it is this one.
    pub(super) fn follow_rename(&mut self, old: &str, new: &str) {
        if self.name == old {
            self.name = new.to_owned();
        }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.seen != self.saved
    }

    /// Notes any change to the level, and writes its draft soon afterwards.
    pub(super) fn tick(&mut self, playing: &Playing, store: &mut Store) -> Result<(), String> {
        self.ticks_to_wait = self.ticks_to_wait.saturating_sub(1);
        let round = playing.net().and_then(|net| net.showing);
        if self.ticks_to_wait == 0 || round != self.round {
            self.flush(store)?;
        }
        if round != self.round {
            self.round = round;
            if let Some(scene) = playing.scene().filter(|_| round.is_some()) {
                self.begin(scene.game);
            }
        }
        self.observe(playing);
        Ok(())
    }

    /// Notes any change that a person on this machine has made in the editor.
    pub(super) fn observe(&mut self, playing: &Playing) {
        let Some(game) = edited_here(playing) else { return };
        let Some(editor) = game.editor().filter(|editor| editor.is_editing()) else { return };
        let level = Some(level_of(editor));
        if level == self.seen {
            return;
        }
        self.seen = level;
        if self.is_unsaved() {
            self.unwritten = Some((game.descriptor().id, self.draft_text(editor)));
        } else {
            self.discard_draft();
        }
    }

    /// Writes the draft now, if it is out of date. After a failure, the next change tries again.
    pub(super) fn flush(&mut self, store: &mut Store) -> Result<(), String> {
        let Some((game, text)) = self.unwritten.take() else { return Ok(()) };
        self.ticks_to_wait = DRAFT_INTERVAL;
        self.draft =
            Some(store.keep_unfinished(Unfinished::Level, game, &text, self.draft.as_ref())?);
        Ok(())
    }

    fn discard_draft(&mut self) {
        self.unwritten = None;
        if let Some(file) = self.draft.take() {
            file.remove();
        }
    }

    fn draft_text(&self, editor: &dyn LevelEditor) -> String {
        let draft = editor.draft();
        let options: Vec<_> =
            draft.options.iter().map(|(id, value)| format!("{id}={value}")).collect();
        let options = options.join(" ");
        let mut notes = vec![
            (Note::About, &*draft.summary),
            (Note::Options, &options),
            (Note::Name, &self.name),
        ];
        notes.extend(editor.is_maker().then_some((Note::Kept, "until it is saved or deleted")));
        with_notes(&draft.text, &notes)
    }
}

fn level_of(editor: &dyn LevelEditor) -> String {
    editor.level_text("")
}

/// The game, unless its editor is worked by a bot, a script or another machine.
fn edited_here(playing: &Playing) -> Option<&dyn AnyGame> {
    match playing {
        Playing::Nothing => None,
        Playing::Local(local) => local.is_attended().then(|| local.run.game()),
        Playing::Network(net) => {
            let round =
                net.room().round.as_ref().filter(|round| Some(round.number) == net.showing)?;
            let directs = round.director_seat() == Some(round.seat);
            (directs && net.online.autopilot.is_none()).then(|| round.shown())
        }
    }
}
