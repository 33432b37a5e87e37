//! TypeScript becomes JavaScript, without a look at its types, and runs on that driver.

mod helpers;

use std::env;
use std::path::PathBuf;

use serde_json::json;

use super::javascript::{
    CRASHES, INPUT_CALLS, MAIN_GUARD, MOVE_DEFINITION, node, run_on_node, standalone,
};
use super::standalone::{DebugFile, Standalone};
use super::tool::Tool;
use super::{Build, Language, WholeProgram};
use crate::solution::Halt;
use crate::text::path_word;

pub(super) const LANGUAGE: Language = Language {
    name: "typescript",
    starter_file: "solution.ts",
    starter: include_str!("solution.ts"),
    extensions: &["ts", "mts", "cts"],
    family: "javascript",
    comment: "// ",
    debug_extension: |_| None,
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

const INSTALL_TSC: &str = "tsc (`npm install --global typescript`)";

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    let files = helpers::write_with_helpers(build, source)?;
    let script = build.folder.copy.with_extension("js");
    // Only tsc drops the import of a type that is not marked as one.
    let prefers_tsc =
        env::var_os("TSC").is_some() || (files.len() > 1 && tsc_version(build).is_some());
    let mut to_install = INSTALL_TSC.to_owned();
    if !prefers_tsc {
        let stripper = build.folder.write("strip.cjs", include_str!("strip.cjs"))?;
        let output =
            build.compile(&node().with(["--no-warnings"]).with([&stripper]).with(&files), "")?;
        to_install = match output.trim() {
            "" => format!("{INSTALL_TSC} or Node.js 22.13 or later"),
            syntax => format!("{INSTALL_TSC}, which this syntax needs ({syntax})"),
        };
    }
    let uses_tsc = !script.exists();
    if uses_tsc {
        compile_with_tsc(build, &files, &to_install)?;
    }
    let source = source.to_owned();
    build.on_debug(move |build, file| match uses_tsc {
        true => debug_with_tsc(build, file, &source),
        false => debug_with_node(build, file, &source),
    });
    run_on_node(build, &script)
}

/// The project's own copy, if there is one.
fn tsc(build: &Build, to_install: &str) -> Tool {
    let mut places =
        build.folder.home.ancestors().map(|folder| folder.join("node_modules/.bin/tsc"));
    let nearest = places.find(|place| place.is_file()).unwrap_or("tsc".into());
    Tool::find("TSC", &nearest.to_string_lossy(), to_install)
}

/// The major and minor numbers, if there is a tsc.
fn tsc_version(build: &Build) -> Option<(u32, u32)> {
    let (_, output) = build.run_tool(&tsc(build, INSTALL_TSC).with(["--version"]), "").ok()?;
    let mut numbers = output.split_once("Version ")?.1.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

fn compile_with_tsc(build: &mut Build, files: &[PathBuf], to_install: &str) -> Result<(), Halt> {
    // With no library, every version of tsc reports errors of syntax and never gets to the types.
    let options = json!({
        "target": "es2022", "module": "es2022", "inlineSourceMap": true, "noLib": true,
        "noResolve": true, "types": [], "alwaysStrict": true, "pretty": false,
    });
    let names: Vec<_> = files.iter().filter_map(|file| file.file_name()?.to_str()).collect();
    build.folder.write(
        "tsconfig.json",
        &json!({ "files": names, "compilerOptions": options }).to_string(),
    )?;
    let tsc = tsc(build, to_install).with(["-p", "."]).in_folder(&build.folder.path(""));
    match build.compile(&tsc, "") {
        Err(Halt::CompileError(diagnostics)) if build.folder.copy.with_extension("js").exists() => {
            let has_place =
                |line: &&str| line.contains("): error TS") && !line.starts_with("tsconfig");
            let errors: Vec<&str> = diagnostics.lines().filter(has_place).collect();
            if errors.is_empty() { Ok(()) } else { Err(Halt::CompileError(errors.join("\n"))) }
        }
        compiled => compiled.map(drop),
    }
}

fn debug_with_tsc(build: &Build, file: &DebugFile<'_>, source: &str) -> Result<Standalone, Halt> {
    let folder = file.product("_js");
    let script = folder.join(file.path.with_extension("js").file_name().unwrap_or_default());
    let version = tsc_version(build).unwrap_or_default();
    let tsc = tsc(build, INSTALL_TSC)
        .with((version >= (6, 0)).then_some("--ignoreConfig"))
        .with((version >= (5, 6)).then_some("--noCheck"))
        .with(["--target", "es2022", "--module", "commonjs", "--inlineSourceMap", "--outDir"]);
    let mut compile = format!("{} {} {}", tsc.as_typed(), path_word(&folder), file.word());
    if version < (5, 6) {
        // It checks the types, and exits with 2 if it wrote the script in spite of their errors.
        compile = format!("{{ {compile} || [ $? = 2 ]; }}");
    }
    // A package around it may say that its scripts are modules.
    compile += &format!(" && echo '{{}}' > {}", path_word(&folder.join("package.json")));
    let arguments = format!("--enable-source-maps {}", path_word(&script));
    standalone(build, source, Some(compile), &arguments).map(with_own_scope)
}

fn debug_with_node(build: &Build, file: &DebugFile<'_>, source: &str) -> Result<Standalone, Halt> {
    // Some versions need this flag, and later ones refuse it.
    const FLAG: &str = "--experimental-transform-types";
    let (ending, _) = build.run_tool(&node().with([FLAG, "--eval", "0"]), "")?;
    let flag = if ending.is_success() { format!("{FLAG} ") } else { String::new() };
    standalone(build, source, None, &(flag + &file.word())).map(with_own_scope)
}

fn with_own_scope(mut standalone: Standalone) -> Standalone {
    standalone.after =
        "\n// Keeps this copy of the class from clashing with yours.\nexport type {};\n".to_owned();
    standalone
}
