//! Whatever a player does, a run's origin and log reproduce it.

use super::*;
use crate::engine::Descriptor;
use crate::games::trial::seeds;

/// Mashes the game's own keys and moves the pointer, in whatever screen that leads to.
fn mash(harness: &mut Harness, rng: &mut Rng, ticks: u32) {
    let rows = harness.app.arcade.bindings().rows().iter();
    let rows = rows.filter(|row| !matches!(row.control.set, KeySet::Menu | KeySet::Shortcut));
    let keys: Vec<Key> =
        rows.flat_map(|row| row.keys()).filter(|key| key.pad().is_none()).collect();
    for _ in 0..ticks {
        let key = *rng.pick(&keys).unwrap();
        let at = Point { x: rng.below(600) as i16, y: rng.between(30, 360) as i16 };
        let events = [InputEvent::Down(key), InputEvent::Up(key), InputEvent::Pointer(at)];
        harness.app.on_event(*rng.pick(&events).unwrap());
        harness.wait(1);
        while harness.app.use_spare_time() {}
        if harness.kind() != Kind::Play {
            harness.act(|_| Next::Play);
        }
    }
}

fn request(harness: &mut Harness, request: Request) {
    harness.act(|arcade| requests::execute(request, arcade));
}

fn cheat(harness: &mut Harness) {
    request(harness, Request::AskForCode);
    for letter in "wings".chars() {
        harness.app.on_event(InputEvent::Typed(letter));
    }
    harness.tap(&[Key::Enter]);
}

fn save_and_load(harness: &mut Harness) {
    request(harness, Request::Save(SaveSlot::Manual));
    request(harness, Request::Load(SaveSlot::Manual));
}

/// Takes any of the ways to play on. A restart is the first.
fn play_on(harness: &mut Harness, rng: &mut Rng) {
    let index = rng.below(harness.local().sequels().len().max(1) as u32);
    harness.act(|arcade| launch::play_again(arcade, index as usize));
}

/// Returns in how many of its checks the run had had a step.
fn play_and_check(game: &Descriptor, seed: u64) -> usize {
    let mut rng = Rng::new(seed);
    let mut harness = Harness::playing_game(game.id, &[]);
    let mut checks = 0;
    for turn in 0..15 {
        match turn % 5 {
            0 => harness.hold(Key::Backspace, rng.below(60)),
            1 => cheat(&mut harness),
            2 => harness.hold(Key::R, 31),
            3 => save_and_load(&mut harness),
            _ => play_on(&mut harness, &mut rng),
        }
        mash(&mut harness, &mut rng, 120);
        let mut rebuilt = harness.run().rebuilt();
        rebuilt.finish_thinking();
        assert_eq!(
            rebuilt.game().checksum(),
            harness.game().checksum(),
            "{} {seed} {turn}",
            game.id
        );
        checks += usize::from(rebuilt.steps() > 0);
    }
    checks
}

#[test]
fn origin_and_log_reproduce_every_game_through_rewind_retry_load_and_cheats() {
    for game in games::ALL {
        for seed in seeds(10) {
            assert!(play_and_check(game, seed) >= 12, "{} {seed}", game.id);
        }
    }
}

#[test]
fn a_typed_code_takes_effect_and_makes_the_run_practice() {
    let mut harness = Harness::playing_game("gods-plan", &[("story", "never")]);
    while harness.app.use_spare_time() {}
    assert!(!harness.run().is_practice());
    cheat(&mut harness);
    assert!(harness.run().is_practice() && harness.run().rebuilt().game().board().is_none());
}
