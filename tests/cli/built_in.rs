//! Counts of the built-in suite, so that no test holds one by hand.

use std::sync::LazyLock;

use serde_json::Value;

use crate::workspace::Workspace;

static CASES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let list = Workspace::new().run("ttt-judge list --format json").json();
    list["cases"].as_array().unwrap().clone()
});

pub fn cases() -> usize {
    CASES.len()
}

pub fn in_topic(topic: &str) -> usize {
    CASES.iter().filter(|case| case["topic"] == topic).count()
}

/// Those that a solution fails if it never wins.
pub fn wins() -> usize {
    CASES.iter().filter(|case| case["ending"].as_str().unwrap().ends_with("wins")).count()
}

pub fn topics() -> usize {
    CASES.chunk_by(|a, b| a["topic"] == b["topic"]).count()
}
