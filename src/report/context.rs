//! What a report needs besides the results, and the commands that follow from it.

use std::time::Duration;

use super::Window;
use crate::advice::{Advice, Cases, Judging, Subject, Target, TypedGame};
use crate::judge::Row;
use crate::selection::Selection;
use crate::solution::AsProgram;
use crate::suite::Source;

/// What a report says that is not a result: what was asked for, and how.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// The solution's path as given, the command, or the built-in referee's name.
    pub judged: String,
    /// The same, fit to start a sentence.
    pub subject: String,
    /// Whether it is a class, which `debug` and `complexity` would take.
    pub is_class: bool,
    /// Absent when there is no command line.
    pub rerun: Option<Rerun>,
    /// Advice, a line each, shown just above the verdict.
    pub notes: Vec<String>,
    /// The compiler's warnings. They are shown only if the solution fails.
    pub warnings: Vec<String>,
    /// Present if the class's file may be meant as a whole program.
    pub as_program: Option<AsProgram>,
    /// How long the user waited.
    pub elapsed: Duration,
    pub detail: Detail,
    pub window: Window,
    /// Lists each game's input and output, as `run` does.
    pub lists_games: bool,
    /// The reader has the solution, but not the case files.
    pub is_for_another_machine: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    Quiet,
    #[default]
    Normal,
    Verbose,
}

/// What the user asked for.
#[derive(Clone, Debug, Default)]
pub struct Rerun {
    pub target: Target,
    /// Absent when the reader lacks the case files that it would name.
    pub whole_run: Option<Advice>,
    /// With this, `debug` would play the same cases.
    pub cases: Option<Selection>,
}

impl Context {
    /// The command that repeats a failure.
    pub fn rerun(&self, row: Row<'_>) -> Option<String> {
        // It may need the state that earlier games left behind.
        let fails_alone = row.result.failure()?.fails_alone();
        match self.rerun_alone(row) {
            Some(command) if fails_alone => Some(command),
            _ => Some(self.command(self.rerun.as_ref()?.whole_run.as_ref()?)),
        }
    }

    /// The command that judges one case by itself.
    pub fn rerun_alone(&self, row: Row<'_>) -> Option<String> {
        let target = self.rerun.as_ref()?.target.clone();
        Some(self.command(&Advice::Run(Judging::of(self.choice_of_case(row)?, target))))
    }

    /// The command that writes a class's failure as a program to debug.
    pub fn debug(&self, row: Row<'_>) -> Option<String> {
        let rerun = self.rerun.as_ref()?;
        let failure = row.result.failure()?;
        if !self.is_class
            || !failure.blames_solution()
            || failure.is_slow()
            || failure.has_failed_to_load()
        {
            return None;
        }
        let cases = match &rerun.cases {
            Some(selection) => Cases::Selected(selection.clone()),
            None if failure.fails_alone() => {
                self.choice_of_case(row).or_else(|| as_typed_game(row))?
            }
            None => return None,
        };
        Some(self.command(&Advice::Debug { cases, target: rerun.target.clone() }))
    }

    /// The command that measures a class's moves.
    pub fn complexity(&self) -> Option<String> {
        let rerun = self.rerun.as_ref().filter(|_| self.is_class)?;
        Some(self.command(&Advice::Complexity(rerun.target.clone())))
    }

    /// The command that judges the class's file as a whole program, on the same cases. A grader
    /// takes only classes, so the reader of feedback gets none.
    pub fn submit_as_program(&self) -> Option<String> {
        let AsProgram { build, run, .. } = self.as_program.as_ref()?;
        let rerun = self.rerun.as_ref().filter(|_| !self.is_for_another_machine)?;
        let cases = match &rerun.whole_run {
            Some(Advice::Submit(judging) | Advice::Run(judging)) => judging.cases.clone(),
            _ => Cases::default(),
        };
        let target = Target { subject: Subject::Program(run.clone()), limits: rerun.target.limits };
        let submit = Advice::Submit(Judging::of(cases, target));
        Some(build.as_ref().map_or_else(|| submit.to_string(), |build| submit.after(build)))
    }

    fn command(&self, advice: &Advice) -> String {
        if self.is_for_another_machine { advice.on_another_machine() } else { advice.to_string() }
    }

    /// What chooses this one case, if it has a file.
    fn choice_of_case(&self, row: Row<'_>) -> Option<Cases> {
        let path = &row.entry.path;
        match row.entry.source {
            Source::File if self.is_for_another_machine => as_typed_game(row),
            Source::File => Some(Cases::Selected(Selection::of_path(path))),
            Source::BuiltIn(_) => Some(Cases::Selected(Selection {
                built_in: true,
                filters: vec![path.to_string_lossy().into()],
                ..Selection::default()
            })),
            _ => None,
        }
    }
}

fn as_typed_game(row: Row<'_>) -> Option<Cases> {
    match TypedGame::of(row.result.failure()?.game()) {
        TypedGame::FromInput => None,
        game => Some(Cases::Typed(game)),
    }
}
