use std::path::Path;

use super::tool::Tool;
use super::{Build, CrashFormat, Language};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "javascript",
    starter_file: "solution.js",
    starter: include_str!("solution.js"),
    extensions: &["js", "mjs", "cjs"],
    prepare: |build, source| run_on_node(build, &build.write(&build.copy, source)?),
    crashes: CRASHES,
};

pub(super) const CRASHES: CrashFormat = CrashFormat {
    opens_report: |line| line.starts_with("FATAL ERROR: "),
    is_out_of_memory: |report| report.lines().next().is_some_and(|it| it.contains("out of memory")),
};

pub(super) fn node() -> Tool {
    Tool::find("NODE", "node", "Node.js")
}

pub(super) fn run_on_node(build: &mut Build, script: &Path) -> Result<(), Halt> {
    let driver = build.write("driver.cjs", include_str!("driver.cjs"))?;
    build.write("load.cjs", include_str!("load.cjs"))?;
    build.run = node()
        .by_default(&format!("--max-old-space-size={}", build.limits.memory_mib), "-old-space-")
        .with(["--experimental-vm-modules", "--no-warnings"])
        .with([&driver, script, &build.copy, &build.original]);
    Ok(())
}
