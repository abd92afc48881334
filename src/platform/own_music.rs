//! The player's own music: files played in turn by a thread, a little ahead of the mixer.
//!
//! `playlist` finds the files. `header`, `decode`, `downmix` and `resample` turn each into the mixer's
//! frames, and `process` keeps that work out of the game's process.

mod decode;
mod downmix;
mod header;
mod playlist;
mod process;
mod resample;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;

pub(crate) use self::process::run_if_decoder;
use crate::audio::{Frame, Recording, SAMPLE_RATE};
use crate::text::printable;

/// Frames cross to the mixer 1024 at a time, and half a second of them is kept ready.
const CHUNK: usize = 1024;
const CHUNKS_AHEAD: usize = 24;
/// A shorter file is padded with silence to this many frames, so that it does not loop as a buzz.
const SHORTEST_TRACK: usize = SAMPLE_RATE as usize / 4;
/// Only this many bad files are named, so that a library in the wrong format is no flood.
const MOST_NOTICES: usize = 20;
const SILENCE: Frame = [0.0; 2];

type Chunk = [Frame; CHUNK];

/// Takes a file's frames as they are decoded, in stereo at the mixer's rate.
type Sink<'a> = &'a mut dyn FnMut(&[Frame]) -> Result<(), PlayError>;

/// Why a file was not played to its end.
#[derive(Debug, PartialEq)]
enum PlayError {
    /// With the cause to tell the player.
    Unplayable(String),
    /// Nothing takes its frames any more.
    Unwanted,
}

impl PlayError {
    fn unplayable(cause: impl Into<String>) -> Self {
        Self::Unplayable(cause.into())
    }

    fn not_played(format: &str) -> Self {
        Self::Unplayable(format!("it is {format}, a format that is not played"))
    }
}

/// Starts the music folder playing.
pub(super) struct OwnMusic {
    entries: Vec<PathBuf>,
    skipped: SkipReporter,
}

impl OwnMusic {
    /// Files that cannot be played are named to `notify`.
    pub(super) fn new(notify: Sender<String>) -> Self {
        Self { entries: Vec::new(), skipped: SkipReporter { notify, named: Arc::default() } }
    }

    /// Whether `entries` is the list that was started last.
    pub(super) fn is_playing(&self, entries: &[PathBuf]) -> bool {
        self.entries == entries
    }

    /// Loops the music among these files and folders. It ends only if none of it can be played.
    pub(super) fn play(&mut self, entries: Vec<PathBuf>) -> Option<Recording> {
        self.entries.clone_from(&entries);
        if entries.is_empty() {
            return None;
        }
        let (chunks, receiver) = mpsc::sync_channel(CHUNKS_AHEAD);
        let player = PlaylistPlayer::new(process::decode_in_child, chunks, self.skipped.clone());
        thread::Builder::new().name("own music".into()).spawn(move || player.run(&entries)).ok()?;
        Some(Box::new(Stream { chunks: receiver, chunk: [SILENCE; CHUNK], read: CHUNK }))
    }
}

/// Tells the player of each bad file once.
#[derive(Clone)]
struct SkipReporter {
    notify: Sender<String>,
    named: Arc<Mutex<BTreeSet<PathBuf>>>,
}

impl SkipReporter {
    fn report(&self, file: &Path, cause: &str) {
        let Ok(mut named) = self.named.lock() else { return };
        if named.len() > MOST_NOTICES || named.contains(file) {
            return;
        }
        let name = file.file_name().unwrap_or(file.as_os_str()).display();
        let notice = match named.len() {
            MOST_NOTICES => "More files in music/ cannot be played, and are skipped".into(),
            _ => format!("Skipped {name}: {cause}"),
        };
        named.insert(file.into());
        let _ = self.notify.send(printable(&notice));
    }
}

/// The music thread's state.
struct PlaylistPlayer {
    decode: fn(&Path, Sink) -> Result<(), PlayError>,
    chunks: SyncSender<Chunk>,
    /// Decoded, and not yet sent.
    frames: Vec<Frame>,
    /// The files that are not tried again.
    failed: BTreeSet<PathBuf>,
    skipped: SkipReporter,
}

impl PlaylistPlayer {
    fn new(
        decode: fn(&Path, Sink) -> Result<(), PlayError>,
        chunks: SyncSender<Chunk>,
        skipped: SkipReporter,
    ) -> Self {
        Self { decode, chunks, frames: Vec::new(), failed: BTreeSet::new(), skipped }
    }

    /// Returns when no file plays, or the mixer has dropped the recording.
    fn run(mut self, entries: &[PathBuf]) {
        while self.play_each(entries) {}
    }

    /// Goes through the files once, and says whether to do so again.
    fn play_each(&mut self, entries: &[PathBuf]) -> bool {
        let mut any_played = false;
        for file in playlist::files(entries) {
            if self.failed.contains(&file) {
                continue;
            }
            match self.play(&file) {
                Ok(()) => any_played = true,
                Err(PlayError::Unwanted) => return false,
                Err(PlayError::Unplayable(cause)) => {
                    self.skipped.report(&file, &cause);
                    self.failed.insert(file);
                }
            }
        }
        any_played
    }

    fn play(&mut self, file: &Path) -> Result<(), PlayError> {
        let mut length = 0;
        (self.decode)(file, &mut |frames| {
            length += frames.len();
            self.send(frames)
        })?;
        if length == 0 {
            return Err(PlayError::unplayable("it holds no sound"));
        }
        self.send(&vec![SILENCE; SHORTEST_TRACK.saturating_sub(length)])
    }

    /// Waits while the mixer has enough.
    fn send(&mut self, frames: &[Frame]) -> Result<(), PlayError> {
        self.frames.extend_from_slice(frames);
        while let Some(&chunk) = self.frames.first_chunk() {
            self.chunks.send(chunk).map_err(|_| PlayError::Unwanted)?;
            self.frames.drain(..CHUNK);
        }
        Ok(())
    }
}

/// The mixer's end. It gives silence while the decoder is behind.
struct Stream {
    chunks: Receiver<Chunk>,
    chunk: Chunk,
    /// How many frames of `chunk` have been given.
    read: usize,
}

impl Iterator for Stream {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.read == CHUNK {
            self.chunk = match self.chunks.try_recv() {
                Ok(chunk) => chunk,
                Err(TryRecvError::Empty) => return Some(SILENCE),
                Err(TryRecvError::Disconnected) => return None,
            };
            self.read = 0;
        }
        self.read += 1;
        Some(self.chunk[self.read - 1])
    }
}
