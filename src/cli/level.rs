//! `blitcade level check`: the proof that a God's Plan level can be finished.

use std::path::Path;

use lexopt::Parser;

use super::command::{Command, CommandResult};
use crate::games::check_level;
use crate::platform::console::{Failure, Results};
use crate::store::LEVEL_LIMIT_BYTES;
use crate::text::read_file;

pub(super) static COMMAND: Command = Command {
    name: "level",
    arguments: "check FILE",
    summary: "prove that a God's Plan level can be finished",
    details: || {
        "FILE is a level file, or any text with a level's code in it.\n\n\
         It prints an input script that wins the level, which this plays:\n\n  \
         blitcade run gods-plan --set level=FILE --set god=none --inputs SCRIPT\n\n\
         If it finds no route, it says how far a runner gets and whether its budget ran out, and\n\
         exits with status 1."
            .into()
    },
    run: level,
};

fn level(parser: &mut Parser, results: &mut Results) -> CommandResult {
    let words: Vec<_> = parser.raw_args()?.collect();
    let path = match words.as_slice() {
        [verb, file] if verb == "check" && !file.to_string_lossy().starts_with('-') => {
            Path::new(file)
        }
        _ => return Err(Failure::Usage("the call is `blitcade level check FILE`".into())),
    };
    let script = read_file(path, LEVEL_LIMIT_BYTES).and_then(|text| check_level(&text));
    results.line(script.map_err(|error| error.in_file(path.display()))?.trim_end())
}
