//! Tests that call the library.

mod check;
mod referees;

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same inputs on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(348), failure_persistence: None, ..Config::default() }
}
