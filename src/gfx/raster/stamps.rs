//! Drawing a batch of small sprites that are whole, of one form and in one shade.
//!
//! Bullets, tiles and letters come in such batches. For a sprite that small, choosing a kernel costs as
//! much as drawing it, so each form has a loop of its own that goes on while the draws suit it.

use super::bands::Band;
use super::canvas::Lookahead;
use super::chunks::Pen;
use super::paint::{Paint, Painting};
use super::{Area, Canvas, Shape};
use crate::gfx::layout::{Form, Layout};
use crate::gfx::style::Shade;
use crate::math::simd::{BLOCK, Lanes};

/// Draws the stamp of `layout` that is draw number `start` of a band, and the like ones after it.
/// Gives the number of the first draw that is left.
#[inline(always)]
pub fn draw_stamps<L: Lanes>(
    canvas: Canvas,
    band: &Band,
    start: usize,
    layout: &Layout,
    shade: Shade,
) -> usize {
    let batch = Batch { canvas, band, start, shade };
    match layout.form {
        Form::Opaque(_) if shade == Shade::NONE => (batch, Tiles).draw_plain::<L>(),
        Form::Translucent(_) if layout.footprint.w == BLOCK as i32 => {
            (batch, Narrow).draw_shaded::<L>(shade)
        }
        Form::Opaque(_) | Form::Translucent(_) => (batch, Rectangles).draw_shaded::<L>(shade),
        Form::Sparse(_) => (batch, Chunked).draw_shaded::<L>(shade),
    }
}

/// Where a batch starts, and the shade of its stamps.
struct Batch<'a> {
    canvas: Canvas<'a>,
    band: &'a Band<'a>,
    start: usize,
    shade: Shade,
}

/// One stamp, whose area lies within the canvas.
struct Stamp<'a> {
    layout: &'a Layout,
    area: Area,
    /// At the top-left corner of the area.
    pen: Pen<'a>,
}

/// The kernel for one kind of stamp.
trait Stamper {
    /// How many draws later the pixels that a stamp asks for are wanted.
    const DRAWS_AHEAD: usize = 1;

    /// Draws `stamp` if it is of this kind, and says whether it was.
    fn stamp<L: Lanes, P: Paint>(stamp: Stamp, paint: P) -> bool;
}

impl<S: Stamper> Painting for (Batch<'_>, S) {
    type Output = usize;

    #[inline(always)]
    fn draw<L: Lanes, P: Paint>(self, paint: P) -> usize {
        let Batch { mut canvas, band, start: mut n, shade } = self.0;
        while let Some(draw) = band.draws.get(n)
            && let Shape::Stamp(layout, own_shade) = draw.shape
            && own_shade == shade
            && band.area.contains(draw.area)
        {
            let origin = canvas.index(draw.area.left, draw.area.top);
            let ahead = Lookahead::between(origin, band.start_of(&canvas, n + S::DRAWS_AHEAD));
            let pen = Pen { canvas: canvas.reborrow(), origin, ahead };
            if !S::stamp::<L, P>(Stamp { layout, area: draw.area, pen }, paint) {
                break;
            }
            band.read_ahead(&canvas, n);
            n += 1;
        }
        n
    }
}

/// Opaque rectangles, copied.
struct Tiles;

impl Stamper for Tiles {
    #[inline(always)]
    fn stamp<L: Lanes, P: Paint>(Stamp { layout, area, pen }: Stamp, _: P) -> bool {
        let Form::Opaque(dense) = &layout.form else { return false };
        dense.patch(0, 0, area.width(), area.height()).copy::<L>(pen.canvas, pen.origin, pen.ahead);
        true
    }
}

/// Translucent rectangles that are one block wide.
struct Narrow;

impl Stamper for Narrow {
    /// One of these is drawn sooner than memory answers.
    const DRAWS_AHEAD: usize = 2;

    #[inline(always)]
    fn stamp<L: Lanes, P: Paint>(Stamp { layout, area, pen }: Stamp, paint: P) -> bool {
        let Form::Translucent(dense) = &layout.form else { return false };
        if area.width() != BLOCK as u32 {
            return false;
        }
        let patch = dense.patch(0, 0, BLOCK as u32, area.height());
        patch.blend_narrow::<L>(pen.canvas, pen.origin, pen.ahead, paint);
        true
    }
}

/// Any rectangles that must be blended.
struct Rectangles;

impl Stamper for Rectangles {
    #[inline(always)]
    fn stamp<L: Lanes, P: Paint>(Stamp { layout, area, pen }: Stamp, paint: P) -> bool {
        let dense = match &layout.form {
            Form::Opaque(dense) if !P::COPIES_OPAQUE => dense,
            Form::Translucent(dense) => dense,
            _ => return false,
        };
        let patch = dense.patch(0, 0, area.width(), area.height());
        patch.blend::<L>(pen.canvas, pen.origin, pen.ahead, paint);
        true
    }
}

/// Sparse sprites. Those that are not large have no spans.
struct Chunked;

impl Stamper for Chunked {
    #[inline(always)]
    fn stamp<L: Lanes, P: Paint>(Stamp { layout, mut pen, .. }: Stamp, paint: P) -> bool {
        let Form::Sparse(sparse) = &layout.form else { return false };
        if P::COPIES_OPAQUE {
            pen.copy::<L>(sparse.opaque.all());
        } else {
            pen.blend::<L>(sparse.opaque.all(), paint);
        }
        pen.blend::<L>(sparse.blended.all(), paint);
        true
    }
}
