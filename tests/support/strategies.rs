//! Inputs for property tests, which try the same cases on every run.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::oracle::{Cells, moved};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        max_shrink_time: 20_000,
        ..Config::default()
    }
}

pub fn soup(side: i64, seed: u64) -> Cells {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..side).flat_map(|x| (0..side).map(move |y| (x, y))).filter(|_| random.bool()).collect()
}

/// A small soup, across the origin or far from it.
pub fn any_soup() -> impl Strategy<Value = Cells> {
    let place = || prop_oneof![-40i64..40, -(1i64 << 40)..1 << 40];
    (1i64..24, any::<u64>(), place(), place()).prop_map(|(side, seed, x, y)| moved(&soup(side, seed), x, y))
}

/// A rule of any family, with no count written twice.
pub fn any_rule() -> impl Strategy<Value = String> {
    const TERMS: &str = "(1[ce]?)?(2(-?[aceikn]{1,3})?)?(3(-?[aceijknqry]{1,4})?)?(4(-?[aceijknqrtwyz]{1,6})?)?\
        (5(-?[aceijknqry]{1,4})?)?(6(-?[aceikn]{1,3})?)?(7[ce]?)?8?";
    prop_oneof![
        2 => "B3/S23|B3[4-8]{0,2}/S23[0-8]{0,2}",
        2 => "B[1-8]{0,4}/S[0-8]{0,5}|B0[1-8]{0,4}/S[0-8]{0,5}",
        2 => prop::string::string_regex(&format!("B0?{TERMS}/S0?{TERMS}")).unwrap(),
        1 => "B[0-6]{0,3}/S[0-6]{0,4}H|B[0-4]{0,3}/S[0-4]{0,3}V",
        1 => "MAP([A-Za-z0-9+/]{85}|[A-Za-z0-9+/]{21}|[A-Za-z0-9+/]{5})[AQgw]",
        1 => (0u8..128).prop_map(|half| format!("W{}", 2 * half)),
    ]
}

/// A rule on a grid of any topology, sized around the boundaries of leaves and words, and cells all over it.
pub fn any_filled_grid() -> impl Strategy<Value = (String, Cells)> {
    let side = || prop_oneof![4 => 1i64..6, 3 => 15i64..18, 2 => 31i64..35, 2 => 62i64..67, 1 => 126i64..132];
    (any_rule(), 0..14, side(), side(), -70i64..70, any::<u64>()).prop_map(
        |(rule, topology, width, height, shift, seed)| {
            let (even_width, even_height) = (width + width % 2, height + height % 2);
            let (suffix, width, height) = match topology {
                0 => (format!("P{width},{height}"), width, height),
                1 => (format!("P{width},0"), width, height),
                2 => (format!("P0,{height}"), width, height),
                3 => (format!("T{width},{height}"), width, height),
                4 => (format!("T{width},0"), width, height),
                5 => (format!("T0,{height}"), width, height),
                6 => (format!("T{width}{shift:+},{height}"), width, height),
                7 => (format!("T{width},{height}{shift:+}"), width, height),
                8 => (format!("K{width}*,{height}"), width, height),
                9 => (format!("K{width},{height}*"), width, height),
                10 => (format!("K{even_width}*+1,{height}"), even_width, height),
                11 => (format!("K{width},{even_height}*+1"), width, even_height),
                12 => (format!("C{width},{height}"), width, height),
                _ => (format!("S{width}"), width, width),
            };
            let cells = soup(width.max(height), seed).into_iter().filter(|&(x, y)| x < width && y < height).collect();
            (format!("{rule}:{suffix}"), moved(&cells, -(width / 2), -(height / 2)))
        },
    )
}
