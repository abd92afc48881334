//! Damaged packets, strangers, and damaged messages from inside a connection.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::memory::{Conditions, MemoryNetwork, damaged};
use super::party::{Party, Player, host, profile};
use super::race::{HOP, RACE, WALK};
use crate::engine::{LevelFile, Setup};
use crate::input::Input;
use crate::math::Rng;
use crate::net::message::{ToGuest, ToHost};
use crate::net::play::{Changes, Confirmation, Frame, InputPacket};
use crate::net::round_setup::RoundSetup;
use crate::net::wire::ServerEvent;
use crate::net::{
    Guest, Host, Level, Line, LobbyRequest, MemberId, Network, Peer, TICK, Visibility,
};

const GUEST: MemberId = MemberId(7);

/// One of the messages, damaged, if it can still be read.
fn mutant<M: Serialize + DeserializeOwned>(messages: &[M], rng: &mut Rng) -> Option<M> {
    let mut bytes = postcard::to_allocvec(rng.pick(messages)?).unwrap();
    let place = rng.below(bytes.len() as u32) as usize;
    match rng.below(3) {
        0 => bytes = damaged(&bytes, rng),
        1 => drop(bytes.splice(place..=place, [0xff, 0xff, 0xff, 0xff, 0x0f])),
        _ => bytes[place] = rng.below(8) as u8,
    }
    postcard::from_bytes(&bytes).ok()
}

fn input_packet(round: u32, tick: u32, keys: Input) -> ToHost {
    let changes = Changes { list: vec![(tick, keys)], until: tick + 1 };
    ToHost::InputPacket(InputPacket { round, frames_received: tick, is_busy: false, changes })
}

/// A host in a round with a guest who exists only in the messages that a test hands over.
fn host_with_guest(network: &MemoryNetwork) -> Host {
    let mut host = host(network, Visibility::Public, &[]);
    for request in [LobbyRequest::Profile(profile("Guest")), LobbyRequest::Ready(true)] {
        host.take(GUEST, ServerEvent::Message(ToHost::LobbyRequest(request)));
    }
    host.request(LobbyRequest::Start);
    while host.think() {}
    host
}

#[test]
fn damaged_packets_change_nothing() {
    for seed in 0..10 {
        let mut party = Party::gathered(seed, Conditions::BAD, 3);
        party.network.shared.borrow_mut().conditions.damage = 1.0;
        party.start();
        party.finish();
        party.assert_agreed(1..3);
    }
}

#[test]
fn damaged_greetings_and_handshakes_keep_nobody_out() {
    for seed in 0..100 {
        let network = MemoryNetwork::new(seed, Conditions { damage: 1.0, ..Conditions::GOOD });
        let mut party = Party::hosted(network, Visibility::Public, &[]);
        party.join();
        party.run(30);
        assert_eq!(party.machines[1].room().lobby.members.len(), 2, "seed {seed}");
    }
}

/// renetcode reads these before it checks a packet's seal.
#[test]
fn no_first_byte_or_length_of_a_strangers_packet_gets_an_answer_or_disturbs_play() {
    let mut party = Party::racing(1, Conditions::GOOD, 2);
    let targets = party.network.shared.borrow().open.clone();
    let mut stranger = party.network.machine(66).dial(targets[0]).unwrap();
    for first in 0..=u8::MAX {
        for (length, &target) in
            (0..30).chain([1078, 1400, 9000]).flat_map(|n| targets.iter().map(move |t| (n, t)))
        {
            stranger.send(target, &[vec![first], vec![0xff; length]].concat());
        }
        party.run(1);
    }
    party.finish();
    party.assert_agreed([1]);
    assert_eq!((stranger.receive(&mut [0; 9]), party.lobby().members.len()), (None, 2));
}

#[test]
fn a_peer_steers_its_own_seat_and_a_stranger_none() {
    let mut host = host_with_guest(&MemoryNetwork::new(0, Conditions::GOOD));
    host.take(MemberId(8), ServerEvent::Message(input_packet(0, 0, HOP)));
    host.take(GUEST, ServerEvent::Message(input_packet(0, 0, WALK)));
    host.step(Duration::ZERO, &mut Player { keys: Some(Input::IDLE), ..Player::default() })
        .unwrap();
    let walkers = host.room().round.as_ref().unwrap().confirmed().entities();
    assert_eq!(
        walkers.iter().map(|walker| (walker.x, walker.y)).collect::<Vec<_>>(),
        [(0.0, 0.0), (2.0, 0.0)]
    );
}

#[test]
fn a_host_survives_damaged_messages() {
    let level = Level::File(LevelFile { path: "a/b".to_owned(), text: "50".to_owned() });
    let requests = [
        LobbyRequest::Profile(profile("Guest")),
        LobbyRequest::Say("hello".into()),
        LobbyRequest::Level(level),
        LobbyRequest::Ready(true),
    ];
    let mut messages: Vec<_> = requests.map(ToHost::LobbyRequest).into();
    messages.extend([
        input_packet(0, 0, WALK),
        input_packet(0, 5, HOP),
        input_packet(1, 100, WALK),
    ]);
    for seed in 0..100 {
        let mut rng = Rng::new(seed);
        let mut host = host_with_guest(&MemoryNetwork::new(0, Conditions::GOOD));
        for tick in 0..500 {
            if let Some(message) = mutant(&messages, &mut rng) {
                host.take(GUEST, ServerEvent::Message(message));
            }
            host.step(TICK * tick, &mut Player::default()).unwrap();
        }
        assert_eq!(host.room().lobby.rounds, 1, "the round was played to its end");
    }
}

#[test]
fn a_guest_survives_damaged_messages() {
    let network = MemoryNetwork::new(0, Conditions::GOOD);
    let mut rng = Rng::new(0);
    let mut rounds = 0;
    let host = host_with_guest(&network);
    for _ in 0..300 {
        let link = network.dial(network.address()).unwrap();
        let mut guest = Guest::new(link, network.address(), &RACE, profile("Guest")).unwrap();
        let messages = from_the_host(&host, guest.room().me);
        for tick in 0..200 {
            let _ = mutant(&messages, &mut rng).map(|message| guest.take(message));
            while guest.think() {}
            let _ = guest.step(TICK * tick, &mut Player::default());
            assert!(
                guest.room().lobby.members.len() <= 5 && guest.room().chat.since(0).count() <= 40
            );
        }
        rounds += u32::from(guest.room().round.is_some());
    }
    assert!(rounds > 50, "only {rounds} guests got as far as a round");
}

fn from_the_host(host: &Host, guest: MemberId) -> [ToGuest; 4] {
    let mut setup = RoundSetup::new(0, host.room(), &Setup::new(RACE.options, 0));
    setup.seats[1].id = guest;
    let frames = vec![Frame { inputs: vec![WALK; 2], checksum: 0 }; 2];
    [
        ToGuest::Lobby(host.room().lobby.clone()),
        ToGuest::Line(Line { speaker: Some("P0".to_owned()), text: "hello".to_owned() }),
        ToGuest::Begin(setup),
        ToGuest::Confirmation(Confirmation { round: 0, inputs_received: 1, first: 0, frames }),
    ]
}
