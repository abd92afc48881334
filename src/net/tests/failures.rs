//! Players who freeze, hosts who go, games that go astray, and joins that fail.

use std::time::Duration;

use super::memory::{Conditions, MemoryNetwork};
use super::party::Party;
use super::race::{OTHER_GAME, RACE};
use crate::engine::{Status, seconds};
use crate::input::Input;
use crate::net::link::arrivals;
use crate::net::{Level, LobbyRequest, NetError, Network, Visibility};

fn has_notice(party: &Party, machine: usize, notice: &str) -> bool {
    party.machines[machine].chat().iter().any(|line| line == notice)
}

#[test]
fn a_frozen_player_stalls_nobody_and_is_dropped_within_five_seconds() {
    for seed in 0..10 {
        let mut party = Party::gathered(seed, Conditions::BAD, 3);
        party.request(0, LobbyRequest::Level(Level::BuiltIn("long".to_owned())));
        party.start();
        party.run(seconds(2.0));
        party.machines[2].is_frozen = true;
        let before = party.machines[0].round().confirmed().ticks();
        let ticks =
            party.run_until(|party| has_notice(party, 1, "P2 stopped answering and was dropped"));
        assert!(ticks <= seconds(5.0));
        assert_eq!(party.machines[0].round().confirmed().ticks(), before + u64::from(ticks));
        party.machines[2].is_frozen = false;
        assert_eq!(party.error_of(2).0, NetError::Dropped);
        party.finish();
        party.assert_agreed([1]);
    }
}

#[test]
fn a_player_who_freezes_briefly_catches_up() {
    let mut party = Party::racing(1, Conditions::BAD, 3);
    for is_frozen in [false, true] {
        party.machines[1].is_frozen = is_frozen;
        party.run(seconds(2.0));
    }
    party.machines[1].is_frozen = false;
    party.run(seconds(1.0));
    assert!(party.machines[1].round().shown().ticks() > party.machines[0].round().shown().ticks());
    party.finish();
    party.assert_agreed(1..3);
}

#[test]
fn a_player_who_is_frozen_at_the_start_is_hardly_waited_for() {
    let mut party = Party::racing(1, Conditions::GOOD, 2);
    party.machines[1].is_frozen = true;
    assert!(
        party.run_until(|party| party.machines[0].round().confirmed().ticks() > 0) < seconds(0.5)
    );
}

#[test]
fn a_player_who_is_not_heard_is_told_so() {
    let mut party = Party::gathered(2, Conditions::BAD, 2);
    party.network.shared.borrow_mut().muted = vec![party.network.machine(2).ip];
    assert_eq!(party.error_of(1).0, NetError::Dropped);
}

#[test]
fn the_bot_takes_over_from_a_director_who_leaves() {
    let mut party = Party::gathered(3, Conditions::BAD, 3);
    party.request(0, LobbyRequest::Director(Some(party.id(2))));
    party.machines[2].player.keys = Some(Input::IDLE);
    party.start();
    party.machines.pop();
    party.finish();
    assert!(has_notice(&party, 1, "P2 left"));
    assert_eq!(party.machines[1].round().confirmed().status(), Status::Won);
}

#[test]
fn a_director_is_not_left_to_play_alone() {
    let mut party = Party::gathered(4, Conditions::GOOD, 2);
    party.request(0, LobbyRequest::Director(Some(party.id(0))));
    party.start();
    party.machines.pop();
    party.run_until(|party| has_notice(party, 0, "No walker is left"));
    assert!(party.machines[0].room().round.is_none() && !party.lobby().is_playing);
}

#[test]
fn guests_are_told_when_the_host_leaves_or_vanishes() {
    let mut party = Party::racing(5, Conditions::BAD, 3);
    party.machines.remove(0);
    assert_eq!(
        [0, 1].map(|guest| party.error_of(guest).0),
        [NetError::HostLeft, NetError::HostLeft]
    );

    let mut party = Party::racing(5, Conditions::BAD, 2);
    party.machines[0].is_frozen = true;
    let (error, ticks) = party.error_of(1);
    assert!(error == NetError::HostSilent && ticks <= seconds(5.0));
}

