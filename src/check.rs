//! The judge as one call, for a crate's own tests.

use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::judge::{Alarm, Judge, Options, Verdict};
use crate::report::{Context, closing_screen, style};
use crate::selection::Selection;
use crate::solution::Function;
use crate::suite::Suite;

const LONG_GAME: Duration = Duration::from_secs(3);

/// A check that did not pass. Both `Debug` and `Display` show the closing screen, so `unwrap` does.
#[derive(Clone)]
pub struct CheckError(String);

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.trim_end())
    }
}

impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for CheckError {}

/// Judges your own type on the built-in suite.
///
/// `new` starts a game on an n × n board. What it returns is called with each move's row, column
/// and player, and answers with the player (1 or 2) if the move wins, else 0.
///
/// Games are played one at a time. A panic fails its own case, and still reaches your panic hook.
/// Nothing limits time or memory, but a game that runs for over 3 s is named on standard error.
pub fn check<M>(new: impl Fn(usize) -> M + Sync) -> Result<(), CheckError>
where
    M: FnMut(usize, usize, u8) -> u8,
{
    check_suite(Suite::built_in, &Function::of_moves(new))
}

/// As [`check`], on the cases in a folder or a file. No cases, or an invalid one, is an error.
pub fn check_cases<M>(
    path: impl AsRef<Path>,
    new: impl Fn(usize) -> M + Sync,
) -> Result<(), CheckError>
where
    M: FnMut(usize, usize, u8) -> u8,
{
    let selection = Selection::of_path(path.as_ref());
    check_suite(|| Suite::find(&selection), &Function::of_moves(new))
}

fn check_suite(
    find: impl FnOnce() -> Suite + Send,
    solution: &Function<'_>,
) -> Result<(), CheckError> {
    let started = Instant::now();
    // One job, so that a type with static state gets the same verdict every time.
    let judge = Judge::new(1).map_err(|halt| CheckError(halt.to_string()))?;
    // Not `eprintln!`, which a test runner holds back until the test ends.
    let ring = |message: &str| _ = writeln!(io::stderr(), "{message}");
    let judge = judge.with_alarm(Alarm { limit: LONG_GAME, ring: Box::new(ring) });
    let suite = judge.install(find);
    let report = judge.run(&suite, solution, Options::default(), &|| {});
    let report = report.map_err(|halt| CheckError(halt.to_string()))?;
    if report.verdict() == Verdict::Accepted {
        return Ok(());
    }
    let subject = "the solution".to_owned();
    let context = Context { subject, elapsed: started.elapsed(), ..Context::default() };
    Err(CheckError(style::plain(&closing_screen(&report, &context))))
}
