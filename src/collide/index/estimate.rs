//! Choosing the size of a level's cells. The choice decides the speed, and never which boxes overlap.

use super::build::{Purpose, Trial};
use super::sample::Sample;
use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

/// The least width and height of a cell, in those of a typical box. Taller cells give a box fewer
/// entries, and narrower ones give an entry fewer candidates.
const LEAST_CELL: Vec2 = vec2(0.5, 3.0);
/// The width and height of a cell among boxes that are far apart, in their spacing.
const SPARSE_CELL: Vec2 = vec2(0.4, 2.0);
/// Counting again takes longer than it saves, unless the crowding is above the first of these and a
/// cell's area shrinks by the second.
const CROWDED: f32 = 6.0;
const WORTH_SHRINKING: f32 = 3.0;

/// What is believed of some boxes.
pub struct Estimate {
    boxes: Sample,
    probes: Option<Sample>,
    /// The size of the boxes that a cell must suit.
    size: Vec2,
    probe_size: Vec2,
    /// The side of the square that each box has to itself.
    spacing: f32,
}

impl Estimate {
    /// The first estimate, from a sample. It is `None` only if no box can be inserted.
    #[inline(always)]
    pub fn of(boxes: &[Aabb], purpose: Purpose) -> Option<Self> {
        let boxes = Sample::of(boxes)?;
        let probes = if let Purpose::Probes(probes) = purpose { Sample::of(probes) } else { None };
        let probe_size = probes.as_ref().map_or(Vec2::ZERO, Sample::typical_size);
        Some(Self {
            size: boxes.typical_size(),
            probe_size,
            spacing: boxes.spacing(),
            boxes,
            probes,
        })
    }

    /// A cell of about the area that one box has to itself, unless that is too small for the boxes.
    /// If only one side is too short, the other gives way.
    pub fn cell(&self) -> Vec2 {
        let least = |size: f32, probe_size: f32, factor: f32| {
            (size.max(probe_size) * factor).max(f32::MIN_POSITIVE)
        };
        let least_width = least(self.size.x, self.probe_size.x, LEAST_CELL.x);
        let least_height = least(self.size.y, self.probe_size.y, LEAST_CELL.y);
        let sparse = SPARSE_CELL * self.spacing;
        let width = least_width.max(sparse.x * (sparse.y / least_height).min(1.0));
        vec2(width, least_height.max(sparse.x / width * sparse.y))
    }

    /// Learns from a trial with these `counts` in its buckets, and says whether to try again.
    pub fn refine(&mut self, trial: &Trial, counts: &[u32]) -> bool {
        let Trial { grid, extent, crowding, .. } = *trial;
        if crowding < CROWDED || !extent.has_area {
            return false;
        }
        let before = self.cell();
        // Crowding falls with a cell's area in a clump, but only with its side along a line. This is
        // its power of 3/4, between the two.
        self.spacing /= (crowding * crowding.sqrt()).sqrt();
        // The boxes where it is crowded may be far smaller than the typical one.
        let neighbours = |aabb| {
            let span = grid.span(aabb);
            if grid.fits(span) { counts[grid.bucket(span.first) as usize] } else { 0 }
        };
        self.size = self.boxes.weighted_size(neighbours).unwrap_or(self.size);
        if let Some(probes) = &self.probes {
            self.probe_size = probes.weighted_size(neighbours).unwrap_or(self.probe_size);
        }
        let after = self.cell();
        (before.x / after.x) * (before.y / after.y) >= WORTH_SHRINKING
    }
}
