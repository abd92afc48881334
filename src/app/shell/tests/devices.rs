//! Gamepads, seats, layouts and the mouse's buttons.

use super::*;
use crate::driver::state_line;
use crate::input::Button::{self, *};
use crate::input::{Device, Legend, PadId, PadStyle, Tilt, menu};

fn pad(index: usize) -> PadId {
    PadId::all().nth(index).unwrap()
}

impl Harness {
    fn plug(&mut self, count: usize) {
        for index in 0..count {
            self.app.on_event(InputEvent::PadConnected(pad(index), PadStyle::Xbox));
        }
    }

    fn press(&mut self, index: usize, buttons: &[Button]) {
        for &button in buttons {
            self.hold(Key::Pad(pad(index), button), 1);
        }
    }

    /// One coordinate of each entity of a kind, in order.
    fn places(&self, kind: &str, axis: &str) -> Vec<f64> {
        let line: serde_json::Value = serde_json::from_str(&state_line(self.game())).unwrap();
        let entities = line["entities"].as_array().unwrap().iter().filter(|it| it["kind"] == kind);
        entities.map(|it| it[axis].as_f64().unwrap()).collect()
    }

    fn xs(&self, kind: &str) -> Vec<f64> {
        self.places(kind, "x")
    }

    /// Which runners jump when a key is pressed. They have landed again on return.
    fn jumpers(&mut self, key: Key) -> Vec<bool> {
        let before = self.places("runner", "y");
        self.hold(key, 4);
        let after = self.places("runner", "y");
        self.wait(seconds(1.0));
        after.iter().zip(before).map(|(&after, before)| after < before).collect()
    }

    /// Opens the Controls screen from play, on its first row.
    fn open_controls(&mut self, pause: Key, up: Key, confirm: Key) {
        self.tap(&[pause, up, up, up, confirm]);
    }

    fn stored_keys(&self, action: &str) -> Vec<String> {
        let settings = self.app.arcade.settings();
        settings.keys[self.app.arcade.game().id][action].clone()
    }
}

/// Ticks after which a race between people has begun.
const PAST_THE_COUNTDOWN: u32 = seconds(3.5);

fn gods_plan(god: &str, runners: &str) -> Harness {
    let options = [("god", god), ("runners", runners), ("story", "never")];
    let mut harness = Harness::playing_game("gods-plan", &options);
    harness.plug(5);
    harness
}

#[test]
fn a_pad_has_a_button_for_every_action_that_play_needs() {
    // These have another way on a pad: a menu, the toolbar, the bumpers or the right stick.
    let elsewhere = ["attack", "plant", "seed", "save", "load", "pause", "chat", "aim_", "emote"];
    for game in games::ALL {
        for control in game.controls.iter().filter(|it| it.set != KeySet::SecondPlayer) {
            let is_map_click = (control.set, control.id) == (KeySet::Player, "grab");
            let is_elsewhere =
                is_map_click || elsewhere.iter().any(|start| control.id.starts_with(start));
            assert!(is_elsewhere || !control.buttons().is_empty(), "{} {}", game.id, control.id);
            assert!(control.buttons().len() <= 3);
        }
    }
}

#[test]
fn a_player_who_keeps_firing_with_the_bottom_button_confirms_nothing() {
    let mut harness = Harness::playing();
    harness.lose_by_tapping(Key::Pad(pad(0), South));
    for taps in 0..100 {
        harness.press(0, &[South]);
        // At first as fast as a thumb can, and then a little over twice a second.
        harness.wait(if taps < 20 { 0 } else { 24 });
    }
    assert!(harness.run().is_over() && harness.kind() == Kind::Typing);
    harness.wait(GRACE_TICKS);
    harness.press(0, &[DpadDown, South, North, South, Start]);
    assert_eq!(harness.scores_on_disk()[0].name, "Aa");
}

