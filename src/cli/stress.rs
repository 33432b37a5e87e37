//! `stress`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use ttt_judge::Game;
use ttt_judge::case::Case;
use ttt_judge::judge::Report;
use ttt_judge::report::Rerun;
use ttt_judge::stress::{Search, Settings};

use super::destination::Destination;
use super::output::{note, with_progress};
use super::reporting::Reporting;
use super::target::{Target, seconds};

#[derive(clap::Args)]
pub struct Arguments {
    /// Repeat an earlier search [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// How many games to play [default: a full search, or 600 when each costs a process]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    games: Option<usize>,
    /// The largest board
    #[arg(long, value_name = "N", default_value_t = Game::MAX_N, value_parser = super::play::board_size())]
    max_n: usize,
    /// Keep to strict turns, with player 1 first
    #[arg(long)]
    alternating: bool,
    /// The time budget for shrinking
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = seconds)]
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
    let Arguments { seed, games, max_n, alternating, shrink_time, save, target, reporting } =
        arguments;
    let reporter = reporting.check()?;
    let destination =
        save.map(|path| Destination::check_for_case(&path, reporting.force)).transpose()?;
    target.start_threads()?;
    let seed = seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let mut report = {
        let solution = target.prepare()?;
        let search =
            Search::new(&solution, Settings { seed, games, max_n, alternating, shrink_time });
        // Said first, so that an interrupted search can be repeated too.
        note(&format!("Searching with seed {seed}"));
        with_progress(search.games(), "games", |progress| search.run(progress))?
    };
    let saved =
        destination.map_or(Ok(()), |destination| save_failure(&mut report, destination, seed));
    let flags = [
        games.map(|games| format!(" --games {games}")),
        (max_n != Game::MAX_N).then(|| format!(" --max-n {max_n}")),
        alternating.then(|| " --alternating".to_owned()),
    ];
    let whole_run =
        format!("stress --seed {seed}{}", flags.into_iter().flatten().collect::<String>());
    let code =
        reporter.deliver(&report, &Rerun { solution_flags: target.words(), whole_run }, true)?;
    saved.map(|()| code)
}

fn save_failure(report: &mut Report, destination: Destination, seed: u64) -> Result<()> {
    let Some(game) = report.shrunk_game() else {
        note(&format!(
            "Nothing is saved to {}: no game fails when played alone.",
            destination.path.display()
        ));
        return Ok(());
    };
    let case = Case::from_game(game.clone(), Some(&format!("Found by stress with seed {seed}")))?;
    destination.write(case.to_yaml()?)?;
    note(&format!("Saved {}", destination.path.display()));
    report.record_saving(destination.path);
    Ok(())
}
