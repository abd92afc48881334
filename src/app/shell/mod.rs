//! The arcade as a program for a window: it keeps the stack of screens, and ticks and draws them.
//!
//! The launcher is always at the bottom of the stack. Only the top screen gets input and ticks.

mod device_events;
mod routing;
#[cfg(test)]
mod tests;

use super::arcade::{AppConfig, Arcade};
use super::launcher::Launcher;
use super::local_game::LocalGame;
use super::net_game::{JoinedFrom, NetGame};
use super::play::Play;
use super::playing::Playing;
use super::scorekeeper::replay_of;
use super::screen::{GRACE_TICKS, Kind, Next, Screen};
use super::shortcuts::Shortcuts;
use super::status_line::StatusLine;
use super::strokes::Strokes;
use super::toasts::Spot;
use super::{inspector, lan, lan_tick, replays};
use crate::assets::Art;
use crate::driver::{
    Autopilot, Placement, PlatformCommand, Practice, Presentation, Program, Replay, Run, Timings,
};
use crate::engine::AnyGame;
use crate::gfx::{DrawList, Framebuffer};
use crate::input::{InputEvent, Key};
use crate::net::Online;
use crate::store::Store;
use crate::ui::Canvas;

/// The whole arcade.
pub(crate) struct App {
    arcade: Arcade,
    screens: Vec<Box<dyn Screen>>,
    shortcuts: Shortcuts,
    status_line: StatusLine,
    strokes: Strokes,
    /// Ticks for which input is still ignored.
    grace: u32,
    art: Box<Art>,
    /// The game that was chosen at the last frame, and its art set if it was being played.
    art_in_use: (&'static str, Option<usize>),
    /// The memory of the last frame's draw list.
    spare_list: DrawList<'static>,
    /// Whether the last picture is out of date.
    is_stale: bool,
}

impl App {
    /// The arcade, at its launcher.
    pub(crate) fn new(store: Store, config: AppConfig) -> Self {
        let (art, skin_problems) = store.art();
        let mut arcade = Arcade::new(store, config);
        for problem in skin_problems {
            arcade.output.warn(problem);
        }
        Self {
            arcade,
            screens: vec![Box::new(Launcher::default())],
            shortcuts: Shortcuts::default(),
            status_line: StatusLine::default(),
            strokes: Strokes::default(),
            grace: 0,
            art,
            art_in_use: Default::default(),
            spare_list: DrawList::new(),
            is_stale: true,
        }
    }

    /// Stores the work in hand once the window has gone. Returns the warnings that are yet to be seen.
    pub(crate) fn close(&mut self) -> Vec<String> {
        self.arcade.leave_run();
        let mut warnings = self.arcade.store.notices();
        for command in self.arcade.output.flush(Default::default()) {
            if let PlatformCommand::Warn(message) = command {
                warnings.push(message);
            }
        }
        warnings
    }

    /// Goes straight into play. A game that has had ticks came from any file at all, so it is practice.
    pub(crate) fn play(&mut self, mut run: Run, autopilot: Option<Autopilot>) {
        if run.game().ticks() > 0 {
            run.mark_practice(Practice::Loaded);
        }
        self.arcade.select(run.descriptor());
        self.arcade.begin_from_files(LocalGame::new(run, autopilot));
        self.follow(Next::Play);
    }

    /// Goes straight into a network game.
    pub(crate) fn play_online(&mut self, online: Online) {
        self.arcade.select(online.room().game);
        let net = NetGame::new(online, JoinedFrom::CommandLine);
        self.arcade.playing = Playing::Network(Box::new(net));
        self.follow(Next::Play);
    }

    /// Goes straight to the viewer.
    pub(crate) fn watch(&mut self, replay: Replay) {
        self.arcade.select(replay.game);
        self.follow(replays::watch(replay));
    }

    /// The replay of the game that was played last, here or over the network.
    pub(crate) fn last_replay(&self) -> Option<Replay> {
        let Arcade { store, .. } = &self.arcade;
        let left = || self.last_run().map(|run| replay_of(run, store, self.arcade.today()));
        self.arcade.replay().or_else(left)
    }

