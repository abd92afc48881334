//! Survival's days: a rest, waves of enemies, dusk, and the next dawn.

use serde::Serialize;

use super::controls::SPAWN_WAVE;
use super::descriptor::Options;
use super::enemy::{Breed, Enemy};
use super::event::{Event, Out};
use super::plants::Crop;
use super::tuning::*;
use super::world::{Mode, World};
use crate::engine::{Request, SaveSlot, Setup};
use crate::input::Controller;
use crate::math::{Rng, Vec2, vec2};

/// Where in which day a world is. Times are in ticks.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Calendar {
    /// From 1.
    pub(super) day: u32,
    pub(super) since_dawn: u32,
    /// How many waves have come today.
    pub(super) waves: u32,
    pub(super) next_wave_in: u32,
    /// How long the light has been fading; 0 by day.
    pub(super) dusk: u32,
}

impl Calendar {
    pub(super) fn at_dawn(day: u32) -> Self {
        Self { day, since_dawn: 0, waves: 0, next_wave_in: REST_TICKS, dusk: 0 }
    }

    /// How many waves the day has, unless more are called.
    pub(super) fn waves_due(self) -> u32 {
        self.script().map_or(RANDOM_WAVES, |waves| waves.len() as u32)
    }

    fn script(self) -> Option<&'static [Wave]> {
        SCRIPT.get(self.day as usize - 1).copied()
    }

    /// The wave that comes next. One that is called beyond the script repeats the day's last.
    fn next_wave(self, rng: &mut Rng) -> Wave {
        let script = match self.day {
            SQUAD_DAY => Self { day: SQUAD_DAY - 1, ..self }.script(),
            _ => self.script(),
        };
        let scripted = script.map(|waves| waves[(self.waves as usize).min(waves.len() - 1)]);
        scripted.unwrap_or_else(|| random_wave(self.day, rng))
    }
}

/// Spends the day's budget on kinds drawn with odds of the wave's own, so each has a character.
fn random_wave(day: u32, rng: &mut Rng) -> Wave {
    let favourites = [(); 3].map(|()| Breed::ALL[rng.below(Breed::ALL.len() as u32) as usize]);
    let odds = [&Breed::ALL[..], &favourites, &favourites, &[Breed::Zombie; 6]].concat();
    let (mut wave, mut budget) =
        (Wave::default(), day.saturating_mul(day).saturating_mul(WAVE_WORTH));
    for _ in 0..CROWD_LIMIT {
        let Some(&breed) = rng.pick(&odds).filter(|_| budget > 0) else { break };
        budget = budget.saturating_sub(breed.stats().worth);
        wave[breed as usize] += 1;
    }
    wave
}

impl World {
    /// The farm at the dawn of `day`, with a level and its seeds for each day that is skipped.
    pub(super) fn survival(day: u32, setup: &Setup<Options>) -> Self {
        let mut world = Self::empty(Mode::Survival, setup.seed);
        world.calendar = Calendar::at_dawn(day);
        world.farmer.level = day;
        for &crop in Crop::ALL.iter().cycle().take(day as usize - 1) {
            world.farmer.add_seeds(crop, REWARD_SEEDS);
        }
        world.apply_twist(setup.options.twist);
        world.plan_tales(setup);
        world
    }

    pub(super) fn pass_time(&mut self, keys: &Controller, out: &mut Out) {
        if self.clock == 0 {
            out.emit(Event::DayStart);
        }
        self.clock = self.clock.saturating_add(1);
        let (known, called) = (self.enemies.len(), keys.pressed(SPAWN_WAVE));
        match self.mode {
            Mode::Survival => self.pass_the_day(called, out),
            Mode::Tutorial => self.keep_the_yard(called),
            Mode::Horde(_) if called => self.raise(SCRIPT[0][0]),
            Mode::Horde(_) => {}
        }
        if self.enemies.len() > known {
            out.emit(Event::Wave);
            out.events.extend(self.enemies[known..].iter().map(|it| Event::EnemyRose(it.at)));
        }
    }

    fn pass_the_day(&mut self, wave_called: bool, out: &mut Out) {
        let today = &mut self.calendar;
        today.since_dawn += 1;
        today.next_wave_in = today.next_wave_in.saturating_sub(1);
        let is_beaten = today.waves > 0 && self.enemies.is_empty();
        let has_more = today.waves < today.waves_due();
        if today.dusk > 0 || today.since_dawn + DUSK_TICKS > DAY_TICKS || (is_beaten && !has_more) {
            self.let_night_fall(out);
        } else if has_more && (is_beaten || today.next_wave_in == 0) && !wave_called {
            self.send_wave();
        }
        if wave_called {
            self.send_wave();
        }
    }

    fn let_night_fall(&mut self, out: &mut Out) {
        self.calendar.dusk += 1;
        if self.calendar.dusk == 1 {
            out.emit(Event::Dusk);
        } else if self.calendar.dusk >= DUSK_TICKS {
            self.score = self.score.saturating_add(DAY_POINTS * self.calendar.day);
            self.calendar = Calendar::at_dawn(self.calendar.day + 1);
            (self.coop.called, self.coop.rescued) = (false, false);
            out.emit(Event::DayStart);
            self.farmer.heal(DAWN_HEALING, out);
            out.requests.push(Request::Save(SaveSlot::Automatic));
        }
    }

    fn send_wave(&mut self) {
        if (self.calendar.day, self.calendar.waves) == (SQUAD_DAY, 0) {
            self.raise_squad();
        } else {
            let wave = self.calendar.next_wave(&mut self.rng);
            self.raise(wave);
        }
        self.calendar.waves += 1;
        self.calendar.next_wave_in = WAVE_GAP;
    }

    /// Raises a wave in mixed packs along the fence.
    pub(super) fn raise(&mut self, wave: Wave) {
        let counted = Breed::ALL.into_iter().zip(wave);
        let mut breeds: Vec<_> =
            counted.flat_map(|(breed, n)| (0..n).map(move |_| breed)).collect();
        self.rng.shuffle(&mut breeds);
        breeds.truncate(CROWD_LIMIT.saturating_sub(self.enemies.len()));
        for pack in breeds.chunks(PACK_SIZE) {
            let spot = self.spot_by_the_fence();
            for &breed in pack {
                let aside =
                    vec2(self.rng.range(-1.0, 1.0), self.rng.range(-1.0, 1.0)) * PACK_SPREAD;
                let at = self.map.open_ground_near(spot + aside);
                self.enemies.push(Enemy::new(breed, at, &mut self.rng));
            }
        }
    }

    /// A random spot near the fence, or the one across the map from it if the farmer is there.
    fn spot_by_the_fence(&mut self) -> Vec2 {
        let inside = self.map.bounds().grown(-PACK_SPREAD - TILE);
        let (along, side) =
            (self.rng.range(-0.5, 0.5), if self.rng.chance(0.5) { -0.5 } else { 0.5 });
        let share = if self.rng.chance(0.5) { vec2(along, side) } else { vec2(side, along) };
        let offset = vec2(share.x * inside.size().x, share.y * inside.size().y);
        let is_clear = (inside.centre() + offset).distance(self.farmer.at) >= SPAWN_CLEARANCE;
        inside.centre() + if is_clear { offset } else { -offset }
    }
}
