//! Levels, sequels, boards, looks, emotes and cheats.

use super::*;
use crate::engine::{Audience, Bot, Show};
use crate::games::gods_plan::bot::SeatBot;
use crate::games::gods_plan::level::Theme;
use crate::input::Point;

#[test]
fn there_are_six_long_levels_in_three_themes() {
    let levels: Vec<Level> = (0..base::CHOICES.len()).map(base::level).collect();
    for (level, choice) in levels.iter().zip(&base::CHOICES) {
        assert!(level.door.column - level.start.column >= 100 && level.name == choice.label);
    }
    let themes = [Theme::Street, Theme::Park, Theme::Works].map(|theme| [theme; 2]).concat();
    assert_eq!(levels.iter().map(|level| level.theme).collect::<Vec<_>>(), themes);
    assert_eq!(
        on_base("duck-pond", 0, &[("theme", "works")]).game.plan.level().theme,
        Theme::Works
    );
}

#[test]
fn each_base_level_and_difficulty_has_a_board_against_the_computer() {
    let board = |options| on_base("duck-pond", 0, options).game.board().map(|it| it.key());
    assert_eq!(board(&[("difficulty", "easy")]).as_deref(), Some("duck-pond/easy"));
    assert_eq!([board(&[("god", "none")]), board(&[("god", "human")])], [None, None]);
    assert_eq!(on_road("S.F", &[("god", "ai")]).game.board(), None);
    assert_eq!((DESCRIPTOR.boards)().len(), 18 + 3 + week::LEVEL_COUNT);
}

#[test]
fn retry_keeps_the_traps_and_the_other_sequels_change_them() {
    let mut round = on_base("first-commute", 0, &[]);
    let pieces = round.game.plan.pieces().to_vec();
    round.hold(GO, 4000);
    round.go_on("Retry", 1);
    assert_eq!((round.game.plan.pieces(), round.game.ticks), (&pieces[..], 0));
    round.go_on("New traps", 1);
    assert!(round.game.plan.pieces() != pieces && round.stat("traps") == "12");
    round.go_on("Next level", 1);
    assert_eq!(round.game.board().unwrap().key(), "high-street/normal");
}

#[test]
fn a_lone_player_swaps_roles_with_the_computer() {
    let mut round = on_base("first-commute", 0, &[]);
    round.go_on("Swap roles", 1);
    assert_eq!((round.stat("phase"), round.stat("traps")), ("placing".into(), "0".into()));
    round.tick(&[IDLE, IDLE.with(DONE)]);
    let_the_computer_run(&mut round, 4000);
    assert_eq!((round.game.status(), round.game.board()), (Status::Won, None));
    assert_eq!((round.game.score(), &*round.game.headline().unwrap().0), (0, "THE RUNNER WINS"));
    round.go_on("Swap roles", 2);
    assert_eq!(round.game.seats(), Seat::players(1));
}

/// The runner's seat is the bot's, and God does nothing.
fn let_the_computer_run(round: &mut Play, ticks: u32) {
    let mut bot = SeatBot::default();
    round.play(ticks, |game, seat| if seat == 0 { bot.play(game, seat) } else { IDLE });
}

#[test]
fn a_lone_god_scores_by_striking_where_the_computer_cannot_dodge() {
    let mut round = on_base("first-commute", 0, &[("god", "solo")]);
    round.tick(&[IDLE, IDLE.with(DONE)]);
    let_the_computer_run(&mut round, 120);
    let struck = (0..64).map(|place| {
        let mut attempt = round.clone();
        attempt.tick(&[IDLE, IDLE.with(GRAB).pointing_at(Point { x: 10 * place, y: 200 })]);
        let_the_computer_run(&mut attempt, 4000);
        attempt.game.status()
    });
    assert!(struck.into_iter().all(|status| status == Status::Won), "on an open road");
    let games = (0..12).map(|seed| {
        let level = base::CHOICES[seed % base::CHOICES.len()].id;
        let mut round = on_base(level, seed as u64, &[("god", "solo"), ("difficulty", "hard")]);
        round.play_bot(20_000);
        (round.game.status(), round.game.score() > 0)
    });
    let ends: Vec<_> = games.collect();
    assert!(ends.contains(&(Status::Lost, true)) && !ends.contains(&(Status::Won, true)));
}

