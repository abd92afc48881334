//! The Working Week.

use super::super::medals::*;
use super::*;
use crate::engine::{self, Audience, Bot, Campaign, Options, Show, StageRecord, TICKS_PER_SECOND};
use crate::games::gods_plan::level::Theme;
use crate::games::gods_plan::route::{Keys, Route, Simulation};
use crate::games::gods_plan::solver::Solver;
use crate::games::gods_plan::week::{CHOICES, LEVEL_COUNT, Scene, Week, look_lock, medal_ticks};

type Day = Trial<GodsPlan, MedalJudge>;

/// The room round traps, in pixels, on the route that gold is set from.
const GOLD_MARGIN: f32 = 4.0;
const LONGEST_TICKS: u32 = 12_000;

fn on_stage(stage: usize) -> Day {
    Trial::new(&setup(&DESCRIPTOR, 0, &[("mode", "week"), ("level", CHOICES[stage].id)]))
}

/// A person's game, which opens on the map.
fn with_progress(progress: Vec<StageRecord>) -> Day {
    let setup = setup(&DESCRIPTOR, 0, &[("mode", "week")]);
    Trial::new(&Setup { audience: Audience::Player, progress, ..setup })
}

fn finished(stages: std::ops::Range<usize>, has_prize: bool) -> Vec<StageRecord> {
    let record = |stage: usize| StageRecord {
        stage: CHOICES[stage].id.into(),
        is_finished: true,
        has_prize,
        ..Default::default()
    };
    stages.map(record).collect()
}

impl Day {
    fn week(&self) -> &Week {
        self.game.week().unwrap()
    }

    /// The solver's route, with this much room round traps.
    fn route(&self, margin: f32, takes_cup: bool) -> Route {
        let plan = &self.week().round.plan;
        let cup = plan.level().traps().find(|piece| takes_cup && piece.trap == Trap::Coffee);
        let simulation = Simulation { cup, ..Simulation::new(plan.course(), margin) };
        Solver::from_start(simulation, FULL_BUDGET_STEPS)
            .finish()
            .map_err(|end| end.reached)
            .unwrap()
    }

    fn follow(&mut self, route: &Route) {
        self.play(LONGEST_TICKS, |game, _| route.keys(game.mode().round().race.clock).input());
    }

    fn press(&mut self, action: crate::input::Action) {
        self.hold(IDLE.with(action), 1);
        self.hold(IDLE, 1);
    }

    /// Takes an entry of the end screen, as the arcade does after it has stored the result.
    fn take(&mut self, label: &str) {
        let mut setup = self.setup.clone();
        let result = self.game.stage_result().unwrap();
        match setup.progress.iter_mut().find(|record| record.stage == result.stage) {
            Some(record) => record.merge(&result),
            None => setup.progress.push(result),
        }
        let index = self.game.sequels().iter().position(|&other| other == label).unwrap();
        *self = Self::new(&self.game.sequel(index, &setup, 0));
    }
}

#[test]
fn each_day_has_its_theme_and_each_level_one_cup() {
    use Theme::*;
    for stage in 0..LEVEL_COUNT {
        let level = week::level(stage);
        assert_eq!(level.theme, [Street, Park, Underground, Works, Heaven][stage / 3]);
        assert_eq!(level.traps().filter(|piece| piece.trap == Trap::Coffee).count(), 1);
        assert_eq!(level.chase, stage == 14);
        assert!(medal_ticks(stage)[0] < level.time_limit * TICKS_PER_SECOND);
    }
}

#[test]
fn the_bot_wins_every_level_in_20_to_60_seconds_and_its_way_has_no_cup() {
    for stage in 0..LEVEL_COUNT {
        let mut day = on_stage(stage);
        day.play_bot(LONGEST_TICKS);
        let seconds = day.week().round.race.clock / TICKS_PER_SECOND;
        assert_eq!((day.game.status(), day.count("coffee")), (Status::Won, 0), "{stage}");
        assert!((20..60).contains(&seconds), "{stage}: {seconds}");
        assert_eq!(day.has(&THE_WEEKEND), stage == 14);
        assert!(
            !day.has(&COFFEE_BREAK) && (DESCRIPTOR.boards)().contains(&day.game.board().unwrap())
        );
    }
}

