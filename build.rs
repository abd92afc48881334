//! Checks everything under `assets/`, embeds it, and generates a typed id for each file, so that a
//! missing or broken asset is a compile error.
//!
//! A folder such as `assets/short-order/` becomes the module `assets::short_order`. It holds PNG
//! sheets, which its `sheets.txt` lists, and may hold `sounds/` and `music/`. A TOML file, such as
//! a level in `assets/levels/`, is embedded as text.
//!
//! It also lists the games that `src/games/mod.rs` declares, and gives a Windows build its icon.

use std::path::{Path, PathBuf};
use std::{env, fs};

#[allow(dead_code, unused_imports, reason = "checking a sound needs only its parser")]
#[path = "src/audio/notation/mod.rs"]
mod notation;
#[path = "src/platform/windows/resources.rs"]
mod resources;
#[allow(dead_code, reason = "the parser needs only a part of it")]
#[path = "src/text/error.rs"]
mod text;

const ICON: &str = "assets/arcade/icon.png";
const REGISTRY: &str = "src/games/mod.rs";

type Checked<T> = Result<T, String>;

/// The rows of the three tables that the ids index.
#[derive(Default)]
struct Tables {
    sheets: Vec<String>,
    sounds: Vec<String>,
    tunes: Vec<String>,
}

fn main() {
    if !cfg!(feature = "games") {
        println!("cargo::rerun-if-changed=build.rs");
        return;
    }
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed={REGISTRY}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for (name, code) in [("assets.rs", assets()), ("games.rs", games())] {
        match code {
            Ok(code) => fs::write(out.join(name), code).expect("OUT_DIR can be written"),
            Err(message) => println!("cargo::error={message}"),
        }
    }
    if cfg!(feature = "arcade") && env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|abi| abi == "msvc") {
        link_icon(&out);
    }
}

fn link_icon(out: &Path) {
    let path = out.join("icon.res");
    match image::open(ICON).and_then(|icon| resources::with_icon(&icon)) {
        Ok(bytes) => fs::write(&path, bytes).expect("OUT_DIR can be written"),
        Err(error) => println!("cargo::error={ICON}: {error}"),
    }
    println!("cargo::rustc-link-arg-bins={}", path.display());
}

/// A slice with the descriptor of each module of the registry that is a folder.
fn games() -> Checked<String> {
    let text = read(Path::new(REGISTRY))?;
    let modules = text.lines().filter_map(|line| line.strip_prefix("mod ")?.split(';').next());
    let games = modules.filter(|name| Path::new(REGISTRY).with_file_name(name).is_dir());
    Ok(format!("&[{}]", games.map(|name| format!("&{name}::DESCRIPTOR,")).collect::<String>()))
}

fn assets() -> Checked<String> {
    let mut tables = Tables::default();
    let mut code = module("palette", &palette(Path::new("assets/palette.gpl"))?);
    for folder in entries(Path::new("assets")).iter().filter(|path| path.is_dir()) {
        code += &module(&stem(folder), &folder_ids(folder, &mut tables)?);
    }
    code += &table("SHEETS", "SheetFile", &tables.sheets);
    code += &table("SOUNDS", "&str", &tables.sounds);
    code += &table("TUNES", "&str", &tables.tunes);
    Ok(code)
}

fn folder_ids(folder: &Path, tables: &mut Tables) -> Checked<String> {
    let mut code = sheet_ids(folder, &mut tables.sheets)?;
    let effect = |text: &str| notation::Effect::parse(text).map(drop);
    let tune = |text: &str| notation::Tune::parse(text).map(drop);
    let sounds = files(&folder.join("sounds"), "sfx");
    code += &module("sounds", &notation_ids(&sounds, "SoundId", effect, &mut tables.sounds)?);
    let tunes = files(&folder.join("music"), "tune");
    code += &module("music", &notation_ids(&tunes, "TuneId", tune, &mut tables.tunes)?);
    let levels = files(folder, "toml");
    code.extend(levels.iter().map(|path| constant(&stem(path), "&str", &embed("str", path))));
    Ok(code)
}

