//! The arguments that choose what is judged, and under which limits.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::value_parser;

use super::referee::Method;
use super::signals::{CANCEL, CleanupGuard};
use super::{hints, output, progress, stale};
use crate::advice::{self, Advice, Subject};
use crate::judge::{Alarm, Judge};
use crate::platform::CAN_RUN_SOLUTIONS;
use crate::report::{Context, Rerun};
use crate::solution::{AsProgram, Solution};
use crate::text::{clip, printable, printable_path};
use crate::user_code::class::Class;
use crate::user_code::language::{Purpose, possible_helpers};
use crate::user_code::process::Limits;
use crate::user_code::program::Program;

const DEFAULT_SECONDS: &str = "3";
const DEFAULT_MIB: u64 = 1024;

// Each is a list, so that a second one is refused and does not silently replace the first.
#[derive(clap::Args)]
#[command(next_help_heading = "What to judge")]
pub struct Target {
    /// A TicTacToe class in Python, JavaScript, TypeScript, C, C++, Java, Go or Rust
    #[arg(long, value_name = "FILE", group = "judged")]
    solution: Vec<PathBuf>,
    /// A program that reads a game on standard input and prints one result on each line
    #[arg(long, value_name = "COMMAND", group = "judged", value_parser = non_blank)]
    cmd: Vec<String>,
    /// A built-in referee [default: counters]
    #[arg(long, value_name = "NAME", group = "judged")]
    referee: Vec<Method>,
    #[command(flatten)]
    pub run_options: RunOptions,
}

#[derive(clap::Args)]
pub struct RunOptions {
    /// The time limit for each game; waiting for a free core does not count
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_SECONDS, value_parser = seconds)]
    time_limit: Duration,
    /// The limit on the solution's resident memory
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MIB, value_parser = value_parser!(u64).range(8..=1 << 20))]
    memory_limit: u64,
    /// Start a new process for each game of a class
    #[arg(long)]
    pub isolate: bool,
    /// How many games to judge at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(Clone, Copy)]
pub enum Judged<'a> {
    Class(&'a Path),
    Program(&'a str),
    /// `None` when nothing was asked for.
    Referee(Option<Method>),
}

/// What a solution had to say of itself before it was cleaned up.
pub struct Remarks {
    notes: Vec<String>,
    warnings: Vec<String>,
    as_program: Option<AsProgram>,
}

impl Remarks {
    pub fn of(solution: &dyn Solution) -> Self {
        Self {
            notes: solution.notes(),
            warnings: solution.warnings(),
            as_program: solution.as_program(),
        }
    }
}

/// Refuses to go on where no child process can be started.
pub fn check_platform() -> Result<()> {
    ensure!(
        CAN_RUN_SOLUTIONS,
        "on Windows only the built-in referees can be judged; to judge a solution, run the judge in WSL"
    );
    Ok(())
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 86400")
}

pub fn unless_default(time: Duration, default_seconds: &str) -> Option<Duration> {
    (Ok(time) != seconds(default_seconds)).then_some(time)
}

fn non_blank(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("the command is blank") } else { Ok(text.to_owned()) }
}

impl Target {
    /// Otherwise it is a built-in referee.
    pub fn is_solution(&self) -> bool {
        !self.solution.is_empty() || !self.cmd.is_empty()
    }

    pub fn judged(&self) -> Result<Judged<'_>> {
        fn only<'a, T: PartialEq>(flag: &str, values: &'a [T]) -> Result<Option<&'a T>> {
            let is_one = values.iter().all(|value| Some(value) == values.first());
            ensure!(
                is_one,
                "{flag} is given more than once; the command `grade` judges many solutions"
            );
            Ok(values.first())
        }
        if self.is_solution() {
            check_platform()?;
        }
        Ok(match (only("--solution", &self.solution)?, only("--cmd", &self.cmd)?) {
            (Some(file), _) => Judged::Class(file),
            (_, Some(command)) => Judged::Program(command),
            _ => Judged::Referee(only("--referee", &self.referee)?.copied()),
        })
    }

    /// The class, or each word of the command that names a file.
    pub fn files(&self) -> Vec<PathBuf> {
        let words = self.cmd.iter().flat_map(|command| shlex::Shlex::new(command));
        let files = words.map(PathBuf::from).filter(|word| word.is_file());
        self.solution.iter().cloned().chain(files).collect()
    }

    /// Those files, and any that they may use.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let files = self.files();
        let helpers: Vec<PathBuf> = files.iter().flat_map(|file| possible_helpers(file)).collect();
        [files, helpers].concat()
    }
}

