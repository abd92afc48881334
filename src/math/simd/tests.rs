//! What the kernels' own tests cannot try exhaustively, on every path.

use super::*;

#[inline(always)]
fn to_vec<L: Lanes>(lanes: L) -> Vec<u32> {
    let mut values = vec![0; L::COUNT];
    lanes.store(&mut values);
    values
}

struct EveryProduct;

impl Kernel for EveryProduct {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        for (value, factor) in (0..=255).flat_map(|value| (0..=255).map(move |f| (value, f))) {
            let values = L::splat(value * 0x0101_0101);
            let nearest = (f64::from(value * factor) / 255.0).round() as u32;
            let expected = vec![nearest * 0x0101_0101; L::COUNT];
            let factors = L::splat(factor << 24).alphas();
            assert_eq!(to_vec(values.scale_bytes(factors, factors)), expected);
            let constant = Factors::new(factor as u8, factor as u8);
            let odd = values.odd_bytes().times(constant);
            assert_eq!(to_vec(values.even_bytes().times(constant).interleave(odd)), expected);
            let color = (255 - factor) * 0x0101_0001;
            assert_eq!(to_vec(values.under(color)), vec![expected[0] + color; L::COUNT]);
        }
    }
}

#[test]
fn every_product_is_rounded_to_the_nearest() {
    for path in Path::available() {
        path.run(EveryProduct);
    }
}

struct EveryCompression;

impl Kernel for EveryCompression {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        for keep in 0..1u32 << L::COUNT {
            let mut lanes = [0; MAX_LANES];
            let count = L::from_fn(|i| i).store_kept(keep, &mut lanes);
            assert_eq!(L::from_fn(|i| (keep >> i) << 31 | i).bits(), keep);
            let kept = lanes.into_iter().take(count);
            assert!(kept.eq((0..16).filter(|lane| keep >> lane & 1 == 1)));
        }
    }
}

#[test]
fn compressing_keeps_the_order_of_any_set_of_lanes() {
    for path in Path::available() {
        path.run(EveryCompression);
    }
}

#[test]
fn truncating_keeps_within_range() {
    let values = [-1.9, 0.9, 7.0, 1e30, f32::NEG_INFINITY, f32::NAN];
    assert_eq!(values.map(truncate), [-1, 0, 7, 1 << 29, -(1 << 29), -(1 << 29)]);
}

#[test]
fn the_setting_caps_the_path() {
    assert_eq!(Path::capped("off").name(), "portable");
    assert_eq!(Path::capped(" OFF ").name(), "portable");
    assert_eq!(Some(Path::capped("avx2")), Path::available().take(2).last());
    assert_eq!(Some(Path::capped("")), Path::available().last());
}
