//! The Full Menu's energy, steering, dishes, hazards and rounds.

use super::super::descriptor::CONFIRM;
use super::super::hazard::HazardKind;
use super::super::menu::{COURSES, Course};
use super::super::options::REACHED;
use super::super::round::Bill;
use super::*;
use crate::engine::Request;

#[test]
fn energy_drains_while_there_are_dishes_and_not_before() {
    let mut trial = start("full-menu", 0);
    trial.hold(IDLE, READY_TICKS - 1);
    assert_eq!(trial.game.energy, 1000);
    trial.game.gunners.clear();
    trial.hold(IDLE, 600);
    assert_eq!(trial.game.energy, 940);
    let mut plain = start("standard", 0);
    plain.hold(IDLE, 59);
    assert_eq!(plain.game.energy, 1000);
}

#[test]
fn shots_follow_the_ship_sideways_in_the_full_menu_only() {
    for (mode, x) in [("full-menu", 285.0), ("standard", 320.0), ("marathon", 320.0)] {
        let mut trial = start(mode, 0);
        trial.hold(FIRING, 1);
        trial.hold(IDLE.with(LEFT), 10);
        assert_eq!(trial.game.shots[0].at, vec2(x, MUZZLE_Y - 80.0), "{mode}");
    }
}

#[test]
fn a_banana_split_leaves_two_scoops_that_fly_apart_and_come_down() {
    let mut trial = with_dishes(&[Dish::BananaSplit], 1);
    trial.game.ships[0].x = 600.0;
    let from = trial.game.wave.enemies[0].at;
    shoot(&mut trial, |_| true);
    let wave = &trial.game.wave;
    let [left, right] = wave.enemies[..] else { panic!("not two") };
    assert!(left.dish == Dish::Scoop && left.at.distance(from) < 1.0);
    assert!(wave.forecast(&left, 10).x < from.x && wave.forecast(&right, 10).x > from.x);
    assert!(wave.forecast(&left, 10).y < from.y);
    assert!((0..200).any(|ticks| wave.forecast(&right, ticks).y > SHIP_Y - 5.0));
}

#[test]
fn steam_shields_a_neighbour_until_the_pot_rests_or_is_destroyed() {
    let pouring = || {
        let mut trial = with_dishes(&[], 0);
        let carousel = Group::new(Pattern::Carousels, 15, &[Dish::CoffeePot, Dish::Pizza]);
        trial.game.wave = Wave::new(&[carousel.at(0.0)]);
        trial.game.wave.enemies.truncate(2);
        trial.hold(IDLE, STEAM_REST);
        shoot(&mut trial, |dish| dish == Dish::Pizza);
        assert_eq!((trial.count("shot_blocked"), trial.count("enemy_destroyed")), (1, 0));
        trial
    };
    let mut waited = pouring();
    waited.hold(IDLE, STEAM_CYCLE - STEAM_REST);
    shoot(&mut waited, |dish| dish == Dish::Pizza);
    assert_eq!(waited.count("enemy_destroyed"), 1);
    let mut potless = pouring();
    shoot(&mut potless, |dish| dish == Dish::CoffeePot);
    shoot(&mut potless, |dish| dish == Dish::Pizza);
    assert_eq!(potless.count("enemy_destroyed"), 2);
}

#[test]
fn spaghetti_steals_from_a_ship_beneath_it_and_gives_all_back() {
    let mut trial = with_dishes(&[Dish::Spaghetti], 1);
    trial.game.rules.drains = false;
    trial.game.energy = 700;
    trial.game.ships[0].x = trial.game.wave.enemies[0].at.x + 10.0;
    trial.hold(IDLE, NOODLE_REST + NOODLE_LOWERING_TICKS - 1);
    assert_eq!(trial.game.energy, 700);
    trial.hold(IDLE, 5 * SIP_TICKS);
    assert_eq!((trial.game.energy, trial.game.lives()), (600, 4));
    trial.hold(IDLE.with(RIGHT), 2);
    trial.hold(IDLE, 2 * SIP_TICKS);
    assert_eq!(trial.game.energy, 600);
    shoot(&mut trial, |_| true);
    assert_eq!(trial.game.energy, 700 + FULL_MENU_REFUND);
}

#[test]
fn a_waffle_returns_a_shot_while_its_pan_is_down() {
    let mut trial = with_dishes(&[Dish::Waffle], 1);
    trial.game.ships[0].x = trial.game.wave.enemies[0].at.x;
    trial.hold(IDLE, PAN_REST);
    trial.hold(FIRING, 1);
    trial.hold(IDLE, 40);
    assert_eq!((trial.count("shot_returned"), trial.game.lives()), (1, 4));
    trial.hold(IDLE, PAN_CYCLE - PAN_REST - 40);
    assert_eq!((trial.count("player_destroyed"), trial.count("enemy_destroyed")), (1, 0));
    shoot(&mut trial, |_| true);
    assert_eq!(trial.count("enemy_destroyed"), 1);
}

