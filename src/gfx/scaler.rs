//! Scales a picture to any size, with even, sharp pixels.
//!
//! Each pixel of a larger picture takes the mean of the source that it covers. That is a plain copy
//! inside a source pixel, and a blend of two on a seam: every source pixel gets the same area, and
//! no edge is more than one pixel soft. A smaller picture is sampled bilinearly.

use super::Framebuffer;
use crate::math::simd::{Kernel, Lanes, MAX_LANES, Path};

/// The weight that keeps a colour whole.
const FULL: u32 = 255;
/// The weight that a scanline takes away.
const SCANLINE_DARKNESS: u32 = 64;
/// Multiplies a weight into both 16-bit halves of a lane, as [`Lanes::scale_bytes`] takes it.
const BOTH_HALVES: u32 = 0x1_0001;

/// A width and a height, in pixels.
type Size = (usize, usize);

/// The tables and row buffers that scale pictures of one size to another.
pub(crate) struct Scaler {
    columns: Columns,
    rows: Vec<Tap>,
    /// The source row being read, with room for a vector to hang over its end.
    padded: Vec<u32>,
    /// The last even and the last odd source row at the target's width, padded likewise.
    widened: [Vec<u32>; 2],
}

impl Scaler {
    /// No side of `from` or `to` may be zero.
    pub(crate) fn new(from: Size, to: Size, has_scanlines: bool) -> Self {
        let row = |y| {
            let tap = Tap::new(y, from.1, to.1);
            if has_scanlines { tap.darkened(scanline(y, from.1, to.1)) } else { tap }
        };
        let widened = vec![0; to.0.next_multiple_of(MAX_LANES)];
        Self {
            columns: Columns::new(from.0, to.0),
            rows: (0..to.1).map(row).collect(),
            padded: vec![0; from.0 + MAX_LANES + 1],
            widened: [widened.clone(), widened],
        }
    }

    /// Writes `source`, which is of the size given to [`Self::new`], at the start of `target`, whose
    /// rows are `pitch` pixels apart.
    pub(crate) fn scale(&mut self, source: &Framebuffer, target: &mut [u32], pitch: usize) {
        Path::chosen().run(Scale { scaler: self, source, target, pitch });
    }
}

/// The two neighbouring source pixels, along one axis, that a target pixel is mixed from.
#[derive(Clone, Copy)]
struct Tap {
    first: usize,
    /// Of pixel `first` and of the next, out of [`FULL`].
    weights: [u32; 2],
}

impl Tap {
    /// The tap of pixel `at`, where `from` pixels are scaled to `to`.
    fn new(at: usize, from: usize, to: usize) -> Self {
        let (first, next_weight) = if to >= from {
            // In units of which a source pixel has `to`, and a target pixel `from`.
            let first = at * from / to;
            let past_seam = ((at + 1) * from).saturating_sub((first + 1) * to);
            (first, share_of(FULL, past_seam, from))
        } else {
            // From the first source pixel's centre, in units of which a source pixel has `2 * to`.
            let centre = (2 * at + 1) * from - to;
            (centre / (2 * to), share_of(FULL, centre % (2 * to), 2 * to))
        };
        Self { first, weights: [FULL - next_weight, next_weight] }
    }

    fn darkened(self, darkness: u32) -> Self {
        let dim = |weight: u32| share_of(FULL - darkness, weight as usize, FULL as usize);
        Self { weights: self.weights.map(dim), ..self }
    }
}

/// `value * part / whole`, to the nearest.
fn share_of(value: u32, part: usize, whole: usize) -> u32 {
    ((value as usize * part + whole / 2) / whole) as u32
}

/// How much target row `y` is darkened. A scanline is one target row high and ends where its source
/// row does, so it may be shared by two rows. Below twice the size, every other row is one.
fn scanline(y: usize, from: usize, to: usize) -> u32 {
    if to < 2 * from {
        return SCANLINE_DARKNESS * (y % 2) as u32;
    }
    let seam = (y * from / to + 1) * to;
    let overlap = from.saturating_sub(seam.abs_diff((y + 1) * from));
    share_of(SCANLINE_DARKNESS, overlap, from)
}

/// The taps of a target row, laid out for vector loads and padded to whole vectors.
struct Columns {
    width: usize,
    firsts: Vec<u32>,
    /// Each tap's weight for its second pixel, in both halves.
    next_weights: Vec<u32>,
    is_shrinking: bool,
    is_whole_multiple: bool,
}

