//! The renderer and the broadphase allocate nothing once they are warm.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use blitcade::collide::{Aabb, SpatialHash};
use blitcade::gfx::{Color, DrawList, Font, Framebuffer, Rect, Sheet, Sprite, Style, Transform};
use blitcade::math::{Rng, Vec2, vec2};

thread_local! {
    /// How often this thread has asked for memory.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request goes to the system's allocator as it is. Growing goes through `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are those that the system's allocator asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Runs `frame` five times to warm up, and then expects fifty more to allocate nothing.
fn assert_settles(mut frame: impl FnMut(&mut Rng)) {
    let mut rng = Rng::new(1);
    let cold = ALLOCATIONS.get();
    for _ in 0..5 {
        frame(&mut rng);
    }
    let warm = ALLOCATIONS.get();
    for _ in 0..50 {
        frame(&mut rng);
    }
    assert!(warm > cold, "the counter does not count");
    assert_eq!(ALLOCATIONS.get() - warm, 0);
}

fn anywhere(rng: &mut Rng) -> Vec2 {
    vec2(rng.range(-50.0, 1300.0), rng.range(-50.0, 750.0))
}

#[test]
fn drawing_settles() {
    let sprite = Sprite::from_rgba(20, 20, &[200; 1600]).unwrap();
    let font =
        Font::new(Sheet::from_png(&Framebuffer::new(16, 8).to_png(), 8, 8).unwrap(), "ab", 1);
    let (mut frame, mut window) = (Framebuffer::new(1280, 720), Framebuffer::new(1400, 800));
    let mut list = DrawList::new();
    assert_settles(|rng| {
        list.clear();
        for _ in 0..200 {
            let at = anywhere(rng);
            let (x, y) = (at.x as i32, at.y as i32);
            list.styled(&sprite, x, y, Style::PLAIN.flip_x(rng.chance(0.5)).additive());
            list.transformed(&sprite, Transform::at(at).rotated(rng.unit()), Style::PLAIN);
            list.fill(Rect::new(x, y, 30, 30), Color::WHITE.with_alpha(9));
            list.line(at, anywhere(rng), Color::WHITE);
            list.text(&font, "abba", x, y, Style::PLAIN);
        }
        list.render(&mut frame);
        frame.upscale_into(&mut window, Rect::new(0, 0, 1400, 800));
    });
}

#[test]
fn a_recycled_list_keeps_its_memory() {
    let sprite = Sprite::from_rgba(20, 20, &[200; 1600]).unwrap();
    let mut frame = Framebuffer::new(1280, 720);
    let mut spare: DrawList<'static> = DrawList::new();
    assert_settles(|rng| {
        let mut list = std::mem::take(&mut spare).recycle();
        for _ in 0..200 {
            list.transformed(&sprite, Transform::at(anywhere(rng)), Style::PLAIN);
        }
        assert_eq!(list.len(), 200);
        list.render(&mut frame);
        spare = list.recycle();
    });
}

#[test]
fn the_broadphase_settles() {
    let (mut hash, mut boxes) = (SpatialHash::default(), [Aabb::default(); 2000]);
    assert_settles(|rng| {
        for (i, aabb) in boxes.iter_mut().enumerate() {
            *aabb =
                Aabb::centred(anywhere(rng), Vec2::splat(if i % 100 == 0 { 200.0 } else { 12.0 }));
        }
        let mut found = hash.pairs(&boxes).len();
        found += hash.pairs_between(&boxes[..300], &boxes[300..]).len();
        hash.query(boxes[0], |_| found += 1);
        hash.cells(|_| found += 1);
        assert!(found > 1000 && hash.nearest(anywhere(rng), f32::INFINITY).is_some());
    });
}
