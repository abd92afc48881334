//! Two arcades on a network in memory, driven by their keys.

use super::*;
use crate::net::{Room, Round, TICK};

const LEVEL: &str = "map = '''\nS...........F\n#############\n'''\n";
const HOST: usize = 0;
/// How long God's Plan counts down before a race between people.
const COUNTDOWN_TICKS: u32 = seconds(3.0);
const GUEST: usize = 1;

/// Two arcades that tick together.
struct Pair {
    network: MemoryNetwork,
    arcades: [Harness; 2],
}

impl Pair {
    /// Both are at the start menu of a game that has network play.
    fn new() -> Self {
        let network = MemoryNetwork::new(0, Conditions::GOOD);
        let game = games::find("gods-plan").unwrap();
        let arcades = [1, 2].map(|machine| {
            let mut harness =
                Harness::on_network(TempDir::new().unwrap(), network.machine(machine));
            harness.app.arcade.select(game);
            harness.act(title::open);
            harness
        });
        Self { network, arcades }
    }

    /// One hosts, and the other joins from the list.
    fn in_the_lobby() -> Self {
        let mut pair = Self::new();
        pair.tap(HOST, &[Key::Down, Key::Enter, Key::Enter]);
        pair.tap(GUEST, &[Key::Down, Key::Enter]);
        pair.wait(10);
        pair.tap(GUEST, &[Key::Right, Key::Enter]);
        pair.wait(30);
        assert_eq!(pair.room(GUEST).lobby.members.len(), 2);
        pair
    }

    /// Both run against the computer.
    fn racing() -> Self {
        let mut pair = Self::in_the_lobby();
        pair.start();
        pair.wait(COUNTDOWN_TICKS);
        pair
    }

    /// Both must have the lobby's first row selected.
    fn start(&mut self) {
        self.tap(GUEST, &[Key::Enter]);
        self.tap(HOST, &[Key::Enter]);
        self.wait_until(|pair| {
            pair.room(GUEST).round.as_ref().is_some_and(|it| it.confirmed().ticks() > 9)
        });
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.network.shared.borrow_mut().now += TICK;
            for harness in &mut self.arcades {
                harness.wait(1);
            }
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
        self.arcades[who].app.on_event(InputEvent::Down(key));
        self.wait(ticks);
        self.arcades[who].app.on_event(InputEvent::Up(key));
        self.wait(4);
        self.arcades[who].draws();
    }

    fn tap(&mut self, who: usize, keys: &[Key]) {
        for &key in keys {
            self.hold(who, key, 1);
        }
    }

    fn type_in(&mut self, who: usize, text: &str) {
        for letter in text.chars() {
            self.arcades[who].app.on_event(InputEvent::Typed(letter));
        }
    }

    fn room(&self, who: usize) -> &Room {
        self.arcades[who].app.arcade.playing.net().expect("a network game").online.room()
    }

    fn round(&self, who: usize) -> &Round {
        self.room(who).round.as_ref().expect("a round")
    }

    fn runner_x(&self, seat: usize) -> f32 {
        self.round(HOST).confirmed().entities()[seat].x
    }

    fn last_warning(&self, who: usize) -> &str {
        let mut warnings = self.arcades[who].commands.iter().filter_map(|command| match command {
            PlatformCommand::Warn(message) => Some(message.as_str()),
            _ => None,
        });
        warnings.next_back().unwrap_or_default()
    }

    fn open_links(&self) -> usize {
        self.network.shared.borrow().open.len()
    }
}

#[test]
fn no_socket_is_open_before_the_lan_menu_or_after_it() {
    let mut pair = Pair::new();
    pair.tap(HOST, &[Key::Down]);
    assert_eq!(pair.open_links(), 0);
    pair.tap(HOST, &[Key::Enter, Key::Enter]);
    assert_eq!(pair.open_links(), 1);
    pair.tap(HOST, &[Key::Escape, Key::Escape]);
    assert_eq!(pair.open_links(), 0);
}

