//! Drawing a sprite turned and scaled.
//!
//! Each pixel is mapped back into the sprite in 16.16 fixed point, so the result depends on neither
//! the clip nor the vector width. The canvas is walked in upright strips one block wide, each only
//! as tall as the sprite is there: a few long loops, where rows would make many short ones.

use std::ops::Range;

use super::paint::{Over, Paint};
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
}

impl<'a> Warp<'a> {
    /// The warp and the pixels that it may touch; none if the transform is out of range or NaN.
    pub fn new(sprite: &'a Sprite, transform: Transform, style: Style) -> Option<(Self, Rect)> {
        let Transform { centre, radians, scale } = transform;
        let sane = [scale.x, scale.y].iter().all(|factor| SCALES.contains(&factor.abs()));
        let near = [centre.x, centre.y].iter().all(|at| at.abs() < REACH as f32);
        if !(sane && near && radians.is_finite()) {
            return None;
        }
        let across = Vec2::from_angle(radians);
        let down = Vec2::new(-across.y, across.x);
        let flipped = |factor: f32, flip| if flip { -factor } else { factor };
        let u = Axis::new(centre, across / flipped(scale.x, style.flip_x), sprite.width());
        let v = Axis::new(centre, down / flipped(scale.y, style.flip_y), sprite.height());
        Some((Self { sprite, shade: style.shade(), u, v }, bounds(centre, u, v)?))
    }

    /// Draws the part in `area`, which lies within the canvas.
    #[inline(always)]
    pub fn draw<L: Lanes>(&self, canvas: &mut Canvas, area: Area) {
        if self.shade == Shade::NONE {
            self.draw_with::<L>(canvas, area, Over);
        } else {
            self.draw_with::<L>(canvas, area, self.shade);
        }
    }

    #[inline(always)]
    fn draw_with<L: Lanes>(&self, canvas: &mut Canvas, area: Area, paint: impl Paint) {
        let (texture, u, v) = (self.sprite.texture(), self.u, self.v);
        let (u_lanes, v_lanes) = (u.lane_offsets::<L>(), v.lane_offsets::<L>());
        let mut x = area.left & !(BLOCK as i32 - 1);
        while x < area.right {
            let Range { start: mut y, end } =
                v.rows_inside(x, u.rows_inside(x, area.top..area.bottom));
            let visible = area.holds(L::from_fn(|i| i % BLOCK as u32).add(L::splat(x as u32)));
            let mut us = u_lanes.add(L::splat(u.at(x, y) as u32));
            let mut vs = v_lanes.add(L::splat(v.at(x, y) as u32));
            while y < end {
                // When a vector has no second row to draw, that block goes to the margin.
                let second = if y + 1 < end { canvas.index(x, y + 1) } else { 0 };
                let source = L::gather(texture, self.texels(us, vs)).and(visible);
                paint.draw(source, canvas.pixels, [canvas.index(x, y), second]);
                us = us.add(L::splat((u.per_row * L::BLOCKS as i32) as u32));
                vs = vs.add(L::splat((v.per_row * L::BLOCKS as i32) as u32));
                y += L::BLOCKS as i32;
            }
            x += BLOCK as i32;
        }
    }

    /// Indices into the texture. Points outside, on any side, clamp to its clear column or row.
    #[inline(always)]
    fn texels<L: Lanes>(&self, us: L, vs: L) -> L {
        let (width, height) = (self.u.size as u32, self.v.size as u32);
        let (x, y) = (us.high_half().min(L::splat(width)), vs.high_half().min(L::splat(height)));
        y.mul_small(L::splat(width + 1)).add(x)
    }
}

impl Axis {
    /// The coordinate that is half of `size` at `centre` and grows by `slope` texels a pixel.
    fn new(centre: Vec2, slope: Vec2, size: i32) -> Self {
        let fixed = |texels: f32| (f64::from(texels) * ONE + 0.5f64.copysign(texels.into())) as i32;
        let (per_column, per_row) = (fixed(slope.x), fixed(slope.y));
        let to_origin = (0.5 - f64::from(centre.x)) * f64::from(per_column)
            + (0.5 - f64::from(centre.y)) * f64::from(per_row);
        Self { origin: (f64::from(size) * ONE / 2.0 + to_origin) as i64, per_column, per_row, size }
    }

    #[inline(always)]
    fn at(self, x: i32, y: i32) -> i64 {
        self.origin
            + i64::from(x) * i64::from(self.per_column)
            + i64::from(y) * i64::from(self.per_row)
    }

    /// How each lane differs from the first, when each block is a row.
    #[inline(always)]
    fn lane_offsets<L: Lanes>(self) -> L {
        let block = BLOCK as i32;
        L::from_fn(|i| {
            (i as i32 % block * self.per_column + i as i32 / block * self.per_row) as u32
        })
    }

    /// Those of `rows` in which part of the strip at `x` is inside the sprite on this axis.
    #[inline(always)]
    fn rows_inside(self, x: i32, rows: Range<i32>) -> Range<i32> {
        let (left, right) = (self.at(x, rows.start), self.at(x + BLOCK as i32 - 1, rows.start));
        // The halves keep the numerators from zero, so a level axis gives infinities, never NaN.
        let to_start = -0.5 - left.max(right) as f64;
        let to_end = f64::from(self.size) * ONE - 0.5 - left.min(right) as f64;
        let rows_per_unit = 1.0 / f64::from(self.per_row);
        let (a, b) = (to_start * rows_per_unit, to_end * rows_per_unit);
        let (enter, leave) = if a < b { (a, b) } else { (b, a) };
        let row = |after: f64| rows.start + ((after + 1.0) as i32).clamp(0, rows.end - rows.start);
        row(enter)..row(leave)
    }
}

/// The pixels around `centre` that can map into the sprite; none if rounding flattened the map.
fn bounds(centre: Vec2, u: Axis, v: Axis) -> Option<Rect> {
    let [ux, uy, vx, vy] = [u.per_column, u.per_row, v.per_column, v.per_row].map(f64::from);
    let (half_u, half_v) = (f64::from(u.size) * ONE / 2.0, f64::from(v.size) * ONE / 2.0);
    let inverse = 1.0 / (ux * vy - uy * vx).abs();
    let reach = |u_part: f64, v_part: f64| {
        ((half_u * u_part.abs() + half_v * v_part.abs()) * inverse).min(REACH.into()) as i32 + 2
    };
    let (x, y) = (reach(vy, uy), reach(vx, ux));
    let area = Rect::new(centre.x as i32 - x, centre.y as i32 - y, 2 * x, 2 * y);
    inverse.is_finite().then_some(area)
}
