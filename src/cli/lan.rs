//! `--host` and `--join`: opening the session that they ask for.

use std::net::SocketAddr;

use super::Failure;
use super::args::Args;
use crate::driver::{Online, Stage};
use crate::engine::Setup;
use crate::input::Grammar;
use crate::net::{Door, Guest, Host, Network, Profile, Session, Trouble};
use crate::platform::Udp;

/// This machine's part in a network game, with the address as it was typed.
pub(super) enum Part {
    Host(String),
    Guest(String),
}

impl From<Trouble> for Failure {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::BadAddress(_) => Self::Usage(trouble.to_string()),
            _ => Self::Error(trouble.to_string()),
        }
    }
}

/// Starts to host or to join under this name, if that was asked for. `stage` is the game as `setup` starts it.
pub(super) fn connect(
    args: &Args,
    (setup, stage): (&Setup, &Stage),
    name: &str,
) -> Result<Option<Online>, Failure> {
    let Some(part) = &args.part else { return Ok(None) };
    let game = stage.descriptor;
    let Some(lan) = game.lan else {
        return Err(Failure::Usage(format!("{} has no network play", game.id)));
    };
    let pilot = args.pilot(Grammar { seats: 1, ..stage.grammar() })?;
    let profile = Profile::new(name, game, lan, &setup.options);
    let session: Box<dyn Session> = match part {
        Part::Host(address) => {
            let link = Udp.listen(look_up(address)?)?;
            Box::new(Host::new(link, Door::Private, (game, setup.clone()), profile)?)
        }
        Part::Guest(address) => {
            let host = look_up(address)?;
            Box::new(Guest::new(Udp.dial(host)?, host, game, profile)?)
        }
    };
    let mut online = Online::new(session, pilot);
    (online.record.last_tick, online.record.trace) = (args.ticks, args.trace.then(Vec::new));
    Ok(Some(online))
}

fn look_up(name: &str) -> Result<SocketAddr, Trouble> {
    Udp.look_up(name).recv().unwrap_or_else(|_| Err(Trouble::UnknownName(name.to_owned())))
}
