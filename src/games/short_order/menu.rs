//! What is served: the eight plain waves, and the Full Menu's places and rounds.
//!
//! Each new thing is shown by itself in a formation that stays high, then tested, then mixed. A
//! serving has at most one pattern that comes down to the ship's row, so there is always a gap.

use serde::{Deserialize, Serialize};

use super::boss::BossKind;
use super::dish::Dish::{self, *};
use super::patterns::Pattern::{self, *};
use crate::engine::seconds;

/// Where a round is played. The `stage` option names one by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Place {
    #[serde(rename = "1")]
    Diner,
    #[serde(rename = "2")]
    DriveIn,
    #[serde(rename = "3")]
    Kitchen,
}

impl Place {
    pub(super) const ALL: [Self; 3] = [Self::Diner, Self::DriveIn, Self::Kitchen];

    /// From 1.
    pub(super) fn stage(self) -> u32 {
        self as u32 + 1
    }
}

/// What a round holds.
#[derive(Clone, Copy)]
pub(super) enum Course {
    /// Twenty of one dish, from [`WAVES`].
    Wave,
    Level(&'static Level),
    Bonus(Bonus),
    Boss(BossKind),
}

/// A round of the Full Menu that is cleared by destroying all its dishes.
pub(super) struct Level {
    pub(super) name: &'static str,
    /// Each comes when the one before is gone.
    pub(super) servings: &'static [Serving],
    /// How many dishes fire at once.
    pub(super) gunners: u32,
    /// Ticks from one of the place's hazards to the next.
    pub(super) hazard_ticks: Option<u32>,
}

/// The dishes that are on the field together.
pub(super) struct Serving {
    pub(super) groups: &'static [Group],
    /// A line on what is new in it, if anything is.
    pub(super) advice: &'static str,
}

/// Dishes in one formation.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) pattern: Pattern,
    /// They are spread evenly over the pattern's slots.
    pub(super) count: usize,
    /// Dealt out in turn.
    pub(super) dishes: &'static [Dish],
    /// 1 is the speed at which the pattern is written.
    pub(super) tempo: f32,
}

impl Group {
    pub(super) const fn new(pattern: Pattern, count: usize, dishes: &'static [Dish]) -> Self {
        Self { pattern, count, dishes, tempo: 1.0 }
    }

    pub(super) const fn at(self, tempo: f32) -> Self {
        Self { tempo, ..self }
    }
}

/// A timed round in which nothing hurts and shots are free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Bonus {
    /// Shoot every dish of a parade.
    HappyHour,
    /// Catch every falling coin.
    TipJar,
    /// Fill tickets from conveyor belts.
    RushOrder,
}

/// The plain waves, in the order of the levels. Each is all of its first dish, unless there
/// are tickets to fill.
pub(super) const WAVES: [(Pattern, &[Dish]); 8] = [
    (LevelFlight, &[Hamburger, Doughnut, IceCube]),
    (MarchingBlock, &[Doughnut, Pizza, FriedEgg]),
    (TravellingWave, &[HotDog, Milkshake, IceCube]),
    (CrossingRows, &[Pizza, Hamburger, Doughnut]),
    (TurningRing, &[FriedEgg, Taco, Milkshake]),
    (FallingColumns, &[Milkshake, HotDog, FriedEgg]),
    (DivingFormation, &[Taco, IceCube, Pizza]),
    (Hail, &[IceCube, Milkshake, Hamburger]),
];

pub(super) const ROUNDS_A_PLACE: u32 = 6;

/// The Full Menu. A bonus round is the rest before each place's last level and boss.
pub(super) const COURSES: [Course; 18] = [
    Course::Level(&OPENING_TIME),
    Course::Level(&LUNCH_RUSH),
    Course::Level(&MEATBALL_SHOWER),
    Course::Bonus(Bonus::HappyHour),
    Course::Level(&JUST_DESSERTS),
    Course::Boss(BossKind::BigStack),
    Course::Level(&COMING_ATTRACTIONS),
    Course::Level(&BOTTOMLESS_CUP),
    Course::Level(&SPAGHETTI_WESTERN),
    Course::Bonus(Bonus::TipJar),
    Course::Level(&DOUBLE_FEATURE),
    Course::Boss(BossKind::GeneralAdmission),
    Course::Level(&RETURN_TO_SENDER),
    Course::Level(&INTO_THE_FIRE),
    Course::Level(&DEEP_FREEZE),
    Course::Bonus(Bonus::RushOrder),
    Course::Level(&THE_WORKS),
    Course::Boss(BossKind::Chef),
];

