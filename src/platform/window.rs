//! The window: shows frames, and turns what happens to it into events.

use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use super::keys::{Inbox, KeyListener};
use super::letterbox::{add_scanlines, picture_area, to_picture};
use crate::gfx::Framebuffer;
use crate::input::{InputEvent, Key, Keys};
use crate::ui::SCREEN;

const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::Left, Key::Click),
    (MouseButton::Right, Key::RightClick),
    (MouseButton::Middle, Key::MiddleClick),
];

/// A resizable window with a letterboxed picture.
pub(super) struct Window {
    inner: minifb::Window,
    /// The picture at the window's size.
    scaled: Framebuffer,
    events: Inbox,
    /// The last poll's pointer in window pixels, buttons and focus.
    pointer: Option<(f32, f32)>,
    buttons: Keys,
    is_focused: bool,
    /// Whether it has gained the focus since it last showed a frame.
    was_raised: bool,
}

impl Window {
    /// Opens one that is `scale` times the picture's size.
    pub(super) fn open(scale: u8) -> Result<Self, String> {
        let [width, height] = [SCREEN.w, SCREEN.h].map(|side| side as usize * usize::from(scale));
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        let mut inner = minifb::Window::new("Blitcade", width, height, options).map_err(|_| {
            "cannot open a window: is there a display? `blitcade run` plays without one".to_owned()
        })?;
        let events = Inbox::default();
        inner.set_input_callback(Box::new(KeyListener(events.clone())));
        inner.set_target_fps(0);
        #[cfg(target_os = "linux")]
        set_icon(&mut inner);
        let (scaled, buttons) = (Framebuffer::new(width, height), Keys::default());
        Ok(Self {
            inner,
            scaled,
            events,
            pointer: None,
            buttons,
            is_focused: false,
            was_raised: false,
        })
    }

    pub(super) fn is_open(&self) -> bool {
        self.inner.is_open()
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
        self.events.take()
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
        if std::mem::replace(&mut self.is_focused, is_focused) && !is_focused {
            self.send(InputEvent::FocusLost);
        }
        let pointer = self.inner.get_unscaled_mouse_pos(MouseMode::Pass);
        // The first sample is where the pointer happens to lie, which is not a move.
        let has_moved =
            std::mem::replace(&mut self.pointer, pointer).is_some_and(|old| Some(old) != pointer);
        let is_inside = self.inner.get_unscaled_mouse_pos(MouseMode::Discard).is_some();
        if has_moved && (is_inside || is_focused) {
            self.send_pointer();
        }
        self.sample_buttons();
    }

    fn sample_buttons(&mut self) {
        for (button, key) in BUTTONS {
            let is_down = self.inner.get_mouse_down(button);
            if is_down != self.buttons.contains(key) {
                self.buttons.set(key, is_down);
                self.send_pointer();
                self.send(if is_down { InputEvent::Down(key) } else { InputEvent::Up(key) });
            }
        }
        if let Some((_, turn)) = self.inner.get_scroll_wheel().filter(|&(_, turn)| turn != 0.0) {
            let key = if turn > 0.0 { Key::WheelUp } else { Key::WheelDown };
            self.send(InputEvent::Down(key));
            self.send(InputEvent::Up(key));
        }
    }

    fn send_pointer(&self) {
        if let Some(at) = self.pointer {
            self.send(InputEvent::Pointer(to_picture(picture_area(self.size()), at)));
        }
    }

    fn send(&self, event: InputEvent) {
        self.events.borrow_mut().push(event);
    }
}

/// X11 takes an icon as its width, its height and then its pixels, each in a `long`.
#[cfg(target_os = "linux")]
fn set_icon(window: &mut minifb::Window) {
    let png = crate::assets::arcade::ICON.file().png;
    let Ok(icon) = image::load_from_memory(png).map(image::DynamicImage::into_rgba8) else {
        return;
    };
    let pixels = icon.pixels().map(|&image::Rgba([r, g, b, a])| u32::from_be_bytes([a, r, g, b]));
    let words: Vec<u64> =
        [icon.width(), icon.height()].into_iter().chain(pixels).map(u64::from).collect();
    if let Ok(icon) = minifb::Icon::try_from(words.as_slice()) {
        window.set_icon(icon);
    }
}
