//! Pictures that are ready to draw.

use std::sync::OnceLock;

use super::chunks::{Chunk, Chunks, Place};
use super::sheet::{Picture, check_size};
use super::{Color, ImageError, Rect};
use crate::math::simd::BLOCK;

/// A picture with alpha, prepared once so that it draws quickly.
///
/// It takes about 4.5 bytes for each pixel that is not clear. The first time that it is drawn
/// [transformed](super::DrawList::transformed) it gains a plain copy, of 4 bytes a pixel.
#[derive(Clone, Debug)]
pub struct Sprite {
    width: i32,
    height: i32,
    /// The smallest rectangle that holds every chunk. It may pass the right edge.
    pub(super) footprint: Rect,
    pub(super) solid: Chunks,
    pub(super) blended: Chunks,
    texture: OnceLock<Vec<u32>>,
}

impl Sprite {
    /// Makes a sprite from rows of straight red, green, blue and alpha bytes.
    ///
    /// # Errors
    /// If `rgba` has the wrong length, or the size is zero or over 8192 a side or 2²⁴ in all.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, ImageError> {
        check_size(width, height)?;
        let (wanted, given) = ((width * height * 4) as usize, rgba.len());
        if given != wanted {
            let fault = format!("{width}x{height} pixels need {wanted} bytes, not {given}");
            return Err(ImageError(fault));
        }
        Ok(Self::from_rows(width, height, rgba.as_chunks().0, width))
    }

    /// Decodes a PNG of any colour type.
    ///
    /// # Errors
    /// If the file is damaged, or has a side over 8192 pixels or more than 2²⁴ pixels in all.
    pub fn from_png(bytes: &[u8]) -> Result<Self, ImageError> {
        Picture::decode(bytes).map(|picture| picture.cut(0, 0, picture.width, picture.height))
    }

    /// The width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Makes a sprite from straight RGBA rows that start `pitch` pixels apart.
    pub(super) fn from_rows(width: u32, height: u32, rgba: &[[u8; 4]], pitch: u32) -> Self {
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for row in rgba.chunks(pitch as usize).take(height as usize) {
            let colors = row[..width as usize].iter().map(|&pixel| Color::from_channels(pixel));
            pixels.extend(colors.map(Color::premultiplied));
        }
        let [solid, blended] = Chunks::cut(&pixels, width as usize);
        let footprint = cover(solid.iter().chain(blended.iter()), |_| BLOCK);
        let (width, height) = (width as i32, height as i32);
        Self { width, height, footprint, solid, blended, texture: OnceLock::new() }
    }

    /// The smallest rectangle that holds every pixel that is not clear.
    pub(super) fn ink(&self) -> Rect {
        cover(self.chunks(), Chunk::inked_len)
    }

    /// The premultiplied pixels row by row, with one more column and one more row that are clear.
    pub(super) fn texture(&self) -> &[u32] {
        self.texture.get_or_init(|| {
            let pitch = self.width as usize + 1;
            let mut texture = vec![0; pitch * (self.height as usize + 1)];
            for (Place { x, y }, chunk) in self.chunks() {
                let (start, len) = (usize::from(y) * pitch + usize::from(x), chunk.inked_len());
                texture[start..][..len].copy_from_slice(&chunk.0[..len]);
            }
            texture
        })
    }

    /// The chunks that show anything: the second of a pair may not.
    fn chunks(&self) -> impl Iterator<Item = (Place, &Chunk)> {
        self.solid.iter().chain(self.blended.iter()).filter(|(_, chunk)| chunk.inked_len() > 0)
    }
}

/// The smallest rectangle that holds the first `len(chunk)` pixels of every chunk.
fn cover<'a>(chunks: impl Iterator<Item = (Place, &'a Chunk)>, len: fn(&Chunk) -> usize) -> Rect {
    let edges = chunks.map(|(place, chunk)| {
        let (x, y) = (i32::from(place.x), i32::from(place.y));
        [x, y, x + len(chunk) as i32, y + 1]
    });
    let all = edges.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let [left, top, right, bottom] = all.unwrap_or_default();
    Rect::new(left, top, right - left, bottom - top)
}
