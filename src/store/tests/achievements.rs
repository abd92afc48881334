//! Medals, lifetime figures and daily results.

use super::*;
use crate::store::DailyResult;

const MEDALS: &str = include_str!("../../../tests/formats/medals-1.toml");
const TOTALS: &str = include_str!("../../../tests/formats/totals-1.toml");
const DAILY: &str = include_str!("../../../tests/formats/daily-1.toml");

fn december(day: u8) -> Date {
    Date::parse(&format!("2026-12-{day}")).unwrap()
}

/// A sample as it was written, and as Notepad and a careless hand would leave it.
fn as_saved(sample: &str) -> [String; 2] {
    let shouted = sample.replace("space-rocks", "Space-Rocks").replace("game =", "GAME =");
    [sample.to_owned(), format!("\u{feff}{}", shouted.replace('\n', "\r\n\r\n"))]
}

#[test]
fn the_samples_of_format_1_open_however_they_were_saved() {
    for text in as_saved(MEDALS) {
        let (_dir, mut store) = open_with("medals.toml", text);
        assert_eq!(store.medal_date("space-rocks", "clear-skies"), Some(december(25)));
        assert!(store.medal_date("farmstead", "fowl-play").is_some() && store.notices().is_empty());
    }
    for text in as_saved(TOTALS) {
        let (_dir, store) = open_with("totals.toml", text);
        assert_eq!(["runs", "ticks"].map(|it| store.total("space-rocks", it)), [12, 86400]);
    }
    for text in as_saved(DAILY) {
        let (_dir, store) = open_with("daily.toml", text);
        let result = store.daily_result("space-rocks", december(25));
        assert_eq!(result, Some(DailyResult { first: 1200, best: 5400 }));
    }
}

#[test]
fn a_streak_counts_any_game_and_waits_for_today() {
    let (_dir, store) = open_with("daily.toml", DAILY);
    assert_eq!([22, 23, 24, 25, 26, 27].map(|day| store.streak(december(day))), [1, 1, 1, 2, 2, 0]);
}

#[test]
fn two_running_copies_keep_each_others_records() {
    let (dir, mut first) = open_with("totals.toml", TOTALS);
    let mut second = Store::open(Some(dir.path().into()));
    for (store, day, points) in [(&mut first, 24, 70), (&mut second, 25, 90)] {
        store.add_medal("farmstead", "shared", december(day));
        store.add_medal("farmstead", &format!("own-{day}"), december(day));
        store.add_totals("space-rocks", &BTreeMap::from([("runs", 1)]));
        store.add_daily_try("farmstead", december(25), points);
    }
    first.reload_records();
    let dates = ["shared", "own-24", "own-25"].map(|it| first.medal_date("farmstead", it));
    assert_eq!(dates, [24, 24, 25].map(|day| Some(december(day))));
    assert_eq!(first.total("space-rocks", "runs"), 14);
    let result = first.daily_result("farmstead", december(25));
    assert_eq!(result, Some(DailyResult { first: 70, best: 90 }));
}

#[test]
fn a_file_that_is_cut_short_gives_its_whole_lines_and_is_kept() {
    let cut = &MEDALS[..MEDALS.find("fowl").unwrap()];
    let (dir, mut store) = open_with("medals.toml", cut);
    assert!(store.medal_date("space-rocks", "clear-skies").is_some());
    assert!(store.notices()[0].starts_with("medals.toml"));
    assert_eq!(fs::read_to_string(dir.path().join("medals.toml.damaged-1")).unwrap(), cut);
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let newer = MEDALS.replace("format = 1", "format = 2");
    let (dir, mut store) = open_with("medals.toml", &newer);
    store.add_medal("farmstead", "another", december(25));
    drop(store);
    assert_eq!(fs::read_to_string(dir.path().join("medals.toml")).unwrap(), newer);
}
