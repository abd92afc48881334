//! Finding the draws, and the parts of draws, that later opaque pixels will cover.
//!
//! The list is walked from front to back. Each draw is tested against what is still exposed, and
//! then covers its own opaque pixels. That adds about a fifth to the cost of a small sprite, so
//! small sprites take part only in a crowded frame. Drawing a hidden pixel does no harm, so the
//! answer may be coarse.

use std::ops::Range;

use super::exposure::{CELL_ROWS, Exposure, WIDEST_SCAN};
use super::{Area, Draw, Shape};
use crate::gfx::layout::{Form, Role, STRIP, is_opaque};
use crate::math::simd::{Kernel, Lanes};

/// A narrower draw is only trimmed at the top and the bottom: pieces of it would cost more.
const NARROWEST_SPLIT: u32 = 8 * STRIP as u32;

/// The draws that take part in culling when the frame is not crowded, noted as they are recorded.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    members: Vec<Member>,
    /// A rectangle around the large draws, if there are any.
    large: Option<Area>,
}

/// A draw that takes part in culling.
#[derive(Clone, Copy, Debug)]
struct Member {
    index: usize,
    /// Whether it is worth testing.
    is_tested: bool,
    /// Whether it may lie in front of a draw that is tested.
    may_hide: bool,
}

impl Scenery {
    pub fn clear(&mut self) {
        self.members.clear();
        self.large = None;
    }

    /// Notes the draw with this index, if it is large or may hide one that is.
    #[inline(always)]
    pub fn note(&mut self, index: usize, area: Area, role: Role) {
        if role == Role::Large || (self.large.is_some() && role == Role::Tile) {
            self.add(index, area, role == Role::Large);
        }
    }

    fn add(&mut self, index: usize, area: Area, is_large: bool) {
        let may_hide = self.large.is_some_and(|large| large.overlaps(area));
        if is_large {
            self.large = Some(self.large.map_or(area, |large| large.union(area)));
        }
        if is_large || may_hide {
            self.members.push(Member { index, is_tested: is_large, may_hide });
        }
    }
}

/// What can be seen of each draw, and the memory to work that out in.
#[derive(Clone, Debug, Default)]
pub struct Visibility {
    /// The index of each draw that is not drawn whole, with its range of `pieces`. The last is first.
    culled: Vec<(usize, Range<usize>)>,
    pieces: Vec<Area>,
    exposure: Exposure,
    /// A rectangle around everything that is covered, if anything is.
    covered: Option<Area>,
    /// The result of the last scan.
    cells: Vec<u64>,
}

/// Works out the visibility of a frame's draws.
pub struct Cull<'a> {
    pub draws: &'a [Draw<'a>],
    /// The draws that take part, unless all do.
    pub only: Option<&'a Scenery>,
    pub frame: Area,
    pub visibility: &'a mut Visibility,
}

impl Kernel for Cull<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { draws, only, frame, visibility } = self;
        visibility.reset();
        for n in (0..only.map_or(draws.len(), |only| only.members.len())).rev() {
            let in_crowd = Member { index: n, is_tested: true, may_hide: true };
            let member = only.map_or(in_crowd, |only| only.members[n]);
            let draw = &draws[member.index];
            let seen = draw.area.intersect(frame);
            if seen.is_empty() {
                continue;
            }
            let is_hidden = member.is_tested && visibility.cull::<L>(member.index, seen);
            if member.may_hide && !is_hidden {
                visibility.cover::<L>(draw, seen, frame);
            }
        }
    }
}

