//! Tests that call the library.

mod check;
mod closing_screen;
mod complexity;
mod hidden_cases;
mod parsing;
mod referees;
mod spellings;
mod stress;
mod suite;
mod wrong_referees;

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same inputs on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(348), failure_persistence: None, ..Config::default() }
}
