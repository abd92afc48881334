//! A boss's name over its health bar, which has a section for each phase.

use super::{Canvas, Ink, alpha};
use crate::assets::palette::{NIGHT, STEEL};
use crate::gfx::{Color, Rect};

/// From the top of the name to the top of the bar, and the bar's height, in pixels.
const BAR_DROP: i32 = 13;
const BAR_HEIGHT: i32 = 7;
/// Between two phases' sections, in pixels.
const SECTION_GAP: i32 = 3;

/// What a boss's bar shows. It is 20 px high.
pub(crate) struct BossBar<'a> {
    pub(crate) name: &'a str,
    /// Written at the right end, such as the name of the phase. It may be empty.
    pub(crate) caption: &'a str,
    pub(crate) phases: u32,
    /// The phase being fought, from 0. Sections empty from the right.
    pub(crate) phase: u32,
    /// The share of this phase's health that is left, from 0 to 1.
    pub(crate) health: f32,
    /// How far the bar has filled during the boss's entrance, from 0 to 1.
    pub(crate) entrance: f32,
    /// How brightly it answers a hit, from 0 to 1.
    pub(crate) flash: f32,
    /// The game's three tones for it, darkest first.
    pub(crate) colors: [Color; 3],
}

impl BossBar<'_> {
    /// Draws it `width` pixels wide, with its top left corner at `x`, `y`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, x: i32, y: i32, width: i32) {
        let opacity = alpha(self.entrance * 4.0);
        let name_ink = Ink::small(self.colors[2].with_alpha(opacity)).outlined();
        let caption_ink = Ink::small(STEEL[4].with_alpha(opacity)).outlined().right();
        canvas.text(self.name, x + 1, y, name_ink);
        canvas.text(self.caption, x + width - 1, y, caption_ink);
        let pitch = (width + SECTION_GAP) / self.phases.max(1) as i32;
        for section in 0..self.phases {
            let left = x + pitch * section as i32;
            let area = Rect::new(left, y + BAR_DROP, pitch - SECTION_GAP, BAR_HEIGHT);
            canvas.fill(area.inset(-1), self.colors[0].mix(NIGHT[0], 0.4));
            canvas.bar(area, self.share(section), self.tones(section));
        }
    }

    /// How full a section is, from 0 to 1. They are counted from the left.
    fn share(&self, section: u32) -> f32 {
        let phases_left = self.phases as f32 - self.phase as f32 - 1.0 + self.health;
        let shown = phases_left.min(self.entrance * self.phases as f32);
        (shown - section as f32).clamp(0.0, 1.0)
    }

    /// The phase being fought is bright, and those to come are dimmed.
    fn tones(&self, section: u32) -> [Color; 3] {
        if section + self.phase + 1 == self.phases {
            self.colors.map(|color| color.mix(STEEL[4], self.flash * 0.5))
        } else {
            self.colors.map(|color| color.mix(NIGHT[1], 0.4))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares(phase: u32, health: f32, entrance: f32) -> [f32; 3] {
        let colors = [Color::WHITE; 3];
        let (name, caption) = ("", "");
        let bar = BossBar { name, caption, phases: 3, phase, health, entrance, flash: 0.0, colors };
        [0, 1, 2].map(|section| bar.share(section))
    }

    #[test]
    fn sections_fill_from_the_left_and_empty_from_the_right() {
        assert_eq!(shares(0, 1.0, 0.5), [1.0, 0.5, 0.0]);
        assert_eq!(shares(0, 0.25, 1.0), [1.0, 1.0, 0.25]);
        assert_eq!(shares(2, 0.5, 1.0), [0.5, 0.0, 0.0]);
    }
}
