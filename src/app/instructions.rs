//! A game's instructions, with its real sprites and its keys as they are bound now.

use super::arcade::Arcade;
use super::menu_screen::Entry;
use super::screen::{BACK_BUTTON, Next, Pager, Screen, draw_page};
use crate::assets::arcade::sounds;
use crate::assets::palette::{NIGHT, STEEL};
use crate::engine::Picture;
use crate::gfx::{Rect, Style};
use crate::input::{Bindings, KeySet, shortcut};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Gesture, Ink};

const TOP: i32 = 52;
const LEFT: i32 = 40;
const WIDTH: i32 = 560;
const ROW_HEIGHT: i32 = 53;
const MOST_ROWS: usize = 5;
/// The side of the square that a picture is shown in.
const PICTURE_SIDE: i32 = 46;

/// Shows one page at a time.
pub(super) struct Instructions(Pager);

impl Instructions {
    /// The row that opens the instructions.
    pub(super) fn entry() -> Entry {
        Entry::button("Instructions", |arcade| {
            Next::open(Self(Pager { index: 0, count: arcade.game().instructions.len() }))
        })
    }
}

impl Screen for Instructions {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        let is_last = self.0.index + 1 == self.0.count;
        if gesture == Gesture::BACK
            || gesture.clicks(BACK_BUTTON)
            || gesture == Gesture::CONFIRM && is_last
        {
            arcade.sound(sounds::MENU_BACK);
            return Next::Close;
        }
        self.0.take(if gesture == Gesture::CONFIRM { Gesture::Wheel(1) } else { gesture }, arcade);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let page = &arcade.game().instructions[self.0.index];
        draw_page(canvas, arcade, page.title, "Back");
        self.0.draw(canvas, "Page");
        let columns = page.paragraphs.len().div_ceil(MOST_ROWS).max(1);
        let rows = page.paragraphs.len().div_ceil(columns);
        let width = WIDTH / columns as i32;
        for (index, paragraph) in page.paragraphs.iter().enumerate() {
            let x = LEFT + width * (index / rows) as i32;
            let tile =
                Rect::new(x, TOP + ROW_HEIGHT * (index % rows) as i32, PICTURE_SIDE, PICTURE_SIDE);
            canvas.fill(tile, NIGHT[2]);
            draw_picture(canvas, &paragraph.picture, tile, arcade.clock());
            let text = Rect { x: tile.right() + 10, w: width - PICTURE_SIDE - 18, ..tile };
            draw_text(canvas, &with_keys(paragraph.text, arcade.bindings()), text);
        }
        draw_shortcuts(canvas, arcade.bindings());
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(Picture::TICKS_A_FRAME)
    }
}

/// Wrapped text in the vertical middle of `area`, with a key cap for what is between « and ».
fn draw_text(canvas: &mut Canvas, text: &str, area: Rect) {
    let ink = Ink::small(STEEL[4]);
    let lines = canvas.wrapped(text, area.w, ink);
    let pitch = (ROW_HEIGHT / lines.len() as i32).min(16);
    let top = area.y + (area.h - pitch * lines.len() as i32) / 2 + 1;
    for (line, y) in lines.iter().zip((top..).step_by(pitch as usize)) {
        line.split(['«', '»']).enumerate().fold(area.x, |x, (index, part)| {
            if index % 2 == 1 {
                return x + canvas.key_cap(part, x, y) + 1;
            }
            canvas.text(part, x, y, ink);
            x + canvas.text_width(part, ink) + 1
        });
    }
}

fn draw_shortcuts(canvas: &mut Canvas, bindings: &Bindings) {
    let uses = [
        (shortcut::PAUSE, "pause"),
        (shortcut::REWIND, "hold: rewind"),
        (shortcut::RESTART, "hold: restart"),
        (shortcut::MUSIC, "music"),
    ];
    let hints = uses.map(|(action, what)| (vec![bindings.cap(KeySet::Shortcut, action)], what));
    canvas.hints(&hints, 400, BACK_BUTTON.y + 2);
}

/// An animated picture in the middle of `area`, made smaller if it would not fit, and doubled if it
/// is tiny.
pub(super) fn draw_picture(canvas: &mut Canvas, picture: &Picture, area: Rect, clock: usize) {
    let frame = picture.frame(clock);
    let middle = vec2((area.x + area.w / 2) as f32, (area.y + area.h / 2) as f32);
    let (width, height) = picture.sheet.frame_size();
    let fit = area.h as f32 / width.max(height) as f32;
    let scale = if fit < 1.0 { fit } else { 1.0 + f32::from(fit > 2.8) };
    if scale != 1.0 {
        canvas.turned((picture.sheet, frame), middle, 0.0, Vec2::splat(scale), Style::PLAIN);
    } else {
        canvas.centred(picture.sheet, frame, middle, Style::PLAIN);
    }
}

/// The text with each `{control}` replaced by that control's key, between « and », unbreakable.
pub(super) fn with_keys(text: &str, bindings: &Bindings) -> String {
    let rows = bindings.rows().iter().filter(|row| row.control.set != KeySet::Menu);
    rows.fold(text.to_owned(), |text, row| {
        let hinted = bindings.hinted_key(row.control.set, row.control.action);
        let cap = hinted.or(row.keys().next()).map_or("?", |key| bindings.caps.of(key));
        text.replace(
            &format!("{{{}}}", row.control.full_id()),
            &format!("«{}»", cap.replace(' ', "\u{a0}")),
        )
    })
}
