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
mod view;

use proptest::test_runner::{Config, RngSeed};
use ttt_judge::solution::Function;
use ttt_judge::tools::bugs::wrong_in_any_play;

fn named(name: &str) -> Function<'static> {
    wrong_in_any_play().into_iter().find(|bug| bug.name == name).expect(name).solution()
}

/// Property tests try the same inputs on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(348), failure_persistence: None, ..Config::default() }
}
