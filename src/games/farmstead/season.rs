//! The year's four seasons, and the choice that follows its last day.

use serde::Serialize;

use super::PlayerInput;
use super::controls::{ATTACK, LEFT, RIGHT};
use super::event::{Event, Out};
use super::tuning::{LAST_DAY, MENU_GRACE};
use super::world::{Scene, World};
use crate::gfx::Rect;

/// How the farm looks. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    /// Each takes a quarter of the days up to [`LAST_DAY`], and then they come round again.
    pub(super) fn of(day: u32) -> Self {
        let quarter = (day - 1) % LAST_DAY * 4 / LAST_DAY;
        [Self::Spring, Self::Summer, Self::Autumn, Self::Winter][quarter as usize]
    }
}

/// The open question of whether to farm on or to retire, which wins the game.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(super) struct Finale {
    /// Which answer is highlighted.
    pub(super) retires: bool,
    /// How long it has been open, in ticks.
    pub(super) age: u32,
}

impl Finale {
    /// Where an answer is on screen.
    pub(super) const fn button(retires: bool) -> Rect {
        Rect::new(if retires { 326 } else { 114 }, 274, 200, 46)
    }
}

impl World {
    pub(super) fn decide_future(&mut self, before: Finale, player: &PlayerInput, out: &mut Out) {
        let keys = &player.controller;
        let is_under = |&it: &bool| keys.pointer().is_some_and(|at| at.is_in(Finale::button(it)));
        let pointed = [false, true].into_iter().find(is_under);
        let clicked = pointed.filter(|_| keys.pressed(ATTACK));
        let stepped = (before.retires || keys.pressed(RIGHT)) && !keys.pressed(LEFT);
        let retires = clicked.or(pointed.filter(|_| keys.pointer_moved())).unwrap_or(stepped);
        if retires != before.retires {
            out.emit(Event::Selected);
        }
        if before.age >= MENU_GRACE && (clicked.is_some() || player.confirms()) {
            self.has_retired = retires;
            self.scene = Scene::Play;
        } else {
            self.scene = Scene::Finale(Finale { retires, age: before.age.saturating_add(1) });
        }
    }
}
