//! SDL3's software path: its surface blits and its software renderer.

use std::f32::consts::PI;
use std::ptr::null;

use blitcade::gfx::{Framebuffer, Rect};
use blitcade::math::{Vec2, vec2};

use crate::Painter;
use crate::library::{Handle, Owned, argb, functions};
use crate::reference::Picture;
use crate::scene::{Art, Blend, Placed, Scene, Turned, Work};

const XRGB8888: u32 = 0x1616_1804;
const ARGB8888: u32 = 0x1636_2004;
const BLEND_NONE: u32 = 0;
const BLEND: u32 = 1;
const BLEND_PREMULTIPLIED: u32 = 0x10;
const BLEND_ADD: u32 = 2;
const BLEND_ADD_PREMULTIPLIED: u32 = 0x20;
const SCALE_NEAREST: i32 = 0;
/// The rows of the strip of colour whose blits make a fill.
const STRIP: i32 = 4;

type Point = *const [f32; 2];

functions! {
    /// The library.
    Sdl {
        create_surface = SDL_CreateSurfaceFrom(i32, i32, u32, *mut u32, i32) -> Handle;
        duplicate_surface = SDL_DuplicateSurface(Handle) -> Handle;
        destroy_surface = SDL_DestroySurface(Handle);
        set_blend = SDL_SetSurfaceBlendMode(Handle, u32) -> bool;
        set_rle = SDL_SetSurfaceRLE(Handle, bool) -> bool;
        blit = SDL_BlitSurface(Handle, *const [i32; 4], Handle, *const [i32; 4]) -> bool;
        stretch = SDL_BlitSurfaceScaled(Handle, *const [i32; 4], Handle, *const [i32; 4], i32) -> bool;
        create_renderer = SDL_CreateSoftwareRenderer(Handle) -> Handle;
        destroy_renderer = SDL_DestroyRenderer(Handle);
        flush = SDL_FlushRenderer(Handle) -> bool;
        create_texture = SDL_CreateTextureFromSurface(Handle, Handle) -> Handle;
        set_scale_mode = SDL_SetTextureScaleMode(Handle, i32) -> bool;
        rotated = SDL_RenderTextureRotated(Handle, Handle, *const [f32; 4], *const [f32; 4], f64, Point, i32) -> bool;
        affine = SDL_RenderTextureAffine(Handle, Handle, *const [f32; 4], Point, Point, Point) -> bool;
        set_draw_color = SDL_SetRenderDrawColor(Handle, u8, u8, u8, u8) -> bool;
        set_draw_blend = SDL_SetRenderDrawBlendMode(Handle, u32) -> bool;
        fill = SDL_RenderFillRect(Handle, *const [f32; 4]) -> bool;
    }
}

/// How a source surface is set up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Straight,
    Premultiplied,
    Rle,
}

/// A call that draws a turned texture with a renderer; the last argument is its scaled side.
type Turner = fn(&Sdl, Handle, Handle, &Turned, f32);

impl Sdl {
    /// Loads it, or says how to get it.
    pub fn load() -> Result<Self, String> {
        let how = "Get it with `micromamba create -p DIR -c conda-forge sdl3`, \
                   and set SDL3_LIB=DIR/lib/libSDL3.so.0";
        if let Some(file) = std::env::var_os("SDL3_LIB") {
            let error =
                format!("SDL3_LIB: {} is not SDL3, which is left out. {how}", file.display());
            return Self::open(&[file]).ok_or(error);
        }
        let files = ["libSDL3.so.0", "libSDL3.0.dylib", "SDL3.dll"].map(Into::into);
        Self::open(&files).ok_or(format!("SDL3 is missing, and left out. {how}"))
    }

