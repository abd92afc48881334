//! Which of a game's score boards a run is for, and how boards show a figure.

use super::{Choice, Column, TICKS_PER_SECOND};

/// A score board, named by the choices that set it apart: a mode, or a level and a difficulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board(Vec<&'static Choice>);

impl Board {
    pub(crate) fn new(choices: impl Into<Vec<&'static Choice>>) -> Self {
        Self(choices.into())
    }

    pub(crate) fn choices(&self) -> &[&'static Choice] {
        &self.0
    }

    /// Its name in `scores.toml`, such as `first-commute/hard`.
    pub(crate) fn key(&self) -> String {
        self.0.iter().map(|choice| choice.id).collect::<Vec<_>>().join("/")
    }

    /// Its name on screen.
    pub(crate) fn label(&self) -> String {
        self.0.iter().map(|choice| choice.label).collect::<Vec<_>>().join(", ")
    }
}

impl Column {
    /// How long a run took, in ticks. On a board that has it, the faster run wins a tie.
    pub(crate) const PLAY_TIME: Self = Self { stat: "play_ticks", label: "Time" };

    /// A value as it is shown: a time as minutes, seconds and tenths, and any other as it is.
    pub(crate) fn format(&self, value: i64) -> String {
        if self.stat != Self::PLAY_TIME.stat {
            return value.to_string();
        }
        let tenths = value.max(0) / i64::from(TICKS_PER_SECOND / 10);
        format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_time_is_shown_as_minutes_and_seconds() {
        let times = [-1, 359, 3600, 45_306].map(|ticks| Column::PLAY_TIME.format(ticks));
        assert_eq!(times, ["0:00.0", "0:05.9", "1:00.0", "12:35.1"]);
        assert_eq!(Column { stat: "level", label: "Wave" }.format(3600), "3600");
    }
}