    /// The run that was played last on this machine alone.
    pub(crate) fn last_run(&self) -> Option<&Run> {
        self.arcade.last_run()
    }

    /// The game that was played last. Of a network game, it is what was confirmed.
    pub(crate) fn last_game(&self) -> Option<&dyn AnyGame> {
        match self.arcade.playing.net() {
            Some(net) => net.online.record.last.as_deref(),
            None => self.last_run().map(Run::game),
        }
    }

    /// Why it quit, if that was a failure.
    pub(crate) fn failure(&self) -> Option<&str> {
        self.arcade.output.failure()
    }

    fn top(&self) -> &dyn Screen {
        &**self.screens.last().expect("the launcher stays")
    }

    /// The top screen, and what it works on.
    fn top_mut(&mut self) -> (&mut dyn Screen, &mut Arcade) {
        (&mut **self.screens.last_mut().expect("the launcher stays"), &mut self.arcade)
    }

    fn follow(&mut self, next: Next) {
        let was_playing = self.top().kind() == Kind::Play;
        match next {
            Next::Stay => return,
            Next::Quit => return self.arcade.output.send(PlatformCommand::Quit),
            Next::Open(screen) => self.screens.push(screen),
            Next::Become(screen) => {
                self.close_top();
                self.screens.push(screen);
            }
            Next::Close => self.go_back(),
            Next::Play => self.show_play(),
            Next::Home => self.go_home(),
        }
        let has_title = self.screens.iter().any(|screen| screen.is_title());
        self.arcade.selected.is_open =
            has_title || !matches!(self.arcade.playing, Playing::Nothing);
        self.arcade.output.toasts.move_on();
        self.strokes.ignore_held_keys();
        self.grace = if was_playing && self.top().opens_unprompted() { GRACE_TICKS } else { 0 };
        self.is_stale = true;
    }

    fn close_top(&mut self) {
        if self.screens.len() > 1 {
            self.screens.pop();
        }
    }

    fn go_back(&mut self) {
        self.close_top();
        let (screen, arcade) = self.top_mut();
        screen.on_uncovered(arcade);
    }

    fn show_play(&mut self) {
        self.screens.truncate(1);
        self.screens.push(match self.arcade.playing.net() {
            Some(net) => lan::screen(net),
            None => Box::new(Play::default()),
        });
    }

    fn go_home(&mut self) {
        self.screens.truncate(1);
        self.arcade.leave_run();
    }

    /// Ticks a network game, which goes on behind every screen and may change several at once.
    fn tick_net_game(&mut self) {
        let kind = self.top().kind();
        for next in lan_tick::tick(&mut self.arcade, kind) {
            self.follow(next);
            if kind != Kind::Menu && self.top().opens_unprompted() {
                self.grace = GRACE_TICKS;
            }
        }
        self.is_stale |= self.arcade.playing.net().is_some_and(|net| net.scene().is_some());
    }

    fn tick_screen(&mut self) {
        let kind = self.top().kind();
        if kind != Kind::Play {
            // Taps that no game sees must not wait for the next one that does.
            self.arcade.devices.sample();
        }
        let restart = self.shortcuts.tick(kind, &mut self.arcade);
        let (screen, arcade) = self.top_mut();
        let next = restart.unwrap_or_else(|| screen.tick(arcade));
        let is_due = screen.redraws_every().is_some_and(|ticks| arcade.clock() % ticks == 0);
        let toasts_changed = arcade.output.toasts.tick();
        self.is_stale |= is_due || toasts_changed || self.shortcuts.is_counting();
        self.follow(next);
    }

    /// Frees the games' decoded art when the player moves on to another game or art set, or into or
    /// out of play.
    fn free_unused_art(&mut self) {
        let art_set = self.arcade.playing.scene().map(|scene| scene.game.art_set());
        let in_use = (self.arcade.game().id, art_set);
        if in_use != self.art_in_use {
            self.art_in_use = in_use;
            self.art.forget_games();
        }
    }

