//! The tests that every game gets by being registered.

use std::path::Path;

use super::trial::{seeds, setup};
use super::{ALL, find};
use crate::assets::Art;
use crate::collide::shuffle::shuffled;
use crate::driver::{Run, Stage, state_line};
use crate::engine::{Descriptor, TickInput, Value};
use crate::gfx::{Color, Framebuffer};
use crate::input::{Bindings, Input, KeySet, Point, shortcut};
use crate::math::Rng;
use crate::ui::{Canvas, blank_screen};

const HOUR: u64 = 216_000;
/// The ticks of the bot's game with seed 0 whose frames are kept in `tests/pictures/`.
const PICTURED_TICKS: [u64; 2] = [45, 700];

/// A run, and the stage that observes it.
#[derive(Clone)]
struct Shown {
    run: Run,
    stage: Stage,
}

impl Shown {
    fn start(game: &'static Descriptor, seed: u64, options: &[(&str, &str)]) -> Self {
        let mut run = Run::new(game, &setup(game, seed, options)).unwrap();
        run.finish_thinking();
        Self { run, stage: Stage::new() }
    }

    fn step(&mut self, input: &TickInput) {
        self.run.step(input);
        self.stage.observe(self.run.game());
        self.run.finish_thinking();
    }

    fn play_bot_until(&mut self, tick: u64) {
        while self.run.steps() < tick && !self.run.is_over() {
            let input = self.run.all_bots_input();
            self.step(&input);
        }
    }

    fn checksum(&self) -> u64 {
        self.run.game().checksum()
    }

    fn picture(&self) -> Framebuffer {
        let bindings = Bindings::defaults(self.run.descriptor().controls);
        let mut canvas = Canvas::new(Art::built_in());
        self.stage.scene(self.run.game()).draw(&mut canvas, &bindings, 60.0);
        let mut frame = blank_screen();
        canvas.finish(&mut frame);
        frame
    }
}

/// Any mix of actions, and a pointer that may be off the screen.
fn random_seat_input(game: &Descriptor, rng: &mut Rng) -> Input {
    let mut input = Input::IDLE;
    for control in game.controls {
        input = input.with_if(control.action, rng.chance(0.2));
    }
    let mut coordinate = || rng.between(-50, 700) as i16 * if rng.chance(0.02) { 40 } else { 1 };
    let at = Point { x: coordinate(), y: coordinate() };
    if rng.chance(0.3) { input.pointing_at(at) } else { input }
}

fn random_input(run: &Run, rng: &mut Rng) -> TickInput {
    let seats = run.game().seats().into_iter().map(|_| random_seat_input(run.descriptor(), rng));
    TickInput::new(seats.collect::<Vec<_>>())
}

/// Gives the same random inputs to all the games, which must stay equal.
fn play_in_step(games: &mut [Shown], rng: &mut Rng, ticks: u32) {
    let mut input = random_input(&games[0].run, rng);
    for _ in 0..ticks {
        if rng.chance(0.15) {
            input = random_input(&games[0].run, rng);
        }
        for game in games.iter_mut().filter(|game| !game.run.is_over()) {
            game.step(&input);
        }
    }
    let id = games[0].run.descriptor().id;
    assert!(games.iter().all(|game| game.checksum() == games[0].checksum()), "{id}");
}

fn is_blessing() -> bool {
    std::env::var_os("BLITCADE_BLESS").is_some()
}

#[test]
fn the_bot_plays_each_game_to_its_end_and_to_a_listed_board() {
    for game in ALL {
        let mut shown = Shown::start(game, 0, &[]);
        shown.play_bot_until(HOUR);
        let ended = shown.run.game();
        assert!(ended.is_over() && ended.score() > 0, "{}", game.id);
        assert!((game.boards)().contains(&ended.board().unwrap()), "{}", game.id);
        for column in game.columns {
            let is_it = |stat: &_| matches!(*stat, (id, Value::Number(_)) if id == column.stat);
            assert!(ended.stats().iter().any(is_it), "{} {}", game.id, column.stat);
        }
        let last_frame = shown.picture();
        shown.stage.effects.flash(Color::WHITE);
        assert!(shown.picture() == last_frame, "a flash covers the end of {}", game.id);
    }
}

#[test]
fn equal_seeds_and_random_inputs_give_equal_checksums_and_a_clone_keeps_step() {
    for (game, seed) in ALL.iter().flat_map(|game| seeds(10).map(move |seed| (game, seed))) {
        let mut rng = Rng::new(seed);
        let mut games = vec![Shown::start(game, seed, &[]), Shown::start(game, seed, &[])];
        assert_ne!(games[0].checksum(), Shown::start(game, seed + 1, &[]).checksum());
        for _ in 0..20 {
            let ticks = rng.below(200);
            play_in_step(&mut games, &mut rng, ticks);
            games.truncate(2);
            games.push(games[0].clone());
            games[0].picture();
        }
    }
}

#[test]
fn every_choice_of_every_option_takes_random_input() {
    for (game, spec) in ALL.iter().flat_map(|game| game.options.iter().map(move |s| (game, s))) {
        for choice in spec.choices() {
            let shown = Shown::start(game, 1, &[(spec.id, choice.id)]);
            let mut games = [shown.clone(), shown];
            play_in_step(&mut games, &mut Rng::new(2), 150);
            games[0].picture();
        }
    }
}

