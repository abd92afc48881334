//! The particles, shakes and sounds that answer events.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use super::draw::{FEET, corpse};
use super::enemy::{Breed, Doing, Enemy};
use super::event::{Event, Harm, Refusal};
use super::plants::Crop;
use super::tuning::SQUAD_DAY;
use super::world::{Mode, Scene, World};
use crate::assets::SoundId;
use crate::assets::arcade::SMOKE;
use crate::assets::farmstead::{PARTICLES, sounds};
use crate::assets::palette::{EARTH, GOLD, LEAF, RED, SKY, STEEL, VIOLET};
use crate::engine::{Burst, Effects, Look};
use crate::gfx::Color;
use crate::math::{Vec2, vec2};

/// What happens farther than this outside the view is neither shown nor heard, in pixels.
const EARSHOT: f32 = 80.0;
/// From a figure's centre to its chest.
const CHEST: Vec2 = vec2(0.0, -6.0);

/// Pictures from the sheet of particles, thrown up to fall again.
const fn tossed(frames: Range<usize>, count: u32) -> Burst {
    let look = Look::Pieces(PARTICLES, frames);
    let (heading, life, speed) = (-FRAC_PI_2, 18.0..30.0, 0.8..2.2);
    Burst { look, count, heading, spread: 2.8, life, speed, gravity: 0.12, ..Burst::ONE }
}

/// Pictures that drift upwards from anywhere within `scatter` pixels.
const fn wafted(frames: Range<usize>, count: u32, scatter: f32) -> Burst {
    Burst {
        spread: 0.5,
        life: 26.0..44.0,
        speed: 0.2..0.6,
        gravity: 0.0,
        scatter,
        ..tossed(frames, count)
    }
}

const LEAVES: Burst =
    Burst { gravity: 0.05, drag: 0.04, spin: 0.2, life: 28.0..46.0, ..tossed(0..1, 10) };
const FEATHERS: Burst =
    Burst { look: Look::Pieces(PARTICLES, 2..3), count: 1, scatter: 44.0, ..LEAVES };
const BONES: Burst = Burst { spin: 0.3, ..tossed(3..5, 2) };
const BLOOD: Burst = tossed(5..7, 4);
const GOO: Burst = Burst { look: Look::Dot(2), colors: &[SKY[2], SKY[3]], ..tossed(0..0, 6) };
const SOIL: Burst =
    Burst { colors: &[EARTH[2], EARTH[3], EARTH[4]], count: 10, scatter: 5.0, ..GOO };
const DUST: Burst = Burst {
    look: Look::Animation(SMOKE),
    colors: &[EARTH[5].with_alpha(150)],
    life: 16.0..24.0,
    speed: 0.1..0.5,
    ..Burst::ONE
};

pub(super) fn react(world: &World, event: &Event, effects: &mut Effects) {
    if matches!(event, Event::Lose) {
        effects.mark_death(world.farmer.at);
    }
    match place_of(event) {
        Some(at) if !world.camera().view().grown(EARSHOT).contains(at) => {}
        Some(at) => {
            sound_of(event).into_iter().for_each(|sound| effects.sound_at(sound, at));
            show_at(world, event, at, effects);
        }
        None => {
            own_sound_of(world, event).into_iter().for_each(|sound| effects.sound(sound));
            show_on_farmer(event, world.farmer.at, effects);
        }
    }
}

/// Where an event happened, unless it belongs to the farmer or to the whole world.
fn place_of(event: &Event) -> Option<Vec2> {
    use Event::*;
    match *event {
        Parried(at) | EnemyRose(at) | EnemyAttack(_, at) | WindUp(at) | Charge(at) => Some(at),
        EnemyHit(_, at, _) | Planted(at) | Matured(at) | PlantActed(_, at) => Some(at),
        PlantHit(at) | PlantDestroyed(at) | EnemyDestroyed(Enemy { at, .. }) => Some(at),
        _ => None,
    }
}

