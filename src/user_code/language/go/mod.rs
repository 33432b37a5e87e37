mod debug;
mod search;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use regex::Regex;

use super::folder::{COPY_STEM, name_of_helpers_copy};
use super::scan::{Syntax, other_class, words_in};
use super::source::read_code;
use super::tool::Tool;
use super::{Build, CrashFormat, Language, WholeProgram};
use crate::solution::Halt;
use crate::text::line_at;
use search::{Functions, declares, search};

pub(super) const LANGUAGE: Language = Language {
    name: "go",
    starter_file: "solution.go",
    starter: include_str!("solution.go"),
    extensions: &["go"],
    family: "go",
    comment: "// ",
    debug_extension: |_| None,
    prepare,
    crashes: CrashFormat {
        opens_report: |line| line.starts_with("panic: ") || line.starts_with("fatal error: "),
        is_out_of_memory: |report| report.starts_with("fatal error: runtime: out of memory"),
    },
    move_definition: r"func\s*\([^)]*\)\s*[Mm]ove\s*\(",
    as_program: WholeProgram {
        input_calls: &["fmt.Scan", "os.Stdin"],
        build: "go build -o program FILE",
        run: "./program",
        main_guard: "",
    },
};

const SYNTAX: Syntax = Syntax { raw_strings: "`[^`]*`" };
/// The site imports these for a solution that uses them.
const SITE_PACKAGES: &str = "bufio bytes cmp container/heap container/list errors fmt maps math \
    math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode";
/// No workspace and no network. An empty GOFLAGS would not override `go env -w`.
const ENVIRONMENT: [(&str, &str); 5] = [
    ("GO111MODULE", "on"),
    ("GOFLAGS", "-buildvcs=false"),
    ("GOWORK", "off"),
    ("GOPROXY", "off"),
    ("GOTOOLCHAIN", "local"),
];
const MAX_PLACES: usize = 8;

/// What the solution needs besides its own text. It grows as the compiler names what it lacks.
#[derive(Default)]
struct Extras {
    imports: BTreeSet<&'static str>,
    helpers: Vec<PathBuf>,
}

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    build.explain = |_, report| own_frames(report);
    build.folder.write("driver.go", include_str!("driver.go"))?;
    let mut go = tool().in_folder(&build.folder.path(""));
    for (name, value) in ENVIRONMENT {
        go = go.with_variable(name, value);
    }
    if build.folder.path("").ancestors().any(|folder| folder.join("go.mod").exists()) {
        // The build would otherwise belong to that module.
        build.run_tool(&go.clone().with(["mod", "init", "solution"]), "")?;
    }

    let compiler = |program: &str| go.clone().with(["build", "-gcflags=-e", "-o", program]);
    let mut functions = Functions::usual();
    let mut extras = Extras::default();
    let mut mutes_fmt = true;
    let files = loop {
        let files = write_files(build, source, &functions, &extras, mutes_fmt)?;
        let diagnostics = match build.compile(&compiler("solution").with(&files), "") {
            Err(Halt::CompileError(diagnostics)) => diagnostics,
            Ok(_) => break files,
            Err(halt) => return Err(halt),
        };
        let is_solutions = build.has_error_in_solution(&diagnostics);
        let has_grown = extras.add_what_is_undefined(build, &diagnostics)?;
        let found = search(source);
        if !extras.helpers.is_empty() {
            // A helper must not supply the type that is judged.
            found.as_ref().map_err(Halt::clone)?;
        }
        if let Some(other) = other_class(&functions, found, is_solutions)? {
            functions = other;
        } else if has_grown {
            // The next try has what was missing.
        } else if mutes_fmt {
            // Only a build of the user's own calls may reject them, or be quoted.
            mutes_fmt = false;
        } else {
            return Err(Halt::CompileError(diagnostics));
        }
    };
    if words_in(&SYNTAX.code_only(source)?).any(|word| ["print", "println"].contains(&word)) {
        // If the solution has a `print` of its own this fails, and the first build serves for both.
        let prints = build.folder.write("prints.go", include_str!("prints.go"))?;
        let (ending, _) = build.run_tool(&compiler("muted").with(files).with([prints]), "")?;
        build.run_muted = ending.is_success().then(|| Tool::compiled(&build.folder.path("muted")));
    }

    let source = source.to_owned();
    build.on_debug(move |build, file| debug::standalone(build, file, &source, &functions, &extras));
    Ok(())
}

fn tool() -> Tool {
    Tool::find("GO", "go", "Go")
}

