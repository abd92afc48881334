//! The forms in which a sprite's pixels are kept. Each sprite gets the one that draws it fastest.

mod dense;
mod mask;
mod sparse;

pub use dense::{Dense, Patch};
pub use mask::{Mask, STRIP};
pub use sparse::{Chunk, ChunkList, Place, SLICE, Sparse};

use super::Rect;
use crate::math::simd::BLOCK;

/// A draw of at least this many pixels is worth testing for what hides it.
const LARGE_PIXELS: i64 = 8192;
/// So is one with this many rows, each of which costs a cache line however short it is.
const LARGE_ROWS: i32 = 192;
/// Fewer opaque pixels than this hide too little to be worth recording.
const LEAST_COVER: usize = 128;

/// A picture, ready to draw upright.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The pixels of the sprite that drawing it may touch. It may pass the right edge.
    pub footprint: Rect,
    /// The pixels, with the footprint's top-left corner at (0, 0).
    pub form: Form,
    /// Which pixels are opaque, if enough are and the form is not [`Form::Opaque`].
    pub mask: Option<Mask>,
    pub role: Role,
}

/// How a sprite's pixels are arranged.
#[derive(Clone, Debug)]
pub enum Form {
    /// A rectangle that can be copied.
    Opaque(Dense),
    /// A rectangle, of which too little is clear or opaque to be worth treating apart.
    Translucent(Dense),
    Sparse(Sparse),
}

/// The part that a draw plays when hidden pixels are culled from a frame that is not crowded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It neither hides much nor costs much.
    Small,
    /// A small opaque rectangle. With its neighbours it may hide a lot.
    Tile,
    /// It is worth culling, and may hide others.
    Large,
}

/// Rows of premultiplied pixels, while a layout is made of them.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pixels: &'a [u32],
    /// The pixels from one row to the next.
    pitch: usize,
    width: usize,
    height: usize,
}

impl Layout {
    /// Lays out premultiplied `pixels`. Only the part in `ink` is not clear.
    pub fn new(pixels: &[u32], pitch: usize, ink: Rect) -> Self {
        let pixels = &pixels[ink.y as usize * pitch + ink.x as usize..];
        let rows = Rows { pixels, pitch, width: ink.w as usize, height: ink.h as usize };
        let opaque = rows.iter().flatten().filter(|&&pixel| is_opaque(pixel)).count();
        let all_opaque = opaque == rows.width * rows.height && rows.width >= BLOCK;
        let form = if all_opaque { Form::Opaque(Dense::new(rows)) } else { Form::blended(rows) };
        let covers = opaque >= LEAST_COVER.max(rows.width * rows.height / 8);
        let footprint = Rect { w: form.width(), ..ink };
        Self {
            footprint,
            form,
            mask: (covers && !all_opaque).then(|| Mask::new(rows)),
            role: Role::of(footprint, all_opaque),
        }
    }

    /// Whether enough of it is opaque to hide other draws.
    #[inline(always)]
    pub fn covers(&self) -> bool {
        self.mask.is_some() || self.role == Role::Tile
    }

    /// Writes the pixels that are not clear into a picture of the whole sprite.
    pub fn unpack(&self, picture: &mut [u32], pitch: usize) {
        let origin = self.footprint.y as usize * pitch + self.footprint.x as usize;
        let mut write = |x: usize, y: usize, pixels: &[u32]| {
            let len = pixels.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
            picture[origin + y * pitch + x..][..len].copy_from_slice(&pixels[..len]);
        };
        match &self.form {
            Form::Opaque(dense) | Form::Translucent(dense) => dense.visit(&mut write),
            Form::Sparse(sparse) => sparse.visit(&mut write),
        }
    }
}

impl Form {
    /// The faster form for a picture that is not all opaque.
    fn blended(rows: Rows) -> Self {
        let sparse = Sparse::new(rows);
        if Dense::blend_cost(rows) < sparse.cost() {
            Self::Translucent(Dense::new(rows))
        } else {
            Self::Sparse(sparse)
        }
    }

    /// The columns that drawing it touches. What is blended comes in whole blocks.
    fn width(&self) -> i32 {
        match self {
            Self::Opaque(dense) => dense.width() as i32,
            Self::Translucent(dense) => dense.width().next_multiple_of(BLOCK as u32) as i32,
            Self::Sparse(sparse) => sparse.width(),
        }
    }
}

impl Role {
    /// The role of a draw that fills `area`.
    #[inline]
    pub fn of(area: Rect, is_opaque: bool) -> Self {
        let pixels = i64::from(area.w) * i64::from(area.h);
        if pixels >= LARGE_PIXELS || area.h >= LARGE_ROWS {
            Self::Large
        } else if is_opaque && pixels >= LEAST_COVER as i64 {
            Self::Tile
        } else {
            Self::Small
        }
    }
}

impl<'a> Rows<'a> {
    fn iter(self) -> impl Iterator<Item = &'a [u32]> {
        (0..self.height).map(move |y| &self.pixels[y * self.pitch..][..self.width])
    }
}

/// Whether a premultiplied pixel hides what is behind it.
#[inline(always)]
pub fn is_opaque(pixel: u32) -> bool {
    pixel >> 24 == 255
}
