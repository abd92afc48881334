//! A running graph of the time of each stage of a frame.

use std::collections::VecDeque;
use std::time::Duration;

use super::search::FRAME_BUDGET;
use crate::assets::palette::{GOLD, LEAF, NIGHT, SKY, STEEL, VIOLET};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Ink, LINE_HEIGHT};

/// From the bottom of a column to its top.
const STAGES: [(&str, Color); 4] =
    [("move", LEAF[5]), ("hash", GOLD[2]), ("draw", SKY[3]), ("present", VIOLET[3])];
/// A pixel's width for each.
const FRAMES: usize = 260;
/// The share of the graph's height at which a frame's budget is marked.
const BUDGET_HEIGHT: f32 = 0.75;

/// One frame's time for each stage.
pub(super) type Sample = [Duration; STAGES.len()];

/// The last frames, oldest first.
#[derive(Default)]
pub(super) struct Graph(VecDeque<Sample>);

impl Graph {
    pub(super) fn push(&mut self, sample: Sample) {
        if self.0.len() == FRAMES {
            self.0.pop_front();
        }
        self.0.push_back(sample);
    }

    /// Stacked columns at the right of `area`, and the latest figures at its left.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let plot = Rect { x: area.right() - FRAMES as i32, w: FRAMES as i32, ..area };
        let height = |time: Duration| {
            (time.div_duration_f32(FRAME_BUDGET) * BUDGET_HEIGHT * plot.h as f32).round() as i32
        };
        canvas.fill(plot, NIGHT[0]);
        for (sample, x) in self.0.iter().zip(plot.x..) {
            for stage in (0..STAGES.len()).rev() {
                let h = height(sample[..=stage].iter().sum()).min(plot.h);
                canvas.fill(Rect::new(x, plot.bottom() - h, 1, h), STAGES[stage].1);
            }
        }
        canvas.fill(Rect { y: plot.bottom() - height(FRAME_BUDGET), h: 1, ..plot }, STEEL[4]);
        for (stage, (name, color)) in STAGES.into_iter().enumerate() {
            let recent = self.0.iter().rev().take(20).map(|sample| sample[stage].as_secs_f32());
            let millis = recent.sum::<f32>() * 1e3 / 20.0;
            let y = area.bottom() - (LINE_HEIGHT + 1) * (stage as i32 + 1);
            canvas.text(name, area.x, y, Ink::small(color));
            canvas.text(&format!("{millis:.1} ms"), plot.x - 6, y, Ink::small(color).right());
        }
    }
}
