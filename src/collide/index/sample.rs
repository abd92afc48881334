//! A few boxes that stand for all, so that choosing a grid takes the same short time for any number.
//!
//! The loops over a sample have no branch, so that the compiler vectorises them.

use super::input::is_insertable;
use crate::collide::Aabb;
use crate::math::simd::{Cache, prefetch};
use crate::math::{Vec2, vec2};

/// The boxes in a sample.
const SAMPLES: usize = 32;
/// A size more than this many times the mean is no part of the typical one.
const OUTLIER: f32 = 8.0;

/// A number for each box of a sample.
type Values = [f32; SAMPLES];

/// Insertable boxes from all over a slice. If there are too few, some are there twice.
#[derive(Default)]
pub struct Sample {
    left: Values,
    top: Values,
    width: Values,
    height: Values,
    /// How many boxes of the slice each distinct one stands for.
    share: f32,
}

impl Sample {
    /// Takes a box from each equal part of `boxes`. It is `None` only if none can be inserted.
    #[inline(always)]
    pub fn of(boxes: &[Aabb]) -> Option<Self> {
        // This is the first look at the boxes. Asking for all at once makes it one wait for memory.
        for turn in 0..SAMPLES {
            let (boxes, place) = part(boxes, turn);
            prefetch(boxes, place, Cache::First);
        }
        let mut sample = Self::default();
        let mut found = 0;
        for turn in 0..SAMPLES {
            let (boxes, place) = part(boxes, turn);
            if let Some(aabb) = pick(boxes, place) {
                sample.set(found, aabb);
                found += 1;
            }
        }
        if found == 0 {
            return None;
        }
        for repeat in found..SAMPLES {
            sample.set(repeat, &sample.get(repeat - found));
        }
        sample.share = boxes.len() as f32 / found as f32;
        Some(sample)
    }

    /// The mean width and height, without those that are far above the rest.
    #[inline(always)]
    pub fn typical_size(&self) -> Vec2 {
        vec2(trimmed_mean(&self.width), trimmed_mean(&self.height))
    }

    /// The mean width and height, where each box counts as much as `weigh` says, if any counts.
    pub fn weighted_size(&self, weigh: impl Fn(Aabb) -> u32) -> Option<Vec2> {
        let mut weights = [0.0; SAMPLES];
        for (i, weight) in weights.iter_mut().enumerate() {
            *weight = weigh(self.get(i)) as f32;
        }
        let all = sum(weights);
        let mut mean = Vec2::ZERO;
        for (i, weight) in weights.iter().enumerate() {
            mean += vec2(self.width[i], self.height[i]) * (weight / all);
        }
        (all > 0.0).then_some(mean)
    }

    /// The side of the square that most boxes have to themselves. It goes by nearest neighbours, so
    /// that outliers and wide gaps do not count.
    #[inline(always)]
    pub fn spacing(&self) -> f32 {
        /// Among scattered points, the spacing over the median gap along the longer axis.
        const SPACING_PER_GAP: f32 = 2.2;
        // The bits of a gap sort as it does. Taking 1 off makes no gap at all the greatest.
        let mut gaps = [u32::MAX; SAMPLES / 2];
        for other in 0..SAMPLES {
            for (i, gap) in gaps.iter_mut().enumerate() {
                let across = (self.left[i] - self.left[other]).abs().to_bits();
                let down = (self.top[i] - self.top[other]).abs().to_bits();
                *gap = (*gap).min(across.max(down).wrapping_sub(1));
            }
        }
        let gap = f32::from_bits(median(&gaps).wrapping_add(1));
        summable(SPACING_PER_GAP * gap / self.share.sqrt())
    }

    #[inline(always)]
    fn get(&self, i: usize) -> Aabb {
        let corner = vec2(self.left[i], self.top[i]);
        Aabb::new(corner, vec2(corner.x + self.width[i], corner.y + self.height[i]))
    }

    #[inline(always)]
    fn set(&mut self, i: usize, Aabb { min, max }: &Aabb) {
        self.left[i] = min.x;
        self.top[i] = min.y;
        self.width[i] = summable(max.x - min.x);
        self.height[i] = summable(max.y - min.y);
    }
}

/// One of the equal parts of `boxes`, and the place in it to take a box from. The even parts come
/// first, so that half a sample is a fair one too. The place varies, so as to fall in with no pattern.
#[inline(always)]
fn part(boxes: &[Aabb], turn: usize) -> (&[Aabb], usize) {
    const GOLDEN: u32 = 0x9E37_79B9;
    let part = 2 * turn % SAMPLES + 2 * turn / SAMPLES;
    let edge = |part: usize| (boxes.len() as u64 * part as u64 / SAMPLES as u64) as usize;
    let boxes = &boxes[edge(part)..edge(part + 1)];
    let fraction = GOLDEN.wrapping_mul((part * part) as u32);
    (boxes, ((u64::from(fraction) * boxes.len() as u64) >> 32) as usize)
}

/// The box at `place`, or else the first that can be inserted.
#[inline(always)]
fn pick(boxes: &[Aabb], place: usize) -> Option<&Aabb> {
    match boxes.get(place) {
        Some(aabb) if is_insertable(aabb) => Some(aabb),
        _ => boxes.iter().find(|aabb| is_insertable(aabb)),
    }
}

/// `value`, or else the greatest that can be summed and scaled without overflow.
#[inline(always)]
fn summable(value: f32) -> f32 {
    const GREATEST: f32 = f32::MAX / 1024.0;
    if value < GREATEST { value } else { GREATEST }
}

/// The mean, once values that are far above it have been left out, again and again.
#[inline(always)]
fn trimmed_mean(values: &Values) -> f32 {
    let mut kept = *values;
    let mut count = SAMPLES as u32;
    loop {
        let mean = sum(kept) / count as f32;
        let mut dropped = 0;
        for value in &mut kept {
            let is_outlier = *value > OUTLIER * mean + f32::MIN_POSITIVE;
            dropped += u32::from(is_outlier);
            *value = if is_outlier { 0.0 } else { *value };
        }
        if dropped == 0 {
            return mean;
        }
        count -= dropped;
    }
}

#[inline(always)]
fn sum(values: Values) -> f32 {
    let mut sums = [0.0; 4];
    for (i, sum) in sums.iter_mut().enumerate() {
        let at = |quad: usize| values[4 * quad + i];
        *sum = ((at(0) + at(1)) + (at(2) + at(3))) + ((at(4) + at(5)) + (at(6) + at(7)));
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// The greatest value that fewer than half are below.
#[inline(always)]
fn median<const N: usize>(values: &[u32; N]) -> u32 {
    let mut below = [0; N];
    for &other in values {
        for (count, &value) in below.iter_mut().zip(values) {
            *count += u32::from(other < value);
        }
    }
    let mut median = 0;
    for (&count, &value) in below.iter().zip(values) {
        median = median.max(if count < N as u32 / 2 { value } else { 0 });
    }
    median
}