pub(super) const PARADE: Group =
    Group::new(Parade, 30, &[Hamburger, Doughnut, HotDog, Pizza, FriedEgg, Milkshake]);
pub(super) const CONVEYORS: Group = Group::new(Belts, 20, &[Taco, Milkshake, FriedEgg, Pizza]);

const fn serving(groups: &'static [Group]) -> Serving {
    Serving { groups, advice: "" }
}

const fn lesson(advice: &'static str, groups: &'static [Group]) -> Serving {
    Serving { groups, advice }
}

const OPENING_TIME: Level = Level {
    name: "OPENING TIME",
    servings: &[
        lesson(
            "Shoot the marked dishes, in the order of the ticket.",
            &[Group::new(LevelFlight, 10, &[Hamburger, Doughnut]).at(0.6)],
        ),
        lesson(
            "Shots follow your ship. Steer them!",
            &[Group::new(FigureEight, 10, &[HotDog, Hamburger, Doughnut]).at(0.7)],
        ),
    ],
    gunners: 1,
    hazard_ticks: None,
};

const LUNCH_RUSH: Level = Level {
    name: "LUNCH RUSH",
    servings: &[
        lesson(
            "Energy drains as you wait. Filled tickets drop refills.",
            &[Group::new(MarchingBlock, 10, &[Doughnut, Pizza, Hamburger]).at(0.8)],
        ),
        serving(&[Group::new(CrossingRows, 16, &[Pizza, HotDog, Doughnut]).at(0.8)]),
    ],
    gunners: 1,
    hazard_ticks: None,
};

const MEATBALL_SHOWER: Level = Level {
    name: "MEATBALL SHOWER",
    servings: &[
        lesson(
            "Meatballs land where the warning stands.",
            &[Group::new(LevelFlight, 14, &[FriedEgg, Hamburger, Pizza])],
        ),
        serving(&[Group::new(TravellingWave, 14, &[HotDog, FriedEgg, Doughnut]).at(0.8)]),
    ],
    gunners: 1,
    hazard_ticks: Some(seconds(4.5)),
};

const JUST_DESSERTS: Level = Level {
    name: "JUST DESSERTS",
    servings: &[
        lesson(
            "A banana split bursts into two scoops. They spoil no ticket.",
            &[Group::new(FigureEight, 8, &[BananaSplit, Milkshake, Doughnut, Milkshake])],
        ),
        serving(&[
            Group::new(FallingColumns, 12, &[Milkshake, Doughnut, FriedEgg]).at(0.7),
            Group::new(Patrol, 2, &[BananaSplit]),
        ]),
    ],
    gunners: 2,
    hazard_ticks: Some(seconds(7.0)),
};

const COMING_ATTRACTIONS: Level = Level {
    name: "COMING ATTRACTIONS",
    servings: &[
        lesson(
            "Craters blow popcorn, and it comes down slowly on the moon.",
            &[Group::new(LevelFlight, 10, &[Taco, HotDog, Milkshake]).at(1.1)],
        ),
        serving(&[Group::new(DivingFormation, 12, &[Taco, Pizza, Taco, Hamburger])]),
        serving(&[Group::new(TurningRing, 9, &[FriedEgg, Doughnut, Pizza]).at(0.7)]),
    ],
    gunners: 2,
    hazard_ticks: Some(seconds(6.0)),
};

const BOTTOMLESS_CUP: Level = Level {
    name: "BOTTOMLESS CUP",
    servings: &[
        lesson(
            "Steam shields a coffee pot's neighbours, but not the pot.",
            &[Group::new(Carousels, 15, &[CoffeePot, Doughnut, FriedEgg, Doughnut, FriedEgg])],
        ),
        serving(&[Group::new(
            MarchingBlock,
            20,
            &[Doughnut, FriedEgg, Pizza, Doughnut, Pizza, FriedEgg, CoffeePot],
        )]),
    ],
    gunners: 2,
    hazard_ticks: Some(seconds(10.0)),
};

