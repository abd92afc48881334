//! The sound of each event, and the music and the loops that go on between them.

use crate::assets::space_rocks::{music, sounds::*};
use crate::assets::{SoundId, TuneId, arcade};
use crate::engine::{Effects, Soundscape};
use crate::games::space_rocks::SpaceRocks;
use crate::games::space_rocks::boss::Activity;
use crate::games::space_rocks::ending::Scene;
use crate::games::space_rocks::event::{
    BossEvent, EnemyEvent, Event, RockEvent, RunEvent, ShipEvent,
};
use crate::games::space_rocks::pickup::Prize;
use crate::games::space_rocks::rock::Material;

/// One of the explosions on a dying mothership.
pub(super) const DEATH_THROE: SoundId = ROCK_BIG;
/// In the order of the sectors.
const SECTOR_TUNES: [TuneId; 4] = [music::RIME, music::CINDER, music::SCRAPYARD, music::MAW];

pub(super) fn play(event: Event, effects: &mut Effects) {
    match event {
        Event::Ship(event, at) => effects.sound_at(ship_sound(event), at),
        Event::Rock(event, at) => effects.sound_at(rock_sound(event), at),
        Event::Enemy(event, at) => effects.sound_at(enemy_sound(event), at),
        Event::Boss(event, at) => effects.sound_at(boss_sound(event), at),
        Event::Run(event) => effects.sound(run_sound(event)),
    }
}

fn ship_sound(event: ShipEvent) -> SoundId {
    match event {
        ShipEvent::Fire { .. } => FIRE,
        ShipEvent::DroneFire => DRONE_FIRE,
        ShipEvent::ShotDeflected => DEFLECTED,
        ShipEvent::Collected { prize: Prize::Crystal, .. } => CRYSTAL,
        ShipEvent::Collected { prize: Prize::Canister(_), .. } => CANISTER,
        ShipEvent::Collected { prize: Prize::Comet, .. } => COMET_TAKEN,
        ShipEvent::Hyperspace { .. } => HYPERSPACE,
        ShipEvent::HyperspaceReady => HYPERSPACE_READY,
        ShipEvent::ShieldRaised => SHIELD_RAISED,
        ShipEvent::Bounced => SHIELD_KNOCKED,
        ShipEvent::DefenceEmpty => EMPTY,
        ShipEvent::Destroyed { .. } => PLAYER_DESTROYED,
        ShipEvent::Respawn => RESPAWN,
    }
}

fn rock_sound(event: RockEvent) -> SoundId {
    match event {
        RockEvent::Destroyed { material: Material::Ice, .. } => ICE,
        RockEvent::Destroyed { size, .. } => [ROCK_BIG, ROCK_MEDIUM, ROCK_SMALL][size as usize],
        RockEvent::Arrived | RockEvent::Vanished => WARP,
        RockEvent::Bounced => ROCKS_BOUNCED,
        RockEvent::SteelPushed => STEEL,
        RockEvent::FuseLit => FUSE,
        RockEvent::Exploded { .. } => BLAST,
        RockEvent::Burned => BURNED,
        RockEvent::CanisterAppeared => CANISTER_APPEARED,
        RockEvent::CometAppeared => COMET_APPEARED,
    }
}

fn enemy_sound(event: EnemyEvent) -> SoundId {
    match event {
        EnemyEvent::SaucerAnnounced => SAUCER_ANNOUNCED,
        EnemyEvent::SaucerAppeared => SAUCER_APPEARED,
        EnemyEvent::SaucerFire(size) => [SAUCER_BIG_FIRE, SAUCER_SMALL_FIRE][size as usize],
        EnemyEvent::SaucerDestroyed { .. } => SAUCER_DESTROYED,
        EnemyEvent::Announced => ENEMY_ANNOUNCED,
        EnemyEvent::Woke => ENEMY_WOKE,
        EnemyEvent::Fire => HEAVY_FIRE,
        EnemyEvent::Hit => ARMOUR_HIT,
        EnemyEvent::Destroyed { .. } => ENEMY_DESTROYED,
    }
}

fn boss_sound(event: BossEvent) -> SoundId {
    match event {
        BossEvent::Appeared => BOSS_APPEARED,
        BossEvent::Charging => BOSS_CHARGING,
        BossEvent::Attack => BOSS_ATTACK,
        BossEvent::StarFlared => FLARE,
        BossEvent::Hit => ARMOUR_HIT,
        BossEvent::PartDestroyed { .. } => PART_DESTROYED,
        BossEvent::Destroyed { .. } => BOSS_DESTROYED,
    }
}

fn run_sound(event: RunEvent) -> SoundId {
    match event {
        RunEvent::ExtraLife => EXTRA_LIFE,
        RunEvent::LevelCleared => LEVEL_CLEARED,
        RunEvent::LevelStarted => LEVEL_STARTED,
        RunEvent::SectorEntered => SECTOR_ENTERED,
        RunEvent::ChoiceMoved => arcade::sounds::MENU_MOVE,
        RunEvent::Win => WIN,
        RunEvent::Lose => LOSE,
    }
}

/// The tune, the engines' rumble, the shields' hum and the saucer's siren.
pub(in crate::games::space_rocks) fn soundscape(game: &SpaceRocks) -> Soundscape {
    if game.scene != Scene::Play {
        return Soundscape { tune: Some(music::HOMECOMING), intensity: 1.0, loops: Vec::new() };
    } else if game.outcome.is_some() {
        return Soundscape::default();
    }
    let rumble = game.ships().any(|(_, ship)| ship.thrusting).then_some(THRUST);
    let hum = game.ships().any(|(_, ship)| ship.is_shield_raised).then_some(SHIELD_HUM);
    let siren = game.world.saucer.map(|it| [SIREN_BIG, SIREN_SMALL][it.size as usize]);
    let loops = rumble.into_iter().chain(hum).chain(siren).collect();
    if let Some(boss) = &game.world.boss {
        let tune = (boss.activity != Activity::Dying).then_some(music::MOTHERSHIP);
        return Soundscape { tune, intensity: boss.phase as f32 / 2.0, loops };
    }
    let tune = game.sector.map_or(music::HEARTBEAT, |sector| SECTOR_TUNES[sector as usize]);
    Soundscape { tune: Some(tune), intensity: game.suspense(), loops }
}
