//! Level files.

use super::*;
use crate::games::gods_plan::level::{Theme, Tile};
use crate::math::Rng;

const SAMPLE: &str = include_str!("../../../../tests/formats/level-1.toml");

fn error(text: &str) -> String {
    Level::parse(text).unwrap_err().to_string()
}

#[test]
fn the_sample_of_format_1_reads_and_writes_back() {
    let level = Level::parse(SAMPLE).unwrap();
    assert_eq!((&*level.name, level.theme, level.time_limit), ("First Commute", Theme::Park, 45));
    assert_eq!((level.start, level.door), (Cell::new(0, 16), Cell::new(23, 16)));
    assert_eq!(
        (level.tile(Cell::new(10, 13)), level.traps().count()),
        (Tile::Trap(Trap::Lightning), 7)
    );
    assert_eq!(level.to_text(), SAMPLE.replace("\r\n", "\n"));
}

#[test]
fn the_sample_of_format_2_reads_in_either_case_and_writes_back() {
    let sample = include_str!("../../../../tests/formats/level-2.toml");
    let level = Level::parse(sample).unwrap();
    assert_eq!((level.theme, level.chase), (Theme::Underground, true));
    for trap in Trap::ALL.into_iter().chain([Trap::Coffee]) {
        assert!(level.traps().any(|piece| piece.trap == trap), "{trap:?}");
    }
    assert_eq!(level.to_text(), sample.replace("\r\n", "\n"));
    assert_eq!(Level::parse(&sample.to_lowercase().replace('\n', "\r\n")), Ok(level));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let lower = SAMPLE
        .replace("S.", "s.")
        .replace(".L.", ".l.")
        .replace("T...F", "t...f")
        .replace('B', "b");
    let variants = [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace('\n', " \t\n"),
        SAMPLE.replace('.', " "),
        SAMPLE.replace("'''\n", "'''\n\n").replace("#\n'''", "#\n\n  '''"),
        SAMPLE.replace("\n........................", "\n"),
        SAMPLE.replace("'''", "\"\"\"").replace("45", "45.0"),
        SAMPLE.replace("theme = \"park\"", "THEME = 'Park'").replace("45", "\"45\""),
        lower,
    ];
    for text in variants {
        assert_eq!(Level::parse(&text), Level::parse(SAMPLE), "{text}");
    }
}

#[test]
fn only_the_map_is_required() {
    let level = Level::parse("map = 'SF'").unwrap();
    assert_eq!(
        (&*level.name, level.theme, level.time_limit, level.planned),
        ("Untitled", Theme::Street, 60, false)
    );
}

#[test]
fn a_wrong_file_gets_its_line_column_and_cause() {
    let cases = [
        (SAMPLE.replace('^', "é"), "line 10, column 6: 'é' is not a tile"),
        (SAMPLE.replace('^', "?").replace('\n', "\r\n"), "line 10, column 6: '?' is not a tile"),
        (SAMPLE.replace('^', "\t"), "line 10, column 6: a tab is not a tile"),
        (SAMPLE.replace('*', "s"), "line 10, column 17: this is a second S"),
        (SAMPLE.replace(".F", ".."), "line 6, column 7: the map has no door (F)"),
        (SAMPLE.replace("park", "moon"), "line 3, column 9: `theme` must be"),
        (SAMPLE.replace("45", "0"), "line 4, column 14: `time_limit` must be"),
        (SAMPLE.replace("45", "-45"), "line 4, column 14: `time_limit` must be"),
        (SAMPLE.replace("time_limit", "time"), "line 4, column 1: there is no key `time`"),
        (SAMPLE.replace("format = 1", "format = 3"), "it was made by a newer Blitcade"),
        (
            level_text(&[&format!("SF{}", ".".repeat(399))]),
            "line 2, column 401: the row is too long",
        ),
        (level_text(&["#"; 19]), "line 20, column 1: the map has 19 rows"),
        ("map = 3".into(), "line 1, column 7: `map` must be"),
        (String::new(), "there is no `map`"),
    ];
    for (text, message) in cases {
        assert!(error(&text).starts_with(message), "{}", error(&text));
    }
}

#[test]
fn any_name_stays_a_name() {
    let round = from_text(SAMPLE, &[]);
    for name in ["a \"b\" \\n", "''' # ]", "map = '''", "Ёлка ♥", "../../x"] {
        assert_eq!(Level::parse(&round.game.level_text(name)).unwrap().name, name);
    }
}

#[test]
fn a_damaged_file_is_refused_or_playable() {
    let mut rng = Rng::new(3);
    for _ in 0..1500 {
        let mut text: Vec<char> = SAMPLE.chars().collect();
        for _ in 0..rng.between(1, 6) {
            let at = rng.below(text.len() as u32) as usize;
            text[at] = *rng
                .pick(&[
                    '\n', '#', 'T', 'L', 'X', 'P', '-', '|', '%', 'J', '\'', '"', 'é', '9', ' ',
                    '\\',
                ])
                .unwrap();
        }
        let text: String = text.into_iter().collect();
        if let Ok(level) = Level::parse(&text) {
            assert_eq!(Level::parse(&level.to_text()).map(|it| it.door), Ok(level.door));
            from_text(&text, &[]).hold(LEAP, 60);
        }
    }
}