fn sound_of(event: &Event) -> Option<SoundId> {
    use sounds::*;
    Some(match *event {
        Event::Parried(_) => PARRIED,
        Event::EnemyAttack(breed, _) => [GROAN, SMASH, BOW, SNARL, CHOMP, SMASH][breed as usize],
        Event::WindUp(_) => WIND_UP,
        Event::Charge(_) => CHARGE,
        Event::EnemyHit(_, _, Harm::Blade) => BLADE_HIT,
        Event::EnemyHit(_, _, Harm::Shot) => SHOT_HIT,
        Event::EnemyDestroyed(_) => ENEMY_DESTROYED,
        Event::Planted(_) => PLANTED,
        Event::Matured(_) => MATURED,
        Event::PlantActed(crop, _) => {
            [SHOOTER, SNIPER, RAPID, HEAL, POISON, FROST, SPARK][crop as usize]
        }
        Event::PlantHit(_) => PLANT_HIT,
        Event::PlantDestroyed(_) => PLANT_DESTROYED,
        _ => return None,
    })
}

fn own_sound_of(world: &World, event: &Event) -> Option<SoundId> {
    use sounds::*;
    Some(match event {
        Event::DayStart => DAY_START,
        Event::Dusk => DUSK,
        Event::Wave if world.calendar.day == SQUAD_DAY => SQUAD,
        Event::Wave => WAVE,
        Event::Step => STEP,
        Event::Dash => DASH,
        Event::Attack => SWING,
        Event::PlayerHit(_) => PLAYER_HIT,
        Event::Selected | Event::Switched => SELECTED,
        Event::Refused(_) => REFUSED,
        Event::LevelUp => LEVEL_UP,
        Event::Rewarded(_) => REWARDED,
        Event::Chicken => CHICKEN,
        Event::Win => WIN,
        Event::Lose => GAME_OVER,
        _ => return None,
    })
}

fn show_at(world: &World, event: &Event, at: Vec2, effects: &mut Effects) {
    match *event {
        Event::Parried(_) => effects.sparks(at, 6, 2.5, &STEEL[3..]),
        Event::EnemyRose(_) | Event::Planted(_) => effects.emit(&SOIL, at + FEET),
        Event::EnemyHit(breed, _, harm) => wound(breed, at + CHEST, harm, effects),
        Event::EnemyDestroyed(enemy) => fell(world, &enemy, effects),
        Event::Matured(_) => {
            effects.emit(&LEAVES, at);
            effects.ring(at, 26.0, &LEAF[6..]);
        }
        Event::PlantActed(crop, _) => aura(crop, at, effects),
        Event::PlantHit(_) => effects.emit(&Burst { count: 2, ..LEAVES }, at),
        Event::PlantDestroyed(_) => {
            effects.emit(&Burst { look: Look::Pieces(PARTICLES, 0..2), count: 14, ..LEAVES }, at);
            effects.emit(&DUST, at);
        }
        _ => {}
    }
}

fn show_on_farmer(event: &Event, at: Vec2, effects: &mut Effects) {
    match *event {
        Event::Step => effects.emit(&Burst { scale: (0.3, 0.5), ..DUST }, at + FEET),
        Event::Dash => effects.emit(&Burst { count: 3, ..DUST }, at + FEET),
        Event::PlayerHit(damage) => {
            effects.emit(&Burst { count: 7, ..BLOOD }, at + CHEST);
            effects.float(format!("-{damage}"), at + CHEST, RED[3]);
            effects.shake(1.5 + damage as f32 / 5.0);
            effects.flash(RED[2].with_alpha(44));
        }
        Event::Healed(health) if health >= 10 => effects.float(format!("+{health}"), at, LEAF[6]),
        Event::Healed(_) => effects.emit(&wafted(7..8, 1, 9.0), at + CHEST),
        Event::Refused(refusal) => effects.float(excuse(refusal), at + CHEST, GOLD[4]),
        Event::LevelUp => {
            effects.sparks(at, 36, 5.0, &GOLD[2..]);
            effects.ring(at, 80.0, &GOLD[3..4]);
        }
        Event::Rewarded(crop) => effects.float(format!("{} seeds", crop.label()), at, LEAF[6]),
        _ => {}
    }
}

