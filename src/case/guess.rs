//! Whether a text is meant as a case, valid or not.

use std::sync::LazyLock;

use regex::Regex;

/// One of a case's keys, where YAML or JSON would start one.
static KEY: LazyLock<Result<Regex, regex::Error>> =
    LazyLock::new(|| Regex::new(r#"(?imR-u)(?:^|[{,])[ \t-]*["']?(n|moves|expected)["']?[ \t]*:"#));

/// It has `moves`, and `n` or `expected`.
pub fn is_meant_as_case(text: &str) -> bool {
    let Ok(key) = &*KEY else { return true };
    let (mut has_moves, mut has_another) = (false, false);
    for found in key.captures_iter(text) {
        let is_moves = found[1].eq_ignore_ascii_case("moves");
        has_moves |= is_moves;
        has_another |= !is_moves;
    }
    has_moves && has_another
}
