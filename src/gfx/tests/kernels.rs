//! Random draws at any size, clip and offset, on every path, against the reference.

use super::reference::{self, Pixel, times};
use super::*;
use crate::gfx::layout::Form;
use crate::gfx::raster::Upscale;

/// A style as plain values.
#[derive(Clone, Copy)]
pub struct Look {
    flip: [bool; 2],
    tint: Color,
    flash: Color,
    opacity: u8,
    additive: bool,
}

impl Look {
    pub fn random(rng: &mut Rng) -> Self {
        Self {
            flip: [rng.chance(0.4), rng.chance(0.3)],
            tint: if rng.chance(0.2) { color(rng) } else { Color::WHITE },
            flash: if rng.chance(0.2) { color(rng) } else { Color::BLACK.with_alpha(0) },
            opacity: if rng.chance(0.2) { rng.next_u32() as u8 } else { 255 },
            additive: rng.chance(0.2),
        }
    }

    pub fn style(self) -> Style {
        let style = Style::PLAIN.flip_x(self.flip[0]).flip_y(self.flip[1]);
        let style = style.tint(self.tint).flash(self.flash).opacity(self.opacity);
        if self.additive { style.additive() } else { style }
    }

    /// The pixel at (`x`, `y`) of `picture`, drawn upright.
    pub fn pixel(self, picture: &Picture, x: i32, y: i32) -> Pixel {
        let x = if self.flip[0] { picture.width - 1 - x } else { x };
        let y = if self.flip[1] { picture.height - 1 - y } else { y };
        self.apply(picture.pixel(x.into(), y.into()))
    }

    fn apply(self, pixel: Pixel) -> Pixel {
        let [tint, flash] = [self.tint, self.flash].map(|color| color.channels().map(u32::from));
        let opacity = times(self.opacity.into(), tint[3]);
        let own = times(opacity, 255 - flash[3]);
        let flashed = times(opacity, flash[3]);
        let light = |i: usize| {
            times(pixel[i], times(tint[i], own)) + times(pixel[3], times(flash[i], flashed))
        };
        [light(0), light(1), light(2), if self.additive { 0 } else { times(pixel[3], opacity) }]
    }
}

pub fn color(rng: &mut Rng) -> Color {
    let alpha = if rng.chance(0.3) { 255 } else { rng.next_u32() as u8 };
    Color::rgb(rng.next_u32()).with_alpha(alpha)
}

/// Runs of clear, opaque and partial pixels, long or short.
fn picture(rng: &mut Rng) -> Picture {
    let is_large = rng.chance(0.15);
    let width = rng.between(1, if is_large { 300 } else { 70 });
    let height = rng.between(1, if is_large { 100 } else { 40 });
    let change = if rng.chance(0.2) { 0.0 } else { rng.unit() * rng.unit() };
    let mut kind = rng.below(3);
    Picture::from_fn(width, height, |_, _| {
        if rng.chance(change * change) {
            kind = rng.below(3);
        }
        let [r, g, b, a] = rng.next_u32().to_le_bytes();
        [r, g, b, [0, 255, a][kind as usize]]
    })
}

pub fn noise(rng: &mut Rng, width: i32, height: i32) -> Framebuffer {
    let mut frame = Framebuffer::new(width as usize, height as usize);
    frame.pixels_mut().fill_with(|| rng.next_u32());
    frame
}

/// A rectangle in, around or just outside `frame`.
pub fn rect(rng: &mut Rng, frame: Rect) -> Rect {
    let x = rng.between(-40, frame.w);
    let y = rng.between(-30, frame.h);
    Rect::new(x, y, rng.between(-2, frame.w + 80), rng.between(-2, frame.h + 60))
}

/// Makes random scenes with `draw`, which adds one draw to the list and paints it within a clip.
fn check(
    draw: impl for<'a> Fn(&mut Rng, &mut DrawList<'a>, (&'a Sprite, &Picture), &mut Framebuffer, Rect),
) {
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        // Now and then the frame is large, and if it is also well covered it is drawn in bands.
        let small = (rng.between(1, 90) >> rng.below(3), rng.between(1, 70));
        let (width, height) = if seed % 80 < 2 { (5000, 60) } else { small };
        let start = noise(rng, width, height);
        let pictures = [(); 2].map(|()| picture(rng)).map(|picture| (sprite(&picture), picture));
        let mut list = DrawList::new();
        let mut expected = start.clone();
        if seed % 80 == 0 {
            list.fill(start.bounds(), Color::BLACK.with_alpha(0));
        }
        for (sprite, picture) in pictures.iter().cycle().take(8) {
            let near = Rect { w: width.min(90), ..start.bounds() };
            let clip = rng.chance(0.4).then(|| rect(rng, near));
            list.set_clip(clip);
            draw(rng, &mut list, (sprite, picture), &mut expected, clip.unwrap_or(start.bounds()));
        }
        assert!(render(&mut list, &start) == expected, "seed {seed}");
    }
}

