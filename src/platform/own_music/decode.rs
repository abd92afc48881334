//! WAV, Ogg Vorbis and MP3 files, a packet at a time.
//!
//! The codecs are called directly: rodio's wrappers panic on some bad headers and hide the causes.

use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, Seek, SeekFrom};
use std::ops::RangeInclusive;
use std::path::Path;

use hound::{SampleFormat, WavReader};
use lewton::inside_ogg::OggStreamReader;
use lewton::samples::InterleavedSamples;
use symphonia_bundle_mp3::{MpaDecoder, MpaReader};
use symphonia_core::audio::SampleBuffer;
use symphonia_core::codecs::{Decoder as _, DecoderOptions};
use symphonia_core::errors::Error as Mp3Error;
use symphonia_core::formats::{FormatOptions, FormatReader};
use symphonia_core::io::{MediaSourceStream, ReadOnlySource};

use crate::audio::Frame;
use crate::text::plain_cause;

const RATES: RangeInclusive<u32> = 4_000..=384_000;

/// A value, or the cause to tell the player.
type Decoded<T> = Result<T, String>;

/// A stretch of interleaved samples.
pub(super) struct Packet {
    samples: Vec<f32>,
    channels: usize,
    rate: u32,
}

impl Packet {
    /// Frames a second, if that is a believable number.
    pub(super) fn rate(&self) -> Decoded<u32> {
        let rate = Some(self.rate).filter(|rate| RATES.contains(rate));
        rate.ok_or_else(|| format!("a sample rate of {} Hz cannot be played", self.rate))
    }

    /// As stereo from -1 to 1. Mono goes to both sides, as does the mean of more than two channels.
    pub(super) fn frames(&self) -> impl Iterator<Item = Frame> {
        let tame = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        self.samples.chunks_exact(self.channels.max(1)).map(move |frame| match *frame {
            [left, right] => [tame(left), tame(right)],
            _ => [tame(frame.iter().sum::<f32>() / frame.len() as f32); 2],
        })
    }
}

/// An open file.
pub(super) trait Decoder {
    /// The next packet, or `None` at the end.
    fn next_packet(&mut self) -> Decoded<Option<Packet>>;
}

/// Opens a file as what its first bytes say it is. An MP3 has no sure mark, so its name counts too.
pub(super) fn open(path: &Path) -> Decoded<Box<dyn Decoder>> {
    let unreadable = |error: std::io::Error| format!("it cannot be read ({})", plain_cause(&error));
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err("it is not a file".into());
    }
    let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
    let named_mp3 = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mp3"));
    match file.fill_buf().map_err(unreadable)? {
        [] => Err("it is empty".into()),
        [b'R', b'I', b'F', b'F', ..] => Ok(Box::new(WavReader::new(file).map_err(bad_wav)?)),
        [b'O', b'g', b'g', b'S', ..] => Ok(Box::new(OggStreamReader::new(file).map_err(bad_ogg)?)),
        [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..] => Mp3::open(file),
        _ if named_mp3 => Mp3::open(file),
        _ => Err("it is not WAV, Ogg Vorbis or MP3".into()),
    }
}

fn bad_wav(error: hound::Error) -> String {
    match error {
        hound::Error::Unsupported | hound::Error::TooWide => {
            "this kind of WAV cannot be played".into()
        }
        _ => "the WAV is damaged or cut short".into(),
    }
}

fn bad_ogg(_: lewton::VorbisError) -> String {
    "the Ogg is damaged, or is not Vorbis".into()
}

fn bad_mp3<E>(_: E) -> String {
    "the MP3 is damaged".into()
}

impl Decoder for WavReader<BufReader<File>> {
    fn next_packet(&mut self) -> Decoded<Option<Packet>> {
        let spec = self.spec();
        let channels = usize::from(spec.channels);
        let count = channels * 1024;
        let samples: hound::Result<Vec<f32>> = match (spec.sample_format, spec.bits_per_sample) {
            (SampleFormat::Float, _) => self.samples().take(count).collect(),
            (SampleFormat::Int, bits @ 1..=32) => {
                let scale = |sample: i32| sample as f32 / (1u32 << (bits - 1)) as f32;
                self.samples().take(count).map(|sample| sample.map(scale)).collect()
            }
            _ => Err(hound::Error::Unsupported),
        };
        let samples = samples.map_err(bad_wav)?;
        Ok((!samples.is_empty()).then_some(Packet { samples, channels, rate: spec.sample_rate }))
    }
}

impl Decoder for OggStreamReader<BufReader<File>> {
    fn next_packet(&mut self) -> Decoded<Option<Packet>> {
        let packet = self.read_dec_packet_generic::<InterleavedSamples<f32>>().map_err(bad_ogg)?;
        let rate = self.ident_hdr.audio_sample_rate;
        Ok(packet.map(|packet| Packet {
            samples: packet.samples,
            channels: packet.channel_count,
            rate,
        }))
    }
}

struct Mp3 {
    reader: MpaReader,
    decoder: MpaDecoder,
}

impl Mp3 {
    fn open(mut file: BufReader<File>) -> Decoded<Box<dyn Decoder>> {
        let start = tag_length(file.buffer());
        file.seek(SeekFrom::Start(start)).map_err(bad_mp3)?;
        // Without seeking, the reader skips its guess at the length, which overflows on a cut file.
        let source =
            MediaSourceStream::new(Box::new(ReadOnlySource::new(file)), Default::default());
        let reader = MpaReader::try_new(source, &FormatOptions::default()).map_err(bad_mp3)?;
        let track = reader.default_track().ok_or(()).map_err(bad_mp3)?;
        let decoder = MpaDecoder::try_new(&track.codec_params, &DecoderOptions::default());
        Ok(Box::new(Self { decoder: decoder.map_err(bad_mp3)?, reader }))
    }
}

/// The bytes of the ID3 tag at the start of an MP3, whose cover picture could pass for sound.
fn tag_length(start: &[u8]) -> u64 {
    match *start {
        [b'I', b'D', b'3', _, _, _, a, b, c, d, ..] => {
            10 + [a, b, c, d].iter().fold(0, |size, byte| size << 7 | u64::from(byte & 0x7f))
        }
        _ => 0,
    }
}

impl Decoder for Mp3 {
    fn next_packet(&mut self) -> Decoded<Option<Packet>> {
        loop {
            let packet = match self.reader.next_packet() {
                Err(Mp3Error::IoError(end)) if end.kind() == ErrorKind::UnexpectedEof => {
                    return Ok(None);
                }
                packet => packet.map_err(bad_mp3)?,
            };
            // A bad frame is common in a good MP3, and costs a fortieth of a second.
            if let Ok(audio) = self.decoder.decode(&packet) {
                let spec = *audio.spec();
                let mut buffer = SampleBuffer::new(audio.capacity() as u64, spec);
                buffer.copy_interleaved_ref(audio);
                let (samples, channels) = (buffer.samples().to_vec(), spec.channels.count());
                return Ok(Some(Packet { samples, channels, rate: spec.rate }));
            }
        }
    }
}
