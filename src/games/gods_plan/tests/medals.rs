//! Each medal is earned through input, and narrowly missed. The twists are here too.

use super::*;
use crate::games::gods_plan::medals::*;

fn won_by_the_bot(level: &str, difficulty: &str) -> Play {
    let mut round = on_base(level, 0, &[("difficulty", difficulty)]);
    round.play_bot(6000);
    assert_eq!(round.game.status(), Status::Won);
    round
}

/// Searches for a way to the office that holds Right and jumps again soon after each landing.
fn hopped_to_the_office(round: &Play, hops_left: &mut u32) -> Option<Play> {
    if round.game.outcome().is_some() || *hops_left == 0 {
        return (round.game.status() == Status::Won).then(|| round.clone());
    }
    let mut hops = [1, 9, 16].into_iter().flat_map(|run_up| [24, 3, 10].map(|held| (run_up, held)));
    hops.find_map(|(run_up, held)| {
        *hops_left = hops_left.saturating_sub(1);
        let mut next = round.clone();
        next.hold(GO, run_up);
        next.hold(LEAP, held);
        while !next.body().grounded && next.game.outcome().is_none() {
            next.hold(GO, 1);
        }
        let has_advanced = next.body().feet.x > round.body().feet.x + 5.0;
        hopped_to_the_office(&next, hops_left).filter(|_| has_advanced)
    })
}

#[test]
fn clocked_in_takes_the_door_itself() {
    for (road, earns) in [("S.......^F", false), ("S........F", true)] {
        let mut round = on_road(road, &[]);
        round.hold(GO, 200);
        assert_eq!(round.has(&CLOCKED_IN), earns);
    }
}

#[test]
fn hard_day_takes_hard_and_top_floor_takes_high_steel_too() {
    let medals = |round: Play| (round.has(&HARD_DAY), round.has(&TOP_FLOOR));
    assert_eq!(medals(won_by_the_bot("high-steel", "normal")), (false, false));
    assert_eq!(medals(won_by_the_bot("road-works", "hard")), (true, false));
    assert_eq!(medals(won_by_the_bot("high-steel", "hard")), (true, true));
}

#[test]
fn no_brakes_and_featherweight_can_be_had_against_the_computer() {
    let round = on_base("first-commute", 0, &[("difficulty", "easy")]);
    let won = hopped_to_the_office(&round, &mut 20_000).expect("a way through");
    assert!(won.game.board().is_some() && won.has(&NO_BRAKES) && won.has(&FEATHERWEIGHT));
}

#[test]
fn no_brakes_allows_a_wait_at_the_start_and_none_later() {
    for (pause, earns) in [(0, true), (1, false)] {
        let mut round = on_road("S..........F", &[]);
        for (input, ticks) in [(IDLE, 30), (GO, 20), (IDLE, pause), (GO, 200)] {
            round.hold(input, ticks);
        }
        assert_eq!((round.has(&CLOCKED_IN), round.has(&NO_BRAKES)), (true, earns));
    }
}

#[test]
fn featherweight_is_lost_to_a_third_of_a_second_on_the_ground() {
    for (run_up, earns) in [(19, true), (20, false)] {
        let mut round = on_road("S..........F", &[]);
        round.hold(GO, run_up);
        round.play(200, |game, _| GO.with_if(JUMP, game.ticks % 4 != 0 || game.ticks == 20));
        assert_eq!((round.has(&CLOCKED_IN), round.has(&FEATHERWEIGHT)), (true, earns));
    }
}

#[test]
fn close_shave_takes_a_bolt_within_a_step() {
    for (sky, earns) in [(".L......", true), ("..L.....", false)] {
        let mut round = on_map(&[sky, "........", "........", "S......F", "########"], &[]);
        round.play_until(
            |_, _| IDLE,
            |game| !game.race.timed_dangers(game.plan.course()).is_empty(),
        );
        round.hold(IDLE, BOLT_TICKS);
        round.hold(GO, 200);
        assert_eq!((round.has(&CLOCKED_IN), round.has(&CLOSE_SHAVE)), (true, earns));
    }
}

#[test]
fn under_a_twist_god_lays_only_its_traps_and_leaves_a_route_on_every_level() {
    let only =
        [("minefield", Trap::Mine), ("storm", Trap::Lightning), ("firing-range", Trap::Turret)];
    for (level, (twist, trap)) in base::CHOICES.iter().flat_map(|level| only.map(|it| (level, it)))
    {
        let game = on_base(level.id, 20_261_225, &[("twist", twist)]).game;
        let pieces = game.plan.pieces();
        assert!(
            pieces.len() >= 8 && pieces.iter().all(|it| it.trap == trap),
            "{twist} {}",
            level.id
        );
        assert!(game.proof.is_some());
    }
    let sticky = on_base("high-street", 0, &[("twist", "sticky")]);
    assert_eq!(sticky.kinds("glue") + sticky.kinds("spikes"), 12);
}

#[test]
fn wings_give_a_second_jump_and_more_traps() {
    let mut round = on_base("first-commute", 0, &[("twist", "wings")]);
    round.play(30, |game, _| IDLE.with_if(JUMP, game.ticks % 10 < 9));
    assert_eq!((round.count("jump"), round.stat("traps")), (2, "28".into()));
}
