//! The arcade, driven by events as a window would drive it.

mod lan;
mod leaving;

use tempfile::TempDir;

use super::*;
use crate::assets::Art;
use crate::games;
use crate::input::{Bindings, KeySet, Point};
use crate::math::Rng;
use crate::net::tests::ether::{Ether, Weather};
use crate::store::{BoardId, Date, Score};
use crate::ui::{Ink, blank_screen};

/// An arcade with a data folder of its own.
struct Visit {
    app: App,
    folder: TempDir,
    commands: Vec<PlatformCommand>,
}

impl Visit {
    fn new() -> Self {
        Self::with_folder(TempDir::new().unwrap())
    }

    fn with_folder(folder: TempDir) -> Self {
        Self::on_network(folder, Ether::new(0, Weather::FAIR))
    }

    /// Its network is in memory, so that no key can make a test broadcast.
    fn on_network(folder: TempDir, ether: Ether) -> Self {
        let (today, network) = (|| Date::from_unix(0), Box::new(ether));
        let config = AppConfig { today, seed: 0, network, scale: None, trace: false, ticks: None };
        let app = App::new(Store::open(Some(folder.path().into())), config);
        Self { app, folder, commands: Vec::new() }
    }

    /// Enter twice is playing the first game.
    fn playing() -> Self {
        let mut visit = Self::new();
        visit.tap(&[Key::Enter, Key::Enter]);
        assert_eq!(visit.kind(), Kind::Play);
        visit
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.commands.extend(self.app.tick()));
    }

    fn hold(&mut self, key: Key, ticks: u32) {
        self.app.on_event(InputEvent::Down(key));
        self.wait(ticks);
        self.app.on_event(InputEvent::Up(key));
        self.wait(1);
    }

    fn tap(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.hold(key, 1));
    }

    fn click(&mut self, x: i16, y: i16) {
        self.app.on_event(InputEvent::Pointer(Point { x, y }));
        self.tap(&[Key::Click]);
    }

    /// Taps a key until the game is over.
    fn lose_by_tapping(&mut self, key: Key) {
        while !self.run().stage.is_over() {
            self.tap(&[key]);
        }
    }

    fn wait_for_the_end_screen(&mut self) {
        self.wait(self.app.arcade.game.outro + GRACE_TICKS + 2);
    }

    fn draws(&mut self) -> bool {
        self.app.draw(&mut blank_screen(), &Timings::default())
    }

    fn kind(&mut self) -> Kind {
        self.app.top().0.kind()
    }

    fn run(&self) -> &run::Run {
        self.app.arcade.run.as_ref().unwrap()
    }

    fn ticks(&self) -> u64 {
        self.run().stage.game.ticks()
    }

    fn scores_on_disk(&self) -> Vec<Score> {
        let board = BoardId { game: "short-order".into(), mode: "standard".into() };
        Store::open(Some(self.folder.path().into())).board(&board).to_vec()
    }

    fn warnings(&self) -> usize {
        self.commands.iter().filter(|order| matches!(order, PlatformCommand::Warn(_))).count()
    }
}

#[test]
fn a_score_is_on_disk_at_once_and_then_takes_a_name_of_twenty_characters() {
    let mut visit = Visit::playing();
    visit.lose_by_tapping(Key::Space);
    assert_eq!(visit.scores_on_disk()[0].points, visit.run().stage.game.score());
    visit.wait_for_the_end_screen();
    "Zoë \"🍔\" d'Été, the first".chars().for_each(|c| visit.app.on_event(InputEvent::Typed(c)));
    visit.tap(&[Key::M, Key::P]);
    visit.hold(Key::R, 60);
    assert!(visit.draws() && visit.kind() == Kind::Typing && visit.app.arcade.settings().music_on);
    visit.tap(&[Key::Enter]);
    assert!(visit.draws());
    assert_eq!(visit.scores_on_disk()[0].name, "Zoë \"🍔\" d'Été, the f");
    visit.tap(&[Key::Enter]);
    assert_eq!(visit.app.screens.len(), 1);
    assert_eq!(run::offered_name(&visit.app.arcade.store), "Zoë \"🍔\" d'Été, the f");
}

#[test]
fn the_end_screen_waits_half_a_second_and_then_enter_plays_again() {
    let mut visit = Visit::playing();
    while visit.kind() == Kind::Play {
        visit.wait(1);
    }
    visit.tap(&[Key::Enter]);
    assert!(visit.run().stage.is_over() && visit.scores_on_disk().is_empty());
    visit.wait(GRACE_TICKS);
    visit.tap(&[Key::Enter]);
    assert!(visit.kind() == Kind::Play && visit.ticks() < 3);
}

