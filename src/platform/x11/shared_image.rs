//! Presents through memory that is shared with the X server (MIT-SHM).
//!
//! minifb clears a buffer of its own, copies the frame to it and sends that down the socket. Here
//! the frame is scaled straight into memory that the server reads.

use std::ptr::{null, null_mut};
use std::rc::Rc;
use std::sync::LazyLock;

use x11_dl::xlib::{self, Drawable, Window, XImage};
use x11_dl::xshm::{XShmSegmentInfo, Xext};

use super::connection::Connection;
use crate::platform::native::PixelSize;

/// A colour that memory is unlikely to hold by chance.
const TEST_PIXEL: u32 = 0xb1_17ca;

static EXTENSION: LazyLock<Option<Xext>> = LazyLock::new(|| Xext::open().ok());

/// A System V shared memory segment, mapped into this process.
struct Segment(XShmSegmentInfo);

impl Segment {
    /// It is boxed because Xlib keeps its address.
    fn new(bytes: usize) -> Option<Box<Self>> {
        // SAFETY: these calls touch no memory of this process, and each result is checked.
        let (shmid, address) = unsafe {
            let shmid = libc::shmget(libc::IPC_PRIVATE, bytes, libc::IPC_CREAT | 0o600);
            let address = libc::shmat(shmid, null(), 0);
            // It now goes with its last user, however that ends. Linux still lets the server attach.
            libc::shmctl(shmid, libc::IPC_RMID, null_mut());
            (shmid, address)
        };
        if address as isize == -1 {
            return None;
        }
        let shmaddr = address.cast();
        Some(Box::new(Self(XShmSegmentInfo { shmseg: 0, shmid, shmaddr, readOnly: xlib::True })))
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        // SAFETY: it is mapped, and nothing uses it after this.
        unsafe { libc::shmdt(self.0.shmaddr.cast()) };
    }
}

/// An image of 32-bit pixels that the server has attached.
pub(super) struct SharedImage {
    connection: Rc<Connection>,
    extension: &'static Xext,
    segment: Box<Segment>,
    image: *mut XImage,
    size: PixelSize,
}

impl SharedImage {
    /// Gives `None` if the server cannot share memory with this process.
    pub(super) fn new(connection: Rc<Connection>, size: PixelSize) -> Option<Self> {
        let extension = EXTENSION.as_ref()?;
        // SAFETY: the display is open.
        let has_extension = unsafe { (extension.XShmQueryExtension)(connection.display) } != 0;
        if !has_extension {
            return None;
        }
        let mut segment = Segment::new(size.0 * size.1 * size_of::<u32>())?;
        let image = create_image(&connection, extension, &mut segment, size)?;
        // SAFETY: the display is open, and the segment outlives its attachment.
        unsafe { (extension.XShmAttach)(connection.display, &mut segment.0) };
        let mut shared = Self { connection, extension, segment, image, size };
        shared.is_seen_by_server().then_some(shared)
    }

    /// Sends one pixel through the segment and reads it back. To a server on another machine or in
    /// another container, the segment's number means nothing, or means another segment.
    fn is_seen_by_server(&mut self) -> bool {
        let Connection { xlib, display, root } = *self.connection;
        self.pixels()[0] = TEST_PIXEL;
        // SAFETY: the display is open, and the image that comes back is used only if there is one.
        unsafe {
            let pixmap = (xlib.XCreatePixmap)(display, root, 1, 1, (*self.image).depth as u32);
            self.copy_to(pixmap, (1, 1));
            let copy = (xlib.XGetImage)(display, pixmap, 0, 0, 1, 1, !0, xlib::ZPixmap);
            (xlib.XFreePixmap)(display, pixmap);
            if copy.is_null() {
                return false;
            }
            let pixel = (xlib.XGetPixel)(copy, 0, 0);
            (xlib.XDestroyImage)(copy);
            pixel as u32 == TEST_PIXEL
        }
    }

    pub(super) fn size(&self) -> PixelSize {
        self.size
    }

    /// Has `paint` write the pixels, and asks the server to copy them to `window`. That copy runs
    /// beside the next tick, and is waited for only when the pixels are next written.
    pub(super) fn present(&mut self, window: Window, paint: impl FnOnce(&mut [u32])) {
        paint(self.pixels());
        self.copy_to(window, self.size);
    }

    /// The pixels, once the server has finished with them.
    fn pixels(&mut self) -> &mut [u32] {
        self.connection.sync();
        let count = self.size.0 * self.size.1;
        // SAFETY: the segment holds this many pixels and is aligned to a page. The server only reads.
        unsafe { std::slice::from_raw_parts_mut(self.segment.0.shmaddr.cast(), count) }
    }

    /// Asks the server to copy this much from the top left.
    fn copy_to(&self, target: Drawable, (width, height): PixelSize) {
        let Connection { xlib, display, .. } = *self.connection;
        let width = width as u32;
        let height = height as u32;
        // SAFETY: the display is open, and the image lives.
        unsafe {
            let context = (xlib.XDefaultGC)(display, (xlib.XDefaultScreen)(display));
            let put_image = self.extension.XShmPutImage;
            put_image(display, target, context, self.image, 0, 0, 0, 0, width, height, xlib::False);
        }
        self.connection.flush();
    }
}

/// Describes the segment as an image in the screen's format, which minifb has checked to be 32 bits
/// a pixel.
fn create_image(
    connection: &Connection,
    extension: &Xext,
    segment: &mut Segment,
    (width, height): PixelSize,
) -> Option<*mut XImage> {
    let Connection { xlib, display, .. } = *connection;
    let pixels = segment.0.shmaddr;
    let info = &mut segment.0;
    // SAFETY: the display is open. Xlib only stores the two pointers.
    let image = unsafe {
        let screen = (xlib.XDefaultScreen)(display);
        let visual = (xlib.XDefaultVisual)(display, screen);
        let depth = (xlib.XDefaultDepth)(display, screen) as u32;
        let create = extension.XShmCreateImage;
        create(display, visual, depth, xlib::ZPixmap, pixels, info, width as u32, height as u32)
    };
    (!image.is_null()).then_some(image)
}

impl Drop for SharedImage {
    fn drop(&mut self) {
        // SAFETY: the display is open. Destroying a shared image frees only its description.
        unsafe {
            (self.extension.XShmDetach)(self.connection.display, &mut self.segment.0);
            (self.connection.xlib.XDestroyImage)(self.image);
        }
        self.connection.flush();
    }
}
