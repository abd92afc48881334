//! One ship's rules.

use super::*;
use crate::engine::Request;
use crate::games::interlopers::controls::{CONFIRM, FOCUS};
use crate::games::interlopers::powerup::{Gift, PowerUp};

/// How far apart a ship's shots are a fifth of a second after it has opened fire, in pixels.
fn width_of_fire(ship: &str, level: u32, input: Input) -> f32 {
    let mut run = arena(&[("ship", ship)]);
    run.game.level = level;
    run.hold(input, 12);
    let places = run.game.shots.iter().map(|shot| shot.at.x);
    places.clone().fold(f32::MIN, f32::max) - places.fold(f32::MAX, f32::min)
}

#[test]
fn every_ship_narrows_in_focus_and_grows_with_each_level() {
    for (ship, craft) in SHIPS.into_iter().zip(crate::games::interlopers::options::Craft::ALL) {
        let mut last_damage = 0;
        for level in 1..=5 {
            let wide = width_of_fire(ship, level, FIRING);
            assert!(width_of_fire(ship, level, FIRING.with(FOCUS)) < wide / 2.0, "{ship} {level}");
            let damage = craft.volley(Vec2::ZERO, level, false).iter().map(|it| it.damage).sum();
            assert!(damage > last_damage, "{ship} {level}");
            last_damage = damage;
        }
    }
}

/// The turtles at these places that a ship's first volley hurts.
fn hurt_by_one_volley(ship: &str, input: Input, places: &[Vec2]) -> usize {
    let mut run = arena(&[("ship", ship)]);
    for &at in places {
        place(&mut run.game, "turtle", at);
    }
    run.hold(input, 1);
    run.hold(Input::IDLE, 90);
    run.game.enemies.iter().filter(|enemy| enemy.health < enemy.full_health).count()
}

#[test]
fn only_the_spread_covers_a_rank_only_the_lance_a_file_and_only_seekers_a_corner() {
    let hurt = |input, places: &[Vec2]| SHIPS.map(|ship| hurt_by_one_volley(ship, input, places));
    let [spread, lance, homing] = hurt(FIRING, &[200.0, 240.0, 280.0].map(|x| vec2(x, 60.0)));
    assert!(spread == 3 && lance == 1 && homing < 3);
    assert_eq!(hurt(FIRING.with(FOCUS), &[80.0, 140.0, 200.0].map(|y| vec2(240.0, y))), [1, 3, 1]);
    assert_eq!(hurt(FIRING, &[vec2(60.0, 120.0)]), [0, 0, 1]);
    assert_eq!(hurt(FIRING.with(FOCUS), &[vec2(60.0, 120.0)]), [0, 0, 0]);
}

#[test]
fn capsules_raise_the_level_to_five_and_then_pay_points() {
    let mut run = arena(&[]);
    let capsule = PowerUp { gift: Gift::Shot, at: run.game.players[0].ship.at };
    run.game.powerups.extend(vec![capsule; 5]);
    run.hold(Input::IDLE, 1);
    assert_eq!((run.number("level"), run.game.score()), (5, SPARE_POINTS.into()));
}

#[test]
fn a_hit_takes_one_heart_and_gives_a_second_of_mercy() {
    let mut run = arena(&[]);
    hang_bullets(&mut run.game, Vec2::ZERO, 5);
    for _ in 0..60 {
        run.shoot_ship();
    }
    assert_eq!((run.number("health"), run.number("graze")), (HEARTS - 1, 0));
    run.shoot_ship();
    assert_eq!(run.number("health"), HEARTS - 2);
}

#[test]
fn a_bullet_grazes_once_and_enough_of_them_charge_a_bomb() {
    let mut run = arena(&[]);
    hang_bullets(&mut run.game, vec2(GRAZE_RADIUS + 4.0, 0.0), 9);
    hang_bullets(&mut run.game, vec2(12.0, 0.0), FIRST_BOMB_GRAZES - 1);
    run.hold(Input::IDLE, 10);
    assert_eq!((run.number("graze"), run.number("bombs")), (FIRST_BOMB_GRAZES - 1, FIRST_BOMBS));
    hang_bullets(&mut run.game, vec2(0.0, -12.0), 1);
    run.hold(Input::IDLE, 1);
    assert_eq!((run.number("bombs"), run.hits()), (FIRST_BOMBS + 1, 0));
    assert_eq!(run.game.score(), u64::from(FIRST_BOMB_GRAZES * GRAZE_POINTS));
}

