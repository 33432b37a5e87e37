//! `submit` and `run`.

use std::time::Instant;

use anyhow::Result;

use super::progress::with_progress;
use super::reporting::{Reporter, Reporting};
use super::select::Select;
use super::target::{Judged, Target};
use super::watch::{self, Changes, Inputs};
use super::{hints, output, stale, typed_game};
use crate::advice::{self, Advice, Judging, TypedGame};
use crate::case::Case;
use crate::format::Report;
use crate::judge::{Judge, Options, Shown, StopRule, Verdict};
use crate::report::Detail;
use crate::selection::{ByDefault, Selection, cases_folder};
use crate::suite::{Source, Suite};
use crate::text::printable_path;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    select: Select,
    /// Judge one game, written as for `add`; `-` reads it from standard input
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["paths", "built_in", "filter", "skip", "alternating"])]
    game: Option<String>,
    /// Judge again whenever the solution, a helper file or a case is saved
    #[arg(long)]
    watch: bool,
    /// Stop at the first failure, trying small, ordinary games first
    #[arg(long)]
    fail_fast: bool,
    /// Judge every case, even after time-outs
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    reporting: Reporting,
}

enum Cases {
    Selected(Selection),
    /// The game of `--game`.
    Typed(Box<Case>),
}

struct Run<'a> {
    arguments: &'a Arguments,
    /// `run` differs from `submit` in its default cases, and in showing the ones that pass.
    is_run: bool,
    judged: Judged<'a>,
    cases: Cases,
    judge: Judge,
}

pub fn run(arguments: Arguments, is_run: bool) -> Result<u8> {
    let reporter = arguments.reporter(is_run)?;
    let run = Run::new(&arguments, is_run).inspect_err(|error| reporter.record_error(error))?;
    if !arguments.watch {
        return run.once(&reporter, |_| {});
    }
    let selection =
        if let Cases::Selected(selection) = &run.cases { Some(selection.clone()) } else { None };
    let mut changes = Changes::default();
    let is_referee = matches!(run.judged, Judged::Referee(_));
    let referee_files = if is_referee { stale::referee_files() } else { Vec::new() };
    if is_referee {
        stale::check_referees().inspect_err(|error| reporter.record_error(error))?;
    }
    arguments.reporting.check_for_watching(&arguments.target.files())?;
    watch::forever(Inputs::new(arguments.target.files(), referee_files, selection), || {
        output::clear_screen();
        if let Judged::Class(file) = run.judged {
            output::note(&format!("Compiling and judging {}…", printable_path(file)));
        }
        // The files may have changed since the last run.
        let reporter = arguments.reporter(is_run)?;
        if is_referee {
            stale::check_referees_in_watch().inspect_err(|error| reporter.record_error(error))?;
        }
        run.once(&reporter, |report| {
            report.context.notes.extend(changes.since_last(&report.cases));
            output::clear_screen();
        })
    })
}

impl Arguments {
    fn selection(&self, is_run: bool) -> Selection {
        self.select.selection(if is_run {
            ByDefault::Samples
        } else if self.target.is_solution() {
            ByDefault::OwnAndBuiltIn
        } else {
            ByDefault::OwnCases
        })
    }

    fn reporter(&self, is_run: bool) -> Result<Reporter> {
        self.reporting.check(None, || {
            let cases = Suite::find(&self.selection(is_run)).files();
            [self.target.inputs(), cases].concat()
        })
    }
}

impl<'a> Run<'a> {
    fn new(arguments: &'a Arguments, is_run: bool) -> Result<Self> {
        let judged = arguments.target.judged()?;
        let cases = match &arguments.game {
            None => Cases::Selected(arguments.selection(is_run)),
            Some(text) => {
                let game = typed_game::read(Some(text), typed_game::Answer::Check)?;
                Cases::Typed(Box::new(Case::from_game(game, None)?))
            }
        };
        Ok(Self { arguments, is_run, judged, cases, judge: arguments.target.run_options.judge()? })
    }

    fn once(
        &self,
        reporter: &Reporter,
        before_delivery: impl FnOnce(&mut Report<'_>),
    ) -> Result<u8> {
        let started = Instant::now();
        let suite = match &self.cases {
            Cases::Selected(selection) => self.judge.install(|| Suite::find(selection)),
            Cases::Typed(case) => Suite::generated("game", Source::Memory(case.clone())),
        };
        let mut report =
            self.report(&suite, started).inspect_err(|error| reporter.record_error(error))?;
        before_delivery(&mut report);
        reporter.deliver(&report)
    }

    fn report<'s>(&self, suite: &'s Suite, started: Instant) -> Result<Report<'s>> {
        let Arguments { watch, fail_fast, keep_going, target, reporting, .. } = self.arguments;
        let stop = match (fail_fast, keep_going) {
            (true, _) => StopRule::FirstFailure,
            (_, true) => StopRule::Never,
            _ => StopRule::TimeOuts,
        };
        let detail = reporting.detail(if *watch { Detail::Quiet } else { Detail::Normal });
        let options = Options {
            stop,
            keep_passes: self.is_run,
            shown: if detail == Detail::Verbose { Shown::All } else { Shown::Few },
            max_n: None,
        };
        let (mut cases, remarks) = target.run_options.with_solution(self.judged, |solution| {
            with_progress(suite.entries.len(), "cases", |progress| {
                Ok(self.judge.run(suite, solution, options, progress)?)
            })
        })?;
        hints::explain_solutions_named_as_cases(&mut cases);

        let mut context =
            target.run_options.context(self.judged, remarks, self.whole_run(), started);
        context.detail = detail;
        // `--watch` adds a line of its own.
        context.window.rows = context.window.rows.saturating_sub(usize::from(*watch));
        context.lists_games = self.is_run;
        match &self.cases {
            Cases::Selected(selection) => {
                // `debug` refuses an invalid case, and stops by the usual rule.
                let debug_would_play_the_same =
                    !self.is_run && stop == StopRule::TimeOuts && cases.counts().invalid == 0;
                if let Some(rerun) = &mut context.rerun {
                    rerun.cases = debug_would_play_the_same.then(|| selection.clone());
                }
                context.notes.extend(hints::about_suite(selection, suite));
            }
            Cases::Typed(case) => {
                let file = cases_folder().join("NAME.yaml");
                let add = Advice::Add { file, game: TypedGame::of(case.game()) };
                context.notes.push(format!("To keep this game: {add}"));
            }
        }
        if let Some(command) = context.complexity()
            && !self.is_run
            && cases.verdict() == Verdict::Accepted
        {
            context.notes.push(format!("Follow-up: is a move better than O(n)? {command}"));
        }
        Ok(Report { cases, search: None, context })
    }

    /// Without the flags that only say how to report, or that would keep it from ending.
    fn whole_run(&self) -> Advice {
        let &Arguments { fail_fast, keep_going, ref target, .. } = self.arguments;
        let cases = match &self.cases {
            Cases::Selected(selection) => advice::Cases::Selected(selection.clone()),
            Cases::Typed(case) => advice::Cases::Typed(match &self.arguments.game {
                Some(text) if text != "-" => TypedGame::Text(text.clone()),
                // Standard input has been used up.
                _ => TypedGame::of(case.game()),
            }),
        };
        let target = target.run_options.target(self.judged);
        let judging = Judging { cases, target, fail_fast, keep_going };
        if self.is_run { Advice::Run(judging) } else { Advice::Submit(judging) }
    }
}
