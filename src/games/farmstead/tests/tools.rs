//! Each tool changes what it says that it does. Every trial is played without it and with it.

use super::*;
use crate::games::farmstead::damage::Source;
use crate::games::farmstead::tools::Tool;

/// Plays a scene on a quiet farm, and measures something that a tool should raise.
type Scenario = fn(&mut Farm) -> u32;

const BELOW: Vec2 = vec2(0.0, 28.0);

/// All the damage that enemies have taken.
fn damage(farm: &mut Farm) -> u32 {
    farm.world().damage_done.values().sum()
}

fn swing_at(farm: &mut Farm, offset: Vec2) -> u32 {
    farm.add_post(offset);
    farm.keep(ATTACK_AHEAD, 28);
    damage(farm)
}

fn wait_beside(farm: &mut Farm, plant: Option<Species>, offsets: &[f32]) -> u32 {
    if let Some(species) = plant {
        farm.grow(species, 0, 0);
    }
    for &x in offsets {
        farm.add_post(vec2(x, 0.0));
    }
    farm.wait(seconds(4.0));
    damage(farm)
}

#[rustfmt::skip]
static WEAPON_TOOLS: [(Tool, Scenario); 10] = [
    (Tool::Scythe, |farm| swing_at(farm, -BELOW)),
    (Tool::Whetstone, |farm| swing_at(farm, BELOW)),
    (Tool::Sickle, |farm| swing_at(farm, BELOW * 3.0)),
    (Tool::Gloves, |farm| { swing_at(farm, BELOW); farm.count("attack") as u32 }),
    (Tool::IcePick, |farm| { swing_at(farm, BELOW); farm.enemy(0).chill }),
    (Tool::Spurs, |farm| { farm.add_post(BELOW); farm.keep(DASH, DASH_TICKS); damage(farm) }),
    (Tool::Boots, |farm| { farm.keep(RIGHT, 30); farm.farmer_at().x as u32 }),
    (Tool::Leech, |farm| {
        farm.world().farmer.health = 50;
        farm.add(Breed::Zombie, BELOW).health = 1;
        farm.press(ATTACK_AHEAD);
        farm.number("health")
    }),
    (Tool::Pan, |farm| {
        farm.add(Breed::Skeleton, BELOW * 3.0);
        farm.wait(55);
        farm.press(ATTACK_AHEAD);
        farm.wait(20);
        assert_eq!(farm.count("parried"), 1);
        farm.number("kills")
    }),
    (Tool::Coat, |farm| {
        farm.add(Breed::Brute, BELOW * 0.9);
        farm.wait(40);
        farm.number("health") * damage(farm)
    }),
];

#[rustfmt::skip]
static PLANT_TOOLS: [(Tool, Scenario); 11] = [
    (Tool::Awl, |farm| { wait_beside(farm, Some(Species::Shooter), &[50.0, 90.0]); farm.hurt() }),
    (Tool::Fertiliser, |farm| wait_beside(farm, Some(Species::Rapid), &[50.0])),
    (Tool::WateringCan, |farm| wait_beside(farm, Some(Species::Poison), &[50.0])),
    (Tool::Trellis, |farm| wait_beside(farm, Some(Species::Poison), &[70.0])),
    (Tool::Knife, |farm| wait_beside(farm, Some(Species::Firethorn), &[50.0])),
    (Tool::Bellows, |farm| { wait_beside(farm, Some(Species::Frost), &[50.0]); farm.distance_to(0) as u32 }),
    (Tool::Wire, |farm| {
        farm.grow(Species::Spark, 2, 0);
        wait_beside(farm, Some(Species::Spark), &[40.0, 80.0]);
        farm.hurt()
    }),
    (Tool::Mallet, |farm| {
        farm.add(Breed::Zombie, BELOW).health = 1;
        farm.grow(Species::Frost, 0, 0);
        farm.add_post(BELOW * 2.2);
        farm.press(ATTACK_AHEAD);
        farm.wait(10);
        farm.hurt()
    }),
    (Tool::Bramble, |farm| {
        farm.grow(Species::Healer, 4, 0);
        farm.add(Breed::Slime, vec2(110.0, 0.0));
        farm.wait(30);
        farm.world().plants[0].health * damage(farm)
    }),
    (Tool::Compost, |farm| {
        farm.grow(Species::Healer, 4, 0);
        farm.world().plants[0].health = 1;
        farm.add(Breed::Slime, vec2(110.0, 0.0));
        farm.wait(50);
        (farm.number("seed4") - 1) * damage(farm)
    }),
    (Tool::Cloche, |farm| { farm.keep(PLANT_HERE, seconds(2.0)); farm.count("matured") as u32 }),
];

#[rustfmt::skip]
static OTHER_TOOLS: [(Tool, Scenario); 6] = [
    (Tool::Beehive, |farm| wait_beside(farm, None, &[BEE_ORBIT])),
    (Tool::Hen, |farm| { farm.press(CHICKEN); farm.press(CHICKEN); farm.kinds("chicken") as u32 }),
    (Tool::Lantern, |farm| {
        assert_eq!(wait_beside(farm, None, &[60.0]), 0, "it is day");
        farm.world().calendar.sun = DAY_TICKS;
        wait_beside(farm, None, &[])
    }),
    (Tool::Eggs, |farm| {
        farm.add_post(vec2(0.0, EGG_ROLL));
        farm.press(CHICKEN);
        wait_beside(farm, None, &[])
    }),
    (Tool::Scarecrow, |farm| {
        farm.add(Breed::Werewolf, vec2(0.0, -40.0));
        farm.keep(DASH, seconds(3.0));
        farm.number("health")
    }),
    (Tool::Basket, |farm| {
        farm.world().crops[0].ripening = 0;
        farm.world().farmer.at = farm.world().crops[0].cell.centre();
        farm.wait(1);
        farm.number("harvest")
    }),
];

fn with_copies(tool: Tool, copies: u32) -> Farm {
    let mut farm = quiet();
    for _ in 0..copies {
        farm.world().farmer.tools.add(tool);
    }
    farm
}

#[test]
fn every_tool_does_what_it_says() {
    let scenarios: Vec<_> = WEAPON_TOOLS.iter().chain(&PLANT_TOOLS).chain(&OTHER_TOOLS).collect();
    assert!(Tool::ALL.iter().all(|tool| scenarios.iter().any(|(it, _)| it == tool)));
    let does_nothing = |&&(tool, scenario): &&(Tool, Scenario)| {
        scenario(&mut with_copies(tool, 1)) <= scenario(&mut with_copies(tool, 0))
    };
    let idle: Vec<_> = scenarios.into_iter().filter(does_nothing).map(|(tool, _)| tool).collect();
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn copies_stack_and_what_they_add_is_counted_as_theirs() {
    let mut farm = with_copies(Tool::Whetstone, 2);
    swing_at(&mut farm, BELOW);
    let expected = [(Source::Weapon, 10), (Source::Tool(Tool::Whetstone), WHETSTONE_PERCENT / 5)];
    assert_eq!(farm.world().damage_done, expected.into());
}

#[test]
fn the_three_weapons_differ_in_reach_and_width() {
    let places = [vec2(30.0, 25.0), vec2(0.0, 70.0), vec2(40.0, 130.0)];
    for (name, reaches) in [
        ("amos", [true, false, false]),
        ("rosa", [false, true, false]),
        ("wren", [false, true, true]),
    ] {
        let is_reached = |place| {
            let mut farm = start(0, &[("story", "never"), ("farmer", name)]);
            swing_at(&mut farm, place) > 0
        };
        assert_eq!(places.map(is_reached), reaches, "{name}");
    }
}
