//! `audit --save`, and the commands to run before it and after it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::advice::{Advice, Auditing};
use crate::case::Case;
use crate::cli::destination::{Contents, Destination};
use crate::cli::hints;
use crate::platform::with_slashes;
use crate::selection::{Filters, Root, Selection};
use crate::suite::Suite;
use crate::tools::audit::{Audit, NewCase, Saved};

pub(super) fn check_folder(folder: &Path) -> Result<()> {
    Destination::check_folder(Contents::Cases, folder)?;
    Destination::check_for_case(&file_for(folder, "case", |_| false), false).map(drop)
}

pub(super) fn missing_cases(audit: &Audit, folder: &Path, run: &Auditing) -> Result<Saved> {
    let cases = audit.missing_cases()?;
    let files: Vec<PathBuf> = cases.iter().map(|new| save(new, folder)).collect::<Result<_>>()?;
    files.first().inspect(|file| hints::after_saving(file));
    let next_command = command_that_finds(&files, folder, run, &audit.suite);
    Ok(Saved { folder: folder.to_owned(), files, next_command })
}

/// A case that an earlier run saved is not written twice.
fn save(new: &NewCase<'_>, folder: &Path) -> Result<PathBuf> {
    let name = format!("Catches: {}", new.bug.name);
    let yaml = Case::from_game(new.game.clone(), Some(&name))?.to_yaml()?;
    let holds_it = |file: &Path| fs::read_to_string(file).is_ok_and(|text| text == yaml);
    let file = file_for(folder, &new.file_stem(), holds_it);
    if !holds_it(&file) {
        Destination::check_for_case(&file, false)?.write(&yaml)?;
    }
    Ok(file)
}

/// With a number, if a file has that name and will not do.
fn file_for(folder: &Path, stem: &str, will_do: impl Fn(&Path) -> bool) -> PathBuf {
    let mut path = folder.join(format!("{stem}.yaml"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() && !will_do(&path) {
        number += 1;
        path = folder.join(format!("{stem}-{number}.yaml"));
    }
    with_slashes(path)
}

/// This run with `--save`, into a folder where it will find the new cases.
pub(super) fn command(run: &Auditing) -> String {
    let saving_in = |folder: PathBuf| Advice::Audit(Auditing { save: Some(folder), ..run.clone() });
    let selection = &run.selection;
    let roots = selection.roots();
    match roots.iter().find(|root| root.is_dir()) {
        Some(root) => saving_in(folder_under(root, selection)).to_string(),
        // A new ./cases would take the place of the built-in suite, so it must start as a copy.
        None if selection.paths.is_empty() => {
            saving_in(folder_under(&roots[0], selection)).after(Advice::Init)
        }
        None => saving_in("found".into()).to_string(),
    }
}

/// `ROOT/found`, or `found` in a folder that a filter names, if the filters would leave that out.
fn folder_under(root: &Path, selection: &Selection) -> PathBuf {
    let named = selection.filters.iter().flat_map(|text| [root.join(text), text.into()]);
    let is_in_root = |folder: &PathBuf| folder.starts_with(root) && folder.is_dir();
    let folders = [root.to_owned()].into_iter().chain(named.filter(is_in_root));
    let (filters, suite) = (Filters::of(selection), Root::of(root));
    let is_taken = |folder: &PathBuf| filters.passes(&suite.place_of(folder));
    let mut choices = folders.map(|folder| with_slashes(folder.join("found")));
    choices.find(is_taken).unwrap_or(with_slashes(root.join("found")))
}

/// This run again, with whatever it needs to take in the `files` as well as its `suite`.
fn command_that_finds(
    files: &[PathBuf],
    folder: &Path,
    run: &Auditing,
    suite: &Suite,
) -> Option<Advice> {
    let finds_them = |selection: &Selection| Suite::find(selection).has_files(files);
    let mut selection = Selection { built_in: suite.has_built_in, ..run.selection.clone() };
    if !finds_them(&Selection { filters: Vec::new(), ..selection.clone() }) {
        selection.paths = [suite.roots.clone(), vec![folder.to_owned()]].concat();
    }
    if !finds_them(&selection) && !selection.filters.is_empty() {
        selection.filters.push(with_slashes(folder.join("")).to_string_lossy().into());
    }
    finds_them(&selection).then(|| Advice::Audit(Auditing { selection, ..run.clone() }))
}
