//! A host and its guests, stepped together.

use std::net::SocketAddr;
use std::time::Duration;

use super::memory::{Conditions, MemoryNetwork};
use super::race::{GLITCH, RACE};
use crate::driver::Run;
use crate::engine::{AnyGame, Descriptor, Setup, seconds};
use crate::games::trial;
use crate::input::Input;
use crate::net::{
    Guest, Host, Lobby, LocalPlayer, MemberId, Network, Profile, Room, Round, Visibility,
};
use crate::net::{LobbyRequest, NetError, Peer, TICK};

/// A player who notes all that a round tells them.
#[derive(Default)]
pub(super) struct Player {
    /// With none, the bot plays.
    pub(super) keys: Option<Input>,
    /// Each event's name and seat.
    pub(super) heard: Vec<(&'static str, Option<usize>)>,
    pub(super) checksums: Vec<u64>,
}

impl LocalPlayer for Player {
    fn input(&mut self, run: &mut Run, seat: usize) -> Input {
        self.keys.unwrap_or_else(|| run.bot_input(seat))
    }

    fn on_event(&mut self, game: &dyn AnyGame, event: usize) {
        self.heard.push((game.events()[event], game.event_seat(event)));
    }

    fn confirm(&mut self, game: &dyn AnyGame, _: &crate::driver::History) {
        self.checksums.push(game.checksum());
    }
}

/// A computer at the party.
pub(super) struct Machine {
    pub(super) peer: Box<dyn Peer>,
    pub(super) player: Player,
    pub(super) error: Option<NetError>,
    pub(super) is_frozen: bool,
    /// How far its clock is from the network's.
    pub(super) clock_offset: Duration,
    /// It thinks once in this many ticks.
    pub(super) slowness: u32,
    pub(super) glitch: Option<u64>,
}

impl Machine {
    pub(super) fn room(&self) -> &Room {
        self.peer.room()
    }

    pub(super) fn round(&self) -> &Round {
        self.room().round.as_ref().expect("a round has begun")
    }

    /// The notices, and what was said as `name: text`.
    pub(super) fn chat(&self) -> Vec<String> {
        let named =
            |name: &Option<String>| name.as_ref().map_or(String::new(), |name| format!("{name}: "));
        self.room().chat.since(0).map(|line| named(&line.speaker) + &line.text).collect()
    }

    fn step(&mut self, now: Duration, tick: u32) {
        if !self.is_frozen && self.error.is_none() {
            GLITCH.set(self.glitch);
            self.error = self.peer.step(now + self.clock_offset, &mut self.player).err();
            if tick.is_multiple_of(self.slowness) {
                self.peer.think();
            }
        }
    }
}

/// The host is machine 0, and is called P0.
pub(super) struct Party {
    pub(super) network: MemoryNetwork,
    pub(super) machines: Vec<Machine>,
    ticks: u32,
}

impl Party {
    /// A host alone.
    pub(super) fn hosted(
        network: MemoryNetwork,
        visibility: Visibility,
        options: &[(&str, &str)],
    ) -> Self {
        let host = host(&network, visibility, options);
        Self::around(network, host)
    }

    pub(super) fn around(network: MemoryNetwork, host: Host) -> Self {
        let mut party = Self { network, machines: Vec::new(), ticks: 0 };
        party.add(Box::new(host));
        party
    }

    /// A lobby with this many members, who all know of each other.
    pub(super) fn gathered(seed: u64, conditions: Conditions, members: usize) -> Self {
        let mut party = Self::hosted(MemoryNetwork::new(seed, conditions), Visibility::Public, &[]);
        for count in 2..=members {
            party.join();
            party.run_until(|party| {
                party.machines.iter().all(|m| m.room().lobby.members.len() == count)
            });
        }
        party
    }

    /// A round of this many walkers that has just begun.
    pub(super) fn racing(seed: u64, conditions: Conditions, members: usize) -> Self {
        let mut party = Self::gathered(seed, conditions, members);
        party.start();
        party
    }

    pub(super) fn join(&mut self) -> usize {
        self.join_at(self.network.address(), &RACE)
    }

