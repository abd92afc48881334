//! Typing a line of chat, and showing what has been said.

use crate::app::arcade::Arcade;
use crate::app::net_game::NetGame;
use crate::app::screen::{Kind, Next, Screen};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, NIGHT, SKY, STEEL};
use crate::gfx::Rect;
use crate::input::{Device, InputEvent, Key, KeySet, shortcut};
use crate::net::{LONGEST_LINE, Line, LobbyRequest};
use crate::text::printable;
use crate::ui::{Canvas, Edit, Gesture, Ink, LINE_HEIGHT, LetterGrid};

/// The chat of the lobby, and of a round. The field is the foot of each.
pub(super) const BOX: Rect = Rect::new(310, 178, 292, 138);
const OVER_PLAY: Rect = Rect::new(4, 68, 380, 3 * LINE_HEIGHT);
/// Where a gamepad's letters are, clear of the line that is being typed.
const LETTERS_IN_LOBBY: Rect = Rect::new(148, 100, LetterGrid::SIZE.0 + 24, 72);
const LETTERS_OVER_PLAY: Rect = Rect { y: 134, ..LETTERS_IN_LOBBY };
const FIELD_HEIGHT: i32 = 18;

/// Takes the keys for a line of chat, over the screen that it was opened from.
struct Typing {
    /// Whether the letter of the key that opened it may be yet to come.
    expects_echo: bool,
    /// The letters for a gamepad, and the window that they are in.
    grid: LetterGrid,
    window: Rect,
}

pub(super) fn is_asked_for(event: InputEvent, arcade: &Arcade) -> bool {
    let InputEvent::Down(key) = event else { return false };
    let is_seated = arcade.playing.net().is_some_and(|net| net.room().myself().is_some());
    is_seated && arcade.bindings().action(KeySet::Shortcut, key) == Some(shortcut::CHAT)
}

pub(in crate::app) fn open(arcade: &mut Arcade) -> Next {
    let Some(net) = arcade.playing.net_mut() else { return Next::Stay };
    let expects_echo = net.draft.is_none();
    net.draft.get_or_insert_default();
    let window = if net.scene().is_some() { LETTERS_OVER_PLAY } else { LETTERS_IN_LOBBY };
    let grid = LetterGrid::new((window.x + 12, window.y + 10));
    Next::open(Typing { expects_echo, grid, window })
}

/// Stops typing, and says the line or drops it.
fn close(arcade: &mut Arcade, says_it: bool) -> Next {
    let draft = arcade.playing.net_mut().and_then(|net| net.draft.take());
    if let Some(text) = draft.filter(|_| says_it) {
        arcade.playing.ask_host(LobbyRequest::Say(text));
    }
    Next::Close
}

impl Screen for Typing {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        let draft = arcade.playing.net_mut()?.draft.as_mut()?;
        match event {
            InputEvent::Typed(_) if std::mem::take(&mut self.expects_echo) => return None,
            InputEvent::Down(Key::Click) => return Some(close(arcade, false)),
            _ => {}
        }
        match self.grid.on_event(event, arcade.devices.pointer())? {
            Edit::Type(letter) if draft.chars().count() < LONGEST_LINE => draft.push(letter),
            Edit::Type(_) | Edit::Browse => {}
            Edit::Delete => _ = draft.pop(),
            Edit::Submit => return Some(close(arcade, true)),
            Edit::Cancel => return Some(close(arcade, false)),
        }
        arcade.sound(sounds::KEY_TYPED);
        Some(Next::Stay)
    }

    fn gesture(&mut self, _: Gesture, _: &mut Arcade) -> Next {
        Next::Stay
    }

    fn tick(&mut self, _: &mut Arcade) -> Next {
        self.expects_echo = false;
        Next::Stay
    }

    /// The screen beneath draws the line. This adds the letters for a gamepad.
    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let caps = &arcade.bindings().caps;
        if caps.device(KeySet::Menu) != Device::Pad {
            return;
        }
        let hints = self.grid.pad_hints(caps, "Send", "Cancel");
        canvas.panel(self.window);
        self.grid.draw(canvas);
        self.grid.draw_cursor(canvas);
        canvas.hints(&hints, self.window.x + self.window.w / 2, self.window.bottom() - 24);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn kind(&self) -> Kind {
        Kind::Typing
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(4)
    }

    fn repeats(&self) -> bool {
        true
    }
}