impl Visibility {
    /// The visible parts of `draws`, which are put in `buffer` unless all are whole.
    pub fn apply<'a, 'list>(
        &self,
        draws: &'a [Draw<'list>],
        buffer: &'a mut Vec<Draw<'list>>,
    ) -> &'a [Draw<'list>] {
        if self.culled.is_empty() {
            return draws;
        }
        buffer.clear();
        let mut next = 0;
        for (index, pieces) in self.culled.iter().rev() {
            if next < *index {
                buffer.extend_from_slice(&draws[next..*index]);
            }
            for &piece in &self.pieces[pieces.clone()] {
                buffer.push(draws[*index].cut_to(piece));
            }
            next = index + 1;
        }
        buffer.extend_from_slice(&draws[next..]);
        buffer
    }

    /// The parts of a draw that may be seen, unless it is drawn whole.
    #[cfg(test)]
    pub fn pieces(&self, index: usize) -> Option<&[Area]> {
        let (_, pieces) = self.culled.iter().find(|(culled, _)| *culled == index)?;
        Some(&self.pieces[pieces.clone()])
    }

    fn reset(&mut self) {
        self.culled.clear();
        self.pieces.clear();
        self.covered = None;
    }

    /// Covers the opaque pixels of `draw` within `seen`.
    #[inline(always)]
    fn cover<L: Lanes>(&mut self, draw: &Draw, seen: Area, frame: Area) {
        match draw.blit() {
            Some(blit) if is_opaque(blit.shade.gain) => {
                if let Some(mask) = &blit.layout.mask {
                    self.exposure_for(seen, frame)
                        .cover_masked::<L>(seen, mask, blit.left, blit.top);
                } else if let Form::Opaque(_) = blit.layout.form {
                    self.exposure_for(seen, frame).cover::<L>(seen);
                }
            }
            None if matches!(draw.shape, Shape::Fill(color) if is_opaque(color)) => {
                self.exposure_for(seen, frame).cover::<L>(seen);
            }
            _ => {}
        }
    }

    /// The exposure, to cover some of `area` in. A frame with nothing opaque never pays to clear it.
    #[inline(always)]
    fn exposure_for(&mut self, area: Area, frame: Area) -> &mut Exposure {
        if self.covered.is_none() {
            self.exposure.reset(frame);
        }
        self.covered = Some(self.covered.map_or(area, |covered| covered.union(area)));
        &mut self.exposure
    }

    /// Culls the draw with this index, which is seen in `area`, and says whether all is hidden.
    #[inline(always)]
    fn cull<L: Lanes>(&mut self, index: usize, area: Area) -> bool {
        if !self.covered.is_some_and(|covered| covered.overlaps(area)) {
            return false;
        }
        let first = self.pieces.len();
        let is_culled = match Role::of(area.into(), false) {
            Role::Large => self.add_pieces::<L>(area),
            _ => self.exposure.hides::<L>(area),
        };
        if is_culled {
            self.culled.push((index, first..self.pieces.len()));
        }
        is_culled && self.pieces.len() == first
    }

    /// Adds rectangles that hold all the exposed pixels of `area`, if they save enough to be worth
    /// their start-up and their edges. Says whether they do.
    #[inline(always)]
    fn add_pieces<L: Lanes>(&mut self, area: Area) -> bool {
        let first = self.pieces.len();
        let mut left = area.left;
        while left < area.right {
            let right = area.right.min((left - left % STRIP).saturating_add(WIDEST_SCAN));
            let part = Area { left, right, ..area };
            self.exposure.scan::<L>(part, &mut self.cells);
            if area.width() >= NARROWEST_SPLIT {
                self.add_split(part)
            } else {
                self.add_trimmed(part)
            }
            left = right;
        }
        let kept: usize = self.pieces[first..].iter().map(|piece| piece.pixels()).sum();
        let saves_enough = kept <= area.pixels() - area.pixels() / 8;
        if !saves_enough {
            self.pieces.truncate(first);
        }
        saves_enough
    }

    /// Adds the scanned `area`, less the hidden rows at its top and bottom.
    fn add_trimmed(&mut self, area: Area) {
        let is_exposed = |&cells: &u64| cells != 0;
        if let Some(first) = self.cells.iter().position(is_exposed)
            && let Some(last) = self.cells.iter().rposition(is_exposed)
        {
            let top = area.top + first as i32 * CELL_ROWS;
            self.pieces.push(area.rows_from(top, (last + 1 - first) as i32 * CELL_ROWS));
        }
    }

    /// Adds each run of exposed cells in the scanned `area`. Rows that are alike stay together.
    fn add_split(&mut self, area: Area) {
        let origin = area.left - area.left % STRIP;
        let column = |cell: u32| origin.saturating_add(cell as i32 * STRIP);
        let mut top = area.top;
        for alike in self.cells.chunk_by(u64::eq) {
            let rows = area.rows_from(top, alike.len() as i32 * CELL_ROWS);
            let mut cells = alike[0];
            while cells != 0 {
                let start = cells.trailing_zeros();
                let end = start + (cells >> start).trailing_ones();
                self.pieces.push(rows.intersect(Area {
                    left: column(start),
                    right: column(end),
                    ..rows
                }));
                cells &= u64::MAX.unbounded_shl(end);
            }
            top = rows.bottom;
        }
    }
}
