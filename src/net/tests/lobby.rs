//! Who may choose what, levels that travel, the tally, and chat.

use super::ether::Weather;
use super::party::{Party, profile};
use super::race::{RACE, WALK};
use crate::engine::{LevelFile, seconds};
use crate::input::Input;
use crate::net::{LONGEST_LINE, Level, Wish};
use crate::store::LEVEL_LIMIT_BYTES;

fn file(path: &str, text: String) -> Wish {
    Wish::Level(Level::File(LevelFile { path: path.to_owned(), text }))
}

#[test]
fn everybody_sees_names_looks_pings_and_ready_marks() {
    let mut party = Party::gathered(1, Weather::FOUL, 3);
    party.wish(2, Wish::Ready(true));
    party.run(seconds(2.0));
    let members = &party.machines[1].room().lobby.members;
    let seen: Vec<_> =
        members.iter().map(|m| (m.profile.name.as_str(), m.profile.look, m.is_ready)).collect();
    assert_eq!(seen, [("P0", 0, false), ("P1", 1, false), ("P2", 2, true)]);
    assert!(members[0].ping == 0 && (70..140).contains(&members[1].ping), "{}", members[1].ping);
}

#[test]
fn each_choice_belongs_to_its_role() {
    let mut party = Party::gathered(2, Weather::FAIR, 3);
    let (long, hard) =
        (Wish::Level(Level::BuiltIn("long".into())), Wish::Difficulty("hard".into()));
    party.wish(0, Wish::Director(Some(party.id(1))));
    let before = party.lobby().clone();
    for (machine, wish) in
        [(2, Wish::Director(None)), (0, long.clone()), (1, hard.clone()), (0, Wish::Start)]
    {
        party.wish(machine, wish);
    }
    party.wish(1, Wish::Level(Level::BuiltIn("../secret".into())));
    party.wish(2, Wish::Difficulty("unheard of".into()));
    assert_eq!(party.lobby(), &before);
    party.wish(1, long);
    party.wish(2, hard);
    assert_eq!((party.lobby().level.as_str(), party.lobby().difficulty.as_str()), ("long", "hard"));
}

#[test]
fn only_the_host_starts_or_stops_a_round() {
    let mut party = Party::gathered(3, Weather::FAIR, 2);
    party.wish(1, Wish::Ready(true));
    for (machine, wish, is_playing) in [
        (1, Wish::Start, false),
        (0, Wish::Start, true),
        (1, Wish::Abandon, true),
        (0, Wish::Abandon, false),
    ] {
        party.wish(machine, wish);
        assert_eq!(party.machines[1].room().round.is_some(), is_playing);
    }
}

#[test]
fn five_members_need_a_human_director() {
    let party = Party::gathered(4, Weather::FAIR, 5);
    assert_eq!(party.lobby().hindrance(RACE.lan.unwrap()).unwrap(), "One of you must be Starter");
}

#[test]
fn the_largest_level_travels_from_a_guest_to_everybody() {
    let mut party = Party::gathered(5, Weather::FOUL, 3);
    party.wish(0, Wish::Director(Some(party.id(1))));
    party.wish(1, file("levels/Mine", " ".repeat(LEVEL_LIMIT_BYTES as usize - 3) + "321"));
    party.run_until(|party| party.machines[2].room().lobby.level == "Mine");
    party.start();
    party.finish();
    party.assert_agreed(1..3);
    assert_eq!(party.machines[2].round().confirmed().score(), 321);
}

#[test]
fn a_received_level_is_checked_as_a_file_is() {
    let mut party = Party::gathered(6, Weather::FAIR, 2);
    party.wish(0, Wish::Director(Some(party.id(1))));
    party.wish(1, file("Bad", "nonsense".to_owned()));
    party.wish(1, file("Huge", " ".repeat(LEVEL_LIMIT_BYTES as usize) + "5"));
    assert_eq!(
        party.machines[1].chat()[1..],
        ["Bad, line 1: not a length", "Huge: the file is too large"]
    );
    assert_eq!(party.lobby().level, "short");
}

#[test]
fn rounds_are_tallied_and_a_rematch_rotates_the_director() {
    let mut party = Party::gathered(7, Weather::FOUL, 3);
    party.wish(0, Wish::Director(Some(party.id(0))));
    for (director, winner) in [(0, 2), (1, 2), (2, 0)] {
        assert_eq!(party.lobby().director, Some(party.id(director)));
        for (index, machine) in party.machines.iter_mut().enumerate() {
            machine.player.keys =
                (index != director).then_some(if index == winner { WALK } else { Input::IDLE });
        }
        party.start();
        party.finish();
    }
    party.run(seconds(1.0));
    let lobby = &party.machines[1].room().lobby;
    assert_eq!(lobby.members.iter().map(|member| member.wins).collect::<Vec<_>>(), [1, 0, 2]);
    assert_eq!((lobby.rounds, lobby.director), (3, Some(party.id(0))));
}

#[test]
fn a_round_that_nobody_finishes_is_the_computers() {
    let mut party = Party::gathered(8, Weather::FAIR, 1);
    party.machines[0].player.keys = Some(Input::IDLE);
    party.start();
    party.finish();
    assert_eq!(party.lobby().computer_wins, 1);
}

#[test]
fn a_latecomer_waits_in_the_lobby_for_the_next_round() {
    let mut party = Party::racing(9, Weather::FOUL, 2);
    let late = party.join();
    party.run_until(|party| party.machines[late].room().lobby.is_playing);
    party.run_until(|party| party.machines[late].room().lobby.rounds == 1);
    assert!(party.machines[late].room().round.is_none());
    party.start();
    assert_eq!(party.machines[late].round().seat, 2);
}

#[test]
fn chat_and_names_are_plain_text_of_limited_length() {
    let mut party = Party::racing(10, Weather::FOUL, 3);
    party.wish(1, Wish::Profile(profile("  \u{1b}[2JMallory the Long")));
    party.wish(2, Wish::Profile(profile("P0")));
    party.wish(1, Wish::Say(format!("hi\r\n\u{202e}{}", "é".repeat(500))));
    party.wish(1, Wish::Say(" \t ".to_owned()));
    let line = format!("?[2JMallory: hi  ?{}", "é".repeat(LONGEST_LINE - 5));
    assert_eq!(party.machines[2].chat().last(), Some(&line));
    assert_eq!(party.lobby().members[2].profile.name, "P0 2");
}

#[test]
fn a_flood_of_chat_is_cut_to_a_few_lines() {
    let mut party = Party::gathered(11, Weather::FAIR, 2);
    (0..500).for_each(|_| party.machines[1].session.wish(Wish::Say("spam".to_owned())));
    party.run(seconds(2.0));
    party.wish(1, Wish::Say("sorry".to_owned()));
    assert_eq!(
        party.machines[0].chat()[1..],
        ["P1: spam", "P1: spam", "P1: spam", "P1: spam", "P1: sorry"]
    );
    assert_eq!(party.machines[1].chat().len(), 40);
}
