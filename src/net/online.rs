//! Runs this machine's part in a network game, with or without a window.

use std::time::Duration;

use super::{Line, LobbyRequest, LocalPlayer, NetError, Peer, Room};
use crate::driver::{
    Autopilot, History, Poll, Practice, Replay, Run, Scene, Script, Stage, state_line,
};
use crate::engine::{Accessibility, AnyGame, Request, Roster};
use crate::input::{Input, KeySet};
use crate::store::Date;

/// Reads all of this machine's devices as the input of a seat that plays with these keys.
type ReadLocalPlayer<'a> = &'a mut dyn FnMut(KeySet) -> Input;

/// A peer with the observers of its round: a stage, and a record of what was confirmed.
pub(crate) struct Online {
    pub(crate) peer: Box<dyn Peer>,
    /// There is one for as long as there is a round.
    pub(crate) stage: Option<Stage>,
    /// What plays in the player's place. It is always ready for a round.
    pub(crate) autopilot: Option<Autopilot>,
    pub(crate) record: Record,
    pub(crate) accessibility: Accessibility,
    /// The number of the round that the stage is for.
    staged: Option<u32>,
    /// How many lines of chat have been handed out.
    lines_read: usize,
    has_asked_to_be_ready: bool,
}

/// What has been confirmed.
#[derive(Default)]
pub(crate) struct Record {
    /// The game after the last tick that counts.
    pub(crate) last: Option<Box<dyn AnyGame>>,
    /// What has led to that game.
    history: Option<History>,
    /// Ticks after this one do not count.
    pub(crate) last_tick: Option<u64>,
    /// The tick with which a script ended.
    pub(crate) script_end: Option<u64>,
    /// The state lines that wait to be printed, if there is a trace.
    pub(crate) trace: Option<Vec<String>>,
    /// What the game has asked for.
    pub(crate) requests: Vec<Request>,
    /// What was wrong with the script.
    pub(crate) error: Option<String>,
}

impl Record {
    /// Whether the last tick that counts has been confirmed.
    pub(crate) fn is_spent(&self) -> bool {
        self.last.as_ref().zip(self.last_tick).is_some_and(|(last, end)| last.ticks() >= end)
    }

    /// Whether the end of the round has been confirmed.
    pub(crate) fn is_over(&self) -> bool {
        self.last.as_ref().is_some_and(|last| last.is_over())
    }

    pub(crate) fn take_trace(&mut self) -> Vec<String> {
        self.trace.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// The last round, as far as it counts.
    pub(crate) fn replay(&self, name: &str, date: Date) -> Option<Replay> {
        let game = self.last.as_deref()?;
        Some(Replay::new(self.history.as_ref()?, game, Some(Practice::Network), name, date))
    }

    fn observe(&mut self, game: &dyn AnyGame, history: &History) {
        if self.is_spent() {
            return;
        }
        if let Some(lines) = &mut self.trace {
            lines.push(state_line(game));
        }
        if !game.is_over() {
            self.requests.extend(game.requests());
        }
        self.last = Some(game.snapshot());
        match &mut self.history {
            Some(confirmed) if game.ticks() > 0 => confirmed.catch_up(history, game.ticks()),
            _ => self.history = Some(history.beginning()),
        }
    }
}

impl Online {
    pub(crate) fn new(peer: Box<dyn Peer>, autopilot: Option<Autopilot>) -> Self {
        Self {
            peer,
            stage: None,
            autopilot,
            record: Record::default(),
            accessibility: Accessibility::default(),
            staged: None,
            lines_read: 0,
            has_asked_to_be_ready: false,
        }
    }

    pub(crate) fn room(&self) -> &Room {
        self.peer.room()
    }

    /// The round as it should be seen and heard.
    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        Some(self.stage.as_ref()?.scene(self.room().round.as_ref()?.shown()))
    }

