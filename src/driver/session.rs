//! The library's way to run a game.

use std::{error, fmt};

use super::run::Run;
use super::script::{Poll, Script};
use super::stage::Stage;
use super::state::{State, state_line};
use crate::assets::Art;
use crate::engine::{Setup, TICKS_PER_SECOND, TickInput};
use crate::games;
use crate::gfx::Framebuffer;
use crate::input::Bindings;
use crate::text::quoted;
use crate::ui::{Canvas, blank_screen};

/// One game with no window, played by actions, input scripts or its bot, as `blitcade run` does.
///
/// A clone goes on exactly as the original would, so a search can try moves on clones.
///
/// ```
/// let mut session = blitcade::Session::start("short-order", 7, &[("mode", "classic")])?;
/// session.play_script("30 left\n1 fire")?;
/// assert!(session.state_line().contains(r#""tick":31"#));
///
/// let mut future = session.clone();
/// future.step(&["right"])?;
/// assert_eq!((session.state().tick, future.state().tick), (31, 32));
///
/// session.play_bot(20_000);
/// assert!(session.is_over());
/// # Ok::<(), blitcade::SessionError>(())
/// ```
#[derive(Clone)]
pub struct Session {
    run: Run,
    stage: Stage,
}

/// Why a game could not be started or played. Its text is meant for people.
#[derive(Clone, Debug)]
pub struct SessionError {
    kind: SessionErrorKind,
    message: String,
}

/// What a [`SessionError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SessionErrorKind {
    /// There is no game with that id.
    UnknownGame,
    /// The game has no such option, or does not take that value for it.
    InvalidOption,
    /// An action or a line of a script is wrong.
    InvalidInput,
}

impl Session {
    /// Starts the game with this id, from a seed and options as `--set` takes them. It reads no
    /// file, so a level must be a built-in one.
    ///
    /// # Errors
    /// If the game, an option or a value is unknown. The error lists the right ones.
    pub fn start(game: &str, seed: u64, options: &[(&str, &str)]) -> Result<Self, SessionError> {
        let invalid_option = |message| SessionError::new(SessionErrorKind::InvalidOption, message);
        let descriptor = games::find(game)
            .map_err(|message| SessionError::new(SessionErrorKind::UnknownGame, message))?;
        let mut setup = Setup::new(descriptor.options, seed);
        for (id, value) in options {
            setup.options.set(id, value).map_err(invalid_option)?;
        }
        if let Some(name) = setup.options.level_path() {
            return Err(invalid_option(format!("there is no built-in level {}", quoted(name))));
        }
        let mut run = Run::new(descriptor, &setup).map_err(invalid_option)?;
        run.finish_thinking();
        Ok(Self { run, stage: Stage::new() })
    }

    /// Plays one tick with these actions held, unless the game is over. They are written as in a
    /// script: `left`, `2:left` for the second seat, and `@320,96` to move the pointer.
    ///
    /// # Errors
    /// If an action is unknown. Nothing is played then.
    pub fn step(&mut self, actions: &[&str]) -> Result<(), SessionError> {
        let seats =
            self.run.script_parser().inputs(actions.iter().copied()).map_err(invalid_input)?;
        if !self.is_over() {
            self.advance(&TickInput::new(seats));
        }
        Ok(())
    }

    /// Plays an input script until it or the game ends.
    ///
    /// # Errors
    /// If a line is wrong. Nothing is played then.
    pub fn play_script(&mut self, script: &str) -> Result<(), SessionError> {
        let mut script =
            Script::parse("the script", script, self.run.script_parser()).map_err(invalid_input)?;
        while !self.is_over()
            && let Poll::Ready(input) = script.poll().map_err(invalid_input)?
        {
            self.advance(&input);
        }
        Ok(())
    }

    /// Lets the game's bot play for this many ticks, or until the game ends.
    pub fn play_bot(&mut self, ticks: u64) {
        let last_step = self.run.steps().saturating_add(ticks);
        while !self.is_over() && self.run.steps() < last_step {
            let input = self.run.all_bots_input();
            self.advance(&input);
        }
    }

    /// Whether the game has been won or lost.
    pub fn is_over(&self) -> bool {
        self.run.is_over()
    }

    /// The game's state as the last tick left it.
    pub fn state(&self) -> State {
        State::of(self.run.game())
    }

    /// The same as one line of JSON, with a checksum.
    pub fn state_line(&self) -> String {
        state_line(self.run.game())
    }

    /// The 640×360 picture that a player would see now.
    pub fn frame(&self) -> Framebuffer {
        let bindings = Bindings::defaults(self.run.descriptor().controls);
        let mut canvas = Canvas::new(Art::built_in());
        self.stage.scene(self.run.game()).draw(&mut canvas, &bindings, TICKS_PER_SECOND as f32);
        let mut frame = blank_screen();
        canvas.finish(&mut frame);
        frame
    }

    fn advance(&mut self, input: &TickInput) {
        self.run.step(input);
        self.stage.observe(self.run.game());
        self.run.finish_thinking();
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let game = self.run.game();
        f.debug_struct("Session")
            .field("game", &game.descriptor().id)
            .field("tick", &game.ticks())
            .field("status", &game.status())
            .field("score", &game.score())
            .finish_non_exhaustive()
    }
}

impl SessionError {
    fn new(kind: SessionErrorKind, message: String) -> Self {
        Self { kind, message }
    }

    /// What the error is about.
    pub fn kind(&self) -> SessionErrorKind {
        self.kind
    }
}

fn invalid_input(message: String) -> SessionError {
    SessionError::new(SessionErrorKind::InvalidInput, message)
}

impl fmt::Display for SessionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl error::Error for SessionError {}
