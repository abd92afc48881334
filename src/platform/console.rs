//! Standard input, output and error.

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, IsTerminal, Read, Stdout, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use crate::input::{ScriptLine, ScriptParser};
use crate::text::{ParseError, decode, plain_cause, printable};

/// The longest line of a script that comes down a pipe, in bytes.
const LINE_LIMIT_BYTES: u64 = 64 << 10;
/// How many lines are read ahead of play.
const LINES_AHEAD: usize = 64;

/// Why the program stops early.
#[derive(Debug)]
pub(crate) enum Failure {
    /// It was called wrongly.
    Usage(String),
    Error(String),
    /// Nobody reads standard output any more, which is no fault.
    ClosedPipe,
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Error(message)
    }
}

/// Standard output, which holds results alone.
pub(crate) struct Results(BufWriter<Stdout>);

impl Results {
    pub(crate) fn new() -> Self {
        Self(BufWriter::new(io::stdout()))
    }

    pub(crate) fn line(&mut self, line: &str) -> Result<(), Failure> {
        writeln!(self.0, "{line}").map_err(output_failure)
    }

    pub(crate) fn flush(&mut self) -> Result<(), Failure> {
        self.0.flush().map_err(output_failure)
    }
}

/// Makes the standard streams work on Windows, where the program starts with no console.
pub(crate) fn attach() {
    #[cfg(windows)]
    super::windows::attach_console();
}

fn output_failure(error: io::Error) -> Failure {
    /// Windows has a third code for a closed pipe, which the standard library does not know.
    const PIPE_NOT_CONNECTED: i32 = 233;
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ if cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED) => {
            Failure::ClosedPipe
        }
        _ => Failure::Error(format!("standard output: {}", plain_cause(&error))),
    }
}

/// Writes one line on standard error. If that is closed there is nobody to tell.
pub(crate) fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "blitcade: {}", printable(message));
}

/// Rewrites the line that the cursor is on, if standard error is a terminal.
pub(crate) fn rewrite_line(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text}\x1b[K\r");
    }
}

/// The lines of a script as they come down a pipe. A thread reads them, so that a window stays alive
/// meanwhile.
pub(crate) fn script_lines(
    pipe: Box<dyn Read + Send>,
    script_parser: ScriptParser,
) -> Receiver<Result<ScriptLine, ParseError>> {
    let (sender, receiver) = sync_channel(LINES_AHEAD);
    thread::spawn(move || {
        if let Err(error) = forward_lines(BufReader::new(pipe), script_parser, &sender) {
            let _ = sender.send(Err(error));
        }
    });
    receiver
}

fn forward_lines(
    mut input: impl BufRead,
    script_parser: ScriptParser,
    to: &SyncSender<Result<ScriptLine, ParseError>>,
) -> Result<(), ParseError> {
    for number in 1.. {
        let at_line = |cause: String| ParseError::on_line(number, cause);
        let mut bytes = Vec::new();
        let read = input.by_ref().take(LINE_LIMIT_BYTES).read_until(b'\n', &mut bytes);
        let length = read.map_err(|error| at_line(plain_cause(&error)))?;
        match length as u64 {
            0 => break,
            LINE_LIMIT_BYTES => return Err(at_line("the line is too long".into())),
            _ => {}
        }
        for line in decode(&bytes).map_err(|error| at_line(error.cause))?.lines() {
            let Some(parsed) = script_parser.read_line(number, line)? else { continue };
            let is_abandoned = to.send(Ok(parsed)).is_err();
            if is_abandoned {
                return Ok(());
            }
        }
    }
    Ok(())
}
