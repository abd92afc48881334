//! The game's options.

use serde::{Deserialize, Deserializer};

use super::level::{Theme, base};
use super::mode::{MODE, ModeId};
use super::party::{PLAYERS, SEATS};
use super::settings::{Difficulty, God};
use super::tuning::MAX_RUNNERS;
use super::twist::{TWIST, Twist};
use super::week;
use crate::engine::{Choice, OptionKind, OptionSpec, StoryMode};

/// The values of [`OPTIONS`].
#[derive(Deserialize)]
pub(crate) struct Options {
    pub(super) mode: ModeId,
    /// A base level's id, or the path of a file.
    pub(super) level: String,
    pub(super) difficulty: Difficulty,
    pub(super) runners: usize,
    /// Of a party: its people, and its seats.
    pub(super) players: usize,
    pub(super) seats: usize,
    pub(super) god: God,
    /// In place of the level's own.
    #[serde(deserialize_with = "theme_or_auto")]
    pub(super) theme: Option<Theme>,
    look: RunnerLook,
    look2: RunnerLook,
    look3: RunnerLook,
    look4: RunnerLook,
    god_look: GodLook,
    pub(super) story: StoryMode,
    pub(super) twist: Twist,
}

/// In the order of the runners' sheet.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum RunnerLook {
    Clerk,
    Jogger,
    Student,
    Banker,
    Barista,
    Builder,
    Angel,
}

/// In the order of God's sheet.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GodLook {
    Elder,
    Thunderer,
    Goddess,
}

impl Options {
    /// The index of the base level, unless the level is a file.
    pub(super) fn base_level(&self) -> Option<usize> {
        base::CHOICES.iter().position(|level| level.id == self.level)
    }

    /// The index of each runner's look.
    pub(super) fn looks(&self) -> [usize; MAX_RUNNERS] {
        [self.look, self.look2, self.look3, self.look4].map(|look| look as usize)
    }

    pub(super) fn god_look(&self) -> usize {
        self.god_look as usize
    }
}

fn theme_or_auto<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Theme>, D::Error> {
    Ok(Theme::named(&String::deserialize(from)?))
}

pub(super) static OPTIONS: [OptionSpec; 15] = [
    MODE, LEVEL, DIFFICULTY, RUNNERS, GOD, THEME, LOOK, LOOK2, LOOK3, LOOK4, GOD_LOOK, STORY,
    TWIST, PLAYERS, SEATS,
];

pub(super) const LEVEL: OptionSpec = OptionSpec {
    id: "level",
    label: "Level",
    help: "The way to work.",
    default: "first-commute",
    kind: OptionKind::Level(&base::CHOICES, &week::CHOICES),
};

pub(super) const DIFFICULTY: OptionSpec = OptionSpec {
    id: "difficulty",
    label: "Difficulty",
    help: "How many pieces God has.",
    default: "normal",
    kind: OptionKind::Choice(&[
        Choice::new("easy", "Easy", "God has 7 pieces, and leaves plenty of room."),
        Choice::new("normal", "Normal", "God has 12 pieces. Double score."),
        Choice::new("hard", "Hard", "God has 20 pieces, and leaves little room. Triple score."),
    ]),
};

pub(super) const RUNNERS: OptionSpec = OptionSpec {
    id: "runners",
    label: "Runners",
    help: "Two can share the keyboard. Gamepads or the computer run the rest.",
    default: "1",
    kind: OptionKind::Number { min: 1, max: MAX_RUNNERS as u32, step: 1 },
};

pub(super) const COMPUTER_GOD: Choice =
    Choice::new("ai", "Computer", "The computer lays new traps each time.");
pub(super) const HUMAN_GOD: Choice =
    Choice::new("human", "A player", "A player lays the traps, then throws lightning.");

pub(super) const GOD: OptionSpec = OptionSpec {
    id: "god",
    label: "God",
    help: "Who lays the traps.",
    default: COMPUTER_GOD.id,
    kind: OptionKind::Choice(&[
        COMPUTER_GOD,
        HUMAN_GOD,
        Choice::new("solo", "A lone player", "A player lays the traps, and the computer runs."),
        Choice::new("none", "Nobody", "The level as it is, for practice."),
    ]),
};

const THEME: OptionSpec = OptionSpec {
    id: "theme",
    label: "Theme",
    help: "The scenery and its tune.",
    default: "auto",
    kind: OptionKind::Choice(&[
        Choice::new("auto", "The level's", "Each level has its own."),
        Choice::new("street", "Street", "A bright morning in town."),
        Choice::new("park", "Park", "The long way round, through the trees."),
        Choice::new("works", "Works", "A building site."),
        Choice::new("underground", "Underground", "Mind the gap."),
        Choice::new("heaven", "Heaven", "God's own office."),
    ]),
};

pub(super) const LOOK: OptionSpec = OptionSpec {
    id: "look",
    label: "Runner's look",
    help: "Who is late for work.",
    default: "clerk",
    kind: OptionKind::Choice(&[
        Choice::new("clerk", "Clerk", "An ordinary man."),
        Choice::new("jogger", "Jogger", "Ponytail, and no time to lose."),
        Choice::new("student", "Student", "Late for a lecture."),
        Choice::new("banker", "Banker", "Never without the bowler hat."),
        Choice::new("barista", "Barista", "Runs on the house blend."),
        Choice::new("builder", "Builder", "The hat will not help."),
        Choice::new("angel", "Angel", "Employee of the millennium."),
    ]),
};
pub(super) const LOOK2: OptionSpec =
    OptionSpec { id: "look2", label: "Second runner's look", default: "jogger", ..LOOK };
pub(super) const LOOK3: OptionSpec =
    OptionSpec { id: "look3", label: "", default: "student", ..LOOK };
pub(super) const LOOK4: OptionSpec =
    OptionSpec { id: "look4", label: "", default: "banker", ..LOOK };

pub(super) const GOD_LOOK: OptionSpec = OptionSpec {
    id: "god_look",
    label: "God's look",
    help: "Who is offended.",
    default: "elder",
    kind: OptionKind::Choice(&[
        Choice::new("elder", "Elder", "The beard and the halo."),
        Choice::new("thunderer", "Thunderer", "Horns, and a short temper."),
        Choice::new("goddess", "Goddess", "She is not to be ignored."),
    ]),
};

const STORY: OptionSpec = OptionSpec {
    id: "story",
    label: "",
    help: "When the story is told.",
    default: "once",
    kind: OptionKind::Choice(&[
        Choice::new("once", "Once", "The story is told before a player's first game."),
        Choice::new("always", "Always", "The story is told before each game."),
        Choice::new("never", "Never", "Straight to work."),
    ]),
};
