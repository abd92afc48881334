//! The main menu: the games, each with its logo, its best score and a live preview.

mod items;

use items::{CARDS, Item, items, neighbour};

use super::arcade::Arcade;
use super::demo::{Attract, Demo};
use super::screen::{Next, Screen};
use super::{daily, options, title, trophies};
use crate::assets::arcade::{self as art, sounds};
use crate::assets::palette::STEEL;
use crate::engine::seconds;
use crate::games;
use crate::gfx::{Framebuffer, Rect};
use crate::input::{InputEvent, KeySet, Point, menu};
use crate::ui::{Canvas, Gesture, Ink};

/// Left alone for this long, it starts attract mode.
const IDLE_TICKS: u32 = seconds(30.0);
/// The monitor's picture: the screen at half size.
const PREVIEW: Rect = Rect::new(284, 72, 320, 180);
const BLURB: Rect = Rect::new(268, 270, 352, 88);

/// The first screen.
#[derive(Default)]
pub(super) struct Launcher {
    /// The button that is selected in place of the arcade's chosen game, by its place in [`items`].
    button: Option<usize>,
    preview: Option<Demo>,
    idle_ticks: u32,
}

impl Launcher {
    fn selected(&self, arcade: &Arcade) -> usize {
        self.button.or(games::ALL.iter().position(|game| game.id == arcade.game().id)).unwrap_or(0)
    }

    fn select(&mut self, index: usize, arcade: &mut Arcade) {
        if index != self.selected(arcade) {
            arcade.sound(sounds::MENU_MOVE);
            self.button = (index >= games::ALL.len()).then_some(index);
            if let Some(game) = games::ALL.get(index) {
                arcade.select(game);
            }
        }
    }

    fn choose(&self, arcade: &mut Arcade) -> Next {
        arcade.sound(sounds::MENU_SELECT);
        match items()[self.selected(arcade)].0 {
            Item::Game(_) => title::open(arcade),
            Item::Daily => daily::open(arcade),
            Item::Trophies => trophies::open(arcade),
            Item::Options => options::open(),
            Item::Quit => Next::Quit,
        }
    }
}

impl Screen for Launcher {
    fn on_event(&mut self, _: InputEvent, _: &mut Arcade) -> Option<Next> {
        self.idle_ticks = 0;
        None
    }

    /// Going back selects Quit, so that one Esc too many never closes the arcade.
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        let items = items();
        let now = self.selected(arcade);
        let under = |at: Point| items.iter().position(|(_, place)| at.is_in(*place));
        let index = match gesture {
            Gesture::Wheel(..0) => Some(neighbour(now, menu::UP)),
            Gesture::Wheel(_) => Some(neighbour(now, menu::DOWN)),
            Gesture::BACK => Some(items.len() - 1),
            Gesture::Key(action) => Some(neighbour(now, action)),
            Gesture::Click(at) if at.is_in(PREVIEW) => return title::open(arcade),
            Gesture::Hover(at) | Gesture::Click(at) => under(at),
        };
        let Some(index) = index else { return Next::Stay };
        self.select(index, arcade);
        if matches!(gesture, Gesture::CONFIRM | Gesture::Click(_)) {
            self.choose(arcade)
        } else {
            Next::Stay
        }
    }

    fn tick(&mut self, arcade: &mut Arcade) -> Next {
        self.preview.take_if(|demo| !demo.is_of(arcade.game()));
        self.preview.get_or_insert_with(|| Demo::new(arcade.game(), arcade)).tick(arcade);
        self.idle_ticks = (self.idle_ticks + 1) % IDLE_TICKS;
        match self.idle_ticks {
            0 => Next::open(Attract::new(self.selected(arcade), arcade)),
            _ => Next::Stay,
        }
    }

    /// Renders the preview at full size first, and then puts it, halved, into the monitor.
    fn draw_backdrop(&self, canvas: &mut Canvas, frame: &mut Framebuffer, _: &Arcade) {
        canvas.dim(1.0);
        if let Some(demo) = &self.preview {
            demo.draw(canvas);
        }
        canvas.finish(frame);
        let small = halved(frame);
        canvas.sprite(art::BACKDROP, 0, 0, 0);
        canvas.finish(frame);
        small.upscale_into(frame, PREVIEW);
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        canvas.sprite(art::LOGO, 0, 192, 6);
        canvas.sprite(art::BEZEL, 0, PREVIEW.x - 16, PREVIEW.y - 14);
        for (index, (item, place)) in items().into_iter().enumerate() {
            item.draw(canvas, arcade, place, index == self.selected(arcade));
        }
        canvas.panel(BLURB);
        let tagline = Rect { x: BLURB.x + 233, w: BLURB.w - 240, ..BLURB };
        canvas.paragraph(arcade.game().tagline, tagline, Ink::small(STEEL[3]));
        canvas.sprite(arcade.game().logo, 0, BLURB.x + 5, BLURB.y);
        let cap = |action| arcade.bindings().cap(KeySet::Menu, action);
        let hints =
            [(vec![cap(menu::UP), cap(menu::DOWN)], "choose"), (vec![cap(menu::CONFIRM)], "start")];
        canvas.hints(&hints, CARDS.x + CARDS.w / 2, 343);
    }

    fn shows_logo(&self) -> bool {
        true
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(1)
    }
}

/// The picture at half its size, each pixel the mean of four.
fn halved(frame: &Framebuffer) -> Framebuffer {
    let width = frame.width();
    let mut small = Framebuffer::new(width / 2, frame.height() / 2);
    let quarter = |pixel: &u32| pixel >> 2 & 0x3f_3f3f;
    let rows = small.pixels_mut().chunks_exact_mut(width / 2);
    for (row, source) in rows.zip(frame.pixels().chunks_exact(2 * width)) {
        let blocks = source[..width].chunks_exact(2).zip(source[width..].chunks_exact(2));
        for (pixel, (upper, lower)) in row.iter_mut().zip(blocks) {
            *pixel = upper.iter().chain(lower).map(quarter).sum();
        }
    }
    small
}
