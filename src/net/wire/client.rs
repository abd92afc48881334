//! A guest's end of the wire.

use std::net::SocketAddr;
use std::time::Duration;

use renetcode::{ClientAuthentication, ConnectToken, DisconnectReason, NetcodeClient};

use super::channels::Channels;
use super::{
    Answer, Delivery, GOODBYE_REPEATS, PROTOCOL, Purpose, Question, TIMEOUT, is_well_framed,
};
use crate::net::link::arrivals;
use crate::net::message::{ToGuest, ToHost};
use crate::net::{Link, MemberId, NetError};

const ASKING_PERIOD: Duration = Duration::from_millis(200);
/// How long a host has to answer and to let this machine in.
const JOINING_TIME: Duration = Duration::from_secs(6);

/// Greets a host, connects to it, and carries messages.
pub(in crate::net) struct Client {
    link: Box<dyn Link>,
    host: SocketAddr,
    me: MemberId,
    /// The id of the game that is wanted.
    game: &'static str,
    question: Question,
    /// The time since it was made, and when it will next ask.
    age: Duration,
    ask_at: Duration,
    /// There is none until the host has answered.
    netcode: Option<Box<NetcodeClient>>,
    channels: Channels,
}

impl Client {
    pub(in crate::net) fn new(
        link: Box<dyn Link>,
        host: SocketAddr,
        me: MemberId,
        game: &'static str,
    ) -> Self {
        let question = Question::new(Purpose::Join);
        let age = Duration::ZERO;
        Self {
            link,
            host,
            me,
            game,
            question,
            age,
            ask_at: age,
            netcode: None,
            channels: Channels::new(),
        }
    }

    /// Lets `elapsed` pass, and takes in what has arrived. Senders' addresses are not compared, since a
    /// host may answer from another of its own: the seals keep strangers out.
    pub(in crate::net) fn receive(&mut self, elapsed: Duration) -> Result<Vec<ToGuest>, NetError> {
        if elapsed >= TIMEOUT && self.is_connected() {
            return Err(NetError::Dropped);
        }
        self.age += elapsed;
        self.channels.0.update(elapsed);
        for (_, mut datagram) in arrivals(self.link.as_mut()) {
            self.take(&mut datagram)?;
        }
        self.send_keep_alive(elapsed);
        let messages = self.channels.receive();
        self.error().filter(|_| messages.is_empty()).map_or(Ok(messages), Err)
    }

    pub(in crate::net) fn send(&mut self, delivery: Delivery, message: &ToHost) {
        self.channels.send(delivery, message);
    }

    /// Puts what was sent on the link, once there is a connection.
    pub(in crate::net) fn flush(&mut self) {
        let Some(netcode) = self.netcode.as_mut().filter(|netcode| netcode.is_connected()) else {
            return;
        };
        for packet in self.channels.0.get_packets_to_send() {
            if let Ok((to, sealed)) = netcode.generate_payload_packet(&packet) {
                self.link.send(to, sealed);
            }
        }
    }

    pub(in crate::net) fn round_trip(&self) -> Duration {
        self.channels.round_trip()
    }

    fn is_connected(&self) -> bool {
        self.netcode.as_ref().is_some_and(|netcode| netcode.is_connected())
    }

    fn take(&mut self, datagram: &mut [u8]) -> Result<(), NetError> {
        if let Some(netcode) = &mut self.netcode {
            if is_well_framed(datagram)
                && let Some(packet) = netcode.process_packet(datagram)
            {
                self.channels.0.process_packet(packet);
            }
        } else if let Some(answer) = self.question.read_answer(datagram) {
            self.netcode = Some(self.connect(answer)?);
        }
        Ok(())
    }

    fn connect(&self, Answer { advert, uptime }: Answer) -> Result<Box<NetcodeClient>, NetError> {
        let advert = advert?;
        if advert.game != self.game {
            return Err(NetError::OtherGame(advert.game));
        } else if advert.is_full() {
            return Err(NetError::Full);
        }
        // renetcode's own time-out is a second longer than the one that the server applies.
        let life = 2 * JOINING_TIME.as_secs();
        let timeout = TIMEOUT.as_secs() as i32 + 1;
        let id = self.me.0;
        let hosts = vec![self.host];
        let no_key = &[0; _];
        let token =
            ConnectToken::generate(uptime, PROTOCOL, life, id, timeout, hosts, None, no_key);
        let secure = token.ok().map(|connect_token| ClientAuthentication::Secure { connect_token });
        let client = secure.and_then(|secure| NetcodeClient::new(uptime, secure).ok());
        client.map(Box::new).ok_or(NetError::NoAnswer(self.host))
    }

    /// Sends the question, a step of the handshake or a keep-alive, if one is due.
    fn send_keep_alive(&mut self, elapsed: Duration) {
        if let Some(netcode) = &mut self.netcode {
            if let Some((packet, to)) = netcode.update(elapsed) {
                self.link.send(to, packet);
            }
        } else if self.age >= self.ask_at {
            self.ask_at = self.age + ASKING_PERIOD;
            self.link.send(self.host, &self.question.to_bytes());
        }
    }

    fn error(&self) -> Option<NetError> {
        let no_answer = (self.age >= JOINING_TIME).then_some(NetError::NoAnswer(self.host));
        let Some(netcode) = &self.netcode else { return no_answer };
        let is_silent = netcode.time_since_last_received_packet() >= TIMEOUT;
        match netcode.disconnect_reason() {
            Some(DisconnectReason::ConnectionDenied) => Some(NetError::Full),
            Some(DisconnectReason::DisconnectedByServer) => Some(NetError::Dropped),
            Some(_) => Some(NetError::HostSilent),
            None if netcode.is_connecting() => no_answer,
            None => {
                (is_silent || self.channels.0.is_disconnected()).then_some(NetError::HostSilent)
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(Ok((to, packet))) = self.netcode.as_mut().map(|netcode| netcode.disconnect()) {
            for _ in 0..GOODBYE_REPEATS {
                self.link.send(to, packet);
            }
        }
    }
}