#[test]
fn sprites_match_the_reference() {
    check(|rng, list, (sprite, picture), expected, clip| {
        let left = rng.between(-sprite.width(), 70);
        let top = rng.between(-sprite.height(), 50);
        let look = Look::random(rng);
        list.styled(sprite, left, top, look.style());
        reference::blend(expected, clip, |x, y| look.pixel(picture, x - left, y - top));
    });
}

#[test]
fn spans_match_the_reference_at_every_length_and_alignment() {
    let start = noise(&mut Rng::new(0), 150, 60);
    let alpha = |x, y| if (y % 5..40 + y).contains(&x) { 255 } else { u8::from(x % 23 == 0) * 90 };
    let picture = Picture::from_fn(140, 70, |x, y| [x as u8, y as u8, 7, alpha(x, y)]);
    let sprite = sprite(&picture);
    assert!(matches!(&sprite.layout(false, false).form, Form::Sparse(s) if s.spans.is_some()));
    for left in -141..151 {
        let mut list = DrawList::new();
        let mut expected = start.clone();
        let top = left % 7;
        list.sprite(&sprite, left, top);
        reference::blend(&mut expected, start.bounds(), |x, y| {
            picture.pixel((x - left).into(), (y - top).into())
        });
        assert!(render(&mut list, &start) == expected, "at {left}");
    }
}

#[test]
fn transformed_sprites_match_the_reference() {
    check(|rng, list, (sprite, picture), expected, clip| {
        let centre = vec2(rng.range(-20.0, 90.0), rng.range(-20.0, 70.0));
        let quarter_turns =
            if rng.chance(0.5) { rng.between(-3, 3).max(0) as f32 } else { rng.range(-4.0, 4.0) };
        let radians = quarter_turns * std::f32::consts::FRAC_PI_2;
        let mut factor = || *rng.pick(&[1.0, 1.0, 0.7, -1.3, 2.0, 0.2, 0.001, 150.0]).unwrap();
        let scale = vec2(factor(), factor());
        let look = Look::random(rng);
        list.transformed(
            sprite,
            Transform::at(centre).rotated(radians).stretched(scale),
            look.style(),
        );
        let [x_sign, y_sign] = look.flip.map(|flip| if flip { -1.0 } else { 1.0 });
        let scale = vec2(scale.x * x_sign, scale.y * y_sign);
        reference::blend(expected, clip, |x, y| {
            look.apply(picture.turned(centre, radians, scale, x, y))
        });
    });
}

#[test]
fn fills_match_the_reference() {
    check(|rng, list, _, expected, clip| {
        let area = rect(rng, expected.bounds());
        let color = color(rng);
        list.fill(area, color);
        reference::blend(expected, area.intersect(clip), |_, _| {
            reference::premultiply(color.channels())
        });
    });
}

#[test]
fn lines_match_the_reference() {
    check(|rng, list, _, expected, clip| {
        let mut end = || vec2(rng.between(-40, 120) as f32, rng.between(-40, 120) as f32);
        let from = end();
        let to = end();
        let color = color(rng);
        list.line(from + Vec2::splat(0.9), to, color);
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1.0);
        for step in 0..=if from == to { 0 } else { steps as i32 } {
            let at = |from: f32, to: f32| {
                (from + (to - from) * step as f32 / steps + 0.5).floor() as i32
            };
            let dot = Rect::new(at(from.x, to.x), at(from.y, to.y), 1, 1).intersect(clip);
            reference::blend(expected, dot, |_, _| reference::premultiply(color.channels()));
        }
    });
}

#[test]
fn upscaling_matches_the_reference() {
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let [w, h, wide, tall] = [50, 12, 200, 40].map(|most| rng.between(1, most));
        let source = noise(rng, w, h);
        let start = noise(rng, if seed == 0 { 5000 } else { wide }, tall);
        let area = match seed % 3 {
            0 => start.bounds(),
            1 => Rect::new(rng.between(-9, 9), 1, w * rng.between(1, 5), h * 3),
            _ => rect(rng, start.bounds()),
        };
        let mut expected = start.clone();
        reference::upscale(&mut expected, area, &source);
        for path in Path::available() {
            let mut target = start.clone();
            let bounds = start.bounds();
            path.run(Upscale { source: &source, target: target.surface().canvas(), bounds, area });
            assert!(target == expected, "seed {seed} on {path:?}");
        }
    }
}
