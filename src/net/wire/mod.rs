//! Connections over a link. renetcode makes and times them, and seals every packet; renet gives each
//! a reliable and an unreliable channel. Before that comes a greeting in plain bytes.

mod channels;
mod client;
mod greeting;
mod server;

use std::time::Duration;

pub(super) use channels::Delivery;
pub(super) use client::Client;
pub(crate) use greeting::Advert;
pub(super) use greeting::{Answer, Purpose, Question};
pub(super) use server::{Disconnect, Server, ServerEvent};

/// Only equal releases play together, since a game's rules may change from one to the next.
pub(super) const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// Marks renetcode's packets as Blitcade's.
const PROTOCOL: u64 = u64::from_le_bytes(*b"BLITCADE");

/// A peer that is silent for this long is gone.
const TIMEOUT: Duration = Duration::from_secs(4);

/// How often a last word is sent, since nobody stays to hear whether it arrived.
const GOODBYE_REPEATS: usize = 5;

/// A number that no other machine will choose.
pub(super) fn random() -> u64 {
    u64::from_le_bytes(renetcode::generate_random_bytes())
}

/// Whether renetcode can safely be shown this datagram. It reads the sequence number before it checks
/// the seal, and panics on one that is said to be over 8 bytes long, that leaves no room for the
/// seal, or that is close to 2^64. No real one reaches 2^56.
fn is_well_framed(datagram: &[u8]) -> bool {
    const SEAL_BYTES: usize = 16;
    let sequence_bytes = usize::from(datagram.first().map_or(u8::MAX, |prefix| prefix >> 4));
    sequence_bytes < 8 && datagram.len() > sequence_bytes + SEAL_BYTES
}
