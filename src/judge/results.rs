//! The results of judging a suite.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use super::features::Features;
use super::{Failure, StopRule, Verdict};
use crate::case::Case;
use crate::solution::Outcome;
use crate::suite::{Entry, Suite};
use crate::text::TextError;

/// With more failures than this, only the smallest is shown in full.
pub const MAX_FAILURES_IN_FULL: usize = 3;

pub struct SuiteReport<'a> {
    pub suite: &'a Suite,
    /// One for each of the suite's entries.
    pub results: Vec<CaseResult>,
    /// The rule that skipped cases, unless a compile error did.
    pub stop: StopRule,
    pub compile_error: Option<String>,
}

pub enum CaseResult {
    Passed(Pass),
    Failed(Box<Failure>),
    Invalid(Box<TextError>),
    /// With its n, where there is a game.
    Skipped(Option<usize>),
}

/// A few bytes, so that memory does not grow with the moves that pass.
#[derive(Default)]
pub struct Pass {
    pub(super) features: Features,
    n: u8,
    is_muted: bool,
    is_unsanitized: bool,
    seconds: f32,
    /// Only when asked for.
    pub played: Option<Box<(Case, Outcome)>>,
}

/// A case and what became of it.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub entry: &'a Entry,
    pub result: &'a CaseResult,
}

#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub struct Counts {
    pub passed: usize,
    pub failed: usize,
    pub invalid: usize,
    pub skipped: usize,
}

/// The cases of one folder.
pub struct Topic<'a> {
    pub name: String,
    pub rows: Vec<Row<'a>>,
}

impl Pass {
    pub(super) fn new(played: Box<(Case, Outcome)>, keep: bool) -> Self {
        let (case, outcome) = &*played;
        Self {
            features: Features::of_last_move(case.game()),
            n: case.game().n() as u8,
            is_muted: outcome.is_muted,
            is_unsanitized: outcome.is_unsanitized,
            seconds: outcome.time.as_secs_f32(),
            played: keep.then_some(played),
        }
    }
}

impl CaseResult {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Passed(_) => Verdict::Accepted,
            Self::Failed(failure) => failure.verdict(),
            Self::Invalid(_) => Verdict::InvalidCase,
            Self::Skipped(_) => Verdict::Skipped,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Self::Failed(failure) = self { Some(failure) } else { None }
    }

    pub(super) fn failure_mut(&mut self) -> Option<&mut Failure> {
        if let Self::Failed(failure) = self { Some(failure) } else { None }
    }

    fn is_muted(&self) -> bool {
        match self {
            Self::Passed(pass) => pass.is_muted,
            Self::Failed(failure) => failure.outcome().is_muted,
            _ => false,
        }
    }

    fn has_passed_unsanitized(&self) -> bool {
        matches!(self, Self::Passed(pass) if pass.is_unsanitized)
    }

    /// The case and what the solution did with it, where those are kept.
    pub fn played(&self) -> Option<(&Case, &Outcome)> {
        match self {
            Self::Passed(pass) => pass.played.as_deref().map(|(case, outcome)| (case, outcome)),
            _ => self.failure().map(|failure| (failure.case(), failure.outcome())),
        }
    }

    pub fn line(&self) -> Option<usize> {
        if let Self::Invalid(error) = self { error.line } else { self.failure()?.line() }
    }

    /// How long the game took, if it was played.
    pub fn time(&self) -> Option<Duration> {
        match self {
            Self::Passed(pass) => Duration::try_from_secs_f32(pass.seconds).ok(),
            _ => Some(self.failure()?.outcome().time),
        }
    }

    pub fn n(&self) -> Option<usize> {
        match self {
            Self::Passed(pass) => Some(pass.n.into()),
            Self::Skipped(n) => *n,
            _ => Some(self.failure()?.game().n()),
        }
    }
}

impl Counts {
    pub fn of<'a>(rows: impl IntoIterator<Item = Row<'a>>) -> Self {
        let mut counts = Self::default();
        for row in rows {
            *match row.result {
                CaseResult::Passed(_) => &mut counts.passed,
                CaseResult::Failed(_) => &mut counts.failed,
                CaseResult::Invalid(_) => &mut counts.invalid,
                CaseResult::Skipped(_) => &mut counts.skipped,
            } += 1;
        }
        counts
    }
}

impl<'a> Topic<'a> {
    /// Groups rows by folder. A topic has its folder's name, or its path if the name is shared.
    pub fn group(rows: impl IntoIterator<Item = Row<'a>>) -> Vec<Self> {
        let mut folders = Vec::<(&Path, Vec<Row<'a>>)>::new();
        let mut indices = HashMap::new();
        for row in rows {
            let folder = row.entry.path.parent().unwrap_or(&row.entry.path);
            let index = *indices.entry(folder).or_insert(folders.len());
            match folders.get_mut(index) {
                Some((_, rows)) => rows.push(row),
                None => folders.push((folder, vec![row])),
            }
        }
        let mut uses = HashMap::new();
        folders.iter().for_each(|(folder, _)| *uses.entry(folder.file_name()).or_insert(0) += 1);
        let topic = |(folder, rows): (&Path, Vec<Row<'a>>)| {
            let own_name = folder.file_name().filter(|name| uses[&Some(*name)] == 1);
            let name = own_name.unwrap_or(folder.as_os_str()).to_string_lossy();
            Self { name: if name.is_empty() { ".".into() } else { name.into() }, rows }
        };
        folders.into_iter().map(topic).collect()
    }

    pub fn counts(&self) -> Counts {
        Counts::of(self.rows.iter().copied())
    }
}

impl SuiteReport<'_> {
    /// In path order.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.suite.entries.iter().zip(&self.results).map(|(entry, result)| Row { entry, result })
    }

    pub fn counts(&self) -> Counts {
        Counts::of(self.rows())
    }

    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.results.iter().filter_map(CaseResult::failure)
    }

    /// The failure that a report leads with. See [`Failure::rank`].
    pub fn example(&self) -> Option<Row<'_>> {
        let failed = self.rows().filter(|row| row.result.failure().is_some());
        failed.min_by_key(|row| row.result.failure().map(Failure::rank))
    }

    /// How many games were judged with their prints muted.
    pub fn muted(&self) -> usize {
        self.results.iter().filter(|result| result.is_muted()).count()
    }

    /// The cases that passed only without the sanitizer, which took them over the memory limit.
    pub fn unsanitized(&self) -> Vec<&Path> {
        let rows = self.rows().filter(|row| row.result.has_passed_unsanitized());
        rows.map(|row| row.entry.path.as_path()).collect()
    }

    /// An invalid case outranks a compile error, and that outranks the first failure.
    pub fn verdict(&self) -> Verdict {
        let counts = self.counts();
        match self.failures().next() {
            _ if counts.invalid > 0 => Verdict::InvalidCase,
            _ if self.compile_error.is_some() => Verdict::CompileError,
            Some(failure) => failure.verdict(),
            None if counts.passed > 0 => Verdict::Accepted,
            None => Verdict::Skipped,
        }
    }
}
