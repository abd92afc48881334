//! The arcade around the games: a stack of screens, built from descriptors and naming no game.
//!
//! The launcher is always at the bottom of the stack. Only the top screen gets input, ticks and is
//! drawn. What the screens share is in [`Arcade`].

mod arcade;
mod board;
mod controls;
mod demo;
mod dialogs;
mod ending;
mod inspector;
mod instructions;
mod lan;
mod launcher;
mod menu_screen;
mod options;
mod pause;
mod play;
mod requests;
mod run;
mod scale;
mod screen;
mod shortcuts;
mod start;
mod strokes;
#[cfg(test)]
mod tests;
mod toasts;

pub(crate) use arcade::{AppConfig, bindings_for};

use self::arcade::Arcade;
use self::launcher::Launcher;
use self::screen::{Kind, Next, Screen};
use self::shortcuts::Shortcuts;
use self::strokes::{Stroke, Strokes};
use crate::assets::Art;
use crate::driver::{
    Online, Pilot, PlatformCommand, Presentation, Program, Soundtrack, Stage, Timings,
};
use crate::engine::{Setup, seconds};
use crate::gfx::Framebuffer;
use crate::input::{InputEvent, Key, menu};
use crate::store::Store;
use crate::ui::{Canvas, Gesture};

/// How long a screen that opens in the heat of play ignores keys and clicks, in ticks.
const GRACE_TICKS: u32 = seconds(0.5);

/// The whole arcade, as a program for a window.
pub(crate) struct App {
    arcade: Arcade,
    screens: Vec<Box<dyn Screen>>,
    shortcuts: Shortcuts,
    soundtrack: Soundtrack,
    art: Box<Art>,
    /// The game that was chosen at the last frame, and whether it was on the stage.
    art_is_for: (&'static str, bool),
    strokes: Strokes,
    /// Ticks for which input is still ignored.
    grace: u32,
    /// Whether the last picture is out of date.
    is_stale: bool,
}

impl App {
    /// The arcade, at its launcher.
    pub(crate) fn new(store: Store, config: AppConfig) -> Self {
        let (art, skin_problems) = store.art();
        let mut arcade = Arcade::new(store, config);
        arcade.select(arcade.game);
        arcade.configure_sound();
        skin_problems.into_iter().for_each(|problem| arcade.warn(problem));
        Self {
            arcade,
            screens: vec![Box::new(Launcher::default())],
            shortcuts: Shortcuts::default(),
            soundtrack: Soundtrack::default(),
            art,
            art_is_for: Default::default(),
            strokes: Strokes::default(),
            grace: 0,
            is_stale: true,
        }
    }

    /// Goes straight into play.
    pub(crate) fn play(&mut self, stage: Stage, setup: Setup, pilot: Option<Pilot>) {
        self.arcade.select(stage.descriptor);
        let mut run = run::Run::new(stage, setup, pilot);
        // A file given on the command line is a later start.
        run.was_helped |= run.stage.game.ticks() > 0;
        let next = self.arcade.begin(run);
        self.follow(next);
    }

    /// Goes straight into a network game, which counts the ticks itself.
    pub(crate) fn play_online(&mut self, online: Online) {
        self.arcade.select(online.room().game);
        self.arcade.config.ticks = None;
        self.arcade.table = Some(lan::Table::new(online, lan::Origin::CommandLine));
        self.follow(Next::Play);
    }

    /// The game that was played last. Of a network game, it is what was confirmed.
    pub(crate) fn stage(&self) -> Option<&Stage> {
        match &self.arcade.table {
            Some(table) => table.online.record.last.as_ref(),
            None => self.arcade.run.as_ref().map(|run| &run.stage),
        }
    }

    /// Why it quit, if that was a failure.
    pub(crate) fn failure(&self) -> Option<&str> {
        self.arcade.failure.as_deref()
    }

