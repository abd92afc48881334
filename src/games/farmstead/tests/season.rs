//! Raiders, bosses, the light, the farms, and the season's end.

use super::*;
use crate::engine::Progress;
use crate::games::farmstead::bosses::PHASES;
use crate::games::farmstead::season::Season;

/// A fort of every gun at its top tier, with the farmer well away from it.
fn fort_left_alone() -> Farm {
    let mut farm = quiet();
    for (x, species) in (-1..).zip([Species::Shooter, Species::Sniper, Species::Rapid]) {
        farm.grow(species, x, 0);
    }
    for plant in &mut farm.world().plants {
        *plant = plant.at_tier(TOP_TIER);
    }
    farm.world().farmer.at = Cell { x: 2, y: 27 }.centre();
    farm
}

#[test]
fn a_mole_or_a_lobber_breaks_a_fort_that_is_left_alone_and_takes_no_harm() {
    for breed in [Breed::Mole, Breed::Lobber] {
        let mut farm = fort_left_alone();
        farm.add(breed, Vec2::ZERO).at = Cell { x: 37, y: 10 }.centre();
        farm.endure(seconds(80.0));
        assert!(farm.count("plant_destroyed") > 0 && farm.count("enemy_hit") == 0, "{breed:?}");
    }
}

#[test]
fn a_swing_drives_a_mole_up_where_plants_can_finish_it() {
    let mut farm = quiet();
    farm.grow(Species::Rapid, 0, 1);
    farm.add(Breed::Mole, vec2(0.0, TILE)).activity = Activity::Burrowing;
    farm.wait(seconds(2.0));
    assert_eq!(farm.hurt(), 0);
    farm.press(ATTACK_AHEAD);
    farm.wait(seconds(3.0));
    assert_eq!(farm.number("kills"), 1);
}

#[test]
fn a_pumpkin_is_marked_long_before_it_lands_and_can_be_walked_out_of() {
    for walks in [false, true] {
        let mut farm = quiet();
        farm.add(Breed::Lobber, vec2(250.0, 0.0));
        farm.wait(seconds(1.2));
        assert_eq!((farm.kinds("blast"), farm.count("player_hit")), (1, 0));
        farm.hold(Input::IDLE.with_if(DOWN, walks), seconds(1.0));
        assert_eq!(farm.count("player_hit"), usize::from(!walks));
    }
}

/// A boss's day with its waves behind it, no tools, and the boss about to enter.
pub(super) fn facing_boss(day: u32) -> Farm {
    let mut farm = start(0, &[("story", "never"), ("day", &day.to_string())]);
    farm.world().farmer.tools = Default::default();
    farm.world().farmer.level = 1000;
    let calendar = &mut farm.world().calendar;
    calendar.waves = calendar.waves_due() - 1;
    farm.wait(1);
    farm
}

impl Farm {
    /// Walks up to the boss's last point of health, and swings once.
    pub(super) fn finish_the_boss(&mut self) {
        self.endure(BOSS_ENTRANCE);
        self.world().enemies[0].at = self.farmer_at() + vec2(0.0, 50.0);
        self.world().enemies[0].health = 1;
        self.press(ATTACK_AHEAD);
    }
}

#[test]
fn bosses_come_on_days_10_15_and_20_and_hold_the_night() {
    let days: Vec<_> = (1..=LAST_DAY).filter(|&day| Breed::boss_of(day).is_some()).collect();
    assert_eq!(days, [10, 15, 20]);
    for (day, breed) in days.into_iter().zip(Breed::BOSSES) {
        let mut farm = facing_boss(day);
        assert_eq!((farm.count("boss_appeared"), farm.kinds("boss")), (1, 1));
        assert!(farm.enemy(0).breed == breed && farm.distance_to(0) > 150.0);
        farm.endure(DAY_TICKS + seconds(5.0));
        assert!(farm.number("day") == day && farm.count("player_hit") > 0);
    }
}

#[test]
fn a_boss_goes_through_three_phases_that_no_blow_skips_and_has_a_long_death() {
    let mut farm = facing_boss(10);
    farm.world().enemies[0] = farm.enemy(0).toughened(1);
    for _ in 0..20 {
        farm.world().farmer.tools.add(crate::games::farmstead::tools::Tool::Whetstone);
    }
    farm.endure(BOSS_ENTRANCE);
    for phase in 0..PHASES {
        assert_eq!(farm.enemy(0).phase(), phase);
        farm.world().enemies[0].at = farm.farmer_at() + vec2(0.0, 50.0);
        farm.keep(ATTACK_AHEAD, ROAR_TICKS - 5);
        farm.wait(30);
    }
    assert_eq!((farm.count("boss_roared"), farm.count("boss_destroyed")), (3, 0));
    farm.wait(BOSS_DEATH);
    assert_eq!((farm.count("boss_destroyed"), farm.number("day")), (1, 11));
}

#[test]
fn the_hen_only_wears_a_boss_down() {
    let mut farm = facing_boss(10);
    farm.endure(BOSS_ENTRANCE);
    farm.press(CHICKEN);
    farm.endure(seconds(3.0));
    assert_eq!((farm.hurt(), farm.enemy(0).phase()), (1, 0));
}

