//! The single values of a save. Each checks itself as it is read, so an error names its line.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::math::{Vec2, vec2};

/// A whole number from `MIN` to `MAX`, which is `DEFAULT` if it is left out.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Whole<const MIN: u32, const MAX: u32, const DEFAULT: u32 = MIN>(pub(super) u32);

/// A tally, or a long time in ticks.
pub(super) type Count = Whole<0, { u32::MAX }>;
/// A short time in ticks: up to ten minutes.
pub(super) type Timer = Whole<0, 36_000>;

impl<const MIN: u32, const MAX: u32, const DEFAULT: u32> Whole<MIN, MAX, DEFAULT> {
    pub(super) fn is_default(&self) -> bool {
        self.0 == DEFAULT
    }
}

impl<const MIN: u32, const MAX: u32, const DEFAULT: u32> Default for Whole<MIN, MAX, DEFAULT> {
    fn default() -> Self {
        Self(DEFAULT)
    }
}

impl<'de, const MIN: u32, const MAX: u32, const DEFAULT: u32> Deserialize<'de>
    for Whole<MIN, MAX, DEFAULT>
{
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        whole(f64::deserialize(from).ok(), MIN, MAX).map(Self).map_err(D::Error::custom)
    }
}

fn whole(number: Option<f64>, min: u32, max: u32) -> Result<u32, String> {
    let fits = |n: &f64| n.fract() == 0.0 && (f64::from(min)..=f64::from(max)).contains(n);
    let refusal = || format!("this must be a whole number from {min} to {max}");
    number.filter(fits).map(|number| number as u32).ok_or_else(refusal)
}

/// `[x, y]`, with neither farther from 0 than `LIMIT`.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair<const LIMIT: u32>(pub(super) Vec2);

/// A point of the world or the screen, in pixels.
pub(super) type Place = Pair<32_768>;
/// A direction, or a speed in pixels a tick.
pub(super) type Motion = Pair<32>;

impl<const LIMIT: u32> Pair<LIMIT> {
    /// By its bits, because a checksum tells -0 from 0.
    pub(super) fn is_default(&self) -> bool {
        [self.0.x, self.0.y].map(f32::to_bits) == [0; 2]
    }
}

impl<const LIMIT: u32> Serialize for Pair<LIMIT> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        [self.0.x, self.0.y].serialize(to)
    }
}

impl<'de, const LIMIT: u32> Deserialize<'de> for Pair<LIMIT> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let parts = Vec::<f32>::deserialize(from).unwrap_or_default();
        pair(&parts, LIMIT).map(Self).map_err(D::Error::custom)
    }
}

fn pair(parts: &[f32], limit: u32) -> Result<Vec2, String> {
    match *parts {
        [x, y] if x.abs() <= limit as f32 && y.abs() <= limit as f32 => Ok(vec2(x, y)),
        _ => Err(format!("this must be [x, y], two numbers from -{limit} to {limit}")),
    }
}

/// A list of exactly `N` values. The `toml` crate would read an array and ignore any extra ones.
#[derive(Clone, Copy)]
pub(super) struct List<T, const N: usize>(pub(super) [T; N]);

impl<T: Default, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T: Serialize, const N: usize> Serialize for List<T, N> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(to)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for List<T, N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let values = Vec::deserialize(from)?.try_into();
        values.map(Self).map_err(|_| D::Error::custom(format!("this must be a list of {N}")))
    }
}

/// A type whose values each have a word in saves.
pub(super) trait Named: Copy + PartialEq + 'static {
    /// The first is the default.
    const WORDS: &[(&str, Self)];
}

/// One of a type's words, in any letter case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word<T>(pub(super) T);

impl<T: Named> Word<T> {
    pub(super) fn is_default(&self) -> bool {
        self.0 == Self::default().0
    }
}

impl<T: Named> Default for Word<T> {
    fn default() -> Self {
        Self(T::WORDS[0].1)
    }
}

impl<T: Named> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let word = T::WORDS.iter().find(|(_, value)| *value == self.0);
        to.serialize_str(word.expect("every value has a word").0)
    }
}

impl<'de, T: Named> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let words: Vec<&str> = T::WORDS.iter().map(|&(word, _)| word).collect();
        let index = position(&String::deserialize(from).unwrap_or_default(), &words);
        index.map(|index| Self(T::WORDS[index].1)).map_err(D::Error::custom)
    }
}

fn position(given: &str, words: &[&str]) -> Result<usize, String> {
    let found = words.iter().position(|word| word.eq_ignore_ascii_case(given.trim()));
    found.ok_or_else(|| format!("this must be one of \"{}\"", words.join("\", \"")))
}
