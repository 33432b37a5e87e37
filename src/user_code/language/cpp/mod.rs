mod headers;
mod rejection;

use regex::Regex;

use super::native::{CRASHES, Compiler, SYNTAX, compile_error, includes_own_header, own_file};
use super::scan::{USUAL_NAME, choose, named_blocks, other_class};
use super::tool::Tool;
use super::{Build, Language, WholeProgram};
use crate::solution::Halt;
use headers::Headers;
use rejection::{Rejection, has_error_in_bridge, has_name_clash};

pub(super) const LANGUAGE: Language = Language {
    name: "cpp",
    starter_file: "solution.cpp",
    starter: include_str!("solution.cpp"),
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "hh", "h"],
    family: "c",
    comment: "// ",
    debug_extension: |_| None,
    prepare,
    crashes: CRASHES,
    move_definition: r"[\s:*&]move\s*\([^(),]*,[^(),]*,[^(),]*\)[^;(){}]*\{",
    as_program: WholeProgram {
        input_calls: &["cin", "scanf", "stdin", "getchar", "read(0", "STDIN_FILENO"],
        build: "c++ -O2 FILE -o program",
        run: "./program",
        main_guard: "",
    },
};

const STANDARDS: [&str; 4] = ["-std=c++23", "-std=c++2b", "-std=c++20", "-std=c++17"];
/// The assertions catch an index past a vector's size that is within its capacity.
const BOUNDS_CHECKS: &str = "-D_GLIBCXX_ASSERTIONS";

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    build.folder.write(&build.folder.copy, source)?;
    build.folder.write(own_file("bridge.cpp"), include_str!("bridge.cpp"))?;
    build.folder.write(own_file("alone.h"), "#include \"site.h\"\nusing namespace std;\n")?;
    let tool = Tool::find("CXX", "c++", "a C++ compiler such as g++");
    let mut flags = vec![format!("-I{}", build.folder.path(own_file("include")).display())];
    // This warning is about style, and a C compiler does not know it.
    flags.push("-Wno-reorder".to_owned());
    if !tool.mentions("_GLIBCXX_ASSERTIONS") {
        flags.push(BOUNDS_CHECKS.to_owned());
    }
    if names_std_print(source)? {
        flags.push("-DTTT_JUDGE_STD_PRINT".to_owned());
    }
    let mut compiler = Compiler::new(build, tool, &STANDARDS);
    // A header of the user's may hold another class, and may use any name.
    let has_own_header = includes_own_header(source);
    let first_headers = if has_own_header { Headers::Common } else { Headers::Mentioned };
    let mut class = if has_own_header { search(source)? } else { USUAL_NAME.to_owned() };
    let mut headers = first_headers;
    let mut rejections: Vec<Rejection> = Vec::new();
    loop {
        headers.write(build, source)?;
        let diagnostics = match compiler.compile(
            build,
            source,
            &[&flags[..], &[format!("-DTTT_JUDGE_CLASS={class}")]].concat(),
        ) {
            Err(Halt::CompileError(diagnostics)) => diagnostics,
            Ok(()) => break,
            Err(halt) => return Err(halt),
        };
        if compiler.drop_blamed_flag(&diagnostics) || compiler.add_helpers(build, &diagnostics) {
            continue;
        }
        let is_solutions = build.has_error_in_solution(&diagnostics);
        // A guess at the headers may spare time, but only a build with all of them can reject.
        let is_a_guess = headers != Headers::All;
        if let Some(found) = other_class(&class, search(source), is_solutions || is_a_guess)? {
            class = found;
        } else if !is_solutions && compiler.drop_what_it_lacks(build)? {
            // Another standard or no sanitizer may do.
        } else {
            let may_be_a_clash = !is_a_guess && !has_own_header && has_name_clash(&diagnostics);
            rejections.push(Rejection { headers, diagnostics });
            if headers == first_headers {
                headers = Headers::All;
            } else if may_be_a_clash {
                headers = Headers::Common;
            } else {
                let Rejection { headers, diagnostics } = Rejection::to_show(rejections);
                // Reading the headers again is slow, and only what is left open runs on into the bridge.
                if !SYNTAX.is_balanced(source)? || has_error_in_bridge(&diagnostics) {
                    headers.write(build, source)?;
                    build.alone = vec![compiler.alone(build, source, "alone.h", &flags)];
                }
                return Err(compile_error(build, diagnostics));
            }
        }
    }

    let source = source.to_owned();
    build.on_debug(move |build, file| {
        let includes = format!(
            "#define _GLIBCXX_ASSERTIONS 1\n{}using namespace std;\n",
            headers.includes(&source)?
        );
        // The headers above stand for this one, which only GCC's library has.
        let source = Regex::new(r"<bits/stdc\+\+\.h>")?.replace_all(&source, "<cassert>");
        let template = include_str!("replay.template");
        Ok(compiler
            .standalone(build, file, &includes, &source, template)
            .with_name("$CLASS", &class))
    });
    Ok(())
}

/// A bare `print` is more often the user's own. If it is not, it fails muted and is played loud.
fn names_std_print(source: &str) -> Result<bool, Halt> {
    let name = r"\bstd::print(ln)?\b|<print>";
    Ok(source.contains("print") && Regex::new(name)?.is_match(&SYNTAX.code_only(source)?))
}

/// The class that this file defines, in its body or by its methods.
fn search(source: &str) -> Result<String, Halt> {
    let code = SYNTAX.code_only(source)?;
    let code = Regex::new(r"\b(?:alignas\s*\([^()]*\)|__attribute__\s*\(\(.*?\)\))|\[\[.*?\]\]")?
        .replace_all(&code, " ");
    let makes_usual_name = Regex::new(
        r"(?x) \b(?:using|define)\s+TicTacToe\b
             | \btypedef\b[^;]*\bTicTacToe\s*;
             | \b(?:class|struct)\s+TicTacToe\s*(?:final\s*)?:[^:]
             | \bTicTacToe\s*::\s*(?:TicTacToe|move)\s*\(",
    )?;
    let opener = Regex::new(r"(?s).*\b(?:class|struct|namespace)\s+(\w+(?:::\w+)*)[^()]*$")?;
    let method = Regex::new(r"[\s*&]move\s*\([^()]*,[^()]*,[^()]*\)")?;
    let blocks = named_blocks(&code, &opener, &method);
    match choose(&blocks) {
        Ok(block) if block.path.last().is_some_and(|name| name == USUAL_NAME) => {
            Ok(block.path.join("::"))
        }
        _ if makes_usual_name.is_match(&code) => Ok(USUAL_NAME.to_owned()),
        chosen => Ok(chosen?.path.join("::")),
    }
}
