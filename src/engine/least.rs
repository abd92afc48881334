//! Picking the nearest target or the cheapest move.

/// `min_by_key` for keys of `f32`.
pub(crate) trait Least: Iterator + Sized {
    /// The item with the least key, or the first of several.
    fn least_by(self, key: impl Fn(&Self::Item) -> f32) -> Option<Self::Item> {
        let keyed = self.map(|item| (key(&item), item));
        keyed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
    }
}

impl<I: Iterator> Least for I {}
