//! Enemies, days, the squad and the horde.

use super::*;
use crate::games::farmstead::enemy::Role;

fn closest_pair(enemies: &[Enemy]) -> f32 {
    let pairs =
        enemies.iter().enumerate().flat_map(|(i, a)| enemies[..i].iter().map(move |b| (a, b)));
    pairs.map(|(a, b)| a.at.distance(b.at)).fold(f32::INFINITY, f32::min)
}

#[test]
fn each_kind_has_its_health_and_reaches_and_hurts_the_farmer() {
    let kinds = ["zombie", "brute", "skeleton", "werewolf", "slime", "knight", "mole", "lobber"];
    for ((breed, kind), hp) in
        Breed::COMMON.into_iter().zip(kinds).zip([40, 80, 20, 40, 80, 80, 30, 30])
    {
        let mut farm = quiet();
        farm.add(breed, vec2(170.0, 0.0));
        assert!(farm.game.entities().iter().any(|it| it.kind == kind && it.hp == Some(hp)));
        farm.endure(seconds(9.0));
        assert!(farm.count("player_hit") > 0, "{kind}");
    }
}

#[test]
fn an_enemy_finds_its_way_to_the_farmer_from_every_open_tile() {
    let maps = ["hollow-acre", "mill-ponds", "churchyard"]
        .map(|it| start(0, &[("farm", it)]).game.farm.map);
    let corners = [(0, 14, 8), (0, 7, 18), (1, 16, 12), (2, 11, 8)];
    let corners = corners.map(|(map, x, y)| (&maps[map], Cell { x, y }.centre()));
    for (map, goal) in maps.iter().map(|map| (map, map.start)).chain(corners) {
        let mut paths = crate::games::farmstead::paths::Paths::default();
        for cell in map.cells().filter(|&cell| !map.is_solid(cell)) {
            let step = |&at: &Vec2| Some(map.walk(at, paths.heading(map, at, goal) * 1.4));
            let mut way = std::iter::successors(Some(cell.centre()), step).take(1200);
            assert!(way.any(|at| at.distance(goal) < 20.0), "{cell:?}");
        }
    }
}

#[test]
fn only_skeletons_slimes_and_raiders_harm_plants() {
    for breed in Breed::COMMON {
        let mut farm = quiet();
        farm.grow(Species::Healer, 5, 0);
        farm.add(breed, vec2(160.0, 0.0));
        farm.endure(seconds(60.0));
        let harms = matches!(breed, Breed::Skeleton | Breed::Slime | Breed::Mole | Breed::Lobber);
        assert_eq!((farm.count("plant_hit") > 0, farm.number("plants") == 0), (harms, harms));
    }
}

#[test]
fn a_skeleton_stops_in_range_and_shoots() {
    let mut farm = quiet();
    farm.add(Breed::Skeleton, vec2(190.0, 0.0));
    farm.wait(seconds(2.0));
    let at = farm.enemy(0).at;
    assert_eq!(farm.kinds("arrow"), 1);
    farm.wait(seconds(4.0));
    assert!(farm.enemy(0).at == at && at.distance(farm.farmer_at()) > 140.0);
}

#[test]
fn a_knight_winds_up_and_then_charges_in_a_line_that_can_be_left() {
    let mut farm = quiet();
    let from = farm.add(Breed::Knight, vec2(100.0, 0.0)).at;
    farm.keep(DOWN, CHARGE_WARNING);
    assert_eq!((farm.enemy(0).activity, farm.enemy(0).at), (Activity::WindingUp, from));
    farm.wait(30);
    let moved = farm.enemy(0).at - from;
    assert!(moved.x < -120.0 && moved.y.abs() < 4.0 && farm.count("player_hit") == 0);
}

#[test]
fn enemies_crowd_without_piling_up_even_from_one_spot() {
    let mut farm = quiet();
    for _ in 0..80 {
        farm.add(Breed::Zombie, vec2(120.0, 0.0));
    }
    farm.endure(seconds(15.0));
    assert!(closest_pair(&farm.world().enemies) > 10.0);
}

