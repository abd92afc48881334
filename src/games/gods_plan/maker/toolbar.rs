//! The maker's toolbar: a row of buttons and settings, over the palette.

use serde::Serialize;

use super::tool::Tool;
use crate::games::gods_plan::level::{Level, Theme};
use crate::gfx::Rect;
use crate::input::Point;

/// In pixels.
const ROW_HEIGHT: i32 = 14;
const SLOT_SIZE: i32 = 26;
const GAP: i32 = 3;

/// The length is a multiple of this many columns, and fills the screen at least.
const LENGTH_STEP: i32 = 4;
const MIN_LENGTH: i32 = 32;
const MAX_SECONDS: i32 = 3600;

/// A part of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Widget {
    Levels,
    Save,
    CopyCode,
    Undo,
    Redo,
    Setting(Setting),
    Try,
}

/// Something about the whole level, which goes up and down in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Setting {
    Length,
    Time,
    Theme,
    Chase,
}

/// The row from left to right, each widget with its width in pixels.
const ROW: [(Widget, i32); 10] = [
    (Widget::Levels, 42),
    (Widget::Save, 34),
    (Widget::CopyCode, 62),
    (Widget::Undo, 34),
    (Widget::Redo, 34),
    (Widget::Setting(Setting::Length), 88),
    (Widget::Setting(Setting::Time), 88),
    (Widget::Setting(Setting::Theme), 94),
    (Widget::Setting(Setting::Chase), 74),
    (Widget::Try, 38),
];

/// Each widget with its place.
pub(super) fn widgets() -> impl Iterator<Item = (Widget, Rect)> {
    ROW.into_iter().scan(GAP, |x, (widget, width)| {
        let place = Rect::new(*x, 0, width, ROW_HEIGHT);
        *x += width + GAP;
        Some((widget, place))
    })
}

/// Each tool with its place.
pub(super) fn slots() -> impl Iterator<Item = (Tool, Rect)> {
    let place = |index| Rect::new(GAP + SLOT_SIZE * index, ROW_HEIGHT, SLOT_SIZE, SLOT_SIZE);
    Tool::all().zip((0..).map(place))
}

pub(super) fn tool_at(pointer: Point) -> Option<Tool> {
    slots().find(|slot| pointer.is_in(slot.1)).map(|slot| slot.0)
}

/// The widget under the pointer, with -1 for its left half and 1 for its right.
pub(super) fn widget_at(pointer: Point) -> Option<(Widget, i32)> {
    let (widget, place) = widgets().find(|it| pointer.is_in(it.1))?;
    Some((widget, if i32::from(pointer.x) < place.x + place.w / 2 { -1 } else { 1 }))
}

impl Widget {
    /// The widget that is `steps` to the right in the row, which goes round.
    pub(super) fn beside(self, steps: i32) -> Self {
        let index = ROW.iter().position(|it| it.0 == self).unwrap_or(0) as i32;
        ROW[(index + steps).rem_euclid(ROW.len() as i32) as usize].0
    }

    pub(super) fn label(self, level: &Level) -> String {
        match self {
            Self::Levels => "Levels".into(),
            Self::Save => "Save".into(),
            Self::CopyCode => "Copy code".into(),
            Self::Undo => "Undo".into(),
            Self::Redo => "Redo".into(),
            Self::Setting(Setting::Length) => format!("Length {}", level.width()),
            Self::Setting(Setting::Time) => format!("Time {} s", level.time_limit),
            Self::Setting(Setting::Theme) => capitalised(level.theme.id()),
            Self::Setting(Setting::Chase) => if level.chase { "Chase" } else { "No chase" }.into(),
            Self::Try => "Try".into(),
        }
    }

    pub(super) fn help(self) -> &'static str {
        match self {
            Self::Levels => "Open another level, or paste a friend's code",
            Self::Save => "Save the level under a name",
            Self::CopyCode => "Copy the level as a code, to paste into a message",
            Self::Undo => "Take back the last change",
            Self::Redo => "Make that change again",
            Self::Setting(Setting::Length) => "The length, in tiles. The right end moves",
            Self::Setting(Setting::Time) => "How long a runner has",
            Self::Setting(Setting::Theme) => "The scenery and its tune",
            Self::Setting(Setting::Chase) => "Whether God comes after the runner in person",
            Self::Try => "Run the level from its start",
        }
    }
}

impl Setting {
    /// `level` with this setting one step down (-1) or up (1). The length is cut from `uncut`, the
    /// level before a run of steps, so that going too far and back again loses nothing.
    pub(super) fn stepped(self, level: &Level, uncut: &Level, by: i32) -> Level {
        let mut next = level.clone();
        match self {
            Self::Length => {
                let length = next_multiple(level.width(), LENGTH_STEP, by);
                next = uncut.resized(length.max(MIN_LENGTH.min(level.width())));
            }
            Self::Time => next.time_limit = stepped_time(level.time_limit as i32, by) as u32,
            Self::Theme => {
                let index = (level.theme as i32 + by).rem_euclid(Theme::ALL.len() as i32);
                next.theme = Theme::ALL[index as usize];
            }
            Self::Chase => next.chase = !level.chase,
        }
        next
    }

    /// Whether a held key or button goes on stepping it.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Length | Self::Time)
    }
}

/// Short times go by single seconds, and long ones by minutes.
fn stepped_time(seconds: i32, by: i32) -> i32 {
    let step = match seconds + by {
        ..=30 => 1,
        31..=180 => 5,
        _ => 60,
    };
    next_multiple(seconds, step, by).clamp(1, MAX_SECONDS)
}

/// The nearest multiple of `step` that is below (-1) or above (1) a positive `value`.
fn next_multiple(value: i32, step: i32, by: i32) -> i32 {
    if by < 0 { (value - 1) / step * step } else { (value / step + 1) * step }
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}
