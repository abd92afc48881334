//! Skins: a player's PNGs in place of the built-in sheets.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Store, write_atomically};
use crate::assets::{Art, SheetId};
use crate::text::{ParseError, plain_cause, printable, read_bytes};

/// The size limit of one skin's file.
const SKIN_LIMIT_BYTES: u64 = 16 << 20;

impl Store {
    /// The art with the skins of `skins/` in it, and a line for each PNG there that cannot be used.
    pub(crate) fn art(&self) -> (Box<Art>, Vec<String>) {
        let root = self.dir().join("skins");
        let mut art = Box::new(Art::new());
        let mut problems = Vec::new();
        for path in self.skin_files() {
            if let Err(cause) = apply(&mut art, &root, &path) {
                problems.push(printable(&format!("{}: {cause}", path.display())));
            }
        }
        (art, problems)
    }

    /// The PNGs in `skins/` and in its folders.
    pub(super) fn skin_files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let files =
            listing(&self.dir().join("skins")).flat_map(|entry| listing(&entry).chain([entry]));
        files.filter(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case("png")))
    }
}

fn apply(art: &mut Art, root: &Path, path: &Path) -> Result<(), String> {
    let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/");
    let id = SheetId::all().find(|id| id.file().name.eq_ignore_ascii_case(&name));
    let id = id.ok_or("no sheet has this name; `blitcade skins export` shows the names")?;
    let (width, height) = id.file().size;
    let reskinned = match read_bytes(path, SKIN_LIMIT_BYTES) {
        Ok(png) if png == id.file().png => Ok(()),
        Ok(png) => art.reskin(id, &png),
        Err(error) => Err(error.cause),
    };
    let outcome = format!("a PNG of {width}x{height} is wanted, so the built-in one is used");
    reskinned.map_err(|cause| format!("{cause}; {outcome}"))
}

fn listing(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Writes every built-in sheet under `root`, and returns the files that it left alone because they
/// hold something else.
pub(crate) fn export_skins(root: &Path) -> Result<Vec<PathBuf>, String> {
    let mut kept = Vec::new();
    for file in SheetId::all().map(SheetId::file) {
        let path = root.join(file.name);
        if !path.exists() {
            fs::create_dir_all(path.parent().unwrap_or(root))
                .and_then(|()| write_atomically(&path, file.png))
                .map_err(|error| ParseError::new(plain_cause(&error)).in_file(path.display()))?;
        } else if !read_bytes(&path, SKIN_LIMIT_BYTES).is_ok_and(|png| png == file.png) {
            kept.push(path);
        }
    }
    Ok(kept)
}
