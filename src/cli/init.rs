//! `init`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;

use super::destination::Destination;
use super::output::print_prose;
use crate::advice::{Advice, Judging, Subject, Target};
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
    /// Replace files that differ from the built-in ones
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let folder = arguments.dir.unwrap_or_default();
    let language =
        LANGUAGES.iter().find(|language| arguments.lang.as_deref() == Some(language.name));
    let starter = language.map(|language| (language.starter_file, language.starter.as_bytes()));
    // Leaving an identical file alone lets a second `init` add a starter.
    let is_needed = |(name, contents): &(&str, &[u8])| {
        let path = folder.join(name);
        !(path.is_file() && fs::read(&path).is_ok_and(|existing| is_same_text(&existing, contents)))
    };
    let starter = starter.filter(is_needed);
    if let Some(path) = starter.map(|(name, _)| folder.join(name)).filter(|path| path.is_file()) {
        ensure!(
            arguments.force,
            "{} differs from the starter, and --force would erase it. To refresh only the cases, \
             add --force and leave out --lang",
            path.display()
        );
    }
    let mut writes: Vec<(Destination, &[u8])> = Vec::new();
    for (name, contents) in starter.into_iter().chain(BUILT_IN.iter().copied().filter(is_needed)) {
        writes.push((Destination::check(&folder.join(name), arguments.force)?, contents));
    }
    writes.iter().try_for_each(|(destination, contents)| destination.write(contents))?;

    let written = writes.len() - usize::from(starter.is_some());
    let cases = path_word(&folder.join("cases"));
    let mut text = match (written, BUILT_IN.len() - written) {
        (0, kept) => format!("All {kept} cases were already in {cases}\n"),
        (_, 0) => format!("Wrote {} to {cases}\n", count(written, "case")),
        (_, kept) => {
            format!("Wrote {} to {cases}, which already held {kept}\n", count(written, "case"))
        }
    };
    text += &match language.map(|language| language.starter_file) {
        Some(file) => {
            let target = Target { subject: Subject::Class(file.into()), ..Target::default() };
            let run = Advice::Run(Judging { target, ..Judging::default() });
            format!("Edit {}, then: {}\n", path_word(&folder.join(file)), run.in_folder(&folder))
        }
        None => format!("Next: {}\n", Advice::Submit(Judging::default()).in_folder(&folder)),
    };
    print_prose(&text).map(|()| 0)
}
