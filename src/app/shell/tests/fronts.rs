//! Title screens, the second step, results, and the scores to beat.

use super::*;
use crate::app::chase::Passed;
use crate::app::modes;
use crate::app::targets::Grade;
use crate::engine::{Descriptor, Front, ModeCard, Options, SetupRow};
use crate::gfx::Color;
use crate::input::Key::*;

impl Harness {
    /// On a game's title screen.
    fn at_title(game: &'static Descriptor) -> Self {
        let mut harness = Self::new();
        harness.app.arcade.select(game);
        harness.act(title::open);
        harness
    }

    /// The value that the run in play was started with.
    fn option(&self, id: &str) -> String {
        self.run().setup().unwrap().options.get(id).to_owned()
    }

    fn picture(&mut self) -> Vec<u32> {
        let mut frame = blank_screen();
        self.app.is_stale = true;
        self.app.draw(&mut frame, &Timings::default());
        frame.pixels().to_vec()
    }
}

fn game(id: &str) -> &'static Descriptor {
    games::find(id).unwrap()
}

/// The share of their pixels in which two pictures differ.
fn difference(first: &[u32], second: &[u32]) -> f32 {
    first.iter().zip(second).filter(|(a, b)| a != b).count() as f32 / first.len() as f32
}

#[test]
fn enter_twice_plays_every_game_in_its_default_mode() {
    for (index, game) in games::ALL.iter().enumerate() {
        let mut harness = Harness::new();
        harness.tap(&vec![Down; index]);
        harness.tap(&[Enter, Enter]);
        let options = harness.run().setup().unwrap().options;
        assert_eq!(options.values(), Options::defaults(game.options).values(), "{}", game.id);
    }
}

#[test]
fn each_title_moves_and_has_its_own_picture_and_tune() {
    let mut seen: Vec<(Vec<u32>, _)> = Vec::new();
    for game in games::ALL {
        let mut harness = Harness::at_title(game);
        let first = harness.picture();
        harness.wait(45);
        assert!(difference(&first, &harness.picture()) > 0.02, "{} is still", game.id);
        let tune = harness.app.top().soundscape(&harness.app.arcade).tune;
        for (picture, other_tune) in &seen {
            assert!(difference(&first, picture) > 0.75 && tune != *other_tune, "{}", game.id);
        }
        seen.push((first, tune));
    }
}

#[test]
fn every_card_starts_its_mode_and_every_second_step_opens() {
    for game in games::ALL {
        let first = modes::index_of(game, &Options::defaults(game.options)).unwrap();
        for (steps, mode) in game.front.modes.iter().enumerate().skip(first) {
            let mut harness = Harness::at_title(game);
            harness.tap(&vec![Right; steps - first]);
            harness.tap(&[Up]);
            assert_eq!(harness.app.screens.len(), if mode.setup.is_empty() { 2 } else { 3 });
            assert!(harness.draws());
            harness.tap(&[Enter]);
            assert!(mode.matches(&harness.run().setup().unwrap().options), "{}", mode.title);
        }
    }
}

#[test]
fn every_front_fits_its_places_and_its_targets_rise() {
    let canvas = Canvas::new(Art::built_in());
    let ink = Ink::small(Color::WHITE);
    for game in games::ALL {
        for mode in game.front.modes {
            assert_eq!(mode.picture.sheet.frame_size(), (104, 48), "{}", mode.title);
            assert!(canvas.text_width(mode.title, ink) <= 80, "{}", mode.title);
            assert!(canvas.text_width(mode.line, ink) <= 290, "{}", mode.line);
            for row in mode.setup.iter().filter(|row| !row.pictures.is_empty()) {
                let spec = game.option(row.option);
                assert_eq!(row.pictures.len(), spec.choices().len() + usize::from(spec.is_level()));
            }
        }
        for board in (game.boards)() {
            let [bronze, silver, gold] = (game.front.targets)(&board);
            assert!(0 < bronze && bronze < silver && silver < gold, "{}", board.key());
        }
    }
}

#[test]
fn an_option_reaches_only_the_mode_that_offers_it() {
    let mut harness = Harness::at_title(game("farmstead"));
    harness.tap(&[Up, Down, Right, Right, Escape, Right, Right, Up, Down, Left, Up, Enter]);
    assert_eq!(["mode", "horde", "day"].map(|id| harness.option(id)), ["horde", "9000", "1"]);
    harness.act(|_| Next::Home);
    // The title screen now opens on Continue, for the horde that was left.
    harness.tap(&[Enter, Right, Enter]);
    assert_eq!(["mode", "horde", "day"].map(|id| harness.option(id)), ["survival", "10000", "3"]);
}

#[test]
fn the_second_runners_look_is_offered_only_with_two_runners() {
    let mut harness = Harness::at_title(game("gods-plan"));
    let offers_it = |harness: &Harness| {
        let rows = game("gods-plan").front.modes[0].rows(&harness.app.arcade.selected.options);
        rows.iter().any(|row| row.option == "look2")
    };
    assert!(!offers_it(&harness));
    harness.tap(&[Up, Down, Down, Down, Right]);
    assert!(offers_it(&harness));
}

