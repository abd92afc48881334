//! Curves for things that move or fade.

/// Eases from 0 to 1 as `share` does, and stays there outside that range.
pub(crate) fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
