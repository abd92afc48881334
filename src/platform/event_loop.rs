//! Runs a program in a window: 60 ticks a second, whatever the frame rate.
//!
//! A slow machine drops frames, never ticks. Only a stall longer than [`MOST_CATCH_UP`], such as
//! dragging the window, is let go, so that the game does not race to make up for it.

use std::thread;
use std::time::{Duration, Instant};

use super::console::{self, Failure, Results};
use super::devices::Devices;
use super::speaker::Speaker;
use super::window::Window;
use crate::driver::{PlatformCommand, Program, Timings};
use crate::engine::TICKS_PER_SECOND;
use crate::gfx::Framebuffer;
use crate::ui::blank_screen;

const SECOND: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
const MOST_CATCH_UP: Duration = Duration::from_millis(250);
/// The longest sleep between two looks at the mouse, while the picture moves and while it is still.
const LIVELY_NAP: Duration = Duration::from_millis(3);
const STILL_NAP: Duration = Duration::from_millis(9);

/// Runs `program` until it quits or its window is closed.
pub(crate) fn run_in_window(
    program: &mut dyn Program,
    muted: bool,
    results: &mut Results,
) -> Result<(), Failure> {
    let scale = program.presentation().scale;
    let window = Some(Window::open(scale)?);
    let speaker = (!muted).then(Speaker::open);
    let devices = Devices::open();
    let (frame, meter) = (blank_screen(), Meter::new());
    let mut host = Host { program, results, window, scale, speaker, devices, frame, meter };
    let outcome = host.run();
    console::rewrite_line("");
    outcome
}

/// A program, and the devices that it runs on.
struct Host<'a> {
    program: &'a mut dyn Program,
    results: &'a mut Results,
    /// `None` once the program has quit.
    window: Option<Window>,
    scale: u8,
    speaker: Option<Speaker>,
    devices: Devices,
    frame: Framebuffer,
    meter: Meter,
}

impl Host<'_> {
    fn run(&mut self) -> Result<(), Failure> {
        let mut next_tick = Instant::now();
        while let Some(window) = self.window.as_mut().filter(|window| window.is_open()) {
            for event in self.devices.poll(window.poll(), window.is_focused()) {
                self.program.on_event(event);
            }
            let now = Instant::now();
            if now < next_tick {
                self.pass_time(next_tick - now);
                continue;
            }
            next_tick += (now - next_tick).saturating_sub(MOST_CATCH_UP);
            while next_tick <= now && self.window.is_some() && now.elapsed() < MOST_CATCH_UP {
                self.tick()?;
                next_tick += TICK;
            }
            self.results.flush()?;
            self.follow_scale()?;
            self.show();
        }
        Ok(())
    }

    fn pass_time(&mut self, until_tick: Duration) {
        if !self.program.use_spare_time() {
            let is_still = self.meter.last_frame.elapsed() > 2 * TICK;
            thread::sleep(until_tick.min(if is_still { STILL_NAP } else { LIVELY_NAP }));
        }
    }

    fn tick(&mut self) -> Result<(), Failure> {
        for notice in self.speaker.iter_mut().flat_map(Speaker::notices) {
            self.program.notify(notice);
        }
        let commands = timed(&mut self.meter.timings.tick, || self.program.tick());
        commands.into_iter().try_for_each(|command| self.execute(command))
    }

    fn execute(&mut self, command: PlatformCommand) -> Result<(), Failure> {
        match (command, &mut self.speaker) {
            (PlatformCommand::Sound(command), Some(speaker)) => speaker.send(command),
            (PlatformCommand::OwnMusic(files), Some(speaker)) => speaker.play_own_music(files),
            (PlatformCommand::Sound(_) | PlatformCommand::OwnMusic(_), None) => {}
            (PlatformCommand::Print(line), _) => self.results.line(&line)?,
            (PlatformCommand::Warn(message), _) => console::warn(&message),
            (PlatformCommand::Ticker(text), _) => console::rewrite_line(&text),
            (PlatformCommand::Title(title), _) => {
                self.window.iter_mut().for_each(|w| w.set_title(&title))
            }
            (PlatformCommand::Quit, _) => self.window = None,
        }
        Ok(())
    }

    /// minifb cannot resize a window, so another scale takes another window.
    fn follow_scale(&mut self) -> Result<(), Failure> {
        let scale = self.program.presentation().scale;
        if std::mem::replace(&mut self.scale, scale) != scale && self.window.take().is_some() {
            self.window = Some(Window::open(scale)?);
            self.program.on_event(crate::input::InputEvent::FocusLost);
        }
        Ok(())
    }

    /// Presents a new picture. An old one is presented again once a second, because minifb does not
    /// tell when the window has been uncovered.
    fn show(&mut self) {
        let Some(window) = &mut self.window else { return };
        let (timings, started) = (self.meter.timings, Instant::now());
        let is_new = self.program.draw(&mut self.frame, &timings);
        if is_new {
            blend(&mut self.meter.timings.draw, started.elapsed());
        }
        if is_new || window.wants_a_frame() || self.meter.last_frame.elapsed() > SECOND {
            let scanlines = self.program.presentation().scanlines;
            timed(&mut self.meter.timings.present, || window.present(&self.frame, scanlines));
            self.meter.count_frame();
        }
    }
}

/// Keeps the running timings.
struct Meter {
    timings: Timings,
    last_frame: Instant,
    /// The mean time from one frame to the next.
    interval: Duration,
}

impl Meter {
    fn new() -> Self {
        let timings = Timings { frame_rate: TICKS_PER_SECOND as f32, ..Timings::default() };
        Self { timings, last_frame: Instant::now(), interval: TICK }
    }

    /// A long gap is a still picture, not a slow frame.
    fn count_frame(&mut self) {
        let gap = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        if gap < MOST_CATCH_UP {
            blend(&mut self.interval, gap);
            self.timings.frame_rate = 1.0 / self.interval.as_secs_f32();
        }
    }
}

/// Does `work`, and adds its time to a running mean.
fn timed<T>(mean: &mut Duration, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    blend(mean, started.elapsed());
    result
}

fn blend(mean: &mut Duration, sample: Duration) {
    *mean = (*mean * 31 + sample) / 32;
}
