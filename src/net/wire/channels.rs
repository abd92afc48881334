//! The two channels between a host and one guest. Both ends are alike.

use std::time::Duration;

use renet::{ChannelConfig, ConnectionConfig, RenetClient, SendType};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::LEVEL_LIMIT_BYTES;

const RESEND_AFTER: Duration = Duration::from_millis(150);
/// What a channel may hold, in bytes. A peer that overfills the reliable one is dropped.
const SURE_BYTES: usize = 2 * LEVEL_LIMIT_BYTES as usize;
const FLEETING_BYTES: usize = 64 << 10;
const BYTES_A_TICK: u64 = 16 << 10;

/// The channel that a message takes.
#[derive(Clone, Copy)]
pub(in crate::net) enum Delivery {
    /// Sent once. For inputs, which the next packet repeats sooner than a resend would.
    Unreliable,
    /// Sure to arrive, once and in order.
    Reliable,
}

/// One end of the channels.
pub(super) struct Channels(pub(super) RenetClient);

impl Channels {
    pub(super) fn new() -> Self {
        let channel = |delivery: Delivery, max_memory_usage_bytes, send_type| ChannelConfig {
            channel_id: delivery as u8,
            max_memory_usage_bytes,
            send_type,
        };
        let ordered = SendType::ReliableOrdered { resend_time: RESEND_AFTER };
        let channels = vec![
            channel(Delivery::Unreliable, FLEETING_BYTES, SendType::Unreliable),
            channel(Delivery::Reliable, SURE_BYTES, ordered),
        ];
        Self(RenetClient::new(ConnectionConfig {
            available_bytes_per_tick: BYTES_A_TICK,
            server_channels_config: channels.clone(),
            client_channels_config: channels,
        }))
    }

    pub(super) fn send(&mut self, delivery: Delivery, message: &impl Serialize) {
        if let Ok(bytes) = postcard::to_allocvec(message) {
            self.0.send_message(delivery as u8, bytes);
        }
    }

    /// The messages that have arrived, without any that cannot be read.
    pub(super) fn receive<M: DeserializeOwned>(&mut self) -> Vec<M> {
        let mut messages = Vec::new();
        for delivery in [Delivery::Reliable, Delivery::Unreliable] {
            while let Some(bytes) = self.0.receive_message(delivery as u8) {
                messages.extend(postcard::from_bytes(&bytes).ok());
            }
        }
        messages
    }

    /// The time from sending to reading the answer. It includes about a tick of waiting to be read.
    pub(super) fn round_trip(&self) -> Duration {
        Duration::try_from_secs_f64(self.0.rtt()).unwrap_or_default()
    }
}
