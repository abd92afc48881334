//! Runs this machine's part in a network game, with or without a window.

use std::time::Duration;

use super::{Feed, Pilot, Stage, state_line};
use crate::engine::{Accessibility, AnyGame, Company, Descriptor, Effects, Request, Status};
use crate::input::{Input, KeySet};
use crate::net::{Line, Local, Room, Session, Trouble, Wish};

/// What the local player's keys say, in the key set that it is given.
pub(crate) type Hands<'a> = &'a mut dyn FnMut(KeySet) -> Input;

/// A session, with a stage for its round and a record of what was confirmed.
pub(crate) struct Online {
    pub(crate) session: Box<dyn Session>,
    /// The round as it should be seen and heard.
    pub(crate) stage: Option<Stage>,
    /// What plays in the player's place. It is always ready for a round.
    pub(crate) pilot: Option<Pilot>,
    pub(crate) record: Record,
    pub(crate) accessibility: Accessibility,
    /// The number of the round that is on the stage.
    staged: Option<u32>,
    /// How many lines of chat have been handed out.
    lines_read: usize,
    has_asked_to_be_ready: bool,
}

/// What has been confirmed.
#[derive(Default)]
pub(crate) struct Record {
    /// The game after the last tick that counts.
    pub(crate) last: Option<Stage>,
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
        self.last.as_ref().zip(self.last_tick).is_some_and(|(last, end)| last.game.ticks() >= end)
    }

    pub(crate) fn take_trace(&mut self) -> Vec<String> {
        self.trace.as_mut().map(std::mem::take).unwrap_or_default()
    }
}

impl Online {
    pub(crate) fn new(session: Box<dyn Session>, pilot: Option<Pilot>) -> Self {
        let (stage, record, accessibility, staged, lines_read, has_asked_to_be_ready) =
            Default::default();
        Self {
            session,
            stage,
            pilot,
            record,
            accessibility,
            staged,
            lines_read,
            has_asked_to_be_ready,
        }
    }

    pub(crate) fn room(&self) -> &Room {
        self.session.room()
    }

    /// The number of the round that is on the stage.
    pub(crate) fn staged(&self) -> Option<u32> {
        self.staged
    }

    /// One tick of the session. The stage is left with that tick's sounds.
    pub(crate) fn step(&mut self, now: Duration, hands: Hands) -> Result<(), Trouble> {
        self.get_ready();
        self.follow_round();
        let mut effects = self.stage.as_mut().map(|stage| &mut stage.effects);
        effects.iter_mut().for_each(|effects| effects.sounds.clear());
        let (descriptor, pilot, record) =
            (self.session.room().game, &mut self.pilot, &mut self.record);
        let outcome =
            self.session.step(now, &mut Seat { descriptor, effects, pilot, hands, record });
        self.follow_round();
        self.show();
        outcome
    }

    /// The chat and the notices that have come since the last call.
    pub(crate) fn news(&mut self) -> Vec<Line> {
        let chat = &self.session.room().chat;
        chat.since(std::mem::replace(&mut self.lines_read, chat.total())).cloned().collect()
    }

    fn get_ready(&mut self) {
        let room = self.session.room();
        let is_awaited = room.myself().is_some_and(|me| !me.is_ready) && !room.lobby.is_playing;
        let has_asked = std::mem::replace(&mut self.has_asked_to_be_ready, is_awaited);
        if is_awaited && !has_asked && self.pilot.is_some() {
            self.session.wish(Wish::Ready(true));
        }
    }

    /// Gives each round a fresh stage.
    fn follow_round(&mut self) {
        let Room { game, round, .. } = self.session.room();
        let number = round.as_ref().map(|round| round.number);
        if std::mem::replace(&mut self.staged, number) != number {
            self.stage = round.as_ref().map(|round| {
                let names = round.occupants.iter().map(|occupant| occupant.name.clone()).collect();
                let company = Some(Company { seat: round.seat, names });
                Stage { company, ..Stage::new(game, round.shown().snapshot()) }
            });
        }
    }

    fn show(&mut self) {
        let Some((stage, round)) = self.stage.as_mut().zip(self.session.room().round.as_ref())
        else {
            return;
        };
        stage.effects.accessibility = self.accessibility;
        if stage.is_over() {
            return stage.linger();
        }
        stage.game.go_back_to(round.shown());
        stage.effects.advance();
        stage.effects.left_edge = stage.game.corner().x;
        stage.game.ambience(&mut stage.effects);
    }
}

/// The local player, for the length of one step.
struct Seat<'a> {
    descriptor: &'static Descriptor,
    effects: Option<&'a mut Effects>,
    pilot: &'a mut Option<Pilot>,
    hands: Hands<'a>,
    record: &'a mut Record,
}

impl Seat<'_> {
    /// A script's first seat is the local one. With no pilot, or once a script has ended, there is none.
    fn piloted(&mut self, game: &mut dyn AnyGame, seat: usize) -> Result<Option<Input>, String> {
        let pilot = match self.pilot {
            None => return Ok(None),
            Some(Pilot::Bot) => return Ok(Some(game.bot_input(seat))),
            Some(pilot) => pilot,
        };
        let input = match pilot.feed(game)? {
            Feed::Inputs(inputs) => inputs.first().copied(),
            Feed::Waiting | Feed::Ended => Some(Input::IDLE),
        };
        if pilot.has_ended()? {
            (*self.pilot, self.record.script_end) = (None, Some(game.ticks() + 1));
        }
        Ok(input)
    }
}

impl Local for Seat<'_> {
    fn input(&mut self, game: &mut dyn AnyGame, seat: usize) -> Input {
        let piloted = self.piloted(game, seat).map_err(|error| self.record.error = Some(error));
        piloted.ok().flatten().unwrap_or_else(|| {
            let directs = game.seats()[seat] == KeySet::Director;
            (self.hands)(if directs { KeySet::Director } else { KeySet::Player })
        })
    }

    fn witness(&mut self, game: &dyn AnyGame, event: usize) {
        self.effects.iter_mut().for_each(|effects| game.react_to(event, effects));
    }

    fn confirm(&mut self, game: &dyn AnyGame) {
        if !self.record.is_spent() {
            let stage = Stage::new(self.descriptor, game.snapshot());
            self.record.trace.iter_mut().for_each(|lines| lines.push(state_line(&stage)));
            self.record
                .requests
                .extend(game.requests().iter().filter(|_| game.status() == Status::Playing));
            self.record.last = Some(stage);
        }
    }
}
