//! The command line: picks the subcommand, and turns its outcome into an exit status.

mod args;
mod bench;
mod crash;
mod help;
mod lan;
mod level;
mod list;
mod play;
mod recorder;
mod run;
mod run_online;
mod skins;
mod stress;

use std::process::ExitCode;

use lexopt::{Arg, Parser};

use crate::platform::console::{self, Failure, Results};

type Outcome = Result<(), Failure>;

/// A subcommand.
struct Command {
    name: &'static str,
    /// What follows the name in a call.
    arguments: &'static str,
    summary: &'static str,
    /// The rest of its `--help`.
    details: fn() -> String,
    run: fn(&mut Parser, &mut Results) -> Outcome,
}

static COMMANDS: &[&Command] = &[
    &play::COMMAND,
    &run::COMMAND,
    &list::COMMAND,
    &bench::COMMAND,
    &stress::COMMAND,
    &level::COMMAND,
    &skins::COMMAND,
];

/// Runs the `blitcade` command line. It is public only so that the binary can call it.
#[doc(hidden)]
pub fn main() -> ExitCode {
    crash::report_panics(None);
    let mut results = Results::new();
    let outcome = dispatch(&mut Parser::from_env(), &mut results);
    let (message, status) = match outcome.and(results.flush()) {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Error(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    console::warn(&message);
    ExitCode::from(status)
}

fn dispatch(parser: &mut Parser, results: &mut Results) -> Outcome {
    let words: Vec<_> = parser.raw_args()?.as_slice().to_vec();
    let has = |flags: [&str; 2]| words.iter().any(|word| flags.iter().any(|flag| word == flag));
    let name = words.first().map(|word| word.to_string_lossy()).filter(|w| !w.starts_with('-'));
    match name.map(|name| find(&name)).transpose()? {
        Some(command) if has(["--help", "-h"]) => results.line(&help::of_command(command)),
        None if has(["--help", "-h"]) => results.line(&help::of_program()),
        None if has(["--version", "-V"]) => results.line(help::VERSION),
        None => play::launcher(parser, results),
        Some(command) => {
            parser.next()?;
            (command.run)(parser, results)
        }
    }
}

fn find(name: &str) -> Result<&'static Command, Failure> {
    COMMANDS.iter().copied().find(|command| command.name.eq_ignore_ascii_case(name)).ok_or_else(
        || {
            let names = COMMANDS.iter().map(|command| command.name).collect::<Vec<_>>().join(", ");
            Failure::Usage(format!("there is no command {name:?}; the commands are {names}"))
        },
    )
}

/// The failure for an argument that is not one of `right`.
fn unexpected(arg: Arg, right: &str) -> Failure {
    Failure::Usage(format!("{}; this command takes {right}", arg.unexpected()))
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(error.to_string())
    }
}
