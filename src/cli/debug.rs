//! `debug`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::destination::Destination;
use super::output::{Layout, print};
use super::progress::with_progress;
use super::select::Select;
use super::signals::CleanupGuard;
use super::target::{Judged, Remarks, RunOptions, check_platform};
use super::{rerun, typed_game};
use crate::case::Case;
use crate::format::{Report, json};
use crate::judge::Options;
use crate::report::Detail;
use crate::suite::{Source, Suite};
use crate::text::{count, printable_path};
use crate::tools::debug::Subject;
use crate::user_code::class::Class;
use crate::user_code::language::{Language, Purpose, Script};

/// The last line of the file holds this, and a checksum of the rest.
const SIGNATURE: &str = "Written by ttt-judge debug, which replaces it unless it is edited:";

#[derive(clap::Args)]
pub struct Arguments {
    /// The class to debug
    #[arg(long, value_name = "FILE")]
    solution: PathBuf,
    #[command(flatten)]
    select: Select,
    /// Replay this game, even if it passes; `-` reads standard input
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["paths", "built_in", "filter", "skip", "alternating"])]
    game: Option<String>,
    /// The file to write [default: debug_NAME, beside the solution]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Layout,
    #[command(flatten)]
    run_options: RunOptions,
}

/// A key with nothing to say is left out.
#[derive(Default, Serialize)]
struct Summary {
    #[serde(skip_serializing_if = "String::is_empty")]
    file: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    run: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    debugger: String,
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    check_platform()?;
    let Arguments { solution, run_options, format, .. } = &arguments;
    let started = Instant::now();
    let judge = run_options.judge()?;
    let (typed, suite) = match &arguments.game {
        Some(text) => {
            let game = typed_game::read(Some(text), typed_game::Answer::Check)?;
            let case = Box::new(Case::from_game(game.clone(), None)?);
            (Some(game), Suite::generated("game", Source::Memory(case)))
        }
        None => (None, judge.install(|| Suite::find(&arguments.select.selection(false)))),
    };
    let _guard = CleanupGuard::take()?;
    let class =
        Class::build(solution, Purpose::Judging, run_options.limits(), run_options.isolate)?;
    let cases = with_progress(suite.entries.len(), "cases", |progress| {
        judge.run(&suite, &class, Options::default(), progress)
    })?;

    if cases.compile_error.is_some() || cases.counts().invalid > 0 {
        let judged = Judged::Class(solution);
        let remarks = Remarks::of(&class);
        let mut context = run_options.context(judged, remarks, rerun::this_run(&[]), started);
        context.detail = Detail::Quiet;
        let report = Report { cases, search: None, context };
        print(&match format {
            Layout::Human => report.human(),
            Layout::Json => json::line(&report)?,
        })?;
        return Ok(report.cases.verdict().exit_code());
    }
    let summary = match Subject::choose(&cases, typed.as_ref()) {
        Some(subject) => write(&arguments, &class, &subject.script(), &subject.describe())?,
        None => {
            let cases = count(suite.entries.len(), "case");
            let message = format!(
                "Nothing to debug: {} follows the rules in {cases}. --game replays any game.",
                printable_path(solution)
            );
            Summary { message, ..Summary::default() }
        }
    };
    print(&match format {
        Layout::Human => summary.human(),
        Layout::Json => json::line(&summary)?,
    })?;
    Ok(0)
}

fn write(arguments: &Arguments, class: &Class, script: &Script<'_>, what: &str) -> Result<Summary> {
    let path = arguments.out.clone().unwrap_or_else(|| class.debug_path());
    let language = Language::of(&arguments.solution).map(|language| language.name);
    ensure!(
        Language::of(&path).map(|language| language.name) == language,
        "{}: the name must have an extension of the solution's language",
        path.display()
    );
    let is_the_solution = path.canonicalize().ok() == arguments.solution.canonicalize().ok();
    ensure!(!is_the_solution, "{} is the solution itself", path.display());
    let destination = Destination::check(&path, arguments.force || is_unedited(&path))?;

    let program = class.debug_program(script, &path)?;
    let comment = Language::of(&path).map_or("//", |language| language.comment);
    let body = format!("{}\n{comment} {SIGNATURE} ", program.text);
    destination.write(format!("{body}{}\n", checksum(&body)))?;
    Ok(Summary {
        file: path.to_string_lossy().into(),
        run: program.run,
        debugger: program.debugger,
        message: format!("Wrote {}: {what}", printable_path(&path)),
        notes: program.notes,
    })
}

/// People fix the bug in this file, and then it is theirs.
fn is_unedited(path: &Path) -> bool {
    let text =
        if path.is_file() { fs::read_to_string(path).unwrap_or_default() } else { String::new() };
    let body = text.trim_end().trim_end_matches(|c: char| c.is_ascii_hexdigit());
    text == format!("{body}{}\n", checksum(body))
}

fn checksum(text: &str) -> String {
    format!("{:016x}", crate::text::checksum(text.bytes()))
}

impl Summary {
    fn human(&self) -> String {
        let mut lines = vec![self.message.clone()];
        lines.extend_from_slice(&self.notes);
        if !self.file.is_empty() {
            lines.push(format!("Run it:    {}", self.run));
            lines.push(format!("Debug it:  {}", self.debugger));
        }
        lines.join("\n") + "\n"
    }
}