#[test]
fn players_take_turns_at_being_god() {
    let mut round = on_base("first-commute", 0, &[("god", "human"), ("runners", "2")]);
    let turns = [(); 3].map(|()| {
        round.go_on("Swap roles", 0);
        round.game.settings.god_player()
    });
    assert_eq!(turns, [1, 2, 3]);
}

#[test]
fn after_a_death_the_ghost_shows_the_way_until_the_player_jumps() {
    let mut round = on_road("S....^....F", &[]);
    assert!(!round.game.sequels().contains(&"Watch the ghost"));
    round.hold(GO, 200);
    round.go_on("Watch the ghost", 0);
    round.hold(IDLE, 100);
    assert_eq!((round.game.race.winner, round.game.status()), (Some(0), Status::Playing));
    round.hold(IDLE.with(JUMP), 1);
    assert_eq!((round.stat("phase"), round.game.race.clock), ("running".into(), 0));
}

#[test]
fn looks_are_options_and_each_emote_has_its_key() {
    let mut round =
        on_empty_road(&[("look", "banker"), ("look2", "clerk"), ("god_look", "goddess")]);
    assert_eq!((round.game.settings.looks, round.game.settings.god_look), ([3, 0, 2, 3], 2));
    for (index, action) in EMOTES.into_iter().enumerate() {
        round.hold(IDLE.with(action), 5);
        assert_eq!(
            (round.game.race.runners[0].emote.index, round.count("emote")),
            (index, index + 1)
        );
    }
}

#[test]
fn a_code_makes_the_run_practice() {
    let mut round = on_base("first-commute", 0, &[]);
    round.hold(IDLE.with(CODE), 1);
    assert_eq!(round.out.requests, [Request::AskForCode]);
    for (code, is_known) in [("please", false), (" Wings ", true)] {
        round.enter_code(code);
        assert_eq!(round.game.describe_cheat(code).is_some(), is_known);
        assert_eq!(round.game.board().is_none(), is_known);
    }
    round.go_on("Retry", 0);
    assert!(round.game.race.powers.double_jump && round.game.board().is_none());
    round.go_on("New traps", 0);
    assert!(!round.game.race.powers.double_jump && round.game.board().is_some());
}

#[test]
fn each_code_gives_its_ability() {
    let with = |code| {
        let mut round = on_road("S....^.............^..F", &[]);
        round.enter_code(code);
        round
    };
    let mut winged = with("wings");
    winged.play(30, |game, _| IDLE.with_if(JUMP, game.ticks % 10 < 9));
    assert_eq!(winged.count("jump"), 2);
    assert!(with("moonwalk").jump_height(60) > 4.0 * TILE);
    let mut blessed = with("halo");
    blessed.hold(GO, 300);
    assert_eq!((blessed.count("shield_broke"), blessed.body().cell().column), (1, 18));
}

#[test]
fn the_story_is_told_once_to_a_player_and_can_be_skipped() {
    let mut fresh = Setup { audience: Audience::Player, ..setup(&DESCRIPTOR, 0, &[]) };
    let mut watched = Play::new(&fresh);
    let mut skipped = Play::new(&fresh);
    watched.hold(IDLE, 1);
    let [Request::Remember { key, value }] = watched.out.requests[..] else { panic!() };
    watched.hold(IDLE, 4 * PAGE_TICKS + 4);
    assert_eq!((watched.count("page"), watched.stat("phase")), (3, "running".into()));
    skipped.hold(IDLE, 120);
    skipped.hold(IDLE.with(DONE), 31);
    assert_eq!((skipped.count("page"), skipped.stat("phase")), (1, "story".into()));
    skipped.hold(IDLE.with(SKIP), 1);
    assert_eq!((skipped.stat("phase"), skipped.stat("traps")), ("running".into(), "12".into()));
    fresh.memory.insert(key.into(), value.into());
    assert_eq!(Play::new(&fresh).stat("phase"), "running");
    fresh.options.set("story", "always").unwrap();
    assert_eq!(Play::new(&fresh).stat("phase"), "story");
}

#[test]
fn the_computer_runs_for_a_lone_god() {
    let options = [("god", "solo"), ("runners", "3")];
    let mut round = on_base("first-commute", 0, &options);
    let keys = round.game.seats().into_iter().map(|seat| seat.keys);
    assert_eq!(Vec::from_iter(keys), [None, Seat::DIRECTOR.keys]);
    round.tick(&[IDLE, IDLE.with(DONE)]);
    let_the_computer_run(&mut round, 3600);
    assert_eq!((round.game.race.winner, round.game.score()), (Some(0), 0));
}
