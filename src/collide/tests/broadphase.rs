//! The spatial hash against brute force, on ordinary scenes and on degenerate ones.

use super::*;
use crate::math::powf;
use crate::math::simd::Path;

const KINDS: u64 = 15;
const SEEDS: u64 = 20 * KINDS;
const SPECIAL_VALUES: [f32; 10] =
    [0.0, -0.0, 1e-42, 1.0, -3e9, f32::MAX, f32::MIN, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];

/// Up to 1400 boxes, of a kind that goes by the seed.
fn scene(seed: u64, rng: &mut Rng) -> Vec<Aabb> {
    let count = rng.below(1400) >> rng.below(6);
    let world = powf(10.0, rng.range(1.0, 3.5));
    (0..count).map(|_| random_box(seed % KINDS, rng, world)).collect()
}

fn random_box(kind: u64, rng: &mut Rng, world: f32) -> Aabb {
    let Vec2 { x, y } = point(rng, world);
    let is_other = rng.chance(0.5);
    match kind {
        0 => square(x, y, 16.0),
        1 => square(x, y, if rng.chance(0.05) { 256.0 } else { 8.0 }),
        2 => square(x, y, powf(2.0, rng.range(-8.0, 12.0))),
        // Tiles that touch, and points and lines on their edges.
        3 => square(on_tile(x), on_tile(y), rng.below(3) as f32 * 8.0),
        4 => square(x + if is_other { 1e9 } else { 0.0 }, y, 100.0),
        5 => Aabb::centred(vec2(x, y), vec2(rng.range(-5.0, 300.0), rng.range(-1.0, 4.0))),
        6 => square(x * 1e-20, y * 1e-20, 1e-19),
        7 => square(x * 1e34, 7.0, 1e35),
        8 => square(x, y, 4.0 / powf(1.0 - rng.unit(), 0.6)),
        9 if is_other => Aabb::centred(vec2(x, y), vec2(2.0, world * powf(rng.unit(), 9.0))),
        9 => Aabb::centred(vec2(x, y), vec2(world * powf(rng.unit(), 9.0), 2.0)),
        10 if is_other => square(x / 1000.0, y / 1000.0, 0.02),
        11 => square(y / world, x * 9.0, 16.0),
        12 if is_other => Aabb::default(),
        13 if rng.chance(0.9) => square(f32::NAN, y, 20.0),
        10 | 12 | 13 => square(x, y, 20.0),
        _ => odd_box(rng, square(x, y, 20.0)),
    }
}

fn on_tile(at: f32) -> f32 {
    (at / 8.0).floor() * 8.0
}

fn odd_box(rng: &mut Rng, Aabb { min, max }: Aabb) -> Aabb {
    let mut spoil = |edge| if rng.chance(0.1) { *rng.pick(&SPECIAL_VALUES).unwrap() } else { edge };
    Aabb::new(vec2(spoil(min.x), spoil(min.y)), vec2(spoil(max.x), spoil(max.y)))
}

fn brute_force(a: &[Aabb], b: &[Aabb]) -> Vec<(u32, u32)> {
    let all = (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j)));
    all.filter(|&(i, j)| a[i].overlaps(b[j])).map(|(i, j)| (i as u32, j as u32)).collect()
}

/// What `ask` gets, sorted, once a used hash on every path has given it in a new one's order.
fn agreed<T: Ord>(used: &mut [SpatialHash], ask: impl Fn(&mut SpatialHash) -> Vec<T>) -> Vec<T> {
    let mut answer = ask(&mut SpatialHash::default());
    for hash in used {
        assert!(ask(hash) == answer, "the order differs");
    }
    answer.sort_unstable();
    answer
}

fn on_every_path() -> Vec<SpatialHash> {
    Path::available().map(SpatialHash::on).collect()
}

#[test]
fn pairs_are_those_of_brute_force() {
    let mut hashes = on_every_path();
    for seed in 0..SEEDS {
        let boxes = scene(seed, &mut Rng::new(seed));
        let mut expected = brute_force(&boxes, &boxes);
        expected.retain(|(i, j)| i < j);
        assert!(agreed(&mut hashes, |hash| hash.pairs(&boxes).to_vec()) == expected, "seed {seed}");
    }
}

#[test]
fn pairs_between_groups_are_those_of_brute_force() {
    let mut hashes = on_every_path();
    for seed in 0..SEEDS {
        let rng = &mut Rng::new(seed);
        let a = scene(seed, rng);
        let b = scene(seed + seed % 2 * seed / KINDS, rng);
        let found = agreed(&mut hashes, |hash| hash.pairs_between(&a, &b).to_vec());
        assert!(found == brute_force(&a, &b), "seed {seed}");
    }
}

#[test]
fn queries_find_what_brute_force_does() {
    let mut hashes = on_every_path();
    for seed in 0..SEEDS {
        let rng = &mut Rng::new(seed);
        let boxes = scene(seed, rng);
        let areas = scene(seed + seed % 2 * seed / KINDS, rng);
        let found = agreed(&mut hashes, |hash| {
            let mut found = Vec::new();
            hash.rebuild(&boxes);
            hash.pairs_between(&areas, &[]);
            for (&area, i) in areas.iter().zip(0..) {
                hash.query(area, |j| found.push((i, j)));
            }
            found
        });
        assert!(found == brute_force(&areas, &boxes), "seed {seed}");
    }
}

