//! Who may choose what, levels that travel, the tally, and chat.

use super::memory::{Conditions, MemoryNetwork};
use super::party::{Party, host_of, profile};
use super::race::{DUEL, RACE, WALK};
use crate::engine::{LevelFile, Setup, seconds};
use crate::input::Input;
use crate::net::{LONGEST_LINE, Level, LobbyRequest, Visibility};
use crate::store::LEVEL_LIMIT_BYTES;

fn file(path: &str, text: String) -> LobbyRequest {
    LobbyRequest::Level(Level::File(LevelFile { path: path.to_owned(), text }))
}

#[test]
fn everybody_sees_names_looks_pings_and_ready_marks() {
    let mut party = Party::gathered(1, Conditions::BAD, 3);
    party.request(2, LobbyRequest::Ready(true));
    party.run(seconds(2.0));
    let members = &party.machines[1].room().lobby.members;
    let seen: Vec<_> =
        members.iter().map(|m| (m.profile.name.as_str(), m.profile.look, m.is_ready)).collect();
    assert_eq!(seen, [("P0", 0, false), ("P1", 1, false), ("P2", 2, true)]);
    assert!(members[0].ping == 0 && (70..140).contains(&members[1].ping), "{}", members[1].ping);
}

#[test]
fn each_choice_belongs_to_its_role() {
    let mut party = Party::gathered(2, Conditions::GOOD, 3);
    let long = LobbyRequest::Level(Level::BuiltIn("long".into()));
    let hard = LobbyRequest::Choose { option: 0, choice: 1 };
    party.request(0, LobbyRequest::Director(Some(party.id(1))));
    let before = party.lobby().clone();
    for (machine, request) in [
        (2, LobbyRequest::Director(None)),
        (0, long.clone()),
        (1, hard.clone()),
        (0, LobbyRequest::Start),
    ] {
        party.request(machine, request);
    }
    party.request(1, LobbyRequest::Level(Level::BuiltIn("../secret".into())));
    party.request(2, LobbyRequest::Choose { option: 0, choice: 2 });
    party.request(2, LobbyRequest::Choose { option: 1, choice: 0 });
    assert_eq!(party.lobby(), &before);
    party.request(1, long);
    party.request(2, hard);
    assert_eq!((party.lobby().level.as_str(), party.lobby().choices[0].as_str()), ("long", "hard"));
}

#[test]
fn only_the_host_starts_or_stops_a_round() {
    let mut party = Party::gathered(3, Conditions::GOOD, 2);
    party.request(1, LobbyRequest::Ready(true));
    for (machine, request, is_playing) in [
        (1, LobbyRequest::Start, false),
        (0, LobbyRequest::Start, true),
        (1, LobbyRequest::Abandon, true),
        (0, LobbyRequest::Abandon, false),
    ] {
        party.request(machine, request);
        assert_eq!(party.machines[1].room().round.is_some(), is_playing);
    }
}

#[test]
fn five_members_need_a_human_director() {
    let party = Party::gathered(4, Conditions::GOOD, 5);
    assert_eq!(party.lobby().blocker(RACE.lan.unwrap()).unwrap(), "One of you must be Starter");
}

#[test]
fn the_largest_level_travels_from_a_guest_to_everybody() {
    let mut party = Party::gathered(5, Conditions::BAD, 3);
    party.request(0, LobbyRequest::Director(Some(party.id(1))));
    party.request(1, file("levels/Mine", " ".repeat(LEVEL_LIMIT_BYTES as usize - 3) + "321"));
    party.run_until(|party| party.machines[2].room().lobby.level == "Mine");
    party.start();
    party.finish();
    party.assert_agreed(1..3);
    assert_eq!(party.machines[2].round().confirmed().score(), 321);
}

#[test]
fn a_received_level_is_checked_as_a_file_is() {
    let mut party = Party::gathered(6, Conditions::GOOD, 2);
    party.request(0, LobbyRequest::Director(Some(party.id(1))));
    party.request(1, file("Bad", "nonsense".to_owned()));
    party.request(1, file("Huge", " ".repeat(LEVEL_LIMIT_BYTES as usize) + "5"));
    assert_eq!(
        party.machines[1].chat()[1..],
        ["Bad, line 1: not a length", "Huge: the file is too large"]
    );
    assert_eq!(party.lobby().level, "short");
}

#[test]
fn rounds_are_tallied_and_a_rematch_rotates_the_director() {
    let mut party = Party::gathered(7, Conditions::BAD, 3);
    party.request(0, LobbyRequest::Director(Some(party.id(0))));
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
    let mut party = Party::gathered(8, Conditions::GOOD, 1);
    party.machines[0].player.keys = Some(Input::IDLE);
    party.start();
    party.finish();
    assert_eq!(party.lobby().computer_wins, 1);
}

#[test]
fn a_latecomer_waits_in_the_lobby_for_the_next_round() {
    let mut party = Party::racing(9, Conditions::BAD, 2);
    let late = party.join();
    party.run_until(|party| party.machines[late].room().lobby.is_playing);
    party.run_until(|party| party.machines[late].room().lobby.rounds == 1);
    assert!(party.machines[late].room().round.is_none());
    party.start();
    assert_eq!(party.machines[late].round().seat, 2);
}

#[test]
fn chat_and_names_are_plain_text_of_limited_length() {
    let mut party = Party::racing(10, Conditions::BAD, 3);
    party.request(1, LobbyRequest::Profile(profile("  \u{1b}[2JMallory the Long")));
    party.request(2, LobbyRequest::Profile(profile("P0")));
    party.request(1, LobbyRequest::Say(format!("hi\r\n\u{202e}{}", "é".repeat(500))));
    party.request(1, LobbyRequest::Say(" \t ".to_owned()));
    let line = format!("?[2JMallory: hi  ?{}", "é".repeat(LONGEST_LINE - 5));
    assert_eq!(party.machines[2].chat().last(), Some(&line));
    assert_eq!(party.lobby().members[2].profile.name, "P0 2");
}

#[test]
fn a_flood_of_chat_is_cut_to_a_few_lines() {
    let mut party = Party::gathered(11, Conditions::GOOD, 2);
    for _ in 0..500 {
        party.machines[1].peer.request(LobbyRequest::Say("spam".to_owned()));
    }
    party.run(seconds(2.0));
    party.request(1, LobbyRequest::Say("sorry".to_owned()));
    assert_eq!(
        party.machines[0].chat()[1..],
        ["P1: spam", "P1: spam", "P1: spam", "P1: spam", "P1: sorry"]
    );
    assert_eq!(party.machines[1].chat().len(), 40);
}

#[test]
fn a_game_with_two_equal_seats_needs_only_to_declare_them() {
    let network = MemoryNetwork::new(12, Conditions::BAD);
    let host = host_of(&network, Visibility::Public, &DUEL, Setup::new(DUEL.options, 0));
    let mut party = Party::around(network.clone(), host);
    party.join_at(network.address(), &DUEL);
    party.run_until(|party| party.machines[1].room().myself().is_some());
    party.request(0, LobbyRequest::Director(Some(party.id(1))));
    party.request(0, LobbyRequest::Level(Level::BuiltIn("long".into())));
    assert_eq!((party.lobby().capacity, party.lobby().director), (2, None));
    party.machines[1].player.keys = Some(WALK);
    party.start();
    party.finish();
    party.assert_agreed([1]);
    assert_eq!(party.lobby().members.iter().map(|it| it.wins).collect::<Vec<_>>(), [0, 1]);
}
