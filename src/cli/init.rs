//! `init`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;

use super::destination::{Contents, Destination, NeedsForce};
use super::output::print_prose;
use crate::advice::{Advice, Judging, Subject, Target};
use crate::selection::{CASES, cases_folders_above, is_cases_folder};
use crate::suite::BUILT_IN;
use crate::text::{count, is_same_text, path_word};
use crate::user_code::language::{LANGUAGES, Language};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write into [default: this one]
    dir: Option<PathBuf>,
    /// Write a starter class in this language, and the suite only if there is no `cases` folder yet
    #[arg(long, value_parser = PossibleValuesParser::new(LANGUAGES.map(|language| language.name)))]
    lang: Option<String>,
    /// Replace the cases that differ from the built-in ones or, with --lang, the starter
    #[arg(long)]
    force: bool,
}

/// A file that has been checked, and what it is to hold.
type NewFile = (Destination, &'static [u8]);

/// What is to be done about the suite, and how to say that it was.
struct SuitePlan {
    files: Vec<NewFile>,
    report: String,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let folder = arguments.dir.unwrap_or_default();
    let language =
        LANGUAGES.iter().find(|language| arguments.lang.as_deref() == Some(language.name));
    // Whoever asks for a starter does not mean to change the suite that they have.
    let suite = match language.and_then(|_| existing_suite(&folder)) {
        Some(suite) => SuitePlan {
            files: Vec::new(),
            report: format!("Left {} as it is\n", path_word(&suite)),
        },
        None => plan_suite(&folder, arguments.force)?,
    };
    let starter = match language {
        Some(language) => plan_starter(&folder, language, arguments.force)?,
        None => None,
    };
    // Every file has been checked by now, so a refusal leaves nothing half done.
    for (file, contents) in starter.iter().chain(&suite.files) {
        file.write(contents)?;
    }
    print_prose(&(suite.report + &next_step(&folder, language))).map(|()| 0)
}

/// The `cases` folder that a run in `folder` would take.
fn existing_suite(folder: &Path) -> Option<PathBuf> {
    let own = Some(folder.join(CASES)).filter(|own| is_cases_folder(own));
    own.or_else(|| cases_folders_above(&Path::new(".").join(folder)).into_iter().next())
}

/// Adds the missing cases. Only `force` replaces those that were edited.
fn plan_suite(folder: &Path, force: bool) -> Result<SuitePlan> {
    Destination::check_folder(Contents::WholeSuite, &folder.join(CASES))?;
    let (mut files, mut edited): (Vec<NewFile>, usize) = (Vec::new(), 0);
    for &(name, contents) in BUILT_IN.iter() {
        let path = folder.join(name);
        if holds(&path, contents) {
            continue;
        }
        if path.is_file() && !force {
            edited += 1;
        } else {
            files.push((Destination::check(&path, force)?, contents));
        }
    }
    let place = path_word(&folder.join(CASES));
    let mut report = match (files.len(), BUILT_IN.len() - files.len()) {
        (0, kept) => format!("All {kept} cases were already in {place}\n"),
        (written, 0) => format!("Wrote {} to {place}\n", count(written, "case")),
        (written, kept) => {
            format!("Wrote {} to {place}, which already held {kept}\n", count(written, "case"))
        }
    };
    if edited > 0 {
        let edited = count(edited, "edited case");
        report += &format!("Left {edited} alone; --force puts back the built-in text\n");
    }
    Ok(SuitePlan { files, report })
}

fn plan_starter(folder: &Path, language: &Language, force: bool) -> Result<Option<NewFile>> {
    let (path, contents) = (folder.join(language.starter_file), language.starter.as_bytes());
    if holds(&path, contents) {
        return Ok(None);
    }
    ensure!(force || !path.is_file(), NeedsForce { path, reason: "differs from the built-in one" });
    Ok(Some((Destination::check(&path, force)?, contents)))
}

fn next_step(folder: &Path, language: Option<&Language>) -> String {
    let Some(file) = language.map(|language| language.starter_file) else {
        return format!("Next: {}\n", Advice::Submit(Judging::default()).in_folder(folder));
    };
    let target = Target { subject: Subject::Class(file.into()), ..Target::default() };
    let run = Advice::Run(Judging { target, ..Judging::default() });
    format!("Edit {}, then: {}\n", path_word(&folder.join(file)), run.in_folder(folder))
}

fn holds(path: &Path, contents: &[u8]) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|existing| is_same_text(&existing, contents))
}
