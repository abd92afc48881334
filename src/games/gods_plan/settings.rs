//! The game's options, and their values as the game keeps them.

use serde::Serialize;

use super::level::{Theme, base};
use super::tuning::{MARGINS, MOST_RUNNERS, PIECES};
use crate::engine::{Choice, OptionKind, OptionSpec, Options};

const fn choice(id: &'static str, label: &'static str, help: &'static str) -> Choice {
    Choice { id, label, help }
}

const fn option(
    (id, label): (&'static str, &'static str),
    help: &'static str,
    default: &'static str,
    kind: OptionKind,
) -> OptionSpec {
    OptionSpec { id, label, help, default, kind }
}

const fn look(names: (&'static str, &'static str), default: &'static str) -> OptionSpec {
    option(names, "Who is late for work.", default, OptionKind::Choice(&LOOKS))
}

pub(super) static DIFFICULTIES: [Choice; 3] = [
    choice("easy", "Easy", "God has 7 pieces, and leaves plenty of room."),
    choice("normal", "Normal", "God has 12 pieces. Double score."),
    choice("hard", "Hard", "God has 20 pieces, and leaves little room. Triple score."),
];
static GODS: [Choice; 3] = [
    choice("ai", "Computer", "The computer lays new traps each time."),
    choice("human", "A player", "A player lays the traps, then throws lightning."),
    choice("none", "Nobody", "The level as it is, for practice."),
];
static THEMES: [Choice; 4] = [
    choice("auto", "The level's", "Each level has its own."),
    choice("street", "Street", "A bright morning in town."),
    choice("park", "Park", "The long way round, through the trees."),
    choice("works", "Works", "A building site."),
];
static LOOKS: [Choice; 4] = [
    choice("clerk", "Clerk", "An ordinary man."),
    choice("jogger", "Jogger", "Ponytail, and no time to lose."),
    choice("student", "Student", "Late for a lecture."),
    choice("banker", "Banker", "Never without the bowler hat."),
];
static GOD_LOOKS: [Choice; 3] = [
    choice("elder", "Elder", "The beard and the halo."),
    choice("thunderer", "Thunderer", "Horns, and a short temper."),
    choice("goddess", "Goddess", "She is not to be ignored."),
];
static STORIES: [Choice; 3] = [
    choice("once", "Once", "The story is told before a player's first game."),
    choice("always", "Always", "The story is told before each game."),
    choice("never", "Never", "Straight to work."),
];
const RUNNERS: OptionKind = OptionKind::Number { min: 1, max: MOST_RUNNERS as u32, step: 1 };
pub(super) const LOOK_IDS: [&str; MOST_RUNNERS] = ["look", "look2", "look3", "look4"];

pub(super) static OPTIONS: [OptionSpec; 11] = [
    option(
        ("level", "Level"),
        "The way to work.",
        "first-commute",
        OptionKind::Level(&base::CHOICES),
    ),
    option(
        ("difficulty", "Difficulty"),
        "How many pieces God has.",
        "normal",
        OptionKind::Choice(&DIFFICULTIES),
    ),
    option(
        ("runners", "Runners"),
        "Two can share the keyboard. The computer runs a third and a fourth.",
        "1",
        RUNNERS,
    ),
    option(("god", "God"), "Who lays the traps.", "ai", OptionKind::Choice(&GODS)),
    option(("theme", "Theme"), "The scenery and its tune.", "auto", OptionKind::Choice(&THEMES)),
    look((LOOK_IDS[0], "Runner's look"), "clerk"),
    look((LOOK_IDS[1], "Second runner's look"), "jogger"),
    look((LOOK_IDS[2], ""), "student"),
    look((LOOK_IDS[3], ""), "banker"),
    option(("god_look", "God's look"), "Who is offended.", "elder", OptionKind::Choice(&GOD_LOOKS)),
    option(("story", ""), "When the story is told.", "once", OptionKind::Choice(&STORIES)),
];

/// How many pieces God has, and how much room the computer leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub(super) fn choice(self) -> &'static Choice {
        &DIFFICULTIES[self as usize]
    }

    pub(super) fn pieces(self) -> usize {
        PIECES[self as usize]
    }

    pub(super) fn margin(self) -> f32 {
        MARGINS[self as usize]
    }

    pub(super) fn score_multiplier(self) -> u64 {
        self as u64 + 1
    }
}

/// Who lays the traps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum God {
    Computer,
    Human,
    Nobody,
    /// A lone player who has swapped roles with the computer, which now runs.
    HumanAgainstComputer,
}

impl God {
    pub(super) fn is_human(self) -> bool {
        matches!(self, Self::Human | Self::HumanAgainstComputer)
    }
}

/// What stays the same throughout a round.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Settings {
    /// The index of the base level, unless the level came from a file.
    pub(super) base: Option<usize>,
    pub(super) difficulty: Difficulty,
    pub(super) runners: usize,
    pub(super) god: God,
    /// In place of the level's own.
    pub(super) theme: Option<Theme>,
    pub(super) looks: [usize; MOST_RUNNERS],
    pub(super) god_look: usize,
    /// How often the players have swapped roles.
    pub(super) swaps: usize,
}

impl Settings {
    pub(super) fn new(options: &Options) -> Self {
        let index = |id, choices: &[Choice]| choices.iter().position(|it| it.id == options.get(id));
        let pick = |id, choices: &[Choice]| index(id, choices).unwrap_or_default();
        let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
        Self {
            base: index("level", &base::CHOICES),
            difficulty: difficulties[pick("difficulty", &DIFFICULTIES)],
            runners: options.get("runners").parse().unwrap_or(1),
            god: [God::Computer, God::Human, God::Nobody][pick("god", &GODS)],
            theme: Theme::named(options.get("theme")),
            looks: LOOK_IDS.map(|id| pick(id, &LOOKS)),
            god_look: pick("god_look", &GOD_LOOKS),
            swaps: 0,
        }
    }

    /// The index of a human God's seat, which is the last.
    pub(super) fn god_seat(&self) -> Option<usize> {
        self.god.is_human().then_some(self.runners)
    }

    /// The number of the player whose turn it is to be God, counted by their first seats.
    pub(super) fn god_player(&self) -> usize {
        (self.runners + self.swaps) % (self.runners + 1) + 1
    }
}
