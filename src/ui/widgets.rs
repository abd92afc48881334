//! Panels, bars, key caps and banners.

use super::{Canvas, Ink, SCREEN, alpha};
use crate::assets::palette::{NIGHT, STEEL};
use crate::assets::{SheetId, arcade};
use crate::gfx::{Color, Rect};
use crate::input::pad_icon;

/// The frames of the sheet of icons.
#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Rewind,
    Pause,
    MusicOn,
    MusicOff,
    Camera,
    Warning,
    Trophy,
    Padlock,
    Tick,
}

/// The sheets that windows and menus are drawn with.
#[derive(Clone, Copy)]
pub(crate) struct Theme {
    /// A nine-slice of 8×8 frames, dark inside, with a border of 6 px at most.
    pub(crate) panel: SheetId,
    /// The bar behind what is selected: a left cap, a middle and a right cap, each 8×16.
    pub(crate) highlight: SheetId,
}

impl Theme {
    pub(crate) const ARCADE: Self = Self { panel: arcade::PANEL, highlight: arcade::HIGHLIGHT };
}

/// Key caps, and a word or two on what they do.
pub(crate) type Hint<'a> = (Vec<&'a str>, &'a str);

const CAP_INK: Ink = Ink::small(NIGHT[1]).flat();
const HINT_INK: Ink = Ink::small(STEEL[3]).outlined();
const HINT_PLATE: Color = NIGHT[0].with_alpha(200);
/// Between one hint and the next, in pixels.
const HINT_GAP: i32 = 14;
const LEAST_CAP_WIDTH: i32 = 13;

