//! The draw list.

use super::color::scale;
use super::{Color, Font, Framebuffer, Rect, Sprite, Style, Transform};
use crate::math::{Vec2, vec2};

/// One frame's draws, from back to front.
#[derive(Default)]
pub struct DrawList<'a> {
    draws: Vec<(Option<Rect>, Draw<'a>)>,
    clip: Option<Rect>,
}

#[derive(Clone, Copy)]
enum Draw<'a> {
    Sprite(&'a Sprite, i32, i32, Style),
    Warp(&'a Sprite, Transform, Style),
    Fill(Rect, Color),
}

impl<'a> DrawList<'a> {
    /// An empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets the draws and the clip, and keeps the memory.
    pub fn clear(&mut self) {
        self.draws.clear();
        self.clip = None;
    }

    /// How many draws it holds.
    pub fn len(&self) -> usize {
        self.draws.len()
    }

    /// Whether it holds no draws.
    pub fn is_empty(&self) -> bool {
        self.draws.is_empty()
    }

    /// Confines the draws that follow to `clip`, or frees them.
    pub fn set_clip(&mut self, clip: Option<Rect>) {
        self.clip = clip;
    }

    /// Draws `sprite` with its top-left corner at (`x`, `y`).
    pub fn sprite(&mut self, sprite: &'a Sprite, x: i32, y: i32) {
        self.styled(sprite, x, y, Style::PLAIN);
    }

    /// Draws `sprite` in `style` with its top-left corner at (`x`, `y`).
    pub fn styled(&mut self, sprite: &'a Sprite, x: i32, y: i32, style: Style) {
        self.draws.push((self.clip, Draw::Sprite(sprite, x, y, style)));
    }

    /// Draws `sprite` turned and scaled, taking the nearest pixel.
    pub fn transformed(&mut self, sprite: &'a Sprite, transform: Transform, style: Style) {
        self.draws.push((self.clip, Draw::Warp(sprite, transform, style)));
    }

    /// Blends `color` over `area`.
    pub fn fill(&mut self, area: Rect, color: Color) {
        self.draws.push((self.clip, Draw::Fill(area, color)));
    }

    /// Blends a line one pixel thick, both ends included.
    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).ceil().clamp(1.0, 8192.0);
        for step in 0..=steps as i32 {
            let at = from.lerp(to, step as f32 / steps);
            self.fill(Rect::new(at.x.floor() as i32, at.y.floor() as i32, 1, 1), color);
        }
    }

    /// Draws one line of text with its top-left corner at (`x`, `y`).
    pub fn text(&mut self, font: &'a Font, text: &str, x: i32, y: i32, style: Style) {
        font.layout(text, x).for_each(|(glyph, x)| self.styled(glyph, x, y, style));
    }

    /// Draws the list over what `target` holds. The list stays as it is.
    pub fn render(&mut self, target: &mut Framebuffer) {
        for &(clip, draw) in &self.draws {
            let area = draw.bounds().intersect(target.bounds());
            let (area, width) = (area.intersect(clip.unwrap_or(area)), target.width());
            for y in area.y..area.bottom() {
                for x in area.x..area.right() {
                    let behind = &mut target.pixels_mut()[y as usize * width + x as usize];
                    let (s, d) = (draw.pixel(x, y).to_be_bytes(), behind.to_be_bytes());
                    let over = |i: usize| s[i].saturating_add(scale(d[i], 255 - s[0]));
                    *behind = u32::from_be_bytes(std::array::from_fn(over));
                }
            }
        }
    }
}

impl Draw<'_> {
    fn bounds(self) -> Rect {
        match self {
            Self::Sprite(s, x, y, _) => Rect::new(x, y, s.width(), s.height()),
            Self::Fill(area, _) => area,
            Self::Warp(s, t, _) => {
                let size = vec2(s.width() as f32 * t.scale.x, s.height() as f32 * t.scale.y);
                let reach = (size.length() / 2.0 + 2.0) as i32;
                Rect::new(t.centre.x as i32, t.centre.y as i32, 0, 0).inset(-reach)
            }
        }
    }

    fn pixel(self, x: i32, y: i32) -> u32 {
        match self {
            Self::Fill(_, color) => color.premultiplied(),
            Self::Sprite(s, left, top, style) => sample(s, x - left, y - top, style),
            Self::Warp(s, t, style) => {
                let at = (vec2(x as f32 + 0.5, y as f32 + 0.5) - t.centre).rotated(-t.radians);
                let u = at.x / t.scale.x + s.width() as f32 / 2.0;
                let v = at.y / t.scale.y + s.height() as f32 / 2.0;
                sample(s, u.floor() as i32, v.floor() as i32, style)
            }
        }
    }
}

fn sample(sprite: &Sprite, x: i32, y: i32, style: Style) -> u32 {
    if !Rect::new(0, 0, sprite.width(), sprite.height()).contains(x, y) {
        return 0;
    }
    let x = if style.flip_x { sprite.width() - 1 - x } else { x };
    let y = if style.flip_y { sprite.height() - 1 - y } else { y };
    let (p, shade) = (sprite.pixel(x, y).to_be_bytes(), style.shade());
    let (gain, glow) = (shade.gain.to_be_bytes(), shade.glow.to_be_bytes());
    u32::from_be_bytes(std::array::from_fn(|i| {
        scale(p[i], gain[i]).saturating_add(scale(p[0], glow[i]))
    }))
}
