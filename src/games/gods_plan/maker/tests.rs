//! The maker, worked through ordinary input.

use super::tool::Tool;
use super::toolbar::{Setting, Widget, slots, widgets};
use super::verdict::Finding;
use super::*;
use crate::engine::{Game, LevelFile, Request, Status};
use crate::games::gods_plan::controls::*;
use crate::games::gods_plan::level::{Theme, Tile, Trap, base};
use crate::games::gods_plan::mode::AnyMode;
use crate::games::gods_plan::{DESCRIPTOR, GodsPlan, check_level};
use crate::games::trial::{Trial, seeds, setup};
use crate::gfx::Rect;
use crate::input::Action;
use crate::math::{Rng, vec2};

type Session = Trial<GodsPlan>;

const IDLE: Input = Input::IDLE;
/// The row on the ground of a new level.
const ROAD: i32 = 14;

fn making(level: &Level) -> Session {
    let file = LevelFile { path: "test.toml".into(), text: level.to_text() };
    let setup = setup(&DESCRIPTOR, 0, &[("mode", "make"), ("level", "test.toml")]);
    Trial::new(&Setup { level: Some(file), audience: Audience::Player, ..setup })
}

fn from_nothing() -> Session {
    making(&Level::bare_road())
}

impl Session {
    fn maker(&self) -> &Maker {
        let AnyMode::Make(maker) = &self.game.mode else { panic!("it is another mode") };
        maker
    }

    fn level(&self) -> Level {
        self.maker().level().clone()
    }

    fn tile(&self, column: i32, row: i32) -> Tile {
        self.maker().level().tile(Cell::new(column, row))
    }

    fn tap(&mut self, actions: &[Action]) {
        for &action in actions {
            self.tick(&[IDLE.with(action)]);
            self.tick(&[IDLE]);
        }
    }

    /// Clicks the right end of a place, or with -1 its left.
    fn click(&mut self, place: Rect, side: i32) {
        let at = vec2((place.x + place.w / 2 + side * place.w / 3) as f32, place.y as f32 + 7.0);
        self.tick(&[IDLE.with(GRAB).pointing_at(at)]);
        self.tick(&[IDLE]);
    }

    fn click_widget(&mut self, widget: Widget, side: i32) {
        self.click(widgets().find(|it| it.0 == widget).unwrap().1, side);
    }

    fn take_tool(&mut self, tile: Tile) {
        self.click(slots().find(|it| it.0 == Tool(tile)).unwrap().1, 1);
    }

    /// Holds a button while the pointer jumps from each of these cells to the next.
    fn drag(&mut self, button: Action, cells: &[(i32, i32)]) {
        for &(column, row) in cells {
            let at = Cell::new(column, row).centre() - self.game.corner();
            self.tick(&[IDLE.with(button).pointing_at(at)]);
        }
        self.tick(&[IDLE]);
    }

    fn finding(&mut self) -> Finding {
        while self.maker().verdict.progress().is_some() {
            self.tick(&[IDLE]);
        }
        self.maker().verdict.finding
    }
}

#[test]
fn a_fast_drag_paints_every_cell_between_and_is_one_change() {
    let mut session = from_nothing();
    session.drag(GRAB, &[(8, 10), (20, 10), (20, 6)]);
    assert!((8..=20).all(|column| session.tile(column, 10) == Tile::Ground));
    assert!((6..=10).all(|row| session.tile(20, row) == Tile::Ground));
    let painted = session.level();
    session.drag(REMOVE, &[(9, 10), (12, 10)]);
    assert_eq!(
        [8, 9, 12, 13].map(|it| session.tile(it, 10) == Tile::Air),
        [false, true, true, false]
    );
    session.tap(&[UNDO]);
    assert_eq!(session.level(), painted);
    session.tap(&[UNDO]);
    assert_eq!(session.level(), Level::bare_road());
    session.tap(&[UNDO, REDO]);
    assert_eq!((session.level(), session.count("refuse")), (painted, 1));
    session.drag(GRAB, &[(5, 5)]);
    session.tap(&[REDO]);
    assert_eq!(session.count("refuse"), 2, "a new change leaves nothing to redo");
}

