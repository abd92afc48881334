//! Keeping replays, finding them, and the viewer.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::app::board::Boards;
use crate::app::replays;
use crate::input::Key::*;
use crate::store::ReplaySlot;

impl Harness {
    /// Plays Short Order until it has this score, and leaves the run.
    fn score(&mut self, points: u64) -> PathBuf {
        self.act(|_| Next::Home);
        self.tap(&[Enter, Enter]);
        while self.game().score() < points {
            self.copy_the_bot();
        }
        self.app.on_event(InputEvent::FocusLost);
        self.app.arcade.abandon_run();
        let id = self.local().scorekeeper.placing().unwrap().id;
        self.act(|_| Next::Home);
        self.app.arcade.store.replay_path("short-order", ReplaySlot::Score(id))
    }

    /// Takes over from the viewer, and returns the step at which that was.
    fn take_over(&mut self) -> u64 {
        self.tap(&[T]);
        while self.kind() != Kind::Play {
            self.app.use_spare_time();
            self.wait(1);
        }
        assert_eq!(self.run().practice(), Some(Practice::TakenOver));
        self.run().steps()
    }

    fn watching() -> Self {
        let mut harness = Self::new();
        let path = harness.score(1000);
        harness.act(|arcade| replays::watch_file(&path, arcade));
        harness
    }
}

fn verified(path: &std::path::Path) -> Replay {
    let replay = Replay::read(path).unwrap();
    assert_eq!(replay.verify(&replay.play_through()), Ok(()));
    replay
}

#[test]
fn a_scores_replay_takes_its_name_and_ends_where_rewinding_began() {
    let mut harness = Harness::playing();
    harness.tap(&[Space; 60]);
    let points = harness.game().score();
    harness.hold(Backspace, 50);
    harness.lose_by_tapping(Space);
    harness.wait_for_the_end_screen();
    harness.app.on_event(InputEvent::Typed('Z'));
    harness.tap(&[Enter, Escape]);
    let path = |slot| harness.disk().replay_path("short-order", slot);
    let on_board = verified(&path(ReplaySlot::Score(harness.scores_on_disk()[0].id)));
    assert_eq!((on_board.name.as_str(), on_board.score, on_board.practice), ("Z", points, None));
    assert_eq!(verified(&path(ReplaySlot::Last)).practice, Some(Practice::Rewound));
}

#[test]
fn a_replay_goes_with_its_score_unless_it_was_kept() {
    let mut harness = Harness::new();
    let path = harness.score(20);
    let text = fs::read(&path).unwrap();
    harness.act(|arcade| replays::watch_file(&path, arcade));
    harness.tap(&[K, K]);
    for _ in 0..10 {
        assert!(path.exists());
        harness.score(200);
    }
    let kept = harness.disk().kept_replays();
    assert!(!path.exists());
    assert_eq!(kept.iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>(), [text]);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 11);
}

#[test]
fn the_board_shows_the_chosen_places_replay() {
    let mut harness = Harness::new();
    let short = Replay::read(&harness.score(20)).unwrap().steps();
    harness.score(400);
    harness.act(|arcade| Boards::entry().press(arcade));
    harness.tap(&[Down]);
    assert!(harness.draws());
    harness.tap(&[Enter]);
    harness.wait(seconds(60.0));
    assert_eq!(harness.take_over(), short);
}

#[test]
fn the_viewer_changes_speed_pauses_and_moves_by_ticks() {
    for (keys, steps) in [(&[Down, Down, Down][..], 10), (&[], 40), (&[Up, Up, Up, Up], 320)] {
        let mut harness = Harness::watching();
        harness.app.on_event(InputEvent::Down(Enter));
        harness.app.on_event(InputEvent::Up(Enter));
        harness.tap(keys);
        harness.hold(Enter, 39);
        harness.tap(&[Enter, Right, Right, Right, Left]);
        assert!(harness.draws());
        assert_eq!(harness.take_over(), steps + 2);
    }
}

#[test]
fn keys_jump_to_the_ends_and_to_just_before_each_mark() {
    let mut harness = Harness::playing();
    let mut deaths = Vec::new();
    while !harness.run().is_over() {
        harness.wait(1);
        if harness.game().events().contains(&"player_destroyed") {
            deaths.push(harness.run().steps() - u64::from(seconds(2.0)));
        }
    }
    let replay = harness.app.last_replay().unwrap();
    let jumps: [(&[Key], u64); 4] = [
        (&[PageDown], deaths[0]),
        (&[PageDown, PageDown, PageDown, PageUp], deaths[1]),
        (&[PageDown, Home], 0),
        (&[End, Left], replay.steps() - 1),
    ];
    for (keys, step) in jumps {
        let mut harness = Harness::new();
        harness.app.watch(replay.clone());
        harness.tap(&[Space, Home]);
        while harness.app.use_spare_time() {}
        harness.tap(keys);
        assert_eq!(harness.take_over(), step);
    }
}

#[test]
fn the_mouse_seeks_on_the_time_line() {
    let mut harness = Harness::watching();
    let steps = harness.app.last_run().unwrap().steps();
    harness.click(200, 348);
    harness.click(320, 332);
    assert_eq!(harness.take_over(), steps / 2);
    harness.lose_by_tapping(Space);
    assert_eq!(harness.scores_on_disk().len(), 1);
}

#[test]
fn a_friends_file_is_listed_and_a_damaged_one_tells_why() {
    let mut harness = Harness::new();
    let mut friend = Harness::new();
    let text = fs::read_to_string(friend.score(20)).unwrap();
    let folder = harness.folder.path().join("replays");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("a.txt"), &text[..text.len() / 2]).unwrap();
    fs::write(folder.join("From a friend.TXT"), &text).unwrap();
    harness.act(|arcade| replays::list_entry().press(arcade));
    harness.tap(&[Enter]);
    assert!(harness.draws() && harness.warnings() == 1);
    harness.tap(&[Down, Enter]);
    assert!(harness.take_over() > 0);
}

#[test]
fn attract_mode_has_the_best_run_to_show() {
    let mut harness = Harness::new();
    let best = |harness: &Harness| replays::best(&harness.disk(), games::ALL[0]).map(|it| it.score);
    assert_eq!(best(&harness), None);
    for points in [20, 100, 40] {
        harness.score(points);
    }
    assert_eq!(best(&harness), Some(harness.scores_on_disk()[0].points));
    harness.wait(seconds(59.0));
    assert!(harness.app.screens.len() == 2 && harness.draws());
}
