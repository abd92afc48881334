//! Names for things on disk: safe file names, and numbers that tell entries and files apart.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use crate::text::{fingerprint, printable};

/// Well inside every file system's 255, so that a whole Windows path stays under 260.
const MAX_STEM_BYTES: usize = 100;

/// `name` as a file name, without extension, that Linux, Windows and macOS all take.
///
/// Ordinary names stay as they are. A character that is not safe becomes `%` and its code, and a
/// long name is cut and given a fingerprint, so that different names stay different.
pub(super) fn file_stem(name: &str) -> String {
    let mut stem = String::new();
    for (index, c) in name.char_indices() {
        let forbidden = c.is_control() || r#"/\:*?"<>|%"#.contains(c);
        let bad_start = index == 0 && (matches!(c, '.' | ' ') || is_windows_device(name));
        if forbidden || bad_start {
            stem += &format!("%{:02X}", u32::from(c));
        } else {
            stem.push(c);
        }
    }
    if stem.len() > MAX_STEM_BYTES {
        let tail = format!("~{:016x}", fingerprint(name.as_bytes()));
        stem.truncate(stem.floor_char_boundary(MAX_STEM_BYTES - tail.len()));
        stem += &tail;
    }
    if stem.is_empty() { "unnamed".to_owned() } else { stem }
}

/// The name under which the level at `path` was saved.
pub(crate) fn level_name(path: &Path) -> String {
    printable(&name_in_stem(&path.file_stem().unwrap_or_default().to_string_lossy()))
}

/// The name that [`file_stem`] made this stem from, as far as the stem still tells.
fn name_in_stem(stem: &str) -> String {
    let unescaped = |part: &str| {
        let code = u8::from_str_radix(part.get(..2)?, 16).ok()?;
        Some(format!("{}{}", char::from(code), &part[2..]))
    };
    let mut parts = stem.split('%');
    let mut name = parts.next().unwrap_or_default().to_owned();
    name.extend(parts.map(|part| unescaped(part).unwrap_or_else(|| format!("%{part}"))));
    if file_stem(&name) == stem { name } else { stem.to_owned() }
}

/// Windows takes these for devices in any folder, in any case and with any extension.
fn is_windows_device(name: &str) -> bool {
    let base = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = base.strip_prefix("com").or(base.strip_prefix("lpt"));
    matches!(base.as_str(), "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || port.is_some_and(|n| n.chars().count() == 1 && "0123456789¹²³".contains(n))
}

/// A number that differs at each call and in each process, seeded by the operating system.
pub(super) fn random_number() -> u64 {
    RandomState::new().hash_one(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stem_gives_its_name_back_and_a_foreign_one_stays() {
        for name in ["a/b: 100%", "../é?", "con", "%41"] {
            assert_eq!(name_in_stem(&file_stem(name)), name);
        }
        for stem in ["100%", "%41", "%é"] {
            assert_eq!(name_in_stem(stem), stem);
        }
    }

    #[test]
    fn ordinary_names_stay_and_the_rest_are_escaped() {
        for name in ["First Commute", "Горка 🚀", "v1.2", "Conga", "com10"] {
            assert_eq!(file_stem(name), name);
        }
        for (name, stem) in [
            ("../up", "%2E.%2Fup"),
            ("C:\\a\n", "C%3A%5Ca%0A"),
            ("50%", "50%25"),
            ("NUL", "%4EUL"),
            ("com¹ .txt", "%63om¹ .txt"),
            ("", "unnamed"),
        ] {
            assert_eq!(file_stem(name), stem);
        }
    }

    #[test]
    fn long_names_fit_and_stay_apart() {
        let [a, b] = ["a", "b"].map(|end| file_stem(&("я".repeat(500) + end)));
        assert!(a != b && a.len() <= MAX_STEM_BYTES);
        assert_eq!(file_stem(&a), a);
        assert_eq!(fingerprint(b"a"), 0xaf63_dc4c_8601_ec8c);
    }
}
