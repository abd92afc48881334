//! Gathering hits into a list of pairs, with no branch on whether a test had any.

use super::grow;
use super::slots::{Hits, LOWER_ROW};
use crate::math::simd::{Kernel, Lanes, MAX_LANES, Path};

/// A list is cut short at this many pairs, or at [`PAIRS_PER_BOX`] if that allows more.
const PAIRS: usize = 1 << 24;
const PAIRS_PER_BOX: usize = 64;
/// The pairs that are gathered before they are moved to the list.
const BATCH: usize = 512;

/// The ids of probes, and of the boxes that they hit, with room for a vector past the end.
type Batch = [[u32; BATCH + MAX_LANES]; 2];

/// Which of its two indices comes first in a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum First {
    #[default]
    Lower,
    Probe,
    Inserted,
}

/// A list of pairs that keeps its memory.
#[derive(Clone, Debug, Default)]
pub struct PairList {
    found: Found,
    /// A [`Batch`], once it is needed.
    batch: Vec<[u32; BATCH + MAX_LANES]>,
}

/// The pairs that have left the batch.
#[derive(Clone, Debug, Default)]
struct Found {
    /// The first `len` count.
    pairs: Vec<(u32, u32)>,
    len: usize,
    first: First,
    /// The search stops soon after there are more pairs than this.
    limit: usize,
}

impl PairList {
    /// Empties the list, for the pairs among this many `boxes`.
    pub fn restart(&mut self, first: First, boxes: usize) {
        self.batch.resize(2, [0; _]);
        self.found.len = 0;
        self.found.first = first;
        self.found.limit = PAIRS.max(boxes.saturating_mul(PAIRS_PER_BOX));
    }

    /// The pairs, up to the limit.
    pub fn as_mut_slice(&mut self) -> &mut [(u32, u32)] {
        &mut self.found.pairs[..self.found.len.min(self.found.limit)]
    }

    /// Whether the limit left some out.
    pub fn is_truncated(&self) -> bool {
        self.found.len > self.found.limit
    }

    /// What adds to the list. It must be [flushed](Collector::flush) at the end.
    #[inline(always)]
    pub fn collector(&mut self, path: Path) -> Collector<'_> {
        let batch = self.batch.first_chunk_mut().expect("the list was started");
        Collector { batch, len: 0, found: &mut self.found, path }
    }
}

/// Writes a whole vector to the batch for each test, and moves on by the number of hits.
pub struct Collector<'a> {
    batch: &'a mut Batch,
    /// How many pairs the batch holds.
    len: usize,
    found: &'a mut Found,
    path: Path,
}

impl Collector<'_> {
    /// Whether the list is over its limit, so that searching on is of no use.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.found.len > self.found.limit
    }

    /// Whether the batch can take [`MAX_LANES`] more pairs.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.len < BATCH
    }

    /// Takes the pair of ids in each lane whose bit is set in `hits`. The batch must have room.
    #[inline(always)]
    pub fn take_pairs<L: Lanes>(&mut self, probes: L, others: L, hits: u32) {
        probes.store_kept(hits, &mut self.batch[0][self.len..]);
        self.len += others.store_kept(hits, &mut self.batch[1][self.len..]);
    }

    /// Moves the batch to the list.
    #[inline(always)]
    pub fn flush(&mut self) {
        self.found.append(self.path, self.batch, self.len);
        self.len = 0;
    }
}

impl Hits for Collector<'_> {
    #[inline(always)]
    fn make_room(&mut self) {
        if !self.has_room() {
            self.flush();
        }
    }

    #[inline(always)]
    fn take<L: Lanes>(&mut self, probe: u32, others: L, hits: u32) {
        L::splat(probe).store(&mut self.batch[0][self.len..]);
        self.len += others.store_kept(hits, &mut self.batch[1][self.len..]);
    }
}

impl Found {
    /// Being cold, it lets the loops that call it keep their vectors in registers.
    #[cold]
    fn append(&mut self, path: Path, [probes, others]: &Batch, count: usize) {
        if self.len > self.limit {
            return;
        }
        grow(&mut self.pairs, self.len + count);
        let pairs = &mut self.pairs[self.len..][..count];
        let ids = if self.first == First::Inserted { [others, probes] } else { [probes, others] };
        path.run(Interleave { ids, is_lower_first: self.first == First::Lower, pairs });
        self.len += count;
    }
}

/// Makes pairs of indices from two arrays of ids, in a loop that the compiler vectorises.
struct Interleave<'a> {
    ids: [&'a [u32; BATCH + MAX_LANES]; 2],
    is_lower_first: bool,
    pairs: &'a mut [(u32, u32)],
}

impl Kernel for Interleave<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let [firsts, seconds] = self.ids;
        for (pair, (a, b)) in self.pairs.iter_mut().zip(firsts.iter().zip(seconds)) {
            let a = a & !LOWER_ROW;
            let b = b & !LOWER_ROW;
            *pair = if self.is_lower_first & (b < a) { (b, a) } else { (a, b) };
        }
    }
}
