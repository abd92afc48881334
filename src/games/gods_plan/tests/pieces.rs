//! The pieces that move, coffee, and the chase.

use super::*;
use crate::games::gods_plan::route::{Keys, SimStatus, Simulation};
use crate::math::Rng;

/// Whether the solver finds a route, which must then win the real race.
fn is_solved(rows: &[&str]) -> bool {
    let mut round = on_map(rows, &[]);
    round.play_bot(3700);
    assert_eq!(round.game.proof.is_some(), round.game.status() == Status::Won, "{rows:#?}");
    round.game.proof.is_some()
}

fn assert_needed(piece: char, rows: &[&str]) {
    let without: Vec<String> = rows.iter().map(|row| row.replace(piece, ".")).collect();
    assert!(is_solved(rows));
    assert!(!is_solved(&without.iter().map(String::as_str).collect::<Vec<_>>()));
}

#[test]
fn a_spring_throws_six_tiles_whatever_is_held() {
    for input in [IDLE, IDLE.with(JUMP)] {
        let mut round = on_road("S.J.....F", &[]);
        round.hold_until(GO, |body| body.sprung);
        round.hold_until(input, |body| body.velocity.y >= 0.0);
        let height = 17.0 - round.body().feet.y / TILE;
        assert!((6.0..6.6).contains(&height), "{height}");
    }
    assert_needed(
        'J',
        &["......F", ".....##", ".....##", ".....##", ".....##", "S..J.##", "#######"],
    );
}

#[test]
fn a_conveyor_carries_a_runner_its_own_way() {
    for (road, speed) in [("S.>>>>>>>>.F", CONVEYOR_SPEED), ("S.<<<<<<<<.F", -CONVEYOR_SPEED)] {
        let mut round = on_road(road, &[]);
        round.hold_until(GO, |body| body.cell().column == 5);
        round.hold(IDLE, 10);
        let before = round.body().feet.x;
        round.hold(IDLE, 10);
        assert!((round.body().feet.x - before - 10.0 * speed).abs() < 0.01);
    }
}

#[test]
fn a_crumbling_block_gives_way_and_comes_back_once_its_place_is_clear() {
    let mut round = on_map(&["S..F", "%#.#", "....", "####"], &[]);
    round.hold(IDLE, CRUMBLE_TICKS);
    assert!(round.body().grounded && round.kinds("crumbling") == 1);
    round.hold(IDLE, 2 * REGROW_TICKS);
    assert_eq!((round.body().cell().row, round.kinds("crumbling")), (16, 0), "his head is in it");
    let mut round = on_map(&["S..F", "%#.#", "....", "....", "####"], &[]);
    round.hold(IDLE, REGROW_TICKS + 1);
    assert_eq!((round.count("crumble"), round.kinds("crumbling")), (1, 1));
    assert_needed('%', &["S..............F", "##...%...%%...##"]);
    assert!(is_solved(&["S....", "##%%#", ".....", ".....", "F....", "#####"]));
}

#[test]
fn a_saw_follows_its_rail_or_goes_two_tiles_each_way_and_kills() {
    let span = |rows: &[&str]| {
        let mut round = on_map(rows, &[]);
        let mut cells = Vec::new();
        for _ in 0..2 * TRAP_PERIOD {
            round.hold(IDLE, 1);
            let saw = round.game.plan.course().movers[0].centre(round.game.race.clock);
            cells.push((Cell::at(saw).column, Cell::at(saw).row));
        }
        [cells.iter().min().copied().unwrap(), cells.iter().max().copied().unwrap()]
    };
    assert_eq!(span(&["S....X....F", "###########"]), [(3, 16), (7, 16)]);
    assert_eq!(span(&["S.-X------F", "###########"]), [(2, 16), (9, 16)]);
    assert_eq!(span(&["..|", "..|", "S.X.F", "#####"]), [(2, 14), (2, 16)]);
    let mut round = on_road("S....X....F", &[]);
    round.hold(GO, 200);
    assert_eq!(round.cause(0), Some(DeathCause::Saw));
}

