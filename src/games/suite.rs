//! The tests that every game gets by being registered.

use std::path::Path;

use super::ALL;
use super::trial::{seeds, setup};
use crate::assets::Art;
use crate::driver::Stage;
use crate::engine::{Descriptor, Value};
use crate::gfx::{Color, Framebuffer};
use crate::input::{Bindings, Input, Point};
use crate::math::Rng;
use crate::ui::{Canvas, blank_screen};

const HOUR: u64 = 216_000;
/// The ticks of the bot's game with seed 0 whose frames are kept in `tests/pictures/`.
const PICTURED_TICKS: [u64; 2] = [45, 700];

fn start(game: &'static Descriptor, seed: u64, options: &[(&str, &str)]) -> Stage {
    let mut stage = Stage::new(game, (game.start)(&setup(game, seed, options)).unwrap());
    stage.finish_thinking();
    stage
}

fn play_bot_until(stage: &mut Stage, tick: u64) {
    while stage.game.ticks() < tick && !stage.is_over() {
        let seats = 0..stage.game.seats().len();
        let inputs: Vec<Input> = seats.map(|seat| stage.game.bot_input(seat)).collect();
        stage.tick(&inputs);
        stage.finish_thinking();
    }
}

/// Any mix of actions for each seat, and a pointer that may be off the screen.
fn random_inputs(stage: &Stage, rng: &mut Rng) -> Vec<Input> {
    let input = |_| {
        let controls = stage.descriptor.controls.iter();
        let held = controls.fold(Input::IDLE, |input, c| input.with_if(c.action, rng.chance(0.2)));
        let [x, y] =
            [0; 2].map(|_| rng.between(-50, 700) as i16 * if rng.chance(0.02) { 40 } else { 1 });
        if rng.chance(0.3) { held.pointing_at(Point { x, y }) } else { held }
    };
    stage.game.seats().iter().map(input).collect()
}

/// Gives the same random inputs to all the stages, which must stay equal.
fn play_in_step(stages: &mut [Stage], rng: &mut Rng, ticks: u32) {
    let mut inputs = random_inputs(&stages[0], rng);
    for _ in 0..ticks {
        if rng.chance(0.15) {
            inputs = random_inputs(&stages[0], rng);
        }
        for stage in stages.iter_mut().filter(|stage| !stage.is_over()) {
            stage.tick(&inputs);
            stage.finish_thinking();
        }
    }
    let (id, checksum) = (stages[0].descriptor.id, stages[0].game.checksum());
    assert!(stages.iter().all(|stage| stage.game.checksum() == checksum), "{id}");
}

fn picture(stage: &Stage) -> Framebuffer {
    let (mut canvas, mut frame) = (Canvas::new(Art::built_in()), blank_screen());
    stage.draw(&mut canvas, &Bindings::defaults(stage.descriptor.controls), 60.0);
    canvas.finish(&mut frame);
    frame
}

#[test]
fn the_bot_plays_each_game_to_its_end_and_to_a_listed_board() {
    for game in ALL {
        let mut stage = start(game, 0, &[]);
        play_bot_until(&mut stage, HOUR);
        assert!(stage.is_over() && stage.game.score() > 0, "{}", game.id);
        assert!((game.boards)().contains(&stage.game.board().unwrap()), "{}", game.id);
        for column in game.columns {
            let is_it = |stat: &_| matches!(*stat, (id, Value::Number(_)) if id == column.stat);
            assert!(stage.game.stats().iter().any(is_it), "{} {}", game.id, column.stat);
        }
    }
}

#[test]
fn no_flash_covers_a_game_that_is_over() {
    for game in ALL {
        let mut stage = start(game, 0, &[]);
        play_bot_until(&mut stage, HOUR);
        let last_frame = picture(&stage);
        stage.effects.flash(Color::WHITE);
        assert!(picture(&stage) == last_frame, "{}", game.id);
    }
}

#[test]
fn equal_seeds_and_random_inputs_give_equal_checksums_and_a_clone_keeps_step() {
    for (game, seed) in ALL.iter().flat_map(|game| seeds(10).map(move |seed| (game, seed))) {
        let mut rng = Rng::new(seed);
        let mut stages = vec![start(game, seed, &[]), start(game, seed, &[])];
        for _ in 0..20 {
            let ticks = rng.below(200);
            play_in_step(&mut stages, &mut rng, ticks);
            stages.truncate(2);
            stages.push(Stage::new(game, stages[0].game.snapshot()));
            picture(&stages[0]);
        }
        assert_ne!(
            start(game, seed, &[]).game.checksum(),
            start(game, seed + 1, &[]).game.checksum()
        );
    }
}

#[test]
fn every_choice_of_every_option_takes_random_input() {
    for (game, spec) in ALL.iter().flat_map(|game| game.options.iter().map(move |s| (game, s))) {
        for choice in spec.choices() {
            let stage = start(game, 1, &[(spec.id, choice.id)]);
            let mut stages = [Stage::new(game, stage.game.snapshot()), stage];
            play_in_step(&mut stages, &mut Rng::new(2), 150);
            picture(&stages[0]);
        }
    }
}

/// With `BLITCADE_BLESS` set, this writes the pictures instead. Look at them before you commit.
#[test]
fn frames_match_the_reviewed_pictures() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let pixels = |png: &[u8]| image::load_from_memory(png).unwrap().into_rgb8();
    for game in ALL {
        let mut stage = start(game, 0, &[]);
        for tick in PICTURED_TICKS {
            play_bot_until(&mut stage, tick);
            let (path, png) =
                (folder.join(format!("{}-{tick}.png", game.id)), picture(&stage).to_png());
            let matches = std::fs::read(&path).is_ok_and(|kept| pixels(&kept) == pixels(&png));
            if !matches && std::env::var_os("BLITCADE_BLESS").is_some() {
                std::fs::write(&path, &png).unwrap();
            } else {
                assert!(matches, "{} differs; set BLITCADE_BLESS to renew it", path.display());
            }
        }
    }
}
