//! Splitting, scoring, levels and the rocks' outlines.

use super::super::hull::Hull;
use super::super::space::way;
use super::*;
use crate::assets::{Art, space_rocks as art};
use crate::engine::Show;
use crate::gfx::Color;
use crate::ui::{Canvas, SCREEN, blank_screen, colored};

const SPOT: Vec2 = vec2(100.0, 100.0);
const SIZES: [RockSize; 3] = [RockSize::Big, RockSize::Medium, RockSize::Small];

#[test]
fn rocks_split_into_two_faster_ones_and_score_by_size() {
    for (size, left, points) in [(0, [0, 2, 0], 20), (1, [0, 0, 2], 50), (2, [0, 0, 0], 100)] {
        let mut field = empty(0);
        let size = SIZES[size];
        field.add_rock(size, SPOT);
        field.shoot(Source::Gun(0), SPOT);
        field.wait(1);
        assert_eq!(SIZES.map(|size| field.all(size.kind()).len()), left);
        assert_eq!((field.game.score(), field.game.world.shots.len()), (points, 0));
        assert!(
            field
                .game
                .world
                .rocks
                .iter()
                .all(|it| it.body.velocity.length() > size.tuning().speed.end)
        );
    }
}

#[test]
fn one_shot_breaks_one_rock_and_one_rock_takes_one_shot() {
    for (rocks, shots) in [(2, 1), (1, 2)] {
        let mut field = empty(0);
        for _ in 0..rocks {
            field.add_rock(RockSize::Small, SPOT);
        }
        for _ in 0..shots {
            field.shoot(Source::Gun(0), SPOT);
        }
        field.wait(1);
        assert_eq!(
            (field.game.world.rocks.len(), field.game.world.shots.len()),
            (rocks - 1, shots - 1)
        );
        assert_eq!(field.game.score(), 100);
    }
}

#[test]
fn a_fast_shot_never_passes_through_and_a_near_miss_is_a_miss() {
    for (aside, hits) in [(0.0, 1), (9.0, 1), (10.5, 0)] {
        for head_start in 0..12 {
            let mut field = empty(0);
            field.add_rock(RockSize::Small, SPOT);
            let at = SPOT + vec2(-40.0 - head_start as f32, aside * 1.01);
            let body = Body { at, velocity: vec2(2.0 * SHOT_SPEED, 0.0) };
            field.game.world.shots.push(Shot::new(Source::Gun(0), body, SHOT_RANGE));
            field.wait(8);
            assert_eq!(field.count("rock_destroyed"), hits, "{aside} {head_start}");
        }
    }
}

#[test]
fn a_rock_collides_only_where_it_is_drawn_and_nearly_all_over() {
    let mut canvas = Canvas::new(Art::built_in());
    let mut screen = blank_screen();
    let sheets = [art::ROCK_BIG, art::ROCK_MEDIUM, art::ROCK_SMALL];
    let speck = Hull::trail(vec2(0.01, 0.0), 0.01);
    for (index, shape) in (0..3).flat_map(|index| (0..4).map(move |shape| (index, shape))) {
        let rock = Rock { shape, angle: 2.0, ..*empty(0).add_rock(SIZES[index], SPOT) };
        let frame = (sheets[index], shape.into());
        let white = colored(Color::WHITE).flash(Color::WHITE);
        canvas.fill(SCREEN, Color::BLACK);
        canvas.turned(frame, SPOT, rock.angle, Vec2::splat(1.0), white);
        canvas.finish(&mut screen);
        let hull = rock.hull();
        let mut tally = [[0; 2]; 2];
        for (x, y) in (60..140).flat_map(|x| (60..140).map(move |y| (x, y))) {
            let is_drawn = screen.pixels()[y * 640 + x] & 0xFF > 0;
            let collides = hull.touches(&speck, vec2(x as f32 + 0.5, y as f32 + 0.5) - SPOT);
            tally[usize::from(is_drawn)][usize::from(collides)] += 1;
        }
        let [[_, unseen], [harmless, solid]] = tally;
        assert!(unseen * 100 <= solid && harmless * 3 < solid, "{index} {shape}: {tally:?}");
    }
}

#[test]
fn the_ship_fits_its_radius_and_is_smaller_than_its_picture() {
    let mut ship = empty(0).ship();
    assert!(ship.hull().size().x < 21.0);
    for _ in 0..100 {
        ship.fly(1.0, false, None);
        assert!(ship.hull().size().x <= 2.0 * SHIP_RADIUS);
    }
}

#[test]
fn each_level_has_one_more_rock_and_none_starts_near_the_ship() {
    for seed in 0..10 {
        let mut field = start(seed, 1);
        field.shield_for_good();
        for level in 1..=20 {
            let ship = field.place_of("player");
            assert_eq!(
                (field.game.level.number, field.all("rock_big").len() as u32),
                (level, level + 3)
            );
            assert!(
                field.game.world.rocks.iter().all(|rock| way(ship, rock.body.at).length() > 150.0)
            );
            field.game.world.rocks.clear();
            field.hold(Input::IDLE.with(THRUST), 60);
            field.wait_for("level_started");
        }
    }
    assert_eq!(start(0, 9).all("rock_big").len(), 12);
}

#[test]
fn a_level_ends_with_its_last_rock_though_a_saucer_is_about() {
    let mut field = start(0, 1);
    field.game.world.rocks.clear();
    field.add_rock(RockSize::Small, SPOT);
    field.wait(600);
    assert_eq!(field.count("level_cleared"), 0);
    field.add_saucer(SaucerSize::Big, MIDDLE + SPOT);
    field.shoot(Source::Enemy, SPOT);
    assert_eq!((field.wait_for("level_cleared"), field.game.level.number), (1, 2));
}

#[test]
fn the_heartbeat_quickens_through_a_level_and_calms_at_its_end() {
    let mut field = start(0, 1);
    let mut intensity = 0.0;
    while field.count("level_cleared") == 0 {
        assert_eq!(field.game.status(), Status::Playing);
        assert!(field.game.soundscape().intensity >= intensity);
        intensity = field.game.soundscape().intensity;
        field.play_bot(9);
    }
    assert!(intensity > 0.7 && field.game.soundscape().intensity == 0.0);
}
