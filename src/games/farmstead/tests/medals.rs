//! Each medal is earned through input, and narrowly missed. The twists are here too.

use super::*;
use crate::games::farmstead::medals::*;

fn quiet_on_day(day: u32) -> Farm {
    let mut farm = start(0, &[("story", "never"), ("day", &day.to_string())]);
    farm.world().farmer.tools = Default::default();
    farm.world().calendar.next_wave_in = DAY_TICKS;
    farm
}

impl Farm {
    /// Waits for the next dawn, after which no wave comes either.
    fn sit_out_the_day(&mut self) {
        let day = self.number("day");
        while self.number("day") == day {
            self.wait(1);
        }
        self.take_the_first_tool();
        self.world().calendar.next_wave_in = DAY_TICKS;
    }

    /// Plants this many kinds of seed in a row.
    fn plant_kinds(&mut self, kinds: usize) {
        for slot in 0..kinds {
            self.press(seed(slot));
            self.click(PLANT, vec2((slot % 4) as f32 - 2.0, (slot / 4) as f32) * TILE);
        }
        assert_eq!(self.count("planted"), kinds);
    }
}

#[test]
fn first_light_comes_with_the_dawn_and_not_a_tick_sooner() {
    let mut farm = quiet();
    farm.wait(DAY_TICKS - 1);
    assert!(!farm.has(&FIRST_LIGHT));
    farm.wait(1);
    assert!(farm.has(&FIRST_LIGHT));
}

#[test]
fn fowl_play_takes_ten_in_one_run() {
    for zombies in [9, 10] {
        let mut farm = quiet();
        // A new level would open its menu, and stop the hen halfway.
        farm.world().farmer.level = 50;
        for index in 0..10 {
            let off_her_row = if index < zombies { 0.0 } else { 250.0 };
            farm.add(Breed::Zombie, vec2(-60.0 - 16.0 * index as f32, off_her_row));
        }
        farm.press(CHICKEN);
        farm.wait(200);
        assert_eq!((farm.number("kills"), farm.has(&FOWL_PLAY)), (zombies, zombies == 10));
    }
}

#[test]
fn full_bloom_takes_all_seven() {
    for kinds in [6, 7] {
        let mut farm = quiet();
        farm.plant_kinds(kinds);
        farm.wait(GROWING_TICKS);
        assert_eq!(farm.has(&FULL_BLOOM), kinds == 7);
    }
}

#[test]
fn unscathed_takes_a_whole_day_from_the_seventh_with_no_hit() {
    for (day, is_hit) in [(6, false), (7, true), (7, false)] {
        let mut farm = quiet_on_day(day);
        if is_hit {
            farm.add(Breed::Zombie, vec2(15.0, 0.0));
            farm.wait(40);
            farm.world().enemies.clear();
        }
        farm.sit_out_the_day();
        assert_eq!(farm.count("player_hit"), usize::from(is_hit));
        assert_eq!(farm.has(&UNSCATHED), day == 7 && !is_hit);
    }
}

#[test]
fn knight_shift_counts_only_knights_and_only_the_blade() {
    let mut farm = quiet();
    farm.world().farmer.level = 50;
    let cut_down = |farm: &mut Farm, breed| {
        farm.add(breed, vec2(0.0, 24.0)).health = 1;
        farm.press(ATTACK_AHEAD);
        farm.wait(WEAPONS[0].cool_down);
    };
    for breed in [Breed::Knight, Breed::Knight, Breed::Brute, Breed::Knight, Breed::Knight] {
        cut_down(&mut farm, breed);
    }
    farm.add(Breed::Knight, vec2(-300.0, 0.0));
    farm.press(CHICKEN);
    farm.wait(200);
    assert_eq!((farm.number("kills"), farm.has(&KNIGHT_SHIFT)), (6, false));
    cut_down(&mut farm, Breed::Knight);
    assert!(farm.has(&KNIGHT_SHIFT));
}