    /// The top screen, and what it works on.
    fn top(&mut self) -> (&mut dyn Screen, &mut Arcade) {
        (&mut **self.screens.last_mut().expect("the launcher stays"), &mut self.arcade)
    }

    fn follow(&mut self, next: Next) {
        let (kept, new): (usize, Option<Box<dyn Screen>>) = match next {
            Next::Stay => return,
            Next::Quit => return self.arcade.commands.push(PlatformCommand::Quit),
            Next::Open(screen) => (self.screens.len(), Some(screen)),
            Next::Become(screen) => (self.screens.len() - 1, Some(screen)),
            Next::Close => (self.screens.len() - 1, None),
            Next::Play => match &self.arcade.table {
                Some(table) => (1, Some(lan::screen(table))),
                None => (1, Some(Box::new(play::Play::default()))),
            },
            Next::Home => (1, None),
        };
        let was_playing = self.top().0.kind() == Kind::Play;
        self.screens.truncate(kept.max(1));
        self.screens.extend(new);
        self.arcade.toasts.move_on();
        self.strokes.disown_held_keys();
        let has_play = self.screens.iter().any(|screen| screen.kind() == Kind::Play);
        self.arcade.is_in_run = has_play && self.arcade.table.is_none();
        self.grace = if was_playing && self.top().0.comes_unasked() { GRACE_TICKS } else { 0 };
        self.is_stale = true;
    }

    /// Offers an event to the shortcuts, then to the top screen, and last as a gesture.
    fn route(&mut self, event: InputEvent, is_repeat: bool) -> Next {
        let (gesture, (screen, arcade)) = (self.gesture(event, is_repeat), self.top());
        let is_for_a_menu = gesture.is_some() && screen.kind() != Kind::Play;
        let takes_shortcuts = screen.kind() != Kind::Typing && !is_for_a_menu && !is_repeat;
        if let (InputEvent::Down(key), true) = (event, takes_shortcuts) {
            shortcuts::press(key, arcade);
        }
        let is_heard = !is_repeat || event == InputEvent::Down(Key::Backspace) && screen.repeats();
        let taken = if is_heard { screen.on_event(event, arcade) } else { None };
        let gesture =
            gesture.filter(|g| screen.kind() != Kind::Typing || !matches!(g, Gesture::Key(_)));
        taken.or_else(|| Some(screen.gesture(gesture?, arcade))).unwrap_or(Next::Stay)
    }

    /// What an event means in a menu. A held key repeats only its moves.
    fn gesture(&self, event: InputEvent, is_repeat: bool) -> Option<Gesture> {
        let gesture = match event {
            InputEvent::Pointer(at) => Gesture::Hover(at),
            InputEvent::Down(Key::Click) => Gesture::Click(self.arcade.pointer),
            InputEvent::Down(Key::RightClick) => Gesture::Key(menu::BACK),
            InputEvent::Down(Key::WheelUp) => Gesture::Wheel(-1),
            InputEvent::Down(Key::WheelDown) => Gesture::Wheel(1),
            InputEvent::Down(key) => Gesture::Key(self.arcade.bindings.menu_action(key)?),
            _ => return None,
        };
        (!is_repeat || !matches!(gesture, Gesture::CONFIRM | Gesture::BACK)).then_some(gesture)
    }

    /// Whether play must not see a key: it changed the screen, went into a text, or chose something
    /// in a menu, which in a lobby starts play a moment later.
    fn is_used_up(&mut self, event: InputEvent, next: &Next) -> bool {
        let chose =
            matches!(self.gesture(event, false), Some(Gesture::CONFIRM | Gesture::Click(_)));
        let kind = self.top().0.kind();
        !matches!(next, Next::Stay) || kind == Kind::Typing || chose && kind != Kind::Play
    }

    /// Ticks a network game, which goes on behind every screen and may change several at once.
    fn tick_table(&mut self) {
        let kind = self.top().0.kind();
        for next in lan::tick(&mut self.arcade, kind) {
            self.follow(next);
            if kind != Kind::Menu && self.top().0.comes_unasked() {
                self.grace = GRACE_TICKS;
            }
        }
        self.is_stale |= self.arcade.table.as_ref().is_some_and(|table| table.stage().is_some());
    }

