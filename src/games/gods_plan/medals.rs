//! The medals of God's Plan, and their judge. Each is earned at the office door.

use super::event::Event;
use super::level::base;
use super::mode::AnyMode;
use super::party::{LIFE_OF_THE_PARTY, SOLE_SURVIVOR};
use super::runner::Runner;
use super::settings::Difficulty;
use super::tuning::MAX_RUNNERS;
use super::week::{LEVEL_COUNT, Week};
use super::{GodsPlan, Round};
use crate::assets::gods_plan as art;
use crate::engine::{Judge, Medal, MedalProgress, Medals, Total, seconds};

pub(super) const CLOCKED_IN: Medal = Medal::new("clocked-in", "Clocked In", "Reach the office.");
pub(super) const HARD_DAY: Medal =
    Medal::new("hard-day", "Hard Day", "Reach the office on hard.").in_modes(&["quick"]);
pub(super) const NO_BRAKES: Medal =
    Medal::new("no-brakes", "No Brakes", "Set off, and never let go of Right until the office.");
pub(super) const TOP_FLOOR: Medal =
    Medal::new("top-floor", "Top Floor", "Finish High Steel on hard.").in_modes(&["quick"]);
pub(super) const CLOSE_SHAVE: Medal = Medal::new(
    "close-shave",
    "Close Shave",
    "Have lightning strike a step away, and still arrive.",
);
pub(super) const FEATHERWEIGHT: Medal = Medal::new(
    "featherweight",
    "Featherweight",
    "Hop all the way: never a third of a second on the ground.",
);

pub(super) const COFFEE_BREAK: Medal =
    Medal::new("coffee-break", "Coffee Break", "Bring a cup of coffee to the office.")
        .in_modes(&["week"]);
pub(super) const EARLY_BIRD: Medal =
    Medal::new("early-bird", "Early Bird", "Set a gold time in the Working Week.")
        .in_modes(&["week"]);
pub(super) const THE_WEEKEND: Medal =
    Medal::new("the-weekend", "The Weekend", "Outrun God on Friday.").in_modes(&["week"]);
pub(super) const FULL_OF_BEANS: Medal =
    Medal::new("full-of-beans", "Full of Beans", "Collect all fifteen cups.")
        .with_goal(LEVEL_COUNT as u32)
        .in_modes(&["week"]);

pub(super) static MEDALS: Medals = Medals {
    list: &[
        CLOCKED_IN,
        HARD_DAY,
        NO_BRAKES,
        TOP_FLOOR,
        CLOSE_SHAVE,
        FEATHERWEIGHT,
        COFFEE_BREAK,
        EARLY_BIRD,
        THE_WEEKEND,
        FULL_OF_BEANS,
        LIFE_OF_THE_PARTY,
        SOLE_SURVIVOR,
    ],
    icons: art::MEDALS,
    totals: &[
        Total { event: "jump", label: "Jumps" },
        Total { event: "runner_died", label: "Accidents" },
        Total { event: "coffee", label: "Coffees" },
    ],
};

/// How near to a runner's middle a bolt's is a step away, in pixels.
const STEP: f32 = 32.0;
/// The ticks on the ground that end a run of hops.
const LONGEST_REST: u32 = seconds(1.0) / 3;

/// Watches each runner.
#[derive(Clone, Default)]
pub(super) struct MedalJudge {
    journeys: [Journey; MAX_RUNNERS],
}

/// How one runner has gone so far. Waiting at the start does not count.
#[derive(Clone, Copy, Default)]
struct Journey {
    has_set_off: bool,
    has_let_go: bool,
    ticks_on_ground: u32,
    has_rested: bool,
    had_close_shave: bool,
}

impl Journey {
    fn follow(&mut self, runner: &Runner, events: &[Event]) {
        let is_close = |event: &Event| matches!(event, Event::Strike(foot) if (foot.x - runner.body.feet.x).abs() <= STEP);
        self.had_close_shave |= events.iter().any(is_close);
        self.has_set_off |= runner.leaning != 0;
        if self.has_set_off {
            self.has_let_go |= runner.leaning != 1;
            self.ticks_on_ground = if runner.body.grounded { self.ticks_on_ground + 1 } else { 0 };
            self.has_rested |= self.ticks_on_ground >= LONGEST_REST;
        }
    }
}

impl Judge<Round> for MedalJudge {
    fn observe(&mut self, game: &Round, events: &[Event], medals: &mut MedalProgress) {
        // The ghost and God's own tries are races too, and each race starts its clock anew.
        if game.race.clock <= 1 {
            self.journeys = Default::default();
        }
        for (journey, runner) in self.journeys.iter_mut().zip(&game.race.runners) {
            journey.follow(runner, events);
        }
        let has_arrived = events.iter().any(|event| matches!(event, Event::Win(_)));
        if let Some(winner) = game.race.winner.filter(|_| has_arrived) {
            award(game, self.journeys[winner], medals);
        }
    }
}

impl Judge<GodsPlan> for MedalJudge {
    fn observe(&mut self, game: &GodsPlan, events: &[Event], medals: &mut MedalProgress) {
        match &game.mode {
            AnyMode::Party(party) => party.award(medals),
            _ => self.observe(game.mode().round(), events, medals),
        }
        if let Some(week) = game.week().filter(|week| week.has_won()) {
            award_for_week(week, medals);
        }
    }
}

fn award_for_week(week: &Week, medals: &mut MedalProgress) {
    const GOLD: usize = 2;
    medals.earn_if(&COFFEE_BREAK, week.has_cup());
    medals.earn_if(&EARLY_BIRD, week.grade(week.round.race.clock) == Some(GOLD));
    medals.earn_if(&THE_WEEKEND, week.stage + 1 == LEVEL_COUNT);
    medals.reach(&FULL_OF_BEANS, week.cups() as u32);
}

fn award(game: &Round, journey: Journey, medals: &mut MedalProgress) {
    let is_hard = game.settings.difficulty == Difficulty::Hard;
    let is_high_steel =
        game.settings.base.is_some_and(|index| base::CHOICES[index].id == "high-steel");
    medals.earn_if(&CLOCKED_IN, true);
    medals.earn_if(&HARD_DAY, is_hard);
    medals.earn_if(&NO_BRAKES, !journey.has_let_go);
    medals.earn_if(&TOP_FLOOR, is_hard && is_high_steel);
    medals.earn_if(&CLOSE_SHAVE, journey.had_close_shave);
    medals.earn_if(&FEATHERWEIGHT, !journey.has_rested);
}
