use super::stored::KeyNames;
use super::*;
use crate::input::{Button, Device, Layout, PadId};
use crate::math::Rng;

const JUMP: Action = Action::new(0);
const DIG: Action = Action::new(1);
const CONFIRM: Action = Action::new(2);
static GAME: [Control; 5] = [
    Control::new(JUMP, "jump", "Jump", &[Key::Space]),
    Control::new(DIG, "dig", "Dig", &[Key::D]).or_mouse(Key::Click).on_pad(&[Button::West]),
    Control::new(JUMP, "jump", "Jump", &[Key::W]).in_set(KeySet::SecondPlayer),
    Control::new(DIG, "dig", "Dig", &[Key::W]).in_set(KeySet::Director),
    Control::new(CONFIRM, "confirm", "Go on", &[Key::Enter]),
];

fn assert_sound(bindings: &Bindings) {
    assert!(!bindings.rows.iter().any(Binding::is_unbound));
    assert!(!bindings.has_clash());
}

/// A button of a pad that is not the first.
fn pad(button: Button) -> Key {
    Key::Pad(PadId::all().last().unwrap(), button)
}

fn held(key: Key) -> Keys {
    let mut keys = Keys::default();
    keys.set(key, true);
    keys
}

fn names(pairs: &[(&str, &[&str])]) -> KeyNames {
    let owned = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect();
    pairs.iter().map(|&(id, keys)| (id.to_owned(), owned(keys))).collect()
}

#[test]
fn a_clash_swaps_the_keys() {
    let mut bindings = Bindings::defaults(&GAME);
    let outcome = bindings.rebind(0, Slot::First, Some(Key::D));
    assert!(
        matches!(outcome, RebindOutcome::Taken { from, gave: Some(Key::Space) } if from.id == "dig")
    );
    assert_eq!(bindings.changes(false), names(&[("jump", &["US:D"]), ("dig", &["Space"])]));
}

#[test]
fn a_control_keeps_its_last_key_and_its_last_button() {
    let mut bindings = Bindings::defaults(&GAME);
    for (row, slot, key) in [
        (1, Slot::Second, Some(Key::Space)),
        (0, Slot::First, None),
        (0, Slot::FirstPad, None),
        (0, Slot::SecondPad, Some(pad(Button::Start))),
    ] {
        assert!(matches!(bindings.rebind(row, slot, key), RebindOutcome::Refused { .. }));
    }
    assert!(bindings.changes(false).is_empty());
}

#[test]
fn a_mouse_button_is_bound_like_a_key() {
    let mut bindings = Bindings::defaults(&GAME);
    bindings.rebind(0, Slot::Second, Some(Key::Click));
    assert_eq!(bindings.input(KeySet::Player, held(Key::Click)), Input::IDLE.with(JUMP));
    assert_eq!(
        bindings.changes(false),
        names(&[("jump", &["Space", "Click"]), ("dig_mouse", &[])])
    );
}

#[test]
fn any_pad_plays_any_player_with_the_first_players_buttons() {
    let mut bindings = Bindings::defaults(&GAME);
    let south = bindings.input(KeySet::Player, held(pad(Button::South)));
    assert_eq!(south, Input::IDLE.with(JUMP).with(CONFIRM));
    bindings.rebind(0, Slot::FirstPad, Some(pad(Button::North)));
    assert_eq!(bindings.changes(false), names(&[("jump_pad", &["North"])]));
    for set in [KeySet::Player, KeySet::SecondPlayer] {
        assert_eq!(bindings.input(set, held(pad(Button::North))), Input::IDLE.with(JUMP));
    }
    assert_eq!(bindings.input(KeySet::Director, held(pad(Button::North))), Input::IDLE);
}

#[test]
fn the_keypads_enter_is_enter_until_it_has_its_own_use() {
    let mut bindings = Bindings::defaults(&GAME);
    let keys = held(Key::NumPadEnter);
    assert_eq!(bindings.input(KeySet::Player, keys), Input::IDLE.with(CONFIRM));
    bindings.rebind(2, Slot::First, Some(Key::NumPadEnter));
    assert_eq!(bindings.input(KeySet::Player, keys), Input::IDLE);
    assert_eq!(bindings.menu_action(Key::NumPadEnter), Some(menu::CONFIRM));
}

