//! Damaged packets, strangers, and damaged messages from inside a connection.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ether::{Ether, Weather, damaged};
use super::party::{Party, Player, host, profile};
use super::race::{HOP, RACE, WALK};
use crate::engine::{LevelFile, Setup};
use crate::input::Input;
use crate::math::Rng;
use crate::net::message::{ToGuest, ToHost};
use crate::net::plan::Plan;
use crate::net::play::{Changes, Confirmation, Frame, Steering};
use crate::net::wire::Arrival;
use crate::net::{Door, Guest, Host, Level, Line, MemberId, Network, Session, TICK, Wish};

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

fn steering(round: u32, tick: u32, keys: Input) -> ToHost {
    let changes = Changes { list: vec![(tick, keys)], until: tick + 1 };
    ToHost::Steering(Steering { round, frames_had: tick, is_busy: false, changes })
}

/// A host in a round with a guest who exists only in the messages that a test hands over.
fn host_with_guest(ether: &Ether) -> Host {
    let mut host = host(ether, Door::Announced, &[]);
    for wish in [Wish::Profile(profile("Guest")), Wish::Ready(true)] {
        host.take(GUEST, Arrival::Message(ToHost::Wish(wish)));
    }
    host.wish(Wish::Start);
    while host.think() {}
    host
}

#[test]
fn damaged_packets_change_nothing() {
    for seed in 0..10 {
        let mut party = Party::gathered(seed, Weather::FOUL, 3);
        party.ether.air.borrow_mut().weather.damage = 1.0;
        party.start();
        party.finish();
        party.assert_agreed(1..3);
    }
}

#[test]
fn damaged_greetings_and_handshakes_keep_nobody_out() {
    for seed in 0..100 {
        let ether = Ether::new(seed, Weather { damage: 1.0, ..Weather::FAIR });
        let mut party = Party::hosted(ether, Door::Announced, &[]);
        party.join();
        party.run(30);
        assert_eq!(party.machines[1].room().lobby.members.len(), 2, "seed {seed}");
    }
}

/// renetcode reads these before it checks a packet's seal.
#[test]
fn no_first_byte_or_length_of_a_strangers_packet_gets_an_answer_or_disturbs_play() {
    let mut party = Party::racing(1, Weather::FAIR, 2);
    let targets = party.ether.air.borrow().open.clone();
    let mut stranger = party.ether.machine(66).dial(targets[0]).unwrap();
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
    let mut host = host_with_guest(&Ether::new(0, Weather::FAIR));
    host.take(MemberId(8), Arrival::Message(steering(0, 0, HOP)));
    host.take(GUEST, Arrival::Message(steering(0, 0, WALK)));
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
    let wishes = [
        Wish::Profile(profile("Guest")),
        Wish::Say("hello".into()),
        Wish::Level(level),
        Wish::Ready(true),
    ];
    let mut messages: Vec<_> = wishes.map(ToHost::Wish).into();
    messages.extend([steering(0, 0, WALK), steering(0, 5, HOP), steering(1, 100, WALK)]);
    for seed in 0..100 {
        let (mut rng, mut host) = (Rng::new(seed), host_with_guest(&Ether::new(0, Weather::FAIR)));
        for tick in 0..500 {
            mutant(&messages, &mut rng)
                .into_iter()
                .for_each(|m| host.take(GUEST, Arrival::Message(m)));
            host.step(TICK * tick, &mut Player::default()).unwrap();
        }
        assert_eq!(host.room().lobby.rounds, 1, "the round was played to its end");
    }
}

#[test]
fn a_guest_survives_damaged_messages() {
    let (ether, mut rng, mut rounds) = (Ether::new(0, Weather::FAIR), Rng::new(0), 0);
    let host = host_with_guest(&ether);
    for _ in 0..300 {
        let link = ether.dial(ether.address()).unwrap();
        let mut guest = Guest::new(link, ether.address(), &RACE, profile("Guest")).unwrap();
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
    let mut plan = Plan::new(0, host.room(), &Setup::new(RACE.options, 0));
    plan.seats[1].id = guest;
    let frames = vec![Frame { inputs: vec![WALK; 2], checksum: 0 }; 2];
    [
        ToGuest::Lobby(host.room().lobby.clone()),
        ToGuest::Line(Line { speaker: Some("P0".to_owned()), text: "hello".to_owned() }),
        ToGuest::Begin(plan),
        ToGuest::Confirmation(Confirmation { round: 0, inputs_had: 1, first: 0, frames }),
    ]
}
