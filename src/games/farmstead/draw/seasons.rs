//! Which sheets show the farm in each season.

use crate::assets::SheetId;
use crate::assets::farmstead::*;
use crate::games::farmstead::season::Season;
use crate::games::farmstead::world::World;

/// One season's sheets. They have the same frames in every season.
pub(super) struct Landscape {
    pub(super) tiles: SheetId,
    pub(super) meadow: SheetId,
    pub(super) pond: SheetId,
    pub(super) trees: SheetId,
    pub(super) barn: SheetId,
}

const SPRING: Landscape =
    Landscape { tiles: TILES, meadow: MEADOW, pond: POND, trees: TREES, barn: BARN };

static LANDSCAPES: [Landscape; 4] = [
    SPRING,
    Landscape { tiles: TILES_SUMMER, meadow: MEADOW_SUMMER, trees: TREES_SUMMER, ..SPRING },
    Landscape { tiles: TILES_AUTUMN, meadow: MEADOW_AUTUMN, trees: TREES_AUTUMN, ..SPRING },
    Landscape {
        tiles: TILES_WINTER,
        meadow: MEADOW_WINTER,
        pond: POND_WINTER,
        trees: TREES_WINTER,
        barn: BARN_WINTER,
    },
];

pub(super) fn landscape(world: &World) -> &'static Landscape {
    &LANDSCAPES[Season::of(world.calendar.day) as usize]
}
