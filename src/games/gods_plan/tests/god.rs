//! The computer God, the solver and the bot.

use super::*;
use crate::games::gods_plan::route::Simulation;
use crate::games::gods_plan::solver::Solver;
use crate::input::ScriptParser;

/// The base level's round for each seed of a bot check.
fn rounds(difficulty: &str) -> impl Iterator<Item = (String, Play)> {
    base::CHOICES.iter().flat_map(move |level| {
        seeds(10).map(move |seed| {
            let round = on_base(level.id, seed, &[("difficulty", difficulty)]);
            (format!("{} on {difficulty}, seed {seed}", level.id), round)
        })
    })
}

/// Whether holding Right wins, with no jumps or with jumps to any of several beats.
fn can_be_hopped(round: &Play) -> bool {
    let beats = [(1, 0), (1, 1), (2, 1), (20, 10), (30, 20), (45, 30), (50, 45), (75, 25)];
    beats.into_iter().any(|(period, held)| {
        let mut hopper = round.clone();
        hopper.play(4000, |game, _| GO.with_if(JUMP, game.ticks % period < held));
        hopper.game.status() != Status::Lost
    })
}

#[test]
fn the_budget_is_spent_fairly_so_the_bot_wins_and_on_hard_no_hopper_does() {
    for (difficulty, pieces) in [("easy", 7), ("normal", 12), ("hard", 20)] {
        for (name, mut round) in rounds(difficulty) {
            let plan = &round.game.plan;
            let margin = round.game.settings.difficulty.margin();
            assert_eq!(round.stat("traps"), pieces.to_string(), "{name}");
            assert!(
                plan.pieces().iter().all(|piece| !plan.is_reserved(piece.cell.column)),
                "{name}"
            );
            let roomy = Simulation::new(plan.course(), margin);
            assert!(roomy.arrives(roomy.start(), &round.game.proof.as_ref().unwrap().0), "{name}");
            assert!(difficulty != "hard" || !can_be_hopped(&round), "{name}");
            round.play_bot(4000);
            assert_eq!(round.game.status(), Status::Won, "{name}");
        }
    }
}

#[test]
fn each_seed_has_its_own_plan_with_every_kind_of_piece_near_the_path() {
    let plans: Vec<Plan> =
        (0..6).map(|seed| on_base("first-commute", seed, &[]).game.plan).collect();
    let has = |plan: &Plan, trap| plan.pieces().iter().any(|piece| piece.trap == trap);
    let hard =
        (0..6).map(|seed| on_base("first-commute", seed, &[("difficulty", "hard")]).game.plan);
    let hard: Vec<Plan> = hard.collect();
    for trap in Trap::ALL {
        assert!(hard.iter().any(|plan| has(plan, trap)), "{trap:?}");
    }
    for (index, plan) in plans.iter().enumerate() {
        assert!(plans[..index].iter().all(|other| other.pieces() != plan.pieces()));
        assert!(Trap::ALL[..6].iter().all(|&trap| has(plan, trap)));
        let height = |piece: &Piece| plan.level().resting_place(piece.cell).row - piece.cell.row;
        assert!(
            plan.pieces().iter().all(|piece| piece.trap == Trap::Lightning || height(piece) <= 6)
        );
    }
}

#[test]
fn a_clone_taken_in_mid_thought_comes_to_the_same_plan() {
    let mut game = Round::new(&setup(&DESCRIPTOR, 4, &[]).typed().unwrap()).unwrap();
    game.think();
    assert!(game.is_thinking());
    let [first, second] = [game.clone(), game].map(|mut game| {
        while game.is_thinking() {
            game.think();
        }
        (game.plan.pieces().to_vec(), game.proof)
    });
    assert_eq!(first, second);
}

/// Checks a level, and wins it with the script.
fn assert_solved(text: &str) {
    let script = check_level(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let mut round = from_text(text, &[]);
    let script_parser = ScriptParser { controls: &CONTROLS, seats: 1 };
    for line in script.lines() {
        let step = script_parser.read_line(1, line).unwrap().unwrap();
        assert!(step.ticks.is_multiple_of(KEY_TICKS.into()));
        round.hold(step.inputs[0], step.ticks as u32);
    }
    assert_eq!(round.game.status(), Status::Won, "{text}");
}

const STORM: &str = "
...LLLLLLLL....
...............
...............
S.............F
###############";
const DETOUR: &str = "
F.............
#########.....
..............
...........###
...........###
S.......######
##############";
const TUNNEL: &str = "
..############..
................
S..............T
#############F##
################";
const PLUNGE: &str = "
S..........
##.........
\n\n\n\n\n\n\n\n\n\n\n\n
..........F";

#[test]
fn the_solver_waits_turns_back_dives_and_hurries_when_it_must() {
    let longest = format!("S{}..F\n{}", "....^...*.T.".repeat(33), "#".repeat(400));
    for map in [STORM, DETOUR, TUNNEL, PLUNGE, &longest] {
        assert_solved(&level_text(&[map]));
    }
    let sprint = level_text(&["S.....^....~~..^^.....F", "#######################"]);
    assert_solved(&format!("time_limit = 3\n{sprint}"));
}

#[test]
fn an_impossible_level_is_told_from_one_that_outlasts_the_budget() {
    let wall = ["......#..", "......#..", "S.....#.F", "#########"];
    let message = check_level(&level_text(&wall)).unwrap_err().to_string();
    assert!(message.contains("no route") && message.contains("as far as column 6"), "{message}");
    assert!(message.contains("did not run out"), "{message}");
    let hurried = "time_limit = 1\n".to_owned() + &level_text(&["S..........F", "############"]);
    assert!(check_level(&hurried).is_err());
    let exact = Simulation::new(on_map(&wall, &[]).game.plan.course(), 0.0);
    assert!(Solver::from_start(exact, 100).finish().unwrap_err().out_of_budget);
}

#[test]
fn the_computer_adds_nothing_to_a_level_that_it_cannot_solve() {
    let round = on_map(&["S....................F", "#####..........#######"], &[("god", "ai")]);
    assert_eq!((round.stat("traps"), round.stat("phase")), ("0".into(), "running".into()));
}

#[test]
fn the_bot_plays_god_through_the_mouse() {
    let mut round = on_base("duck-pond", 1, &[("god", "human")]);
    round.play_bot(9000);
    assert_eq!((round.stat("traps"), round.count("refuse")), ("12".into(), 0));
    assert_eq!(round.game.status(), Status::Won);
    assert!(round.game.race.smite.is_some());
}
