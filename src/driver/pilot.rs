//! The sources of input that are not a person: the bot and scripts.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::engine::AnyGame;
use crate::input::{Grammar, Input, Step};
use crate::text::ParseError;

/// What plays a game in a person's place.
pub(crate) enum Pilot {
    /// Holds nothing, for ever.
    Idle,
    Bot,
    Script(Script),
}

/// A pilot's answer for one tick.
pub(crate) enum Feed {
    /// One input for each seat.
    Inputs(Vec<Input>),
    /// The script's next line has not come yet.
    Waiting,
    Ended,
}

/// An input script, whose lines may still be arriving.
pub(crate) struct Script {
    /// What messages call it.
    name: String,
    steps: Receiver<Result<Step, ParseError>>,
    /// What is left of the line that is being played.
    current: Step,
}

impl Pilot {
    /// The next tick's inputs. An error names the script, its line and the cause.
    pub(crate) fn feed(&mut self, game: &mut dyn AnyGame) -> Result<Feed, String> {
        let seats = 0..game.seats().len();
        match self {
            Self::Idle => Ok(Feed::Inputs(seats.map(|_| Input::IDLE).collect())),
            Self::Bot => Ok(Feed::Inputs(seats.map(|seat| game.bot_input(seat)).collect())),
            Self::Script(script) => script.feed(),
        }
    }

    /// Whether it is a script that has played its last tick.
    pub(crate) fn has_ended(&mut self) -> Result<bool, String> {
        let Self::Script(script) = self else { return Ok(false) };
        Ok(matches!(script.refill()?, Some(Feed::Ended)))
    }

    /// After [`Feed::Waiting`], blocks until there is more to say.
    pub(crate) fn wait(&mut self) -> Result<(), String> {
        let Self::Script(script) = self else { return Ok(()) };
        script.steps.recv().map_or(Ok(()), |step| script.begin(step))
    }
}

impl Script {
    /// A whole script. A wrong line anywhere in it is an error before anything is played.
    pub(crate) fn parse(name: &str, text: &str, grammar: Grammar) -> Result<Self, String> {
        let (sender, steps) = channel();
        for (line, number) in text.lines().zip(1..) {
            let step = grammar.read_line(number, line).map_err(|error| error.in_file(name))?;
            step.map(|step| sender.send(Ok(step)));
        }
        Ok(Self::arriving(name, steps))
    }

    /// A script whose lines come through a channel, and that ends when the channel closes.
    pub(crate) fn arriving(name: &str, steps: Receiver<Result<Step, ParseError>>) -> Self {
        Self { name: name.to_owned(), steps, current: Step { ticks: 0, inputs: Vec::new() } }
    }

    fn feed(&mut self) -> Result<Feed, String> {
        Ok(self.refill()?.unwrap_or_else(|| {
            self.current.ticks -= 1;
            Feed::Inputs(self.current.inputs.clone())
        }))
    }

    /// Moves on to a line with ticks left to play, or says why there is none.
    fn refill(&mut self) -> Result<Option<Feed>, String> {
        while self.current.ticks == 0 {
            match self.steps.try_recv() {
                Ok(step) => self.begin(step)?,
                Err(TryRecvError::Empty) => return Ok(Some(Feed::Waiting)),
                Err(TryRecvError::Disconnected) => return Ok(Some(Feed::Ended)),
            }
        }
        Ok(None)
    }

    fn begin(&mut self, step: Result<Step, ParseError>) -> Result<(), String> {
        self.current = step.map_err(|error| error.in_file(&self.name))?;
        Ok(())
    }
}
