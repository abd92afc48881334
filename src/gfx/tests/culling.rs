//! Culling skips what is hidden, and nothing else.

use super::kernels::{Look, color, noise, rect};
use super::*;

/// A picture that is opaque but for a slanted top edge and, now and then, one pixel.
fn slab(rng: &mut Rng, width: i32, height: i32) -> Picture {
    let slant = if rng.chance(0.5) { 0.0 } else { rng.range(0.0, 0.5) };
    let pinhole = [rng.between(0, 2 * width), rng.between(0, height)];
    Picture::from_fn(width, height, |x, y| {
        let alpha = (y as f32 + 2.0 - slant * x as f32) * 128.0;
        let [r, g, b, _] = rng.next_u32().to_le_bytes();
        [r, g, b, if [x, y] == pinhole { 254 } else { alpha as u8 }]
    })
}

/// Adds a random sprite or fill to `list`, and paints it on `expected`.
fn add_layer<'a>(
    rng: &mut Rng,
    list: &mut DrawList<'a>,
    (sprite, picture): &'a (Sprite, Picture),
    expected: &mut Framebuffer,
) {
    let frame = expected.bounds();
    let clip = rng.chance(0.2).then(|| rect(rng, frame));
    list.set_clip(clip);
    let x = rng.between(-picture.width / 2, frame.w - picture.width / 2);
    let y = rng.between(-picture.height / 2, frame.h - picture.height / 2);
    let area = Rect::new(x, y, picture.width, picture.height);
    let seen = area.intersect(clip.unwrap_or(frame));
    if rng.chance(0.2) {
        let color = color(rng);
        list.fill(area, color);
        reference::blend(expected, seen, |_, _| reference::premultiply(color.channels()));
    } else {
        let look = Look::random(rng);
        list.styled(sprite, x, y, look.style());
        reference::blend(expected, seen, |column, row| look.pixel(picture, column - x, row - y));
    }
}

#[test]
fn layers_match_the_reference() {
    let mut culled = 0;
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let width = if seed % 10 == 0 { 2300 } else { rng.between(200, 420) };
        let height = rng.between(40, 130);
        let start = noise(rng, width, height);
        let sizes = [[width + 40, 70], [300, 50], [100, 90], [9, 200], [33, 33], [24, 24], [64, 8]];
        let slabs = sizes.map(|[w, h]| slab(rng, w, h)).map(|picture| (sprite(&picture), picture));
        let mut list = DrawList::new();
        let mut expected = start.clone();
        for _ in 0..rng.between(2, 60) {
            let slab = rng.pick(&slabs).unwrap();
            add_layer(rng, &mut list, slab, &mut expected);
        }
        assert!(render(&mut list, &start) == expected, "seed {seed}");
        culled += (0..list.len()).filter(|&index| list.pieces(index).is_some()).count();
    }
    assert!(culled > 100, "only {culled} draws were culled");
}

#[test]
fn a_tile_map_hides_the_backdrop_but_for_its_gap() {
    let tile = Sprite::from_rgba(20, 20, &[255; 1600]).unwrap();
    let mut frame = Framebuffer::new(640, 360);
    let mut list = DrawList::new();
    list.fill(frame.bounds(), Color::BLACK);
    for cell in (0..33 * 18).filter(|&cell| cell != 5 * 33 + 4) {
        list.sprite(&tile, cell % 33 * 20 - 7, cell / 33 * 20);
    }
    list.render(&mut frame);
    assert_eq!(list.pieces(0), Some(vec![Rect::new(64, 96, 32, 32)]));
}

#[test]
fn a_crowd_hides_the_sprites_at_its_back() {
    let rng = &mut Rng::new(1);
    let tile = Sprite::from_rgba(20, 20, &[255; 1600]).unwrap();
    let mut list = DrawList::new();
    for _ in 0..1000 {
        list.sprite(&tile, rng.between(-10, 90), rng.between(-10, 90));
    }
    list.render(&mut Framebuffer::new(100, 100));
    assert!((0..500).all(|index| list.pieces(index) == Some(Vec::new())));
    // What was hidden in one frame is drawn in another that shows it.
    list.clear();
    list.sprite(&tile, 0, 0);
    assert_eq!(render(&mut list, &Framebuffer::new(1, 1)).pixels(), [u32::MAX]);
}
