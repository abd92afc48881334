//! The particles, shakes and sounds that answer events.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use super::blasts::BlastKind;
use super::damage::Source;
use super::draw::{FEET, corpse};
use super::enemy::{Activity, Breed, Enemy};
use super::event::{Event, Refusal};
use super::species::Species;
use super::tools::Tool;
use super::tuning::{COAT_RANGE, HAIL_RADIUS, SQUAD_DAY};
use super::world::{Mode, Scene, World};
use crate::assets::SoundId;
use crate::assets::arcade::{EXPLOSION, EXPLOSION_BIG, SMOKE};
use crate::assets::farmstead::{PARTICLES, SPIKES, sounds};
use crate::assets::palette::{EARTH, GOLD, LEAF, RED, SKY, STEEL, VIOLET};
use crate::collide::Circle;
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
const FLAMES: Burst = Burst {
    look: Look::Dot(3),
    colors: &[GOLD[1], GOLD[2], GOLD[3], RED[3]],
    count: 12,
    life: 14.0..22.0,
    speed: 2.0..4.0,
    spread: 1.3,
    ..Burst::ONE
};
/// One dot of a bolt of lightning.
const ARC: Burst = Burst {
    look: Look::Dot(2),
    colors: &[SKY[4], GOLD[4]],
    life: 7.0..9.0,
    scatter: 2.5,
    ..Burst::ONE
};
const ICE: Burst = Burst { speed: 1.0..2.6, spread: TAU, ..tossed(8..9, 5) };

pub(super) fn react(world: &World, event: &Event, effects: &mut Effects) {
    if matches!(event, Event::Lose) {
        effects.mark_death(world.farmer.at);
    }
    match place_of(event) {
        Some(at) if !world.camera().view().grown(EARSHOT).contains(at) => {}
        Some(at) => {
            if let Some(sound) = sound_of(event) {
                effects.sound_at(sound, at);
            }
            show_at(world, event, at, effects);
        }
        None => {
            if let Some(sound) = own_sound_of(world, event) {
                effects.sound(sound);
            }
            show_on_farmer(event, world.farmer.at, effects);
        }
    }
}

/// Where an event happened, unless it belongs to the farmer or to the whole world.
fn place_of(event: &Event) -> Option<Vec2> {
    use Event::*;
    match *event {
        Parried(at) | EnemyRose(at) | EnemyAttack(_, at) | WindUp(at) | Charge(at) => Some(at),
        EnemyHit(_, at, _) | Planted(at) | Matured(at) | Upgraded(_, at) => Some(at),
        Crossed(_, at) | Dug(at) | Moved(at) | Harvested(_, at) | Blast(_, at) => Some(at),
        Lightning(_, at) | Flame(at, _) | Hail(at) | BossRoared(at) | BossDestroyed(at) => Some(at),
        PlantActed(_, range) => Some(range.centre),
        PlantHit(at) | PlantDestroyed(at) | EnemyDestroyed(Enemy { at, .. }) => Some(at),
        _ => None,
    }
}

/// In the order of `Breed`, of `Species` and of `BlastKind`.
const ATTACK_SOUNDS: [SoundId; 11] = {
    use sounds::*;
    [GROAN, SMASH, BOW, SNARL, CHOMP, SMASH, CHOMP, LOB, LOB, LOB, LOB]
};
const PLANT_SOUNDS: [SoundId; 11] = {
    use sounds::*;
    [SHOOTER, SNIPER, RAPID, HEAL, POISON, FROST, SPARK, SHOOTER, THUNDER, FLAME, POISON]
};
const BLAST_SOUNDS: [SoundId; 7] = {
    use sounds::*;
    [BLAST, BLAST, SMASH, BLAST, BLAST, SHATTER, BLAST]
};

fn sound_of(event: &Event) -> Option<SoundId> {
    use sounds::*;
    Some(match *event {
        Event::Parried(_) => PARRIED,
        Event::EnemyAttack(breed, _) => ATTACK_SOUNDS[breed as usize],
        Event::WindUp(_) => WIND_UP,
        Event::Charge(_) => CHARGE,
        Event::EnemyHit(_, _, Source::Weapon) => BLADE_HIT,
        Event::EnemyHit(_, _, Source::Plant(it)) if it.stats().shot_speed > 0.0 => SHOT_HIT,
        Event::EnemyDestroyed(_) => ENEMY_DESTROYED,
        Event::Planted(_) | Event::Moved(_) | Event::Dug(_) => PLANTED,
        Event::Upgraded(..) => UPGRADED,
        Event::Crossed(..) => CROSSED,
        Event::Harvested(..) => HARVESTED,
        Event::Blast(kind, _) => BLAST_SOUNDS[kind as usize],
        Event::BossRoared(_) => ROAR,
        Event::BossDestroyed(_) => BOSS_DESTROYED,
        Event::Matured(_) => MATURED,
        Event::PlantActed(species, _) => PLANT_SOUNDS[species as usize],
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
        Event::Rewarded(_) | Event::Bought => REWARDED,
        Event::ToolTaken(_) => TOOL_TAKEN,
        Event::BossAppeared => ROAR,
        Event::Chicken => CHICKEN,
        Event::Win | Event::SeasonSurvived => WIN,
        Event::Lose => GAME_OVER,
        _ => return None,
    })
}

