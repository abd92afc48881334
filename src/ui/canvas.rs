//! The surface that games and screens draw on: a draw list, the art, and a movable origin.

use super::Theme;
use crate::assets::{Art, SheetId, arcade};
use crate::gfx::{Color, DrawList, Framebuffer, Rect, Sprite, Style, Transform};
use crate::math::{Vec2, vec2};

/// The whole screen, in pixels.
pub(crate) const SCREEN: Rect = Rect::new(0, 0, 640, 360);

/// A framebuffer the size of the screen.
pub(crate) fn blank_screen() -> Framebuffer {
    Framebuffer::new(SCREEN.w as usize, SCREEN.h as usize)
}

/// An opacity from a share between 0 and 1.
pub(crate) fn alpha(share: f32) -> u8 {
    (share.clamp(0.0, 1.0) * 255.0) as u8
}

/// Collects one frame's draws. Frame numbers wrap round, so a clock can be passed as one.
pub(crate) struct Canvas<'a> {
    pub(super) list: DrawList<'a>,
    pub(super) art: &'a Art,
    /// Added to every position, in pixels.
    pub(super) shift: (i32, i32),
    /// How panels and menus look.
    pub(crate) theme: Theme,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(art: &'a Art) -> Self {
        Self::reusing(DrawList::new(), art)
    }

    /// A canvas that draws into the memory of an earlier frame's list.
    pub(crate) fn reusing(spare: DrawList<'_>, art: &'a Art) -> Self {
        Self { list: spare.recycle(), art, shift: (0, 0), theme: Theme::ARCADE }
    }

    /// Its list's memory, for a later canvas. The art may change in between.
    pub(crate) fn into_spare(self) -> DrawList<'static> {
        self.list.recycle()
    }

    /// Paints what was drawn into `target`, and starts the next frame.
    pub(crate) fn finish(&mut self, target: &mut Framebuffer) {
        self.list.render(target);
        self.list.clear();
    }

    /// Draws with the point `corner` of the world at the screen's top left corner.
    pub(crate) fn looking_from(&mut self, corner: Vec2, draw: impl FnOnce(&mut Self)) {
        let outer = self.shift;
        self.shift = (outer.0 - pixel(corner.x), outer.1 - pixel(corner.y));
        draw(self);
        self.shift = outer;
    }

    /// Draws only inside `area`. Clips do not nest.
    pub(crate) fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        self.list.set_clip(Some(area.offset(self.shift.0, self.shift.1)));
        draw(self);
        self.list.set_clip(None);
    }

    /// A frame with its top left corner at `x`, `y`.
    pub(crate) fn sprite(&mut self, sheet: SheetId, frame: usize, x: i32, y: i32) {
        self.styled(sheet, frame, x, y, Style::PLAIN);
    }

    pub(crate) fn styled(&mut self, sheet: SheetId, frame: usize, x: i32, y: i32, style: Style) {
        self.list.styled(self.frame(sheet, frame), x + self.shift.0, y + self.shift.1, style);
    }

    /// A frame with its centre at `at`.
    pub(crate) fn centred(&mut self, sheet: SheetId, frame: usize, at: Vec2, style: Style) {
        let (width, height) = sheet.frame_size();
        self.styled(sheet, frame, pixel(at.x) - width / 2, pixel(at.y) - height / 2, style);
    }

    /// A frame with its centre at `at`, turned clockwise by `angle` radians and scaled on each axis.
    pub(crate) fn turned(
        &mut self,
        (sheet, frame): (SheetId, usize),
        at: Vec2,
        angle: f32,
        scale: Vec2,
        style: Style,
    ) {
        let centre = vec2(pixel(at.x) as f32, pixel(at.y) as f32) + self.offset();
        let transform = Transform::at(centre).rotated(angle).stretched(scale);
        self.list.transformed(self.frame(sheet, frame), transform, style);
    }

    /// A sheet's first frame, repeated across the screen and moved left by `scroll` pixels.
    pub(crate) fn strip(&mut self, sheet: SheetId, scroll: f32, y: i32) {
        let sprite = self.frame(sheet, 0).widened();
        let first = -(pixel(scroll) - self.shift.0).rem_euclid(sprite.width());
        for x in (first..SCREEN.w).step_by(sprite.width() as usize) {
            self.list.sprite(sprite, x, y + self.shift.1);
        }
    }

    /// A soft light of `radius` pixels, as strong as the colour's alpha.
    pub(crate) fn glow(&mut self, at: Vec2, radius: f32, color: Color) {
        let sheet = if radius <= 8.0 { arcade::GLOW_SMALL } else { arcade::GLOW };
        let scale = Vec2::splat(2.0 * radius / sheet.frame_size().0 as f32);
        let style = colored(color).additive();
        if scale.x == 1.0 {
            self.centred(sheet, 0, at, style);
        } else {
            self.turned((sheet, 0), at, 0.0, scale, style);
        }
    }

    pub(crate) fn fill(&mut self, area: Rect, color: Color) {
        self.list.fill(area.offset(self.shift.0, self.shift.1), color);
    }

    /// The outermost pixels of `area`.
    pub(crate) fn outline(&mut self, area: Rect, color: Color) {
        let Rect { x, y, w, h } = area;
        self.fill(Rect::new(x, y, w, 1), color);
        self.fill(Rect::new(x, y + h - 1, w, 1), color);
        self.fill(Rect::new(x, y + 1, 1, h - 2), color);
        self.fill(Rect::new(x + w - 1, y + 1, 1, h - 2), color);
    }

    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        self.list.line(from + self.offset(), to + self.offset(), color);
    }

    fn frame(&self, sheet: SheetId, frame: usize) -> &'a Sprite {
        self.art.sheet(sheet).frame(frame)
    }

    fn offset(&self) -> Vec2 {
        vec2(self.shift.0 as f32, self.shift.1 as f32)
    }
}

/// The style that paints a white sprite in `color`, alpha included.
pub(crate) fn colored(color: Color) -> Style {
    Style::PLAIN.tint(color.with_alpha(255)).opacity(color.channels()[3])
}

/// The pixel at which the canvas puts something that is at `at`.
pub(crate) fn nearest_pixel(at: Vec2) -> (i32, i32) {
    (pixel(at.x), pixel(at.y))
}

/// The nearest pixel. Halves always go up, so nothing jitters as it crosses zero.
fn pixel(coordinate: f32) -> i32 {
    (coordinate + 0.5).floor() as i32
}
