//! Level files: TOML, with the map drawn in characters.

use serde::Serialize;
use toml::Spanned;
use toml::de::DeValue;

use super::{Axis, Cell, Level, MAX_COLUMNS, ROWS, Theme, Tile, Trap};
use crate::text::{
    ParseError, check_format, decode, error_at, excerpt, parse_table, printable, to_toml,
};

const FORMAT: u32 = 2;
const KEYS: [&str; 7] = ["format", "name", "theme", "time_limit", "planned", "chase", "map"];
const MAX_NAME_CHARS: usize = 80;
const MAX_TIME_LIMIT_SECONDS: u32 = 3600;

/// How many entries of [`LEGEND`] format 1 has.
const FORMAT_1_TILES: usize = 10;
const LEGEND: [(char, Tile); 20] = [
    ('.', Tile::Air),
    ('#', Tile::Ground),
    ('S', Tile::Start),
    ('F', Tile::Door),
    ('^', Tile::Trap(Trap::Spikes)),
    ('~', Tile::Trap(Trap::Glue)),
    ('T', Tile::Trap(Trap::Turret)),
    ('B', Tile::Trap(Trap::Block)),
    ('*', Tile::Trap(Trap::Mine)),
    ('L', Tile::Trap(Trap::Lightning)),
    ('R', Tile::Trap(Trap::RearTurret)),
    ('J', Tile::Trap(Trap::Spring)),
    ('<', Tile::Trap(Trap::ConveyorLeft)),
    ('>', Tile::Trap(Trap::ConveyorRight)),
    ('%', Tile::Trap(Trap::Crumbling)),
    ('X', Tile::Trap(Trap::Saw)),
    ('P', Tile::Trap(Trap::Platform)),
    ('C', Tile::Trap(Trap::Coffee)),
    ('-', Tile::Rail(Axis::Horizontal)),
    ('|', Tile::Rail(Axis::Vertical)),
];

impl Tile {
    /// Its character in a map.
    pub(in super::super) fn symbol(self) -> char {
        LEGEND.iter().find(|entry| entry.1 == self).expect("the legend has every tile").0
    }

    /// The tile for a character of a map, in either case. A space is air.
    pub(in super::super) fn from_symbol(symbol: char) -> Option<Self> {
        let plain =
            if matches!(symbol, ' ' | '\u{a0}') { '.' } else { symbol.to_ascii_uppercase() };
        LEGEND.iter().find(|entry| entry.0 == plain).map(|entry| entry.1)
    }
}

/// What a file says before its map.
#[derive(Serialize)]
struct Header<'a> {
    format: u32,
    name: &'a str,
    theme: &'a str,
    time_limit: u32,
    planned: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    chase: bool,
}

impl Level {
    /// Reads the text of a level file, which may be just a message with a level's code in it.
    pub(in super::super) fn parse(text: &str) -> Result<Self, ParseError> {
        let text = &decode(text.as_bytes())?;
        if super::code::is_message(text) {
            return Self::from_code(text);
        }
        check_format(text, FORMAT)?;
        let table = parse_table(text)?.into_inner();
        let missing =
            || ParseError::new("there is no `map`; a level needs map = ''' and rows of tiles");
        let mut level = Map::new(text, table.get("map").ok_or_else(missing)?)?.level()?;
        for (key, value) in &table {
            if !KEYS.contains(&key.get_ref().as_ref()) {
                return Err(error_at(text, key.span().start, unknown_key(key.get_ref())));
            }
            let read = level.read_field(key.get_ref(), value.get_ref());
            read.map_err(|cause| error_at(text, value.span().start, cause))?;
        }
        Ok(level)
    }

    /// Takes the value of one of the [`KEYS`].
    fn read_field(&mut self, key: &str, value: &DeValue) -> Result<(), String> {
        let flag = || value.as_bool().ok_or(format!("`{key}` must be true or false"));
        match key {
            "name" => self.name = name(value)?,
            "theme" => self.theme = theme(value)?,
            "time_limit" => self.time_limit = time_limit(value)?,
            "planned" => self.planned = flag()?,
            "chase" => self.chase = flag()?,
            _ => {}
        }
        Ok(())
    }

    /// The text that [`parse`](Self::parse) reads back as this level.
    pub(in super::super) fn to_text(&self) -> String {
        let Self { ref name, time_limit, planned, chase, .. } = *self;
        let format = self.oldest_format();
        let header = Header { format, name, theme: self.theme.id(), time_limit, planned, chase };
        let header = to_toml(&header).expect("a header holds only plain values");
        let rows = (0..ROWS as usize).map(|row| self.row_text(row));
        let map: String = rows.skip_while(|row| row.trim_matches(['.', '\n']).is_empty()).collect();
        format!("{header}map = '''\n{map}'''\n")
    }

    /// The oldest format that can hold it, so that earlier releases open all that they can play.
    fn oldest_format(&self) -> u32 {
        let is_old = |tile: &Tile| LEGEND[..FORMAT_1_TILES].iter().any(|entry| entry.1 == *tile);
        let has_old_theme = matches!(self.theme, Theme::Street | Theme::Park | Theme::Works);
        let has_old_tiles = self.columns.iter().flatten().all(is_old);
        if has_old_theme && has_old_tiles && !self.chase { 1 } else { FORMAT }
    }