    /// Adds a guest. Returns its index.
    pub(super) fn join_at(&mut self, host: SocketAddr, game: &'static Descriptor) -> usize {
        let index = self.machines.len();
        let link = self.network.machine(index as u8 + 1).dial(host).unwrap();
        self.add(Box::new(Guest::new(link, host, game, profile(&format!("P{index}"))).unwrap()));
        index
    }

    pub(super) fn add(&mut self, peer: Box<dyn Peer>) {
        self.machines.push(Machine {
            peer,
            player: Player::default(),
            error: None,
            is_frozen: false,
            clock_offset: Duration::ZERO,
            slowness: 1,
            glitch: None,
        });
    }

    pub(super) fn lobby(&self) -> &Lobby {
        &self.machines[0].room().lobby
    }

    pub(super) fn id(&self, machine: usize) -> MemberId {
        self.machines[machine].room().me
    }

    /// Makes a request, and lets a second pass.
    pub(super) fn request(&mut self, machine: usize, request: LobbyRequest) {
        self.machines[machine].peer.request(request);
        self.run(seconds(1.0));
    }

    /// Gets everybody ready, starts a round, and waits until all have it.
    pub(super) fn start(&mut self) {
        for machine in &mut self.machines {
            machine.peer.request(LobbyRequest::Ready(true));
        }
        self.run_until(|party| party.lobby().members.iter().all(|member| member.is_ready));
        self.machines[0].peer.request(LobbyRequest::Start);
        let has_it = |m: &Machine| m.room().round.as_ref().is_some_and(|round| !round.is_over());
        self.run_until(|party| party.machines.iter().all(has_it));
    }

    /// Plays until the round is over on every machine that still takes part.
    pub(super) fn finish(&mut self) {
        let is_done = |m: &Machine| m.is_frozen || m.error.is_some() || m.round().is_over();
        self.run_until(|party| party.machines.iter().all(is_done));
    }

    pub(super) fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.pass(TICK);
        }
    }

    /// Steps every machine once, this much later.
    pub(super) fn pass(&mut self, time: Duration) {
        self.network.shared.borrow_mut().now += time;
        self.ticks += 1;
        let now = self.network.shared.borrow().now;
        for machine in &mut self.machines {
            machine.step(now, self.ticks);
        }
    }

    /// Returns how many ticks it took.
    #[track_caller]
    pub(super) fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        let start = self.ticks;
        while !is_done(self) {
            assert!(self.ticks - start < seconds(60.0), "{:?}", self.machines[0].chat());
            self.run(1);
        }
        self.ticks - start
    }

    /// Runs until a machine has an error. Returns that, and how many ticks it took.
    #[track_caller]
    pub(super) fn error_of(&mut self, machine: usize) -> (NetError, u32) {
        let ticks = self.run_until(|party| party.machines[machine].error.is_some());
        (self.machines[machine].error.clone().unwrap(), ticks)
    }

    /// Checks that these machines had the host's checksum after every tick, and have its winner.
    #[track_caller]
    pub(super) fn assert_agreed(&self, machines: impl IntoIterator<Item = usize>) {
        let host = &self.machines[0];
        assert!(host.round().is_over());
        for machine in machines.into_iter().map(|index| &self.machines[index]) {
            assert_eq!(machine.error, None);
            assert_eq!(machine.player.checksums, host.player.checksums);
            assert_eq!(machine.round().winners(), host.round().winners());
        }
    }
}

pub(super) fn profile(name: &str) -> Profile {
    Profile { name: name.to_owned(), ..Profile::default() }
}

pub(super) fn host(
    network: &MemoryNetwork,
    visibility: Visibility,
    options: &[(&str, &str)],
) -> Host {
    host_of(network, visibility, &RACE, trial::setup(&RACE, 0, options))
}

pub(super) fn host_of(
    network: &MemoryNetwork,
    visibility: Visibility,
    game: &'static Descriptor,
    setup: Setup,
) -> Host {
    Host::new(network.listen(network.address()).unwrap(), visibility, (game, setup), profile("P0"))
        .unwrap()
}
