//! Which files of the music folder are music, and the order that they play in.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// How many folders deep music is looked for, and among how many files and folders at most. Links
/// could otherwise make the search endless.
const DEEPEST: usize = 8;
const MOST_ENTRIES: usize = 1_000_000;

/// The extensions of sound files. Those that cannot be played are here so that they are reported.
const EXTENSIONS: &[&str] = &[
    "aac", "ac3", "aif", "aifc", "aiff", "alac", "amr", "ape", "au", "caf", "dff", "dsf", "dts",
    "flac", "it", "m4a", "m4b", "m4p", "mid", "midi", "mka", "mod", "mp1", "mp2", "mp3", "mp4",
    "mpc", "oga", "ogg", "opus", "ra", "s3m", "spx", "tta", "w64", "wav", "wave", "weba", "webm",
    "wma", "wv", "xm",
];

/// The music among `entries` and in the folders below them, by name. Folders are read only as they
/// are reached, so a large library starts at once.
pub(super) fn files(entries: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    let mut entries = entries.to_vec();
    entries.sort_by_cached_key(|entry| sort_key(entry.file_name().unwrap_or_default()));
    entries.into_iter().flat_map(walk).take(MOST_ENTRIES).flatten()
}

/// An item for `root` and for each entry below it, which is its path if it should be tried.
///
/// What cannot be read is tried too, so that the player is told why it does not play.
fn walk(root: PathBuf) -> impl Iterator<Item = Option<PathBuf>> {
    let walk = WalkDir::new(root).follow_links(true).max_depth(DEEPEST);
    let sorted = walk.sort_by_key(|entry| sort_key(entry.file_name())).into_iter();
    let visible = sorted.filter_entry(|entry| !is_hidden(entry.file_name()));
    visible.map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() => Some(entry.into_path()).filter(|f| is_music(f)),
        Ok(_) => None,
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) => error.path().map(Path::to_owned),
    })
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Whether a file has the extension of a sound file, or else starts as one does.
fn is_music(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    if EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        return true;
    }
    let mut start = [0; 12];
    let is_read = File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    let signatures: [&[u8]; 4] = [b"OggS", b"fLaC", b"ID3", b"\xff\xfb"];
    is_read && (start.ends_with(b"WAVE") || signatures.iter().any(|mark| start.starts_with(mark)))
}

/// Orders names as file managers do: without regard to case, and with 2 before 10.
fn sort_key(name: &OsStr) -> Vec<u8> {
    const DIGITS: usize = 20;
    let name = name.to_string_lossy().to_lowercase();
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + DIGITS.saturating_sub(run.len()), b'0');
        }
        key.extend_from_slice(run);
    }
    key
}
