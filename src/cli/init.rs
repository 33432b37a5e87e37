//! `init`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;

use super::destination::{Destination, NeedsForce, check_all};
use super::output::print_prose;
use crate::advice::{Advice, Judging, Subject, Target};
use crate::selection::CASES;
use crate::suite::BUILT_IN;
use crate::text::{count, is_same_text, path_word};
use crate::user_code::language::LANGUAGES;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write into [default: this one]
    dir: Option<PathBuf>,
    /// Also write a starter class in this language
    #[arg(long, value_parser = PossibleValuesParser::new(LANGUAGES.map(|language| language.name)))]
    lang: Option<String>,
    /// Replace the cases that differ from the built-in ones or, with --lang, the starter
    #[arg(long)]
    force: bool,
}

/// A path from the folder, and what the file is to hold.
type NewFile = (&'static str, &'static [u8]);

pub fn run(arguments: Arguments) -> Result<u8> {
    let folder = arguments.dir.unwrap_or_default();
    let language =
        LANGUAGES.iter().find(|language| arguments.lang.as_deref() == Some(language.name));
    let starter = language.map(|language| (language.starter_file, language.starter.as_bytes()));
    // Whoever asks for a starter does not mean to undo what they did to their copy of the suite.
    let keeps_cases =
        starter.is_some() && BUILT_IN.iter().any(|(name, _)| folder.join(name).exists());
    let cases = if keeps_cases { &[] } else { &BUILT_IN[..] };

    let is_needed = |(name, contents): &NewFile| {
        let path = folder.join(name);
        !(path.is_file() && fs::read(&path).is_ok_and(|existing| is_same_text(&existing, contents)))
    };
    let new_cases: Vec<NewFile> = cases.iter().copied().filter(is_needed).collect();
    let files: Vec<NewFile> =
        starter.filter(is_needed).into_iter().chain(new_cases.clone()).collect();
    write_all(&folder, &files, arguments.force)?;

    let place = path_word(&folder.join(CASES));
    let mut text = match (new_cases.len(), cases.len() - new_cases.len()) {
        _ if keeps_cases => format!("Left {place} as it is\n"),
        (0, kept) => format!("All {kept} cases were already in {place}\n"),
        (written, 0) => format!("Wrote {} to {place}\n", count(written, "case")),
        (written, kept) => {
            format!("Wrote {} to {place}, which already held {kept}\n", count(written, "case"))
        }
    };
    text += &match starter {
        Some((file, _)) => {
            let target = Target { subject: Subject::Class(file.into()), ..Target::default() };
            let run = Advice::Run(Judging { target, ..Judging::default() });
            format!("Edit {}, then: {}\n", path_word(&folder.join(file)), run.in_folder(&folder))
        }
        None => format!("Next: {}\n", Advice::Submit(Judging::default()).in_folder(&folder)),
    };
    print_prose(&text).map(|()| 0)
}

/// If any of the files is refused, none is written.
fn write_all(folder: &Path, files: &[NewFile], force: bool) -> Result<()> {
    let check = |(name, _): &NewFile| {
        let path = folder.join(name);
        let reason = "differs from the built-in one";
        ensure!(force || !path.is_file(), NeedsForce { path, reason });
        Destination::check(&path, force)
    };
    let destinations = check_all(files.iter().map(check))?;
    destinations.iter().zip(files).try_for_each(|(file, (_, contents))| file.write(contents))
}