#[test]
fn every_cup_can_be_brought_to_the_office_with_room_to_spare() {
    for stage in 0..LEVEL_COUNT {
        let mut day = on_stage(stage);
        day.follow(&day.route(2.0, true));
        assert_eq!((day.game.status(), day.count("coffee")), (Status::Won, 1), "{stage}");
        assert!(day.has(&COFFEE_BREAK) && day.game.stage_result().unwrap().has_prize);
    }
}

#[test]
fn the_results_give_the_time_the_next_time_to_beat_and_the_cup() {
    let rows = |day: &Day| Vec::from_iter(day.game.counts().into_iter().map(|row| row.value));
    let mut day = on_stage(0);
    assert!(rows(&day).is_empty());
    let route = day.route(2.0, true);
    day.follow(&route);
    let time = format!("{:.2} s", route.0.len() as f32 / 60.0);
    assert_eq!((rows(&day).first(), rows(&day).last()), (Some(&time), Some(&"Yours".into())));
    let mut late = on_stage(0);
    late.play(LONGEST_TICKS, |game, _| {
        let run = game
            .mode()
            .round()
            .race
            .clock
            .checked_sub(medal_ticks(0)[0] - route.0.len() as u32 + 1);
        run.map_or(IDLE, |clock| route.keys(clock).input())
    });
    assert_eq!(rows(&late)[1], format!("{}.00 s", medal_ticks(0)[0] / TICKS_PER_SECOND));
}

#[test]
fn gold_is_a_roomy_route_at_a_persons_pace() {
    for stage in 0..LEVEL_COUNT {
        let ticks = on_stage(stage).route(GOLD_MARGIN, false).0.len() as u32;
        let gold = (ticks * 11 / 10).div_ceil(TICKS_PER_SECOND) * TICKS_PER_SECOND;
        assert_eq!(medal_ticks(stage)[2], gold, "{stage}");
    }
}

#[test]
fn holding_right_wins_none_after_the_first_whether_it_hops_or_not() {
    let beats = (1..=90).flat_map(|period| {
        [0, period / 3, period / 2, period - 1, period].map(|held| (period, held))
    });
    for stage in 1..LEVEL_COUNT {
        let simulation = Simulation::new(on_stage(stage).week().round.plan.course(), 0.0);
        for (period, held) in beats.clone() {
            let keys = (0..simulation.course.deadline())
                .map(|tick| Keys { direction: 1, jump: tick % period < held });
            assert!(
                !simulation.arrives(simulation.start(), &keys.collect::<Vec<_>>()),
                "{stage}: {period}, {held}"
            );
        }
    }
}

#[test]
fn gold_is_earned_on_its_last_tick_and_not_one_later() {
    let route = on_stage(0).route(GOLD_MARGIN, false);
    let mut quick = on_stage(0);
    quick.follow(&route);
    let spare = medal_ticks(0)[2] - quick.week().round.race.clock;
    for (wait, is_gold) in [(spare, true), (spare + 1, false)] {
        let mut day = on_stage(0);
        day.follow(&Route([&vec![Keys::default(); wait as usize][..], &route.0].concat().into()));
        assert_eq!((day.game.status(), day.has(&EARLY_BIRD)), (Status::Won, is_gold));
        assert_eq!(day.game.score() >= week::targets(0)[2], is_gold);
    }
}

#[test]
fn the_last_cup_earns_its_medal_and_cups_unlock_looks() {
    for (others, is_full) in [(1..LEVEL_COUNT, true), (2..LEVEL_COUNT, false)] {
        let mut day = Day::new(&Setup { progress: finished(others, true), ..on_stage(0).setup });
        day.follow(&day.route(0.0, true));
        assert_eq!(day.has(&FULL_OF_BEANS), is_full);
    }
    let is_locked = |look, cups| {
        let options = &Options::defaults(DESCRIPTOR.options);
        let stages = &finished(0..cups, true);
        look_lock(
            look,
            &engine::Progress { options, memory: &Default::default(), medals: &[], stages },
        )
        .is_some()
    };
    for (look, cups) in [("barista", 3), ("builder", 8), ("angel", 15)] {
        assert!(is_locked(look, cups - 1) && !is_locked(look, cups) && !is_locked("banker", 0));
    }
}

