//! Sorting draws into horizontal bands of the frame.
//!
//! Draws land all over a frame, and a large frame does not fit the CPU's second-level cache. A band
//! does, so each pixel is fetched once however often it is drawn over. Within a band the draws keep
//! their order, which is all that the picture depends on.

use std::ops::Range;

use super::{Area, Canvas, Draw};
use crate::math::simd::{Cache, LINE, prefetch};

/// The most pixels in a band. Two bands and the sprites should fit the cache.
const BAND: u32 = 1 << 16;
/// The most pixels that one draw fetches for the next band; a longer burst would only stall it.
const LONGEST_BURST: usize = 128 * LINE;

/// Some rows of the frame, and what is drawn in them.
pub struct Band<'a> {
    pub area: Area,
    pub draws: &'a [Draw<'a>],
    /// The pixels of the next band that each draw brings into the cache.
    share: usize,
}

/// A frame's draws, band by band.
#[derive(Clone, Debug, Default)]
pub struct Bands<'a> {
    draws: Vec<Draw<'a>>,
    /// For each band, where its draws end.
    ends: Vec<usize>,
}

impl<'a> Band<'a> {
    /// A whole frame as one band.
    pub fn whole(frame: Area, draws: &'a [Draw<'a>]) -> Self {
        Self { area: frame, draws, share: 0 }
    }

    /// The index where draw number `n` starts in this band; zero past the last.
    #[inline(always)]
    pub fn start_of(&self, canvas: &Canvas, n: usize) -> u32 {
        let Some(Draw { area, .. }) = self.draws.get(n) else { return 0 };
        canvas.index(area.left, area.top.max(self.area.top))
    }

    /// Fetches the share of the next band that goes with draw number `n`.
    #[inline(always)]
    pub fn read_ahead(&self, canvas: &Canvas, n: usize) {
        if self.share > 0 {
            let start = canvas.index(0, self.area.bottom) as usize + n * self.share;
            let mut done = 0;
            while done < self.share {
                prefetch(canvas.pixels, start + done, Cache::Second);
                done += LINE;
            }
        }
    }
}

impl<'a> Bands<'a> {
    /// Sorts `draws` into the bands of `frame`, leaving out those that miss it.
    pub fn sort(&mut self, draws: &[Draw<'a>], frame: Area) {
        let Some(&filler) = draws.first() else { return self.ends.clear() };
        let total = self.find_starts(draws, frame);
        if self.draws.len() < total {
            // With room to spare, draws can move between bands without any allocation.
            self.draws.resize(total + total / 2, filler);
        }
        for draw in draws {
            for end in &mut self.ends[touched(draw, frame)] {
                self.draws[*end] = *draw;
                *end += 1;
            }
        }
    }

    /// The bands of `frame`, as they were last sorted.
    pub fn iter(&self, frame: Area) -> impl Iterator<Item = Band<'_>> {
        let shift = height_shift(frame);
        self.ends.iter().enumerate().map(move |(n, &end)| {
            let start = n.checked_sub(1).map_or(0, |before| self.ends[before]);
            let area = frame.rows_from((n as i32) << shift, 1 << shift);
            let next = frame.rows_from(area.bottom, 1 << shift);
            let share = (next.pixels() / (end - start).max(1)).min(LONGEST_BURST);
            Band { area, draws: &self.draws[start..end], share }
        })
    }

    /// The same memory, with no draws and so with any lifetime.
    pub fn recycle<'b>(self) -> Bands<'b> {
        Bands { draws: super::emptied(self.draws), ends: self.ends }
    }

    /// Makes each band empty, at the place where its draws will start. Gives their total.
    fn find_starts(&mut self, draws: &[Draw], frame: Area) -> usize {
        self.ends.clear();
        self.ends.resize(((frame.bottom as usize - 1) >> height_shift(frame)) + 1, 0);
        for draw in draws {
            for count in &mut self.ends[touched(draw, frame)] {
                *count += 1;
            }
        }
        let mut total = 0;
        for end in &mut self.ends {
            let count = *end;
            *end = total;
            total += count;
        }
        total
    }
}

/// How many rows the bands of `frame` have, as a power of two.
#[inline(always)]
fn height_shift(frame: Area) -> u32 {
    BAND.ilog2().saturating_sub(frame.width().next_power_of_two().ilog2())
}

/// The numbers of the bands of `frame` that `draw` touches.
#[inline(always)]
fn touched(draw: &Draw, frame: Area) -> Range<usize> {
    let seen = draw.area.intersect(frame);
    let band = |y: i32| y as usize >> height_shift(frame);
    if seen.is_empty() { 0..0 } else { band(seen.top)..band(seen.bottom - 1) + 1 }
}
