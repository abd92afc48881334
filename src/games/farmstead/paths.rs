//! Finding the way round solid tiles.
//!
//! One flood from a goal tells every tile how many steps away it is, so ten thousand enemies with
//! one goal share one search. Where both axes lead closer, a walker heads straight for its goal;
//! that hides the grid on open ground.

use super::map::{Cell, Map};
use crate::math::{Vec2, vec2};

/// How many tiles' distances are kept before all fields are dropped: a few hundred kilobytes.
const MOST_KEPT_TILES: usize = 120_000;
const UNREACHED: u16 = u16::MAX;

/// The distance fields of one map that were asked for lately. A field depends on its goal alone,
/// so what is kept never changes an answer.
#[derive(Default)]
pub(super) struct Paths {
    fields: Vec<Field>,
}

/// For each tile, the fewest steps along rows and columns to the goal.
struct Field {
    goal: Cell,
    steps: Vec<u16>,
}

impl Paths {
    /// The unit vector to walk along from `from` to reach `to`.
    pub(super) fn heading(&mut self, map: &Map, from: Vec2, to: Vec2) -> Vec2 {
        let here = Cell::at(from);
        let field = self.field(map, Cell::at(to));
        let steps = |x, y| map.index(here.step(x, y)).map_or(UNREACHED, |at| field.steps[at]);
        let own = steps(0, 0);
        let line = to - from;
        let downhill = |x: i32, y: i32| [1, -1].into_iter().find(|s| steps(s * x, s * y) < own);
        // Ties go by tiles, not pixels, so that a walker never changes its mind within a tile.
        let ahead = |goal: i32, here: i32| if goal < here { -1 } else { 1 };
        let ahead_x = ahead(field.goal.x, here.x);
        let ahead_y = ahead(field.goal.y, here.y);
        let x = downhill(ahead_x, 0).map_or(0, |sign| sign * ahead_x);
        let y = downhill(0, ahead_y).map_or(0, |sign| sign * ahead_y);
        let way = match (x, y) {
            _ if own <= 1 || (x, y) == (0, 0) => line,
            (0, _) | (_, 0) => here.step(x, y).centre() - from,
            _ if steps(x, y) >= own => here.step(x, 0).centre() - from,
            _ if (x, y) == (ahead_x, ahead_y) => line,
            _ => vec2(x as f32, y as f32),
        };
        way.normalized()
    }

    fn field(&mut self, map: &Map, goal: Cell) -> &Field {
        let kept = self.fields.iter().rposition(|field| field.goal == goal);
        let index = kept.unwrap_or_else(|| {
            if self.fields.len() * map.tiles.len() > MOST_KEPT_TILES {
                self.fields.clear();
            }
            self.fields.push(Field::flood(map, goal));
            self.fields.len() - 1
        });
        &self.fields[index]
    }
}

impl Field {
    /// A breadth-first search, a whole ring of equally distant tiles at a time.
    fn flood(map: &Map, goal: Cell) -> Self {
        let mut steps = vec![UNREACHED; map.tiles.len()];
        let mut ring = vec![goal];
        let mut next = Vec::new();
        let mut distance = 0;
        while !ring.is_empty() {
            for cell in ring.drain(..).filter(|&cell| !map.is_solid(cell)) {
                if let Some(index) = map.index(cell).filter(|&index| steps[index] == UNREACHED) {
                    steps[index] = distance;
                    next.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell.step(x, y)));
                }
            }
            std::mem::swap(&mut ring, &mut next);
            distance += 1;
        }
        Self { goal, steps }
    }
}
