//! One bit for each pixel of the frame: whether nothing opaque lies in front of it.
//!
//! The bits are kept in upright strips of 32 columns, so one vector covers up to 512 pixels.

use super::Area;
use crate::gfx::layout::{Mask, STRIP};
use crate::math::simd::{Lanes, MAX_LANES};

/// A scan answers for cells of this many rows of a strip.
pub const CELL_ROWS: i32 = MAX_LANES as i32;
/// The most columns that one scan takes, from the start of a strip.
pub const WIDEST_SCAN: i32 = STRIP * u64::BITS as i32;

/// The pixels that are still exposed, as draws are added from front to back.
#[derive(Clone, Debug, Default)]
pub struct Exposure {
    words: Vec<u32>,
    /// The words from one strip to the next.
    pitch: usize,
}

impl Exposure {
    /// Exposes all of `frame`.
    pub fn reset(&mut self, frame: Area) {
        self.pitch = frame.height() as usize + MAX_LANES;
        self.words.clear();
        self.words.resize(frame.width().div_ceil(STRIP as u32) as usize * self.pitch, u32::MAX);
    }

    /// Covers all of `area`, which lies within the frame.
    #[inline(always)]
    pub fn cover<L: Lanes>(&mut self, area: Area) {
        for strip in strips(area) {
            let columns = L::splat(columns(strip, area));
            let words = self.strip_mut(strip, area.top);
            let mut y = 0;
            while y < area.height() {
                conceal(&mut words[y as usize..], columns.and(L::first(area.height() - y)));
                y += L::COUNT as u32;
            }
        }
    }

    /// Covers the pixels of `area` that are set in `mask`, whose corner is at (`left`, `top`).
    #[inline(always)]
    pub fn cover_masked<L: Lanes>(&mut self, area: Area, mask: &Mask, left: i32, top: i32) {
        let shift = left.rem_euclid(STRIP) as u32;
        for strip in strips(area) {
            let columns = L::splat(columns(strip, area));
            // A strip of the frame overlaps two of the mask.
            let own = strip - left.div_euclid(STRIP);
            let low = mask.strip(own - 1, area.top - top);
            let high = mask.strip(own, area.top - top);
            let words = self.strip_mut(strip, area.top);
            let mut y = 0;
            while y < area.height() as usize {
                let low = L::load(&low[y..]).shift_right(1).shift_right(31 - shift);
                let opaque = low.or(L::load(&high[y..]).shift_left(shift)).and(columns);
                conceal(&mut words[y..], opaque.and(L::first(area.height() - y as u32)));
                y += L::COUNT;
            }
        }
    }

    /// Whether no pixel of `area`, which lies within the frame, is exposed.
    #[inline(always)]
    pub fn hides<L: Lanes>(&self, area: Area) -> bool {
        let mut exposed = L::splat(0);
        for strip in strips(area) {
            let columns = L::splat(columns(strip, area));
            let words = self.strip(strip, area.top);
            let mut y = 0;
            while y < area.height() {
                let wanted = columns.and(L::first(area.height() - y));
                exposed = exposed.or(L::load(&words[y as usize..]).and(wanted));
                y += L::COUNT as u32;
            }
        }
        exposed.is_zero()
    }

    /// Gives `cells` a word for each row of cells in `area`. Its bits, from the left, say in which
    /// of them a pixel is exposed.
    #[inline(always)]
    pub fn scan<L: Lanes>(&self, area: Area, cells: &mut Vec<u64>) {
        cells.clear();
        cells.resize(area.height().div_ceil(CELL_ROWS as u32) as usize, 0);
        for strip in strips(area).rev() {
            let columns = L::splat(columns(strip, area));
            let words = self.strip(strip, area.top).as_chunks::<MAX_LANES>().0;
            for n in 0..cells.len().min(words.len()) {
                let rows = area.height() - n as u32 * CELL_ROWS as u32;
                let mut exposed = L::load(&words[n]).and(L::first(rows));
                if L::COUNT < MAX_LANES {
                    let lower = L::first(rows.saturating_sub(L::COUNT as u32));
                    exposed = exposed.or(L::load(&words[n][L::COUNT..]).and(lower));
                }
                cells[n] = cells[n] << 1 | u64::from(!exposed.and(columns).is_zero());
            }
        }
    }

    #[inline(always)]
    fn strip(&self, strip: i32, top: i32) -> &[u32] {
        &self.words[strip as usize * self.pitch + top as usize..]
    }

    #[inline(always)]
    fn strip_mut(&mut self, strip: i32, top: i32) -> &mut [u32] {
        &mut self.words[strip as usize * self.pitch + top as usize..]
    }
}

/// Clears `bits` in the first vector of `words`.
#[inline(always)]
fn conceal<L: Lanes>(words: &mut [u32], bits: L) {
    L::load(words).and(bits.not()).store(words);
}

/// The strips that hold a part of `area`, which lies within the frame.
#[inline(always)]
fn strips(area: Area) -> std::ops::Range<i32> {
    let strip = |x: i32| (x as u32 / STRIP as u32) as i32;
    strip(area.left)..strip(area.right - 1) + 1
}

/// The bits of a strip that are between the sides of `area`.
#[inline(always)]
fn columns(strip: i32, area: Area) -> u32 {
    let before = |x: i32| (1_u64 << (x - strip * STRIP).clamp(0, STRIP)) - 1;
    (before(area.right) - before(area.left)) as u32
}
