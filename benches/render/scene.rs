//! The workloads: what is drawn, and where.

use std::cell::RefCell;
use std::f32::consts::TAU;
use std::path::{Path, PathBuf};

use blitcade::gfx::{Framebuffer, Rect};
use blitcade::math::{Rng, Vec2, vec2};

use crate::reference::{self, Picture};

pub const WORKLOADS: [&str; 15] = [
    "pixel32@360",
    "pixel32@1080",
    "glow32@360",
    "glow32@1080",
    "bullet8@360",
    "bullet8@1080",
    "large128@360",
    "large128@1080",
    "rotated32@360",
    "rotated32@1080",
    "fade@360",
    "fade@1080",
    "upscale@1080",
    "game_sprites@360",
    "game_sprites@1080",
];

/// The draws in a frame of sprites; `large128` has a tenth as many.
const DRAWS: usize = 5000;
/// The different pictures in a synthetic workload, so that no branch predictor learns just one.
const VARIANTS: usize = 8;
/// A game's picture with a side longer than this is scenery, not a sprite.
const LARGEST_SPRITE: u32 = 128;

pub struct Scene {
    pub width: i32,
    pub height: i32,
    pub pictures: Vec<Picture>,
    pub work: Work,
    /// The one frame that all contenders draw into, so that all meet the same memory.
    pub frame: RefCell<Framebuffer>,
}

pub enum Work {
    Sprites(Vec<Placed>),
    Turned(Vec<Turned>),
    /// One straight RGBA colour over everything.
    Fade([u8; 4]),
    Upscale(Framebuffer),
}

/// A picture, upright.
#[derive(Clone, Copy)]
pub struct Placed {
    pub picture: usize,
    pub area: Rect,
}

/// A picture, turned and scaled.
#[derive(Clone, Copy)]
pub struct Turned {
    pub picture: usize,
    pub centre: Vec2,
    pub radians: f32,
    pub scale: f32,
}

impl Scene {
    /// The scene of one of the [`WORKLOADS`].
    pub fn named(name: &str) -> Self {
        let (kind, height) = name.split_once('@').expect("a workload has a size");
        let (height, rng) = (height.parse::<i32>().expect("a size is a number"), &mut Rng::new(1));
        let (width, pictures) = (height * 16 / 9, pictures(kind, rng));
        let frame = RefCell::new(backdrop(width as usize, height as usize));
        let mut scene = Self { width, height, pictures, frame, work: Work::Fade([10, 20, 60, 96]) };
        match kind {
            "fade" => {}
            "upscale" => scene.work = Work::Upscale(backdrop(640, 360)),
            "rotated32" => scene.work = Work::Turned((0..DRAWS).map(|_| scene.turn(rng)).collect()),
            _ => {
                let draws = if kind == "large128" { DRAWS / 10 } else { DRAWS };
                scene.work = Work::Sprites((0..draws).map(|_| scene.place(rng)).collect());
            }
        }
        scene
    }

