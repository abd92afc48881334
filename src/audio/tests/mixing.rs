//! What commands do to the mix.

use super::*;

/// A tune that holds `note` throughout, with 1760 Hz above it from half intensity.
fn drone(note: &str) -> &'static Tune {
    tune(&format!(
        "instrument i triangle volume=0.3\nchannel low i\nchannel high i from=0.5\n\
         section s\nlow {note}:8\nhigh A6:8\norder s"
    ))
}

#[test]
fn the_size_of_the_buffer_does_not_change_the_sound() {
    let commands = [play(effect("vary 2\nvoice noise : C6:4")), cue(drone("A4"), 1.0)];
    let whole = after(&mut Mixer::new(), commands.clone(), 0.2);
    let mut mixer = Mixer::new();
    let mut pieces = vec![9.0; whole.len()];
    for command in commands {
        mixer.apply(command);
    }
    for piece in pieces.chunks_mut(37) {
        mixer.render(piece);
    }
    assert!(whole == pieces);
}

#[test]
fn a_hundred_effects_drown_neither_the_music_nor_an_important_one() {
    let calm = [cue(drone("A5"), 0.0), play(effect("priority high\nvoice triangle : A7:20"))];
    let din: Vec<_> =
        (0..100).map(|_| play(effect("voice noise volume=1 lowpass=900 : C4:20"))).collect();
    let alone = after(&mut Mixer::new(), calm.clone(), 1.0);
    let crowded = after(&mut Mixer::new(), [&din[..], &calm, &din].concat(), 1.0);
    assert!(peak(&crowded) < 0.99 && loudness(&crowded) > loudness(&alone) + 3.0);
    assert!(strength(&crowded, 880.0) > 0.85 * strength(&alone, 880.0));
    assert!(strength(&crowded, 3520.0) > 0.6 * strength(&alone, 3520.0));
}

#[test]
fn one_effect_asked_for_a_hundred_times_plays_once() {
    let command = play(effect("voice pulse : A4:4"));
    assert!(after(&mut Mixer::new(), vec![command.clone(); 100], 0.3) == hear(command, 0.3));
}

#[test]
fn a_loop_repeats_without_a_seam_until_it_is_left_out() {
    let hum = effect("voice triangle : A4:2");
    let mut mixer = Mixer::new();
    after(&mut mixer, [Command::Loops(vec![hum])], 0.1);
    let sound = after(&mut mixer, [Command::Loops(vec![hum, hum])], 1.0);
    assert!(sound.chunks(samples(0.0025)).all(|cycle| (0.16..0.18).contains(&peak(cycle))));
    after(&mut mixer, [Command::Loops(Vec::new())], 0.1);
    assert_eq!(peak(&after(&mut mixer, [], 0.1)), 0.0);
}

#[test]
fn intensity_brings_a_channel_in_without_restarting_the_tune() {
    let tune = drone("A4");
    let mut mixer = Mixer::new();
    assert!(strength(&after(&mut mixer, [cue(tune, 0.0)], 0.5), 1760.0) < 0.002);
    let same = after(&mut mixer, [cue(tune, 0.2)], 0.25);
    assert!(same == hear(cue(tune, 0.0), 0.75)[samples(0.5)..]);
    after(&mut mixer, [cue(tune, 0.5)], 1.5);
    assert!(strength(&after(&mut mixer, [], 0.5), 1760.0) > 0.07);
}

#[test]
fn a_tune_that_quickens_beats_faster() {
    let heart = tune("quicken 3\ninstrument i triangle\nchannel c i\nsection s\nc A4 .:3\norder s");
    let beats = |intensity| {
        let sound = hear(cue(heart, intensity), 1.95);
        let sounding: Vec<_> = sound.chunks(samples(0.01)).map(|part| peak(part) > 0.0).collect();
        sounding.windows(2).filter(|pair| pair[0] && !pair[1]).count()
    };
    assert_eq!([0.0, 0.5, 1.0].map(beats), [4, 8, 12]);
}

#[test]
fn another_tune_cross_fades_and_none_fades_out() {
    let mut mixer = Mixer::new();
    after(&mut mixer, [cue(drone("A4"), 0.0)], 0.5);
    let both = after(&mut mixer, [cue(drone("A5"), 0.0)], 1.0);
    assert!(strength(&both, 440.0) > 0.03 && strength(&both, 880.0) > 0.03);
    let second = after(&mut mixer, [], 0.5);
    assert!(strength(&second, 440.0) < 0.002 && strength(&second, 880.0) > 0.08);
    after(&mut mixer, [Command::Music(None)], 1.1);
    assert_eq!(peak(&after(&mut mixer, [], 0.1)), 0.0);
}

#[test]
fn a_recording_stands_in_while_a_cue_is_on_and_until_it_ends() {
    let mut mixer = Mixer::new();
    mixer.replace_tunes(Some(Box::new(std::iter::repeat_n([0.4; 2], 48_000))));
    assert_eq!(peak(&after(&mut mixer, [], 2.0)), 0.0);
    let recorded = after(&mut mixer, [cue(drone("A4"), 0.0)], 0.9);
    assert!(recorded[samples(0.1)..].iter().all(|&sample| sample == 0.1));
    after(&mut mixer, [], 1.2);
    assert!(strength(&after(&mut mixer, [], 0.5), 440.0) > 0.08);
}

#[test]
fn each_volume_silences_its_own_from_the_first_sample() {
    let sounds = [cue(drone("A4"), 0.0), play(effect("voice triangle : A5:10"))];
    for (music, effects, left) in [(1.0, 0.0, &sounds[0]), (0.0, 1.0, &sounds[1])] {
        let commands = [&sounds[..], &[Command::Volume { music, effects }]].concat();
        assert!(after(&mut Mixer::new(), commands, 0.2) == hear(left.clone(), 0.2));
    }
}

#[test]
fn no_command_clicks() {
    let hum = effect("voice triangle : A1:20");
    let mut mixer = Mixer::new();
    let mut commands = vec![play(hum); 6];
    commands.extend([Command::Loops(vec![hum]), cue(drone("A1"), 0.0), cue(drone("C2"), 0.0)]);
    commands.extend([0.0, 1.0].map(|level| Command::Volume { music: level, effects: level }));
    commands.extend([Command::Loops(Vec::new()), Command::Music(None)]);
    let heard = commands.into_iter().flat_map(|command| after(&mut mixer, [command], 0.073));
    assert!(sharpest_step(&heard.collect::<Vec<_>>()) < 0.008);
}

#[test]
fn numbers_that_make_no_sense_do_no_harm() {
    for bad in [f32::NAN, f32::INFINITY, -1e30, 0.0] {
        let effect = effect("voice pulse : C9:4");
        let play = Command::Play { effect, pan: bad, pitch: bad };
        let commands = [play, cue(drone("A4"), bad), Command::Volume { music: bad, effects: 1.0 }];
        assert!(after(&mut Mixer::new(), commands, 0.1).iter().all(|sample| sample.abs() < 1.0));
    }
}
