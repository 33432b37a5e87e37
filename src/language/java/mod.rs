use std::env;

use regex::Regex;

use super::scan::{code_only, replace_in_code};
use super::tool::Tool;
use super::{Build, Language};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "java",
    starter_file: "TicTacToe.java",
    starter: include_str!("TicTacToe.java"),
    extensions: &["java"],
    prepare,
};

const PACKAGE: &str = "a Java development kit (JDK)";
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    // javac ties a public class to its file's name, and has no flag for imports.
    let public = r"\bpublic(\s+(?:(?:final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s)";
    let mut source = replace_in_code(source, public, "$1")?;
    let code = code_only(&source)?;
    let package = Regex::new(r"\A\s*package\s+([\w.]+)\s*;")?.captures(&code);
    source.insert_str(package.as_ref().map_or(0, |found| found.get_match().end()), IMPORTS);
    build.write(&build.copy, &source)?;
    build.write("site/javafx/util/Pair.java", include_str!("Pair.java"))?;
    let driver = build.write("JudgeDriver.java", include_str!("JudgeDriver.java"))?;

    // Helper classes lie beside the solution, or under the root of its package.
    let folders = package.map_or(String::new(), |found| found[1].replace('.', "/"));
    let root = build.home.ancestors().find(|root| root.join(&folders) == build.home);
    let sources = env::join_paths([&build.path("site"), root.unwrap_or(&build.home)]);
    let classes = build.path("classes");
    let javac = Tool::find("JAVAC", "javac", PACKAGE)
        .with(["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn"])
        .with([
            "-sourcepath".into(),
            sources.unwrap_or(build.path("site").into()),
            "-d".into(),
            classes.clone().into(),
        ])
        .with([&build.copy, &driver]);
    let own_path = |tool: &Tool| {
        tool.mentions("-cp") || tool.mentions("classpath") || tool.mentions("class-path")
    };
    let javac =
        if own_path(&javac) { javac } else { javac.with(["-cp"]).with([build.path("site")]) };
    build.compile(&javac, "")?;

    let java = Tool::find("JAVA", "java", PACKAGE);
    // The JVM refuses to start with two collectors.
    let options = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"].map(env::var);
    let has_collector = options.iter().flatten().any(|options| options.contains("GC"));
    build.chatter = Some("Picked up ");
    build.run = (if has_collector { java } else { java.by_default("-XX:+UseSerialGC", "GC") })
        // A small young generation keeps garbage from counting as the solution's memory.
        .by_default("-XX:MaxNewSize=8m", "NewSize")
        .by_default(&format!("-Xmx{}m", build.limits.memory_mib), "-Xmx")
        .with(["-XX:-UsePerfData", &format!("-XX:ErrorFile={}", build.path("crash.log").display())])
        .with(["-cp".into(), classes.clone(), "JudgeDriver".into(), classes]);
    Ok(())
}