impl RunOptions {
    pub fn judge(&self) -> Result<Judge> {
        let ring = |message: &str| {
            progress::erase();
            output::note(message);
        };
        let alarm = Alarm { limit: self.time_limit, ring: Box::new(ring) };
        Ok(Judge::new(self.jobs.map_or(0, usize::from))?.with_alarm(alarm))
    }

    pub fn limits(&self) -> Limits {
        Limits { time: self.time_limit, memory_mib: self.memory_limit, cancel: CANCEL.clone() }
    }

    /// Builds the solution, lends it to `work`, and cleans up. Also returns what there is to say of it.
    pub fn with_solution<T>(
        &self,
        judged: Judged<'_>,
        work: impl FnOnce(&dyn Solution) -> Result<T>,
    ) -> Result<(T, Remarks)> {
        let _guard =
            (!matches!(judged, Judged::Referee(_))).then(CleanupGuard::take).transpose()?;
        let solution: Box<dyn Solution> = match judged {
            Judged::Class(file) => {
                Box::new(Class::build(file, Purpose::Judging, self.limits(), self.isolate)?)
            }
            Judged::Program(command) => Box::new(Program::new(command, self.limits())),
            Judged::Referee(method) => {
                stale::check_referees()?;
                Box::new(method.unwrap_or_default().solution())
            }
        };
        let result = work(&*solution)?;
        Ok((result, Remarks::of(&*solution)))
    }

    /// `whole_run` repeats the run.
    pub fn context(
        &self,
        judged: Judged<'_>,
        remarks: Remarks,
        whole_run: Advice,
        started: Instant,
    ) -> Context {
        let (name, subject) = match judged {
            Judged::Class(file) => (file.to_string_lossy().into(), printable_path(file)),
            Judged::Program(command) => {
                (command.to_owned(), format!("`{}`", printable(&clip(command, 60))))
            }
            Judged::Referee(method) => {
                let name = method.unwrap_or_default().name();
                (name.clone(), format!("the built-in {name} referee"))
            }
        };
        let Remarks { mut notes, warnings, as_program } = remarks;
        if let Judged::Referee(method) = judged {
            let no_limits = "A built-in referee runs inside the judge: no limit stops it, and --isolate does not apply.";
            let asks_for_limits = self.as_asked() != advice::Limits::default();
            notes.extend(asks_for_limits.then(|| no_limits.to_owned()));
            notes.extend(hints::unjudged_solution().filter(|_| method.is_none()));
        }
        let rerun =
            Some(Rerun { target: self.target(judged), whole_run: Some(whole_run), cases: None });
        let elapsed = started.elapsed();
        Context {
            judged: name,
            subject,
            is_class: matches!(judged, Judged::Class(_)),
            as_program,
            rerun,
            notes,
            warnings,
            elapsed,
            window: output::window(),
            ..Context::default()
        }
    }

    /// For a command that judges the same thing under the same limits.
    pub fn target(&self, judged: Judged<'_>) -> advice::Target {
        let subject = match judged {
            Judged::Class(file) => Subject::Class(file.to_owned()),
            Judged::Program(command) => Subject::Program(command.to_owned()),
            Judged::Referee(Some(method)) => Subject::Referee(method.name()),
            Judged::Referee(None) => Subject::DefaultReferee,
        };
        advice::Target { subject, limits: self.as_asked() }
    }

    /// The limits that differ from their defaults. No result depends on the number of jobs.
    pub fn as_asked(&self) -> advice::Limits {
        let &Self { time_limit, memory_limit, isolate, jobs: _ } = self;
        advice::Limits {
            time: unless_default(time_limit, DEFAULT_SECONDS),
            memory_mib: (memory_limit != DEFAULT_MIB).then_some(memory_limit),
            isolate,
        }
    }
}
