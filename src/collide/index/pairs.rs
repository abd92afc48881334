//! Listing overlapping pairs.

use super::search::Searcher;
use super::slots::{CACHED, Hits};
use super::within::{GROUP, PendingHits};
use super::{Index, Table};
use crate::collide::Aabb;
use crate::math::simd::{Kernel, Lanes, MAX_LANES, Path};

/// A list is cut short at this many pairs, or at [`PAIRS_PER_BOX`] if that allows more.
const PAIRS: usize = 1 << 24;
const PAIRS_PER_BOX: usize = 64;
/// The pairs that are gathered before they are moved to the list.
const BATCH: usize = 256;

/// Which pairs are wanted.
#[derive(Clone, Copy)]
pub enum Join<'a> {
    /// Those of two inserted boxes, the lower index first.
    Within(&'a Index),
    /// Those of an inserted box and one of `probes`.
    Between { index: &'a Index, probes: &'a [Aabb], probes_first: bool },
}

/// A list of pairs that keeps its memory.
#[derive(Clone, Debug, Default)]
pub struct Pairs {
    list: Vec<(u32, u32)>,
    is_truncated: bool,
}

impl Pairs {
    /// Replaces the list with the pairs of `join`, which has `boxes` boxes in all.
    pub fn find(&mut self, path: Path, join: Join, boxes: usize) -> &[(u32, u32)] {
        let limit = PAIRS.max(boxes.saturating_mul(PAIRS_PER_BOX));
        self.list.clear();
        path.run(Find { join, list: &mut self.list, limit });
        self.is_truncated = self.list.len() > limit;
        self.list.truncate(limit);
        &self.list
    }

    /// Whether the limit left some out.
    pub fn is_truncated(&self) -> bool {
        self.is_truncated
    }
}

struct Find<'a> {
    join: Join<'a>,
    list: &'a mut Vec<(u32, u32)>,
    /// The search stops soon after the list is longer than this.
    limit: usize,
}

impl Kernel for Find<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { join, list, limit } = self;
        let (probes, hits) = ([0; BATCH + MAX_LANES], [0; BATCH + MAX_LANES]);
        let batch = &mut Batch { probes, hits, join, list, limit };
        let mut found = Collector { batch, len: 0, probe: 0, is_full: false };
        match join {
            Join::Within(index) => found.within::<L>(&index.table),
            Join::Between { index, probes, .. } => found.between::<L>(&index.table, probes),
        }
        found.batch.flush(found.len);
    }
}

/// Takes hits without a branch on whether there were any: it writes a whole vector to the batch,
/// and moves on by the number that counted.
struct Collector<'a, 'b> {
    batch: &'a mut Batch<'b>,
    len: usize,
    /// The index of the box being searched for.
    probe: u32,
    is_full: bool,
}

impl Collector<'_, '_> {
    /// Pairs each level with itself, and with each level of smaller boxes.
    #[inline(always)]
    fn within<L: Lanes>(&mut self, table: &Table) {
        for (depth, level) in table.levels.iter().enumerate() {
            let own = table.searcher(level);
            self.within_level::<L>(&own);
            for finer in &table.levels[depth + 1..] {
                let finer = table.searcher(finer);
                for slot in level.slots.clone() {
                    self.search::<L>(&finer, own.slots.get(slot), own.slots.ids[slot]);
                }
            }
        }
    }

    #[inline(always)]
    fn within_level<L: Lanes>(&mut self, own: &Searcher) {
        // Boxes that all lack width, or all lack height, cannot overlap each other.
        let has_area = own.level.extent.largest.x > 0.0 && own.level.extent.largest.y > 0.0;
        let mut first = own.level.slots.start;
        let mut pending = PendingHits::EMPTY;
        while has_area && first < own.level.slots.end && !self.is_full {
            own.search_onwards::<L>(first, &mut pending, self);
            first += GROUP;
        }
    }

    #[inline(always)]
    fn between<L: Lanes>(&mut self, table: &Table, probes: &[Aabb]) {
        for level in &table.levels {
            let is_distant = level.slots.len() > CACHED;
            let level = table.searcher(level);
            for (id, &probe) in probes.iter().enumerate() {
                if is_distant {
                    level.read_ahead(&probes[id..]);
                }
                self.search::<L>(&level, probe, id as u32);
            }
        }
    }

    #[inline(always)]
    fn search<L: Lanes>(&mut self, level: &Searcher, probe: Aabb, id: u32) {
        if !self.is_full {
            self.set_probe(id);
            level.search::<L>(probe, self);
        }
    }
}

impl Hits for Collector<'_, '_> {
    #[inline(always)]
    fn set_probe(&mut self, id: u32) {
        self.probe = id;
    }

    #[inline(always)]
    fn take<L: Lanes>(&mut self, ids: L, hits: u32) {
        if self.len >= BATCH {
            self.is_full = self.batch.flush(self.len);
            self.len = 0;
        }
        L::splat(self.probe).store(&mut self.batch.probes[self.len..]);
        ids.compress(hits).store(&mut self.batch.hits[self.len..]);
        self.len += hits.count_ones() as usize;
    }
}

/// Pairs on their way to the list, with room for a vector past the end.
struct Batch<'a> {
    probes: [u32; BATCH + MAX_LANES],
    hits: [u32; BATCH + MAX_LANES],
    join: Join<'a>,
    list: &'a mut Vec<(u32, u32)>,
    limit: usize,
}

impl Batch<'_> {
    /// Moves the first `len` pairs to the list, and says whether that is now over its limit.
    #[cold]
    fn flush(&mut self, len: usize) -> bool {
        let pairs = self.probes[..len].iter().zip(&self.hits);
        match self.join {
            Join::Within(_) => self.list.extend(pairs.map(|(&a, &b)| (a.min(b), a.max(b)))),
            Join::Between { probes_first: true, .. } => {
                self.list.extend(pairs.map(|(&a, &b)| (a, b)))
            }
            Join::Between { .. } => self.list.extend(pairs.map(|(&a, &b)| (b, a))),
        }
        self.list.len() > self.limit
    }
}
