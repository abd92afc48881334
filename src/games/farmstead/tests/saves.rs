//! Saving and loading, and the tutorial, which also must leave the game as it was.

use super::*;
use crate::engine::{Bot, Outbox, Saves, TickInput};
use crate::games::farmstead::bot::FarmBot;
use crate::math::Rng;

/// A save of format 1, which every release must open. It is never changed.
const SAMPLE: &str = include_str!("../../../../tests/formats/farmstead-1.toml");

/// The bytes that the checksum is taken over.
fn state(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap()
}

fn refusal(text: &str) -> String {
    Farmstead::load(text).err().expect("it is refused").to_string()
}

/// Lets the bot play, with stray keys, beside a twin that is loaded anew at random moments.
/// Returns the scenes and kinds that were saved.
fn play_beside_loaded_twins(mut game: Farmstead, ticks: u32) -> Vec<String> {
    let mut twin = game.clone();
    let mut bot = FarmBot::default();
    let mut rng = Rng::new(1);
    let mut saved = Vec::new();
    for _ in 0..ticks {
        if rng.chance(0.03) {
            assert!(state(&twin) == state(&game), "at tick {}", game.ticks);
            twin = Farmstead::load(&game.save()).unwrap();
            saved.extend(game.entities().iter().map(|entity| entity.kind.to_owned()));
            saved.extend(game.stats().iter().map(|stat| stat.1.to_string()));
        }
        let stray = rng.pick(&CONTROLS).unwrap().action;
        let input = bot.play(&game, 0).with_if(stray, rng.chance(0.02) && stray != TUTORIAL);
        game.tick(&TickInput::new([input]), &mut Outbox::default());
        twin.tick(&TickInput::new([input]), &mut Outbox::default());
    }
    saved
}

#[test]
fn a_loaded_game_goes_on_exactly_as_the_unsaved_one_at_any_moment() {
    let saved = play_beside_loaded_twins(start(3, &[("day", "5")]).game, seconds(90.0));
    for moment in ["cutscene", "reward", "chicken", "arrow", "shot", "seed", "knight"] {
        assert!(saved.iter().any(|it| it == moment), "no save had a {moment}");
    }
    for mode in ["tutorial", "horde"] {
        play_beside_loaded_twins(start(0, &[("mode", mode), ("horde", "200")]).game, 400);
    }
}

#[test]
fn a_loaded_game_goes_on_exactly_with_every_tool_and_boss_and_through_the_ending() {
    for (day, farmer, map) in [(10, "wren", "mill-ponds"), (15, "rosa", "churchyard")] {
        let mut game =
            start(1, &[("day", &day.to_string()), ("farmer", farmer), ("farm", map)]).game;
        game.farm.calendar.waves = game.farm.calendar.waves_due() - 2;
        for tool in crate::games::farmstead::tools::Tool::ALL {
            game.farm.farmer.tools.add(tool);
        }
        let saved = play_beside_loaded_twins(game, seconds(35.0));
        assert!(["boss", "blast"].iter().all(|kind| saved.iter().any(|it| it == kind)), "{day}");
    }
    play_beside_loaded_twins(builds::at_market(30).game, 200);
    play_beside_loaded_twins(season::at_the_ending().game, 160);
}

#[test]
fn the_largest_horde_fits_within_the_limit_of_a_save() {
    let mut farm = start(0, &[("mode", "horde"), ("horde", &MOST_HORDE.to_string())]);
    farm.wait(2);
    // The last rows have the longest numbers.
    let sample = farm.world().enemies.split_off(MOST_HORDE as usize / 100 * 99);
    farm.world().enemies.clear();
    let empty = farm.game.save().len();
    farm.world().enemies = sample;
    assert!((farm.game.save().len() - empty) * 100 < 15 << 20);
}

#[test]
fn one_key_saves_and_the_other_loads_only_when_it_is_held() {
    let mut farm = farmer::rewarded();
    farm.press(SAVE);
    assert_eq!(farm.out.requests, [Request::Save(SaveSlot::Manual)]);
    for held in 1..60 {
        farm.keep(LOAD, 1);
        assert_eq!(farm.out.requests == [Request::Load(SaveSlot::Manual)], held == 30);
    }
}

#[test]
fn the_sample_of_format_1_opens_however_it_was_saved() {
    let mut farm = quiet();
    farm.game = Farmstead::load(SAMPLE).unwrap();
    let figures =
        ["day", "health", "level", "kills", "enemies", "plants"].map(|it| farm.number(it));
    assert_eq!((figures, farm.kinds("chicken")), ([5, 100, 5, 3, 10, 17], 1));
    for variant in [
        SAMPLE.replace('\n', "\r\n\r\n"),
        SAMPLE.replace("zombie", "ZOMBIE").replace("kind", "Kind"),
    ] {
        assert!(state(&Farmstead::load(&variant).unwrap()) == state(&farm.game));
    }
    farm.play_bot(600);
    assert!(farm.number("kills") > figures[3]);
}

