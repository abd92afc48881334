//! Suspended games, drafts of levels, and saves that would replace another run's.

use std::fs;

use super::*;
use crate::app::menu_screen::{Entry, MenuScreen};
use crate::app::{levels, saves, title};
use crate::input::Key::*;
use crate::store::Unfinished;

impl Harness {
    /// Closes the window, starts the arcade again, and chooses a game.
    fn reopened(self, game: &str) -> Self {
        let Self { app, folder, .. } = self;
        drop(app);
        let mut harness = Self::with_folder(folder);
        harness.app.arcade.select(games::find(game).unwrap());
        harness
    }

    fn start(&mut self, options: &[(&str, &str)]) {
        let options = games::trial::setup(self.app.arcade.game(), 0, options).options;
        self.act(|arcade| launch::start(arcade, options));
    }

    /// Chooses a row, by a menu that has only that one.
    fn choose(&mut self, entry: fn(&Arcade) -> Option<Entry>) {
        let menu =
            MenuScreen::window("", move |arcade| vec![entry(arcade).expect("it is offered")]);
        self.act(|_| Next::open(menu));
        self.tap(&[Enter]);
    }

    fn unfinished(&self, kind: Unfinished) -> Vec<String> {
        let paths = self.app.arcade.store.unfinished(kind, self.app.arcade.game().id);
        paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }

    fn stored_save(&self, slot: &str) -> Option<String> {
        fs::read_to_string(self.app.arcade.store.save_path("farmstead", slot)).ok()
    }
}

const FARM: &[(&str, &str)] = &[("story", "never")];
const EDITOR: &[(&str, &str)] = &[("story", "never"), ("god", "human"), ("difficulty", "hard")];

fn farming(ticks: u32) -> Harness {
    let mut harness = Harness::playing_game("farmstead", FARM);
    harness.wait(ticks);
    harness
}

#[test]
fn closing_the_window_suspends_a_farm_and_its_start_menu_leads_with_continue() {
    let harness = farming(200);
    let before = harness.run().save();
    let mut harness = harness.reopened("farmstead");
    assert_eq!((harness.stored_save("manual"), harness.stored_save("auto")), (None, None));
    harness.act(title::open);
    harness.app.on_event(InputEvent::Down(Enter));
    assert!(harness.run().save() == before && !harness.run().is_practice());
}

#[test]
fn each_unfinished_farm_has_one_file_until_it_is_played_to_its_end() {
    let mut harness = farming(200).reopened("farmstead");
    harness.start(FARM);
    harness.wait(20);
    harness.act(|_| Next::Home);
    harness.choose(saves::earlier_entry);
    harness.tap(&[Enter]);
    assert!(harness.ticks() >= 200);
    let mut harness = harness.reopened("farmstead");
    assert_eq!(harness.unfinished(Unfinished::Game).len(), 2);
    harness.choose(saves::continue_entry);
    assert!(harness.ticks() >= 200);
    // Enter takes each reward that is offered, and defends nothing.
    harness.lose_by_tapping(Enter);
    let left = harness.reopened("farmstead").unfinished(Unfinished::Game);
    assert!(left.len() == 1 && left[0].contains("\nticks = 20\n"), "{left:?}");
}

#[test]
fn the_tutorial_alone_is_not_suspended() {
    let mut harness = Harness::playing_game("farmstead", &[("mode", "tutorial")]);
    harness.wait(20);
    assert!(saves::continue_entry(&harness.reopened("farmstead").app.arcade).is_none());
}

#[test]
fn a_save_replaces_another_runs_only_when_asked_and_keeps_it() {
    let mut harness = farming(100);
    harness.tap(&[Equal]);
    let real_farm = harness.stored_save("manual");
    harness.start(&[("mode", "tutorial")]);
    for keys in [&[Enter][..], &[Down, Enter]] {
        assert!(real_farm.is_some() && harness.stored_save("manual") == real_farm);
        harness.tap(&[Equal]);
        assert_eq!(harness.kind(), Kind::Menu);
        harness.wait(GRACE_TICKS);
        harness.tap(keys);
    }
    let tutorial = harness.stored_save("manual");
    harness.tap(&[Equal]);
    assert_eq!(harness.kind(), Kind::Play);
    assert!(tutorial != real_farm && harness.stored_save("manual") != tutorial);
    assert_eq!(harness.stored_save("manual-replaced"), real_farm);
    assert_eq!(harness.stored_save("manual-previous"), tutorial);
}

#[test]
fn a_farm_is_the_same_run_after_it_is_loaded_or_continued() {
    let mut harness = Harness::playing_game("farmstead", FARM);
    let release = include_str!("../../../../tests/formats/farmstead-1.toml");
    harness.app.arcade.store.write_save("farmstead", "manual", release).unwrap();
    harness.act(|arcade| saves::load(SaveSlot::Manual, arcade));
    harness.wait(5);
    let mut harness = harness.reopened("farmstead");
    harness.choose(saves::continue_entry);
    harness.tap(&[Equal]);
    assert_eq!(harness.kind(), Kind::Play);
    assert_eq!(harness.stored_save("manual-previous").as_deref(), Some(release));
}

