//! `blitcade skins export`: the built-in sheets, for a player to start from.

use std::path::Path;

use lexopt::Parser;

use super::command::{Command, CommandResult};
use crate::platform::console::{self, Failure, Results};
use crate::store::export_skins;

pub(super) static COMMAND: Command = Command {
    name: "skins",
    arguments: "export DIR",
    summary: "write the built-in sprite sheets, to make skins from",
    details: || {
        "It creates DIR, and never replaces a file. A PNG in the data folder's skins/, under the\n\
         same relative name and of the same size, is drawn in place of that sheet."
            .into()
    },
    run: skins,
};

fn skins(parser: &mut Parser, _: &mut Results) -> CommandResult {
    let words: Vec<_> = parser.raw_args()?.collect();
    let folder = match words.as_slice() {
        [verb, folder] if verb == "export" && !folder.to_string_lossy().starts_with('-') => folder,
        _ => return Err(Failure::Usage("the call is `blitcade skins export DIR`".into())),
    };
    for path in export_skins(Path::new(folder))? {
        console::warn(&format!(
            "{} differs from the original, and is left as it is",
            path.display()
        ));
    }
    Ok(())
}
