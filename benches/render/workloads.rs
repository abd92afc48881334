//! The workloads: what is drawn, and where.

use std::f32::consts::TAU;
use std::ops::Range;

use blitcade::gfx::Rect;
use blitcade::math::{Rng, vec2};

use crate::pictures::{blob, flat, game_sprites, glow, glyph, hills, tile};
use crate::reference::Picture;
use crate::scene::{Art, Blend, Placed, Scene, Turned, Work, gradient};

/// Each is run at 640×360 and at 1920×1080, but `upscale` at the second only.
const KINDS: [&str; 12] = [
    "pixel32",
    "glow32",
    "glow100",
    "bullet8",
    "large128",
    "tile20",
    "rotated32",
    "fade",
    "clear",
    "upscale",
    "game_sprites",
    "scene",
];

/// The draws in a frame of sprites, or of large sprites.
const DRAWS: usize = 5000;
const LARGE_DRAWS: usize = 500;
/// The different pictures of one kind, so that no branch predictor learns just one.
const VARIANTS: usize = 8;

/// The side of a tile in `scene`, in pixels.
const TILE: i32 = 24;

/// Every workload's name.
pub fn names() -> Vec<String> {
    let names = KINDS.iter().flat_map(|kind| [360, 1080].map(|size| format!("{kind}@{size}")));
    names.filter(|name| name != "upscale@360").collect()
}

/// The scene of one of the [`names`].
pub fn named(name: &str) -> Scene {
    let (kind, height) = name.split_once('@').expect("a workload has a size");
    let height: i32 = height.parse().expect("a size is a number");
    let bounds = Rect::new(0, 0, height * 16 / 9, height);
    let builder = Builder { bounds, rng: Rng::new(1), art: Vec::new(), placed: Vec::new() };
    match kind {
        "pixel32" => builder.crowd(DRAWS, |rng| blob(rng, 32)),
        "glow32" => builder.crowd(DRAWS, |rng| glow(rng, 32)),
        "glow100" => builder.crowd(LARGE_DRAWS, |rng| glow(rng, 100)),
        "bullet8" => builder.crowd(DRAWS, |rng| glow(rng, 8)),
        "large128" => builder.crowd(LARGE_DRAWS, |rng| blob(rng, 128)),
        "tile20" => builder.crowd(DRAWS, |rng| tile(rng, 20)),
        "rotated32" => builder.turned_crowd(),
        "fade" => Scene::new(bounds, Vec::new(), Work::Fill([10, 20, 60, 96]), 1),
        "clear" => Scene::new(bounds, Vec::new(), Work::Fill([10, 20, 60, 255]), 1),
        "upscale" => Scene::new(bounds, Vec::new(), Work::Upscale(gradient(640, 360)), 1),
        "game_sprites" => builder.crowd_of_game_sprites(),
        "scene" => builder.whole_frame(),
        _ => panic!("no workload {name}"),
    }
}

/// Collects a scene's pictures and draws.
struct Builder {
    bounds: Rect,
    rng: Rng,
    art: Vec<Art>,
    placed: Vec<Placed>,
}

impl Builder {
    fn crowd(mut self, draws: usize, picture: impl Fn(&mut Rng) -> Picture) -> Scene {
        let pictures = self.add_variants(VARIANTS, picture);
        self.scatter(draws, pictures);
        self.finish(draws)
    }

    fn crowd_of_game_sprites(mut self) -> Scene {
        self.art = game_sprites().into_iter().map(Art::new).collect();
        self.scatter(DRAWS, 0..self.art.len());
        self.finish(DRAWS)
    }

    fn turned_crowd(mut self) -> Scene {
        let pictures = self.add_variants(VARIANTS, |rng| blob(rng, 32));
        let size = vec2(self.bounds.w as f32, self.bounds.h as f32);
        let mut turned = Vec::new();
        for _ in 0..DRAWS {
            turned.push(Turned {
                picture: self.pick(&pictures),
                centre: vec2(self.rng.range(0.0, size.x), self.rng.range(0.0, size.y)),
                radians: self.rng.range(0.0, TAU),
                scale: self.rng.range(0.75, 1.5),
            });
        }
        Scene::new(self.bounds, self.art, Work::Turned(turned), DRAWS)
    }

