//! Two arcades on a network in memory, driven by their keys.

use super::*;
use crate::net::{Room, Round, TICK};

const LEVEL: &str = "map = '''\nS...........F\n#############\n'''\n";
const HOST: usize = 0;
const GUEST: usize = 1;

/// Two visits that tick together.
struct Evening {
    ether: Ether,
    visits: [Visit; 2],
}

impl Evening {
    /// Both are at the start menu of a game that has network play.
    fn new() -> Self {
        let ether = Ether::new(0, Weather::FAIR);
        let game = games::ALL.iter().find(|game| game.lan.is_some()).unwrap();
        let visits = [1, 2].map(|machine| {
            let mut visit = Visit::on_network(TempDir::new().unwrap(), ether.machine(machine));
            visit.app.arcade.select(game);
            visit.app.follow(start::open());
            visit
        });
        Self { ether, visits }
    }

    /// One hosts, and the other joins from the list.
    fn in_the_lobby() -> Self {
        let mut evening = Self::new();
        evening.tap(HOST, &[Key::Down, Key::Enter, Key::Enter]);
        evening.tap(GUEST, &[Key::Down, Key::Enter]);
        evening.wait(10);
        evening.tap(GUEST, &[Key::Right, Key::Enter]);
        evening.wait(30);
        assert_eq!(evening.room(GUEST).lobby.members.len(), 2);
        evening
    }

    /// Both run against the computer.
    fn racing() -> Self {
        let mut evening = Self::in_the_lobby();
        evening.start();
        evening
    }

    /// Both must have the lobby's first row selected.
    fn start(&mut self) {
        self.tap(GUEST, &[Key::Enter]);
        self.tap(HOST, &[Key::Enter]);
        self.wait_until(|evening| {
            evening.room(GUEST).round.as_ref().is_some_and(|it| it.confirmed().ticks() > 9)
        });
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.ether.air.borrow_mut().now += TICK;
            self.visits.iter_mut().for_each(|visit| visit.wait(1));
        }
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let mut ticks = 0..20_000;
        while !is_done(self) {
            ticks.next().expect("it happens in the end");
            self.wait(1);
        }
    }

    fn hold(&mut self, who: usize, key: Key, ticks: u32) {
        self.visits[who].app.on_event(InputEvent::Down(key));
        self.wait(ticks);
        self.visits[who].app.on_event(InputEvent::Up(key));
        self.wait(4);
        self.visits[who].draws();
    }

    fn tap(&mut self, who: usize, keys: &[Key]) {
        keys.iter().for_each(|&key| self.hold(who, key, 1));
    }

    fn type_in(&mut self, who: usize, text: &str) {
        text.chars().for_each(|letter| self.visits[who].app.on_event(InputEvent::Typed(letter)));
    }

    fn room(&self, who: usize) -> &Room {
        self.visits[who].app.arcade.table.as_ref().expect("a network game").online.room()
    }

    fn round(&self, who: usize) -> &Round {
        self.room(who).round.as_ref().expect("a round")
    }

    fn runner_x(&self, seat: usize) -> f32 {
        self.round(HOST).confirmed().entities()[seat].x
    }

    fn last_warning(&self, who: usize) -> &str {
        let mut warnings = self.visits[who].commands.iter().filter_map(|order| match order {
            PlatformCommand::Warn(message) => Some(message.as_str()),
            _ => None,
        });
        warnings.next_back().unwrap_or_default()
    }

    fn open_links(&self) -> usize {
        self.ether.air.borrow().open.len()
    }
}

#[test]
fn no_socket_is_open_before_the_lan_menu_or_after_it() {
    let mut evening = Evening::new();
    evening.tap(HOST, &[Key::Down]);
    assert_eq!(evening.open_links(), 0);
    evening.tap(HOST, &[Key::Enter, Key::Enter]);
    assert_eq!(evening.open_links(), 1);
    evening.tap(HOST, &[Key::Escape, Key::Escape]);
    assert_eq!(evening.open_links(), 0);
}

#[test]
fn a_typed_address_joins_and_a_wrong_one_says_why() {
    let mut evening = Evening::new();
    evening.tap(HOST, &[Key::Down, Key::Enter, Key::Enter]);
    evening.tap(GUEST, &[Key::Down, Key::Enter]);
    for (address, why) in
        [("10.0.0.9", "nobody answers at 10.0.0.9"), ("attic", "no machine called")]
    {
        evening.tap(GUEST, &[Key::Down, Key::Enter]);
        evening.type_in(GUEST, address);
        evening.tap(GUEST, &[Key::Enter]);
        evening.wait(seconds(7.0));
        assert!(evening.last_warning(GUEST).starts_with(why), "{}", evening.last_warning(GUEST));
        evening.tap(GUEST, &[Key::Enter]);
    }
    evening.tap(GUEST, &[Key::Enter]);
    evening.type_in(GUEST, "10.0.0.1");
    evening.tap(GUEST, &[Key::Enter]);
    evening.wait(30);
    assert_eq!(evening.room(HOST).lobby.members.len(), 2);
}

