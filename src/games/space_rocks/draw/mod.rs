//! The picture of play, from back to front.

mod backdrop;
mod boss;
mod enemies;
mod hud;
mod notices;
mod rocks;
mod ships;

pub(super) use self::enemies::saucer_light;
use super::ending::Scene;
use super::rock::Material;
use super::{Event, SpaceRocks, feedback};
use crate::assets::palette::RED;
use crate::assets::space_rocks as art;
use crate::engine::{Count, Effects, Picture, Show, Soundscape, View};
use crate::gfx::Color;
use crate::math::Vec2;
use crate::ui::Canvas;

const FULL_SIZE: Vec2 = Vec2::splat(1.0);
/// How far from a craft's or a shot's centre anything of it is drawn, in pixels.
const REACH: f32 = 40.0;

impl Show for SpaceRocks {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        match self.scene {
            Scene::Play => self.draw_play(canvas, view),
            Scene::Ending(story) => notices::draw_story(story, canvas, view),
            Scene::Choice(choice) => notices::draw_choice(self, choice, canvas, view),
        }
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        feedback::react(self, *event, effects);
    }

    fn soundscape(&self) -> Soundscape {
        feedback::soundscape(self)
    }

    fn ambience(&self, effects: &mut Effects) {
        feedback::ambience(self, effects);
    }

    fn headline(&self) -> Option<(String, Color)> {
        let seat = self.winner()?;
        if seat >= self.options.players {
            return Some(("THE BOT WINS".into(), RED[3]));
        }
        let headline = format!("PLAYER {} WINS", seat + 1);
        (self.options.players > 1).then(|| (headline, self.paint(seat).tones()[2]))
    }

    fn counts(&self) -> Vec<Count> {
        if self.rules.is_versus {
            return self.kill_counts();
        }
        let count = |material: Material, label, sheet, frame| {
            let number = self.tally.rocks[material as usize];
            Count::new(Picture::still(sheet, frame), label, number)
        };
        let mut all = vec![count(Material::Stone, "Stone broken", art::ROCK_SMALL, 0)];
        if self.sector.is_some() {
            all.push(count(Material::Ice, "Ice shattered", art::MATERIALS_SMALL, 0));
            all.push(count(Material::Explosive, "Explosives set off", art::MATERIALS_SMALL, 2));
            all.push(count(Material::Steel, "Crushed with steel", art::MATERIALS_SMALL, 4));
        }
        all
    }
}

impl SpaceRocks {
    fn kill_counts(&self) -> Vec<Count> {
        let count = |seat: usize| {
            let label = format!("Kills of ship {}", seat + 1);
            Count::new(self.paint(seat).picture(), label, self.players[seat].kills)
        };
        (0..self.players.len()).map(count).collect()
    }

    /// The plates and the banners go beneath the field, so that they hide no danger.
    fn draw_play(&self, canvas: &mut Canvas, view: &View) {
        backdrop::draw(self, canvas, view.effects.clock);
        hud::draw_plates(self, canvas);
        notices::draw_beneath(self, canvas, view);
        canvas.looking_from(view.effects.jolt(), |canvas| self.draw_field(canvas, view));
        hud::draw(self, canvas);
        notices::draw_above(self, canvas, view);
    }

    /// Once the game has ended and stands still, its pieces are drawn as if they coasted on.
    fn draw_field(&self, canvas: &mut Canvas, view: &View) {
        let clock = view.effects.clock;
        let coast = view.since_end;
        ships::draw_waiting(self, canvas, clock);
        if let Some(boss) = &self.world.boss {
            boss::draw(self, boss, canvas, clock);
        }
        for pickup in &self.world.pickups {
            rocks::draw_pickup(canvas, pickup, clock);
        }
        for rock in &self.world.rocks {
            rocks::draw(canvas, rock, self.sector, coast);
        }
        view.effects.draw(canvas);
        enemies::draw(self, canvas, clock, coast);
        ships::draw(self, canvas, view);
        for shot in self.world.shots.iter().filter(|shot| shot.life >= coast) {
            ships::draw_shot(self, canvas, shot, clock, coast);
        }
    }
}