    fn tick_screen(&mut self) {
        let kind = self.top().0.kind();
        if kind != Kind::Play {
            self.arcade.keyboard.sample();
        }
        let restart = self.shortcuts.tick(kind, &mut self.arcade);
        let (screen, arcade) = self.top();
        let next = restart.unwrap_or_else(|| screen.tick(arcade));
        let is_due = screen.redraws_every().is_some_and(|ticks| arcade.clock % ticks == 0);
        self.is_stale |= self.arcade.toasts.tick() || is_due || self.shortcuts.is_counting();
        self.follow(next);
    }
}

impl Program for App {
    fn on_event(&mut self, event: InputEvent) {
        if let InputEvent::Pointer(at) = event {
            self.arcade.pointer = at;
        }
        let stroke = self.strokes.take(event);
        if self.grace > 0 {
            self.strokes.disown_held_keys();
            // A player who is still clicking away has not seen the screen yet.
            self.grace =
                if event == InputEvent::Down(Key::Click) { GRACE_TICKS } else { self.grace };
        }
        let is_repeat = stroke != Stroke::Fresh;
        let is_ignored = self.grace > 0 || stroke == Stroke::Leftover;
        let next = if is_ignored { Next::Stay } else { self.route(event, is_repeat) };
        let is_used = self.is_used_up(event, &next);
        if !(matches!(event, InputEvent::Down(_)) && (is_used || is_repeat)) {
            self.arcade.keyboard.take(event);
        }
        self.is_stale = true;
        self.follow(next);
    }

    fn tick(&mut self) -> Vec<PlatformCommand> {
        self.grace = self.grace.saturating_sub(1);
        self.arcade.tick();
        self.tick_table();
        self.tick_screen();
        let (screen, arcade) = self.top();
        let wanted = screen.soundscape(arcade);
        let commands = self.soundtrack.update(wanted, &mut self.arcade.sounds);
        self.arcade.commands.extend(commands.into_iter().map(PlatformCommand::Sound));
        std::mem::take(&mut self.arcade.commands)
    }

    fn draw(&mut self, frame: &mut Framebuffer, timings: &Timings) -> bool {
        self.arcade.timings = *timings;
        let Some(screen) = self.screens.last().filter(|_| self.is_stale) else { return false };
        let now_for = (self.arcade.game.id, self.arcade.stage().is_some());
        if std::mem::replace(&mut self.art_is_for, now_for) != now_for {
            self.art.forget_games();
        }
        let (canvas, arcade) = (&mut Canvas::new(&self.art), &self.arcade);
        screen.draw_backdrop(canvas, frame, arcade);
        screen.draw(canvas, arcade);
        self.shortcuts.draw(canvas);
        if arcade.is_inspecting {
            inspector::draw(canvas, arcade, screen.kind() == Kind::Play);
        }
        let is_editing = arcade.stage().is_some_and(|stage| stage.game.is_editing());
        arcade.toasts.draw(canvas, is_editing && screen.kind() == Kind::Play);
        canvas.finish(frame);
        if std::mem::take(&mut self.arcade.wants_screenshot) {
            shortcuts::save_screenshot(frame, &mut self.arcade);
        }
        std::mem::take(&mut self.is_stale)
    }

    fn presentation(&self) -> Presentation {
        Presentation { scale: self.arcade.scale(), scanlines: self.arcade.settings().scanlines }
    }

    fn use_spare_time(&mut self) -> bool {
        if let Some(table) = &mut self.arcade.table {
            return table.online.session.think();
        }
        let is_playing = self.top().0.kind() == Kind::Play;
        self.arcade.run.as_mut().is_some_and(|run| is_playing && run.think())
    }

    fn notify(&mut self, message: String) {
        self.arcade.warn(message);
    }
}
