//! What all the screens share: the store, the chosen game, its keys and the run.

use super::lan::Table;
use super::run::Run;
use super::screen::Next;
use super::toasts::Toasts;
use crate::assets::SoundId;
use crate::assets::arcade::sounds;
use crate::driver::{PlatformCommand, Stage, Timings, state_line, volume_for};
use crate::engine::{Audience, Descriptor, Options, Setup, Sound};
use crate::games;
use crate::input::{Bindings, Keyboard, Point};
use crate::net::Network;
use crate::store::{Date, Settings, Store, read_level};
use crate::text::printable;
use crate::ui::Icon;

/// The group of `settings.toml` that holds the menu's keys.
const MENU_KEYS: &str = "menu";
/// The ticks between two updates of the window's title and the terminal's live line.
const REPORT_TICKS: usize = 30;

/// What the arcade is given by whoever starts it.
pub(crate) struct AppConfig {
    pub(crate) today: fn() -> Date,
    /// The seed of the first new game. Each later one takes the next.
    pub(crate) seed: u64,
    pub(crate) network: Box<dyn Network>,
    /// A window scale that holds until the player sets another.
    pub(crate) scale: Option<u8>,
    /// Whether to print a state line at the start of a game and after every tick.
    pub(crate) trace: bool,
    /// The ticks of play after which to quit. Those after a game's end count too.
    pub(crate) ticks: Option<u64>,
}

/// The state behind the screens.
pub(super) struct Arcade {
    pub(super) store: Store,
    pub(super) config: AppConfig,
    /// The game that is chosen or being played, with its keys and its start menu's options.
    pub(super) game: &'static Descriptor,
    pub(super) bindings: Bindings,
    pub(super) options: Options,
    /// The last run, and whether the player is still in it.
    pub(super) run: Option<Run>,
    pub(super) is_in_run: bool,
    /// The network game that the player is in.
    pub(super) table: Option<Table>,
    pub(super) keyboard: Keyboard,
    pub(super) pointer: Point,
    /// Ticks since the start.
    pub(super) clock: usize,
    pub(super) timings: Timings,
    pub(super) toasts: Toasts,
    /// Whether the title and the terminal show a game's live figures.
    is_reporting: bool,
    pub(super) is_inspecting: bool,
    pub(super) wants_screenshot: bool,
    /// What waits to go out at the end of the tick.
    pub(super) sounds: Vec<Sound>,
    pub(super) commands: Vec<PlatformCommand>,
    pub(super) failure: Option<String>,
}

impl Arcade {
    pub(super) fn new(store: Store, config: AppConfig) -> Self {
        let game = games::ALL[0];
        Self {
            store,
            config,
            game,
            bindings: Bindings::defaults(game.controls),
            options: Options::defaults(game.options),
            run: None,
            is_in_run: false,
            table: None,
            keyboard: Keyboard::default(),
            pointer: Point::default(),
            clock: 0,
            timings: Timings::default(),
            toasts: Toasts::default(),
            is_reporting: false,
            is_inspecting: false,
            wants_screenshot: false,
            sounds: Vec::new(),
            commands: Vec::new(),
            failure: None,
        }
    }

    pub(super) fn tick(&mut self) {
        self.clock += 1;
        self.store.notices().into_iter().for_each(|notice| self.warn(notice));
        if self.current_run().is_some_and(|run| run.stage.is_over()) {
            self.spend_tick();
        }
        if self.clock % REPORT_TICKS == 1 {
            self.report();
        }
        if self.config.ticks == Some(0) {
            self.commands.push(PlatformCommand::Quit);
        }
    }

    /// Brings the game's live line on the terminal up to date. A game that has one gets its frame
    /// rate in the window's title too.
    fn report(&mut self) {
        let line = self.current_run().and_then(|run| run.stage.game.ticker());
        let rate = line.as_ref().map(|_| format!(" - {:.0} FPS", self.timings.frame_rate));
        if std::mem::replace(&mut self.is_reporting, line.is_some()) || line.is_some() {
            self.commands
                .push(PlatformCommand::Title(format!("Blitcade{}", rate.unwrap_or_default())));
            self.commands.push(PlatformCommand::Ticker(line.unwrap_or_default()));
        }
    }

    /// Counts a tick against `--ticks`.
    pub(super) fn spend_tick(&mut self) {
        self.config.ticks = self.config.ticks.map(|ticks| ticks.saturating_sub(1));
    }

    pub(super) fn settings(&self) -> &Settings {
        self.store.settings()
    }

