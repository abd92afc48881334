//! The arguments of the launcher, `play`, `run` and `replay`, and the game that they ask for.

use std::fs::File;
use std::io::stdin;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use lexopt::{Arg, Parser, ValueExt};

use super::command::{CommandResult, unexpected};
use super::same_file::{self, Named};
use crate::app::WindowFlags;
use crate::driver::{Autopilot, Challenge, Replay, Run, Script};
use crate::engine::{Descriptor, LevelFile, Setup};
use crate::games;
use crate::input::ScriptParser;
use crate::platform::clock;
use crate::platform::console::{self, Failure};
use crate::store::{self, Date, REPLAY_LIMIT_BYTES, SAVE_LIMIT_BYTES, Store};
use crate::text::{ParseError, excerpt, plain_cause, quoted, read_file};

/// The size limit of an input script.
const SCRIPT_LIMIT_BYTES: u64 = 64 << 20;

/// A command that takes these arguments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Caller {
    Launcher,
    Play,
    Run,
    Replay,
}

/// An option: its name, its value's name, who takes it, and what it means.
struct Flag(&'static str, &'static str, &'static [Caller], &'static str);

const BOTH: &[Caller] = &[Caller::Play, Caller::Run];
const WINDOWED: &[Caller] = &[Caller::Launcher, Caller::Play, Caller::Replay];
const HEADLESS: &[Caller] = &[Caller::Run, Caller::Replay];
const TRACED: &[Caller] = &[Caller::Play, Caller::Run, Caller::Replay];
const ALL: &[Caller] = &[Caller::Launcher, Caller::Play, Caller::Run, Caller::Replay];

#[rustfmt::skip]
const FLAGS: &[Flag] = &[
    Flag("seed", "N", BOTH, "the seed; by default 0 in run and random in play"),
    Flag("set", "KEY=VALUE", BOTH, "a game option; may be repeated"),
    Flag("daily", "DATE", BOTH, "the daily challenge of a day such as 2026-12-25, or of today in UTC"),
    Flag("bot", "", BOTH, "the game's bot plays every local seat"),
    Flag("inputs", "FILE", BOTH, "play an input script; - is standard input"),
    Flag("ticks", "N", BOTH, "exit after N more ticks; by default 216000 in run"),
    Flag("verify", "", &[Caller::Replay], "play it with no window, and fail if it is not what it claims"),
    Flag("trace", "", TRACED, "print a state line at the start and after every tick"),
    Flag("load", "FILE", BOTH, "start from a save, in games that have saves"),
    Flag("save", "FILE", BOTH, "write a save on exit, in games that have saves"),
    Flag("record", "FILE", BOTH, "write the run's replay when it ends"),
    Flag("host", "ADDR:PORT", BOTH, "host a network game there, which starts when its seats are full"),
    Flag("join", "ADDR:PORT", BOTH, "join the network game there; the host's seed and options apply"),
    Flag("data-dir", "DIR", ALL, "where settings, scores, saves, levels, skins and music are"),
    Flag("screenshot", "FILE.png", HEADLESS, "write the last frame, 640x360"),
    Flag("wav", "FILE.wav", HEADLESS, "write all that the player would have heard"),
    Flag("scale", "N", WINDOWED, "the window's size, from 1 to 6 times 640x360"),
    Flag("fullscreen", "", WINDOWED, "open in full screen"),
    Flag("mute", "", WINDOWED, "no sound"),
];

/// The lines of `--help` on a command's options.
pub(super) fn help(caller: Caller) -> String {
    let line = |Flag(name, value, _, help): &Flag| {
        format!("  --{:<20} {help}\n", format!("{name} {value}"))
    };
    flags(caller).map(line).collect()
}

fn flags(caller: Caller) -> impl Iterator<Item = &'static Flag> {
    FLAGS.iter().filter(move |flag| flag.2.contains(&caller))
}

/// This machine's part in a network game, with the address as it was typed.
pub(super) enum NetRole {
    Host(String),
    Guest(String),
}

/// What was asked for.
#[derive(Default)]
pub(super) struct Args {
    game: Option<&'static Descriptor>,
    seed: Option<u64>,
    options: Vec<String>,
    daily: Option<Date>,
    pub(super) bot: bool,
    inputs: Option<PathBuf>,
    pub(super) muted: bool,
    pub(super) ticks: Option<u64>,
    pub(super) trace: bool,
    pub(super) load: Option<PathBuf>,
    save: Option<PathBuf>,
    record: Option<PathBuf>,
    /// The file that `replay` plays.
    pub(super) replay: Option<PathBuf>,
    pub(super) verify: bool,
    pub(super) net_role: Option<NetRole>,
    pub(super) data_dir: Option<PathBuf>,
    pub(super) screenshot: Option<PathBuf>,
    pub(super) wav: Option<PathBuf>,
    pub(super) window: WindowFlags,
}

