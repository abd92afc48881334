//! The exact tests: against stepping and sampling, and at their edges.

use super::*;

const WEDGE: Triangle = Triangle::new(vec2(0.0, 0.0), vec2(10.0, 0.0), vec2(0.0, 10.0));

/// Checks a sweep against the first of a thousand steps at which `overlaps_after` holds.
fn check_sweep(swept: Option<f32>, overlaps_after: impl Fn(f32) -> bool) -> bool {
    let stepped = (0..=1000).map(|step| step as f32 / 1000.0).find(|&t| overlaps_after(t));
    match (swept, stepped) {
        (Some(swept), Some(stepped)) => assert!((stepped - swept).abs() < 0.0011),
        _ => assert_eq!(swept, stepped),
    }
    swept.is_some()
}

#[test]
fn sweeps_agree_with_small_steps() {
    let rng = &mut Rng::new(2);
    let mut hits = 0;
    for _ in 0..200 {
        let a = point(rng, 20.0);
        let b = point(rng, 20.0);
        let motion = point(rng, 60.0);
        let mover = square(a.x, a.y, 6.0);
        let wall = square(b.x, b.y, 11.0);
        let ball = |t| Circle::new(a + motion * t, 3.0);
        let rock = Circle::new(b, 7.0);
        let box_hit =
            check_sweep(mover.sweep(motion, wall), |t| mover.moved(motion * t).overlaps(wall));
        let ball_hit = check_sweep(ball(0.0).sweep(motion, rock), |t| ball(t).overlaps(rock));
        hits += u32::from(box_hit) + u32::from(ball_hit);
    }
    assert!((50..350).contains(&hits));
}

#[test]
fn touching_boxes_collide_only_when_pushed_together() {
    let a = square(0.0, 0.0, 4.0);
    let b = square(4.0, 0.0, 4.0);
    assert!(!a.overlaps(b));
    let sweeps = [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), Vec2::ZERO, vec2(f32::NAN, 0.0)];
    assert_eq!(sweeps.map(|motion| a.sweep(motion, b)), [Some(0.0), None, None, None, None]);
}

#[test]
fn a_triangle_is_more_than_its_bounds() {
    assert!(
        WEDGE.overlaps_box(square(4.0, 4.0, 3.0)) && !WEDGE.overlaps_box(square(6.0, 6.0, 3.0))
    );
    assert!(
        WEDGE.overlaps_box(square(-50.0, -50.0, 99.0)) && WEDGE.overlaps_box(square(1.0, 1.0, 1.0))
    );
    let hits = |x, y, radius| WEDGE.overlaps_circle(Circle::new(vec2(x, y), radius));
    assert!(hits(2.0, 2.0, 0.5) && hits(7.0, 7.0, 3.0) && !hits(7.0, 7.0, 2.5));
    let opposite = |at: f32| Triangle::new(vec2(at, at), vec2(20.0, 9.0), vec2(9.0, 20.0));
    assert!(WEDGE.overlaps(opposite(4.0)) && !WEDGE.overlaps(opposite(6.0)));
    assert!(!WEDGE.overlaps(opposite(f32::NAN)) && !hits(f32::NAN, 1.0, 1.0));
}

#[test]
fn segments_agree_with_their_points() {
    let rng = &mut Rng::new(3);
    let target = square(-4.0, -2.0, 9.0);
    let disc = Circle::new(Vec2::ZERO, 6.0);
    for _ in 0..150 {
        let line = Segment::new(point(rng, 20.0), point(rng, 20.0));
        let mut points = (0..=4000).map(|step| line.from.lerp(line.to, step as f32 / 4000.0));
        let in_wedge = |at: Vec2| at.x >= 0.0 && at.y >= 0.0 && at.x + at.y <= 10.0;
        assert_eq!(line.overlaps_box(target), points.clone().any(|at| target.contains(at)));
        assert_eq!(line.overlaps_circle(disc), points.clone().any(|at| at.length() < 6.0));
        assert_eq!(line.overlaps_triangle(WEDGE), points.any(in_wedge));
    }
}

#[test]
fn collapsed_shapes_are_lines_and_points() {
    let dot = |x, y| Segment::new(vec2(x, y), vec2(x, y));
    assert!(dot(1.0, 1.0).overlaps_triangle(WEDGE) && !dot(9.0, 9.0).overlaps_triangle(WEDGE));
    assert!(dot(1.0, 1.0).overlaps_circle(Circle::new(Vec2::ZERO, 2.0)));
    let flat = Triangle::new(Vec2::ZERO, vec2(1.0, 0.0), vec2(2.0, 0.0));
    assert!(flat.contains(vec2(1.5, 0.0)) && !flat.contains(vec2(3.0, 0.0)));
}
