//! Refuses a command whose output would overwrite one of its own inputs or outputs.

use std::path::{Path, PathBuf};

use same_file::Handle;

use super::command::CommandResult;
use crate::platform::console::Failure;
use crate::store::resolved_path;
use crate::text::ParseError;

/// A file that a command names, and what names it, such as `--wav`.
pub(super) struct Named {
    pub(super) role: &'static str,
    pub(super) path: PathBuf,
}

impl Named {
    /// Those of the roles that have a file.
    pub(super) fn given<const N: usize>(files: [(&'static str, &Option<PathBuf>); N]) -> Vec<Self> {
        files
            .into_iter()
            .filter_map(|(role, path)| Some(Self { role, path: path.clone()? }))
            .collect()
    }
}

/// Fails if an output is an input, another output or a redirected standard stream, under any name.
/// Only `--save` may replace the file of `--load`.
pub(super) fn check(inputs: &[Named], outputs: &[Named]) -> CommandResult {
    for (index, output) in outputs.iter().enumerate() {
        let mut others = inputs.iter().chain(&outputs[..index]);
        let clash = others.find(|other| {
            (other.role, output.role) != ("--load", "--save") && is_same(&other.path, &output.path)
        });
        if let Some(role) = clash.map(|other| other.role).or_else(|| stream_at(&output.path)) {
            let cause = format!("{} is the same file as {role}; nothing was written", output.role);
            return Err(Failure::Usage(ParseError::new(cause).in_file(output.path.display())));
        }
    }
    Ok(())
}

/// Devices and pipes hold nothing to lose, so `/dev/null` may be given twice.
fn is_same(input: &Path, output: &Path) -> bool {
    if output.exists() {
        output.is_file()
            && input.is_file()
            && same_file::is_same_file(input, output).unwrap_or(false)
    } else {
        resolved_path(input) == resolved_path(output)
    }
}

/// The standard stream that is redirected to or from this file, if one is.
fn stream_at(path: &Path) -> Option<&'static str> {
    let file = path.is_file().then(|| Handle::from_path(path).ok())??;
    let streams = [
        ("standard input", Handle::stdin()),
        ("standard output", Handle::stdout()),
        ("standard error", Handle::stderr()),
    ];
    let same = streams.into_iter().find(|(_, stream)| stream.as_ref().is_ok_and(|it| *it == file));
    same.map(|(name, _)| name)
}
