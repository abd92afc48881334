//! What comes of each contact.

use super::contacts::{Contact, Piece};
use super::damage::{Hit, Weapon};
use super::enemy::EnemyKind;
use super::event::{RockEvent, ShipEvent};
use super::pickup::Prize;
use super::rock::Material;
use super::shot::{Shot, Source};
use super::space::{Body, way, wrapped};
use super::tuning::*;
use super::{Event, Out, SpaceRocks};
use crate::math::Vec2;

/// What happens when two pieces touch. "First" and "second" are in the order of [`Piece`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Interaction {
    /// The first is a shot, and is spent on the second.
    Strike,
    /// The first is a blast.
    Blast,
    /// Each is hit by the other.
    Crash,
    /// One is steel, which hits the other and flies on.
    Crush,
    Bounce,
    /// The second is the star, which swallows the first.
    Burn,
    /// The second is a pickup.
    Collect,
}

impl SpaceRocks {
    /// Settles the contacts in order. What one has destroyed takes no part in the later ones.
    pub(super) fn collide(&mut self, out: &mut Out) {
        for contact in self.contacts() {
            if let (Some(first), Some(second)) =
                (self.disc(contact.first), self.disc(contact.second))
            {
                let heading = way(first.body.at, second.body.at).normalized();
                self.settle(&contact, heading, out);
            }
        }
        self.world.blasts.clear();
        self.world.shots.retain(|shot| !shot.is_spent);
        self.world.rocks.retain(|rock| !rock.is_gone);
        self.world.enemies.retain(|enemy| enemy.health > 0);
        self.world.pickups.retain(|pickup| pickup.life > 0);
    }

    /// What would come of two pieces touching, if anything. `first` is the earlier in the order.
    pub(super) fn interaction(&self, first: Piece, second: Piece) -> Option<Interaction> {
        use Piece::*;
        match (first, second) {
            _ if first == second => None,
            (Blast(_), Ship(_) | Saucer | Enemy(_) | Rock(_) | BossPart(_)) => {
                Some(Interaction::Blast)
            }
            (Shot(index) | EnemyShot(index), _) => {
                self.can_strike(&self.world.shots[index], second).then_some(Interaction::Strike)
            }
            (Ship(seat), _) => Some(self.ship_interaction(seat, second)),
            (Saucer | Enemy(_) | Rock(_), Star) => Some(Interaction::Burn),
            (Saucer | Enemy(_) | Rock(_), Rock(_) | BossPart(_)) if self.crushes(first, second) => {
                Some(Interaction::Crush)
            }
            (Saucer, Rock(_)) => Some(Interaction::Crash),
            // A mothership's rocks start inside it.
            (Rock(index), BossPart(_)) if self.world.rocks[index].age < LAUNCH_TICKS => None,
            (Enemy(_) | Rock(_), Enemy(_) | Rock(_) | BossPart(_)) => {
                self.rules.rocks_bounce.then_some(Interaction::Bounce)
            }
            _ => None,
        }
    }

    fn can_strike(&self, shot: &Shot, target: Piece) -> bool {
        match (shot.owner(), target) {
            (_, Piece::Star) | (None, Piece::Ship(_)) => true,
            (None, Piece::Rock(_)) => shot.source != Source::Ice,
            (Some(owner), Piece::Ship(seat)) => self.rules.is_versus && owner != seat,
            (Some(_), Piece::Pickup(index)) => self.world.pickups[index].prize == Prize::Comet,
            (Some(_), Piece::Saucer | Piece::Enemy(_) | Piece::Rock(_) | Piece::BossPart(_)) => {
                true
            }
            _ => false,
        }
    }

    /// A mothership that is coming in or breaking up only shoves a ship aside.
    fn ship_interaction(&self, seat: usize, other: Piece) -> Interaction {
        match other {
            Piece::Pickup(_) => Interaction::Collect,
            Piece::Ship(_) => Interaction::Bounce,
            Piece::BossPart(_) if self.world.boss.as_ref().is_some_and(|it| !it.is_solid()) => {
                Interaction::Bounce
            }
            Piece::Enemy(index) if self.world.enemies[index].kind == EnemyKind::Mine => {
                Interaction::Crash
            }
            _ if self.ship(seat).is_some_and(|ship| ship.is_shielded()) => Interaction::Bounce,
            _ => Interaction::Crash,
        }
    }

    /// Whether one of two pieces is steel, and the other gives way to it. Steel spares a rock that
    /// has only just split off, and harms a mothership only when a player has pushed it.
    fn crushes(&self, first: Piece, second: Piece) -> bool {
        let gives_way = |piece, steel| match piece {
            Piece::Rock(index) => {
                !self.is_steel(piece) && self.world.rocks[index].age > CRUSH_GRACE
            }
            Piece::BossPart(_) => self.owner(steel).is_some(),
            _ => true,
        };
        (self.is_steel(first) && gives_way(second, first))
            || (self.is_steel(second) && gives_way(first, second))
    }

    fn is_steel(&self, piece: Piece) -> bool {
        matches!(piece, Piece::Rock(index) if self.world.rocks[index].material == Material::Steel)
    }

