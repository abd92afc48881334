use std::fs;

use super::*;

/// A quarter of a second of 440 Hz at half scale; in stereo, with 880 Hz on the right.
fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/music").join(name)
}

const FIXTURES: [&str; 5] = [
    "mono-8000-u8.wav",
    "mono-11025-s24.wav",
    "stereo-44100.ogg",
    "stereo-44100.mp3",
    "mono-22050.mp3",
];

/// Up to `chunks` of what the files play, and the notices given meanwhile.
fn listen(files: Vec<PathBuf>, chunks: usize) -> (Vec<Frame>, Vec<String>) {
    let (notify, notices) = mpsc::channel();
    let (sender, receiver) = mpsc::sync_channel(0);
    let complaints = OwnMusic::new(notify).complaints;
    let listener = thread::spawn(move || receiver.iter().take(chunks).flatten().collect());
    // On this thread, so that a panic in a codec fails the test.
    Player { chunks: sender, frames: Vec::new(), complaints }.run(files);
    (listener.join().unwrap(), notices.try_iter().collect())
}

/// The cycles on one side in the tenth of a second that starts at frame `from`.
fn cycles(frames: &[Frame], from: usize, side: usize) -> usize {
    frames[from..][..4800]
        .windows(2)
        .filter(|pair| pair[0][side] < 0.0 && pair[1][side] >= 0.0)
        .count()
}

#[test]
fn every_format_plays_at_its_pitch_and_level_on_the_right_sides() {
    for name in FIXTURES {
        let (frames, notices) = listen(vec![fixture(name)], 10);
        let right = if name.starts_with("stereo") { 88 } else { 44 };
        assert!(cycles(&frames, 4800, 0).abs_diff(44) <= 1, "{name}");
        assert!(cycles(&frames, 4800, 1).abs_diff(right) <= 1, "{name}");
        let peak = frames[4800..9600].iter().fold(0.0, |peak, frame| frame[0].max(peak));
        assert!((0.42..0.58).contains(&peak) && notices.is_empty(), "{name}: {peak} {notices:?}");
    }
}

#[test]
fn any_common_rate_is_resampled_cleanly() {
    let tone = |frame: f64| libm::sin(frame * 1000.0 * std::f64::consts::TAU) as f32;
    for rate in [8_000, 22_050, 44_100, 48_000, 96_000, 192_000] {
        let input = (0..rate / 10).map(|frame| [tone(f64::from(frame) / f64::from(rate)); 2]);
        let mut out = Vec::new();
        Resampler::default().convert(rate, input, &mut out);
        assert_eq!(out.len(), 4800, "{rate}");
        for (frame, [sample, _]) in (0..).zip(out).skip(200) {
            let wanted = tone(f64::from(frame) / 48_000.0 - 12.0 / f64::from(rate));
            assert!((sample - wanted).abs() < 0.005, "{rate} Hz, frame {frame}");
        }
    }
}

#[test]
fn files_play_in_turn_whatever_their_names_and_a_bad_one_is_named_once() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["a.WAV", "notes.ogg", "Песня.MP3"].map(|name| folder.path().join(name));
    fs::copy(fixture("mono-8000-u8.wav"), &files[0]).unwrap();
    fs::write(&files[1], "not music").unwrap();
    fs::copy(fixture("stereo-44100.ogg"), &files[2]).unwrap();
    let (frames, notices) = listen(files.into(), 70);
    let heard = [0, 1, 2, 3].map(|turn| (cycles(&frames, turn * 12_000 + 4000, 1) + 22) / 44);
    assert_eq!(heard, [1, 2, 1, 2]);
    assert_eq!(notices, ["Skipped notes.ogg: it is not WAV, Ogg Vorbis or MP3"]);
}

#[test]
fn the_recording_ends_when_no_file_plays() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        ["gone.wav", "empty.mp3", "still.wav", "text.mp3"].map(|name| folder.path().join(name));
    let mut still = fs::read(fixture("mono-8000-u8.wav")).unwrap();
    still[24..32].fill(0);
    fs::write(&files[1], "").unwrap();
    fs::write(&files[2], still).unwrap();
    fs::write(&files[3], "not music").unwrap();
    let (frames, notices) = listen(files.into(), usize::MAX);
    assert!(frames.is_empty() && notices[0].starts_with("Skipped gone.wav: it cannot be read"));
    let causes = [
        "Skipped empty.mp3: it is empty",
        "Skipped still.wav: a sample rate of 0 Hz cannot be played",
        "Skipped text.mp3: the MP3 is damaged",
    ];
    assert_eq!(notices[1..], causes);
}

#[test]
fn a_damaged_file_plays_or_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("damaged");
    for name in FIXTURES {
        let whole = fs::read(fixture(name)).unwrap();
        for place in (0..64).chain((64..whole.len()).step_by(97)) {
            let garbled = |byte| [&whole[..place], &[byte], &whole[place + 1..]].concat();
            for bytes in [whole[..place].to_vec(), garbled(0), garbled(0xff)] {
                fs::write(&path, bytes).unwrap();
                let (frames, notices) = listen(vec![path.clone()], 14);
                assert!(frames.len() == 14 * CHUNK || notices.len() == 1, "{name}, byte {place}");
            }
        }
    }
}
