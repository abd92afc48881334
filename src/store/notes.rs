//! Notes at the head of a save or a draft, such as `# About: Day 5`.
//!
//! They are comments, so a game's own reader ignores them, and so do earlier releases.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::names::random_number;
use crate::text::fingerprint;
use crate::text::{decode_lossy, printable};

/// How much of a file is read for its notes.
const HEAD_BYTES: u64 = 1024;

/// What a note says.
#[derive(Clone, Copy)]
pub(crate) enum Note {
    /// The [`RunId`] of a save.
    Run,
    /// A few words for a menu.
    About,
    /// The options with which a draft opens, as `KEY=VALUE` words.
    Options,
    /// The name under which a draft's level was last saved.
    Name,
    /// Why a draft stays, however many later ones there are.
    Kept,
}

impl Note {
    fn prefix(self) -> &'static str {
        match self {
            Self::Run => "# Run:",
            Self::About => "# About:",
            Self::Options => "# Options:",
            Self::Name => "# Name:",
            Self::Kept => "# Kept:",
        }
    }

    /// Its value, if it is among the comments that open `text`.
    pub(crate) fn find(self, text: &str) -> Option<&str> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut comments = lines.take_while(|line| line.starts_with('#'));
        comments.find_map(|line| line.strip_prefix(self.prefix())).map(str::trim)
    }

    /// Its value in a file, of which only the head is read.
    pub(crate) fn read(self, path: &Path) -> Option<String> {
        self.find(&head(path)?).map(printable)
    }
}

/// `text` with these notes after the comments that open it.
pub(crate) fn with_notes(text: &str, notes: &[(Note, &str)]) -> String {
    let comments = text.split_inclusive('\n').take_while(|line| line.starts_with('#'));
    let (comments, rest) = text.split_at(comments.map(str::len).sum());
    let line = |&(note, value): &(Note, &str)| format!("{} {}\n", note.prefix(), printable(value));
    let notes: String = notes.iter().map(line).collect();
    format!("{comments}{notes}{rest}")
}

fn head(path: &Path) -> Option<String> {
    // Opening a pipe would wait for a writer.
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    let mut bytes = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut bytes).ok()?;
    Some(decode_lossy(&bytes).0)
}

/// Tells the saves of one run from those of another. It is kept through saving and loading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RunId(String);

impl RunId {
    pub(crate) fn random() -> Self {
        Self(format!("{:016x}", random_number()))
    }

    /// The run that a save is of. A save with no such note is a run of its own.
    pub(crate) fn of_save(text: &str) -> Self {
        let noted = Note::Run.find(text).filter(|id| id.len() == 16).map(str::to_owned);
        Self(noted.unwrap_or_else(|| format!("{:016x}", fingerprint(text.as_bytes()))))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}
