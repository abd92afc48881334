//! What a grid needs to know about a set of boxes.

use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

/// Where some boxes lie and how large they are.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// The smallest box that holds them all.
    pub bounds: Aabb,
    /// The greatest width and the greatest height.
    pub largest: Vec2,
    /// The least width and the least height.
    pub smallest: Vec2,
    /// Whether every one [can be inserted](is_insertable). If not, the rest means nothing.
    pub is_valid: bool,
}

/// False for a box with a NaN, one that is inside out and one that lies wholly at infinity.
#[inline(always)]
pub fn is_insertable(aabb: &Aabb) -> bool {
    (aabb.max.x - aabb.min.x >= 0.0) & (aabb.max.y - aabb.min.y >= 0.0)
}

impl Extent {
    /// Measures `boxes`.
    ///
    /// It compares floats as the integers that sort the same way, because the compiler vectorises
    /// the least and the greatest of integers.
    #[inline(always)]
    pub fn of(boxes: &[Aabb]) -> Self {
        let mut left = i32::MAX;
        let mut top = i32::MAX;
        let mut right = i32::MIN;
        let mut bottom = i32::MIN;
        let mut least = [u32::MAX; 2];
        let mut most_w = 0;
        let mut most_h = 0;
        for Aabb { min, max } in boxes {
            left = left.min(rank(min.x));
            top = top.min(rank(min.y));
            right = right.max(rank(max.x));
            bottom = bottom.max(rank(max.y));
            // Unsigned, a negative size or a NaN is greater than infinity. Adding 0 turns −0 to 0.
            let w = (max.x - min.x + 0.0).to_bits();
            let h = (max.y - min.y + 0.0).to_bits();
            least = [least[0].min(w), least[1].min(h)];
            most_w = most_w.max(w);
            most_h = most_h.max(h);
        }
        Self {
            bounds: Aabb::new(vec2(unrank(left), unrank(top)), vec2(unrank(right), unrank(bottom))),
            largest: vec2(f32::from_bits(most_w), f32::from_bits(most_h)),
            smallest: vec2(f32::from_bits(least[0]), f32::from_bits(least[1])),
            is_valid: most_w.max(most_h) <= f32::INFINITY.to_bits(),
        }
    }

    /// How far apart `count` boxes would be if they were spread evenly over the bounds.
    pub fn even_spacing(&self, count: usize) -> f32 {
        let size = self.bounds.size();
        let count = count as f32;
        (size.x / count * size.y).sqrt().max(size.x.max(size.y) / count)
    }
}

/// How far apart most of `boxes` are, judged from a sample, so that outliers and gaps do not count.
pub fn typical_spacing(boxes: &[Aabb]) -> f32 {
    const SAMPLES: usize = 32;
    const GOLDEN: u32 = 0x9E37_79B9;
    let pick = |i: usize| (u64::from(GOLDEN.wrapping_mul(i as u32)) * boxes.len() as u64) >> 32;
    let corners: [Vec2; SAMPLES] = std::array::from_fn(|i| boxes[pick(i) as usize].min);
    let mut gaps = corners.map(|corner| {
        let distances = corners.iter().map(|&other| (corner - other).length_squared());
        distances.filter(|&distance| distance > 0.0).fold(f32::INFINITY, f32::min).to_bits()
    });
    gaps.sort_unstable();
    // Among scattered points the nearest neighbour is about half of the spacing away.
    2.0 * (f32::from_bits(gaps[SAMPLES / 2]) * SAMPLES as f32 / boxes.len() as f32).sqrt()
}

#[inline(always)]
fn rank(value: f32) -> i32 {
    flip_negatives(value.to_bits().cast_signed())
}

fn unrank(rank: i32) -> f32 {
    f32::from_bits(flip_negatives(rank).cast_unsigned())
}

#[inline(always)]
fn flip_negatives(bits: i32) -> i32 {
    bits ^ (bits >> 31 & i32::MAX)
}
