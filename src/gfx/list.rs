//! The draw list.

use super::raster::{Area, Bands, Blit, Draw, Line, Render, Shape, Warp};
use super::{Color, Font, Framebuffer, Rect, Sprite, Style, Transform};
use crate::math::Vec2;
use crate::math::simd::{Path, near_bytes};

/// One frame's draws, from back to front.
///
/// Recording a draw is cheap, and one that misses the frame costs little more, so there is seldom
/// a need to cull. Keep the list and [`clear`](Self::clear) it each frame: once it has grown to the
/// size of the scene it allocates nothing. Any position is safe, however far outside the frame.
#[derive(Clone, Debug, Default)]
pub struct DrawList<'a> {
    draws: Vec<Draw<'a>>,
    warps: Vec<Warp<'a>>,
    clip: Option<Area>,
    bands: Bands,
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
    pub fn recycle<'b>(self) -> DrawList<'b> {
        let Self { draws, warps, bands, .. } = self;
        DrawList { draws: emptied(draws), warps: emptied(warps), clip: None, bands }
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
    #[inline]
    pub fn sprite(&mut self, sprite: &'a Sprite, x: i32, y: i32) {
        self.styled(sprite, x, y, Style::PLAIN);
    }

    /// Draws `sprite` in `style` with its top-left corner at (`x`, `y`).
    #[inline]
    pub fn styled(&mut self, sprite: &'a Sprite, x: i32, y: i32, style: Style) {
        let blit = Blit::new(sprite, x, y, style, self.clip);
        self.push(blit.bounds(), Shape::Blit(blit));
    }

    /// Draws `sprite` turned and scaled. Each pixel takes the colour that lies under its centre.
    ///
    /// Nothing is drawn if the transform has a NaN, or a scale below 1/2048 or from 65,536 up.
    pub fn transformed(&mut self, sprite: &'a Sprite, transform: Transform, style: Style) {
        if let Some((warp, bounds)) = Warp::new(sprite, transform, style) {
            self.push(bounds, Shape::Warp(self.warps.len()));
            self.warps.push(warp);
        }
    }

    /// Blends `color` over `area`.
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.push(area, Shape::Fill(color.premultiplied()));
    }

    /// Blends a line one pixel thick between the pixels that hold these points, both included.
    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        if let Some(line) = Line::new(from, to, color.premultiplied()) {
            self.push(line.bounds(), Shape::Line(line));
        }
    }

    /// Draws one line of text with its top-left corner at (`x`, `y`). `style` applies to each glyph.
    pub fn text(&mut self, font: &'a Font, text: &str, x: i32, y: i32, style: Style) {
        font.layout(text, x).for_each(|(glyph, x)| self.styled(glyph, x, y, style));
    }

    /// Draws the list over what `target` holds. The draws stay in the list.
    pub fn render(&mut self, target: &mut Framebuffer) {
        self.render_on(Path::chosen(), near_bytes() / size_of::<u32>(), target);
    }

    /// Renders on `path`, in bands if `target` has more pixels than `small_frame`.
    pub(super) fn render_on(&mut self, path: Path, small_frame: usize, target: &mut Framebuffer) {
        let Self { draws, warps, bands, .. } = self;
        path.run(Render { draws, warps, bands, target, small_frame });
    }

    #[inline]
    fn push(&mut self, bounds: impl Into<Area>, shape: Shape<'a>) {
        let bounds = bounds.into();
        let area = self.clip.map_or(bounds, |clip| bounds.intersect(clip));
        self.draws.push(Draw { area, shape });
    }
}

/// An empty vector in the memory of `items`: `collect` reuses it when the layouts are the same.
fn emptied<T, U>(items: Vec<T>) -> Vec<U> {
    items.into_iter().filter_map(|_| None).collect()
}
