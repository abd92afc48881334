//! Blitcade's entry, through its public interface, and the row copies that show the limit.

use blitcade::gfx::{Color, DrawList, Rect, Sprite, Style, Transform};

use crate::Painter;
use crate::reference::Picture;
use crate::scene::{Placed, Scene, Turned, Work};

/// The scene's pictures, loaded.
pub fn sprites(scene: &Scene) -> Vec<Sprite> {
    let load =
        |p: &Picture| Sprite::from_rgba(p.width as u32, p.height as u32, p.rgba.as_flattened());
    scene.pictures.iter().map(|picture| load(picture).expect("a valid picture")).collect()
}

/// Builds the draw list afresh each time, and renders it.
pub fn painter<'a>(scene: &'a Scene, sprites: &'a [Sprite]) -> Painter<'a> {
    let mut list = DrawList::new();
    Box::new(move || {
        let frame = &mut *scene.frame.borrow_mut();
        list.clear();
        match &scene.work {
            Work::Sprites(placed) => {
                placed.iter().for_each(|p| list.sprite(&sprites[p.picture], p.area.x, p.area.y));
            }
            Work::Turned(turned) => {
                for &Turned { picture, centre, radians, scale } in turned {
                    let transform = Transform::at(centre).rotated(radians).scaled(scale);
                    list.transformed(&sprites[picture], transform, Style::PLAIN);
                }
            }
            &Work::Fade([r, g, b, a]) => {
                list.fill(
                    scene.bounds(),
                    Color::rgb(u32::from_be_bytes([0, r, g, b])).with_alpha(a),
                );
            }
            Work::Upscale(source) => return source.upscale_into(frame, scene.bounds()),
        }
        list.render(frame);
    })
}

/// Copies rows into the same rectangles in the same order, from one small buffer, with no blending.
pub fn row_copies(scene: &Scene) -> Painter<'_> {
    let areas: Vec<Rect> = match &scene.work {
        Work::Sprites(placed) => placed.iter().map(|&Placed { area, .. }| area).collect(),
        Work::Turned(turned) => turned.iter().map(|turned| scene.around(turned)).collect(),
        Work::Fade(_) | Work::Upscale(_) => vec![scene.bounds()],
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
