//! Plays a replay for a viewer: forwards, and from any step.
//!
//! A scan runs ahead through the whole replay, in slices, and leaves keyframes and marks. A seek plays
//! from the keyframe before its step, in slices too, and what is shown changes only when it is there.

use super::replay::Replay;
use super::run::{Practice, Run};
use super::stage::{Scene, Stage};
use crate::engine::AnyGame;
use crate::input::Input;

/// The fewest steps between keyframes. A seek plays up to this many.
const KEYFRAME_INTERVAL: u64 = 300;
/// The most keyframes that the interval alone gives. A replay of over half an hour has them further apart.
const MAX_KEYFRAMES: u64 = 360;
/// Thinking is slow to do again, so a keyframe follows it unless the last is this recent.
const INTERVAL_AFTER_THINKING: u64 = 30;

/// A moment that the time line shows. In the order of the frames of its sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Hit,
    Death,
    Boss,
    BossDestroyed,
}

impl Mark {
    fn of_event(name: &str) -> Option<Self> {
        match name {
            "player_hit" => Some(Self::Hit),
            "player_destroyed" | "runner_died" | "lose" => Some(Self::Death),
            "boss_appeared" => Some(Self::Boss),
            "boss_destroyed" => Some(Self::BossDestroyed),
            _ => None,
        }
    }
}

/// A replay, and where in it the viewer is.
pub(crate) struct Playback {
    pub(crate) replay: Replay,
    pub(crate) stage: Stage,
    all_held: Vec<Input>,
    shown: Run,
    scan: Scan,
    seek: Option<Seek>,
}

/// The pass through the whole replay.
struct Scan {
    run: Run,
    /// Each with its step, in order. The first is at step 0, once the game has done its first thinking.
    keyframes: Vec<(u64, Box<dyn AnyGame>)>,
    marks: Vec<(u64, Mark)>,
    has_thought: bool,
    /// What verifying said, once the scan is done.
    verdict: Option<Result<(), String>>,
}

/// A seek that is under way.
struct Seek {
    step: u64,
    /// There is none until the scan has come as far as the step.
    run: Option<Run>,
}

impl Playback {
    pub(crate) fn new(replay: Replay) -> Self {
        let shown = replay.start();
        let run = shown.clone();
        let scan = Scan {
            run,
            keyframes: Vec::new(),
            marks: Vec::new(),
            has_thought: false,
            verdict: None,
        };
        Self {
            all_held: replay.log.all_held(),
            replay,
            stage: Stage::new(),
            shown,
            scan,
            seek: None,
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        self.stage.scene(self.shown.game())
    }

    /// The step that is shown, or that a seek is on its way to.
    pub(crate) fn position(&self) -> u64 {
        self.seek.as_ref().map_or(self.shown.steps(), |seek| seek.step)
    }

    pub(crate) fn is_seeking(&self) -> bool {
        self.seek.is_some()
    }

    pub(crate) fn has_ended(&self) -> bool {
        !self.is_seeking() && self.replay.has_ended(&self.shown)
    }

    /// For each seat, an input that holds all that the seat ever held.
    pub(crate) fn all_held(&self) -> &[Input] {
        &self.all_held
    }

    /// How many steps the scan has passed.
    pub(crate) fn scanned(&self) -> u64 {
        self.scan.run.steps()
    }

    /// The marks that the scan has found so far, each with its step.
    pub(crate) fn marks(&self) -> &[(u64, Mark)] {
        &self.scan.marks
    }

    /// Whether the replay is what it claims, once that is known.
    pub(crate) fn verdict(&self) -> Option<&Result<(), String>> {
        self.scan.verdict.as_ref()
    }

    /// Plays a tick, unless a seek is under way. The stage is left with that tick's sounds.
    pub(crate) fn step(&mut self) {
        if self.is_seeking() {
            return;
        }
        if self.shown.is_over() {
            self.stage.linger();
        } else if self.replay.advance(&mut self.shown) {
            self.stage.observe(self.shown.game());
        }
    }

    /// Starts to move to a step. [`work`](Self::work) gets it there.
    pub(crate) fn seek(&mut self, step: u64) {
        self.seek = Some(Seek { step: step.min(self.replay.steps()), run: None });
    }

    /// Does a slice of the seek or the scan: one step, or a little thinking. Returns whether there was any.
    pub(crate) fn work(&mut self) -> bool {
        self.work_on_seek() || self.shown.think() || self.scan.work(&self.replay)
    }

    fn work_on_seek(&mut self) -> bool {
        let Some(seek) = &mut self.seek else { return false };
        if seek.run.is_none() {
            seek.run = self.scan.run_before(seek.step);
        }
        let Some(run) = &mut seek.run else { return false };
        if run.steps() < seek.step && !run.is_over() {
            self.replay.advance(run);
        } else if let Some(run) = self.seek.take().and_then(|seek| seek.run) {
            self.shown = run;
            let accessibility = self.stage.effects.accessibility;
            self.stage = Stage::new();
            self.stage.effects.accessibility = accessibility;
        }
        true
    }

    /// The run as it is shown, for a player to go on with.
    pub(crate) fn take_over(&self) -> Run {
        let mut run = self.shown.branch(self.shown.steps(), self.shown.game());
        run.mark_practice(Practice::TakenOver);
        run
    }
}

impl Scan {
    fn work(&mut self, replay: &Replay) -> bool {
        if self.verdict.is_some() {
            return false;
        }
        if self.run.think() {
            self.has_thought = true;
            return true;
        }
        self.keep_keyframe_if_due(replay);
        if replay.advance(&mut self.run) {
            let marks = self.run.game().events().into_iter().filter_map(Mark::of_event);
            self.marks.extend(marks.map(|mark| (self.run.steps(), mark)));
        } else {
            self.verdict = Some(replay.verify(&self.run));
        }
        true
    }

    fn keep_keyframe_if_due(&mut self, replay: &Replay) {
        let interval = match std::mem::take(&mut self.has_thought) {
            true => INTERVAL_AFTER_THINKING,
            false => KEYFRAME_INTERVAL.max(replay.steps() / MAX_KEYFRAMES),
        };
        if self.keyframes.last().is_none_or(|&(at, _)| self.run.steps() >= at + interval) {
            self.keyframes.push((self.run.steps(), self.run.game().snapshot()));
        }
    }

    /// The run at the last keyframe up to `step`, once the scan has come that far.
    fn run_before(&self, step: u64) -> Option<Run> {
        let has_passed = self.run.steps() > step || self.verdict.is_some();
        let (at, game) =
            self.keyframes.iter().rfind(|&&(at, _)| at <= step).filter(|_| has_passed)?;
        Some(self.run.branch(*at, &**game))
    }
}
