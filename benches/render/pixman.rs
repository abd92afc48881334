//! pixman, the compositor under Cairo and the X server.

use std::ptr::{null, null_mut};

use blitcade::gfx::Rect;
use blitcade::math::Vec2;

use crate::Painter;
use crate::library::{Handle, Owned, argb, functions};
use crate::reference::{Picture, premultiply};
use crate::scene::{Scene, Turned, Work};

const A8R8G8B8: u32 = 0x2002_8888;
const X8R8G8B8: u32 = 0x2002_0888;
const OP_SRC: i32 = 1;
const OP_OVER: i32 = 3;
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
    pub fn load() -> Result<Self, &'static str> {
        let files = ["libpixman-1.so.0", "libpixman-1.0.dylib", "pixman-1-0.dll"];
        Self::open(&files.map(Into::into))
            .ok_or("pixman is missing, and left out. On Debian: apt install libpixman-1-0")
    }

    /// Its ways to draw a scene: into a frame with alpha, and into one without.
    pub fn painters<'a>(&'a self, scene: &'a Scene) -> Vec<Painter<'a>> {
        [X8R8G8B8, A8R8G8B8].map(|format| self.painter(scene, format)).into()
    }

    fn painter<'a>(&'a self, scene: &'a Scene, format: u32) -> Painter<'a> {
        let sources = self.sources(scene, format);
        let target = self.image(format, scene.width, scene.height, scene.pixels(), Vec::new());
        Box::new(move || match &scene.work {
            Work::Sprites(placed) => {
                placed
                    .iter()
                    .for_each(|p| self.draw(OP_OVER, &sources[p.picture], &target, p.area));
            }
            Work::Turned(turned) => turned.iter().for_each(|turned| {
                let (source, area) = (&sources[turned.picture], scene.around(turned));
                self.transform(source, inverse(turned, &scene.pictures[turned.picture], area));
                self.draw(OP_OVER, source, &target, area);
            }),
            Work::Fade(_) => self.draw(OP_OVER, &sources[0], &target, scene.bounds()),
            Work::Upscale(_) => self.draw(OP_SRC, &sources[0], &target, scene.bounds()),
        })
    }

    fn sources(&self, scene: &Scene, frame_format: u32) -> Vec<Owned> {
        let owning = |format, width, height, mut pixels: Vec<u32>| {
            self.image(format, width, height, pixels.as_mut_ptr(), pixels)
        };
        match &scene.work {
            &Work::Fade(color) => {
                let color = premultiply(color).map(|channel| channel as u16 * 257);
                // SAFETY: a pixman_color_t is four u16, and `unref` frees an image.
                vec![unsafe { Owned::new((self.create_solid)(&color), self.unref, Vec::new()) }]
            }
            Work::Upscale(source) => {
                let (width, height) = (source.width() as i32, source.height() as i32);
                let image = owning(frame_format, width, height, source.pixels().to_vec());
                let step = width as f32 / scene.width as f32;
                self.transform(&image, [[step, 0.0, 0.0], [0.0, step, 0.0]]);
                vec![image]
            }
            _ => (scene.pictures.iter())
                .map(|p| owning(A8R8G8B8, p.width, p.height, argb(&p.rgba, true)))
                .collect(),
        }
    }

    /// An image over `pixels`, which are in `keep` or in the scene's frame.
    fn image(
        &self,
        format: u32,
        width: i32,
        height: i32,
        pixels: *mut u32,
        keep: Vec<u32>,
    ) -> Owned {
        // SAFETY: the pixels are of this size and outlive the image, and `unref` frees an image.
        unsafe {
            let image = (self.create_bits)(format, width, height, pixels, width * 4);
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
        // SAFETY: both images are live, and pixman clips.
        unsafe {
            (self.composite)(
                op,
                source.handle(),
                null_mut(),
                target.handle(),
                0,
                0,
                0,
                0,
                x,
                y,
                w,
                h,
            )
        }
    }
}

/// The map from `area` back into a turned picture.
fn inverse(turned: &Turned, picture: &Picture, area: Rect) -> [[f32; 3]; 2] {
    let across = Vec2::from_angle(turned.radians) / turned.scale;
    let corner = Vec2::new(area.x as f32, area.y as f32) - turned.centre;
    let row = |axis: Vec2, size: i32| [axis.x, axis.y, axis.dot(corner) + size as f32 / 2.0];
    [row(across, picture.width), row(Vec2::new(-across.y, across.x), picture.height)]
}
