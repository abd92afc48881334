//! Splitting boxes by size, so that a few large ones do not coarsen the grid for all.

use std::ops::Range;

use super::extent::{Extent, is_insertable};
use crate::collide::Aabb;
use crate::math::Vec2;
use crate::math::simd::{Kernel, Lanes, Path};

/// Sizes are classed by their float's exponent, so each class is twice as large as the last.
const CLASSES: usize = 256;
/// The class of a box that cannot be inserted.
const INVALID: u8 = 0;
/// Fewer boxes than this never get a tier of their own.
const FEW: usize = 48;

/// A copy of the boxes that can be inserted, sorted into tiers.
#[derive(Clone, Debug, Default)]
pub struct Tiers {
    boxes: Vec<Aabb>,
    /// The index that each had in the caller's slice.
    ids: Vec<u32>,
    /// Each tier's part of the two, from the largest boxes to the smallest.
    parts: Vec<Range<usize>>,
    /// The size class of each of the caller's boxes.
    classes: Vec<u8>,
}

impl Tiers {
    /// Whether `count` boxes of this extent plainly make one tier, and can be inserted as they are.
    pub fn is_single(extent: &Extent, count: usize) -> bool {
        extent.is_valid && (count <= FEW || class(extent.largest) == class(extent.smallest))
    }

    /// Sorts `boxes` into tiers, keeping their order within each.
    ///
    /// Like boxes tend to come together, so they are counted and moved a run at a time.
    pub fn sort(&mut self, path: Path, boxes: &[Aabb]) {
        self.classes.resize(boxes.len(), INVALID);
        path.run(Classify { boxes, classes: &mut self.classes });
        let mut counts = [0; CLASSES];
        for_each_run(&self.classes, |class, run| counts[class] += run.len());
        let tier_of = self.plan(&counts);
        self.boxes.resize(boxes.len(), Aabb::default());
        self.ids.resize(boxes.len(), 0);
        for_each_run(&self.classes, |class, run| {
            let part = &mut self.parts[usize::from(tier_of[class])];
            let place = part.end..part.end + run.len();
            part.end = place.end;
            self.boxes[place.clone()].copy_from_slice(&boxes[run.clone()]);
            for (id, index) in self.ids[place].iter_mut().zip(run) {
                *id = index as u32;
            }
        });
    }

    /// Each tier's boxes and their indices in the caller's slice. No tier is empty.
    pub fn iter(&self) -> impl Iterator<Item = (&[Aabb], &[u32])> {
        self.parts.iter().map(|part| (&self.boxes[part.clone()], &self.ids[part.clone()]))
    }

    /// Gives each class a tier, and leaves each tier an empty part where its boxes will go.
    ///
    /// A new tier makes every box of the tier above search once more, and spares the smaller boxes
    /// a grid that is too coarse for them. So the smaller they are, the fewer it takes to get one.
    fn plan(&mut self, counts: &[usize; CLASSES]) -> [u8; CLASSES] {
        let (mut tier_of, total) = ([0; CLASSES], counts.iter().sum::<usize>());
        let mut placed = 0;
        let mut top_class = 0;
        self.parts.clear();
        for (class, &count) in counts.iter().enumerate().rev().filter(|&(_, &count)| count > 0) {
            let pays = |above: &Range<usize>| {
                let waste = 1u64 << (2 * (top_class - class).min(15));
                let smaller = total - placed;
                let larger = placed - above.start;
                smaller >= FEW && smaller as u64 * waste >= 16 * larger as u64
            };
            if self.parts.last().is_none_or(pays) {
                self.parts.push(placed..placed);
                top_class = class;
            }
            tier_of[class] = (self.parts.len() - 1) as u8;
            placed += count;
        }
        tier_of
    }
}

/// Finds each box's class, in a loop that the compiler vectorises.
struct Classify<'a> {
    boxes: &'a [Aabb],
    classes: &'a mut [u8],
}

impl Kernel for Classify<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        for (slot, aabb) in self.classes.iter_mut().zip(self.boxes) {
            *slot = if is_insertable(aabb) { class(aabb.size()) } else { INVALID };
        }
    }
}

/// Visits each run of boxes of one class, except those that cannot be inserted.
fn for_each_run(classes: &[u8], mut visit: impl FnMut(usize, Range<usize>)) {
    let mut end = 0;
    while let Some(&class) = classes.get(end) {
        let start = end;
        while classes[end..].first_chunk() == Some(&[class; 8]) {
            end += 8;
        }
        end += classes[end..].iter().take_while(|&&next| next == class).count();
        if class != INVALID {
            visit(class.into(), start..end);
        }
    }
}

/// The class of a size's longer side.
#[inline(always)]
fn class(size: Vec2) -> u8 {
    // Boxes of a round size come out a hair over or under it, so classes meet elsewhere.
    const OFF_ROUND: f32 = 1.17;
    let side = if size.x > size.y { size.x } else { size.y };
    (((side * OFF_ROUND).to_bits() >> 23) as u8).max(INVALID + 1)
}
