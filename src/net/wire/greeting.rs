//! The question that finds a host, and its answer.
//!
//! Every release must read these as far as the release's name, so that it can say which other
//! version it has met. A question is `QUESTION`, a tag of 8 bytes, a byte for its purpose, and
//! zeros. An answer is `ANSWER`, a [`seal`] and a body: the length and text of the release, and then
//! whatever that release likes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{RELEASE, random};
use crate::net::chat::{LONGEST_NAME, plain};
use crate::net::lobby::LONGEST_LABEL;
use crate::net::{MemberId, NetError};

/// No packet of renetcode starts with this first byte.
const QUESTION: &[u8] = b"\xffBlitcade?";
const ANSWER: &[u8] = b"\xffBlitcade!";
/// A question is padded to be longer than any answer, so that a forged one gains its sender nothing.
const QUESTION_BYTES: usize = 320;

/// Why a host is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::net) enum Purpose {
    /// To list it. A host that is not announced stays silent.
    Search,
    Join,
}

/// What a host says of its game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Advert {
    /// The host's.
    pub(in crate::net) id: MemberId,
    /// The descriptor's id.
    pub(in crate::net) game: String,
    /// The host's name.
    pub(crate) name: String,
    pub(crate) level: String,
    pub(crate) members: usize,
    pub(crate) capacity: usize,
    pub(crate) is_playing: bool,
}

impl Advert {
    pub(crate) fn is_full(&self) -> bool {
        self.members >= self.capacity
    }
}

/// A host's answer, as it was understood.
pub(in crate::net) struct Answer {
    pub(in crate::net) advert: Result<Advert, NetError>,
    /// How long the host has been listening. A connect token is dated by this, and by no clock.
    pub(super) uptime: Duration,
}

/// Asks a host what it is playing.
pub(in crate::net) struct Question {
    tag: [u8; 8],
    pub(super) purpose: Purpose,
}

impl Question {
    pub(in crate::net) fn new(purpose: Purpose) -> Self {
        Self { tag: random().to_le_bytes(), purpose }
    }

    pub(in crate::net) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [QUESTION, &self.tag, &[self.purpose as u8]].concat();
        bytes.resize(QUESTION_BYTES, 0);
        bytes
    }

    pub(super) fn read(datagram: &[u8]) -> Option<Self> {
        let (&tag, rest) = datagram.strip_prefix(QUESTION)?.split_first_chunk()?;
        let purpose = *[Purpose::Search, Purpose::Join].get(usize::from(*rest.first()?))?;
        (datagram.len() == QUESTION_BYTES).then_some(Self { tag, purpose })
    }

    pub(super) fn answer(&self, advert: &Advert, uptime: Duration) -> Vec<u8> {
        let body = postcard::to_allocvec(&(RELEASE, uptime.as_secs() as u32, advert));
        let body = body.unwrap_or_default();
        [ANSWER, &seal(self.tag, &body), &body].concat()
    }

    /// Reads a datagram, if it is an answer to this question.
    pub(in crate::net) fn read_answer(&self, datagram: &[u8]) -> Option<Answer> {
        let sealed = datagram.strip_prefix(ANSWER)?.split_first_chunk();
        let (_, body) = sealed.filter(|(given, body)| **given == seal(self.tag, body))?;
        let (release, rest) = postcard::take_from_bytes::<&str>(body).ok()?;
        if release != RELEASE {
            let other = NetError::OtherVersion(plain(release, LONGEST_LABEL));
            return Some(Answer { advert: Err(other), uptime: Duration::ZERO });
        }
        let (seconds, mut advert) = postcard::from_bytes::<(u32, Advert)>(rest).ok()?;
        advert.game = plain(&advert.game, LONGEST_LABEL);
        advert.name = plain(&advert.name, LONGEST_NAME);
        advert.level = plain(&advert.level, LONGEST_LABEL);
        Some(Answer { advert: Ok(advert), uptime: Duration::from_secs(seconds.into()) })
    }
}

/// 64-bit FNV-1a of an answer's body, started from the question's tag. It keeps out an answer that
/// is damaged, or that comes from a stranger who has not seen the question.
fn seal(tag: [u8; 8], body: &[u8]) -> [u8; 8] {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01b3);
    body.iter().fold(u64::from_le_bytes(tag), mix).to_le_bytes()
}
