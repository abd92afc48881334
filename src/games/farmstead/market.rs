//! The dawn's market: one tool of three, and a stall at which the harvest is spent.

use serde::Serialize;

use super::PlayerInput;
use super::controls::{ATTACK, DOWN, LEFT, RIGHT, UP};
use super::event::{Event, Out, Refusal};
use super::tools::Tool;
use super::tuning::*;
use super::world::{Scene, World};
use crate::gfx::Rect;
use crate::input::Controller;

/// How many tools are offered, and how many goods the stall has.
pub(super) const COLUMNS: usize = 3;

/// What the stall sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goods {
    /// Mends every plant, and heals the farmer.
    Repairs,
    /// One of the chosen kind.
    Seed,
    /// Three other tools to choose from.
    OtherTools,
}

impl Goods {
    pub(super) const ALL: [Self; COLUMNS] = [Self::Repairs, Self::Seed, Self::OtherTools];

    /// In crops.
    pub(super) fn price(self) -> u32 {
        PRICES[self as usize]
    }
}

/// One of the market's six buttons.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(super) struct Spot {
    pub(super) column: usize,
    /// Whether it is in the lower row.
    pub(super) at_stall: bool,
}

impl Spot {
    /// Where it is on screen.
    pub(super) const fn area(self) -> Rect {
        let x = 98 + 152 * self.column as i32;
        if self.at_stall { Rect::new(x, 238, 140, 40) } else { Rect::new(x, 80, 140, 134) }
    }

    fn under_pointer(keys: &Controller) -> Option<Self> {
        let pointer = keys.pointer()?;
        let row = |at_stall| (0..COLUMNS).map(move |column| Self { column, at_stall });
        row(false).chain(row(true)).find(|spot| pointer.is_in(spot.area()))
    }

    /// Where the direction keys take the highlight from here.
    fn stepped(self, keys: &Controller) -> Self {
        let forwards = usize::from(keys.pressed(RIGHT));
        let back = usize::from(keys.pressed(LEFT));
        Self {
            column: (self.column + COLUMNS + forwards - back) % COLUMNS,
            at_stall: (self.at_stall || keys.pressed(DOWN)) && !keys.pressed(UP),
        }
    }
}

/// The open market.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) struct Market {
    pub(super) offers: [Tool; COLUMNS],
    pub(super) highlighted: Spot,
    /// How long it has been open, in ticks.
    pub(super) age: u32,
}

impl World {
    pub(super) fn open_market(&mut self) {
        let offers = self.draw_tools(&[]);
        self.scene = Scene::Market(Market { offers, highlighted: Spot::default(), age: 0 });
    }

    /// Three different tools that there is room for, and that are not `declined` if that can be
    /// helped. Those that he has, and their partners, are likelier, so that a build comes together.
    pub(super) fn draw_tools(&mut self, declined: &[Tool]) -> [Tool; COLUMNS] {
        let kit = self.farmer.tools;
        let mut odds = Tool::ALL.to_vec();
        odds.extend(kit.owned().flat_map(|(tool, _)| [tool, tool.spec().partner]));
        self.rng.shuffle(&mut odds);
        odds.sort_by_key(|tool| (!kit.has_room_for(*tool), declined.contains(tool)));
        [(); COLUMNS].map(|()| {
            let drawn = odds[0];
            odds.retain(|&tool| tool != drawn);
            drawn
        })
    }

    pub(super) fn trade(&mut self, before: Market, player: &PlayerInput, out: &mut Out) {
        let keys = &player.controller;
        let mut market = Market { age: before.age.saturating_add(1), ..before };
        if before.age < MENU_GRACE {
            self.scene = Scene::Market(market);
            return;
        }
        self.farmer.choose_seed(keys, out);
        let pointed = Spot::under_pointer(keys);
        let clicked = pointed.filter(|_| keys.pressed(ATTACK));
        let hovered = pointed.filter(|_| keys.pointer_moved());
        market.highlighted = clicked.or(hovered).unwrap_or(before.highlighted.stepped(keys));
        if market.highlighted != before.highlighted {
            out.emit(Event::Selected);
        }
        self.scene = match (clicked.is_some() || player.confirms(), market.highlighted) {
            (false, _) => Scene::Market(market),
            (true, Spot { at_stall: true, .. }) => Scene::Market(self.buy(market, out)),
            (true, Spot { column, .. }) => self.take_tool(market.offers[column], out),
        };
    }

    fn take_tool(&mut self, tool: Tool, out: &mut Out) -> Scene {
        self.farmer.tools.add(tool);
        self.is_market_due = false;
        out.emit(Event::ToolTaken(tool));
        Scene::Play
    }

    /// Why the stall would not sell this now, if it would not.
    pub(super) fn why_not_buy(&self, goods: Goods) -> Option<Refusal> {
        let farmer = &self.farmer;
        let is_needed = match goods {
            Goods::Repairs => {
                farmer.health < FARMER_HEALTH
                    || self.plants.iter().any(|plant| plant.health < plant.full_health())
            }
            Goods::Seed => farmer.seeds[farmer.chosen as usize] < MOST_SEEDS,
            Goods::OtherTools => true,
        };
        match farmer.harvest < goods.price() {
            true => Some(Refusal::TooDear),
            false => (!is_needed).then_some(Refusal::NotNeeded),
        }
    }

    /// Buys what is highlighted. A refusal moves the highlight up to the tools, so that `confirm`
    /// alone always gets past the market.
    fn buy(&mut self, mut market: Market, out: &mut Out) -> Market {
        let goods = Goods::ALL[market.highlighted.column];
        if let Some(refusal) = self.why_not_buy(goods) {
            out.emit(Event::Refused(refusal));
            market.highlighted.at_stall = false;
            return market;
        }
        self.farmer.harvest -= goods.price();
        out.emit(Event::Bought);
        match goods {
            Goods::Repairs => self.repair(out),
            Goods::Seed => self.farmer.add_seeds(self.farmer.chosen, 1),
            Goods::OtherTools => market.offers = self.draw_tools(&market.offers),
        }
        market
    }

    fn repair(&mut self, out: &mut Out) {
        for plant in &mut self.plants {
            plant.mend(u32::MAX);
        }
        self.farmer.heal(REPAIR_HEALING, out);
    }
}
