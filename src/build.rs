//! Cargo's build script. It lists the referee's source files, so that `cli/stale.rs` can hold their
//! text. It must not look at `cases/`, or saving a case would cost a build.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use walkdir::{DirEntry, WalkDir};

/// The referees, and the rules that they call. Each is a file, a folder or both.
const MODULES: [&str; 2] = ["src/referee", "src/game"];

fn main() -> io::Result<()> {
    let mut list = String::new();
    for module in MODULES {
        for file in files_of(module)? {
            let file = format!("{:?}", file.to_string_lossy().replace('\\', "/"));
            let text =
                format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file}))");
            list += &format!("({file}, {text}),\n");
        }
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("referee_sources.rs"), format!("&[\n{list}]"))
}

fn files_of(module: &str) -> io::Result<Vec<PathBuf>> {
    let mut files: Vec<PathBuf> = Vec::new();
    let file = format!("{module}.rs");
    // Told of a path that is not there, cargo runs this at every build. That is wanted only while
    // the file has declared a submodule and its folder is still to come.
    if declares_a_submodule(&file) {
        println!("cargo::rerun-if-changed={module}");
    }
    for root in [&file, module].into_iter().filter(|root| Path::new(root).exists()) {
        println!("cargo::rerun-if-changed={root}");
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(may_be_built) {
            let path = entry?.into_path();
            if path.is_file() && path.extension() == Some("rs".as_ref()) {
                files.push(path);
            }
        }
    }
    Ok(files)
}

fn declares_a_submodule(file: &str) -> bool {
    let source = fs::read_to_string(file).unwrap_or_default();
    let mut lines = source.lines().filter_map(|line| line.split("//").next());
    lines.any(|code| code.contains(';') && code.split_whitespace().any(|word| word == "mod"))
}

/// Tests are no part of the judge, and a name that starts with a dot is an editor's.
fn may_be_built(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    !name.starts_with('.') && name != "tests" && name != "tests.rs"
}
