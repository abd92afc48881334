//! Changing the window's scale. The size of the display is not known, so a large window is only
//! on trial until the player shows that they can still reach it.

use super::arcade::Arcade;
use super::menu_screen::draw_title;
use super::screen::{Next, Screen};
use crate::assets::palette::STEEL;
use crate::engine::{TICKS_PER_SECOND, seconds};
use crate::gfx::Rect;
use crate::input::{KeySet, menu};
use crate::ui::{Canvas, Gesture, Ink};

const LARGEST: i32 = 6;
/// Up to this scale, the window is taken to fit.
const LARGEST_SAFE: u8 = 2;
const TRIAL_TICKS: u32 = seconds(8.0);
/// The question is at the bottom right, where it shows only if the whole window does.
const WINDOW: Rect = Rect::new(330, 260, 300, 90);
const KEEP_BUTTON: Rect = Rect::new(352, 320, 120, 18);
const UNDO_BUTTON: Rect = Rect::new(488, 320, 120, 18);

/// Moves the scale by -1 or 1.
pub(super) fn step(arcade: &mut Arcade, by: i32) -> Next {
    let old = arcade.scale();
    let new = (i32::from(old) + by).clamp(1, LARGEST) as u8;
    arcade.try_scale(new);
    if new > old.max(LARGEST_SAFE) {
        return Next::open(ScaleTrial { before: old, ticks_left: TRIAL_TICKS });
    }
    keep(arcade);
    Next::Stay
}

fn keep(arcade: &mut Arcade) {
    let scale = arcade.scale();
    arcade.store.update_settings(|settings| settings.window_scale = scale);
}

/// Asks whether to keep a larger window, and goes back by itself if nobody answers.
struct ScaleTrial {
    before: u8,
    ticks_left: u32,
}

impl Screen for ScaleTrial {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        if gesture == Gesture::CONFIRM || gesture.clicks(KEEP_BUTTON) {
            keep(arcade);
        } else if gesture == Gesture::BACK || gesture.clicks(UNDO_BUTTON) {
            arcade.try_scale(self.before);
        } else {
            return Next::Stay;
        }
        Next::Close
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        self.ticks_left -= 1;
        if self.ticks_left == 0 { self.gesture(Gesture::BACK, arcade) } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        canvas.panel(WINDOW);
        draw_title(canvas, arcade, "Keep this size?", WINDOW.inset(10));
        let line = format!("Going back in {} s", self.ticks_left.div_ceil(TICKS_PER_SECOND));
        canvas.text(&line, WINDOW.x + WINDOW.w / 2, WINDOW.y + 38, Ink::small(STEEL[3]).centred());
        canvas.button(KEEP_BUTTON, arcade.bindings().cap(KeySet::Menu, menu::CONFIRM), "Keep");
        canvas.button(UNDO_BUTTON, arcade.bindings().cap(KeySet::Menu, menu::BACK), "Go back");
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(20)
    }
}
