//! The report as one JSON object.

use std::borrow::Cow;
use std::num::NonZero;
use std::path::Path;

use serde::{Serialize, Serializer};

use super::Report;
use crate::judge::{CaseResult, Counts, Feature, InCommon, Mistake, Row, Topic, Verdict};
use crate::notation::as_calls;
use crate::report::{self, explain};
use crate::text::is_unprintable;
use crate::tools::stress::Record;

/// One line. JSON allows some characters raw that a terminal or a CI runner would act on.
pub fn line(value: &impl Serialize) -> serde_json::Result<String> {
    let mut text = String::new();
    for c in serde_json::to_string(value)?.chars() {
        if is_unprintable(c) || (c == '[' && text.ends_with("##")) {
            text.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            text.push(c);
        }
    }
    Ok(text + "\n")
}

#[derive(Serialize)]
struct Summary<'a> {
    verdict: Verdict,
    #[serde(flatten)]
    counts: Counts,
    left_out: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    muted: Option<NonZero<usize>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unsanitized: Vec<Cow<'a, str>>,
    suite: &'static str,
    judged: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    compile_error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<&'a Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shrunk_game: Option<String>,
    #[serde(skip_serializing_if = "Facts::is_empty")]
    in_common: Facts,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: Vec<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    warnings: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    passed_over: Vec<Cow<'a, str>>,
    topics: Vec<Tally>,
    #[serde(serialize_with = "one_at_a_time")]
    cases: &'a Report<'a>,
}

#[derive(Serialize)]
struct Tally {
    name: String,
    passed: usize,
    total: usize,
}

#[derive(Default, PartialEq, Serialize)]
struct Facts {
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<Mistake>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parity: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    min_n: Option<usize>,
}

#[derive(Serialize)]
struct Entry<'a> {
    path: Cow<'a, str>,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong_move: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    printed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    ms: Option<f64>,
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { cases, search, context } = self;
        let suite = match (cases.suite.roots.is_empty(), cases.suite.has_built_in) {
            (true, false) => "generated",
            (true, true) => "built-in",
            (false, false) => "files",
            (false, true) => "files-and-built-in",
        };
        let topics =
            if cases.suite.is_generated() { Vec::new() } else { Topic::group(cases.rows()) };
        let passed_over = cases.suite.passed_over.iter();
        let summary = Summary {
            verdict: cases.verdict(),
            counts: cases.counts(),
            left_out: cases.suite.left_out.total(),
            muted: NonZero::new(cases.muted()),
            unsanitized: cases.unsanitized().into_iter().map(Path::to_string_lossy).collect(),
            suite,
            judged: &context.judged,
            compile_error: cases.compile_error.as_deref(),
            search: search.as_ref(),
            shrunk_game: self.shrunk_game().map(|game| as_calls(game, usize::MAX)),
            in_common: Facts::of(&cases.results),
            notes: report::notes(cases, context),
            warnings: if cases.counts().failed > 0 { &context.warnings } else { &[] },
            passed_over: passed_over.map(|other| other.path.to_string_lossy()).collect(),
            topics: topics.into_iter().map(|topic| Tally::of(&topic)).collect(),
            cases: self,
        };
        summary.serialize(serializer)
    }
}

impl Tally {
    fn of(topic: &Topic<'_>) -> Self {
        Self { name: topic.name.clone(), passed: topic.counts().passed, total: topic.rows.len() }
    }
}

impl Facts {
    fn of(results: &[CaseResult]) -> Self {
        fn first_shared<T: Copy>(common: &InCommon, names: &[(Feature, T)]) -> Option<T> {
            let named = |feature: &Feature| Some(names.iter().find(|(it, _)| it == feature)?.1);
            common.significant.iter().chain(&common.shared).find_map(named)
        }
        let common = InCommon::of(results, |failure| failure.verdict() == Verdict::WrongAnswer);
        let lines = [
            (Feature::Row, "row"),
            (Feature::Column, "column"),
            (Feature::Diagonal, "diagonal"),
            (Feature::AntiDiagonal, "anti-diagonal"),
        ];
        Self {
            mistake: common.mistake,
            line: first_shared(&common, &lines)
                .filter(|_| common.mistake == Some(Mistake::MissedWin)),
            player: first_shared(&common, &[(Feature::ByX, 1), (Feature::ByO, 2)]),
            parity: first_shared(&common, &[(Feature::OddN, "odd"), (Feature::EvenN, "even")]),
            min_n: common.min_n,
        }
    }

    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn one_at_a_time<S: Serializer>(report: &Report<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(report.cases.rows().map(|row| entry(row, report.search.is_some())))
}

fn entry(row: Row<'_>, is_search: bool) -> Entry<'_> {
    let Row { entry, result } = row;
    let played = result.played();
    let printed = played.map(|(_, outcome)| {
        outcome.prints.tail.clone() + outcome.fault.as_ref().map_or("", |fault| &fault.report)
    });
    // A search that passes is many games, with no time of its own.
    let time = result.time().filter(|_| !is_search || played.is_some());
    Entry {
        path: entry.path.to_string_lossy(),
        verdict: result.verdict(),
        name: played.and_then(|(case, _)| case.name()),
        line: result.line(),
        first_wrong_move: result.failure().and_then(|failure| Some(failure.wrong_step()?.number)),
        message: explain::message(result),
        printed: printed.unwrap_or_default(),
        ms: time.map(|time| time.as_micros() as f64 / 1000.0),
    }
}
