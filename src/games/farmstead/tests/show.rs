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

/// A quiet farm in the plain light of noon.
fn quiet() -> Farm {
    let mut farm = super::quiet();
    farm.world().calendar.sun = DAY_TICKS / 4;
    farm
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
        farm.grow(Species::Shooter, 4, 0);
        farm
    };
    assert!(poses(planted(), BESIDE, |world, moment| world.plants[0].growing = moment * 10) >= 4);
    assert!(poses(planted(), BESIDE, |world, moment| world.plants[0].resting = moment) >= 3);
    let (yard, board) = (start(0, &[("mode", "tutorial")]), Rect::new(120, 100, 120, 60));
    assert!(poses(yard, board, |world, moment| world.clock = moment) >= 2);
}

#[test]
fn every_enemy_is_animated_walking_standing_and_attacking() {
    for (breed, activity) in Breed::COMMON.into_iter().flat_map(|breed| {
        [Activity::Walking, Activity::Standing, Activity::Attacking]
            .map(|activity| (breed, activity))
    }) {
        let mut farm = quiet();
        farm.add(breed, vec2(96.0, 0.0)).activity = activity;
        let count = poses(farm, BESIDE, |world, moment| {
            world.clock = moment;
            world.enemies[0].busy = moment;
        });
        assert!(
            count >= if activity == Activity::Standing { 2 } else { 3 },
            "{breed:?} {activity:?}"
        );
    }
}

#[test]
fn the_hurt_farmer_flashes_red_and_a_hurt_enemy_white() {
    let mut farm = quiet();
    farm.add(Breed::Zombie, vec2(96.0, 0.0));
    let before = [MIDDLE, BESIDE].map(|area| pixels(&farm, area));
    farm.world().farmer.grace = FARMER_GRACE;
    farm.world().enemies[0].flash = FLASH_TICKS;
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
            |world| world.plants.push(Plant::seed(Species::Frost, Cell { x: 1, y: 1 })),
            Rect::new(581, 23, 30, 12),
        ),
        (|world| world.coop.calls = 1, Rect::new(446, 330, 20, 20)),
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
fn death_ends_the_game_and_all_round_the_farm_fades_linearly_to_black() {
    let mut farm = quiet();
    farm.world().farmer.health = 1;
    farm.add(Breed::Werewolf, vec2(20.0, 0.0));
    farm.wait(60);
    assert_eq!(
        (farm.game.status(), farm.count("lose"), farm.kinds("player")),
        (Status::Lost, 1, 0)
    );
    let light =
        |ticks| total(&pixels_with(&farm, &Effects::new(), ticks, Rect::new(156, 290, 70, 70)), 1);
    // From 60 on, the view moves as well.
    for (ticks, share) in [(30, 0.75), (60, 0.5), (120, 0.0)] {
        assert!((light(ticks) / light(0) - share).abs() < 0.01);
    }
    assert!(total(&pixels_with(&farm, &Effects::new(), 120, MIDDLE), 0) > 0.0, "the farm remains");
}

