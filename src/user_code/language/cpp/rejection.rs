//! A class is tried with several sets of headers, and each may reject it for another reason.

use super::headers::Headers;
use crate::user_code::language::native::own_file;

pub(super) struct Rejection {
    pub(super) headers: Headers,
    pub(super) diagnostics: String,
}

impl Rejection {
    /// One whose first error every set of headers gives, so that mending it is sure to help. Too
    /// few headers miss a name, and too many may clash with one. Failing that, the site's set counts.
    pub(super) fn to_show(mut rejections: Vec<Self>) -> Self {
        rejections.sort_by_key(|rejection| rejection.headers != Headers::All);
        let is_in_all = |place: &str| {
            rejections.iter().all(|other| errors(&other.diagnostics).any(|(it, _)| it == place))
        };
        let is_certain =
            |it: &Self| errors(&it.diagnostics).next().is_some_and(|it| is_in_all(it.0));
        let index = rejections.iter().position(is_certain).unwrap_or(0);
        rejections.swap_remove(index)
    }
}

/// Whether a name of the solution's may be one that a rarely used header also declares.
pub(super) fn has_name_clash(diagnostics: &str) -> bool {
    let signs = ["ambiguous", "redeclared", "redefinition", "conflict"];
    let first = errors(diagnostics).next();
    first.is_some_and(|(_, message)| signs.iter().any(|sign| message.contains(sign)))
}

pub(super) fn has_error_in_bridge(diagnostics: &str) -> bool {
    let own_folder = own_file("").display().to_string();
    errors(diagnostics).any(|(place, _)| place.starts_with(&own_folder))
}

/// The place and the message of each.
fn errors(diagnostics: &str) -> impl Iterator<Item = (&str, &str)> {
    diagnostics.lines().filter_map(|line| line.split_once("error: "))
}