#[test]
fn hints_show_each_seats_own_device_and_the_layout() {
    let mut bindings = Bindings::defaults(&GAME);
    bindings.caps.layout = Layout::azerty();
    bindings.caps.set_device(KeySet::Player, Device::Pad);
    assert_eq!(bindings.cap(KeySet::Player, JUMP), "Ⓐ");
    assert_eq!(bindings.cap(KeySet::SecondPlayer, JUMP), "Z");
}

#[test]
fn a_plain_name_means_the_key_that_types_it() {
    let mut bindings = Bindings::defaults(&GAME);
    bindings.caps.layout = Layout::azerty();
    let released = names(&[("jump", &["Z", ","]), ("dig", &["A", "Q"]), ("confirm", &["US:E"])]);
    assert_eq!(bindings.apply(false, &released), [""; 0]);
    assert_sound(&bindings);
    let caps = |row: usize| bindings.rows[row].keys().map(|key| bindings.caps.of(key)).take(2);
    assert!(caps(0).eq(["Z", ","]) && caps(1).eq(["A", "Q"]));
    // The default in the way, at the US place of W, goes to the key that types a w.
    assert_eq!(bindings.cap(KeySet::SecondPlayer, JUMP), "W");
    assert_eq!(bindings.changes(false)["jump"], ["US:W", "US:M"]);
}

#[test]
fn a_control_that_was_added_later_gives_way_to_a_stored_key() {
    static GROWN: [Control; 2] = [
        Control::new(JUMP, "jump", "Jump", &[Key::Space]),
        Control::new(DIG, "dig", "Dig", &[Key::X]).added_later(),
    ];
    for (stored, digs_with) in [(&["X"][..], Key::Space), (&["Space", "X"], Key::A)] {
        let mut bindings = Bindings::defaults(&GROWN);
        assert_eq!(bindings.apply(false, &names(&[("jump", stored)])), [""; 0]);
        assert_eq!(bindings.action(KeySet::Player, Key::X), Some(JUMP));
        assert_eq!(bindings.action(KeySet::Player, digs_with), Some(DIG));
    }
}

#[test]
fn any_remapping_stays_sound_and_survives_being_stored() {
    let keys = [Key::Space, Key::D, Key::W, Key::Escape, Key::Enter, Key::Click, Key::Code(86)];
    let buttons = [Button::South, Button::East, Button::West, Button::Start].map(pad);
    let choices = [&keys[..], &buttons].concat();
    let mut rng = Rng::new(1);
    let mut bindings = Bindings::defaults(&GAME);
    for _ in 0..5000 {
        let row = rng.below(bindings.rows.len() as u32) as usize;
        let slot = *rng.pick(&Slot::ALL).unwrap();
        let key = rng.pick(&choices).copied().filter(|&key| bindings.rows[row].accepts(slot, key));
        bindings.rebind(row, slot, key);
        assert_sound(&bindings);
        let mut stored = Bindings::defaults(&GAME);
        stored.caps.layout = Layout::azerty();
        for of_menu in [true, false] {
            assert!(stored.apply(of_menu, &bindings.changes(of_menu)).is_empty());
        }
        assert!(stored.rows.iter().zip(&bindings.rows).all(|(a, b)| a.keys().eq(b.keys())));
    }
}

#[test]
fn edited_settings_cannot_lock_the_menus() {
    let mut bindings = Bindings::defaults(&GAME);
    let edited = names(&[
        ("confirm", &[]),
        ("up", &["enter"]),
        ("back", &["Any"]),
        ("left", &["h"]),
        ("down", &["click"]),
        ("right_pad", &["Turbo"]),
    ]);
    assert_eq!(bindings.apply(true, &edited).len(), 5);
    assert_sound(&bindings);
    assert_eq!(bindings.menu_action(Key::Enter), Some(menu::CONFIRM));
    assert_eq!(bindings.menu_action(Key::H), Some(menu::LEFT));
    assert_eq!(bindings.menu_action(Key::Left), Some(menu::LEFT));
}
