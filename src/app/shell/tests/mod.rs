//! The arcade, driven by events as a window would drive it.

mod daily;
mod devices;
mod fronts;
mod keeping;
mod lan;
mod leaving;
mod making;
mod medals;
mod rebuilding;
mod replays;

use std::cell::RefCell;
use std::rc::Rc;

use tempfile::TempDir;

use super::*;
use crate::app::scorekeeper::{columns, offered_name};
use crate::app::{instructions, launch, requests, title};
use crate::driver::WindowSize;
use crate::engine::{Request, SaveSlot, seconds};
use crate::games;
use crate::input::{Bindings, Key, KeySet, Point};
use crate::math::Rng;
use crate::net::tests::memory::{Conditions, MemoryNetwork};
use crate::store::{BoardId, Date, Score};
use crate::ui::{Ink, blank_screen};

fn today() -> Date {
    Date::parse("2026-12-25").unwrap()
}

/// An arcade with a data folder of its own.
struct Harness {
    app: App,
    folder: TempDir,
    commands: Vec<PlatformCommand>,
    clipboard: Rc<RefCell<String>>,
}

impl crate::app::Clipboard for Rc<RefCell<String>> {
    fn read(&mut self) -> Result<String, String> {
        Ok(self.borrow().clone())
    }

    fn write(&mut self, text: &str) -> Result<(), String> {
        self.replace(text.to_owned());
        Ok(())
    }
}

impl Harness {
    fn new() -> Self {
        Self::with_folder(TempDir::new().unwrap())
    }

    fn with_folder(folder: TempDir) -> Self {
        Self::on_network(folder, MemoryNetwork::new(0, Conditions::GOOD))
    }

    /// Its network is in memory, so that no key can make a test broadcast.
    fn on_network(folder: TempDir, network: MemoryNetwork) -> Self {
        let clipboard = Rc::default();
        let config = AppConfig {
            today,
            utc_today: today,
            seed: 0,
            network: Box::new(network),
            clipboard: Box::new(Rc::<RefCell<String>>::clone(&clipboard)),
            window: Default::default(),
            trace: false,
            ticks: None,
        };
        let app = App::new(Store::open(Some(folder.path().into())), config);
        Self { app, folder, commands: Vec::new(), clipboard }
    }

    /// Enter twice is playing the first game.
    fn playing() -> Self {
        let mut harness = Self::new();
        harness.tap(&[Key::Enter, Key::Enter]);
        assert_eq!(harness.kind(), Kind::Play);
        harness
    }