/// Returns the files to compile. The driver is first, so that it starts before the solution.
fn write_files(
    build: &mut Build,
    source: &str,
    functions: &Functions,
    extras: &Extras,
    mutes_fmt: bool,
) -> Result<Vec<PathBuf>, Halt> {
    let adapt = |source: &str, imports: &BTreeSet<&str>| {
        let text = in_main_package(source, imports)?;
        if mutes_fmt { with_muting(&text) } else { Ok(text) }
    };
    let Functions { constructor, method } = functions;
    let bridge = format!(
        "package main\n\nfunc tttJudgeNew(n int) tttJudgeGame {{\n\tgame := {constructor}(n)\n\
         \treturn func(mark []int) interface{{}} {{ return game.{method}(mark[0], mark[1], mark[2]) }}\n}}\n"
    );
    let solution = adapt(source, &extras.imports)?;
    let mut files = vec![
        build.folder.path("driver.go"),
        build.folder.write("bridge.go", &bridge)?,
        build.folder.write(&build.folder.copy, &solution)?,
    ];
    build.folder.helper_names.clear();
    for (number, helper) in extras.helpers.iter().enumerate() {
        let name = name_of_helpers_copy(number, "go");
        let text = adapt(&read_code(helper)?, &BTreeSet::new())?;
        files.push(build.folder.write(&name, &text)?);
        build.folder.helper_names.push((name, build.folder.shown_path_of(helper)));
    }
    Ok(files)
}

/// With the imports added and its own `main` renamed. Every place keeps its line and its column.
fn in_main_package(source: &str, imports: &BTreeSet<&str>) -> Result<String, Halt> {
    let mut text = SYNTAX.replace_in_code(source, r"\bfunc(\s+)main\b", "func${1}_   ")?;
    let code = SYNTAX.code_only(&text)?;
    let clause = Regex::new(r"\A\s*(package\s+\w+(?:[ \t]*;)?)")?
        .captures(&code)
        .and_then(|found| found.get(1));
    let clause = clause.map_or(0..0, |clause| clause.range());
    let mut ours = "package main; ".to_owned();
    ours.extend(imports.iter().map(|path| format!("import \"{path}\"; ")));
    let (before, after) = code.split_at(clause.end);
    if after.lines().next().is_some_and(|rest| !rest.trim().is_empty()) {
        let column = 1 + before.rsplit('\n').next().unwrap_or_default().len();
        ours += &format!("/*line :{}:{column}*/", line_at(&code, clause.end));
    }
    text.replace_range(clause, &ours);
    Ok(text)
}

/// Sends the calls of `fmt.Print` and its kin through the driver, which can mute them.
fn with_muting(source: &str) -> Result<String, Halt> {
    let call = r"\bfmt\.((?:Fp|P)rint(?:ln|f)?)\b";
    Ok(SYNTAX.replace_in_code(source, call, "tttJudgeInPlaceOf($0).$1")?)
}

impl Extras {
    /// Adds the site's packages, and the files beside the solution, that would define the names
    /// that the compiler misses. Returns whether there were any.
    fn add_what_is_undefined(&mut self, build: &Build, diagnostics: &str) -> Result<bool, Halt> {
        let size_before = self.imports.len() + self.helpers.len();
        let undefined = Regex::new(r"undefined: (\w+)|\.(\w+) undefined \(")?;
        for line in diagnostics.lines().filter(|line| !line.contains("bridge.go")) {
            let Some((_, [name])) = undefined.captures(line).map(|found| found.extract()) else {
                continue;
            };
            let mut packages = SITE_PACKAGES.split_whitespace();
            if let Some(package) = packages.find(|path| path.rsplit('/').next() == Some(name)) {
                self.imports.insert(package);
            } else if let Some(helper) = neighbour_declaring(build, name)
                && !self.helpers.contains(&helper)
            {
                self.helpers.push(helper);
            }
        }
        Ok(self.imports.len() + self.helpers.len() > size_before)
    }
}

/// Another solution in the same folder is no helper: its own type would clash.
fn neighbour_declaring(build: &Build, name: &str) -> Option<PathBuf> {
    let files = fs::read_dir(&build.folder.home).ok()?.flatten().map(|entry| entry.path());
    let is_helper = |file: &PathBuf| {
        file.extension().is_some_and(|extension| extension == "go")
            && !file.to_string_lossy().ends_with("_test.go")
            && *file != build.folder.original
            && read_code(file).is_ok_and(|text| declares(&text, name) && search(&text).is_err())
    };
    files.filter(is_helper).min()
}

/// The cause, and the solution's own places among the many that the runtime lists.
fn own_frames(report: &str) -> String {
    let cause = report.lines().take_while(|line| !line.is_empty()).map(str::to_owned);
    let own_lines = report.lines().filter(|line| line.contains(COPY_STEM));
    let mut places: Vec<&str> =
        own_lines.filter_map(|line| line.trim().split(" +0x").next()).collect();
    places.dedup();
    let places = places.iter().take(MAX_PLACES).map(|place| format!("  at {place}"));
    cause.chain(places).collect::<Vec<String>>().join("\n")
}
