//! Files as people have them.

use std::f64::consts::TAU;
use std::fs;

use tempfile::{TempDir, tempdir};

use super::resample::Resampler;
use super::*;

const SECOND: usize = SAMPLE_RATE as usize;
const TENTH: usize = SECOND / 10;

/// Each is a quarter of a second of 440 Hz at half scale; in stereo, with 880 Hz on the right.
const TONES: [&str; 8] = [
    "mono-8000-u8.wav",
    "mono-11025-s24.wav",
    "mono-16000-adpcm.wav",
    "stereo-32000.flac",
    "mono-16000.ogg",
    "stereo-44100.ogg",
    "mono-22050.mp3",
    "stereo-44100.mp3",
];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/music").join(name)).unwrap()
}

/// The frames of a file with these bytes, or the cause that the player is told.
fn decoded(bytes: &[u8]) -> Result<Vec<Frame>, String> {
    let folder = folder_of(&[("file", bytes)]);
    let mut all = Vec::new();
    let outcome = decode::decode(&folder.path().join("file"), &mut |frames| {
        all.extend_from_slice(frames);
        Ok(())
    });
    match outcome {
        Err(PlayError::Unplayable(cause)) => Err(cause),
        _ => Ok(all),
    }
}

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn entries(folder: &TempDir) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Up to `chunks` of what a music folder plays, and the notices given meanwhile.
fn listen(folder: &TempDir, chunks: usize) -> (Vec<Frame>, Vec<String>) {
    let (notify, notices) = mpsc::channel();
    let (sender, receiver) = mpsc::sync_channel(0);
    let listener = thread::spawn(move || receiver.iter().take(chunks).flatten().collect());
    PlaylistPlayer::new(decode::decode, sender, OwnMusic::new(notify).skipped)
        .run(&entries(folder));
    (listener.join().unwrap(), notices.try_iter().collect())
}

/// The pitch on each side in the tenth of a second from frame `from`, to the nearest 40 Hz.
fn pitches(frames: &[Frame], from: usize) -> [usize; 2] {
    [0, 1].map(|side| {
        let steps = frames[from..][..TENTH].windows(2);
        let cycles = steps.filter(|step| step[0][side] < 0.0 && step[1][side] >= 0.0).count();
        (cycles + 2) / 4 * 40
    })
}

/// The highest sample on each side in the second tenth of a second, in percent of full scale.
fn peaks(frames: &[Frame]) -> [u32; 2] {
    let percent = |sample: f32| (sample * 100.0).round() as u32;
    [0, 1].map(|side| frames[TENTH..][..TENTH].iter().map(|f| percent(f[side])).max().unwrap())
}

fn sine(hertz: u32, frame: usize, rate: u32) -> f32 {
    libm::sin(TAU * f64::from(hertz) * frame as f64 / f64::from(rate)) as f32
}

fn chunk(name: &[u8], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body].concat()
}

/// A 16-bit WAV of one second at 8 kHz, with 440 Hz at half scale on channel `loud` alone.
/// `extra` comes before the samples.
fn wav(channels: u16, loud: u16, extra: &[u8]) -> Vec<u8> {
    let [rate_low, rate_high] = [8000, 0];
    let frame_bytes = 2 * channels;
    let format = [1, channels, rate_low, rate_high, 0, 0, frame_bytes, 16].map(u16::to_le_bytes);
    let mut samples = Vec::new();
    for frame in 0..8000 {
        for channel in 0..channels {
            let sample = if channel == loud { sine(440, frame, 8000) * 16384.0 } else { 0.0 };
            samples.extend((sample as i16).to_le_bytes());
        }
    }
    let format = chunk(b"fmt ", format.as_flattened());
    chunk(b"RIFF", &[&b"WAVE"[..], &format, extra, &chunk(b"data", &samples)].concat())
}

#[test]
fn every_format_plays_at_its_pitch_and_level_on_the_right_sides() {
    for name in TONES {
        let frames = decoded(&fixture(name)).unwrap();
        let right = if name.starts_with("stereo") { 880 } else { 440 };
        assert_eq!(pitches(&frames, TENTH), [440, right], "{name}");
        assert!(peaks(&frames).iter().all(|peak| (42..58).contains(peak)), "{name}");
    }
}

