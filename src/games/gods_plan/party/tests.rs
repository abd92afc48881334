//! The party match, played through ordinary input.

use super::turn::card_place;
use super::*;
use crate::engine::{Bot, LevelFile, Roster, Status};
use crate::games::gods_plan::controls::*;
use crate::games::gods_plan::level::{Cell, Trap};
use crate::games::gods_plan::medals::{CLOCKED_IN, MedalJudge};
use crate::games::gods_plan::mode::AnyMode;
use crate::games::gods_plan::route::Simulation;
use crate::games::gods_plan::{DESCRIPTOR, GodsPlan};
use crate::games::trial::{Trial, seeds, setup};
use crate::input::Action;
use crate::math::vec2;

type Match = Trial<GodsPlan, MedalJudge>;

const IDLE: Input = Input::IDLE;
const HOUR: u32 = 216_000;
/// Left of the start is a pit to die in, and to the right a short way to the door.
const ROAD: &str = "map = '''\n......S.............F\n...##################\n'''";
/// Nothing can be jumped over in it.
const TUNNEL: &str =
    "map = '''\n#####################\n.\n.S..................F\n#####################\n'''";

fn on_level(text: &str, seed: u64, options: &[(&str, &str)]) -> Match {
    let options = [&[("mode", "party"), ("level", "test.toml")], options].concat();
    let level = Some(LevelFile { path: "test.toml".into(), text: text.into() });
    Trial::new(&Setup { level, ..setup(&DESCRIPTOR, seed, &options) })
}

fn of_people(count: &str) -> Match {
    on_level(ROAD, 0, &[("players", count), ("seats", count)])
}

fn party(game: &GodsPlan) -> &Party {
    let AnyMode::Party(party) = &game.mode else { panic!("it is another mode") };
    party
}

impl Match {
    fn party(&self) -> &Party {
        party(&self.game)
    }

    fn turn(&self) -> &Turn {
        let Stage::Placing(turn) = &self.party().stage else { panic!("nobody is placing") };
        turn
    }

    fn points(&self) -> Vec<u32> {
        self.party().table.seats.iter().map(|seat| seat.points).collect()
    }

    fn pieces(&self) -> usize {
        self.party().round.plan.pieces().len()
    }

    fn wait_until(&mut self, is_there: impl Fn(&Stage) -> bool) {
        for _ in 0..HOUR {
            if is_there(&self.party().stage) {
                return;
            }
            self.tick(&[]);
        }
        panic!("that stage never came");
    }

    fn wait_for_a_turn(&mut self) {
        self.wait_until(|stage| matches!(stage, Stage::Placing(_)));
    }

    /// One tick of God's, and one of rest.
    fn as_god(&mut self, input: Input) {
        self.play(1, |game, seat| if seat == party(game).table.god() { input } else { IDLE });
        self.tick(&[]);
    }

    /// Drags a card from the hand to the road.
    fn play_card(&mut self, card: usize, column: i32) {
        let place = card_place(card);
        let god = self.party().table.god();
        for at in [vec2(place.x as f32 + 9.0, 20.0), Cell::new(column, 16).centre()] {
            self.play(
                1,
                |_, seat| if seat == god { IDLE.with(GRAB).pointing_at(at) } else { IDLE },
            );
        }
        self.as_god(IDLE);
    }

    /// A round with no new piece. Those seats walk into the pit, and then one runs to the door.
    fn race(&mut self, dying: &[usize], winner: Option<usize>) {
        self.wait_for_a_turn();
        self.as_god(IDLE.with(DONE));
        let holds = |action: Action, held| IDLE.with_if(action, held);
        while matches!(self.party().stage, Stage::Racing) {
            self.play(1, |game, seat| {
                let race = &party(game).round.race;
                let hops = holds(JUMP, race.clock % 40 < 20);
                let deaths = race.runners.iter().filter(|it| !it.is_alive()).count();
                match seat {
                    _ if dying.contains(&seat) => hops.with(LEFT),
                    _ if deaths == dying.len() && winner == Some(seat) => hops.with(RIGHT),
                    _ => holds(RIGHT, race.clock < 6),
                }
            });
        }
    }
}

#[test]
fn the_winner_gets_one_and_god_most_when_some_die_but_not_all() {
    let after = |dying: &[usize], winner| {
        let mut party = of_people("4");
        party.race(dying, winner);
        party.points()
    };
    assert_eq!(after(&[], Some(3)), [0, 0, 0, 1]);
    assert_eq!(after(&[2], Some(3)), [2, 0, 0, 1]);
    assert_eq!(after(&[1, 2, 3], None), [1, 0, 0, 0]);
}