#[test]
fn a_mismatch_is_reported_with_its_tick() {
    for seed in 0..10 {
        let mut party = Party::racing(seed, Conditions::BAD, 3);
        party.machines[2].glitch = Some(123);
        assert_eq!(party.error_of(2).0, NetError::Mismatch(123));
        party.finish();
        party.assert_agreed([1]);
        assert!(has_notice(&party, 1, "P2 was dropped: checksum mismatch at tick 123"));
    }
}

#[test]
fn a_full_game_says_so_even_when_two_want_the_last_place() {
    let mut party = Party::gathered(6, Conditions::BAD, 4);
    let rivals = [party.join(), party.join()];
    party.run(seconds(5.0));
    let errors: Vec<_> =
        rivals.iter().filter_map(|&rival| party.machines[rival].error.clone()).collect();
    assert_eq!((errors, party.lobby().members.len()), (vec![NetError::Full], 5));
    let late = party.join();
    assert_eq!(party.error_of(late).0, NetError::Full);
}

#[test]
fn an_empty_address_and_another_game_each_say_so() {
    let mut party = Party::gathered(7, Conditions::BAD, 1);
    let nowhere = party.network.machine(99).address();
    let lost = party.join_at(nowhere, &RACE);
    let wrong = party.join_at(party.network.address(), &OTHER_GAME);
    let (error, ticks) = party.error_of(lost);
    assert!(error == NetError::NoAnswer(nowhere) && ticks <= seconds(6.5));
    assert_eq!(party.error_of(wrong).0, NetError::OtherGame("race".to_owned()));
}

/// The bytes are spelt out, since every release must keep to them.
#[test]
fn another_version_says_so_whatever_else_it_sends() {
    let mut party = Party::gathered(8, Conditions::GOOD, 1);
    let future = party.network.machine(99);
    let mut link = future.listen(future.address()).unwrap();
    let guest = party.join_at(future.address(), &RACE);
    party.run(2);
    let (from, question) = arrivals(link.as_mut()).remove(0);
    let tag = *question.strip_prefix(b"\xffBlitcade?").unwrap().first_chunk().unwrap();
    let body = b"\x059.9.9\xff\xff news";
    let mut seal = u64::from_le_bytes(tag);
    for &byte in body.iter() {
        seal = (seal ^ u64::from(byte)).wrapping_mul(1_099_511_628_211);
    }
    link.send(from, &[&b"\xffBlitcade!"[..], &seal.to_le_bytes(), body].concat());
    assert_eq!(party.error_of(guest).0, NetError::OtherVersion("9.9.9".to_owned()));
}

#[test]
fn clocks_hours_apart_and_a_lobby_open_for_an_hour_do_not_matter() {
    let mut party = Party::hosted(MemoryNetwork::new(9, Conditions::GOOD), Visibility::Public, &[]);
    party.machines[0].clock_offset = Duration::from_secs(5 * 3600);
    party.join();
    party.run(seconds(1.0));
    for _ in 0..7400 {
        party.pass(Duration::from_millis(500));
    }
    let late = party.join();
    party.machines[late].clock_offset = Duration::from_secs(11 * 3600);
    party.run(seconds(1.0));
    party.start();
    party.finish();
    party.assert_agreed(1..3);
}

#[test]
fn play_works_through_a_forwarded_address() {
    let mut party = Party::gathered(10, Conditions::BAD, 1);
    let outer = "192.0.2.7:9000".parse().unwrap();
    party.network.shared.borrow_mut().forwarded = Some((outer, party.network.address()));
    party.join_at(outer, &RACE);
    party.run(seconds(3.0));
    party.start();
    party.finish();
    party.assert_agreed([1]);
}
