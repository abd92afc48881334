//! What the screens share.

use super::chase::Chase;
use super::clipboard::Clipboard;
use super::devices::Devices;
use super::level_work::LevelWork;
use super::local_game::LocalGame;
use super::output::Output;
use super::placement::{self, WindowFlags};
use super::playing::Playing;
use super::save_state::SaveState;
use super::scorekeeper::{offered_name, replay_of};
use super::selection::Selection;
use crate::assets::SoundId;
use crate::driver::{
    Challenge, Placement, PlatformCommand, Practice, Replay, Run, Timings, state_line, volume_for,
};
use crate::engine::{Audience, Descriptor, Options, Setup};
use crate::games;
use crate::input::{Bindings, Caps};
use crate::net::Network;
use crate::store::{Date, ReplaySlot, Settings, Store};
use crate::ui::Icon;

/// What the arcade is given by whoever starts it.
pub(crate) struct AppConfig {
    /// The day where the player is, which scores and medals are dated with.
    pub(crate) today: fn() -> Date,
    /// The day of the daily challenges.
    pub(crate) utc_today: fn() -> Date,
    /// The seed of the first new game. Each later one takes the next.
    pub(crate) seed: u64,
    pub(crate) network: Box<dyn Network>,
    pub(crate) clipboard: Box<dyn Clipboard>,
    pub(crate) window: WindowFlags,
    /// Whether to print a state line at the start of a game and after every tick.
    pub(crate) trace: bool,
    /// The ticks of play after which to quit. Those after a game's end count too.
    pub(crate) ticks: Option<u64>,
}

/// The state behind the screens. Each part guards its own; what only the shell needs is not here.
pub(super) struct Arcade {
    pub(super) store: Store,
    pub(super) selected: Selection,
    pub(super) playing: Playing,
    pub(super) saves: SaveState,
    pub(super) level_work: LevelWork,
    pub(super) devices: Devices,
    pub(super) output: Output,
    config: AppConfig,
    clock: usize,
    timings: Timings,
    placement: Placement,
    /// The local run that was left last, for the command line to save or print.
    left_run: Option<Run>,
}

impl Arcade {
    pub(super) fn new(store: Store, config: AppConfig) -> Self {
        let mut output = Output::default();
        let selected =
            Selection::new(games::ALL[0], store.settings(), Caps::default(), &mut output);
        let placement = placement::initial(store.settings(), config.window);
        let mut arcade = Self {
            store,
            selected,
            playing: Playing::Nothing,
            saves: SaveState::default(),
            level_work: LevelWork::default(),
            devices: Devices::default(),
            output,
            config,
            clock: 0,
            timings: Timings::default(),
            placement,
            left_run: None,
        };
        arcade.configure_sound();
        arcade
    }

    pub(super) fn tick(&mut self) {
        self.clock += 1;
        if let Err(message) = self.level_work.tick(&self.playing, &mut self.store) {
            self.output.warn(message);
        }
        for notice in self.store.notices() {
            self.output.warn(notice);
        }
        if self.playing.local().is_some_and(|local| local.run.is_over()) {
            self.spend_tick();
        }
        if self.is_out_of_ticks() {
            self.output.send(PlatformCommand::Quit);
        }
    }

    /// Ticks since the start.
    pub(super) fn clock(&self) -> usize {
        self.clock
    }

    pub(super) fn timings(&self) -> Timings {
        self.timings
    }

    pub(super) fn set_timings(&mut self, timings: Timings) {
        self.timings = timings;
    }

    pub(super) fn today(&self) -> Date {
        (self.config.today)()
    }

    pub(super) fn utc_today(&self) -> Date {
        (self.config.utc_today)()
    }

    pub(super) fn network(&self) -> &dyn Network {
        &*self.config.network
    }

    pub(super) fn clipboard(&mut self) -> &mut dyn Clipboard {
        &mut *self.config.clipboard
    }

    pub(super) fn is_tracing(&self) -> bool {
        self.config.trace
    }

    /// Counts a tick against `--ticks`.
    pub(super) fn spend_tick(&mut self) {
        self.config.ticks = self.config.ticks.map(|ticks| ticks.saturating_sub(1));
    }

    pub(super) fn is_out_of_ticks(&self) -> bool {
        self.config.ticks == Some(0)
    }

    pub(super) fn next_seed(&mut self) -> u64 {
        self.config.seed = self.config.seed.wrapping_add(1);
        self.config.seed
    }

    pub(super) fn placement(&self) -> Placement {
        self.placement
    }

    /// Asks for the window to be changed, and remembers that.
    pub(super) fn place(&mut self, placement: Placement) {
        self.output.send(PlatformCommand::Place(placement));
        self.remember_placement(placement);
    }

    /// Keeps a change of the window for the next start.
    pub(super) fn remember_placement(&mut self, new: Placement) {
        let old = self.placement;
        self.placement = new;
        self.store.update_settings(|settings| placement::store_change(old, new, settings));
    }

