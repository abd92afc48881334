//! The command line: picks the subcommand, and turns its result into an exit status.

mod args;
mod bench;
mod command;
mod crash;
mod headless;
mod help;
mod lan;
mod level;
mod list;
mod play;
mod recorder;
mod replay;
mod run;
mod run_online;
mod same_file;
mod skins;
mod stress;

use std::process::ExitCode;

use lexopt::Parser;

use self::command::{Command, CommandResult};
use crate::platform::console::{self, Failure, Results};
use crate::platform::{run_if_decoder, signals};
use crate::text::quoted;

static COMMANDS: &[&Command] = &[
    &play::COMMAND,
    &run::COMMAND,
    &replay::COMMAND,
    &list::COMMAND,
    &bench::COMMAND,
    &stress::COMMAND,
    &level::COMMAND,
    &skins::COMMAND,
];

/// Runs the `blitcade` command line. It is public only so that the binary can call it.
#[doc(hidden)]
pub fn main() -> ExitCode {
    if let Some(status) = run_if_decoder() {
        return status;
    }
    console::attach();
    crash::report_panics(None);
    let mut results = Results::new();
    let result = dispatch(&mut Parser::from_env(), &mut results);
    let status = report(result.and(results.flush()));
    signals::end_if_requested();
    status
}

/// Prints a failure's message, and gives the exit status.
fn report(result: CommandResult) -> ExitCode {
    let (message, status) = match result {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Error(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    console::warn(&message);
    ExitCode::from(status)
}

fn dispatch(parser: &mut Parser, results: &mut Results) -> CommandResult {
    let words: Vec<_> = parser.raw_args()?.as_slice().to_vec();
    let has = |flags: [&str; 2]| words.iter().any(|word| flags.iter().any(|flag| word == flag));
    let name = words.first().map(|word| word.to_string_lossy()).filter(|w| !w.starts_with('-'));
    match name.map(|name| find(&name)).transpose()? {
        Some(command) if has(["--help", "-h"]) => results.line(&help::of_command(command)),
        None if has(["--help", "-h"]) => results.line(&help::of_program(COMMANDS)),
        None if has(["--version", "-V"]) => results.line(help::VERSION),
        None => play::launcher(parser, results),
        Some(command) => {
            parser.next()?;
            (command.run)(parser, results)
        }
    }
}

fn find(name: &str) -> Result<&'static Command, Failure> {
    let found = COMMANDS.iter().copied().find(|command| command.name.eq_ignore_ascii_case(name));
    found.ok_or_else(|| {
        let names = COMMANDS.iter().map(|command| command.name).collect::<Vec<_>>().join(", ");
        Failure::Usage(format!("there is no command {}; the commands are {names}", quoted(name)))
    })
}