impl Args {
    pub(super) fn parse(parser: &mut Parser, caller: Caller) -> Result<Self, Failure> {
        let mut args = Self::default();
        while let Some(arg) = parser.next()? {
            let flag = flags(caller).find(|flag| arg == Arg::Long(flag.0));
            match (flag, arg) {
                (Some(flag), _) => args.take(flag.0, parser)?,
                (None, Arg::Value(file)) if caller == Caller::Replay && args.replay.is_none() => {
                    args.replay = Some(file.into());
                }
                (None, Arg::Value(id)) if BOTH.contains(&caller) && args.game.is_none() => {
                    args.game =
                        Some(games::find(&excerpt(&id.to_string_lossy())).map_err(Failure::Usage)?);
                }
                (None, arg) => {
                    let names: Vec<_> = flags(caller).map(|flag| format!("--{}", flag.0)).collect();
                    return Err(unexpected(arg, &names.join(", ")));
                }
            }
        }
        args.conflict().map_or(Ok(args), |message| Err(Failure::Usage(message.into())))
    }

    /// Why the flags that were given cannot go together, if they cannot.
    fn conflict(&self) -> Option<&'static str> {
        let has_own_setup = self.seed.is_some() || !self.options.is_empty() || self.load.is_some();
        if self.bot && self.inputs.is_some() {
            Some("--bot and --inputs cannot both play")
        } else if self.daily.is_some() && (has_own_setup || self.net_role.is_some()) {
            Some(
                "--daily is the same for everyone, so it takes no --seed, --set, --load, --host or --join",
            )
        } else {
            None
        }
    }

    fn take(&mut self, flag: &str, parser: &mut Parser) -> CommandResult {
        match flag {
            "seed" => self.seed = Some(number(parser, flag, 0, u64::MAX)?),
            "set" => self.options.push(parser.value()?.string()?),
            "daily" => self.daily = Some(date(&parser.value()?.string()?)?),
            "bot" => self.bot = true,
            "inputs" => self.inputs = Some(parser.value()?.into()),
            "ticks" => self.ticks = Some(number(parser, flag, 0, u64::MAX)?),
            "trace" => self.trace = true,
            "load" => self.load = Some(parser.value()?.into()),
            "save" => self.save = Some(parser.value()?.into()),
            "record" => self.record = Some(parser.value()?.into()),
            "verify" => self.verify = true,
            "host" => self.take_role(NetRole::Host(parser.value()?.string()?))?,
            "join" => self.take_role(NetRole::Guest(parser.value()?.string()?))?,
            "data-dir" => self.data_dir = Some(parser.value()?.into()),
            "screenshot" => self.screenshot = Some(parser.value()?.into()),
            "wav" => self.wav = Some(parser.value()?.into()),
            "scale" => self.window.scale = Some(number(parser, flag, 1, 6)?),
            "fullscreen" => self.window.fullscreen = true,
            "mute" => self.muted = true,
            _ => unreachable!("--{flag} is listed but not read"),
        }
        Ok(())
    }

    fn take_role(&mut self, role: NetRole) -> CommandResult {
        match self.net_role.replace(role) {
            Some(_) => Err(Failure::Usage("give one --host or one --join".into())),
            None => Ok(()),
        }
    }

    /// Whether a person plays, and not the bot or a script.
    pub(super) fn is_attended(&self) -> bool {
        !self.bot && self.inputs.is_none()
    }

    pub(super) fn game(&self) -> Result<&'static Descriptor, Failure> {
        self.game.ok_or_else(|| Failure::Usage(format!("name a game: {}", games::ids())))
    }

    /// The setup that was asked for, with its level file read. Fails if an output is an input.
    pub(super) fn setup(&self, default_seed: u64, store: Option<&Store>) -> Result<Setup, Failure> {
        let game = self.game()?;
        let mut setup = Setup::new(game.options, self.seed.unwrap_or(default_seed));
        for option in &self.options {
            let pair = option
                .split_once('=')
                .ok_or(format!("--set takes KEY=VALUE, not {}", quoted(option)));
            pair.and_then(|(id, value)| setup.options.set(id, value)).map_err(Failure::Usage)?;
        }
        setup.level = store::read_level(&setup.options, store).map_err(|message| {
            // A word that names no file is more likely a mistyped built-in level.
            let name = setup.options.level_path().unwrap_or_default();
            match game.level_option().filter(|_| !name.contains(['/', '\\', '.'])) {
                Some(spec) if !Path::new(name).exists() => Failure::Usage(spec.refusal(name)),
                _ => Failure::Error(message),
            }
        })?;
        self.check_outputs(setup.level.as_ref(), store)?;
        Ok(setup)
    }

    /// Fails if an output is an input or another output.
    pub(super) fn check_outputs(
        &self,
        level: Option<&LevelFile>,
        store: Option<&Store>,
    ) -> CommandResult {
        let level = level.map(|level| PathBuf::from(&level.path));
        let script = self.inputs.clone().filter(|path| path != Path::new("-"));
        let mut inputs = Named::given([
            ("--load", &self.load),
            ("--inputs", &script),
            ("the level", &level),
            ("the replay", &self.replay),
        ]);
        for path in store.map(Store::input_files).unwrap_or_default() {
            inputs.push(Named { role: "one in the data folder", path });
        }
        let outputs = [
            ("--save", &self.save),
            ("--record", &self.record),
            ("--screenshot", &self.screenshot),
            ("--wav", &self.wav),
        ];
        same_file::check(&inputs, &Named::given(outputs))
    }

    /// The game that was asked for: a loaded one, a daily challenge, or a new one from `setup`.
    pub(super) fn start(&self, setup: &Setup) -> Result<Run, Failure> {
        let game = self.game()?;
        let run = match self.daily {
            Some(date) => Run::daily(Challenge { game, date }, setup.audience)?,
            None => Run::new(game, setup)?,
        };
        if (self.load.is_some() || self.save.is_some()) && run.game().saves().is_none() {
            return Err(Failure::Usage(format!("{} has no saves", game.id)));
        }
        let Some(path) = &self.load else { return Ok(run) };
        let loaded = store::read_save(path).and_then(|text| Run::load(game, text));
        Ok(loaded.map_err(|error| error.in_file(path.display()))?)
    }

    /// The bot or the script, if one of them plays.
    pub(super) fn autopilot(
        &self,
        script_parser: ScriptParser,
    ) -> Result<Option<Autopilot>, Failure> {
        let script = match &self.inputs {
            None => return Ok(self.bot.then_some(Autopilot::Bot)),
            Some(path) if path == Path::new("-") => Script::arriving(
                "standard input",
                console::script_lines(Box::new(stdin()), script_parser),
            ),
            Some(path) if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) => {
                let pipe = Box::new(File::open(path).map_err(|error| file_failure(path, &error))?);
                Script::arriving(
                    &path.to_string_lossy(),
                    console::script_lines(pipe, script_parser),
                )
            }
            Some(path) => {
                let name = path.display().to_string();
                let text = read_file(path, SCRIPT_LIMIT_BYTES).map_err(|f| f.in_file(&name))?;
                Script::parse(&name, text, script_parser)?
            }
        };
        Ok(Some(Autopilot::Script(script)))
    }

    /// Carries out `--save`.
    pub(super) fn write_save(&self, run: &Run) -> CommandResult {
        write_output(&self.save, || run.save(), SAVE_LIMIT_BYTES)
    }

    /// Carries out `--record`.
    pub(super) fn write_replay(&self, replay: impl FnOnce() -> Option<Replay>) -> CommandResult {
        write_output(&self.record, || Some(replay()?.to_text()), REPLAY_LIMIT_BYTES)
    }
}