#[test]
fn a_typed_address_joins_and_a_wrong_one_says_why() {
    let mut pair = Pair::new();
    pair.tap(HOST, &[Key::Down, Key::Enter, Key::Enter]);
    pair.tap(GUEST, &[Key::Down, Key::Enter]);
    for (address, why) in
        [("10.0.0.9", "nobody answers at 10.0.0.9"), ("attic", "no machine called")]
    {
        pair.tap(GUEST, &[Key::Down, Key::Enter]);
        pair.type_in(GUEST, address);
        pair.tap(GUEST, &[Key::Enter]);
        pair.wait(seconds(7.0));
        assert!(pair.last_warning(GUEST).starts_with(why), "{}", pair.last_warning(GUEST));
        pair.tap(GUEST, &[Key::Enter]);
    }
    pair.tap(GUEST, &[Key::Enter]);
    pair.type_in(GUEST, "10.0.0.1");
    pair.tap(GUEST, &[Key::Enter]);
    pair.wait(30);
    assert_eq!(pair.room(HOST).lobby.members.len(), 2);
}

#[test]
fn typing_is_chat_and_does_not_move_the_runner() {
    let mut pair = Pair::racing();
    let start = pair.runner_x(GUEST);
    pair.arcades[GUEST].app.on_event(InputEvent::Down(Key::C));
    pair.type_in(GUEST, "c");
    pair.hold(GUEST, Key::Left, 20);
    pair.type_in(GUEST, "catch me");
    pair.tap(GUEST, &[Key::Enter]);
    assert_eq!(pair.room(HOST).chat.since(0).last().unwrap().text, "catch me");
    assert_eq!(pair.runner_x(GUEST), start);
    pair.hold(GUEST, Key::Left, 20);
    assert_ne!(pair.runner_x(GUEST), start);
}

#[test]
fn a_line_that_is_being_typed_outlasts_the_start_of_a_round() {
    let mut pair = Pair::in_the_lobby();
    pair.tap(GUEST, &[Key::Enter, Key::C]);
    pair.type_in(GUEST, "good ");
    pair.tap(HOST, &[Key::Enter]);
    pair.wait(10);
    pair.type_in(GUEST, "luck");
    pair.tap(GUEST, &[Key::Enter]);
    assert_eq!(pair.room(HOST).chat.since(0).last().unwrap().text, "good luck");
    assert_eq!(pair.arcades[GUEST].kind(), Kind::Play);
}

#[test]
fn pause_codes_restart_and_rewind_are_off_and_a_menu_stops_nobody() {
    let mut pair = Pair::racing();
    let before = pair.round(GUEST).confirmed().ticks();
    for key in [Key::Space, Key::Slash, Key::R, Key::Backspace] {
        pair.hold(HOST, key, 36);
        assert_eq!(pair.arcades[HOST].kind(), Kind::Play);
    }
    pair.arcades[HOST].app.on_event(InputEvent::FocusLost);
    pair.hold(HOST, Key::Escape, 36);
    assert_eq!(pair.arcades[HOST].kind(), Kind::Menu);
    assert_eq!(pair.round(GUEST).confirmed().ticks(), before + 5 * 40);
}

#[test]
fn when_the_host_leaves_the_guest_is_told_and_returns_to_the_menu() {
    let mut pair = Pair::racing();
    pair.tap(HOST, &[Key::Escape, Key::Up, Key::Enter, Key::Down, Key::Enter]);
    assert_eq!(pair.last_warning(GUEST), "the host has left the game");
    let screens = pair.arcades[GUEST].app.screens.len();
    pair.tap(GUEST, &[Key::Space]);
    assert_eq!(pair.arcades[GUEST].app.screens.len(), screens, "a stray key leaves the message up");
    for harness in &mut pair.arcades {
        assert!(harness.app.arcade.playing.net().is_none() && harness.kind() == Kind::Menu);
    }
}

#[test]
fn a_guests_saved_level_is_played_unsaved_and_then_the_roles_turn() {
    let mut pair = Pair::in_the_lobby();
    pair.arcades[GUEST].app.arcade.store.write_level("Stroll", LEVEL).unwrap();
    pair.tap(HOST, &[Key::Down, Key::Left, Key::Up]);
    pair.tap(
        GUEST,
        &[Key::Down, Key::Down, Key::Enter, Key::Up, Key::Up, Key::Enter, Key::Up, Key::Up],
    );
    assert_eq!(pair.room(HOST).lobby.level, "★ Stroll");
    pair.start();
    pair.tap(GUEST, &[Key::S]);
    assert_eq!(pair.arcades.each_mut().map(Harness::kind), [Kind::Play, Kind::Typing]);
    pair.tap(GUEST, &[Key::Escape, Key::Enter]);
    pair.hold(HOST, Key::Right, COUNTDOWN_TICKS + seconds(7.0));
    assert_eq!(pair.round(HOST).confirmed().checksum(), pair.round(GUEST).confirmed().checksum());
    let lobby = &pair.room(GUEST).lobby;
    assert_eq!((lobby.members[HOST].wins, lobby.director), (1, Some(lobby.members[HOST].id)));
    assert_eq!(pair.arcades.each_mut().map(Harness::kind), [Kind::Menu; 2]);
    assert!(pair.arcades[HOST].app.arcade.store.levels().is_empty());
}

