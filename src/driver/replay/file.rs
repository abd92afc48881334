//! A replay as text: a TOML header, a line of dashes, an input script, and a last line.

use std::path::Path;
use std::sync::Arc;

use super::Replay;
use super::header::{Digest, Header, StoredOrigin, TimedCommand};
use crate::driver::digest::STRETCH_STEPS;
use crate::driver::input_log::InputLog;
use crate::driver::run::Run;
use crate::engine::Descriptor;
use crate::games;
use crate::input::ScriptParser;
use crate::store::REPLAY_LIMIT_BYTES;
use crate::text::{ParseError, check_format, excerpt, parse_toml, read_file};

/// The longest replay: a day.
const MAX_STEPS: u64 = 24 * 60 * 60 * 60;
const FORMAT: u32 = 1;

const FIRST_LINE: &str = "# A Blitcade replay. To watch it: blitcade replay FILE";
const DIVIDER: &str = "---";
/// Without it, the file is cut short.
const LAST_LINE: &str = "# End of the replay.";

impl Replay {
    /// Reads a file. An error names it.
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let replay = read_file(path, REPLAY_LIMIT_BYTES).and_then(|text| Self::parse(&text));
        replay.map_err(|error| error.in_file(path.display()))
    }

    /// Checks all that can be checked without playing it.
    pub(crate) fn parse(text: &str) -> Result<Self, ParseError> {
        check_format(text, FORMAT)?;
        let (top, script) = split(text)?;
        let header: Header = parse_toml(top)?;
        let game = game_of(&header).map_err(ParseError::new)?;
        let Header { name, date, result: status, score, practice, rules, .. } = header;
        let origin = Arc::new(header.origin.into_origin(game.id, rules).map_err(ParseError::new)?);
        let run = Run::from_origin(game, origin.clone())
            .map_err(|cause| ParseError::new(format!("its game cannot be started: {cause}")))?;
        let mut log =
            read_script(script, top.lines().count() + 2, run.script_parser(), header.ticks)?;
        log.commands = header.commands.into_iter().map(|it| (it.after, it.command)).collect();
        log.commands.sort_by_key(|&(after, _)| after);
        let digests = header.digests.iter().map(|digest| digest.0).collect();
        Ok(Self { game, name, date, status, score, practice, origin, log, digests })
    }

    pub(crate) fn to_text(&self) -> String {
        let timed = |(after, command): &(u64, _)| TimedCommand {
            after: *after,
            command: Clone::clone(command),
        };
        let header = Header {
            format: FORMAT,
            game: self.origin.game.clone(),
            rules: self.origin.rules,
            name: self.name.clone(),
            date: self.date,
            result: self.status,
            score: self.score,
            ticks: self.steps(),
            practice: self.practice,
            digests: self.digests.iter().copied().map(Digest).collect(),
            origin: StoredOrigin::of(&self.origin),
            commands: self.log.commands.iter().map(timed).collect(),
        };
        let header = toml::to_string_pretty(&header).expect("a header is TOML");
        let script = self.script(&self.log, 0..self.steps());
        format!("{FIRST_LINE}\n{header}\n{DIVIDER}\n{script}{LAST_LINE}\n")
    }
}

/// The header and the script. A name in the header may have a line of dashes too, so the last counts.
fn split(text: &str) -> Result<(&str, &str), ParseError> {
    let is = |line: &str, wanted| line.trim().eq_ignore_ascii_case(wanted);
    if !text.lines().any(|line| is(line, LAST_LINE)) {
        let is_replay = text.lines().any(|line| is(line, FIRST_LINE));
        let cause = if is_replay { "it is cut short" } else { "it is not a replay" };
        return Err(ParseError::on_line(text.lines().count().max(1), cause));
    }
    let mut end = text.len();
    for line in text.split_inclusive('\n').rev() {
        if is(line, DIVIDER) {
            return Ok((&text[..end - line.len()], &text[end..]));
        }
        end -= line.len();
    }
    Err(ParseError::new(format!("no line `{DIVIDER}` ends its header")))
}

/// The header's game, if this release can play what the header describes.
fn game_of(header: &Header) -> Result<&'static Descriptor, String> {
    let game = games::find(&excerpt(&header.game))?;
    let stretches = header.ticks.div_ceil(STRETCH_STEPS);
    if header.rules > game.rules() {
        let rules = header.rules.0;
        let newest = game.rules().0;
        Err(format!(
            "it was made by a newer Blitcade (rules {rules}; this one plays up to {newest})"
        ))
    } else if header.ticks > MAX_STEPS {
        Err("it is too long (the limit is 24 hours)".into())
    } else if header.digests.len() as u64 != stretches {
        Err(format!("its {} ticks need {stretches} digests", header.ticks))
    } else {
        Ok(game)
    }
}

/// Reads a script of exactly `ticks` ticks, whose first line has this number in the file.
fn read_script(
    script: &str,
    first_line: usize,
    parser: ScriptParser,
    ticks: u64,
) -> Result<InputLog, ParseError> {
    let mut log = InputLog::default();
    for (line, number) in script.lines().zip(first_line..) {
        let Some(line) = parser.read_line(number, line)?.filter(|it| it.ticks > 0) else {
            continue;
        };
        if line.ticks > ticks - log.len() {
            let cause = format!("its input is too long: the header has {ticks} ticks");
            return Err(ParseError::on_line(number, cause));
        }
        log.hold(&line.inputs, line.ticks);
    }
    if log.len() < ticks {
        let cause = format!("its input is cut short, at {} of {ticks} ticks", log.len());
        return Err(ParseError::on_line(first_line + script.lines().count() - 1, cause));
    }
    Ok(log)
}
