//! The data folder: its lock, the keeping of damaged files, and what the player is told.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{mem, thread};

use super::write_atomically;
use crate::text::fingerprint;
use crate::text::{self, ParseError, plain_cause, printable};

/// The size limit of each [`SharedFile`].
pub(super) const SHARED_LIMIT_BYTES: u64 = 1 << 20;
/// The format of them that this release writes, and the newest that it reads.
pub(super) const SHARED_FORMAT: u32 = 1;

/// The wait for another copy's lock is bounded, at about 2 s, because that copy may be suspended.
const LOCK_TRIES: usize = 2000;
const LOCK_PAUSE: Duration = Duration::from_millis(1);

/// How many of one file's errors get a message each.
const MAX_ERRORS_REPORTED: usize = 3;

/// A file that is held in memory, and that several running copies write.
pub(super) trait SharedFile {
    /// Its name in the data folder.
    fn name(&self) -> String;
    /// Takes in what is on disk, keeping unsaved changes on top, and returns what it had to skip.
    fn merge(&mut self, text: &str) -> Vec<ParseError>;
    /// The whole file.
    fn render(&self) -> String;
    /// Whether some change is in memory alone.
    fn has_unsaved(&self) -> bool;
    /// Notes that [`Self::render`]'s text is on disk.
    fn mark_saved(&mut self);
}

/// The state in which a shared file was found.
enum FileState {
    /// Whole, or not there yet.
    Intact,
    /// Partly read. It may be replaced once its bytes are kept.
    Damaged(Damage),
    /// Too new, too large or unreadable. It must be left alone.
    Refused(ParseError),
}

/// A damaged file's contents, and what is wrong with them.
pub(super) struct Damage {
    pub(super) bytes: Vec<u8>,
    pub(super) errors: Vec<ParseError>,
}

/// The data folder, and the messages about it.
pub(super) struct Folder {
    path: PathBuf,
    notices: Vec<String>,
    /// Fingerprints of the problems already reported.
    reported: Vec<u64>,
}

