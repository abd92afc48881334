//! Ticks a program 60 times a second, and executes its commands.
//!
//! A slow machine drops frames, never ticks. Only a stall longer than [`MOST_CATCH_UP`] is let go,
//! so that the game does not race to make up for it.

use std::time::{Duration, Instant};

use super::console::{self, Failure, Results};
use super::meter::Samples;
use super::speaker::Speaker;
use crate::driver::{Placement, PlatformCommand, Program};
use crate::engine::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
const MOST_CATCH_UP: Duration = Duration::from_millis(250);

/// A program with its clock, its sound and its output. It needs no window, so it can go on while
/// the system holds the window's thread.
pub(super) struct Simulation<'a> {
    pub(super) program: &'a mut dyn Program,
    results: &'a mut Results,
    speaker: Option<Speaker>,
    next_tick: Instant,
    pub(super) ticks: Samples,
    /// The program's last requests of the window, until they are taken.
    pub(super) title: Option<String>,
    pub(super) placement: Option<Placement>,
    /// Set once the program has quit or its output has failed.
    pub(super) outcome: Option<Result<(), Failure>>,
}

impl<'a> Simulation<'a> {
    pub(super) fn new(program: &'a mut dyn Program, muted: bool, results: &'a mut Results) -> Self {
        Self {
            program,
            results,
            speaker: (!muted).then(Speaker::open),
            next_tick: Instant::now(),
            ticks: Samples::default(),
            title: None,
            placement: None,
            outcome: None,
        }
    }

    /// How long it is until the next tick is due.
    pub(super) fn spare_time(&self) -> Duration {
        self.next_tick.saturating_duration_since(Instant::now())
    }

    /// Runs the ticks that are due.
    pub(super) fn catch_up(&mut self) {
        let now = Instant::now();
        self.next_tick += (now - self.next_tick).saturating_sub(MOST_CATCH_UP);
        while self.next_tick <= now && self.outcome.is_none() && now.elapsed() < MOST_CATCH_UP {
            if let Err(failure) = self.tick() {
                self.outcome = Some(Err(failure));
            }
            self.next_tick += TICK;
        }
    }

    /// Runs the ticks that are due, if the program must go on while nobody can see it.
    pub(super) fn catch_up_unseen(&mut self) {
        if self.program.runs_unseen() {
            self.catch_up();
        }
    }

    /// While it is suspended it is silent, and no tick falls due.
    pub(super) fn set_suspended(&mut self, is_suspended: bool) {
        if is_suspended {
            self.next_tick = Instant::now();
        }
        if let Some(speaker) = &mut self.speaker {
            speaker.set_suspended(is_suspended);
        }
    }

    fn tick(&mut self) -> Result<(), Failure> {
        for notice in self.speaker.iter_mut().flat_map(Speaker::notices) {
            self.program.notify(notice);
        }
        let started = Instant::now();
        let commands = self.program.tick();
        self.ticks.add_since(started);
        for command in commands {
            self.execute(command)?;
        }
        self.results.flush()
    }

    fn execute(&mut self, command: PlatformCommand) -> Result<(), Failure> {
        match (command, &mut self.speaker) {
            (PlatformCommand::Sound(command), Some(speaker)) => speaker.send(command),
            (PlatformCommand::OwnMusic(files), Some(speaker)) => speaker.play_own_music(files),
            (PlatformCommand::Sound(_) | PlatformCommand::OwnMusic(_), None) => {}
            (PlatformCommand::Print(line), _) => self.results.line(&line)?,
            (PlatformCommand::Warn(message), _) => console::warn(&message),
            (PlatformCommand::Ticker(text), _) => console::rewrite_line(&text),
            (PlatformCommand::Title(title), _) => self.title = Some(title),
            (PlatformCommand::Place(placement), _) => self.placement = Some(placement),
            (PlatformCommand::Quit, _) => self.outcome = Some(Ok(())),
        }
        Ok(())
    }
}
