//! Builds `cases/` into the binary, as a table of paths and contents.

#[path = "suite/walk.rs"]
mod walk;

use std::error::Error;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs};

use walk::Found;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=cases");
    let mut rows: Vec<String> = Vec::new();
    for (path, found) in walk::walk(Path::new("cases")) {
        match (path.to_str(), found) {
            (Some(path), Found::Case) => {
                // The same on every system, and from a checkout with either line end.
                let name = path.replace(MAIN_SEPARATOR, "/");
                let bytes = match String::from_utf8(fs::read(path)?) {
                    Ok(text) => text.replace("\r\n", "\n").into_bytes(),
                    Err(other_encoding) => other_encoding.into_bytes(),
                };
                rows.push(format!("({name:?}, b\"{}\"),", bytes.escape_ascii()));
            }
            // The judge reports these when it walks the folder; they must not stop it being built.
            (_, Found::Problem(cause)) => println!("cargo::warning={path:?} is left out: {cause}"),
            (_, Found::PassedOver(cause)) => {
                println!("cargo::warning={path:?} is left out: {cause}");
            }
            _ => println!("cargo::warning={path:?} is left out of the built-in suite"),
        }
    }
    rows.sort();
    let table = PathBuf::from(env::var("OUT_DIR")?).join("built_in_cases.rs");
    Ok(fs::write(table, format!("&[{}]", rows.join("\n")))?)
}
