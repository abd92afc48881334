//! A running program whose output is read line by line.

use std::io::{self, BufRead, BufReader};
#[cfg(unix)]
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Instant;

use serde_json::Value;

use super::{PATIENCE, eventually};

/// A process that the test started, which ends with the test.
pub struct Process {
    pub child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        // SAFETY: `signal` may be called between a fork and an exec.
        #[cfg(unix)]
        unsafe {
            command.pre_exec(stop_ignoring_hang_ups);
        }
        let mut child = command.stdout(Stdio::piped()).spawn().expect("tests/run installs it");
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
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

/// Tests that run under `nohup` would otherwise hand that down to the programs that they signal.
#[cfg(unix)]
fn stop_ignoring_hang_ups() -> io::Result<()> {
    // SAFETY: the default action runs no code of this process.
    match unsafe { libc::signal(libc::SIGHUP, libc::SIG_DFL) } {
        libc::SIG_ERR => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
