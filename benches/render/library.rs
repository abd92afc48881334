//! Loading a peer's C library at run time, so that building the benchmark needs none.

use std::ffi::c_void;

/// A pointer to one of a library's objects.
pub type Handle = *mut c_void;

/// Declares a struct of a library's functions, with `open` to load them from the first of some
/// files that has them all.
macro_rules! functions {
    ($(#[$doc:meta])* $api:ident { $($field:ident = $symbol:ident($($arg:ty),*) $(-> $out:ty)?;)* }) => {
        $(#[$doc])*
        pub struct $api {
            $($field: unsafe extern "C" fn($($arg),*) $(-> $out)?,)*
            _library: libloading::Library,
        }

        impl $api {
            fn open(files: &[std::ffi::OsString]) -> Option<Self> {
                // SAFETY: the file is trusted to be this library, whose header gives these types.
                files.iter().find_map(|file| unsafe {
                    let library = libloading::Library::new(file).ok()?;
                    Some(Self {
                        $($field: *library.get(stringify!($symbol).as_bytes()).ok()?,)*
                        _library: library,
                    })
                })
            }
        }
    };
}
pub(crate) use functions;

/// A library's object, which is freed on drop, and the pixels that it may point into.
pub struct Owned {
    handle: Handle,
    free: unsafe extern "C" fn(Handle),
    _pixels: Vec<u32>,
}

impl Owned {
    /// # Safety
    /// `free` must be the function that frees `handle`, and its library must outlive the result.
    pub unsafe fn new(
        handle: Handle,
        free: unsafe extern "C" fn(Handle),
        pixels: Vec<u32>,
    ) -> Self {
        assert!(!handle.is_null(), "a peer failed to make an object");
        Self { handle, free, _pixels: pixels }
    }

    pub fn handle(&self) -> Handle {
        self.handle
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: `new` was promised this.
        unsafe { (self.free)(self.handle) }
    }
}

/// Straight RGBA as `0xAARRGGBB`, premultiplied or not.
pub fn argb(rgba: &[[u8; 4]], premultiplied: bool) -> Vec<u32> {
    let convert = |&color: &[u8; 4]| {
        let [r, g, b, a] =
            if premultiplied { crate::reference::premultiply(color) } else { color.map(u32::from) };
        a << 24 | r << 16 | g << 8 | b
    };
    rgba.iter().map(convert).collect()
}