#[test]
fn a_run_has_one_entry_and_loading_after_its_death_is_practice() {
    let mut harness = farming(100);
    harness.tap(&[Equal]);
    for has_died in [false, true] {
        harness.act(|arcade| saves::load(SaveSlot::Manual, arcade));
        assert_eq!(harness.run().is_practice(), has_died);
        harness.lose_by_tapping(Enter);
        harness = harness.reopened("farmstead");
    }
    let board = crate::store::BoardId { game: "farmstead".into(), mode: "survival".into() };
    assert_eq!(harness.app.arcade.store.board(&board).len(), 1);
}

#[test]
fn the_sample_of_ended_runs_opens() {
    let harness = farming(1);
    let sample = include_str!("../../../../tests/formats/ended-1.toml");
    fs::write(harness.folder.path().join("ended.toml"), sample).unwrap();
    let mut harness = harness.reopened("farmstead");
    for (run, has_ended) in [("00C0FFEE00C0FFEE", true), ("00c0ffee00c0ffef", false)] {
        let run = crate::store::RunId::of_save(&format!("# Run: {run}"));
        assert_eq!(harness.app.arcade.store.has_ended(&run), has_ended);
    }
}

fn traps(harness: &Harness) -> i64 {
    columns(harness.game())["traps"]
}

fn editing() -> Harness {
    let mut harness = Harness::playing_game("gods-plan", EDITOR);
    harness.tap(&[Space, Right, Right, Space]);
    assert_eq!(traps(&harness), 2);
    harness
}

#[test]
fn a_draft_is_on_disk_soon_after_a_change_and_opens_as_it_was() {
    let mut harness = editing();
    harness.wait(seconds(0.5));
    let level = harness.game().editor().unwrap().level_text("");
    // Nothing more is written, as after `kill -9`.
    let Harness { app, folder, .. } = harness;
    std::mem::forget(app);
    let mut harness = Harness::with_folder(folder).reopened("gods-plan");
    harness.choose(levels::latest_draft_entry);
    let editor = harness.game().editor().unwrap();
    assert!(editor.is_editing() && editor.level_text("") == level);
    assert_eq!(harness.run().setup().unwrap().options.get("difficulty"), "hard");
    harness.tap(&[Right; 4]);
    harness.tap(&[Space]);
    assert_eq!(traps(&harness), 3);
    assert_eq!(harness.reopened("gods-plan").unfinished(Unfinished::Level).len(), 1);
}

#[test]
fn new_traps_leave_the_old_ones_in_a_draft_of_their_own() {
    let mut harness = editing();
    let new_traps = harness.local().sequels().iter().position(|&label| label == "New traps");
    harness.act(|arcade| launch::play_again(arcade, new_traps.unwrap()));
    harness.tap(&[Space]);
    let drafts = harness.reopened("gods-plan").unfinished(Unfinished::Level);
    assert!(drafts.len() == 2 && drafts[0].contains("1 trap\n") && drafts[1].contains("2 traps\n"));
}

#[test]
fn saving_or_undoing_removes_the_draft_and_saving_again_offers_the_name() {
    let mut harness = editing();
    harness.choose(levels::save_entry);
    harness.app.on_event(InputEvent::Typed('a'));
    harness.tap(&[Enter, Escape, Right, Right, Space]);
    harness.wait(seconds(0.5));
    assert_eq!(harness.unfinished(Unfinished::Level).len(), 1);
    harness.tap(&[Z]);
    assert_eq!(harness.unfinished(Unfinished::Level), [""; 0]);
    harness.tap(&[Space, S, Enter]);
    assert_eq!(harness.kind(), Kind::Play);
    let harness = harness.reopened("gods-plan");
    let saved = fs::read_to_string(harness.app.arcade.store.level_path("a")).unwrap();
    assert_eq!((saved.matches('^').count(), harness.app.arcade.store.levels().len()), (3, 1));
    assert_eq!(harness.unfinished(Unfinished::Level), [""; 0]);
}

#[test]
fn a_remembered_choice_is_read_in_any_case_and_a_wrong_one_is_reported() {
    for (value, read, warnings) in [("HARD", "hard", 0), ("hard.", "normal", 1)] {
        let harness = Harness::new();
        let settings = format!("choices.gods-plan = {{ difficulty = '{value}', own = 'x' }}");
        fs::write(harness.folder.path().join("settings.toml"), settings).unwrap();
        let mut harness = harness.reopened("gods-plan");
        harness.wait(1);
        assert_eq!(harness.app.arcade.selected.options.get("difficulty"), read);
        assert_eq!(harness.warnings(), warnings);
    }
}
