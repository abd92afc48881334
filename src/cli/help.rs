//! The texts of `--help` and `--version`.

use super::args::{self, Caller};
use super::command::Command;
use crate::games;

pub(super) const VERSION: &str = concat!("blitcade ", env!("CARGO_PKG_VERSION"));

pub(super) fn of_program(commands: &[&Command]) -> String {
    let call = |command: &Command| format!("{} {}", command.name, command.arguments);
    let commands = commands.iter().map(|command| usage(&call(command), command.summary));
    let games = games::ALL.iter().map(|game| format!("  {:<13} {}\n", game.id, game.tagline));
    format!(
        "{VERSION}: an arcade of 2D games, drawn entirely on the CPU\n\nUsage:\n{}{}{}\n\
         Options of the launcher:\n{}\nGames:\n{}",
        usage("[options]", "open the launcher"),
        commands.collect::<String>(),
        usage("--help | --version", "every command has its own --help"),
        args::help(Caller::Launcher),
        games.collect::<String>().trim_end(),
    )
}

pub(super) fn of_command(command: &Command) -> String {
    let Command { name, arguments, summary, details, .. } = command;
    format!(
        "blitcade {name}: {summary}\n\nUsage: blitcade {name} {arguments}\n\n{}",
        details().trim_end()
    )
}

fn usage(call: &str, summary: &str) -> String {
    format!("  blitcade {call:<22} {summary}\n")
}
