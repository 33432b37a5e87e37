mod debug;

use super::tool::Tool;
use super::{Build, CrashFormat, Language, WholeProgram};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "python",
    starter_file: "solution.py",
    starter: include_str!("solution.py"),
    extensions: &["py"],
    family: "python",
    comment: "# ",
    debug_extension: |_| None,
    prepare,
    crashes: CrashFormat {
        opens_report: |line| line.starts_with("Traceback (most recent call last):"),
        is_out_of_memory: |report| {
            report.lines().next_back().is_some_and(|cause| cause.starts_with("MemoryError"))
        },
    },
    move_definition: r"def +move *\([^)]*,[^)]*,|self\.move *=",
    as_program: WholeProgram {
        input_calls: &["input(", "stdin", "open(0", "read(0"],
        build: "",
        run: "python3 FILE",
        main_guard: r#"if __name__ == "__main__":"#,
    },
};

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    let driver = build.folder.write("driver.py", include_str!("driver.py"))?;
    let files = [&driver, &build.folder.write(&build.folder.copy, source)?, &build.folder.original];
    // -S puts off the search for installed packages, which costs more than most games.
    build.run = python().with(["-B", "-S"]).with(files);
    build.on_debug(debug::standalone);
    Ok(())
}

fn python() -> Tool {
    Tool::find("PYTHON", "python3", "Python 3")
}
