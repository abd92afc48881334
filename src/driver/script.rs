//! Plays an input script tick by tick.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use crate::engine::TickInput;
use crate::input::{ScriptLine, ScriptParser};
use crate::text::ParseError;

/// The longest wait for a line, after which the caller can see whether it has been asked to stop.
const MAX_WAIT: Duration = Duration::from_millis(50);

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
    lines: Lines,
    /// What is left of the line that is being played.
    current: ScriptLine,
}

/// Where a script's lines come from.
enum Lines {
    /// A text whose lines are all good. Each is parsed again when its turn comes, since parsed
    /// lines take many times the memory of their text.
    Checked {
        text: String,
        script_parser: ScriptParser,
        offset: usize,
    },
    Arriving(Receiver<Result<ScriptLine, ParseError>>),
}

impl Lines {
    fn try_next(&mut self) -> Result<Result<ScriptLine, ParseError>, TryRecvError> {
        match self {
            Self::Arriving(steps) => steps.try_recv(),
            Self::Checked { text, script_parser, offset } => {
                for line in text[*offset..].split_inclusive('\n') {
                    *offset += line.len();
                    if let Ok(Some(step)) = script_parser.read_line(0, line) {
                        return Ok(Ok(step));
                    }
                }
                Err(TryRecvError::Disconnected)
            }
        }
    }
}

impl Script {
    /// A whole script. A wrong line anywhere in it is an error before anything is played.
    pub(crate) fn parse(
        name: &str,
        text: impl Into<String>,
        script_parser: ScriptParser,
    ) -> Result<Self, String> {
        let text = text.into();
        for (line, number) in text.lines().zip(1..) {
            script_parser.read_line(number, line).map_err(|error| error.in_file(name))?;
        }
        Ok(Self::new(name, Lines::Checked { text, script_parser, offset: 0 }))
    }

    /// A script whose lines come through a channel, and that ends when the channel closes.
    pub(crate) fn arriving(name: &str, steps: Receiver<Result<ScriptLine, ParseError>>) -> Self {
        Self::new(name, Lines::Arriving(steps))
    }

    fn new(name: &str, lines: Lines) -> Self {
        Self { name: name.to_owned(), lines, current: ScriptLine { ticks: 0, inputs: Vec::new() } }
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

    /// After [`Poll::Waiting`], waits a moment for a line to come or the script to end.
    pub(super) fn wait(&mut self) -> Result<(), String> {
        let Lines::Arriving(steps) = &self.lines else { return Ok(()) };
        steps.recv_timeout(MAX_WAIT).map_or(Ok(()), |step| self.begin(step))
    }

    /// Moves on to a line with ticks left to play, or says why there is none.
    fn refill(&mut self) -> Result<Option<Poll>, String> {
        while self.current.ticks == 0 {
            match self.lines.try_next() {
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
