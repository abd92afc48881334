//! When saucers come, how they fly and fire, and what they hit.

use super::super::event::{EnemyEvent, Event};
use super::*;

const SPOT: Vec2 = vec2(100.0, 100.0);

/// The seconds before each of 60 saucers in a level that never ends, and whether it was small.
fn visits(seed: u64) -> Vec<(f32, bool)> {
    let mut field = empty(seed);
    field.game.visits = start(seed, 1).game.visits;
    field.shield_for_good();
    let visit = |_| {
        let gap = field.wait_for("saucer_appeared") as f32 / 60.0;
        (gap, field.all("saucer_big").is_empty())
    };
    (0..60).map(visit).collect()
}

#[test]
fn saucers_come_ever_sooner_and_more_often_small() {
    let mut small_at_first = 0;
    let mut small_at_last = 0;
    for visits in (0..4).map(visits) {
        let first = &visits[..10];
        let last = &visits[50..];
        assert!((18.0..22.0).contains(&first[0].0));
        assert!((5.5..7.0).contains(&(last.iter().map(|visit| visit.0).sum::<f32>() / 10.0)));
        small_at_first += first.iter().filter(|visit| visit.1).count();
        small_at_last += last.iter().filter(|visit| visit.1).count();
    }
    assert!(small_at_first < 16 && small_at_last > 26, "{small_at_first} {small_at_last}");
}

/// One crossing of an empty field: the saucer's path, and each shot with its tick.
fn crossing(size: SaucerSize, door: Vec2) -> (Vec<Vec2>, Vec<(usize, Body)>) {
    let mut field = empty(1);
    let mut path = Vec::new();
    let mut shots = Vec::new();
    field.shield_for_good();
    field.game.world.saucer = Some(Saucer::new(size, door));
    while let Some(saucer) = field.game.world.saucer {
        path.push(saucer.body.at);
        field.wait(1);
        if field.count("enemy_fire") > shots.len() {
            shots.push((path.len(), field.game.world.shots.last().unwrap().body));
        }
    }
    assert_eq!(field.count("saucer_destroyed"), 0);
    (path, shots)
}

#[test]
fn a_saucer_crosses_from_edge_to_edge_and_fires_at_fixed_intervals() {
    for size in [SaucerSize::Big, SaucerSize::Small] {
        for door in [0.0, 640.0] {
            let (path, shots) = crossing(size, vec2(door, 100.0));
            let first = path[0].x;
            let last = path[path.len() - 1].x;
            assert!((first - door).abs() < 20.0 && (last - (640.0 - door)).abs() < 20.0);
            assert!(path.iter().any(|at| (at.y - 100.0).abs() > 20.0), "it wanders");
            assert!(shots.len() >= 4);
            assert!(shots.windows(2).all(|pair| pair[1].0 - pair[0].0 == shots[0].0));
        }
    }
}

#[test]
fn only_the_small_saucer_fires_straight_at_the_player() {
    let is_aimed = |(_, shot): &(usize, Body)| {
        shot.velocity.normalized().distance((MIDDLE - shot.at).normalized()) < 0.01
    };
    assert!(crossing(SaucerSize::Small, vec2(0.0, 60.0)).1.iter().all(is_aimed));
    assert!(!crossing(SaucerSize::Big, vec2(0.0, 60.0)).1.iter().any(is_aimed));
}

/// Whether a small saucer hits a rock on its way through the first rocks of a level.
fn crashes(seed: u64, dodges: bool) -> bool {
    let mut field = start(seed, 1 + seed as u32 % 6);
    field.shield_for_good();
    for rock in field.game.world.rocks.clone().iter().step_by(2) {
        field.shoot(Source::Gun(0), rock.body.at);
    }
    field.wait(seconds(3.0));
    field.game.visits.wait = seconds(1.0);
    field.wait_for("saucer_appeared");
    let door = field.game.world.saucer.unwrap().body.at.clamp(Vec2::ZERO, MIDDLE * 2.0);
    field.game.world.saucer.insert(Saucer::new(SaucerSize::Small, door)).dodges = dodges;
    while field.game.world.saucer.is_some() {
        field.wait(1);
    }
    field
        .out
        .events
        .iter()
        .any(|it| matches!(it, Event::Enemy(EnemyEvent::SaucerDestroyed { points: None, .. }, _)))
}

#[test]
fn dodging_more_than_halves_the_small_saucers_crashes() {
    let count = |dodges| (0..200).filter(|&seed| crashes(seed, dodges)).count();
    let dodging = count(true);
    let blind = count(false);
    println!("crashes in 200 crossings: {dodging} with dodging, {blind} without");
    assert!(dodging * 2 < blind);
}

#[test]
fn a_saucer_that_is_shot_scores_by_size() {
    for (size, points) in [(SaucerSize::Big, 200), (SaucerSize::Small, 1000)] {
        let mut field = empty(0);
        field.add_saucer(size, SPOT);
        field.shoot(Source::Gun(0), SPOT);
        assert_eq!((field.wait_for("saucer_destroyed"), field.game.score()), (1, points));
    }
}

#[test]
fn what_a_saucer_or_its_shot_breaks_splits_and_scores_nothing() {
    let mut shot = empty(0);
    let mut rammed = empty(0);
    shot.shoot(Source::Enemy, SPOT);
    rammed.add_saucer(SaucerSize::Big, SPOT);
    for field in [&mut shot, &mut rammed] {
        field.add_rock(RockSize::Big, SPOT);
        field.wait(1);
        assert_eq!((field.all("rock_medium").len(), field.game.entities().len()), (2, 3));
        assert_eq!(field.game.score(), 0);
    }
    assert_eq!(rammed.count("saucer_destroyed"), 1);
}
