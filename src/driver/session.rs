//! The library's way to run a game.

use std::{error, fmt};

use super::{Feed, Pilot, Script, Stage, state_line};
use crate::engine::Setup;
use crate::games;

/// One game with no window, played by input scripts or by its bot, as `blitcade run` does.
///
/// ```
/// let mut session = blitcade::Session::start("short-order", 7, &[("mode", "classic")])?;
/// session.play_script("30 left\n1 fire")?;
/// assert!(session.state_line().contains(r#""tick":31"#));
/// session.play_bot(20_000);
/// assert!(session.is_over());
/// # Ok::<(), blitcade::SessionError>(())
/// ```
pub struct Session(Stage);

/// Why a game could not be started or a script played. Its text is meant for people.
#[derive(Clone, Debug)]
pub struct SessionError(String);

impl Session {
    /// Starts the game with this id, from a seed and options as `--set` takes them. It reads no
    /// file, so a level must be a built-in one.
    ///
    /// # Errors
    /// If the game, an option or a value is unknown. The error lists the right ones.
    pub fn start(game: &str, seed: u64, options: &[(&str, &str)]) -> Result<Self, SessionError> {
        let descriptor = games::find(game).map_err(SessionError)?;
        let mut setup = Setup::new(descriptor.options, seed);
        for (id, value) in options {
            setup.options.set(id, value).map_err(SessionError)?;
        }
        if let Some(name) = setup.options.level_path() {
            return Err(SessionError(format!("there is no built-in level {name:?}")));
        }
        let mut stage = Stage::new(descriptor, (descriptor.start)(&setup).map_err(SessionError)?);
        stage.finish_thinking();
        Ok(Self(stage))
    }

    /// Plays an input script until it or the game ends.
    ///
    /// # Errors
    /// If a line is wrong. Nothing is played then.
    pub fn play_script(&mut self, script: &str) -> Result<(), SessionError> {
        let script = Script::parse("the script", script, self.0.grammar()).map_err(SessionError)?;
        self.play(Pilot::Script(script), u64::MAX);
        Ok(())
    }

    /// Lets the game's bot play for this many ticks, or until the game ends.
    pub fn play_bot(&mut self, ticks: u64) {
        self.play(Pilot::Bot, ticks);
    }

    /// Whether the game has been won or lost.
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The game's state as one line of JSON.
    pub fn state_line(&self) -> String {
        state_line(&self.0)
    }

    fn play(&mut self, mut pilot: Pilot, ticks: u64) {
        for _ in 0..ticks {
            if self.is_over() {
                return;
            }
            let Ok(Feed::Inputs(inputs)) = pilot.feed(&mut *self.0.game) else { return };
            self.0.game.tick(&inputs);
            self.0.finish_thinking();
        }
    }
}

impl fmt::Display for SessionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for SessionError {}