impl Columns {
    fn new(from: usize, to: usize) -> Self {
        let taps = (0..to.next_multiple_of(MAX_LANES)).map(|x| Tap::new(x.min(to - 1), from, to));
        Self {
            width: to,
            firsts: taps.clone().map(|tap| tap.first as u32).collect(),
            next_weights: taps.map(|tap| tap.weights[1] * BOTH_HALVES).collect(),
            is_shrinking: to < from,
            is_whole_multiple: to.is_multiple_of(from),
        }
    }

    /// Scales one padded row to the target's width.
    #[inline(always)]
    fn widen<L: Lanes>(&self, source: &[u32], target: &mut [u32]) {
        let mut x = 0;
        while x < self.width {
            let mut pixels = self.pick::<L>(source, x);
            if !self.is_whole_multiple {
                let next_weights = L::load(&self.next_weights[x..]);
                let weights = next_weights.xor(L::splat(FULL * BOTH_HALVES));
                pixels = mix([pixels, self.pick(&source[1..], x)], [weights, next_weights]);
            }
            pixels.store(&mut target[x..]);
            x += L::COUNT;
        }
    }

    /// The first pixels of a vector of taps, from column `x` on.
    #[inline(always)]
    fn pick<L: Lanes>(&self, source: &[u32], x: usize) -> L {
        let firsts = L::load(&self.firsts[x..]);
        if self.is_shrinking {
            return L::gather(source, firsts);
        }
        // When a row grows, they all lie within one vector of the source.
        let start = self.firsts[x];
        L::load(&source[start as usize..]).permute(firsts.add(L::splat(start.wrapping_neg())))
    }
}

/// The weighted sum of two vectors of pixels. Equal pixels whose weights add up to [`FULL`] come
/// through exactly, since no product over 255 lies halfway between two values.
#[inline(always)]
fn mix<L: Lanes>(pixels: [L; 2], weights: [L; 2]) -> L {
    let first = pixels[0].scale_bytes(weights[0], weights[0]);
    first.add_bytes(pixels[1].scale_bytes(weights[1], weights[1]))
}

/// One call of [`Scaler::scale`].
struct Scale<'a> {
    scaler: &'a mut Scaler,
    source: &'a Framebuffer,
    target: &'a mut [u32],
    pitch: usize,
}

impl Kernel for Scale<'_> {
    type Output = ();

    /// Each source row is widened once, and each target row is a copy or a mix of two of those.
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Scaler { columns, rows, padded, widened } = self.scaler;
        let source_width = self.source.width();
        let mut next_to_widen = 0;
        for (y, tap) in rows.iter().enumerate() {
            let end = (tap.first + 2).min(self.source.height());
            for row in next_to_widen.max(tap.first)..end {
                let pixels = &self.source.pixels()[row * source_width..][..source_width];
                padded[..source_width].copy_from_slice(pixels);
                columns.widen::<L>(padded, &mut widened[row % 2]);
            }
            next_to_widen = end;
            let pair = [&widened[tap.first % 2][..], &widened[(tap.first + 1) % 2][..]];
            mix_rows::<L>(pair, tap.weights, &mut self.target[y * self.pitch..][..columns.width]);
        }
    }
}

