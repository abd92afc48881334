//! The window's size and state: where they come from, how an option steps them, and what is stored.

use crate::driver::{Placement, WindowSize};
use crate::store::Settings;

/// The whole multiples of the picture that the options offer.
const SCALES: [u8; 6] = [1, 2, 3, 4, 5, 6];

/// What the command line asks of the window. It holds for this start only.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WindowFlags {
    pub(crate) scale: Option<u8>,
    pub(crate) fullscreen: bool,
}

/// How the window opens. A scale on the command line asks for an ordinary window.
pub(super) fn initial(settings: &Settings, flags: WindowFlags) -> Placement {
    let placement = match flags.scale {
        Some(scale) => Placement::windowed(WindowSize::of_scale(scale)),
        None => stored(settings),
    };
    Placement { is_fullscreen: placement.is_fullscreen || flags.fullscreen, ..placement }
}

fn stored(settings: &Settings) -> Placement {
    let size = match settings.window_size {
        Some([width, height]) => WindowSize { width, height },
        None => WindowSize::of_scale(settings.window_scale),
    };
    Placement { size, is_maximized: settings.maximized, is_fullscreen: settings.fullscreen }
}

/// Stores only what has changed, so that what a flag asked for is not stored with it.
pub(super) fn store_change(old: Placement, new: Placement, settings: &mut Settings) {
    if new.size != old.size {
        store_size(new.size, settings);
    }
    if new.is_maximized != old.is_maximized {
        settings.maximized = new.is_maximized;
    }
    if new.is_fullscreen != old.is_fullscreen {
        settings.fullscreen = new.is_fullscreen;
    }
}

fn store_size(size: WindowSize, settings: &mut Settings) {
    if let Some(scale) = scale_of(size) {
        settings.window_scale = scale;
        settings.window_size = None;
    } else {
        let (least, most) = Settings::WINDOW_SIDES.into_inner();
        settings.window_size = Some([size.width, size.height].map(|side| side.clamp(least, most)));
    }
}

/// An ordinary window of the next whole multiple that is smaller (`by` is -1) or larger (1).
pub(super) fn stepped(placement: Placement, by: i32) -> Placement {
    let sizes = SCALES.map(WindowSize::of_scale);
    let width = placement.size.width;
    let next = if by < 0 {
        sizes.into_iter().rfind(|size| size.width < width)
    } else {
        sizes.into_iter().find(|size| size.width > width)
    };
    Placement::windowed(next.unwrap_or(placement.size))
}

/// A size as the options show it: `2×`, or `1500×900`.
pub(super) fn size_label(size: WindowSize) -> String {
    match scale_of(size) {
        Some(scale) => format!("{scale}×"),
        None => format!("{}×{}", size.width, size.height),
    }
}

fn scale_of(size: WindowSize) -> Option<u8> {
    SCALES.into_iter().find(|&scale| WindowSize::of_scale(scale) == size)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sized(width: u16, height: u16) -> Placement {
        Placement::windowed(WindowSize { width, height })
    }

    #[test]
    fn any_placement_comes_back_from_the_settings() {
        let mut settings = Settings::default();
        let dragged = sized(1500, 900);
        let filled = Placement { is_maximized: true, is_fullscreen: true, ..dragged };
        for new in [dragged, filled, sized(1920, 1080)] {
            store_change(stored(&settings), new, &mut settings);
            assert_eq!(initial(&settings, WindowFlags::default()), new);
        }
        assert_eq!((settings.window_scale, settings.window_size), (3, None));
    }

    #[test]
    fn flags_are_not_stored_along_with_another_change() {
        let mut settings = Settings::default();
        let opened = initial(&settings, WindowFlags { scale: Some(1), fullscreen: true });
        assert_eq!(opened, Placement { is_fullscreen: true, ..sized(640, 360) });
        store_change(opened, Placement { is_maximized: true, ..opened }, &mut settings);
        assert_eq!(settings, Settings { maximized: true, ..Settings::default() });
    }

    #[test]
    fn a_step_from_a_dragged_size_goes_to_the_next_whole_multiple() {
        let label = |from, by| size_label(stepped(from, by).size);
        assert_eq!([-1, 1].map(|by| label(sized(1500, 900), by)), ["2×", "3×"]);
        assert_eq!([-1, 1].map(|by| label(sized(640, 360), by)), ["1×", "2×"]);
        assert_eq!(label(sized(500, 300), -1), "500×300");
    }
}
