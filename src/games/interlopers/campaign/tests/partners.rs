//! Two ships.

use super::*;
use crate::games::interlopers::controls::{LEFT, RIGHT};

const TWO: (&str, &str) = ("players", "2");

fn down_first_ship(run: &mut Flight) {
    run.game.players[0].ship.health = 1;
    run.game.players[0].mercy = 0;
    run.shoot_ship();
}

#[test]
fn each_seat_flies_and_fires_its_own_ship() {
    let mut run = arena(&[TWO, ("ship2", "homing")]);
    run.tick(&[Input::IDLE.with(LEFT), FIRING.with(RIGHT)]);
    let entities = run.game.entities();
    let ships: Vec<f32> = entities.iter().filter(|it| it.kind == "player").map(|it| it.x).collect();
    assert_eq!(ships, [197.0, 282.7]);
    assert!(run.game.shots.len() == 2 && run.game.shots.iter().all(|shot| shot.at.x > 270.0));
}

#[test]
fn a_partner_revives_a_pod_by_staying_beside_it_and_the_second_time_takes_longer() {
    let mut run = arena(&[TWO]);
    for rescue in 1..=2 {
        run.game.players[1].ship.at = vec2(400.0, 300.0);
        down_first_ship(&mut run);
        run.hold(FIRING, 300);
        assert!(run.game.status() == Status::Playing && run.count("fire") == 0);
        run.game.players[1].ship.at = run.game.players[0].ship.at + vec2(REVIVE_RADIUS - 1.0, 0.0);
        run.hold(Input::IDLE, rescue * REVIVE_TICKS - 1);
        assert_eq!(run.game.players[0].ship.health, 0);
        run.hold(Input::IDLE, 1);
        assert_eq!(run.game.players[0].ship.health, REVIVED_HEARTS);
    }
}

#[test]
fn the_run_is_lost_when_both_are_down() {
    let mut run = arena(&[TWO]);
    down_first_ship(&mut run);
    run.game.players.swap(0, 1);
    down_first_ship(&mut run);
    assert_eq!(
        (run.game.status(), run.count("ship_lost"), run.count("lose")),
        (Status::Lost, 2, 1)
    );
}

#[test]
fn two_bots_revive_each_other_and_win_together() {
    let mut run = start(0, &[TWO]);
    down_first_ship(&mut run);
    run.play_bot(WHOLE_RUN);
    assert!(run.game.status() == Status::Won && run.count("revived") > 0);
}
