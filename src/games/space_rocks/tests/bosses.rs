//! The motherships.

use super::*;

const BOSS_LEVELS: [u32; 4] = [4, 8, 12, 16];

#[test]
fn each_sector_ends_with_a_mothership_that_is_harmless_as_it_comes_in() {
    for level in 1..=16 {
        let mut field = deluxe(0, level);
        field.game.world.rocks.clear();
        field.game.level.waves_left = 0;
        for _ in 1..BOSS_ENTRANCE {
            field.ship_mut().body = Body::still(vec2(310.0, 60.0));
            field.wait(1);
        }
        let has_boss = BOSS_LEVELS.contains(&level);
        assert_eq!(field.count("boss_appeared"), usize::from(has_boss));
        assert!(!has_boss || field.game.lives == 3, "level {level}");
        assert_eq!(field.all("boss").iter().any(|boss| boss.w >= 96.0), has_boss);
    }
}

#[test]
fn only_the_outermost_ring_can_be_hurt() {
    let mut field = boss_fight(4);
    let health = field.all("boss")[0].hp.unwrap();
    field.shoot(Source::Gun(0), field.place_of("boss"));
    field.wait(1);
    assert_eq!((field.count("shot_deflected"), field.all("boss")[0].hp), (1, Some(health)));
    field.shoot(Source::Gun(0), field.place_of("boss_part"));
    field.wait(1);
    assert_eq!((field.count("boss_hit"), field.all("boss")[0].hp), (1, Some(health - 1)));
}

#[test]
fn parts_are_shot_off_in_three_phases_and_then_the_level_ends() {
    for level in BOSS_LEVELS {
        let mut field = boss_fight(level);
        let mut rings = Vec::new();
        while !field.all("boss_part").is_empty() {
            rings.push(field.game.world.boss.as_ref().unwrap().phase);
            field.shoot(Source::Gun(0), field.place_of("boss_part"));
            field.wait(1);
        }
        rings.dedup();
        assert_eq!(rings, [0, 1, 2]);
        assert!(field.count("part_destroyed") >= 8);
        assert_eq!(
            (field.wait_for("boss_destroyed"), field.count("level_cleared")),
            (BOSS_DEATH, 1)
        );
    }
}

#[test]
fn every_attack_is_announced_and_each_mothership_uses_its_sectors_hazard() {
    for (level, material) in [(4, "ice"), (8, "explosive"), (12, "steel"), (16, "ice")] {
        let mut field = boss_fight(level);
        field.game.world.boss.as_mut().unwrap().phase = 1;
        let mut materials = Vec::new();
        for _ in 0..5 {
            field.wait_for("boss_charging");
            let shots = field.count("enemy_fire") + field.count("boss_attack");
            field.game.world.saucer = None;
            field.game.world.enemies.clear();
            field.wait(ATTACK_WARNING - 1);
            assert_eq!(field.count("enemy_fire") + field.count("boss_attack"), shots);
            field.wait(1);
            materials.extend(field.game.entities().iter().filter_map(|it| it.material));
        }
        assert!(materials.contains(&material), "{level}");
        assert_eq!(field.count("star_flared") > 0, level == 16);
    }
}

#[test]
fn a_players_blast_or_steel_hurts_a_part_badly_and_the_motherships_own_does_not() {
    for material in [Material::Explosive, Material::Steel] {
        for (owner, is_hurt) in [(Some(0), true), (None, false)] {
            let mut field = boss_fight(12);
            field.wear_boss_down_to(50);
            let rock =
                field.add(material, RockSize::Medium, field.place_of("boss") + vec2(35.0, 0.0));
            rock.body.velocity = vec2(-2.0, 0.0);
            rock.fuse = (material == Material::Explosive).then_some(1);
            rock.owner = owner;
            field.wait(10);
            assert_eq!(field.all("boss")[0].hp, Some(if is_hurt { 50 - HEAVY_HIT } else { 50 }));
        }
    }
}

#[test]
fn dragging_out_a_fight_does_not_pay() {
    for (bonus, points) in [(100, 100), (0, 0)] {
        let mut field = boss_fight(4);
        field.game.bonus.points = bonus;
        field.add_rock(RockSize::Small, vec2(20.0, 340.0));
        field.shoot(Source::Gun(0), vec2(20.0, 340.0));
        field.wait(1);
        assert_eq!(field.game.score(), points);
    }
}
