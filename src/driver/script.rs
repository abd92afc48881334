//! Plays an input script tick by tick.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::engine::TickInput;
use crate::input::{ScriptLine, ScriptParser};
use crate::text::ParseError;

/// The answer to asking for a tick's input.
pub(crate) enum Poll {
    Ready(TickInput),
    /// A script's next line has not come yet.
    Waiting,
    /// A script has played its last tick.
    Ended,
}

/// An input script, whose lines may still be arriving.
pub(crate) struct Script {
    /// What messages call it.
    name: String,
    steps: Receiver<Result<ScriptLine, ParseError>>,
    /// What is left of the line that is being played.
    current: ScriptLine,
}

impl Script {
    /// A whole script. A wrong line anywhere in it is an error before anything is played.
    pub(crate) fn parse(
        name: &str,
        text: &str,
        script_parser: ScriptParser,
    ) -> Result<Self, String> {
        let (sender, steps) = channel();
        for (line, number) in text.lines().zip(1..) {
            let step =
                script_parser.read_line(number, line).map_err(|error| error.in_file(name))?;
            if let Some(step) = step {
                sender.send(Ok(step)).expect("the receiver is here");
            }
        }
        Ok(Self::arriving(name, steps))
    }

    /// A script whose lines come through a channel, and that ends when the channel closes.
    pub(crate) fn arriving(name: &str, steps: Receiver<Result<ScriptLine, ParseError>>) -> Self {
        Self { name: name.to_owned(), steps, current: ScriptLine { ticks: 0, inputs: Vec::new() } }
    }

    /// The next tick's input. An error names the script, its line and the cause.
    pub(crate) fn poll(&mut self) -> Result<Poll, String> {
        if let Some(nothing) = self.refill()? {
            return Ok(nothing);
        }
        self.current.ticks -= 1;
        Ok(Poll::Ready(TickInput::new(self.current.inputs.clone())))
    }

    pub(crate) fn has_ended(&mut self) -> Result<bool, String> {
        Ok(matches!(self.refill()?, Some(Poll::Ended)))
    }

    /// After [`Poll::Waiting`], blocks until a line has come or the script has ended.
    pub(super) fn wait(&mut self) -> Result<(), String> {
        self.steps.recv().map_or(Ok(()), |step| self.begin(step))
    }

    /// Moves on to a line with ticks left to play, or says why there is none.
    fn refill(&mut self) -> Result<Option<Poll>, String> {
        while self.current.ticks == 0 {
            match self.steps.try_recv() {
                Ok(step) => self.begin(step)?,
                Err(TryRecvError::Empty) => return Ok(Some(Poll::Waiting)),
                Err(TryRecvError::Disconnected) => return Ok(Some(Poll::Ended)),
            }
        }
        Ok(None)
    }

    fn begin(&mut self, step: Result<ScriptLine, ParseError>) -> Result<(), String> {
        self.current = step.map_err(|error| error.in_file(&self.name))?;
        Ok(())
    }
}
