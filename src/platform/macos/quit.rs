//! Turns Cmd-Q, Quit in the Dock and logging out into closing the window. Left to itself, AppKit
//! calls `exit`, and nothing is stored.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use objc2::runtime::{AnyObject, ClassBuilder, NSObject, Sel};
use objc2::{ClassType, class, msg_send, sel};

/// `NSTerminateCancel`: the program ends by itself a moment later.
const DO_NOT_TERMINATE: usize = 0;

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// Gives the application a delegate that takes every request to quit. minifb sets none.
pub(super) fn listen() {
    extern "C" fn should_terminate(_: *mut AnyObject, _: Sel, _: *mut AnyObject) -> usize {
        IS_REQUESTED.store(true, Relaxed);
        DO_NOT_TERMINATE
    }
    let Some(mut builder) = ClassBuilder::new(c"BlitcadeDelegate", NSObject::class()) else {
        return;
    };
    // SAFETY: the method has the type that NSApplicationDelegate declares, and the delegate is
    // never released.
    unsafe {
        let method: extern "C" fn(_, _, _) -> _ = should_terminate;
        builder.add_method(sel!(applicationShouldTerminate:), method);
        let delegate: *mut AnyObject = msg_send![builder.register(), new];
        let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
        let () = msg_send![application, setDelegate: delegate];
    }
}

pub(super) fn is_requested() -> bool {
    IS_REQUESTED.load(Relaxed)
}