#[test]
fn every_tile_of_a_map_can_be_placed_by_keys_alone() {
    let mut session = from_nothing();
    for _ in Tool::all() {
        session.tap(&[PLACE, RIGHT, NEXT]);
    }
    let text = session.level().to_text();
    let symbols = (' '..='~').filter_map(Tile::from_symbol).map(Tile::symbol);
    let map = text.split("'''").nth(1).unwrap();
    assert_eq!(symbols.filter(|&symbol| !map.contains(symbol)).collect::<String>(), "");
    assert_eq!(Level::parse(&text), Ok(session.level()));
    assert_eq!((session.level().start.column, session.level().door.column), (11, 12));
}

#[test]
fn there_is_no_limit_to_the_pieces_and_a_stroke_leaves_one_in_a_column() {
    let mut session = from_nothing();
    session.take_tool(Tile::Trap(Trap::Block));
    for row in 4..10 {
        session.drag(GRAB, &[(2, row), (29, row)]);
    }
    assert_eq!(session.level().traps().count(), 6 * 28);
    session.take_tool(Tile::Trap(Trap::Turret));
    session.drag(GRAB, &[(10, 11), (10, 13), (11, 12), (11, 16)]);
    assert_eq!(session.level().traps().count(), 6 * 28 + 2);
    assert_eq!(session.tile(11, ROAD), Tile::Trap(Trap::Turret));
}

#[test]
fn a_piece_goes_with_its_floor_but_the_start_and_the_door_never_go() {
    let mut session = from_nothing();
    session.take_tool(Tile::Trap(Trap::Spikes));
    session.drag(GRAB, &[(9, 8), (10, 8)]);
    session.drag(REMOVE, &[(9, ROAD + 1)]);
    assert_eq!(
        [session.tile(9, ROAD), session.tile(10, ROAD)],
        [Tile::Air, Tile::Trap(Trap::Spikes)]
    );
    let before = session.level();
    session.drag(REMOVE, &[(3, ROAD)]);
    session.take_tool(Tile::Door);
    session.drag(GRAB, &[(3, 5)]);
    assert_eq!((session.level(), session.count("refuse")), (before, 2));
    session.drag(GRAB, &[(20, 5), (25, 5)]);
    assert_eq!((session.level().door, session.tile(44, ROAD)), (Cell::new(25, ROAD), Tile::Air));
}

#[test]
fn the_settings_are_reached_by_keys_and_a_run_of_steps_is_one_change() {
    let mut session = from_nothing();
    session.tap(&[DONE, LEFT, LEFT, UP, LEFT, DOWN, LEFT, UP, UP, LEFT, UP, UP, UP, DONE]);
    let level = session.level();
    assert_eq!((level.chase, level.theme, level.time_limit), (true, Theme::Heaven, 70));
    assert_eq!((level.width(), level.door), (60, Cell::new(56, ROAD)));
    assert_eq!(session.finding(), Finding::Solved);
    session.tap(&[UNDO]);
    assert_eq!((session.level().width(), session.level().time_limit), (48, 70));
}

#[test]
fn the_length_stops_at_its_limits_and_cutting_too_far_and_back_loses_nothing() {
    let level = base::level(0);
    let mut session = making(&level);
    for side in [[-1; 30].as_slice(), &[1; 23]].concat() {
        session.click_widget(Widget::Setting(Setting::Length), side);
        assert!(session.level().width() >= 32 && Level::parse(&session.level().to_text()).is_ok());
    }
    assert_eq!(session.level(), level);
    session.hold(IDLE.with(GRAB), 400);
    assert_eq!(session.level().width(), 400);
}

#[test]
fn the_verdict_follows_each_change_and_agrees_with_level_check() {
    let mut session = from_nothing();
    assert_eq!(session.finding(), Finding::Solved);
    session.drag(GRAB, &[(12, ROAD), (12, ROAD - 4)]);
    assert!(session.finding().name() == "none" && check_level(&session.level().to_text()).is_err());
    let reached = Cell::at(*session.maker().verdict.trail.last().unwrap());
    assert_eq!(reached.column, 11);
    session.take_tool(Tile::Trap(Trap::Spring));
    session.drag(GRAB, &[(10, ROAD)]);
    assert_eq!(session.finding(), Finding::Solved);
    assert!(check_level(&session.level().to_code()).is_ok());
}

