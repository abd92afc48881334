//! A game's title screen: its picture and logo, a card for each way to play, and a row of buttons.

mod cards;
mod gallery;
mod setup;

use cards::Card;

use super::arcade::Arcade;
use super::board::Boards;
use super::controls::Controls;
use super::instructions::Instructions;
use super::menu_screen::Entry;
use super::screen::{Next, Screen};
use super::{lan, levels, modes, replays, requests, saves, trophies};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, NIGHT, SKY, STEEL};
use crate::engine::OptionValues;
use crate::gfx::{Framebuffer, Rect};
use crate::input::{KeySet, Point, menu};
use crate::ui::{Canvas, Gesture, Ink, SCREEN};

/// The panel that describes what has the focus, and the strip of buttons beneath it.
const CAPTION: Rect = Rect::new(8, 305, 624, 36);
const BUTTONS: Rect = Rect::new(0, 342, 640, 18);
/// A button's width: this much, and more for each character of its label. In pixels.
const BUTTON_MARGIN: i32 = 16;
const CHARACTER_WIDTH: i32 = 6;

/// What confirming acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    /// The chosen card.
    Card,
    /// The tab on the chosen card, which opens its second step.
    Tab,
    Button(usize),
}

/// The screen between the launcher and play.
struct Title {
    cards: Vec<Card>,
    /// The options that the cards were made for.
    options: OptionValues,
    buttons: Vec<Entry>,
    chosen: usize,
    focus: Focus,
}

/// Opens on suspended work if there is any, and otherwise on the mode that was played last.
pub(super) fn open(arcade: &mut Arcade) -> Next {
    arcade.store.reload_records();
    let cards = cards::all(arcade);
    let is_resumed = cards[0].mode.is_none();
    let last_mode = modes::index_of(arcade.game(), &arcade.selected.options);
    Next::open(Title {
        chosen: last_mode.filter(|_| !is_resumed).unwrap_or(0),
        cards,
        options: arcade.selected.options.values(),
        buttons: buttons(arcade),
        focus: Focus::Card,
    })
}

fn buttons(arcade: &Arcade) -> Vec<Entry> {
    let mut buttons = Vec::from_iter(lan::entry(arcade));
    buttons.extend(requests::entries(arcade.game().start_menu));
    buttons.extend(saves::earlier_entry(arcade));
    buttons.extend(levels::drafts_entry(arcade));
    buttons.extend([
        Instructions::entry(),
        Boards::entry(),
        replays::list_entry(),
        trophies::entry(),
        Controls::entry(),
    ]);
    buttons.push(Entry::button("Back", |_| Next::Home));
    buttons
}

impl Title {
    fn card(&self) -> &Card {
        &self.cards[self.chosen]
    }

    fn card_place(&self, index: usize) -> Rect {
        cards::place(index, self.chosen, self.cards.len())
    }

    /// The place of the chosen card's tab, if its mode has a second step.
    fn tab_place(&self) -> Option<Rect> {
        self.card().mode.filter(|mode| !mode.setup.is_empty())?;
        let card = self.card_place(self.chosen);
        Some(Rect::new(card.x + 22, card.y - 19, card.w - 44, 19))
    }

    fn button_places(&self) -> Vec<Rect> {
        let width =
            |it: &Entry| BUTTON_MARGIN + CHARACTER_WIDTH * it.label().chars().count() as i32;
        let mut x = (SCREEN.w - self.buttons.iter().map(width).sum::<i32>()) / 2;
        let mut places = Vec::new();
        for button in &self.buttons {
            places.push(Rect { x, w: width(button), ..BUTTONS });
            x += width(button);
        }
        places
    }

    /// The card and the focus that pointing at `at` gives.
    fn under(&self, at: Point) -> Option<(usize, Focus)> {
        if self.tab_place().is_some_and(|tab| at.is_in(tab)) {
            return Some((self.chosen, Focus::Tab));
        }
        if let Some(card) = (0..self.cards.len()).find(|&card| at.is_in(self.card_place(card))) {
            return Some((card, Focus::Card));
        }
        let button = self.button_places().into_iter().position(|place| at.is_in(place))?;
        Some((self.chosen, Focus::Button(button)))
    }

    /// The card and the focus one step to the left (-1) or right (1). Each row goes round.
    fn beside(&self, step: i32) -> (usize, Focus) {
        let moved =
            |index: usize, count: usize| (index as i32 + step).rem_euclid(count as i32) as usize;
        match self.focus {
            Focus::Button(index) => (self.chosen, Focus::Button(moved(index, self.buttons.len()))),
            Focus::Card | Focus::Tab => (moved(self.chosen, self.cards.len()), Focus::Card),
        }
    }

