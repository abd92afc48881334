//! Any set of channels to stereo.

use std::f32::consts::FRAC_1_SQRT_2;

use symphonia::core::audio::{Channels, Position};

use crate::audio::Frame;

const OTHER_LEFTS: Position = Position::REAR_LEFT
    .union(Position::SIDE_LEFT)
    .union(Position::FRONT_LEFT_CENTER)
    .union(Position::TOP_FRONT_LEFT)
    .union(Position::TOP_REAR_LEFT);
const OTHER_RIGHTS: Position = Position::REAR_RIGHT
    .union(Position::SIDE_RIGHT)
    .union(Position::FRONT_RIGHT_CENTER)
    .union(Position::TOP_FRONT_RIGHT)
    .union(Position::TOP_REAR_RIGHT);

/// Mixes interleaved `samples` down. Each is first kept within -1 to 1; their sum may go beyond
/// that, which the mixer's limiter takes care of.
pub(super) fn to_stereo(samples: &[f32], channels: &Channels) -> Vec<Frame> {
    let gains = gains(channels);
    let mix = |samples: &[f32]| {
        let mut frame = [0.0; 2];
        for (sample, [left, right]) in samples.iter().zip(&gains) {
            let sample = if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
        frame
    };
    samples.chunks_exact(gains.len().max(1)).map(mix).collect()
}

/// For each channel, how much of it goes to the left and to the right.
fn gains(channels: &Channels) -> Vec<Frame> {
    match (channels.count(), channels) {
        (1, _) => vec![[1.0, 1.0]],
        (2, _) => vec![[1.0, 0.0], [0.0, 1.0]],
        (_, Channels::Positioned(positions)) => positions.iter().map(gain_at).collect(),
        (count, _) => vec![[1.0 / (count as f32).sqrt(); 2]; count],
    }
}

/// The centre is as loud as a mono file, and the surrounds are 3 dB down on their own side.
fn gain_at(position: Position) -> Frame {
    match position {
        Position::FRONT_LEFT => [1.0, 0.0],
        Position::FRONT_RIGHT => [0.0, 1.0],
        Position::FRONT_CENTER => [1.0, 1.0],
        _ if OTHER_LEFTS.contains(position) => [FRAC_1_SQRT_2, 0.0],
        _ if OTHER_RIGHTS.contains(position) => [0.0, FRAC_1_SQRT_2],
        _ => [0.5, 0.5],
    }
}
