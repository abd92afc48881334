//! Looks at a test's X server as a player would: a window's pixels, its size and the pointer.

use std::ffi::CString;

use x11_dl::xfixes;
use x11_dl::xlib::{self, Display, Xlib};

use crate::common::Desktop;

/// What a window shows.
pub struct Picture {
    pub width: usize,
    pixels: Vec<u32>,
}

impl Picture {
    /// The colour of a pixel, as `0xRRGGBB`.
    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    /// How many columns lie between the black bars.
    pub fn lit_width(&self) -> usize {
        let is_lit = |x: &usize| self.pixels.iter().skip(*x).step_by(self.width).any(|&it| it != 0);
        let first = (0..self.width).find(is_lit);
        first.zip((0..self.width).rfind(is_lit)).map_or(0, |(first, last)| last + 1 - first)
    }
}

/// The place and size of the game's window, as `[x, y, width, height]`.
pub fn geometry(desktop: &Desktop) -> [usize; 4] {
    let id: xlib::Window = desktop.window().parse().unwrap_or_default();
    if id == 0 {
        return [0; 4];
    }
    with_display(desktop, |xlib, display| {
        let mut x = 0;
        let mut y = 0;
        let mut child = 0;
        // SAFETY: the display is open, and all zeros is a valid `XWindowAttributes`.
        unsafe {
            let mut window: xlib::XWindowAttributes = std::mem::zeroed();
            (xlib.XGetWindowAttributes)(display, id, &mut window);
            (xlib.XTranslateCoordinates)(
                display,
                id,
                window.root,
                0,
                0,
                &mut x,
                &mut y,
                &mut child,
            );
            [x, y, window.width, window.height].map(|number| number.max(0) as usize)
        }
    })
}

pub fn size(desktop: &Desktop) -> [usize; 2] {
    let [.., width, height] = geometry(desktop);
    [width, height]
}

/// The part of the screen that the game's window covers. What is off the screen is black.
pub fn picture(desktop: &Desktop) -> Picture {
    let [left, top, width, height] = geometry(desktop);
    // SAFETY: the display is open, and no pixel outside the image is read.
    with_display(desktop, |xlib, display| unsafe {
        let [w, h] = [xlib.XDisplayWidth, xlib.XDisplayHeight].map(|side| side(display, 0));
        let root = (xlib.XDefaultRootWindow)(display);
        let image = (xlib.XGetImage)(display, root, 0, 0, w as u32, h as u32, !0, xlib::ZPixmap);
        let pixel = |at: usize| {
            let x = (left + at % width) as i32;
            let y = (top + at / width) as i32;
            if x < w && y < h { (xlib.XGetPixel)(image, x, y) as u32 & 0xFF_FFFF } else { 0 }
        };
        let pixels = (0..width * height).map(pixel).collect();
        (xlib.XDestroyImage)(image);
        Picture { width, pixels }
    })
}

pub fn is_pointer_visible(desktop: &Desktop) -> bool {
    let fixes = xfixes::Xlib::open().unwrap();
    // SAFETY: the display is open, and the image has as many pixels as it says.
    with_display(desktop, |xlib, display| unsafe {
        let image = (fixes.XFixesGetCursorImage)(display);
        let count = usize::from((*image).width) * usize::from((*image).height);
        let is_visible = std::slice::from_raw_parts((*image).pixels, count).iter().any(|&p| p != 0);
        (xlib.XFree)(image.cast());
        is_visible
    })
}

fn with_display<T>(desktop: &Desktop, look: impl FnOnce(&Xlib, *mut Display) -> T) -> T {
    let xlib = Xlib::open().unwrap();
    let name = CString::new(desktop.display()).unwrap();
    // SAFETY: the name is a C string.
    let display = unsafe { (xlib.XOpenDisplay)(name.as_ptr()) };
    assert!(!display.is_null());
    let seen = look(&xlib, display);
    // SAFETY: it is open, and not used after this.
    unsafe { (xlib.XCloseDisplay)(display) };
    seen
}
