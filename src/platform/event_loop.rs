//! Runs a program in a window: events, the ticks that are due, a frame, and sleep.

use std::thread;
use std::time::{Duration, Instant};

use super::console::{self, Failure, Results};
use super::devices::Devices;
use super::fullscreen_keys::{FullscreenKeys, Verdict};
use super::meter::FrameMeter;
use super::native::{Native, NativeWindow};
use super::signals;
use super::simulation::Simulation;
use super::window::Window;
use crate::driver::Program;
use crate::gfx::Framebuffer;
use crate::input::{InputEvent, Key};
use crate::ui::blank_screen;

/// The time between two polls while the window is hidden and the program suspended.
const SUSPENDED_SLEEP: Duration = Duration::from_millis(100);

/// Runs `program` until it quits or its window is closed. A signal or the end of the desktop
/// session ends it too, so the caller always gets to store what must be kept.
pub(crate) fn run_in_window(
    program: &mut dyn Program,
    muted: bool,
    results: &mut Results,
) -> Result<(), Failure> {
    let window = Window::open(program.placement())?;
    signals::catch();
    let event_loop = EventLoop {
        window,
        simulation: Simulation::new(program, muted, results),
        devices: Devices::open(),
        fullscreen_keys: FullscreenKeys::default(),
        frame: blank_screen(),
        meter: FrameMeter::default(),
    };
    let outcome = event_loop.run();
    console::rewrite_line("");
    outcome
}

/// A program, and the window that it is shown in.
struct EventLoop<'a> {
    window: Window,
    simulation: Simulation<'a>,
    devices: Devices,
    fullscreen_keys: FullscreenKeys,
    frame: Framebuffer,
    meter: FrameMeter,
}

impl EventLoop<'_> {
    fn run(mut self) -> Result<(), Failure> {
        loop {
            self.poll();
            if self.is_over() {
                break;
            }
            self.advance();
        }
        if let Some(placement) = self.window.take_last_placement() {
            self.simulation.program.on_placement(placement);
        }
        self.simulation.outcome.unwrap_or(Ok(()))
    }

    fn is_over(&self) -> bool {
        self.window.is_closed() || self.simulation.outcome.is_some() || signals::stop_requested()
    }

    /// Gives the program all that has happened.
    fn poll(&mut self) {
        let meanwhile = &mut || self.simulation.catch_up_unseen();
        let events = Native::while_blocked(meanwhile, || self.window.poll());
        for event in self.devices.poll(events, self.window.is_focused()) {
            if matches!(event, InputEvent::Down(Key::Pad(..))) {
                self.window.postpone_screen_saver();
            }
            let program = &mut *self.simulation.program;
            match self.fullscreen_keys.judge(event, || program.wants_key(Key::F11)) {
                Verdict::Pass => program.on_event(event),
                Verdict::ToggleFullscreen => self.toggle_fullscreen(),
                Verdict::Drop => {}
            }
        }
        if let Some(placement) = self.window.take_settled_placement() {
            self.simulation.program.on_placement(placement);
        }
    }

    fn toggle_fullscreen(&mut self) {
        let mut placement = self.window.placement();
        placement.is_fullscreen = !placement.is_fullscreen;
        self.window.place(placement);
        self.simulation.program.on_placement(placement);
    }

    /// Ticks and shows a frame if it is time to, or else passes the time.
    fn advance(&mut self) {
        let is_suspended = self.window.is_hidden() && !self.simulation.program.runs_unseen();
        self.simulation.set_suspended(is_suspended);
        if is_suspended {
            thread::sleep(SUSPENDED_SLEEP);
        } else if self.simulation.spare_time().is_zero() {
            self.simulation.catch_up();
            self.update_window();
            self.show();
        } else if !self.simulation.program.use_spare_time() {
            thread::sleep(self.simulation.spare_time());
        }
        if self.window.is_hidden() {
            self.meter.frames.clear();
        }
    }

    /// Does what the program has asked of the window.
    fn update_window(&mut self) {
        if let Some(title) = self.simulation.title.take() {
            self.window.set_title(&title);
        }
        if let Some(placement) = self.simulation.placement.take() {
            self.window.place(placement);
        }
        self.window.follow(self.simulation.program.presentation());
    }

    /// Brings the window's picture up to date, if anybody can see it.
    fn show(&mut self) {
        if self.window.is_hidden() || self.is_over() {
            return;
        }
        let timings = self.meter.timings(&self.simulation.ticks);
        let started = Instant::now();
        let is_new = self.simulation.program.draw(&mut self.frame, &timings);
        if is_new {
            self.meter.draws.add_since(started);
        }
        if is_new || self.window.wants_a_frame() {
            self.present();
        }
        self.meter.frames.add_since(started);
    }

    fn present(&mut self) {
        let started = Instant::now();
        let meanwhile = &mut || self.simulation.catch_up_unseen();
        Native::while_blocked(meanwhile, || self.window.present(&self.frame));
        self.meter.presents.add_since(started);
    }
}