    /// Playing a game with these options.
    fn playing_game(game: &str, options: &[(&str, &str)]) -> Self {
        let mut harness = Self::new();
        harness.app.arcade.select(games::find(game).unwrap());
        let options = games::trial::setup(harness.app.arcade.game(), 0, options).options;
        harness.act(|arcade| launch::start(arcade, options));
        harness
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.commands.extend(self.app.tick());
        }
    }

    fn hold(&mut self, key: Key, ticks: u32) {
        self.app.on_event(InputEvent::Down(key));
        self.wait(ticks);
        self.app.on_event(InputEvent::Up(key));
        self.wait(1);
    }

    fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.hold(key, 1);
        }
    }

    fn click(&mut self, x: i16, y: i16) {
        self.app.on_event(InputEvent::Pointer(Point { x, y }));
        self.tap(&[Key::Click]);
    }

    /// Taps a key until the game is over.
    fn lose_by_tapping(&mut self, key: Key) {
        for _ in 0..seconds(900.0) {
            if self.run().is_over() {
                return;
            }
            self.tap(&[key]);
        }
        panic!("the game did not end in half an hour of play");
    }

    fn wait_for_the_end_screen(&mut self) {
        self.wait(self.app.arcade.game().outro + GRACE_TICKS + 2);
    }

    fn draws(&mut self) -> bool {
        self.app.draw(&mut blank_screen(), &Timings::default())
    }

    fn kind(&mut self) -> Kind {
        self.app.top().kind()
    }

    fn local(&self) -> &LocalGame {
        self.app.arcade.playing.local().unwrap()
    }

    fn run(&self) -> &Run {
        &self.local().run
    }

    fn game(&self) -> &dyn AnyGame {
        self.run().game()
    }

    /// Does what a row of a menu would, and goes where that leads.
    fn act(&mut self, action: impl FnOnce(&mut Arcade) -> Next) {
        let next = action(&mut self.app.arcade);
        self.app.follow(next);
    }

    fn ticks(&self) -> u64 {
        self.game().ticks()
    }

    fn scores_on_disk(&self) -> Vec<Score> {
        let board = BoardId { game: "short-order".into(), mode: "standard".into() };
        self.disk().board(&board).to_vec()
    }

    /// The data folder as another start of the arcade would find it.
    fn disk(&self) -> Store {
        Store::open(Some(self.folder.path().into()))
    }

    /// Plays a tick as the bot would, but with the first player's keys.
    fn copy_the_bot(&mut self) {
        let input = self.app.arcade.playing.local_mut().unwrap().run.bot_input(0);
        let mut events = Vec::new();
        for row in self.app.arcade.bindings().rows() {
            if let Some(key) = row.keys().next().filter(|_| row.control.set == KeySet::Player) {
                let is_held = input.holds(row.control.action);
                events.push(if is_held { InputEvent::Down(key) } else { InputEvent::Up(key) });
            }
        }
        for event in events {
            self.app.on_event(event);
        }
        self.wait(1);
    }

    fn warnings(&self) -> usize {
        self.commands.iter().filter(|command| matches!(command, PlatformCommand::Warn(_))).count()
    }
}

#[test]
fn a_score_is_on_disk_at_once_and_then_takes_a_name_of_twenty_characters() {
    let mut harness = Harness::playing();
    harness.lose_by_tapping(Key::Space);
    assert_eq!(harness.scores_on_disk()[0].points, harness.game().score());
    harness.wait_for_the_end_screen();
    for c in "Zoë \"🍔\" d'Été, the first".chars() {
        harness.app.on_event(InputEvent::Typed(c));
    }
    harness.tap(&[Key::M, Key::P]);
    harness.hold(Key::R, 60);
    assert!(
        harness.draws() && harness.kind() == Kind::Typing && harness.app.arcade.settings().music_on
    );
    harness.tap(&[Key::Enter]);
    assert!(harness.draws());
    assert_eq!(harness.scores_on_disk()[0].name, "Zoë \"🍔\" d'Été, the f");
    harness.tap(&[Key::Escape]);
    assert_eq!(harness.app.screens.len(), 1);
    assert_eq!(offered_name(&harness.app.arcade.store), "Zoë \"🍔\" d'Été, the f");
}

#[test]
fn the_end_screen_waits_half_a_second_and_then_enter_plays_again() {
    let mut harness = Harness::playing();
    while harness.kind() == Kind::Play {
        harness.wait(1);
    }
    harness.tap(&[Key::Enter]);
    assert!(harness.run().is_over() && harness.scores_on_disk().is_empty());
    harness.wait(GRACE_TICKS);
    harness.tap(&[Key::Enter]);
    assert!(harness.kind() == Kind::Play && harness.ticks() < 3);
}

#[test]
fn a_player_who_keeps_steering_leaves_the_end_screen_on_playing_again() {
    let mut harness = Harness::playing_game("interlopers", &[("mode", "endless")]);
    let run = &mut harness.app.arcade.playing.local_mut().unwrap().run;
    run.mark_practice(Practice::Loaded);
    while harness.kind() == Kind::Play {
        harness.wait(1);
    }
    harness.tap(&[Key::Up; 101]);
    harness.wait(GRACE_TICKS);
    harness.tap(&[Key::Enter]);
    assert!(harness.kind() == Kind::Play && harness.ticks() < 3);
}

