//! `list`.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;

use super::hints;
use super::output::{Layout, note, print, print_prose, window};
use super::play::outcome;
use super::select::Select;
use crate::Move;
use crate::case::Case;
use crate::format::json;
use crate::judge::{CaseResult, Row, Topic};
use crate::report::style::{FAINT, STRONG, WARNING, paint};
use crate::report::{Window, fits, table};
use crate::selection::ByDefault;
use crate::suite::{Entry, Suite};
use crate::text::{clip, count, printable};

const MAX_NAME_CHARS: usize = 60;
/// The first is the indent, and the second the file.
const FEWEST_COLUMNS: usize = 2;
const ALL_COLUMNS: usize = 6;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    select: Select,
    /// How to print the result
    #[arg(long, default_value = "human")]
    format: Layout,
}

#[derive(Serialize)]
struct Listed {
    path: String,
    topic: String,
    #[serde(skip)]
    is_case: bool,
    #[serde(flatten)]
    contents: Contents,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Contents {
    Valid {
        name: Option<String>,
        n: usize,
        moves: usize,
        ending: String,
        /// The first case that holds the same game.
        repeats: Option<String>,
        /// Stands for the game, so that a large suite need not be kept in memory.
        #[serde(skip)]
        hash: u64,
    },
    Invalid {
        error: String,
    },
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let selection = arguments.select.selection(ByDefault::OwnCases);
    let suite = Suite::find(&selection);
    let cases = by_topic(&suite);
    hints::about_suite(&selection, &suite).for_each(|hint| note(&hint));
    match arguments.format {
        Layout::Human => print_prose(&human(&cases, &suite, window())),
        Layout::Json => print(&json::line(&HashMap::from([("cases", &cases)]))?),
    }?;
    Ok(if cases.iter().any(|case| matches!(case.contents, Contents::Invalid { .. })) {
        2
    } else {
        0
    })
}

fn by_topic(suite: &Suite) -> Vec<Listed> {
    let hasher = RandomState::new();
    let unjudged = CaseResult::Skipped(None);
    let topics = Topic::group(suite.entries.iter().map(|entry| Row { entry, result: &unjudged }));
    let entries: Vec<(&str, &Entry)> = topics
        .iter()
        .flat_map(|topic| topic.rows.iter().map(|row| (&*topic.name, row.entry)))
        .collect();
    let describe = |case: Case| Contents::Valid {
        name: case.name().map(str::to_owned),
        n: case.game().n(),
        moves: case.expected().len(),
        ending: outcome(case.game()),
        repeats: None,
        hash: hasher.hash_one((case.game().n(), case.game().moves().collect::<Vec<Move>>())),
    };
    let list = |(topic, entry): (&str, &Entry)| Listed {
        path: entry.path.to_string_lossy().into(),
        topic: topic.to_owned(),
        is_case: !entry.is_problem(),
        contents: entry
            .load()
            .map_or_else(|error| Contents::Invalid { error: error.to_string() }, describe),
    };
    let mut cases: Vec<Listed> = entries.into_par_iter().map(list).collect();
    let mut firsts: HashMap<u64, String> = HashMap::new();
    for Listed { path, contents, .. } in &mut cases {
        if let Contents::Valid { repeats, hash, .. } = contents {
            *repeats = firsts.get(hash).cloned();
            firsts.entry(*hash).or_insert_with(|| path.clone());
        }
    }
    cases
}

fn human(cases: &[Listed], suite: &Suite, window: Window) -> String {
    let topics: Vec<&[Listed]> = cases.chunk_by(|a, b| a.topic == b.topic).collect();
    let mut text = String::new();
    for topic in &topics {
        let title = paint(STRONG, printable(&topic[0].topic));
        let cases = count(topic.iter().filter(|listed| listed.is_case).count(), "case");
        text += &format!("{title} ({cases})\n{}\n", one_line_each(topic, window));
    }
    for Listed { path, contents, .. } in cases {
        let remark = match contents {
            Contents::Valid { repeats: Some(first), .. } => {
                format!("Same game: {first} and {path}")
            }
            Contents::Invalid { error } => format!("Invalid: {path}: {error}"),
            Contents::Valid { .. } => continue,
        };
        text += &(paint(WARNING, printable(&remark)) + "\n");
    }
    let origin = paint(FAINT, format!("(from {suite})"));
    text += &format!(
        "{} in {} {origin}\n",
        count(suite.case_count(), "case"),
        count(topics.len(), "topic")
    );
    text
}

/// Drops columns from the right until the table fits.
fn one_line_each(cases: &[Listed], window: Window) -> String {
    let with_columns = |columns: usize| {
        table(cases.iter().map(|case| cells(case).into_iter().take(columns).collect()).collect())
    };
    let mut tables = (FEWEST_COLUMNS..=ALL_COLUMNS).rev().map(with_columns);
    tables.find(|table| fits(table, window)).unwrap_or_else(|| with_columns(FEWEST_COLUMNS))
}

fn cells(case: &Listed) -> Vec<String> {
    let file = printable(&Path::new(&case.path).file_name().unwrap_or_default().to_string_lossy());
    match &case.contents {
        Contents::Valid { name, n, moves, ending, .. } => {
            let name =
                paint(FAINT, printable(&clip(name.as_deref().unwrap_or_default(), MAX_NAME_CHARS)));
            vec![
                String::new(),
                file,
                format!("n = {n}"),
                count(*moves, "move"),
                ending.clone(),
                name,
            ]
        }
        Contents::Invalid { .. } => vec![String::new(), file, paint(WARNING, "invalid")],
    }
}
