//! What each obstacle does.

use super::*;

#[test]
fn spikes_and_mines_kill_and_can_be_jumped() {
    for (road, cause) in [("S....^....F", DeathCause::Spikes), ("S....*....F", DeathCause::Mine)] {
        let mut walker = on_road(road, &[]);
        walker.hold(GO, 200);
        assert_eq!((walker.game.status(), walker.cause(0)), (Status::Lost, Some(cause)));
        assert_eq!(
            (walker.count("explosion") == 1, walker.kinds("mine")),
            (cause == DeathCause::Mine, 0)
        );
        let mut jumper = on_road(road, &[]);
        jumper.hold(GO, 25);
        jumper.hold(LEAP, 200);
        assert_eq!(jumper.game.status(), Status::Won);
    }
}

#[test]
fn glue_halves_the_speed_and_weakens_the_jump() {
    let mut round = on_road("S..~~~~~~~~....F", &[]);
    round.hold(GO, 50);
    assert_eq!(round.body().velocity.x, RUN_SPEED / 2.0);
    assert!((TILE..2.0 * TILE - LEDGE_CORRECTION).contains(&round.jump_height(40)));
    round.hold_until(GO, |body| body.velocity.x == RUN_SPEED);
    assert!(round.body().cell().column >= 11);
}

#[test]
fn blocks_and_turrets_are_solid() {
    for road in ["S..B....F", "S..T....F"] {
        let mut round = on_road(road, &[]);
        round.hold(GO, 30);
        assert_eq!(round.body().bounds().max.x, 3.0 * TILE);
        round.hold(LEAP, 8);
        round.hold_until(IDLE, |body| body.grounded);
        assert_eq!(round.body().cell().row, 15);
    }
}

#[test]
fn a_turret_fires_every_three_seconds_and_a_wall_stops_the_bullet() {
    let mut round = on_road("S.B.........T..F", &[]);
    let shots: Vec<u32> = (1..800)
        .filter(|_| {
            round.hold(IDLE, 1);
            round.out.events.iter().any(|event| matches!(event, Event::Shot(_)))
                && round.kinds("bullet") == 1
        })
        .collect();
    assert_eq!(shots.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>(), [180; 3]);
    assert_eq!(round.game.status(), Status::Playing);
}

#[test]
fn a_bullet_flies_towards_the_start_and_kills() {
    for road in ["S...........T..F", "F..T...........S"] {
        let mut round = on_road(road, &[]);
        round.hold(IDLE, 300);
        assert_eq!(round.cause(0), Some(DeathCause::Bullet));
    }
}

#[test]
fn a_cloud_warns_and_then_strikes_down_to_the_first_roof() {
    let mut round = on_map(&["L....", ".....", ".....", "S...F", "#####"], &[]);
    while round.count("lightning_warning") == 0 && round.game.status() == Status::Playing {
        round.hold(IDLE, 1);
    }
    let warned = round.game.ticks;
    round.hold(IDLE, 300);
    assert_eq!(
        (round.cause(0), round.game.ticks - warned),
        (Some(DeathCause::Lightning), WARNING_TICKS.into())
    );
    let mut sheltered = on_map(&["L....", "B....", ".....", "S...F", "#####"], &[]);
    sheltered.hold(IDLE, 300);
    assert_eq!((sheltered.cause(0), sheltered.count("lightning_strike")), (None, 2));
}

#[test]
fn every_kind_is_listed() {
    let round = on_road("S.^~TB*L.F", &[]);
    let kinds: Vec<_> = round.game.entities().iter().map(|entity| entity.kind).collect();
    assert_eq!(
        kinds,
        ["runner", "spikes", "glue", "turret", "block", "mine", "lightning", "house"]
    );
}
