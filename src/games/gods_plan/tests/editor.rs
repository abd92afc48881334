//! A human God.

use super::*;
use crate::games::gods_plan::editor::toolbar::{BUTTONS, OVERVIEW, button, slot};
use crate::gfx::Rect;
use crate::input::Action;

const HUMAN: [(&str, &str); 1] = [("god", "human")];
/// The row that stands on the road.
const ROAD: i32 = 16;

fn middle(area: Rect) -> Vec2 {
    vec2((area.x + area.w / 2) as f32, (area.y + area.h / 2) as f32)
}

impl Play {
    fn as_god(&mut self, input: Input, ticks: u32) {
        self.play(ticks, |_, seat| if seat == 1 { input } else { IDLE });
    }

    fn tap(&mut self, action: Action) {
        self.as_god(IDLE.with(action), 1);
        self.as_god(IDLE, 1);
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        self.as_god(IDLE.with(GRAB).pointing_at(from), 1);
        self.as_god(IDLE.with(GRAB).pointing_at(to), 1);
        self.as_god(IDLE, 1);
    }

    fn on_screen(&self, column: i32, row: i32) -> Vec2 {
        Cell::new(column, row).centre() - self.game.editor.camera.corner
    }

    fn drag_in(&mut self, trap: Trap, column: i32, row: i32) {
        self.drag(middle(slot(trap)), self.on_screen(column, row));
    }

    fn click(&mut self, action: Action) {
        let at = middle(button(BUTTONS.iter().position(|it| it.0 == action).unwrap()));
        self.drag(at, at);
    }

    fn pieces(&self) -> Vec<(Trap, i32, i32)> {
        self.game.plan.pieces().iter().map(|it| (it.trap, it.cell.column, it.cell.row)).collect()
    }
}

#[test]
fn pieces_are_dragged_in_moved_put_back_and_undone() {
    let mut round = on_empty_road(&HUMAN);
    round.drag_in(Trap::Mine, 10, 5);
    round.as_god(IDLE.with(SCROLL_RIGHT), 100);
    round.drag_in(Trap::Block, 60, 5);
    assert_eq!(round.pieces(), [(Trap::Mine, 10, ROAD), (Trap::Block, 60, 5)]);
    round.drag(round.on_screen(60, 5), round.on_screen(61, 9));
    round.drag(round.on_screen(61, 9), round.on_screen(61, ROAD + 1));
    assert_eq!(round.pieces()[1], (Trap::Block, 61, 9));
    round.drag(round.on_screen(61, 9), middle(slot(Trap::Glue)));
    assert_eq!(round.stat("traps"), "1");
    round.click(UNDO);
    round.tap(UNDO);
    assert_eq!(round.pieces(), [(Trap::Mine, 10, ROAD), (Trap::Block, 60, 5)]);
    assert_eq!(round.stat("time_left"), "60");
}

#[test]
fn the_keyboard_does_the_same() {
    let mut round = on_empty_road(&HUMAN);
    for it in [NEXT, NEXT, NEXT, RIGHT, PLACE, UP, PREVIOUS, PLACE] {
        round.tap(it);
    }
    assert_eq!(round.pieces(), [(Trap::Block, 11, ROAD), (Trap::Turret, 11, ROAD - 1)]);
    for action in [DOWN, REMOVE] {
        round.tap(action);
    }
    assert_eq!(round.pieces(), [], "the turret goes with the block that it stood on");
    round.as_god(IDLE.with(RIGHT), 400);
    assert_eq!(round.game.editor.cursor.column, 99);
    assert!(round.game.editor.camera.view().contains(round.game.editor.cursor.centre()));
}

#[test]
fn the_ends_stay_clear_and_the_budget_holds() {
    for (difficulty, budget) in [("easy", 7), ("normal", 12), ("hard", 20)] {
        let mut round =
            on_road(&format!("S{}F", ".".repeat(30)), &[HUMAN[0], ("difficulty", difficulty)]);
        for column in [0, 3, 29, 31] {
            round.drag_in(Trap::Lightning, column, 5);
        }
        assert_eq!((round.pieces().len(), round.count("refuse")), (0, 4));
        for column in 4..29 {
            round.drag_in(Trap::Glue, column, ROAD);
        }
        assert_eq!(round.pieces().len(), budget);
    }
}

