//! Why a network game could not begin, or cannot go on.

use std::fmt;
use std::net::SocketAddr;

use super::wire::RELEASE;
use crate::text::quoted;

const ADDRESS_ADVICE: &str = "write it as 192.168.1.5 or 192.168.1.5:4444";

/// Something that ends a network game. It reads as a clause, with no capital and no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NetError {
    PortInUse(u16),
    /// The system refused a socket, in these words.
    NoSocket(String),
    /// It has a colon, and no port number after it.
    BadAddress(String),
    UnknownName(String),
    NoAnswer(SocketAddr),
    /// The host runs this release.
    OtherVersion(String),
    /// The host plays the game with this id.
    OtherGame(String),
    Full,
    HostLeft,
    HostSilent,
    /// The host heard nothing from this machine for too long.
    Dropped,
    /// After this tick, this machine's checksum was not the host's.
    Mismatch(u32),
    /// The game cannot be set up, in its own words.
    Unplayable(String),
}

impl fmt::Display for NetError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::PortInUse(port) => {
                write!(f, "port {port} is already in use; is a game hosted on this machine?")
            }
            Self::NoSocket(cause) => write!(f, "the network cannot be used: {cause}"),
            Self::BadAddress(text) => {
                write!(f, "{} is not an address; {ADDRESS_ADVICE}", quoted(text))
            }
            Self::UnknownName(name) => write!(f, "no machine called {} was found", quoted(name)),
            Self::NoAnswer(address) => {
                write!(f, "nobody answers at {address}; check the address and the host's firewall")
            }
            Self::OtherVersion(theirs) => {
                write!(f, "the host runs another version of Blitcade ({theirs}; this is {RELEASE})")
            }
            Self::OtherGame(id) => write!(f, "the host is playing another game ({id})"),
            Self::Full => f.write_str("the game is full"),
            Self::HostLeft => f.write_str("the host has left the game"),
            Self::HostSilent => f.write_str("the host has stopped answering"),
            Self::Dropped => f.write_str("you were dropped: the host lost touch with this machine"),
            Self::Mismatch(tick) => {
                write!(f, "checksum mismatch at tick {tick}: this game differs from the host's")
            }
            Self::Unplayable(cause) => f.write_str(cause),
        }
    }
}