fn excuse(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NoSeeds => "None of those left",
        Refusal::TooFar => "Too far",
        Refusal::NotFarmland => "Only on farmland",
        Refusal::Taken => "Already planted",
        Refusal::ChickenSpent => "She rests until dawn",
    }
}

fn wound(breed: Breed, at: Vec2, harm: Harm, effects: &mut Effects) {
    let spray = match breed {
        Breed::Skeleton => Burst { colors: &STEEL[3..], ..GOO },
        Breed::Slime => GOO,
        _ => BLOOD,
    };
    match harm {
        Harm::Blade => {
            effects.emit(&spray, at);
            effects.sparks(at, 3, 2.5, &SKY[4..]);
            effects.shake(1.0);
        }
        Harm::Shot => effects.emit(&Burst { count: 1, ..spray }, at),
        Harm::Poison => effects.emit(&wafted(9..10, 1, 5.0), at),
        Harm::Current => effects.sparks(at, 1, 2.0, &SKY[3..]),
        Harm::Chicken => effects.emit(&Burst { speed: 2.0..4.0, ..spray }, at),
    }
}

/// The body flies back from its last blow, or else from the farmer, and fades.
fn fell(world: &World, enemy: &Enemy, effects: &mut Effects) {
    let (sheet, frame, centre, mirrored) = corpse(enemy, world.farmer.at);
    let away = if enemy.shove == Vec2::ZERO { enemy.at - world.farmer.at } else { enemy.shove };
    let speed = 2.0 + enemy.shove.length() * 0.6;
    let flight =
        Burst { heading: away.angle(), spread: 0.3, speed: speed..speed, drag: 0.1, ..Burst::ONE };
    let look = Look::Pieces(sheet, frame..frame + 1);
    effects.emit(&Burst { look, mirrored, life: 28.0..28.0, fade: 1.0, ..flight }, centre);
    effects.emit(if enemy.breed == Breed::Slime { &GOO } else { &BONES }, centre);
    if !matches!(world.mode, Mode::Horde(_)) {
        effects.float_points(enemy.breed.stats().worth, enemy.at, GOLD[3]);
    }
}

/// The pulse of a plant that works on all around it.
fn aura(crop: Crop, at: Vec2, effects: &mut Effects) {
    const HEALING: [Color; 1] = [VIOLET[3].with_alpha(70)];
    const POISONOUS: [Color; 1] = [LEAF[5].with_alpha(80)];
    const FROSTY: [Color; 1] = [SKY[3].with_alpha(50)];
    let range = crop.stats().range;
    match crop {
        Crop::Healer => effects.ring(at, range, &HEALING),
        Crop::Poison => effects.ring(at, range, &POISONOUS),
        Crop::Frost => {
            effects.ring(at, range, &FROSTY);
            effects.emit(&wafted(8..9, 3, range), at);
        }
        Crop::Sniper => effects.sparks(at + CHEST, 3, 1.5, &GOLD[3..]),
        Crop::Shooter | Crop::Rapid | Crop::Spark => {}
    }
}

/// The typing of a story, and the dust and feathers behind all that runs.
pub(super) fn ambience(world: &World, effects: &mut Effects) {
    match world.scene {
        Scene::Cutscene(tale, story) if story.is_typing(tale.pages()) && story.ticks % 4 == 1 => {
            effects.sound(sounds::TALK);
        }
        Scene::Play if world.clock.is_multiple_of(3) => {
            let seen = world.camera().view().grown(EARSHOT);
            for chicken in world.coop.running.iter().filter(|chicken| seen.contains(chicken.at)) {
                effects.emit(&FEATHERS, chicken.at);
                effects
                    .emit(&Burst { count: 2, scatter: 14.0, ..DUST }, chicken.at + vec2(0.0, 54.0));
                effects.shake(2.0);
            }
            let charging = world.enemies.iter().filter(|enemy| enemy.doing == Doing::Charging);
            charging.for_each(|knight| effects.emit(&DUST, knight.at + FEET));
        }
        _ => {}
    }
}
