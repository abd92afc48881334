//! The renderer beside its peers: `cargo bench --bench render`. See docs/performance.md.

#[path = "../common/mod.rs"]
mod common;
mod library;
mod ours;
mod pixman;
#[path = "../../src/gfx/tests/reference.rs"]
mod reference;
mod scene;
mod sdl;

use blitcade::gfx::{Framebuffer, Rect};
use blitcade::math::Vec2;
use common::{Contender, Harness, LIMIT, OURS, progress, time};
use pixman::Pixman;
use scene::{Scene, WORKLOADS};
use sdl::Sdl;

/// A peer may round and sample differently, but by no more than this in the mean channel, of 255.
/// A frame that is left undrawn is further off.
const TOLERANCE: f64 = 8.0;

/// Something that is ready to draw one scene into the scene's frame.
type Painter<'a> = Box<dyn FnMut() + 'a>;

fn main() {
    let names: Vec<_> = WORKLOADS.iter().map(|workload| workload.to_string()).collect();
    let harness = Harness::from_args(&names);
    let sdl = Sdl::load().inspect_err(|missing| eprintln!("{missing}")).ok();
    let pixman = Pixman::load().inspect_err(|missing| eprintln!("{missing}")).ok();
    harness.begin("for one sprite, or for the frame in fade and upscale");
    for name in WORKLOADS.into_iter().filter(|name| harness.wants(name)) {
        progress(&format!("{name}: choosing the peers' best calls, and checking every picture"));
        race(&harness, name, sdl.as_ref(), pixman.as_ref());
    }
}

fn race(harness: &Harness, name: &str, sdl: Option<&Sdl>, pixman: Option<&Pixman>) {
    let scene = Scene::named(name);
    let (sprites, expected) = (ours::sprites(&scene), scene.expected());
    let mut ours = ours::painter(&scene, &sprites);
    assert!(scene.drawn_by(&mut ours) == expected, "{name}: our picture is not the reference's");
    let peers = [
        ("sdl3", sdl.map(|sdl| sdl.painters(&scene))),
        ("sdl3-rle", sdl.map(|sdl| sdl.rle_painters(&scene))),
        ("pixman", pixman.map(|pixman| pixman.painters(&scene))),
    ];
    let mut painters = vec![(OURS, ours)];
    for (peer, calls) in peers {
        let mut calls = calls.unwrap_or_default();
        calls.retain_mut(|call| is_near(&scene.drawn_by(call), &expected, peer));
        painters.extend(fastest(calls).map(|painter| (peer, painter)));
    }
    painters.push((LIMIT, ours::row_copies(&scene)));
    let entered =
        painters.into_iter().map(|(name, mut paint)| Contender::new(name, move |_| paint()));
    harness.race(name, scene.units(), &mut entered.collect::<Vec<_>>());
}

/// The fastest of a peer's ways to draw a scene.
fn fastest(calls: Vec<Painter>) -> Option<Painter> {
    let timed = calls.into_iter().map(|mut call| {
        let least = (0..5).map(|_| time(&mut call)).fold(f64::INFINITY, f64::min);
        (least, call)
    });
    timed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, call)| call)
}

/// Whether a peer's picture is within the tolerance. It says so if not.
fn is_near(drawn: &Framebuffer, expected: &Framebuffer, peer: &str) -> bool {
    let difference = difference(drawn, expected);
    if difference > TOLERANCE {
        eprintln!("A call of {peer} is left out: its picture is off by {difference:.0} of 255.");
    }
    difference <= TOLERANCE
}

/// The mean difference of a colour channel.
fn difference(a: &Framebuffer, b: &Framebuffer) -> f64 {
    let channels = |(a, b): (&u32, &u32)| a.to_le_bytes().into_iter().zip(b.to_le_bytes()).take(3);
    let gaps = a.pixels().iter().zip(b.pixels()).flat_map(channels).map(|(a, b)| a.abs_diff(b));
    gaps.map(f64::from).sum::<f64>() / (3 * a.pixels().len()) as f64
}
