//! Finding overlapping pairs, within an index or between it and other boxes.

use super::build::FEW_BOXES;
use super::collector::PairList;
use super::entries::Entries;
use super::input::Input;
use super::slots::{CACHED, LOWER_ROW};
use super::{Index, Level, Table};
use crate::collide::Aabb;
use crate::math::simd::{Kernel, Lanes, MAX_LANES, Path};

impl Index {
    /// Adds to `list` each pair of `boxes` that overlap. The index must have been built for that.
    pub fn pairs_within(&mut self, path: Path, boxes: &[Aabb], list: &mut PairList) {
        let Self { table, entries, subset } = self;
        for (depth, level) in table.levels.iter().enumerate() {
            if level.extent.has_area {
                path.run(Sweep { table, level, list, path });
            }
            for coarser in &table.levels[depth + 1..] {
                // A few boxes always do the searching, which takes less time than deciding.
                let is_downward = coarser.slots.len() <= FEW_BOXES
                    || table.search_cost(coarser, level) <= table.search_cost(level, coarser);
                let (probes, level) = if is_downward { (coarser, level) } else { (level, coarser) };
                let probes = subset.choose(boxes, &table.slots.ids[probes.slots.clone()]);
                path.run(Join { table, level, probes, entries, list, path });
            }
        }
    }

    /// Adds to `list` each pair of one of `probes` and an inserted box that overlap.
    pub fn pairs_with(&mut self, path: Path, probes: &[Aabb], list: &mut PairList) {
        let Self { table, entries, .. } = self;
        for level in &table.levels {
            path.run(Join { table, level, probes: Input::whole(probes), entries, list, path });
        }
    }
}

impl Table {
    /// About what it costs to search `level` for each box of `probes`, in tests of a vector. It goes
    /// by the rows that a few of them cover, and by how full the first of those is.
    fn search_cost(&self, probes: &Level, level: &Level) -> f32 {
        const TRIED: u64 = 8;
        const EACH_SEARCH: f32 = 2.0;
        const EACH_ROW: f32 = 2.0;
        let searcher = self.searcher(level);
        let mut cost = 0.0;
        for part in 0..TRIED {
            let middle = probes.slots.len() as u64 * (2 * part + 1) / (2 * TRIED);
            let probe = searcher.slots.get(probes.slots.start + middle as usize);
            if probe.is_valid() {
                let rows = searcher.rows_near(probe);
                let run = searcher.row(&rows, 0);
                let slots = run.slots.len() + run.wrapped.map_or(0, |rest| rest.len());
                cost += EACH_SEARCH + rows.count as f32 * (EACH_ROW + (slots / MAX_LANES) as f32);
            }
        }
        cost / TRIED as f32 * probes.slots.len() as f32
    }
}

/// Pairs a level with itself.
struct Sweep<'a> {
    table: &'a Table,
    level: &'a Level,
    list: &'a mut PairList,
    path: Path,
}

impl Kernel for Sweep<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut found = self.list.collector(self.path);
        self.table.searcher(self.level).sweep::<L>(&mut found);
        found.flush();
    }
}

/// Pairs a level with other boxes. These are first split into rows, as if they were to be inserted,
/// so that the search is one flat loop.
struct Join<'a> {
    table: &'a Table,
    level: &'a Level,
    probes: Input<'a>,
    entries: &'a mut Entries,
    list: &'a mut PairList,
    path: Path,
}

impl Kernel for Join<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { table, level, probes, entries, list, path } = self;
        entries.fill::<L>(&level.grid, probes);
        let mut found = list.collector(path);
        let searcher = table.searcher(level);
        let is_distant = level.slots.len() > CACHED;
        for (index, entry) in entries.iter().enumerate() {
            if found.is_full() {
                break;
            }
            if is_distant {
                searcher.read_ahead(&entries.buckets()[index..]);
            }
            let probe = probes.all[(entry.id & !LOWER_ROW) as usize];
            if entry.bucket < level.grid.buckets {
                searcher.search_row::<L>(probe, entry, &mut found);
            } else {
                searcher.search::<L>(probe, entry.id, &mut found);
            }
        }
        found.flush();
    }
}
