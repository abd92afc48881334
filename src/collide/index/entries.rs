//! A level's entries while they are sorted: one for each row of cells that a box reaches.

use std::ops::Range;

use super::extent::{Extent, Measure};
use super::grid::{Grid, MOST_COLUMNS};
use super::grow;
use super::input::{Input, is_insertable};
use super::slots::{CACHED, LOWER_ROW};
use crate::collide::Aabb;
use crate::math::simd::{Cache, Lanes, MAX_LANES, prefetch};

/// Two more buckets, this far past the last, take the boxes that are no part of the level. No span
/// reaches them from a real bucket.
pub const OVERSIZED: u32 = MOST_COLUMNS + 1;
pub const INVALID: u32 = OVERSIZED + 1;

/// One more row, in an entry's span.
const ROW: u32 = 1 << 16;

/// The entries, first those of the boxes' top rows. Each array may be longer than `len`.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    len: usize,
    buckets: Vec<u32>,
    /// How many columns the box reaches beyond its first, plus [`ROW`] for each row that is left.
    spans: Vec<u32>,
    /// The box's index in the caller's slice, with [`LOWER_ROW`] set below its top row.
    ids: Vec<u32>,
    /// How many earlier entries have the same bucket.
    ranks: Vec<u32>,
    sorted: Vec<Sorted>,
}

/// One row of a box.
#[derive(Clone, Copy)]
pub struct Entry {
    pub bucket: u32,
    /// How many columns the box reaches beyond its first.
    pub columns: u32,
    pub id: u32,
}

/// An entry in its place. It is one word, so that putting it there touches one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub struct Sorted {
    pub id: u32,
    /// The slot after the last in the columns that the box reaches, or the level's end if sooner.
    pub end: u32,
}

impl Entries {
    /// Makes the entries of some boxes, in place of the last.
    #[inline(always)]
    pub fn fill<L: Lanes>(&mut self, grid: &Grid, input: Input) -> Extent {
        self.len = input.boxes.len();
        self.make_room(0);
        input.write_ids(&mut self.ids[..self.len]);
        let extent = add_top_rows(*grid, input.boxes, &mut self.buckets, &mut self.spans);
        // The entries are a queue, to which each adds its box's next row.
        let mut next = 0;
        while next < self.len {
            const AT_A_TIME: usize = 1024;
            let waiting = next..self.len.min(next + AT_A_TIME);
            next = waiting.end;
            self.make_room(waiting.len());
            self.add_next_rows::<L>(grid, waiting);
        }
        extent
    }

    /// Counts the entries of each bucket, ranks them within it, and gives the sum of the ranks.
    pub fn rank(&mut self, counts: &mut [u32]) -> u64 {
        let mut sum = 0;
        counts.fill(0);
        grow(&mut self.ranks, self.len);
        for (&bucket, rank) in self.buckets[..self.len].iter().zip(&mut self.ranks) {
            let count = counts[bucket as usize];
            counts[bucket as usize] = count + 1;
            *rank = count;
            sum += u64::from(count);
        }
        sum
    }

    /// The entries, in the order that they were made.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Entry> {
        let entries = self.buckets[..self.len].iter().zip(&self.spans).zip(&self.ids);
        entries.map(|((&bucket, &span), &id)| Entry { bucket, columns: span % ROW, id })
    }

    /// The bucket of each entry.
    #[inline(always)]
    pub fn buckets(&self) -> &[u32] {
        &self.buckets[..self.len]
    }

    /// Writes each ranked entry's id to its slot. `starts` has the first slot of each bucket.
    pub fn sort_ids(&self, starts: &[u32], ids: &mut [u32]) {
        self.place(starts, &mut ids[starts[0] as usize..], |entry| entry.id);
    }

    /// The ranked entries with their ends, by bucket. `starts` has the first slot of each.
    pub fn sort(&mut self, starts: &[u32]) -> &[Sorted] {
        let mut sorted = std::mem::take(&mut self.sorted);
        grow(&mut sorted, self.len);
        self.place(starts, &mut sorted, |Entry { bucket, columns, id }| Sorted {
            id,
            end: starts[bucket as usize + columns as usize + 1],
        });
        self.sorted = sorted;
        &self.sorted[..self.len]
    }

    /// Writes a value for each entry to its place among the level's `slots`.
    #[inline(always)]
    fn place<T>(&self, starts: &[u32], slots: &mut [T], value: impl Fn(Entry) -> T) {
        const AHEAD: usize = 24;
        let first = starts[0];
        let is_distant = self.len > CACHED;
        for (index, (entry, &rank)) in self.iter().zip(&self.ranks).enumerate() {
            if is_distant && let Some(&later) = self.buckets().get(index + 2 * AHEAD) {
                let sooner = starts[self.buckets[index + AHEAD] as usize];
                prefetch(starts, later as usize, Cache::First);
                prefetch(slots, (sooner - first) as usize, Cache::First);
            }
            slots[(starts[entry.bucket as usize] + rank - first) as usize] = value(entry);
        }
    }

    /// Makes room for `more` entries, and a vector after them.
    fn make_room(&mut self, more: usize) {
        for array in [&mut self.buckets, &mut self.spans, &mut self.ids] {
            grow(array, self.len + more + MAX_LANES);
        }
    }

    /// Appends the next row of each of these entries that has one.
    #[inline(always)]
    fn add_next_rows<L: Lanes>(&mut self, grid: &Grid, entries: Range<usize>) {
        let buckets = &mut self.buckets[..];
        let spans = &mut self.spans[..buckets.len()];
        let ids = &mut self.ids[..buckets.len()];
        let mut len = self.len;
        let mut first = entries.start;
        while first < entries.end {
            let span = L::load(&spans[first..]);
            let in_range = !(u32::MAX << L::COUNT.min(entries.end - first));
            let goes_on = L::splat(ROW - 1).less(span).bits() & in_range;
            let below = L::load(&buckets[first..]).add(L::splat(grid.pitch));
            let id = L::load(&ids[first..]).and(L::splat(!LOWER_ROW));
            below.and(L::splat(grid.buckets - 1)).store_kept(goes_on, &mut buckets[len..]);
            id.xor(L::splat(LOWER_ROW)).store_kept(goes_on, &mut ids[len..]);
            len += span.add(L::splat(ROW.wrapping_neg())).store_kept(goes_on, &mut spans[len..]);
            first += L::COUNT;
        }
        self.len = len;
    }
}

/// Writes each box's bucket and span, in a loop that the compiler vectorises.
#[inline(always)]
fn add_top_rows(grid: Grid, boxes: &[Aabb], buckets: &mut [u32], spans: &mut [u32]) -> Extent {
    let mut measure = Measure::default();
    for ((aabb, bucket), packed) in boxes.iter().zip(buckets).zip(spans) {
        let span = grid.span(*aabb);
        let is_valid = is_insertable(aabb);
        let is_taken = is_valid & grid.fits(span);
        let outside = grid.buckets + if is_valid { OVERSIZED } else { INVALID };
        let mask = if is_taken { u32::MAX } else { 0 };
        *bucket = if is_taken { grid.bucket(span.first) } else { outside };
        *packed = (span.rows.wrapping_mul(ROW) | span.columns) & mask;
        measure.include(aabb, span, mask);
    }
    measure.extent()
}
