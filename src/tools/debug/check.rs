//! Runs the program that was written, and holds what it does against the failure.

use std::path::Path;

use crate::judge::{Failure, Verdict};
use crate::report::explain;
use crate::solution::{Fault, Halt, Outcome, Stage, diagnostics};
use crate::text::{clip, printable};
use crate::user_code::language::{Build, Script, Trial};
use crate::user_code::prints_and_fault::prints_and_fault;
use crate::user_code::process::Response;

const MAX_QUOTED_CHARS: usize = 160;

/// How far the program got, by the lines that it prints.
#[derive(Clone, Copy, PartialEq)]
enum Reached<'a> {
    /// A flood of prints, or a very long traceback, has pushed those lines out.
    Unknown,
    Nothing,
    Constructor,
    LastMove,
    Answer(&'a str),
}

/// Why the program in `file` does not fail as the solution did. `None` if it does.
pub fn difference_when_run(
    build: &Build,
    failure: &Failure,
    script: &Script<'_>,
    file: &Path,
) -> Result<Option<String>, Halt> {
    // What is built replaces nothing of the user's, and still finds the packages around the file.
    let folder = file.with_file_name(".");
    let products = tempfile::Builder::new().prefix(".ttt-judge-").tempdir_in(folder)?;
    let program = build.debug_program(script, file, products.path())?;
    let Response { ending, stderr, .. } = match build.try_program(&program)? {
        Trial::Ran(response) => response,
        Trial::DoesNotBuild(output) => {
            let error = diagnostics::summary(&output, &file.to_string_lossy());
            return Ok(Some(format!("it does not build ({})", quoted(&error))));
        }
    };
    let printed = String::from_utf8_lossy(&stderr.tail);
    let reached = match Reached::by(&printed, script) {
        Reached::Nothing if stderr.bytes > stderr.tail.len() => Reached::Unknown,
        reached => reached,
    };
    let (prints, fault) =
        prints_and_fault(ending, &stderr, Stage::Unknown, &build.limits, &[build.language.crashes]);
    let outcome = Outcome { prints, fault, ..Outcome::default() };
    let is_the_same = !ending.is_success() && is_the_same(failure, reached, &outcome);
    Ok((!is_the_same).then(|| describe(reached, &outcome)))
}

impl<'a> Reached<'a> {
    fn by(printed: &'a str, script: &Script<'_>) -> Self {
        let call = script.game.moves().next_back().map(|mark| mark.to_string()).unwrap_or_default();
        let result = printed.rsplit_once(&format!("{call}: expected "));
        match result.and_then(|(_, rest)| rest.lines().next()?.split_once(", got ")) {
            Some((_, answer)) => Self::Answer(answer),
            None if printed.contains(&format!("Calling {call}")) => Self::LastMove,
            None if printed.contains("Starting TicTacToe(") => Self::Constructor,
            None => Self::Nothing,
        }
    }
}

/// For a program that did not end well.
fn is_the_same(failure: &Failure, reached: Reached<'_>, outcome: &Outcome) -> bool {
    if let Some(step) = failure.first_wrong_answer() {
        let Reached::Answer(answer) = reached else { return false };
        // Each language has its own way to show what is not a number.
        return match (step.got.map(str::parse::<i64>), answer.parse::<i64>()) {
            (Some(Ok(judged)), Ok(replayed)) => judged == replayed,
            (_, Ok(replayed)) => step.by_the_rules.map(i64::from) != Some(replayed),
            (_, Err(_)) => true,
        };
    }
    let is_at_the_same_place = match failure.fault().map(|fault| fault.stage) {
        // These run out at no fixed move.
        _ if failure.is_slow() || failure.verdict() == Verdict::MemoryLimit => true,
        _ if reached == Reached::Unknown => true,
        Some(Stage::Loading) => reached == Reached::Nothing,
        Some(Stage::Constructor) => reached == Reached::Constructor,
        Some(Stage::Move(_)) => reached == Reached::LastMove,
        _ => matches!(reached, Reached::Answer(_)),
    };
    is_at_the_same_place && Verdict::of_failed(outcome) == failure.verdict()
}

fn describe(reached: Reached<'_>, outcome: &Outcome) -> String {
    let when = match reached {
        Reached::Answer(answer) => return format!("its last move returns {}", quoted(answer)),
        Reached::Unknown => "after heavy printing",
        Reached::Nothing => "before it reported the start of the game",
        Reached::Constructor => "before the last move",
        Reached::LastMove => "in the last move",
    };
    let Some(Fault { cause, report, .. }) = &outcome.fault else {
        return format!("it ended {when}");
    };
    let said = format!("{}{report}", outcome.prints.tail);
    let is_the_error =
        |line: &&str| !line.starts_with(' ') && line.to_lowercase().contains("error");
    let error = said.lines().rfind(is_the_error);
    let error = error.map(|line| format!(" ({})", quoted(line))).unwrap_or_default();
    format!("it {} {when}{error}", explain::describe_cause(cause))
}

fn quoted(text: &str) -> String {
    printable(&clip(text, MAX_QUOTED_CHARS))
}
