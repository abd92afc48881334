//! Files that are cut short, garbled, wrongly edited, too new or too large.

use super::folder::SHARED_LIMIT_BYTES;
use super::*;
use crate::text::decode_lossy;

/// What a file of these bytes gives, and whether it was found damaged. Whatever that is, it must
/// be written back in a form that reads clean and the same.
fn merged<F: SharedFile + Default>(bytes: &[u8]) -> (F, bool) {
    let mut file = F::default();
    let mut again = F::default();
    let damaged = !file.merge(&decode_lossy(bytes).0).is_empty();
    assert_eq!(again.merge(&file.render()), []);
    assert_eq!(again.render(), file.render());
    (file, damaged)
}

#[test]
fn scores_cut_anywhere_give_exactly_the_whole_entries() {
    let (whole, _) = merged::<ScoresFile>(SCORES.as_bytes());
    for length in 0..SCORES.len() - 1 {
        let (file, damaged) = merged::<ScoresFile>(&SCORES.as_bytes()[..length]);
        let count = SCORES.as_bytes()[..length].windows(3).filter(|end| end == b"\" }").count();
        assert!(damaged && file.records() == &whole.records()[..count], "{length}");
    }
}

#[test]
fn settings_cut_anywhere_are_noticed_and_never_misread() {
    for length in 0..SETTINGS.len() - 1 {
        let (mut file, damaged) = merged::<SettingsFile>(&SETTINGS.as_bytes()[..length]);
        file.adopt_stored();
        assert!(damaged && [35, 70].contains(&file.current().music_volume), "{length}");
    }
}

#[test]
fn one_garbled_byte_costs_at_most_one_entry() {
    let garbled = |text: &str, index: usize, junk| {
        let mut bytes = text.as_bytes().to_vec();
        bytes[index % text.len()] = junk;
        bytes
    };
    for index in 0..SCORES.len() {
        for junk in *b"\0\xFF\"{}[.\nx" {
            let (file, _) = merged::<ScoresFile>(&garbled(SCORES, index, junk));
            assert!(file.records().len() >= 2, "{junk} at {index}");
            merged::<SettingsFile>(&garbled(SETTINGS, index, junk));
        }
    }
}

#[test]
fn each_damaged_file_is_kept_and_told_once() {
    let first = SCORES.replace("9000", "90#0");
    let (dir, mut store) = open_with("scores.toml", &first);
    let notice = only_notice(&mut store);
    assert!(notice.starts_with("scores.toml: line 4: "), "{notice}");
    assert!(notice.ends_with("kept as scores.toml.damaged-1"), "{notice}");
    assert!(points(&store) == [12500] && open(&dir).notices().is_empty());
    fs::write(dir.path().join("scores.toml"), [0; 99]).unwrap();
    add(&mut store, "A", 5);
    assert!(store.notices()[0].contains("line 1, column 1: this is not readable text"));
    assert_eq!(read(&dir, "scores.toml.damaged-1"), first);
    assert_eq!(read(&dir, "scores.toml.damaged-2"), "\0".repeat(99));
    assert_eq!(points(&open(&dir)), [12500, 5]);
}

#[test]
fn a_file_in_another_encoding_stays_until_there_is_something_to_store() {
    let windows_1252: Vec<u8> = SCORES.chars().map(|c| c as u8).collect();
    let (dir, mut store) = open_with("scores.toml", &windows_1252);
    let notice = only_notice(&mut store);
    assert!(notice.starts_with("scores.toml: line 3") && notice.contains("save it as UTF-8"));
    assert_eq!(fs::read(dir.path().join("scores.toml")).unwrap(), windows_1252);
    add(&mut store, "A", 5);
    assert_eq!(fs::read(dir.path().join("scores.toml.damaged-1")).unwrap(), windows_1252);
    assert_eq!(points(&open(&dir)), [12500, 9000, 5]);
}

#[test]
fn comments_survive_the_repair_of_a_damaged_file() {
    for (name, text, good) in [("scores.toml", SCORES, "9000"), ("settings.toml", SETTINGS, "35")] {
        for bad in ["-1", "9 9"] {
            let commented = text.replace("format = 1", "format = 1 # mine\n# and mine");
            let (dir, mut store) = open_with(name, commented.replace(good, bad));
            assert!(only_notice(&mut store).contains("damaged-1"));
            let repaired = read(&dir, name);
            assert!(
                repaired.contains("# mine\n") && repaired.contains("# and mine\n"),
                "{repaired}"
            );
        }
    }
}

#[test]
fn a_header_that_repeats_a_dotted_key_loses_no_setting() {
    let (dir, _) = open_with("settings.toml", format!("{SETTINGS}[Keys.menu]\nup = 'W'\n"));
    let mut store = open(&dir);
    assert_eq!((store.settings().keys["menu"].len(), store.notices().len()), (2, 0));
}

#[test]
fn one_bad_score_costs_only_itself() {
    let (_dir, mut store) = open_with("scores.toml", SCORES.replace("9000", "-1"));
    assert!(only_notice(&mut store).starts_with("scores.toml: line 4: `points` must be a whole"));
    assert_eq!((points(&store), store.best("space-rocks")), (vec![12500], Some(4200)));
    let (_dir, mut store) = open_with("scores.toml", SCORES.replace("2026-11-03", "'3/11/26'"));
    assert!(only_notice(&mut store).contains("line 4: `date` must be like 2026-12-25"));
    assert_eq!(points(&store), [12500, 9000]);
}

#[test]
fn one_bad_setting_costs_only_itself() {
    let (_dir, clean) = open_with("settings.toml", SETTINGS);
    for bad in ["= 101", "= -1", "= loud", "= [1]", "= \"35", "=", ".x = 1"] {
        let (dir, mut store) = open_with("settings.toml", SETTINGS.replace("= 35", bad));
        assert!(only_notice(&mut store).starts_with("settings.toml: line 8"), "{bad}");
        assert_eq!(store.settings(), &Settings { music_volume: 70, ..clean.settings().clone() });
        assert!(read(&dir, "settings.toml.damaged-1").contains(bad));
    }
}

#[test]
fn values_under_a_broken_header_go_nowhere() {
    let text = "[keys.menu]\nup = 'W'\n[keys.oops\ndown = 'S'\n[keys.farmstead]\ndash = 'Q'";
    let (_dir, store) = open_with("settings.toml", text);
    let keys = format!("{:?}", store.settings().keys);
    assert_eq!(keys, r#"{"farmstead": {"dash": ["Q"]}, "menu": {"up": ["W"]}}"#);
}

#[test]
fn newer_and_oversized_files_are_named_and_left_alone() {
    let huge = "#".repeat(SHARED_LIMIT_BYTES as usize + 1);
    for (text, cause) in [("format = 2\n<new>", "newer Blitcade"), (&huge, "the limit is 1 MiB")] {
        for name in ["scores.toml", "settings.toml"] {
            let (dir, mut store) = open_with(name, text);
            add(&mut store, "A", 5);
            store.update_settings(|settings| settings.scanlines = true);
            let notice = only_notice(&mut store);
            assert!(notice.starts_with(name) && notice.contains(cause), "{notice}");
            assert!(points(&store) == [5] && store.settings().scanlines);
            drop(store);
            assert_eq!(read(&dir, name), text);
        }
    }
}
