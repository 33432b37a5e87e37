//! `export`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use walkdir::WalkDir;

use super::destination::{Contents, Destination, check_all};
use super::hints;
use super::output::{note, print_prose};
use super::select::Select;
use crate::case::Case;
use crate::notation::{as_lines, result_lines};
use crate::selection::ByDefault;
use crate::suite::{Entry, Suite};
use crate::text::{count, path_word};

const MAX_NAME_CHARS: usize = 120;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out in one folder
    Oj,
    /// NAME.in and NAME.ans under sample/ and secret/
    Kattis,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write into
    out: PathBuf,
    #[command(flatten)]
    select: Select,
    /// The judge whose layout to write
    #[arg(long = "as", value_name = "JUDGE", default_value = "oj")]
    layout: Layout,
    /// Replace existing files
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<u8> {
    Destination::check_folder(Contents::Other, &arguments.out)?;
    let selection = arguments.select.selection(ByDefault::OwnCases);
    let suite = Suite::find(&selection);
    hints::about_suite(&selection, &suite).for_each(|hint| note(&hint));
    let loaded =
        suite.entries.iter().map(|entry| load(entry).inspect_err(|error| note(&error.to_string())));
    let cases: Vec<Case> = loaded.flatten().collect();
    if cases.len() < suite.entries.len() {
        bail!(
            "nothing was exported, because of the {} above",
            count(suite.entries.len() - cases.len(), "problem")
        );
    }
    let mut names = HashSet::new();
    let mut checks: Vec<Result<Destination>> = Vec::new();
    for entry in &suite.entries {
        let (folder, extension) = match arguments.layout {
            Layout::Oj => ("", "out"),
            Layout::Kattis if entry.is_sample() => ("sample", "ans"),
            Layout::Kattis => ("secret", "ans"),
        };
        let stem = arguments.out.join(folder).join(unique_name(&entry.path, &mut names));
        let check = |extension: &str| {
            let path = stem.with_extension(extension);
            // Only a file that is named by itself can be a case with such an extension.
            Destination::check_is_no_input(&path, &arguments.select.paths)?;
            Destination::check(&path, arguments.force)
        };
        checks.extend([check("in"), check(extension)]);
    }
    let files = check_all(checks)?;
    for (case, [input, answer]) in cases.iter().zip(files.as_chunks().0) {
        input.write(as_lines(case.game()))?;
        answer.write(result_lines(case.expected()))?;
    }
    let written: HashSet<&Path> = files.iter().map(|file| &*file.path).collect();
    warn_of_stale_files(&arguments.out, &written);
    print_prose(&format!(
        "Wrote {} to {} (from {})\n",
        count(cases.len(), "case"),
        path_word(&arguments.out),
        suite
    ))
    .map(|()| 0)
}

fn warn_of_stale_files(out: &Path, written: &HashSet<&Path>) {
    let files = WalkDir::new(out).max_depth(2).sort_by_file_name().into_iter().flatten();
    let is_test = |path: &Path| {
        ["in", "out", "ans"].iter().any(|ending| path.extension() == Some(ending.as_ref()))
    };
    let stale: Vec<PathBuf> = files
        .map(|file| file.into_path())
        .filter(|path| is_test(path) && !written.contains(&**path))
        .collect();
    if let Some(first) = stale.first() {
        let files = count(stale.len(), "test file");
        let first = path_word(first);
        note(&format!(
            "warning: {} also holds {files} that this export did not write, such as {first}",
            path_word(out)
        ));
    }
}

/// Another judge would not know that an expectation is wrong, so such a case is refused too.
fn load(entry: &Entry) -> Result<Case> {
    entry.load_if_sound().map_err(|error| anyhow!("invalid case {}", error.in_file(&entry.path)))
}

/// The path's last two parts in lower-case ASCII, which any file system keeps apart, and a
/// number if that is taken.
fn unique_name(path: &Path, taken: &mut HashSet<String>) -> String {
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default();
    let label = format!("{} {}", folder.display(), path.file_stem().unwrap_or_default().display())
        .to_ascii_lowercase();
    let words: Vec<&str> =
        label.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut base = if words.is_empty() { "case".to_owned() } else { words.join("-") };
    base.truncate(MAX_NAME_CHARS);
    // A base has no underscore, so a numbered name is never another case's base.
    let name = if taken.contains(&base) { format!("{base}_{}", taken.len() + 1) } else { base };
    taken.insert(name.clone());
    name
}
