//! Tickets, the multiplier and side orders.

use super::super::pickup::{Prize, SideOrder};
use super::*;

const MIXED: &[Dish] = &[Dish::Hamburger, Dish::Doughnut, Dish::Pizza];

/// A level with a ticket that has been read.
fn with_ticket() -> Trial {
    let mut trial = with_dishes(MIXED, 20);
    trial.game.rules.drains = false;
    trial.hold(IDLE, 1 + READING_TICKS);
    trial
}

fn serve_next(trial: &mut Trial) {
    let wanted = trial.game.wanted().unwrap();
    shoot(trial, |dish| dish == wanted);
}

fn give(trial: &mut Trial, side: SideOrder) {
    trial.game.pickups.push(Pickup { prize: Prize::Side(side), at: trial.game.ships[0].at() });
    trial.hold(IDLE, 1);
}

#[test]
fn filling_a_ticket_raises_the_multiplier_and_drops_the_side_order_that_it_shows() {
    let mut trial = with_ticket();
    let Ticket { dishes, reward, .. } = trial.game.ticket.clone().unwrap();
    for &dish in &dishes {
        assert_eq!((trial.game.wanted(), trial.game.multiplier), (Some(dish), 1));
        serve_next(&mut trial);
    }
    let count = dishes.len() as u64;
    assert_eq!((trial.count("ticket_filled"), trial.game.multiplier), (1, 2));
    assert_eq!(trial.game.score(), count * 40 + count * 50 * 2);
    assert_eq!(trial.game.pickups[0].prize, Prize::Side(reward));
    trial.hold(IDLE, FILLED_TICKS);
    serve_next(&mut trial);
    assert_eq!(trial.game.score(), count * 140 + 80);
}

#[test]
fn a_wrong_dish_spoils_the_ticket_and_nothing_else() {
    let mut trial = with_ticket();
    trial.game.multiplier = 4;
    trial.game.energy = 500;
    let wanted = trial.game.wanted().unwrap();
    shoot(&mut trial, |dish| dish != wanted);
    let game = &trial.game;
    assert_eq!((trial.count("ticket_spoilt"), game.wanted()), (1, None));
    assert_eq!((game.multiplier, game.energy, game.score(), game.lives()), (4, 530, 160, 4));
    trial.hold(IDLE, SPOILT_TICKS);
    assert!(trial.game.wanted().is_some());
}

#[test]
fn a_shot_fired_before_the_ticket_could_be_read_does_not_spoil_it() {
    for (wait, spoilt) in [(READING_TICKS - 1, 0), (READING_TICKS, 1)] {
        let mut trial = with_dishes(MIXED, 7);
        trial.hold(IDLE, wait);
        let wanted = trial.game.wanted().unwrap();
        let wrong = trial.game.wave.enemies.iter().rfind(|enemy| enemy.dish != wanted).unwrap();
        trial.game.ships[0].x = wrong.at.x;
        trial.hold(FIRING, 36);
        assert_eq!((trial.count("enemy_destroyed"), trial.count("ticket_spoilt")), (1, spoilt));
    }
}

#[test]
fn the_multiplier_stops_at_eight_and_goes_with_the_ship() {
    let mut trial = with_ticket();
    trial.game.multiplier = 8;
    while trial.game.wanted().is_some() {
        serve_next(&mut trial);
    }
    assert_eq!((trial.count("ticket_filled"), trial.game.multiplier), (1, 8));
    doom_the_ship(&mut trial.game, 0);
    trial.hold(IDLE, 1);
    assert_eq!(trial.game.multiplier, 1);
}

/// Whether the enemies that pass `test` include the rest of the ticket.
fn can_be_filled(game: &ShortOrder, test: fn(&super::super::wave::Enemy) -> bool) -> bool {
    let Some(ticket) = game.ticket.as_ref().filter(|it| it.wanted().is_some()) else { return true };
    let rest = &ticket.dishes[ticket.served..];
    TICKET_DISHES.contains(&ticket.dishes.len())
        && rest.iter().all(|&dish| {
            let there = game.wave.enemies.iter().filter(|enemy| enemy.dish == dish && test(enemy));
            there.count() >= rest.iter().filter(|&&other| other == dish).count()
        })
}

