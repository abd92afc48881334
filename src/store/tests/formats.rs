//! The samples of each format, as written, as edited by hand and as saved by Notepad.

use super::*;

#[test]
fn the_settings_sample_reads_and_is_written_back_the_same() {
    let (dir, mut store) = open_with("settings.toml", SETTINGS);
    let mut settings = store.settings().clone();
    assert_eq!(settings.numbers().map(|(_, number, _)| *number), [35, 55, 3, 90]);
    assert_eq!(settings.flags().map(|(_, flag)| *flag), [false, false, true, false, true]);
    assert_eq!(settings.keys["menu"]["confirm"], ["Enter", "Space"]);
    assert!(settings.choices["gods-plan"]["difficulty"] == "hard" && settings.last_name == "Zoë");
    store.update_settings(|settings| settings.music_volume = 36);
    assert_eq!(read(&dir, "settings.toml"), SETTINGS.replace("35", "36"));
}

#[test]
fn the_scores_sample_reads_and_is_written_back_the_same() {
    let (dir, mut store) = open_with("scores.toml", SCORES);
    let top = store.board(&classic())[0].clone();
    assert_eq!((&*top.name, top.points, top.columns["wave"]), ("Zoë", 12500, 7));
    assert_eq!(top.date.to_string(), "2026-12-25");
    store.rename_score(&classic(), top.id, "Z");
    assert_eq!(read(&dir, "scores.toml"), SCORES.replace("Zoë", "Z"));
}

fn as_notepad_saves(clean: &str) -> [Vec<u8>; 5] {
    let keys = ["format", "scores", "points", "wave", "music_on", "menu.confirm"];
    let text =
        keys.iter().fold(clean.to_owned(), |text, key| text.replace(key, &key.to_uppercase()));
    let text = text.replace('\n', " \r\n\r\n");
    let marked = format!("\u{feff}{text}");
    [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|c| c as u8).collect(),
        marked.into_bytes(),
        text.into_bytes(),
    ]
}

#[test]
fn files_edited_in_notepad_read_as_the_clean_ones() {
    for (name, text) in [("settings.toml", SETTINGS), ("scores.toml", SCORES)] {
        let (_dir, clean) = open_with(name, text);
        for bytes in as_notepad_saves(text) {
            let (_dir, mut store) = open_with(name, bytes);
            assert_eq!(store.notices(), [""; 0]);
            assert_eq!(store.settings(), clean.settings());
            assert_eq!(store.board(&classic()), clean.board(&classic()));
        }
    }
}

#[test]
fn any_name_comes_back_unchanged() {
    let controls: String = ('\0'..='\u{a0}').collect();
    for name in ["\"'''\\", "a\r\nb\n]", "👩‍🚀 é", " ", "", "\u{feff}\u{2028}", "}, { #", &controls]
    {
        let dir = tempdir().unwrap();
        add(&mut open(&dir), name, u64::MAX);
        open(&dir).update_settings(|settings| settings.last_name = name.into());
        let mut store = open(&dir);
        assert_eq!((store.notices(), points(&store)), (vec![], vec![u64::MAX]));
        assert_eq!([&store.board(&classic())[0].name, &store.settings().last_name], [name; 2]);
    }
}

#[test]
fn a_board_keeps_the_top_ten_and_the_earlier_wins_a_tie() {
    let dir = tempdir().unwrap();
    let mut store = open(&dir);
    let ids: Vec<_> = (0..10).map(|_| add(&mut store, "", 50).unwrap()).collect();
    assert_eq!(add(&mut store, "", 50), None);
    let best = add(&mut store, "", 51).unwrap();
    store.rename_score(&classic(), ids[9], "gone");
    let stored: Vec<_> = open(&dir).board(&classic()).iter().map(|score| score.id).collect();
    assert_eq!(stored, [&[best], &ids[..9]].concat());
}

#[test]
fn hand_added_scores_need_no_id_or_date() {
    let entry = "[[scores]]\ngame = 'Short-Order'\nmode = 'classic'\npoints = 7\n";
    let (dir, mut store) = open_with("scores.toml", entry.repeat(2));
    let second = store.board(&classic())[1].clone();
    assert_eq!((second.date.to_string(), store.notices()), ("-".into(), vec![]));
    store.rename_score(&classic(), second.id, "B");
    let names: Vec<_> = open(&dir).board(&classic()).iter().map(|s| s.name.clone()).collect();
    assert_eq!(names, ["", "B"]);
}

#[test]
fn what_this_release_does_not_know_survives_a_rewrite() {
    let (dir, mut store) = open_with("settings.toml", "gamma = 1.5\n[pad]\n'a b' = [{ x = 0xF }]");
    let scores = "season = 2\nscores = [{ game = 'sixth', points = 1, replay = 'r' }]";
    fs::write(dir.path().join("scores.toml"), scores).unwrap();
    store.update_settings(|settings| settings.scanlines = true);
    add(&mut store, "A", 5);
    let both = read(&dir, "settings.toml") + &read(&dir, "scores.toml");
    for kept in ["gamma = 1.5", "pad.\"a b\" = [{ x = 0xF }]", "season = 2", "replay = \"r\""] {
        assert!(both.contains(kept), "{kept} in {both}");
    }
    assert_eq!((open(&dir).best("sixth"), store.notices()), (Some(1), vec![]));
}
