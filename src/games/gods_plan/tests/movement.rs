//! Running, jumping, and how a run ends.

use super::*;

const LEDGE: [&str; 2] = ["S............F", "#####.......##"];

#[test]
fn the_first_tick_moves_and_space_asks_for_the_pause() {
    let mut round = on_empty_road(&[]);
    let start = round.body().feet;
    round.hold(LEAP, 1);
    assert!(round.body().feet.x > start.x && round.body().feet.y < start.y);
    assert_eq!(round.events, ["jump"]);
    round.hold(IDLE.with(LEFT), 30);
    assert!(round.body().feet.x < start.x);
    round.hold(IDLE.with(PAUSE), 1);
    assert_eq!(round.out.requests, [Request::Pause]);
}

#[test]
fn the_camera_looks_the_way_that_the_runner_goes() {
    let mut round = on_empty_road(&[]);
    let lead = |round: &Play| round.game.race.camera.view().centre().x - round.body().feet.x;
    round.hold(GO, 500);
    assert!(lead(&round) > 60.0);
    round.hold(IDLE.with(LEFT), 150);
    assert!(lead(&round) < -60.0);
}

#[test]
fn a_jump_works_for_a_tenth_of_a_second_after_a_ledge() {
    for (late_ticks, jumps) in [(0, 1), (5, 1), (6, 0)] {
        let mut round = on_map(&LEDGE, &[]);
        round.hold_until(GO, |body| !body.grounded);
        round.hold(GO, late_ticks);
        round.hold(LEAP, 1);
        assert_eq!(round.count("jump"), jumps, "{late_ticks} ticks late");
    }
}

#[test]
fn a_press_just_before_landing_is_kept_and_a_held_key_jumps_once() {
    for (height, jumps) in [(15.0, 2), (48.0, 1)] {
        let mut round = on_empty_road(&[]);
        let floor = round.body().feet.y;
        round.hold(IDLE.with(JUMP), 22);
        round.hold_until(IDLE, |body| floor - body.feet.y < height);
        round.hold(IDLE.with(JUMP), 200);
        assert_eq!(round.count("jump"), jumps, "pressed {height} px up");
    }
}

#[test]
fn the_longer_the_press_the_higher_the_jump() {
    let heights = [1, 6, 12, 40].map(|ticks| on_empty_road(&[]).jump_height(ticks));
    assert!(heights.windows(2).all(|pair| pair[1] > pair[0] + 4.0), "{heights:?}");
    assert!(heights[0] < TILE && heights[3] > 2.5 * TILE, "{heights:?}");
}

#[test]
fn a_head_slips_round_a_corner_that_it_just_catches() {
    for (overlap, passes) in [(4.0, true), (8.0, false)] {
        let mut round = on_map(&["..#...", "......", ".S...F", "######"], &[]);
        round.game.race.runners[0].body.feet.x = 2.0 * TILE - RUNNER_SIZE.x / 2.0 + overlap;
        assert_eq!(round.jump_height(40) > 2.0 * TILE, passes);
    }
}

#[test]
fn a_full_jump_clears_two_tiles_up_or_four_across() {
    let wall: &[&str] = &[".......F", ".....###", "S....###", "########"];
    let pit: &[&str] = &["S..........F", "#####....###"];
    let spikes: &[&str] = &["S....^^^^..F", "############"];
    for (map, take_off) in [(wall, 70.0), (pit, 90.0), (spikes, 87.0)] {
        let mut round = on_map(map, &[]);
        round.hold_until(GO, |body| body.feet.x > take_off);
        round.hold(LEAP, 120);
        assert_eq!(round.game.status(), Status::Won, "{map:?}");
    }
}

#[test]
fn a_start_under_a_low_ceiling_leads_neither_through_it_nor_through_the_floor() {
    let mut round = on_map(&["###....", "#S#...F", "#######"], &[]);
    round.play(300, |game, _| GO.with_if(JUMP, game.ticks % 30 < 20));
    assert_eq!(round.body().cell(), Cell::new(1, 16));
}

#[test]
fn a_fall_ends_the_run() {
    let mut round = on_map(&LEDGE, &[]);
    round.hold(GO, 200);
    assert_eq!((round.game.status(), round.cause(0)), (Status::Lost, Some(DeathCause::Fall)));
    assert_eq!(round.events, ["runner_died", "lose"]);
    assert_eq!((round.game.score(), round.kinds("runner")), (0, 0));
}

#[test]
fn time_runs_out_on_its_last_tick() {
    let mut round = from_text(&("time_limit = 2\n".to_owned() + &level_text(&LEDGE)), &[]);
    assert_eq!(round.stat("time_left"), "2");
    round.hold(IDLE, 119);
    assert_eq!((round.game.status(), round.stat("time_left")), (Status::Playing, "1".into()));
    round.hold(IDLE, 1);
    assert_eq!((round.game.status(), round.stat("time_left")), (Status::Lost, "0".into()));
}

#[test]
fn the_score_grows_with_the_time_left_and_the_difficulty() {
    let score = |difficulty, dawdle| {
        let mut round = on_road("S....F", &[("difficulty", difficulty)]);
        round.hold(IDLE, dawdle);
        round.hold(GO, 100);
        assert_eq!((round.count("win"), round.stat("winner")), (1, "1".into()));
        round.game.score()
    };
    assert_eq!(score("easy", 0) - score("easy", 60), POINTS_A_SECOND);
    assert_eq!([score("normal", 0), score("hard", 0)], [2, 3].map(|n| n * score("easy", 0)));
}