#[test]
fn the_key_that_starts_a_round_does_not_also_end_gods_turn() {
    let mut pair = Pair::in_the_lobby();
    pair.tap(HOST, &[Key::Down, Key::Right, Key::Up]);
    pair.tap(GUEST, &[Key::Enter]);
    pair.hold(HOST, Key::Enter, 10);
    pair.wait(seconds(3.0));
    let is_placing =
        |pair: &Pair| pair.round(GUEST).confirmed().stats().contains(&("phase", "placing".into()));
    assert!(is_placing(&pair));
    pair.tap(HOST, &[Key::Enter]);
    pair.wait_until(|pair| !is_placing(pair));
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
        let mut pair = if seed % 2 == 0 { Pair::in_the_lobby() } else { Pair::racing() };
        let mut rng = Rng::new(seed);
        for _ in 0..150 {
            let who = rng.below(2) as usize;
            let at = [640, 360].map(|side| rng.below(side) as i16);
            pair.arcades[who].app.on_event(InputEvent::Pointer(Point { x: at[0], y: at[1] }));
            pair.type_in(who, "é");
            pair.tap(who, &[*rng.pick(&keys).unwrap()]);
        }
        assert!(pair.open_links() <= 2, "no link is left open behind a screen");
    }
}

#[test]
fn each_machine_keeps_a_replay_of_the_round() {
    let mut pair = Pair::racing();
    pair.hold(GUEST, Key::Right, 30);
    pair.wait_until(|pair| pair.round(HOST).is_over() && pair.round(GUEST).is_over());
    let checksum = pair.round(HOST).confirmed().checksum();
    for harness in &pair.arcades {
        let path = harness.disk().replay_path("gods-plan", crate::store::ReplaySlot::Last);
        let replay = Replay::read(&path).unwrap();
        let run = replay.play_through();
        assert_eq!((replay.verify(&run), run.game().checksum()), (Ok(()), checksum));
    }
}

impl Pair {
    /// The host was to be God, but the guest has chosen a party, and that has begun.
    fn partying() -> Self {
        let mut pair = Self::in_the_lobby();
        pair.tap(HOST, &[Key::Down, Key::Right, Key::Up]);
        pair.tap(GUEST, &[Key::Down, Key::Down, Key::Down, Key::Down, Key::Right]);
        pair.wait(10);
        assert_eq!(pair.room(HOST).lobby.director, None);
        pair.tap(GUEST, &[Key::Up; 4]);
        pair.start();
        pair
    }

    fn wait_for_stat(&mut self, name: &'static str, value: u32) {
        self.wait_until(|pair| {
            pair.round(HOST).confirmed().stats().contains(&(name, value.into()))
        });
    }
}

#[test]
fn at_a_party_each_machine_has_gods_keys_in_its_turn_and_bots_fill_the_seats() {
    let mut pair = Pair::partying();
    assert_eq!(pair.round(GUEST).confirmed().seats().len(), 4);
    for (round, god, runner) in [(1, HOST, GUEST), (2, GUEST, HOST)] {
        pair.wait_for_stat("round", round);
        pair.wait(seconds(2.0));
        pair.tap(god, &vec![Key::Right; 2 * round as usize]);
        for (who, traps) in [(runner, round - 1), (god, round)] {
            pair.tap(who, &[Key::Space]);
            pair.wait(seconds(1.0));
            assert_eq!(columns(pair.round(GUEST).confirmed())["traps"], i64::from(traps));
        }
        pair.tap(god, &[Key::Enter]);
    }
    pair.wait_for_stat("traps", 5);
    assert_eq!(pair.room(HOST).lobby.members.len(), 2);
}

#[test]
fn the_bot_takes_the_seat_of_a_guest_who_leaves_a_party() {
    let mut pair = Pair::partying();
    pair.arcades[GUEST].app.arcade.playing.net_mut().unwrap().is_leaving = true;
    pair.wait_for_stat("traps", 3);
    assert!(pair.round(HOST).confirmed().stats().contains(&("god", 2_u32.into())));
}
