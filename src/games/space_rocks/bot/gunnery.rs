//! How the bot picks a target, and when it fires.

use super::sight::{LONGEST_SHOT, Sight, Target};
use super::steering::{COMFORT, Helm};
use crate::engine::Least;
use crate::games::space_rocks::shot::Source;
use crate::games::space_rocks::space::{Body, Hazard, lead, wrapped};
use crate::games::space_rocks::tuning::{FASTEST_TURN, SHOT_RADIUS, SHOT_SPEED, SHOT_WEIGHT};
use crate::math::Vec2;

/// It fires when a shot would pass within this many pixels, and so misses now and then.
const AIM_SLACK: f32 = 7.0;
/// It closes on a target beyond this many pixels, at up to this many pixels a tick.
const CHASE_DISTANCE: f32 = 150.0;
const CHASE_SPEED: f32 = 1.2;
/// How many ticks of turning and flight it gives up to shoot first at what is urgent.
const URGENCY: f32 = 35.0;
/// A threat is what would come too close in this many ticks.
const THREAT_TICKS: u32 = 100;
/// A shot's curve round the star is taken as straight stretches of this many ticks.
const STRETCH: u32 = 8;

impl Sight<'_> {
    /// Turns on the target that is quickest to hit, and closes on it if the way is clear.
    pub(super) fn attack(&self) -> Helm {
        let Some(target) = self.targets.iter().least_by(|target| self.cost(target)) else {
            return Helm::default();
        };
        let aim = self.aim(target.hazard.body);
        let error = self.angle_to(aim);
        let chases = aim.length() > CHASE_DISTANCE
            && error.abs() < 4.0 * FASTEST_TURN
            && self.ship.body.velocity.dot(self.ship.facing()) < CHASE_SPEED
            && self.is_way_ahead_clear();
        Helm::turning(error, chases)
    }

    /// Whether a shot fired in the next tick would hit, or nearly hit, a target, and nothing that
    /// is too close to break.
    pub(super) fn would_hit(&self, helm: Helm) -> bool {
        let path = self.shot_path(helm);
        let is_on_path = |disc: Hazard, slack| {
            let passes = |&(start, shot): &(u32, Body)| {
                Hazard { body: disc.body.after(start), ..disc }.room(shot, STRETCH) < slack
            };
            path.iter().any(passes)
        };
        let mut too_close = self.game.world.rocks.iter().filter(|rock| self.is_too_close(rock));
        self.targets.iter().any(|target| is_on_path(target.hazard, AIM_SLACK))
            && !too_close.any(|rock| is_on_path(rock.hazard(), SHOT_RADIUS))
    }

    /// The next tick's shot at the start of each stretch of its flight, with its age then.
    fn shot_path(&self, helm: Helm) -> Vec<(u32, Body)> {
        let star = self.game.star();
        let mut ship = self.ship;
        ship.fly(helm.turn.signum() as f32, helm.thrust, star);
        let mut shot = self.game.shot_from(&ship, Source::Gun(self.seat), 0.0);
        let mut path = Vec::new();
        while shot.life >= STRETCH && shot.age < LONGEST_SHOT {
            path.push((shot.age, shot.body));
            for _ in 0..STRETCH {
                shot.fly(star);
            }
        }
        path
    }

    /// The ticks of turning and flight that a hit would take, less if it is urgent.
    fn cost(&self, target: &Target) -> f32 {
        let aim = self.aim(target.hazard.body);
        let ticks = self.angle_to(aim).abs() / FASTEST_TURN + aim.length() / SHOT_SPEED;
        let is_threat = target.hazard.room(self.ship.body, THREAT_TICKS) < COMFORT;
        if target.is_urgent || is_threat { ticks - URGENCY } else { ticks }
    }

    /// From the ship to where it must point, allowing for the target's course and the star's pull.
    fn aim(&self, target: Body) -> Vec2 {
        let straight = lead(self.ship.body.at, target, SHOT_SPEED);
        let Some(star) = self.game.star() else { return straight };
        let ticks = straight.length() / SHOT_SPEED;
        let pull = star.pull(wrapped(self.ship.body.at + straight / 3.0)) * SHOT_WEIGHT;
        straight - pull * (ticks * ticks / 2.0)
    }
}