    /// What one time is divided by.
    pub fn units(&self) -> usize {
        match &self.work {
            Work::Sprites(placed) => placed.len(),
            Work::Turned(turned) => turned.len(),
            Work::Fade(_) | Work::Upscale(_) => 1,
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// A frame as it is before the scene is drawn.
    fn blank(&self) -> Framebuffer {
        backdrop(self.width as usize, self.height as usize)
    }

    /// The frame's pixels, for a C library. They stay where they are while the scene lives.
    pub fn pixels(&self) -> *mut u32 {
        self.frame.borrow_mut().pixels_mut().as_mut_ptr()
    }

    /// The frame as `paint` draws it.
    pub fn drawn_by(&self, paint: &mut dyn FnMut()) -> Framebuffer {
        self.frame.borrow_mut().pixels_mut().copy_from_slice(self.blank().pixels());
        paint();
        self.frame.borrow().clone()
    }

    /// The frame as the reference draws it.
    pub fn expected(&self) -> Framebuffer {
        let mut frame = self.blank();
        match &self.work {
            Work::Sprites(placed) => placed.iter().for_each(|&Placed { picture, area }| {
                let at = |x: i32, y: i32| self.pictures[picture].pixel(x.into(), y.into());
                reference::blend(&mut frame, area, |x, y| at(x - area.x, y - area.y));
            }),
            Work::Turned(turned) => turned.iter().for_each(|turned| {
                let (picture, scale) = (&self.pictures[turned.picture], Vec2::splat(turned.scale));
                let at = |x, y| picture.turned(turned.centre, turned.radians, scale, x, y);
                reference::blend(&mut frame, self.around(turned).inset(-2), at);
            }),
            &Work::Fade(color) => {
                reference::blend(&mut frame, self.bounds(), |_, _| reference::premultiply(color));
            }
            Work::Upscale(source) => reference::upscale(&mut frame, self.bounds(), source),
        }
        frame
    }

    /// The rectangle that holds a turned picture, which is square.
    pub fn around(&self, turned: &Turned) -> Rect {
        let (across, Vec2 { x, y }) = (Vec2::from_angle(turned.radians), turned.centre);
        let half = self.pictures[turned.picture].width as f32 * turned.scale / 2.0;
        let reach = half * (across.x.abs() + across.y.abs());
        let [left, top, right, bottom] =
            [x - reach, y - reach, x + reach, y + reach].map(|edge| edge.round() as i32);
        Rect::new(left, top, right - left, bottom - top)
    }

    /// A picture with its centre anywhere in the frame, so that some are cut by the edge.
    fn place(&self, rng: &mut Rng) -> Placed {
        let picture = rng.below(self.pictures.len() as u32) as usize;
        let Picture { width, height, .. } = self.pictures[picture];
        let (x, y) = (rng.between(0, self.width - 1), rng.between(0, self.height - 1));
        Placed { picture, area: Rect::new(x - width / 2, y - height / 2, width, height) }
    }

    fn turn(&self, rng: &mut Rng) -> Turned {
        Turned {
            picture: rng.below(self.pictures.len() as u32) as usize,
            centre: vec2(rng.range(0.0, self.width as f32), rng.range(0.0, self.height as f32)),
            radians: rng.range(0.0, TAU),
            scale: rng.range(0.75, 1.5),
        }
    }
}

fn pictures(kind: &str, rng: &mut Rng) -> Vec<Picture> {
    let (draw, side): (fn(&mut Rng, i32) -> Picture, _) = match kind {
        "pixel32" | "rotated32" => (blob, 32),
        "large128" => (blob, 128),
        "glow32" => (glow, 32),
        "bullet8" => (glow, 8),
        "game_sprites" => return game_sprites(),
        _ => return Vec::new(),
    };
    (0..VARIANTS).map(|_| draw(rng, side)).collect()
}

/// A lumpy disc: the innermost 45% of the pixels are opaque, the next 10% partial, the rest clear.
fn blob(rng: &mut Rng, side: i32) -> Picture {
    let (lobes, phase, hue) = (rng.between(3, 6) as f32, rng.range(0.0, TAU), rng.next_u32());
    let depth = |i: i32| {
        let at = from_centre(side, i % side, i / side);
        at.length() * (1.0 + 0.15 * blitcade::math::sin(at.angle() * lobes + phase))
    };
    let mut depths: Vec<_> = (0..side * side).map(depth).collect();
    depths.sort_by(f32::total_cmp);
    let (solid, clear) = (depths[depths.len() * 45 / 100], depths[depths.len() * 55 / 100]);
    Picture::from_fn(side, side, |x, y| match depth(y * side + x) {
        depth if depth < solid => shade(hue, x, y, 255),
        depth if depth < clear => shade(hue, x, y, rng.between(1, 254) as u8),
        _ => [0; 4],
    })
}

/// A soft light with no clear pixel and no opaque one.
fn glow(rng: &mut Rng, side: i32) -> Picture {
    let hue = rng.next_u32();
    let alpha = |x, y| 230.0 - 300.0 * from_centre(side, x, y).length() / side as f32;
    Picture::from_fn(side, side, |x, y| shade(hue, x, y, alpha(x, y) as u8))
}

fn from_centre(side: i32, x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32) - Vec2::splat((side - 1) as f32 / 2.0)
}

fn shade(hue: u32, x: i32, y: i32, alpha: u8) -> [u8; 4] {
    let [r, g, b, _] = hue.to_le_bytes();
    [r / 2 + x as u8, g / 2 + y as u8, b, alpha]
}

fn backdrop(width: usize, height: usize) -> Framebuffer {
    let mut frame = Framebuffer::new(width, height);
    for (i, pixel) in frame.pixels_mut().iter_mut().enumerate() {
        *pixel = u32::from_be_bytes([255, (i % width) as u8, (i / width) as u8, 64]);
    }
    frame
}

/// Every frame of every sheet under assets/, but for fonts and scenery.
fn game_sprites() -> Vec<Picture> {
    let assets = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"));
    let mut folders: Vec<PathBuf> = assets.expect("assets/").flatten().map(|e| e.path()).collect();
    folders.sort();
    let mut pictures = Vec::new();
    for folder in folders {
        let listing = std::fs::read_to_string(folder.join("sheets.txt")).unwrap_or_default();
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
    let (name, (width, height)) = (words.next()?, words.next()?.split_once('x')?);
    Some((name, width.parse().ok()?, height.parse().ok()?))
}

fn frames(file: &Path, width: u32, height: u32) -> Vec<Picture> {
    let sheet =
        image::open(file).unwrap_or_else(|e| panic!("{}: {e}", file.display())).into_rgba8();
    let columns = sheet.width() / width;
    let frame = |i: u32| {
        let (left, top) = (i % columns * width, i / columns * height);
        let color = |x, y| sheet.get_pixel(left + x as u32, top + y as u32).0;
        Picture::from_fn(width as i32, height as i32, color)
    };
    (0..columns * (sheet.height() / height)).map(frame).collect()
}
