//! Property tests that try the same cases on every run.

use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        max_shrink_time: 20_000,
        ..Config::default()
    }
}
