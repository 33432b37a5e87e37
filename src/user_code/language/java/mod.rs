mod debug;
mod quotes;

use std::path::{Path, PathBuf};
use std::{env, fs};

use regex::Regex;
use walkdir::WalkDir;

use super::folder::COPY_STEM;
use super::scan::{Syntax, words_in};
use super::tool::Tool;
use super::{Build, CrashFormat, Language, WholeProgram};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "java",
    starter_file: "TicTacToe.java",
    starter: include_str!("TicTacToe.java"),
    extensions: &["java"],
    family: "java",
    comment: "// ",
    debug_extension: |_| None,
    prepare,
    crashes: CrashFormat {
        opens_report: |line| line.starts_with("Exception in thread \""),
        is_out_of_memory: |report| {
            report.starts_with("Exception in thread \"main\" java.lang.OutOfMemoryError")
        },
    },
    move_definition: r"\smove\s*\([^(),]*,[^(),]*,[^(),]*\)[^;(){}]*\{",
    as_program: WholeProgram {
        input_calls: &["System.in"],
        build: "javac FILE",
        run: "java -cp FOLDER NAME",
        main_guard: "",
    },
};

const SYNTAX: Syntax = Syntax { raw_strings: r#""""(?s:\\.|[^\\])*?""""# };
const JDK: &str = "a Java development kit (JDK)";
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; ";
const PAIR_IMPORT: &str = "import javafx.util.*; ";

/// A source that compiles under any file name, with the site's imports and its own line numbers.
struct Adapted {
    text: String,
    /// Empty in the default package.
    package: String,
}

/// javac ties a public class to its file's name, and has no flag for imports.
fn adapt(source: &str, imports: &str) -> Result<Adapted, Halt> {
    let public = r"\bpublic(\s+(?:(?:final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s)";
    let mut text = SYNTAX.replace_in_code(source, public, "$1")?;
    let code = SYNTAX.code_only(&text)?;
    let clause = Regex::new(r"\A\s*package\s+([\w$]+(?:\s*\.\s*[\w$]+)*)\s*;")?.captures(&code);
    match &clause {
        Some(clause) => text.insert_str(clause.get_match().end(), imports),
        // The clause has a slip, and imports on either side of it would only add errors.
        None if words_in(&code).next() == Some("package") => {}
        None => text.insert_str(0, imports),
    }
    let package = clause.map_or(String::new(), |clause| clause[1].split_whitespace().collect());
    Ok(Adapted { text, package })
}

/// Helper classes lie beside the solution, or under the root of its package.
fn source_root<'a>(home: &'a Path, package: &str) -> &'a Path {
    let folders = package.replace('.', "/");
    home.ancestors().find(|root| root.join(&folders) == home).unwrap_or(home)
}

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    let adapted = adapt(source, &[IMPORTS, PAIR_IMPORT].concat())?;
    build.folder.write(&build.folder.copy, &adapted.text)?;
    build.folder.write("site/javafx/util/Pair.java", include_str!("Pair.java"))?;
    let driver = build.folder.write("TttJudgeDriver.java", include_str!("TttJudgeDriver.java"))?;

    let site = build.folder.path("site");
    let classes = build.folder.path("classes");
    let root = source_root(&build.folder.home, &adapted.package);
    let sources = env::join_paths([&site, root]).unwrap_or(site.clone().into());
    // On the source path, this file would make a module of the driver too. javac also finds
    // sources on the class path, and there it takes no notice.
    let is_module = root.join("module-info.java").exists();
    let mut javac = javac()
        // javac runs for under a second, so its start matters more than its top speed.
        .with(["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8"])
        .by_default("-proc:none", "-proc")
        .with([Path::new("-d"), &classes, &build.folder.copy]);
    if !has_collector(&javac) {
        javac = javac.with(["-J-XX:+UseSerialGC"]);
    }
    javac = match javac.mentions("-Werror") {
        true => javac.with(["-nowarn"]),
        false => javac.with(["-Xlint:divzero,empty,fallthrough,overrides"]),
    };
    javac = javac.with([&driver]);
    if is_module {
        javac = javac.with(["-Xprefer:source", "-cp"]).with([sources]);
    } else {
        javac = javac.with(["-sourcepath".into(), sources]);
        if !["-cp", "classpath", "class-path"].iter().any(|flag| javac.mentions(flag)) {
            javac = javac.with([Path::new("-cp"), &site]);
        }
    }
    match build.compile(&javac, "") {
        Ok(output) => build.keep_warnings(&output),
        Err(Halt::CompileError(output)) if build.has_error_in_solution(&output) => {
            let output = quotes::with_users_lines(&output, &adapted.text, source);
            return Err(Halt::CompileError(output));
        }
        Err(halt) => return Err(halt),
    }

    let mut java = java();
    if !has_collector(&java) {
        java = java.with(["-XX:+UseSerialGC"]);
    }
    build.run = java
        // A small young generation keeps garbage from counting as the solution's memory.
        .by_default("-XX:MaxNewSize=8m", "NewSize")
        .by_default(&format!("-Xmx{}m", build.limits.memory_mib), "-Xmx")
        .with([
            "-XX:-UsePerfData",
            &format!("-XX:ErrorFile={}", build.folder.path("crash.log").display()),
        ])
        .with([Path::new("-cp"), &classes, Path::new("TttJudgeDriver")])
        .with(own_classes(&classes));
    let source = source.to_owned();
    build.on_debug(move |build, file| debug::standalone(build, file, &source));
    Ok(())
}

fn javac() -> Tool {
    Tool::find("JAVAC", "javac", JDK)
}

fn java() -> Tool {
    Tool::find("JAVA", &of_the_same_jdk("java"), JDK)
}

/// An older JDK cannot load what a newer one compiled.
fn of_the_same_jdk(program: &str) -> String {
    javac().neighbour(program).unwrap_or(program.to_owned())
}

/// The JVM refuses to start with two garbage collectors.
fn has_collector(tool: &Tool) -> bool {
    let options = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"].map(env::var);
    tool.mentions("GC") || options.iter().flatten().any(|options| options.contains("GC"))
}

/// The classes that came from the solution's own file, and not from one that it uses.
fn own_classes(folder: &Path) -> Vec<String> {
    // A class file holds the name of its source.
    let is_own = |file: &PathBuf| {
        fs::read(file).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(COPY_STEM))
    };
    let class_name = |file: PathBuf| {
        let relative = file.strip_prefix(folder).ok()?.with_extension("");
        Some(relative.to_string_lossy().replace('/', "."))
    };
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    files.map(|file| file.into_path()).filter(is_own).filter_map(class_name).collect()
}
