//! What touches what, and what comes of it.
//!
//! Each piece goes into the broadphase once for each place where it shows, so what straddles an
//! edge collides on both sides. Pairs of boxes are then tested outline against outline.

use super::hull::Hull;
use super::shot::Side;
use super::space::{SIZE, images};
use super::tuning::{POINTS_FOR_A_LIFE, SHIP_RADIUS, SHOT_RADIUS};
use super::twist::Twist;
use super::{Event, Out, SpaceRocks};
use crate::collide::Aabb;
use crate::math::Vec2;

/// Something that collides, by its place in the game's lists. Contacts are settled in this order,
/// so a shot saves the ship from a rock that it breaks in the same tick.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    Shot(usize),
    EnemyShot(usize),
    Ship,
    Saucer,
    Rock(usize),
}

impl Piece {
    /// Whether it and a piece later in the order destroy each other when they touch.
    fn harms(self, later: Self) -> bool {
        matches!(
            (self, later),
            (Self::Shot(_) | Self::Ship, Self::Saucer | Self::Rock(_))
                | (Self::EnemyShot(_), Self::Ship | Self::Rock(_))
                | (Self::Saucer, Self::Rock(_))
        )
    }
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
struct Contact {
    striker: Piece,
    /// Between their centres, in pixels.
    distance: u32,
    struck: Piece,
}

impl SpaceRocks {
    /// Destroys the pieces that touch, in pairs: none takes part in two collisions.
    pub(super) fn collide(&mut self, out: &mut Out) {
        let mut destroyed = Vec::new();
        for Contact { striker, struck, .. } in self.contacts() {
            if !destroyed.contains(&striker) && !destroyed.contains(&struck) {
                destroyed.extend([striker, struck]);
                self.destroy(struck, matches!(striker, Piece::Shot(_)), out);
                self.destroy(striker, false, out);
            }
        }
        for index in (0..self.rocks.len()).rev() {
            if destroyed.contains(&Piece::Rock(index)) {
                self.rocks.remove(index);
            }
        }
        for index in (0..self.shots.len()).rev() {
            if destroyed.contains(&self.shot_piece(index)) {
                self.shots.remove(index);
            }
        }
    }

    fn contacts(&mut self) -> Vec<Contact> {
        let images = self.images();
        let boxes: Vec<Aabb> = images.iter().map(Image::bounds).collect();
        let mut contacts = Vec::new();
        for (a, b) in self.broadphase.pairs(&boxes).to_vec() {
            let (a, b) = (&images[a as usize], &images[b as usize]);
            let (a, b) = if a.piece < b.piece { (a, b) } else { (b, a) };
            if a.piece.harms(b.piece)
                && let (Some(first), Some(second)) = (self.hull(a.piece), self.hull(b.piece))
                && first.touches(&second, b.at - a.at)
            {
                let distance = a.at.distance(b.at) as u32;
                let contact = Contact { striker: a.piece, distance, struck: b.piece };
                contacts.insert(contacts.partition_point(|other| *other < contact), contact);
            }
        }
        contacts
    }

    /// All that can collide now. A shielded ship cannot.
    fn images(&self) -> Vec<Image> {
        let mut all = Vec::new();
        let mut add = |piece, at, reach| {
            all.extend(images(at, reach).map(|at| Image { piece, at, reach }));
        };
        for (index, shot) in self.shots.iter().enumerate() {
            add(self.shot_piece(index), shot.body.at, shot.body.velocity.length() + SHOT_RADIUS);
        }
        for (index, rock) in self.rocks.iter().enumerate() {
            add(Piece::Rock(index), rock.body.at, rock.size.tuning().radius);
        }
        if let Some(ship) = self.ship.filter(|ship| ship.shield == 0) {
            add(Piece::Ship, ship.body.at, SHIP_RADIUS);
        }
        if let Some(saucer) = self.saucer {
            let reach = saucer.size.tuning().radius;
            all.extend(saucer.images(reach).map(|at| Image { piece: Piece::Saucer, at, reach }));
        }
        all
    }

    fn shot_piece(&self, index: usize) -> Piece {
        match self.shots[index].side {
            Side::Player => Piece::Shot(index),
            Side::Enemy => Piece::EnemyShot(index),
        }
    }

    fn hull(&self, piece: Piece) -> Option<Hull> {
        Some(match piece {
            Piece::Shot(index) | Piece::EnemyShot(index) => self.shots[index].hull(),
            Piece::Ship => self.ship?.hull(),
            Piece::Saucer => self.saucer?.hull(),
            Piece::Rock(index) => self.rocks[index].hull(),
        })
    }

    /// All that follows from a piece's end. Shots and rocks keep their places in their lists.
    fn destroy(&mut self, piece: Piece, scores: bool, out: &mut Out) {
        match piece {
            Piece::Shot(_) | Piece::EnemyShot(_) => {}
            Piece::Ship => self.lose_ship(out),
            Piece::Saucer => {
                let Some(saucer) = self.saucer.take() else { return };
                let points = scores.then_some(saucer.size.tuning().points);
                out.emit(Event::SaucerDestroyed { size: saucer.size, at: saucer.body.at, points });
                self.award(points, out);
            }
            Piece::Rock(index) => {
                let rock = self.rocks[index];
                let points = scores.then_some(rock.size.tuning().points);
                self.rocks.extend(rock.halves(self.level.pace(), &mut self.rng).iter().flatten());
                out.emit(Event::RockDestroyed { size: rock.size, at: rock.body.at, points });
                self.award(points, out);
            }
        }
    }

    fn award(&mut self, points: Option<u32>, out: &mut Out) {
        let lives = self.score.add(points.unwrap_or(0), POINTS_FOR_A_LIFE);
        if self.twist == Twist::OneShip {
            return;
        }
        for _ in 0..lives {
            self.lives += 1;
            out.emit(Event::ExtraLife);
        }
    }

    fn lose_ship(&mut self, out: &mut Out) {
        let Some(ship) = self.ship.take() else { return };
        self.lives -= 1;
        self.absence = 0;
        out.emit(Event::PlayerDestroyed { at: ship.body.at, angle: ship.angle });
        if self.lives == 0 {
            out.emit(Event::Lose);
        }
    }
}
