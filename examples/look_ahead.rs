//! An agent that plays Space Rocks knowing none of its rules. It tries each move on a clone of the
//! session, and makes the one that turns out best.
//!
//! `cargo run --release --no-default-features --features games --example look_ahead [SEED]`

use std::error::Error;

use blitcade::{Session, SessionError, Value};

/// The actions that it may hold, besides tapping `fire`.
const MOVES: [&[&str]; 6] =
    [&[], &["left"], &["right"], &["thrust"], &["left", "thrust"], &["right", "thrust"]];
/// How long it keeps to a move, how far past that it looks, and how long it plays, in ticks.
const MOVE_TICKS: u32 = 10;
const HORIZON: u32 = 50;
const GAME_TICKS: u64 = 3600;
/// What a life is worth to it, in points.
const LIFE: i64 = 10_000;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let mut session = Session::start("space-rocks", seed, &[])?;
    while !session.is_over() && session.state().tick < GAME_TICKS {
        let best = best_move(&session)?;
        play(&mut session, best, MOVE_TICKS)?;
    }
    let state = session.state();
    println!("After {} ticks: {} points and {} lives.", state.tick, state.score, lives(&session));
    Ok(())
}

/// The move after which the future is best. Of equal ones it takes the first.
fn best_move(session: &Session) -> Result<&'static [&'static str], SessionError> {
    let mut best = (i64::MIN, MOVES[0]);
    for actions in MOVES {
        let mut future = session.clone();
        play(&mut future, actions, MOVE_TICKS)?;
        play(&mut future, &[], HORIZON)?;
        let worth = future.state().score as i64 + LIFE * lives(&future);
        if worth > best.0 {
            best = (worth, actions);
        }
    }
    Ok(best.1)
}

/// Holds `actions` for some ticks, and fires once in each move.
fn play(session: &mut Session, actions: &[&str], ticks: u32) -> Result<(), SessionError> {
    let firing = [actions, &["fire"]].concat();
    for tick in 0..ticks {
        session.step(if tick % MOVE_TICKS == 0 { &firing } else { actions })?;
    }
    Ok(())
}

fn lives(session: &Session) -> i64 {
    match session.state().stat("lives") {
        Some(Value::Number(lives)) => lives,
        _ => 0,
    }
}