impl Folder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, notices: Vec::new(), reported: Vec::new() }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn take_notices(&mut self) -> Vec<String> {
        mem::take(&mut self.notices)
    }

    /// Brings `file` and its copy on disk up to date with each other, as far as can be done.
    pub(super) fn sync(&mut self, file: &mut dyn SharedFile) {
        let state = self.read(file);
        let needs_writing = match &state {
            FileState::Intact => file.has_unsaved(),
            // A file in another encoding stays for as long as it can, for the player to save again.
            FileState::Damaged(damage) => file.has_unsaved() || text::decode(&damage.bytes).is_ok(),
            FileState::Refused(_) => false,
        };
        if !needs_writing {
            self.report_left_alone(&file.name(), &state);
        } else if let Err(error) = self.rewrite(file) {
            self.report_left_alone(&file.name(), &state);
            self.report_unwritable(&self.path.join(file.name()), &error);
        }
    }

    /// Reads `file` as far as can be done, and leaves its copy on disk as it is.
    pub(super) fn read_only(&mut self, file: &mut dyn SharedFile) {
        let state = self.read(file);
        self.report_left_alone(&file.name(), &state);
    }

    /// Makes the folder and shuts other copies out of it until the result is dropped.
    pub(super) fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let path = self.path.join(".lock");
        let made = File::options().write(true).create(true).truncate(false).open(&path);
        // One run under `sudo` leaves a lock file that can only be read, which is enough.
        let file = made.or_else(|error| File::open(&path).map_err(|_| error))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                // A file system without locks is still better than storing nothing.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other("another Blitcade is holding the folder"))
    }

    /// Copies a damaged file to the first free `NAME.damaged-N`, and tells the player.
    pub(super) fn keep(&mut self, path: &Path, damage: &Damage) -> io::Result<()> {
        let holds_these = |copy: &Path| {
            text::read_bytes(copy, damage.bytes.len() as u64).is_ok_and(|held| held == damage.bytes)
        };
        let copy = (1u64..)
            .map(|number| path.with_added_extension(format!("damaged-{number}")))
            .find(|copy| copy.symlink_metadata().is_err() || holds_these(copy))
            .ok_or(ErrorKind::StorageFull)?;
        if !copy.exists() {
            write_atomically(&copy, &damage.bytes)?;
        }
        let outcome = format!("the original is kept as {}", name_of(&copy));
        self.report_damage(&name_of(path), damage, &outcome);
        Ok(())
    }

    fn read(&self, file: &mut dyn SharedFile) -> FileState {
        let path = self.path.join(file.name());
        if is_absent(&path) {
            return FileState::Intact;
        }
        let bytes = match text::read_bytes(&path, SHARED_LIMIT_BYTES) {
            Ok(bytes) => bytes,
            Err(error) => return FileState::Refused(error),
        };
        let (text, junk) = text::decode_lossy(&bytes);
        let bad_format = text::format_of(&text).err();
        if let (None, Err(newer)) = (&bad_format, text::check_format(&text, SHARED_FORMAT)) {
            return FileState::Refused(newer);
        }
        let mut errors: Vec<_> = junk.into_iter().chain(bad_format).collect();
        errors.extend(file.merge(&text));
        errors.dedup_by_key(|error| error.line);
        if errors.is_empty() {
            FileState::Intact
        } else {
            FileState::Damaged(Damage { bytes, errors })
        }
    }

    /// Reads again under the lock, so that nothing another copy has just stored is written over.
    fn rewrite(&mut self, file: &mut dyn SharedFile) -> io::Result<()> {
        let _lock = self.lock()?;
        let path = self.path.join(file.name());
        match self.read(file) {
            FileState::Intact => {}
            FileState::Damaged(damage) => self.keep(&path, &damage)?,
            FileState::Refused(error) => return Err(io::Error::other(error.to_string())),
        }
        write_within(&path, &file.render(), SHARED_LIMIT_BYTES)?;
        file.mark_saved();
        Ok(())
    }

    fn report_left_alone(&mut self, name: &str, state: &FileState) {
        match state {
            FileState::Intact => {}
            FileState::Damaged(damage) => {
                self.report_damage(name, damage, "the file is left as it is")
            }
            FileState::Refused(error) => {
                let outcome = "it is left alone, so changes last only until you quit";
                let line = format!("{}; {outcome}", error.in_file(name));
                self.report_once(fingerprint(line.as_bytes()), &[line]);
            }
        }
    }

    fn report_damage(&mut self, name: &str, damage: &Damage, outcome: &str) {
        let (first, rest) = damage.errors.split_at(damage.errors.len().min(MAX_ERRORS_REPORTED));
        let mut lines: Vec<_> = first.iter().map(|error| error.in_file(name)).collect();
        if let Some(last) = lines.last_mut() {
            if !rest.is_empty() {
                *last += &format!(" (and {} more)", rest.len());
            }
            *last += &format!("; {outcome}");
        }
        self.report_once(fingerprint(lines.concat().as_bytes()), &lines);
    }

    /// Only the first file that cannot be written is reported.
    pub(super) fn report_unwritable(&mut self, path: &Path, error: &io::Error) {
        let cause = plain_cause(error);
        let line = format!("Cannot write {}: {cause}; play goes on, unsaved", path.display());
        self.report_once(fingerprint(b"unwritable"), &[line]);
    }

    fn report_once(&mut self, problem: u64, lines: &[String]) {
        if !self.reported.contains(&problem) {
            self.reported.push(problem);
            self.notices.extend(lines.iter().map(|line| printable(line)));
        }
    }
}

/// Whether there is no file at `path`, or no way to it, so that a write can destroy nothing.
pub(super) fn is_absent(path: &Path) -> bool {
    use ErrorKind::{InvalidFilename, NotADirectory, NotFound, PermissionDenied};
    fs::metadata(path).is_err_and(|error| {
        matches!(error.kind(), NotFound | NotADirectory | PermissionDenied | InvalidFilename)
    })
}

/// Writes a file, unless its reader would then refuse it as too large.
pub(super) fn write_within(path: &Path, text: &str, limit_bytes: u64) -> io::Result<()> {
    if text.len() as u64 > limit_bytes {
        return Err(io::Error::other("it would pass its size limit"));
    }
    write_atomically(path, text.as_bytes())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