impl Canvas<'_> {
    /// A window, in the canvas's theme.
    pub(crate) fn panel(&mut self, area: Rect) {
        self.nine_slice(self.theme.panel, area);
    }

    /// The bar behind a selected row or a button, which is 18 px high.
    pub(crate) fn highlight(&mut self, row: Rect) {
        self.three_slice(self.theme.highlight, 0, row.x, row.y + 1, row.w);
    }

    /// Covers `area` with a sheet of 3×3 frames: corners, tiling edges and a tiling middle.
    pub(crate) fn nine_slice(&mut self, sheet: SheetId, area: Rect) {
        let height = sheet.frame_size().1;
        for y in (area.y + height..area.bottom() - height).step_by(height as usize) {
            self.three_slice(
                sheet,
                3,
                area.x,
                y.min(area.bottom() - 2 * height).max(area.y),
                area.w,
            );
        }
        self.three_slice(sheet, 0, area.x, area.y, area.w);
        self.three_slice(sheet, 6, area.x, area.bottom() - height, area.w);
    }

    /// A row `width` pixels long from three frames: left end, tiling middle and right end.
    pub(crate) fn three_slice(&mut self, sheet: SheetId, first: usize, x: i32, y: i32, width: i32) {
        let step = sheet.frame_size().0;
        for along in (step..width - step).step_by(step as usize) {
            self.sprite(sheet, first + 1, x + along.min(width - 2 * step), y);
        }
        self.sprite(sheet, first, x, y);
        self.sprite(sheet, first + 2, x + width - step, y);
    }

    /// A bevelled gauge, filled from the left by `share` (0 to 1) in three tones, darkest first.
    pub(crate) fn bar(&mut self, area: Rect, share: f32, [dark, middle, light]: [Color; 3]) {
        self.fill(area, NIGHT[0]);
        let inside = area.inset(1);
        self.fill(inside, NIGHT[2]);
        let full = Rect { w: (inside.w as f32 * share.clamp(0.0, 1.0)).ceil() as i32, ..inside };
        self.fill(full, middle);
        self.fill(Rect { y: full.bottom() - 1, h: 1, ..full }, dark);
        self.fill(Rect { h: 1, ..full }, light);
    }

    /// A 14×14 icon with its top left corner at `x`, `y`.
    pub(crate) fn icon(&mut self, icon: Icon, x: i32, y: i32) {
        self.sprite(arcade::ICONS, icon as usize, x, y);
    }

    /// A key cap or a gamepad's button, 14 px high, or nothing for no label. Returns its width.
    pub(crate) fn key_cap(&mut self, label: &str, x: i32, y: i32) -> i32 {
        let width = self.key_cap_width(label);
        if let Some(frame) = pad_icon(label) {
            self.sprite(arcade::PAD, frame, x, y);
        } else if !label.is_empty() {
            self.three_slice(arcade::KEYCAP, 0, x, y, width);
            self.text(label, x + width / 2, y, CAP_INK.centred());
        }
        width
    }

    pub(crate) fn centred_key_cap(&mut self, label: &str, centre_x: i32, y: i32) {
        self.key_cap(label, centre_x - self.key_cap_width(label) / 2, y);
    }

    fn key_cap_width(&self, label: &str) -> i32 {
        let is_picture = pad_icon(label).is_some();
        if is_picture {
            LEAST_CAP_WIDTH
        } else {
            (self.text_width(label, CAP_INK) + 8).max(LEAST_CAP_WIDTH)
        }
    }

    fn hints_width(&self, hints: &[Hint]) -> i32 {
        let hints = usable(hints);
        let caps = hints.iter().flat_map(|(caps, _)| caps).map(|cap| self.key_cap_width(cap) + 2);
        let words = hints.iter().map(|(_, what)| self.text_width(what, HINT_INK) + 3 + HINT_GAP);
        caps.chain(words).sum::<i32>() - HINT_GAP
    }

    /// A row of hints on a dark plate with cut corners, to be read over play.
    pub(crate) fn plated_hints(&mut self, hints: &[Hint], centre_x: i32, y: i32) {
        if usable(hints).is_empty() {
            return;
        }
        let width = self.hints_width(hints) + 12;
        let plate = Rect::new(centre_x - width / 2, y - 2, width, 18);
        self.fill(plate, HINT_PLATE);
        for rim in [plate.y - 1, plate.bottom()] {
            self.fill(Rect::new(plate.x + 1, rim, width - 2, 1), NIGHT[3].with_alpha(200));
        }
        self.hints(hints, centre_x, y);
    }

    /// A row of hints, centred on `centre_x`.
    pub(crate) fn hints(&mut self, hints: &[Hint], centre_x: i32, y: i32) {
        let mut x = centre_x - self.hints_width(hints) / 2;
        for (caps, what) in usable(hints) {
            for cap in caps {
                x += self.key_cap(cap, x, y) + 2;
            }
            self.text(what, x + 3, y + 1, HINT_INK);
            x += self.text_width(what, HINT_INK) + 3 + HINT_GAP;
        }
    }

    /// Darkens the whole screen by `share` (0 to 1).
    pub(crate) fn dim(&mut self, share: f32) {
        self.fill(SCREEN, NIGHT[0].with_alpha(alpha(share)));
    }

    /// A headline and a small line on a dark band that fills `area`, about 44 px high. The
    /// colour's alpha fades all of it.
    pub(crate) fn banner(&mut self, area: Rect, headline: &str, detail: &str, color: Color) {
        let opacity = color.channels()[3];
        let faint = (u16::from(opacity) * 2 / 3) as u8;
        self.fill(area, NIGHT[0].with_alpha(faint));
        self.fill(Rect { h: 1, ..area }, color.with_alpha(faint));
        self.fill(Rect { y: area.bottom() - 1, h: 1, ..area }, color.with_alpha(faint));
        let x = area.x + area.w / 2;
        let y = area.y + (area.h - if detail.is_empty() { 20 } else { 34 }) / 2;
        self.text(headline, x, y, Ink::large(color).centred());
        self.text(detail, x, y + 20, Ink::small(STEEL[4].with_alpha(opacity)).centred());
    }
}

/// The hints without the caps, and then the hints, that the player's device has no key for.
fn usable<'a>(hints: &[Hint<'a>]) -> Vec<Hint<'a>> {
    let mut usable = hints.to_vec();
    usable.retain(|(caps, _)| caps.is_empty() || caps.iter().any(|cap| !cap.is_empty()));
    for (caps, _) in &mut usable {
        caps.retain(|cap| !cap.is_empty());
    }
    usable
}
