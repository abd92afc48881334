//! Input scripts: each line is a number of ticks, then the actions held for those ticks.

use std::borrow::Cow;

use super::{Action, Control, Input, KeySet, Point};
use crate::text::{ParseError, quoted};

/// One line of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScriptLine {
    pub(crate) ticks: u64,
    /// One for each seat.
    pub(crate) inputs: Vec<Input>,
}

/// Reads and writes the scripts of one game, whose actions and seats it knows.
#[derive(Clone, Copy)]
pub(crate) struct ScriptParser {
    pub(crate) controls: &'static [Control],
    pub(crate) seats: usize,
}

impl ScriptParser {
    /// Reads the line with this number. A blank line or a comment gives nothing.
    pub(crate) fn read_line(
        self,
        number: usize,
        line: &str,
    ) -> Result<Option<ScriptLine>, ParseError> {
        let line = line.trim_start_matches('\u{feff}').split('#').next().unwrap_or_default();
        self.step(&without_loose_spaces(line)).map_err(|cause| ParseError::on_line(number, cause))
    }

    fn step(self, line: &str) -> Result<Option<ScriptLine>, String> {
        let mut words = line.split_whitespace();
        let Some(count) = words.next() else { return Ok(None) };
        let ticks =
            count.parse().map_err(|_| format!("{} is not a number of ticks", quoted(count)))?;
        Ok(Some(ScriptLine { ticks, inputs: self.inputs(words)? }))
    }

    /// Each seat's input when these words, such as `left`, `2:fire` or `@320,96`, are given.
    pub(crate) fn inputs<'a>(
        self,
        words: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<Input>, String> {
        let mut inputs = vec![Input::IDLE; self.seats];
        for word in words {
            let (seat, word) = self.seat(word)?;
            inputs[seat] = match word.strip_prefix('@') {
                Some(place) => inputs[seat].pointing_at(point(place)?),
                None => inputs[seat].with(self.action(word)?),
            };
        }
        Ok(inputs)
    }

    /// The line that holds these inputs for this many ticks. Each seat's actions are in alphabetical
    /// order, since replays' digests cover these lines.
    pub(crate) fn write_line(self, ticks: u64, inputs: &[Input]) -> String {
        let mut line = ticks.to_string();
        for (&input, seat) in inputs.iter().zip(1..) {
            let prefix = if seat == 1 { String::new() } else { format!("{seat}:") };
            let mut names: Vec<&str> = self.held(input).iter().map(|control| control.id).collect();
            names.sort_unstable();
            for name in names {
                line += &format!(" {prefix}{name}");
            }
            if let Some(Point { x, y }) = input.pointer {
                line += &format!(" {prefix}@{x},{y}");
            }
        }
        line + "\n"
    }

    /// The first control of each action that `input` holds.
    pub(crate) fn held(self, input: Input) -> Vec<&'static Control> {
        let mut left = input;
        let mut held = Vec::new();
        for control in self.controls.iter().filter(|control| control.set != KeySet::Shortcut) {
            if left.holds(control.action) {
                left = left.without(control.action);
                held.push(control);
            }
        }
        held
    }

    /// Splits `2:left` into the seat's index and `left`.
    fn seat(self, word: &str) -> Result<(usize, &str), String> {
        let Some((seat, rest)) = word.split_once(':') else { return Ok((0, word)) };
        match seat.parse::<usize>() {
            Ok(number) if (1..=self.seats).contains(&number) => Ok((number - 1, rest)),
            _ => Err(format!("there is no seat {}; this game has {}", quoted(seat), self.seats)),
        }
    }

    fn action(self, name: &str) -> Result<Action, String> {
        let found = self.controls.iter().find(|control| control.id.eq_ignore_ascii_case(name));
        found.map(|control| control.action).ok_or_else(|| {
            let mut ids: Vec<&str> = Vec::new();
            for control in self.controls {
                if !ids.contains(&control.id) {
                    ids.push(control.id);
                }
            }
            format!("there is no action {}; the actions are {}", quoted(name), ids.join(", "))
        })
    }
}

/// Removes the spaces inside `@ 320, 96` and `2: left`, so that each is one word.
fn without_loose_spaces(line: &str) -> Cow<'_, str> {
    if !line.contains(['@', ',', ':']) {
        return line.into();
    }
    let mut tight = String::with_capacity(line.len());
    for word in line.split_whitespace() {
        if !tight.ends_with(['@', ',', ':']) && !word.starts_with([',', ':']) {
            tight.push(' ');
        }
        tight += word;
    }
    tight.into()
}

/// Reads the `320,96` of `@320,96`.
fn point(text: &str) -> Result<Point, String> {
    let number = |text: &str| text.parse::<f32>().ok().filter(|n| n.abs() <= f32::from(i16::MAX));
    let read = |(x, y)| Some(crate::math::vec2(number(x)?, number(y)?).into());
    let place = text.split_once(',').and_then(read);
    place.ok_or_else(|| {
        format!("{} is not a place on the screen, such as @320,96", quoted(&format!("@{text}")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Action = Action::new(0);
    const FIRE: Action = Action::new(1);
    static CONTROLS: [Control; 2] =
        [Control::new(LEFT, "left", "Left", &[]), Control::new(FIRE, "fire", "Fire", &[])];
    const PARSER: ScriptParser = ScriptParser { controls: &CONTROLS, seats: 2 };

    #[test]
    fn a_line_reads_the_same_however_it_is_typed() {
        let first = Input::IDLE.with(FIRE).pointing_at(Point { x: 320, y: 96 });
        let step = ScriptLine { ticks: 5, inputs: vec![first, Input::IDLE.with(LEFT)] };
        for line in ["5 fire @320,96 2:left", "\u{feff} 5\tFIRE  @ 320, 96 2: Left # go\r"] {
            assert_eq!(PARSER.read_line(1, line), Ok(Some(step.clone())));
        }
        assert_eq!(PARSER.write_line(5, &step.inputs), "5 fire @320,96 2:left\n");
        assert_eq!(PARSER.read_line(1, "  # nothing"), Ok(None));
    }

    #[test]
    fn an_error_names_its_line_and_cause() {
        let error = |line| PARSER.read_line(7, line).unwrap_err().to_string();
        assert_eq!(
            error("1 hop"),
            "line 7: there is no action \"hop\"; the actions are left, fire"
        );
        assert_eq!(error("-3 left"), "line 7: \"-3\" is not a number of ticks");
        assert_eq!(error("1 3:left"), "line 7: there is no seat \"3\"; this game has 2");
        assert!(error("1 @5").contains("such as @320,96"));
        assert!(error("1 @nan,4").contains("such as @320,96"));
    }
}
