//! Level files: TOML, with the map drawn in characters.

use serde::Serialize;
use toml::Spanned;
use toml::de::DeValue;

use super::{Cell, Level, ROWS, Theme, Tile, Trap};
use crate::text::{ParseError, check_format, decode, error_at, parse_table, printable, to_toml};

const FORMAT: u32 = 1;
const MOST_COLUMNS: usize = 400;
const LONGEST_NAME_CHARS: usize = 80;
const LONGEST_TIME_LIMIT_SECONDS: u32 = 3600;
/// Without a time limit, a level gets half a second a column, and at least this.
const USUAL_TIME_LIMIT_SECONDS: u32 = 60;

const LEGEND: [(char, Tile); 10] = [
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
];

/// What a file says before its map.
#[derive(Serialize)]
struct Header<'a> {
    format: u32,
    name: &'a str,
    theme: &'a str,
    time_limit: u32,
    planned: bool,
}

impl Level {
    /// Reads the text of a level file.
    pub(in super::super) fn parse(text: &str) -> Result<Self, ParseError> {
        let text = &decode(text.as_bytes())?;
        check_format(text, FORMAT)?;
        let table = parse_table(text)?.into_inner();
        let missing =
            || ParseError::new("there is no `map`; a level needs map = ''' and rows of tiles");
        let mut level = Map::new(text, table.get("map").ok_or_else(missing)?)?.level()?;
        for (key, value) in &table {
            match level.read_field(key.get_ref(), value.get_ref()) {
                Some(read) => read.map_err(|cause| error_at(text, value.span().start, cause))?,
                None => return Err(error_at(text, key.span().start, unknown_key(key.get_ref()))),
            }
        }
        Ok(level)
    }

    /// Takes the value of a key, or gives `None` if levels have no such key.
    fn read_field(&mut self, key: &str, value: &DeValue) -> Option<Result<(), String>> {
        Some(match key {
            "format" | "map" => Ok(()),
            "name" => name(value).map(|name| self.name = name),
            "theme" => theme(value).map(|theme| self.theme = theme),
            "time_limit" => time_limit(value).map(|limit| self.time_limit = limit),
            "planned" => {
                let planned = value.as_bool().ok_or("`planned` must be true or false".into());
                planned.map(|planned| self.planned = planned)
            }
            _ => return None,
        })
    }

    /// The text that [`parse`](Self::parse) reads back as this level.
    pub(in super::super) fn to_text(&self) -> String {
        let Self { ref name, time_limit, planned, .. } = *self;
        let header = Header { format: FORMAT, name, theme: self.theme.id(), time_limit, planned };
        let header = to_toml(&header).expect("a header holds only plain values");
        let rows = (0..ROWS as usize).map(|row| self.row_text(row));
        let map: String = rows.skip_while(|row| row.trim_matches(['.', '\n']).is_empty()).collect();
        format!("{header}map = '''\n{map}'''\n")
    }

    fn row_text(&self, row: usize) -> String {
        let symbol = |tile| LEGEND.iter().find(|entry| entry.1 == tile).map(|entry| entry.0);
        self.columns.iter().filter_map(|column| symbol(column[row])).chain(['\n']).collect()
    }
}

fn unknown_key(key: &str) -> String {
    let key: String = printable(key).chars().take(LONGEST_NAME_CHARS).collect();
    format!("there is no key `{key}`; the keys are format, name, theme, time_limit, planned, map")
}

fn name(value: &DeValue) -> Result<String, String> {
    let name = value.as_str().ok_or("`name` must be text in quotes")?;
    Ok(printable(name).trim().chars().take(LONGEST_NAME_CHARS).collect())
}

fn theme(value: &DeValue) -> Result<Theme, String> {
    let theme = value.as_str().and_then(Theme::named);
    theme.ok_or(r#"`theme` must be "street", "park" or "works""#.into())
}

fn time_limit(value: &DeValue) -> Result<u32, String> {
    let seconds = match value {
        DeValue::Integer(n) => u32::from_str_radix(n.as_str(), n.radix()).ok(),
        DeValue::Float(n) => n.as_str().trim_end_matches('0').trim_end_matches('.').parse().ok(),
        DeValue::String(quoted) => quoted.trim().parse().ok(),
        _ => None,
    };
    let most = LONGEST_TIME_LIMIT_SECONDS;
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
        let mut columns = vec![[Tile::Air; ROWS as usize]; width.min(MOST_COLUMNS)];
        let mut landmarks = [(Tile::Start, None), (Tile::Door, None)];
        for (row, (begins, text)) in (ROWS as usize - rows.len()..).zip(rows) {
            for (column, (offset, symbol)) in text.char_indices().enumerate() {
                let cell = Cell::new(column as i32, row as i32);
                let tile = read_tile(symbol, cell, &mut landmarks);
                columns[column][row] = tile.map_err(|cause| self.error(begins + offset, cause))?;
            }
        }
        let lacks = |what| error_at(self.file, self.opening, format!("the map has no {what}"));
        let start = landmarks[0].1.ok_or_else(|| lacks("start (S)"))?;
        let door = landmarks[1].1.ok_or_else(|| lacks("door (F)"))?;
        let (name, theme) = ("Untitled".to_owned(), Theme::Street);
        let time_limit = USUAL_TIME_LIMIT_SECONDS.max(width as u32 / 2);
        Ok(Level { name, theme, time_limit, planned: false, start, door, columns })
    }

    /// Each row with its offset in the drawing. Blank lines above and below the map are no rows.
    fn rows(&self) -> Result<Vec<(usize, &'a str)>, ParseError> {
        let lines = self.drawing.trim_end().split('\n').scan(0, |next, line| {
            Some((std::mem::replace(next, *next + line.len() + 1), line.trim_end()))
        });
        let rows: Vec<_> = lines.skip_while(|(_, row)| row.is_empty()).collect();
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
    if cell.column as usize >= MOST_COLUMNS {
        return Err(format!("the row is too long; the most is {MOST_COLUMNS} columns"));
    }
    let plain = if matches!(symbol, ' ' | '\u{a0}') { '.' } else { symbol.to_ascii_uppercase() };
    let Some(&(_, tile)) = LEGEND.iter().find(|entry| entry.0 == plain) else {
        let shown = if symbol == '\t' { "a tab".to_owned() } else { format!("{symbol:?}") };
        return Err(format!("{shown} is not a tile; the tiles are . # S F ^ ~ T B * L"));
    };
    let landmark = landmarks.iter_mut().find(|landmark| landmark.0 == tile);
    match landmark.and_then(|landmark| landmark.1.replace(cell)) {
        Some(_) => Err(format!("this is a second {plain}; a map has just one")),
        None => Ok(tile),
    }
}
