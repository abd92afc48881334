//! minifb's window on macOS. The picture is drawn in points, which a Retina display doubles exactly.

use std::ptr::null;

use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::AnyObject;
use objc2::{class, msg_send};
use objc2_foundation::{NSPoint, NSRect, NSSize};

use super::input::{MacInput, inside};
use super::quit;
use crate::driver::{Placement, WindowSize};
use crate::gfx::Rect;
use crate::input::InputEvent;
use crate::platform::native::{MinifbBuffer, NativeWindow, PixelSize, WindowState, open_minifb};

/// Bits of `NSWindowStyleMask`.
const MINIATURIZABLE: usize = 1 << 2;
const FULL_SCREEN: usize = 1 << 14;
/// `NSWindowCollectionBehaviorFullScreenPrimary`.
const MAY_FILL_SCREEN: usize = 1 << 7;

/// The window, on macOS.
pub(in crate::platform) struct MacWindow {
    input: MacInput,
    /// Boxed because minifb gives AppKit pointers into it.
    minifb: Box<minifb::Window>,
    /// Its `NSWindow`.
    window: Retained<AnyObject>,
    buffer: MinifbBuffer,
}

impl MacWindow {
    fn style(&self) -> usize {
        // SAFETY: NSWindow has this method.
        unsafe { msg_send![&self.window, styleMask] }
    }

    /// minifb's `is_active` stays the same when the focus goes.
    fn is_focused(&self) -> bool {
        // SAFETY: NSWindow has this method.
        unsafe { msg_send![&self.window, isKeyWindow] }
    }

    /// In the Dock, or hidden with the whole application.
    fn is_hidden(&self) -> bool {
        // SAFETY: NSApplication and NSWindow have these methods.
        unsafe {
            let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
            let is_application_hidden: bool = msg_send![application, isHidden];
            let is_in_dock: bool = msg_send![&self.window, isMiniaturized];
            is_application_hidden || is_in_dock
        }
    }

    /// The screen without the menu bar and the Dock.
    fn work_area(&self) -> Option<NSRect> {
        // SAFETY: NSWindow and NSScreen have these methods.
        unsafe {
            let screen: *mut AnyObject = msg_send![&self.window, screen];
            Some(msg_send![screen.as_ref()?, visibleFrame])
        }
    }
}

impl NativeWindow for MacWindow {
    fn open(size: WindowSize) -> Option<Self> {
        let mut minifb = Box::new(open_minifb(size)?);
        // SAFETY: minifb's handle is its NSWindow.
        let window: Retained<AnyObject> =
            unsafe { Retained::retain(minifb.get_window_handle().cast()) }?;
        let input = MacInput::attach(&mut minifb, window.clone());
        let mut this = Self { input, minifb, window, buffer: MinifbBuffer::default() };
        // SAFETY: NSWindow has these methods.
        unsafe {
            let () = msg_send![&this.window, setStyleMask: this.style() | MINIATURIZABLE];
            let () = msg_send![&this.window, setCollectionBehavior: MAY_FILL_SCREEN];
        }
        this.resize(size);
        quit::listen();
        Some(this)
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.minifb
    }

    fn update(&mut self, picture: Rect) -> Vec<InputEvent> {
        autoreleasepool(|_| {
            self.minifb.update();
            self.input.take_events(picture, self.is_focused())
        })
    }

    /// A zoomed window is remembered by its size, as macOS's own programs do it.
    fn state(&self) -> WindowState {
        let NSSize { width, height } = autoreleasepool(|_| inside(&self.window).size);
        let size = WindowSize { width: width as u16, height: height as u16 };
        let is_fullscreen = self.style() & FULL_SCREEN != 0;
        WindowState {
            pixels: (width as usize, height as usize),
            placement: Placement { size, is_maximized: false, is_fullscreen },
            is_focused: self.is_focused(),
            is_hidden: self.is_hidden(),
            is_closed: !self.minifb.is_open() || quit::is_requested(),
        }
    }

    fn resize(&mut self, size: WindowSize) {
        let Some(room) = self.work_area() else { return };
        // SAFETY: NSWindow has this method.
        let outside: NSRect = unsafe { msg_send![&self.window, frame] };
        let title_bar = outside.size.height - inside(&self.window).size.height;
        let size = size.within(room.size.width as i32, (room.size.height - title_bar) as i32);
        let size = NSSize::new(size.width.into(), f64::from(size.height) + title_bar);
        let x = room.origin.x + (room.size.width - size.width) / 2.0;
        let y = room.origin.y + (room.size.height - size.height) / 2.0;
        let outside = NSRect::new(NSPoint::new(x, y), size);
        // SAFETY: NSWindow has this method.
        let () = unsafe { msg_send![&self.window, setFrame: outside, display: true] };
    }

    /// There is no such state here.
    fn set_maximized(&mut self, _is_maximized: bool) {}

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if is_fullscreen != (self.style() & FULL_SCREEN != 0) {
            // SAFETY: NSWindow has this method, and takes nil for its sender.
            let () = unsafe { msg_send![&self.window, toggleFullScreen: null::<AnyObject>()] };
        }
    }

    fn present(&mut self, size: PixelSize, paint: impl FnOnce(&mut [u32])) {
        autoreleasepool(|_| self.buffer.present(&mut self.minifb, size, paint));
    }
}