#[test]
fn a_platform_carries_a_runner_across_and_up() {
    assert_needed('P', &["S.................F", "###.P----------.###"]);
    assert_needed(
        'P',
        &["....|..F", "....|.##", "....|.##", "....|.##", "....|.##", "S...|.##", "###.P.##"],
    );
    let mut round = on_map(&["S..........F", "P-----.....#"], &[]);
    round.hold(IDLE, TRAP_PERIOD / 2);
    assert!(round.body().grounded && round.body().cell() == Cell::new(5, 16));
    let mut round = on_map(&["|..F", "|...", "|...", "|S..", "P..."], &[]);
    round.hold(IDLE, TRAP_PERIOD / 2);
    assert!(round.body().grounded && round.body().cell().row == 12);
}

#[test]
fn a_rear_turret_fires_away_from_the_start() {
    let mut round = on_road("S....R.......F", &[]);
    round.play_until(|_, _| IDLE, |game| !game.race.timed_dangers(game.plan.course()).is_empty());
    round.hold(IDLE, 10);
    assert_eq!(
        Cell::at(round.game.race.timed_dangers(round.game.plan.course())[0].1.centre()).column,
        7
    );
}

#[test]
fn a_bullet_from_off_screen_is_marked_for_a_second_before_it_shows() {
    for gap in [32, 36, 40] {
        let mut round = on_road(&format!("S{}T..F", ".".repeat(gap)), &[]);
        let mut marked = 0;
        let shows = |game: &Round| {
            let bullets = game.race.timed_dangers(game.plan.course());
            bullets.iter().any(|bullet| game.race.camera.view().contains(bullet.1.centre()))
        };
        while !shows(&round.game) {
            marked += round.game.incoming_bullets().len();
            round.hold(IDLE, 1);
        }
        assert!(marked >= 60, "{gap}: {marked}");
    }
    let mut round = on_road("S.B.......T..F", &[]);
    round.play(400, |game, _| {
        assert_eq!(game.incoming_bullets(), []);
        IDLE
    });
}

#[test]
fn a_cup_is_taken_once() {
    let mut round = on_road("S..C....F", &[]);
    round.hold(GO, 200);
    assert_eq!((round.count("coffee"), round.kinds("coffee")), (1, 0));
}

#[test]
fn in_a_chase_neither_waiting_nor_only_running_survives() {
    let road = format!("S{}F", ".".repeat(200));
    let text = format!("chase = true\n{}", level_text(&[&road, &"#".repeat(202)]));
    for (input, cause) in [(IDLE, DeathCause::Caught), (GO, DeathCause::Lightning)] {
        let mut round = from_text(&text, &[]);
        round.hold(input, 2000);
        assert_eq!(round.cause(0), Some(cause));
    }
    let mut round = from_text(&text, &[]);
    round.play_bot(4000);
    for event in
        ["boss_appeared", "lightning_strike", "halo_thrown", "fist_landed", "boss_destroyed"]
    {
        assert!(round.count(event) > 0, "{event}");
    }
}

/// This is what makes a route a proof.
#[test]
fn a_simulation_and_a_race_agree_on_random_keys() {
    let map = [
        "....|....--P--...X.........",
        "....|......................",
        "....P..%%......%...........",
        ".S.......J.<<>>...%..R....F",
        "#####%%#########.--P-.#####",
    ];
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let mut round = from_text(&format!("chase = {}\n{}", seed % 4 == 0, level_text(&map)), &[]);
        let simulation = Simulation::new(round.game.plan.course(), 0.0);
        let mut state = simulation.start();
        let mut keys = Keys::default();
        while round.game.status() == Status::Playing {
            if rng.chance(0.1) {
                keys = Keys { direction: rng.between(-1, 2).min(1) as i8, jump: rng.chance(0.5) };
            }
            round.hold(keys.input(), 1);
            let is_running = simulation.advance(&mut state, keys) == SimStatus::Running;
            assert_eq!(
                (state.body, is_running),
                (round.body(), round.game.status() == Status::Playing)
            );
        }
    }
}
