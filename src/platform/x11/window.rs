//! minifb's window on X11, with full screen, minimising, exposure and shared memory added.

use std::mem::ManuallyDrop;
use std::rc::Rc;

use x11_dl::xlib;

use super::connection::Connection;
use super::shared_image::SharedImage;
use super::window_manager::{States, WindowManager, fitted};
use super::{Handle, errors, identity};
use crate::driver::{Placement, WindowSize};
use crate::gfx::Rect;
use crate::input::InputEvent;
use crate::platform::native::{MinifbBuffer, NativeWindow, PixelSize, WindowState, open_minifb};
use crate::platform::window_input::WindowInput;

/// A window of up to this many pixels, the default size, is presented by minifb.
const MOST_MINIFB_PIXELS: usize = 1280 * 720;

/// The window, on X11 or XWayland.
pub(in crate::platform) struct X11Window {
    /// It is not dropped once the server is lost.
    client: ManuallyDrop<Client>,
    id: xlib::Window,
    connection: Rc<Connection>,
    window_manager: WindowManager,
    status: Status,
    is_focused: bool,
    buffer: MinifbBuffer,
    shared_image: Option<SharedImage>,
    /// Cleared when the server first refuses.
    may_share_memory: bool,
}

/// minifb's window and its input, in the order that they must be dropped.
struct Client {
    input: WindowInput,
    window: minifb::Window,
}

/// What the server's events have told of the window.
#[derive(Default)]
struct Status {
    states: States,
    is_unmapped: bool,
    is_exposed: bool,
    is_destroyed: bool,
}

impl X11Window {
    fn read_events(&mut self) {
        let mut may_have_new_states = false;
        while let Some(event_type) = self.connection.next_event_type() {
            match event_type {
                xlib::Expose => self.status.is_exposed = true,
                xlib::MapNotify => self.status.is_unmapped = false,
                xlib::UnmapNotify => self.status.is_unmapped = true,
                xlib::DestroyNotify => self.status.is_destroyed = true,
                xlib::PropertyNotify | xlib::ConfigureNotify => may_have_new_states = true,
                _ => {}
            }
        }
        if may_have_new_states {
            self.status.states = self.window_manager.states();
        }
    }

    /// Keeps a shared image of this size, if one is worth having and can be had.
    fn prepare_shared_image(&mut self, size: PixelSize) {
        self.shared_image.take_if(|image| image.size() != size);
        let is_large = size.0 * size.1 > MOST_MINIFB_PIXELS;
        if is_large && self.may_share_memory && self.shared_image.is_none() {
            self.shared_image = SharedImage::new(Rc::clone(&self.connection), size);
            self.may_share_memory = self.shared_image.is_some();
        }
    }
}

impl NativeWindow for X11Window {
    fn open(size: WindowSize) -> Option<Self> {
        WindowInput::prepare();
        let connection = Rc::new(Connection::open()?);
        let mut window = open_minifb(fitted(&connection, size))?;
        let handle = Handle::of(&window)?;
        identity::identify(&mut window, handle);
        adopt_connection(handle);
        let events = xlib::ExposureMask | xlib::StructureNotifyMask | xlib::PropertyChangeMask;
        connection.select_events(handle.window, events);
        let input = WindowInput::attach(&mut window);
        let window_manager = WindowManager::new(Rc::clone(&connection), handle.window);
        Some(Self {
            client: ManuallyDrop::new(Client { input, window }),
            id: handle.window,
            connection,
            status: Status { states: window_manager.states(), ..Status::default() },
            is_focused: false,
            window_manager,
            buffer: MinifbBuffer::default(),
            shared_image: None,
            may_share_memory: true,
        })
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.client.window
    }

    fn update(&mut self, picture: Rect) -> Vec<InputEvent> {
        self.minifb().update();
        self.read_events();
        let Client { input, window } = &mut *self.client;
        self.is_focused = window.is_active();
        input.sample(window, picture, self.is_focused);
        input.take_events()
    }

    fn state(&self) -> WindowState {
        let window = &self.client.window;
        let status = &self.status;
        let States { is_fullscreen, is_maximized, is_minimized } = status.states;
        let pixels = window.get_size();
        let size = WindowSize { width: pixels.0 as u16, height: pixels.1 as u16 };
        WindowState {
            pixels,
            placement: Placement { size, is_maximized, is_fullscreen },
            is_focused: self.is_focused,
            is_hidden: is_minimized || status.is_unmapped,
            is_closed: !window.is_open() || status.is_destroyed || errors::is_server_lost(),
        }
    }

    fn take_damage(&mut self) -> bool {
        std::mem::take(&mut self.status.is_exposed)
    }

    fn resize(&mut self, size: WindowSize) {
        self.window_manager.resize(size);
    }

    fn set_maximized(&mut self, is_maximized: bool) {
        self.window_manager.set_maximized(is_maximized);
    }

    fn postpone_screen_saver(&mut self) {
        self.connection.reset_screen_saver();
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.window_manager.set_fullscreen(is_fullscreen);
        self.status.states = self.window_manager.states();
    }

    fn present(&mut self, size: PixelSize, paint: impl FnOnce(&mut [u32])) {
        self.prepare_shared_image(size);
        match &mut self.shared_image {
            Some(image) => image.present(self.id, paint),
            None => self.buffer.present(&mut self.client.window, size, paint),
        }
    }
}

/// Keeps a loss of minifb's connection from ending the process, and waits until the server has made
/// the window, so that other connections can use it.
fn adopt_connection(handle: Handle) {
    // SAFETY: minifb's display is open.
    unsafe {
        errors::survive_loss(handle.display);
        (handle.xlib.XSync)(handle.display, xlib::False);
    }
}

impl Drop for X11Window {
    /// Xlib's input methods are not safe to close on a lost connection, and the process is ending.
    fn drop(&mut self) {
        if !errors::is_server_lost() {
            // SAFETY: nothing uses it after this.
            unsafe { ManuallyDrop::drop(&mut self.client) };
        }
    }
}