#[test]
fn a_player_who_keeps_steering_types_nothing_into_the_name() {
    let mut harness = Harness::playing_game("space-rocks", &[]);
    harness.lose_by_tapping(Key::Space);
    for _ in 0..40 {
        harness.app.on_event(InputEvent::Down(Key::A));
        harness.app.on_event(InputEvent::Typed('a'));
        harness.app.on_event(InputEvent::Up(Key::A));
        harness.wait(20);
    }
    harness.wait(GRACE_TICKS);
    assert_eq!(harness.kind(), Kind::Typing);
    harness.tap(&[Key::Enter]);
    assert_eq!(offered_name(&harness.app.arcade.store), "Player");
}

#[test]
fn a_key_still_held_from_play_types_nothing() {
    let mut harness = Harness::playing();
    harness.app.on_event(InputEvent::Down(Key::Z));
    harness.lose_by_tapping(Key::Space);
    harness.wait_for_the_end_screen();
    for event in [InputEvent::Down(Key::Z), InputEvent::Typed('z'), InputEvent::Down(Key::Enter)] {
        harness.app.on_event(event);
    }
    assert_eq!(harness.app.arcade.settings().last_name, "Player");
}

#[test]
fn the_options_place_the_window_and_the_next_start_opens_it_so() {
    use Key::*;
    let mut harness = Harness::new();
    harness.tap(&[Up, Up, Enter, Down, Down, Down, Down, Down, Right, Up, Enter]);
    let wanted = Placement { is_fullscreen: true, ..Placement::windowed(WindowSize::of_scale(3)) };
    assert_eq!(harness.app.placement(), wanted);
    let Harness { app, folder, .. } = harness;
    drop(app);
    assert_eq!(Harness::with_folder(folder).app.placement(), wanted);
}

#[test]
fn a_player_who_keeps_clicking_does_not_dismiss_the_end_screen() {
    let mut harness = Harness::playing();
    harness.lose_by_tapping(Key::Space);
    for _ in 0..300 {
        harness.click(250, 330);
    }
    assert_eq!(harness.kind(), Kind::Typing);
}

#[test]
fn a_save_of_a_practice_run_loads_as_practice() {
    let mut harness = Harness::playing_game("farmstead", &[("story", "never")]);
    for is_practice in [false, true] {
        harness.wait(10);
        if is_practice {
            harness.hold(Key::Backspace, 2);
        }
        harness.act(|arcade| requests::execute(Request::Save(SaveSlot::Manual), arcade));
        harness.act(|arcade| requests::execute(Request::Load(SaveSlot::Manual), arcade));
        assert_eq!((harness.run().steps(), harness.run().is_practice()), (0, is_practice));
    }
}

#[test]
fn pause_halts_the_game_and_draws_nothing() {
    for event in [InputEvent::Down(Key::Escape), InputEvent::Down(Key::P), InputEvent::FocusLost] {
        let mut harness = Harness::playing();
        harness.app.on_event(event);
        harness.app.on_event(InputEvent::Up(Key::P));
        let ticks = harness.ticks();
        assert!(harness.draws());
        harness.wait(100);
        assert!(!harness.draws() && harness.ticks() == ticks);
        harness.tap(&[Key::P]);
        assert!(harness.ticks() > ticks);
    }
}

#[test]
fn restart_must_be_held_and_happens_once() {
    let mut harness = Harness::playing();
    harness.hold(Key::R, 25);
    assert!(harness.ticks() > 25);
    harness.hold(Key::R, 100);
    assert_eq!(harness.ticks(), 71);
}

#[test]
fn rewinding_keeps_the_score_so_far_and_makes_the_rest_practice() {
    let mut harness = Harness::playing();
    harness.tap(&[Key::Space; 60]);
    let ticks = harness.ticks();
    let points = harness.game().score();
    harness.hold(Key::Backspace, 50);
    assert!(harness.ticks() == ticks - 49 && harness.run().is_practice());
    harness.lose_by_tapping(Key::Space);
    harness.wait(30);
    harness.hold(Key::Backspace, 10);
    assert!(!harness.run().is_over());
    assert_eq!(harness.scores_on_disk().iter().map(|s| s.points).collect::<Vec<_>>(), [points]);
}

