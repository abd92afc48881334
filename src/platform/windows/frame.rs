//! The window's size and state, on displays of any scale.

use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::{AdjustWindowRectExForDpi, GetDpiForWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::driver::{Placement, WindowSize};
use crate::gfx::Rect;
use crate::platform::native::PixelSize;

/// The dots per inch of a display at 100%, where a unit of [`WindowSize`] is a pixel.
const UNSCALED_DPI: u32 = 96;
/// The number of the icon among the executable's resources.
const ICON_ID: usize = 1;

/// The outside of a window. Its calls take any handle, and fail harmlessly on a wrong one.
pub(super) struct Frame {
    window: HWND,
    /// Where it was, while it is in full screen.
    before_fullscreen: Option<WINDOWPLACEMENT>,
}

impl Frame {
    pub(super) fn new(window: HWND) -> Self {
        Self { window, before_fullscreen: None }
    }

    /// Gives it the executable's icon.
    pub(super) fn set_icon(&self) {
        // SAFETY: a resource's number is passed in place of a pointer to its name.
        unsafe {
            let icon = LoadIconW(GetModuleHandleW(null()), ICON_ID as _);
            for kind in [ICON_SMALL, ICON_BIG] {
                SendMessageW(self.window, WM_SETICON, kind as usize, icon as isize);
            }
        }
    }

    /// The size of its inside.
    pub(super) fn pixels(&self) -> PixelSize {
        let mut inside = RECT::default();
        // SAFETY: the pointer is to a live value.
        unsafe { GetClientRect(self.window, &mut inside) };
        (inside.right as usize, inside.bottom as usize)
    }

    pub(super) fn placement(&self) -> Placement {
        let ((width, height), dpi) = (self.pixels(), self.dpi());
        let units = |pixels: usize| rescale(pixels as u32, dpi, UNSCALED_DPI);
        let placement = self.before_fullscreen.unwrap_or_else(|| self.system_placement());
        Placement {
            size: WindowSize { width: units(width), height: units(height) },
            is_maximized: placement.showCmd == SW_SHOWMAXIMIZED as u32,
            is_fullscreen: self.before_fullscreen.is_some(),
        }
    }

    pub(super) fn is_minimized(&self) -> bool {
        // SAFETY: it takes no pointer.
        unsafe { IsIconic(self.window) != 0 }
    }

    /// Resizes it in the middle of its monitor's work area.
    pub(super) fn resize(&self, size: WindowSize) {
        let dpi = self.dpi();
        let mut edges = RECT::default();
        // SAFETY: the pointer is to a live value.
        unsafe { AdjustWindowRectExForDpi(&mut edges, WS_OVERLAPPEDWINDOW, 0, 0, dpi) };
        let edges = to_rect(edges);
        let room = to_rect(self.monitor().rcWork);
        let pixels = |units: u16| rescale(units.into(), UNSCALED_DPI, dpi);
        let inside = WindowSize { width: pixels(size.width), height: pixels(size.height) };
        let inside = inside.within(room.w - edges.w, room.h - edges.h);
        let w = i32::from(inside.width) + edges.w;
        let h = i32::from(inside.height) + edges.h;
        move_to(self.window, Rect::new(room.x + (room.w - w) / 2, room.y + (room.h - h) / 2, w, h));
    }

    pub(super) fn set_maximized(&self, is_maximized: bool) {
        // SAFETY: it takes no pointer.
        unsafe { ShowWindow(self.window, if is_maximized { SW_MAXIMIZE } else { SW_RESTORE }) };
    }

    /// Takes its borders off and covers its monitor, which hides the task bar.
    pub(super) fn enter_fullscreen(&mut self) {
        if self.before_fullscreen.is_none() {
            self.before_fullscreen = Some(self.system_placement());
            self.change_style(|style| style & !(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE));
            move_to(self.window, to_rect(self.monitor().rcMonitor));
        }
    }

    pub(super) fn leave_fullscreen(&mut self) {
        let Some(placement) = self.before_fullscreen.take() else { return };
        self.change_style(|style| style | WS_OVERLAPPEDWINDOW);
        let only_the_frame = SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER;
        // SAFETY: the pointer is to a live value.
        unsafe {
            SetWindowPlacement(self.window, &placement);
            SetWindowPos(self.window, null_mut(), 0, 0, 0, 0, only_the_frame);
        }
    }

    fn change_style(&self, change: impl FnOnce(u32) -> u32) {
        // SAFETY: they take no pointer.
        unsafe {
            let style = GetWindowLongW(self.window, GWL_STYLE) as u32;
            SetWindowLongW(self.window, GWL_STYLE, change(style) as i32);
        }
    }

    fn system_placement(&self) -> WINDOWPLACEMENT {
        let length = size_of::<WINDOWPLACEMENT>() as u32;
        let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
        // SAFETY: the pointer is to a live value.
        unsafe { GetWindowPlacement(self.window, &mut placement) };
        placement
    }

    fn monitor(&self) -> MONITORINFO {
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the pointer is to a live value.
        unsafe {
            GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &mut info);
        }
        info
    }

    fn dpi(&self) -> u32 {
        // SAFETY: it takes no pointer.
        unsafe { GetDpiForWindow(self.window) }.max(UNSCALED_DPI)
    }
}

/// Puts a window's outside over `area` of the desktop.
pub(super) fn move_to(window: HWND, area: Rect) {
    let flags = SWP_FRAMECHANGED | SWP_NOZORDER | SWP_NOACTIVATE;
    // SAFETY: it takes no pointer.
    unsafe { SetWindowPos(window, null_mut(), area.x, area.y, area.w, area.h, flags) };
}

pub(super) fn to_rect(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(left, top, right - left, bottom - top)
}

/// A length in dots of `from_dpi`, in dots of `to_dpi`, to the nearest.
fn rescale(length: u32, from_dpi: u32, to_dpi: u32) -> u16 {
    ((length * to_dpi + from_dpi / 2) / from_dpi) as u16
}