    /// The card and the focus that a gesture leads to, if it is on anything.
    fn aim(&self, gesture: Gesture) -> Option<(usize, Focus)> {
        let focus = match (gesture, self.focus) {
            (Gesture::Hover(at) | Gesture::Click(at), _) => return self.under(at),
            (Gesture::Key(menu::LEFT) | Gesture::Wheel(..0), _) => return Some(self.beside(-1)),
            (Gesture::Key(menu::RIGHT) | Gesture::Wheel(_), _) => return Some(self.beside(1)),
            (Gesture::Key(menu::UP), Focus::Button(_)) => Focus::Card,
            (Gesture::Key(menu::UP), _) => self.tab_place().map(|_| Focus::Tab)?,
            (Gesture::Key(menu::DOWN), Focus::Tab) => Focus::Card,
            (Gesture::Key(menu::DOWN), Focus::Card) => Focus::Button(0),
            (Gesture::Key(_), focus) => focus,
        };
        Some((self.chosen, focus))
    }

    fn confirm(&mut self, arcade: &mut Arcade) -> Next {
        arcade.sound(sounds::MENU_SELECT);
        match (self.focus, self.card().mode) {
            (Focus::Tab, Some(mode)) => {
                self.focus = Focus::Card;
                setup::open(arcade, mode)
            }
            (Focus::Button(index), _) => self.buttons[index].press(arcade),
            _ => self.card().entry.press(arcade),
        }
    }

    fn draw_tab(&self, canvas: &mut Canvas, arcade: &Arcade) {
        if let Some(tab) = self.tab_place() {
            canvas.button(tab, arcade.bindings().cap(KeySet::Menu, menu::UP), "Set up");
            if self.focus == Focus::Tab {
                canvas.outline(Rect { h: tab.h - 1, ..tab }, GOLD[4]);
            }
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas) {
        let card = self.card();
        let (line, detail) = match self.focus {
            Focus::Button(index) if !self.buttons[index].help().is_empty() => {
                (self.buttons[index].label(), self.buttons[index].help())
            }
            _ => (card.entry.help(), card.detail.as_str()),
        };
        canvas.panel(CAPTION);
        let x = CAPTION.x + 12;
        let ink = Ink::small(SKY[3]);
        canvas.text(
            line,
            x,
            CAPTION.y + if detail.is_empty() { 11 } else { 5 },
            Ink::small(STEEL[4]),
        );
        let room = if card.medals.is_some() { 300 } else { CAPTION.w - 24 };
        canvas.text(&canvas.shortened(detail, room, ink), x, CAPTION.y + 16, ink);
        if let Some(medals) = card.medals.as_ref().filter(|_| line == card.entry.help()) {
            medals.draw_row(canvas, CAPTION.right() - 7, CAPTION.y + 6);
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas) {
        canvas.fill(BUTTONS, NIGHT[0].with_alpha(215));
        for (index, place) in self.button_places().into_iter().enumerate() {
            let has_focus = self.focus == Focus::Button(index);
            if has_focus {
                canvas.highlight(place);
            }
            let ink = Ink::small(if has_focus { GOLD[4] } else { STEEL[3] }).centred();
            canvas.text(self.buttons[index].label(), place.x + place.w / 2, place.y + 2, ink);
        }
    }
}

impl Screen for Title {
    /// Up opens the second step at once, so its tab takes the focus only from the pointer.
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        if gesture == Gesture::BACK {
            arcade.sound(sounds::MENU_BACK);
            return Next::Home;
        }
        let Some(aim) = self.aim(gesture) else { return Next::Stay };
        let has_moved = aim != (self.chosen, self.focus);
        (self.chosen, self.focus) = aim;
        let opens_tab = gesture == Gesture::Key(menu::UP) && self.focus == Focus::Tab;
        if opens_tab || matches!(gesture, Gesture::CONFIRM | Gesture::Click(_)) {
            return self.confirm(arcade);
        }
        if has_moved {
            arcade.sound(sounds::MENU_MOVE);
        }
        Next::Stay
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        let options = arcade.selected.options.values();
        if options != self.options {
            self.options = options;
            self.cards = cards::all(arcade);
            self.chosen = self.chosen.min(self.cards.len() - 1);
        }
        Next::Stay
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, _: &mut Framebuffer, arcade: &Arcade) {
        draw_picture_and_logo(canvas, arcade);
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        for (index, card) in self.cards.iter().enumerate() {
            if index != self.chosen {
                card.draw(canvas, self.card_place(index));
            }
        }
        let has_focus = !matches!(self.focus, Focus::Button(_));
        self.card().draw_chosen(canvas, self.card_place(self.chosen), has_focus, arcade.clock());
        self.draw_tab(canvas, arcade);
        self.draw_caption(canvas);
        self.draw_buttons(canvas);
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(1)
    }

    fn is_title(&self) -> bool {
        true
    }

    fn shows_logo(&self) -> bool {
        true
    }
}

fn draw_picture_and_logo(canvas: &mut Canvas, arcade: &Arcade) {
    let game = arcade.game();
    (game.front.scene)(canvas, arcade.clock() as u32);
    canvas.sprite(game.logo, 0, game.front.logo_at.x.into(), game.front.logo_at.y.into());
}
