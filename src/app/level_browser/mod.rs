//! The level browser: every level as a thumbnail, to edit, play, share, rename, copy or delete.

mod actions;
mod shelf;

use shelf::{Source, Tile};

use super::arcade::Arcade;
use super::levels;
use super::screen::{BACK_BUTTON, Next, PAGE, Pager, Screen, draw_page};
use crate::assets::arcade::sounds;
use crate::engine::LevelTools;
use crate::gfx::Rect;
use crate::input::{Device, InputEvent, KeySet, Point, menu};
use crate::ui::{Canvas, Gesture, Ink};

const COLUMNS: usize = 4;
const PAGE_SIZE: usize = 3 * COLUMNS;
/// The first tile, and the step from one to the next, across and down. In pixels.
const FIRST_TILE: Rect = Rect::new(38, 50, 138, 74);
const PITCH: (i32, i32) = (142, 79);
/// Where the selected tile is described.
const CAPTION: Rect = Rect::new(38, 288, 564, 30);

/// The grid of levels.
struct Browser {
    tools: &'static LevelTools,
    tiles: Vec<Tile>,
    selected: usize,
}

pub(super) fn open(arcade: &mut Arcade) -> Next {
    let Some(tools) = arcade.game().level_tools else { return Next::Stay };
    Next::open(Browser { tools, tiles: shelf::tiles(arcade, tools), selected: 0 })
}

/// The place of the tile with this index, on its page.
fn place(index: usize) -> Rect {
    let on_page = index % PAGE_SIZE;
    FIRST_TILE.offset(PITCH.0 * (on_page % COLUMNS) as i32, PITCH.1 * (on_page / COLUMNS) as i32)
}

impl Browser {
    fn pager(&self) -> Pager {
        Pager { index: self.selected / PAGE_SIZE, count: self.tiles.len().div_ceil(PAGE_SIZE) }
    }

    /// The indices of the tiles on the selected one's page.
    fn shown(&self) -> std::ops::Range<usize> {
        let first = self.pager().index * PAGE_SIZE;
        first..self.tiles.len().min(first + PAGE_SIZE)
    }

    fn under(&self, at: Point) -> Option<usize> {
        self.shown().find(|&index| at.is_in(place(index)))
    }

    /// The tile that a gesture leads to, if it is on one.
    fn aim(&self, gesture: Gesture) -> Option<usize> {
        let step = match gesture {
            Gesture::Hover(at) | Gesture::Click(at) => return self.under(at),
            Gesture::Key(menu::LEFT) => -1,
            Gesture::Key(menu::RIGHT) => 1,
            Gesture::Key(menu::UP) if self.selected >= COLUMNS => -(COLUMNS as isize),
            Gesture::Key(menu::DOWN) => COLUMNS as isize,
            Gesture::Key(_) => 0,
            Gesture::Wheel(_) => return None,
        };
        Some(self.selected.saturating_add_signed(step).min(self.tiles.len() - 1))
    }

    fn turn_page(&mut self, gesture: Gesture, arcade: &mut Arcade) {
        let mut pager = self.pager();
        pager.take(gesture, arcade);
        self.selected =
            (pager.index * PAGE_SIZE + self.selected % PAGE_SIZE).min(self.tiles.len() - 1);
    }

    fn confirm(&mut self, arcade: &mut Arcade) -> Next {
        arcade.sound(sounds::MENU_SELECT);
        let tools = self.tools;
        match &self.tiles[self.selected] {
            Tile::New => {
                levels::unless_unsaved(arcade, move |arcade| levels::make_new(tools, arcade))
            }
            Tile::Paste => self.paste(arcade),
            Tile::Level(listed) => actions::menu(listed.source.clone(), tools),
        }
    }

    fn paste(&mut self, arcade: &mut Arcade) -> Next {
        match actions::paste(self.tools, arcade) {
            Ok(path) => {
                self.reload(arcade);
                let pasted = Source::Saved(path);
                let index = self.tiles.iter().position(|tile| tile.source() == Some(&pasted));
                self.selected = index.unwrap_or(self.selected);
            }
            Err(message) => arcade.output.refuse(message),
        }
        Next::Stay
    }

    /// Lists the files anew, and selects a level that was not there before: a copy, or a new name.
    fn reload(&mut self, arcade: &Arcade) {
        let before = std::mem::replace(&mut self.tiles, shelf::tiles(arcade, self.tools));
        let is_new = |tile: &Tile| before.iter().all(|old| old.source() != tile.source());
        let fresh = self.tiles.iter().position(is_new);
        self.selected = fresh.unwrap_or(self.selected).min(self.tiles.len() - 1);
    }
}

impl Screen for Browser {
    /// C copies and V pastes, with or without Ctrl.
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        let InputEvent::Down(key) = event else { return None };
        let is_free = arcade.bindings().menu_action(key).is_none();
        match (arcade.bindings().caps.of(key), &self.tiles[self.selected]) {
            ("V", _) if is_free => Some(self.paste(arcade)),
            ("C", Tile::Level(listed)) if is_free => {
                actions::share(listed, arcade);
                Some(Next::Stay)
            }
            _ => None,
        }
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        if gesture == Gesture::BACK || gesture.clicks(BACK_BUTTON) {
            arcade.sound(sounds::MENU_BACK);
            return Next::Close;
        }
        let Some(aim) = self.aim(gesture) else {
            self.turn_page(gesture, arcade);
            return Next::Stay;
        };
        let has_moved = std::mem::replace(&mut self.selected, aim) != aim;
        if matches!(gesture, Gesture::CONFIRM | Gesture::Click(_)) {
            return self.confirm(arcade);
        }
        if has_moved {
            arcade.sound(sounds::MENU_MOVE);
        }
        Next::Stay
    }

    fn on_uncovered(&mut self, arcade: &Arcade) {
        self.reload(arcade);
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        draw_page(canvas, arcade, "Levels", "Back");
        self.pager().draw(canvas, "Page");
        for index in self.shown() {
            self.tiles[index].draw(canvas, place(index), index == self.selected);
        }
        let (caption, color) = self.tiles[self.selected].caption();
        canvas.paragraph(&caption, CAPTION, Ink::small(color).centred());
        let mut hints = vec![(vec![arcade.bindings().cap(KeySet::Menu, menu::CONFIRM)], "Choose")];
        if arcade.bindings().caps.device(KeySet::Menu) == Device::Keyboard {
            hints.extend([(vec!["C"], "Copy its code"), (vec!["V"], "Paste a code")]);
        }
        canvas.hints(&hints, PAGE.right() - 180, BACK_BUTTON.y + 2);
    }
}
