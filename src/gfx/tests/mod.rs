//! Tests of the renderer as a whole.

mod kernels;
mod loading;
mod reference;
mod scenes;

use super::*;
use crate::math::simd::Path;
use crate::math::{Rng, Vec2, vec2};
use reference::Picture;

fn sprite(picture: &Picture) -> Sprite {
    let (width, height) = (picture.width as u32, picture.height as u32);
    Sprite::from_rgba(width, height, picture.rgba.as_flattened()).unwrap()
}

/// The frame that `list` makes of `start`, once every path, with bands and without, agrees on it.
fn render(list: &mut DrawList, start: &Framebuffer) -> Framebuffer {
    let ways = Path::available().flat_map(|path| [(path, usize::MAX), (path, 0)]);
    let mut frames = ways.map(|(path, small_frame)| {
        let mut frame = start.clone();
        list.render_on(path, small_frame, &mut frame);
        (path, frame)
    });
    let (_, portable) = frames.next().unwrap();
    frames
        .for_each(|(path, frame)| assert!(frame.pixels() == portable.pixels(), "{path:?} differs"));
    portable
}

/// What `draw` makes of a black frame, with `#` for each pixel that it lights.
fn sketch<'a>(width: usize, height: usize, draw: impl FnOnce(&mut DrawList<'a>)) -> Vec<String> {
    let mut list = DrawList::new();
    draw(&mut list);
    let frame = render(&mut list, &Framebuffer::new(width, height));
    let mark = |pixel: &u32| if pixel & 0xFF_FFFF == 0 { '.' } else { '#' };
    frame.pixels().chunks(width).map(|row| row.iter().map(mark).collect()).collect()
}

/// The picture that is white where `rows` have `#`, and clear elsewhere.
fn stencil(rows: &[&str]) -> Picture {
    let color = |x, y| [if rows[y as usize].as_bytes()[x as usize] == b'#' { 255 } else { 0 }; 4];
    Picture::from_fn(rows[0].len() as i32, rows.len() as i32, color)
}
