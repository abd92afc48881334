//! Which of a game's score boards a run is for.

use super::Choice;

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