#[test]
fn a_bomb_turns_the_bullets_into_points_and_holding_the_key_spends_only_one() {
    let mut run = arena(&[]);
    hang_bullets(&mut run.game, vec2(0.0, -200.0), 70);
    run.hold(BOMBING, 1);
    assert!(run.game.bullets.is_empty() && run.game.score() == u64::from(70 * MOTE_POINTS));
    run.hold(BOMBING, 3 * BOMB_TICKS);
    assert_eq!(run.number("bombs"), FIRST_BOMBS - 1);
    run.play(9 * BOMB_TICKS, |game, _| Input::IDLE.with_if(BOMB, game.ticks % 2 == 0));
    assert_eq!((run.number("bombs"), run.count("bomb")), (0, FIRST_BOMBS as usize));
}

/// Destroys a drone, `wait` ticks from now, and returns what that scored.
fn kill_after(run: &mut Flight, wait: u32) -> u64 {
    run.hold(Input::IDLE, wait - 1);
    let before = run.game.score();
    place(&mut run.game, "drone", vec2(100.0, 100.0));
    run.game.enemies[0].health = 0;
    run.hold(Input::IDLE, 1);
    run.game.score() - before
}

#[test]
fn quick_kills_multiply_until_a_pause_or_a_hit_breaks_the_chain() {
    let mut run = arena(&[]);
    let scores: Vec<u64> = (0..8).map(|_| kill_after(&mut run, CHAIN_TICKS - 1)).collect();
    assert_eq!(scores, [100, 100, 100, 100, 100, 100, 100, 200]);
    assert_eq!((kill_after(&mut run, CHAIN_TICKS), run.number("chain")), (100, 1));
    run.shoot_ship();
    assert_eq!((run.number("chain"), run.number("best_chain")), (0, 8));
}

#[test]
fn a_pattern_pays_its_bonus_only_in_time_and_without_a_hit() {
    let time = STAGES[0].boss.patterns[0].time.ticks();
    let bonus_after = |play: &dyn Fn(&mut Flight)| {
        let mut run = duel(&[]);
        play(&mut run);
        run.break_pattern();
        let bonus = |event: &Event| match *event {
            Event::PatternCleared { bonus, .. } => Some(bonus),
            _ => None,
        };
        assert!(run.game.bullets.is_empty());
        run.out.events.iter().find_map(bonus).unwrap()
    };
    assert!(bonus_after(&|_| {}) > PATTERN_POINTS * 9 / 10);
    assert_eq!(bonus_after(&|run| run.hold_unharmed(Input::IDLE, time - 2)), PATTERN_POINTS / 2);
    assert_eq!(bonus_after(&|run| run.hold_unharmed(Input::IDLE, time - 1)), 0);
    assert_eq!(bonus_after(&|run| run.shoot_ship()), 0);
}

#[test]
fn a_pattern_that_is_spared_past_its_time_goes_on_and_pays_for_no_grazes() {
    let mut run = duel(&[]);
    run.hold_unharmed(Input::IDLE, seconds(60.0));
    run.game.bullets.clear();
    hang_bullets(&mut run.game, vec2(12.0, 0.0), 5);
    run.hold(Input::IDLE, 2);
    assert_eq!((run.number("pattern"), run.game.score()), (1, 0));
}

#[test]
fn a_boss_that_must_hold_its_fire_cannot_be_hurt() {
    for (below, is_hurt) in [(50.0, false), (150.0, true)] {
        let mut run = duel(&[]);
        run.game.players[0].ship.at = run.game.boss.as_ref().unwrap().at + vec2(0.0, below);
        run.hold_unharmed(FIRING, 30);
        assert_eq!(run.game.boss.unwrap().damage > 0, is_hurt);
    }
}

