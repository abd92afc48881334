//! What every subcommand is.

use lexopt::{Arg, Parser};

use crate::platform::console::{Failure, Results};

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
    Failure::Usage(format!("{}; this command takes {right}", arg.unexpected()))
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        Self::Usage(error.to_string())
    }
}