#[test]
fn a_wav_plays_whole_whatever_its_header_says_of_its_length() {
    let clean = decoded(&wav(1, 0, &[])).unwrap();
    assert_eq!(clean.len(), SECOND);
    // From a pipe, from a recorder that was stopped, from SoX, and with a total that is too small.
    let lengths = [(u32::MAX, u32::MAX), (0, 0), (36, 0), (0x7fff_f024, 0x7fff_f000), (99, 16_000)];
    for (total, samples) in lengths {
        let mut bytes = wav(1, 0, &[]);
        bytes[4..8].copy_from_slice(&total.to_le_bytes());
        bytes[40..44].copy_from_slice(&samples.to_le_bytes());
        assert!(decoded(&bytes).unwrap() == clean, "{total} and {samples}");
    }
}

#[test]
fn tags_change_nothing_however_faulty() {
    let clean = decoded(&wav(1, 0, &[])).unwrap();
    let odd = chunk(b"LIST", &[&b"INFO"[..], &chunk(b"INAM", b"abcd\0")].concat());
    let padded = [&odd[..], &[0]].concat();
    for tags in [&odd, &padded, &chunk(b"LIST", b"INFOINAM\xff\xff\xff\xff")] {
        assert!(decoded(&wav(1, 0, tags)).unwrap() == clean);
        assert!(decoded(&[&wav(1, 0, &[]), &tags[..]].concat()).unwrap() == clean);
    }
    // An ID3 tag of 2048 bytes that are no tag's, and would pass for sound.
    let id3 = [b"ID3\x09\0\xff\0\0\x10\0", &fixture("stereo-44100.mp3")[..2048]].concat();
    for file in ["mono-22050.mp3", "stereo-32000.flac"].map(fixture) {
        assert!(decoded(&[&id3[..], &id3, &file].concat()).unwrap() == decoded(&file).unwrap());
    }
}

#[test]
fn both_parts_of_a_joined_file_play() {
    for parts in [["stereo-44100.mp3", "mono-22050.mp3"], ["stereo-44100.ogg", "mono-16000.ogg"]] {
        let parts = parts.map(fixture);
        let [first, second] = parts.each_ref().map(|part| decoded(part).unwrap().len());
        let frames = decoded(&parts.concat()).unwrap();
        assert_eq!(frames.len(), first + second);
        assert_eq!([TENTH, first + TENTH].map(|at| pitches(&frames, at)), [[440, 880], [440, 440]]);
    }
}

#[test]
fn the_centre_is_as_loud_as_mono_and_each_side_stays_on_its_side() {
    let heard = |channels, loud| peaks(&decoded(&wav(channels, loud, &[])).unwrap());
    assert_eq!(heard(1, 0), [50, 50]);
    let five_one = [0, 1, 2, 3, 4, 5].map(|loud| heard(6, loud));
    assert_eq!(five_one, [[50, 0], [0, 50], [50, 50], [25, 25], [35, 0], [0, 35]]);
}

/// A tenth of a second of a tone, taken from `rate` to the mixer's in packets of an awkward size.
fn resampled(hertz: u32, rate: u32) -> Vec<Frame> {
    let input: Vec<_> = (0..rate as usize / 10).map(|at| [sine(hertz, at, rate); 2]).collect();
    let mut output = Vec::new();
    let sink: Sink = &mut |frames| {
        output.extend_from_slice(frames);
        Ok(())
    };
    let mut resampler = Resampler::default();
    for packet in input.chunks(577) {
        resampler.convert(rate, packet, sink).unwrap();
    }
    resampler.finish(sink).unwrap();
    output
}

#[test]
fn any_rate_is_resampled_cleanly_and_keeps_its_length() {
    for rate in [4_000, 8_000, 22_050, 44_100, 48_000, 96_000, 192_000, 384_000] {
        let output = resampled(1000, rate);
        assert_eq!(output.len(), TENTH, "{rate}");
        // Half a cycle later a pure tone is its own opposite, and a quarter later its cosine.
        for frame in 1000..TENTH - 1000 {
            let [now, quarter, half] = [0, 12, 24].map(|later| output[frame + later][0]);
            assert!((now + half).abs() < 0.001, "{rate} Hz, frame {frame}");
            assert!((now * now + quarter * quarter - 1.0).abs() < 0.02, "{rate} Hz, frame {frame}");
        }
    }
    let too_high = resampled(40_000, 96_000);
    assert!(too_high[1000..3000].iter().all(|frame| frame[0].abs() < 0.001));
}

