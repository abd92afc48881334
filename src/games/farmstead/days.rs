//! Survival's days: a rest, waves of enemies, nightfall, and the next dawn.

use serde::Serialize;

use super::controls::SPAWN_WAVE;
use super::descriptor::Options;
use super::enemy::{Breed, Enemy};
use super::event::{Event, Out};
use super::sowing::ALMANAC_KEYS;
use super::species::Species;
use super::tales::Tale;
use super::tuning::*;
use super::world::{Mode, Scene, World};
use crate::engine::{Audience, Request, SaveSlot, Setup, Story};
use crate::input::Controller;
use crate::math::{Rng, Vec2, vec2};

/// Where in which day a world is. Times are in ticks.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Calendar {
    /// From 1.
    pub(super) day: u32,
    /// Up to [`DAY_TICKS`], where a boss holds it.
    pub(super) since_dawn: u32,
    /// How far the sun has come, up to [`DAY_TICKS`]. It hurries to keep up with the waves, so that
    /// a day that is won quickly still ends in the dark.
    pub(super) sun: u32,
    /// How many waves have come today.
    pub(super) waves: u32,
    pub(super) next_wave_in: u32,
    /// How long the picture has been fading to the next day; 0 until then.
    pub(super) dusk: u32,
}

impl Calendar {
    pub(super) fn at_dawn(day: u32) -> Self {
        Self { day, since_dawn: 0, sun: 0, waves: 0, next_wave_in: REST_TICKS, dusk: 0 }
    }

    /// How many waves the day has, unless more are called. A boss is its day's last.
    pub(super) fn waves_due(self) -> u32 {
        let ordinary = self.script().map_or(RANDOM_WAVES, |waves| waves.len() as u32);
        ordinary + u32::from(Breed::boss_of(self.day).is_some())
    }

    /// The time of day, from 0 at dawn to 1 at midnight.
    pub(super) fn hour(self) -> f32 {
        self.sun as f32 / DAY_TICKS as f32
    }

    pub(super) fn is_dark(self) -> bool {
        self.hour() >= LANTERN_HOUR
    }

    fn advance(&mut self) {
        self.since_dawn = (self.since_dawn + 1).min(DAY_TICKS);
        self.next_wave_in = self.next_wave_in.saturating_sub(1);
        let share_of_waves = (self.waves as f32 - 0.5) / self.waves_due() as f32;
        let pace = if self.hour() < share_of_waves { SUN_HURRY } else { 1 };
        self.sun = (self.sun + pace).min(DAY_TICKS);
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

    /// The percentage of its kind's health that an enemy rises with today.
    fn toughness(self, breed: Breed) -> u32 {
        let from = if breed.is_boss() { LAST_DAY } else { TOUGHER_AFTER };
        100 + TOUGHER_PERCENT * self.day.saturating_sub(from).min(MOST_TOUGHER_DAYS)
    }
}

/// Spends the day's budget on kinds drawn with odds of the wave's own, so each has a character.
/// Moles and lobbers come on top of that.
fn random_wave(day: u32, rng: &mut Rng) -> Wave {
    let walkers = &Breed::COMMON[..Breed::Mole as usize];
    let favourites = [(); 3].map(|()| walkers[rng.below(walkers.len() as u32) as usize]);
    let odds = [walkers, &favourites, &favourites, &[Breed::Zombie; 6]].concat();
    let mut wave = Wave::default();
    let mut budget = day.saturating_mul(day).saturating_mul(WAVE_WORTH);
    for _ in 0..CROWD_LIMIT {
        let Some(&breed) = rng.pick(&odds).filter(|_| budget > 0) else { break };
        budget = budget.saturating_sub(breed.stats().worth);
        wave[breed as usize] += 1;
    }
    let raider = if rng.chance(0.5) { Breed::Mole } else { Breed::Lobber };
    wave[raider as usize] = (day / DAYS_A_RAIDER).min(MOST_RAIDERS);
    wave
}

impl World {
    /// The farm at the dawn of `day`.
    pub(super) fn survival(day: u32, setup: &Setup<Options>) -> Self {
        let mut world = Self::empty(Mode::Survival(setup.options.farm), setup.seed);
        world.calendar = Calendar::at_dawn(day);
        world.make_up_for_skipped_days(day - 1);
        world.apply_twist(setup.options.twist);
        world.plan_tales(setup);
        for (hybrid, key) in Species::HYBRIDS.into_iter().zip(ALMANAC_KEYS) {
            if setup.audience == Audience::Player && setup.memory.contains_key(key) {
                world.almanac.insert(hybrid);
            }
        }
        world
    }

    /// A level and its seeds for each. Past the squad's day, a tool for each too.
    fn make_up_for_skipped_days(&mut self, days: u32) {
        self.farmer.level += days;
        for &species in Species::SEEDS.iter().cycle().take(days as usize) {
            self.farmer.add_seeds(species, REWARD_SEEDS);
            if days >= SQUAD_DAY {
                let [tool, ..] = self.draw_tools(&[]);
                self.farmer.tools.add(tool);
            }
        }
    }