#[test]
fn start_pauses_and_resumes_and_a_lost_pad_pauses() {
    let mut harness = Harness::playing();
    harness.plug(1);
    harness.press(0, &[Start, DpadDown]);
    assert_eq!(harness.kind(), Kind::Menu);
    let paused_at = harness.ticks();
    harness.press(0, &[Start]);
    assert!(harness.kind() == Kind::Play && harness.ticks() > paused_at);
    harness.app.on_event(InputEvent::PadLost(pad(0)));
    assert_eq!(harness.kind(), Kind::Menu);
}

#[test]
fn hints_follow_the_device_that_was_used_last() {
    let mut harness = Harness::new();
    let cap = |harness: &Harness| harness.app.arcade.bindings().cap(KeySet::Menu, menu::CONFIRM);
    harness.app.on_event(InputEvent::PadConnected(pad(1), PadStyle::PlayStation));
    assert_eq!(cap(&harness), "Enter");
    harness.press(1, &[DpadDown]);
    assert_eq!(cap(&harness), "✕");
    harness.tap(&[Key::Down]);
    assert_eq!(cap(&harness), "Enter");
}

#[test]
fn four_pads_run_four_runners_and_a_fifth_gets_no_seat() {
    let mut harness = gods_plan("none", "4");
    for index in [3, 0, 2, 1, 4] {
        harness.app.on_event(InputEvent::Down(Key::Pad(pad(index), West)));
    }
    harness.wait(PAST_THE_COUNTDOWN);
    for (index, seat) in [(3, 0), (0, 1), (2, 2), (1, 3), (4, 9)] {
        let expected: Vec<bool> = (0..4).map(|runner| runner == seat).collect();
        assert_eq!(harness.jumpers(Key::Pad(pad(index), South)), expected);
    }
    harness.act(|arcade| launch::play_again(arcade, 0));
    harness.wait(PAST_THE_COUNTDOWN);
    assert_eq!(harness.jumpers(Key::Pad(pad(1), South)), [false, false, false, true]);
}

#[test]
fn two_fly_and_fire_in_short_order_on_one_keyboard_or_with_two_pads() {
    let on_keys = [(Key::Right, Key::Space), (Key::D, Key::W)];
    let on_pads =
        [0, 1].map(|index| (Key::Pad(pad(index), DpadRight), Key::Pad(pad(index), South)));
    for seats in [on_keys, on_pads] {
        let options = [("mode", "full-menu"), ("players", "2")];
        let mut harness = Harness::playing_game("short-order", &options);
        harness.plug(2);
        for (seat, (right, fire)) in seats.into_iter().enumerate() {
            let before = harness.xs("player");
            harness.hold(right, 4);
            harness.hold(fire, 1);
            let after = harness.xs("player");
            assert!(after[seat] > before[seat] && after[1 - seat] == before[1 - seat]);
            assert_eq!(harness.xs("shot")[seat], after[seat]);
        }
    }
}

#[test]
fn a_pad_leaves_the_keyboards_seat_alone_and_takes_over_a_lost_pads() {
    let mut harness = gods_plan("none", "2");
    harness.wait(PAST_THE_COUNTDOWN);
    assert_eq!(harness.jumpers(Key::Up), [true, false]);
    assert_eq!(harness.jumpers(Key::Pad(pad(0), South)), [false, true]);
    let caps = &harness.app.arcade.bindings().caps;
    let devices = [KeySet::Player, KeySet::SecondPlayer].map(|set| caps.device(set));
    assert_eq!(devices, [Device::Keyboard, Device::Pad]);
    harness.app.on_event(InputEvent::PadLost(pad(0)));
    harness.press(1, &[Start]);
    assert_eq!(harness.jumpers(Key::Pad(pad(1), South)), [false, true]);
}

