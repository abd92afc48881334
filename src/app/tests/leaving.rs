//! Stopping in the middle loses neither a score nor a level.

use super::*;
use crate::input::Key::*;

/// A run of the first game with some points, and how many.
fn scoring() -> (Visit, u64) {
    let mut visit = Visit::playing();
    visit.tap(&[Space; 60]);
    let points = visit.run().stage.game.score();
    assert!(points > 0 && visit.scores_on_disk().is_empty());
    (visit, points)
}

fn playing(game: &str, options: &[(&str, &str)]) -> Visit {
    let mut visit = Visit::new();
    let arcade = &mut visit.app.arcade;
    arcade.select(games::ALL.iter().find(|it| it.id == game).unwrap());
    options.iter().for_each(|(id, value)| arcade.options.set(id, value).unwrap());
    let next = arcade.start(arcade.options.clone());
    visit.app.follow(next);
    visit
}

/// The editor, reached by swapping roles, with one trap placed.
fn editing() -> Visit {
    let mut visit = playing("gods-plan", &[("story", "never")]);
    let swap = visit.run().stage.game.sequels().iter().position(|&it| it == "Swap roles");
    let next = visit.app.arcade.play_again(swap.unwrap());
    visit.app.follow(next);
    visit.tap(&[Space]);
    assert_eq!(visit.run().columns()["traps"], 1);
    visit
}

fn answer(visit: &mut Visit, is_yes: bool) {
    assert_eq!(visit.kind(), Kind::Menu);
    visit.tap(if is_yes { &[Down, Enter] } else { &[Enter] });
}

#[test]
fn leaving_asks_for_a_name_only_if_the_score_makes_a_board() {
    let (mut visit, points) = scoring();
    visit.tap(&[Escape, Up, Enter]);
    assert_eq!((visit.kind(), visit.scores_on_disk()[0].points), (Kind::Typing, points));
    visit.tap(&[Enter, Enter]);
    assert_eq!((visit.app.screens.len(), visit.scores_on_disk().len()), (1, 1));
    visit.tap(&[Enter, Enter, Escape, Up, Enter]);
    assert_eq!((visit.app.screens.len(), visit.scores_on_disk().len()), (1, 1));
}

#[test]
fn restarting_and_closing_the_window_keep_the_score() {
    let (mut visit, points) = scoring();
    visit.tap(&[Escape, Down, Enter]);
    assert!(visit.ticks() < 3 && visit.scores_on_disk()[0].points == points);
    let (Visit { app, folder, .. }, points) = scoring();
    drop(app);
    assert_eq!(Visit::with_folder(folder).scores_on_disk()[0].points, points);
}

#[test]
fn a_run_that_can_be_saved_is_left_without_a_score() {
    let mut visit = playing("farmstead", &[]);
    let run = visit.app.arcade.run.as_mut().unwrap();
    while run.stage.game.score() == 0 {
        let input = run.stage.game.bot_input(0);
        run.tick(&[input]);
    }
    assert!(!run.is_practice());
    visit.tap(&[Escape, Up, Enter]);
    assert_eq!((visit.app.screens.len(), visit.app.arcade.store.best("farmstead")), (1, None));
}

#[test]
fn opening_a_level_asks_about_unsaved_traps_and_keeps_the_role() {
    let mut visit = editing();
    for (is_yes, traps) in [(false, 1), (true, 0)] {
        visit.tap(&[O, Down, Enter]);
        answer(&mut visit, is_yes);
        assert_eq!((visit.kind(), visit.run().columns()["traps"]), (Kind::Play, traps));
        assert!(visit.run().stage.game.is_editing());
    }
    assert!(!visit.run().has_unsaved_level());
}

#[test]
fn leaving_the_editor_asks_even_after_a_restart_until_the_level_is_saved() {
    let mut visit = editing();
    visit.hold(R, 40);
    visit.tap(&[Escape, Up, Enter]);
    answer(&mut visit, false);
    visit.tap(&[S]);
    visit.app.on_event(InputEvent::Typed('a'));
    visit.tap(&[Enter, Escape, Up, Enter]);
    assert_eq!((visit.app.screens.len(), visit.app.arcade.store.levels().len()), (1, 1));
}
