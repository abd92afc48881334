//! The start of a music file, with the tags left out.
//!
//! Tags are of no use here, and they are where real files are most often faulty. Symphonia refuses a
//! whole file for a bad ID3 tag or for a WAV's list of odd length.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};

use super::PlayError;

/// A WAV's length when it runs to the end of the file.
const UNKNOWN_LENGTH: [u8; 4] = [0xff; 4];
/// No more of a WAV's format chunk is read than this many bytes.
const FORMAT_BYTES: u32 = 1 << 10;

type Input = BufReader<File>;

/// The contents of `file` as the decoder should see them.
pub(super) fn without_tags(file: File) -> Result<impl Read + Send + Sync, PlayError> {
    let mut input = BufReader::new(file);
    skip_id3_tags(&mut input)?;
    let header = match peek(&mut input)? {
        [b'R', b'I', b'F', b'F', ..] | [b'R', b'F', b'6', b'4', ..] => bare_wav_header(&mut input)?,
        start => match unplayed_format(&start) {
            Some(format) => return Err(PlayError::not_played(format)),
            None => Vec::new(),
        },
    };
    Ok(Cursor::new(header).chain(input))
}

/// The next bytes, which stay unread. Past the end of the file they are zero.
fn peek(input: &mut Input) -> io::Result<[u8; 10]> {
    let mut bytes = [0; 10];
    let length = io::copy(&mut input.by_ref().take(10), &mut &mut bytes[..])?;
    input.seek_relative(-length.cast_signed())?;
    Ok(bytes)
}

fn skip_id3_tags(input: &mut Input) -> io::Result<()> {
    while let header @ [b'I', b'D', b'3', ..] = peek(input)? {
        let length = header[6..].iter().fold(0, |sum, byte| sum << 7 | i64::from(byte & 0x7f));
        input.seek_relative(header.len() as i64 + length)?;
    }
    Ok(())
}

/// Reads a WAV up to its samples, and gives a header with only their format and length.
///
/// A recorder that was stopped, or that wrote to a pipe, leaves the lengths at zero or wrong.
fn bare_wav_header(input: &mut Input) -> io::Result<Vec<u8>> {
    let mut header = [*b"RIFF", UNKNOWN_LENGTH, *b"WAVE"].concat();
    input.seek_relative(header.len() as i64)?;
    loop {
        let name = read_word(input)?;
        let length = u32::from_le_bytes(read_word(input)?);
        match &name {
            b"data" => {
                let length = if length == 0 { UNKNOWN_LENGTH } else { length.to_le_bytes() };
                header.extend([name, length].as_flattened());
                return Ok(header);
            }
            b"fmt " if length <= FORMAT_BYTES => {
                header.extend([name, length.to_le_bytes()].as_flattened());
                input.by_ref().take(length.into()).read_to_end(&mut header)?;
            }
            _ => skip_chunk(input, length)?,
        }
    }
}

/// A chunk of odd length should be followed by a zero, which some programs leave out.
fn skip_chunk(input: &mut Input, length: u32) -> io::Result<()> {
    input.seek_relative(length.into())?;
    if length % 2 == 1 && !peek(input)?[0].is_ascii_alphabetic() {
        input.seek_relative(1)?;
    }
    Ok(())
}

fn read_word(input: &mut Input) -> io::Result<[u8; 4]> {
    let mut word = [0; 4];
    input.read_exact(&mut word)?;
    Ok(word)
}

/// The name of a common format that starts with these bytes and has no decoder here.
fn unplayed_format(start: &[u8]) -> Option<&'static str> {
    match start {
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => Some("M4A"),
        [0xff, 0xf0 | 0xf1 | 0xf8 | 0xf9, ..] => Some("AAC"),
        [0x30, 0x26, 0xb2, 0x75, ..] => Some("WMA"),
        [0x1a, 0x45, 0xdf, 0xa3, ..] => Some("WebM"),
        [b'F', b'O', b'R', b'M', ..] => Some("AIFF"),
        [b'M', b'T', b'h', b'd', ..] => Some("MIDI"),
        _ => None,
    }
}