#[test]
fn each_place_has_a_hazard_that_warns_for_over_a_second_and_strikes_only_one_who_stays() {
    use HazardKind::*;
    for (round, kind) in [(3, Meatball), (7, Geyser), (14, Burner)] {
        let mut stays = at_round(round, 0);
        lay_out(&mut stays, &[Dish::Pizza], 1);
        stays.game.ships[0].x = 280.0;
        play_until(&mut stays, |_, _| IDLE, |trial| trial.count("hazard_warning") > 0);
        assert_eq!(stays.game.hazards[0].kind, kind);
        stays.hold(IDLE, 60);
        let mut leaves = stays.clone();
        leaves.hold(IDLE.with(if stays.game.hazards[0].x > 280.0 { LEFT } else { RIGHT }), 20);
        leaves.hold(IDLE, 30);
        stays.hold(IDLE, 50);
        assert_eq!((stays.game.lives(), leaves.game.lives()), (3, 4), "{kind:?}");
    }
}

#[test]
fn each_place_has_four_levels_a_bonus_round_and_then_a_boss() {
    for place in COURSES.chunks(6) {
        let levels = place.iter().filter(|course| matches!(course, Course::Level(_))).count();
        let bonuses = place.iter().filter(|course| matches!(course, Course::Bonus(_))).count();
        assert!(levels == 4 && bonuses == 1 && matches!(place[5], Course::Boss(_)));
    }
}

#[test]
fn a_bonus_round_costs_nothing_and_pays_for_its_goal() {
    for round in [4, 10, 16] {
        let is_cleared = |trial: &Trial| trial.count("level_cleared") > 0;
        let mut sprayer = at_round(round, 0);
        play_until(&mut sprayer, |game, _| IDLE.with_if(FIRE, game.ticks % 2 == 0), is_cleared);
        assert_eq!((sprayer.game.energy, sprayer.game.lives()), (1000, 4), "round {round}");
        let mut idler = at_round(round, 0);
        play_until(&mut idler, |_, _| IDLE, is_cleared);
        assert_eq!(bill(&idler).total(), 0, "round {round}");
        let mut bot = at_round(round, 0);
        let eager = |game: &ShortOrder, seat| cook(game, seat);
        play_until(&mut bot, eager, is_cleared);
        assert_eq!(bill(&bot).goal, BONUS_POINTS, "round {round}");
    }
}

fn bill(trial: &Trial) -> Bill {
    let Scene::Cleared { bill, .. } = trial.game.scene else { panic!("not cleared") };
    bill
}

/// The first level with one dish left, half of its shots missed and this much energy.
fn nearly_cleared(energy: u32) -> Trial {
    let mut trial = with_dishes(&[Dish::Pizza], 1);
    trial.game.rules.drains = false;
    trial.game.round.servings = 2;
    trial.game.round.aim = Accuracy { fired: 10, hit: 4 };
    trial.game.energy = energy;
    trial.game.multiplier = 5;
    trial
}

#[test]
fn energy_and_accuracy_pay_a_bonus_and_the_next_level_halves_the_multiplier() {
    let mut trial = nearly_cleared(300);
    shoot(&mut trial, |_| true);
    assert_eq!(bill(&trial), Bill { energy: 330, accuracy: 500, goal: 0 });
    assert_eq!(trial.game.score(), 5 * 40 + 330 + 500);
    trial.hold(IDLE, BILL_TICKS);
    assert_eq!((trial.game.round.number, trial.game.energy, trial.game.multiplier), (2, 1000, 3));
}

#[test]
fn dying_never_raises_the_score() {
    for energy in [40, 300, 1000] {
        let mut lives = nearly_cleared(energy);
        lives.game.multiplier = 1;
        let mut dies = lives.clone();
        doom_the_ship(&mut dies.game, 0);
        for trial in [&mut lives, &mut dies] {
            trial.hold(IDLE, 1 + RESPAWN_TICKS);
            shoot(trial, |_| true);
        }
        assert_eq!(dies.count("respawn"), 1);
        assert!(dies.game.energy >= NEW_SHIP_ENERGY && dies.game.score() < lives.game.score());
    }
}

#[test]
fn a_later_stage_is_practice_and_reaching_a_place_is_remembered() {
    assert!(start("full-menu", 0).game.board().is_some());
    for (stage, round, key) in [("2", 7, REACHED[0]), ("3", 13, REACHED[1])] {
        let practice = start_with(&[("mode", "full-menu"), ("stage", stage)], 0).game;
        assert!(practice.round.number == round && practice.board().is_none());
        let mut trial = at_round(round, 0);
        trial.hold(IDLE, 1);
        assert_eq!(trial.out.requests, [Request::Remember { key, value: "yes" }]);
    }
    assert_eq!(start_with(&[("mode", "marathon"), ("stage", "3")], 0).game.round.number, 1);
}

#[test]
fn the_ending_turns_its_pages_by_itself_or_at_a_key_and_takes_no_time_on_the_board() {
    let mut patient = at_round(18, 0);
    patient.game.boss = None;
    patient.hold(IDLE, 1 + TRAVEL_TICKS);
    assert!(patient.game.stats().contains(&("scene", "ending".into())));
    let mut hasty = patient.clone();
    hasty.play(60, |game, _| IDLE.with_if(CONFIRM, game.ticks % 2 == 0));
    patient.hold(IDLE, 3 * PAGE_TICKS);
    assert_eq!((hasty.game.status(), patient.game.status()), (Status::Won, Status::Playing));
    patient.hold(IDLE, 3);
    assert_eq!(patient.game.status(), Status::Won);
    assert_eq!(patient.game.stats(), hasty.game.stats());
}
