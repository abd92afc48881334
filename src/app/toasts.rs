//! Short messages that show over any screen for a while, one after another.

use std::collections::VecDeque;

use crate::assets::palette::STEEL;
use crate::engine::seconds;
use crate::gfx::Rect;
use crate::ui::{Canvas, Icon, Ink, LINE_HEIGHT, SCREEN};

/// The time on screen: a base, and more for each character to read. In ticks.
const BASE_TICKS: u32 = seconds(1.0);
const TICKS_A_CHARACTER: u32 = 3;
const MOST_TICKS: u32 = seconds(8.0);
/// Further problems are only written on standard error.
const MOST_WAITING: usize = 4;
const MOST_LINES: usize = 6;

/// The part of the screen where a message is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Top,
    /// At the top of play, and narrow enough to keep off a side panel.
    OverPlay,
    /// Beneath a logo, or an editor's toolbar.
    Lower,
}

impl Spot {
    /// The top of a message here, and the most width of its text, in pixels.
    fn top_and_width(self) -> (i32, i32) {
        match self {
            Self::Top => (2, 480),
            Self::OverPlay => (2, 278),
            Self::Lower => (104, 480),
        }
    }
}

/// The message on screen, and those that wait.
#[derive(Default)]
pub(super) struct Toasts {
    queue: VecDeque<(Icon, String)>,
    /// Ticks for which the first has shown.
    age: u32,
    told: Vec<String>,
}

impl Toasts {
    /// Shows a message at once. It replaces any but a warning, which comes back after it.
    pub(super) fn tell(&mut self, icon: Icon, message: String) {
        self.queue.retain(|(icon, old)| matches!(icon, Icon::Warning) && *old != message);
        self.queue.push_front((icon, message));
        self.age = 0;
    }

    /// Queues a warning unless it was told before. Returns whether it is new.
    pub(super) fn tell_once(&mut self, message: String) -> bool {
        let is_new = !self.told.contains(&message);
        if is_new {
            self.told.push(message.clone());
            self.queue
                .extend((self.queue.len() < MOST_WAITING).then_some((Icon::Warning, message)));
        }
        is_new
    }

    /// Clears a message that there has been time to notice, because the player has moved on.
    pub(super) fn move_on(&mut self) {
        if self.age > BASE_TICKS {
            self.age = MOST_TICKS;
        }
    }

    /// Returns whether the picture changes.
    pub(super) fn tick(&mut self) -> bool {
        let Some((_, message)) = self.queue.front() else { return false };
        self.age += 1;
        if self.age > MOST_TICKS.min(BASE_TICKS + TICKS_A_CHARACTER * message.len() as u32) {
            self.queue.pop_front();
            self.age = 0;
        }
        self.age <= 1
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, spot: Spot) {
        let Some((icon, message)) = self.queue.front() else { return };
        let ink = Ink::small(STEEL[4]);
        let (y, most_width) = spot.top_and_width();
        let mut lines = canvas.wrapped(message, most_width, ink);
        lines.truncate(MOST_LINES);
        let width = 42 + lines.iter().map(|line| canvas.text_width(line, ink)).max().unwrap_or(0);
        let area =
            Rect::new((SCREEN.w - width) / 2, y, width, 14 + LINE_HEIGHT * lines.len() as i32);
        canvas.panel(area);
        canvas.icon(*icon, area.x + 9, area.y + 6);
        for (line, y) in lines.iter().zip((area.y + 6..).step_by(LINE_HEIGHT as usize)) {
            canvas.text(line, area.x + 29, y, ink);
        }
    }
}