#[test]
fn what_is_not_played_is_named_for_what_it_is() {
    let mut still = wav(1, 0, &[]);
    still[24..28].copy_from_slice(&7u32.to_le_bytes());
    let mut gsm = wav(1, 0, &[]);
    gsm[20] = 0x31;
    let causes = [
        (fixture("aac.m4a"), "it is M4A, a format that is not played"),
        (fixture("opus.ogg"), "it is Opus, a format that is not played"),
        (gsm, "its encoding is a format that is not played"),
        (still, "a sample rate of 7 Hz cannot be played"),
        (b"not music".to_vec(), "it is not MP3, FLAC, Ogg Vorbis or WAV"),
        (wav(1, 0, &[])[..30].to_vec(), "it is damaged or cut short"),
        (Vec::new(), "it is empty"),
    ];
    for (bytes, cause) in causes {
        assert_eq!(decoded(&bytes).map(|frames| frames.len()), Err(cause.into()));
    }
}

#[test]
fn a_file_that_is_cut_short_plays_as_far_as_it_goes() {
    for whole in [wav(1, 0, &[]), fixture("stereo-32000.flac"), fixture("stereo-44100.mp3")] {
        let length = decoded(&whole).unwrap().len();
        let part = decoded(&whole[..whole.len() * 3 / 4 + 1]).unwrap().len();
        assert!((length / 4..length).contains(&part), "{part} of {length}");
    }
}

#[test]
fn music_is_found_in_folders_by_name_and_the_rest_is_passed_over() {
    let music = ["2 b.MP3", "10 a.ogg", "Album/CD 1/x.flac", "Album/y.wma", "b.wav", "Песня.mp3"];
    let rest = ["cover.jpg", "all.m3u", "Album/a.cue", "._b.wav", "Album/.old/c.mp3", "Thumbs.db"];
    let mut files: Vec<_> =
        music.iter().chain(&rest).map(|&name| (name, &[b'#'; 20][..])).collect();
    let unnamed = wav(1, 0, &[]);
    files.push(("Я", &unnamed));
    let folder = folder_of(&files);
    #[cfg(unix)]
    std::os::unix::fs::symlink(".", folder.path().join("Album/again")).unwrap();
    let expected = music.iter().chain(&["Я"]).map(|name| folder.path().join(name));
    assert_eq!(
        playlist::files(&entries(&folder)).collect::<Vec<_>>(),
        expected.collect::<Vec<_>>()
    );
}

#[test]
fn files_play_in_turn_whatever_their_names_and_a_bad_one_is_named_once() {
    let folder = folder_of(&[
        ("a.WAV", &fixture("mono-8000-u8.wav")),
        ("cover.jpg", b"a picture"),
        ("notes.ogg", b"not music"),
        ("Альбом/Песня.MP3", &fixture("stereo-32000.flac")),
    ]);
    let (frames, notices) = listen(&folder, 70);
    let heard = [0, 1, 2, 3].map(|turn| pitches(&frames, turn * SECOND / 4 + TENTH)[1]);
    assert_eq!(heard, [440, 880, 440, 880]);
    assert_eq!(notices, ["Skipped notes.ogg: it is not MP3, FLAC, Ogg Vorbis or WAV"]);
}

#[test]
fn the_recording_ends_when_no_file_plays_and_the_notices_stay_few() {
    let names: Vec<_> = (1..100).map(|number| format!("{number}.wav")).collect();
    let header = &wav(1, 0, &[])[..44];
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), header)).collect();
    let (frames, notices) = listen(&folder_of(&files), usize::MAX);
    assert!(frames.is_empty());
    assert_eq!(notices[0], "Skipped 1.wav: it holds no sound");
    assert_eq!(notices[MOST_NOTICES..], ["More files in music/ cannot be played, and are skipped"]);
}
