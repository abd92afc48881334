//! What the level browser lists, and how each thing is drawn.

use std::cell::OnceCell;
use std::path::PathBuf;

use crate::app::arcade::Arcade;
use crate::app::levels;
use crate::assets::arcade::LEVEL_TILES;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL};
use crate::engine::{AnyLevel, Choice, LevelTools};
use crate::gfx::{Color, Rect, Style};
use crate::math::vec2;
use crate::store::{LEVEL_LIMIT_BYTES, Note, level_name};
use crate::text::{ParseError, printable, read_file};
use crate::ui::{Canvas, Ink};

/// The height of the strip under a thumbnail that holds its name, in pixels.
const LABEL_HEIGHT: i32 = 18;

/// Where a level is kept.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Source {
    Draft(PathBuf),
    Saved(PathBuf),
    BuiltIn(&'static Choice),
}

/// A level, which is read when it is first looked at: there may be hundreds.
pub(super) struct Listed {
    pub(super) source: Source,
    pub(super) tools: &'static LevelTools,
    level: OnceCell<Result<Box<dyn AnyLevel>, String>>,
}

/// One place in the browser.
pub(super) enum Tile {
    New,
    Paste,
    Level(Listed),
}

/// The two ways to get another level, then the drafts, the saved levels and the built-in ones.
pub(super) fn tiles(arcade: &Arcade, tools: &'static LevelTools) -> Vec<Tile> {
    let drafts = levels::drafts(arcade).into_iter().map(Source::Draft);
    let saved = arcade.store.levels().into_iter().map(Source::Saved);
    let built_in = arcade.game().level_option().into_iter().flat_map(|spec| spec.choices());
    let sources = drafts.chain(saved).chain(built_in.map(Source::BuiltIn));
    let levels = sources.map(|source| Tile::Level(Listed::new(source, tools)));
    [Tile::New, Tile::Paste].into_iter().chain(levels).collect()
}

impl Listed {
    pub(super) fn new(source: Source, tools: &'static LevelTools) -> Self {
        Self { source, tools, level: OnceCell::new() }
    }

    /// The level, or what is wrong with its file.
    pub(super) fn level(&self) -> Result<&dyn AnyLevel, String> {
        self.level.get_or_init(|| self.read()).as_deref().map_err(String::clone)
    }

    /// A saved level goes by its file's name, as it does in every menu, and a draft by the name that
    /// it was last saved under.
    pub(super) fn name(&self) -> String {
        match &self.source {
            Source::Saved(path) => level_name(path),
            Source::BuiltIn(choice) => choice.label.to_owned(),
            Source::Draft(path) => {
                let saved_as = Note::Name.read(path).filter(|name| !name.is_empty());
                saved_as
                    .unwrap_or_else(|| self.level().map_or(level_name(path), |it| it.name().into()))
            }
        }
    }

    fn read(&self) -> Result<Box<dyn AnyLevel>, String> {
        let read = |text: String| (self.tools.read)(&text);
        match &self.source {
            Source::Draft(path) | Source::Saved(path) => {
                let file = path.file_name().unwrap_or_default().display();
                let level = read_file(path, LEVEL_LIMIT_BYTES).and_then(read);
                level.map_err(|error| printable(&error.in_file(file)))
            }
            Source::BuiltIn(choice) => {
                let text = (self.tools.built_in)(choice.id).ok_or(ParseError::new("no such level"));
                text.and_then(read).map_err(|error| error.in_file(choice.id))
            }
        }
    }

    /// Its thumbnail, with a tag in the corner unless it is built in.
    pub(super) fn draw(&self, canvas: &mut Canvas, well: Rect) {
        match self.level() {
            Ok(level) => level.draw_thumbnail(canvas, well),
            Err(_) => draw_symbol(canvas, 2, well),
        }
        match self.source {
            Source::Draft(_) => draw_tag(canvas, "Draft", well, GOLD[3]),
            Source::Saved(_) => draw_tag(canvas, "Yours", well, LEAF[6]),
            Source::BuiltIn(_) => {}
        }
    }
}

impl Tile {
    pub(super) fn source(&self) -> Option<&Source> {
        if let Self::Level(listed) = self { Some(&listed.source) } else { None }
    }

    /// A line on it, and that line's colour.
    pub(super) fn caption(&self) -> (String, Color) {
        match self {
            Self::New => ("Start from a bare road.".into(), SKY[3]),
            Self::Paste => ("Add the level whose code is on the clipboard.".into(), SKY[3]),
            Self::Level(listed) => match listed.level() {
                Ok(level) => (level.facts(), SKY[3]),
                Err(message) => (message, RED[3]),
            },
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, place: Rect, is_selected: bool) {
        let well = Rect { h: place.h - LABEL_HEIGHT + 2, ..place }.inset(2);
        canvas.fill(place, NIGHT[0].with_alpha(150));
        match self {
            Self::New => draw_symbol(canvas, 0, well),
            Self::Paste => draw_symbol(canvas, 1, well),
            Self::Level(listed) => listed.draw(canvas, well),
        }
        if is_selected {
            canvas.highlight(Rect { y: well.bottom(), h: LABEL_HEIGHT, ..place });
            canvas.outline(place, GOLD[4]);
        }
        let ink = Ink::small(if is_selected { GOLD[4] } else { STEEL[3] }).centred();
        let label = canvas.shortened(&self.label(), well.w - 8, ink);
        canvas.text(&label, well.x + well.w / 2, well.bottom() + 2, ink);
    }

    fn label(&self) -> String {
        match self {
            Self::New => "New level".into(),
            Self::Paste => "Paste a code".into(),
            Self::Level(listed) => listed.name(),
        }
    }
}

/// A frame of the sheet of pictures for tiles that show no level.
fn draw_symbol(canvas: &mut Canvas, frame: usize, well: Rect) {
    let centre = vec2((well.x + well.w / 2) as f32, (well.y + well.h / 2) as f32);
    canvas.fill(well, NIGHT[2]);
    canvas.centred(LEVEL_TILES, frame, centre, Style::PLAIN);
}

fn draw_tag(canvas: &mut Canvas, tag: &str, well: Rect, color: Color) {
    let width = canvas.text_width(tag, Ink::small(color)) + 6;
    canvas.fill(Rect { w: width, h: 12, ..well }, NIGHT[0].with_alpha(215));
    canvas.text(tag, well.x + 3, well.y - 1, Ink::small(color));
}