    /// The game that is chosen or being played.
    pub(super) fn game(&self) -> &'static Descriptor {
        self.selected.game
    }

    pub(super) fn bindings(&self) -> &Bindings {
        &self.selected.bindings
    }

    pub(super) fn select(&mut self, game: &'static Descriptor) {
        let caps = self.bindings().caps.clone();
        self.selected = Selection::new(game, self.store.settings(), caps, &mut self.output);
    }

    pub(super) fn settings(&self) -> &Settings {
        self.store.settings()
    }

    /// Changes and stores the settings, and makes them heard.
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.store.update_settings(change);
        self.configure_sound();
    }

    /// Keeps a value for the chosen game's later runs.
    pub(super) fn remember(&mut self, key: &str, value: &str) {
        self.selected.remember(key, value, &mut self.store);
    }

    pub(super) fn sound(&mut self, id: SoundId) {
        self.output.sound(id);
    }

    /// A setup of the chosen game for a person to play, with no level file read yet.
    pub(super) fn setup(&mut self, options: Options) -> Setup {
        let memory = self.settings().choices.get(self.game().id).cloned().unwrap_or_default();
        let unattended = Setup::new(self.game().options, self.next_seed());
        let progress = self.store.progress(self.game().id);
        Setup { options, memory, progress, audience: Audience::Player, ..unattended }
    }

    /// Makes `local` the game that is played.
    pub(super) fn begin(&mut self, mut local: LocalGame) {
        self.end_run();
        self.level_work.begin(local.run.game());
        if let Some(challenge) = local.run.challenge() {
            self.begin_challenge(challenge, &mut local);
        }
        local.chase = Chase::new(&local.run, &self.store);
        self.seat_players(&local);
        self.playing = Playing::Local(Box::new(local));
        self.trace();
    }

    fn begin_challenge(&mut self, challenge: Challenge, local: &mut LocalGame) {
        if challenge.date != self.utc_today() {
            local.run.mark_practice(Practice::OtherDay);
        }
        // A challenge is played in one go, and must not ask to replace a real game's save.
        self.saves.has_declined_autosave = true;
        let twist = challenge.twist();
        self.output.tell(Icon::Trophy, format!("{}: {}", twist.label, twist.help));
    }

    fn seat_players(&mut self, local: &LocalGame) {
        let is_first_round = !self.devices.seating.is_shared();
        self.devices.seat_for(local.run.game());
        self.devices.update_caps(&mut self.selected.bindings.caps);
        if self.devices.has_pad_to_seat() && is_first_round {
            self.output.tell(Icon::Tick, "To take a seat, press a button on your gamepad".into());
        }
    }

    /// Like [`begin`](Self::begin), for a game whose level file, if it has one, has just been read.
    pub(super) fn begin_from_files(&mut self, local: LocalGame) {
        let level = local.run.setup().and_then(|setup| setup.level);
        self.begin(local);
        if let Some(file) = level {
            self.level_work.opened_from(&file, self.selected.game.id, &self.store);
        }
    }

    /// Prints the local run's state line, if a trace was asked for.
    pub(super) fn trace(&mut self) {
        if let Some(local) = self.playing.local_mut().filter(|_| self.config.trace) {
            local.run.finish_thinking();
            self.output.send(PlatformCommand::Print(state_line(local.run.game())));
        }
    }

    /// Puts the score of a local run that stops short on its board.
    pub(super) fn abandon_run(&mut self) {
        let today = self.today();
        if let Some(local) = self.playing.local_mut() {
            local.scorekeeper.abandon(&local.run, &mut self.store, today);
            local.medal_keeper.store_totals(&local.run, &mut self.store);
        }
    }

    /// Stops playing the local run, if there is one, and suspends it if a person may want to go on.
    pub(super) fn leave_run(&mut self) {
        if let Some(local) = self.playing.local().filter(|local| local.is_attended())
            && let Err(message) = self.saves.suspend(&local.run, &mut self.store)
        {
            self.output.warn(message);
        }
        self.end_run();
    }

    /// Every way out of a run comes through here. Restarting and loading give it up on purpose.
    fn end_run(&mut self) {
        self.level_work.observe(&self.playing);
        if let Err(message) = self.level_work.flush(&mut self.store) {
            self.output.warn(message);
        }
        self.abandon_run();
        self.keep_last_replay();
        if let Some(local) = self.playing.take_local() {
            self.saves.forget(&local.run);
            self.left_run = Some(local.run);
        }
    }

    /// What is being played, so far.
    pub(super) fn replay(&self) -> Option<Replay> {
        match &self.playing {
            Playing::Nothing => None,
            Playing::Local(local) => Some(replay_of(&local.run, &self.store, self.today())),
            Playing::Network(net) => {
                net.online.record.replay(&offered_name(&self.store), self.today())
            }
        }
    }

    /// Stores what a person is playing as its game's last run.
    pub(super) fn keep_last_replay(&mut self) {
        if self.playing.is_attended()
            && let Some(replay) = self.replay().filter(|replay| replay.steps() > 0)
        {
            self.store.write_replay(replay.game.id, ReplaySlot::Last, &replay.to_text());
        }
    }

    /// The local run that is being played, or else the last that was.
    pub(super) fn last_run(&self) -> Option<&Run> {
        self.playing.local().map(|local| &local.run).or(self.left_run.as_ref())
    }

    /// Tells the speaker the volumes, and what own music to play.
    fn configure_sound(&mut self) {
        let own = if self.settings().own_music { self.store.music_files() } else { Vec::new() };
        self.output.send(PlatformCommand::Sound(volume_for(self.store.settings())));
        self.output.send(PlatformCommand::OwnMusic(own));
    }
}

/// Nothing is lost even if the arcade is dropped without being closed.
impl Drop for Arcade {
    fn drop(&mut self) {
        self.leave_run();
    }
}
