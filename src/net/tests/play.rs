//! Rounds on a bad network.

use super::memory::{Conditions, MemoryNetwork};
use super::party::{Machine, Party, host_of};
use super::race::{HOP, WALK};
use crate::engine::{Descriptor, Status, seconds};
use crate::games::{self, trial};
use crate::input::Input;
use crate::net::{Level, LobbyRequest, Visibility};

fn hops_heard(machine: &Machine, seat: usize) -> usize {
    machine.player.heard.iter().filter(|&&event| event == ("hop", Some(seat))).count()
}

fn hops_confirmed(machine: &Machine, seat: usize) -> usize {
    machine.round().confirmed().entities()[seat].y as usize
}

#[test]
fn every_machine_ends_with_the_same_checksum_and_winner() {
    for seed in 0..20 {
        let mut party = Party::gathered(seed, Conditions::BAD, 5);
        party.request(0, LobbyRequest::Director(Some(party.id(seed as usize % 5))));
        party.start();
        party.finish();
        party.assert_agreed(1..5);
        assert_eq!(party.machines[0].round().confirmed().status(), Status::Won);
    }
}

#[test]
fn a_players_own_walker_answers_within_two_ticks() {
    for seed in 0..20 {
        let mut party = Party::gathered(seed, Conditions::BAD, 3);
        for machine in &mut party.machines {
            machine.player.keys = Some(Input::IDLE);
        }
        party.start();
        party.run_until(|party| party.machines[1].round().confirmed().ticks() > 0);
        for hops in 1..=40 {
            party.machines[1].player.keys = Some(HOP);
            let ticks = party.run_until(|party| {
                party.machines[1].round().shown().entities()[1].y == hops as f32
            });
            assert!(ticks <= 2, "seed {seed}: hop {hops} took {ticks} ticks");
            assert_eq!(hops_heard(&party.machines[1], 1), hops);
            party.machines[1].player.keys = Some(Input::IDLE);
            party.run(25);
        }
        assert_eq!(hops_confirmed(&party.machines[0], 1), 40);
    }
}

#[test]
fn no_sound_is_played_twice_and_none_is_missed() {
    for seed in 0..20 {
        let mut party = Party::racing(seed, Conditions::BAD, 4);
        party.run(seconds(3.0));
        for machine in &mut party.machines {
            machine.player.keys = Some(WALK);
        }
        party.finish();
        for (machine, seat) in party.machines.iter().flat_map(|m| (0..4).map(move |seat| (m, seat)))
        {
            assert!(hops_confirmed(machine, seat) > 0);
            assert_eq!(hops_heard(machine, seat), hops_confirmed(machine, seat), "seed {seed}");
            assert_eq!(machine.player.heard.iter().filter(|event| event.0 == "win").count(), 1);
        }
    }
}

#[test]
fn a_press_that_is_held_up_still_applies_and_is_heard_once() {
    let mut party = Party::gathered(1, Conditions::GOOD, 2);
    party.machines[1].player.keys = Some(Input::IDLE);
    party.start();
    party.run(30);
    party.network.shared.borrow_mut().muted = vec![party.network.machine(2).ip];
    for (keys, ticks) in [(HOP, 2), (Input::IDLE, 15)] {
        party.machines[1].player.keys = Some(keys);
        party.run(ticks);
    }
    party.network.shared.borrow_mut().muted.clear();
    assert_eq!(party.run_until(|party| hops_confirmed(&party.machines[0], 1) == 1), 2);
    party.finish();
    assert_eq!(hops_heard(&party.machines[1], 1), 1);
}

#[test]
fn only_a_confirmed_tick_ends_a_round() {
    let mut party = Party::gathered(3, Conditions::BAD, 2);
    party.machines[1].player.keys = Some(WALK);
    party.start();
    party.run_until(|party| {
        let round = party.machines[1].round();
        assert_eq!(round.shown().status(), round.confirmed().status());
        round.is_over()
    });
    assert_eq!(party.lobby().members[1].wins, 1);
}

#[test]
fn the_host_stays_until_the_others_have_the_last_tick() {
    let mut party = Party::racing(4, Conditions::BAD, 3);
    party.run_until(|party| {
        party.machines[0].round().confirmed().entities().iter().any(|w| w.x > 560.0)
    });
    party.network.shared.borrow_mut().muted = vec![party.network.ip];
    party.run(seconds(1.5));
    assert!(party.machines[0].round().is_over() && !party.machines[0].peer.wind_down());
    party.network.shared.borrow_mut().muted.clear();
    while !party.machines[0].peer.wind_down() {
        party.run(1);
    }
    party.assert_agreed(1..3);
}

