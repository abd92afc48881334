//! What the desktop knows the window by: its class and its icon.

use x11_dl::xlib::XClassHint;

use super::Handle;

/// Gives the window its icon, and the `WM_CLASS` that ties it to `blitcade.desktop`.
pub(super) fn identify(window: &mut minifb::Window, handle: Handle) {
    set_class(handle);
    set_icon(window);
}

fn set_class(handle: Handle) {
    let name = c"blitcade".as_ptr().cast_mut();
    let mut hint = XClassHint { res_name: name, res_class: name };
    // SAFETY: the display is open, and Xlib only reads the two strings.
    unsafe { (handle.xlib.XSetClassHint)(handle.display, handle.window, &mut hint) };
}

/// X11 takes an icon as its width, its height and then its pixels, each in a `long`.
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
