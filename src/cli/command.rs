//! What every subcommand is.

use lexopt::{Arg, Parser};

use crate::platform::console::{Failure, Results};
use crate::text::cut_to;

/// Room for a message of the argument parser's, with the start of the argument that it quotes.
const PARSER_MESSAGE_CHARS: usize = 80;

/// Whether a command did its work.
pub(super) type CommandResult = Result<(), Failure>;

/// A subcommand.
pub(super) struct Command {
    pub(super) name: &'static str,
    /// What follows the name in a call.
    pub(super) arguments: &'static str,
    pub(super) summary: &'static str,
    /// The rest of its `--help`.
    pub(super) details: fn() -> String,
    pub(super) run: fn(&mut Parser, &mut Results) -> CommandResult,
}

/// The failure for an argument that is not one of `right`.
pub(super) fn unexpected(arg: Arg, right: &str) -> Failure {
    let problem = cut_to(&arg.unexpected().to_string(), PARSER_MESSAGE_CHARS);
    Failure::Usage(format!("{problem}; this command takes {right}"))
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(cut_to(&error.to_string(), PARSER_MESSAGE_CHARS))
    }
}
