//! What the unit tests share.

#[cfg(feature = "cli")]
pub mod view;

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(348), failure_persistence: None, ..Config::default() }
}