    /// Its ways to draw a scene without RLE, each into a frame with alpha and into one without.
    pub fn painters<'a>(&'a self, scene: &'a Scene) -> Vec<Painter<'a>> {
        let ways = |format| match &scene.work {
            Work::Sprites(placed) => [Source::Straight, Source::Premultiplied]
                .map(|source| self.blits(scene, format, &scene.art, source, placed.clone()))
                .into(),
            Work::Turned(turned) => [Self::turn_by_angle, Self::turn_by_corners]
                .map(|turner| self.turns(scene, format, turned, turner))
                .into(),
            &Work::Fill(color) => {
                vec![
                    self.fill_by_renderer(scene, format, color),
                    self.fill_by_blits(scene, format, color),
                ]
            }
            Work::Upscale(source) => vec![self.upscale(scene, format, source)],
        };
        [XRGB8888, ARGB8888].into_iter().flat_map(ways).collect()
    }

    /// Its ways to draw a scene with RLE, which only upright sprites can use.
    pub fn rle_painters<'a>(&'a self, scene: &'a Scene) -> Vec<Painter<'a>> {
        let Work::Sprites(placed) = &scene.work else { return Vec::new() };
        let way = |format| self.blits(scene, format, &scene.art, Source::Rle, placed.clone());
        [XRGB8888, ARGB8888].map(way).into()
    }