#[test]
fn a_key_still_held_from_play_types_nothing() {
    let mut visit = Visit::playing();
    visit.app.on_event(InputEvent::Down(Key::Z));
    visit.lose_by_tapping(Key::Space);
    visit.wait_for_the_end_screen();
    for event in [InputEvent::Down(Key::Z), InputEvent::Typed('z'), InputEvent::Down(Key::Enter)] {
        visit.app.on_event(event);
    }
    assert_eq!(visit.app.arcade.settings().last_name, "Player");
}

#[test]
fn a_larger_window_is_kept_only_if_the_player_confirms_it() {
    use Key::*;
    let mut visit = Visit::new();
    visit.tap(&[Up, Up, Enter, Down, Down, Down, Down, Right]);
    assert_eq!((visit.app.presentation().scale, visit.app.arcade.settings().window_scale), (3, 2));
    visit.wait(seconds(8.0));
    assert_eq!(visit.app.presentation().scale, 2);
    visit.tap(&[Right, Enter]);
    assert_eq!((visit.app.presentation().scale, visit.app.arcade.settings().window_scale), (3, 3));
}

#[test]
fn a_player_who_keeps_clicking_does_not_dismiss_the_end_screen() {
    let mut visit = Visit::playing();
    visit.lose_by_tapping(Key::Space);
    (0..300).for_each(|_| visit.click(400, 286));
    assert_eq!(visit.kind(), Kind::Typing);
}

#[test]
fn a_save_of_a_practice_run_loads_as_practice() {
    use crate::engine::{Request, SaveSlot};
    let mut visit = Visit::new();
    let has_saves = |game: &&crate::engine::Descriptor| {
        (game.start)(&Setup::new(game.options, 0)).unwrap().save().is_some()
    };
    let arcade = &mut visit.app.arcade;
    arcade.select(games::ALL.iter().copied().find(has_saves).unwrap());
    let _ = arcade.start(arcade.options.clone());
    arcade.is_in_run = true;
    for was_helped in [false, true] {
        arcade.run.as_mut().unwrap().was_helped = was_helped;
        let _ = requests::carry_out(Request::Save(SaveSlot::Manual), arcade);
        let loaded = requests::carry_out(Request::Load(SaveSlot::Manual), arcade);
        assert!(matches!(loaded, Next::Play));
        assert_eq!(arcade.run.as_ref().unwrap().is_practice(), was_helped);
    }
}

#[test]
fn pause_halts_the_game_and_draws_nothing() {
    for event in [InputEvent::Down(Key::Escape), InputEvent::Down(Key::P), InputEvent::FocusLost] {
        let mut visit = Visit::playing();
        visit.app.on_event(event);
        visit.app.on_event(InputEvent::Up(Key::P));
        let ticks = visit.ticks();
        assert!(visit.draws());
        visit.wait(100);
        assert!(!visit.draws() && visit.ticks() == ticks);
        visit.tap(&[Key::P]);
        assert!(visit.ticks() > ticks);
    }
}

#[test]
fn restart_must_be_held_and_happens_once() {
    let mut visit = Visit::playing();
    visit.hold(Key::R, 25);
    assert!(visit.ticks() > 25);
    visit.hold(Key::R, 100);
    assert_eq!(visit.ticks(), 71);
}

#[test]
fn rewinding_keeps_the_score_so_far_and_makes_the_rest_practice() {
    let mut visit = Visit::playing();
    visit.tap(&[Key::Space; 60]);
    let (ticks, points) = (visit.ticks(), visit.run().stage.game.score());
    visit.hold(Key::Backspace, 50);
    assert!(visit.ticks() == ticks - 49 && visit.run().is_practice());
    visit.lose_by_tapping(Key::Space);
    visit.wait(30);
    visit.hold(Key::Backspace, 10);
    assert!(!visit.run().stage.is_over());
    assert_eq!(visit.scores_on_disk().iter().map(|s| s.points).collect::<Vec<_>>(), [points]);
}

#[test]
fn half_speed_ticks_half_as_often_and_stays_off_the_boards() {
    let mut visit = Visit::playing();
    visit.app.arcade.change_settings(&|settings| settings.game_speed = 50);
    let ticks = visit.ticks();
    visit.wait(100);
    assert_eq!(visit.ticks(), ticks + 50);
    visit.lose_by_tapping(Key::Space);
    assert!(visit.run().stage.game.score() > 0 && visit.scores_on_disk().is_empty());
}

#[test]
fn a_remapped_key_plays_and_is_kept_until_the_defaults_are_restored() {
    use Key::*;
    let mut visit = Visit::new();
    visit.tap(&[Enter, Up, Up, Enter, Down, Down, Enter, M]);
    assert!(visit.app.arcade.settings().music_on);
    let mut visit = Visit::with_folder(visit.folder);
    visit.tap(&[Enter, Enter, M, Space]);
    assert_eq!(visit.run().columns()["shots_fired"], 1);
    assert!(!visit.app.arcade.settings().music_on, "the clash gave Space to the music");
    visit.tap(&[Escape, Up, Up, Enter, Up, Enter]);
    assert!(visit.app.arcade.settings().keys.is_empty());
}

