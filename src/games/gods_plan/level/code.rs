//! Level codes: a whole level as one word of letters and digits, for a chat message.
//!
//! A code is [`MARKER`], one digit of version, and then a [`Packed`] level and its checksum in
//! base 32. It holds nothing that chat programs take for formatting, and it knows its own end, so
//! the words around it do no harm.

use serde::{Deserialize, Serialize};

use super::{Cell, Level, MAX_COLUMNS, ROWS, Theme, Tile};
use crate::text::{ParseError, error_at, fingerprint};

const MARKER: &str = "GODSPLAN";
const VERSION: char = '1';
/// Crockford's digits, which leave out the letters that look like others.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_A_DIGIT: u32 = 5;
/// The longest text that is searched for a code, which is the size limit of a level file.
const MAX_MESSAGE_BYTES: usize = 256 << 10;
const DAMAGED: &str = "the level code is cut short or damaged; ask for it again";

/// A level as a code holds it. Players keep codes, so this never changes within a version.
///
/// Cells are numbered in reading order, and each list gives the step from one number to the next.
#[derive(Serialize, Deserialize)]
struct Packed {
    name: String,
    /// An index into [`Theme::ALL`].
    theme: u8,
    time_limit: u32,
    planned: bool,
    chase: bool,
    width: u16,
    /// Where the ground starts or stops differing from that of the row above.
    ground_edges: Vec<u16>,
    /// Everything but air and ground, with its character in a map.
    others: Vec<(u16, u8)>,
}

impl Level {
    pub(in super::super) fn to_code(&self) -> String {
        Packed::of(self).to_code()
    }

    /// Reads the first code in a message, and checks its level as that of a file.
    pub(in super::super) fn from_code(message: &str) -> Result<Self, ParseError> {
        if message.len() > MAX_MESSAGE_BYTES {
            return Err(ParseError::new("this is far too long for a level code"));
        }
        let missing = || ParseError::new(format!("there is no level code; one starts {MARKER}1"));
        let begins = find(message).ok_or_else(missing)?;
        read(&message[begins + MARKER.len()..]).map_err(|cause| error_at(message, begins, cause))
    }
}

/// Whether a text is a message with a code in it, and not a level file that mentions one.
pub(super) fn is_message(text: &str) -> bool {
    let sets_map = |line: &str| line.split_once('=').is_some_and(|it| it.0.trim() == "map");
    find(text).is_some() && !text.lines().any(sets_map)
}

/// The byte at which the first code begins.
fn find(message: &str) -> Option<usize> {
    let capitals = message.to_ascii_uppercase();
    let has_version = |&at: &usize| {
        let mut rest = capitals[at + MARKER.len()..].chars();
        rest.next().is_some_and(|version| version.is_ascii_digit())
    };
    capitals.match_indices(MARKER).map(|found| found.0).find(has_version)
}

/// Reads what follows the marker.
fn read(text: &str) -> Result<Level, String> {
    let newer = "the level code is from a newer Blitcade; update to open it";
    let bytes = from_digits(text.strip_prefix(VERSION).ok_or(newer)?);
    let (packed, rest) = postcard::take_from_bytes::<Packed>(&bytes).map_err(|_| DAMAGED)?;
    if !rest.starts_with(&checksum(&bytes[..bytes.len() - rest.len()])) {
        return Err(DAMAGED.to_owned());
    }
    let checked = packed.level().and_then(|it| Level::parse(&it.to_text()).map_err(|it| it.cause));
    checked.map_err(|cause| format!("the code's level is wrong: {cause}"))
}

impl Packed {
    fn of(level: &Level) -> Self {
        let is_ground = |cell| level.tile(cell) == Tile::Ground;
        let differs: Vec<bool> =
            cells(level).map(|cell| is_ground(cell) != is_ground(cell.offset(0, -1))).collect();
        let is_edge = |&index: &usize| differs[index] != (index > 0 && differs[index - 1]);
        let tiles: Vec<Tile> = cells(level).map(|cell| level.tile(cell)).collect();
        let is_other = |&index: &usize| !matches!(tiles[index], Tile::Air | Tile::Ground);
        let others = (0..tiles.len()).filter(is_other);
        let symbols = others.clone().map(|index| tiles[index].symbol() as u8);
        Self {
            name: level.name.clone(),
            theme: level.theme as u8,
            time_limit: level.time_limit,
            planned: level.planned,
            chase: level.chase,
            width: level.width() as u16,
            ground_edges: steps((0..differs.len()).filter(is_edge)).collect(),
            others: steps(others).zip(symbols).collect(),
        }
    }

