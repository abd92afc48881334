//! One play of a game: the only thing that steps it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::daily::Challenge;
use super::history::History;
use super::keyframes::Keyframes;
use super::origin::Origin;
use crate::engine::{AnyGame, Audience, Descriptor, Setup, TickInput};
use crate::input::{Input, ScriptParser};
use crate::text::ParseError;

/// Heads a practice run's save. Practice is the run's business and not the game's, so this is a
/// comment to the game's own reader.
const PRACTICE_MARK: &str = "# Practice: this run stays off the score boards.";

/// Why a run stays off the boards. Replays hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Practice {
    /// The bot or a script has played, or nobody has.
    Autopilot,
    Cheated,
    Rewound,
    Slowed,
    /// It began from the save of a practice run or of one that has ended, or from a file given on
    /// the command line.
    Loaded,
    /// It is the challenge of another day than today.
    OtherDay,
    /// Its game has no board for these options.
    Options,
    Network,
    /// It began as a replay.
    TakenOver,
}

/// A game with all that reproduces it: its origin, and the input of every step since.
#[derive(Clone)]
pub(crate) struct Run {
    game: Box<dyn AnyGame>,
    history: History,
    keyframes: Keyframes,
    /// Why it first became practice, if it has.
    practice: Option<Practice>,
    /// Whether the game has thought since its last step.
    has_thought: bool,
}

impl Run {
    /// A new game, or a message on why this setup cannot be played.
    pub(crate) fn new(descriptor: &'static Descriptor, setup: &Setup) -> Result<Self, String> {
        Self::from_origin(descriptor, Origin::of_setup(descriptor, setup))
    }

    /// A try at a daily challenge.
    pub(crate) fn daily(challenge: Challenge, audience: Audience) -> Result<Self, String> {
        let Challenge { game, date } = challenge;
        let origin = Origin::of_setup(game, &Setup { audience, ..challenge.setup() });
        Self::from_origin(game, Origin { daily: Some(date), ..origin })
    }

    /// The game in the text of a save. It is practice if the saved run was.
    pub(crate) fn load(descriptor: &'static Descriptor, text: String) -> Result<Self, ParseError> {
        let game = (descriptor.factory.load)(descriptor, &text)?;
        let practice = has_practice_mark(&text).then_some(Practice::Loaded);
        let origin = Arc::new(Origin::of_save(descriptor, text));
        Ok(Self { practice, ..Self::around(game, History::new(origin)) })
    }

    pub(super) fn from_origin(
        descriptor: &'static Descriptor,
        origin: impl Into<Arc<Origin>>,
    ) -> Result<Self, String> {
        let origin = origin.into();
        Ok(Self::around(origin.make_game(descriptor)?, History::new(origin)))
    }

    /// The run as it was after this many steps, given a snapshot of its game from then.
    pub(super) fn branch(&self, steps: u64, snapshot: &dyn AnyGame) -> Self {
        let mut history = self.history.clone();
        history.truncate(steps);
        Self::around(snapshot.snapshot(), history)
    }

    fn around(game: Box<dyn AnyGame>, history: History) -> Self {
        Self { game, history, keyframes: Keyframes::default(), practice: None, has_thought: false }
    }

    pub(crate) fn game(&self) -> &dyn AnyGame {
        &*self.game
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn descriptor(&self) -> &'static Descriptor {
        self.game.descriptor()
    }

    /// What it was started from, unless that was a save.
    pub(crate) fn setup(&self) -> Option<Setup> {
        self.history.origin.setup(self.descriptor())
    }

