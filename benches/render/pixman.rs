//! pixman, the compositor under Cairo and the X server.

use std::ptr::{null, null_mut};

use blitcade::gfx::{Framebuffer, Rect};
use blitcade::math::{Vec2, vec2};

use crate::Painter;
use crate::library::{Handle, Owned, argb, functions};
use crate::reference::{Picture, premultiply};
use crate::scene::{Art, Blend, Placed, Scene, Turned, Work};

const A8R8G8B8: u32 = 0x2002_8888;
const X8R8G8B8: u32 = 0x2002_0888;
const OP_SRC: i32 = 1;
const OP_OVER: i32 = 3;
const OP_ADD: i32 = 12;
const FILTER_NEAREST: i32 = 3;

functions! {
    /// The library.
    Pixman {
        create_bits = pixman_image_create_bits(u32, i32, i32, *mut u32, i32) -> Handle;
        create_solid = pixman_image_create_solid_fill(*const [u16; 4]) -> Handle;
        unref = pixman_image_unref(Handle);
        set_transform = pixman_image_set_transform(Handle, *const [[i32; 3]; 3]) -> i32;
        set_filter = pixman_image_set_filter(Handle, i32, *const i32, i32) -> i32;
        composite = pixman_image_composite32(i32, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32);
    }
}

impl Pixman {
    /// Loads it, or says how to get it.
    pub fn load() -> Result<Self, String> {
        let files = ["libpixman-1.so.0", "libpixman-1.0.dylib", "pixman-1-0.dll"];
        Self::open(&files.map(Into::into))
            .ok_or("pixman is missing, and left out. On Debian: apt install libpixman-1-0".into())
    }

    /// Its ways to draw a scene: into a frame with alpha, and into one without.
    pub fn painters<'a>(&'a self, scene: &'a Scene) -> Vec<Painter<'a>> {
        let way = |format| match &scene.work {
            Work::Sprites(placed) => self.blits(scene, format, placed),
            Work::Turned(turned) => self.turns(scene, format, turned),
            &Work::Fill(color) => self.fill(scene, format, color),
            Work::Upscale(source) => self.upscale(scene, format, source),
        };
        [X8R8G8B8, A8R8G8B8].map(way).into()
    }

    fn blits<'a>(&'a self, scene: &'a Scene, format: u32, placed: &'a [Placed]) -> Painter<'a> {
        let target = self.target(scene, format);
        let sources: Vec<_> = scene.art.iter().map(|art| self.source(art, format)).collect();
        let ops: Vec<_> = scene.art.iter().map(|art| operator(art.blend)).collect();
        Box::new(move || {
            for &Placed { picture, area } in placed {
                self.draw(ops[picture], &sources[picture], &target, area);
            }
        })
    }

    fn turns<'a>(&'a self, scene: &'a Scene, format: u32, turned: &'a [Turned]) -> Painter<'a> {
        let target = self.target(scene, format);
        let sources: Vec<_> = scene.art.iter().map(|art| self.source(art, format)).collect();
        Box::new(move || {
            for turned in turned {
                let source = &sources[turned.picture];
                let area = scene.around(turned);
                self.transform(source, inverse(turned, &scene.art[turned.picture].picture, area));
                self.draw(OP_OVER, source, &target, area);
            }
        })
    }

    fn fill<'a>(&'a self, scene: &'a Scene, format: u32, color: [u8; 4]) -> Painter<'a> {
        let target = self.target(scene, format);
        let op = if color[3] == 255 { OP_SRC } else { OP_OVER };
        let color = premultiply(color).map(|channel| channel as u16 * 257);
        // SAFETY: a pixman_color_t is four u16, and `unref` frees an image.
        let source = unsafe { Owned::new((self.create_solid)(&color), self.unref, Vec::new()) };
        Box::new(move || self.draw(op, &source, &target, scene.bounds()))
    }

    fn upscale<'a>(&'a self, scene: &'a Scene, format: u32, source: &Framebuffer) -> Painter<'a> {
        let target = self.target(scene, format);
        let size = (source.width() as i32, source.height() as i32);
        let source = self.owning_image(format, size, source.pixels().to_vec());
        let step = size.0 as f32 / scene.width as f32;
        self.transform(&source, [[step, 0.0, 0.0], [0.0, step, 0.0]]);
        Box::new(move || self.draw(OP_SRC, &source, &target, scene.bounds()))
    }

    fn target(&self, scene: &Scene, format: u32) -> Owned {
        self.image(format, (scene.width, scene.height), scene.pixels(), Vec::new())
    }

    fn source(&self, Art { picture, blend }: &Art, frame_format: u32) -> Owned {
        let format = if *blend == Blend::Copy { frame_format } else { A8R8G8B8 };
        self.owning_image(format, (picture.width, picture.height), argb(&picture.rgba, true))
    }

    fn owning_image(&self, format: u32, size: (i32, i32), mut pixels: Vec<u32>) -> Owned {
        self.image(format, size, pixels.as_mut_ptr(), pixels)
    }

    /// An image over `pixels`, which are in `keep` or in the scene's frame.
    fn image(&self, format: u32, (w, h): (i32, i32), pixels: *mut u32, keep: Vec<u32>) -> Owned {
        // SAFETY: the pixels are of this size and outlive the image, and `unref` frees an image.
        unsafe {
            let image = (self.create_bits)(format, w, h, pixels, w * 4);
            (self.set_filter)(image, FILTER_NEAREST, null(), 0);
            Owned::new(image, self.unref, keep)
        }
    }

    fn transform(&self, image: &Owned, rows: [[f32; 3]; 2]) {
        let [x, y] = rows.map(|row| row.map(|entry| (entry * 65536.0) as i32));
        // SAFETY: the image is live, and a pixman_transform_t is three rows of 16.16 numbers.
        unsafe { (self.set_transform)(image.handle(), &[x, y, [0, 0, 1 << 16]]) };
    }

    fn draw(&self, op: i32, source: &Owned, target: &Owned, Rect { x, y, w, h }: Rect) {
        let [source, target] = [source, target].map(Owned::handle);
        // SAFETY: both images are live, and pixman clips.
        unsafe { (self.composite)(op, source, null_mut(), target, 0, 0, 0, 0, x, y, w, h) }
    }
}

fn operator(blend: Blend) -> i32 {
    match blend {
        Blend::Copy => OP_SRC,
        Blend::Over => OP_OVER,
        Blend::Add => OP_ADD,
    }
}

/// The map from `area` back into a turned picture.
fn inverse(turned: &Turned, picture: &Picture, area: Rect) -> [[f32; 3]; 2] {
    let across = Vec2::from_angle(turned.radians) / turned.scale;
    let corner = vec2(area.x as f32, area.y as f32) - turned.centre;
    let row = |axis: Vec2, size: i32| [axis.x, axis.y, axis.dot(corner) + size as f32 / 2.0];
    [row(across, picture.width), row(vec2(-across.y, across.x), picture.height)]
}
