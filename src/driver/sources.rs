//! Where each seat's input comes from.

use super::run::{Practice, Run};
use super::script::{Poll, Script};
use crate::engine::TickInput;
use crate::input::Input;

/// Reads the devices as the input of the seat with this index, unless nobody has any for it.
pub(crate) type ReadDevices<'a> = &'a mut dyn FnMut(usize) -> Option<Input>;

/// What plays every seat in the people's place.
pub(crate) enum Autopilot {
    /// Holds nothing, for ever.
    Idle,
    Bot,
    Script(Script),
}

/// What plays one seat.
#[derive(Clone, Copy)]
enum InputSource {
    /// A person, or the bot for as long as no device is on the seat.
    Device,
    Bot,
    /// The seat's part of each line of the script.
    Script,
    Idle,
}

/// An input source for each seat of a run.
pub(crate) struct InputSources {
    seats: Vec<InputSource>,
    script: Option<Script>,
}

impl InputSources {
    /// With no autopilot, people play.
    pub(crate) fn new(run: &Run, autopilot: Option<Autopilot>) -> Self {
        let source = match autopilot {
            None => InputSource::Device,
            Some(Autopilot::Idle) => InputSource::Idle,
            Some(Autopilot::Bot) => InputSource::Bot,
            Some(Autopilot::Script(_)) => InputSource::Script,
        };
        let seats = vec![source; run.game().seats().len()];
        match autopilot {
            Some(Autopilot::Script(script)) => Self { seats, script: Some(script) },
            _ => Self { seats, script: None },
        }
    }

    /// Whether a person plays any seat.
    pub(crate) fn is_attended(&self) -> bool {
        self.seats.iter().any(|source| matches!(source, InputSource::Device))
    }

    /// The input for the next step of `run`, which becomes practice if no person gives any of it. An
    /// error names a script, its line and the cause.
    pub(crate) fn poll(&mut self, run: &mut Run, devices: ReadDevices) -> Result<Poll, String> {
        let scripted = match self.script.as_mut().map(Script::poll).transpose()? {
            Some(Poll::Ready(input)) => input,
            Some(nothing) => return Ok(nothing),
            None => TickInput::default(),
        };
        if !self.is_attended() {
            run.mark_practice(Practice::Autopilot);
        }
        let read = |(seat, source): (usize, &InputSource)| match *source {
            InputSource::Device => devices(seat).unwrap_or_else(|| run.bot_input(seat)),
            InputSource::Bot => run.bot_input(seat),
            InputSource::Script => scripted.seat(seat),
            InputSource::Idle => Input::IDLE,
        };
        let seats: Vec<Input> = self.seats.iter().enumerate().map(read).collect();
        Ok(Poll::Ready(TickInput::new(seats)))
    }

    /// After [`Poll::Waiting`], blocks until there is another answer.
    pub(crate) fn wait(&mut self) -> Result<(), String> {
        self.script.as_mut().map_or(Ok(()), Script::wait)
    }
}
