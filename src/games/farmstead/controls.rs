//! The farmer's actions and their default keys.

use crate::input::{Action, Button, Control, Controller, Input, Key};

pub(super) const LEFT: Action = Action::new(0);
pub(super) const RIGHT: Action = Action::new(1);
pub(super) const UP: Action = Action::new(2);
pub(super) const DOWN: Action = Action::new(3);
pub(super) const ATTACK: Action = Action::new(4);
pub(super) const ATTACK_AHEAD: Action = Action::new(5);
pub(super) const DASH: Action = Action::new(6);
pub(super) const PLANT: Action = Action::new(7);
pub(super) const PLANT_HERE: Action = Action::new(8);
pub(super) const SEED_NEXT: Action = Action::new(9);
pub(super) const SEED_PREV: Action = Action::new(10);
pub(super) const CHICKEN: Action = Action::new(11);
pub(super) const SPAWN_WAVE: Action = Action::new(12);
pub(super) const TUTORIAL: Action = Action::new(13);
pub(super) const CONFIRM: Action = Action::new(14);
pub(super) const SKIP: Action = Action::new(15);
pub(super) const SAVE: Action = Action::new(16);
pub(super) const LOAD: Action = Action::new(17);
/// Each swings one way, whichever way he walks.
pub(super) const SWING_LEFT: Action = Action::new(25);
pub(super) const SWING_RIGHT: Action = Action::new(26);
pub(super) const SWING_UP: Action = Action::new(27);
pub(super) const SWING_DOWN: Action = Action::new(28);
pub(super) const SHOVEL: Action = Action::new(29);
/// The actions that stand in for the pointer.
pub(super) const WITHOUT_POINTER: [Action; 6] =
    [ATTACK_AHEAD, PLANT_HERE, SWING_LEFT, SWING_RIGHT, SWING_UP, SWING_DOWN];

/// The action that chooses the seed in this slot, from 0.
pub(super) const fn seed(slot: usize) -> Action {
    Action::new(18 + slot as u32)
}

pub(super) static CONTROLS: [Control; 30] = [
    Control::new(LEFT, "left", "Left", &[Key::A, Key::Left]),
    Control::new(RIGHT, "right", "Right", &[Key::D, Key::Right]),
    Control::new(UP, "up", "Up", &[Key::W, Key::Up]),
    Control::new(DOWN, "down", "Down", &[Key::S, Key::Down]),
    Control::new(ATTACK, "attack", "Swing at the pointer", &[]).or_mouse(Key::Click),
    Control::new(ATTACK_AHEAD, "attack_ahead", "Swing ahead", &[Key::J]).on_pad(&[Button::South]),
    Control::new(DASH, "dash", "Dash", &[Key::Space]).on_pad(&[Button::East]),
    Control::new(PLANT, "plant", "Plant at the pointer", &[]).or_mouse(Key::RightClick),
    Control::new(PLANT_HERE, "plant_here", "Plant here", &[Key::F]).on_pad(&[Button::West]),
    Control::new(SHOVEL, "shovel", "Dig up, put down", &[Key::X]).on_pad(&[Button::RightTrigger]),
    Control::new(seed(0), "seed1", "Shooter seed", &[Key::Key1]),
    Control::new(seed(1), "seed2", "Sniper seed", &[Key::Key2]),
    Control::new(seed(2), "seed3", "Rapid seed", &[Key::Key3]),
    Control::new(seed(3), "seed4", "Healer seed", &[Key::Key4]),
    Control::new(seed(4), "seed5", "Poison seed", &[Key::Key5]),
    Control::new(seed(5), "seed6", "Frost seed", &[Key::Key6]),
    Control::new(seed(6), "seed7", "Spark seed", &[Key::Key7]),
    Control::new(SEED_NEXT, "seed_next", "Next seed", &[Key::E])
        .or_mouse(Key::WheelDown)
        .on_pad(&[Button::RightBumper]),
    Control::new(SEED_PREV, "seed_prev", "Previous seed", &[Key::Q])
        .or_mouse(Key::WheelUp)
        .on_pad(&[Button::LeftBumper]),
    Control::new(CHICKEN, "chicken", "Call the chicken", &[Key::C]).on_pad(&[Button::North]),
    Control::new(SPAWN_WAVE, "spawn_wave", "Call a wave", &[Key::G])
        .on_pad(&[Button::LeftStickPress]),
    Control::new(TUTORIAL, "tutorial", "Tutorial and back", &[Key::T])
        .on_pad(&[Button::RightStickPress]),
    Control::new(CONFIRM, "confirm", "Go on, take a reward", &[Key::Enter]),
    Control::new(SKIP, "skip", "Skip a story", &[Key::Tab]).on_pad(&[Button::North]),
    Control::new(SAVE, "save", "Save", &[Key::Equal]),
    Control::new(LOAD, "load", "Load (hold)", &[Key::Minus]),
    Control::new(SWING_LEFT, "swing_left", "Swing left", &[]).on_pad(&[Button::RightStickLeft]),
    Control::new(SWING_RIGHT, "swing_right", "Swing right", &[]).on_pad(&[Button::RightStickRight]),
    Control::new(SWING_UP, "swing_up", "Swing up", &[]).on_pad(&[Button::RightStickUp]),
    Control::new(SWING_DOWN, "swing_down", "Swing down", &[]).on_pad(&[Button::RightStickDown]),
];

/// All of a controller that later ticks can depend on: what is held, and where the pointer is.
/// Checksums and saves cover this.
pub(super) fn held_input(controller: &Controller) -> Input {
    let mut input = Input::IDLE;
    input.pointer = controller.pointer();
    CONTROLS.iter().fold(input, |input, c| input.with_if(c.action, controller.held(c.action)))
}
