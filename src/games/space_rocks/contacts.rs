//! What touches what.
//!
//! Each piece goes into the broadphase once for each place where it shows, so what straddles an
//! edge collides on both sides. Pairs of boxes are then tested outline against outline.

use super::SpaceRocks;
use super::collisions::Interaction;
use super::hull::Hull;
use super::rules::Defence;
use super::space::{Hazard, SIZE, images};
use super::tuning::{BOUNCE_SHARE, SHOT_RADIUS};
use crate::collide::Aabb;
use crate::math::Vec2;

/// Something that collides, by its place in the game's lists. Contacts are settled in this order,
/// so a shot saves a ship from a rock that it breaks in the same tick.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Piece {
    Blast(usize),
    Shot(usize),
    EnemyShot(usize),
    Ship(usize),
    Saucer,
    Enemy(usize),
    Rock(usize),
    BossPart(usize),
    Star,
    Pickup(usize),
}

/// One of the places where a piece shows.
struct Image {
    piece: Piece,
    at: Vec2,
    /// No part of the piece is further from `at`, in pixels.
    reach: f32,
}

impl Image {
    /// The part of its box that is on the screen: nothing collides out of sight.
    fn bounds(&self) -> Aabb {
        let Aabb { min, max } = Aabb::centred(self.at, Vec2::splat(2.0 * self.reach));
        Aabb::new(min.clamp(Vec2::ZERO, SIZE), max.clamp(Vec2::ZERO, SIZE))
    }
}

/// Two pieces that touch. Of one piece's contacts, the nearest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Contact {
    pub(super) first: Piece,
    /// Between their centres, in pixels.
    distance: u32,
    pub(super) second: Piece,
    pub(super) interaction: Interaction,
}

impl SpaceRocks {
    /// All the contacts that something comes of, in an order that the broadphase has no part in.
    pub(super) fn contacts(&mut self) -> Vec<Contact> {
        let images = self.images();
        let boxes: Vec<Aabb> = images.iter().map(Image::bounds).collect();
        let mut contacts = Vec::new();
        for (a, b) in self.broadphase.pairs(&boxes).to_vec() {
            let mut pair = [&images[a as usize], &images[b as usize]];
            pair.sort_by_key(|image| image.piece);
            contacts.extend(self.contact(pair[0], pair[1]));
        }
        contacts.sort_unstable();
        // Two pieces that both straddle an edge touch on both sides of it.
        contacts.dedup_by_key(|contact| (contact.first, contact.second));
        contacts
    }

    /// A piece as a moving disc that holds it, or `None` if it is gone or touches nothing now.
    pub(super) fn disc(&self, piece: Piece) -> Option<Hazard> {
        match piece {
            Piece::Blast(index) => Some(self.world.blasts[index].disc),
            Piece::Shot(index) | Piece::EnemyShot(index) => {
                let shot = &self.world.shots[index];
                let radius = shot.body.velocity.length() + SHOT_RADIUS;
                (!shot.is_spent).then_some(Hazard { body: shot.body, radius })
            }
            Piece::Ship(seat) => self.ship_disc(seat),
            Piece::Saucer => Some(self.world.saucer?.hazard()),
            Piece::Enemy(index) => {
                let enemy = self.world.enemies.get(index)?;
                (enemy.health > 0 && enemy.is_solid()).then(|| enemy.hazard())
            }
            Piece::Rock(index) => {
                self.world.rocks.get(index).filter(|it| !it.is_gone).map(|it| it.hazard())
            }
            Piece::BossPart(index) => self.world.boss.as_ref()?.disc(index),
            Piece::Star => Some(self.star()?.hazard()),
            Piece::Pickup(index) => {
                Some(&self.world.pickups[index]).filter(|it| it.life > 0).map(|it| it.disc())
            }
        }
    }

    /// Where ships have no shields of their own, everything passes through one in its grace.
    fn ship_disc(&self, seat: usize) -> Option<Hazard> {
        let ship = self.ship(seat)?;
        let is_ghost = ship.grace > 0 && self.rules.defence == Defence::Hyperspace;
        (!is_ghost).then(|| ship.hazard())
    }

    fn contact(&self, first: &Image, second: &Image) -> Option<Contact> {
        let interaction = self.interaction(first.piece, second.piece)?;
        let distance = first.at.distance(second.at);
        let touches = match interaction {
            Interaction::Bounce => distance < (first.reach + second.reach) * BOUNCE_SHARE,
            _ => self.hull(first).touches(&self.hull(second), second.at - first.at),
        };
        let distance = distance as u32;
        touches.then_some(Contact {
            first: first.piece,
            distance,
            second: second.piece,
            interaction,
        })
    }

    fn pieces(&self) -> Vec<Piece> {
        let mut pieces = vec![Piece::Saucer, Piece::Star];
        for (index, shot) in self.world.shots.iter().enumerate() {
            let is_players = shot.owner().is_some();
            pieces.push(if is_players { Piece::Shot(index) } else { Piece::EnemyShot(index) });
        }
        pieces.extend((0..self.world.blasts.len()).map(Piece::Blast));
        pieces.extend((0..self.players.len()).map(Piece::Ship));
        pieces.extend((0..self.world.enemies.len()).map(Piece::Enemy));
        pieces.extend((0..self.world.rocks.len()).map(Piece::Rock));
        pieces.extend(
            self.world.boss.iter().flat_map(|boss| 0..boss.parts.len()).map(Piece::BossPart),
        );
        pieces.extend((0..self.world.pickups.len()).map(Piece::Pickup));
        pieces
    }

    /// All that can collide now. A saucer does not wrap at the sides.
    fn images(&self) -> Vec<Image> {
        let mut all = Vec::new();
        for piece in self.pieces() {
            let Some(Hazard { body, radius }) = self.disc(piece) else { continue };
            let places =
                images(body.at, radius).filter(|at| piece != Piece::Saucer || at.x == body.at.x);
            all.extend(places.map(|at| Image { piece, at, reach: radius }));
        }
        all
    }

    /// A piece's outline. Those that have none of their own are round.
    fn hull(&self, image: &Image) -> Hull {
        let own = match image.piece {
            Piece::Shot(index) | Piece::EnemyShot(index) => Some(self.world.shots[index].hull()),
            Piece::Ship(seat) => self.ship(seat).filter(|it| !it.is_shielded()).map(|it| it.hull()),
            Piece::Saucer => self.world.saucer.map(|saucer| saucer.hull()),
            Piece::Rock(index) => Some(self.world.rocks[index].hull()),
            _ => None,
        };
        own.unwrap_or_else(|| Hull::disc(image.reach))
    }
}