#[test]
fn fallow_is_lost_to_one_seed_on_the_fifth_day() {
    for seeds in [1, 0] {
        let mut farm = quiet();
        for _ in 0..4 {
            farm.sit_out_the_day();
        }
        farm.plant_kinds(seeds);
        farm.sit_out_the_day();
        assert_eq!(farm.medals.count(&FALLOW), 5 - seeds as u32);
        assert_eq!(farm.has(&FALLOW), seeds == 0);
    }
}

#[test]
fn prize_bloom_takes_the_third_tier() {
    let mut farm = quiet();
    for tier in 1..=3 {
        farm.sow(Species::Frost, 1, 0);
        assert_eq!(farm.has(&PRIZE_BLOOM), tier == 3);
    }
}

#[test]
fn ring_breaker_takes_the_fourth_archer_before_day_6() {
    for is_late in [true, false] {
        let mut farm = quiet_on_day(SQUAD_DAY);
        farm.world().farmer.level = 50;
        farm.press(SPAWN_WAVE);
        farm.world().enemies.retain(|enemy| enemy.breed == Breed::Skeleton);
        for archer in 1..=SQUAD_POSTS {
            farm.world().calendar.day += u32::from(is_late && archer == SQUAD_POSTS);
            farm.wait(WEAPONS[0].cool_down);
            farm.world().enemies[0].at = farm.farmer_at() + vec2(0.0, 24.0);
            farm.world().enemies[0].health = 1;
            farm.press(ATTACK_AHEAD);
        }
        assert_eq!((farm.number("kills"), farm.has(&RING_BREAKER)), (4, !is_late));
    }
}

#[test]
fn market_day_takes_the_thirtieth_crop() {
    let mut farm = quiet();
    farm.world().farmer.at = farm.world().crops[0].cell.centre() - vec2(2.0 * TILE, 0.0);
    for picked in 1..=30 {
        farm.world().crops[0].ripening = 0;
        farm.keep(RIGHT, 19);
        farm.keep(LEFT, 19);
        assert_eq!((farm.number("harvest"), farm.has(&MARKET_DAY)), (picked, picked == 30));
    }
}

#[test]
fn cross_breeder_takes_four_different_hybrids() {
    for last in [Species::Hailpod, Species::Bloodroot] {
        let mut farm = quiet();
        for (row, hybrid) in
            (-1..).zip([Species::Hailpod, Species::Thunderhead, Species::Firethorn, last])
        {
            farm.sow_pair(hybrid.parents().unwrap(), row);
        }
        assert_eq!(
            (farm.count("crossed"), farm.has(&CROSS_BREEDER)),
            (4, last == Species::Bloodroot)
        );
    }
}

#[test]
fn giant_killer_and_full_season_come_with_the_last_boss_and_the_dawn_after_it() {
    for day in [15, LAST_DAY] {
        let mut farm = season::facing_boss(day);
        farm.finish_the_boss();
        farm.wait(BOSS_DEATH - 1);
        assert!(!farm.has(&GIANT_KILLER));
        farm.wait(DUSK_TICKS);
        assert!(farm.has(&GIANT_KILLER) && !farm.has(&FULL_SEASON));
        farm.wait(1);
        assert_eq!(farm.has(&FULL_SEASON), day == LAST_DAY);
    }
}

#[test]
fn each_twist_starts_the_farm_as_it_says() {
    let stats = ["day", "health", "seed1", "seed7", "enemies", "plants"];
    for (twist, expected) in [
        ("last-legs", [4, 10, 4, 2, 0, 0]),
        ("electric-fence", [3, 100, 0, 14, 0, 0]),
        ("empty-tin", [3, 100, 0, 0, 0, 0]),
        ("overrun", [1, 100, 2, 2, 44, 0]),
        ("wild-orchard", [8, 100, 0, 0, 0, 21]),
    ] {
        let farm = start(0, &[("twist", twist)]);
        assert_eq!(stats.map(|stat| farm.number(stat)), expected, "{twist}");
    }
}