/// Writes a file if it was asked for. One from a newer release is never replaced.
fn write_output(
    path: &Option<PathBuf>,
    text: impl FnOnce() -> Option<String>,
    limit_bytes: u64,
) -> CommandResult {
    let Some(path) = path else { return Ok(()) };
    let Some(text) = text() else { return Ok(()) };
    store::check_replaceable(path, &text, limit_bytes)
        .map_err(|error| error.in_file(path.display()))?;
    store::write_atomically(path, text.as_bytes()).map_err(|error| file_failure(path, &error))
}

/// Reads the arguments of a command that takes only `--json`, and returns whether that was given.
pub(super) fn json_flag(parser: &mut Parser) -> Result<bool, Failure> {
    let mut is_given = false;
    while let Some(arg) = parser.next()? {
        match arg {
            Arg::Long("json") => is_given = true,
            other => return Err(unexpected(other, "--json")),
        }
    }
    Ok(is_given)
}

pub(super) fn file_failure(path: &Path, error: &std::io::Error) -> Failure {
    Failure::Error(ParseError::new(plain_cause(error)).in_file(path.display()))
}

/// The value of `--daily`.
fn date(text: &str) -> Result<Date, Failure> {
    let date = if text.trim().eq_ignore_ascii_case("today") {
        Some(clock::utc_today())
    } else {
        Date::parse(text)
    };
    date.ok_or_else(|| {
        Failure::Usage(format!(
            "--daily takes today or a date such as 2026-12-25, not {}",
            quoted(text)
        ))
    })
}

/// The value of `--flag`, which must be a whole number from `min` to `max`.
pub(super) fn number<T>(parser: &mut Parser, flag: &str, min: T, max: T) -> Result<T, Failure>
where
    T: FromStr + PartialOrd + std::fmt::Display,
{
    let value = parser.value()?.string()?;
    value.parse().ok().filter(|number| min <= *number && *number <= max).ok_or_else(|| {
        Failure::Usage(format!(
            "--{flag} takes a whole number from {min} to {max}, not {}",
            quoted(&value)
        ))
    })
}