    /// Draws the top screen, with those that show through it, and all that lies over every screen.
    fn draw_screens(&self, canvas: &mut Canvas, frame: &mut Framebuffer) {
        let arcade = &self.arcade;
        if arcade.selected.is_open {
            canvas.theme = arcade.game().front.theme;
        }
        let lowest = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        self.screens[lowest].draw_backdrop(canvas, frame, arcade);
        for screen in &self.screens[lowest..] {
            screen.draw(canvas, arcade);
        }
        self.shortcuts.draw(canvas);
        let is_playing = self.top().kind() == Kind::Play;
        if self.shortcuts.is_inspecting() {
            inspector::draw(canvas, arcade, is_playing);
        }
        arcade.output.toasts.draw(canvas, self.toast_spot());
    }

    /// Where a message covers no logo and no toolbar.
    fn toast_spot(&self) -> Spot {
        let editor = self.arcade.playing.scene().and_then(|scene| scene.game.editor());
        match self.top().kind() {
            Kind::Play if editor.is_some_and(|editor| editor.is_editing()) => Spot::Lower,
            Kind::Play => Spot::OverPlay,
            _ if self.top().shows_logo() => Spot::Lower,
            _ => Spot::Top,
        }
    }
}

impl Program for App {
    fn on_event(&mut self, event: InputEvent) {
        let next = self.route(event);
        self.is_stale = true;
        self.follow(next);
    }

    fn tick(&mut self) -> Vec<PlatformCommand> {
        self.grace = self.grace.saturating_sub(1);
        self.arcade.tick();
        self.status_line.tick(&mut self.arcade);
        self.tick_net_game();
        self.tick_screen();
        let soundscape = self.top().soundscape(&self.arcade);
        self.arcade.output.flush(soundscape)
    }

    fn draw(&mut self, frame: &mut Framebuffer, timings: &Timings) -> bool {
        self.arcade.set_timings(*timings);
        if !self.is_stale {
            return false;
        }
        self.is_stale = false;
        self.free_unused_art();
        let mut canvas = Canvas::reusing(std::mem::take(&mut self.spare_list), &self.art);
        self.draw_screens(&mut canvas, frame);
        canvas.finish(frame);
        self.spare_list = canvas.into_spare();
        self.shortcuts.after_frame(frame, &mut self.arcade);
        true
    }

    fn presentation(&self) -> Presentation {
        let settings = self.arcade.settings();
        let editor = self.arcade.playing.scene().and_then(|scene| scene.game.editor());
        let is_editing = editor.is_some_and(|editor| editor.is_editing());
        Presentation {
            whole_multiples: settings.whole_multiples,
            scanlines: settings.scanlines,
            hides_pointer: self.top().kind() == Kind::Play && !is_editing,
        }
    }

    fn placement(&self) -> Placement {
        self.arcade.placement()
    }

    fn on_placement(&mut self, placement: Placement) {
        self.arcade.remember_placement(placement);
        self.is_stale = true;
    }

    fn wants_key(&self, key: Key) -> bool {
        let mut rows = self.arcade.bindings().rows().iter();
        self.top().captures_keys() || rows.any(|binding| binding.has(key))
    }

    /// Other players wait for a network game, and another program for a bot's or a script's.
    fn runs_unseen(&self) -> bool {
        match &self.arcade.playing {
            Playing::Nothing => false,
            Playing::Local(local) => !local.is_attended(),
            Playing::Network(_) => true,
        }
    }

    fn use_spare_time(&mut self) -> bool {
        if self.top_mut().0.use_spare_time() {
            return true;
        }
        let is_playing = self.top().kind() == Kind::Play;
        match &mut self.arcade.playing {
            Playing::Nothing => false,
            Playing::Local(local) => is_playing && local.run.think(),
            Playing::Network(net) => net.online.peer.think(),
        }
    }

    fn notify(&mut self, message: String) {
        self.arcade.output.warn(message);
    }
}
