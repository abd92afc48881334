//! Each medal is earned through input, and narrowly missed.

use super::*;
use crate::games::space_rocks::medals::*;
use crate::games::space_rocks::rock::Material::{Explosive, Steel};

impl Field {
    /// Jumps while a rock that is this far away comes straight at the ship.
    fn jump_from_a_rock(&mut self, distance: f32) {
        let at = self.ship().body.at;
        self.add_rock(RockSize::Small, at - vec2(distance, 0.0)).body.velocity = vec2(1.0, 0.0);
        self.tap(HYPERSPACE);
        self.game.world.rocks.clear();
        self.wait(HYPERSPACE_COOL_DOWN);
    }
}

#[test]
fn clear_skies_takes_the_last_rock() {
    let mut field = empty(0);
    field.add_rock(RockSize::Small, vec2(50.0, 50.0));
    field.clear_a_level();
    assert!(!field.has(&CLEAR_SKIES));
    field.game.world.rocks.clear();
    field.clear_a_level();
    assert!(field.has(&CLEAR_SKIES));
}

#[test]
fn small_talk_takes_the_small_saucer() {
    for (size, earns) in [(SaucerSize::Big, false), (SaucerSize::Small, true)] {
        let mut field = empty(0);
        field.add_saucer(size, field.ahead() - vec2(12.0, 0.0));
        field.tap(FIRE);
        field.wait_for("saucer_destroyed");
        assert_eq!(field.has(&SMALL_TALK), earns);
    }
}

#[test]
fn anchored_is_lost_to_one_tick_of_thrust_or_a_jump() {
    for action in [None, Some(THRUST), Some(HYPERSPACE)] {
        let mut field = empty(0);
        field.hold(action.map_or(Input::IDLE, |action| Input::IDLE.with(action)), 1);
        field.wait(JUMP_GUN_REST);
        field.clear_a_level();
        assert_eq!((field.has(&CLEAR_SKIES), field.has(&ANCHORED)), (true, action.is_none()));
    }
}

#[test]
fn dead_eye_is_lost_to_one_miss() {
    for misses in [true, false] {
        let mut field = empty(0);
        for hit in 0..25 {
            if misses && hit == 1 {
                field.tap(FIRE);
                field.wait(seconds(2.0));
            }
            field.shoot_a_small_rock();
        }
        assert_eq!(field.medals.count(&DEAD_EYE), if misses { 24 } else { 25 });
        assert_eq!(field.has(&DEAD_EYE), !misses);
    }
}

#[test]
fn not_a_scratch_starts_again_with_each_ship() {
    let mut field = empty(0);
    for level in 1..=7 {
        assert!(!field.has(&NOT_A_SCRATCH));
        field.clear_a_level();
        if level == 3 {
            field.crash();
        }
    }
    assert!(field.has(&NOT_A_SCRATCH));
}

#[test]
fn now_you_see_me_counts_only_jumps_at_the_last_moment() {
    // From 46 px the rock would hit in just under 0.4 s, and from 48 px in just over.
    for (last_distance, earns) in [(46.0, true), (48.0, false)] {
        let mut field = empty(0);
        // The judge needs one tick to see where the ship is.
        field.wait(1);
        for distance in [46.0, 46.0, last_distance] {
            field.jump_from_a_rock(distance);
        }
        assert_eq!((field.count("hyperspace"), field.has(&NOW_YOU_SEE_ME)), (3, earns));
    }
}

#[test]
fn icebreaker_takes_the_core() {
    let mut field = boss_fight(4);
    field.wear_boss_down_to(2);
    field.shoot_the_core();
    field.wait(BOSS_DEATH + 1);
    assert!(!field.has(&ICEBREAKER));
    field.shoot_the_core();
    field.wait_for("boss_destroyed");
    assert!(field.has(&ICEBREAKER));
}

#[test]
fn chain_reaction_takes_thirty_rocks_without_a_pause() {
    for (rocks, earns) in [(29, false), (30, true)] {
        let mut field = empty_deluxe(5);
        for index in 0..rocks {
            let at = field.ahead() + vec2(20.0 * index as f32, -60.0);
            field.add(Explosive, RockSize::Small, at);
        }
        field.tap(FIRE);
        field.wait(seconds(12.0));
        assert_eq!((field.count("exploded"), field.has(&CHAIN_REACTION)), (rocks, earns));
    }
}

#[test]
fn fully_loaded_takes_all_five_on_one_ship() {
    for loses_the_ship in [true, false] {
        let mut field = empty_deluxe(1);
        for upgrade in Upgrade::ALL {
            if loses_the_ship && upgrade == Upgrade::Drone {
                field.crash();
            }
            field.fly_into(Prize::Canister(upgrade));
        }
        assert_eq!(field.medals.count(&FULLY_LOADED), if loses_the_ship { 4 } else { 5 });
    }
}

#[test]
fn wrecking_ball_counts_only_steel_that_was_pushed() {
    let mut field = empty_deluxe(9);
    for round in 0..16 {
        assert!(!field.has(&WRECKING_BALL));
        let is_pushed = round > 0;
        let gap = if is_pushed { 40.0 } else { 15.0 };
        field.add(Steel, RockSize::Medium, field.ahead());
        field.add_rock(RockSize::Small, field.ahead() - vec2(0.0, gap));
        field.hold(Input::IDLE.with_if(FIRE, is_pushed), 1);
        field.wait(seconds(1.0));
        assert_eq!(field.count("rock_destroyed"), round + 1);
        field.game.world.rocks.clear();
    }
    assert!(field.has(&WRECKING_BALL));
}

#[test]
fn clean_sweep_is_lost_with_one_ship() {
    for crashes in [true, false] {
        let mut field = empty_duel(2);
        if crashes {
            field.crash();
        }
        for _ in 0..KILLS_TO_WIN {
            field.shoot_rival(1);
        }
        assert_eq!((field.game.status(), field.has(&CLEAN_SWEEP)), (Status::Won, !crashes));
    }
}

#[test]
fn homecoming_takes_the_last_mothership() {
    for (level, earns) in [(12, false), (16, true)] {
        let mut field = boss_fight(level);
        field.destroy_boss();
        field.wait(DELUXE_INTERLUDE);
        assert_eq!(field.has(&HOMECOMING), earns);
    }
}