#[test]
fn a_slow_thinker_starts_with_the_others() {
    let mut party = Party::gathered(5, Conditions::GOOD, 2);
    party.machines[1].slowness = 12;
    for machine in &mut party.machines {
        machine.player.keys = Some(WALK);
    }
    party.start();
    party.run_until(|party| party.machines[0].round().confirmed().ticks() == 1);
    assert!(party.machines[0].round().confirmed().entities().iter().all(|walker| walker.x > 0.0));
}

#[test]
fn a_guest_keeps_pace_with_a_host_whose_ticks_are_slower_or_faster() {
    for slow in [0, 1] {
        let mut party = Party::gathered(6, Conditions::GOOD, 2);
        party.request(0, LobbyRequest::Level(Level::BuiltIn("long".to_owned())));
        party.start();
        for tick in 0..900 {
            party.machines[slow].is_frozen = tick % 20 == 0;
            party.run(1);
        }
        let [host, guest] = [0, 1].map(|machine| party.machines[machine].round().shown().ticks());
        assert!((host + 1..host + 8).contains(&guest), "{host} and {guest}");
    }
}

#[test]
fn a_private_game_starts_when_its_seats_are_full_and_the_last_to_come_directs() {
    let options = [("walkers", "2"), ("starter", "human")];
    let mut party =
        Party::hosted(MemoryNetwork::new(7, Conditions::BAD), Visibility::Private, &options);
    for _ in 0..2 {
        assert!(party.machines[0].room().round.is_none());
        party.join();
        party.run(seconds(3.0));
    }
    let seats: Vec<_> = party.machines.iter().map(|machine| machine.round().seat).collect();
    assert_eq!((seats, party.machines[0].round().director_seat()), (vec![0, 1, 2], Some(2)));
    party.finish();
    party.assert_agreed(1..3);
}

/// A round of one of the arcade's games on a bad network, which has just begun.
fn arcade_round(game: &'static Descriptor, seed: u64, players: usize) -> Party {
    let network = MemoryNetwork::new(seed, Conditions::BAD);
    let lan = game.lan.unwrap();
    let count = players.to_string();
    let mut options: Vec<_> = lan.options.iter().map(|spec| (spec.id, spec.default)).collect();
    options.push((lan.player_count.id, &count));
    let host = host_of(&network, Visibility::Private, game, trial::setup(game, seed, &options));
    let mut party = Party::around(network.clone(), host);
    for _ in 1..players {
        party.join_at(network.address(), game);
    }
    party.run_until(|party| party.machines.iter().all(|machine| machine.room().round.is_some()));
    for machine in &mut party.machines {
        while machine.peer.think() {}
    }
    party
}

/// The bots push each other, and see each other late.
#[test]
fn the_arcades_own_bots_finish_a_directed_round_on_a_bad_network() {
    for game in games::ALL.iter().filter(|game| game.lan.is_some_and(|it| it.director.is_some())) {
        for seed in trial::seeds(30) {
            let players = 2 + seed as usize % 3;
            let mut party = arcade_round(game, seed, players);
            party.finish();
            party.assert_agreed(1..players);
            assert_eq!(party.machines[0].round().confirmed().status(), Status::Won, "seed {seed}");
        }
    }
}

/// These take many minutes to win, so only their opening is played.
#[test]
fn two_bots_agree_on_every_tick_of_a_game_with_no_director_on_a_bad_network() {
    const TICKS: usize = seconds(30.0) as usize;
    for game in games::ALL.iter().filter(|game| game.lan.is_some_and(|it| it.director.is_none())) {
        for seed in trial::seeds(5) {
            let mut party = arcade_round(game, seed, 2);
            let is_done = |it: &Machine| it.player.checksums.len() >= TICKS || it.round().is_over();
            party.run_until(|party| party.machines.iter().all(is_done));
            let [host, guest] = &party.machines[..] else { unreachable!() };
            let played = host.player.checksums.len().min(TICKS);
            assert_eq!(host.player.checksums[..played], guest.player.checksums[..played]);
            assert!(guest.error.is_none() && host.round().confirmed().score() > 0, "{}", game.id);
        }
    }
}
