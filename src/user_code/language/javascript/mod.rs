mod debug;

use debug::is_module;
pub(super) use debug::standalone;

use std::path::Path;

use super::tool::Tool;
use super::{Build, CrashFormat, Language, WholeProgram};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "javascript",
    starter_file: "solution.js",
    starter: include_str!("solution.js"),
    extensions: &["js", "mjs", "cjs"],
    family: "javascript",
    comment: "// ",
    debug_extension: |source| is_module(source).unwrap_or(false).then_some("mjs"),
    prepare,
    crashes: CRASHES,
    move_definition: MOVE_DEFINITION,
    as_program: WholeProgram {
        input_calls: INPUT_CALLS,
        build: "",
        run: "node FILE",
        main_guard: MAIN_GUARD,
    },
};

pub(super) const CRASHES: CrashFormat = CrashFormat {
    opens_report: |line| line.starts_with("FATAL ERROR: "),
    is_out_of_memory: |report| {
        report.lines().next().is_some_and(|line| line.contains("out of memory"))
    },
};

pub(super) const MOVE_DEFINITION: &str = r"[\s{};]move\s*\([^(),]*,[^(),]*,[^(),]*\)[^;(){}]*\{|move\s*[=:]\s*(function|\([^()]*\)[^;=]*=>)";
pub(super) const MAIN_GUARD: &str = "if (require.main === module)";
pub(super) const INPUT_CALLS: &[&str] = &["stdin", "readFileSync(0", "readSync(0"];

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    let script = build.folder.write(&build.folder.copy, source)?;
    let source = source.to_owned();
    build.on_debug(move |build, file| standalone(build, &source, None, &file.word()));
    run_on_node(build, &script)
}

pub(super) fn node() -> Tool {
    Tool::find("NODE", "node", "Node.js")
}

pub(super) fn run_on_node(build: &mut Build, script: &Path) -> Result<(), Halt> {
    let driver = build.folder.write("driver.cjs", include_str!("driver.cjs"))?;
    build.folder.write("load.cjs", include_str!("load.cjs"))?;
    build.run = node()
        .by_default(&format!("--max-old-space-size={}", build.limits.memory_mib), "-old-space-")
        .with(["--experimental-vm-modules", "--no-warnings"])
        .with([&driver, script, &build.folder.copy, &build.folder.original]);
    Ok(())
}
