//! The machine's real network: UDP sockets, its interfaces, and the look-up of names.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use if_addrs::{IfAddr, Ifv4Addr};

use crate::net::{Link, NetError, Network, PORT};

/// A name server that is slower than this counts as not knowing the name.
const LOOK_UP_TIME: Duration = Duration::from_millis(3500);
/// Errors passed over in one read. Windows reports each refused or oversized datagram as one.
const MOST_ERRORS: usize = 64;

/// Opens real sockets. Merely holding it opens none.
pub(crate) struct Udp;

impl Network for Udp {
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn listen(&self, address: SocketAddr) -> Result<Box<dyn Link>, NetError> {
        Ok(Box::new(open(address)?))
    }

    fn dial(&self, host: SocketAddr) -> Result<Box<dyn Link>, NetError> {
        let own: IpAddr = match (host.is_ipv4(), host.ip().is_loopback()) {
            (true, true) => Ipv4Addr::LOCALHOST.into(),
            (true, false) => Ipv4Addr::UNSPECIFIED.into(),
            (false, true) => Ipv6Addr::LOCALHOST.into(),
            (false, false) => Ipv6Addr::UNSPECIFIED.into(),
        };
        self.listen(SocketAddr::new(own, 0))
    }

    /// Each network is asked by its own broadcast address, since the general one leaves by the default
    /// route alone, and not at all where there is no router.
    fn broadcast(&self) -> Result<(Box<dyn Link>, Vec<IpAddr>), NetError> {
        let socket = open((Ipv4Addr::UNSPECIFIED, 0).into())?;
        socket.set_broadcast(true).map_err(no_socket)?;
        let networks = interfaces().map(|interface| interface.ip | !interface.netmask);
        Ok((Box::new(socket), networks.chain([Ipv4Addr::LOCALHOST]).map(IpAddr::V4).collect()))
    }

    fn own_addresses(&self) -> Vec<IpAddr> {
        interfaces().map(|interface| interface.ip.into()).collect()
    }

    fn look_up(&self, name: &str) -> Receiver<Result<SocketAddr, NetError>> {
        let name = name.trim().to_owned();
        let (answer, answers) = channel();
        thread::spawn(move || answer.send(resolve_in_time(name)));
        answers
    }
}

impl Link for UdpSocket {
    /// A datagram that cannot be sent is lost, as any may be.
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let _ = self.send_to(datagram, to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        for _ in 0..MOST_ERRORS {
            match self.recv_from(buffer) {
                Ok(received) => return Some(received),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(_) => {}
            }
        }
        None
    }
}

fn open(address: SocketAddr) -> Result<UdpSocket, NetError> {
    let socket = UdpSocket::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => NetError::PortInUse(address.port()),
        ErrorKind::AddrNotAvailable => {
            NetError::NoSocket(format!("{} is not an address of this machine", address.ip()))
        }
        _ => no_socket(error),
    })?;
    socket.set_nonblocking(true).map_err(no_socket)?;
    Ok(socket)
}

fn no_socket(error: io::Error) -> NetError {
    NetError::NoSocket(crate::text::plain_cause(&error))
}

/// This machine's IPv4 interfaces, without loopback.
fn interfaces() -> impl Iterator<Item = Ifv4Addr> {
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|found| match found.addr {
        IfAddr::V4(interface) if !interface.ip.is_loopback() => Some(interface),
        _ => None,
    })
}

/// The system's look-up cannot be cancelled, so it runs on a thread that is left behind if it is slow.
fn resolve_in_time(name: String) -> Result<SocketAddr, NetError> {
    let (result, results) = channel();
    let wanted = name.clone();
    thread::spawn(move || result.send(resolve(&wanted)));
    results.recv_timeout(LOOK_UP_TIME).unwrap_or(Err(NetError::UnknownName(name)))
}

/// The address for a name with or without a port. IPv4 comes first, since the menu hosts on that.
fn resolve(name: &str) -> Result<SocketAddr, NetError> {
    let has_port = name.contains(':') && name.parse::<Ipv6Addr>().is_err();
    let found = if has_port { name.to_socket_addrs() } else { (name, PORT).to_socket_addrs() };
    if found.as_ref().is_err_and(|error| error.kind() == ErrorKind::InvalidInput) {
        return Err(NetError::BadAddress(name.to_owned()));
    }
    let best = found.ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6));
    best.ok_or_else(|| NetError::UnknownName(name.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_needs_no_port() {
        let found = |name| Udp.look_up(name).recv().unwrap().map(|address| address.to_string());
        assert_eq!(found(" 127.0.0.1 "), Ok(format!("127.0.0.1:{PORT}")));
        assert_eq!(found("127.0.0.1:9"), Ok("127.0.0.1:9".to_owned()));
        assert_eq!(found("::1"), Ok(format!("[::1]:{PORT}")));
        assert_eq!(found("[::1]:9"), Ok("[::1]:9".to_owned()));
        assert_eq!(found("127.0.0.1:x"), Err(NetError::BadAddress("127.0.0.1:x".to_owned())));
    }

    #[test]
    fn a_port_in_use_is_named() {
        let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
        let address = taken.local_addr().unwrap();
        assert_eq!(Udp.listen(address).err(), Some(NetError::PortInUse(address.port())));
    }
}