fn nearest_by_brute_force(boxes: &[Aabb], point: Vec2, within: f32) -> Option<u32> {
    let gap = |at: f32, min: f32, max: f32| f64::from(at.clamp(min, max)) - f64::from(at);
    let real = boxes.iter().zip(0..).filter(|(b, _)| b.size().x >= 0.0 && b.size().y >= 0.0);
    let distances = real.map(|(Aabb { min, max }, i)| {
        let x = gap(point.x, min.x, max.x);
        let y = gap(point.y, min.y, max.y);
        (x * x + y * y, i)
    });
    let near = distances.filter(|&(squared, _)| squared <= f64::from(within) * f64::from(within));
    near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, i)| i)
}

#[test]
fn the_nearest_is_that_of_brute_force() {
    let mut hash = SpatialHash::default();
    for seed in 0..SEEDS {
        let rng = &mut Rng::new(seed);
        let boxes = scene(seed, rng);
        hash.rebuild(&boxes);
        let others = scene(seed + seed % 2, rng).into_iter().map(|other| other.max);
        for from in others.filter(|at| at.x.is_finite() && at.y.is_finite()).take(60) {
            let within = *rng.pick(&[0.0, 8.0, 100.0, f32::MAX, f32::INFINITY]).unwrap();
            let expected = nearest_by_brute_force(&boxes, from, within);
            assert_eq!(hash.nearest(from, within), expected, "seed {seed}");
        }
        assert_eq!(
            hash.nearest(vec2(f32::NAN, 0.0), 9.0).or(hash.nearest(Vec2::ZERO, f32::NAN)),
            None
        );
    }
}

#[test]
fn each_occupied_cell_is_shown_once() {
    let rng = &mut Rng::new(1);
    for count in [1, 20, 300] {
        let boxes: Vec<_> =
            (0..count).map(|_| Aabb::centred(point(rng, 200.0), vec2(9.0, 9.0))).collect();
        let mut hash = SpatialHash::default();
        let mut cells = Vec::new();
        hash.pairs(&boxes);
        hash.cells(|cell| cells.push(cell));
        assert!(cells.iter().all(|cell| cell.size().length() < 2000.0));
        assert!(
            boxes.iter().all(|b| cells.iter().filter(|cell| cell.contains(b.min)).count() == 1)
        );
        assert!(cells.iter().all(|cell| boxes.iter().any(|b| cell.contains(b.min))));
    }
}

/// A square of 90,000 boxes, of which each overlaps only the next in its row.
fn lattice(left: f32, side: f32) -> impl Iterator<Item = Aabb> {
    let corner = move |i: i32| vec2(left + (i % 300) as f32 * side, (i / 300) as f32 * side);
    (0..90_000).map(move |i| Aabb::new(corner(i), corner(i) + vec2(2.0 * side, side)))
}

#[test]
fn gaps_and_huge_boxes_leave_the_cells_small() {
    let everything = Aabb::new(Vec2::splat(f32::NEG_INFINITY), Vec2::splat(f32::INFINITY));
    let boxes: Vec<_> = lattice(0.0, 64.0).chain(lattice(1e9, 64.0)).chain([everything]).collect();
    let mut hash = SpatialHash::default();
    let mut cells = 0;
    assert_eq!(hash.pairs(&boxes).len(), 2 * 299 * 300 + 180_000);
    hash.cells(|_| cells += 1);
    assert!(cells > boxes.len() / 4, "{cells} cells");
}

#[test]
fn a_pile_on_one_spot_is_answered_or_cut_short() {
    let mut hash = SpatialHash::default();
    assert!(hash.pairs(&vec![square(5.0, 5.0, 0.0); 1_000_000]).is_empty());
    assert_eq!(hash.pairs(&vec![square(5.0, 5.0, 1.0); 100_000]).len(), 1 << 24);
    assert!(hash.is_truncated());
    assert_eq!(hash.pairs(&[square(5.0, 5.0, 1.0); 1000]).len(), 1000 * 999 / 2);
    assert!(!hash.is_truncated());
}

#[test]
fn a_pile_of_points_among_other_boxes_is_not_paired_with_itself() {
    let mut boxes = vec![square(0.0, 1.0, 0.0); 2_000_000];
    boxes.extend(lattice(-100.0, 64.0));
    // Two boxes of the lattice have the points inside them.
    assert_eq!(SpatialHash::default().pairs(&boxes).len(), 299 * 300 + 2 * 2_000_000);
}

#[test]
fn a_dense_clump_of_small_boxes_gets_cells_of_its_own_size() {
    let boxes: Vec<_> = lattice(0.0, 1.0 / 1024.0).chain(lattice(64.0, 64.0)).collect();
    let mut hash = SpatialHash::default();
    assert_eq!(hash.pairs(&boxes).len(), 2 * 299 * 300);
    let small_cells = |hash: &SpatialHash| {
        let mut count = 0;
        hash.cells(|cell| count += usize::from(cell.size().x < 0.01));
        count
    };
    assert!(small_cells(&hash) > 10_000);
    assert_eq!(hash.pairs_between(&boxes, &boxes).len(), boxes.len() + 4 * 299 * 300);
    assert!(small_cells(&hash) > 10_000);
}

#[test]
fn shuffling_changes_the_order_of_every_result_and_nothing_else() {
    let boxes: Vec<_> = lattice(0.0, 8.0).take(600).collect();
    let results = || {
        let mut hash = SpatialHash::default();
        let mut queried = Vec::new();
        let within = hash.pairs(&boxes).to_vec();
        hash.query(square(0.0, 0.0, 99.0), |index| queried.push((0, index)));
        [within, queried, hash.pairs_between(&boxes, &boxes).to_vec()]
    };
    for (mut plain, mut shuffled) in results().into_iter().zip(shuffle::shuffled(1, results)) {
        assert_ne!(plain, shuffled);
        plain.sort_unstable();
        shuffled.sort_unstable();
        assert_eq!(plain, shuffled);
    }
}
