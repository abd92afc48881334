//! What network play needs from the machine.

use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use renetcode::NETCODE_MAX_PACKET_BYTES;

use super::NetError;

/// The UDP port of a game that is hosted from the menu, for discovery and play alike.
pub(crate) const PORT: u16 = 24816;

/// Datagrams read in one tick. A flood loses packets, and never stops the game.
const MOST_DATAGRAMS: usize = 512;

/// Carries datagrams, which may be lost, repeated or reordered. It never waits.
pub(crate) trait Link {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]);

    /// Reads the next datagram, cut to fit `buffer`. Returns its length there and its sender.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}

/// Opens links and knows addresses.
pub(crate) trait Network {
    /// The time since some moment. It never goes back.
    fn now(&self) -> Duration;

    /// A link that receives what is sent to `address`.
    fn listen(&self, address: SocketAddr) -> Result<Box<dyn Link>, NetError>;

    /// A link from which `host` can be reached.
    fn dial(&self, host: SocketAddr) -> Result<Box<dyn Link>, NetError>;

    /// A link that may broadcast, and the addresses that reach every neighbour.
    fn broadcast(&self) -> Result<(Box<dyn Link>, Vec<IpAddr>), NetError>;

    /// The addresses by which others can reach this machine.
    fn own_addresses(&self) -> Vec<IpAddr>;

    /// Starts to look up an address or a host name, with or without a port. One answer comes.
    fn look_up(&self, name: &str) -> Receiver<Result<SocketAddr, NetError>>;
}

/// The datagrams that have arrived, without any that are too long to be ours.
pub(super) fn arrivals(link: &mut dyn Link) -> Vec<(SocketAddr, Vec<u8>)> {
    let mut buffer = [0; NETCODE_MAX_PACKET_BYTES + 1];
    let mut datagrams = Vec::new();
    for _ in 0..MOST_DATAGRAMS {
        let Some((length, from)) = link.receive(&mut buffer) else { break };
        if length <= NETCODE_MAX_PACKET_BYTES {
            datagrams.push((from, buffer[..length].to_vec()));
        }
    }
    datagrams
}
