//! The window: shows frames, and turns what happens to it into events.

use minifb::{ScaleMode, WindowOptions};

use super::letterbox::{add_scanlines, picture_area};
use super::window_input::WindowInput;
use crate::gfx::Framebuffer;
use crate::input::InputEvent;
use crate::ui::SCREEN;

/// A resizable window with a letterboxed picture.
pub(super) struct Window {
    input: WindowInput,
    inner: minifb::Window,
    /// The picture at the window's size.
    scaled: Framebuffer,
    is_focused: bool,
    /// Whether it has gained the focus since it last showed a frame.
    was_raised: bool,
}

impl Window {
    /// Opens one that is `scale` times the picture's size.
    pub(super) fn open(scale: u8) -> Result<Self, String> {
        let [width, height] = [SCREEN.w, SCREEN.h].map(|side| side as usize * usize::from(scale));
        WindowInput::prepare();
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let mut inner = minifb::Window::new("Blitcade", width, height, options).map_err(|_| {
            "cannot open a window: is there a display? `blitcade run` plays without one".to_owned()
        })?;
        let input = WindowInput::attach(&mut inner);
        inner.set_target_fps(0);
        #[cfg(target_os = "linux")]
        super::x11::identify(&mut inner);
        let scaled = Framebuffer::new(width, height);
        Ok(Self { input, inner, scaled, is_focused: false, was_raised: false })
    }

    pub(super) fn is_open(&self) -> bool {
        self.inner.is_open()
    }

    pub(super) fn is_focused(&self) -> bool {
        self.is_focused
    }

    /// Whether what it shows may have been spoilt.
    pub(super) fn wants_a_frame(&self) -> bool {
        self.was_raised || self.was_resized()
    }

    fn was_resized(&self) -> bool {
        self.size() != (self.scaled.width(), self.scaled.height())
    }

    pub(super) fn set_title(&mut self, title: &str) {
        self.inner.set_title(title);
    }

    /// All that has happened since the last call. The mouse is only sampled, so call this often.
    pub(super) fn poll(&mut self) -> Vec<InputEvent> {
        self.inner.update();
        self.sample();
        self.input.take_events()
    }

    pub(super) fn present(&mut self, frame: &Framebuffer, scanlines: bool) {
        let (width, height) = self.size();
        if self.was_resized() {
            self.scaled = Framebuffer::new(width, height);
        }
        self.was_raised = false;
        let area = picture_area((width, height));
        frame.upscale_into(&mut self.scaled, area);
        if scanlines {
            add_scanlines(&mut self.scaled, area);
        }
        // This fails only for a buffer that is smaller than the size given with it.
        let _ = self.inner.update_with_buffer(self.scaled.pixels(), width, height);
        self.sample();
    }

    /// A minimised window can report no size at all.
    fn size(&self) -> (usize, usize) {
        let (width, height) = self.inner.get_size();
        (width.max(1), height.max(1))
    }

    /// Notes what changed in the state that minifb only polls.
    fn sample(&mut self) {
        // On macOS, minifb reports the opposite of having focus.
        let is_focused = self.inner.is_active() != cfg!(target_os = "macos");
        self.was_raised |= is_focused && !self.is_focused;
        self.is_focused = is_focused;
        self.input.sample(&self.inner, picture_area(self.size()), is_focused);
    }
}