    /// Changes and stores the settings, and makes them heard.
    pub(super) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.store.update_settings(change);
        self.configure_sound();
    }

    pub(super) fn scale(&self) -> u8 {
        self.config.scale.unwrap_or(self.settings().window_scale)
    }

    /// Chooses a game, with the keys and options that the player left it with.
    pub(super) fn select(&mut self, game: &'static Descriptor) {
        let (bindings, problems) = bindings_for(game, self.settings());
        (self.game, self.bindings, self.options) =
            (game, bindings, Options::defaults(game.options));
        problems.into_iter().for_each(|problem| self.warn(problem));
        for (id, value) in self.store.settings().choices.get(game.id).into_iter().flatten() {
            // What is no option is the game's own memory, and a value that is gone keeps the default.
            let _ = self.options.set(id, value);
        }
    }

    /// Keeps a value for the chosen game's later runs.
    pub(super) fn remember(&mut self, key: &str, value: &str) {
        let (game, _) = (self.game.id, self.options.set(key, value));
        self.store.update_settings(|settings| {
            settings.choices.entry(game.into()).or_default().insert(key.into(), value.into());
        });
    }

    pub(super) fn store_bindings(&mut self) {
        let groups = [(MENU_KEYS, true), (self.game.id, false)];
        self.store.update_settings(|settings| {
            for (group, of_menu) in groups {
                settings.keys.insert(group.into(), self.bindings.changes(of_menu));
            }
            settings.keys.retain(|_, changes| !changes.is_empty());
        });
    }

    pub(super) fn current_run(&self) -> Option<&Run> {
        self.run.as_ref().filter(|_| self.is_in_run)
    }

    /// The game that is on screen or behind a menu, whether it is played here or over a network.
    pub(super) fn stage(&self) -> Option<&Stage> {
        self.table.as_ref().map_or(self.current_run().map(|run| &run.stage), Table::stage)
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        self.config.seed = self.config.seed.wrapping_add(1);
        self.config.seed
    }

    /// A setup of the chosen game for a person to play, with no level file read yet.
    pub(super) fn setup(&mut self, options: Options) -> Setup {
        let memory = self.settings().choices.get(self.game.id).cloned().unwrap_or_default();
        Setup { seed: self.next_seed(), options, level: None, memory, audience: Audience::Player }
    }

    /// Starts a new game of the chosen one, which succeeds any that is in play, or says why it cannot.
    pub(super) fn start(&mut self, options: Options) -> Next {
        let mut setup = self.setup(options);
        let game = read_level(&setup.options, Some(&self.store)).and_then(|level| {
            setup.level = level;
            match self.current_run() {
                Some(run) => run.stage.game.successor(&setup),
                None => (self.game.start)(&setup),
            }
        });
        match game {
            Ok(game) => self.begin(Run::new(Stage::new(self.game, game), setup, None)),
            Err(message) => self.refuse(message),
        }
    }

    /// Plays on from the last run: by its sequel `index` if it has that, or else afresh.
    pub(super) fn play_again(&mut self, index: usize) -> Next {
        let seed = self.next_seed();
        let Some(run) = &self.run else { return Next::Stay };
        let setup = run.setup.clone();
        let Some(game) = run.stage.game.sequel(index, seed) else {
            return self.start(setup.options);
        };
        let mut sequel = Run::new(Stage::new(self.game, game), setup, None);
        if sequel.stored_level == run.level() {
            sequel.stored_level.clone_from(&run.stored_level);
        }
        self.begin(sequel)
    }

    /// Puts the score of a run that stops short on its board.
    pub(super) fn abandon_run(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|_| self.is_in_run) {
            run.abandon(&mut self.store, (self.config.today)());
        }
    }

    /// Makes `run` the one that is played.
    pub(super) fn begin(&mut self, mut run: Run) -> Next {
        self.abandon_run();
        if self.config.trace {
            run.stage.finish_thinking();
            self.commands.push(PlatformCommand::Print(state_line(&run.stage)));
        }
        self.run = Some(run);
        Next::Play
    }

    #[inline(never)]
    pub(super) fn sound(&mut self, id: SoundId) {
        self.sounds.push(Sound { id, pan: 0.0, pitch: 1.0 });
    }

    /// Tells the player of a problem, on screen and on standard error, once.
    #[inline(never)]
    pub(super) fn warn(&mut self, message: String) {
        if self.toasts.tell_once(printable(&message)) {
            self.commands.push(PlatformCommand::Warn(message));
        }
    }

    /// Tells the player why what they just asked for cannot be done.
    #[inline(never)]
    pub(super) fn refuse(&mut self, message: String) -> Next {
        self.sound(sounds::MENU_REFUSE);
        self.toasts.tell(Icon::Warning, printable(&message));
        self.commands.push(PlatformCommand::Warn(message));
        Next::Stay
    }

    /// Tells the speaker the volumes, and what own music to play.
    pub(super) fn configure_sound(&mut self) {
        let own = if self.settings().own_music { self.store.music_files() } else { Vec::new() };
        self.commands.extend([
            PlatformCommand::Sound(volume_for(self.store.settings())),
            PlatformCommand::OwnMusic(own),
        ]);
    }
}

/// Closing the window loses no score.
impl Drop for Arcade {
    fn drop(&mut self) {
        self.abandon_run();
    }
}

/// A game's keys as the player has bound them, and a line for each mapping that will not do.
pub(crate) fn bindings_for(game: &Descriptor, settings: &Settings) -> (Bindings, Vec<String>) {
    let (mut bindings, mut problems) = (Bindings::defaults(game.controls), Vec::new());
    for (group, of_menu) in [(MENU_KEYS, true), (game.id, false)] {
        let errors = settings.keys.get(group).map(|changes| bindings.apply(of_menu, changes));
        let told =
            |error| format!("settings.toml: keys.{group}: {error}; its default keys are used");
        problems.extend(errors.into_iter().flatten().map(told));
    }
    (bindings, problems)
}
