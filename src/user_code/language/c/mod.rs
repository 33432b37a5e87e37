use std::collections::BTreeSet;

use regex::Regex;

use super::native::{CRASHES, Compiler, SYNTAX, compile_error, includes_own_header, own_file};
use super::scan::{not_one_class, other_class};
use super::tool::Tool;
use super::{Build, Language, WholeProgram};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "c",
    starter_file: "solution.c",
    starter: include_str!("solution.c"),
    extensions: &["c"],
    family: "c",
    comment: "// ",
    debug_extension: |_| None,
    prepare,
    crashes: CRASHES,
    move_definition: r"Move\s*\([^()]*\)\s*\{",
    as_program: WholeProgram {
        input_calls: &["scanf", "stdin", "getchar", "read(0", "STDIN_FILENO"],
        build: "cc -O2 FILE -o program",
        run: "./program",
        main_guard: "",
    },
};

const USUAL_PREFIX: &str = "ticTacToe";
const STANDARDS: [&str; 1] = ["-std=gnu11"];

/// The functions that stand for a class: `PREFIXCreate`, `PREFIXMove` and perhaps `PREFIXFree`.
#[derive(PartialEq)]
struct Functions {
    prefix: String,
    has_free: bool,
}

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    build.folder.write(&build.folder.copy, source)?;
    build.folder.write(own_file("site.h"), include_str!("site.h"))?;
    build.folder.write(own_file("bridge.c"), include_str!("bridge.c"))?;
    let mut compiler = Compiler::new(build, tool(), &STANDARDS);
    build.alone = vec![compiler.alone(build, source, "site.h", &[])];
    let mut functions = match includes_own_header(source) {
        true => search(source)?,
        false => Functions { prefix: USUAL_PREFIX.to_owned(), has_free: true },
    };
    loop {
        let diagnostics = match compiler.compile(build, source, &functions.macros()) {
            Err(Halt::CompileError(diagnostics)) => diagnostics,
            Ok(()) => break,
            Err(halt) => return Err(halt),
        };
        if compiler.drop_blamed_flag(&diagnostics) || compiler.add_helpers(build, &diagnostics) {
            continue;
        }
        let is_solutions = build.has_error_in_solution(&diagnostics);
        if let Some(found) = other_class(&functions, search(source), is_solutions)? {
            functions = found;
        } else if is_solutions || !compiler.drop_what_it_lacks(build)? {
            return Err(compile_error(build, diagnostics));
        }
    }

    let source = source.to_owned();
    build.on_debug(move |build, file| {
        let includes = include_str!("site.h");
        let template = include_str!("replay.template");
        Ok(compiler
            .standalone(build, file, includes, &source, template)
            .with_name("$CREATE", format!("{}Create", functions.prefix))
            .with_name("$MOVE_FUNCTION", format!("{}Move", functions.prefix))
            .with_name("$FREE", functions.free()))
    });
    Ok(())
}

fn tool() -> Tool {
    Tool::find("CC", "cc", "a C compiler such as gcc")
}

impl Functions {
    fn free(&self) -> String {
        if self.has_free { format!("{}Free", self.prefix) } else { "(void)".to_owned() }
    }

    fn macros(&self) -> [String; 3] {
        [
            format!("-DTTT_JUDGE_CREATE={}Create", self.prefix),
            format!("-DTTT_JUDGE_MOVE={}Move", self.prefix),
            format!("-DTTT_JUDGE_FREE={}", self.free()),
        ]
    }
}

fn search(source: &str) -> Result<Functions, Halt> {
    let code = SYNTAX.code_only(source)?;
    let definition = Regex::new(r"\b(\w+(?:Create|Move|Free))\s*\([^(){};]*\)\s*\{")?;
    let defined: BTreeSet<String> =
        definition.captures_iter(&code).map(|found| found[1].to_owned()).collect();
    let prefixes = defined.iter().filter_map(|name| name.strip_suffix("Move"));
    let fitting: Vec<&str> =
        prefixes.filter(|prefix| defined.contains(&format!("{prefix}Create"))).collect();
    let prefix = match fitting[..] {
        _ if fitting.contains(&USUAL_PREFIX) => USUAL_PREFIX,
        [only] => only,
        _ => {
            let creators = fitting.iter().map(|prefix| format!("{prefix}Create"));
            return Err(not_one_class(creators, defined.iter().cloned()));
        }
    };
    // It may be declared here and defined in a header.
    let has_free = code.contains(&format!("{prefix}Free"));
    Ok(Functions { prefix: prefix.to_owned(), has_free })
}
