//! The picture, the sound and the story.

use super::*;
use crate::assets::Art;
use crate::assets::farmstead::{music, sounds};
use crate::engine::{Audience, Effects, Show, View};
use crate::gfx::Rect;
use crate::input::Bindings;
use crate::ui::{Canvas, SCREEN, blank_screen};

/// The farmer, as he starts in the middle of the screen.
const MIDDLE: Rect = Rect::new(312, 160, 16, 26);
/// Whatever stands four tiles to his right.
const BESIDE: Rect = Rect::new(404, 156, 24, 32);

fn drawn(farm: &Farm, effects: &Effects, since_end: u32) -> Canvas<'static> {
    let (mut canvas, bindings) = (Canvas::new(Art::built_in()), Bindings::defaults(&CONTROLS));
    let view = View { effects, bindings: &bindings, since_end, frame_rate: 60.0, roster: None };
    farm.game.draw(&mut canvas, &view);
    canvas
}

pub(super) fn draw_only(farm: &Farm) {
    drawn(farm, &Effects::new(), 0);
}

/// The red, green and blue of each pixel in an area.
fn pixels_with(farm: &Farm, effects: &Effects, since_end: u32, area: Rect) -> Vec<[u8; 3]> {
    let mut frame = blank_screen();
    drawn(farm, effects, since_end).finish(&mut frame);
    let inside =
        (0..).zip(frame.pixels()).filter(|(i, _)| area.contains(i % SCREEN.w, i / SCREEN.w));
    inside.map(|(_, pixel)| [16, 8, 0].map(|shift| (pixel >> shift) as u8)).collect()
}

fn pixels(farm: &Farm, area: Rect) -> Vec<[u8; 3]> {
    pixels_with(farm, &Effects::new(), 0, area)
}

fn total(pixels: &[[u8; 3]], channel: usize) -> f32 {
    pixels.iter().map(|pixel| f32::from(pixel[channel])).sum()
}

/// How many different pictures an area shows as `pose` is given each moment of a second.
fn poses(mut farm: Farm, area: Rect, pose: impl Fn(&mut World, u32)) -> usize {
    farm.world().farmer.seeds = [0; 7];
    let picture = |moment| {
        pose(farm.world(), moment);
        pixels(&farm, area)
    };
    (0..60).step_by(5).map(picture).collect::<std::collections::BTreeSet<_>>().len()
}

/// The effects of the last tick.
fn effects_of(farm: &Farm) -> Effects {
    let mut effects = Effects::new();
    farm.out.events.iter().for_each(|event| farm.game.react(event, &mut effects));
    effects
}

#[test]
fn the_farmer_plants_and_signs_are_animated() {
    assert!(poses(quiet(), MIDDLE, |world, moment| world.clock = moment) >= 2);
    assert!(poses(quiet(), MIDDLE, |world, moment| world.farmer.stride = moment + 1) >= 3);
    assert!(poses(quiet(), MIDDLE, |world, moment| world.farmer.swing_timer = moment / 2) >= 3);
    let planted = || {
        let mut farm = quiet();
        farm.grow(Crop::Shooter, 4, 0);
        farm
    };
    assert!(poses(planted(), BESIDE, |world, moment| world.plants[0].growing = moment * 10) >= 4);
    assert!(poses(planted(), BESIDE, |world, moment| world.plants[0].resting = moment) >= 3);
    let (yard, board) = (start(0, &[("mode", "tutorial")]), Rect::new(120, 100, 120, 60));
    assert!(poses(yard, board, |world, moment| world.clock = moment) >= 2);
}

#[test]
fn every_enemy_is_animated_walking_standing_and_attacking() {
    for (breed, doing) in Breed::ALL.into_iter().flat_map(|breed| {
        [Doing::Walking, Doing::Standing, Doing::Attacking].map(|doing| (breed, doing))
    }) {
        let mut farm = quiet();
        farm.add(breed, vec2(96.0, 0.0)).doing = doing;
        let count = poses(farm, BESIDE, |world, moment| {
            (world.clock, world.enemies[0].busy) = (moment, moment)
        });
        assert!(count >= if doing == Doing::Standing { 2 } else { 3 }, "{breed:?} {doing:?}");
    }
}

#[test]
fn the_hurt_farmer_flashes_red_and_a_hurt_enemy_white() {
    let mut farm = quiet();
    farm.add(Breed::Zombie, vec2(96.0, 0.0));
    let before = [MIDDLE, BESIDE].map(|area| pixels(&farm, area));
    (farm.world().farmer.grace, farm.world().enemies[0].flash) = (FARMER_GRACE, FLASH_TICKS);
    let after = [MIDDLE, BESIDE].map(|area| pixels(&farm, area));
    assert!(
        total(&after[0], 0) > total(&before[0], 0) && total(&after[0], 1) < total(&before[0], 1)
    );
    assert!(after[1].iter().filter(|&&pixel| pixel == [255; 3]).count() > 150);
}

#[test]
fn a_killed_enemy_is_knocked_back_as_it_fades() {
    let mut farm = quiet();
    farm.keep(RIGHT, 1);
    farm.add(Breed::Brute, vec2(40.0, 0.0)).health = 1;
    farm.press(ATTACK_AHEAD);
    let (mut effects, beyond) = (effects_of(&farm), Rect::new(380, 176, 24, 10));
    effects.accessibility.no_shake = true;
    let covered = [0, 14, 40].map(|ticks| {
        (0..ticks).for_each(|_| effects.advance());
        let (with, without) = (pixels_with(&farm, &effects, 0, beyond), pixels(&farm, beyond));
        with.iter().zip(without).filter(|(with, without)| *with != without).count()
    });
    assert!(covered[0] < 20 && covered[1] > 60 && covered[2] == 0, "{covered:?}");
}

