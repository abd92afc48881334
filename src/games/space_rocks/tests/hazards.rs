//! Ice, explosives, steel, the star, mines and the hunter.

use super::super::enemy::{Enemy, EnemyKind};
use super::super::space::way;
use super::*;

const SPOT: Vec2 = vec2(100.0, 100.0);

#[test]
fn ice_shatters_into_splinters_that_outrun_every_rock_and_then_melt() {
    let mut field = empty_deluxe(1);
    field.add(Material::Ice, RockSize::Big, SPOT);
    field.shoot(Source::Gun(0), SPOT);
    field.wait(1);
    assert_eq!(
        Vec::from_iter(field.all("rock_medium").iter().map(|it| it.material)),
        [Some("ice"); 2]
    );
    field.game.world.rocks.truncate(1);
    field.shoot(Source::Gun(0), field.place_of("rock_medium"));
    field.wait(1);
    assert_eq!((field.game.world.rocks.len(), field.all("splinter").len()), (0, 6));
    let fastest_rock = SMALL_ROCK.speed.end;
    assert!(field.game.world.shots.iter().all(|it| it.body.velocity.length() > fastest_rock));
    field.wait(seconds(1.0));
    assert!(field.all("splinter").is_empty());
}

#[test]
fn splinters_kill_nearby_and_never_from_afar() {
    let deaths = |distance: f32| {
        let dies = |&seed: &u64| {
            let mut field = deluxe(seed, 1).emptied();
            field.add(Material::Ice, RockSize::Medium, MIDDLE - vec2(0.0, distance));
            field.tap(FIRE);
            field.wait(seconds(1.5));
            field.count("player_destroyed") > 0
        };
        (0..20).filter(dies).count()
    };
    assert!(deaths(40.0) >= 5);
    assert_eq!(deaths(115.0), 0);
}

#[test]
fn explosives_set_each_other_off_within_their_reach_and_break_stone() {
    let mut field = empty_deluxe(5);
    for x in [0.0, 70.0, 140.0, 240.0] {
        field.add(Material::Explosive, RockSize::Medium, vec2(100.0 + x, 40.0));
    }
    field.add_rock(RockSize::Small, SPOT);
    field.shoot(Source::Gun(0), vec2(100.0, 40.0));
    assert_eq!(field.wait_for("exploded"), FUSE + 1);
    field.wait(seconds(2.0));
    assert_eq!((field.count("exploded"), field.game.world.rocks.len()), (3, 1));
    assert_eq!((field.number("best_chain"), field.number("rocks_explosive")), (4, 3));
    assert_eq!(field.game.score(), 3 * 50 + 100 + 20 * (1 + 2 + 3 + 4));
}

#[test]
fn a_blast_kills_inside_its_ring_unless_the_shield_is_up() {
    for (distance, is_shielded, deaths) in [(70.0, false, 1), (70.0, true, 0), (80.0, false, 0)] {
        let mut field = empty_deluxe(5);
        field.add(Material::Explosive, RockSize::Medium, MIDDLE - vec2(0.0, distance));
        field.tap(FIRE);
        field.hold(Input::IDLE.with_if(SHIELD, is_shielded), seconds(1.0));
        assert_eq!((field.count("exploded"), field.count("player_destroyed")), (1, deaths));
    }
}

#[test]
fn a_shot_only_pushes_steel_which_crushes_what_it_meets() {
    let mut field = empty_deluxe(9);
    field.add(Material::Steel, RockSize::Medium, SPOT);
    field.add_rock(RockSize::Small, SPOT + vec2(40.0, 0.0));
    field.add_enemy(EnemyKind::Mine, vec2(170.0, 100.0));
    field.game.players[0].ship = Some(Ship::new(vec2(500.0, 300.0)));
    field.shoot(Source::Gun(0), SPOT);
    field.wait_for("enemy_destroyed");
    assert_eq!(field.events, ["steel_pushed", "rock_destroyed", "enemy_destroyed"]);
    assert_eq!(
        (field.all("rock_medium")[0].material, field.number("rocks_crushed")),
        (Some("steel"), 1)
    );
    assert_eq!(field.game.score(), 100 + 20 + 150);
}

