//! Keeps the farmer easy to find among plants and enemies of his own size.

use crate::assets::farmstead::MARKER;
use crate::games::farmstead::tuning::TILE;
use crate::gfx::Style;
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, alpha};

/// How far from him a figure still draws the eye, in pixels.
const REACH: f32 = 2.6 * TILE;
/// Neighbours count by their nearness. He is picked out from the first sum, and fully at the second.
const FEW: f32 = 0.8;
const MANY: f32 = 2.0;

/// Where the farmer is, and how much he needs picking out, from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct Spotlight {
    at: Vec2,
    strength: f32,
}

impl Spotlight {
    pub(super) fn among(at: Vec2, others: impl Iterator<Item = Vec2>) -> Self {
        let crowd: f32 = others.map(|other| nearness(at, other)).sum();
        Self { at, strength: ((crowd - FEW) / (MANY - FEW)).clamp(0.0, 1.0) }
    }

    /// Whether the crowd is so thick that he is drawn once more, in front of it.
    pub(super) fn is_full(self) -> bool {
        self.strength == 1.0
    }

    /// Of his outline and his marker.
    pub(super) fn opacity(self) -> u8 {
        alpha(self.strength)
    }

    /// An arrowhead that bobs over his hat, in front of everything.
    pub(super) fn draw_marker(self, canvas: &mut Canvas, clock: u32) {
        let style = Style::PLAIN.opacity(self.opacity());
        canvas.centred(MARKER, clock as usize / 10, self.at - vec2(0.0, 30.0), style);
    }
}

/// 1 in the same place, and 0 out of reach.
fn nearness(a: Vec2, b: Vec2) -> f32 {
    (1.0 - a.distance(b) / REACH).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_off_beside_one_plant_and_fully_on_in_a_full_bed() {
        assert_eq!(Spotlight::among(Vec2::ZERO, [vec2(TILE, 0.0)].into_iter()).opacity(), 0);
        let bed = (0..9_u8).map(|n| vec2(f32::from(n % 3) - 1.0, f32::from(n / 3) - 1.0) * TILE);
        assert_eq!(Spotlight::among(Vec2::ZERO, bed).opacity(), 255);
    }
}
