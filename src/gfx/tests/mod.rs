//! Tests of the renderer as a whole.

mod culling;
mod kernels;
mod loading;
mod reference;
mod scenes;
mod surfaces;

use super::raster::Thresholds;
use super::*;
use crate::math::simd::Path;
use crate::math::{Rng, Vec2, vec2};
use reference::Picture;

fn sprite(picture: &Picture) -> Sprite {
    Sprite::from_rgba(picture.width as u32, picture.height as u32, picture.rgba.as_flattened())
        .unwrap()
}

/// Every way to render: on each path, with bands and without, as a crowd and not.
fn ways() -> impl Iterator<Item = (Path, Thresholds)> {
    let pairs = [[usize::MAX, usize::MAX], [usize::MAX, 0], [0, usize::MAX], [0, 0]];
    let thresholds =
        pairs.map(|[small_frame, crowd_depth]| Thresholds { small_frame, crowd_depth });
    Path::available().flat_map(move |path| thresholds.map(|thresholds| (path, thresholds)))
}

/// The frame that `list` makes of `start`, once every way agrees on it, with any stride.
fn render(list: &mut DrawList, start: &Framebuffer) -> Framebuffer {
    let mut frame = start.clone();
    list.render(&mut frame);
    for ((path, thresholds), padding) in ways().zip([0, 3, 0, 16, 1].into_iter().cycle()) {
        let stride = start.width() + padding;
        let mut pixels = padded(start, stride);
        let mut surface = Surface::new(&mut pixels, start.width(), start.height(), stride).unwrap();
        list.render_on(path, thresholds, &mut surface);
        assert!(pixels == padded(&frame, stride), "{path:?}, {thresholds:?}, stride {stride}");
    }
    frame
}

/// The rows of `frame`, `stride` apart, with a marker between them and nothing after the last.
fn padded(frame: &Framebuffer, stride: usize) -> Vec<u32> {
    let mut pixels = Vec::new();
    for (y, row) in frame.pixels().chunks(frame.width().max(1)).enumerate() {
        pixels.resize(y * stride, 0x1234_5678);
        pixels.extend(row);
    }
    pixels.resize(frame.height().saturating_sub(1) * stride + frame.width(), 0x1234_5678);
    pixels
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
