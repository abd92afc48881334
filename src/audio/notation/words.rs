//! Lines, words and numbers: what both kinds of file are made of.

use std::ops::RangeInclusive;

use crate::text::ParseError;

/// A value, or the cause of an error whose line the caller knows.
pub(super) type Parsed<T> = Result<T, String>;

/// Hands `read` the first word and the other words of each line, in lower case, without comments.
pub(super) fn each_line(
    text: &str,
    mut read: impl FnMut(usize, &str, &[&str]) -> Parsed<()>,
) -> Result<(), ParseError> {
    let text = text.trim_start_matches('\u{feff}').to_lowercase();
    for (line, content) in (1..).zip(text.lines()) {
        let words: Vec<_> =
            content.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        if let [first, rest @ ..] = &words[..] {
            read(line, first, rest).map_err(|cause| ParseError::on_line(line, cause))?;
        }
    }
    Ok(())
}

/// A number within `range`; `what` names it in the error.
pub(super) fn number(what: &str, word: &str, range: RangeInclusive<f32>) -> Parsed<f32> {
    word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        format!("{what} must be a number from {} to {}, not `{word}`", range.start(), range.end())
    })
}

/// The one number that follows the keyword `what`.
pub(super) fn setting(what: &str, words: &[&str], range: RangeInclusive<f32>) -> Parsed<f32> {
    number(what, &words.join(" "), range)
}

/// The decibels that follow `gain`, as a factor.
pub(super) fn gain(words: &[&str]) -> Parsed<f32> {
    let decibels = setting("gain", words, -40.0..=20.0)?;
    // 10^(dB/20) as (1 + x/2^24)^(2^24), since std's `powf` differs between machines.
    let root = 1.0 + f64::from(decibels) / 20.0 * std::f64::consts::LN_10 / f64::from(1 << 24);
    Ok((0..24).fold(root, |power, _| power * power) as f32)
}

/// The two sides of `key=value`.
pub(super) fn option(word: &str) -> Parsed<(&str, &str)> {
    word.split_once('=').ok_or_else(|| format!("`{word}` is not of the form option=value"))
}

/// The numbers of a value such as `0.3/6`, each within its range.
pub(super) fn numbers<const N: usize>(
    what: &str,
    value: &str,
    parts: [(&str, RangeInclusive<f32>); N],
) -> Parsed<[f32; N]> {
    if value.split('/').count() != N {
        return Err(format!("write {what}={}", parts.map(|(name, _)| name).join("/")));
    }
    let mut found = [0.0; N];
    for ((slot, word), (name, range)) in found.iter_mut().zip(value.split('/')).zip(parts) {
        *slot = number(&format!("{what}'s {name}"), word, range)?;
    }
    Ok(found)
}

/// The MIDI number of a note such as `c4` (60), `f#3` or `bb2`.
pub(super) fn pitch(word: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *word.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let semitone = "c d ef g a b".find(char::from(letter))?;
    let octave = char::from(octave).to_digit(10)?;
    Some((octave + 1) as f32 * 12.0 + semitone as f32 + accidental)
}

/// As [`pitch`], where nothing but a note will do.
pub(super) fn note(word: &str) -> Parsed<f32> {
    pitch(word).ok_or_else(|| format!("`{word}` is not a note such as C4, F#3 or Bb2"))
}

/// Splits `word` at `mark` into what comes before it and, if it is there, after it.
pub(super) fn suffix(word: &str, mark: char) -> (&str, Option<&str>) {
    word.split_once(mark).map_or((word, None), |(head, tail)| (head, Some(tail)))
}

/// Splits `word*3` into the word and how often it is played.
pub(super) fn repeats(word: &str) -> Parsed<(&str, usize)> {
    let (head, Some(count)) = suffix(word, '*') else { return Ok((word, 1)) };
    match count.parse() {
        Ok(count @ 1..=256) => Ok((head, count)),
        _ => Err(format!("a repeat must be a whole number from 1 to 256, not `{count}`")),
    }
}

/// Splits `name+5` into the name and the semitones that it is moved by.
pub(super) fn transposition(word: &str) -> Parsed<(&str, f32)> {
    let Some(sign) = word.find(['+', '-']) else { return Ok((word, 0.0)) };
    Ok((&word[..sign], number("a transposition", &word[sign..], -48.0..=48.0)?))
}
