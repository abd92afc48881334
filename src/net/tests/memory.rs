//! A network in memory, as bad as a test wants it.

use std::cell::RefCell;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::math::Rng;
use crate::net::{Link, NetError, Network, PORT};

const EVERYONE: IpAddr = IpAddr::V4(Ipv4Addr::new(10, 0, 0, 255));

/// How a network treats each datagram. Jitter also reorders them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Conditions {
    /// One way, and how much more or less it may be, in milliseconds.
    pub(crate) delay: i32,
    pub(crate) jitter: i32,
    /// Chances, from 0 to 1.
    pub(crate) loss: f32,
    pub(crate) duplication: f32,
    /// The chance that a damaged copy arrives first.
    pub(crate) damage: f32,
}

impl Conditions {
    pub(crate) const GOOD: Self =
        Self { delay: 1, jitter: 0, loss: 0.0, duplication: 0.0, damage: 0.0 };
    pub(crate) const BAD: Self =
        Self { delay: 50, jitter: 30, loss: 0.1, duplication: 0.1, damage: 0.0 };
}

struct Datagram {
    due: Duration,
    from: SocketAddr,
    to: SocketAddr,
    bytes: Vec<u8>,
}

/// The state of the network.
pub(crate) struct Shared {
    pub(crate) now: Duration,
    pub(crate) conditions: Conditions,
    /// Machines whose datagrams are all lost.
    pub(crate) muted: Vec<IpAddr>,
    /// An outer address, and the inner one that it leads to.
    pub(crate) forwarded: Option<(SocketAddr, SocketAddr)>,
    /// The addresses of the open links.
    pub(crate) open: Vec<SocketAddr>,
    rng: Rng,
    flying: Vec<Datagram>,
    next_port: u16,
}

impl Shared {
    fn carry(&mut self, from: SocketAddr, to: SocketAddr, bytes: &[u8]) {
        let Conditions { delay, jitter, loss, duplication, damage } = self.conditions;
        if self.rng.chance(damage) {
            let bytes = damaged(bytes, &mut self.rng);
            self.flying.push(Datagram { due: self.now, from, to, bytes });
        }
        for _ in 0..1 + u8::from(self.rng.chance(duplication)) {
            let delay =
                Duration::from_millis(self.rng.between(delay - jitter, delay + jitter) as u64);
            if !self.rng.chance(loss) {
                self.flying.push(Datagram {
                    due: self.now + delay,
                    from,
                    to,
                    bytes: bytes.to_vec(),
                });
            }
        }
    }
}

/// `bytes` garbled, cut short, oversized, or replaced by noise.
pub(crate) fn damaged(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let place = rng.below(bytes.len() as u32) as usize;
    match rng.below(6) {
        0 => bytes[place] ^= 1 << rng.below(8),
        1 => bytes[0] = rng.next_u32() as u8,
        2 => bytes.truncate(place),
        3 => bytes.resize(bytes.len() + 1 + rng.below(3000) as usize, 0xff),
        4 => {
            let end = bytes.len().min(place + 9);
            bytes[place..end].fill(0xff);
        }
        _ => bytes = (0..rng.below(40)).map(|_| rng.next_u32() as u8).collect(),
    }
    bytes
}

/// One machine's way into the network.
#[derive(Clone)]
pub(crate) struct MemoryNetwork {
    pub(crate) shared: Rc<RefCell<Shared>>,
    pub(crate) ip: IpAddr,
}

impl MemoryNetwork {
    /// A new network, from the machine 10.0.0.1.
    pub(crate) fn new(seed: u64, conditions: Conditions) -> Self {
        let now = Duration::ZERO;
        let rng = Rng::new(seed);
        let forwarded = None;
        let (muted, open, flying) = Default::default();
        let shared =
            Shared { now, conditions, muted, forwarded, open, rng, flying, next_port: 50_000 };
        Self { shared: Rc::new(RefCell::new(shared)), ip: [10, 0, 0, 1].into() }
    }

    /// The same network, from the machine 10.0.0.`number`.
    pub(crate) fn machine(&self, number: u8) -> Self {
        Self { shared: self.shared.clone(), ip: [10, 0, 0, number].into() }
    }

    /// Where a game hosted on this machine is.
    pub(crate) fn address(&self) -> SocketAddr {
        SocketAddr::new(self.ip, PORT)
    }
}

impl Network for MemoryNetwork {
    fn now(&self) -> Duration {
        self.shared.borrow().now
    }

    fn listen(&self, address: SocketAddr) -> Result<Box<dyn Link>, NetError> {
        let mut shared = self.shared.borrow_mut();
        let address = SocketAddr::new(self.ip, address.port());
        if shared.open.contains(&address) {
            return Err(NetError::PortInUse(address.port()));
        }
        shared.open.push(address);
        Ok(Box::new(Plug { shared: self.shared.clone(), address }))
    }

    fn dial(&self, _host: SocketAddr) -> Result<Box<dyn Link>, NetError> {
        self.shared.borrow_mut().next_port += 1;
        let port = self.shared.borrow().next_port;
        self.listen(SocketAddr::new(self.ip, port))
    }

    fn broadcast(&self) -> Result<(Box<dyn Link>, Vec<IpAddr>), NetError> {
        Ok((self.dial(self.address())?, vec![EVERYONE]))
    }

    fn own_addresses(&self) -> Vec<IpAddr> {
        vec![self.ip]
    }

    fn look_up(&self, name: &str) -> Receiver<Result<SocketAddr, NetError>> {
        let (answer, answers) = channel();
        let address = name.parse().map(|ip| SocketAddr::new(ip, PORT));
        answer.send(address.map_err(|_| NetError::UnknownName(name.to_owned()))).unwrap();
        answers
    }
}

struct Plug {
    shared: Rc<RefCell<Shared>>,
    address: SocketAddr,
}

impl Link for Plug {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let mut shared = self.shared.borrow_mut();
        let to = shared.forwarded.filter(|(outer, _)| *outer == to).map_or(to, |(_, inner)| inner);
        let hears =
            |open: &SocketAddr| *open == to || (to.ip(), to.port()) == (EVERYONE, open.port());
        if !shared.muted.contains(&self.address.ip()) {
            for to in shared.open.iter().copied().filter(hears).collect::<Vec<_>>() {
                shared.carry(self.address, to, datagram);
            }
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let mut shared = self.shared.borrow_mut();
        let arrived = shared
            .flying
            .iter()
            .enumerate()
            .filter(|(_, d)| d.to == self.address && d.due <= shared.now);
        let index = arrived.min_by_key(|(_, datagram)| datagram.due)?.0;
        let Datagram { from, bytes, .. } = shared.flying.remove(index);
        let length = bytes.len().min(buffer.len());
        buffer[..length].copy_from_slice(&bytes[..length]);
        Some((length, from))
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.shared.borrow_mut().open.retain(|open| *open != self.address);
    }
}