/// A way to walk or dash, or to stand, in which the farmer is not hit for most of a second.
fn safe_move(farm: &Farm) -> Input {
    let along = |actions: [_; 2]| [None, Some(actions[0]), Some(actions[1])].map(Option::into_iter);
    let walks = along([LEFT, RIGHT]).into_iter().flat_map(|across| {
        along([UP, DOWN]).map(|down| across.clone().chain(down).fold(Input::IDLE, Input::with))
    });
    let is_safe = |&input: &Input| {
        let mut future = farm.clone();
        future.hold(input, seconds(0.7));
        future.count("player_hit") == farm.count("player_hit")
    };
    walks.clone().chain(walks.map(|walk| walk.with(DASH))).find(is_safe).unwrap_or(Input::IDLE)
}

/// The hits that a farmer takes in one phase of a boss, without its minions.
fn hits_in_phase(day: u32, phase: u32, player: fn(&Farm) -> Input) -> usize {
    let mut farm = facing_boss(day);
    for _ in 0..seconds(25.0) / 6 {
        farm.world().farmer.health = FARMER_HEALTH;
        farm.world().enemies.truncate(1);
        let health = farm.enemy(0).full_health * (PHASES - phase) / PHASES - 50;
        farm.world().enemies[0].health = health;
        farm.hold(player(&farm), 6);
    }
    farm.count("player_hit")
}

#[test]
fn each_phase_hits_a_farmer_who_stands_and_never_one_who_looks_ahead() {
    for day in [10, 15, 20] {
        let standing = [0, 1, 2].map(|phase| hits_in_phase(day, phase, |_| Input::IDLE));
        assert!(standing.iter().all(|&hits| hits >= 3), "day {day}: {standing:?}");
        assert_eq!(
            [0, 1, 2].map(|phase| hits_in_phase(day, phase, safe_move)),
            [0; 3],
            "day {day}"
        );
    }
}

/// A farm on which the last boss has fallen and the ending has begun.
pub(super) fn at_the_ending() -> Farm {
    let mut farm = facing_boss(LAST_DAY);
    farm.finish_the_boss();
    farm.wait(BOSS_DEATH + DUSK_TICKS + 1);
    farm
}

#[test]
fn surviving_day_20_shows_the_ending_and_confirm_farms_on() {
    let mut farm = at_the_ending();
    assert_eq!((farm.count("season_survived"), farm.value("scene")), (1, "cutscene".into()));
    farm.keep(CONFIRM, seconds(9.0));
    assert_eq!((farm.value("scene"), farm.number("day")), ("play".into(), 21));
    assert_eq!((farm.game.status(), farm.number("tools")), (Status::Playing, 1));
}

#[test]
fn retiring_after_the_ending_wins() {
    let mut farm = at_the_ending();
    farm.keep(SKIP, 2 * MENU_GRACE + 2);
    assert_eq!(farm.value("scene"), "finale".into());
    farm.press(RIGHT);
    farm.press(CONFIRM);
    assert_eq!((farm.game.status(), farm.count("win")), (Status::Won, 1));
}

#[test]
fn the_year_turns_every_five_days_and_a_quick_day_still_ends_in_the_dark() {
    use Season::*;
    let seasons = [1, 5, 6, 11, 16, 20, 21].map(Season::of);
    assert_eq!(seasons, [Spring, Spring, Summer, Autumn, Winter, Winter, Spring]);
    let mut farm = start(0, &[("story", "never"), ("day", "3")]);
    farm.press(SPAWN_WAVE);
    farm.press(SPAWN_WAVE);
    assert!(!farm.world().calendar.is_dark());
    farm.endure(seconds(15.0));
    assert!(farm.world().calendar.is_dark());
}

#[test]
fn each_farm_has_its_own_map_and_board_and_the_first_keeps_the_released_one() {
    let mut maps = Vec::new();
    for (name, key) in [
        ("hollow-acre", "survival"),
        ("mill-ponds", "survival/mill-ponds"),
        ("churchyard", "survival/churchyard"),
    ] {
        let farm = start(0, &[("farm", name)]);
        let board = farm.game.board().unwrap();
        assert!(board.key() == key && (DESCRIPTOR.boards)().contains(&board));
        assert!(!maps.contains(&farm.game.farm.map.tiles) && farm.kinds("crop") == 12);
        maps.push(farm.game.farm.map.tiles.clone());
    }
}

#[test]
fn four_medals_unlock_the_other_farmers_and_farms() {
    let setup = setup(&DESCRIPTOR, 0, &[]);
    let rows = DESCRIPTOR.front.modes[0].setup;
    let open = |medals: &[&'static str]| {
        let progress =
            Progress { options: &setup.options, memory: &setup.memory, medals, stages: &[] };
        let values = rows[1..3].iter().flat_map(|row| {
            let choices = DESCRIPTOR.option(row.option).choices().iter();
            choices.map(|it| it.id).filter(|id| (row.lock)(id, &progress).is_none())
        });
        values.collect::<Vec<_>>()
    };
    assert_eq!(open(&["first-light"]), ["amos", "hollow-acre"]);
    assert_eq!(
        open(&["ring-breaker", "giant-killer"]),
        ["amos", "rosa", "hollow-acre", "churchyard"]
    );
    assert_eq!(
        open(&["cross-breeder", "market-day"]),
        ["amos", "wren", "hollow-acre", "mill-ponds"]
    );
}
