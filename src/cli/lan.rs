//! `--host` and `--join`: opening the network game that they ask for.

use std::net::SocketAddr;

use super::args::{Args, NetRole};
use crate::driver::Run;
use crate::engine::Setup;
use crate::input::ScriptParser;
use crate::net::{Guest, Host, NetError, Network, Online, Peer, Profile, Visibility};
use crate::platform::Udp;
use crate::platform::console::Failure;

impl From<NetError> for Failure {
    fn from(error: NetError) -> Self {
        match error {
            NetError::BadAddress(_) => Self::Usage(error.to_string()),
            _ => Self::Error(error.to_string()),
        }
    }
}

/// Starts to host or to join under this name, if that was asked for. `run` is what `setup` starts.
pub(super) fn connect(
    args: &Args,
    setup: &Setup,
    run: &Run,
    name: &str,
) -> Result<Option<Online>, Failure> {
    let Some(role) = &args.net_role else { return Ok(None) };
    let game = run.descriptor();
    let Some(lan) = game.lan else {
        return Err(Failure::Usage(format!("{} has no network play", game.id)));
    };
    let autopilot = args.autopilot(ScriptParser { seats: 1, ..run.script_parser() })?;
    let profile = Profile::new(name, lan, &setup.options);
    let peer: Box<dyn Peer> = match role {
        NetRole::Host(address) => {
            let link = Udp.listen(look_up(address)?)?;
            Box::new(Host::new(link, Visibility::Private, (game, setup.clone()), profile)?)
        }
        NetRole::Guest(address) => {
            let host = look_up(address)?;
            Box::new(Guest::new(Udp.dial(host)?, host, game, profile)?)
        }
    };
    let mut online = Online::new(peer, autopilot);
    online.record.last_tick = args.ticks;
    online.record.trace = args.trace.then(Vec::new);
    Ok(Some(online))
}

fn look_up(name: &str) -> Result<SocketAddr, NetError> {
    Udp.look_up(name).recv().unwrap_or_else(|_| Err(NetError::UnknownName(name.to_owned())))
}
