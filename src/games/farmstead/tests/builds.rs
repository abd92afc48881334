//! Tiers, the shovel, hybrids, crops and the market.

use super::*;
use crate::engine::Audience;
use crate::games::farmstead::market::{Goods, Market, Spot};

impl Farm {
    /// Chooses a kind of seed, and sows one this many tiles from the farmer.
    pub(super) fn sow(&mut self, species: Species, x: i32, y: i32) {
        self.world().farmer.add_seeds(species, 1);
        self.press(seed(species as usize));
        self.click(PLANT, vec2(x as f32, y as f32) * TILE);
    }

    /// Sows two kinds side by side, in a row from the farmer's, and lets them grow.
    pub(super) fn sow_pair(&mut self, [first, second]: [Species; 2], row: i32) {
        self.sow(first, 1, row);
        self.sow(second, 2, row);
        self.wait(GROWING_TICKS);
    }

    fn market(&self) -> Market {
        let Scene::Market(market) = self.game.farm.scene else { panic!("no market") };
        market
    }

    fn buy(&mut self, goods: Goods) {
        let area = Spot { column: goods as usize, at_stall: true }.area();
        self.wait(1);
        self.hold(Input::IDLE.with(ATTACK).pointing_at(vec2(area.x as f32, area.y as f32)), 1);
    }
}

/// A farm whose second dawn's market is open and listening.
pub(super) fn at_market(harvest: u32) -> Farm {
    let mut farm = quiet();
    farm.world().farmer.harvest = harvest;
    farm.world().calendar.dusk = DUSK_TICKS - 1;
    farm.wait(1 + MENU_GRACE);
    farm
}

#[test]
fn a_seed_on_its_own_kind_raises_it_through_three_tiers_and_no_farther() {
    let mut farm = quiet();
    for tier in [1, 2, 3, 3] {
        farm.sow(Species::Sniper, 1, 0);
        let plant = farm.game.entities().into_iter().find(|it| it.kind == "seed").unwrap();
        assert_eq!(plant.tier, Some(tier));
    }
    farm.sow(Species::Rapid, 1, 0);
    let events = ["planted", "upgraded", "refused"].map(|event| farm.count(event));
    assert_eq!((events, farm.number("seed2"), farm.world().plants[0].health), ([1, 2, 2], 2, 96));
}

/// A plant where the farmer stands, and brutes at these offsets, after `ticks`.
fn tiered(species: Species, tier: u32, offsets: &[(f32, f32)], ticks: u32) -> Farm {
    let mut farm = quiet();
    farm.grow(species, 0, 0);
    farm.world().plants[0] = farm.world().plants[0].at_tier(tier);
    for &(x, y) in offsets {
        farm.add_post(vec2(x, y));
    }
    farm.wait(ticks);
    farm
}

#[test]
fn each_kind_gains_its_power_at_the_top_tier_and_not_before() {
    use Species::*;
    type Power = fn(u32) -> bool;
    const LINE: [(f32, f32); 7] = [
        (40.0, 0.0),
        (70.0, 0.0),
        (100.0, 0.0),
        (130.0, 0.0),
        (160.0, 0.0),
        (190.0, 0.0),
        (220.0, 0.0),
    ];
    let powers: [(Species, Power); 9] = [
        (Shooter, |tier| tiered(Shooter, tier, &[(100.0, 0.0)], 1).kinds("shot") == 3),
        (Sniper, |tier| tiered(Sniper, tier, &LINE[..3], 20).hurt() == 3),
        (Rapid, |tier| tiered(Rapid, tier, &[(40.0, 0.0)], 60).distance_to(0) > 55.0),
        (Poison, |tier| tiered(Poison, tier, &[(40.0, 0.0)], 1).enemy(0).frail > 0),
        (Frost, |tier| tiered(Frost, tier, &[], 0).meet_zombie().stunned > 0),
        (Spark, |tier| tiered(Spark, tier, &[(40.0, 0.0)], 1).hurt() == 1),
        (Hailpod, |tier| tiered(Hailpod, tier, &[], 0).meet_zombie().stunned > 0),
        (Thunderhead, |tier| tiered(Thunderhead, tier, &LINE, 1).hurt() == 7),
        (Firethorn, |tier| tiered(Firethorn, tier, &[(40.0, 0.0), (-50.0, 0.0)], 1).hurt() == 2),
    ];
    for (species, has_power) in powers {
        assert_eq!([2, 3].map(has_power), [false, true], "{species:?}");
    }
}

impl Farm {
    /// A zombie that has been near for a third of a second.
    fn meet_zombie(mut self) -> Enemy {
        self.add(Breed::Zombie, vec2(50.0, 0.0));
        self.wait(20);
        self.enemy(0)
    }
}

#[test]
fn healers_and_bloodroot_mend_plants_at_the_top_tier_only() {
    for (species, tier) in
        [Species::Healer, Species::Bloodroot].into_iter().flat_map(|it| [(it, 2), (it, 3)])
    {
        let mut farm = tiered(species, tier, &[(40.0, 0.0)], 0);
        farm.world().plants[0].health = 10;
        farm.world().farmer.health = 50;
        farm.wait(1);
        assert!(farm.number("health") > 50);
        assert_eq!(farm.world().plants[0].health > 10, tier == 3, "{species:?}");
    }
}