#[test]
fn a_ticket_can_always_be_filled_from_what_is_on_screen_however_wildly_one_fires() {
    let mut printed = 0;
    for (seed, round) in seeds(20).flat_map(|seed| (1..=18).map(move |round| (seed, round))) {
        let mut trial = at_round(round, seed);
        let mut rng = Rng::new(seed);
        for tick in 0..1500 {
            trial.game.energy = FULL_ENERGY;
            trial.game.spares = MOST_SPARES;
            trial.game.ships[0].double_shot = tick % 500 / 250;
            trial.game.ships[0].piercing_shot = tick % 700 / 350;
            let way = if tick % 330 < 165 { LEFT } else { RIGHT };
            trial.hold(IDLE.with(way).with_if(FIRE, rng.chance(0.06)), 1);
            let is_new = trial.game.ticket.as_ref().is_some_and(|ticket| ticket.age == 0);
            assert!(can_be_filled(&trial.game, |_| true), "round {round}, seed {seed}");
            assert!(!is_new || can_be_filled(&trial.game, |enemy| enemy.is_on_screen()));
        }
        printed += trial.count("ticket_printed");
    }
    assert!(printed > 100, "{printed}");
}

#[test]
fn a_hungry_ship_is_offered_a_refill_and_lives_while_it_falls() {
    let mut trial = with_dishes(MIXED, 20);
    trial.game.energy = HUNGRY_ENERGY;
    trial.hold(IDLE, 1);
    while trial.game.wanted().is_some() {
        serve_next(&mut trial);
    }
    trial.game.energy = 0;
    trial.game.ships[0].x = trial.game.pickups[0].at.x;
    play_until(&mut trial, |_, _| IDLE, |trial| trial.game.pickups.is_empty());
    assert_eq!(trial.game.lives(), 4);
    assert!(trial.game.energy >= REFILL_ENERGY - 1);
}

#[test]
fn a_double_shot_is_two_for_the_price_of_one_for_eight_seconds() {
    let mut trial = with_ticket();
    give(&mut trial, SideOrder::DoubleShot);
    trial.hold(FIRING, 1);
    assert_eq!((trial.game.shots.len(), trial.game.energy), (2, 960));
    trial.hold(IDLE, SIDE_ORDER_TICKS);
    trial.hold(FIRING, 1);
    assert_eq!(trial.game.shots.len(), 1);
}

#[test]
fn a_piercing_shot_goes_through_a_pan_and_on_and_only_its_first_hit_can_spoil() {
    let mut trial = with_dishes(&[Dish::Waffle, Dish::Pizza], 20);
    trial.hold(IDLE, PAN_REST);
    // The first enemy of the top row is a waffle, straight above a pizza in the bottom row.
    trial.game.ticket.as_mut().unwrap().dishes = vec![Dish::Pizza; 3];
    trial.game.ships[0].x = trial.game.wave.enemies[0].at.x;
    give(&mut trial, SideOrder::PiercingShot);
    trial.hold(FIRING, 40);
    let counts = ["enemy_destroyed", "dish_served", "ticket_spoilt", "shot_returned"];
    assert_eq!(counts.map(|event| trial.count(event)), [2, 1, 0, 0]);
    assert_eq!(trial.game.aim.percent(), 100);
}

#[test]
fn a_freeze_stops_the_dishes_their_fire_and_the_drain() {
    let mut trial = start("full-menu", 0);
    trial.hold(IDLE, READY_TICKS + 20);
    give(&mut trial, SideOrder::Freeze);
    let state = |trial: &Trial| {
        (trial.game.wave.enemies[0].at, trial.game.gunners[0].reload, trial.game.energy)
    };
    let frozen = state(&trial);
    trial.hold(IDLE, FREEZE_TICKS - 2);
    assert_eq!(state(&trial), frozen);
    trial.hold(IDLE, 2 + DRAIN_TICKS[0]);
    let thawed = state(&trial);
    assert!(thawed.0 != frozen.0 && thawed.1 != frozen.1 && thawed.2 < frozen.2);
}