#[test]
fn each_is_god_in_turn_and_the_first_to_five_wins_on_a_podium() {
    let mut party = of_people("3");
    for (round, winner) in (1..).zip([1, 2, 1, 1, 0, 1, 1]) {
        assert_eq!(party.party().table.champion, None);
        party.race(&[], Some(winner));
        assert_eq!(party.game.acting_director(), Some((round - 1) % 3));
        assert!(party.game.stats().contains(&("round", (round as u32).into())));
    }
    assert_eq!((party.points(), party.game.status()), (vec![1, 5, 1], Status::Playing));
    party.wait_until(|stage| matches!(stage, Stage::Over));
    assert_eq!((party.game.outcome(), party.count("podium")), (Some(Outcome::WonBy(1)), 1));
    assert_eq!(party.game.score(), 5 * SCORE_A_POINT + 4 * SCORE_A_POINT_OF_LEAD);
    let rows = party.game.counts().into_iter().map(|row| format!("{}: {}", row.label, row.value));
    assert_eq!(Vec::from_iter(rows), ["Player 2: 5", "Player 1: 1", "Player 3: 1"]);
}

#[test]
fn a_runner_who_is_left_behind_is_named_for_three_seconds() {
    let road = format!("map = '''\nS{}F\n{}\n'''", ".".repeat(148), "#".repeat(150));
    let mut party = on_level(&road, 0, &[("players", "3"), ("seats", "3")]);
    party.wait_for_a_turn();
    party.as_god(IDLE.with(DONE));
    let roster = Roster { seat: 3, names: ["Ann", "Bo", "Cy"].map(String::from).to_vec() };
    let mut news = Vec::new();
    while matches!(party.party().stage, Stage::Racing) {
        party.tick(&[IDLE, IDLE, IDLE.with(RIGHT)]);
        news.extend(party.party().left_behind(&roster));
    }
    assert_eq!(news, vec!["Ann was left behind, and is out"; 180]);
}

#[test]
fn god_has_twenty_seconds_for_three_pieces_and_they_stay() {
    let mut party = of_people("2");
    party.wait_for_a_turn();
    let began = party.game.ticks();
    party.wait_until(|stage| matches!(stage, Stage::Racing));
    assert_eq!(party.game.ticks() - began, 20 * 60 + 1);
    party.wait_for_a_turn();
    for column in [10, 13, 16, 17] {
        party.play_card(0, column);
    }
    assert_eq!((party.pieces(), party.turn().hand.len(), party.count("refuse")), (3, 2, 1));
    party.as_god(IDLE.with(UNDO));
    assert_eq!((party.pieces(), party.turn().hand.len()), (2, 3));
    party.wait_until(|stage| matches!(stage, Stage::Racing));
    party.wait_for_a_turn();
    party.as_god(IDLE.with(UNDO));
    assert_eq!((party.pieces(), party.count("refuse")), (2, 2));
}

#[test]
fn only_god_can_place_or_end_the_turn() {
    let mut party = of_people("3");
    party.wait_for_a_turn();
    for action in [PLACE, DONE, GRAB] {
        party.tick(&[IDLE, IDLE.with(action), IDLE.with(action)]);
    }
    party.tick(&[]);
    assert_eq!((party.pieces(), party.turn().pieces_left()), (0, 3));
}

#[test]
fn a_piece_that_leaves_no_way_through_goes_back_to_the_hand() {
    let has_block = |party: &Match| party.turn().hand.iter().position(|&it| it == Trap::Block);
    let (mut party, card) = (0..)
        .find_map(|seed| {
            let mut party = on_level(TUNNEL, seed, &[]);
            party.wait_for_a_turn();
            has_block(&party).map(|card| (party, card))
        })
        .unwrap();
    party.play_card(card, 10);
    assert_eq!((party.pieces(), party.turn().hand.len()), (0, HAND_SIZE));
    assert_eq!(party.party().round.editor.refusal, "That would leave no fair way through");
}

#[test]
fn a_level_with_no_route_is_played_to_an_end() {
    let mut party = on_level("map = 'S.........F'", 0, &[]);
    party.play_bot(HOUR);
    assert_eq!(party.points(), [5, 4, 4, 4]);
}

#[test]
fn the_hands_hold_every_piece_and_always_something_deadly() {
    let mut rng = Rng::new(0);
    let hands: Vec<_> = (0..40).map(|_| Turn::deal(&mut rng).hand).collect();
    assert!(Trap::ALL.iter().all(|trap| hands.concat().contains(trap)));
    let kills =
        |trap: &Trap| ["spikes", "mine", "turret", "lightning", "saw"].contains(&trap.name());
    assert!(hands.iter().all(|hand| hand.len() == HAND_SIZE && hand.iter().any(kills)));
}