#[test]
fn half_speed_ticks_half_as_often_and_stays_off_the_boards() {
    let mut harness = Harness::playing();
    harness.app.arcade.change_settings(|settings| settings.game_speed = 50);
    let ticks = harness.ticks();
    harness.wait(100);
    assert_eq!(harness.ticks(), ticks + 50);
    harness.lose_by_tapping(Key::Space);
    assert!(harness.game().score() > 0 && harness.scores_on_disk().is_empty());
}

#[test]
fn a_remapped_key_plays_and_is_kept_until_the_defaults_are_restored() {
    use Key::*;
    let mut harness = Harness::new();
    harness.tap(&[Enter, Down, Left, Left, Enter, Down, Down, Enter, M]);
    assert!(harness.app.arcade.settings().music_on);
    let mut harness = Harness::with_folder(harness.folder);
    harness.tap(&[Enter, Enter, M, Space]);
    assert_eq!(columns(harness.game())["shots_fired"], 1);
    assert!(!harness.app.arcade.settings().music_on, "the clash gave Space to the music");
    harness.tap(&[Escape, Up, Up, Up, Enter, Up, Enter]);
    assert!(harness.app.arcade.settings().keys.is_empty());
}

#[test]
fn a_tap_of_escape_cancels_remapping_and_a_long_press_binds_it() {
    use Key::*;
    let mut harness = Harness::new();
    harness.tap(&[Enter, Down, Left, Left, Enter, Enter, Escape]);
    assert!(harness.kind() == Kind::Menu && harness.app.arcade.settings().keys.is_empty());
    harness.tap(&[Enter]);
    harness.hold(Escape, seconds(1.0));
    assert_eq!(harness.app.arcade.bindings().rows()[0].keys().next(), Some(Escape));
}

#[test]
fn the_mouse_alone_starts_plays_pauses_signs_and_quits() {
    let mut harness = Harness::new();
    harness.click(100, 80);
    harness.click(120, 260);
    harness.click(626, 12);
    assert!(harness.app.arcade.playing.local().is_some() && harness.kind() == Kind::Menu);
    harness.click(320, 148);
    harness.lose_by_tapping(Key::Click);
    harness.wait_for_the_end_screen();
    harness.click(28, 290);
    harness.click(100, 330);
    assert_eq!(harness.scores_on_disk()[0].name, "A");
    harness.click(90, 334);
    harness.click(190, 326);
    assert!(harness.commands.iter().any(|command| matches!(command, PlatformCommand::Quit)));
}

#[test]
fn an_idle_launcher_runs_attract_mode_until_a_key_is_pressed() {
    let mut harness = Harness::new();
    harness.wait(seconds(31.0));
    assert!(harness.app.screens.len() == 2 && harness.draws());
    harness.tap(&[Key::Enter]);
    assert_eq!(harness.app.screens.len(), 1);
}

#[test]
fn a_screenshot_is_saved_and_its_message_goes_away() {
    let mut harness = Harness::playing();
    harness.tap(&[Key::F3, Key::Escape, Key::F12]);
    assert!(harness.draws());
    let file =
        std::fs::read_dir(harness.folder.path().join("screenshots")).unwrap().next().unwrap();
    assert_eq!(image::image_dimensions(file.unwrap().path()).unwrap(), (640, 360));
    harness.tap(&[Key::Escape]);
    harness.wait(seconds(9.0));
    assert!(!(0..600).any(|_| harness.app.arcade.output.toasts.tick()));
}

#[test]
fn a_folder_that_cannot_be_written_is_told_once_and_play_goes_on() {
    let mut harness = Harness::playing();
    std::fs::remove_dir_all(harness.folder.path()).unwrap();
    std::fs::write(harness.folder.path(), "a file in the folder's place").unwrap();
    harness.tap(&[Key::M, Key::M]);
    harness.lose_by_tapping(Key::Space);
    harness.wait_for_the_end_screen();
    std::fs::remove_file(harness.folder.path()).unwrap();
    assert_eq!((harness.kind(), harness.warnings()), (Kind::Typing, 1));
}

