//! Space Rocks: ships adrift among rocks that split when they are shot, on a screen that wraps.

mod arrival;
mod boss;
mod bot;
mod campaign;
mod collisions;
mod contacts;
mod damage;
mod descriptor;
mod draw;
mod duel;
mod ending;
mod enemy;
mod event;
mod feedback;
mod front;
mod gun;
mod hull;
mod level;
mod medals;
mod options;
mod paint;
mod pickup;
mod player;
mod report;
mod rock;
mod rules;
mod saucer;
mod sector;
mod ship;
mod shot;
mod space;
mod star;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod twist;
mod visits;

use serde::Serialize;

use boss::Boss;
use campaign::Bonus;
use damage::Blast;
pub(super) use descriptor::DESCRIPTOR;
use ending::Scene;
use enemy::Enemy;
use event::Event;
use level::Level;
use options::Options;
use pickup::{Pickup, Supplies};
use player::Player;
use rock::Rock;
use rules::{Mode, Rules};
use saucer::Saucer;
use sector::Sector;
use shot::Shot;
use space::Hazard;
use tally::Tally;
use visits::Visits;

use crate::collide::SpatialHash;
use crate::engine::{Board, Entity, Game, Outbox, Outcome, Score, Scratch};
use crate::engine::{Seat, Setup, Stat, TickInput};
use crate::math::Rng;

type Out = Outbox<Event>;

/// The whole state of a game.
#[derive(Clone, Serialize)]
pub(crate) struct SpaceRocks {
    options: Options,
    rules: Rules,
    ticks: u64,
    rng: Rng,
    scene: Scene,
    outcome: Option<Outcome>,
    /// Whether the ending has been reached. The run is then won, however it ends.
    has_won: bool,
    score: Score,
    tally: Tally,
    /// The ships that the players have between them, counting those in play. A duel has no limit.
    lives: u32,
    level: Level,
    /// Where play is, in every mode but `classic`.
    sector: Option<Sector>,
    bonus: Bonus,
    /// One for each seat, and then one for each ship that the computer flies in a duel.
    players: Vec<Player>,
    world: World,
    visits: Visits,
    supplies: Supplies,
    #[serde(skip)]
    broadphase: Scratch<SpatialHash>,
}

/// All that moves on the screen, apart from the ships.
#[derive(Clone, Default, Serialize)]
struct World {
    rocks: Vec<Rock>,
    shots: Vec<Shot>,
    /// Those of this tick. None outlasts the tick's collisions.
    blasts: Vec<Blast>,
    saucer: Option<Saucer>,
    enemies: Vec<Enemy>,
    boss: Option<Boss>,
    pickups: Vec<Pickup>,
}

impl Game for SpaceRocks {
    type Options = Options;
    type Event = Event;
    type Bot = bot::Pilot;

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let mut game = Self::empty(setup.options.applied()?, setup.seed);
        game.launch_first_ships();
        game.fill_field();
        game.visits.schedule(game.level.number, &mut game.rng);
        Ok(game)
    }

    fn tick(&mut self, input: &TickInput, out: &mut Out) {
        self.read_controls(input);
        self.ticks += 1;
        match self.scene {
            Scene::Play => self.play(out),
            Scene::Ending(story) => self.tell_ending(story),
            Scene::Choice(choice) => self.offer_to_fly_on(choice, out),
        }
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn seats(&self) -> Vec<Seat> {
        Seat::players(self.options.players)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn score(&self) -> u64 {
        self.score.points
    }

    fn stats(&self) -> Vec<Stat> {
        report::stats(self)
    }

    fn entities(&self) -> Vec<Entity> {
        report::entities(self)
    }

    fn board(&self) -> Option<Board> {
        self.options.board()
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.broadphase
    }
}

impl SpaceRocks {
    /// A game with nothing on the field yet.
    fn empty(options: Options, seed: u64) -> Self {
        let rules = Rules::of(options);
        Self {
            options,
            rules,
            ticks: 0,
            rng: Rng::new(seed),
            scene: Scene::Play,
            outcome: None,
            has_won: false,
            score: Score::default(),
            tally: Tally::default(),
            lives: rules.first_lives,
            level: Level::new(options.level, 0),
            sector: options.first_sector(),
            bonus: Bonus::default(),
            players: vec![Player::default(); options.ships],
            world: World::default(),
            visits: Visits::new(rules.first_menace),
            supplies: Supplies::default(),
            broadphase: Scratch::default(),
        }
    }

    /// A tick in which the world moves.
    fn play(&mut self, out: &mut Out) {
        self.tally.tick();
        self.move_rocks(out);
        self.fly_ships(out);
        self.fly_saucer(out);
        self.fly_enemies(out);
        self.run_boss(out);
        self.move_shots();
        self.world.pickups.retain_mut(Pickup::drift);
        self.collide(out);
        match self.options.mode {
            Mode::Classic => self.advance_level(out),
            Mode::Deluxe => self.advance_campaign(out),
            Mode::Duel => self.advance_duel(out),
        }
        self.admit_saucer(out);
        self.bring_back_ships(out);
    }

    /// The rocks and the star: what drifts or stands in the way, and does not aim.
    fn obstacles(&self) -> Vec<Hazard> {
        let star = self.star().map(|star| star.hazard());
        self.world.rocks.iter().map(Rock::hazard).chain(star).collect()
    }

    /// All that can kill a player, apart from the other players.
    fn hazards(&self) -> Vec<Hazard> {
        let mut hazards = self.obstacles();
        hazards.extend(self.world.saucer.map(|saucer| saucer.hazard()));
        hazards.extend(
            self.world.shots.iter().filter(|shot| shot.owner().is_none()).map(Shot::hazard),
        );
        hazards.extend(self.world.enemies.iter().map(Enemy::hazard));
        hazards.extend(self.world.boss.iter().flat_map(Boss::hazards));
        hazards
    }
}
