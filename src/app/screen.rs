//! What every screen of the arcade is, and the parts that they share.

use super::arcade::Arcade;
use crate::assets::arcade::{self as art, music};
use crate::assets::palette::STEEL;
use crate::engine::{Soundscape, seconds};
use crate::gfx::{Framebuffer, Rect};
use crate::input::{InputEvent, KeySet, menu};
use crate::ui::{Canvas, Gesture, Ink};

/// How long a screen that opens in the heat of play ignores keys and clicks, in ticks.
pub(super) const GRACE_TICKS: u32 = seconds(0.5);

/// The window of a screen that fills the display, and the button that closes it.
pub(super) const PAGE: Rect = Rect::new(24, 10, 592, 340);
pub(super) const BACK_BUTTON: Rect = Rect::new(38, 322, 110, 18);

/// What the keys are for while a screen is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Menu,
    /// Keys are only themselves: none is a shortcut or a menu action.
    Typing,
    Play,
}

/// Where a screen sends the player.
#[must_use]
pub(super) enum Next {
    Stay,
    /// Another screen, on top of this one.
    Open(Box<dyn Screen>),
    /// Another screen, in this one's place.
    Become(Box<dyn Screen>),
    Close,
    /// To the game that is being played, with only the launcher beneath it.
    Play,
    /// To the launcher, leaving any local run.
    Home,
    Quit,
}

impl Next {
    pub(super) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    /// The same, but a screen that it opens takes this one's place.
    pub(super) fn instead(self) -> Self {
        if let Self::Open(screen) = self { Self::Become(screen) } else { self }
    }
}

/// Stays on the screen, and tells the player why what they asked for cannot be done.
pub(super) fn refuse(arcade: &mut Arcade, message: String) -> Next {
    arcade.output.refuse(message);
    Next::Stay
}

/// One screen of the arcade.
pub(super) trait Screen {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next;

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade);

    /// Sees an event before it becomes a gesture, and keeps it by answering.
    fn on_event(&mut self, _event: InputEvent, _arcade: &mut Arcade) -> Option<Next> {
        None
    }

    /// The screen over it has closed.
    fn on_uncovered(&mut self, _arcade: &Arcade) {}

    /// Whether it is waiting for any key at all, to bind it.
    fn captures_keys(&self) -> bool {
        false
    }

    fn tick(&mut self, _arcade: &mut Arcade) -> Next {
        Next::Stay
    }

    /// Does a slice of some long work between ticks. Returns whether it had any.
    fn use_spare_time(&mut self) -> bool {
        false
    }

    /// Draws what is behind it: the halted game, the open game's title picture, or else the
    /// launcher's backdrop.
    fn draw_backdrop(&self, canvas: &mut Canvas, _frame: &mut Framebuffer, arcade: &Arcade) {
        if let Some(scene) = arcade.playing.scene() {
            scene.draw_bare(canvas, arcade.bindings(), arcade.timings().frame_rate);
            canvas.dim(0.7);
        } else if arcade.selected.is_open {
            (arcade.game().front.scene)(canvas, 0);
            canvas.dim(0.4);
        } else {
            canvas.sprite(art::BACKDROP, 0, 0, 0);
            canvas.dim(0.4);
        }
    }

    /// Whether the screen beneath it is drawn in place of a backdrop.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The halted game's tune, the open game's, or else the launcher's.
    fn soundscape(&self, arcade: &Arcade) -> Soundscape {
        match arcade.playing.scene() {
            Some(scene) => Soundscape { loops: Vec::new(), ..scene.soundscape() },
            None => {
                let is_open = arcade.selected.is_open;
                let tune = if is_open { arcade.game().front.tune } else { music::LOBBY };
                Soundscape { tune: Some(tune), intensity: 1.0, loops: Vec::new() }
            }
        }
    }

    fn kind(&self) -> Kind {
        Kind::Menu
    }

    /// The ticks from one picture to the next, if it moves by itself. A still one costs nothing.
    fn redraws_every(&self) -> Option<usize> {
        None
    }

    /// Whether play opens it without warning, so that it must ignore input for a moment.
    fn opens_unprompted(&self) -> bool {
        false
    }

    /// Whether it is a game's title screen, whose look and tune the screens over it keep.
    fn is_title(&self) -> bool {
        false
    }

    /// Whether it has a logo at the top, which messages must keep clear of.
    fn shows_logo(&self) -> bool {
        false
    }

    /// Whether a held Backspace goes on deleting.
    fn repeats(&self) -> bool {
        false
    }
}

/// Draws [`PAGE`] with a title, and [`BACK_BUTTON`] with a label.
pub(super) fn draw_page(canvas: &mut Canvas, arcade: &Arcade, title: &str, back: &str) {
    canvas.panel(PAGE);
    canvas.text(title, PAGE.x + 16, PAGE.y + 10, Ink::large(arcade.game().accent));
    canvas.fill(Rect::new(PAGE.x + 14, PAGE.y + 34, PAGE.w - 28, 1), STEEL[0]);
    canvas.button(BACK_BUTTON, arcade.bindings().cap(KeySet::Menu, menu::BACK), back);
}

/// Closes a page that has nothing to choose, if the gesture asks for that.
pub(super) fn close_page(gesture: Gesture, arcade: &mut Arcade) -> Next {
    if matches!(gesture, Gesture::CONFIRM | Gesture::BACK) || gesture.clicks(BACK_BUTTON) {
        arcade.sound(art::sounds::MENU_BACK);
        return Next::Close;
    }
    Next::Stay
}

/// Two arrows with a label between them, at the top right of a page, that leaf through its sheets.
pub(super) struct Pager {
    pub(super) index: usize,
    pub(super) count: usize,
}

impl Pager {
    const PREVIOUS: Rect = Rect::new(368, 22, 24, 18);
    const NEXT: Rect = Rect::new(578, 22, 24, 18);

    /// Turns the page if the gesture asks for that.
    pub(super) fn take(&mut self, gesture: Gesture, arcade: &mut Arcade) {
        let step = match gesture {
            Gesture::Key(menu::LEFT) | Gesture::Wheel(..0) => self.count - 1,
            Gesture::Key(menu::RIGHT) | Gesture::Wheel(_) => 1,
            _ if gesture.clicks(Self::PREVIOUS) => self.count - 1,
            _ if gesture.clicks(Self::NEXT) => 1,
            _ => return,
        };
        self.index = (self.index + step) % self.count;
        arcade.sound(art::sounds::MENU_MOVE);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, label: &str) {
        if self.count > 1 {
            canvas.key_cap("←", Self::PREVIOUS.x + 5, Self::PREVIOUS.y + 2);
            canvas.key_cap("→", Self::NEXT.x + 5, Self::NEXT.y + 2);
            let label = format!("{label}  {}/{}", self.index + 1, self.count);
            let middle = (Self::PREVIOUS.right() + Self::NEXT.x) / 2;
            canvas.text(&label, middle, Self::NEXT.y + 3, Ink::small(STEEL[4]).centred());
        }
    }
}