    pub(super) fn pass_time(&mut self, keys: &Controller, out: &mut Out) {
        if self.clock == 0 {
            out.emit(Event::DayStart);
        }
        self.clock = self.clock.saturating_add(1);
        let known = self.enemies.len();
        let is_called = keys.pressed(SPAWN_WAVE);
        match self.mode {
            Mode::Survival(_) => self.pass_the_day(is_called, out),
            Mode::Tutorial => self.keep_the_yard(is_called),
            Mode::Horde(_) if is_called => self.raise(SCRIPT[0][0]),
            Mode::Horde(_) => {}
        }
        if self.enemies.len() > known {
            out.emit(Event::Wave);
            out.events.extend(self.enemies[known..].iter().map(|it| Event::EnemyRose(it.at)));
        }
    }

    fn pass_the_day(&mut self, is_wave_called: bool, out: &mut Out) {
        self.calendar.advance();
        let today = self.calendar;
        let is_beaten = today.waves > 0 && self.enemies.is_empty();
        let has_more = today.waves < today.waves_due();
        let is_boss_due = has_more && Breed::boss_of(today.day).is_some();
        let is_late = today.since_dawn + DUSK_TICKS > DAY_TICKS;
        let is_out_of_time = is_late && !is_boss_due && self.boss().is_none();
        if today.dusk > 0 || is_out_of_time || (is_beaten && !has_more) {
            self.fade_to_dawn(out);
        } else if has_more && (is_beaten || today.next_wave_in == 0) && !is_wave_called {
            self.send_wave(out);
        }
        if is_wave_called {
            self.send_wave(out);
        }
    }

    fn fade_to_dawn(&mut self, out: &mut Out) {
        self.calendar.dusk += 1;
        if self.calendar.dusk == 1 {
            out.emit(Event::Dusk);
        } else if self.calendar.dusk >= DUSK_TICKS {
            self.begin_next_day(out);
        }
    }

    fn begin_next_day(&mut self, out: &mut Out) {
        let survived = self.calendar.day;
        self.score = self.score.saturating_add(DAY_POINTS * survived);
        self.calendar = Calendar::at_dawn(survived + 1);
        self.coop.calls = 0;
        self.coop.rescued = false;
        self.is_market_due = true;
        out.emit(Event::DayStart);
        self.farmer.heal(DAWN_HEALING, out);
        out.requests.push(Request::Save(SaveSlot::Automatic));
        if survived == LAST_DAY {
            self.score = self.score.saturating_add(SEASON_POINTS);
            self.scene = Scene::Cutscene(Tale::Ending, Story::default());
            out.emit(Event::SeasonSurvived);
        }
    }

    fn send_wave(&mut self, out: &mut Out) {
        let today = self.calendar;
        match Breed::boss_of(today.day) {
            Some(boss) if today.waves + 1 == today.waves_due() => self.raise_boss(boss, out),
            _ if today.day == SQUAD_DAY && today.waves == 0 => self.raise_squad(),
            _ => {
                let wave = today.next_wave(&mut self.rng);
                self.raise(wave);
            }
        }
        self.calendar.waves += 1;
        self.calendar.next_wave_in = WAVE_GAP;
    }

    /// An enemy that is as tough as the day makes it.
    pub(super) fn new_enemy(&mut self, breed: Breed, at: Vec2) -> Enemy {
        Enemy::new(breed, at, &mut self.rng).toughened(self.calendar.toughness(breed))
    }

    /// Raises a wave in mixed packs along the fence, and its lobbers at the farm's two ends.
    pub(super) fn raise(&mut self, wave: Wave) {
        let counted = Breed::COMMON.into_iter().zip(wave);
        let mut breeds: Vec<_> =
            counted.flat_map(|(breed, n)| (0..n).map(move |_| breed)).collect();
        self.rng.shuffle(&mut breeds);
        breeds.truncate(CROWD_LIMIT.saturating_sub(self.enemies.len()));
        for pack in breeds.chunks(PACK_SIZE) {
            let pack_spot = self.spot_by_the_fence(0.5);
            for &breed in pack {
                let spot =
                    if breed == Breed::Lobber { self.spot_by_the_fence(0.0) } else { pack_spot };
                let aside = vec2(self.rng.range(-1.0, 1.0), self.rng.range(-1.0, 1.0));
                let enemy =
                    self.new_enemy(breed, self.map.open_ground_near(spot + aside * PACK_SPREAD));
                self.enemies.push(enemy);
            }
        }
    }

    /// A random spot near the fence, or the one across the map from it if the farmer is there.
    /// `long_side_odds` is the chance that it is at the top or the bottom.
    fn spot_by_the_fence(&mut self, long_side_odds: f32) -> Vec2 {
        let inside = self.map.bounds().grown(-PACK_SPREAD - TILE);
        let along = self.rng.range(-0.5, 0.5);
        let side = if self.rng.chance(0.5) { -0.5 } else { 0.5 };
        let share =
            if self.rng.chance(long_side_odds) { vec2(along, side) } else { vec2(side, along) };
        let offset = vec2(share.x * inside.size().x, share.y * inside.size().y);
        let is_clear = (inside.centre() + offset).distance(self.farmer.at) >= SPAWN_CLEARANCE;
        inside.centre() + if is_clear { offset } else { -offset }
    }
}
