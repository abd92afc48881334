//! Holds the source to its layers: a module uses only those above it, and no game uses another.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: &[&str] = &[
    "text", "math", "collide", "gfx", "audio", "assets", "input", "ui", "engine", "games", "store",
    "driver", "net", "app", "platform", "cli",
];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
}

fn folders(folder: &Path) -> Vec<String> {
    let name = |path: PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
    entries(folder).filter(|path| path.is_dir()).map(name).collect()
}

/// Each source file below `path`, with its code but without its comments and its tests.
fn code_below(path: &Path) -> Vec<(PathBuf, String)> {
    let is_test = |name| ["tests", "suite", "trial"].iter().any(|test| name == *test);
    if path.file_stem().is_some_and(is_test) {
        return Vec::new();
    }
    let Ok(text) = fs::read_to_string(path) else {
        return entries(path).flat_map(|entry| code_below(&entry)).collect();
    };
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code: Vec<&str> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
    vec![(path.to_owned(), code.join("\n"))]
}

/// The modules of `root` that some code names, in `root::a` or in `root::{a, b::{c, d}}`.
fn modules_named<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let mut paths = Vec::new();
    for rest in code.split(&format!("{root}::")).skip(1) {
        match rest.strip_prefix('{') {
            Some(group) => paths.extend(members(group)),
            None => paths.push(rest),
        }
    }
    let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '*';
    paths.iter().map(|path| path.trim_start().split(|c| !is_name(c)).next().unwrap()).collect()
}

/// The text from each member of a `use` group on, given the text after its opening brace.
fn members(group: &str) -> Vec<&str> {
    let mut members = vec![group];
    let mut depth = 0;
    for (index, c) in group.char_indices() {
        match c {
            '}' if depth == 0 => break,
            '{' => depth += 1,
            '}' => depth -= 1,
            ',' if depth == 0 => members.push(&group[index + 1..]),
            _ => {}
        }
    }
    members
}

#[test]
fn a_module_is_found_however_it_is_imported() {
    let code = "use std::{fs, io::{self, Read},\n net as n}; use std::*; std::time::now()";
    assert_eq!(modules_named("std", code), ["fs", "io", "net", "*", "time"]);
}

fn assert_absent(below: &Path, word: &str) {
    for (path, code) in code_below(below) {
        assert!(!code.contains(word), "{} has {word}", path.display());
    }
}

#[test]
fn a_module_uses_only_those_above_it() {
    for layer in folders(&src()) {
        let place = LAYERS.iter().position(|name| *name == layer).expect("a known layer");
        for (path, code) in code_below(&src().join(&layer)) {
            let lower =
                modules_named("crate", &code).into_iter().find(|m| LAYERS[place + 1..].contains(m));
            assert_eq!(lower, None, "{} uses a layer below its own", path.display());
        }
    }
}

#[test]
fn only_the_registry_names_a_game() {
    let games = folders(&src().join("games"));
    let layers = LAYERS.iter().filter(|layer| **layer != "games").map(|layer| src().join(layer));
    for place in layers.chain(games.iter().map(|game| src().join("games").join(game))) {
        for game in games.iter().filter(|game| !place.ends_with(game)) {
            assert_absent(&place, &format!("{game}::"));
        }
    }
}

#[test]
fn games_touch_no_clock_file_socket_or_device() {
    let banned = ["time", "fs", "io", "net", "thread", "env", "process", "os", "*"];
    for layer in ["games", "engine"].map(|layer| src().join(layer)) {
        for (path, code) in code_below(&layer) {
            let used = modules_named("std", &code).into_iter().find(|name| banned.contains(name));
            assert_eq!(used, None, "{} uses that part of std", path.display());
        }
        for device in ["minifb", "rodio", "gilrs"] {
            assert_absent(&layer, device);
        }
    }
}

#[test]
fn unsafe_code_is_only_in_the_simd_kernels_and_the_platform() {
    let allowed = ["math/simd", "platform"].map(|folder| src().join(folder));
    for (path, code) in code_below(&src()) {
        let is_allowed = allowed.iter().any(|folder| path.starts_with(folder));
        assert!(is_allowed || !code.contains("unsafe "), "{} has unsafe code", path.display());
    }
}

/// The names of the files and folders directly in `folder` that each of them imports.
fn imports_within(folder: &Path, path: &str) -> BTreeMap<String, Vec<String>> {
    let name = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let mut imports = BTreeMap::new();
    for entry in entries(folder).filter(|entry| name(entry) != "mod") {
        let mut used = Vec::new();
        for (file, code) in code_below(&entry) {
            let is_top = file == entry || file == entry.join("mod.rs");
            let by_super = if is_top { modules_named("super", &code) } else { Vec::new() };
            used.extend(by_super.into_iter().chain(modules_named(path, &code)).map(str::to_owned));
        }
        used.retain(|module| *module != name(&entry));
        imports.insert(name(&entry), used);
    }
    imports
}

#[test]
fn imports_run_in_no_circle_in_the_arcade_or_the_command_line() {
    for folder in ["app", "app/lan", "cli"] {
        let path = format!("crate::{}", folder.replace('/', "::"));
        let mut left = imports_within(&src().join(folder), &path);
        let is_module = |name: &String| left.contains_key(name) || name.is_empty();
        let from_parent: Vec<_> = left.values().flatten().filter(|it| !is_module(it)).collect();
        assert!(from_parent.is_empty(), "{folder} imports {from_parent:?} from its own mod.rs");
        while let Some((free, _)) =
            left.iter().find(|(_, used)| used.iter().all(|module| !left.contains_key(module)))
        {
            left.remove(&free.clone());
        }
        assert!(left.is_empty(), "{folder} has a circle among {:?}", left.keys());
    }
}

#[test]
fn only_a_run_makes_a_game_that_can_be_stepped() {
    for (path, code) in code_below(&src()) {
        let is_in_driver = ["run.rs", "origin.rs"].map(|file| src().join("driver").join(file));
        let makes_games = code.replace(".factory.rules", "").contains(".factory");
        assert!(is_in_driver.contains(&path) || !makes_games, "{}", path.display());
    }
}