/// Fills `target` with the weighted sum of two padded rows.
#[inline(always)]
fn mix_rows<L: Lanes>(rows: [&[u32]; 2], weights: [u32; 2], target: &mut [u32]) {
    if weights[0] == FULL {
        return target.copy_from_slice(&rows[0][..target.len()]);
    }
    let weights = [L::splat(weights[0] * BOTH_HALVES), L::splat(weights[1] * BOTH_HALVES)];
    let mut x = 0;
    while x + L::COUNT <= target.len() {
        mix([L::load(&rows[0][x..]), L::load(&rows[1][x..])], weights).store(&mut target[x..]);
        x += L::COUNT;
    }
    if x < target.len() {
        let mut last = [0; MAX_LANES];
        mix([L::load(&rows[0][x..]), L::load(&rows[1][x..])], weights).store(&mut last);
        let rest = &mut target[x..];
        rest.copy_from_slice(&last[..rest.len()]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Rect;
    use crate::math::Rng;

    const FROM: Size = (40, 18);
    const SIZES: [Size; 9] =
        [(1, 1), (7, 5), (39, 17), FROM, (41, 19), (77, 35), (80, 36), (113, 51), (241, 108)];

    fn picture(pixel: impl FnMut(usize) -> u32) -> Framebuffer {
        let mut picture = Framebuffer::new(FROM.0, FROM.1);
        let pixels: Vec<u32> = (0..FROM.0 * FROM.1).map(pixel).collect();
        picture.pixels_mut().copy_from_slice(&pixels);
        picture
    }

    fn noise() -> Framebuffer {
        let mut rng = Rng::new(15);
        picture(|_| rng.next_u32())
    }

    fn scaled_on(path: Path, source: &Framebuffer, to: Size, has_scanlines: bool) -> Vec<u32> {
        let scaler = &mut Scaler::new(FROM, to, has_scanlines);
        let mut target = vec![0; to.0 * to.1];
        path.run(Scale { scaler, source, target: &mut target, pitch: to.0 });
        target
    }

    fn scaled(source: &Framebuffer, to: Size) -> Vec<u32> {
        scaled_on(Path::chosen(), source, to, false)
    }

    #[test]
    fn every_path_gives_the_same_pixels() {
        let source = noise();
        for (to, has_scanlines) in SIZES.into_iter().flat_map(|to| [(to, false), (to, true)]) {
            let best = scaled_on(Path::chosen(), &source, to, has_scanlines);
            for path in Path::available() {
                assert!(scaled_on(path, &source, to, has_scanlines) == best, "{path:?} at {to:?}");
            }
        }
    }

    #[test]
    fn a_whole_multiple_blends_nothing() {
        let source = noise();
        for multiple in 1..=6 {
            let to = (FROM.0 * multiple, FROM.1 * multiple);
            let mut nearest = Framebuffer::new(to.0, to.1);
            source.upscale_into(&mut nearest, Rect::new(0, 0, to.0 as i32, to.1 as i32));
            assert!(scaled(&source, to) == nearest.pixels(), "{multiple} times");
        }
    }

    #[test]
    fn a_flat_colour_stays_exact_at_every_size() {
        for (to, level) in SIZES.into_iter().flat_map(|to| (0..=255).map(move |level| (to, level)))
        {
            let color = level * 0x01_0101;
            assert!(scaled(&picture(|_| color), to).iter().all(|&pixel| pixel == color), "{to:?}");
        }
    }

    #[test]
    fn every_pixel_gets_the_same_area_and_only_its_seams_are_blended() {
        for to in SIZES.into_iter().filter(|to| to.0 > FROM.0) {
            let (across, down) = (to.0 as f32 / FROM.0 as f32, to.1 as f32 / FROM.1 as f32);
            for lit in (0..FROM.0 * FROM.1).step_by(7) {
                let pixels = scaled(&picture(|at| if at == lit { 255 } else { 0 }), to);
                let area = pixels.iter().sum::<u32>() as f32 / 255.0;
                assert!((area / (across * down) - 1.0).abs() < 0.02, "{area} at {to:?}");
                let touched = pixels.iter().filter(|&&pixel| pixel != 0).count() as f32;
                assert!(touched <= (across.ceil() + 1.0) * (down.ceil() + 1.0));
                let whole = pixels.iter().filter(|&&pixel| pixel == 255).count() as f32;
                assert!(whole >= (across.floor() - 1.0) * (down.floor() - 1.0));
            }
        }
    }

    #[test]
    fn a_smaller_picture_is_sampled_at_its_pixels_centres() {
        let ramp = picture(|at| (at % FROM.0 * 6) as u32);
        assert_eq!(scaled(&ramp, (10, 9))[..4], [9, 33, 57, 81]);
    }

    #[test]
    fn each_source_row_gets_one_scanline() {
        let column = |height| scaled_on(Path::chosen(), &picture(|_| 255), (1, height), true);
        assert_eq!(column(18)[..4], [255, 191, 255, 191]);
        assert_eq!(column(54)[..6], [255, 255, 191, 255, 255, 191]);
        assert_eq!(column(45)[..5], [255, 223, 223, 255, 191]);
    }

    #[test]
    fn nothing_is_written_between_the_rows() {
        let mut target = vec![7; 100 * 35];
        Scaler::new(FROM, (77, 35), false).scale(&noise(), &mut target, 100);
        assert!(target.chunks(100).all(|row| row[77..] == [7; 23]));
    }
}