    /// The daily challenge that it is a try at, if any.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        self.history.origin.daily.map(|date| Challenge { game: self.descriptor(), date })
    }

    /// How many steps it has had. A loaded game has had more ticks than that.
    pub(crate) fn steps(&self) -> u64 {
        self.history.steps()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// What scripts for this run may say.
    pub(crate) fn script_parser(&self) -> ScriptParser {
        ScriptParser { controls: self.descriptor().controls, seats: self.game.seats().len() }
    }

    /// What the game's bot would do at this seat now.
    pub(crate) fn bot_input(&mut self, seat: usize) -> Input {
        self.game.bot_input(seat)
    }

    /// The bot's input for every seat. Asking for it makes the run practice.
    pub(crate) fn all_bots_input(&mut self) -> TickInput {
        self.mark_practice(Practice::Autopilot);
        let seats = 0..self.game.seats().len();
        TickInput::new(seats.map(|seat| self.bot_input(seat)).collect::<Vec<_>>())
    }

    /// Plays one tick. The game must be neither over nor thinking.
    pub(crate) fn step(&mut self, input: &TickInput) {
        let has_thought = std::mem::take(&mut self.has_thought);
        self.keyframes.before_step(self.history.steps(), &*self.game, has_thought);
        self.game.tick(input);
        self.history.push(input, &*self.game);
        if input.command.is_some() {
            self.mark_practice(Practice::Cheated);
        }
    }

    /// Lets the game think for a few milliseconds, if it has to. Returns whether it had to.
    pub(crate) fn think(&mut self) -> bool {
        let is_thinking = self.game.is_thinking();
        if is_thinking {
            self.game.think();
            self.has_thought = true;
        }
        is_thinking
    }

    /// Lets the game think until it is ready for its next step.
    pub(crate) fn finish_thinking(&mut self) {
        while self.think() {}
    }

    /// Goes back to an earlier step, and forgets the input after it. It plays again from the nearest
    /// keyframe, or else from the origin.
    pub(crate) fn seek(&mut self, step: u64) {
        if step >= self.steps() {
            return;
        }
        let restored = self.restore_before(step);
        for replayed in restored..step {
            self.finish_thinking();
            self.keyframes.during_replay(replayed, &*self.game);
            self.game.tick(&self.history.log.get(replayed));
        }
        self.history.truncate(step);
    }

    /// Puts the game back as it was at `step` or earlier. Returns the step that it is then at.
    fn restore_before(&mut self, step: u64) -> u64 {
        if let Some((at, keyframe)) = self.keyframes.truncate(step) {
            self.game.restore(keyframe);
            return at;
        }
        let first =
            self.history.origin.make_game(self.descriptor()).expect("it has been made before");
        self.game.restore(&*first);
        0
    }

    /// Makes the present the run's one keyframe, for a caller that will seek back to it.
    pub(crate) fn pin_keyframe(&mut self) {
        self.keyframes.keep_only(self.history.steps(), &*self.game);
    }

    pub(crate) fn keyframe(&self, step: u64) -> Option<&dyn AnyGame> {
        self.keyframes.at(step)
    }

    /// Keeps the last ten seconds within reach of [`rewind`](Self::rewind), from now on.
    pub(crate) fn allow_rewind(&mut self) {
        self.keyframes.allow_rewind(self.history.steps());
    }

    pub(crate) fn allows_rewind(&self) -> bool {
        self.keyframes.horizon().is_some()
    }

    /// Whether there is a step that may be taken back.
    pub(crate) fn can_rewind(&self) -> bool {
        self.keyframes.horizon().is_some_and(|horizon| horizon < self.steps())
    }

    /// Takes one step back for the player, if it can.
    pub(crate) fn rewind(&mut self) {
        if self.can_rewind() {
            self.seek(self.steps() - 1);
            self.mark_practice(Practice::Rewound);
        }
    }

    pub(crate) fn mark_practice(&mut self, reason: Practice) {
        self.practice.get_or_insert(reason);
    }

    /// Why it counts for nothing, if it does.
    pub(crate) fn practice(&self) -> Option<Practice> {
        let counts = || self.history.origin.daily.is_some() || self.game.board().is_some();
        self.practice.or_else(|| (!counts()).then_some(Practice::Options))
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.practice().is_some()
    }

    /// The text of a save, if the game has saves. It carries the practice mark.
    pub(crate) fn save(&self) -> Option<String> {
        let text = self.game.saves()?.save();
        Some(if self.practice.is_some() { format!("{PRACTICE_MARK}\n{text}") } else { text })
    }
}

/// Whether the mark is among the comments that open a save.
fn has_practice_mark(save: &str) -> bool {
    let lines = save.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut comments = lines.take_while(|line| line.starts_with('#'));
    comments.any(|line| line.eq_ignore_ascii_case(PRACTICE_MARK))
}

#[cfg(test)]
impl Run {
    /// The same run, made anew from the text of its replay, which must verify.
    pub(crate) fn rebuilt(&self) -> Self {
        let text = super::Replay::of(self, "", crate::store::Date::from_unix(0)).to_text();
        let replay = super::Replay::parse(&text).unwrap();
        let run = replay.play_through();
        assert_eq!(replay.verify(&run), Ok(()), "{}", self.descriptor().id);
        run
    }
}
