//! `blitcade run` with `--host` or `--join`: one round, in real time.

use std::thread;
use std::time::{Duration, Instant};

use super::recorder::Recorder;
use super::{Outcome, Results, console};
use crate::driver::{Online, Pilot, Stage};
use crate::input::Input;
use crate::net::{Network, TICK};
use crate::platform::Udp;

/// Time lost beyond this is not made up for.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);

/// Plays until the round is over, the ticks are spent or the script ends, and the others have all that
/// they need from this machine. What was confirmed is left in the record, whatever the outcome.
pub(super) fn play(
    online: &mut Online,
    recorder: &mut Option<Recorder>,
    results: &mut Results,
) -> Outcome {
    online.pilot.get_or_insert(Pilot::Idle);
    let mut next_tick = Instant::now();
    while !(is_finished(online) && online.session.wind_down()) {
        let outcome = online.step(Udp.now(), &mut |_| Input::IDLE);
        report(online, results)?;
        if let Some((recorder, stage)) = recorder.as_mut().zip(online.stage.as_mut()) {
            recorder.record(stage)?;
        }
        match outcome {
            Err(_) if is_finished(online) => break,
            outcome => outcome?,
        }
        end_with_the_script(online)?;
        next_tick += TICK + next_tick.elapsed().saturating_sub(MOST_CATCH_UP);
        while online.session.think() && Instant::now() < next_tick {}
        thread::sleep(next_tick.saturating_duration_since(Instant::now()));
    }
    Ok(())
}

fn is_finished(online: &Online) -> bool {
    online.record.is_spent() || online.record.last.as_ref().is_some_and(Stage::is_over)
}

/// Prints the trace, and the chat and notices as messages.
fn report(online: &mut Online, results: &mut Results) -> Outcome {
    online.record.requests.clear();
    for line in online.news() {
        console::warn(
            &line.speaker.map_or(line.text.clone(), |name| format!("{name}: {}", line.text)),
        );
    }
    online.record.take_trace().iter().try_for_each(|line| results.line(line))?;
    results.flush()
}

/// Makes a script's last tick the last that counts. Fails if the script or the round has broken off.
fn end_with_the_script(Online { stage, record, .. }: &mut Online) -> Outcome {
    record.last_tick = record.last_tick.into_iter().chain(record.script_end).min();
    let was_stopped = stage.is_none() && record.last.is_some();
    let error = record.error.take().or(was_stopped.then(|| "the round was stopped".to_owned()));
    error.map_or(Ok(()), |error| Err(error.into()))
}