#[test]
fn a_tap_of_escape_cancels_remapping_and_a_long_press_binds_it() {
    use Key::*;
    let mut visit = Visit::new();
    visit.tap(&[Enter, Up, Up, Enter, Enter, Escape]);
    assert!(visit.kind() == Kind::Menu && visit.app.arcade.settings().keys.is_empty());
    visit.tap(&[Enter]);
    visit.hold(Escape, seconds(1.0));
    assert_eq!(visit.app.arcade.bindings.rows()[0].keys().next(), Some(Escape));
}

#[test]
fn the_mouse_alone_starts_plays_pauses_signs_and_quits() {
    let mut visit = Visit::new();
    visit.click(100, 80);
    visit.click(400, 121);
    visit.click(626, 12);
    assert!(visit.app.arcade.is_in_run && visit.kind() == Kind::Menu);
    visit.click(320, 148);
    visit.lose_by_tapping(Key::Click);
    visit.wait_for_the_end_screen();
    visit.click(168, 242);
    visit.click(250, 284);
    assert_eq!(visit.scores_on_disk()[0].name, "A");
    visit.click(90, 330);
    visit.click(190, 326);
    assert!(visit.commands.iter().any(|order| matches!(order, PlatformCommand::Quit)));
}

#[test]
fn an_idle_launcher_runs_attract_mode_until_a_key_is_pressed() {
    let mut visit = Visit::new();
    visit.wait(seconds(31.0));
    assert!(visit.app.screens.len() == 2 && visit.draws());
    visit.tap(&[Key::Enter]);
    assert_eq!(visit.app.screens.len(), 1);
}

#[test]
fn a_screenshot_is_saved_and_its_message_goes_away() {
    let mut visit = Visit::playing();
    visit.tap(&[Key::F3, Key::Escape, Key::F12]);
    assert!(visit.draws());
    let file = std::fs::read_dir(visit.folder.path().join("screenshots")).unwrap().next().unwrap();
    assert_eq!(image::image_dimensions(file.unwrap().path()).unwrap(), (640, 360));
    visit.tap(&[Key::Escape]);
    visit.wait(seconds(9.0));
    assert!(!(0..600).any(|_| visit.app.arcade.toasts.tick()));
}

#[test]
fn a_folder_that_cannot_be_written_is_told_once_and_play_goes_on() {
    let mut visit = Visit::playing();
    std::fs::remove_dir_all(visit.folder.path()).unwrap();
    std::fs::write(visit.folder.path(), "a file in the folder's place").unwrap();
    visit.tap(&[Key::M, Key::M]);
    visit.lose_by_tapping(Key::Space);
    visit.wait_for_the_end_screen();
    std::fs::remove_file(visit.folder.path()).unwrap();
    assert_eq!((visit.kind(), visit.warnings()), (Kind::Typing, 1));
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
fn go_home(visit: &mut Visit) {
    visit.app.on_event(InputEvent::FocusLost);
    for _ in 0..8 {
        visit.wait(GRACE_TICKS);
        let bindings = &visit.app.arcade.bindings;
        let key =
            |set, id| bindings.rows().iter().find(|r| (r.control.set, r.control.id) == (set, id));
        let key = |set, id| key(set, id).unwrap().keys().next().unwrap();
        let [back, up, confirm] = ["back", "up", "confirm"].map(|id| key(KeySet::Menu, id));
        let pause = key(KeySet::Shortcut, "pause");
        match visit.kind() {
            Kind::Typing => visit.tap(&[Key::Escape]),
            Kind::Play => visit.tap(&[pause, up, confirm]),
            Kind::Menu if visit.app.screens.len() > 1 => visit.tap(&[back]),
            Kind::Menu => {}
        }
    }
}

#[test]
fn random_keys_and_clicks_never_panic_or_trap_the_player() {
    let mut frame = blank_screen();
    for seed in 0..3 * games::ALL.len() {
        let (mut visit, mut rng) = (Visit::new(), Rng::new(seed as u64));
        visit.tap(&vec![Key::Down; seed % games::ALL.len()]);
        for step in 1..=1500 {
            random_event(&mut rng).into_iter().for_each(|event| visit.app.on_event(event));
            visit.wait(1);
            if step % 10 == 0 {
                visit.app.draw(&mut frame, &Timings::default());
            }
            if step % 150 == 0 {
                go_home(&mut visit);
                assert_eq!(visit.app.screens.len(), 1, "seed {seed}, step {step}");
            }
        }
    }
}

#[test]
fn every_game_has_sound_default_keys_and_instructions_that_fit() {
    let (canvas, ink) = (Canvas::new(Art::built_in()), Ink::small(crate::gfx::Color::WHITE));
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
