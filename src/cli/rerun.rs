//! The command that repeats this run, in the user's own words.

use std::env;
use std::ffi::OsString;

use crate::text::shell_word;

/// These only say how to report, or would keep the command from ending or from starting.
const DROPPED: [&str; 6] = ["--watch", "--force", "--quiet", "-q", "--verbose", "-v"];
const DROPPED_WITH_VALUE: [&str; 5] = ["--format", "--junit", "--html", "--color", "--save"];

/// `extra` is what the run chose by itself, such as a seed.
pub fn this_run(extra: &[String]) -> String {
    let mut argv = vec!["ttt-judge".to_owned()];
    let mut arguments = env::args_os().skip(1);
    let mut after_dashes: Vec<OsString> = Vec::new();
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy();
        let flag = text.split('=').next().unwrap_or_default();
        if text == "--" {
            after_dashes.extend([argument].into_iter().chain(arguments.by_ref()));
        } else if DROPPED_WITH_VALUE.contains(&&*text) {
            arguments.next();
        } else if !DROPPED.contains(&flag) && !DROPPED_WITH_VALUE.contains(&flag) {
            argv.push(shell_word(&argument));
        }
    }
    argv.extend_from_slice(extra);
    argv.extend(after_dashes.iter().map(shell_word));
    argv.join(" ")
}
