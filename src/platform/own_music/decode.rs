//! A music file to the mixer's frames, a packet at a time, by Symphonia.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP3, CODEC_ID_OPUS};
use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::{Hint, Probe, ProbeOptions};
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;
use symphonia::default::{get_codecs, register_enabled_formats};

use super::downmix::to_stereo;
use super::header::without_tags;
use super::resample::Resampler;
use super::{PlayError, Sink};
use crate::text::plain_cause;

/// How far into a file its format is looked for, in bytes. The further, the likelier it is that
/// something else passes for MP3.
const PROBE_BYTES: u32 = 64 << 10;
const UNKNOWN_FORMAT: &str = "it is not MP3, FLAC, Ogg Vorbis or WAV";
const DAMAGED: &str = "it is damaged or cut short";

/// Gives `sink` the frames of `file`. One that is cut short plays as far as it goes.
pub(super) fn decode(file: &Path, sink: Sink) -> Result<(), PlayError> {
    let mut reader = open(file)?;
    let mut track = Track::default_of(&*reader)?;
    let mut resampler = Resampler::default();
    loop {
        match reader.next_packet() {
            Ok(Some(packet)) => track.decode(&packet, &mut resampler, sink)?,
            Ok(None) => break,
            // Ogg files that were joined, and recordings of radio, start a new stream.
            Err(Error::ResetRequired) => track = Track::default_of(&*reader)?,
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            Err(error) => return Err(error.into()),
        }
    }
    resampler.finish(sink)?;
    if track.bad_packets > track.good_packets {
        Err(PlayError::unplayable(DAMAGED))
    } else {
        Ok(())
    }
}

/// Opens a file as what its contents say it is, whatever its name.
fn open(file: &Path) -> Result<Box<dyn FormatReader>, PlayError> {
    if fs::metadata(file)?.len() == 0 {
        return Err(PlayError::unplayable("it is empty"));
    }
    let source = ReadOnlySource::new(without_tags(File::open(file)?)?);
    let stream = MediaSourceStream::new(Box::new(source), Default::default());
    let options = ProbeOptions { max_probe_depth: PROBE_BYTES, ..Default::default() };
    let mut probe = Probe::new_with_options(&options);
    register_enabled_formats(&mut probe);
    match probe.probe(&Hint::new(), stream, Default::default(), Default::default()) {
        Err(Error::Unsupported(detail)) if detail.starts_with("core (probe)") => {
            Err(PlayError::unplayable(UNKNOWN_FORMAT))
        }
        reader => Ok(reader?),
    }
}

/// The track of a file that is played.
struct Track {
    id: u32,
    decoder: Box<dyn AudioDecoder>,
    good_packets: u64,
    bad_packets: u64,
}

impl Track {
    fn default_of(reader: &dyn FormatReader) -> Result<Self, PlayError> {
        let no_sound = || PlayError::unplayable("it holds no sound in a format that is played");
        let track = reader.default_track(TrackType::Audio).ok_or_else(no_sound)?;
        let codec = track.codec_params.as_ref().and_then(|codec| codec.audio());
        let decoder = decoder_for(codec.ok_or_else(no_sound)?)?;
        Ok(Self { id: track.id, decoder, good_packets: 0, bad_packets: 0 })
    }

    /// Decodes a packet if it is this track's. A bad one is common in a good MP3, and is left out.
    fn decode(
        &mut self,
        packet: &Packet,
        resampler: &mut Resampler,
        sink: Sink,
    ) -> Result<(), PlayError> {
        if packet.track_id != self.id {
            return Ok(());
        }
        if self.decoder.decode(packet).is_err() && !self.restart_at(packet)? {
            self.bad_packets += 1;
            return Ok(());
        }
        self.good_packets += 1;
        let audio = self.decoder.last_decoded();
        let mut samples = Vec::new();
        audio.copy_to_vec_interleaved(&mut samples);
        resampler.convert(audio.spec().rate(), &to_stereo(&samples, audio.spec().channels()), sink)
    }

    /// Changes to a new decoder if one can decode `packet`, and says whether it did. A decoder keeps
    /// to its first rate and channels, which change where two MP3 files were joined.
    fn restart_at(&mut self, packet: &Packet) -> Result<bool, PlayError> {
        let mut decoder = decoder_for(self.decoder.codec_params())?;
        let is_decoded = decoder.decode(packet).is_ok();
        if is_decoded {
            self.decoder = decoder;
        }
        Ok(is_decoded)
    }
}

fn decoder_for(codec: &AudioCodecParameters) -> Result<Box<dyn AudioDecoder>, PlayError> {
    if codec.codec == CODEC_ID_OPUS {
        return Err(PlayError::not_played("Opus"));
    }
    // Gapless playback ends an MP3 at the length in its header, which is only its first part's if
    // files were joined.
    let options = AudioDecoderOptions::default().gapless(codec.codec != CODEC_ID_MP3);
    Ok(get_codecs().make_audio_decoder(codec, &options)?)
}

impl From<Error> for PlayError {
    fn from(error: Error) -> Self {
        match error {
            Error::IoError(error) => error.into(),
            Error::Unsupported(_) => {
                Self::unplayable("its encoding is a format that is not played")
            }
            _ => Self::unplayable(DAMAGED),
        }
    }
}

impl From<io::Error> for PlayError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // Symphonia gives `Other` for a length that reaches past the end of its packet.
            ErrorKind::UnexpectedEof | ErrorKind::Other => Self::unplayable(DAMAGED),
            _ => Self::unplayable(format!("it cannot be read ({})", plain_cause(&error))),
        }
    }
}
