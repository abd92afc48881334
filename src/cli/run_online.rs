//! `blitcade run` with `--host` or `--join`: one round, in real time.

use std::thread;
use std::time::{Duration, Instant};

use super::command::CommandResult;
use super::recorder::Recorder;
use crate::driver::Autopilot;
use crate::input::Input;
use crate::net::{Network, Online, TICK};
use crate::platform::console::{self, Results};
use crate::platform::{Udp, signals};

/// Time lost beyond this is not made up for.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);

/// Plays until the round is over, the ticks are spent or the script ends, and the others have all that
/// they need from this machine. What was confirmed is left in the record, whatever the result.
pub(super) fn play(
    online: &mut Online,
    recorder: &mut Option<Recorder>,
    results: &mut Results,
) -> CommandResult {
    online.autopilot.get_or_insert(Autopilot::Idle);
    let mut next_tick = Instant::now();
    while !(signals::stop_requested() || is_finished(online) && online.peer.wind_down()) {
        let result = online.step(Udp.now(), &mut |_| Input::IDLE);
        report(online, results)?;
        record_sound(online, recorder)?;
        match result {
            Err(_) if is_finished(online) => break,
            result => result?,
        }
        end_with_the_script(online)?;
        next_tick += TICK + next_tick.elapsed().saturating_sub(MOST_CATCH_UP);
        while online.peer.think() && Instant::now() < next_tick {}
        thread::sleep(next_tick.saturating_duration_since(Instant::now()));
    }
    Ok(())
}

fn record_sound(online: &mut Online, recorder: &mut Option<Recorder>) -> CommandResult {
    match (recorder, &online.peer.room().round, &mut online.stage) {
        (Some(recorder), Some(round), Some(stage)) => recorder.record(round.shown(), stage),
        _ => Ok(()),
    }
}

fn is_finished(online: &Online) -> bool {
    online.record.is_spent() || online.record.is_over()
}

/// Prints the trace, and the chat and notices as messages.
fn report(online: &mut Online, results: &mut Results) -> CommandResult {
    online.record.requests.clear();
    for line in online.new_lines() {
        match line.speaker {
            Some(name) => console::warn(&format!("{name}: {}", line.text)),
            None => console::warn(&line.text),
        }
    }
    for line in online.record.take_trace() {
        results.line(&line)?;
    }
    results.flush()
}

/// Makes a script's last tick the last that counts. Fails if the script or the round has broken off.
fn end_with_the_script(Online { stage, record, .. }: &mut Online) -> CommandResult {
    record.last_tick = record.last_tick.into_iter().chain(record.script_end).min();
    let was_stopped = stage.is_none() && record.last.is_some();
    let error = record.error.take().or(was_stopped.then(|| "the round was stopped".to_owned()));
    error.map_or(Ok(()), |error| Err(error.into()))
}
