//! Reading a player's file within a size limit, and saying in plain words why that failed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::{ParseError, decode};

/// The text of an ordinary file of at most `limit_bytes`, in any encoding that [`decode`] reads.
pub(crate) fn read_file(path: &Path, limit_bytes: u64) -> Result<String, ParseError> {
    decode(&read_bytes(path, limit_bytes)?)
}

/// The bytes of an ordinary file. One past `limit_bytes` is refused unread, and a pipe or a
/// device unopened, since merely opening one can wait for ever.
pub(crate) fn read_bytes(path: &Path, limit_bytes: u64) -> Result<Vec<u8>, ParseError> {
    let failed = |error: io::Error| ParseError::new(plain_cause(&error));
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        let kind = if metadata.is_dir() { "a folder" } else { "a pipe or a device" };
        return Err(ParseError::new(format!("it is {kind}, not a file")));
    }
    check_size(metadata.len(), limit_bytes)?;
    // The file may be growing, so the read has its own bound.
    let mut file = File::open(path).map_err(failed)?.take(limit_bytes.saturating_add(1));
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(failed)?;
    check_size(bytes.len() as u64, limit_bytes)?;
    Ok(bytes)
}

fn check_size(bytes: u64, limit_bytes: u64) -> Result<(), ParseError> {
    if bytes <= limit_bytes {
        return Ok(());
    }
    let limit = match limit_bytes.trailing_zeros() {
        20.. => format!("{} MiB", limit_bytes >> 20),
        10.. => format!("{} KiB", limit_bytes >> 10),
        _ => format!("{limit_bytes} bytes"),
    };
    Err(ParseError::new(format!("the file is too large (the limit is {limit})")))
}

/// Why reading or writing failed, in a player's words.
pub(crate) fn plain_cause(error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::NotFound => "there is no such file or folder",
        ErrorKind::PermissionDenied => "permission is denied",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "a file is where a folder should be",
        ErrorKind::IsADirectory => "it is a folder, not a file",
        ErrorKind::InvalidFilename => "the name is too long or not allowed",
        _ => return error.to_string(),
    };
    cause.to_owned()
}