    /// A frame as the games draw one, from back to front. The scenery grows with the frame.
    fn whole_frame(mut self) -> Scene {
        let Rect { w, h, .. } = self.bounds;
        let backdrop = self.add_variants(1, |rng| flat(rng, w, h, 255));
        self.place(backdrop.start, 0, 0);
        for percent in [70, 55, 40] {
            self.parallax_layer(h * percent / 100);
        }
        self.tile_map();
        let sprites = self.add_variants(VARIANTS, |rng| blob(rng, 32));
        self.scatter(300, sprites);
        let glows = self.add_variants(VARIANTS, |rng| glow(rng, 48));
        for art in &mut self.art[glows.clone()] {
            art.blend = Blend::Add;
        }
        self.scatter(24, glows);
        self.panel();
        self.finish(1)
    }

    /// Hills of `height` pixels along the bottom of the frame, repeated and scrolled.
    fn parallax_layer(&mut self, height: i32) {
        let width = self.bounds.w * 3 / 4;
        let layer = self.add_variants(1, |rng| hills(rng, width, height));
        let scroll = self.rng.between(0, width - 1);
        for x in (-scroll..self.bounds.w).step_by(width as usize) {
            self.place(layer.start, x, self.bounds.h - height);
        }
    }

    /// Ground in the bottom quarter of the frame, and a platform in one of eight cells above it.
    fn tile_map(&mut self) {
        let tiles = self.add_variants(VARIANTS, |rng| tile(rng, TILE));
        for y in (0..self.bounds.h).step_by(TILE as usize) {
            for x in (-7..self.bounds.w).step_by(TILE as usize) {
                if y >= self.bounds.h * 3 / 4 || self.rng.chance(0.125) {
                    let picture = self.pick(&tiles);
                    self.place(picture, x, y);
                }
            }
        }
    }

    /// A translucent plate with four lines of 40 letters.
    fn panel(&mut self) {
        let plate = self.add_variants(1, |rng| flat(rng, 296, 56, 200));
        self.place(plate.start, 8, 8);
        let glyphs = self.add_variants(26, glyph);
        for line in 0..4 {
            for column in 0..40 {
                let picture = self.pick(&glyphs);
                self.place(picture, 16 + 7 * column, 14 + 12 * line);
            }
        }
    }

    /// Adds `count` pictures, and gives their indices.
    fn add_variants(&mut self, count: usize, make: impl Fn(&mut Rng) -> Picture) -> Range<usize> {
        let first = self.art.len();
        for _ in 0..count {
            self.art.push(Art::new(make(&mut self.rng)));
        }
        first..self.art.len()
    }

    /// Draws pictures with their centres anywhere in the frame, so that some are cut by the edge.
    fn scatter(&mut self, draws: usize, pictures: Range<usize>) {
        for _ in 0..draws {
            let picture = self.pick(&pictures);
            let Picture { width, height, .. } = self.art[picture].picture;
            let x = self.rng.between(0, self.bounds.w - 1);
            let y = self.rng.between(0, self.bounds.h - 1);
            self.place(picture, x - width / 2, y - height / 2);
        }
    }

    fn pick(&mut self, pictures: &Range<usize>) -> usize {
        pictures.start + self.rng.below(pictures.len() as u32) as usize
    }

    fn place(&mut self, picture: usize, x: i32, y: i32) {
        let Picture { width, height, .. } = self.art[picture].picture;
        self.placed.push(Placed { picture, area: Rect::new(x, y, width, height) });
    }

    fn finish(self, units: usize) -> Scene {
        Scene::new(self.bounds, self.art, Work::Sprites(self.placed), units)
    }
}