const LEAST: &str = "game = 'farmstead'
[farm]
day = 3
[farm.farmer]
at = [492, 372]
[[farm.enemies]]
kind = 'brute'
at = [600, 372]
[[farm.plants]]
kind = 'frost'
column = 20
row = 15
[end]";

#[test]
fn what_is_left_out_gets_its_default() {
    let world = Farmstead::load(LEAST).unwrap().farm;
    assert_eq!((world.calendar.day, world.farmer.health, world.farmer.level), (3, 100, 1));
    assert_eq!((world.enemies[0].health, world.plants[0].is_grown()), (80, true));
}

#[test]
fn a_wrong_edit_or_a_newer_format_is_named() {
    for (from, to, message) in [
        ("day = 3", "day = 0", "line 3, column 7: this must be a whole number from 1 to"),
        ("day = 3", "day = 'three'", "line 3, column 7: this must be a whole number"),
        ("day = 3", "dya = 3", "line 3, column 1: unknown field `dya`"),
        ("day = 3", "random = [1, 2, 3, 4, 5]", "line 3, column 10: this must be a list of 4"),
        ("day = 3", "random = [0, 0, 0, 0]", "`random` cannot be all zeros"),
        (
            "[492, 372]",
            "[492, 372]\nhealth = 101",
            "line 6, column 10: this must be a whole number from 0 to 100",
        ),
        ("[492, 372]", "[nan, 372]", "line 5, column 6: this must be [x, y]"),
        ("[492, 372]", "[-50, 372]", "the farmer is at [-50, 372], which is not open ground"),
        ("'brute'", "'dragon'", "line 7, column 8: this must be one of \"zombie\", \"brute\""),
        ("[492, 372]", "[492, 372]\ntools = { hen = 3 }", "`tools` may have 2 of `hen` at most"),
        ("[492, 372]", "[492, 372]\nchosen_seed = 'hailpod'", "Hailpod is a hybrid"),
        ("row = 15", "row = 2", "column 20, row 2, which is not free farmland"),
        ("game = 'farmstead'", "", "not a Farmstead save"),
        ("game =", "format = 3\nfuture = true\ngame =", "made by a newer Blitcade"),
    ] {
        let refusal = refusal(&LEAST.replace(from, to));
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn a_heap_of_enemies_that_no_tick_could_hold_is_refused() {
    let heap =
        |count| LEAST.to_owned() + &"\n[[farm.enemies]]\nkind='slime'\nat=[600,372]".repeat(count);
    assert_eq!(Farmstead::load(&heap(500)).unwrap().farm.enemies.len(), 501);
    assert_eq!(refusal(&heap(3000)), "too many enemies stand in column 25, row 15");
}

#[test]
fn a_save_that_is_cut_short_is_refused() {
    for (end, _) in SAMPLE.trim_end().match_indices('\n').step_by(7) {
        assert!(!refusal(&SAMPLE[..end]).is_empty());
    }
}

/// The sample with one line's value replaced, if that line has a value.
fn sample_with(index: usize, value: &str) -> Option<String> {
    let mut lines: Vec<&str> = SAMPLE.lines().collect();
    let (key, _) = lines[index].split_once(" = ")?;
    let edited = format!("{key} = {value}");
    lines[index] = &edited;
    Some(lines.join("\n"))
}

#[test]
fn no_number_in_a_save_can_crash_the_game() {
    let values = ["0", "99", "600", "36000", "100000", "4294967295", "[32, -32]", "[0, 0]"];
    let mut rng = Rng::new(0);
    let mut loads = [0; 8];
    for index in (0..SAMPLE.lines().count()).filter(|index| *index < 60 || index % 5 == 0) {
        for (value, loaded) in values.iter().zip(&mut loads) {
            let Some(text) = sample_with(index, value) else { continue };
            let Ok(game) = Farmstead::load(&text) else { continue };
            let mut farm = quiet();
            farm.game = game;
            farm.keep(rng.pick(&CONTROLS).unwrap().action, 3);
            show::draw_only(&farm);
            *loaded += 1;
        }
    }
    assert!(loads.iter().all(|&count| count >= 3), "some value was hardly played: {loads:?}");
}

#[test]
fn the_tutorial_has_four_boards_and_two_enemies_and_leaves_the_game_as_it_was() {
    let mut farm = start(0, &[]);
    farm.play_bot(500);
    let before = state(&farm.game.farm);
    farm.keep(TUTORIAL, 1);
    assert_eq!(farm.world().map.tiles.iter().filter(|&&tile| tile == Tile::Board).count(), 4);
    assert_eq!((farm.number("enemies"), farm.number("plants")), (2, 0));
    farm.keep(RIGHT, 150);
    farm.world().farmer.health = 1;
    farm.wait(seconds(10.0));
    assert!(farm.count("player_hit") > 0 && farm.number("health") > 0, "he cannot die here");
    farm.press(TUTORIAL);
    assert!(farm.game.tutorial.is_none() && state(&farm.game.farm) == before);
}
