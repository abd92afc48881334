//! The window, the same on every system: shows frames, and reports what the player does to it.

use std::time::Instant;

use minifb::MouseMode;

use super::letterbox::Letterbox;
use super::native::{Native, NativeWindow, PixelSize, WindowState};
use super::placement::PlacementWatch;
use super::pointer_rest::PointerRest;
use crate::driver::{Placement, Presentation};
use crate::gfx::Framebuffer;
use crate::input::InputEvent;

const NO_DISPLAY: &str =
    "cannot open a window: is there a display? `blitcade run` plays without one";

/// A resizable window with a letterboxed picture.
pub(super) struct Window {
    native: Native,
    state: WindowState,
    letterbox: Letterbox,
    /// Whether what it shows is not the last frame any more.
    is_damaged: bool,
    placement: PlacementWatch,
    pointer: PointerRest,
    is_pointer_hidden: bool,
}

impl Window {
    pub(super) fn open(placement: Placement) -> Result<Self, String> {
        let native = Native::open(placement.size).ok_or(NO_DISPLAY)?;
        let state = native.state();
        let mut window = Self {
            native,
            state,
            letterbox: Letterbox::new(at_least_a_pixel(state.pixels), Presentation::default()),
            is_damaged: true,
            placement: PlacementWatch::new(state.placement, Instant::now()),
            pointer: PointerRest::new(Instant::now()),
            is_pointer_hidden: false,
        };
        window.place(Placement { size: state.placement.size, ..placement });
        Ok(window)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.state.is_closed
    }

    pub(super) fn is_focused(&self) -> bool {
        self.state.is_focused
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.state.is_hidden
    }

    /// Whether it must be given a frame even if the picture has not changed.
    pub(super) fn wants_a_frame(&self) -> bool {
        self.is_damaged
    }

    pub(super) fn postpone_screen_saver(&mut self) {
        self.native.postpone_screen_saver();
    }

    pub(super) fn set_title(&mut self, title: &str) {
        self.native.minifb().set_title(title);
    }

    /// Where it is, or was last asked to be.
    pub(super) fn placement(&self) -> Placement {
        self.placement.known()
    }

    /// Asks the system to move it from its present placement to another.
    pub(super) fn place(&mut self, new: Placement) {
        let old = self.placement.known();
        self.placement.expect(new, Instant::now());
        // A window in full screen takes no other change, so that is left first and entered last.
        if old.is_fullscreen && !new.is_fullscreen {
            self.native.set_fullscreen(false);
        }
        if old.is_maximized != new.is_maximized {
            self.native.set_maximized(new.is_maximized);
        }
        if old.size != new.size {
            self.native.resize(new.size);
        }
        if new.is_fullscreen && !old.is_fullscreen {
            self.native.set_fullscreen(true);
        }
    }

    /// A placement that the player or the system has given it, once that has stopped changing.
    pub(super) fn take_settled_placement(&mut self) -> Option<Placement> {
        self.placement.take_settled(Instant::now())
    }

    /// As [`Self::take_settled_placement`], for a window that is closing and cannot wait.
    pub(super) fn take_last_placement(&mut self) -> Option<Placement> {
        self.placement.take_last()
    }

    /// All that the player has done since the last call. Being hidden counts as losing the focus.
    pub(super) fn poll(&mut self) -> Vec<InputEvent> {
        let mut events = self.native.update(self.letterbox.picture());
        let state = self.native.state();
        let now = Instant::now();
        if state.is_hidden && !self.state.is_hidden {
            events.push(InputEvent::FocusLost);
        }
        if !state.is_hidden && !state.is_closed {
            self.placement.observe(state.placement, now);
        }
        self.is_damaged |= self.native.take_damage() || state.is_hidden;
        self.state = state;
        let position = self.native.minifb().get_unscaled_mouse_pos(MouseMode::Pass);
        self.pointer.observe(position, &events, now);
        events
    }

    /// Lays the picture out for the window's size and `presentation`, and hides or shows the pointer.
    pub(super) fn follow(&mut self, presentation: Presentation) {
        let size = at_least_a_pixel(self.state.pixels);
        if !self.state.is_hidden && !self.letterbox.is_for(size, presentation) {
            self.letterbox = Letterbox::new(size, presentation);
            self.is_damaged = true;
        }
        let hides = presentation.hides_pointer && self.pointer.is_resting(Instant::now());
        // Windows and macOS count these calls, so they must alternate.
        if hides != self.is_pointer_hidden {
            self.native.minifb().set_cursor_visibility(!hides);
            self.is_pointer_hidden = hides;
        }
    }

    pub(super) fn present(&mut self, frame: &Framebuffer) {
        let letterbox = &mut self.letterbox;
        self.native.present(letterbox.window(), |pixels| letterbox.paint(frame, pixels));
        self.is_damaged = false;
    }
}

/// A window can be dragged down to no size at all.
fn at_least_a_pixel((width, height): PixelSize) -> PixelSize {
    (width.max(1), height.max(1))
}