#[test]
fn the_mouse_picks_a_level_and_a_look_from_their_pictures() {
    let mut harness = Harness::at_title(game("gods-plan"));
    harness.tap(&[Up]);
    harness.click(570, 270);
    harness.tap(&[Down; 5]);
    harness.click(460, 180);
    harness.click(100, 146);
    assert_eq!(["level", "look"].map(|id| harness.option(id)), ["high-steel", "jogger"]);
}

#[test]
fn a_locked_value_is_passed_over_until_it_is_earned() {
    const LOOK: SetupRow = SetupRow::new("look").locked(|value, progress| {
        (value == "jogger" && !progress.memory.contains_key("jogged")).then_some("Go jogging.")
    });
    let original = game("gods-plan");
    let mode =
        ModeCard { setup: &[LOOK], picture: original.mascot.clone(), ..original.front.modes[0] };
    let front = Front { modes: Box::leak(Box::new([mode])), ..original.front.clone() };
    let locking = Descriptor {
        front: Box::leak(Box::new(front)),
        mascot: original.mascot.clone(),
        ..*original
    };
    let mut harness = Harness::at_title(Box::leak(Box::new(locking)));
    harness.tap(&[Up, Down, Right]);
    assert_eq!(harness.app.arcade.selected.options.get("look"), "student");
    harness.app.arcade.remember("jogged", "yes");
    harness.tap(&[Left, Up, Enter]);
    assert_eq!(harness.option("look"), "jogger");
}

/// Plays the first game's default mode with the bot's input, as a person's, and lists what it passes.
fn passes_with_best(best: Option<u64>) -> Vec<Passed> {
    let mut harness = Harness::new();
    if let Some(points) = best {
        let board = BoardId { game: "short-order".into(), mode: "standard".into() };
        harness.app.arcade.store.add_score(
            &board,
            "Ann",
            points,
            Date::from_unix(0),
            Default::default(),
        );
    }
    harness.tap(&[Enter, Enter]);
    let local = harness.app.arcade.playing.local_mut().unwrap();
    let mut passed = Vec::new();
    while !local.run.is_over() {
        let input = local.run.bot_input(0);
        local.run.step(&crate::engine::TickInput::new([input]));
        passed.extend(local.chase.as_mut().unwrap().observe(&local.run));
    }
    passed
}

#[test]
fn a_run_passes_the_best_and_each_new_target_once() {
    let [bronze, silver, gold] = [Grade::Bronze, Grade::Silver, Grade::Gold].map(Passed::Target);
    assert_eq!(passes_with_best(None), [bronze, silver, gold]);
    assert_eq!(passes_with_best(Some(100)), [Passed::Best, bronze, silver, gold]);
    assert_eq!(passes_with_best(Some(2900)), [Passed::Best, silver, gold]);
    assert_eq!(passes_with_best(Some(9000)), []);
}

#[test]
fn a_loss_is_still_and_silent_and_offers_the_next_mode() {
    let mut harness = Harness::playing();
    while harness.kind() == Kind::Play {
        harness.wait(1);
    }
    harness.wait(seconds(1.0));
    assert!(harness.draws());
    harness.wait(seconds(1.0));
    assert!(!harness.draws() && harness.app.top().soundscape(&harness.app.arcade).tune.is_none());
    harness.tap(&[Down, Enter]);
    assert_eq!((harness.kind(), harness.option("mode").as_str()), (Kind::Play, "full-menu"));
}

#[test]
fn a_win_is_celebrated() {
    let mut harness = Harness::new();
    let run = Run::new(games::ALL[0], &games::trial::setup(games::ALL[0], 0, &[])).unwrap();
    harness.app.play(run, Some(Autopilot::Bot));
    while harness.kind() == Kind::Play {
        harness.wait(1);
    }
    harness.wait(seconds(2.0));
    let first = harness.picture();
    harness.wait(20);
    assert!(harness.draws() && difference(&first, &harness.picture()) > 0.02);
    assert!(harness.app.top().soundscape(&harness.app.arcade).tune.is_some());
}

#[test]
fn auto_fire_repeats_a_held_key_and_leaves_a_tap_alone() {
    for (game, is_on, ticks, shots) in [
        ("short-order", false, 60, 1),
        ("short-order", true, 60, 5),
        ("short-order", true, 11, 1),
        ("space-rocks", false, 60, 1),
        ("space-rocks", true, 60, 5),
    ] {
        let mut harness = Harness::playing_game(game, &[]);
        harness.app.arcade.change_settings(|settings| settings.auto_fire = is_on);
        harness.app.on_event(InputEvent::Down(Space));
        let mut fired = 0;
        for _ in 0..ticks {
            harness.wait(1);
            fired += crate::driver::state_line(harness.game()).matches("\"fire\"").count();
        }
        assert_eq!(fired, shots, "{game}, held for {ticks} ticks");
        assert!(!harness.run().is_practice());
    }
}
