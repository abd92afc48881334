//! Drawing a sprite turned and scaled.
//!
//! Each pixel is mapped back into the sprite in 16.16 fixed point, so the result depends on neither
//! the clip nor the vector width. The canvas is walked in upright strips one block wide, each only
//! as tall as the sprite is there: a few long loops, where rows would make many short ones.

use std::ops::Range;

use super::paint::{Paint, Painting};
use super::{Area, Canvas, REACH};
use crate::gfx::style::Shade;
use crate::gfx::{Rect, Sprite, Style, Transform};
use crate::math::Vec2;
use crate::math::simd::{BLOCK, Lanes};

/// One texel, in fixed point.
const ONE: f64 = 65536.0;
/// The scales that fixed point can express. At the least, a block still spans under 2¹⁵ texels.
const SCALES: Range<f32> = 1.0 / 2048.0..65536.0;

/// A sprite and the map from the canvas into it.
#[derive(Clone, Copy, Debug)]
pub struct Warp<'a> {
    sprite: &'a Sprite,
    shade: Shade,
    u: Axis,
    v: Axis,
}

/// One of the sprite's coordinates as a linear function of the pixel, in fixed point.
#[derive(Clone, Copy, Debug)]
struct Axis {
    /// Its value at the centre of pixel (0, 0).
    origin: i64,
    per_column: i32,
    per_row: i32,
    /// The sprite's size on this axis, in texels.
    size: i32,
    /// The first texel that is not clear, and the one after the last.
    ink: [i32; 2],
}

impl<'a> Warp<'a> {
    /// The warp and the pixels that it may touch; none if the transform is out of range or NaN.
    pub fn new(sprite: &'a Sprite, transform: Transform, style: Style) -> Option<(Self, Rect)> {
        let Transform { centre, radians, scale } = transform;
        let is_in_range = [scale.x, scale.y].iter().all(|factor| SCALES.contains(&factor.abs()));
        let is_near = [centre.x, centre.y].iter().all(|at| at.abs() < REACH as f32);
        if !(is_in_range && is_near && radians.is_finite()) {
            return None;
        }
        let across = Vec2::from_angle(radians);
        let down = Vec2::new(-across.y, across.x);
        let flipped = |factor: f32, flip| if flip { -factor } else { factor };
        let ink = sprite.ink;
        let u = Axis::new(
            centre,
            across / flipped(scale.x, style.flip_x),
            sprite.width(),
            [ink.x, ink.right()],
        );
        let v = Axis::new(
            centre,
            down / flipped(scale.y, style.flip_y),
            sprite.height(),
            [ink.y, ink.bottom()],
        );
        Some((Self { sprite, shade: style.shade(), u, v }, bounds(centre, u, v)?))
    }

    /// Draws the part in `area`, which lies within the canvas.
    #[inline(always)]
    pub(super) fn draw<L: Lanes>(&self, canvas: Canvas, area: Area) {
        let texture = Texture { texels: self.sprite.texture(), u: self.u, v: self.v };
        Part { texture, canvas, area }.draw_shaded::<L>(self.shade);
    }
}

/// A sprite's texture, and the map into it.
#[derive(Clone, Copy)]
struct Texture<'a> {
    texels: &'a [u32],
    u: Axis,
    v: Axis,
}

/// The part of a warp that one call draws.
struct Part<'a> {
    texture: Texture<'a>,
    canvas: Canvas<'a>,
    area: Area,
}

impl Painting for Part<'_> {
    type Output = ();

    #[inline(always)]
    fn draw<L: Lanes, P: Paint>(mut self, paint: P) {
        let Texture { u, v, .. } = self.texture;
        let is_upright = u.per_row == 0 && v.per_column == 0 && u.per_column.abs() <= ONE as i32;
        let mut x = self.area.left & !(BLOCK as i32 - 1);
        while x < self.area.right {
            let rows = v.rows_inside(x, self.area.top..self.area.bottom);
            let mut width = BLOCK;
            if is_upright && self.has_room(x, L::COUNT, &rows) {
                self.draw_upright::<L>(x, rows, paint);
                width = L::COUNT;
            } else if self.has_room(x, BLOCK, &rows) {
                self.draw_turned::<L>(x, u.rows_inside(x, rows), paint);
            } else {
                self.draw_edge::<L::Block>(x, u.rows_inside(x, rows), paint);
            }
            x = x.saturating_add(width as i32);
        }
    }
}

