//! A run that is played in the window, with its input sources and its observers.

use super::chase::Chase;
use super::medal_keeper::MedalKeeper;
use super::scorekeeper::Scorekeeper;
use crate::driver::{Autopilot, InputSources, Poll, ReadDevices, Run, Scene, Stage};
use crate::engine::{Board, Command};
use crate::store::Store;

/// A game on this machine alone.
pub(super) struct LocalGame {
    pub(super) run: Run,
    pub(super) stage: Stage,
    pub(super) scorekeeper: Scorekeeper,
    pub(super) medal_keeper: MedalKeeper,
    /// Set when the run begins, if it is for a board or a daily challenge.
    pub(super) chase: Option<Chase>,
    /// The board that the game was for after its last step.
    board: Option<Board>,
    sources: InputSources,
    /// What goes into the next step beside the seats' input.
    pub(super) command: Option<Command>,
}

impl LocalGame {
    /// There is no rewind when several seats play, nor in a level maker.
    pub(super) fn new(mut run: Run, autopilot: Option<Autopilot>) -> Self {
        if run.game().seats().len() == 1 && !run.game().editor().is_some_and(|it| it.is_maker()) {
            run.allow_rewind();
        }
        Self {
            stage: Stage::new(),
            scorekeeper: Scorekeeper::new(&run),
            medal_keeper: MedalKeeper::default(),
            chase: None,
            board: run.game().board(),
            sources: InputSources::new(&run, autopilot),
            command: None,
            run,
        }
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        self.stage.scene(self.run.game())
    }

    /// Whether a person plays, and not the bot or a script.
    pub(super) fn is_attended(&self) -> bool {
        self.sources.is_attended()
    }

    /// Whether it is the day's first try at a daily challenge.
    pub(super) fn is_first_try(&self) -> bool {
        let has_no_best = self.chase.as_ref().is_some_and(|chase| chase.standing.best.is_none());
        has_no_best && self.run.challenge().is_some() && !self.run.is_practice()
    }

    pub(super) fn is_editing(&self) -> bool {
        self.run.game().editor().is_some_and(|editor| editor.is_editing())
    }

    /// The labels of the game's own ways to play on. A daily challenge can only be tried again.
    pub(super) fn sequels(&self) -> Vec<&'static str> {
        let game = self.run.game().sequels().filter(|_| self.run.challenge().is_none());
        game.map(|game| game.sequels()).unwrap_or_default()
    }

    /// Plays a tick, unless a script's next line has not come yet. Returns whether it did. When a
    /// script ends, the keys take over.
    pub(super) fn step(&mut self, devices: ReadDevices) -> Result<bool, String> {
        match self.sources.poll(&mut self.run, devices)? {
            Poll::Ready(mut input) => {
                input.command = self.command.take();
                self.run.step(&input);
                self.stage.observe(self.run.game());
                Ok(true)
            }
            Poll::Waiting => Ok(false),
            Poll::Ended => {
                self.sources = InputSources::new(&self.run, None);
                self.step(devices)
            }
        }
    }

    /// Looks up the scores to beat again if the game has moved to another board, as it does on a map.
    pub(super) fn follow_board(&mut self, store: &Store) {
        let board = self.run.game().board();
        if board.is_some() && board != self.board {
            self.chase = Chase::new(&self.run, store);
            self.board = board;
        }
    }

    pub(super) fn rewind(&mut self) {
        self.run.rewind();
        self.stage.since_end = 0;
        self.stage.effects.advance();
    }
}
