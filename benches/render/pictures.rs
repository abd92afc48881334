//! The pictures that the workloads draw: synthetic ones, and the games' own.

use std::f32::consts::TAU;
use std::fs;
use std::path::{Path, PathBuf};

use blitcade::math::{Rng, Vec2, sin, vec2};

use crate::reference::Picture;

/// A game's picture with a side longer than this is scenery, not a sprite.
const LARGEST_SPRITE: u32 = 128;

/// A lumpy disc: the innermost 45% of the pixels are opaque, the next 10% partial, the rest clear.
pub fn blob(rng: &mut Rng, side: i32) -> Picture {
    let lobes = rng.between(3, 6) as f32;
    let phase = rng.range(0.0, TAU);
    let hue = rng.next_u32();
    let depth = |i: i32| {
        let at = from_centre(side, i % side, i / side);
        at.length() * (1.0 + 0.15 * sin(at.angle() * lobes + phase))
    };
    let mut depths: Vec<_> = (0..side * side).map(depth).collect();
    depths.sort_by(f32::total_cmp);
    let solid = depths[depths.len() * 45 / 100];
    let clear = depths[depths.len() * 55 / 100];
    Picture::from_fn(side, side, |x, y| match depth(y * side + x) {
        depth if depth < solid => shade(hue, x, y, 255),
        depth if depth < clear => shade(hue, x, y, rng.between(1, 254) as u8),
        _ => [0; 4],
    })
}

/// A soft light with no clear pixel and no opaque one.
pub fn glow(rng: &mut Rng, side: i32) -> Picture {
    let hue = rng.next_u32();
    let alpha = |x, y| 230.0 - 300.0 * from_centre(side, x, y).length() / side as f32;
    Picture::from_fn(side, side, |x, y| shade(hue, x, y, alpha(x, y) as u8))
}

/// An opaque square.
pub fn tile(rng: &mut Rng, side: i32) -> Picture {
    flat(rng, side, side, 255)
}

/// A rectangle with one alpha throughout.
pub fn flat(rng: &mut Rng, width: i32, height: i32, alpha: u8) -> Picture {
    let hue = rng.next_u32();
    Picture::from_fn(width, height, |x, y| shade(hue, x, y, alpha))
}

/// A range of hills that tiles sideways: clear above a soft edge in its top half, opaque below.
pub fn hills(rng: &mut Rng, width: i32, height: i32) -> Picture {
    let hue = rng.next_u32();
    let peaks = rng.between(2, 4) as f32;
    let phase = rng.range(0.0, TAU);
    Picture::from_fn(width, height, |x, y| {
        let angle = TAU * x as f32 / width as f32;
        let wave = 0.7 * sin(angle * peaks + phase) + 0.3 * sin(angle * 11.0);
        let ridge = height as f32 * (1.0 + wave) / 4.0;
        shade(hue, x, y, ((y as f32 - ridge) * 128.0) as u8)
    })
}

/// A white 6×8 letter with about half of its pixels set.
pub fn glyph(rng: &mut Rng) -> Picture {
    Picture::from_fn(6, 8, |_, _| if rng.chance(0.5) { [255; 4] } else { [0; 4] })
}

fn from_centre(side: i32, x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32) - Vec2::splat((side - 1) as f32 / 2.0)
}

fn shade(hue: u32, x: i32, y: i32, alpha: u8) -> [u8; 4] {
    let [r, g, b, _] = hue.to_le_bytes();
    [r / 2 + (x % 128) as u8, g / 2 + (y % 128) as u8, b, alpha]
}

/// Every frame of every sheet under assets/, but for fonts and scenery.
pub fn game_sprites() -> Vec<Picture> {
    let assets = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"));
    let mut folders: Vec<PathBuf> = assets.expect("assets/").flatten().map(|e| e.path()).collect();
    folders.sort();
    let mut pictures = Vec::new();
    for folder in folders {
        let listing = fs::read_to_string(folder.join("sheets.txt")).unwrap_or_default();
        for (name, width, height) in listing.lines().filter_map(sheet_entry) {
            if !name.starts_with("font") && width.max(height) <= LARGEST_SPRITE {
                pictures.extend(frames(&folder.join(format!("{name}.png")), width, height));
            }
        }
    }
    pictures
}

/// The name and frame size in a line like `ship 34x28 # comment`.
fn sheet_entry(line: &str) -> Option<(&str, u32, u32)> {
    let mut words = line.split('#').next()?.split_whitespace();
    let name = words.next()?;
    let (width, height) = words.next()?.split_once('x')?;
    Some((name, width.parse().ok()?, height.parse().ok()?))
}

fn frames(file: &Path, width: u32, height: u32) -> Vec<Picture> {
    let sheet = image::open(file).unwrap_or_else(|e| panic!("{}: {e}", file.display()));
    let sheet = sheet.into_rgba8();
    let columns = sheet.width() / width;
    let frame = |i: u32| {
        let left = i % columns * width;
        let top = i / columns * height;
        let color = |x, y| sheet.get_pixel(left + x as u32, top + y as u32).0;
        Picture::from_fn(width as i32, height as i32, color)
    };
    (0..columns * (sheet.height() / height)).map(frame).collect()
}