#[test]
fn steel_does_not_hold_up_the_end_of_a_level() {
    let mut field = deluxe(0, 9);
    field.game.level.waves_left = 0;
    field.game.world.rocks.retain(|rock| rock.material == Material::Steel);
    assert_eq!((field.wait_for("level_cleared"), field.count("vanished")), (1, 2));
}

#[test]
fn rocks_bounce_off_each_other_except_in_classic() {
    for (mut field, bounces) in [(empty_deluxe(1), true), (empty(0), false)] {
        field.add_rock(RockSize::Medium, SPOT).body.velocity = vec2(1.0, 0.0);
        field.add_rock(RockSize::Medium, SPOT + vec2(60.0, 0.0)).body.velocity = vec2(-1.0, 0.0);
        field.wait(60);
        assert_eq!(field.game.world.rocks[0].body.velocity.x < 0.0, bounces);
    }
}

/// The last sector, with the star at its full strength.
fn by_the_star() -> Field {
    let mut field = empty_deluxe(13);
    field.game.level.age = GRAVITY_RISE;
    field
}

#[test]
fn the_star_bends_the_ship_rocks_and_shots() {
    let mut field = by_the_star();
    let home = field.place_of("player");
    field.add_rock(RockSize::Medium, vec2(280.0, 100.0)).body.velocity = vec2(1.0, 0.0);
    field.tap(FIRE);
    field.wait(28);
    assert!(field.place_of("player").distance(MIDDLE) < home.distance(MIDDLE) - 2.0);
    assert!(field.place_of("rock_medium").y > 102.0);
    assert!(field.place_of("shot").x > home.x + 15.0);
}

#[test]
fn the_star_swallows_a_rock_and_a_ship_that_does_not_fly() {
    let mut field = by_the_star();
    field.add_rock(RockSize::Big, MIDDLE + vec2(40.0, 0.0));
    assert_eq!((field.wait_for("burned"), field.game.score()), (1, 0));
    assert!(field.wait_for("player_destroyed") > seconds(3.0));
}

impl Field {
    /// Adds an enemy at rest that has finished warping in.
    fn add_enemy(&mut self, kind: EnemyKind, at: Vec2) {
        let enemy =
            Enemy { body: Body::still(at), age: ENEMY_WARNING, ..Enemy::new(kind, at, 0.0) };
        self.game.world.enemies.push(enemy);
    }
}

#[test]
fn a_mine_sleeps_until_a_ship_is_near_and_then_homes_in() {
    let mut field = empty_deluxe(7);
    field.add_enemy(EnemyKind::Mine, MIDDLE + vec2(160.0, 0.0));
    field.wait(seconds(3.0));
    assert!(field.events.is_empty());
    field.ship_mut().body.at.x += 20.0;
    field.wait_for("player_destroyed");
    assert_eq!(field.events, ["enemy_woke", "enemy_destroyed", "player_destroyed"]);
}

#[test]
fn the_hunter_closes_in_shoots_a_ship_at_rest_and_takes_several_hits() {
    let mut field = empty_deluxe(11);
    field.add_enemy(EnemyKind::Hunter, Vec2::ZERO);
    field.wait_for("player_destroyed");
    assert!((40.0..250.0).contains(&way(MIDDLE, field.place_of("hunter")).length()));
    for _ in 0..HUNTER.health {
        field.shoot(Source::Gun(0), field.place_of("hunter"));
        field.wait(1);
    }
    assert_eq!((field.count("enemy_hit"), field.game.score()), (5, 1500));
}

#[test]
fn mines_and_hunters_come_later_far_from_the_ship_and_announced() {
    for (level, count) in [(3, 0), (7, 5), (11, 2)] {
        let mut field = deluxe(0, level);
        field.shield_for_good();
        field.game.world.rocks.retain(|rock| rock.material != Material::Steel);
        for _ in 0..seconds(30.0) {
            field.wait(1);
            for enemy in field.game.world.enemies.iter().filter(|enemy| enemy.age == 0) {
                assert!(
                    !enemy.is_solid() && way(field.ship().body.at, enemy.body.at).length() > 150.0
                );
            }
        }
        assert_eq!(field.count("enemy_announced"), count);
    }
}
