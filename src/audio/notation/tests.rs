use super::{Effect, Tune};

const BAND: &str =
    "tempo 60\nsteps 1\nbar 4\ninstrument i pulse\ninstrument k noise note=C2\nchannel x i\n";

/// The start, length and pitch of each note of a tune's first channel, at a step a second.
fn notes(rest: &str) -> Vec<(f32, f32, f32)> {
    let tune = Tune::parse(&format!("{BAND}{rest}")).unwrap();
    tune.score.tracks[0].notes.iter().map(|note| (note.start, note.length, note.pitch)).collect()
}

#[test]
fn notes_rests_and_holds_take_their_steps() {
    let found = notes("section s\nx C4 - . F#4 | Bb2:2 . - | B2*2 # remark\norder s");
    let wanted = [(0., 2., 60.), (3., 1., 66.), (4., 2., 46.), (8., 1., 47.), (9., 1., 47.)];
    assert_eq!(found, wanted);
}

#[test]
fn transpositions_add_up_and_leave_drums_alone() {
    let found = notes("pattern p C4 k\nsection s\nx p p-2\norder s s+12");
    let pitches: Vec<_> = found.iter().map(|note| note.2).collect();
    assert_eq!(pitches, [60., 36., 58., 36., 72., 36., 70., 36.]);
}

#[test]
fn a_short_part_repeats_and_a_missing_one_rests() {
    let found = notes("channel y i\nsection a\ny C4:2\nsection b\nx C4:2\ny C4:4\norder a b");
    assert_eq!(found, [(2., 2., 60.), (4., 2., 60.)]);
}

#[test]
fn swing_delays_every_second_step() {
    let found = notes("swing 0.25\nsection s\nx C4*3\norder s");
    assert_eq!(found, [(0., 1.25, 60.), (1.25, 0.75, 60.), (2., 1.25, 60.)]);
}

#[test]
fn gain_is_in_decibels() {
    let effect = Effect::parse("gain -20\nvoice saw : C4").unwrap();
    assert!((effect.score.gain - 0.1).abs() < 1e-5);
}

#[test]
fn a_file_from_notepad_reads_as_the_clean_one() {
    let clean = Effect::parse("step 20\nvoice pulse duty=25 : Bb4").unwrap();
    assert_eq!(Effect::parse("\u{feff}STEP 20\r\n\r\n\tVoice Pulse Duty=25 : bB4 \r\n"), Ok(clean));
}

#[test]
fn an_error_in_a_tune_names_its_line_and_cause() {
    for (rest, message) in [
        ("tempo nan", "line 7: tempo must be a number from 20 to 400, not `nan`"),
        ("section s\nx C4:3 |", "line 8: a bar line comes 3 steps into bar 1, which has 4"),
        ("pattern p p", "line 7: `p` is not a note, nor a drum or pattern defined above"),
        ("pattern i C4", "line 7: `i` is defined twice"),
        ("order s", "line 7: no section `s` is defined above"),
        ("pattern p C4*256\npattern q p*256", "line 8: a channel has more than 20000 notes"),
        (
            "channel y i\nsection s\nx C4:3\ny C4:4\norder s",
            "line 8: the 3 steps of `x` do not fill the section's 4",
        ),
        ("", "the tune needs an `order` of sections that have notes"),
    ] {
        assert_eq!(Tune::parse(&format!("{BAND}{rest}")).unwrap_err().to_string(), message);
    }
}

#[test]
fn an_error_in_an_effect_names_its_line_and_cause() {
    for (text, message) in [
        ("\nvoice saw C4", "line 2: write a voice as: voice WAVE options : notes"),
        ("voice saw wah=1 : C4", "line 1: an instrument has no option `wah`"),
        ("voice saw bend=3 : C4", "line 1: write bend=semitones/ms"),
        ("voice saw : C4>H2", "line 1: `h2` is not a note such as C4, F#3 or Bb2"),
        ("# nothing", "the effect has no voice"),
    ] {
        assert_eq!(Effect::parse(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn any_one_slip_gives_a_tune_or_an_error_with_a_cause() {
    let text = format!("{BAND}pattern p C4>D4^47:2! k .\nsection s\nx @i p+2*2 |\norder s*2");
    for place in 0..text.len() {
        for slip in ["", " ", "é", "-", "*", ":", "0", "\n", "#"] {
            match Tune::parse(&[&text[..place], slip, &text[place + 1..]].concat()) {
                Ok(tune) => assert!(tune.score.length > 0.0),
                Err(error) => assert!(!error.cause.is_empty()),
            }
        }
    }
}

#[test]
fn the_manual_s_examples_are_sound() {
    let manual = include_str!("../../../docs/sound.md");
    let example = |fence| manual.split_once(fence).unwrap().1.split_once("```").unwrap().0;
    assert_eq!(Effect::parse(example("```sfx")).err(), None);
    assert_eq!(Tune::parse(example("```tune")).err(), None);
}
