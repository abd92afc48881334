//! An option's values as pictures, six at a time.

use super::cards::draw_best;
use crate::app::arcade::Arcade;
use crate::app::targets::Standing;
use crate::app::{levels, modes};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::{ModeCard, Picture, SetupRow};
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Gesture, Icon, Ink};

const COLUMNS: usize = 3;
const PAGE_SIZE: usize = 2 * COLUMNS;
/// From one tile to the next, across and down, in pixels.
const PITCH: (i32, i32) = (110, 88);
/// The room that a gallery takes, in pixels.
pub(super) const WIDTH: i32 = PITCH.0 * COLUMNS as i32;
pub(super) const HEIGHT: i32 = PITCH.1 * 2;

/// One value of the option.
struct Tile {
    value: String,
    label: String,
    picture: &'static Picture,
    place: Rect,
    is_chosen: bool,
    /// How to unlock it, while it is locked.
    lock: Option<&'static str>,
    /// Its best score, if the value is a level that has a board.
    standing: Option<Standing>,
}

/// The page of an option's values that holds the chosen one.
pub(super) struct Gallery {
    pub(super) row: &'static SetupRow,
    heading: String,
    tiles: Vec<Tile>,
}

impl Gallery {
    /// With its top left corner at `x`, `y`.
    pub(super) fn new(
        arcade: &Arcade,
        mode: &ModeCard,
        row: &'static SetupRow,
        (x, y): (i32, i32),
    ) -> Self {
        let spec = arcade.game().option(row.option);
        let values = levels::values(spec, arcade);
        let options = modes::options_for(arcade, mode);
        let chosen =
            values.iter().position(|(value, _)| value == options.get(spec.id)).unwrap_or(0);
        let heading = heading(spec.label, chosen, values.len());
        let tile = |(index, (value, label)): (usize, (String, String))| Tile {
            standing: spec
                .is_level()
                .then(|| standing_with(arcade, mode, spec.id, &value))
                .flatten(),
            picture: &row.pictures[index.min(row.pictures.len() - 1)],
            place: tile_place(index % PAGE_SIZE).offset(x, y),
            is_chosen: index == chosen,
            lock: modes::lock(arcade, row, &options, &value),
            value,
            label,
        };
        let page = values.into_iter().enumerate().skip(chosen / PAGE_SIZE * PAGE_SIZE);
        Self { row, heading, tiles: page.take(PAGE_SIZE).map(tile).collect() }
    }

    /// Chooses the value whose picture a gesture clicks. Returns whether it clicked one.
    pub(super) fn take(&self, gesture: Gesture, arcade: &mut Arcade) -> bool {
        let Some(tile) = self.tiles.iter().find(|tile| gesture.clicks(tile.place)) else {
            return false;
        };
        if let Some(hint) = tile.lock {
            arcade.sound(sounds::MENU_REFUSE);
            arcade.output.tell(Icon::Padlock, hint.into());
        } else {
            arcade.sound(sounds::MENU_SELECT);
            arcade.remember(self.row.option, &tile.value);
        }
        true
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, clock: usize) {
        let first = self.tiles[0].place;
        canvas.text(&self.heading, first.x, first.y - 16, Ink::small(STEEL[2]));
        for tile in &self.tiles {
            tile.draw(canvas, clock);
        }
    }
}

/// The option's label, and the page if there are several.
fn heading(label: &str, chosen: usize, count: usize) -> String {
    match count.div_ceil(PAGE_SIZE) {
        ..2 => label.to_owned(),
        pages => format!("{label}  {}/{pages}", chosen / PAGE_SIZE + 1),
    }
}

fn tile_place(index: usize) -> Rect {
    let column = (index % COLUMNS) as i32;
    let row = (index / COLUMNS) as i32;
    Rect::new(4 + PITCH.0 * column, PITCH.1 * row, PITCH.0 - 4, PITCH.1 - 4)
}

/// The standing of the board that `mode` is for with one option changed.
fn standing_with(arcade: &Arcade, mode: &ModeCard, option: &str, value: &str) -> Option<Standing> {
    let mut options = modes::options_for(arcade, mode);
    options.set(option, value).ok()?;
    let board = modes::board_for(arcade.game(), options)?;
    Some(Standing::new(&arcade.store, arcade.game(), &board))
}

impl Tile {
    /// Only the chosen one moves, and a locked one is a silhouette. A small sprite is doubled.
    fn draw_picture(&self, canvas: &mut Canvas, well: Rect, clock: usize) {
        let centre = vec2((well.x + well.w / 2) as f32, (well.y + well.h / 2) as f32);
        let frame =
            (self.picture.sheet, self.picture.frame(if self.is_chosen { clock } else { 0 }));
        let scale = if 2 * self.picture.sheet.frame_size().1 <= well.h { 2.0 } else { 1.0 };
        let shadow = NIGHT[2].with_alpha(if self.lock.is_some() { 255 } else { 0 });
        canvas.turned(frame, centre, 0.0, Vec2::splat(scale), Style::PLAIN.flash(shadow));
        if self.lock.is_some() {
            canvas.icon(Icon::Padlock, centre.x as i32 - 7, centre.y as i32 - 7);
        }
    }

    fn draw(&self, canvas: &mut Canvas, clock: usize) {
        let well = Rect { h: self.place.h - 16, ..self.place };
        canvas.fill(self.place, NIGHT[0].with_alpha(if self.is_chosen { 60 } else { 130 }));
        self.draw_picture(canvas, well, clock);
        if let Some(standing) = &self.standing {
            draw_best(canvas, standing, well.inset(1));
        }
        if self.is_chosen {
            canvas.outline(self.place, GOLD[4]);
            canvas.highlight(Rect { y: well.bottom() - 1, ..self.place });
        }
        let ink = Ink::small(if self.is_chosen { GOLD[4] } else { STEEL[3] }).centred();
        let label = canvas.shortened(&self.label, well.w - 6, ink);
        canvas.text(&label, well.x + well.w / 2, well.bottom() + 1, ink);
    }
}
