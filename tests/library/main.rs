//! Tests that call the library.

mod check;
mod closing_screen;
mod complexity;
mod diagnostics;
mod hidden_cases;
mod meter;
mod parsing;
mod referees;
mod replays;
mod spellings;
mod stress;
mod suite;
mod wrong_referees;

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same inputs on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(348), failure_persistence: None, ..Config::default() }
}
