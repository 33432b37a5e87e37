//! TypeScript becomes JavaScript, without a look at its types, and runs on that driver.

use std::env;

use super::javascript::{node, run_on_node};
use super::tool::Tool;
use super::{Build, Language};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "typescript",
    starter_file: "solution.ts",
    starter: include_str!("solution.ts"),
    extensions: &["ts", "mts", "cts"],
    prepare,
};

/// With no library, every version of tsc reports errors of syntax and never gets to the types.
const SETTINGS: &str = r#"{"files": ["ttt_judge_solution.ts"], "compilerOptions": {
    "target": "es2022", "module": "es2022", "inlineSourceMap": true, "noLib": true,
    "noResolve": true, "types": [], "alwaysStrict": true, "pretty": false}}"#;

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    let script = build.write(&build.copy, source)?.with_extension("js");
    if env::var_os("TSC").is_none() {
        let stripper = build.write("strip.cjs", include_str!("strip.cjs"))?;
        build
            .compile(&node().with(["--no-warnings"]).with([&stripper, &build.copy, &script]), "")?;
    }
    if !script.exists() {
        build.write("tsconfig.json", SETTINGS)?;
        let places = build.home.ancestors().map(|folder| folder.join("node_modules/.bin/tsc"));
        let nearest = places.into_iter().find(|place| place.is_file()).unwrap_or("tsc".into());
        let package = "Node.js 22.13 or later, or tsc (`npm install --global typescript`)";
        let tsc = Tool::find("TSC", &nearest.to_string_lossy(), package);
        match build.compile(&tsc.with(["-p", "."]).in_folder(&build.path("")), "") {
            Err(Halt::CompileError(words)) if script.exists() => {
                let has_place =
                    |line: &&str| line.contains("): error TS") && !line.starts_with("tsconfig");
                let errors: Vec<&str> = words.lines().filter(has_place).collect();
                if !errors.is_empty() {
                    return Err(Halt::CompileError(errors.join("\n")));
                }
            }
            compiled => compiled?,
        }
    }
    run_on_node(build, &script)
}