#[test]
fn one_pad_lays_a_trap_with_the_right_stick_and_then_runs_without_calling_lightning() {
    let mut harness = gods_plan("human", "1");
    harness.press(0, &[LeftBumper, RightBumper]);
    harness.app.on_event(InputEvent::RightStick(pad(0), Tilt { x: 100, y: 0 }));
    harness.wait(10);
    harness.app.on_event(InputEvent::RightStick(pad(0), Tilt::default()));
    harness.press(0, &[South, North]);
    assert_eq!(harness.xs("spikes"), [390.0]);
    while harness.local().is_editing() || harness.game().is_thinking() {
        harness.wait(1);
    }
    let events = |harness: &mut Harness, button| {
        harness.app.on_event(InputEvent::Down(Key::Pad(pad(0), button)));
        harness.wait(1);
        serde_json::from_str::<serde_json::Value>(&state_line(harness.game())).unwrap()["events"]
            .take()
    };
    harness.wait(seconds(4.0));
    assert_eq!(events(&mut harness, South), serde_json::json!(["jump"]));
    assert_ne!(events(&mut harness, RightTrigger), serde_json::json!([]));
}

#[test]
fn a_lone_god_who_picks_up_a_pad_strikes_with_its_bottom_button_while_the_bot_runs() {
    let mut harness = gods_plan("solo", "1");
    harness.press(0, &[LeftBumper, North]);
    harness.wait(seconds(6.0));
    assert!(harness.xs("runner")[0] > 300.0);
    harness.app.on_event(InputEvent::Down(Key::Pad(pad(0), South)));
    harness.wait(1);
    assert!(harness.game().events().contains(&"lightning_warning"));
}

#[test]
fn pads_follow_their_people_when_roles_are_swapped() {
    let mut harness = gods_plan("human", "1");
    harness.press(0, &[DpadUp]);
    harness.press(1, &[DpadUp]);
    let swap = harness.local().sequels().iter().position(|&it| it == "Swap roles").unwrap();
    harness.act(|arcade| launch::play_again(arcade, swap));
    harness.press(1, &[South]);
    assert!(harness.xs("spikes").is_empty());
    harness.press(0, &[South]);
    assert_eq!(harness.xs("spikes").len(), 1);
}

#[test]
fn a_pad_remaps_its_own_buttons_and_cancels_by_waiting() {
    let mut harness = Harness::playing();
    let [start, up, south] = [Start, DpadUp, South].map(|button| Key::Pad(pad(2), button));
    harness.open_controls(start, up, south);
    harness.press(2, &[South]);
    harness.wait(seconds(5.0));
    assert!(harness.kind() == Kind::Menu && harness.app.arcade.settings().keys.is_empty());
    harness.press(2, &[South, North, DpadRight, West]);
    assert_eq!(harness.stored_keys("left_pad"), ["North"]);
    harness.press(2, &[East, East]);
    let before = harness.xs("player")[0];
    harness.hold(Key::Pad(pad(0), North), 10);
    assert!(harness.xs("player")[0] < before);
}

#[test]
fn a_mouse_button_and_a_key_that_us_keyboards_lack_are_bound() {
    let mut harness = Harness::playing();
    harness.open_controls(Key::Escape, Key::Up, Key::Enter);
    harness.click(260, 70);
    harness.click(260, 70);
    assert_eq!(harness.kind(), Kind::Typing, "a double click binds nothing");
    harness.tap(&[Key::RightClick, Key::Right, Key::Enter, Key::Code(86)]);
    assert_eq!(harness.stored_keys("left"), ["RightClick", "Code86"]);
}

#[test]
fn a_key_stored_by_its_letter_follows_the_layout() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "keys.farmstead.dash = [\"Z\"]").unwrap();
    let mut harness = Harness::with_folder(folder);
    for (key, letter) in [(Key::W, 'z'), (Key::Z, 'w')] {
        let legend = Legend::printed(letter, letter).known_as(Some(letter));
        harness.app.on_event(InputEvent::Legend(key, legend));
    }
    harness.app.arcade.select(games::find("farmstead").unwrap());
    let text = instructions::with_keys("{dash}{up}", harness.app.arcade.bindings());
    assert_eq!((text.as_str(), harness.warnings()), ("«Z»«W»", 0));
}