    fn to_code(&self) -> String {
        let mut bytes = postcard::to_allocvec(self).expect("it holds only plain values");
        bytes.extend(checksum(&bytes));
        format!("{MARKER}{VERSION}{}", to_digits(&bytes))
    }

    /// The level, of which only the size and the tiles have been checked.
    fn level(&self) -> Result<Level, String> {
        if !(1..=MAX_COLUMNS).contains(&self.width.into()) {
            return Err(format!("it has {} columns; a map has 1 to {MAX_COLUMNS}", self.width));
        }
        let mut level = Level {
            name: self.name.clone(),
            theme: *Theme::ALL.get(usize::from(self.theme)).ok_or("its theme is unknown")?,
            time_limit: self.time_limit,
            planned: self.planned,
            chase: self.chase,
            ..Level::blank(self.width.into())
        };
        self.lay_ground(&mut level)?;
        let places = places(self.others.iter().map(|other| other.0), &level)?;
        for (cell, &(_, symbol)) in places.into_iter().zip(&self.others) {
            let symbol = char::from(symbol);
            level.set(cell, Tile::from_symbol(symbol).ok_or(format!("{symbol:?} is not a tile"))?);
        }
        Ok(level)
    }

    fn lay_ground(&self, level: &mut Level) -> Result<(), String> {
        let mut edges = places(self.ground_edges.iter().copied(), level)?.into_iter().peekable();
        let mut differs = false;
        for cell in cells(level) {
            differs ^= edges.next_if_eq(&cell).is_some();
            if differs != (level.tile(cell.offset(0, -1)) == Tile::Ground) {
                level.set(cell, Tile::Ground);
            }
        }
        Ok(())
    }
}

/// Every cell, in reading order.
fn cells(level: &Level) -> impl Iterator<Item = Cell> + use<> {
    let width = level.width();
    (0..width * ROWS).map(move |index| Cell::new(index % width, index / width))
}

/// The steps between rising numbers, from 0.
fn steps(numbers: impl Iterator<Item = usize>) -> impl Iterator<Item = u16> {
    numbers.scan(0, |last, number| Some((number - std::mem::replace(last, number)) as u16))
}

/// The cells that [`steps`] lead to.
fn places(steps: impl Iterator<Item = u16>, level: &Level) -> Result<Vec<Cell>, String> {
    let mut places = Vec::new();
    let mut number = 0;
    for step in steps {
        number += i32::from(step);
        let cell = Cell::new(number % level.width(), number / level.width());
        if !level.contains(cell) {
            return Err(format!("the map has more than {ROWS} rows"));
        }
        places.push(cell);
    }
    Ok(places)
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (fingerprint(bytes) as u32).to_be_bytes()
}

/// The same bits in groups of another size, highest first. Zeros fill the last group.
fn regroup(groups: impl Iterator<Item = u8>, from_bits: u32, to_bits: u32) -> Vec<u8> {
    let bits_of = |group: u8| (0..from_bits).rev().map(move |bit| group >> bit & 1);
    let mut bits: Vec<u8> = groups.flat_map(bits_of).collect();
    bits.resize(bits.len().next_multiple_of(to_bits as usize), 0);
    let join = |bits: &[u8]| bits.iter().fold(0, |group, bit| group << 1 | bit);
    bits.chunks(to_bits as usize).map(join).collect()
}

fn to_digits(bytes: &[u8]) -> String {
    let values = regroup(bytes.iter().copied(), u8::BITS, BITS_A_DIGIT);
    values.into_iter().map(|value| char::from(DIGITS[usize::from(value)])).collect()
}