    fn row_text(&self, row: usize) -> String {
        self.columns.iter().map(|column| column[row].symbol()).chain(['\n']).collect()
    }
}

fn unknown_key(key: &str) -> String {
    format!("there is no key `{}`; the keys are {}", excerpt(key), KEYS.join(", "))
}

fn name(value: &DeValue) -> Result<String, String> {
    let name = value.as_str().ok_or("`name` must be text in quotes")?;
    Ok(printable(name).trim().chars().take(MAX_NAME_CHARS).collect())
}

fn theme(value: &DeValue) -> Result<Theme, String> {
    let theme = value.as_str().and_then(Theme::named);
    theme.ok_or(r#"`theme` must be "street", "park", "works", "underground" or "heaven""#.into())
}

fn time_limit(value: &DeValue) -> Result<u32, String> {
    let seconds = match value {
        DeValue::Integer(n) => u32::from_str_radix(n.as_str(), n.radix()).ok(),
        DeValue::Float(n) => n.as_str().trim_end_matches('0').trim_end_matches('.').parse().ok(),
        DeValue::String(quoted) => quoted.trim().parse().ok(),
        _ => None,
    };
    let most = MAX_TIME_LIMIT_SECONDS;
    let refusal = || format!("`time_limit` must be a whole number of seconds, from 1 to {most}");
    seconds.filter(|seconds| (1..=most).contains(seconds)).ok_or_else(refusal)
}

/// A map as it stands in its file, so that an error can point into it.
struct Map<'a> {
    file: &'a str,
    drawing: &'a str,
    /// The byte of the file where the value opens.
    opening: usize,
    /// The byte where the drawing begins, unless it is written with escapes.
    verbatim: Option<usize>,
}

impl<'a> Map<'a> {
    fn new(file: &'a str, value: &'a Spanned<DeValue>) -> Result<Self, ParseError> {
        let opening = value.span().start;
        let refusal = || error_at(file, opening, "`map` must be rows of tiles between ''' and '''");
        let drawing = value.get_ref().as_str().ok_or_else(refusal)?;
        let verbatim = file[value.span()].rfind(drawing).map(|offset| opening + offset);
        Ok(Self { file, drawing, opening, verbatim })
    }

    /// The level with this map and nothing else given.
    fn level(&self) -> Result<Level, ParseError> {
        let rows = self.rows()?;
        let width = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
        let mut level = Level::blank(width);
        let mut landmarks = [(Tile::Start, None), (Tile::Door, None)];
        for (row, (begins, text)) in (ROWS as usize - rows.len()..).zip(rows) {
            for (column, (offset, symbol)) in text.char_indices().enumerate() {
                let cell = Cell::new(column as i32, row as i32);
                let tile = read_tile(symbol, cell, &mut landmarks);
                level.set(cell, tile.map_err(|cause| self.error(begins + offset, cause))?);
            }
        }
        let lacks = |what| error_at(self.file, self.opening, format!("the map has no {what}"));
        level.start = landmarks[0].1.ok_or_else(|| lacks("start (S)"))?;
        level.door = landmarks[1].1.ok_or_else(|| lacks("door (F)"))?;
        Ok(level)
    }

    /// Each row with its offset in the drawing. Blank lines above and below the map are no rows.
    fn rows(&self) -> Result<Vec<(usize, &'a str)>, ParseError> {
        let mut rows = Vec::new();
        let mut offset = 0;
        for line in self.drawing.trim_end().split('\n') {
            if !rows.is_empty() || !line.trim_end().is_empty() {
                rows.push((offset, line.trim_end()));
            }
            offset += line.len() + 1;
        }
        match rows.get(ROWS as usize) {
            Some(&(begins, _)) => {
                let cause = format!("the map has {} rows; the most is {ROWS}", rows.len());
                Err(self.error(begins, cause))
            }
            None => Ok(rows),
        }
    }

    fn error(&self, offset: usize, cause: String) -> ParseError {
        error_at(self.file, self.verbatim.map_or(self.opening, |begins| begins + offset), cause)
    }
}

/// The tile for a character. Notes where the tiles are that a map has just one of.
fn read_tile(
    symbol: char,
    cell: Cell,
    landmarks: &mut [(Tile, Option<Cell>)],
) -> Result<Tile, String> {
    if cell.column as usize >= MAX_COLUMNS {
        return Err(format!("the row is too long; the most is {MAX_COLUMNS} columns"));
    }
    let Some(tile) = Tile::from_symbol(symbol) else {
        let shown = if symbol == '\t' { "a tab".to_owned() } else { format!("{symbol:?}") };
        let symbols = LEGEND.map(|entry| entry.0.to_string()).join(" ");
        return Err(format!("{shown} is not a tile; the tiles are {symbols}"));
    };
    let landmark = landmarks.iter_mut().find(|landmark| landmark.0 == tile);
    match landmark.and_then(|landmark| landmark.1.replace(cell)) {
        Some(_) => Err(format!("this is a second {}; a map has just one", tile.symbol())),
        None => Ok(tile),
    }
}
