//! Xbox 360 pads that umockdev fakes under the unchanged binary, which a test plugs in and plays.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::common::{Process, pause};

/// A button or an axis by Linux's type and code, with the value that works it.
#[derive(Clone, Copy)]
pub struct Control(u16, u16, i32);

const SYNC: u16 = 0;
const BUTTON: u16 = 1;
const AXIS: u16 = 3;

pub const A: Control = Control(BUTTON, 0x130, 1);
pub const Y: Control = Control(BUTTON, 0x134, 1);
pub const START: Control = Control(BUTTON, 0x13b, 1);
pub const RIGHT_TRIGGER: Control = Control(AXIS, 5, 255);
pub const STICK_RIGHT: Control = Control(AXIS, 0, 32767);
pub const RIGHT_STICK_LEFT: Control = Control(AXIS, 3, -32768);
pub const RIGHT_STICK_DOWN: Control = Control(AXIS, 4, 32767);
pub const DPAD_RIGHT: Control = Control(AXIS, 16, 1);

/// A file that describes the fake pad to umockdev.
pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/gamepad").join(name)
}

/// A fake `/dev` and `/sys` with room for four pads, none of which is plugged in yet.
pub struct Sockets {
    _umockdev: Process,
    _descriptions: TempDir,
    root: PathBuf,
}

/// A pad that is plugged in until it is dropped. Its device is a pipe that the test writes to.
pub struct Pad {
    path: PathBuf,
    pipe: File,
}

impl Sockets {
    pub fn new() -> Self {
        let descriptions = TempDir::new().unwrap();
        let template = fs::read_to_string(fixture("pad.umockdev")).unwrap();
        let mut command = Command::new("umockdev-run");
        for number in 0..4 {
            let file = descriptions.path().join(number.to_string());
            let own = template.replace("t9", &format!("t{number}"));
            fs::write(&file, own.replace("73", &(64 + number).to_string())).unwrap();
            let ioctl = format!("/dev/input/event{number}={}", fixture("pad.ioctl").display());
            command.arg("-d").arg(file).args(["-i", &ioctl]);
        }
        command.args(["--", "sh", "-c", "echo $UMOCKDEV_DIR; exec cat"]).stdin(Stdio::piped());
        let umockdev = Process::start(&mut command);
        let root = PathBuf::from(umockdev.next_line());
        for number in 0..4 {
            fs::remove_file(root.join(format!("dev/input/event{number}"))).unwrap();
        }
        Self { _umockdev: umockdev, _descriptions: descriptions, root }
    }

    /// Makes a command see these sockets. gilrs then watches `/dev/input` itself, since only the
    /// process that made a fake udev can have it announce a device.
    pub fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("LD_PRELOAD", "libumockdev-preload.so.0").env("UMOCKDEV_DIR", &self.root);
        command.env("GILRS_DISABLE_UDEV", "1")
    }

    pub fn plug(&self, number: usize) -> Pad {
        let path = self.root.join(format!("dev/input/event{number}"));
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        Pad { pipe: File::options().read(true).write(true).open(&path).unwrap(), path }
    }
}

impl Pad {
    pub fn hold(&self, Control(kind, code, value): Control) {
        let events = [event(kind, code, value), event(SYNC, 0, 0)].concat();
        (&self.pipe).write_all(&events).unwrap();
    }

    pub fn release(&self, Control(kind, code, _): Control) {
        self.hold(Control(kind, code, 0));
    }

    /// Presses and releases each in an instant, a tenth of a second apart.
    pub fn tap(&self, controls: &[Control]) {
        for &control in controls {
            self.hold(control);
            self.release(control);
            pause(100);
        }
    }
}

impl Drop for Pad {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Linux's `input_event` on a 64-bit machine, with no time.
fn event(kind: u16, code: u16, value: i32) -> Vec<u8> {
    [&[0; 16][..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat()
}
