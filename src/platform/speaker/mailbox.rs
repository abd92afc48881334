//! Commands on their way to the mixer. However long nobody collects them, they stay few.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::audio::{Command, Mixer, Recording};

/// The most effects that wait. Beyond that the oldest go.
const MOST_EFFECTS: usize = 512;

/// An effect that has waited this long no longer belongs to what is on the screen.
const STALE: Duration = Duration::from_millis(200);

/// The effects that wait, and the latest command of each other kind.
#[derive(Default)]
struct Pending {
    effects: VecDeque<(Instant, Command)>,
    volume: Option<Command>,
    music: Option<Command>,
    loops: Option<Command>,
    recording: Option<Option<Recording>>,
}

/// Shared by the game, which posts, and the device's callback, which delivers.
#[derive(Default)]
pub(super) struct Mailbox(Mutex<Pending>);

impl Mailbox {
    pub(super) fn post(&self, command: Command) {
        let mut pending = self.pending();
        match command {
            Command::Volume { .. } => pending.volume = Some(command),
            Command::Music(_) => pending.music = Some(command),
            Command::Loops(_) => pending.loops = Some(command),
            Command::Play { .. } => {
                if pending.effects.len() == MOST_EFFECTS {
                    pending.effects.pop_front();
                }
                pending.effects.push_back((Instant::now(), command));
            }
        }
    }

    pub(super) fn post_recording(&self, recording: Option<Recording>) {
        self.pending().recording = Some(recording);
    }

    /// Hands the mixer what is waiting at `now`. If the game is posting, that is left for next time.
    pub(super) fn deliver(&self, mixer: &mut Mixer, now: Instant) {
        let Ok(mut pending) = self.0.try_lock() else { return };
        if let Some(recording) = pending.recording.take() {
            mixer.replace_tunes(recording);
        }
        let states = [pending.volume.take(), pending.music.take(), pending.loops.take()];
        for command in states.into_iter().flatten() {
            mixer.apply(command);
        }
        for (posted, command) in pending.effects.drain(..) {
            if now < posted + STALE {
                mixer.apply(command);
            }
        }
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Effect;

    fn beep() -> &'static Effect {
        Box::leak(Box::new(Effect::parse("voice pulse : A4:4").unwrap()))
    }

    fn is_heard(mailbox: &Mailbox, now: Instant) -> bool {
        let mut mixer = Mixer::new();
        let mut samples = [0.0; 2048];
        mailbox.deliver(&mut mixer, now);
        mixer.render(&mut samples);
        samples.iter().any(|&sample| sample != 0.0)
    }

    #[test]
    fn a_fresh_effect_is_played() {
        let mailbox = Mailbox::default();
        let now = Instant::now();
        mailbox.post(Command::Play { effect: beep(), pan: 0.0, pitch: 1.0 });
        assert!(is_heard(&mailbox, now));
    }

    #[test]
    fn uncollected_effects_neither_pile_up_nor_play_late() {
        let mailbox = Mailbox::default();
        let effect = beep();
        for _ in 0..10_000 {
            mailbox.post(Command::Play { effect, pan: 0.0, pitch: 1.0 });
        }
        assert_eq!(mailbox.pending().effects.len(), MOST_EFFECTS);
        assert!(!is_heard(&mailbox, Instant::now() + STALE));
    }

    #[test]
    fn the_latest_state_waits_however_long() {
        for (effects, heard) in [(0.0, false), (1.0, true)] {
            let mailbox = Mailbox::default();
            mailbox.post(Command::Loops(vec![beep()]));
            mailbox.post(Command::Volume { music: 1.0, effects: 1.0 - effects });
            mailbox.post(Command::Volume { music: 1.0, effects });
            assert_eq!(is_heard(&mailbox, Instant::now() + 1000 * STALE), heard);
        }
    }
}
