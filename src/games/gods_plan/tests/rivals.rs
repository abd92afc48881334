//! Several runners.

use super::*;
use crate::engine::{Audience, Bot};
use crate::input::KeySet;

const TWO: [(&str, &str); 1] = [("runners", "2")];

fn both(round: &mut Play, inputs: [Input; 2], ticks: u32) {
    round.play(ticks, |_, seat| inputs[seat]);
}

#[test]
fn the_seats_are_the_runners_and_then_a_human_god() {
    let seats = |options| -> Vec<_> {
        on_empty_road(options).game.seats().iter().map(|seat| seat.keys).collect()
    };
    assert_eq!(seats(&TWO), [Some(KeySet::Player), Some(KeySet::SecondPlayer)]);
    assert_eq!(
        seats(&[("runners", "4"), ("god", "human")])[2..],
        [None, None, Some(KeySet::Director)]
    );
}

#[test]
fn runners_push_each_other_but_not_through_walls() {
    let mut round = on_road(".S...B.F", &TWO);
    both(&mut round, [IDLE, GO], 200);
    let [front, back] = [0, 1].map(|seat| round.game.race.runners[seat].hit_box());
    assert_eq!((front.max.x, back.max.x), (5.0 * TILE, front.min.x));
}

#[test]
fn a_runner_can_ride_on_another_and_jump_off() {
    let mut round = on_empty_road(&TWO);
    round.game.race.runners[0].body.feet += vec2(-START_SPACING, -50.0);
    both(&mut round, [IDLE, IDLE], 30);
    both(&mut round, [IDLE, GO], 60);
    let carrier = round.game.race.runners[1].body;
    assert!(round.body().feet.distance(carrier.feet - vec2(0.0, RUNNER_SIZE.y)) < 0.1);
    assert!(round.jump_height(40) > 2.5 * TILE);
}

#[test]
fn three_seconds_off_screen_put_one_runner_out() {
    let mut round = on_road(&format!("S{}F", ".".repeat(98)), &TWO);
    round.play_until(
        |_, seat| [IDLE, GO][seat],
        |game| !game.race.runners[0].hit_box().overlaps(game.race.camera.view()),
    );
    both(&mut round, [IDLE, GO], 178);
    assert_eq!(round.cause(0), None);
    both(&mut round, [IDLE, GO], 1);
    assert_eq!(
        (round.cause(0), round.game.status()),
        (Some(DeathCause::LeftBehind), Status::Playing)
    );
    both(&mut round, [IDLE, GO], 900);
    assert_eq!((round.game.status(), round.stat("winner")), (Status::Won, "2".into()));
}

#[test]
fn a_mine_takes_one_runner_and_clears_the_way_for_the_next() {
    let mut round = on_road(".S....*....F", &TWO);
    both(&mut round, [GO, GO], 200);
    assert_eq!((round.count("runner_died"), round.stat("winner")), (1, "2".into()));
}

#[test]
fn god_wins_when_nobody_arrives() {
    let mut round = on_road(".S....^....F", &[("runners", "2"), ("god", "human")]);
    round.tick(&[IDLE, IDLE, IDLE.with(DONE)]);
    round.wait_for_start();
    round.play(200, |_, seat| if seat < 2 { GO } else { IDLE });
    assert_eq!((round.count("runner_died"), round.count("lose")), (2, 1));
    assert_eq!((round.game.status(), round.stat("winner")), (Status::Lost, "3".into()));
}

#[test]
fn four_runners_never_end_up_in_a_wall() {
    let map = ["..###.....", "..........", "..........", "B...S..B.F", "##########"];
    let mut round = on_map(&map, &[("runners", "4")]);
    let mut rng = crate::math::Rng::new(1);
    for _ in 0..300 {
        let mut mash =
            || IDLE.with(if rng.chance(0.6) { LEFT } else { RIGHT }).with_if(JUMP, rng.chance(0.5));
        let inputs = [(); 4].map(|()| mash());
        round.play(9, |game, seat| {
            let area = game.race.runners[seat].hit_box().grown(-0.1);
            assert!(
                [area.min, area.max].iter().all(|&at| !game.plan.level().is_solid(Cell::at(at)))
            );
            inputs[seat]
        });
    }
}

#[test]
fn a_bot_that_is_shoved_finds_another_route() {
    for seed in seeds(10) {
        let mut round = on_base("first-commute", seed, &[]);
        let mut bot = bot::SeatBot::default();
        while round.game.status() == Status::Playing {
            let course = round.game.plan.course().clone();
            let terrain =
                terrain::Terrain { course: &course, cracks: &Default::default(), clock: 0 };
            if round.game.ticks % 50 == 20 && round.body().grounded {
                round.game.race.runners[0].body.slide_x(-4.0, terrain);
            }
            round.tick(&[bot.play(&round.game, 0)]);
        }
        assert_eq!(round.game.status(), Status::Won, "seed {seed}");
    }
}

#[test]
fn one_of_a_crowd_of_bots_arrives() {
    for (seed, runners) in seeds(10).flat_map(|seed| [(seed, "2"), (seed, "4")]) {
        let mut round = on_base("high-street", seed, &[("runners", runners)]);
        round.play_bot(4000);
        assert_eq!(round.game.status(), Status::Won, "seed {seed}, {runners} runners");
    }
}

#[test]
fn people_get_a_countdown_and_a_lone_player_or_a_script_with_no_god_does_not() {
    let phase = |audience, god, runners| {
        let setup =
            setup(&DESCRIPTOR, 0, &[("god", god), ("runners", runners), ("story", "never")]);
        let mut round = Play::new(&Setup { audience, ..setup });
        let first = round.stat("phase");
        round.go_on("Retry", 0);
        assert_eq!(round.stat("phase"), first);
        first
    };
    assert_eq!(phase(Audience::Player, "ai", "2"), "countdown");
    assert_eq!(phase(Audience::Network, "none", "2"), "countdown");
    assert_eq!(phase(Audience::Player, "ai", "1"), "running");
    assert_eq!(phase(Audience::Unattended, "none", "2"), "running");
}

/// A level whose search is long, and finds nothing.
fn without_a_route() -> Setup {
    let road = format!("S{}", "..........".repeat(12));
    let text = level_text(&["F", "", "", "", "", "", "", "", &road, &"#".repeat(road.len())]);
    let level = Some(LevelFile { path: "test.toml".into(), text });
    Setup { level, ..setup(&DESCRIPTOR, 0, &[("level", "test.toml"), ("runners", "3")]) }
}

#[test]
fn a_long_search_shows_progress_and_can_be_cancelled_and_no_bot_repeats_it() {
    let setup = without_a_route();
    let mut game = Round::new(&setup.typed().unwrap()).unwrap();
    assert!(game.without_search(&setup).is_none());
    while game.search_progress().is_none() {
        assert!(game.is_thinking());
        game.think();
    }
    let before = game.search_progress();
    game.think();
    assert!(game.search_progress() > before);
    let mut round = Play::new(&game.without_search(&setup).unwrap());
    round.wait_for_start();
    round.play_bot(60);
    assert_eq!((round.game.race.clock, round.game.failed_route.is_some()), (60, false));
}

#[test]
fn a_bot_with_no_route_leaves_the_search_to_the_game() {
    let mut game = on_road("S....^....F", &[]).game;
    let input = bot::SeatBot::default().play(&game, 0);
    game.tick(&TickInput::new([input]), &mut Outbox::default());
    assert!(game.is_thinking() && game.race.clock == 0);
}
