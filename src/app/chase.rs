//! The score to beat during play, and the moment of passing it.

use super::targets::{Grade, Standing};
use crate::assets::arcade::STAR;
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::driver::Run;
use crate::engine::seconds;
use crate::gfx::Rect;
use crate::input::Point;
use crate::math::{Vec2, vec2};
use crate::store::Store;
use crate::ui::{Canvas, Icon, Ink, alpha, colored};

/// How long passing a score is celebrated.
const MOMENT_TICKS: u32 = seconds(2.5);
const STARS: u32 = 14;

/// A score that a run has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Passed {
    Best,
    /// One that no earlier run has reached.
    Target(Grade),
}

/// Watches one run's score against its board as that was at the start.
pub(super) struct Chase {
    pub(super) standing: Standing,
    /// The most that the run has scored while it counted.
    points: u64,
    /// What was passed last, and the ticks since.
    moment: Option<(Passed, u32)>,
}

impl Chase {
    /// A run that is for no board has nothing to chase.
    pub(super) fn new(run: &Run, store: &Store) -> Option<Self> {
        let standing = match run.challenge() {
            Some(challenge) => Standing::of_challenge(store, challenge)?,
            None => Standing::new(store, run.descriptor(), &run.game().board()?),
        };
        let points = if run.is_practice() { 0 } else { run.game().score() };
        Some(Self { standing, points, moment: None })
    }

    /// Takes a tick, and returns what the run has passed in it. Practice passes nothing.
    pub(super) fn observe(&mut self, run: &Run) -> Option<Passed> {
        if let Some((_, age)) = &mut self.moment {
            *age += 1;
        }
        if run.is_practice() {
            return None;
        }
        let passed = self.reach(run.game().score())?;
        self.moment = Some((passed, 0));
        Some(passed)
    }

    fn reach(&mut self, points: u64) -> Option<Passed> {
        let had_beaten_best = self.has_beaten_best();
        let before = self.points.max(self.standing.best_points().unwrap_or(0));
        self.points = self.points.max(points);
        if self.has_beaten_best() && !had_beaten_best {
            return Some(Passed::Best);
        }
        let grade = self.standing.reached(points).filter(|_| points > before)?;
        (self.standing.reached(before) != Some(grade)).then_some(Passed::Target(grade))
    }

    pub(super) fn has_beaten_best(&self) -> bool {
        self.standing.best_points().is_some_and(|best| self.points > best)
    }

    /// Whether a score has just been passed.
    pub(super) fn is_celebrating(&self) -> bool {
        self.moment.is_some_and(|(_, age)| age < MOMENT_TICKS)
    }

    /// The best score until it is passed, and then the next target, with the top left at `corner`.
    pub(super) fn draw(&self, canvas: &mut Canvas, corner: Point) {
        let x = i32::from(corner.x);
        let y = i32::from(corner.y);
        let moment = self.moment.filter(|_| self.is_celebrating());
        let (grade, text) = moment.map_or_else(|| self.goal(), |(passed, _)| cheer(passed));
        let ink = Ink::small(if moment.is_some() { GOLD[4] } else { STEEL[3] });
        let plate = Rect::new(x, y, canvas.text_width(&text, ink) + 23, 14);
        canvas.fill(plate, NIGHT[0].with_alpha(150));
        if let Some((_, age)) = moment {
            draw_moment(canvas, plate, age);
        }
        match grade {
            Some(grade) => grade.draw(canvas, x, y - 2),
            None => canvas.icon(Icon::Trophy, x + 1, y),
        }
        canvas.text(&text, x + 19, y + 1, ink);
    }

    /// What there is to beat now, in words, with its grade if it is a target.
    fn goal(&self) -> (Option<Grade>, String) {
        let best = self.standing.best_points().filter(|&best| best >= self.points);
        match (best, self.standing.next_target(self.points)) {
            (Some(best), _) => (None, format!("Best {best}")),
            (None, Some((grade, target))) => (Some(grade), format!("{} {target}", grade.name())),
            (None, None) => (None, format!("Best {}", self.points)),
        }
    }
}

fn cheer(passed: Passed) -> (Option<Grade>, String) {
    match passed {
        Passed::Best => (None, "NEW BEST!".into()),
        Passed::Target(grade) => (Some(grade), format!("{}!", grade.name().to_uppercase())),
    }
}

/// Turns the score's plate gold, and draws stars that fly from it.
fn draw_moment(canvas: &mut Canvas, plate: Rect, age: u32) {
    let left = 1.0 - age as f32 / MOMENT_TICKS as f32;
    let centre = vec2((plate.x + plate.w / 2) as f32, (plate.y + plate.h / 2) as f32);
    canvas.glow(centre, 64.0, GOLD[2].with_alpha(alpha(left)));
    canvas.fill(plate, GOLD[0]);
    canvas.outline(plate.inset(-1), GOLD[3]);
    for star in 0..STARS {
        let way = Vec2::from_angle(star as f32 * 2.4) * (1.0 - left * left * left);
        let at = centre + vec2(70.0 * way.x, 34.0 * way.y);
        canvas.centred(
            STAR,
            (age / 5 + star) as usize,
            at,
            colored(GOLD[3].with_alpha(alpha(2.0 * left))),
        );
    }
}
