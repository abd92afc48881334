//! A workload as every contender is given it, and the picture that it must make.

use std::cell::RefCell;

use blitcade::gfx::{Framebuffer, Rect};
use blitcade::math::{Vec2, vec2};

use crate::reference::{self, Picture};

/// Some pictures, what to draw with them, and the frame to draw in.
pub struct Scene {
    pub width: i32,
    pub height: i32,
    pub art: Vec<Art>,
    pub work: Work,
    /// What one time is divided by: the number of sprites, or 1 for a whole frame.
    pub units: usize,
    /// The one frame that all contenders draw into, so that all meet the same memory.
    pub frame: RefCell<Framebuffer>,
}

/// A picture, and how it is drawn.
pub struct Art {
    pub picture: Picture,
    pub blend: Blend,
}

/// How a picture combines with the frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    /// It is opaque, and the peers are told that they may copy it.
    Copy,
    Over,
    Add,
}

/// What is drawn.
pub enum Work {
    Sprites(Vec<Placed>),
    Turned(Vec<Turned>),
    /// One straight RGBA colour over everything.
    Fill([u8; 4]),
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

impl Art {
    /// A picture that is drawn over the frame.
    pub fn new(picture: Picture) -> Self {
        let is_opaque = picture.rgba.iter().all(|pixel| pixel[3] == 255);
        Self { picture, blend: if is_opaque { Blend::Copy } else { Blend::Over } }
    }
}

impl Scene {
    pub fn new(bounds: Rect, art: Vec<Art>, work: Work, units: usize) -> Self {
        let frame = RefCell::new(gradient(bounds.w, bounds.h));
        Self { width: bounds.w, height: bounds.h, art, work, units, frame }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// The frame's pixels, for a C library. They stay where they are while the scene lives.
    pub fn pixels(&self) -> *mut u32 {
        self.frame.borrow_mut().pixels_mut().as_mut_ptr()
    }

    /// The frame as `paint` draws it.
    pub fn drawn_by(&self, paint: &mut dyn FnMut()) -> Framebuffer {
        let start = gradient(self.width, self.height);
        self.frame.borrow_mut().pixels_mut().copy_from_slice(start.pixels());
        paint();
        self.frame.borrow().clone()
    }

    /// The frame as the reference draws it.
    pub fn expected(&self) -> Framebuffer {
        let mut frame = gradient(self.width, self.height);
        match &self.work {
            Work::Sprites(placed) => {
                for placed in placed {
                    self.expect_placed(&mut frame, placed);
                }
            }
            Work::Turned(turned) => {
                for turned in turned {
                    self.expect_turned(&mut frame, turned);
                }
            }
            &Work::Fill(color) => {
                reference::blend(&mut frame, self.bounds(), |_, _| reference::premultiply(color));
            }
            Work::Upscale(source) => reference::upscale(&mut frame, self.bounds(), source),
        }
        frame
    }

    fn expect_placed(&self, frame: &mut Framebuffer, &Placed { picture, area }: &Placed) {
        let Art { picture, blend } = &self.art[picture];
        reference::blend(frame, area, |x, y| {
            let [r, g, b, a] = picture.pixel((x - area.x).into(), (y - area.y).into());
            [r, g, b, if *blend == Blend::Add { 0 } else { a }]
        });
    }

    fn expect_turned(&self, frame: &mut Framebuffer, turned: &Turned) {
        let picture = &self.art[turned.picture].picture;
        let scale = Vec2::splat(turned.scale);
        let source = |x, y| picture.turned(turned.centre, turned.radians, scale, x, y);
        reference::blend(frame, self.around(turned).inset(-2), source);
    }

    /// The rectangle that holds a turned picture, which is square.
    pub fn around(&self, turned: &Turned) -> Rect {
        let (across, _) = self.half_axes(turned);
        let reach = across.x.abs() + across.y.abs();
        let Vec2 { x, y } = turned.centre;
        let [left, top, right, bottom] =
            [x - reach, y - reach, x + reach, y + reach].map(|edge| edge.round() as i32);
        Rect::new(left, top, right - left, bottom - top)
    }

    /// From the centre of a turned picture to the middles of its right and bottom edges.
    pub fn half_axes(&self, turned: &Turned) -> (Vec2, Vec2) {
        let half = self.art[turned.picture].picture.width as f32 * turned.scale / 2.0;
        let across = Vec2::from_angle(turned.radians) * half;
        (across, vec2(-across.y, across.x))
    }
}

/// A frame as it is before a scene is drawn.
pub fn gradient(width: i32, height: i32) -> Framebuffer {
    let width = width as usize;
    let mut frame = Framebuffer::new(width, height as usize);
    for (i, pixel) in frame.pixels_mut().iter_mut().enumerate() {
        *pixel = u32::from_be_bytes([255, (i % width) as u8, (i / width) as u8, 64]);
    }
    frame
}
