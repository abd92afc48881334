use super::*;
use crate::math::Rng;

const JUMP: Action = Action::new(0);
const DIG: Action = Action::new(1);
static GAME: [Control; 4] = [
    Control::new(JUMP, "jump", "Jump", &[Key::Space]),
    Control::new(DIG, "dig", "Dig", &[Key::D]),
    Control::new(JUMP, "jump", "Jump", &[Key::W]).in_set(KeySet::SecondPlayer),
    Control::new(DIG, "dig", "Dig", &[Key::W]).in_set(KeySet::Director),
];

fn assert_sound(bindings: &Bindings) {
    assert!(!bindings.rows.iter().any(Binding::is_stranded));
    assert!(!bindings.has_clash());
}

fn names(pairs: &[(&str, &[&str])]) -> KeyNames {
    let owned = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect();
    pairs.iter().map(|&(id, keys)| (id.to_owned(), owned(keys))).collect()
}

#[test]
fn a_clash_swaps_the_keys() {
    let mut bindings = Bindings::defaults(&GAME);
    let outcome = bindings.rebind(0, Slot::First, Some(Key::D));
    assert!(matches!(outcome, Rebound::Taken { from, gave: Some(Key::Space) } if from.id == "dig"));
    assert_eq!(bindings.changes(false), names(&[("jump", &["D"]), ("dig", &["Space"])]));
}

#[test]
fn a_control_keeps_its_last_key() {
    let mut bindings = Bindings::defaults(&GAME);
    assert!(matches!(bindings.rebind(0, Slot::Second, Some(Key::D)), Rebound::Refused { .. }));
    assert!(matches!(bindings.rebind(0, Slot::First, None), Rebound::Refused { .. }));
    assert!(bindings.changes(false).is_empty());
}

#[test]
fn any_remapping_stays_sound_and_survives_being_stored() {
    let keys = [Key::Space, Key::D, Key::W, Key::Escape, Key::Enter, Key::P, Key::Up, Key::X];
    let (mut rng, mut bindings) = (Rng::new(1), Bindings::defaults(&GAME));
    for _ in 0..5000 {
        let row = rng.below(bindings.rows.len() as u32) as usize;
        let slot = if rng.chance(0.5) { Slot::First } else { Slot::Second };
        bindings.rebind(row, slot, rng.pick(&keys).copied().filter(|_| rng.chance(0.9)));
        assert_sound(&bindings);
        let mut stored = Bindings::defaults(&GAME);
        for of_menu in [true, false] {
            assert!(stored.apply(of_menu, &bindings.changes(of_menu)).is_empty());
        }
        assert!(stored.rows.iter().zip(&bindings.rows).all(|(a, b)| a.keys().eq(b.keys())));
    }
}

#[test]
fn edited_settings_cannot_lock_the_menus() {
    let mut bindings = Bindings::defaults(&GAME);
    let edited =
        names(&[("confirm", &[]), ("up", &["enter"]), ("back", &["Any"]), ("left", &["h"])]);
    assert_eq!(bindings.apply(true, &edited).len(), 3);
    assert_sound(&bindings);
    assert_eq!(bindings.menu_action(Key::Enter), Some(menu::CONFIRM));
    assert_eq!(bindings.menu_action(Key::H), Some(menu::LEFT));
    assert_eq!(bindings.menu_action(Key::Left), Some(menu::LEFT));
}
