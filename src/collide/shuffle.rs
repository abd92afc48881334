//! For tests: makes the spatial hash give its results in a random order, to show that nothing
//! depends on their order.

use std::cell::RefCell;

use crate::math::Rng;

thread_local! {
    static ORDER: RefCell<Option<Rng>> = const { RefCell::new(None) };
}

/// Does `work` with every list of pairs and every query on this thread shuffled.
pub(crate) fn shuffled<T>(seed: u64, work: impl FnOnce() -> T) -> T {
    let before = ORDER.replace(Some(Rng::new(seed)));
    let result = work();
    ORDER.set(before);
    result
}

/// Shuffles `results`, within [`shuffled`].
pub(super) fn apply<T>(results: &mut [T]) {
    ORDER.with_borrow_mut(|order| {
        let Some(rng) = order else { return };
        for last in (1..results.len()).rev() {
            results.swap(last, rng.below(last as u32 + 1) as usize);
        }
    });
}

/// Gathers a query's results, and passes them on to `visit` when it is dropped.
pub(super) fn deferred(visit: &mut dyn FnMut(u32)) -> impl FnMut(u32) {
    let mut gathered = Gathered { results: Vec::new(), visit };
    move |index| gathered.push(index)
}

struct Gathered<'a> {
    results: Vec<u32>,
    visit: &'a mut dyn FnMut(u32),
}

impl Gathered<'_> {
    fn push(&mut self, index: u32) {
        self.results.push(index);
    }
}

impl Drop for Gathered<'_> {
    fn drop(&mut self) {
        apply(&mut self.results);
        for &index in &self.results {
            (self.visit)(index);
        }
    }
}
