//! The samples of each format, as written, as edited by hand and as saved by Notepad.

use super::*;

#[test]
fn the_settings_sample_reads_and_is_written_back_the_same() {
    let (dir, mut store) = open_with("settings.toml", SETTINGS);
    let mut settings = store.settings().clone();
    assert_eq!(settings.numbers().map(|(_, number, _)| *number), [35, 55, 3, 90]);
    let on: Vec<_> = settings.flags().into_iter().filter(|(_, on)| **on).map(|it| it.0).collect();
    assert_eq!(on, ["scanlines", "reduced_flashing"]);
    assert_eq!(settings.keys["menu"]["confirm"], ["Enter", "Space"]);
    assert!(settings.choices["gods-plan"]["difficulty"] == "hard" && settings.last_name == "Zoë");
    store.update_settings(|settings| settings.music_volume = 36);
    let mut written = read(&dir, "settings.toml");
    for newer in ["auto_fire", "fullscreen", "maximized", "whole_multiples"] {
        written = written.replace(&format!("{newer} = false\n"), "");
    }
    assert_eq!(written, SETTINGS.replace("35", "36"));
}

#[test]
fn a_window_size_is_two_sides_in_range() {
    let size = |text| {
        let (_dir, mut store) = open_with("settings.toml", format!("window_size = {text}\n"));
        (store.settings().window_size, store.notices().concat())
    };
    assert_eq!(size("[1500, 900]"), (Some([1500, 900]), String::new()));
    for bad in ["[1500]", "[0, 0]", "[1500, 900, 1]", "[70000, 900]", "\"1500x900\""] {
        let (size, notice) = size(bad);
        assert!(size.is_none() && notice.contains("[width, height]"), "{bad}: {notice}");
    }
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

fn as_notepad_saves(clean: &str) -> [Vec<u8>; 4] {
    let keys = ["format", "scores", "points", "wave", "music_on", "menu.confirm"];
    let text =
        keys.iter().fold(clean.to_owned(), |text, key| text.replace(key, &key.to_uppercase()));
    let text = text.replace('\n', " \r\n\r\n");
    let marked = format!("\u{feff}{text}");
    [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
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
fn the_faster_run_wins_a_tie() {
    let dir = tempdir().unwrap();
    let mut store = open(&dir);
    add(&mut store, "untimed", 50);
    for (name, points, ticks) in [("slow", 50, 900), ("fast", 50, 899), ("fewer", 49, 1)] {
        let columns = [("play_ticks".to_owned(), ticks)].into();
        store.add_score(&classic(), name, points, Date::UNKNOWN, columns);
    }
    let names: Vec<_> = open(&dir).board(&classic()).into_iter().map(|score| score.name).collect();
    assert_eq!(names, ["fast", "slow", "untimed", "fewer"]);
}

#[test]
fn hand_added_scores_need_no_id_or_date() {
    let entry = "[[scores]]\ngame = 'Short-Order'\nmode = 'classic'\npoints = 7\n";
    let (dir, mut store) = open_with("scores.toml", format!("# mine\n{entry}{entry}"));
    let second = store.board(&classic())[1].clone();
    assert_eq!((second.date.to_string(), store.notices()), ("-".into(), vec![]));
    add(&mut store, "A", 8);
    assert_eq!(points(&open(&dir)), [8, 7, 7]);
    let text = read(&dir, "scores.toml");
    assert!(text.contains("# mine") && text.matches("\n  { game").count() == 3, "{text}");
}

#[test]
fn a_players_comments_and_order_survive_in_settings() {
    let text = "# Mine.\nScanlines = false # for now\n\n# Quiet.\nmusic_volume = 5\n\n\
                [keys.menu] # left-handed\n# Gone soon.\nup = 'W'\ndown = 'S'\n";
    let (dir, mut store) = open_with("settings.toml", text);
    store.update_settings(|settings| {
        settings.scanlines = true;
        settings.keys.get_mut("menu").unwrap().remove("up");
        settings.keys.insert("farmstead".into(), [("dash".into(), vec!["Q".into()])].into());
    });
    let written = read(&dir, "settings.toml");
    assert!(
        written.starts_with("# Mine.\nScanlines = true # for now\n\n# Quiet.\nmusic_volume = 5\n")
    );
    assert!(written.contains("[keys.menu] # left-handed\ndown = 'S'\n"), "{written}");
    assert!(written.contains("# Gone soon."), "{written}");
    assert_eq!(open(&dir).settings(), store.settings());
}

#[test]
fn a_players_comments_and_order_survive_in_scores() {
    let line =
        |n| format!("  {{ game = 'short-order', mode = 'classic', points = {n} }}, # no. {n}\n");
    let lines: String = [3, 1, 2, 4, 5, 6, 7, 8, 9, 10].map(line).concat();
    let text = format!("# Family records\nformat = 1\nscores = [\n{lines}]\n");
    let (dir, mut store) = open_with("scores.toml", &text);
    add(&mut store, "A", 50);
    let kept = text.replace(&line(1), "  # no. 1\n").replace("]\n", "");
    let written = read(&dir, "scores.toml");
    let added = written.strip_prefix(&kept).expect(&written);
    assert!(added.starts_with("  { game = ") && added.ends_with(" },\n]\n"), "{added}");
}

#[test]
fn what_this_release_does_not_know_survives_a_rewrite() {
    let (dir, mut store) = open_with("settings.toml", "gamma = 1.5\n[pad]\n'a b' = [{ x = 0xF }]");
    let scores = "season = 2\nscores = [{ game = 'sixth', points = 1, replay = 'r' }]";
    fs::write(dir.path().join("scores.toml"), scores).unwrap();
    store.update_settings(|settings| settings.scanlines = true);
    add(&mut store, "A", 5);
    let both = read(&dir, "settings.toml") + &read(&dir, "scores.toml");
    for kept in ["gamma = 1.5", "[pad]\n'a b' = [{ x = 0xF }]", "season = 2", "replay = 'r'"] {
        assert!(both.contains(kept), "{kept} in {both}");
    }
    assert_eq!((open(&dir).best("sixth"), store.notices()), (Some(1), vec![]));
}
