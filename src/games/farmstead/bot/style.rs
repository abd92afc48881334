//! A bot's build: which seeds and tools it wants, and what it buys.

use crate::games::farmstead::controls::{ATTACK, seed};
use crate::games::farmstead::market::{Goods, Market, Spot};
use crate::games::farmstead::species::Species;
use crate::games::farmstead::tools::Tool;
use crate::games::farmstead::tuning::FARMER_HEALTH;
use crate::games::farmstead::world::World;
use crate::input::{Input, Point};

/// It pays for other tools unless one of its favourites, this many, is offered.
const FAVOURITES: usize = 6;
/// It buys repairs when the farmer and the plants lack this much health between them.
const WORTH_REPAIRING: u32 = 120;

/// How a bot plays.
pub(crate) struct Style {
    /// The tools that it wants, best first. With none, it takes whichever is offered first.
    pub(crate) tools: &'static [Tool],
    /// How many seeds of each kind it would have in the ground, in proportion.
    pub(crate) seeds: [u32; 7],
    pub(crate) sows: bool,
    /// Whether it sows partners side by side.
    pub(crate) crosses: bool,
    /// How far from home it goes out to meet an enemy that would come by itself, in pixels.
    pub(crate) patrol: f32,
}

impl Style {
    /// The game's own bot.
    #[rustfmt::skip]
    pub(crate) const ALL_ROUND: &Self = &Self {
        tools: &[
            Tool::Fertiliser, Tool::Knife, Tool::WateringCan, Tool::Trellis, Tool::Bramble, Tool::Wire,
            Tool::Awl, Tool::Mallet, Tool::Cloche, Tool::Compost, Tool::Hen, Tool::Whetstone,
        ],
        seeds: [4, 3, 3, 2, 4, 2, 2],
        sows: true,
        crosses: true,
        patrol: 110.0,
    };

    /// The kind that it is shortest of.
    pub(super) fn seed_among(&self, offers: &[Species], world: &World) -> Species {
        let plenty = |&kind: &Species| {
            let kin = world.plants.iter().filter(|plant| plant.species.is_raised_by(kind));
            let owned =
                kin.map(|plant| plant.tier).sum::<u32>() + world.farmer.seeds[kind as usize];
            ((owned + 1) * 1000).checked_div(self.seeds[kind as usize]).unwrap_or(u32::MAX)
        };
        offers.iter().copied().min_by_key(plenty).unwrap_or(Species::Shooter)
    }

    /// Its place in the list. Each copy that the farmer has moves a tool down a little.
    fn rank(&self, tool: Tool, world: &World) -> usize {
        let place = self.tools.iter().position(|&it| it == tool);
        place.map_or(usize::MAX, |place| place + world.farmer.tools.count(tool) as usize / 2)
    }

    /// A click on what it wants next: repairs, other tools, seeds, and at last a tool.
    pub(super) fn shop(&self, market: &Market, world: &World) -> Input {
        let ranks = market.offers.map(|tool| self.rank(tool, world));
        let best = (0..ranks.len()).min_by_key(|&column| ranks[column]).unwrap_or(0);
        let wear = world.plants.iter().map(|it| it.full_health().saturating_sub(it.health));
        let wear = wear.sum::<u32>() + 4 * (FARMER_HEALTH - world.farmer.health);
        let wishes = [
            (Goods::Repairs, wear >= WORTH_REPAIRING),
            (Goods::OtherTools, !self.tools.is_empty() && ranks[best] >= FAVOURITES),
            (Goods::Seed, self.sows),
        ];
        let wish =
            wishes.iter().find(|(goods, wants)| *wants && world.why_not_buy(*goods).is_none());
        let spot = match wish {
            Some(&(goods, _)) => Spot { column: goods as usize, at_stall: true },
            None => Spot { column: best, at_stall: false },
        };
        let area = spot.area();
        let inside = Point { x: (area.x + 8) as i16, y: (area.y + 8) as i16 };
        let kind = self.seed_among(&Species::SEEDS, world);
        Input::IDLE.with(seed(kind as usize)).with(ATTACK).pointing_at(inside)
    }
}
