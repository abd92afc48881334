//! Sectors, practice, the ending and the results of `deluxe`.

use super::super::ending::Scene;
use super::super::options;
use super::*;
use crate::engine::{Request, Show};

#[test]
fn each_sector_has_four_levels_and_its_own_music_and_the_mothership_has_another() {
    let mut tunes = Vec::new();
    for level in 1..=16 {
        let field = deluxe(0, level);
        assert_eq!(field.number("sector"), level.div_ceil(4));
        let tune = field.game.soundscape().tune.unwrap();
        if !tunes.contains(&tune) {
            tunes.push(tune);
        }
    }
    assert_eq!(tunes.len(), 5);
}

#[test]
fn a_levels_rocks_come_in_waves_and_its_steel_only_once() {
    let mut field = deluxe(0, 9);
    for (arrived, cleared) in [(7, 0), (7, 1)] {
        field.game.world.rocks.retain(|rock| rock.material == Material::Steel);
        field.wait(1);
        assert_eq!((field.count("rock_arrived"), field.count("level_cleared")), (arrived, cleared));
    }
    assert_eq!(field.count("vanished"), 2);
}

#[test]
fn a_sector_is_remembered_once_it_is_reached_and_starting_there_is_practice() {
    let mut field = boss_fight(4);
    field.destroy_boss();
    field.wait_for("sector_entered");
    assert_eq!(field.out.requests, [Request::Remember { key: "reached_cinder", value: "yes" }]);
    assert_eq!((field.number("sector"), field.place_of("player")), (2, MIDDLE));
    let practice = with_options(0, &[("mode", "deluxe"), ("sector", "2")]);
    assert_eq!((practice.number("level"), practice.game.board()), (5, None));
}

#[test]
fn the_boards_keep_the_released_name_for_classic() {
    let keys: Vec<String> = options::boards().iter().map(|board| board.key()).collect();
    assert_eq!(keys[..3], ["standard", "deluxe", "deluxe/two-players"]);
    assert_eq!(keys[3..7], ["duel/2", "duel/3", "duel/4", "duel/2/rookies"]);
    assert_eq!(deluxe(0, 1).game.board().unwrap().key(), "deluxe");
}

/// A game that has been taken through the ending with `confirm` alone, up to the last choice.
fn at_the_choice() -> Field {
    let mut field = boss_fight(16);
    field.destroy_boss();
    field.wait_for("win");
    while matches!(field.game.scene, Scene::Ending(_)) {
        field.tap(CONFIRM);
    }
    field.tap(CONFIRM);
    assert_eq!((field.game.scene.name(), field.game.status()), ("choice", Status::Playing));
    field.wait(seconds(0.5));
    field
}

#[test]
fn confirm_alone_lands_and_the_ending_is_not_timed() {
    let mut field = at_the_choice();
    let time = field.number("play_ticks");
    field.wait(10);
    field.tap(CONFIRM);
    assert_eq!((field.game.status(), field.number("play_ticks")), (Status::Won, time));
}

#[test]
fn flying_on_starts_the_sectors_again_and_counts_as_won() {
    let mut field = at_the_choice();
    field.tap(RIGHT);
    field.tap(CONFIRM);
    field.wait_for("level_started");
    assert_eq!(
        (field.number("level"), field.number("sector"), field.game.status()),
        (17, 1, Status::Playing)
    );
    field.ship_mut().grace = 0;
    field.wait(FOR_GOOD);
    assert_eq!((field.game.lives, field.game.status()), (0, Status::Won));
    assert_eq!((field.count("win"), field.count("lose")), (1, 0));
}

#[test]
fn the_results_count_accuracy_time_rocks_by_kind_and_the_best_chain() {
    let mut field = empty_deluxe(1);
    field.shoot_a_small_rock();
    field.shoot_a_small_rock();
    field.tap(FIRE);
    field.wait(seconds(1.0));
    field.add(Material::Ice, RockSize::Small, MIDDLE - vec2(0.0, 150.0));
    field.tap(FIRE);
    field.wait_for("rock_destroyed");
    assert_eq!((field.number("accuracy"), field.number("best_chain")), (75, 2));
    assert_eq!(field.number("play_ticks"), field.game.ticks as u32);
    assert_eq!(
        Vec::from_iter(field.game.counts().into_iter().map(|it| it.value)),
        ["2", "1", "0", "0"]
    );
}
