//! `complexity`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail};
use serde::Serialize;

use super::output::{Layout, print};
use super::signals::CleanupGuard;
use super::signed_file::{DID_NOT_FINISH, SignedFile};
use super::target::{Judged, Remarks, Target};
use crate::advice::Advice;
use crate::case::Case;
use crate::format::page;
use crate::format::{Report, json};
use crate::judge::{Failure, Judge, Options, Verdict};
use crate::report::{Context, Detail};
use crate::solution::Solution;
use crate::suite::{Source, Suite};
use crate::tools::complexity::{Growth, Point, Timer, WallTimer, measure, quick_checks, timer_of};
use crate::user_code::class::Class;
use crate::user_code::language::Purpose;

#[derive(clap::Args)]
#[command(mut_arg("cmd", |arg| arg.hide(true)), mut_arg("isolate", |arg| arg.hide(true)))]
pub struct Arguments {
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Layout,
    /// Also write the report as a page to FILE
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Replace an existing file
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    target: Target,
}

#[derive(Serialize)]
struct Summary<'a> {
    judged: &'a str,
    growth: Growth,
    points: &'a [Point],
    message: String,
    notes: Vec<String>,
    shapes: Vec<ShapeSummary<'a>>,
}

#[derive(Serialize)]
struct ShapeSummary<'a> {
    when: String,
    points: &'a [Point],
}

struct Outputs {
    text: String,
    page: String,
    exit_code: u8,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let (placeholder, inputs) = (page::of_error(DID_NOT_FINISH)?, || arguments.target.inputs());
    let begin = |path| SignedFile::begin_report(path, &placeholder, arguments.force, &inputs());
    let html = arguments.html.as_deref().map(begin).transpose()?;
    let outputs = examine(&arguments);
    let saved = html.map_or(Ok(()), |file| match &outputs {
        Ok(outputs) => file.write(&outputs.page),
        Err(error) => file.write(&page::of_error(&format!("{error:#}"))?),
    });
    let outputs = outputs?;
    print(&outputs.text).and(saved).map(|()| outputs.exit_code)
}

fn examine(arguments: &Arguments) -> Result<Outputs> {
    let judged = arguments.target.judged()?;
    let run_options = &arguments.target.run_options;
    let run = Run { arguments, judged, judge: run_options.judge()?, started: Instant::now() };
    match judged {
        Judged::Program(_) => bail!(
            "complexity cannot time --cmd, because starting a program costs far more than a move; \
             give the class with --solution"
        ),
        Judged::Referee(method) => {
            let mut timer = WallTimer::new(|game, _| Ok(method.unwrap_or_default().time(game)));
            let (outputs, _) = run_options
                .with_solution(judged, |solution| run.check_and_time(solution, &mut timer))?;
            Ok(outputs)
        }
        Judged::Class(file) => {
            let _guard = CleanupGuard::take()?;
            let class = Class::build(file, Purpose::Timing, run_options.limits(), false)?;
            run.check_and_time(&class, &mut timer_of(&class))
        }
    }
}

struct Run<'a> {
    arguments: &'a Arguments,
    judged: Judged<'a>,
    judge: Judge,
    started: Instant,
}

impl Run<'_> {
    fn check_and_time(&self, solution: &dyn Solution, timer: &mut dyn Timer) -> Result<Outputs> {
        if let Some(outputs) = self.rejection(solution, &quick_checks())? {
            return Ok(outputs);
        }
        let measurement = measure(timer)?;
        if let Some(game) = measurement.suspect() {
            let case = Source::Memory(Box::new(Case::from_game(game, None)?));
            if let Some(outputs) =
                self.rejection(solution, &Suite::generated("timed game", case))?
            {
                return Ok(outputs);
            }
        }
        let context = self.context(solution);
        let shapes = measurement.curves.iter();
        let text = match self.arguments.format {
            Layout::Human => context.window.wrap(&measurement.human(&context)),
            Layout::Json => json::line(&Summary {
                judged: &context.judged,
                growth: measurement.growth,
                points: &measurement.curve.points,
                message: measurement.message(),
                notes: [context.notes.clone(), measurement.notes()].concat(),
                shapes: shapes
                    .map(|curve| ShapeSummary { when: curve.shape.when(), points: &curve.points })
                    .collect(),
            })?,
        };
        let page = page::of_measurement(&measurement, &context)?;
        Ok(Outputs { text, page, exit_code: measurement.growth.exit_code() })
    }

    /// The report, if the solution fails these cases.
    fn rejection(&self, solution: &dyn Solution, suite: &Suite) -> Result<Option<Outputs>> {
        let cases = self.judge.run(suite, solution, Options::default(), &|| {})?;
        let verdict = cases.verdict();
        if verdict == Verdict::Accepted {
            return Ok(None);
        }
        let mut context = self.context(solution);
        context.detail = Detail::Quiet;
        context.notes.push("Only a right solution is timed.".to_owned());
        if cases.failures().any(Failure::depends_on_more_than_the_game) {
            // `debug` and `submit` build it in another way, and may not see this.
            context.is_class = false;
            context.notes.push(
                "`submit` may accept it: in C and C++, its sanitizer hides what earlier games left in \
                 new memory. Give every variable a first value."
                    .to_owned(),
            );
        }
        let report = Report { cases, search: None, context };
        let text = match self.arguments.format {
            Layout::Human => report.context.window.wrap(&report.human()),
            Layout::Json => json::line(&report)?,
        };
        Ok(Some(Outputs { text, page: page::of_report(&report)?, exit_code: verdict.exit_code() }))
    }

    fn context(&self, solution: &dyn Solution) -> Context {
        let run_options = &self.arguments.target.run_options;
        let whole_run = Advice::Complexity(run_options.target(self.judged));
        run_options.context(self.judged, Remarks::of(solution), whole_run, self.started)
    }
}