#[test]
fn hits_growth_and_levels_have_particles_and_sounds() {
    let (mut hit, mut grown) = (quiet(), quiet());
    hit.add(Breed::Zombie, vec2(0.0, 25.0));
    hit.press(ATTACK_AHEAD);
    grown.keep(PLANT_HERE, GROWING_TICKS);
    let cases = [
        (hit, sounds::BLADE_HIT),
        (grown, sounds::MATURED),
        (farmer::rewarded(), sounds::LEVEL_UP),
    ];
    for (farm, sound) in cases {
        let effects = effects_of(&farm);
        assert!(effects.sounds.iter().any(|heard| heard.id == sound));
        assert!(pixels_with(&farm, &effects, 0, SCREEN) != pixels(&farm, SCREEN));
    }
}

#[test]
fn the_tune_and_the_terminals_line_follow_the_enemies() {
    let mut farm = quiet();
    assert_eq!(farm.game.soundscape().tune, Some(music::CALM));
    farm.press(SPAWN_WAVE);
    assert_eq!(farm.game.soundscape().tune, Some(music::COMBAT));
    assert_eq!(farm.game.ticker().unwrap(), "Enemies alive: 5  killed: 0");
}

#[test]
fn the_hud_shows_each_figure_and_the_range_of_a_seed_to_be_planted() {
    type Change = fn(&mut World);
    let changes: [(Change, Rect); 8] = [
        (|world| world.farmer.health = 60, Rect::new(25, 10, 84, 9)),
        (|world| world.farmer.xp = 20, Rect::new(25, 26, 84, 7)),
        (|world| world.farmer.level = 7, Rect::new(113, 23, 36, 12)),
        (|world| world.calendar.day = 2, Rect::new(521, 8, 40, 12)),
        (
            |world| world.plants.push(Plant::seed(Crop::Frost, Cell { x: 1, y: 1 })),
            Rect::new(581, 23, 30, 12),
        ),
        (|world| world.coop.called = true, Rect::new(446, 330, 20, 20)),
        (|world| world.farmer.seeds[3] = 9, Rect::new(306, 324, 28, 28)),
        (|world| world.farmer.seeds[0] = 0, Rect::new(446, 160, 8, 40)),
    ];
    for (change, area) in changes {
        let mut farm = quiet();
        change(farm.world());
        assert!(pixels(&farm, area) != pixels(&quiet(), area), "{area:?}");
    }
}

#[test]
fn death_ends_the_game_and_the_picture_fades_linearly_to_black() {
    let mut farm = quiet();
    farm.world().farmer.health = 1;
    farm.add(Breed::Werewolf, vec2(20.0, 0.0));
    farm.wait(60);
    assert_eq!(
        (farm.game.status(), farm.count("lose"), farm.kinds("player")),
        (Status::Lost, 1, 0)
    );
    let light =
        |ticks| total(&pixels_with(&farm, &Effects::new(), ticks, Rect::new(0, 150, 200, 100)), 1);
    for (ticks, share) in [(30, 0.75), (60, 0.5), (90, 0.25), (120, 0.0)] {
        assert!((light(ticks) / light(0) - share).abs() < 0.01);
    }
    assert!(total(&pixels_with(&farm, &Effects::new(), 120, SCREEN), 0) > 0.0, "its words remain");
}

#[test]
fn a_cutscene_stops_play_at_the_first_plant_and_the_first_level_only() {
    let mut farm = start(0, &[]);
    let mut scenes = vec![farm.stat("scene")];
    let mut bot = crate::games::farmstead::bot::Farmhand::default();
    farm.play(seconds(150.0), |game, seat| {
        scenes.extend(game.stats().iter().filter(|stat| stat.0 == "scene").map(|stat| stat.1));
        crate::engine::Bot::play(&mut bot, game, seat)
    });
    scenes.dedup();
    let first =
        ["play", "cutscene", "play", "cutscene", "reward", "play", "reward"].map(Value::from);
    assert!(scenes.starts_with(&first) && !scenes[5..].contains(&first[1]), "{scenes:?}");
}

#[test]
fn a_player_sees_the_opening_once_unless_it_is_asked_for_and_can_skip_it() {
    let mut setup = setup(&DESCRIPTOR, 0, &[]);
    setup.audience = Audience::Player;
    let mut farm = Farm::new(&setup);
    farm.wait(1);
    let [Request::Remember { key, value }] = farm.out.requests[..] else { panic!("not noted") };
    farm.wait(60);
    assert_eq!((farm.stat("scene"), farm.world().clock), ("cutscene".into(), 0));
    farm.press(SKIP);
    assert_eq!(farm.stat("scene"), "play".into());
    setup.memory.insert(key.into(), value.into());
    assert_eq!(Farm::new(&setup).stat("scene"), "play".into());
    setup.options.set("story", "always").unwrap();
    assert_eq!(Farm::new(&setup).stat("scene"), "cutscene".into());
}

#[test]
fn the_menus_offer_load_the_tutorial_and_save() {
    let offers =
        |menu: &[crate::engine::MenuEntry], it| menu.iter().any(|entry| entry.request == it);
    let mut cards = DESCRIPTOR.front.modes.iter();
    assert!(cards.any(|card| card.options == [("mode", "tutorial")]));
    let [save, load] = [Request::Save, Request::Load].map(|request| request(SaveSlot::Manual));
    assert!(offers(DESCRIPTOR.start_menu, load));
    assert!(offers(DESCRIPTOR.pause_menu, load) && offers(DESCRIPTOR.pause_menu, save));
}