fn show_at(world: &World, event: &Event, at: Vec2, effects: &mut Effects) {
    match *event {
        Event::Parried(_) => effects.sparks(at, 6, 2.5, &STEEL[3..]),
        Event::EnemyRose(_) | Event::Planted(_) | Event::Dug(_) | Event::Moved(_) => {
            effects.emit(&SOIL, at + FEET)
        }
        Event::EnemyHit(breed, _, source) => wound(breed, at + CHEST, source, effects),
        Event::EnemyDestroyed(enemy) if enemy.breed.is_boss() => {
            effects.float_points(enemy.worth(), at, GOLD[3])
        }
        Event::EnemyDestroyed(enemy) => fell(world, &enemy, effects),
        Event::Matured(_) => {
            effects.emit(&LEAVES, at);
            effects.ring(at, 26.0, &LEAF[6..]);
        }
        Event::PlantActed(species, range) => aura(species, range, effects),
        Event::PlantHit(_) => effects.emit(&Burst { count: 2, ..LEAVES }, at),
        Event::PlantDestroyed(_) => {
            effects.emit(&Burst { look: Look::Pieces(PARTICLES, 0..2), count: 14, ..LEAVES }, at);
            effects.emit(&DUST, at);
        }
        _ => show_builds(event, at, effects),
    }
}

/// What comes of tiers, hybrids and the harvest.
fn show_builds(event: &Event, at: Vec2, effects: &mut Effects) {
    match *event {
        Event::Upgraded(tier, _) => celebrate(format!("Tier {tier}"), at, effects),
        Event::Crossed(hybrid, _) => celebrate(format!("{}!", hybrid.label()), at, effects),
        Event::Harvested(count, _) => {
            effects.emit(&Burst { count: 5, ..LEAVES }, at);
            effects.float(format!("+{count} harvest"), at, LEAF[6]);
        }
        Event::Lightning(from, _) => {
            let dots = (from.distance(at) / 4.0) as u32 + 1;
            for dot in 0..dots {
                effects.emit(&ARC, from.lerp(at, dot as f32 / dots as f32) + CHEST);
            }
        }
        Event::Flame(_, Some(way)) => {
            effects.emit(&Burst { heading: way.angle(), ..FLAMES }, at + CHEST)
        }
        Event::Flame(_, None) => {
            effects.emit(&Burst { spread: TAU, count: 24, ..FLAMES }, at + CHEST)
        }
        Event::Hail(_) => effects.ring(at, HAIL_RADIUS, &SKY[3..]),
        _ => show_blasts(event, at, effects),
    }
}

fn celebrate(words: String, at: Vec2, effects: &mut Effects) {
    effects.sparks(at, 16, 3.0, &GOLD[2..]);
    effects.ring(at, 34.0, &GOLD[3..]);
    effects.float(words, at + CHEST, GOLD[3]);
}

