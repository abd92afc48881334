//! Blend2D, on one thread, with the pipelines that it compiles for this CPU at run time.

use std::ptr::{null, null_mut};

use blitcade::gfx::{Framebuffer, Rect};

use crate::Painter;
use crate::library::{Handle, argb, functions};
use crate::reference::Picture;
use crate::scene::{Art, Blend, Placed, Scene, Turned, Work};

const FORMAT_PRGB32: u32 = 1;
const FORMAT_XRGB32: u32 = 2;
const ACCESS_READ_WRITE: u32 = 3;
const OP_SRC_OVER: u32 = 0;
const OP_SRC_COPY: u32 = 1;
const OP_PLUS: u32 = 12;
const HINT_PATTERN_QUALITY: u32 = 2;
const QUALITY_NEAREST: u32 = 0;
const TRANSFORM_ASSIGN: u32 = 1;
const EXTEND_PAD: u32 = 0;

/// What every Blend2D object is to C: 16 bytes, which may be moved.
type Core = [u64; 2];
type Matrix = [f64; 6];
type Area = *const [i32; 4];
/// Zero, or the number of an error.
type Status = u32;

functions! {
    /// The library.
    Blend2d {
        init_image = bl_image_init_as_from_data(*mut Core, i32, i32, u32, *mut u32, isize, u32, Handle, Handle) -> Status;
        init_pattern = bl_pattern_init_as(*mut Core, *const Core, Area, u32, *const Matrix) -> Status;
        init_context = bl_context_init_as(*mut Core, *mut Core, Handle) -> Status;
        destroy_image = bl_image_destroy(*mut Core) -> Status;
        destroy_pattern = bl_pattern_destroy(*mut Core) -> Status;
        destroy_context = bl_context_destroy(*mut Core) -> Status;
        set_hint = bl_context_set_hint(*mut Core, u32, u32) -> Status;
        set_op = bl_context_set_comp_op(*mut Core, u32) -> Status;
        transform = bl_context_apply_transform_op(*mut Core, u32, *const Matrix) -> Status;
        transform_pattern = bl_pattern_apply_transform_op(*mut Core, u32, *const Matrix) -> Status;
        blit = bl_context_blit_image_i(*mut Core, *const [i32; 2], *const Core, Area) -> Status;
        stretch = bl_context_blit_scaled_image_i(*mut Core, Area, *const Core, Area) -> Status;
        fill_all = bl_context_fill_all_rgba32(*mut Core, u32) -> Status;
        fill_with = bl_context_fill_rect_i_ext(*mut Core, Area, *const Core) -> Status;
    }
}

/// An image, a pattern or a context, and the pixels that it may point into.
struct Object {
    core: Core,
    destroy: unsafe extern "C" fn(*mut Core) -> Status,
    _pixels: Vec<u32>,
}

impl Drop for Object {
    fn drop(&mut self) {
        // SAFETY: each object is made with the function that destroys its kind.
        unsafe { (self.destroy)(&mut self.core) };
    }
}

impl Blend2d {
    /// Loads it, or says how to get it.
    pub fn load() -> Result<Self, String> {
        let how = "Build 0.21 or later by https://blend2d.com/doc/build-instructions.html, \
                   and set BLEND2D_LIB=DIR/libblend2d.so";
        if let Some(file) = std::env::var_os("BLEND2D_LIB") {
            let error =
                format!("BLEND2D_LIB: {} is not Blend2D, which is left out. {how}", file.display());
            return Self::open(&[file]).ok_or(error);
        }
        let files = ["libblend2d.so", "libblend2d.dylib", "blend2d.dll"].map(Into::into);
        Self::open(&files).ok_or(format!("Blend2D is missing, and left out. {how}"))
    }

    /// Its ways to draw a scene, each into a frame with alpha and into one without.
    pub fn painters<'a>(&'a self, scene: &'a Scene) -> Vec<Painter<'a>> {
        let ways = |format| match &scene.work {
            Work::Sprites(placed) => vec![self.blits(scene, format, placed)],
            Work::Turned(turned) => vec![
                self.turned_blits(scene, format, turned),
                self.turned_patterns(scene, format, turned),
            ],
            &Work::Fill(color) => vec![self.fill(scene, format, color)],
            Work::Upscale(source) => vec![self.upscale(scene, format, source)],
        };
        [FORMAT_XRGB32, FORMAT_PRGB32].into_iter().flat_map(ways).collect()
    }

