//! Notes sound as they are written.

use super::*;

#[test]
fn every_wave_with_a_pitch_is_in_tune_and_centred() {
    for wave in ["pulse", "pulse duty=12", "triangle", "saw"] {
        let sound = hear(play(effect(&format!("voice {wave} : A4:20"))), 1.0);
        assert!(strength(&sound, 440.0) > 20.0 * strength(&sound, 443.0), "{wave}");
        assert!(strength(&sound, 0.0) < 0.002, "{wave}");
    }
}

#[test]
fn a_high_pulse_hardly_aliases() {
    let sound = hear(play(effect("voice pulse : A7:20")), 1.0);
    // The 13th harmonic folds back to here. From a plain square it would be only 22 dB down.
    let alias = strength(&sound, 48_000.0 - 13.0 * 3520.0);
    assert!(decibels(alias / strength(&sound, 3520.0)) < -60.0);
}

#[test]
fn a_play_sets_pitch_and_place() {
    let effect = effect("voice triangle : A4:10");
    let sound = hear(Command::Play { effect, pan: -1.0, pitch: 1.5 }, 0.5);
    assert!(strength(&sound, 660.0) > 0.15);
    assert!(sound.iter().skip(1).step_by(2).all(|&right| right == 0.0));
}

#[test]
fn slides_chords_and_echoes_reach_their_notes() {
    for voice in ["release=500 : A4>A5:6", "arpeggio=300 : A4^C:12", "echo=6/1 : A5:6"] {
        let sound = hear(play(effect(&format!("voice triangle {voice}"))), 0.5);
        assert!(strength(&sound[samples(0.32)..], 880.0) > 0.05, "{voice}");
    }
}

#[test]
fn only_an_effect_that_says_so_varies() {
    for (vary, alike) in [(0, true), (1, false)] {
        let effect = effect(&format!("vary {vary}\nvoice pulse : A4"));
        let mut mixer = Mixer::new();
        let first = after(&mut mixer, [play(effect)], 0.5);
        assert_eq!(first == after(&mut mixer, [play(effect)], 0.5), alike);
    }
}
