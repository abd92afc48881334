//! Two ships with one energy bar, one set of spares and one ticket.

use super::*;

fn together(mode: &str, seed: u64) -> Trial {
    start_with(&[("mode", mode), ("players", "2")], seed)
}

#[test]
fn two_play_the_full_menu_and_the_marathon_on_boards_of_their_own() {
    let boards = ["standard", "classic", "marathon", "full-menu"].map(|mode| {
        let game = together(mode, 0).game;
        assert!((DESCRIPTOR.boards)().contains(&game.board().unwrap()));
        (game.seats().len(), game.board().unwrap().key())
    });
    let expected = [
        (1, "standard"),
        (1, "classic"),
        (2, "marathon/two-players"),
        (2, "full-menu/two-players"),
    ];
    assert_eq!(boards, expected.map(|(seats, key)| (seats, key.to_owned())));
}

#[test]
fn each_seat_flies_its_own_ship_and_steers_its_own_shots_from_one_energy_bar() {
    let mut trial = together("full-menu", 0);
    trial.tick(&[FIRING, FIRING]);
    trial.tick(&[IDLE, IDLE.with(LEFT)]);
    let xs = |kind| {
        let entities = trial.game.entities();
        entities.iter().filter(|it| it.kind == kind).map(|it| it.x).collect::<Vec<_>>()
    };
    assert_eq!((xs("player"), xs("shot")), (vec![380.0, 256.5], vec![380.0, 256.5]));
    assert_eq!(trial.game.energy, 920);
}

#[test]
fn either_seat_serves_the_one_ticket() {
    let mut trial = together("full-menu", 0);
    lay_out(&mut trial, &[Dish::Pizza], 3);
    trial.hold(IDLE, 1);
    for seat in [0, 1, 0] {
        doom(&mut trial.game, 0);
        trial.game.shots[0].seat = seat;
        trial.hold(IDLE, 1);
    }
    assert_eq!(trial.count("ticket_filled"), 1);
}

#[test]
fn the_spares_are_shared_and_a_seat_that_is_out_gets_the_next_one_earned() {
    let mut trial = together("marathon", 0);
    trial.game.gunners.clear();
    for lives in [4, 3, 2, 1] {
        doom_the_ship(&mut trial.game, 1);
        trial.hold(IDLE, 1 + RESPAWN_TICKS + INVULNERABLE_TICKS);
        assert_eq!(trial.game.lives(), lives);
    }
    assert!(trial.game.ships[1].is_out() && trial.game.status() == Status::Playing);
    let mut lost = trial.clone();
    doom_the_ship(&mut lost.game, 0);
    lost.hold(IDLE, 1);
    assert_eq!(lost.game.status(), Status::Lost);
    trial.game.score.points = 980;
    shoot(&mut trial, |_| true);
    trial.hold(IDLE, RESPAWN_TICKS);
    assert!(trial.game.ships[1].is_flying() && trial.game.spares == 0);
}

#[test]
fn an_empty_bar_costs_one_ship_that_of_the_seat_that_fired_last() {
    let mut trial = together("full-menu", 0);
    trial.game.energy = 60;
    trial.tick(&[IDLE, FIRING]);
    play_until(&mut trial, |_, _| IDLE, |trial| trial.count("player_destroyed") > 0);
    assert!(trial.game.ships[0].is_flying() && !trial.game.ships[1].is_flying());
    trial.hold(IDLE, RESPAWN_TICKS + 5);
    assert_eq!((trial.count("player_destroyed"), trial.game.energy), (1, NEW_SHIP_ENERGY));
}

#[test]
fn two_bots_win_the_full_menu_together() {
    let mut trial = together("full-menu", 0);
    trial.play_bot(HOUR);
    assert_eq!(trial.game.status(), Status::Won);
}

#[test]
fn an_empty_bar_costs_one_ship_even_with_no_spare() {
    let mut trial = together("full-menu", 0);
    trial.game.spares = 0;
    trial.game.energy = 0;
    trial.hold(IDLE, 10);
    assert_eq!((trial.game.lives(), trial.game.status()), (1, Status::Playing));
}

#[test]
fn a_new_ship_keeps_clear_of_its_partner() {
    let mut trial = together("marathon", 0);
    trial.game.gunners.clear();
    doom_the_ship(&mut trial.game, 1);
    trial.game.ships[0].x = FIELD.x / 2.0;
    trial.hold(IDLE, 2 + RESPAWN_TICKS);
    let [first, second] = &trial.game.ships[..] else { panic!("there are two") };
    assert!(second.is_flying() && (first.x - second.x).abs() > SHIP_SIZE.x);
}