#[test]
fn an_impossible_plan_is_shown_up_and_must_be_changed() {
    let mut round = on_empty_road(&HUMAN);
    for height in 0..3 {
        round.drag_in(Trap::Block, 12, ROAD - height);
    }
    round.click(DONE);
    round.tap(DONE);
    assert_eq!(round.stat("phase"), "placing");
    assert_eq!(Cell::at(round.game.failed_route.as_ref().unwrap().reached()).column, 11);
    round.tap(UNDO);
    round.tap(DONE);
    assert_eq!(round.stat("phase"), "countdown");
}

#[test]
fn finishing_in_person_proves_a_plan_and_dying_does_not() {
    let mut round = on_road("S..........F", &HUMAN);
    round.drag_in(Trap::Spikes, 5, ROAD);
    round.tap(TRY);
    round.as_god(GO, 60);
    round.as_god(IDLE, 90);
    assert_eq!((round.stat("phase"), round.game.proof.is_some()), ("placing".into(), false));
    round.tap(TRY);
    round.as_god(GO, 25);
    round.as_god(LEAP, 200);
    round.as_god(IDLE.with(DONE), 1);
    assert_eq!(
        (round.stat("phase"), round.count("win"), round.count("lose")),
        ("countdown".into(), 0, 0)
    );
    assert_eq!(round.game.proof.as_ref().unwrap().script().lines().nth(1), Some("25 right"));
}

#[test]
fn live_lightning_warns_kills_and_needs_a_long_rest() {
    let mut round = on_empty_road(&HUMAN);
    round.tap(DONE);
    round.wait_for_start();
    round.as_god(IDLE, SAFE_START_TICKS);
    let runner = round.on_screen(4, ROAD);
    round.drag(runner + vec2(60.0, 0.0), runner);
    round.as_god(IDLE, SMITE_COOL_DOWN - 10);
    round.tap(GRAB);
    round.as_god(IDLE, 10);
    assert_eq!((round.count("lightning_strike"), round.count("refuse")), (1, 1));
    round.as_god(IDLE.with(GRAB), WARNING_TICKS);
    assert_eq!(round.cause(0), None);
    round.as_god(IDLE, 1);
    assert_eq!(round.cause(0), Some(DeathCause::Lightning));
}

#[test]
fn a_saved_level_plays_as_saved_and_can_be_edited_again() {
    let mut round = on_empty_road(&HUMAN);
    round.drag_in(Trap::Spikes, 10, ROAD);
    round.as_god(IDLE.with(SAVE), 1);
    assert_eq!(round.out.requests, [Request::StoreLevel]);
    round.as_god(IDLE.with(LOAD), 1);
    assert_eq!(round.out.requests, [Request::ChooseLevel]);
    let text = round.game.level_text("Mine");
    assert_eq!(from_text(&text, &[("god", "ai")]).pieces(), round.pieces());
    let mut again = from_text(&text, &HUMAN);
    again.drag(again.on_screen(10, ROAD), again.on_screen(12, ROAD));
    assert_eq!(again.pieces(), [(Trap::Spikes, 12, ROAD)]);
}

#[test]
fn a_race_against_god_opens_with_a_countdown_and_the_start_is_safe_at_first() {
    let mut round = on_empty_road(&HUMAN);
    round.as_god(IDLE.with(DONE), 1);
    let start = round.body().feet;
    let strike = IDLE.with(GRAB).pointing_at(round.on_screen(4, ROAD));
    let mash = |game: &Round| if game.ticks.is_multiple_of(2) { strike } else { IDLE };
    round.play(COUNTDOWN_TICKS, |game, seat| [GO, mash(game)][seat]);
    assert_eq!((round.body().feet, round.count("countdown")), (start, 4));
    round.play(SAFE_START_TICKS, |game, seat| [IDLE, mash(game)][seat]);
    assert_eq!((round.count("lightning_warning"), round.stat("phase")), (0, "running".into()));
    round.play(2, |game, seat| [IDLE, mash(game)][seat]);
    assert_eq!(round.count("lightning_warning"), 1);
}

#[test]
fn a_click_on_the_overview_scrolls_there_and_places_nothing() {
    let mut round = on_empty_road(&HUMAN);
    round.drag(middle(OVERVIEW), middle(OVERVIEW));
    assert_eq!(Cell::at(round.game.editor.camera.view().centre()).column, 50);
    assert_eq!(round.pieces(), []);
}

#[test]
fn every_piece_of_the_tray_can_be_dragged_in() {
    let mut round = on_empty_road(&[HUMAN[0], ("difficulty", "hard")]);
    for (trap, column) in Trap::ALL.into_iter().zip(10..) {
        round.drag_in(trap, column, ROAD);
    }
    assert_eq!(round.pieces().iter().map(|it| it.0).collect::<Vec<_>>(), Trap::ALL);
}