/// Before each tick it plays a few wrong ones and takes them back, as network prediction does.
#[test]
fn rolling_back_and_replaying_on_every_tick_changes_nothing() {
    for case in Case::all() {
        let mut straight = case.start().run;
        let mut rolled = straight.clone();
        let mut rng = Rng::new(case.seed);
        while straight.steps() < 400 && !straight.is_over() {
            let input = straight.all_bots_input();
            straight.step(&input);
            straight.finish_thinking();
            rolled.pin_keyframe();
            rolled.step(&input);
            guess_ahead(&mut rolled, &mut rng);
            rolled.seek(straight.steps());
            rolled.finish_thinking();
            assert_eq!(rolled.game().checksum(), straight.game().checksum(), "{}", case.call);
        }
    }
}

fn guess_ahead(run: &mut Run, rng: &mut Rng) {
    for _ in 0..3 {
        if !run.is_over() && !run.game().is_thinking() {
            run.step(&random_input(run, rng));
        }
    }
}

#[test]
fn a_game_that_goes_on_the_lan_has_chat_and_seats_all_its_players() {
    for (game, lan) in ALL.iter().filter_map(|game| Some((game, game.lan?))) {
        let is_chat =
            |it: &crate::input::Control| it.set == KeySet::Shortcut && it.action == shortcut::CHAT;
        assert!(game.controls.iter().any(is_chat), "{}", game.id);
        let count = lan.max_players().to_string();
        let mut options: Vec<_> = lan.options.iter().map(|spec| (spec.id, spec.default)).collect();
        options.push((lan.player_count.id, &count));
        assert_eq!(Shown::start(game, 0, &options).run.game().seats().len(), lan.max_players());
    }
}

/// With `BLITCADE_BLESS` set, this writes the pictures instead. Look at them before you commit.
#[test]
fn frames_match_the_reviewed_pictures() {
    for game in ALL {
        check_pictures(Shown::start(game, 0, &[]), game.id, &PICTURED_TICKS);
    }
    for line in lines_of(include_str!("../../tests/pictures.txt")) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [id, name, ticks, options @ ..] = &words[..] else { panic!("too short: {line}") };
        let ticks: Vec<u64> = ticks.split(',').map(|tick| tick.parse().unwrap()).collect();
        let options: Vec<_> = options.iter().map(|it| it.split_once('=').unwrap()).collect();
        let shown = Shown::start(find(id).unwrap(), 0, &options);
        check_pictures(shown, &format!("{id}-{name}"), &ticks);
    }
}

/// Compares the bot's frame at each of the ticks with `tests/pictures/NAME-TICK.png`.
fn check_pictures(mut shown: Shown, name: &str, ticks: &[u64]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let pixels = |png: &[u8]| image::load_from_memory(png).unwrap().into_rgb8();
    for &tick in ticks {
        shown.play_bot_until(tick);
        let path = folder.join(format!("{name}-{tick}.png"));
        let png = shown.picture().to_png();
        let matches = std::fs::read(&path).is_ok_and(|kept| pixels(&kept) == pixels(&png));
        if !matches && is_blessing() {
            std::fs::write(&path, &png).unwrap();
        } else {
            assert!(matches, "{} differs; set BLITCADE_BLESS to renew it", path.display());
        }
    }
}

/// The lines of a table in `tests/`, without its comments.
fn lines_of(table: &'static str) -> impl Iterator<Item = &'static str> {
    table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// A line of `tests/digests.txt`: a bot run, and the digest that it must have.
struct Case {
    digest: &'static str,
    /// The rest of the line.
    call: &'static str,
    game: &'static Descriptor,
    seed: u64,
    ticks: u64,
    options: Vec<(&'static str, &'static str)>,
}

impl Case {
    fn all() -> impl Iterator<Item = Self> {
        lines_of(include_str!("../../tests/digests.txt")).map(Self::parse)
    }

    fn parse(line: &'static str) -> Self {
        let (digest, call) = line.split_once(' ').unwrap();
        let mut words = call.split_whitespace();
        let game = find(words.next().unwrap()).unwrap();
        let seed = words.next().unwrap().parse().unwrap();
        let ticks = words.next().unwrap().parse().unwrap();
        let options = words.map(|option| option.split_once('=').unwrap()).collect();
        Self { digest, call, game, seed, ticks, options }
    }

    fn start(&self) -> Shown {
        Shown::start(self.game, self.seed, &self.options)
    }

    /// 64-bit FNV-1a of the run's state lines, each up to its checksum.
    fn play(&self) -> String {
        let mut run = self.start().run;
        let mut digest: u64 = 0xcbf2_9ce4_8422_2325;
        loop {
            let line = state_line(run.game());
            for byte in line[..line.rfind(",\"checksum\"").unwrap()].bytes() {
                digest = (digest ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3);
            }
            if run.is_over() || run.steps() == self.ticks {
                return format!("{digest:016x}");
            }
            let input = run.all_bots_input();
            run.step(&input);
            run.finish_thinking();
        }
    }
}

/// It prints the lines to put in the file after a change to play that is meant.
#[test]
fn bot_runs_match_the_pinned_digests() {
    let mut changed = String::new();
    for case in Case::all() {
        let digest = case.play();
        if digest != case.digest {
            changed += &format!("\n{digest} {}", case.call);
        }
    }
    assert!(changed.is_empty(), "these runs differ from tests/digests.txt:{changed}");
}

/// The broadphase must stay free to change under stored replays.
#[test]
fn no_bot_run_depends_on_the_order_of_the_broadphases_results() {
    for case in Case::all() {
        assert_eq!(shuffled(case.seed, || case.play()), case.digest, "{}", case.call);
    }
}