#[test]
fn typing_is_chat_and_does_not_move_the_runner() {
    let mut evening = Evening::racing();
    let start = evening.runner_x(GUEST);
    evening.visits[GUEST].app.on_event(InputEvent::Down(Key::C));
    evening.type_in(GUEST, "c");
    evening.hold(GUEST, Key::Left, 20);
    evening.type_in(GUEST, "catch me");
    evening.tap(GUEST, &[Key::Enter]);
    assert_eq!(evening.room(HOST).chat.since(0).last().unwrap().text, "catch me");
    assert_eq!(evening.runner_x(GUEST), start);
    evening.hold(GUEST, Key::Left, 20);
    assert_ne!(evening.runner_x(GUEST), start);
}

#[test]
fn a_line_that_is_being_typed_outlasts_the_start_of_a_round() {
    let mut evening = Evening::in_the_lobby();
    evening.tap(GUEST, &[Key::Enter, Key::C]);
    evening.type_in(GUEST, "good ");
    evening.tap(HOST, &[Key::Enter]);
    evening.wait(10);
    evening.type_in(GUEST, "luck");
    evening.tap(GUEST, &[Key::Enter]);
    assert_eq!(evening.room(HOST).chat.since(0).last().unwrap().text, "good luck");
    assert_eq!(evening.visits[GUEST].kind(), Kind::Play);
}

#[test]
fn pause_codes_restart_and_rewind_are_off_and_a_menu_stops_nobody() {
    let mut evening = Evening::racing();
    let before = evening.round(GUEST).confirmed().ticks();
    for key in [Key::Space, Key::Slash, Key::R, Key::Backspace] {
        evening.hold(HOST, key, 36);
        assert_eq!(evening.visits[HOST].kind(), Kind::Play);
    }
    evening.visits[HOST].app.on_event(InputEvent::FocusLost);
    evening.hold(HOST, Key::Escape, 36);
    assert_eq!(evening.visits[HOST].kind(), Kind::Menu);
    assert_eq!(evening.round(GUEST).confirmed().ticks(), before + 5 * 40);
}

#[test]
fn when_the_host_leaves_the_guest_is_told_and_returns_to_the_menu() {
    let mut evening = Evening::racing();
    evening.tap(HOST, &[Key::Escape, Key::Up, Key::Enter, Key::Down, Key::Enter]);
    assert_eq!(evening.last_warning(GUEST), "the host has left the game");
    let screens = evening.visits[GUEST].app.screens.len();
    evening.tap(GUEST, &[Key::Space]);
    assert_eq!(
        evening.visits[GUEST].app.screens.len(),
        screens,
        "a stray key leaves the message up"
    );
    for visit in &mut evening.visits {
        assert!(visit.app.arcade.table.is_none() && visit.kind() == Kind::Menu);
    }
}

#[test]
fn a_guests_saved_level_is_played_unsaved_and_then_the_roles_turn() {
    let mut evening = Evening::in_the_lobby();
    evening.visits[GUEST].app.arcade.store.write_level("Stroll", LEVEL).unwrap();
    evening.tap(HOST, &[Key::Down, Key::Left, Key::Up]);
    evening.tap(
        GUEST,
        &[Key::Down, Key::Down, Key::Enter, Key::Up, Key::Up, Key::Enter, Key::Up, Key::Up],
    );
    assert_eq!(evening.room(HOST).lobby.level, "★ Stroll");
    evening.start();
    evening.tap(GUEST, &[Key::S]);
    assert_eq!(evening.visits.each_mut().map(Visit::kind), [Kind::Play, Kind::Typing]);
    evening.tap(GUEST, &[Key::Escape, Key::Enter]);
    evening.hold(HOST, Key::Right, seconds(7.0));
    assert_eq!(
        evening.round(HOST).confirmed().checksum(),
        evening.round(GUEST).confirmed().checksum()
    );
    let lobby = &evening.room(GUEST).lobby;
    assert_eq!((lobby.members[HOST].wins, lobby.director), (1, Some(lobby.members[HOST].id)));
    assert_eq!(evening.visits.each_mut().map(Visit::kind), [Kind::Menu; 2]);
    assert!(evening.visits[HOST].app.arcade.store.levels().is_empty());
}

#[test]
fn the_key_that_starts_a_round_does_not_also_end_gods_turn() {
    let mut evening = Evening::in_the_lobby();
    evening.tap(HOST, &[Key::Down, Key::Right, Key::Up]);
    evening.tap(GUEST, &[Key::Enter]);
    evening.hold(HOST, Key::Enter, 10);
    evening.wait(seconds(3.0));
    let is_placing = |evening: &Evening| {
        evening.round(GUEST).confirmed().stats().contains(&("phase", "placing".into()))
    };
    assert!(is_placing(&evening));
    evening.tap(HOST, &[Key::Enter]);
    evening.wait_until(|evening| !is_placing(evening));
}

#[test]
fn random_keys_on_both_machines_never_panic() {
    let keys = [
        Key::Up,
        Key::Down,
        Key::Left,
        Key::Right,
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::C,
        Key::Click,
    ];
    for seed in 0..6 {
        let mut evening = if seed % 2 == 0 { Evening::in_the_lobby() } else { Evening::racing() };
        let mut rng = Rng::new(seed);
        for _ in 0..150 {
            let (who, at) = (rng.below(2) as usize, [640, 360].map(|side| rng.below(side) as i16));
            evening.visits[who].app.on_event(InputEvent::Pointer(Point { x: at[0], y: at[1] }));
            evening.type_in(who, "é");
            evening.tap(who, &[*rng.pick(&keys).unwrap()]);
        }
        assert!(evening.open_links() <= 2, "no link is left open behind a screen");
    }
}