#[test]
fn the_map_opens_on_the_next_level_and_goes_no_further() {
    let mut day = with_progress(finished(0..3, false));
    day.press(RIGHT);
    assert_eq!((day.week().scene, day.week().stage, day.count("refuse")), (Scene::Map, 3, 1));
    day.press(LEFT);
    day.press(DONE);
    assert_eq!(
        (day.week().scene, day.game.board().unwrap().key()),
        (Scene::Play, "monday-3".into())
    );
    let wrong = setup(&DESCRIPTOR, 0, &[("mode", "week"), ("level", "duck-pond")]);
    assert!(GodsPlan::new(&wrong.typed().unwrap()).err().unwrap().contains("monday-1 to friday-3"));
}

#[test]
fn a_click_on_the_map_starts_an_open_level_and_no_other() {
    for (stage, expected) in [(1, (Scene::Play, 1)), (4, (Scene::Map, 3))] {
        let mut day = with_progress(finished(0..3, false));
        let (x, y) = week::STOPS[stage];
        day.hold(Input::IDLE.with(GRAB).pointing_at(crate::math::vec2(x as f32, y as f32)), 1);
        assert_eq!((day.week().scene, day.week().stage), expected);
    }
}

#[test]
fn the_end_screen_suggests_the_next_level_only_after_a_win() {
    let mut day = with_progress(finished(0..3, false));
    let suggested = |day: &Day| day.game.sequels()[day.game.suggested_sequel()];
    assert_eq!(suggested(&day), "Retry");
    day.play_bot(LONGEST_TICKS);
    assert_eq!(suggested(&day), "Next level");
}

#[test]
fn god_taunts_before_a_new_day_but_not_before_a_retry() {
    let mut day = with_progress(finished(0..3, false));
    day.press(DONE);
    assert!(matches!(day.week().scene, Scene::Tale(..)));
    day.hold(GO, LONGEST_TICKS);
    day.take("Retry");
    assert_eq!((day.week().scene, day.week().stage), (Scene::Play, 3));
}

#[test]
fn the_ghost_repeats_the_best_run_and_a_death_is_marked() {
    let mut day = on_stage(1);
    day.hold(GO, LONGEST_TICKS);
    let died_at = day.week().round.race.runners[0].body.feet.x as i32;
    day.take("Retry");
    assert_eq!(day.week().progress.of(1).unwrap().deaths[0][0], died_at);
    assert!(day.week().ghost.is_empty());
    let mut bot = bot::SeatBot::default();
    day.play(LONGEST_TICKS, |game, seat| bot.play(game, seat));
    let race = day.week().round.race.clone();
    day.take("Watch the way to the cup");
    assert_eq!(day.week().ghost[race.clock as usize], race.runners[0].body);
    day.hold(IDLE, day.week().round.proof.as_ref().unwrap().0.len() as u32);
    assert_eq!((day.count("coffee"), day.game.stage_result()), (1, None));
}

#[test]
fn damaged_keys_give_no_ghost() {
    for keys in ["x", "12q", "-3r", "60000r", "99999999999r", "é"] {
        assert_eq!(Route::parse(keys, 3600), None, "{keys}");
    }
    assert_eq!(Route::parse(" 2RJ\n1  3l", 3600).unwrap().to_text(), "2rj 1 3l");
}

#[test]
fn the_chase_is_followed_by_the_ending() {
    let mut day = on_stage(14);
    day.follow(&day.route(0.0, false));
    assert_eq!((day.count("boss_destroyed"), day.count("page")), (1, 3));
    assert_eq!((day.week().scene, day.game.status()), (Scene::End, Status::Won));
}
