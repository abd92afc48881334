//! Each medal is earned through input, and narrowly missed.

use super::*;
use crate::games::interlopers::controls::{DOWN, UP};
use crate::games::interlopers::medals::*;
use crate::math::vec2;

impl Flight {
    /// Flies into an enemy, and back.
    fn ram(&mut self, species: Species) {
        self.place_dummy(species, self.game.ship.at - vec2(0.0, 40.0));
        self.calmly(Input::IDLE.with(UP), 14, "");
        self.calmly(Input::IDLE.with(DOWN), 14, "");
    }

    /// Fires one shot, and waits until it has struck or left.
    fn fire_once(&mut self) {
        self.calmly(FIRING, 1, "");
        self.calmly(Input::IDLE, 40, "");
    }

    /// Waits, with every wave swept away, until the tick before `wave`.
    fn wait_for_wave(&mut self, wave: u32) {
        while self.game.ticks < (wave - 1) * WAVE_TICKS {
            self.hold(Input::IDLE, 1);
            self.game.enemies.clear();
        }
    }
}

#[test]
fn dragon_slayer_takes_the_last_shot_and_not_a_ramming() {
    let mut run = arena();
    run.ram(Species::Dragon);
    run.place_dummy(Species::Dragon, vec2(240.0, 100.0));
    for _ in 0..9 {
        run.fire_once();
    }
    assert!(run.count("enemy_destroyed") == 1 && !run.has(&DRAGON_SLAYER));
    run.fire_once();
    assert!(run.has(&DRAGON_SLAYER));
}

#[test]
fn battering_ram_takes_twelve_and_a_heart_to_spare() {
    for hearts in [1, 2] {
        let mut run = arena();
        for _ in 0..12 {
            assert!(!run.has(&BATTERING_RAM));
            run.game.ship.health = if run.count("rammed") < 11 { 5 } else { hearts };
            run.ram(Species::Bee);
        }
        assert_eq!(run.has(&BATTERING_RAM), hearts == 2);
    }
}

#[test]
fn marksman_is_lost_to_one_miss() {
    let mut run = arena();
    for shot in 1..=30 {
        assert!(!run.has(&MARKSMAN));
        if shot != 15 {
            run.place_dummy(Species::Drone, vec2(240.0, 100.0));
        }
        run.fire_once();
    }
    assert!(run.has(&MARKSMAN));
}

#[test]
fn pacifist_is_lost_to_one_shot() {
    for input in [Input::IDLE, FIRING] {
        let mut run = start(0, 1);
        run.wait_for_wave(15);
        assert!(!run.has(&PACIFIST));
        run.hold(input, 1);
        assert_eq!(run.has(&PACIFIST), input == Input::IDLE);
    }
}

#[test]
fn not_a_scratch_is_lost_to_one_heart() {
    for is_scratched in [false, true] {
        let mut run = arena();
        if is_scratched {
            run.ram(Species::Bee);
        }
        run.wait_for_wave(25);
        assert!(!run.has(&UNSCRATCHED));
        run.hold(Input::IDLE, 1);
        assert_eq!(run.has(&UNSCRATCHED), !is_scratched);
    }
}

#[test]
fn the_last_line_takes_all_sixty_waves() {
    let mut late = start(0, 60);
    late.hold(Input::IDLE, 1);
    let mut run = start(0, 1);
    run.play_bot(59 * WAVE_TICKS);
    assert!(!run.has(&LAST_LINE) && !late.has(&LAST_LINE));
    run.play_bot(1);
    assert!(run.has(&LAST_LINE));
}