/// An id for each line of the folder's `sheets.txt`, which must list every PNG beside it.
fn sheet_ids(folder: &Path, table: &mut Vec<String>) -> Checked<String> {
    let list = folder.join("sheets.txt");
    let mut unlisted = files(folder, "png");
    let text = if list.exists() { read(&list)? } else { String::new() };
    let mut code = String::new();
    for (index, line) in text.lines().enumerate() {
        let at_line = |cause| format!("{}: line {}: {cause}", list.display(), index + 1);
        let Some((name, frame)) = sheet_line(line).map_err(at_line)? else { continue };
        let path = folder.join(format!("{name}.png"));
        code += &constant(name, "SheetId", &format!("crate::assets::SheetId({})", table.len()));
        table.push(sheet_row(&path, frame).map_err(at_line)?);
        unlisted.retain(|other| *other != path);
    }
    match unlisted.first() {
        Some(path) => Err(format!("{} is not listed in {}", path.display(), list.display())),
        None => Ok(code),
    }
}

/// Reads `name WxH # comment`; a line that is only a comment gives nothing.
fn sheet_line(line: &str) -> Checked<Option<(&str, (u32, u32))>> {
    let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
    let Some(name) = words.next() else { return Ok(None) };
    let size = words.next().and_then(|size| size.split_once(['x', 'X']));
    let size = size.and_then(|(w, h)| Some((w.parse().ok()?, h.parse().ok()?)));
    size.map(|size| Some((name, size))).ok_or(format!("{name} needs a frame size, such as 32x24"))
}

fn sheet_row(path: &Path, frame: (u32, u32)) -> Checked<String> {
    let picture = image::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let size = (picture.width(), picture.height());
    if !size.0.is_multiple_of(frame.0) || !size.1.is_multiple_of(frame.1) {
        return Err(format!("{} is {size:?}: no whole number of frames", path.display()));
    }
    let name = relative(path);
    let png = embed("bytes", path);
    Ok(format!("SheetFile {{ name: {name:?}, size: {size:?}, frame: {frame:?}, png: {png} }}"))
}

/// An id of type `kind` for each file that `check` accepts.
fn notation_ids(
    paths: &[PathBuf],
    kind: &str,
    check: impl Fn(&str) -> Result<(), text::ParseError>,
    table: &mut Vec<String>,
) -> Checked<String> {
    let mut code = String::new();
    for path in paths {
        check(&read(path)?).map_err(|error| error.in_file(path.display()))?;
        code += &constant(&stem(path), kind, &format!("crate::assets::{kind}({})", table.len()));
        table.push(embed("str", path));
    }
    Ok(code)
}

/// An array for each ramp of the palette, whose colours are named like `gold-2`.
fn palette(path: &Path) -> Checked<String> {
    let text = read(path)?;
    let colors: Vec<(&str, u32)> = text.lines().filter_map(palette_line).collect();
    let ramps = colors.chunk_by(|a, b| a.0 == b.0).map(|ramp| {
        let tones = ramp.iter().map(|(_, rgb)| format!("crate::gfx::Color::rgb({rgb:#08x}),"));
        let name = ramp[0].0.to_uppercase();
        let tones = tones.collect::<String>();
        let kind = format!("[crate::gfx::Color; {}]", ramp.len());
        format!("#[allow(dead_code)] pub(crate) const {name}: {kind} = [{tones}];\n")
    });
    Ok(ramps.collect())
}

fn palette_line(line: &str) -> Option<(&str, u32)> {
    let mut words = line.split_whitespace();
    let mut channel = || words.next()?.parse::<u8>().ok();
    let rgb = u32::from_be_bytes([0, channel()?, channel()?, channel()?]);
    Some((words.next()?.split_once('-')?.0, rgb))
}

fn module(name: &str, body: &str) -> String {
    format!("pub(crate) mod {} {{\n{body}}}\n", name.replace('-', "_"))
}

fn constant(name: &str, kind: &str, value: &str) -> String {
    let name = name.replace('-', "_").to_uppercase();
    let home = if kind.starts_with('&') { "" } else { "crate::assets::" };
    format!("pub(crate) const {name}: {home}{kind} = {value};\n")
}

fn table(name: &str, kind: &str, rows: &[String]) -> String {
    let count = rows.len();
    let rows = rows.join(",\n");
    format!("const {name}_LEN: usize = {count};\nstatic {name}: [{kind}; {count}] = [\n{rows}];\n")
}

/// A call of `include_str!` or `include_bytes!`.
fn embed(form: &str, path: &Path) -> String {
    let name = relative(path);
    format!("include_{form}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/\", {name:?}))")
}

/// The path below `assets/`, with forward slashes on every platform.
fn relative(path: &Path) -> String {
    path.iter().skip(1).map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn read(path: &Path) -> Checked<String> {
    fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))
}

/// What a folder holds, sorted so that ids are the same on every machine.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = listing.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = entries(folder);
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths
}
