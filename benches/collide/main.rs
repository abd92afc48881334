//! The broadphase beside its peers: `cargo bench --bench collide`. See docs/performance.md.

#[path = "../common/mod.rs"]
mod common;
mod peers;
mod scene;

use std::hint::black_box;

use blitcade::collide::SpatialHash;
use common::{Contender, Harness, OURS, progress, time};
use peers::{Broadphase, Broccoli, BroccoliJoin, Brute, HashGrid};
use scene::{Frame, Kind};

const SIZES: [usize; 5] = [100, 1000, 10_000, 100_000, 1_000_000];
const AWKWARD_SIZE: usize = 10_000;
/// Brute force takes part up to this many boxes.
const BRUTE_MOST: usize = 1000;
/// One timed run goes through frames until it has seen this many boxes.
const BOXES_PER_RUN: usize = 20_000;

type Entry = (&'static str, Box<dyn Broadphase>);

fn main() {
    let main = Kind::MAIN.iter().flat_map(|&kind| SIZES.map(|count| (kind, count)));
    let awkward = Kind::AWKWARD.map(|kind| (kind, AWKWARD_SIZE));
    let workloads: Vec<_> = main.chain(awkward).collect();
    let name = |&(kind, count): &(Kind, usize)| format!("{}@{count}", kind.name());
    let harness = Harness::from_args(&workloads.iter().map(name).collect::<Vec<_>>());
    harness.begin("for one frame");
    for workload in workloads.iter().filter(|workload| harness.wants(&name(workload))) {
        race(&harness, &name(workload), workload.0, workload.1);
    }
}

fn race(harness: &Harness, name: &str, kind: Kind, count: usize) {
    progress(&format!("{name}: choosing the peers' best settings, and checking every answer"));
    let per_run = BOXES_PER_RUN.div_ceil(count);
    let frames = kind.frames(count, 2 * per_run);
    let mut entries = entries(kind, count, &frames[..per_run]);
    check(name, &mut entries, &frames);
    let mut contenders: Vec<_> = (entries.iter_mut())
        .map(|(name, broadphase)| {
            let frames = &frames;
            Contender::new(name, move |round| {
                play(broadphase.as_mut(), &frames[round % 2 * per_run..][..per_run]);
            })
        })
        .collect();
    harness.race(name, per_run, &mut contenders);
}

/// Ours and the peers, each peer at the setting that is fastest on `trial`.
fn entries(kind: Kind, count: usize, trial: &[Frame]) -> Vec<Entry> {
    let joins =
        if kind == Kind::Bipartite { &BroccoliJoin::ALL[..] } else { &BroccoliJoin::ALL[..1] };
    let grids = [16.0, 32.0, 64.0, 128.0].map(HashGrid::new);
    let mut entries: Vec<Entry> = vec![
        (OURS, Box::new(SpatialHash::default())),
        ("broccoli", Box::new(fastest(joins.iter().copied().map(Broccoli::new), trial))),
        ("hashmap", Box::new(fastest(grids.into_iter(), trial))),
    ];
    if count <= BRUTE_MOST {
        entries.push(("brute", Box::new(Brute::default())));
    }
    entries
}

fn fastest<B: Broadphase>(settings: impl Iterator<Item = B>, trial: &[Frame]) -> B {
    // The first run warms it up. A short trial is repeated, to see past noise.
    let runs = if trial.len() > 1 { 5 } else { 2 };
    let timed = settings.map(|mut broadphase| {
        let times = (0..runs).map(|_| time(|| play(&mut broadphase, trial)));
        (times.fold(f64::INFINITY, f64::min), broadphase)
    });
    timed.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a setting").1
}

fn play(broadphase: &mut dyn Broadphase, frames: &[Frame]) {
    for frame in frames {
        black_box(broadphase.find(black_box(frame)));
    }
}

/// Panics unless all find the same pairs in every frame.
fn check(workload: &str, entries: &mut [Entry], frames: &[Frame]) {
    for frame in frames {
        let mut answers = entries.iter_mut().map(|(name, broadphase)| {
            let mut pairs = broadphase.find(frame).to_vec();
            // broccoli also reports boxes that only touch.
            pairs.retain(|&pair| *name != "broccoli" || frame.overlap(pair));
            if frame.targets.is_none() {
                pairs.iter_mut().for_each(|(a, b)| (*a, *b) = (*a.min(b), *a.max(b)));
            }
            pairs.sort_unstable();
            (name, pairs)
        });
        let (_, ours) = answers.next().expect("we take part");
        for (name, theirs) in answers {
            assert!(ours == theirs, "{workload}: {OURS} and {name} found different pairs");
        }
    }
}
