//! The player's own music: files decoded in turn on a thread, a little ahead of the mixer.

mod decode;
mod resample;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::audio::{Frame, Recording};
use resample::Resampler;

/// Frames cross to the mixer 1024 at a time, and half a second of them is kept ready.
const CHUNK: usize = 1024;
const CHUNKS_AHEAD: usize = 24;

type Chunk = [Frame; CHUNK];

/// Starts lists of files playing.
pub(super) struct OwnMusic {
    files: Vec<PathBuf>,
    complaints: Complaints,
}

impl OwnMusic {
    /// Files that cannot be played are named to `notify`.
    pub(super) fn new(notify: Sender<String>) -> Self {
        Self { files: Vec::new(), complaints: Complaints { notify, named: Arc::default() } }
    }

    /// Whether `files` is the list that was started last.
    pub(super) fn is_playing(&self, files: &[PathBuf]) -> bool {
        self.files == files
    }

    /// The files round and round. The recording ends only if none of them can be played.
    pub(super) fn play(&mut self, files: Vec<PathBuf>) -> Option<Recording> {
        self.files.clone_from(&files);
        files.first()?;
        let (chunks, receiver) = mpsc::sync_channel(CHUNKS_AHEAD);
        let player = Player { chunks, frames: Vec::new(), complaints: self.complaints.clone() };
        thread::Builder::new().name("own music".into()).spawn(|| player.run(files)).ok()?;
        Some(Box::new(Stream { chunks: receiver, chunk: [[0.0; 2]; CHUNK], read: CHUNK }))
    }
}

/// Tells the player of each bad file once.
#[derive(Clone)]
struct Complaints {
    notify: Sender<String>,
    named: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl Complaints {
    fn skip(&self, file: &Path, cause: &str) {
        if self.named.lock().is_ok_and(|mut named| named.insert(file.into())) {
            let name = file.file_name().unwrap_or(file.as_os_str()).display();
            let notice = format!("Skipped {name}: {cause}");
            let _ = self.notify.send(notice.replace(char::is_control, " "));
        }
    }
}

/// Why a file was not played to its end.
enum Stop {
    Unplayable(String),
    /// The mixer has dropped the recording.
    Unwanted,
}

impl From<String> for Stop {
    fn from(cause: String) -> Self {
        Self::Unplayable(cause)
    }
}

/// The decoding thread's state.
struct Player {
    chunks: SyncSender<Chunk>,
    /// Decoded, and not yet sent.
    frames: Vec<Frame>,
    complaints: Complaints,
}

impl Player {
    fn run(mut self, mut files: Vec<PathBuf>) {
        let mut turn = 0;
        while !files.is_empty() {
            turn %= files.len();
            match self.play(&files[turn]) {
                Ok(()) => turn += 1,
                Err(Stop::Unplayable(cause)) => self.complaints.skip(&files.remove(turn), &cause),
                Err(Stop::Unwanted) => return,
            }
        }
    }

    fn play(&mut self, file: &Path) -> Result<(), Stop> {
        let mut decoder = decode::open(file)?;
        let (mut resampler, mut heard) = (Resampler::default(), false);
        while let Some(packet) = decoder.next_packet()? {
            let waiting = self.frames.len();
            resampler.convert(packet.rate()?, packet.frames(), &mut self.frames);
            heard |= self.frames.len() > waiting;
            while let Some(&chunk) = self.frames.first_chunk() {
                self.chunks.send(chunk).map_err(|_| Stop::Unwanted)?;
                self.frames.drain(..CHUNK);
            }
        }
        if heard { Ok(()) } else { Err(Stop::Unplayable("it holds no sound".into())) }
    }
}

/// The mixer's end. It gives silence while the decoder is behind.
struct Stream {
    chunks: Receiver<Chunk>,
    chunk: Chunk,
    read: usize,
}

impl Iterator for Stream {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.read == CHUNK {
            match self.chunks.try_recv() {
                Ok(chunk) => (self.chunk, self.read) = (chunk, 0),
                Err(TryRecvError::Empty) => return Some([0.0; 2]),
                Err(TryRecvError::Disconnected) => return None,
            }
        }
        self.read += 1;
        Some(self.chunk[self.read - 1])
    }
}