#[test]
fn hail_hurts_and_chills_all_round_what_it_strikes() {
    let farm = tiered(Species::Hailpod, 1, &[(60.0, 0.0), (86.0, 6.0), (130.0, 0.0)], 20);
    assert_eq!([0, 1, 2].map(|index| farm.enemy(index).chill > 0), [true, true, false]);
    assert_eq!(farm.hurt(), 2);
}

#[test]
fn the_shovel_moves_a_plant_with_its_tier_and_only_to_free_farmland() {
    let mut farm = tiered(Species::Sniper, 2, &[], 0);
    farm.grow(Species::Healer, 1, 0);
    farm.press(SHOVEL);
    assert_eq!((farm.number("plants"), farm.count("dug")), (1, 1));
    for refused in [1.0, 3.0, 9.0] {
        farm.click(SHOVEL, vec2(refused * TILE, 0.0));
    }
    farm.click(SHOVEL, vec2(-TILE, 0.0));
    let moved = farm.world().plants[1];
    assert_eq!((moved.tier, moved.at()), (2, farm.farmer_at() - vec2(TILE, 0.0)));
    farm.click(SHOVEL, vec2(0.0, TILE));
    assert_eq!((farm.count("refused"), farm.number("plants")), (4, 2));
}

#[test]
fn four_pairs_of_neighbours_cross_and_no_others() {
    let mut found = Vec::new();
    for (index, &first) in Species::SEEDS.iter().enumerate() {
        for &second in &Species::SEEDS[..index] {
            let mut farm = quiet();
            farm.sow_pair([first, second], 0);
            assert_eq!(farm.number("plants") as usize, 2 - farm.count("crossed"));
            found.extend(farm.world().almanac.clone());
        }
    }
    found.sort();
    assert_eq!(found, Species::HYBRIDS);
}

#[test]
fn a_plant_that_is_put_down_crosses_and_either_parents_seed_raises_the_hybrid() {
    let mut farm = quiet();
    farm.grow(Species::Frost, 0, 0);
    farm.grow(Species::Shooter, 2, 0);
    farm.press(SHOVEL);
    farm.click(SHOVEL, vec2(TILE, 0.0));
    let [Request::Remember { key, value }] = farm.out.requests[..] else { panic!("not noted") };
    farm.sow(Species::Frost, 1, 0);
    farm.sow(Species::Shooter, 1, 0);
    assert_eq!((farm.kinds("plant_hailpod"), farm.world().plants[0].tier), (1, 3));
    let mut next = setup(&DESCRIPTOR, 0, &[]);
    next.audience = Audience::Player;
    next.memory.insert(key.into(), value.into());
    assert_eq!(Farm::new(&next).game.farm.almanac, [Species::Hailpod].into());
}

#[test]
fn a_crop_is_picked_only_when_ripe_and_only_by_hand_and_then_grows_again() {
    let mut farm = quiet();
    let crop = farm.world().crops[0];
    farm.world().farmer.at = crop.cell.centre() - vec2(0.0, 0.6 * TILE);
    farm.wait(crop.ripening - 1);
    assert_eq!((farm.kinds("crop"), farm.number("harvest")), (12, 0));
    farm.wait(1);
    assert_eq!((farm.count("harvested"), farm.number("harvest")), (1, 1));
    farm.wait(RIPENING_TICKS - 1);
    assert_eq!(farm.number("harvest"), 1, "the others are ripe, and wait");
    assert_eq!(farm.world().crops.iter().filter(|crop| crop.is_ripe()).count(), 11);
}

#[test]
fn each_dawn_offers_one_tool_of_three_and_confirm_takes_it() {
    let mut farm = at_market(0);
    let offers = farm.market().offers;
    assert!(offers[0] != offers[1] && offers[1] != offers[2] && offers[0] != offers[2]);
    assert_eq!(farm.value("scene"), "reward".into());
    farm.press(RIGHT);
    farm.press(CONFIRM);
    assert_eq!((farm.value("scene"), farm.count("tool_taken")), ("play".into(), 1));
    assert_eq!(farm.world().farmer.tools.owned().collect::<Vec<_>>(), [(offers[1], 1)]);
}

#[test]
fn the_harvest_buys_repairs_seeds_and_other_tools() {
    let mut farm = at_market(PRICES.iter().sum());
    let offers = farm.market().offers;
    farm.buy(Goods::Repairs);
    assert_eq!(farm.count("bought"), 0, "nothing is broken");
    farm.grow(Species::Poison, 1, 0);
    farm.world().plants[0].health = 1;
    farm.press(seed(3));
    for goods in Goods::ALL.into_iter().chain([Goods::Seed]) {
        farm.buy(goods);
    }
    assert_eq!((farm.count("bought"), farm.number("harvest"), farm.number("seed4")), (3, 0, 2));
    assert_eq!(farm.world().plants[0].health, 70);
    assert!(farm.market().offers.iter().all(|tool| !offers.contains(tool)));
}

#[test]
fn confirm_alone_gets_past_the_market_from_the_stall_too() {
    let mut farm = at_market(7);
    farm.press(DOWN);
    farm.press(LEFT);
    farm.keep(CONFIRM, 5 * CONFIRM_REPEAT);
    assert_eq!((farm.count("bought"), farm.number("tools")), (3, 1));
}

#[test]
fn a_tool_that_there_is_no_room_for_is_not_offered() {
    let mut farm = quiet();
    for _ in 0..200 {
        let offers = farm.world().draw_tools(&[]);
        let kit = &mut farm.world().farmer.tools;
        assert!(offers.iter().all(|&tool| kit.has_room_for(tool)));
        kit.add(offers[0]);
    }
}