#[test]
fn a_cutscene_stops_play_at_the_first_plant_and_the_first_level_only() {
    let mut farm = start(0, &[]);
    let mut scenes = vec![farm.value("scene")];
    let mut bot = crate::games::farmstead::bot::FarmBot::default();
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
    assert_eq!((farm.value("scene"), farm.world().clock), ("cutscene".into(), 0));
    farm.press(SKIP);
    assert_eq!(farm.value("scene"), "play".into());
    setup.memory.insert(key.into(), value.into());
    assert_eq!(Farm::new(&setup).value("scene"), "play".into());
    setup.options.set("story", "always").unwrap();
    assert_eq!(Farm::new(&setup).value("scene"), "cutscene".into());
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

/// The row above the inventory, and a strip of its plate that no letter reaches.
const CAPTION: Rect = Rect::new(100, 286, 440, 18);
const PLATE: Rect = Rect::new(240, 286, 160, 2);

#[test]
fn a_seed_is_explained_when_it_is_chosen_or_pointed_at_and_in_the_tutorial() {
    let later = || {
        let mut farm = quiet();
        farm.world().clock = seconds(60.0);
        farm.wait(1);
        farm
    };
    let is_plated =
        |farm: &Farm| total(&pixels(farm, PLATE), 1) < 0.8 * total(&pixels(&later(), PLATE), 1);
    let packet = crate::games::farmstead::farmer::slot(Species::Frost);
    let pointing = Input::IDLE.pointing_at(vec2(packet.x as f32, packet.y as f32));
    for input in [Input::IDLE.with(seed(2)), pointing] {
        let mut farm = later();
        farm.hold(input, 1);
        assert!(is_plated(&farm));
        farm.hold(Input::IDLE.pointing_at(Vec2::ZERO), CAPTION_TICKS);
        assert!(!is_plated(&farm));
    }
    let mut yard = start(0, &[("mode", "tutorial")]);
    let first = pixels(&yard, CAPTION);
    yard.world().farmer.chosen = Species::Spark;
    assert!(first != pixels(&yard, CAPTION));
}

#[test]
fn a_plant_beside_the_farmer_keeps_its_colours_in_a_crowd() {
    let head = Rect::new(338, 161, 8, 6);
    let mut farm = quiet();
    farm.grow(Species::Healer, 1, 0);
    let alone = pixels(&farm, head);
    for (x, y) in [(-1, 0), (-1, 1), (0, 1), (-1, -1), (-2, 0)] {
        farm.grow(Species::Frost, x, y);
    }
    assert!(pixels(&farm, head) == alone);
}

#[test]
fn a_cutscene_hides_the_hud_and_the_plant_that_grew_speaks() {
    let scene = |slot, health| {
        let mut farm = start(0, &[]);
        farm.world().calendar.next_wave_in = DAY_TICKS;
        farm.hold(Input::IDLE.with(seed(slot)).with(PLANT_HERE), GROWING_TICKS + 3);
        farm.world().farmer.health = health;
        assert_eq!(farm.value("scene"), "cutscene".into());
        [Rect::new(0, 0, 160, 60), Rect::new(120, 244, 48, 48)].map(|area| pixels(&farm, area))
    };
    assert!(scene(0, 100) == scene(0, 40) && scene(0, 100)[1] != scene(5, 100)[1]);
}

#[test]
fn each_tier_season_and_hour_looks_different_and_lanterns_light_the_night() {
    let planted = || {
        let mut farm = quiet();
        farm.grow(Species::Rapid, 4, 0);
        farm
    };
    assert_eq!(poses(planted(), BESIDE, |world, moment| world.plants[0].tier = 1 + moment % 3), 3);
    let lawn = Rect::new(560, 240, 40, 40);
    assert_eq!(poses(quiet(), lawn, |world, moment| world.calendar.day = 1 + moment), 4);
    assert!(poses(quiet(), lawn, |world, moment| world.calendar.sun = moment * 90) >= 6);
    let mut night = quiet();
    night.world().calendar.sun = DAY_TICKS;
    let share = |area| total(&pixels(&night, area), 1) / total(&pixels(&quiet(), area), 1);
    assert!(share(lawn) < 0.6 && share(Rect::new(502, 140, 20, 20)) > 0.85);
}

#[test]
fn the_pause_menu_and_the_end_show_the_build_the_almanac_and_the_damage() {
    use crate::games::farmstead::{damage::Source, tools::Tool};
    let sides = |change: fn(&mut World)| {
        let mut farm = quiet();
        change(farm.world());
        let mut canvas = Canvas::new(Art::built_in());
        let mut paused = blank_screen();
        farm.game.draw_beside_pause_menu(&mut canvas);
        canvas.finish(&mut paused);
        farm.world().farmer.health = 0;
        (paused, pixels_with(&farm, &Effects::new(), 200, SCREEN))
    };
    let plain = sides(|_| {});
    let differs = |change| {
        let (paused, ended) = sides(change);
        (paused != plain.0, ended != plain.1)
    };
    assert_eq!(differs(|world| world.farmer.tools.add(Tool::Awl)), (true, true));
    assert_eq!(differs(|world| world.almanac.extend([Species::Hailpod])), (true, false));
    assert_eq!(differs(|world| world.count_damage(Source::Hen, 9)), (false, true));
}

#[test]
fn a_boss_and_the_ending_have_their_own_tunes() {
    assert_eq!(season::facing_boss(10).game.soundscape().tune, Some(music::BOSS));
    assert_eq!(season::at_the_ending().game.soundscape().tune, Some(music::HARVEST_HOME));
}

#[test]
fn the_markets_purse_waits_until_the_cards_have_passed() {
    let purse = |harvest, age| {
        let mut farm = super::builds::at_market(harvest);
        let Scene::Market(market) = &mut farm.world().scene else { panic!("no market") };
        market.age = age;
        pixels(&farm, Rect::new(260, 221, 120, 12))
    };
    assert!(purse(7, 0) == purse(8, 0) && purse(7, MENU_GRACE) != purse(8, MENU_GRACE));
}
