//! The draw list.

use super::layout::{Layout, Role};
use super::raster::{
    Area, Blit, Draw, Line, REACH, Render, Scenery, Scratch, Shape, Thresholds, Warp, emptied,
};
use super::style::Shade;
use super::{Color, Font, Framebuffer, Rect, Sprite, Style, Surface, Transform};
use crate::math::Vec2;
use crate::math::simd::Path;

/// One frame's draws, from back to front.
///
/// Recording a draw is cheap, and one that misses the frame costs little more, so there is seldom
/// a need to cull. Keep the list and [`clear`](Self::clear) it each frame: once it has grown to the
/// size of the scene it allocates nothing. Any position is safe, however far outside the frame.
///
/// Rendering skips much of what later opaque draws will cover, so layers of scenery cost little.
#[derive(Clone, Debug, Default)]
pub struct DrawList<'a> {
    draws: Vec<Draw<'a>>,
    warps: Vec<Warp<'a>>,
    scenery: Scenery,
    clip: Option<Area>,
    scratch: Scratch<'a>,
}

impl<'a> DrawList<'a> {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets the draws and the clip, and keeps the memory.
    pub fn clear(&mut self) {
        self.draws.clear();
        self.warps.clear();
        self.scenery.clear();
        self.clip = None;
    }

    /// An empty list that keeps this one's memory, and no longer borrows its sprites.
    ///
    /// Use it in place of [`clear`](Self::clear) when sprites are changed or freed between frames.
    ///
    /// ```
    /// use blitcade::gfx::{DrawList, Framebuffer, Sprite};
    ///
    /// let mut frame = Framebuffer::new(8, 8);
    /// let mut spare: DrawList<'static> = DrawList::new();
    /// for red in [64, 128] {
    ///     let dot = Sprite::from_rgba(1, 1, &[red, 0, 0, 255])?;
    ///     let mut list = spare.recycle();
    ///     list.sprite(&dot, 0, 0);
    ///     list.render(&mut frame);
    ///     spare = list.recycle();
    /// }
    /// # Ok::<(), blitcade::gfx::ImageError>(())
    /// ```
    pub fn recycle<'b>(mut self) -> DrawList<'b> {
        self.clear();
        let Self { draws, warps, scenery, clip, scratch } = self;
        let scratch = scratch.recycle();
        DrawList { draws: emptied(draws), warps: emptied(warps), scenery, clip, scratch }
    }

    /// How many draws it holds. Each glyph of a text is one.
    pub fn len(&self) -> usize {
        self.draws.len()
    }

    /// Whether it holds no draws.
    pub fn is_empty(&self) -> bool {
        self.draws.is_empty()
    }

    /// Confines the draws that follow to `clip`, or frees them.
    pub fn set_clip(&mut self, clip: Option<Rect>) {
        self.clip = clip.map(Area::from);
    }

    /// Draws `sprite` with its top-left corner at (`x`, `y`).
    #[inline(always)]
    pub fn sprite(&mut self, sprite: &'a Sprite, x: i32, y: i32) {
        self.styled(sprite, x, y, Style::PLAIN);
    }

    /// Draws `sprite` in `style` with its top-left corner at (`x`, `y`).
    #[inline(always)]
    pub fn styled(&mut self, sprite: &'a Sprite, x: i32, y: i32, style: Style) {
        self.push_upright(sprite.layout(style.flip_x, style.flip_y), x, y, style.shade());
    }

    /// Draws `sprite` turned and scaled. Each pixel takes the colour that lies under its centre.
    ///
    /// Nothing is drawn if the transform has a NaN, or a scale below 1/2048 or from 65,536 up.
    pub fn transformed(&mut self, sprite: &'a Sprite, transform: Transform, style: Style) {
        if let Some((warp, bounds)) = Warp::new(sprite, transform, style) {
            self.push(bounds.into(), Shape::Warp(self.warps.len()), Role::of(bounds, false));
            self.warps.push(warp);
        }
    }

    /// Blends `color` over `area`.
    pub fn fill(&mut self, area: Rect, color: Color) {
        let role = Role::of(area, color.alpha() == 255);
        self.push(area.into(), Shape::Fill(color.premultiplied()), role);
    }

    /// Blends a line one pixel thick between the pixels that hold these points, both included.
    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        if let Some(line) = Line::new(from, to, color.premultiplied()) {
            self.push(line.bounds().into(), Shape::Line(line), Role::Small);
        }
    }

    /// Draws one line of text with its top-left corner at (`x`, `y`). `style` applies to each glyph.
    pub fn text(&mut self, font: &'a Font, text: &str, x: i32, y: i32, style: Style) {
        let shade = style.shade();
        for (glyph, x) in font.layout(text, x) {
            self.push_upright(glyph.layout(style.flip_x, style.flip_y), x, y, shade);
        }
    }

    /// Draws the list over what `target` holds. The draws stay in the list.
    pub fn render(&mut self, target: &mut Framebuffer) {
        self.render_into(&mut target.surface());
    }

    /// As [`render`](Self::render), for a borrowed buffer.
    pub fn render_into(&mut self, target: &mut Surface) {
        self.render_on(Path::widest(), Thresholds::tuned(), target);
    }

    pub(super) fn render_on(&mut self, path: Path, thresholds: Thresholds, target: &mut Surface) {
        let Self { draws, warps, scenery, scratch, .. } = self;
        let frame = Area::from(target.bounds());
        if !frame.is_empty() {
            let canvas = target.canvas();
            path.run(Render { draws, warps, scenery, scratch, canvas, frame, thresholds });
        }
    }

    /// The parts of a draw that the last render left after culling, unless it drew the whole.
    #[cfg(test)]
    pub(super) fn pieces(&self, index: usize) -> Option<Vec<Rect>> {
        let pieces = self.scratch.visibility.pieces(index)?;
        Some(pieces.iter().map(|&piece| piece.into()).collect())
    }

    #[inline(always)]
    fn push_upright(&mut self, layout: &'a Layout, x: i32, y: i32, shade: Shade) {
        let left = x.clamp(-REACH, REACH) + layout.footprint.x;
        let top = y.clamp(-REACH, REACH) + layout.footprint.y;
        let area =
            Area { left, top, right: left + layout.footprint.w, bottom: top + layout.footprint.h };
        let is_whole = self.clip.is_none_or(|clip| clip.contains(area));
        if is_whole && layout.role != Role::Large {
            self.scenery.note(self.draws.len(), area, layout.role);
            self.draws.push(Draw { area, shape: Shape::Stamp(layout, shade) });
        } else {
            self.push(area, Shape::Blit(Blit { layout, left, top, shade }), layout.role);
        }
    }

    #[inline]
    fn push(&mut self, bounds: Area, shape: Shape<'a>, role: Role) {
        let area = self.clip.map_or(bounds, |clip| bounds.intersect(clip));
        self.scenery.note(self.draws.len(), area, role);
        self.draws.push(Draw { area, shape });
    }
}
