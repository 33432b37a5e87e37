//! Builds `cases/` into the binary, as a table of paths and contents.

#[path = "suite/walk.rs"]
mod walk;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walk::Found;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=cases");
    let mut rows: Vec<String> = Vec::new();
    for (path, found) in walk::walk(Path::new("cases")) {
        match (path.to_str(), found) {
            (Some(path), Found::Case) => rows.push(format!(
                r#"({path:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))),"#
            )),
            // The judge reports these when it walks the folder; they must not stop it being built.
            (_, Found::Problem(cause)) => println!("cargo::warning={path:?} is left out: {cause}"),
            _ => println!("cargo::warning={path:?} is left out of the built-in suite"),
        }
    }
    rows.sort();
    let table = PathBuf::from(env::var("OUT_DIR")?).join("built_in_cases.rs");
    Ok(fs::write(table, format!("&[{}]", rows.join("\n")))?)
}