    fn blits<'a>(&'a self, scene: &'a Scene, format: u32, placed: &'a [Placed]) -> Painter<'a> {
        let mut context = self.context(scene, format);
        let images: Vec<_> = scene.art.iter().map(|art| self.source(art, format)).collect();
        let ops: Vec<_> = scene.art.iter().map(|art| operator(art.blend)).collect();
        let mut op = OP_SRC_OVER;
        // SAFETY: the context and the images are live, and Blend2D clips.
        Box::new(move || unsafe {
            for &Placed { picture, area } in placed {
                if ops[picture] != op {
                    op = ops[picture];
                    (self.set_op)(context.core(), op);
                }
                (self.blit)(context.core(), &[area.x, area.y], &images[picture].core, null());
            }
        })
    }

    /// Turns the context, and blits.
    fn turned_blits<'a>(&'a self, scene: &'a Scene, format: u32, all: &'a [Turned]) -> Painter<'a> {
        let mut context = self.context(scene, format);
        let images: Vec<_> = scene.art.iter().map(|art| self.source(art, format)).collect();
        // SAFETY: the context and the images are live.
        Box::new(move || unsafe {
            for turned in all {
                (self.transform)(context.core(), TRANSFORM_ASSIGN, &matrix(scene, turned, 0.0));
                (self.blit)(context.core(), &[0, 0], &images[turned.picture].core, null());
            }
        })
    }

    /// Fills an upright rectangle with a turned pattern, which has no outline to rasterise.
    fn turned_patterns<'a>(
        &'a self,
        scene: &'a Scene,
        format: u32,
        all: &'a [Turned],
    ) -> Painter<'a> {
        let mut context = self.context(scene, format);
        let mut patterns: Vec<_> = scene.art.iter().map(|art| self.pattern(&art.picture)).collect();
        // SAFETY: the context and the patterns are live.
        Box::new(move || unsafe {
            for turned in all {
                let pattern = patterns[turned.picture][0].core();
                let Rect { x, y, w, h } = scene.around(turned);
                (self.transform_pattern)(pattern, TRANSFORM_ASSIGN, &matrix(scene, turned, 1.0));
                (self.fill_with)(context.core(), &[x, y, w, h], pattern);
            }
        })
    }

    fn fill(&self, scene: &Scene, format: u32, [r, g, b, a]: [u8; 4]) -> Painter<'_> {
        let mut context = self.context(scene, format);
        // SAFETY: the context is live.
        Box::new(move || unsafe {
            (self.set_op)(context.core(), if a == 255 { OP_SRC_COPY } else { OP_SRC_OVER });
            (self.fill_all)(context.core(), u32::from_be_bytes([a, r, g, b]));
        })
    }

    fn upscale(&self, scene: &Scene, format: u32, source: &Framebuffer) -> Painter<'_> {
        let mut context = self.context(scene, format);
        let size = (source.width() as i32, source.height() as i32);
        let mut image = self.owning_image(format, size, source.pixels().to_vec());
        let area = [0, 0, scene.width, scene.height];
        // SAFETY: the context and the image are live.
        Box::new(move || unsafe {
            (self.set_op)(context.core(), OP_SRC_COPY);
            (self.stretch)(context.core(), &area, image.core(), null());
        })
    }

    /// A context that draws into the scene's frame at once, on this thread.
    fn context(&self, scene: &Scene, format: u32) -> Object {
        let mut frame = self.image(format, (scene.width, scene.height), scene.pixels(), Vec::new());
        let mut core = Core::default();
        // SAFETY: the image is live, and the context keeps its own reference to it.
        unsafe {
            assert_eq!((self.init_context)(&mut core, frame.core(), null_mut()), 0);
            (self.set_hint)(&mut core, HINT_PATTERN_QUALITY, QUALITY_NEAREST);
        }
        Object { core, destroy: self.destroy_context, _pixels: Vec::new() }
    }

    /// A pattern of `picture` in a clear border that extends for ever, and then its image.
    fn pattern(&self, picture: &Picture) -> [Object; 2] {
        let size = (picture.width + 2, picture.height + 2);
        let mut pixels = vec![0; (size.0 * size.1) as usize];
        let rows = pixels.chunks_mut(size.0 as usize).skip(1);
        for (row, rgba) in rows.zip(picture.rgba.chunks(picture.width as usize)) {
            row[1..=rgba.len()].copy_from_slice(&argb(rgba, true));
        }
        let image = self.owning_image(FORMAT_PRGB32, size, pixels);
        let mut core = Core::default();
        // SAFETY: the image is live, and outlives the pattern.
        let status =
            unsafe { (self.init_pattern)(&mut core, &image.core, null(), EXTEND_PAD, null()) };
        assert_eq!(status, 0);
        [Object { core, destroy: self.destroy_pattern, _pixels: Vec::new() }, image]
    }

    fn source(&self, Art { picture, blend }: &Art, frame_format: u32) -> Object {
        let format = if *blend == Blend::Copy { frame_format } else { FORMAT_PRGB32 };
        self.owning_image(format, (picture.width, picture.height), argb(&picture.rgba, true))
    }

    fn owning_image(&self, format: u32, size: (i32, i32), mut pixels: Vec<u32>) -> Object {
        self.image(format, size, pixels.as_mut_ptr(), pixels)
    }

    /// An image over `pixels`, which are in `keep` or in the scene's frame.
    fn image(&self, format: u32, (w, h): (i32, i32), pixels: *mut u32, keep: Vec<u32>) -> Object {
        let mut core = Core::default();
        let stride = 4 * w as isize;
        let none = null_mut();
        // SAFETY: the pixels are of this size, and outlive the image.
        let status = unsafe {
            (self.init_image)(
                &mut core,
                w,
                h,
                format,
                pixels,
                stride,
                ACCESS_READ_WRITE,
                none,
                none,
            )
        };
        assert_eq!(status, 0);
        Object { core, destroy: self.destroy_image, _pixels: keep }
    }
}

impl Object {
    /// The object for C. A closure that calls this captures all of it, and so keeps it alive.
    fn core(&mut self) -> *mut Core {
        &mut self.core
    }
}

fn operator(blend: Blend) -> u32 {
    match blend {
        Blend::Copy => OP_SRC_COPY,
        Blend::Over => OP_SRC_OVER,
        Blend::Add => OP_PLUS,
    }
}

/// The map into the frame from a turned picture that has a border of `border` pixels.
fn matrix(scene: &Scene, turned: &Turned, border: f32) -> Matrix {
    let half = scene.art[turned.picture].picture.width as f32 / 2.0;
    let (across, down) = scene.half_axes(turned);
    let [across, down] = [across / half, down / half];
    let corner = turned.centre - (across + down) * (half + border);
    [across.x, across.y, down.x, down.y, corner.x, corner.y].map(f64::from)
}
