//! The host's end of the wire.

use std::net::SocketAddr;
use std::time::Duration;

use renetcode::{NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};

use super::channels::Channels;
use super::{
    Advert, Delivery, GOODBYE_REPEATS, PROTOCOL, Purpose, Question, TIMEOUT, is_well_framed,
};
use crate::net::link::arrivals;
use crate::net::message::{ToGuest, ToHost};
use crate::net::{Link, MemberId, Visibility};

/// How a guest went.
#[derive(Clone, Copy)]
pub(in crate::net) enum Disconnect {
    Left,
    Lost,
}

/// News of a guest.
pub(in crate::net) enum ServerEvent {
    Message(ToHost),
    Gone(Disconnect),
}

/// Answers questions, accepts guests, and carries their messages.
pub(in crate::net) struct Server {
    link: Box<dyn Link>,
    netcode: Box<NetcodeServer>,
    visibility: Visibility,
    connections: Vec<(MemberId, Channels)>,
    events: Vec<(MemberId, ServerEvent)>,
}

impl Server {
    pub(in crate::net) fn new(
        link: Box<dyn Link>,
        visibility: Visibility,
        most_guests: usize,
    ) -> Self {
        // Without a key, a token need not name this machine's address, so a forwarded one works.
        let netcode = Box::new(NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            max_clients: most_guests,
            protocol_id: PROTOCOL,
            public_addresses: Vec::new(),
            authentication: ServerAuthentication::Unsecure,
        }));
        Self { link, netcode, visibility, connections: Vec::new(), events: Vec::new() }
    }

    /// How long it has been listening.
    pub(in crate::net) fn uptime(&self) -> Duration {
        self.netcode.current_time()
    }

    /// Lets `elapsed` pass, and takes in what has arrived.
    pub(in crate::net) fn receive(
        &mut self,
        elapsed: Duration,
        advert: &Advert,
    ) -> Vec<(MemberId, ServerEvent)> {
        self.netcode.update(elapsed);
        for (_, channels) in &mut self.connections {
            channels.0.update(elapsed);
        }
        for (from, mut datagram) in arrivals(self.link.as_mut()) {
            match Question::read(&datagram) {
                Some(question)
                    if question.purpose == Purpose::Join
                        || self.visibility == Visibility::Public =>
                {
                    self.link.send(from, &question.answer(advert, self.netcode.current_time()));
                }
                None if is_well_framed(&datagram) => self.unseal(from, &mut datagram, advert.id),
                _ => {}
            }
        }
        self.drop_timed_out();
        std::mem::take(&mut self.events)
    }

    pub(in crate::net) fn send(&mut self, to: MemberId, delivery: Delivery, message: &ToGuest) {
        if let Some(channels) = self.channels(to) {
            channels.send(delivery, message);
        }
    }

    /// Puts what was sent on the link. A guest gets only keep-alives until it has spoken, and one of
    /// those is what completes its connection.
    pub(in crate::net) fn flush(&mut self) {
        for (id, channels) in &mut self.connections {
            for packet in channels.0.get_packets_to_send() {
                if let Ok((to, sealed)) = self.netcode.generate_payload_packet(id.0, &packet) {
                    self.link.send(to, sealed);
                }
            }
            if let ServerResult::PacketToSend { addr, payload } = self.netcode.update_client(id.0) {
                self.link.send(addr, payload);
            }
        }
    }

    /// Ends a guest's connection.
    pub(in crate::net) fn dismiss(&mut self, id: MemberId) {
        self.connections.retain(|(other, _)| *other != id);
        if let ServerResult::ClientDisconnected { addr, payload: Some(packet), .. } =
            self.netcode.disconnect(id.0)
        {
            for _ in 0..GOODBYE_REPEATS {
                self.link.send(addr, packet);
            }
        }
    }

    pub(in crate::net) fn round_trip(&mut self, id: MemberId) -> Duration {
        self.channels(id).map_or(Duration::ZERO, |channels| channels.round_trip())
    }

    /// How long ago a guest was last heard.
    pub(in crate::net) fn silence(&self, id: MemberId) -> Duration {
        self.netcode.time_since_last_received_packet(id.0).unwrap_or(Duration::MAX)
    }

    fn channels(&mut self, id: MemberId) -> Option<&mut Channels> {
        self.connections.iter_mut().find(|(other, _)| *other == id).map(|(_, channels)| channels)
    }

    fn unseal(&mut self, from: SocketAddr, datagram: &mut [u8], host: MemberId) {
        match self.netcode.process_packet(from, datagram) {
            ServerResult::None => {}
            ServerResult::PacketToSend { addr, payload } => self.link.send(addr, payload),
            ServerResult::ClientConnected { client_id, .. } if client_id == host.0 => {
                self.dismiss(host)
            }
            ServerResult::ClientConnected { client_id, addr, payload, .. } => {
                self.link.send(addr, payload);
                self.connections.push((MemberId(client_id), Channels::new()));
            }
            ServerResult::Payload { client_id, payload } => {
                self.deliver(MemberId(client_id), payload)
            }
            ServerResult::ClientDisconnected { client_id, .. } => {
                self.remove(MemberId(client_id), Disconnect::Left);
            }
        }
    }

    fn deliver(&mut self, from: MemberId, packet: &[u8]) {
        let Some(channels) = self.channels(from) else { return };
        channels.0.process_packet(packet);
        let messages = channels.receive();
        self.events
            .extend(messages.into_iter().map(|message| (from, ServerEvent::Message(message))));
    }

    fn drop_timed_out(&mut self) {
        let is_lost =
            |id, channels: &Channels| channels.0.is_disconnected() || self.silence(id) >= TIMEOUT;
        let lost = self.connections.iter().filter(|(id, channels)| is_lost(*id, channels));
        for id in lost.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.remove(id, Disconnect::Lost);
        }
    }

    fn remove(&mut self, id: MemberId, disconnect: Disconnect) {
        self.dismiss(id);
        self.events.push((id, ServerEvent::Gone(disconnect)));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        for _ in 0..GOODBYE_REPEATS {
            for (_, channels) in &mut self.connections {
                channels.send(Delivery::Unreliable, &ToGuest::Goodbye);
            }
            self.flush();
        }
    }
}
