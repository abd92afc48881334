//! The level maker, the level browser, and codes on the clipboard.

use std::fs;

use super::*;
use crate::app::{level_browser, levels, modes};
use crate::input::Key::*;
use crate::store::{Unfinished, level_name};

const ROAD: &str = "# Mind the gap.\nmap = '''\nS.......F\n####.####\n'''\n";

impl Harness {
    /// In the maker, by its card on the title screen, with a block of ground painted.
    fn making() -> Self {
        let mut harness = Self::in_gods_plan(TempDir::new().unwrap());
        let card =
            harness.app.arcade.game().front.modes.iter().find(|it| it.title == "Make a Level");
        harness.act(|arcade| modes::play(arcade, card.unwrap()));
        harness.tap(&[Space]);
        harness
    }

    fn in_gods_plan(folder: TempDir) -> Self {
        let mut harness = Self::with_folder(folder);
        harness.app.arcade.select(games::find("gods-plan").unwrap());
        harness
    }

    /// In the browser, on the first of these saved levels.
    fn browsing(saved: &[(&str, &str)]) -> Self {
        let mut harness = Self::in_gods_plan(TempDir::new().unwrap());
        for (name, text) in saved {
            let path = harness.app.arcade.store.level_path(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        harness.act(level_browser::open);
        harness.tap(&[Right, Right]);
        harness
    }

    fn level_in_hand(&self) -> String {
        self.game().editor().unwrap().level_text("")
    }

    fn saved_names(&self) -> Vec<String> {
        self.app.arcade.store.levels().iter().map(|path| level_name(path)).collect()
    }

    fn drafts(&self) -> usize {
        self.app.arcade.store.unfinished(Unfinished::Level, "gods-plan").len()
    }

    fn enter_name(&mut self, name: &str) {
        for letter in name.chars() {
            self.app.on_event(InputEvent::Typed(letter));
        }
        self.tap(&[Enter]);
    }

    /// Chooses a row of the selected level's menu.
    fn choose_row(&mut self, row: usize) {
        self.tap(&[Enter]);
        assert!(self.draws());
        self.tap(&vec![Down; row]);
        self.tap(&[Enter]);
    }
}

#[test]
fn a_level_made_from_nothing_reaches_a_friend_as_a_code() {
    let mut maker = Harness::making();
    maker.tap(&[S]);
    maker.enter_name("Zoë's Road");
    maker.tap(&[Enter, Right, Right, Enter]);
    let mut friend = Harness::browsing(&[("Zoë's Road", ROAD)]);
    friend.clipboard.replace(format!("try this: {} :)", maker.clipboard.borrow()));
    friend.tap(&[V]);
    assert_eq!(friend.saved_names(), ["Zoë's Road 2", "Zoë's Road"]);
    friend.choose_row(0);
    assert_eq!(friend.level_in_hand(), maker.level_in_hand());
}

#[test]
fn pasting_twice_adds_one_level_and_a_bad_code_adds_none() {
    let mut harness = Harness::browsing(&[]);
    harness.tap(&[C]);
    let code = harness.clipboard.take();
    for text in ["", "hello", &code[..code.len() / 2]] {
        harness.clipboard.replace(text.to_owned());
        harness.tap(&[V]);
    }
    assert_eq!((harness.saved_names().len(), harness.warnings()), (0, 3));
    harness.clipboard.replace(code);
    harness.tap(&[V, V]);
    assert_eq!(harness.saved_names(), ["First Commute"]);
}

#[test]
fn work_in_the_maker_outlasts_a_kill_and_any_number_of_later_drafts() {
    let mut harness = Harness::making();
    harness.tap(&[Up, Space]);
    harness.hold(Backspace, 30);
    harness.hold(R, seconds(1.0));
    let level = harness.level_in_hand();
    assert_eq!((level.matches('#').count(), harness.drafts()), (3 * 48 + 2, 1));
    let Harness { app, folder, .. } = harness;
    std::mem::forget(app);
    let mut harness = Harness::in_gods_plan(folder);
    for _ in 0..25 {
        harness
            .app
            .arcade
            .store
            .keep_unfinished(Unfinished::Level, "gods-plan", ROAD, None)
            .unwrap();
    }
    assert_eq!(harness.drafts(), 21);
    harness.act(level_browser::open);
    harness.tap(&[Down, Down, Down, Down, Down, Right, Right]);
    harness.choose_row(0);
    assert_eq!(harness.level_in_hand(), level);
}

#[test]
fn leaving_unsaved_work_asks_first_and_its_draft_opens_in_the_maker() {
    let mut harness = Harness::making();
    let level = harness.level_in_hand();
    harness.tap(&[O, Enter]);
    assert!(harness.kind() == Kind::Menu && harness.level_in_hand() == level);
    harness.tap(&[Down, Enter]);
    assert!(harness.kind() == Kind::Play && harness.level_in_hand() != level);
    harness.act(|_| Next::Home);
    harness.app.arcade.remember("mode", "party");
    harness.act(|arcade| levels::latest_draft_entry(arcade).unwrap().press(arcade));
    assert!(harness.level_in_hand() == level && harness.game().editor().unwrap().is_maker());
}

#[test]
fn a_level_that_is_edited_from_the_browser_saves_over_its_own_file() {
    let mut harness = Harness::browsing(&[("gap", ROAD)]);
    harness.choose_row(0);
    harness.tap(&[Up, Left, Space, S, Enter]);
    let saved = fs::read_to_string(harness.app.arcade.store.level_path("gap")).unwrap();
    assert_eq!((harness.kind(), saved.matches('#').count(), harness.drafts()), (Kind::Play, 9, 0));
}

#[test]
fn renaming_keeps_the_files_comments_and_replaces_no_other_level() {
    let mut harness = Harness::browsing(&[("a", ROAD), ("b", ROAD)]);
    harness.choose_row(3);
    harness.enter_name("B");
    assert_eq!(
        (harness.saved_names(), harness.kind()),
        (vec!["a".into(), "b".into()], Kind::Typing)
    );
    harness.enter_name("ridge");
    assert_eq!(harness.saved_names(), ["b", "Bridge"]);
    let text = fs::read_to_string(harness.app.arcade.store.level_path("Bridge")).unwrap();
    assert!(text.starts_with(ROAD) && text.contains("name = \"Bridge\""), "{text}");
}

#[test]
fn a_copy_gets_a_free_name_and_a_deleted_level_is_asked_for_and_kept() {
    let mut harness = Harness::browsing(&[("a", ROAD)]);
    harness.choose_row(4);
    assert_eq!(harness.saved_names(), ["a 2", "a"]);
    for answer in [&[Enter][..], &[Down, Enter]] {
        assert_eq!(harness.saved_names().len(), 2);
        harness.choose_row(5);
        harness.tap(answer);
    }
    assert_eq!(harness.saved_names(), ["a"]);
    assert!(harness.folder.path().join("deleted/a 2-1.toml").is_file() && harness.draws());
}

#[test]
fn a_damaged_file_is_listed_and_every_other_level_plays() {
    let mut harness = Harness::browsing(&[("bad", "map = 'S?F'")]);
    harness.tap(&[C]);
    assert!(harness.draws() && harness.warnings() == 1);
    let levels = harness.app.arcade.game().level_option().unwrap().choices();
    for (index, level) in levels.iter().enumerate() {
        harness.act(|_| Next::Home);
        harness.act(level_browser::open);
        harness.tap(&vec![Right; 3 + index]);
        harness.choose_row(1);
        assert_eq!(harness.run().setup().unwrap().options.get("level"), level.id);
    }
}

#[test]
fn the_story_can_be_watched_whichever_mode_was_played_last() {
    let mut harness = Harness::making();
    harness.act(|_| Next::Home);
    let story = harness.app.arcade.game().start_menu.last().unwrap().request;
    harness.act(|arcade| requests::execute(story, arcade));
    assert!(harness.game().stats().contains(&("phase", "story".into())));
}
