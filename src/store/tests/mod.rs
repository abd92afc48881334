//! The store's promises, each tried on a real folder.

mod achievements;
mod damage;
mod disk;
mod files;
mod formats;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

use tempfile::{TempDir, tempdir};

use super::*;

type ScoresFile = RecordFile<ScoreRecord>;

const SETTINGS: &str = include_str!("../../../tests/formats/settings-1.toml");
const SCORES: &str = include_str!("../../../tests/formats/scores-1.toml");

thread_local! {
    static DISK_IS_FULL: Cell<bool> = const { Cell::new(false) };
}

/// Stands in for a disk that fills up half way through a write.
pub(super) fn fail_if_disk_is_full(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    if DISK_IS_FULL.get() {
        file.write_all(&bytes[..bytes.len() / 2])?;
        return Err(ErrorKind::StorageFull.into());
    }
    Ok(())
}

fn open(dir: impl AsRef<Path>) -> Store {
    Store::open(Some(dir.as_ref().to_owned()))
}

/// A store opened on a new folder that holds one file.
fn open_with(name: &str, contents: impl AsRef<[u8]>) -> (TempDir, Store) {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join(name), contents).unwrap();
    let store = open(&dir);
    (dir, store)
}

fn read(dir: &TempDir, name: &str) -> String {
    fs::read_to_string(dir.path().join(name)).unwrap()
}

fn classic() -> BoardId {
    BoardId { game: "short-order".into(), mode: "classic".into() }
}

fn add(store: &mut Store, name: &str, points: u64) -> Option<ScoreId> {
    store.add_score(&classic(), name, points, Date::from_unix(1_798_156_800), BTreeMap::new())
}

fn points(store: &Store) -> Vec<u64> {
    store.board(&classic()).iter().map(|score| score.points).collect()
}

fn only_notice(store: &mut Store) -> String {
    let mut notices = store.notices();
    assert_eq!(notices.len(), 1, "{notices:?}");
    notices.remove(0)
}

fn file_names(dir: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(dir).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
