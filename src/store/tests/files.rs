//! Saves, levels, music and screenshots.

use super::*;

#[test]
fn a_save_replaces_an_older_one_but_never_a_newer() {
    let dir = tempdir().unwrap();
    let mut store = open(&dir);
    store.write_save("farmstead", "dawn", "format = 1").unwrap();
    store.write_save("farmstead", "dawn", "format = 2").unwrap();
    let error = store.write_save("farmstead", "dawn", "format = 1").unwrap_err();
    assert!(error.contains("farmstead-dawn.toml: it was made by a newer Blitcade"), "{error}");
    assert_eq!(read(&dir, "saves/farmstead-dawn.toml"), "format = 2");
}

#[test]
fn a_damaged_save_is_kept_when_its_slot_is_used_again() {
    let dir = tempdir().unwrap();
    let mut store = open(&dir);
    store.write_save("farmstead", "dawn", "day = ").unwrap();
    store.write_save("farmstead", "dawn", "day = 2").unwrap();
    assert!(only_notice(&mut store).starts_with("farmstead-dawn.toml: line 1"));
    assert_eq!(read(&dir, "saves/farmstead-dawn.toml.damaged-1"), "day = ");
}

#[test]
fn levels_of_any_name_stay_in_their_folder_and_apart() {
    let dir = tempdir().unwrap();
    let mut store = open(&dir);
    let names = ["../x", "/x", "..", ".", "", "CON", "a\0b", "a/b", "a%2Fb", &"🚀".repeat(300)];
    for name in names {
        let path = store.write_level(name, "map = 'SF'").unwrap();
        assert_eq!(path.parent().unwrap(), dir.path().join("levels"));
    }
    assert_eq!(store.levels().len(), names.len());
    let too_large = "#".repeat(LEVEL_LIMIT_BYTES as usize + 1);
    assert!(store.write_level("big", &too_large).unwrap_err().contains("size limit"));
}

#[test]
fn lists_are_sorted_and_leave_out_clutter() {
    let dir = tempdir().unwrap();
    for folder in ["music", "levels"].map(|name| dir.path().join(name)) {
        fs::create_dir_all(folder.join("folder.toml")).unwrap();
        for name in ["B.TOML", "a.toml.txt", "c.ogg", "._a.toml", "Thumbs.db"] {
            fs::write(folder.join(name), "").unwrap();
        }
    }
    let store = open(&dir);
    assert_eq!(store.levels(), ["a.toml.txt", "B.TOML"].map(|n| dir.path().join("levels").join(n)));
    let music = ["a.toml.txt", "B.TOML", "c.ogg", "folder.toml", "Thumbs.db"];
    assert_eq!(store.music_files(), music.map(|name| dir.path().join("music").join(name)));
}

#[test]
fn screenshots_never_overwrite() {
    let dir = tempdir().unwrap();
    open(&dir).write_screenshot("space-rocks", b"one").unwrap();
    open(&dir).write_screenshot("space-rocks", b"two").unwrap();
    assert_eq!(read(&dir, "screenshots/space-rocks-0001.png"), "one");
    assert_eq!(read(&dir, "screenshots/space-rocks-0002.png"), "two");
}

#[test]
fn two_copies_that_continue_one_game_each_keep_their_own() {
    let dir = tempdir().unwrap();
    let keep = |text, earlier| open(&dir).keep_unfinished(Unfinished::Game, "farm", text, earlier);
    let shared = keep("day = 1", None).unwrap();
    keep("day = 2", Some(&shared)).unwrap();
    keep("day = 3", Some(&shared)).unwrap();
    shared.remove();
    let files = open(&dir).unfinished(Unfinished::Game, "farm");
    let texts: Vec<_> = files.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    assert_eq!(texts, ["day = 3", "day = 2"]);
}

#[test]
fn only_drafts_are_limited_in_number() {
    let dir = tempdir().unwrap();
    let mut store = open(&dir);
    for (kind, kept) in [(Unfinished::Game, 22), (Unfinished::Level, 20)] {
        for number in 1..=22 {
            store.keep_unfinished(kind, "game", &format!("n = {number}"), None).unwrap();
        }
        let files = store.unfinished(kind, "game");
        assert_eq!((files.len(), fs::read_to_string(&files[0]).unwrap()), (kept, "n = 22".into()));
    }
}