#[test]
fn random_pads_that_come_and_go_never_panic_or_trap_the_player() {
    let mut frame = blank_screen();
    for seed in 0..games::ALL.len() {
        let mut harness = Harness::new();
        let mut rng = Rng::new(seed as u64);
        harness.tap(&vec![Key::Down; seed]);
        for step in 0..1500 {
            let index = rng.below(5) as usize;
            let choices: &[_] = if rng.chance(0.5) { &[South, DpadDown] } else { &Button::ALL };
            match rng.below(40) {
                0 => harness.app.on_event(InputEvent::PadLost(pad(index))),
                1 => harness.plug(index),
                _ => harness.press(index, &[*rng.pick(choices).unwrap()]),
            }
            if step % 10 == 0 {
                harness.app.draw(&mut frame, &Timings::default());
            }
        }
        go_home(&mut harness);
        assert_eq!(harness.app.screens.len(), 1, "seed {seed}");
    }
}

#[test]
fn leaving_a_game_frees_its_seats() {
    let mut harness = gods_plan("none", "2");
    harness.press(0, &[West]);
    harness.press(1, &[West]);
    let options = harness.run().setup().unwrap().options;
    harness.app.arcade.leave_run();
    harness.press(1, &[West]);
    harness.act(|arcade| launch::start(arcade, options));
    harness.wait(PAST_THE_COUNTDOWN);
    assert_eq!(harness.jumpers(Key::Pad(pad(1), South)), [true, false]);
}

#[test]
fn an_empty_text_with_no_offer_gets_a_message() {
    let mut harness = gods_plan("none", "1");
    harness.wait(seconds(10.0));
    harness.act(|arcade| requests::execute(Request::AskForCode, arcade));
    let shows_message =
        |harness: &mut Harness| (0..600).any(|_| harness.app.arcade.output.toasts.tick());
    assert!(!shows_message(&mut harness));
    harness.tap(&[Key::NumPadEnter]);
    assert!(harness.kind() == Kind::Typing && shows_message(&mut harness));
}

#[test]
fn a_pad_alone_makes_a_level() {
    let mut harness = Harness::playing_game("gods-plan", &[("mode", "make")]);
    harness.plug(1);
    harness
        .press(0, &[RightBumper, RightBumper, RightBumper, RightBumper, South, DpadRight, South]);
    harness.press(0, &[West, West, LeftTrigger]);
    assert_eq!(harness.xs("spikes").len(), 1);
    harness.press(0, &[North, DpadLeft, DpadLeft, DpadLeft, DpadLeft, DpadUp, North]);
    assert_eq!(columns(harness.game())["time_left"], 65);
    harness.press(0, &[DpadLeft, DpadLeft, RightStickPress]);
    assert_eq!(harness.jumpers(Key::Pad(pad(0), South)), [true]);
}

#[test]
fn at_a_party_gods_keys_go_round_with_the_turn() {
    let options = [("mode", "party"), ("players", "3"), ("seats", "3")];
    let mut harness = Harness::playing_game("gods-plan", &options);
    harness.plug(1);
    harness.tap(&[Key::Left, Key::A, Key::W]);
    harness.press(0, &[North]);
    let by_pad = Key::Pad(pad(0), South);
    for (round, own, other) in
        [(1, Key::Space, by_pad), (2, Key::Space, by_pad), (3, by_pad, Key::Space)]
    {
        while !harness.game().stats().contains(&("round", (round as u32).into())) {
            harness.wait(1);
        }
        harness.wait(seconds(2.0));
        harness
            .tap(&[[Key::Right, Key::Pad(pad(0), DpadRight)]; 2].concat().repeat(round as usize));
        for (key, traps) in [(other, round - 1), (own, round)] {
            harness.tap(&[key]);
            harness.wait(seconds(1.0));
            assert_eq!(columns(harness.game())["traps"], traps, "round {round}");
        }
    }
}
