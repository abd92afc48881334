//! Decodes each file in a process of its own, which is a second copy of this program.
//!
//! A damaged file can make the decoder panic, loop or ask for gigabytes, and a panic aborts. Here
//! that ends only the copy. It writes frames to its standard output, and a cause to standard error.

use std::env;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::{CHUNK, PlayError, Sink, decode};
use crate::audio::Frame;

/// The first argument of the copy. The file is the second.
const DECODER_FLAG: &str = "--decode-music";
/// The copy's exit status when it has written a cause. Any other failure is a crash.
const UNPLAYABLE: u8 = 65;
/// How long the decoder may work without giving a frame.
const STALL: Duration = Duration::from_secs(5);
const CRASHED: &str = "it is damaged in a way that stops the decoder";

/// As [`decode::decode`], but no file can harm this process.
pub(super) fn decode_in_child(file: &Path, sink: Sink) -> Result<(), PlayError> {
    // The program's file may have been replaced or removed since it started.
    let Ok(mut child) = spawn(file) else { return decode::decode(file, sink) };
    let forwarded = child.stdout.take().map_or(Ok(()), |frames| read_frames(frames, sink));
    if forwarded.is_err() {
        let _ = child.kill();
    }
    let output = child.wait_with_output()?;
    forwarded?;
    match output.status.code() {
        Some(0) => Ok(()),
        Some(status) if status == i32::from(UNPLAYABLE) => {
            Err(PlayError::unplayable(String::from_utf8_lossy(&output.stderr)))
        }
        _ => Err(PlayError::unplayable(CRASHED)),
    }
}

/// The copy is kept from the terminal, whose Ctrl+C would pass for a crash. It ends when its pipe closes.
fn spawn(file: &Path) -> io::Result<Child> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(DECODER_FLAG).arg(file);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const DETACHED_PROCESS: u32 = 0x8;
        std::os::windows::process::CommandExt::creation_flags(&mut command, DETACHED_PROCESS);
    }
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}

fn read_frames(mut pipe: impl Read, sink: Sink) -> Result<(), PlayError> {
    const FRAME_BYTES: usize = size_of::<Frame>();
    loop {
        let mut bytes = Vec::new();
        pipe.by_ref().take((CHUNK * FRAME_BYTES) as u64).read_to_end(&mut bytes)?;
        if bytes.is_empty() {
            return Ok(());
        }
        let frames = bytes.chunks_exact(FRAME_BYTES).map(bytemuck::pod_read_unaligned);
        sink(&frames.collect::<Vec<Frame>>())?;
    }
}

/// If this process was started as the copy, does that work and gives its exit status.
pub(crate) fn run_if_decoder() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    arguments.next().filter(|first| first == DECODER_FLAG)?;
    let file = PathBuf::from(arguments.next()?);
    // Standard error is for the cause alone.
    std::panic::set_hook(Box::new(|_| {}));
    limit_resources();
    Some(match decode_to_stdout(file) {
        Ok(()) | Err(PlayError::Unwanted) => ExitCode::SUCCESS,
        Err(PlayError::Unplayable(cause)) => {
            let _ = io::stderr().write_all(cause.as_bytes());
            ExitCode::from(UNPLAYABLE)
        }
    })
}

/// A thread decodes, so that this one can give up on it.
fn decode_to_stdout(file: PathBuf) -> Result<(), PlayError> {
    let (sender, packets) = mpsc::sync_channel(1);
    let decoder = thread::spawn(move || {
        decode::decode(&file, &mut |frames| match frames {
            [] => Ok(()),
            _ => sender.send(frames.to_vec()).map_err(|_| PlayError::Unwanted),
        })
    });
    write_frames(&packets)?;
    decoder.join().unwrap_or_else(|_| Err(PlayError::unplayable(CRASHED)))
}

fn write_frames(packets: &Receiver<Vec<Frame>>) -> Result<(), PlayError> {
    let mut pipe = io::stdout().lock();
    loop {
        match packets.recv_timeout(STALL) {
            Ok(frames) => {
                pipe.write_all(bytemuck::cast_slice(&frames)).map_err(|_| PlayError::Unwanted)?;
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            Err(RecvTimeoutError::Timeout) => {
                return Err(PlayError::unplayable("it gives no sound in 5 s of reading"));
            }
        }
    }
}

/// Caps the copy's memory, and keeps a crash from leaving a core file.
fn limit_resources() {
    #[cfg(target_os = "linux")]
    for (resource, bytes) in [(libc::RLIMIT_DATA, 256 << 20), (libc::RLIMIT_CORE, 0)] {
        // SAFETY: the call only reads the limit that it is given.
        unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes }) };
    }
}