    /// The number of the round that the stage is for.
    pub(crate) fn staged(&self) -> Option<u32> {
        self.staged
    }

    /// One tick of the peer. The stage is left with that tick's sounds.
    pub(crate) fn step(&mut self, now: Duration, devices: ReadLocalPlayer) -> Result<(), NetError> {
        self.get_ready();
        self.follow_round();
        if let Some(stage) = &mut self.stage {
            stage.effects.sounds.clear();
        }
        let Self { peer, stage, autopilot, record, .. } = self;
        let result =
            peer.step(now, &mut Player { stage: stage.as_mut(), autopilot, devices, record });
        self.follow_round();
        self.animate();
        result
    }

    /// The chat and the notices that have come since the last call.
    pub(crate) fn new_lines(&mut self) -> Vec<Line> {
        let chat = &self.peer.room().chat;
        let lines = chat.since(self.lines_read).cloned().collect();
        self.lines_read = chat.total();
        lines
    }

    /// An autopilot says that it is ready, once for each round.
    fn get_ready(&mut self) {
        let room = self.peer.room();
        let is_awaited = room.myself().is_some_and(|me| !me.is_ready) && !room.lobby.is_playing;
        if is_awaited && !self.has_asked_to_be_ready && self.autopilot.is_some() {
            self.peer.request(LobbyRequest::Ready(true));
        }
        self.has_asked_to_be_ready = is_awaited;
    }

    /// Gives each round a fresh stage.
    fn follow_round(&mut self) {
        let round = self.peer.room().round.as_ref();
        let number = round.map(|round| round.number);
        if number != self.staged {
            self.staged = number;
            self.stage = round.map(|round| {
                let names = round.occupants.iter().map(|occupant| occupant.name.clone()).collect();
                Stage { roster: Some(Roster { seat: round.seat, names }), ..Stage::new() }
            });
        }
    }

    fn animate(&mut self) {
        let (Some(stage), Some(round)) = (&mut self.stage, &self.peer.room().round) else { return };
        stage.effects.accessibility = self.accessibility;
        if round.is_over() {
            stage.linger();
        } else {
            stage.animate(round.shown());
            round.shown().ambience(&mut stage.effects);
        }
    }
}

/// The local player, for the length of one step.
struct Player<'a> {
    stage: Option<&'a mut Stage>,
    autopilot: &'a mut Option<Autopilot>,
    devices: ReadLocalPlayer<'a>,
    record: &'a mut Record,
}

/// The next input of a script's first seat, which is the local one, and whether that was its last.
fn scripted(script: &mut Script) -> Result<(Input, bool), String> {
    let input = match script.poll()? {
        Poll::Ready(input) => input.seat(0),
        Poll::Waiting | Poll::Ended => Input::IDLE,
    };
    Ok((input, script.has_ended()?))
}

impl LocalPlayer for Player<'_> {
    fn input(&mut self, run: &mut Run, seat: usize) -> Input {
        let script = match self.autopilot {
            None if run.game().acting_director() == Some(seat) => {
                return (self.devices)(KeySet::Director);
            }
            None => return (self.devices)(run.game().seats()[seat].role.keys()),
            Some(Autopilot::Idle) => return Input::IDLE,
            Some(Autopilot::Bot) => return run.bot_input(seat),
            Some(Autopilot::Script(script)) => script,
        };
        match scripted(script) {
            Ok((input, false)) => input,
            Ok((input, true)) => {
                *self.autopilot = None;
                self.record.script_end = Some(run.game().ticks() + 1);
                input
            }
            Err(error) => {
                self.record.error = Some(error);
                Input::IDLE
            }
        }
    }

    fn on_event(&mut self, game: &dyn AnyGame, event: usize) {
        if let Some(stage) = &mut self.stage {
            game.react_to(event, &mut stage.effects);
        }
    }

    fn confirm(&mut self, game: &dyn AnyGame, history: &History) {
        self.record.observe(game, history);
    }
}