    fn blits(
        &self,
        scene: &Scene,
        format: u32,
        art: &[Art],
        source: Source,
        placed: Vec<Placed>,
    ) -> Painter<'_> {
        let target = self.target(scene, format);
        let sources: Vec<_> = art.iter().map(|art| self.source(art, source, format)).collect();
        Box::new(move || {
            for &Placed { picture, area: Rect { x, y, w, h } } in &placed {
                // SAFETY: both surfaces are live, and SDL clips.
                unsafe {
                    (self.blit)(sources[picture].handle(), null(), target.handle(), &[x, y, w, h])
                };
            }
        })
    }

    fn fill_by_blits(&self, scene: &Scene, format: u32, color: [u8; 4]) -> Painter<'_> {
        let strip = Art::new(Picture::from_fn(scene.width, STRIP, |_, _| color));
        let place = |y| Placed { picture: 0, area: Rect::new(0, y, scene.width, STRIP) };
        let placed = (0..scene.height).step_by(STRIP as usize).map(place).collect();
        self.blits(scene, format, &[strip], Source::Straight, placed)
    }

    fn fill_by_renderer(&self, scene: &Scene, format: u32, [r, g, b, a]: [u8; 4]) -> Painter<'_> {
        let objects = self.renderer(scene, format);
        // SAFETY: the renderer is live, and a null rectangle means all of the target.
        Box::new(move || unsafe {
            let renderer = objects[0].handle();
            (self.set_draw_blend)(renderer, if a == 255 { BLEND_NONE } else { BLEND });
            (self.set_draw_color)(renderer, r, g, b, a);
            (self.fill)(renderer, null());
            (self.flush)(renderer);
        })
    }

    fn upscale(&self, scene: &Scene, format: u32, source: &Framebuffer) -> Painter<'_> {
        let target = self.target(scene, format);
        let size = (source.width() as i32, source.height() as i32);
        let mut pixels = source.pixels().to_vec();
        let source = self.surface(format, size, pixels.as_mut_ptr(), pixels);
        // SAFETY: both surfaces are live, and a null rectangle means all of one.
        Box::new(move || unsafe {
            (self.set_blend)(source.handle(), BLEND_NONE);
            (self.stretch)(source.handle(), null(), target.handle(), null(), SCALE_NEAREST);
        })
    }

    fn turns<'a>(
        &'a self,
        scene: &'a Scene,
        format: u32,
        turned: &'a [Turned],
        turner: Turner,
    ) -> Painter<'a> {
        let objects = self.renderer(scene, format);
        let texture = |art| {
            let surface = self.source(art, Source::Straight, format);
            // SAFETY: both are live. The texture copies the pixels, and is freed with the renderer.
            unsafe {
                let texture = (self.create_texture)(objects[0].handle(), surface.handle());
                (self.set_scale_mode)(texture, SCALE_NEAREST);
                texture
            }
        };
        let textures: Vec<_> = scene.art.iter().map(texture).collect();
        Box::new(move || {
            for turned in turned {
                let side = scene.art[turned.picture].picture.width as f32 * turned.scale;
                turner(self, objects[0].handle(), textures[turned.picture], turned, side);
            }
            // SAFETY: the renderer is live.
            unsafe { (self.flush)(objects[0].handle()) };
        })
    }

    fn turn_by_angle(&self, renderer: Handle, texture: Handle, turned: &Turned, side: f32) {
        let Vec2 { x, y } = turned.centre - Vec2::splat(side / 2.0);
        let degrees = f64::from(turned.radians * 180.0 / PI);
        // SAFETY: both are live, and nulls mean the whole texture and its centre.
        unsafe {
            (self.rotated)(renderer, texture, null(), &[x, y, side, side], degrees, null(), 0)
        };
    }

    fn turn_by_corners(&self, renderer: Handle, texture: Handle, turned: &Turned, side: f32) {
        let across = Vec2::from_angle(turned.radians) * (side / 2.0);
        let down = vec2(-across.y, across.x);
        let corners = [-across - down, across - down, down - across];
        let [origin, right, below] = corners.map(|to| turned.centre + to).map(|at| [at.x, at.y]);
        // SAFETY: both are live, and null means the whole texture.
        unsafe { (self.affine)(renderer, texture, null(), &origin, &right, &below) };
    }

    fn source(&self, Art { picture, blend }: &Art, source: Source, frame_format: u32) -> Owned {
        let premultiplied = source == Source::Premultiplied;
        let mut pixels = argb(&picture.rgba, premultiplied);
        let format = if *blend == Blend::Copy { frame_format } else { ARGB8888 };
        let lent =
            self.surface(format, (picture.width, picture.height), pixels.as_mut_ptr(), pixels);
        // SAFETY: the surface is live. SDL owns the copy's pixels, so it is free to encode them.
        unsafe {
            let copy = (self.duplicate_surface)(lent.handle());
            (self.set_blend)(copy, blend_mode(*blend, premultiplied));
            (self.set_rle)(copy, source == Source::Rle && *blend == Blend::Over);
            Owned::new(copy, self.destroy_surface, Vec::new())
        }
    }

    /// A renderer and then its surface, in the order in which they are freed.
    fn renderer(&self, scene: &Scene, format: u32) -> Vec<Owned> {
        let target = self.target(scene, format);
        // SAFETY: the surface is live, and outlives the renderer.
        let renderer = unsafe {
            Owned::new((self.create_renderer)(target.handle()), self.destroy_renderer, Vec::new())
        };
        vec![renderer, target]
    }

    /// A surface over the scene's frame.
    fn target(&self, scene: &Scene, format: u32) -> Owned {
        self.surface(format, (scene.width, scene.height), scene.pixels(), Vec::new())
    }

    /// A surface over `pixels`, which are in `keep` or in the scene's frame.
    fn surface(&self, format: u32, (w, h): (i32, i32), pixels: *mut u32, keep: Vec<u32>) -> Owned {
        // SAFETY: the pixels are of this size, and outlive the surface.
        unsafe {
            Owned::new(
                (self.create_surface)(w, h, format, pixels, w * 4),
                self.destroy_surface,
                keep,
            )
        }
    }
}

fn blend_mode(blend: Blend, premultiplied: bool) -> u32 {
    match (blend, premultiplied) {
        (Blend::Copy, _) => BLEND_NONE,
        (Blend::Over, false) => BLEND,
        (Blend::Over, true) => BLEND_PREMULTIPLIED,
        (Blend::Add, false) => BLEND_ADD,
        (Blend::Add, true) => BLEND_ADD_PREMULTIPLIED,
    }
}
