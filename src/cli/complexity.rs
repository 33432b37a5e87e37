//! `complexity`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail};
use serde::Serialize;
use ttt_judge::case::Case;
use ttt_judge::class::Class;
use ttt_judge::complexity::{Measurement, Timer, measure, quick_checks};
use ttt_judge::format::{Report, json};
use ttt_judge::judge::{Options, Verdict};
use ttt_judge::language::Purpose;
use ttt_judge::page;
use ttt_judge::report::Detail;
use ttt_judge::solution::{Mode, Printing, Solution};
use ttt_judge::suite::{Source, Suite};

use super::destination::Destination;
use super::output::{Layout, print};
use super::rerun;
use super::signals::CleanupGuard;
use super::target::{Judged, Remarks, Target};

#[derive(clap::Args)]
#[command(mut_arg("cmd", |arg| arg.hide(true)), mut_arg("isolate", |arg| arg.hide(true)))]
pub struct Arguments {
    /// The form of standard output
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
    #[serde(flatten)]
    measurement: &'a Measurement,
    message: String,
    notes: Vec<String>,
}

/// What to print, the page, and the exit code.
type Outputs = (String, String, u8);

pub fn run(arguments: Arguments) -> Result<u8> {
    let check = |path| Destination::check_for_report(path, arguments.force, page::is_ours);
    let html = arguments.html.as_deref().map(check).transpose()?;
    let outputs = examine(&arguments);
    let saved = html.map_or(Ok(()), |file| match &outputs {
        Ok((_, page, _)) => file.write(page),
        Err(error) => file.write(page::of_error(&format!("{error:#}"))?),
    });
    let (text, _, code) = outputs?;
    print(&text).and(saved).map(|()| code)
}

fn examine(arguments: &Arguments) -> Result<Outputs> {
    let (started, judged) = (Instant::now(), arguments.target.judged()?);
    let run_options = &arguments.target.run_options;
    match judged {
        Judged::Program(_) => bail!(
            "complexity cannot time --cmd: starting a program and reading its input cost far more than a move. \
             Give the class with --solution"
        ),
        Judged::Referee(method) => {
            let timer: &mut Timer<'_> = &mut |game, _| Ok(method.unwrap_or_default().time(game));
            Ok(run_options
                .with_solution(judged, |solution| {
                    check_and_time(solution, timer, arguments, started)
                })?
                .0)
        }
        Judged::Class(file) => {
            let _guard = CleanupGuard::take()?;
            let class = Class::build(file, Purpose::Timing, run_options.limits(), false)?;
            let mut driver = class.driver(Mode { printing: Printing::Muted, ..Mode::default() });
            check_and_time(&class, &mut |game, limit| driver.time(game, limit), arguments, started)
        }
    }
}

fn check_and_time(
    solution: &dyn Solution,
    timer: &mut Timer<'_>,
    arguments: &Arguments,
    started: Instant,
) -> Result<Outputs> {
    let Arguments { format, target, .. } = arguments;
    let (judged, judge) = (target.judged()?, target.run_options.judge()?);
    let context =
        || target.run_options.context(judged, Remarks::of(solution), rerun::this_run(&[]), started);
    let rejection = |suite: &Suite| -> Result<Option<Outputs>> {
        let cases = judge.run(suite, solution, Options::default(), &|| {})?;
        let (verdict, mut context) = (cases.verdict(), context());
        context.detail = Detail::Quiet;
        context
            .notes
            .push("Only a right solution is timed; `submit` judges every case.".to_owned());
        let report = Report { cases, search: None, context };
        let text = match format {
            _ if verdict == Verdict::Accepted => return Ok(None),
            Layout::Human => report.human(),
            Layout::Json => json::line(&report)?,
        };
        Ok(Some((text, page::of_report(&report)?, verdict.exit_code())))
    };
    if let Some(outputs) = rejection(&quick_checks())? {
        return Ok(outputs);
    }
    let measurement = measure(timer)?;
    if let Some(game) = &measurement.suspect
        && let Some(outputs) = rejection(&Suite::generated(
            "timed game",
            Source::Memory(Box::new(Case::from_game(game.clone(), None)?)),
        ))?
    {
        return Ok(outputs);
    }
    let context = context();
    let text = match format {
        Layout::Human => measurement.human(&context),
        Layout::Json => {
            let message = format!("{}: {}", measurement.title(), measurement.finding());
            let notes = [context.notes.clone(), measurement.notes()].concat();
            json::line(&Summary {
                judged: &context.judged,
                measurement: &measurement,
                message,
                notes,
            })?
        }
    };
    Ok((text, page::of_measurement(&measurement, &context)?, measurement.growth.exit_code()))
}
