//! Replacing a file so that a crash or a full disk leaves the old contents or the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile, TempPath};

/// A temporary file's name is these two around some random letters.
const TEMPORARY_PREFIX: &str = ".blitcade-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// As many symbolic links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes a whole [`AtomicFile`].
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// A file that is written as a temporary sibling, and takes its name when it is committed. Dropped
/// before that, it leaves nothing.
///
/// A symbolic link stays one, and the file keeps its permissions; a read-only file is refused.
/// A pipe or a device, which has no contents to protect, is written directly.
pub(crate) struct AtomicFile {
    file: File,
    /// The temporary file and the path that it replaces.
    rename: Option<(TempPath, PathBuf)>,
}

impl AtomicFile {
    /// The folder of `path` must exist.
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let permissions = match fs::metadata(path) {
            Ok(old) if !old.is_file() => {
                return Ok(Self { file: File::create(path)?, rename: None });
            }
            Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied)?,
            Ok(old) => Some(old.permissions()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = link_target(path);
        remove_abandoned(folder_of(&target));
        let (file, temporary) = locked_temporary(folder_of(&target))?.into_parts();
        if let Some(permissions) = permissions {
            // Some file systems have no permissions, and are written all the same.
            let _ = file.set_permissions(permissions);
        }
        Ok(Self { file, rename: Some((temporary, target)) })
    }

    /// Another handle to the file, for a writer that takes one for its own.
    pub(crate) fn handle(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// Syncs the file, and renames it.
    pub(crate) fn commit(self) -> io::Result<()> {
        let Some((temporary, target)) = self.rename else { return Ok(()) };
        self.file.sync_all()?;
        temporary.persist(&target)?;
        // Makes the rename outlast a power cut, on the systems that can sync a folder.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        #[cfg(test)]
        super::tests::fail_if_disk_is_full(&mut self.file, bytes)?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// The absolute path, with no links in it, of the file that a write to `path` would make.
pub(crate) fn resolved_path(path: &Path) -> PathBuf {
    let target = link_target(path);
    match (folder_of(&target).canonicalize(), target.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => target,
    }
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fn link_target(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(link) = fs::read_link(&path) else { break };
        path.pop();
        path.push(link);
    }
    path
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new temporary file, whose lock tells [`remove_abandoned`] that its writer is alive.
fn locked_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = Builder::new();
    builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX);
    loop {
        let temporary = builder.make_in(folder, |path| File::create_new(path))?;
        let _ = temporary.as_file().lock();
        // Another copy may have removed it just before it was locked.
        if temporary.path().try_exists()? {
            return Ok(temporary);
        }
    }
}

/// Removes the temporary files of writers that were killed.
fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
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