impl Part<'_> {
    /// Whether these rows of a strip overlap neither each other nor the end of the pixels.
    #[inline(always)]
    fn has_room(&self, x: i32, width: usize, rows: &Range<i32>) -> bool {
        let last = self.canvas.index(x, rows.end - 1) as usize;
        last.saturating_add(width) <= self.canvas.pixels.len()
            && width <= self.canvas.pitch as usize
    }

    /// Draws some rows of the strip at `x`, gathering each texel.
    #[inline(always)]
    fn draw_turned<L: Lanes>(&mut self, x: i32, rows: Range<i32>, paint: impl Paint) {
        let Texture { u, v, .. } = self.texture;
        let visible = self.visible::<L>(x);
        let mut us = u.lanes::<L>(x, rows.start);
        let mut vs = v.lanes::<L>(x, rows.start);
        let mut y = rows.start;
        while y < rows.end {
            self.blend(self.texture.sample(us, vs).and(visible), x, y..rows.end, paint);
            us = us.add(L::splat((u.per_row * L::BLOCKS as i32) as u32));
            vs = vs.add(L::splat((v.per_row * L::BLOCKS as i32) as u32));
            y += L::BLOCKS as i32;
        }
    }

    /// Draws some rows of a strip that is a whole vector wide, when the sprite is upright and not
    /// narrowed. Each row's texels then lie side by side, and a load and a shuffle fetch them.
    #[inline(always)]
    fn draw_upright<L: Lanes>(&mut self, x: i32, rows: Range<i32>, paint: impl Paint) {
        let Texture { texels, u, v } = self.texture;
        let leftmost = u.at(x, 0).min(u.at(x + L::COUNT as i32 - 1, 0)) >> 16;
        let first = leftmost.clamp(0, u.size.into()) as u32;
        let offsets = L::from_fn(|i| (i as i32 * u.per_column) as u32);
        let columns = offsets.add(L::splat(u.at(x, 0) as u32)).high_half();
        let in_area = self.area.holds(L::from_fn(|i| i).add(L::splat(x as u32)));
        let visible = in_area.and(columns.less(L::splat(u.size as u32)));
        let picks = columns.add(L::splat(first.wrapping_neg()));
        for y in rows {
            let start = (self.texture.row(v.at(0, y)) + first) as usize;
            let source = L::load(&texels[start..start + L::COUNT]).permute(picks).and(visible);
            let target = self.canvas.span(self.canvas.index(x, y), L::COUNT);
            paint.apply(source, L::load(target)).store(target);
        }
    }

    /// Draws some rows of a strip whose blocks may overlap each other or the end of the pixels.
    #[inline(always)]
    fn draw_edge<L: Lanes>(&mut self, x: i32, rows: Range<i32>, paint: impl Paint) {
        let Texture { u, v, .. } = self.texture;
        for y in rows {
            let source = self.texture.sample::<L>(u.lanes(x, y), v.lanes(x, y));
            self.canvas.blend_edge(source.and(self.visible(x)), self.canvas.index(x, y), paint);
        }
    }

    /// Blends each block of `source` at column `x` in one of the first `rows`, as far as they go.
    #[inline(always)]
    fn blend<L: Lanes>(&mut self, source: L, x: i32, rows: Range<i32>, paint: impl Paint) {
        let second = (rows.start + 1).min(rows.end - 1);
        let at = [self.canvas.index(x, rows.start), self.canvas.index(x, second)];
        let pixels = &mut *self.canvas.pixels;
        paint.apply(source, L::load_blocks(pixels, at)).store_blocks(pixels, at);
    }

    /// All ones in the lanes of the strip at `x` that are in the area.
    #[inline(always)]
    fn visible<L: Lanes>(&self, x: i32) -> L {
        self.area.holds(L::from_fn(|i| i % BLOCK as u32).add(L::splat(x as u32)))
    }
}

