//! Levels as the arcade's level browser sees them.

use toml_edit::{DocumentMut, value};

use crate::assets::gods_plan::{HEAD, ICON};
use crate::assets::palette::{EARTH, GOLD, LEAF, NIGHT, RED, SKIN, SKY, STEEL, VIOLET};
use crate::engine::{AnyLevel, LevelTools};
use crate::games::gods_plan::level::{Cell, Level, ROWS, Theme, Tile, Trap, base};
use crate::gfx::{Color, Rect, Style};
use crate::math::vec2;
use crate::text::ParseError;
use crate::ui::Canvas;

/// The least width of a piece in a thumbnail, in pixels.
const PIECE_PIXELS: i32 = 2;

pub(crate) static LEVEL_TOOLS: LevelTools = LevelTools {
    making: &[("mode", "make")],
    playing: &[("mode", "quick"), ("god", "none"), ("theme", "auto"), ("story", "never")],
    blank: || Level::bare_road().to_text(),
    built_in,
    read: |text| StoredLevel::boxed(Level::parse(text), text),
    read_code: |message| StoredLevel::boxed(Level::from_code(message), ""),
};

fn built_in(id: &str) -> Option<String> {
    let index = base::CHOICES.iter().position(|choice| choice.id == id)?;
    Some(base::level(index).to_text())
}

/// Such as `48 tiles, 3 pieces`.
pub(super) fn size_in_words(level: &Level) -> String {
    let pieces = level.traps().count();
    format!("{} tiles, {pieces} {}", level.width(), if pieces == 1 { "piece" } else { "pieces" })
}

/// A level, with the text of its file if it has one.
struct StoredLevel {
    level: Level,
    file: String,
}

impl StoredLevel {
    fn boxed(
        level: Result<Level, ParseError>,
        file: &str,
    ) -> Result<Box<dyn AnyLevel>, ParseError> {
        Ok(Box::new(Self { level: level?, file: file.to_owned() }))
    }
}

impl AnyLevel for StoredLevel {
    fn name(&self) -> &str {
        Some(self.level.name.as_str()).filter(|name| !name.is_empty()).unwrap_or("Untitled")
    }

    fn facts(&self) -> String {
        let level = &self.level;
        format!("{}, {} s, {} theme", size_in_words(level), level.time_limit, level.theme.id())
    }

    /// A file keeps its comments and its layout.
    fn text(&self, name: &str) -> String {
        match self.file.parse::<DocumentMut>() {
            Ok(mut file) if file.contains_key("map") => {
                file["name"] = value(name);
                file.to_string()
            }
            _ => self.level.named(name).to_text(),
        }
    }

    fn code(&self, name: &str) -> String {
        self.level.named(name).to_code()
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas, area: Rect) {
        let level = &self.level;
        let colors = Colors::of(level.theme);
        canvas.clipped(area, |canvas| {
            draw_sky(canvas, &colors, area);
            draw_tiles(canvas, level, &colors, area);
            for (cell, sheet, frame) in [(level.door, ICON, 2), (level.start, HEAD, 0)] {
                let place = squeezed(level, cell, area);
                let x = place.x.clamp(area.x + 7, area.right() - 7);
                canvas.centred(
                    sheet,
                    frame,
                    vec2(x as f32, place.bottom() as f32 - 7.0),
                    Style::PLAIN,
                );
            }
        });
    }
}

/// What a theme comes down to in a thumbnail.
struct Colors {
    zenith: Color,
    horizon: Color,
    surface: Color,
    earth: Color,
}

impl Colors {
    fn of(theme: Theme) -> Self {
        let [zenith, horizon, surface, earth] = match theme {
            Theme::Street => [SKY[2], SKY[4], STEEL[2], EARTH[1]],
            Theme::Park => [GOLD[2], GOLD[4], LEAF[4], EARTH[2]],
            Theme::Works => [NIGHT[3], SKIN[1], GOLD[1], STEEL[0]],
            Theme::Underground => [NIGHT[1], LEAF[1], STEEL[3], STEEL[0]],
            Theme::Heaven => [VIOLET[2], SKIN[2], GOLD[3], STEEL[4]],
        };
        Self { zenith, horizon, surface, earth }
    }
}

fn draw_sky(canvas: &mut Canvas, colors: &Colors, area: Rect) {
    const BANDS: i32 = 6;
    for band in 0..BANDS {
        let color = colors.zenith.mix(colors.horizon, band as f32 / (BANDS - 1) as f32);
        let y = area.y + area.h * band / BANDS;
        canvas.fill(Rect { y, h: area.h / BANDS + 1, ..area }, color);
    }
}

/// The ground, and then the pieces over it.
fn draw_tiles(canvas: &mut Canvas, level: &Level, colors: &Colors, area: Rect) {
    let is_ground = |cell| level.contains(cell) && level.tile(cell) == Tile::Ground;
    for cell in Cell::all_in(level.bounds()).filter(|&cell| is_ground(cell)) {
        let place = squeezed(level, cell, area);
        canvas.fill(place, colors.earth);
        if !is_ground(cell.offset(0, -1)) {
            canvas.fill(Rect { h: 1, ..place }, colors.surface);
        }
    }
    for piece in level.traps() {
        let place = squeezed(level, piece.cell, area);
        canvas.fill(Rect { w: place.w.max(PIECE_PIXELS), ..place }, color_of(piece.trap));
    }
}

/// A cell's place when the whole level fills `area`. It is at least a pixel wide.
fn squeezed(level: &Level, cell: Cell, area: Rect) -> Rect {
    let x = |column| area.x + column * area.w / level.width();
    let y = |row| area.y + row * area.h / ROWS;
    let width = (x(cell.column + 1) - x(cell.column)).max(1);
    Rect::new(x(cell.column), y(cell.row), width, y(cell.row + 1) - y(cell.row))
}

/// Red for what kills, brown for what is stood on, and violet for the rest.
fn color_of(trap: Trap) -> Color {
    use Trap::*;
    match trap {
        Spikes | Turret | RearTurret | Mine | Lightning | Saw => RED[2],
        Block | Crumbling | Platform => EARTH[3],
        Glue | Spring | ConveyorLeft | ConveyorRight | Coffee => VIOLET[1],
    }
}