    /// The seat that set a piece on its way.
    fn owner(&self, piece: Piece) -> Option<usize> {
        match piece {
            Piece::Blast(index) => self.world.blasts[index].owner,
            Piece::Rock(index) => self.world.rocks[index].owner,
            _ => None,
        }
    }

    /// `heading` is the unit vector from the first piece to the second.
    fn settle(&mut self, contact: &Contact, heading: Vec2, out: &mut Out) {
        let Contact { first, second, interaction, .. } = *contact;
        match (interaction, first, second) {
            (Interaction::Strike, Piece::Shot(index) | Piece::EnemyShot(index), _) => {
                self.strike(index, second, out);
            }
            (Interaction::Blast, ..) => {
                self.damage(
                    second,
                    Hit { by: self.owner(first), weapon: Weapon::Blast, heading },
                    out,
                );
            }
            (Interaction::Crash, ..) => self.crash(first, second, heading, out),
            (Interaction::Crush, ..) if self.is_steel(first) => {
                self.crush(first, second, heading, out)
            }
            (Interaction::Crush, ..) => self.crush(second, first, -heading, out),
            (Interaction::Bounce, ..) => self.bounce(first, second, out),
            (Interaction::Burn, ..) => self.burn(first, out),
            (Interaction::Collect, Piece::Ship(seat), Piece::Pickup(index)) => {
                self.collect(seat, index, out);
            }
            (Interaction::Strike | Interaction::Collect, ..) => {}
        }
    }

    fn strike(&mut self, index: usize, target: Piece, out: &mut Out) {
        self.world.shots[index].is_spent = true;
        let shot = self.world.shots[index];
        let heading = shot.body.velocity.normalized();
        let is_hit =
            self.damage(target, Hit { by: shot.owner(), weapon: Weapon::Shot, heading }, out);
        let is_counted = matches!(shot.source, Source::Gun(seat) if seat < self.options.players);
        self.tally.aim.hit += u32::from(is_hit && is_counted);
        if !is_hit {
            out.emit(Event::Ship(ShipEvent::ShotDeflected, shot.body.at));
        }
    }

    /// Ramming scores nothing, but whoever pushed a rock into a ship has the kill.
    fn crash(&mut self, first: Piece, second: Piece, heading: Vec2, out: &mut Out) {
        let by = self.owner(second);
        self.damage(second, Hit { by: None, weapon: Weapon::Hull, heading }, out);
        self.damage(first, Hit { by, weapon: Weapon::Hull, heading: -heading }, out);
    }

    /// A mothership takes one hit from the steel, and throws it back.
    fn crush(&mut self, steel: Piece, victim: Piece, heading: Vec2, out: &mut Out) {
        let hit = Hit { by: self.owner(steel), weapon: Weapon::Steel, heading };
        if let (Piece::Rock(index), Piece::BossPart(_)) = (steel, victim) {
            self.world.rocks[index].owner = None;
            self.bounce(steel, victim, out);
        }
        self.damage(victim, hit, out);
    }

    /// An elastic collision of two discs, which also eases them apart.
    fn bounce(&mut self, first: Piece, second: Piece, out: &mut Out) {
        let Some(a) = self.disc(first) else { return };
        let Some(b) = self.disc(second) else { return };
        let normal = way(a.body.at, b.body.at).normalized();
        let closing = (a.body.velocity - b.body.velocity).dot(normal).max(0.0);
        let total = self.inverse_mass(first) + self.inverse_mass(second);
        for (piece, away) in [(first, -normal), (second, normal)] {
            let share = self.inverse_mass(piece) / total;
            if let Some(body) = self.movable_body(piece) {
                body.velocity += away * (2.0 * closing * share);
                body.at = wrapped(body.at + away * (BOUNCE_NUDGE * share));
            }
        }
        let at = wrapped(a.body.at + normal * a.radius);
        match first {
            _ if closing < FAINT_BOUNCE => {}
            Piece::Ship(seat) => self.knock_shield(seat, at, out),
            _ => out.emit(Event::Rock(RockEvent::Bounced, at)),
        }
    }

    /// One over a piece's mass, where a small rock has 1. It is 0 for what a bounce does not move.
    fn inverse_mass(&self, piece: Piece) -> f32 {
        match piece {
            Piece::Ship(_) | Piece::Enemy(_) => 1.0 / CRAFT_MASS,
            Piece::Rock(index) => 1.0 / self.world.rocks[index].size.tuning().mass,
            _ => 0.0,
        }
    }

    fn movable_body(&mut self, piece: Piece) -> Option<&mut Body> {
        match piece {
            Piece::Ship(seat) => self.players[seat].ship.as_mut().map(|ship| &mut ship.body),
            Piece::Enemy(index) => Some(&mut self.world.enemies[index].body),
            Piece::Rock(index) => Some(&mut self.world.rocks[index].body),
            _ => None,
        }
    }

    fn burn(&mut self, piece: Piece, out: &mut Out) {
        let Some(disc) = self.disc(piece) else { return };
        match piece {
            Piece::Rock(index) => self.world.rocks[index].is_gone = true,
            Piece::Enemy(index) => self.world.enemies[index].health = 0,
            _ => self.world.saucer = None,
        }
        out.emit(Event::Rock(RockEvent::Burned, disc.body.at));
    }
}