impl Texture<'_> {
    /// The texels at these points. Those outside, on any side, clamp to the clear column or row.
    #[inline(always)]
    fn sample<L: Lanes>(&self, us: L, vs: L) -> L {
        let x = us.high_half().min(L::splat(self.u.size as u32));
        let y = vs.high_half().min(L::splat(self.v.size as u32));
        L::gather(self.texels, y.mul_small(L::splat(self.u.size as u32 + 1)).add(x))
    }

    /// The index of the row at `v`, or of the clear row if that is outside.
    #[inline(always)]
    fn row(&self, v: i64) -> u32 {
        (v as u32 >> 16).min(self.v.size as u32) * (self.u.size as u32 + 1)
    }
}

impl Axis {
    /// The coordinate that is half of `size` at `centre` and grows by `slope` texels a pixel.
    fn new(centre: Vec2, slope: Vec2, size: i32, ink: [i32; 2]) -> Self {
        let fixed = |texels: f32| (f64::from(texels) * ONE + 0.5f64.copysign(texels.into())) as i32;
        let per_column = fixed(slope.x);
        let per_row = fixed(slope.y);
        let to_origin = (0.5 - f64::from(centre.x)) * f64::from(per_column)
            + (0.5 - f64::from(centre.y)) * f64::from(per_row);
        let origin = (f64::from(size) * ONE / 2.0 + to_origin) as i64;
        Self { origin, per_column, per_row, size, ink }
    }

    #[inline(always)]
    fn at(self, x: i32, y: i32) -> i64 {
        self.origin
            + i64::from(x) * i64::from(self.per_column)
            + i64::from(y) * i64::from(self.per_row)
    }

    /// Its values in a vector that starts at pixel (`x`, `y`), and in which each block is a row.
    #[inline(always)]
    fn lanes<L: Lanes>(self, x: i32, y: i32) -> L {
        let block = BLOCK as i32;
        let offset =
            |i| (i as i32 % block * self.per_column + i as i32 / block * self.per_row) as u32;
        L::from_fn(offset).add(L::splat(self.at(x, y) as u32))
    }

    /// Those of `rows` in which part of the strip at `x` is inside the sprite's ink on this axis.
    #[inline(always)]
    fn rows_inside(self, x: i32, rows: Range<i32>) -> Range<i32> {
        let left = self.at(x, rows.start);
        let right = self.at(x + BLOCK as i32 - 1, rows.start);
        // The halves keep the numerators from zero, so a level axis gives infinities, never NaN.
        let to_start = f64::from(self.ink[0]) * ONE - 0.5 - left.max(right) as f64;
        let to_end = f64::from(self.ink[1]) * ONE - 0.5 - left.min(right) as f64;
        let rows_per_unit = 1.0 / f64::from(self.per_row);
        let [a, b] = [to_start * rows_per_unit, to_end * rows_per_unit];
        let (enter, leave) = if a < b { (a, b) } else { (b, a) };
        let row = |after: f64| rows.start + ((after + 1.0) as i32).clamp(0, rows.end - rows.start);
        row(enter)..row(leave)
    }
}

/// The pixels around `centre` that can map into the sprite; none if rounding flattened the map.
fn bounds(centre: Vec2, u: Axis, v: Axis) -> Option<Rect> {
    let [ux, uy, vx, vy] = [u.per_column, u.per_row, v.per_column, v.per_row].map(f64::from);
    let [half_u, half_v] = [u.size, v.size].map(|size| f64::from(size) * ONE / 2.0);
    let inverse = 1.0 / (ux * vy - uy * vx).abs();
    let reach = |u_part: f64, v_part: f64| {
        ((half_u * u_part.abs() + half_v * v_part.abs()) * inverse).min(REACH.into()) as i32 + 2
    };
    let x = reach(vy, uy);
    let y = reach(vx, ux);
    let area = Rect::new(centre.x as i32 - x, centre.y as i32 - y, 2 * x, 2 * y);
    inverse.is_finite().then_some(area)
}
