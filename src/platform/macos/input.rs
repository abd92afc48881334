//! The keyboard, from minifb's callback, and the mouse, from AppKit's events. minifb only polls the
//! buttons, and makes a turn of the wheel out of each sample of a trackpad.

use std::cell::RefCell;
use std::rc::Rc;

use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{class, msg_send};
use objc2_foundation::{NSPoint, NSRect};

use crate::gfx::Rect;
use crate::input::{InputEvent, Key};
use crate::platform::event_queue::EventQueue;

/// The values of `NSEventType` for the left, the right and any other button, and for the wheel.
const PRESSES: [usize; 3] = [1, 3, 25];
const RELEASES: [usize; 3] = [2, 4, 26];
const SCROLL: usize = 22;
/// In the order of AppKit's button numbers.
const BUTTONS: [Key; 5] =
    [Key::Click, Key::RightClick, Key::MiddleClick, Key::MouseBack, Key::MouseForward];
/// How far a trackpad scrolls for one notch of a wheel, in points.
const POINTS_A_NOTCH: f64 = 40.0;

type SharedQueue = Rc<RefCell<EventQueue>>;

/// The keyboard and the mouse of one window.
pub(super) struct MacInput {
    queue: SharedQueue,
    window: Retained<AnyObject>,
    /// AppKit's token for the block that sees mouse events.
    monitor: Option<Retained<AnyObject>>,
    was_focused: bool,
}

impl MacInput {
    /// `window` is the `NSWindow` of `minifb`.
    pub(super) fn attach(minifb: &mut minifb::Window, window: Retained<AnyObject>) -> Self {
        let queue = SharedQueue::default();
        minifb.set_input_callback(Box::new(KeyListener(Rc::clone(&queue))));
        let monitor = monitor_mouse(Rc::clone(&queue), window.clone());
        Self { queue, window, monitor, was_focused: false }
    }

    /// All that has happened since the last call.
    pub(super) fn take_events(&mut self, picture: Rect, is_focused: bool) -> Vec<InputEvent> {
        let mut queue = self.queue.borrow_mut();
        if is_focused {
            // SAFETY: NSWindow has this method.
            let location = unsafe { msg_send![&self.window, mouseLocationOutsideOfEventStream] };
            queue.pointer(from_top_left(&self.window, location));
        } else if self.was_focused {
            queue.push(InputEvent::FocusLost);
        }
        self.was_focused = is_focused;
        queue.take(picture)
    }
}

impl Drop for MacInput {
    fn drop(&mut self) {
        if let Some(monitor) = &self.monitor {
            // SAFETY: the token came from AppKit, and is removed once.
            let () = unsafe { msg_send![class!(NSEvent), removeMonitor: &**monitor] };
        }
    }
}

/// minifb's keys are by position, and have the same names as ours.
struct KeyListener(SharedQueue);

impl minifb::InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            self.0.borrow_mut().character(character);
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(key) = Key::from_name(&format!("{key:?}")) {
            self.0.borrow_mut().key(key, is_down);
        }
    }
}

/// Has AppKit show each of the application's button and wheel events before it sends them on.
fn monitor_mouse(queue: SharedQueue, window: Retained<AnyObject>) -> Option<Retained<AnyObject>> {
    let kinds = PRESSES.into_iter().chain(RELEASES).chain([SCROLL]);
    let mask: u64 = kinds.map(|kind| 1 << kind).sum();
    let handler = RcBlock::new(move |event: *mut AnyObject| {
        // SAFETY: AppKit passes a live NSEvent of a kind in the mask.
        unsafe { on_mouse_event(&*event, &window, &mut queue.borrow_mut()) };
        event
    });
    // SAFETY: the block has the type that the method declares, and AppKit keeps a copy of it.
    unsafe {
        msg_send![class!(NSEvent), addLocalMonitorForEventsMatchingMask: mask, handler: &*handler]
    }
}

/// # Safety
/// `event` must be an `NSEvent` of a button or of the wheel.
unsafe fn on_mouse_event(event: &AnyObject, window: &AnyObject, queue: &mut EventQueue) {
    // SAFETY: an event of these kinds has these methods.
    unsafe {
        let kind: usize = msg_send![event, type];
        if kind == SCROLL {
            let distance: f64 = msg_send![event, scrollingDeltaY];
            let is_in_points: bool = msg_send![event, hasPreciseScrollingDeltas];
            let notches = if is_in_points { distance / POINTS_A_NOTCH } else { distance };
            // A wheel's notch comes as anything from a tenth of a line up, as it gathers speed.
            let is_a_notch = !is_in_points && distance != 0.0;
            return queue.wheel(if is_a_notch { notches.signum() } else { notches } as f32);
        }
        let number: isize = msg_send![event, buttonNumber];
        let target: *const AnyObject = msg_send![event, window];
        let at = from_top_left(window, msg_send![event, locationInWindow]);
        let is_down = PRESSES.contains(&kind);
        let is_elsewhere = !std::ptr::eq(target, window) || at.1 < 0.0;
        if let Some(&button) = BUTTONS.get(number as usize).filter(|_| !(is_down && is_elsewhere)) {
            queue.button(button, is_down, at);
        }
    }
}

/// AppKit counts from the bottom left. The title bar is above the inside, so its `y` is negative.
fn from_top_left(window: &AnyObject, location: NSPoint) -> (f32, f32) {
    (location.x as f32, (inside(window).size.height - location.y) as f32)
}

/// The bounds of a window's inside, in points. minifb's own size is stale after full screen.
pub(super) fn inside(window: &AnyObject) -> NSRect {
    // SAFETY: NSWindow, NSView and NSArray have these methods. The picture is the content's one view.
    unsafe {
        let content: *mut AnyObject = msg_send![window, contentView];
        let views: *mut AnyObject = msg_send![content, subviews];
        let picture: *mut AnyObject = msg_send![views, firstObject];
        msg_send![picture, bounds]
    }
}
