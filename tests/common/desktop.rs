//! A real X server to run the binary in, and real keys and clicks to send it.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};

use super::{Process, blitcade, eventually, pause};

/// An X server of the test's own. One runs at a time, since they all play in real time.
pub struct Desktop {
    window_manager: Option<Process>,
    _server: Process,
    display: String,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn start() -> Self {
        Self::start_with("Xvfb -screen 0 1600x1000x24")
    }

    /// Starts the server with this command line, which ends in Xvfb's arguments.
    pub fn start_with(words: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let mut words = words.split(' ').chain("-displayfd 1 -noreset -nolisten tcp".split(' '));
        let mut command = Command::new(words.next().unwrap());
        let server = Process::start(command.args(words).stderr(Stdio::null()));
        let display = format!(":{}", server.next_line());
        Self { window_manager: None, display, _server: server, _turn: turn }
    }

    /// Adds Openbox, without which there is no maximising, minimising or close button.
    pub fn with_window_manager(mut self) -> Self {
        let mut openbox = self.command("openbox");
        openbox.args(["--sm-disable", "--startup", "echo ready"]).stderr(Stdio::null());
        let openbox = Process::start(&mut openbox);
        openbox.next_line();
        self.window_manager = Some(openbox);
        self
    }

    /// The value of `DISPLAY` for it.
    pub fn display(&self) -> &str {
        &self.display
    }

    /// Opens the arcade with these arguments, silent and at its smallest, so that window pixels are
    /// screen pixels.
    pub fn open(&self, words: &str, data_dir: &Path) -> Process {
        self.show(self.aim(&mut blitcade(words), data_dir))
    }

    /// Makes a command of the binary open its window here, as [`Self::open`] does.
    pub fn aim<'a>(&self, command: &'a mut Command, data_dir: &Path) -> &'a mut Command {
        command
            .args(["--mute", "--scale", "1", "--data-dir"])
            .arg(data_dir)
            .env("DISPLAY", &self.display)
    }

    /// Starts a command of the binary, and gives its window the focus.
    pub fn show(&self, command: &mut Command) -> Process {
        let process = Process::start(command.env("DISPLAY", &self.display));
        eventually("the window", || !self.window().is_empty());
        self.xdotool(&format!("windowfocus --sync {}", self.window()));
        pause(300);
        process
    }

    /// The id of the window titled Blitcade, or nothing.
    pub fn window(&self) -> String {
        self.xdotool("search --onlyvisible --name ^Blitcade")
    }

    /// A program that is to run on this desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn xdotool(&self, words: &str) -> String {
        let mut command = self.command("xdotool");
        command.args(words.split(' '));
        String::from_utf8(command.output().expect("xdotool").stdout).unwrap().trim().to_owned()
    }

    /// Taps keys by their X names.
    pub fn tap(&self, keys: &str) {
        self.xdotool(&format!("key --delay 80 {keys}"));
    }

    /// Moves the pointer to a pixel of the window.
    pub fn point_at(&self, x: i32, y: i32) {
        self.xdotool(&format!("mousemove --window {} {x} {y} sleep 0.1", self.window()));
    }

    /// Presses and releases the left button in an instant.
    pub fn click(&self) {
        self.xdotool("click 1");
    }
}
