//! TypeScript becomes JavaScript, without a look at its types, and runs on that driver.

mod helpers;

use std::env;
use std::path::PathBuf;

use serde_json::json;

use super::javascript::{CRASHES, node, run_on_node};
use super::tool::Tool;
use super::{Build, Language};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "typescript",
    starter_file: "solution.ts",
    starter: include_str!("solution.ts"),
    extensions: &["ts", "mts", "cts"],
    prepare,
    crashes: CRASHES,
};

const INSTALL_TSC: &str = "tsc (`npm install --global typescript`)";

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    let files = helpers::write_with_helpers(build, source)?;
    let script = build.copy.with_extension("js");
    // Only tsc drops the import of a type that is not marked as one.
    let prefers_tsc = env::var_os("TSC").is_some() || (files.len() > 1 && has_tsc(build));
    let mut to_install = INSTALL_TSC.to_owned();
    if !prefers_tsc {
        let stripper = build.write("strip.cjs", include_str!("strip.cjs"))?;
        let output =
            build.compile(&node().with(["--no-warnings"]).with([&stripper]).with(&files), "")?;
        to_install = match output.trim() {
            "" => format!("{INSTALL_TSC} or Node.js 22.13 or later"),
            syntax => format!("{INSTALL_TSC}, which this syntax needs ({syntax})"),
        };
    }
    if !script.exists() {
        compile_with_tsc(build, &files, &to_install)?;
    }
    run_on_node(build, &script)
}

/// The project's own copy, if there is one.
fn tsc(build: &Build, to_install: &str) -> Tool {
    let mut places = build.home.ancestors().map(|folder| folder.join("node_modules/.bin/tsc"));
    let nearest = places.find(|place| place.is_file()).unwrap_or("tsc".into());
    Tool::find("TSC", &nearest.to_string_lossy(), to_install)
}

fn has_tsc(build: &Build) -> bool {
    let version = tsc(build, INSTALL_TSC).with(["--version"]);
    build.run_tool(&version, "").is_ok_and(|(ending, _)| ending.is_success())
}

fn compile_with_tsc(build: &mut Build, files: &[PathBuf], to_install: &str) -> Result<(), Halt> {
    // With no library, every version of tsc reports errors of syntax and never gets to the types.
    let options = json!({
        "target": "es2022", "module": "es2022", "inlineSourceMap": true, "noLib": true,
        "noResolve": true, "types": [], "alwaysStrict": true, "pretty": false,
    });
    let names: Vec<_> = files.iter().filter_map(|file| file.file_name()?.to_str()).collect();
    build.write(
        "tsconfig.json",
        &json!({ "files": names, "compilerOptions": options }).to_string(),
    )?;
    let tsc = tsc(build, to_install).with(["-p", "."]).in_folder(&build.path(""));
    match build.compile(&tsc, "") {
        Err(Halt::CompileError(diagnostics)) if build.copy.with_extension("js").exists() => {
            let has_place =
                |line: &&str| line.contains("): error TS") && !line.starts_with("tsconfig");
            let errors: Vec<&str> = diagnostics.lines().filter(has_place).collect();
            if errors.is_empty() { Ok(()) } else { Err(Halt::CompileError(errors.join("\n"))) }
        }
        compiled => compiled.map(drop),
    }
}
