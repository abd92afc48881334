//! Which sound each event makes, and which tune plays.

use crate::assets::SoundId;
use crate::assets::short_order::{music, sounds};
use crate::engine::{Effects, Sound, Soundscape};
use crate::games::short_order::ShortOrder;
use crate::games::short_order::dish::Dish;
use crate::games::short_order::event::{BossEvent, Event, OrderEvent};
use crate::games::short_order::hazard::HazardKind;
use crate::games::short_order::menu::{Course, Place};
use crate::games::short_order::pickup::SideOrder;
use crate::games::short_order::round::Scene;
use crate::games::short_order::tuning::{FIELD, TOP_MULTIPLIER};
use crate::math::Vec2;

/// The bell's pitch for each dish of a ticket: a major chord.
const SERVING_PITCHES: [f32; 4] = [1.0, 1.25, 1.5, 2.0];
const MIDDLE: Vec2 = Vec2::new(FIELD.x / 2.0, 0.0);

pub(super) fn play(event: Event, effects: &mut Effects) {
    let (id, at) = sound_of(event);
    if let Event::Order(OrderEvent::Served { count, .. }) = event {
        effects.play(Sound { id, pan: 0.0, pitch: SERVING_PITCHES[count - 1] });
    } else {
        effects.sound_at(id, at);
    }
}

/// In the Full Menu, the band grows with the multiplier, and with each phase of a boss.
pub(super) fn soundscape(game: &ShortOrder) -> Soundscape {
    let of_place = match game.place() {
        Place::Diner => music::JUKEBOX,
        Place::DriveIn => music::DRIVE_IN,
        Place::Kitchen => music::KITCHEN,
    };
    let (tune, intensity) = match (game.scene, game.course()) {
        (Scene::Ending { .. }, _) | (_, Course::Bonus(_)) => (Some(music::HAPPY_HOUR), 1.0),
        (_, Course::Wave) => (Some(of_place), 0.2 + 0.4 * (game.round.number - 1) as f32),
        (_, Course::Level(_)) => (Some(of_place), game.multiplier as f32 / TOP_MULTIPLIER as f32),
        (_, Course::Boss(_)) => {
            let boss = game.boss.as_ref().filter(|boss| !boss.is_dying());
            (boss.map(|_| music::SHOWDOWN), boss.map_or(0.0, |boss| boss.phase as f32 / 2.0))
        }
    };
    let tune = tune.filter(|_| game.outcome.is_none());
    Soundscape { tune, intensity: intensity.min(1.0), loops: Vec::new() }
}

/// An event's sound, and where it comes from.
fn sound_of(event: Event) -> (SoundId, Vec2) {
    match event {
        Event::RoundStart => (sounds::ROUND_START, MIDDLE),
        Event::Serving => (sounds::SECOND_HELPING, MIDDLE),
        Event::Fire(at) => (sounds::FIRE, at),
        Event::LowEnergy => (sounds::LOW_ENERGY, MIDDLE),
        Event::EnemyFire(at) => (sounds::ENEMY_FIRE, at),
        Event::EnemyDestroyed(kill) => (sound_of_dish(kill.dish), kill.at),
        Event::ShotsCollided(at) => (sounds::SHOTS_COLLIDED, at),
        Event::ShotBlocked(at) => (sounds::BLOCKED, at),
        Event::ShotReturned(at) => (sounds::RETURNED, at),
        Event::EnergyStolen(at) => (sounds::SLURP, at),
        Event::EnergyRegained { at, .. } => (sounds::SIDE_ORDER, at),
        Event::PlayerDestroyed(at) => (sounds::PLAYER_DESTROYED, at),
        Event::Respawn(at) => (sounds::RESPAWN, at),
        Event::ExtraLife => (sounds::EXTRA_LIFE, MIDDLE),
        Event::HazardWarning(at) => (sounds::WARNING, at),
        Event::HazardStruck { at, kind } => (sound_of_hazard(kind), at),
        Event::Order(event) => sound_of_order(event),
        Event::Boss(event) => sound_of_boss(event),
        Event::LevelCleared => (sounds::LEVEL_CLEARED, MIDDLE),
        Event::Win => (sounds::WIN, MIDDLE),
        Event::Lose => (sounds::LOSE, MIDDLE),
    }
}

fn sound_of_dish(dish: Dish) -> SoundId {
    match dish {
        Dish::Hamburger | Dish::HotDog | Dish::Spaghetti => sounds::ENEMY_DESTROYED,
        Dish::Pizza | Dish::Taco | Dish::Waffle => sounds::BURST_CRUNCH,
        Dish::Doughnut | Dish::BananaSplit | Dish::Scoop => sounds::BURST_POP,
        Dish::FriedEgg | Dish::Milkshake => sounds::BURST_SLOSH,
        Dish::IceCube => sounds::BURST_GLASS,
        Dish::CoffeePot => sounds::BURST_CLANG,
    }
}

fn sound_of_hazard(kind: HazardKind) -> SoundId {
    match kind {
        HazardKind::Meatball | HazardKind::Stomp | HazardKind::Chop => sounds::IMPACT,
        HazardKind::Geyser => sounds::GEYSER,
        HazardKind::Burner => sounds::BURNER,
        HazardKind::Beam => sounds::BEAM,
    }
}

fn sound_of_order(event: OrderEvent) -> (SoundId, Vec2) {
    match event {
        OrderEvent::Printed => (sounds::TICKET_PRINTED, MIDDLE),
        OrderEvent::Served { at, .. } => (sounds::DISH_SERVED, at),
        OrderEvent::Filled { at, .. } => (sounds::TICKET_FILLED, at),
        OrderEvent::Spoilt(at) => (sounds::TICKET_SPOILT, at),
        OrderEvent::SideCaught { at, side: SideOrder::Freeze } => (sounds::FREEZE, at),
        OrderEvent::SideCaught { at, .. } => (sounds::SIDE_ORDER, at),
        OrderEvent::TipCaught { at, .. } => (sounds::TIP, at),
    }
}

fn sound_of_boss(event: BossEvent) -> (SoundId, Vec2) {
    match event {
        BossEvent::Appeared => (sounds::BOSS_APPEARED, MIDDLE),
        BossEvent::WindUp(at) => (sounds::BOSS_WIND_UP, at),
        BossEvent::Opened(at) => (sounds::BOSS_OPENED, at),
        BossEvent::Hit { at, .. } => (sounds::BOSS_HIT, at),
        BossEvent::PhaseLost(at) => (sounds::BOSS_ROAR, at),
        BossEvent::Destroyed { at, .. } => (sounds::BOSS_DESTROYED, at),
    }
}