#[test]
fn a_laser_warns_for_a_second_before_it_hurts() {
    let mut run = arena(&[("difficulty", "easy")]);
    place(&mut run.game, "prism", vec2(200.0, 80.0));
    run.game.enemies[0].age = BREEDS["prism"].guns[0].start as i32 - 1;
    run.hold(Input::IDLE, 1);
    assert_eq!(run.game.lasers.len(), 1);
    run.hold(Input::IDLE, 59);
    assert!(run.hits() == 0 && run.game.entities().iter().any(|it| it.kind == "laser_warning"));
    run.hold(Input::IDLE, 1);
    assert_eq!(run.hits(), 1);
}

#[test]
fn only_a_run_from_the_very_start_has_a_board_and_each_difficulty_has_its_own() {
    let board = |options: &[(&str, &str)]| start(0, options).game.board().map(|board| board.key());
    for difficulty in DIFFICULTIES {
        assert_eq!(board(&[("difficulty", difficulty)]), Some(format!("campaign/{difficulty}")));
    }
    assert_eq!(board(&[("players", "2")]).unwrap(), "campaign/normal/two-players");
    assert_eq!((board(&[("stage", "2")]), board(&[("start", "boss")])), (None, None));
}

#[test]
fn practice_starts_with_the_level_that_a_run_has_by_then() {
    let level = |stage, from| start(0, &[("stage", stage), ("start", from)]).number("level");
    assert_eq!(["1", "2", "3", "4", "5"].map(|stage| level(stage, "stage")), [1, 2, 3, 4, 5]);
    assert_eq!([level("1", "boss"), level("5", "pattern-3")], [2, 5]);
}

#[test]
fn a_boss_and_then_the_next_stage_are_remembered_as_they_are_reached() {
    let mut run = start(0, &[("stage", "2")]);
    let mut keys = Vec::new();
    while run.number("stage") == 2 && run.game.ticks < WHOLE_RUN {
        let is_fighting = run.game.boss.as_ref().is_some_and(|boss| boss.act == Act::Fighting);
        if is_fighting {
            run.break_pattern()
        } else {
            run.hold_unharmed(Input::IDLE, 1)
        }
        keys.extend(run.out.requests.clone());
    }
    assert_eq!(keys, ["boss_2", "stage_3"].map(|key| Request::Remember { key, value: "yes" }));
    let counts = ["boss_appeared", "pattern_cleared", "boss_destroyed", "stage_cleared"];
    assert_eq!(counts.map(|event| run.count(event)), [1, 3, 1, 1]);
}

#[test]
fn a_ship_is_repaired_between_stages_by_the_difficulty() {
    let hearts = DIFFICULTIES.map(|difficulty| {
        let mut run = duel(&[("start", "pattern-3"), ("difficulty", difficulty)]);
        run.game.players[0].ship.health = 2;
        run.break_pattern();
        run.hold(Input::IDLE, DEATH_TICKS + CLEARED_TICKS);
        run.number("health")
    });
    assert_eq!(hearts, [5, 3, 2]);
}

#[test]
fn the_ending_turns_its_pages_on_confirm_or_by_itself_and_then_the_run_is_won() {
    for (taps, least, most) in [(true, 0.5, 2.0), (false, 20.0, 22.0)] {
        let mut run = duel(&[("stage", "5"), ("start", "pattern-3")]);
        run.break_pattern();
        run.hold(FIRING, DEATH_TICKS + CLEARED_TICKS);
        assert!(matches!(run.game.progress.scene, Scene::Ending(_)));
        let began = run.game.ticks;
        run.play(WHOLE_RUN, |game, _| FIRING.with_if(CONFIRM, taps && game.ticks % 8 == 0));
        assert!((seconds(least)..seconds(most)).contains(&(run.game.ticks - began)));
        assert_eq!((run.game.status(), run.count("win")), (Status::Won, 1));
    }
}
