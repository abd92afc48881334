//! The contenders. Each keeps its memory from frame to frame where its interface allows.

use std::hash::{BuildHasherDefault, Hasher};

use blitcade::collide::{Aabb, SpatialHash};
use blitcade::math::Vec2;
use broccoli::Tree;
use broccoli::aabb::pin::AabbPin;

use crate::scene::Frame;

pub trait Broadphase {
    /// The overlapping pairs of a frame, each once.
    fn find(&mut self, frame: &Frame) -> &[(u32, u32)];
}

impl Broadphase for SpatialHash {
    fn find(&mut self, frame: &Frame) -> &[(u32, u32)] {
        match &frame.targets {
            Some(targets) => self.pairs_between(&frame.boxes, targets),
            None => self.pairs(&frame.boxes),
        }
    }
}

/// The test that the home-made peers use: four comparisons and no branch.
fn overlap(a: &Aabb, b: &Aabb) -> bool {
    (a.min.x < b.max.x) & (b.min.x < a.max.x) & (a.min.y < b.max.y) & (b.min.y < a.max.y)
}

/// Tests every pair.
#[derive(Default)]
pub struct Brute(Vec<(u32, u32)>);

impl Broadphase for Brute {
    fn find(&mut self, frame: &Frame) -> &[(u32, u32)] {
        self.0.clear();
        for (i, a) in frame.boxes.iter().enumerate() {
            let others = frame.targets.as_deref().unwrap_or(&frame.boxes[..i]);
            for (j, _) in others.iter().enumerate().filter(|(_, b)| overlap(a, b)) {
                self.0.push((i as u32, j as u32));
            }
        }
        &self.0
    }
}

/// The ways in which broccoli can pair two groups.
#[derive(Clone, Copy)]
pub enum BroccoliJoin {
    TreeOfTargets,
    TreeOfBoxes,
    OneTree,
}

impl BroccoliJoin {
    pub const ALL: [Self; 3] = [Self::TreeOfTargets, Self::TreeOfBoxes, Self::OneTree];
}

type Item = (broccoli::axgeom::Rect<f32>, u32);

/// The `broccoli` crate: a k-d tree with sweep and prune, built each frame.
pub struct Broccoli {
    join: BroccoliJoin,
    items: Vec<Item>,
    pairs: Vec<(u32, u32)>,
}

impl Broccoli {
    pub fn new(join: BroccoliJoin) -> Self {
        Self { join, items: Vec::new(), pairs: Vec::new() }
    }

    /// Pairs the first `split` items with the rest.
    fn join(&mut self, split: u32) {
        let mut found = |a: u32, b: u32| self.pairs.push((a.min(b), a.max(b) - split));
        let (boxes, targets) = self.items.split_at_mut(split as usize);
        let (filed, probes) = match self.join {
            BroccoliJoin::TreeOfTargets => (targets, boxes),
            BroccoliJoin::TreeOfBoxes => (boxes, targets),
            BroccoliJoin::OneTree => {
                return Tree::new(&mut self.items).find_colliding_pairs(|a, b| {
                    if (a.1 < split) != (b.1 < split) {
                        found(a.1, b.1);
                    }
                });
            }
        };
        // Its `find_colliding_pairs_with` would report only the boxes that lie inside another.
        let mut tree = Tree::new(filed);
        for probe in AabbPin::new(probes).iter_mut() {
            tree.find_all_intersect_rect(probe, |a, b| found(a.1, b.1));
        }
    }
}

impl Broadphase for Broccoli {
    fn find(&mut self, frame: &Frame) -> &[(u32, u32)] {
        let item = |(b, id): (&Aabb, u32)| (broccoli::rect(b.min.x, b.max.x, b.min.y, b.max.y), id);
        let split = frame.boxes.len() as u32;
        self.items.clear();
        self.items.extend(frame.boxes.iter().zip(0..).map(item));
        self.pairs.clear();
        if let Some(targets) = &frame.targets {
            self.items.extend(targets.iter().zip(split..).map(item));
            self.join(split);
        } else {
            Tree::new(&mut self.items).find_colliding_pairs(|a, b| self.pairs.push((a.1, b.1)));
        }
        &self.pairs
    }
}

/// The usual spatial hash: a `HashMap` from each cell to the boxes that cover it.
///
/// It has a fast hasher and keeps its lists, and it reports a pair only in the cell where the
/// overlap starts, so that it needs no set of the pairs seen.
pub struct HashGrid {
    cells_per_pixel: f32,
    #[expect(
        clippy::disallowed_types,
        reason = "it is what this peer is, and its order is unused"
    )]
    cells: std::collections::HashMap<u64, Vec<u32>, BuildHasherDefault<CellHasher>>,
    pairs: Vec<(u32, u32)>,
}

impl HashGrid {
    pub fn new(cell: f32) -> Self {
        Self { cells_per_pixel: 1.0 / cell, cells: Default::default(), pairs: Vec::new() }
    }
}

impl Broadphase for HashGrid {
    fn find(&mut self, frame: &Frame) -> &[(u32, u32)] {
        let (filed, scale) = (frame.targets.as_ref().unwrap_or(&frame.boxes), self.cells_per_pixel);
        self.pairs.clear();
        self.cells.values_mut().for_each(Vec::clear);
        for (aabb, id) in filed.iter().zip(0..) {
            covered(aabb, scale).for_each(|cell| self.cells.entry(cell).or_default().push(id));
        }
        let mut test = |cell: u64, i: u32, others: &[u32]| {
            let a = &frame.boxes[i as usize];
            let hit =
                |b: &Aabb| overlap(a, b) && key(cell_at(a.min.clamp(b.min, b.max), scale)) == cell;
            self.pairs.extend(others.iter().filter(|&&j| hit(&filed[j as usize])).map(|&j| (i, j)));
        };
        if frame.targets.is_some() {
            for (aabb, i) in frame.boxes.iter().zip(0..) {
                let occupied =
                    covered(aabb, scale).filter_map(|cell| self.cells.get_key_value(&cell));
                occupied.for_each(|(&cell, ids)| test(cell, i, ids));
            }
        } else {
            for (&cell, ids) in &self.cells {
                (1..ids.len()).for_each(|n| test(cell, ids[n], &ids[..n]));
            }
        }
        &self.pairs
    }
}

/// Truncating makes the cells along the axes double size, which is harmless and quicker than floor.
fn cell_at(point: Vec2, scale: f32) -> (i32, i32) {
    ((point.x * scale) as i32, (point.y * scale) as i32)
}

fn key((column, row): (i32, i32)) -> u64 {
    u64::from(row as u32) << 32 | u64::from(column as u32)
}

fn covered(aabb: &Aabb, scale: f32) -> impl Iterator<Item = u64> {
    let ((left, top), (right, bottom)) = (cell_at(aabb.min, scale), cell_at(aabb.max, scale));
    (top..bottom + 1).flat_map(move |row| (left..right + 1).map(move |column| key((column, row))))
}

/// One folded multiplication, in place of the default SipHash.
#[derive(Default)]
struct CellHasher(u64);

impl Hasher for CellHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, key: u64) {
        let product = u128::from(self.0 ^ key) * 0x9E37_79B9_7F4A_7C15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
