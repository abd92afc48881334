//! Replacing a file so that a crash at any moment leaves the old contents or the new.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::names::random_number;

/// A temporary file's name is these two around a random number.
const TEMPORARY_PREFIX: &str = ".blitcade-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// How often to start again when another copy's sweep takes a temporary file in the instant
/// between its making and its locking.
const MOST_RETRIES: usize = 8;

/// Writes a temporary sibling, syncs it and renames it to `path`, whose folder must exist.
///
/// A symbolic link stays one, and the file keeps its permissions; a read-only file is refused.
/// A pipe or a device, which has no contents to protect, is written directly.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Ok(old) => Some(old.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = link_target(path);
    let dir = target.parent().filter(|dir| !dir.as_os_str().is_empty()).unwrap_or(Path::new("."));
    sweep(dir);
    let attempt = || replace(dir, &target, bytes, permissions.clone());
    let was_swept = |error: &io::Error| error.kind() == ErrorKind::NotFound;
    let mut attempts = (0..MOST_RETRIES).map(|_| attempt());
    attempts.find(|result| !result.as_ref().is_err_and(was_swept)).unwrap_or_else(attempt)?;
    // Makes the rename outlast a power cut, on the systems that can sync a folder.
    let _ = File::open(dir).and_then(|dir| dir.sync_all());
    Ok(())
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fn link_target(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { break };
        path.pop();
        path.push(link);
    }
    path
}

fn replace(dir: &Path, target: &Path, bytes: &[u8], mode: Option<Permissions>) -> io::Result<()> {
    let temporary = dir.join(format!("{TEMPORARY_PREFIX}{:x}{TEMPORARY_SUFFIX}", random_number()));
    let mut file = File::create_new(&temporary)?;
    // The lock tells `sweep` that this file's writer is alive. Some file systems have neither
    // locks nor permissions, and are written all the same.
    let _ = file.lock();
    let _ = mode.map(|mode| file.set_permissions(mode));
    fill(&mut file, bytes).and_then(|()| fs::rename(&temporary, target)).inspect_err(|_| {
        let _ = fs::remove_file(&temporary);
    })
}

fn fill(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    #[cfg(test)]
    super::tests::fail_if_disk_is_full(file, bytes)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Removes the temporary files of writers that were killed.
fn sweep(dir: &Path) {
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(TEMPORARY_PREFIX)
            && name.ends_with(TEMPORARY_SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