const SPAGHETTI_WESTERN: Level = Level {
    name: "SPAGHETTI WESTERN",
    servings: &[
        lesson(
            "Spaghetti steals energy with its fork. Shoot it to get that back.",
            &[Group::new(LevelFlight, 10, &[Taco, Pizza]), Group::new(Patrol, 2, &[Spaghetti])],
        ),
        serving(&[Group::new(FigureEight, 10, &[Spaghetti, Taco, HotDog, Pizza]).at(1.2)]),
        serving(&[
            Group::new(TravellingWave, 10, &[HotDog, Taco]),
            Group::new(Patrol, 3, &[Spaghetti]),
        ]),
    ],
    gunners: 3,
    hazard_ticks: Some(seconds(9.0)),
};

const DOUBLE_FEATURE: Level = Level {
    name: "DOUBLE FEATURE",
    servings: &[
        serving(&[
            Group::new(Hail, 9, &[IceCube]).at(0.6),
            Group::new(LevelFlight, 6, &[Milkshake, BananaSplit, Doughnut]),
        ]),
        serving(&[
            Group::new(Carousels, 15, &[CoffeePot, Hamburger, Taco, HotDog, Milkshake]).at(1.2),
            Group::new(Patrol, 2, &[Spaghetti]),
        ]),
    ],
    gunners: 3,
    hazard_ticks: Some(seconds(6.5)),
};

const RETURN_TO_SENDER: Level = Level {
    name: "RETURN TO SENDER",
    servings: &[
        lesson(
            "A waffle's pan returns your shots. Wait until it lifts.",
            &[Group::new(LevelFlight, 9, &[Waffle, FriedEgg, Doughnut]).at(0.8)],
        ),
        serving(&[
            Group::new(FigureEight, 10, &[FriedEgg, Hamburger, Milkshake]).at(1.2),
            Group::new(Patrol, 3, &[Waffle]),
        ]),
        serving(&[Group::new(CrossingRows, 10, &[Pizza, Waffle, HotDog, FriedEgg]).at(1.1)]),
    ],
    gunners: 3,
    hazard_ticks: None,
};

const INTO_THE_FIRE: Level = Level {
    name: "INTO THE FIRE",
    servings: &[
        lesson(
            "Every second burner lights. Stand on a cold one.",
            &[Group::new(LevelFlight, 13, &[Hamburger, Spaghetti, HotDog, Pizza, Taco]).at(1.3)],
        ),
        serving(&[Group::new(
            DivingFormation,
            20,
            &[Taco, Waffle, Pizza, CoffeePot, HotDog, Taco],
        )]),
    ],
    gunners: 4,
    hazard_ticks: Some(seconds(7.0)),
};

const DEEP_FREEZE: Level = Level {
    name: "DEEP FREEZE",
    servings: &[
        serving(&[
            Group::new(Hail, 10, &[IceCube]).at(0.75),
            Group::new(Patrol, 3, &[Milkshake, Waffle]),
        ]),
        serving(&[Group::new(FallingColumns, 11, &[Milkshake, IceCube, Doughnut, BananaSplit])]),
        serving(&[Group::new(FigureEight, 7, &[IceCube, BananaSplit, Spaghetti]).at(1.4)]),
    ],
    gunners: 4,
    hazard_ticks: Some(seconds(11.0)),
};

const THE_WORKS: Level = Level {
    name: "THE WORKS",
    servings: &[
        serving(&[Group::new(
            TurningRing,
            12,
            &[FriedEgg, Waffle, Pizza, CoffeePot, Doughnut, Taco],
        )]),
        serving(&[
            Group::new(TravellingWave, 10, &[HotDog, IceCube, Hamburger]).at(1.2),
            Group::new(Patrol, 3, &[Spaghetti, BananaSplit]),
        ]),
        serving(&[Group::new(
            Carousels,
            15,
            &[CoffeePot, Waffle, Milkshake, Spaghetti, Hamburger],
        )
        .at(1.4)]),
    ],
    gunners: 5,
    hazard_ticks: Some(seconds(8.0)),
};
