//! The boxes that are inserted or searched for: all of the caller's, or some of them.

use super::grow;
use super::slots::{LOWER_ROW, is_top_row};
use crate::collide::Aabb;

/// False for a box with a NaN, one that is inside out and one that lies wholly at infinity.
#[inline(always)]
pub fn is_insertable(aabb: &Aabb) -> bool {
    (aabb.max.x - aabb.min.x >= 0.0) & (aabb.max.y - aabb.min.y >= 0.0)
}

/// Boxes, and where they are in the caller's slice.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub boxes: &'a [Aabb],
    /// The caller's slice.
    pub all: &'a [Aabb],
    /// The indices of `boxes` in `all`, unless they are all.
    ids: Option<&'a [u32]>,
}

impl<'a> Input<'a> {
    /// The caller's whole slice.
    pub fn whole(boxes: &'a [Aabb]) -> Self {
        Self { boxes, all: boxes, ids: None }
    }

    /// Writes the index in `all` of each of `boxes`. `ids` is as long as `boxes`.
    #[inline(always)]
    pub fn write_ids(&self, ids: &mut [u32]) {
        if let Some(own) = self.ids {
            return ids.copy_from_slice(own);
        }
        for (index, id) in ids.iter_mut().enumerate() {
            *id = index as u32;
        }
    }
}

/// Memory for a copy of some of the caller's boxes.
#[derive(Clone, Debug, Default)]
pub struct Subset {
    boxes: Vec<Aabb>,
    ids: Vec<u32>,
}

impl Subset {
    /// Copies the boxes of `all` whose top rows are among `ids`.
    pub fn choose<'a>(&'a mut self, all: &'a [Aabb], ids: &[u32]) -> Input<'a> {
        grow(&mut self.ids, ids.len());
        grow(&mut self.boxes, ids.len());
        let mut len = 0;
        for &id in ids {
            self.ids[len] = id;
            self.boxes[len] = all[(id & !LOWER_ROW) as usize];
            len += usize::from(is_top_row(id));
        }
        Input { boxes: &self.boxes[..len], all, ids: Some(&self.ids[..len]) }
    }
}
