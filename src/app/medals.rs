//! Which medals a player has, and how the arcade's screens draw one.

use crate::assets::arcade::{MEDAL, MEDAL_SOCKET};
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::{Descriptor, Medal, Options};
use crate::gfx::Rect;
use crate::store::Store;
use crate::ui::{Canvas, Ink, colored};

/// From one icon of a row to the next, in pixels.
pub(super) const ICON_PITCH: i32 = 25;

pub(super) fn is_earned(store: &Store, game: &Descriptor, medal: &Medal) -> bool {
    store.medal_date(game.id, medal.id).is_some()
}

pub(super) fn earned(store: &Store, game: &Descriptor) -> Vec<&'static Medal> {
    game.medals.list.iter().filter(|medal| is_earned(store, game, medal)).collect()
}

/// Some of a game's medals, each with whether the player has it.
pub(super) struct MedalSet {
    game: &'static Descriptor,
    medals: Vec<(&'static Medal, bool)>,
}

impl MedalSet {
    pub(super) fn all(store: &Store, game: &'static Descriptor) -> Self {
        let medals = game.medals.list.iter().map(|medal| (medal, is_earned(store, game, medal)));
        Self { game, medals: medals.collect() }
    }

    /// Those that a game with these options can earn.
    pub(super) fn offered(store: &Store, game: &'static Descriptor, options: &Options) -> Self {
        let mut set = Self::all(store, game);
        set.medals.retain(|(medal, _)| medal.is_offered(options));
        set
    }

    pub(super) fn is_empty(&self) -> bool {
        self.medals.is_empty()
    }

    /// Those that the player lacks, easiest first.
    pub(super) fn left(&self) -> impl Iterator<Item = &'static Medal> {
        self.medals.iter().filter(|(_, is_earned)| !is_earned).map(|&(medal, _)| medal)
    }

    /// Such as `3/12`.
    pub(super) fn count(&self) -> String {
        format!("{}/{}", self.medals.len() - self.left().count(), self.medals.len())
    }

    /// A small medal and the count, 12 px high, that end at `right`.
    pub(super) fn draw_count(&self, canvas: &mut Canvas, right: i32, y: i32) {
        let has_any = self.medals.iter().any(|&(_, is_earned)| is_earned);
        let ink = Ink::small(if has_any { GOLD[3] } else { STEEL[3] }).right();
        let count = self.count();
        let left = right - canvas.text_width(&count, ink) - 14;
        canvas.fill(Rect::new(left - 1, y, right - left + 3, 12), NIGHT[0].with_alpha(150));
        canvas.sprite(MEDAL, usize::from(!has_any), left, y);
        canvas.text(&count, right, y, ink);
    }

    /// The icons in a row that ends at `right`.
    pub(super) fn draw_row(&self, canvas: &mut Canvas, right: i32, y: i32) {
        let left = right - ICON_PITCH * self.medals.len() as i32;
        for (&(medal, is_earned), place) in self.medals.iter().zip(0..) {
            draw_icon(canvas, self.game, medal, is_earned, (left + ICON_PITCH * place, y));
        }
    }
}

/// A medal's 24×24 icon with its top left corner here, or its shadow in a socket.
pub(super) fn draw_icon(
    canvas: &mut Canvas,
    game: &Descriptor,
    medal: &Medal,
    is_earned: bool,
    (x, y): (i32, i32),
) {
    let (sheet, frame) = game.medals.icon(medal);
    if is_earned {
        canvas.sprite(sheet, frame, x, y);
    } else {
        canvas.sprite(MEDAL_SOCKET, 0, x, y);
        canvas.styled(sheet, frame, x, y, colored(STEEL[1].mix(NIGHT[4], 0.3).with_alpha(130)));
    }
}
