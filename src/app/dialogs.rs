//! Boxes that ask the player for a choice, such as yes or no, or for a line of text.

use super::arcade::Arcade;
use super::menu_screen::{Entry, MenuScreen, draw_title};
use super::screen::{Kind, Next, Screen};
use crate::assets::arcade::sounds;
use crate::assets::palette::STEEL;
use crate::gfx::Rect;
use crate::input::{Device, InputEvent, Key, KeySet};
use crate::text::printable;
use crate::ui::{Canvas, Edit, Gesture, Icon, Ink, SCREEN, TextEntry};

/// Asks a question, with no as the first answer. Going back leaves it unanswered.
pub(super) fn confirm(
    title: &'static str,
    question: &str,
    answer: impl Fn(&mut Arcade, bool) -> Next + Clone + 'static,
) -> Next {
    ask(title, question, move |_| {
        let entry = |(label, is_yes)| {
            let answer = answer.clone();
            Entry::button(label, move |arcade| answer(arcade, is_yes))
        };
        [("No", false), ("Yes", true)].map(entry).into()
    })
}

/// A question above its answers. The first answer is the one that a stray key gives.
pub(super) fn ask(
    title: &'static str,
    question: &str,
    answers: impl Fn(&Arcade) -> Vec<Entry> + 'static,
) -> Next {
    let question = printable(question);
    let mut screen = MenuScreen::new(answers, 60, move |canvas, arcade, area| {
        draw_title(canvas, arcade, title, area);
        let text = Rect { y: area.y + 24, h: 30, ..area };
        canvas.paragraph(&question, text, Ink::small(STEEL[4]).centred());
    });
    screen.opens_unprompted = true;
    Next::open(screen)
}

/// Asks for a line of at most `limit` characters.
pub(super) fn prompt(title: &'static str, limit: usize, submit: impl Submit) -> Next {
    prompt_offering(title, ("", limit), submit)
}

/// The same, with a text that stands unless the player types another.
pub(super) fn prompt_offering(
    title: &'static str,
    offer_and_limit: (&str, usize),
    submit: impl Submit,
) -> Next {
    let heading = move |canvas: &mut Canvas, arcade: &Arcade, area| {
        draw_title(canvas, arcade, title, area);
    };
    let centred = |w, h| Rect::new((SCREEN.w - w) / 2, (SCREEN.h - h) / 2, w, h);
    Next::open(Prompt::new(centred, offer_and_limit, 28, heading, submit))
}

/// Takes the text of a prompt, which is never empty.
pub(super) trait Submit: Fn(&mut Arcade, &str) -> Next + 'static {}

impl<F: Fn(&mut Arcade, &str) -> Next + 'static> Submit for F {}

/// Says where a window of this width and height goes.
type Place = fn(i32, i32) -> Rect;
/// Draws above the field, in the area that it is given.
type Heading = Box<dyn Fn(&mut Canvas, &Arcade, Rect)>;

/// A window with a heading, a text field and two buttons.
pub(super) struct Prompt {
    window: Rect,
    heading: Heading,
    entry: TextEntry,
    submit: Box<dyn Submit>,
    /// The label of Esc, and what it does.
    pub(super) cancel: (&'static str, fn() -> Next),
    pub(super) opens_unprompted: bool,
}

impl Prompt {
    const MARGIN: i32 = 14;
    const BUTTONS_HEIGHT: i32 = 26;

    pub(super) fn new(
        place: Place,
        (offer, limit): (&str, usize),
        heading_height: i32,
        heading: impl Fn(&mut Canvas, &Arcade, Rect) + 'static,
        submit: impl Submit,
    ) -> Self {
        let w = TextEntry::SIZE.0 + 2 * Self::MARGIN;
        let h = heading_height + TextEntry::SIZE.1 + Self::BUTTONS_HEIGHT + 2 * Self::MARGIN;
        let window = place(w, h);
        let inside = window.inset(Self::MARGIN);
        let entry = TextEntry::new(offer, limit, (inside.x, inside.y + heading_height));
        let heading = Box::new(heading);
        let cancel = ("Cancel", (|| Next::Close) as fn() -> Next);
        Self { window, heading, entry, submit: Box::new(submit), cancel, opens_unprompted: false }
    }

    /// The places of the buttons that submit and cancel.
    fn buttons(&self) -> [Rect; 2] {
        let inside = self.window.inset(Self::MARGIN);
        [inside.x + 30, inside.right() - 150].map(|x| Rect::new(x, inside.bottom() - 18, 120, 18))
    }
}

impl Screen for Prompt {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        let sound = match self.entry.on_event(event, arcade.devices.pointer())? {
            Edit::Submit => return Some(self.gesture(Gesture::CONFIRM, arcade)),
            Edit::Cancel => return Some(self.gesture(Gesture::BACK, arcade)),
            Edit::Browse => sounds::MENU_MOVE,
            Edit::Type(_) | Edit::Delete => sounds::KEY_TYPED,
        };
        arcade.sound(sound);
        Some(Next::Stay)
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        let [submit, cancel] = self.buttons().map(|button| gesture.clicks(button));
        if cancel || gesture == Gesture::BACK {
            arcade.sound(sounds::MENU_BACK);
            (self.cancel.1)()
        } else if !submit && gesture != Gesture::CONFIRM {
            Next::Stay
        } else if self.entry.text().is_empty() {
            arcade.sound(sounds::MENU_REFUSE);
            arcade.output.tell(Icon::Padlock, "Nothing is typed yet".into());
            Next::Stay
        } else {
            arcade.sound(sounds::MENU_SELECT);
            (self.submit)(arcade, self.entry.text())
        }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        canvas.panel(self.window);
        (self.heading)(canvas, arcade, self.window.inset(Self::MARGIN));
        self.entry.draw(canvas);
        let [submit, cancel] = self.buttons();
        let caps = &arcade.bindings().caps;
        match caps.device(KeySet::Menu) {
            Device::Keyboard => {
                canvas.button(submit, caps.of(Key::Enter), "OK");
                canvas.button(cancel, caps.of(Key::Escape), self.cancel.0);
            }
            Device::Pad => {
                self.entry.grid.draw_cursor(canvas);
                let hints = self.entry.grid.pad_hints(caps, "OK", self.cancel.0);
                canvas.hints(&hints, self.window.x + self.window.w / 2, submit.y + 2);
            }
        }
    }

    fn kind(&self) -> Kind {
        Kind::Typing
    }

    fn opens_unprompted(&self) -> bool {
        self.opens_unprompted
    }

    fn repeats(&self) -> bool {
        true
    }
}
