//! Each medal is earned through input, and narrowly missed.

use super::*;
use crate::games::space_rocks::descriptor::{FIRE, HYPERSPACE, THRUST};
use crate::games::space_rocks::medals::*;
use crate::games::space_rocks::tuning::HYPERSPACE_COOL_DOWN;

impl Field {
    /// Where a shot fired now would be in a few ticks.
    fn ahead(&self) -> Vec2 {
        let ship = self.game.ship.unwrap();
        ship.body.at + ship.facing() * 70.0
    }

    fn shoot_a_small_rock(&mut self) {
        self.add_rock(RockSize::Small, self.ahead());
        self.tap(FIRE);
        self.wait_for("rock_destroyed");
    }

    /// Plays a level of one small rock, after which no more come.
    fn clear_a_level(&mut self) {
        self.game.level.interlude = 0;
        self.shoot_a_small_rock();
        self.game.level.interlude = u32::MAX;
    }

    fn crash(&mut self) {
        self.add_rock(RockSize::Small, self.game.ship.unwrap().body.at);
        self.wait_for("respawn");
    }

    /// Jumps while a rock that is this far away comes straight at the ship.
    fn jump_from_a_rock(&mut self, distance: f32) {
        let at = self.game.ship.unwrap().body.at;
        self.add_rock(RockSize::Small, at - vec2(distance, 0.0)).body.velocity = vec2(1.0, 0.0);
        self.tap(HYPERSPACE);
        self.game.rocks.clear();
        self.wait(HYPERSPACE_COOL_DOWN);
    }
}

#[test]
fn clear_skies_takes_the_last_rock() {
    let mut field = empty(0);
    field.add_rock(RockSize::Small, vec2(50.0, 50.0));
    field.clear_a_level();
    assert!(!field.has(&CLEAR_SKIES));
    field.game.rocks.clear();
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
