//! What the tests of the binary share: running it, and a real X server to run it in.
#![allow(dead_code, reason = "each test crate uses its own part of this")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

/// How long anything is waited for. It is no measure of speed: it only ends a test that hangs.
pub const PATIENCE: Duration = Duration::from_secs(90);

/// The binary, with these words as its arguments, and no display.
pub fn blitcade(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blitcade"));
    command.args(words.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The lines of a command that must succeed, as JSON.
pub fn json_lines(command: &mut Command) -> Vec<Value> {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// The exit status and standard error of a command that must print no result.
pub fn failure(command: &mut Command) -> (i32, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&stdout), "");
    (status.code().unwrap(), String::from_utf8(stderr).unwrap())
}

pub fn has_event(line: &Value, event: &str) -> bool {
    line["events"].as_array().unwrap().iter().any(|name| name == event)
}

pub fn entity<'a>(line: &'a Value, kind: &str) -> Option<&'a Value> {
    line["entities"].as_array().unwrap().iter().find(|entity| entity["kind"] == kind)
}

pub fn pause(millis: u64) {
    thread::sleep(Duration::from_millis(millis));
}

/// Tries again and again until `check` holds.
pub fn eventually(what: &str, mut check: impl FnMut() -> bool) {
    let started = Instant::now();
    while !check() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        pause(50);
    }
}

/// A process that the test started, which ends with the test.
pub struct Process {
    pub child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().expect("tests/run installs it");
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Self { child, lines }
    }

    pub fn next_line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("another line")
    }

    /// Reads state lines up to the first one that is wanted, and returns that.
    pub fn state_where(&self, mut is_wanted: impl FnMut(&Value) -> bool) -> Value {
        let started = Instant::now();
        loop {
            assert!(started.elapsed() < PATIENCE, "no such state line came");
            let line = serde_json::from_str(&self.next_line()).unwrap();
            if is_wanted(&line) {
                return line;
            }
        }
    }

    /// The state lines that have come and not been read.
    pub fn unread_states(&self) -> Vec<Value> {
        self.lines.try_iter().map(|line| serde_json::from_str(&line).unwrap()).collect()
    }

    /// Sends it a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let _ =
            Command::new("sh").args(["-c", &format!("kill -{name} {}", self.child.id())]).status();
    }

    /// Waits for it to end by itself, and returns whether it succeeded.
    pub fn succeeds(&mut self) -> bool {
        eventually("the process to end", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().success()
    }
}

impl Drop for Process {
    /// Asks first, so that a server can clear its socket away.
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal("TERM");
            let _ = self.child.wait();
        }
    }
}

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
