use regex::Regex;

use super::scan::{Class, choose, code_only, replace_in_code};
use super::tool::Tool;
use super::{Build, Language};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "go",
    starter_file: "solution.go",
    starter: include_str!("solution.go"),
    extensions: &["go"],
    prepare,
};

/// The site imports these for a solution that uses them.
const SITE_PACKAGES: &str = "bufio bytes cmp container/heap container/list errors fmt maps math \
    math/big math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode";
/// No module, no workspace and no network.
const ALONE: [(&str, &str); 5] = [
    ("GO111MODULE", "on"),
    ("GOFLAGS", ""),
    ("GOWORK", "off"),
    ("GOPROXY", "off"),
    ("GOTOOLCHAIN", "local"),
];

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    build.explain = |_, report| own_frames(report);
    let source = replace_in_code(source, r"\bfunc(\s+)main\b", "func${1}solutionMain")?;
    // The driver can then skip the formatting of what would not be shown.
    let rerouted = replace_in_code(&source, r"\bfmt\.((?:Fp|P)rint(?:ln|f)?)\b", "judge$1")?;
    let import_in_use = if rerouted == source { "" } else { "var _ = fmt.Sprint\n" };
    let source = rerouted;
    let code = code_only(&source)?;
    let clause = Regex::new(r"\A\s*(package\s+\w+)")?.captures(&code).and_then(|it| it.get(1));
    let clause = clause.map_or(0..0, |clause| clause.range());
    let bridge = bridge(&code)? + import_in_use;

    let driver = build.write("driver.go", include_str!("driver.go"))?;
    let go = ALONE
        .iter()
        .fold(Tool::find("GO", "go", "Go"), |go, (name, value)| go.with_variable(name, value));
    let go = go
        .with(["build", "-gcflags=-e", "-o", "solution"])
        .with([&driver, &build.copy])
        .in_folder(&build.path(""));
    let mut attempt = |imports: String| {
        let (before, after) = (&source[..clause.start], &source[clause.end..]);
        build.write(&build.copy, &format!("{before}package main; {imports}{after}\n{bridge}"))?;
        build.compile(&go, "")
    };
    match attempt(String::new()) {
        Err(Halt::CompileError(words)) => {
            let is_wanted = |path: &&str| {
                words.contains(&format!("undefined: {}\n", path.rsplit('/').next().unwrap_or(path)))
            };
            let imports: String = SITE_PACKAGES
                .split(' ')
                .filter(is_wanted)
                .map(|it| format!("import \"{it}\"; "))
                .collect();
            if imports.is_empty() { Err(Halt::CompileError(words)) } else { attempt(imports) }
        }
        compiled => compiled,
    }
}

/// The one function that the driver calls.
fn bridge(code: &str) -> Result<String, Halt> {
    let method = |name: &str| {
        let pattern =
            format!(r"\bfunc\s*\(\s*(?:\w+\s+|\w+\s*\*|\*)?\s*{name}\s*\)\s*([Mm]ove)\s*\(");
        Some(Regex::new(&pattern).ok()?.captures(code)?[1].to_owned())
    };
    let constructor = |name: &str| {
        let pattern = Regex::new(&format!(
            r"\bfunc\s+(\w+)\s*\(\s*\w+\s+int\s*\)\s*\(?(?:\w+\s+)?\*?{name}\b"
        ))
        .ok()?;
        let names = pattern.captures_iter(code).map(|found| found[1].to_owned());
        names.min_by_key(|name| name != "Constructor")
    };
    let class = |name: &str| Class {
        path: vec![name.to_owned()],
        has_method: method(name).and(constructor(name)).is_some(),
        end: 0,
    };
    let types: Vec<Class> = Regex::new(r"\b(\w+)\s+struct\b|\btype\s+(\w+)\s+(?:\[|map\b)")?
        .captures_iter(code)
        .take(100)
        .map(|it| class(it.extract::<1>().1[0]))
        .collect();
    let name = &choose(&types)?.path[0];
    Ok(format!(
        "func judgeNew(n int) judgeGame {{ game := {}(n); \
         return func(mark []int) interface{{}} {{ return game.{}(mark[0], mark[1], mark[2]) }} }}\n",
        constructor(name).unwrap_or_default(),
        method(name).unwrap_or_default()
    ))
}

/// The cause, and the solution's own places among the many that the runtime lists.
fn own_frames(report: &str) -> String {
    let cause = report.lines().take_while(|line| !line.is_empty()).map(str::to_owned);
    let lines: Vec<&str> = report.lines().collect();
    let is_own = |pair: &&[&str]| {
        pair[1].contains("ttt_judge_solution.go:") && !pair[0].contains("judgeNew")
    };
    let mut places: Vec<&str> = lines
        .windows(2)
        .filter(is_own)
        .filter_map(|pair| pair[1].trim().split(" +0x").next())
        .collect();
    places.dedup();
    cause
        .chain(places.iter().take(8).map(|place| format!("  at {place}")))
        .collect::<Vec<String>>()
        .join("\n")
}
