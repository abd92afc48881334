//! The stages and patterns as they are written.

use std::collections::BTreeSet;

use super::super::Pilot;
use super::super::bullet::LASER_WARNING_TICKS;
use super::super::content::ROUTES;
use super::super::enemy::Kind;
use super::super::gun::Form;
use super::*;
use crate::engine::Bot;
use crate::games::interlopers::controls::flying;
use crate::games::interlopers::tuning::FIELD;
use crate::math::Rng;

/// The options that start each of the fifteen patterns.
fn patterns() -> impl Iterator<Item = [(&'static str, &'static str); 2]> {
    let of_stage =
        |stage| ["boss", "pattern-2", "pattern-3"].map(|it| [("stage", stage), ("start", it)]);
    ["1", "2", "3", "4", "5"].into_iter().flat_map(of_stage)
}

#[test]
fn every_stage_is_in_order_with_a_named_enemy_before_a_rest_and_one_new_kind() {
    let mut known = BTreeSet::from([Kind::Drone, Kind::Bee, Kind::Fighter, Kind::Turtle]);
    for stage in STAGES.iter() {
        assert!(stage.squads.is_sorted_by_key(|squad| squad.at.ticks()), "{}", stage.title);
        let (named, common): (Vec<_>, Vec<_>) =
            stage.squads.iter().partition(|squad| BREEDS[&squad.breed].title.is_some());
        assert!(named.len() == 1 && named[0].at.ticks() < stage.rest.ticks());
        let rest = named[0].at.ticks()..stage.rest.ticks() + REST_TICKS;
        assert!(common.iter().all(|it| !rest.contains(&it.at.ticks()) || it.gift.is_some()));
        let new = common.iter().filter(|squad| known.insert(BREEDS[&squad.breed].kind));
        assert_eq!(new.count(), 1, "{}", stage.title);
    }
}

#[test]
fn squads_come_in_from_above_or_the_sides_and_leave_out_of_sight() {
    let mut game = arena(&[]).game;
    for squad in STAGES.iter().flat_map(|stage| &stage.squads) {
        for number in 0..squad.count.unwrap_or(1) {
            let enemy = Enemy::of_squad(game.next_id(), squad, number, 1.0);
            let end = enemy.place_after(ROUTES[&squad.route].duration() - enemy.age as f32);
            let view = FIELD.grown(12.0);
            assert!(!view.contains(enemy.at) && enemy.at.y < HIDING_LINE, "{}", squad.route);
            assert!(!view.contains(end), "{} ends at {end:?}", squad.route);
        }
    }
}

#[test]
fn the_patterns_have_their_own_names_every_form_of_gun_and_nine_shapes() {
    let all = || STAGES.iter().flat_map(|stage| &stage.boss.patterns);
    let guns = || all().flat_map(|pattern| &pattern.guns);
    assert_eq!(all().map(|pattern| &pattern.name).collect::<BTreeSet<_>>().len(), 15);
    assert_eq!(guns().map(|gun| gun.bullet).collect::<BTreeSet<_>>().len(), 9);
    for form in [Form::Ring, Form::Fan, Form::Wall, Form::Laser] {
        assert!(guns().any(|gun| gun.form == form));
    }
}

#[test]
fn the_manual_shows_a_pattern_as_it_is_written() {
    let manual = include_str!("../../../../../docs/games/interlopers.md").replace('\r', "");
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(crate::assets::interlopers::STAGE_1.replace('\r', "").contains(example));
}

/// The bullets that a pattern fires in twelve seconds, and the most that are in view at once.
fn density(pattern: &[(&str, &str)], difficulty: &str) -> (usize, usize) {
    let mut run = duel(&[pattern, &[("difficulty", difficulty)]].concat());
    let mut fired = 0;
    let mut most = 0;
    for _ in 0..seconds(12.0) {
        run.hold_unharmed(Input::IDLE, 1);
        fired += run.game.bullets.iter().filter(|bullet| bullet.age == 0).count();
        most = most.max(run.game.bullets.iter().filter(|it| FIELD.contains(it.at)).count());
    }
    (fired, most)
}

#[test]
fn every_pattern_has_more_bullets_on_each_harder_difficulty() {
    for pattern in patterns() {
        let [easy, normal, hard] = DIFFICULTIES.map(|difficulty| density(&pattern, difficulty));
        assert!(easy.0 * 10 < normal.0 * 9 && normal.0 < hard.0, "{pattern:?}");
    }
}

#[test]
fn the_densest_pattern_has_over_1500_bullets_in_view() {
    let (_, most) = density(&patterns().last().unwrap(), "normal");
    assert!(most > 1500, "{most}");
}

/// Checks all that has just been fired, and returns how many bullets and lasers that is.
fn assert_fair(game: &Campaign) -> usize {
    let bullets = game.bullets.iter().filter(|bullet| bullet.age == 0).map(|bullet| bullet.at);
    let lasers = game.lasers.iter().filter(|laser| [0, LASER_WARNING_TICKS].contains(&laser.age));
    let muzzles: Vec<Vec2> = bullets.chain(lasers.map(|laser| laser.at)).collect();
    for ship in game.ships() {
        assert!(muzzles.iter().all(|at| at.distance(ship) >= 60.0 && at.y < ship.y));
    }
    muzzles.len()
}

#[test]
fn nothing_fires_from_within_60_px_of_a_roaming_ship_or_from_below_it() {
    let mut rng = Rng::new(1);
    let stages = ["1", "2", "3", "4", "5"].map(|stage| [("stage", stage), ("start", "stage")]);
    for (place, players) in patterns().chain(stages).zip(["1", "2"].into_iter().cycle()) {
        let mut run =
            start(0, &[&place[..], &[("difficulty", "hard"), ("players", players)]].concat());
        let mut fired = 0;
        for _ in 0..120 {
            let inputs =
                [0, 1].map(|_| flying(vec2(rng.range(-1.0, 1.0), rng.range(-0.9, 1.0)), false));
            for _ in 0..25 {
                for player in &mut run.game.players {
                    player.mercy = 2;
                }
                run.play(1, |_, seat| inputs[seat]);
                fired += assert_fair(&run.game);
            }
        }
        assert!(fired > 20, "{place:?}");
    }
}

/// The hearts that the bot loses to one pattern, with its bombs taken away.
fn hits_in(options: &[(&str, &str)]) -> usize {
    let mut run = start(0, options);
    let mut bot = Pilot::default();
    while run.game.outcome().is_none()
        && !run.out.events.iter().any(|it| matches!(it, Event::PatternCleared { .. }))
    {
        assert!(run.game.ticks < seconds(90.0), "{options:?}");
        run.game.players[0].bombs.stock = 0;
        run.play(1, |game, seat| bot.play(game, seat));
    }
    run.hits()
}

#[test]
fn the_bot_gets_through_every_pattern_with_every_ship_without_a_hit_or_a_bomb() {
    let mut failures = Vec::new();
    for pattern in patterns() {
        for ship in SHIPS {
            for difficulty in DIFFICULTIES {
                let options =
                    [&pattern[..], &[("ship", ship), ("difficulty", difficulty)]].concat();
                if hits_in(&options) > 0 {
                    failures.push(options);
                }
            }
        }
    }
    assert!(failures.is_empty(), "{failures:?}");
}
