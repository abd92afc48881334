//! Where the bot expects to be hurt.

use crate::collide::Segment;
use crate::games::farmstead::bosses::Move;
use crate::games::farmstead::enemy::{Activity, Breed, Enemy};
use crate::games::farmstead::world::World;
use crate::math::Vec2;

/// How long a charge's line is taken to be, in pixels.
const CHARGE_LINE: f32 = 240.0;
/// The room that it gives a boss that winds up, in pixels. Any nearer, its bolts have no gaps.
const BOSS_BERTH: f32 = 70.0;
/// A danger whose edge is farther than this from the farmer is none yet, in pixels.
const HORIZON: f32 = 18.0;
/// How far ahead it follows a missile, and how soon a blast must strike to matter, in ticks.
const MISSILE_TICKS: f32 = 24.0;
const BLAST_TICKS: u32 = 56;

/// All that is within `reach` of a line.
struct Zone {
    line: Segment,
    reach: f32,
    /// About how many blows it is worth.
    weight: f32,
}

impl Zone {
    fn round(centre: Vec2, reach: f32, weight: f32) -> Self {
        Self::along(centre, Vec2::ZERO, reach, weight)
    }

    fn along(from: Vec2, line: Vec2, reach: f32, weight: f32) -> Self {
        Self { line: Segment::new(from, from + line), reach, weight }
    }

    /// How far inside it a point is. Outside, this is negative.
    fn depth(&self, point: Vec2) -> f32 {
        let is_round = self.line.from == self.line.to;
        let closest = if is_round { self.line.from } else { self.line.closest_point(point) };
        self.reach - closest.distance(point)
    }
}

/// The zones near the farmer.
pub(super) struct Dangers(Vec<Zone>);

impl Dangers {
    pub(super) fn around(world: &World) -> Self {
        let enemies = world.enemies.iter().filter_map(zone_of);
        let missiles = world.missiles.iter().filter(|it| it.kind.is_hostile());
        let missiles =
            missiles.map(|it| Zone::along(it.at, it.velocity * MISSILE_TICKS, 17.0, 1.0));
        let blasts = world.blasts.iter().filter(|it| it.is_hostile() && it.fuse <= BLAST_TICKS);
        let blasts = blasts.map(|it| Zone::round(it.at, it.area().radius + 10.0, 1.5));
        let all = enemies.chain(missiles).chain(blasts);
        Self(all.filter(|zone| zone.depth(world.farmer.at) > -HORIZON).collect())
    }

    /// How bad it would be to stand at `point`: about 1 for each blow that is likely to land.
    pub(super) fn at(&self, point: Vec2) -> f32 {
        // Deep inside, it still grows a little, which shows the way out.
        let harm = |depth: f32| (depth / 10.0).min(1.5 + depth / 30.0).max(0.0);
        self.0.iter().map(|zone| zone.weight * harm(zone.depth(point))).sum()
    }
}

fn zone_of(enemy: &Enemy) -> Option<Zone> {
    let stats = enemy.breed.stats();
    let charges = enemy.boss_move().is_none_or(|it| it == Move::Charge);
    match (enemy.breed, enemy.activity) {
        (_, Activity::WindingUp | Activity::Charging) if charges => {
            Some(Zone::along(enemy.at, enemy.heading * CHARGE_LINE, stats.radius + 21.0, 2.0))
        }
        (Breed::Skeleton | Breed::Lobber, _) | (_, Activity::Burrowing) => None,
        (breed, Activity::WindingUp) if breed.is_boss() => {
            Some(Zone::round(enemy.at, stats.radius + BOSS_BERTH, 1.0))
        }
        (breed, _) if breed.is_boss() => Some(Zone::round(enemy.at, stats.radius + 16.0, 0.5)),
        _ => Some(Zone::round(enemy.at, stats.reach + 12.0, 1.0)),
    }
}
