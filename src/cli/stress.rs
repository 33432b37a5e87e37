//! `stress`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;

use super::destination::Destination;
use super::hints;
use super::output::note;
use super::progress::with_progress;
use super::reporting::Reporting;
use super::target::{Target, seconds, unless_default};
use crate::Game;
use crate::advice::{Advice, Searching};
use crate::case::Case;
use crate::format::Report;
use crate::judge::{CaseResult, Pass, StopRule, SuiteReport};
use crate::report::{Context, Detail};
use crate::selection::Selection;
use crate::solution::Halt;
use crate::suite::{Source, Suite};
use crate::tools::stress::{Search, SearchResult, Settings};

const DEFAULT_SHRINK_SECONDS: &str = "15";

#[derive(clap::Args)]
pub struct Arguments {
    /// The seed of an earlier search to repeat [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// How many games to play [default: a complete search, or a short one with --cmd or --isolate]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    games: Option<usize>,
    /// The largest board to try
    #[arg(long, value_name = "N", default_value_t = Game::MAX_N, value_parser = super::play::board_size())]
    max_n: usize,
    /// Try only games in which the players take turns and player 1 starts
    #[arg(long)]
    alternating: bool,
    /// How long shrinking the failing game may take
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_SHRINK_SECONDS, value_parser = seconds)]
    shrink_time: Duration,
    /// Write the failing game as a case
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    reporting: Reporting,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let Arguments { save, reporting, .. } = &arguments;
    let inputs = || arguments.target.inputs();
    let check = |path: &PathBuf| {
        Destination::check_is_no_input(path, &inputs())?;
        Destination::check_for_case(path, reporting.force)
    };
    let reporter = reporting.check(save.as_deref(), inputs)?;
    let destination =
        save.as_ref().map(check).transpose().inspect_err(|error| reporter.record_error(error))?;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let (finding, mut context) =
        search(&arguments, seed).inspect_err(|error| reporter.record_error(error))?;
    let (search, result, compile_error) = match finding {
        Ok((record, Some(failure))) => (Some(record), CaseResult::Failed(failure), None),
        Ok((record, None)) => (Some(record), CaseResult::Passed(Pass::default()), None),
        Err(diagnostics) => (None, CaseResult::Skipped(None), Some(diagnostics)),
    };
    context.notes.extend(search.iter().flat_map(|record| record.dropped_checks()));
    context.notes.extend(search.iter().map(|record| record.account(result.verdict())));
    let shrunk =
        result.failure().filter(|_| search.as_ref().is_some_and(|search| search.is_shrunk()));
    let mut suite = Suite::generated("stress", Source::Search);
    let saved = destination.map_or(Ok(()), |destination| {
        save_game(shrunk.map(|failure| failure.game()), destination, seed, &mut suite)
    });
    let cases =
        SuiteReport { suite: &suite, results: vec![result], stop: StopRule::Never, compile_error };
    let code = reporter.deliver(&Report { cases, search, context })?;
    saved.map(|()| code)
}

/// The inner error is a compiler's diagnostics.
fn search(arguments: &Arguments, seed: u64) -> Result<(Result<SearchResult, String>, Context)> {
    let &Arguments { games, max_n, alternating, shrink_time, ref target, ref reporting, .. } =
        arguments;
    let started = Instant::now();
    let judged = target.judged()?;
    let judge = target.run_options.judge()?;
    let (finding, remarks) = target.run_options.with_solution(judged, |solution| {
        let search = Search::new(Settings {
            seed,
            games,
            max_n,
            alternating,
            plays_suite: true,
            shrink_time,
            shrink_moves: usize::MAX,
            time_if_slow: None,
        });
        // Said first, so that an interrupted search can be repeated too.
        note(&format!("Searching with seed {seed}"));
        match with_progress(search.games(solution), "games", |progress| {
            search.run(&judge, solution, progress)
        }) {
            Err(Halt::CompileError(diagnostics)) => Ok(Err(diagnostics)),
            finding => Ok(Ok(finding?)),
        }
    })?;
    let search = Searching {
        seed,
        games,
        max_n: (max_n != Game::MAX_N).then_some(max_n),
        alternating,
        shrink_time: unless_default(shrink_time, DEFAULT_SHRINK_SECONDS),
    };
    let whole_run = Advice::Stress { target: target.run_options.target(judged), search };
    let mut context = target.run_options.context(judged, remarks, whole_run, started);
    (context.detail, context.lists_games) = (reporting.detail(Detail::Normal), true);
    Ok((finding, context))
}

/// The suite becomes the file that is saved, so that the report names it.
fn save_game(
    game: Option<&Game>,
    destination: Destination,
    seed: u64,
    suite: &mut Suite,
) -> Result<()> {
    let name = destination.path.display();
    let Some(game) = game else {
        note(&format!("Nothing is saved to {name}: no game fails when played alone."));
        return Ok(());
    };
    let case = Case::from_game(game.clone(), Some(&format!("Found by stress with seed {seed}")))?;
    destination.write(case.to_yaml()?)?;
    note(&format!("Saved {name}"));
    hints::after_saving(&destination.path);
    *suite = Suite::find(&Selection::of_path(&destination.path));
    Ok(())
}
