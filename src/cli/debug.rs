//! `debug`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use serde::Serialize;

use super::hints;
use super::output::{Layout, note, print, print_prose};
use super::progress::with_progress;
use super::select::Select;
use super::signals::CleanupGuard;
use super::signed_file::{SignedFile, owner};
use super::target::{Judged, Remarks, RunOptions, check_platform};
use super::typed_game;
use crate::advice::{Advice, Cases, TypedGame};
use crate::case::Case;
use crate::format::{Report, json};
use crate::judge::Options;
use crate::report::Detail;
use crate::report::style::{STRONG, paint};
use crate::selection::ByDefault;
use crate::suite::{Source, Suite};
use crate::text::{Signature, count, is_debug_file, printable_path};
use crate::tools::debug::{Subject, difference_when_run};
use crate::user_code::class::Class;
use crate::user_code::language::{Language, Purpose};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    reproduces: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    /// The one that failed.
    #[serde(skip)]
    case: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    check_platform()?;
    let Arguments { solution, run_options, format, .. } = &arguments;
    let started = Instant::now();
    let judge = run_options.judge()?;
    let selection = arguments.select.selection(ByDefault::OwnAndBuiltIn);
    let (typed, suite) = match &arguments.game {
        Some(text) => {
            let game = typed_game::read(Some(text), typed_game::Answer::Check)?;
            let case = Box::new(Case::from_game(game.clone(), None)?);
            (Some(game), Suite::generated("game", Source::Memory(case)))
        }
        None => {
            let suite = judge.install(|| Suite::find(&selection));
            hints::about_suite(&selection, &suite).for_each(|hint| note(&hint));
            (None, suite)
        }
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
        let asked_for = match &typed {
            Some(game) => Cases::Typed(TypedGame::of(game)),
            None => Cases::Selected(selection),
        };
        let whole_run = Advice::Debug { cases: asked_for, target: run_options.target(judged) };
        let mut context = run_options.context(judged, remarks, whole_run, started);
        context.detail = Detail::Quiet;
        let report = Report { cases, search: None, context };
        match format {
            Layout::Human => print_prose(&report.human())?,
            Layout::Json => print(&json::line(&report)?)?,
        }
        return Ok(report.cases.verdict().exit_code());
    }
    let summary = match Subject::choose(&cases, typed.as_ref()) {
        Some(subject) => Summary {
            case: cases.example().filter(|_| typed.is_none()).map(|row| row.entry.path.clone()),
            ..write(&arguments, &class, &subject)?
        },
        None => {
            let cases = count(suite.entries.len(), "case");
            let message = format!(
                "Nothing to debug: {} follows the rules in {cases} (from {suite}). --game replays any game.",
                printable_path(solution)
            );
            Summary { message, ..Summary::default() }
        }
    };
    match format {
        Layout::Human => print_prose(&summary.human())?,
        Layout::Json => print(&json::line(&summary)?)?,
    }
    Ok(0)
}

fn write(arguments: &Arguments, class: &Class, subject: &Subject<'_>) -> Result<Summary> {
    let path = arguments.out.clone().unwrap_or_else(|| class.debug_path());
    let language = Language::of(&path)
        .filter(|its| Language::of(&arguments.solution).is_some_and(|own| own.name == its.name))
        .with_context(|| {
            format!(
                "{}: the name must have an extension of the solution's language",
                path.display()
            )
        })?;
    let signature = Signature::of_debug_file(language.comment, owner(&path, &arguments.solution)?);
    // The solution may well mention the name of its debug file.
    let mut inputs = class.files();
    inputs.retain(|file| !is_debug_file(file));
    inputs.push(arguments.solution.clone());
    inputs.extend_from_slice(&arguments.select.paths);
    let file = SignedFile::check(&path, signature, arguments.force, &inputs)?;

    let (build, script) = (class.built()?, subject.script());
    let program = build.debug_program(&script, &path, &path.with_file_name("."))?;
    file.write(&program.text)?;
    let mut summary = Summary {
        file: path.to_string_lossy().into(),
        run: program.run_command(),
        debugger: program.debugger_command(),
        message: format!("Wrote {}: {}", printable_path(&path), subject.describe()),
        reproduces: None,
        notes: Vec::new(),
        case: None,
    };
    if let Subject::Failure(failure) = subject {
        let difference = difference_when_run(build, failure, &script, &path)?;
        summary.reproduces = Some(difference.is_none());
        summary.notes.push(match difference {
            None => "The program was run, and fails in the same way.".to_owned(),
            Some(reason) => format!("The program does not reproduce that: {reason}."),
        });
    }
    summary
        .notes
        .push("It holds a copy of the class, so run `debug` again after a fix.".to_owned());
    summary.notes.extend(program.notes);
    Ok(summary)
}

impl Summary {
    fn human(&self) -> String {
        let mut lines = vec![self.message.clone()];
        lines.extend_from_slice(&self.notes);
        if !self.file.is_empty() {
            lines.push(format!("Run it:    {}", paint(STRONG, &self.run)));
            lines.push(format!("Debug it:  {}", paint(STRONG, &self.debugger)));
        }
        lines.extend(self.case.iter().map(|case| format!("The case:  {}", printable_path(case))));
        lines.join("\n") + "\n"
    }
}
