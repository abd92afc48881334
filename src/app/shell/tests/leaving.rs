//! Stopping in the middle loses neither a score nor a level.

use super::*;
use crate::input::Key::*;

/// A run of the first game with some points, and how many.
fn scoring() -> (Harness, u64) {
    let mut harness = Harness::playing();
    harness.tap(&[Space; 60]);
    let points = harness.game().score();
    assert!(points > 0 && harness.scores_on_disk().is_empty());
    (harness, points)
}

/// The editor, reached by swapping roles, with one trap placed.
fn editing() -> Harness {
    let mut harness = Harness::playing_game("gods-plan", &[("story", "never")]);
    let swap = harness.local().sequels().iter().position(|&it| it == "Swap roles");
    harness.act(|arcade| launch::play_again(arcade, swap.unwrap()));
    harness.tap(&[Space]);
    assert_eq!(columns(harness.game())["traps"], 1);
    harness
}

fn answer(harness: &mut Harness, is_yes: bool) {
    assert_eq!(harness.kind(), Kind::Menu);
    harness.tap(if is_yes { &[Down, Enter] } else { &[Enter] });
}

#[test]
fn leaving_asks_for_a_name_only_if_the_score_makes_a_board() {
    let (mut harness, points) = scoring();
    harness.tap(&[Escape, Up, Enter]);
    assert_eq!((harness.kind(), harness.scores_on_disk()[0].points), (Kind::Typing, points));
    harness.tap(&[Enter, Escape]);
    assert_eq!((harness.app.screens.len(), harness.scores_on_disk().len()), (1, 1));
    harness.tap(&[Enter, Enter, Escape, Up, Enter]);
    assert_eq!((harness.app.screens.len(), harness.scores_on_disk().len()), (1, 1));
}

#[test]
fn restarting_and_closing_the_window_keep_the_score() {
    let (mut harness, points) = scoring();
    harness.tap(&[Escape, Down, Enter]);
    assert!(harness.ticks() < 3 && harness.scores_on_disk()[0].points == points);
    let (Harness { app, folder, .. }, points) = scoring();
    drop(app);
    assert_eq!(Harness::with_folder(folder).scores_on_disk()[0].points, points);
}

#[test]
fn a_run_that_can_be_saved_is_left_without_a_score() {
    let mut harness = Harness::playing_game("farmstead", &[]);
    let run = &mut harness.app.arcade.playing.local_mut().unwrap().run;
    while run.game().score() == 0 {
        let input = run.bot_input(0);
        run.step(&crate::engine::TickInput::new([input]));
    }
    assert!(!run.is_practice());
    harness.tap(&[Escape, Up, Enter]);
    assert_eq!((harness.app.screens.len(), harness.app.arcade.store.best("farmstead")), (1, None));
}

#[test]
fn opening_a_level_asks_about_unsaved_traps_and_keeps_the_role() {
    let mut harness = editing();
    for (is_yes, traps) in [(false, 1), (true, 0)] {
        harness.tap(&[O, Down, Enter]);
        answer(&mut harness, is_yes);
        assert_eq!((harness.kind(), columns(harness.game())["traps"]), (Kind::Play, traps));
        assert!(harness.game().editor().unwrap().is_editing());
    }
    assert!(!harness.app.arcade.level_work.is_unsaved());
}

#[test]
fn leaving_the_editor_asks_even_after_a_restart_until_the_level_is_saved() {
    let mut harness = editing();
    harness.hold(R, 40);
    harness.tap(&[Escape, Up, Enter]);
    answer(&mut harness, false);
    harness.tap(&[S]);
    harness.app.on_event(InputEvent::Typed('a'));
    harness.tap(&[Enter, Escape, Up, Enter]);
    assert_eq!((harness.app.screens.len(), harness.app.arcade.store.levels().len()), (1, 1));
}

#[test]
fn the_question_about_an_unsaved_level_can_save_it() {
    let mut harness = editing();
    harness.tap(&[Escape, Up, Enter, Up, Enter]);
    harness.app.on_event(InputEvent::Typed('a'));
    harness.tap(&[Enter]);
    assert_eq!(harness.app.arcade.store.levels().len(), 1);
    harness.tap(&[Enter]);
    assert_eq!(harness.app.screens.len(), 1, "the pause menu's last row now leaves unasked");
}

#[test]
fn the_pause_menu_leads_to_the_title_screen_and_that_to_the_main_menu() {
    let mut harness = Harness::playing();
    harness.tap(&[Escape, Up, Up, Enter]);
    assert!(harness.app.top().is_title() && harness.app.arcade.playing.local().is_none());
    harness.tap(&[Escape]);
    assert_eq!(harness.app.screens.len(), 1);
    let (mut harness, _) = scoring();
    harness.tap(&[Escape, Up, Up, Enter, Enter, Enter]);
    assert!(harness.app.top().is_title() && harness.scores_on_disk().len() == 1);
}
