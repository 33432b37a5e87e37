//! The TypeScript files that a solution imports. They must be turned into JavaScript too.

use std::path::{Path, PathBuf};

use regex::{Captures, Regex};

use crate::solution::Halt;
use crate::user_code::language::Build;
use crate::user_code::language::folder::name_of_helpers_copy;
use crate::user_code::language::source::read_code;

/// Copies the solution and its helpers into the build, with each relative import pointed at what
/// will be there to run. Returns the copies, the solution's first.
pub(super) fn write_with_helpers(build: &mut Build, source: &str) -> Result<Vec<PathBuf>, Halt> {
    if !source.contains("./") {
        return Ok(vec![build.folder.write(&build.folder.copy, source)?]);
    }
    let import = Regex::new(r#"(\b(?:from|import)\s*)["'](\.\.?/[^"'\n]*)["']"#)?;
    // The solution comes first, and the list grows as imports are found.
    let mut originals = vec![build.folder.original.clone()];
    let mut copies: Vec<PathBuf> = Vec::new();
    while let Some(original) = originals.get(copies.len()).cloned() {
        let text = if copies.is_empty() { source.to_owned() } else { read_code(&original)? };
        let text = import.replace_all(&text, |found: &Captures<'_>| {
            let mut target = original.with_file_name(&found[2]);
            if let Some(helper) = typescript_file(&target) {
                if !originals.contains(&helper) {
                    originals.push(helper.clone());
                }
                let index = originals.iter().position(|known| *known == helper).unwrap_or(0);
                target = build.folder.path(helper_name(index)).with_extension("mjs");
            }
            format!("{}{}", &found[1], serde_json::json!(target.to_string_lossy()))
        });
        if copies.is_empty() {
            copies.push(build.folder.write(&build.folder.copy, &text)?);
        } else {
            let name = helper_name(copies.len());
            copies.push(build.folder.write(&name, &text)?);
            for name in [name.replace(".mts", ".mjs"), name] {
                build.folder.helper_names.push((name, build.folder.shown_path_of(&original)));
            }
        }
    }
    Ok(copies)
}

fn helper_name(index: usize) -> String {
    name_of_helpers_copy(index, "mts")
}

/// An import may leave the extension out, or give that of the compiled file.
fn typescript_file(import: &Path) -> Option<PathBuf> {
    let text = import.to_string_lossy();
    let stem = [".ts", ".mts", ".js", ".mjs"].iter().find_map(|end| text.strip_suffix(end));
    let stem = stem.unwrap_or(&text);
    let files = [".ts", ".mts", "/index.ts"].map(|end| PathBuf::from(format!("{stem}{end}")));
    files.into_iter().find(|file| file.is_file())?.canonicalize().ok()
}
