//! The renderer beside its peers: `cargo bench --bench render`. See docs/performance.md.

mod blend2d;
#[path = "../common/mod.rs"]
mod common;
mod library;
mod ours;
mod pictures;
mod pixman;
#[path = "../../src/gfx/tests/reference.rs"]
mod reference;
mod scene;
mod sdl;
mod workloads;

use blend2d::Blend2d;
use blitcade::gfx::{Framebuffer, Rect};
use blitcade::math::Vec2;
use common::{Contender, Harness, LIMIT, OURS, progress, time};
use pixman::Pixman;
use scene::Scene;
use sdl::Sdl;

/// A peer may round and sample differently, but by no more than this in the mean channel, of 255.
/// A frame that is left undrawn is further off.
const TOLERANCE: f64 = 8.0;

/// Something that is ready to draw one scene into the scene's frame.
type Painter<'a> = Box<dyn FnMut() + 'a>;

/// The peers' libraries that could be loaded.
struct Peers {
    blend2d: Option<Blend2d>,
    sdl: Option<Sdl>,
    pixman: Option<Pixman>,
}

fn main() {
    let names = workloads::names();
    let harness = Harness::from_args(&names);
    let peers = Peers {
        blend2d: or_report(Blend2d::load()),
        sdl: or_report(Sdl::load()),
        pixman: or_report(Pixman::load()),
    };
    harness.begin("for one sprite, or for the frame in fade, clear, upscale and scene");
    for name in names.iter().filter(|name| harness.wants(name)) {
        progress(&format!("{name}: choosing the peers' best calls, and checking every picture"));
        race(&harness, name, &peers);
    }
}

/// The library, if it loaded. Otherwise it prints how to get it.
fn or_report<T>(loaded: Result<T, String>) -> Option<T> {
    if let Err(missing) = &loaded {
        eprintln!("{missing}");
    }
    loaded.ok()
}

impl Peers {
    /// Each peer's name, and its ways to draw `scene` if it is loaded.
    fn calls<'a>(&'a self, scene: &'a Scene) -> [(&'static str, Option<Vec<Painter<'a>>>); 4] {
        [
            ("blend2d", self.blend2d.as_ref().map(|blend2d| blend2d.painters(scene))),
            ("sdl3", self.sdl.as_ref().map(|sdl| sdl.painters(scene))),
            ("sdl3-rle", self.sdl.as_ref().map(|sdl| sdl.rle_painters(scene))),
            ("pixman", self.pixman.as_ref().map(|pixman| pixman.painters(scene))),
        ]
    }
}

fn race(harness: &Harness, name: &str, peers: &Peers) {
    let scene = workloads::named(name);
    let expected = scene.expected();
    let sprites = ours::sprites(&scene);
    let mut ours = ours::painter(&scene, &sprites);
    assert!(scene.drawn_by(&mut ours) == expected, "{name}: our picture is not the reference's");
    let mut contenders = vec![contender(OURS, ours)];
    for (peer, calls) in peers.calls(&scene) {
        let mut calls = calls.unwrap_or_default();
        calls.retain_mut(|call| is_near(&scene.drawn_by(call), &expected, peer));
        if let Some(painter) = fastest(calls) {
            contenders.push(contender(peer, painter));
        }
    }
    contenders.push(contender(LIMIT, ours::row_copies(&scene)));
    harness.race(name, scene.units, &mut contenders);
}

fn contender<'a>(name: &'static str, mut paint: Painter<'a>) -> Contender<'a> {
    Contender::new(name, move |_| paint())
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
