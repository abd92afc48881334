//! Chat and notices: plain text of limited length and rate.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::text::printable;

/// In characters.
pub(crate) const LONGEST_NAME: usize = 12;
pub(crate) const LONGEST_LINE: usize = 80;
pub(super) const LONGEST_NOTICE: usize = 240;

const LINES_KEPT: usize = 40;
/// A player may say `BURST` lines at once, and then one every `PAUSE`.
const BURST: u32 = 4;
const PAUSE: Duration = Duration::from_millis(1500);

/// `text` as one harmless line of at most `longest` characters.
pub(super) fn plain(text: &str, longest: usize) -> String {
    printable(&text.trim().chars().take(longest).collect::<String>()).trim_end().to_owned()
}

/// Something that a player said, or a notice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Line {
    /// A notice has none.
    pub(crate) speaker: Option<String>,
    pub(crate) text: String,
}

/// The latest lines, oldest first.
#[derive(Default)]
pub(crate) struct Chat {
    lines: VecDeque<Line>,
    total: usize,
}

impl Chat {
    /// Adds a line, made plain whoever sent it.
    pub(super) fn add(&mut self, line: &Line) {
        let speaker = line.speaker.as_ref().map(|name| plain(name, LONGEST_NAME));
        let longest = if speaker.is_some() { LONGEST_LINE } else { LONGEST_NOTICE };
        if self.lines.len() == LINES_KEPT {
            self.lines.pop_front();
        }
        self.lines.push_back(Line { speaker, text: plain(&line.text, longest) });
        self.total += 1;
    }

    /// How many lines there have ever been.
    pub(crate) fn total(&self) -> usize {
        self.total
    }

    /// The lines that came after the first `seen`, as far as they are kept.
    pub(crate) fn since(&self, seen: usize) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter().skip(self.lines.len().saturating_sub(self.total.saturating_sub(seen)))
    }
}

/// Limits how often one player speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Throttle {
    /// The time from which a whole `BURST` may be said again.
    clear_at: Duration,
}

impl Throttle {
    /// Whether a line may be said now. If so, it is counted.
    pub(super) fn admit(&mut self, now: Duration) -> bool {
        let clear_at = self.clear_at.max(now) + PAUSE;
        let admitted = clear_at <= now + PAUSE * BURST;
        if admitted {
            self.clear_at = clear_at;
        }
        admitted
    }
}
