//! The arguments that choose what is judged, and under which limits.

use std::path::PathBuf;
use std::time::Duration;
use std::{process, thread};

use anyhow::Result;
use clap::{ValueEnum, value_parser};
use ttt_judge::report::path_word;
use ttt_judge::solution::{Limits, Solution};
use ttt_judge::text::shell_word;

use super::referee::Method;

/// The exit code after Ctrl-C or SIGTERM.
pub const INTERRUPTED: u8 = 130;

const DEFAULT_SECONDS: &str = "3";
const DEFAULT_MIB: u64 = 1024;

#[derive(clap::Args)]
#[command(next_help_heading = "What to judge")]
pub struct Target {
    /// A TicTacToe class in a .py, .js, .cpp, .java or .rs file
    #[arg(long, value_name = "FILE", group = "judged")]
    solution: Option<PathBuf>,
    /// A program that reads a game on standard input and prints a result a line
    #[arg(long, value_name = "COMMAND", group = "judged", value_parser = non_blank)]
    cmd: Option<String>,
    /// A built-in referee [default: counters]
    #[arg(long, value_name = "NAME", group = "judged")]
    referee: Option<Method>,
    /// Wall-clock time for each game
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_SECONDS, value_parser = seconds)]
    time_limit: Duration,
    /// Resident memory of the solution's processes (Linux only)
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MIB, value_parser = value_parser!(u64).range(8..=1 << 20))]
    memory_limit: u64,
    /// Start a new process for each game of a class
    #[arg(long)]
    isolate: bool,
    /// How many games to judge at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 86400")
}

fn non_blank(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("the command is blank") } else { Ok(text.to_owned()) }
}

impl Target {
    pub fn start_threads(&self) -> Result<()> {
        Ok(rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs.map_or(0, usize::from))
            .build_global()?)
    }

    pub fn prepare(&self) -> Result<Solution> {
        let limits = Limits { time: self.time_limit, memory_mib: self.memory_limit };
        if self.solution.is_some() || self.cmd.is_some() {
            ctrlc::set_handler(on_signal)?;
        }
        Ok(match (&self.solution, &self.cmd, self.referee.unwrap_or_default()) {
            (Some(file), _, _) => Solution::class(file, limits, self.isolate)?,
            (_, Some(command), _) => Solution::program(command, limits),
            // A refusal leaves every answer missing, which no case accepts.
            (_, _, method) => {
                Solution::function(move |game| method.results(game).unwrap_or_default())
            }
        })
    }

    /// The flags that differ from their defaults, each after a space.
    pub fn words(&self) -> String {
        let flags = [
            self.solution.as_ref().map(|file| format!(" --solution {}", path_word(file))),
            self.cmd.as_ref().map(|command| format!(" --cmd {}", shell_word(command))),
            self.referee.and_then(|method| {
                Some(format!(" --referee {}", method.to_possible_value()?.get_name()))
            }),
            (Ok(self.time_limit) != seconds(DEFAULT_SECONDS))
                .then(|| format!(" --time-limit {}", self.time_limit.as_secs_f64())),
            (self.memory_limit != DEFAULT_MIB)
                .then(|| format!(" --memory-limit {}", self.memory_limit)),
            self.isolate.then(|| " --isolate".to_owned()),
        ];
        flags.into_iter().flatten().collect()
    }
}

fn on_signal() {
    ttt_judge::process::interrupt();
    // The main thread normally cleans up and exits long before this. It does not if the judging
    // is over and it is blocked on a full pipe, and then there is nothing left to clean up.
    thread::sleep(Duration::from_secs(3));
    process::exit(INTERRUPTED.into());
}
