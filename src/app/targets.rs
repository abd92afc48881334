//! The scores to beat on a board: the player's best, and the bronze, silver and gold targets.

use std::collections::BTreeMap;

use crate::assets::arcade::{TARGETS, TARGETS_LARGE};
use crate::assets::palette::{GOLD, SKIN, STEEL};
use crate::driver::{Challenge, Run};
use crate::engine::{Board, Descriptor};
use crate::gfx::{Color, Rect};
use crate::math::{Vec2, vec2};
use crate::store::{BoardId, Score, Store};
use crate::ui::{Canvas, Icon, Ink};

/// How hard a target is. In the order of the frames of its sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grade {
    Bronze,
    Silver,
    Gold,
}

impl Grade {
    const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub(super) fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }

    pub(super) fn color(self) -> Color {
        [SKIN[2], STEEL[4], GOLD[3]][self as usize]
    }

    /// Its 16×16 picture, with the top left corner at `x`, `y`.
    pub(super) fn draw(self, canvas: &mut Canvas, x: i32, y: i32) {
        canvas.sprite(TARGETS, self as usize, x, y);
    }
}

/// The best run's figures.
#[derive(Clone)]
pub(super) struct Best {
    pub(super) points: u64,
    pub(super) columns: BTreeMap<String, i64>,
}

/// A board's best score and targets, as they were when it was looked up.
#[derive(Clone)]
pub(super) struct Standing {
    pub(super) best: Option<Best>,
    targets: [u64; 3],
}

impl Standing {
    pub(super) fn new(store: &Store, game: &Descriptor, board: &Board) -> Self {
        let best = store.board(&BoardId::of(game, board)).into_iter().next();
        let best = best.map(|Score { points, columns, .. }| Best { points, columns });
        Self { best, targets: (game.front.targets)(board) }
    }

    /// The day's best, and the targets of the game that the challenge is a variant of.
    pub(super) fn of_challenge(store: &Store, challenge: Challenge) -> Option<Self> {
        let Challenge { game, date } = challenge;
        let board = Run::new(game, &challenge.setup_without_twist()).ok()?.game().board()?;
        let result = store.daily_result(game.id, date);
        let best = result.map(|result| Best { points: result.best, columns: BTreeMap::new() });
        Some(Self { best, targets: (game.front.targets)(&board) })
    }

    pub(super) fn best_points(&self) -> Option<u64> {
        self.best.as_ref().map(|score| score.points)
    }

    /// The hardest target that `points` reach.
    pub(super) fn reached(&self, points: u64) -> Option<Grade> {
        Grade::ALL.into_iter().rfind(|&grade| points >= self.targets[grade as usize])
    }

    /// The hardest target that the best score reaches.
    pub(super) fn grade(&self) -> Option<Grade> {
        self.reached(self.best_points()?)
    }

    /// The easiest target that `points` do not reach, with its score.
    pub(super) fn next_target(&self, points: u64) -> Option<(Grade, u64)> {
        Grade::ALL.into_iter().zip(self.targets).find(|&(_, target)| points < target)
    }

    /// The three targets side by side in `area`, 16 px high, each ticked if `points` reach it.
    pub(super) fn draw_row(&self, canvas: &mut Canvas, area: Rect, points: u64) {
        for (grade, target) in Grade::ALL.into_iter().zip(self.targets) {
            let x = area.x + area.w * grade as i32 / 3;
            let ink = Ink::small(grade.color());
            let text = target.to_string();
            grade.draw(canvas, x, area.y);
            canvas.text(&text, x + 19, area.y + 2, ink);
            if points >= target {
                canvas.icon(Icon::Tick, x + 20 + canvas.text_width(&text, ink), area.y + 1);
            }
        }
    }

    /// The three targets, large, round `centre`, for a board that has no score yet.
    pub(super) fn draw_range(&self, canvas: &mut Canvas, centre: Vec2) {
        for (grade, target) in Grade::ALL.into_iter().zip(self.targets) {
            let at = centre + vec2(150.0, 0.0) * (grade as i32 - 1) as f32;
            let x = at.x as i32;
            let y = at.y as i32;
            canvas.glow(at, 64.0, grade.color().with_alpha(50));
            canvas.sprite(TARGETS_LARGE, grade as usize, x - 35, y - 34);
            canvas.text(&target.to_string(), x, y + 52, Ink::large(grade.color()).centred());
            canvas.text(grade.name(), x, y + 73, Ink::small(STEEL[3]).centred());
        }
    }
}