#[test]
fn a_long_search_shows_how_far_it_has_come_while_the_work_goes_on() {
    let mut level = base::level(1);
    for row in 0..level.door.row + 1 {
        level.paint(Cell::new(level.door.column - 3, row), Tile::Ground);
    }
    let mut session = making(&level);
    session.hold(IDLE.with(SCROLL_RIGHT), 30);
    let verdict = &session.maker().verdict;
    assert!(verdict.finding == Finding::Searching && verdict.trail.len() > 60);
    assert!(session.game.corner().x > 200.0);
}

#[test]
fn a_try_starts_at_the_cursor_in_the_same_tick_and_changes_nothing() {
    let mut session = from_nothing();
    session.drag(GRAB, &[(12, ROAD), (12, 3)]);
    let level = session.level();
    session.tick(&[IDLE.with(TRY).pointing_at(Cell::new(28, 6).centre())]);
    assert_eq!(session.maker().round.race.runners[0].body.cell(), Cell::new(28, ROAD));
    while session.maker().round.race.winner.is_none() {
        session.tick(&[IDLE.with(RIGHT)]);
    }
    session.hold(IDLE, 100);
    assert!(!session.maker().is_trying() && session.finding().name() == "none");
    assert_eq!((session.level(), session.game.corner().x), (level, 0.0));
    assert_eq!(session.game.status(), Status::Playing);
}

#[test]
fn a_run_from_the_start_proves_a_level_that_the_solver_has_not() {
    let mut session = from_nothing();
    session.click_widget(Widget::Try, 1);
    let AnyMode::Make(maker) = &mut session.game.mode else { unreachable!() };
    maker.verdict.finding = Finding::GaveUp;
    session.hold(IDLE.with(RIGHT), 400);
    assert_eq!(session.finding(), Finding::FinishedByHand);
}

#[test]
fn the_buttons_ask_the_arcade_and_a_restart_keeps_the_level() {
    let mut session = from_nothing();
    let buttons = [
        (Widget::Levels, Request::BrowseLevels),
        (Widget::Save, Request::StoreLevel),
        (Widget::CopyCode, Request::CopyLevelCode),
    ];
    for (steps, (widget, request)) in buttons.into_iter().enumerate() {
        session.tap(&[[DONE].as_slice(), &vec![RIGHT; steps]].concat());
        session.tick(&[IDLE.with(PLACE)]);
        assert_eq!(session.out.requests, [request], "{widget:?}");
    }
    session.drag(GRAB, &[(8, 8)]);
    let again = Session::new(&session.game.sequel(0, &session.setup, 1));
    assert_eq!(again.tile(8, 8), Tile::Ground);
}

#[test]
fn the_bot_runs_the_level_and_that_ends_an_unattended_game() {
    let mut session = Session::new(&setup(&DESCRIPTOR, 0, &[("mode", "make")]));
    session.play_bot(3600);
    assert_eq!(session.game.status(), Status::Won);
}

#[test]
fn random_input_leaves_a_level_that_reads_back_and_that_undo_takes_back() {
    let actions =
        [LEFT, RIGHT, UP, DOWN, GRAB, PLACE, REMOVE, NEXT, UNDO, REDO, DONE, SCROLL_RIGHT];
    let tiny = Level::parse("map = 'SF'").unwrap();
    for (seed, first) in seeds(20).zip([Level::bare_road(), tiny, base::level(3)].iter().cycle()) {
        let mut session = making(first);
        let mut rng = Rng::new(seed);
        for _ in 0..history::DEPTH {
            let input = actions.into_iter().fold(IDLE, |it, key| it.with_if(key, rng.chance(0.15)));
            let at = vec2(rng.range(-20.0, 660.0), rng.range(-20.0, 50.0) * rng.range(0.0, 8.0));
            session.hold(if rng.chance(0.5) { input.pointing_at(at) } else { input }, 2);
            assert_eq!(Level::parse(&session.level().to_code()), Ok(session.level()), "{seed}");
        }
        session.hold(IDLE.pointing_at(vec2(300.0, 200.0)), 2);
        if session.maker().is_trying() {
            session.tap(&[TRY]);
        }
        assert!(session.count("place") > 0 || first.width() == 2);
        session.tap(&[UNDO; history::DEPTH]);
        assert_eq!(session.level(), *first, "{seed}");
    }
}