fn random_event(rng: &mut Rng) -> Vec<InputEvent> {
    use Key::*;
    let common = [Enter, Enter, Enter, Down, Down, Down, Up, Left, Right, Escape, Click, Click];
    let pool: &[Key] = if rng.chance(0.75) { &common } else { Key::ALL };
    let key = *rng.pick(pool).unwrap();
    let at = Point { x: rng.below(640) as i16, y: rng.below(360) as i16 };
    match rng.below(20) {
        0 => vec![InputEvent::FocusLost],
        1 => vec![InputEvent::Typed(*rng.pick(&['a', 'é', '"', '🍔', ' ', '/']).unwrap())],
        2 => vec![InputEvent::Down(key)],
        _ if key == Click => {
            vec![InputEvent::Pointer(at), InputEvent::Down(key), InputEvent::Up(key)]
        }
        _ => vec![InputEvent::Down(key), InputEvent::Up(key)],
    }
}

/// Leaves whatever screen is open, by the keys as they are bound now.
fn go_home(harness: &mut Harness) {
    harness.app.on_event(InputEvent::FocusLost);
    for _ in 0..8 {
        harness.wait(GRACE_TICKS);
        let bindings = harness.app.arcade.bindings();
        let key =
            |set, id| bindings.rows().iter().find(|r| (r.control.set, r.control.id) == (set, id));
        let key = |set, id| key(set, id).unwrap().keys().next().unwrap();
        let [back, up, confirm] = ["back", "up", "confirm"].map(|id| key(KeySet::Menu, id));
        let pause = key(KeySet::Shortcut, "pause");
        match harness.kind() {
            Kind::Typing => harness.tap(&[Key::Escape]),
            Kind::Play => {
                harness.tap(&[pause, up, confirm]);
                if harness.app.arcade.playing.local().is_some_and(LocalGame::is_editing) {
                    harness.tap(&[up, up, confirm]); // Yes, leave the level unsaved.
                }
            }
            Kind::Menu if harness.app.screens.len() > 1 => harness.tap(&[back]),
            Kind::Menu => {}
        }
    }
}

#[test]
fn random_keys_and_clicks_never_panic_or_trap_the_player() {
    let mut frame = blank_screen();
    for seed in 0..3 * games::ALL.len() {
        let mut harness = Harness::new();
        let mut rng = Rng::new(seed as u64);
        harness.tap(&vec![Key::Down; seed % games::ALL.len()]);
        for step in 1..=1500 {
            for event in random_event(&mut rng) {
                harness.app.on_event(event);
            }
            harness.wait(1);
            if step % 10 == 0 {
                harness.app.draw(&mut frame, &Timings::default());
            }
            if step % 150 == 0 {
                go_home(&mut harness);
                assert_eq!(harness.app.screens.len(), 1, "seed {seed}, step {step}");
            }
        }
    }
}

#[test]
fn every_game_has_sound_default_keys_and_instructions_that_fit() {
    let canvas = Canvas::new(Art::built_in());
    let ink = Ink::small(crate::gfx::Color::WHITE);
    for game in games::ALL {
        let bindings = Bindings::defaults(game.controls);
        assert!(!bindings.has_clash(), "{}", game.id);
        assert!(canvas.wrapped(game.tagline, 112, ink).len() <= 5, "{}", game.id);
        for page in game.instructions {
            let width = if page.paragraphs.len() > 5 { 216 } else { 496 };
            assert!(page.paragraphs.len() <= 10);
            for text in page.paragraphs.iter().map(|p| instructions::with_keys(p.text, &bindings)) {
                assert!(
                    !text.contains('{') && canvas.wrapped(&text, width, ink).len() <= 4,
                    "{text}"
                );
            }
        }
    }
}