/// The lobby's chat: as many lines as fit, and the field.
pub(super) fn draw_box(canvas: &mut Canvas, arcade: &Arcade, net: &NetGame) {
    canvas.fill(BOX, NIGHT[0].with_alpha(170));
    canvas.outline(BOX, NIGHT[3]);
    let field = Rect { y: BOX.bottom() - FIELD_HEIGHT, h: FIELD_HEIGHT, ..BOX };
    let log = Rect::new(BOX.x + 2, BOX.y + 6, BOX.w - 4, 9 * LINE_HEIGHT);
    draw_lines(canvas, net.room().chat.since(0), log, 0);
    match &net.draft {
        Some(draft) => draw_field(canvas, draft, field, arcade),
        None => {
            canvas.fill(Rect { h: 1, ..field }, NIGHT[3]);
            let cap = arcade.bindings().cap(KeySet::Shortcut, shortcut::CHAT);
            canvas.hints(&[(vec![cap], "Chat")], field.x + field.w / 2, field.y + 2);
        }
    }
}

/// A round's chat: the latest lines for a while, and more of them with the field while typing.
pub(super) fn draw_over_play(canvas: &mut Canvas, arcade: &Arcade, net: &NetGame) {
    let chat = &net.room().chat;
    let seen =
        if net.draft.is_some() { 0 } else { chat.total().saturating_sub(net.recent_lines.count()) };
    let bottom = draw_lines(canvas, chat.since(seen), OVER_PLAY, 170);
    if let Some(draft) = &net.draft {
        draw_field(canvas, draft, Rect { y: bottom + 2, h: FIELD_HEIGHT, ..OVER_PLAY }, arcade);
    }
}

/// The last rows of `lines` that fit, each on a plate of this opacity. Returns where they end.
fn draw_lines<'a>(
    canvas: &mut Canvas,
    lines: impl DoubleEndedIterator<Item = &'a Line>,
    area: Rect,
    plate: u8,
) -> i32 {
    let rows_of = |line: &'a Line| {
        let name = line.speaker.as_ref().map_or(String::new(), |name| format!("{name}: "));
        let rows =
            canvas.wrapped(&format!("{name}{}", line.text), area.w - 8, Ink::small(STEEL[4]));
        let named = move |(index, row)| {
            (row, if index == 0 { name.len() } else { 0 }, line.speaker.is_some())
        };
        rows.into_iter().enumerate().map(named).rev()
    };
    let rows: Vec<_> =
        lines.rev().flat_map(rows_of).take((area.h / LINE_HEIGHT) as usize).collect();
    for ((row, name_bytes, is_speech), y) in
        rows.iter().rev().zip((area.y..).step_by(LINE_HEIGHT as usize))
    {
        let ink = Ink::small(if *is_speech { STEEL[4] } else { SKY[3] });
        canvas.fill(
            Rect::new(area.x, y, canvas.text_width(row, ink) + 8, LINE_HEIGHT),
            NIGHT[0].with_alpha(plate),
        );
        canvas.text(row, area.x + 4, y, ink);
        canvas.text(row.get(..*name_bytes).unwrap_or(row), area.x + 4, y, Ink::small(GOLD[3]));
    }
    area.y + LINE_HEIGHT * rows.len() as i32
}

/// The end of the line that is being typed.
fn draw_field(canvas: &mut Canvas, draft: &str, field: Rect, arcade: &Arcade) {
    let mut text = printable(draft);
    let ink = Ink::small(GOLD[4]);
    while canvas.text_width(&text, ink) > field.w - 14 {
        text.remove(0);
    }
    canvas.fill(field, NIGHT[0]);
    canvas.outline(field, GOLD[2]);
    canvas.text(&text, field.x + 5, field.y + 3, ink);
    if text.is_empty() && arcade.bindings().caps.device(KeySet::Menu) == Device::Keyboard {
        canvas.text("Enter sends, Esc cancels", field.x + 10, field.y + 3, Ink::small(STEEL[1]));
    }
    if arcade.clock() % 40 < 24 {
        canvas.fill(
            Rect::new(field.x + 6 + canvas.text_width(&text, ink), field.y + 4, 1, 10),
            GOLD[3],
        );
    }
}