/// Passes over all that is no digit: line breaks, quoting, and the marks that break a long word.
fn from_digits(text: &str) -> Vec<u8> {
    let value = |byte: u8| DIGITS.iter().position(|&digit| digit == byte.to_ascii_uppercase());
    regroup(text.bytes().filter_map(value).map(|value| value as u8), BITS_A_DIGIT, u8::BITS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gods_plan::level::{Trap, base};
    use crate::math::Rng;

    fn cause_with(change: impl Fn(&mut Packed)) -> String {
        let mut packed = Packed::of(&base::level(0));
        change(&mut packed);
        Level::from_code(&packed.to_code()).unwrap_err().cause
    }

    #[test]
    fn a_code_is_short_and_gives_its_level_back() {
        for level in (0..base::CHOICES.len()).map(base::level) {
            let code = level.to_code();
            assert!(
                code.len() < 400 && code.bytes().all(|it| it.is_ascii_alphanumeric()),
                "{code}"
            );
            assert_eq!(Level::parse(&code), Ok(level));
        }
    }

    #[test]
    fn the_largest_level_with_every_tile_comes_back() {
        let mut rng = Rng::new(1);
        let mut level = Level { name: "Zoë's \"🍔\"".into(), chase: true, ..Level::bare_road() };
        level = Level { theme: Theme::Heaven, ..level.resized(MAX_COLUMNS as i32) };
        let tiles: Vec<_> = "#.^~TB*LRJ<>%XPC-|".chars().filter_map(Tile::from_symbol).collect();
        for cell in cells(&level) {
            level.paint(cell, *rng.pick(&tiles).unwrap());
        }
        assert!(Trap::ALL.iter().all(|&trap| tiles.contains(&Tile::Trap(trap))));
        assert_eq!(Level::from_code(&level.to_code()), Ok(level));
    }

    #[test]
    fn a_code_of_version_1_opens_for_good() {
        let level = Level::parse(include_str!("../../../../tests/formats/level-code-1.txt"));
        assert_eq!(
            level,
            Level::parse(include_str!("../../../../tests/formats/level-code-1.toml"))
        );
    }

    #[test]
    fn a_code_survives_a_chat_message() {
        let level = base::level(2);
        let code = level.to_code();
        let pieces: Vec<_> = code.as_bytes().chunks(40).map(String::from_utf8_lossy).collect();
        for message in [
            format!("\u{feff}[12:04] Zoë: godsplan is fun, try “{code}” and tell me!\r\n"),
            format!("```\n{}\n```", code.to_lowercase()),
            format!("> {}\r\n\r\nSent from my phone", pieces.join("\r\n> ")),
            pieces.join("\u{200b}"),
            pieces.join("-\n"),
        ] {
            assert_eq!(Level::parse(&message).as_ref(), Ok(&level), "{message}");
        }
    }

    #[test]
    fn no_cut_and_no_changed_digit_gives_another_level() {
        let level = base::level(0);
        let code = level.to_code();
        for at in MARKER.len() + 1..code.len() {
            let other = if &code[at..=at] == "7" { "R" } else { "7" };
            let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
            for wrong in [&code[..at], &changed] {
                match Level::from_code(wrong) {
                    Ok(read) => assert!(read == level && at == code.len() - 1, "{wrong}"),
                    Err(error) => assert_eq!(error.cause, DAMAGED),
                }
            }
        }
    }

    #[test]
    fn a_well_formed_code_of_a_bad_level_is_refused_as_its_file_would_be() {
        assert!(cause_with(|it| it.width = 401).contains("401 columns"));
        assert!(cause_with(|it| it.width = 0).contains("0 columns"));
        assert!(cause_with(|it| it.theme = 200).contains("theme"));
        assert!(cause_with(|it| it.time_limit = 0).contains("`time_limit`"));
        assert!(cause_with(|it| it.time_limit = u32::MAX).contains("`time_limit`"));
        assert!(cause_with(|it| it.others.clear()).contains("no start"));
        assert!(cause_with(|it| it.others.push((1, b's'))).contains("a second S"));
        assert!(cause_with(|it| it.others.push((1, b'\''))).contains("is not a tile"));
        assert!(cause_with(|it| it.others.push((u16::MAX, b'^'))).contains("18 rows"));
        assert!(cause_with(|it| it.ground_edges = vec![u16::MAX; 40_000]).contains("18 rows"));
    }

    #[test]
    fn a_name_is_cleaned_as_in_a_file() {
        let packed = Packed { name: "\u{1b}[2J'''\n".repeat(99), ..Packed::of(&base::level(0)) };
        let name = Level::from_code(&packed.to_code()).unwrap().name;
        assert!(name.chars().count() == 80 && !name.contains(char::is_control));
    }

    #[test]
    fn what_is_no_code_gets_its_line_and_cause() {
        let error = |text: &str| Level::from_code(text).unwrap_err().to_string();
        assert!(error("hello").starts_with("there is no level code"));
        assert!(
            error("hi\n  GODSPLAN2ABC")
                .starts_with("line 2, column 3: the level code is from a newer")
        );
        assert!(error(&format!("GODSPLAN1{}", "Z".repeat(100_000))).ends_with(DAMAGED));
        assert!(error(&"GODSPLAN1".repeat(100_000)).contains("too long"));
    }

    #[test]
    fn a_file_that_mentions_a_code_is_a_file() {
        let level = Level { name: "GODSPLAN1".into(), ..base::level(1) };
        assert_eq!(Level::parse(&level.to_text()), Ok(level));
    }
}