/// What comes of blasts and bosses.
fn show_blasts(event: &Event, at: Vec2, effects: &mut Effects) {
    match *event {
        Event::Blast(BlastKind::Shards, _) => effects.emit(&ICE, at),
        Event::Blast(BlastKind::Spikes, _) => {
            let spikes =
                Burst { look: Look::Animation(SPIKES), life: 24.0..24.0, fade: 0.0, ..Burst::ONE };
            effects.emit(&spikes, at + CHEST);
        }
        Event::Blast(BlastKind::Slam, _) | Event::BossRoared(_) => {
            effects.ring(at, BlastKind::Slam.stats().radius, &GOLD[3..]);
            effects.emit(&Burst { count: 40, scatter: 60.0, ..SOIL }, at);
            effects.shake(6.0);
        }
        Event::Blast(kind, _) => {
            effects.explosion(EXPLOSION, at);
            effects.ring(at, kind.stats().radius, &GOLD[2..]);
            effects.shake(2.0);
        }
        Event::BossDestroyed(_) => {
            effects.explosion(EXPLOSION_BIG, at);
            effects.ring(at, 220.0, &GOLD[3..]);
            effects.flash(GOLD[4].with_alpha(150));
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
        Event::Refused(refusal) => effects.float(refusal_text(refusal), at + CHEST, GOLD[4]),
        Event::LevelUp => {
            effects.sparks(at, 36, 5.0, &GOLD[2..]);
            effects.ring(at, 80.0, &GOLD[3..4]);
        }
        Event::Rewarded(species) => {
            effects.float(format!("{} seeds", species.label()), at, LEAF[6])
        }
        Event::ToolTaken(tool) => celebrate(tool.spec().label.to_owned(), at, effects),
        Event::Thorns => effects.ring(at, COAT_RANGE, &LEAF[5..]),
        _ => {}
    }
}

fn refusal_text(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NoSeeds => "None of those left",
        Refusal::TooFar => "Too far",
        Refusal::NotFarmland => "Only on farmland",
        Refusal::Taken => "Already planted",
        Refusal::TopTier => "It can grow no more",
        Refusal::NothingToDig => "No plant here",
        Refusal::TooDear => "Too few crops",
        Refusal::NotNeeded => "No need",
        Refusal::ChickenSpent => "She rests until dawn",
    }
}

fn wound(breed: Breed, at: Vec2, source: Source, effects: &mut Effects) {
    let spray = match breed {
        Breed::Skeleton => Burst { colors: &STEEL[3..], ..GOO },
        Breed::Slime => GOO,
        _ => BLOOD,
    };
    match source {
        Source::Weapon => {
            effects.emit(&spray, at);
            effects.sparks(at, 3, 2.5, &SKY[4..]);
            effects.shake(1.0);
        }
        Source::Plant(Species::Poison) => effects.emit(&wafted(9..10, 1, 5.0), at),
        Source::Plant(Species::Spark | Species::Thunderhead) | Source::Tool(Tool::Wire) => {
            effects.sparks(at, 1, 2.0, &SKY[3..]);
        }
        Source::Tool(Tool::Lantern) => effects.sparks(at, 2, 1.5, &GOLD[1..]),
        Source::Hen => effects.emit(&Burst { speed: 2.0..4.0, ..spray }, at),
        Source::Plant(_) | Source::Tool(_) => effects.emit(&Burst { count: 1, ..spray }, at),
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
        effects.float_points(enemy.worth(), enemy.at, GOLD[3]);
    }
}

/// The pulse of a plant that works on all around it.
fn aura(species: Species, Circle { centre: at, radius: range }: Circle, effects: &mut Effects) {
    const HEALING: [Color; 1] = [VIOLET[3].with_alpha(70)];
    const POISONOUS: [Color; 1] = [LEAF[5].with_alpha(80)];
    const FROSTY: [Color; 1] = [SKY[3].with_alpha(50)];
    const BLOODY: [Color; 1] = [RED[2].with_alpha(90)];
    match species {
        Species::Healer => effects.ring(at, range, &HEALING),
        Species::Poison => effects.ring(at, range, &POISONOUS),
        Species::Frost => {
            effects.ring(at, range, &FROSTY);
            effects.emit(&wafted(8..9, 3, range), at);
        }
        Species::Sniper => effects.sparks(at + CHEST, 3, 1.5, &GOLD[3..]),
        Species::Bloodroot => effects.ring(at, range, &BLOODY),
        _ => {}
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
            for enemy in world.enemies.iter().filter(|enemy| seen.contains(enemy.at)) {
                trail(enemy, effects);
            }
        }
        _ => {}
    }
}

/// What an enemy throws up every few ticks: dust in a charge, soil, and a dying boss's fireballs.
fn trail(enemy: &Enemy, effects: &mut Effects) {
    match enemy.activity {
        Activity::Charging => effects.emit(&DUST, enemy.at + FEET),
        Activity::Burrowing => effects.emit(&Burst { count: 1, ..SOIL }, enemy.at + FEET),
        Activity::Rising if enemy.breed.is_boss() => {
            effects.emit(&Burst { scatter: 44.0, ..SOIL }, enemy.at + FEET * 3.0);
            effects.shake(3.0);
        }
        Activity::Dying if enemy.busy % 12 < 3 => {
            let at = enemy.at + CHEST * 3.0 + Vec2::from_angle(enemy.busy as f32) * 30.0;
            effects.explosion(EXPLOSION, at);
            effects.sound_at(sounds::BLAST, at);
            effects.shake(4.0);
        }
        _ => {}
    }
}
