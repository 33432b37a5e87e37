mod headers;

use regex::Regex;

use super::alone::Alone;
use super::native::{
    CRASHES, Compiler, SYNTAX, compile_error, includes_own_header, own_file, without_own_files,
};
use super::scan::{USUAL_NAME, choose, named_blocks, other_class, words_in};
use super::tool::Tool;
use super::{Build, Language, WholeProgram};
use crate::solution::{Halt, diagnostics};
use headers::Headers;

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
/// When one of these is the first error, no header can help, unless it defines a macro there.
const OWN_ERRORS: [&str; 12] = [
    "expected ';'",
    "expected ',' or ';'",
    "expected '}'",
    "expected ')' before ';'",
    "expected ')' before '{'",
    "expected ']'",
    "missing terminating",
    "stray '",
    "' has no member named",
    "is private",
    "redeclaration of",
    "invalid types",
];
/// Nor can it after one of these, in a source that leaves something open or closes it twice.
const SYNTAX_ERRORS: [&str; 4] = ["expected", "unterminated", "missing terminating", "extraneous"];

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
    let mut compiler = Compiler::new(build, tool, &STANDARDS);
    // A header of the user's may hold another class, and may use any name.
    let has_own_header = includes_own_header(source);
    let first_headers = if has_own_header { Headers::Common } else { Headers::Mentioned };
    // Reading the headers takes most of a build's time, so they are not read twice for one error. Only
    // a source that leaves something open can run on into the bridge, and that one is asked about first.
    let is_balanced = SYNTAX.is_balanced(source)?;
    let take = |headers: Headers, build: &mut Build, compiler: &Compiler| {
        let alone = compiler.alone(build, source, "alone.h", &flags);
        let trusted = if headers == Headers::All { alone.trusted } else { first_error_only };
        build.alone = (!is_balanced).then_some(Alone { trusted, ..alone });
        headers.write(build, source)
    };
    take(first_headers, build, &compiler)?;
    if let Some(errors) = build.errors_alone()?
        && is_a_slip(build, source, &errors)?
    {
        build.alone = None;
        return Err(Halt::CompileError(errors));
    }
    let mut class = if has_own_header { search(source)? } else { USUAL_NAME.to_owned() };
    let mut headers = first_headers;
    let mut with_all_headers: Option<String> = None;
    loop {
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
        if let Some(found) = other_class(&class, search(source), is_solutions)? {
            class = found;
        } else if !is_solutions && compiler.drop_what_it_lacks(build)? {
            // Another standard or no sanitizer may do.
        } else if headers == first_headers
            && may_lack_a_header(build, &compiler, source, &diagnostics)?
        {
            headers = Headers::All;
        } else if headers == Headers::All
            && first_headers != Headers::Common
            && has_name_clash(&diagnostics)
        {
            headers = Headers::Common;
            with_all_headers = Some(diagnostics);
        } else if headers == Headers::All {
            return Err(compile_error(diagnostics));
        } else if let Some(diagnostics) = with_all_headers {
            // With fewer headers it would find other errors.
            build.alone = None;
            return Err(compile_error(diagnostics));
        } else {
            return Err(compile_error(up_to_second_error(&diagnostics)));
        }
        take(headers, build, &compiler)?;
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

fn is_a_slip(build: &Build, source: &str, diagnostics: &str) -> Result<bool, Halt> {
    let Some(error) = diagnostics::first_error(diagnostics, &build.folder.shown_path) else {
        return Ok(false);
    };
    let is_of_syntax = SYNTAX_ERRORS.iter().any(|words| error.message.contains(words));
    Ok(is_of_syntax && !is_near_a_macro(source, error.line)?)
}

/// An error may be put on the line before the macro, or after it.
fn is_near_a_macro(source: &str, line: usize) -> Result<bool, Halt> {
    let mut around = source.lines().skip(line.saturating_sub(2)).take(3).flat_map(words_in);
    let looks_like_a_macro = Regex::new("^[A-Z_]{3}")?;
    Ok(around.any(|word| looks_like_a_macro.is_match(word)))
}

/// Compiling with every header takes several times as long, so the commonest slips are spared it.
fn may_lack_a_header(
    build: &Build,
    compiler: &Compiler,
    source: &str,
    diagnostics: &str,
) -> Result<bool, Halt> {
    let Some(error) = diagnostics::first_error(diagnostics, &build.folder.shown_path) else {
        return Ok(true);
    };
    let message = error.message.replace(['‘', '’'], "'");
    if OWN_ERRORS.iter().any(|own_error| message.contains(own_error)) {
        return is_near_a_macro(source, error.line);
    }
    let undeclared = Regex::new(r"'(\w+)' was not declared|undeclared identifier '(\w+)'")?;
    let Some(found) = undeclared.captures(&message) else { return Ok(true) };
    let (_, [name]) = found.extract();
    // A name that is nowhere in the headers' text is a typing mistake.
    let preprocess = compiler.tool().with(["-E", "-P", "-dD", "-x", "c++", "-"]);
    let (ending, text) = build.run_tool(&preprocess, &Headers::All.includes("")?)?;
    Ok(!ending.is_success() || words_in(&text).any(|word| word == name))
}

fn first_error_only(output: &str) -> String {
    up_to_second_error(&without_own_files(output))
}

/// The first error has been found to stand whatever the headers. Later ones may come from the guess.
fn up_to_second_error(diagnostics: &str) -> String {
    let mut errors = 0;
    let is_of_the_first = |line: &&str| {
        errors += usize::from(line.contains(": error: "));
        errors < 2
    };
    diagnostics.split_inclusive('\n').take_while(is_of_the_first).collect()
}

/// Whether a name of the solution's may be one that a rarely used header also declares.
fn has_name_clash(diagnostics: &str) -> bool {
    let first_error = diagnostics.lines().find(|line| line.contains("error: ")).unwrap_or_default();
    let signs = ["ambiguous", "redeclared", "redefinition", "conflict"];
    signs.iter().any(|sign| first_error.contains(sign))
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
