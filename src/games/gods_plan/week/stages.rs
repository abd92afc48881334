//! The fifteen levels of the week, and their medal times.

use crate::assets::levels;
use crate::engine::{Board, Choice, TICKS_PER_SECOND};
use crate::games::gods_plan::level::Level;
use crate::games::gods_plan::report::arrival_points;

pub(in super::super) const LEVEL_COUNT: usize = 15;

/// How the level option names them. Each one's help is its idea.
pub(in super::super) static CHOICES: [Choice; LEVEL_COUNT] = [
    Choice::new("monday-1", "Monday 1", "Run, and jump: the longer you hold it, the higher."),
    Choice::new("monday-2", "Monday 2", "A spring throws you six tiles up. Steer in the air."),
    Choice::new("monday-3", "Monday 3", "Turrets face both ways. A mark at the edge is a bullet."),
    Choice::new("tuesday-1", "Tuesday 1", "Cracked blocks give way. Do not stand about."),
    Choice::new("tuesday-2", "Tuesday 2", "Platforms come back. Wait for yours, and ride it."),
    Choice::new(
        "tuesday-3",
        "Tuesday 3",
        "Clouds strike every three seconds. Branches keep you dry.",
    ),
    Choice::new(
        "wednesday-1",
        "Wednesday 1",
        "Conveyors help or hinder, and carry you if you stop.",
    ),
    Choice::new("wednesday-2", "Wednesday 2", "Saws keep to their rails. Learn the beat, then go."),
    Choice::new("wednesday-3", "Wednesday 3", "Take the lifts. You can jump up through them."),
    Choice::new("thursday-1", "Thursday 1", "From spring to spring, with mines between."),
    Choice::new("thursday-2", "Thursday 2", "The belts bring you to the saws."),
    Choice::new("thursday-3", "Thursday 3", "The floor falls away, and you are under fire."),
    Choice::new("friday-1", "Friday 1", "From one moving desk to the next, with hardly a floor."),
    Choice::new("friday-2", "Friday 2", "Every form goes upstairs and back. Mind the glue."),
    Choice::new("friday-3", "Friday 3", "God comes in person. Do not look back."),
];

/// Each one's text, and its gold time in seconds: a tenth more than the solver takes with 4 px of
/// room round every trap, rounded up. A test holds them to that.
const STAGES: [(&str, u32); LEVEL_COUNT] = [
    (levels::MONDAY_1, 24),
    (levels::MONDAY_2, 29),
    (levels::MONDAY_3, 32),
    (levels::TUESDAY_1, 27),
    (levels::TUESDAY_2, 35),
    (levels::TUESDAY_3, 27),
    (levels::WEDNESDAY_1, 33),
    (levels::WEDNESDAY_2, 29),
    (levels::WEDNESDAY_3, 29),
    (levels::THURSDAY_1, 29),
    (levels::THURSDAY_2, 29),
    (levels::THURSDAY_3, 29),
    (levels::FRIDAY_1, 31),
    (levels::FRIDAY_2, 44),
    (levels::FRIDAY_3, 45),
];

/// The times of bronze, silver and gold, as percentages of gold's.
const MEDAL_PERCENTS: [u32; 3] = [170, 125, 100];

pub(in super::super) fn index_of(id: &str) -> Option<usize> {
    CHOICES.iter().position(|choice| choice.id == id)
}

pub(in super::super) fn level(stage: usize) -> Level {
    Level::parse(STAGES[stage].0).expect("a test reads every level of the week")
}

pub(in super::super) fn board(stage: usize) -> Board {
    Board::new([&CHOICES[stage]])
}

/// The longest that a finish may take for bronze, silver and gold. Each is whole seconds.
pub(in super::super) fn medal_ticks(stage: usize) -> [u32; 3] {
    MEDAL_PERCENTS.map(|percent| (STAGES[stage].1 * percent).div_ceil(100) * TICKS_PER_SECOND)
}

/// The best medal that a finish after this many ticks earns: 0 for bronze to 2 for gold.
pub(super) fn grade(stage: usize, ticks: u32) -> Option<usize> {
    medal_ticks(stage).iter().rposition(|&limit| ticks <= limit)
}

/// The medal times as scores, for the level's board.
pub(in super::super) fn targets(stage: usize) -> [u64; 3] {
    let deadline = level(stage).time_limit * TICKS_PER_SECOND;
    medal_ticks(stage).map(|ticks| arrival_points(deadline - ticks))
}