#[test]
fn bots_fill_the_seats_that_people_leave() {
    let keys = |options| {
        on_level(ROAD, 0, options)
            .game
            .seats()
            .iter()
            .map(|it| it.keys.is_some())
            .collect::<Vec<_>>()
    };
    assert_eq!(keys(&[]), [true, false, false, false]);
    assert_eq!(keys(&[("players", "2"), ("seats", "2")]), [true, true]);
    assert_eq!(keys(&[("players", "5"), ("seats", "2")]), [true, true, false, false, false]);
}

#[test]
fn confirming_skips_the_table_but_not_at_once() {
    let mut party = of_people("2");
    party.race(&[], Some(1));
    let began = party.game.ticks();
    while matches!(party.party().stage, Stage::Scores { .. }) {
        party.tick(&[IDLE.with_if(DONE, party.game.ticks().is_multiple_of(2))]);
    }
    assert!((0..3).contains(&(party.game.ticks() - began - u64::from(MIN_READING_TICKS))));
}

#[test]
fn life_of_the_party_is_for_a_person_who_wins_among_three() {
    let earns = |players, seats, winner| {
        let mut party = on_level(ROAD, 0, &[("players", players), ("seats", seats)]);
        while party.party().table.champion.is_none() {
            party.wait_for_a_turn();
            let other = (winner + 1) % party.points().len();
            party.race(&[], Some(if party.party().table.god() == winner { other } else { winner }));
        }
        assert!(party.party().table.champion == Some(winner) && !party.has(&CLOCKED_IN));
        party.has(&LIFE_OF_THE_PARTY)
    };
    assert_eq!([earns("2", "3", 1), earns("1", "3", 1), earns("2", "2", 1)], [true, false, false]);
}

#[test]
fn playing_favourites_needs_one_survivor_of_three() {
    let earns = |people, dying: &[usize], winner| {
        let mut party = of_people(people);
        party.race(dying, winner);
        party.has(&SOLE_SURVIVOR)
    };
    assert!(earns("4", &[1, 2], Some(3)));
    assert!(
        !earns("4", &[2], Some(3)) && !earns("4", &[1, 2, 3], None) && !earns("3", &[2], Some(1))
    );
}

/// Plays a match of bots, but for a first seat that `lazy` may play. Gives each race's tally.
fn bot_match(seed: u64, lazy: Option<Input>) -> (Match, Vec<Tally>) {
    let level = ["first-commute", "high-street", "duck-pond"][seed as usize % 3];
    let options = [("mode", "party"), ("level", level)];
    let mut party = Match::new(&setup(&DESCRIPTOR, seed, &options));
    let mut bots = vec![SeatBot::default(); 4];
    let mut tallies = Vec::new();
    while party.game.outcome().is_none() {
        party.play(1, |game, seat| {
            lazy.filter(|_| seat == 0).unwrap_or_else(|| bots[seat].play(game, seat))
        });
        if let Stage::Scores { tally, ticks: 0 } = party.party().stage {
            let round = &party.party().round;
            let exact = Simulation::new(round.plan.course(), 0.0);
            assert!(exact.arrives(exact.start(), &round.proof.as_ref().unwrap().0), "{seed}");
            tallies.push(tally);
        }
    }
    (party, tallies)
}

/// It prints the figures of the manual.
#[test]
fn bots_keep_the_level_possible_and_are_neither_perfect_nor_hopeless() {
    let matches: Vec<_> = seeds(20).map(|seed| bot_match(seed, None)).collect();
    let races: Vec<Tally> = matches.iter().flat_map(|it| it.1.clone()).collect();
    let percent =
        |test: fn(&Tally) -> bool| 100 * races.iter().filter(|it| test(it)).count() / races.len();
    let none = percent(|it| it.deaths == 0);
    let some = percent(|it| it.winner.is_some() && it.deaths > 0);
    let all = percent(|it| it.winner.is_none());
    let pieces: usize = matches.iter().map(|it| it.0.pieces()).sum();
    let seconds = matches.iter().map(|it| it.0.game.ticks()).sum::<u64>() / 60;
    println!("{} matches, {} races, {pieces} pieces, {seconds} s", matches.len(), races.len());
    println!("nobody dies in {none}%, some in {some}%, all in {all}%");
    assert!(none >= 10 && some >= 25 && all <= 35 && pieces * 10 >= races.len() * 27);
}

/// A bot wins one match in four. A lazy player scores only as God, by the traps that others have laid.
#[test]
fn standing_still_or_holding_right_wins_at_most_one_match_in_ten() {
    let lazy = seeds(20).zip([IDLE, IDLE.with(RIGHT)].into_iter().cycle());
    let champions = lazy.map(|(seed, lazy)| bot_match(seed, Some(lazy)).0.party().table.champion);
    let wins = champions.filter(|&champion| champion == Some(0)).count();
    assert!(wins * 10 <= seeds(20).count(), "{wins}");
}
