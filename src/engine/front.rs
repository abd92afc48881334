//! A game's front: what its title screen, its second step and its results screen are built from.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use super::{Board, Options, Picture, StageRecord};
use crate::assets::{SheetId, TuneId};
use crate::input::Point;
use crate::math::sin;
use crate::ui::{Canvas, Theme};

/// How a game presents itself around play.
#[derive(Clone)]
pub(crate) struct Front {
    /// Covers the screen with the title picture as it is after this many ticks. The cards cover
    /// most of what is below y = 236.
    pub(crate) scene: fn(&mut Canvas, u32),
    /// The top left corner of the logo on the title screen.
    pub(crate) logo_at: Point,
    pub(crate) tune: TuneId,
    /// The style of all the arcade's windows and menus while this game is open.
    pub(crate) theme: Theme,
    /// The cup that a win shows, 88×108 px.
    pub(crate) trophy: SheetId,
    /// What rains down on a win.
    pub(crate) confetti: Picture,
    /// One card each, in the order in which the results screen offers them.
    pub(crate) modes: &'static [ModeCard],
    /// The picture of the daily challenge's card, with a blank calendar page centred on x = 72.
    pub(crate) daily_card: Picture,
    /// The picture of the card that takes up suspended work, if the game has any.
    pub(crate) continue_card: Option<Picture>,
    /// The bronze, silver and gold scores of a board, rising.
    pub(crate) targets: fn(&Board) -> [u64; 3],
    /// The top left corner of the best score in play, which takes up to 100×14 px. The badge of a
    /// practice or daily run goes under it.
    pub(crate) best_at: Point,
}

/// A way to play, as a card on the title screen.
pub(crate) struct ModeCard {
    /// Up to 80 px of small text.
    pub(crate) title: &'static str,
    /// One sentence, of up to 290 px.
    pub(crate) line: &'static str,
    /// 104×48 px.
    pub(crate) picture: Picture,
    /// The options that make this mode, each with its value.
    pub(crate) options: &'static [(&'static str, &'static str)],
    /// The options that the player may change on the second step.
    pub(crate) setup: &'static [SetupRow],
}

impl ModeCard {
    /// Whether these options are of this mode.
    pub(crate) fn matches(&self, options: &Options) -> bool {
        self.options.iter().all(|(id, value)| options.get(id) == *value)
    }

    /// The rows of its second step that apply with these options.
    pub(crate) fn rows(&self, options: &Options) -> Vec<&'static SetupRow> {
        self.setup.iter().filter(|row| (row.applies)(options)).collect()
    }
}

/// An option on a mode's second step.
pub(crate) struct SetupRow {
    /// The option's id.
    pub(crate) option: &'static str,
    /// One for each of its choices, then one for any other value, such as a player's own level.
    /// Each is 104×56 px at most. With none, the value is shown in words.
    pub(crate) pictures: &'static [Picture],
    /// It holds in the menus alone: `--set` reaches every value.
    pub(crate) lock: Lock,
    applies: fn(&Options) -> bool,
}

/// Given a value of an option, says how to unlock it if the menus must not offer it yet.
pub(crate) type Lock = fn(&str, &Progress) -> Option<&'static str>;

/// What a [`Lock`] may look at.
pub(crate) struct Progress<'a> {
    pub(crate) options: &'a Options,
    /// What earlier games asked to have remembered.
    pub(crate) memory: &'a BTreeMap<String, String>,
    /// The ids of the game's medals that the player has.
    pub(crate) medals: &'a [&'static str],
    pub(crate) stages: &'a [StageRecord],
}

impl SetupRow {
    pub(crate) const fn new(option: &'static str) -> Self {
        Self { option, pictures: &[], lock: |_, _| None, applies: |_| true }
    }

    pub(crate) const fn pictured(self, pictures: &'static [Picture]) -> Self {
        Self { pictures, ..self }
    }

    pub(crate) const fn locked(self, lock: Lock) -> Self {
        Self { lock, ..self }
    }

    /// The row is left out unless the other options pass `test`.
    pub(crate) const fn only_if(self, test: fn(&Options) -> bool) -> Self {
        Self { applies: test, ..self }
    }
}

/// How far a cycle of `period` ticks has come, from 0 up to 1.
pub(crate) fn cycle(ticks: u32, period: u32) -> f32 {
    (ticks % period) as f32 / period as f32
}

/// A smooth swing between -1 and 1 that repeats every `period` ticks.
pub(crate) fn swing(ticks: u32, period: u32) -> f32 {
    sin(cycle(ticks, period) * TAU)
}

/// The same swing in whole pixels, up to `reach` either way.
pub(crate) fn bob(ticks: u32, period: u32, reach: i32) -> i32 {
    (swing(ticks, period) * reach as f32).round() as i32
}
