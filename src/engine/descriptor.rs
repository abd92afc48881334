//! All that the launcher, the menus and the command line know of a game.

use std::ops::Range;

use super::{Board, Factory, Front, Lan, LevelTools, Medals, MenuEntry, OptionSpec, RulesVersion};
use crate::assets::SheetId;
use crate::gfx::Color;
use crate::input::{Control, Point};

/// Describes a game.
pub(crate) struct Descriptor {
    /// Its name on the command line and in players' files.
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    /// One sentence for the launcher.
    pub(crate) tagline: &'static str,
    /// 224×88 px.
    pub(crate) logo: SheetId,
    /// An animated sprite of about 32 px that stands for it in lists.
    pub(crate) mascot: Picture,
    pub(crate) accent: Color,
    /// Its title screen, its modes' cards and its scores to beat.
    pub(crate) front: &'static Front,
    pub(crate) options: &'static [OptionSpec],
    pub(crate) controls: &'static [Control],
    pub(crate) instructions: &'static [Page],
    /// Every board that `Game::board` can give.
    pub(crate) boards: fn() -> Vec<Board>,
    /// The stats that boards and the end screen show: four at most.
    pub(crate) columns: &'static [Column],
    /// Buttons of its own on the title screen, and rows of its own in the pause menu.
    pub(crate) start_menu: &'static [MenuEntry],
    pub(crate) pause_menu: &'static [MenuEntry],
    /// The top left corner of the 14×14 pause button, which the arcade draws over the game.
    pub(crate) pause_button: Point,
    /// Ticks from the end of the game to the end screen.
    pub(crate) outro: u32,
    /// Its heaviest setups, smallest first, for `blitcade bench` to time beside its default one.
    pub(crate) benchmarks: &'static [Benchmark],
    pub(crate) medals: &'static Medals,
    /// The options that the date picks for the daily challenge, each among the choices given here.
    /// The first is the twist.
    pub(crate) daily: &'static [OptionSpec],
    /// How it is played over a network, if it can be.
    pub(crate) lan: Option<&'static Lan>,
    /// What the level browser needs, if whole levels can be made for it.
    pub(crate) level_tools: Option<&'static LevelTools>,
    /// Always `Factory::of::<TheGame, ItsJudge>()`.
    pub(crate) factory: Factory,
}

impl Descriptor {
    /// The version of the rules that new runs are played by.
    pub(crate) fn rules(&self) -> RulesVersion {
        self.factory.rules
    }

    /// The option with this id, which the game's front names.
    pub(crate) fn option(&self, id: &str) -> &'static OptionSpec {
        self.options.iter().find(|spec| spec.id == id).expect("a test opens every second step")
    }

    /// The option that names a level, if the game has levels.
    pub(crate) fn level_option(&self) -> Option<&'static OptionSpec> {
        self.options.iter().find(|spec| spec.is_level())
    }
}

/// A setup that shows how a game scales.
pub(crate) struct Benchmark {
    /// The workload's name, such as `horde@10000`.
    pub(crate) name: &'static str,
    /// How many ticks from the start are timed.
    pub(crate) ticks: usize,
    /// Each option that differs from its default, with its value.
    pub(crate) options: &'static [(&'static str, &'static str)],
}

/// A stat that is worth keeping with a score.
pub(crate) struct Column {
    pub(crate) stat: &'static str,
    /// Nine letters at most.
    pub(crate) label: &'static str,
}

/// One screen of instructions.
pub(crate) struct Page {
    pub(crate) title: &'static str,
    /// Up to five in one column, or up to ten in two.
    pub(crate) paragraphs: &'static [Paragraph],
}

/// Up to three lines of instructions, beside a picture.
pub(crate) struct Paragraph {
    pub(crate) picture: Picture,
    /// A control's full id in braces, such as `{fire}`, stands for its key as it is bound now.
    pub(crate) text: &'static str,
}

/// A looping run of a sheet's frames.
#[derive(Clone)]
pub(crate) struct Picture {
    pub(crate) sheet: SheetId,
    pub(crate) frames: Range<usize>,
}

impl Picture {
    pub(crate) const TICKS_A_FRAME: usize = 9;

    /// One frame alone.
    pub(crate) const fn still(sheet: SheetId, frame: usize) -> Self {
        Self { sheet, frames: frame..frame + 1 }
    }

    /// The frame to show after `clock` ticks.
    pub(crate) fn frame(&self, clock: usize) -> usize {
        self.frames.start + clock / Self::TICKS_A_FRAME % self.frames.len().max(1)
    }
}

impl Paragraph {
    pub(crate) const fn new(sheet: SheetId, frames: Range<usize>, text: &'static str) -> Self {
        Self { picture: Picture { sheet, frames }, text }
    }
}