#[test]
fn days_grow_and_bring_in_every_kind_and_are_random_from_day_12() {
    let raised = |seed, day: u32| {
        let mut farm = start(seed, &[("day", &day.to_string())]);
        farm.world().farmer.tools = Default::default();
        for _ in 0..farm.world().calendar.waves_due() {
            farm.press(SPAWN_WAVE);
        }
        Breed::COMMON
            .map(|breed| farm.world().enemies.iter().filter(|it| it.breed == breed).count())
    };
    assert_eq!(raised(0, 1), [5, 0, 0, 0, 0, 0, 0, 0]);
    assert!((1..=11).all(|day| raised(0, day) == raised(1, day)) && raised(0, 12) != raised(1, 12));
    assert!(raised(0, 11).iter().all(|&count| count > 0));
    let days = [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 15, 20, 30];
    let totals = days.map(|day| raised(0, day).iter().sum::<usize>());
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn a_day_ends_when_its_waves_are_dead_and_the_next_starts_with_a_save_and_a_rest() {
    let mut farm = start(0, &[]);
    farm.wait(REST_TICKS);
    assert_eq!((farm.number("enemies"), farm.count("day_start")), (5, 1));
    farm.world().enemies.clear();
    farm.wait(DUSK_TICKS);
    assert_eq!((farm.number("day"), farm.count("day_start")), (2, 2));
    assert_eq!(farm.out.requests, [Request::Save(SaveSlot::Automatic)]);
    farm.take_the_first_tool();
    farm.wait(REST_TICKS - 1);
    assert_eq!(farm.number("enemies"), 0);
}

#[test]
fn a_day_ends_after_ninety_seconds_and_the_survivors_stay() {
    let mut farm = start(0, &[]);
    farm.endure(seconds(90.0) - 1);
    assert_eq!(farm.number("day"), 1);
    farm.endure(1);
    assert_eq!((farm.number("day"), farm.number("enemies")), (2, 5));
}

#[test]
fn a_called_wave_comes_at_once_and_never_near_the_farmer() {
    for (seed, cell) in (0..).zip(quiet().world().map.cells().step_by(23)) {
        let mut farm = start(seed, &[("day", "8")]);
        farm.world().farmer.at = farm.world().map.open_ground_near(cell.centre());
        farm.keep(SPAWN_WAVE, 1);
        let at = farm.farmer_at();
        assert_eq!(farm.number("enemies"), 30);
        assert!(farm.world().enemies.iter().all(|enemy| enemy.at.distance(at) > 100.0));
    }
}

fn besieged() -> Farm {
    let mut farm = start(0, &[("day", "5")]);
    farm.press(SPAWN_WAVE);
    farm.endure(seconds(8.0));
    farm
}

fn with_role(farm: &Farm, role: Role) -> Enemy {
    *farm.game.world().enemies.iter().find(|enemy| enemy.role == role).unwrap()
}

#[test]
fn the_squads_archers_ring_the_farmer_each_behind_its_guard() {
    let farm = besieged();
    let from_farmer = |role| with_role(&farm, role).at - farm.farmer_at();
    let mut balance = Vec2::ZERO;
    for post in 0..SQUAD_POSTS as u8 {
        let (archer, guard) = (from_farmer(Role::Archer(post)), from_farmer(Role::Guard(post)));
        assert!((archer.length() - SQUAD_RING).abs() < 20.0 && guard.length() < archer.length());
        assert!(archer.normalized().dot(guard.normalized()) > 0.98);
        balance += archer.normalized();
    }
    assert!(balance.length() < 0.5 && farm.count("player_hit") > 0 && farm.count("wind_up") == 0);
}

#[test]
fn closing_on_an_archer_brings_the_knight_and_the_farmer_outruns_it() {
    let mut farm = besieged();
    let (from, mut closest) = (with_role(&farm, Role::Archer(1)).at, f32::INFINITY);
    for _ in 0..seconds(4.0) {
        let way = with_role(&farm, Role::Archer(1)).at - farm.farmer_at();
        let input = Input::IDLE.with_if(LEFT, way.x < -2.0).with_if(RIGHT, way.x > 2.0);
        farm.world().farmer.health = FARMER_HEALTH;
        farm.hold(input.with_if(UP, way.y < -2.0).with_if(DOWN, way.y > 2.0), 1);
        closest = closest.min(way.length());
    }
    assert!(with_role(&farm, Role::Archer(1)).at.distance(from) > 30.0, "it retreats");
    assert!(closest < 30.0 && farm.count("charge") > 0);
}

#[test]
fn a_horde_has_exactly_its_zombies_on_a_map_to_fit_with_grown_towers() {
    for size in [1, 1000, 10_000, MOST_HORDE] {
        let mut farm = start(0, &[("mode", "horde"), ("horde", &size.to_string())]);
        assert_eq!((farm.kinds("zombie"), farm.kinds("seed")), (size as usize, 0));
        assert!(farm.world().map.tiles.len() < 2 * size as usize + 1300);
        assert!(
            Species::SEEDS.iter().all(|&species| farm
                .world()
                .plants
                .iter()
                .any(|it| it.species == species))
        );
    }
    assert_eq!(start(0, &[("mode", "horde")]).number("enemies"), 10_000);
}

#[test]
fn a_horde_keeps_its_density_as_it_presses_in_and_can_be_beaten() {
    let mut farm = start(0, &[("mode", "horde"), ("horde", "1500")]);
    farm.wait(seconds(15.0));
    let boxes: Vec<_> = farm.world().enemies.iter().map(Enemy::bounds).collect();
    assert!(crate::collide::SpatialHash::default().pairs(&boxes).len() < 4 * boxes.len());
    farm.play_bot(seconds(240.0));
    assert_eq!((farm.game.status(), farm.number("kills")), (Status::Won, 1500));
}

#[test]
fn a_horde_of_any_size_is_not_won_without_the_farmer() {
    for size in ["1", "40", "600"] {
        let mut farm = start(0, &[("mode", "horde"), ("horde", size)]);
        farm.wait(seconds(100.0));
        assert!(farm.game.status() != Status::Won && farm.count("player_hit") > 0, "{size}");
    }
}

#[test]
fn the_squad_beats_towers_alone_and_loses_its_wards_with_its_archers() {
    let mut farm = start(0, &[("day", "5"), ("story", "never")]);
    for (index, species) in (0..14).zip(Species::SEEDS.into_iter().cycle()) {
        farm.grow(species, index % 5 - 2, index / 5 - 1);
    }
    let mut idle = farm.clone();
    idle.keep(CONFIRM, DAY_TICKS);
    assert_eq!((idle.game.status(), idle.number("day")), (Status::Lost, 5));
    farm.endure(seconds(12.0));
    assert_eq!((farm.number("enemies"), farm.count("enemy_hit")), (9, 0));
    farm.world().enemies.retain(|enemy| enemy.role != Role::Archer(0));
    farm.endure(seconds(3.0));
    assert_eq!(farm.hurt() + farm.number("kills"), 1);
}
