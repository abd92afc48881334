//! Blitcade's entry, through its public interface, and the row copies that show the limit.

use blitcade::gfx::{Color, DrawList, Rect, Sprite, Style, Transform};

use crate::Painter;
use crate::scene::{Art, Blend, Placed, Scene, Turned, Work};

/// The scene's pictures, loaded, each with the way that it is drawn.
pub fn sprites(scene: &Scene) -> Vec<(Sprite, Blend)> {
    scene.art.iter().map(load).collect()
}

fn load(Art { picture, blend }: &Art) -> (Sprite, Blend) {
    let rgba = picture.rgba.as_flattened();
    let sprite = Sprite::from_rgba(picture.width as u32, picture.height as u32, rgba);
    (sprite.expect("a valid picture"), *blend)
}

/// Builds the draw list afresh each time, and renders it.
pub fn painter<'a>(scene: &'a Scene, sprites: &'a [(Sprite, Blend)]) -> Painter<'a> {
    let mut list = DrawList::new();
    Box::new(move || {
        let frame = &mut *scene.frame.borrow_mut();
        list.clear();
        match &scene.work {
            Work::Sprites(placed) => record_placed(&mut list, sprites, placed),
            Work::Turned(turned) => record_turned(&mut list, sprites, turned),
            &Work::Fill([r, g, b, a]) => {
                let color = Color::rgb(u32::from_be_bytes([0, r, g, b])).with_alpha(a);
                list.fill(scene.bounds(), color);
            }
            Work::Upscale(source) => return source.upscale_into(frame, scene.bounds()),
        }
        list.render(frame);
    })
}

fn record_placed<'a>(list: &mut DrawList<'a>, sprites: &'a [(Sprite, Blend)], placed: &[Placed]) {
    for &Placed { picture, area } in placed {
        match &sprites[picture] {
            (sprite, Blend::Add) => list.styled(sprite, area.x, area.y, Style::PLAIN.additive()),
            (sprite, _) => list.sprite(sprite, area.x, area.y),
        }
    }
}

fn record_turned<'a>(list: &mut DrawList<'a>, sprites: &'a [(Sprite, Blend)], turned: &[Turned]) {
    for &Turned { picture, centre, radians, scale } in turned {
        let (sprite, _) = &sprites[picture];
        list.transformed(
            sprite,
            Transform::at(centre).rotated(radians).scaled(scale),
            Style::PLAIN,
        );
    }
}

/// Copies rows into the same rectangles in the same order, from one small buffer, with no blending.
pub fn row_copies(scene: &Scene) -> Painter<'_> {
    let areas: Vec<Rect> = match &scene.work {
        Work::Sprites(placed) => placed.iter().map(|placed| placed.area).collect(),
        Work::Turned(turned) => turned.iter().map(|turned| scene.around(turned)).collect(),
        Work::Fill(_) | Work::Upscale(_) => vec![scene.bounds()],
    };
    let row = vec![0xFF80_8080; scene.width as usize];
    Box::new(move || {
        let frame = &mut *scene.frame.borrow_mut();
        for area in areas.iter().map(|area| area.intersect(scene.bounds())) {
            for y in area.y..area.bottom() {
                let target = &mut frame.pixels_mut()[(y * scene.width + area.x) as usize..];
                target[..area.w as usize].copy_from_slice(&row[..area.w as usize]);
            }
        }
    })
}
