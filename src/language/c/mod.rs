//! C, and what C++ shares with it: the driver, the sanitizer and the look-up of a crash's lines.

use std::collections::BTreeSet;

use regex::Regex;

use super::scan::{code_only, not_one_class};
use super::tool::Tool;
use super::{Build, Language, Purpose};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "c",
    starter_file: "solution.c",
    starter: include_str!("solution.c"),
    extensions: &["c"],
    prepare,
};

const SANITIZER: &str = "-fsanitize=address";
const MAX_PLACES: usize = 4;

fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    let code = code_only(source)?;
    let functions = Regex::new(r"\b(\w+)(Create|Move|Free)\s*\(")?;
    let names: BTreeSet<[&str; 2]> =
        functions.captures_iter(&code).map(|it| it.extract().1).collect();
    let fits = |name: &&str| ["Create", "Move"].iter().all(|verb| names.contains(&[*name, *verb]));
    let fitting: BTreeSet<&str> = names.iter().map(|[name, _]| *name).filter(fits).collect();
    let name = match fitting.first() {
        _ if fitting.contains("ticTacToe") => "ticTacToe",
        Some(name) if fitting.len() == 1 => name,
        _ => {
            let creators = fitting.iter().map(|name| format!("{name}Create"));
            let all: Vec<String> = names.iter().map(|parts| parts.concat()).collect();
            return Err(not_one_class(creators, all.into_iter()));
        }
    };
    let free =
        if names.contains(&[name, "Free"]) { format!("{name}Free") } else { "(void)".to_owned() };
    build.write(&build.copy, source)?;
    build.write("bridge.c", include_str!("bridge.c"))?;
    let compiler = Tool::find("CC", "cc", "a C compiler such as gcc").with([
        format!("-DJUDGE_CREATE={name}Create"),
        format!("-DJUDGE_MOVE={name}Move"),
        format!("-DJUDGE_FREE={free}"),
    ]);
    compile(build, &compiler, "c", &["-std=gnu11"])
}

/// Builds the driver and `bridge.EXTENSION` as the site would, or as nearly as the compiler can.
/// The first of `standards` is the site's.
pub(super) fn compile(
    build: &mut Build,
    compiler: &Tool,
    extension: &str,
    standards: &[&str],
) -> Result<(), Halt> {
    build.explain = with_lines;
    // The rule above a sanitizer's report.
    build.chatter = Some("=================================================================");
    build.write("driver.h", include_str!("driver.h"))?;
    let driver = build.write(format!("driver.{extension}"), include_str!("driver.c"))?;
    let files = [
        build.path(format!("bridge.{extension}")),
        driver,
        "-lm".into(),
        "-o".into(),
        build.path("solution"),
    ];
    // Without position independence, an address in a crash is an address in the file.
    let compiler = (compiler.clone().by_default("-O2", "-O").by_default("-g1", "-g"))
        .by_default("-DONLINE_JUDGE", "ONLINE_JUDGE")
        .with(["-w", "-pipe", "-no-pie", "-iquote"])
        .with([&build.home]);
    let attempt = |build: &mut Build, standard: &str, is_sanitized: bool| {
        build.is_sanitized = is_sanitized;
        let flags = [SANITIZER, "-DJUDGE_SANITIZED"].into_iter().filter(|_| is_sanitized);
        build.compile(&compiler.clone().by_default(standard, "-std=").with(flags).with(&files), "")
    };
    let wants_sanitizer = build.purpose == Purpose::Judging
        && (compiler.mentions(SANITIZER) || !compiler.mentions("sanitize="));
    let words = match attempt(build, standards[0], wants_sanitizer) {
        Err(Halt::CompileError(words)) if build.is_in_doubt(&words) => words,
        compiled => return compiled,
    };

    let empty = build.write(format!("empty.{extension}"), "int main(void) { return 0; }")?;
    let takes = |flag: &&&str| {
        let tool = compiler.clone().with([flag]).with([&empty, &files[3], &files[4]]);
        build.run_tool(&tool, "").is_ok_and(|(ending, _)| ending.is_success())
    };
    let standard = *standards.iter().find(takes).unwrap_or(&standards[0]);
    let is_sanitized = wants_sanitizer && takes(&&SANITIZER);
    let name = compiler.name();
    let lacks = [
        (standard != standards[0], format!("{}, so it was given {standard}", standards[0])),
        (
            is_sanitized != wants_sanitizer,
            "the address sanitizer, so memory errors may go unseen".to_owned(),
        ),
    ];
    build.notes =
        lacks.iter().filter(|it| it.0).map(|(_, what)| format!("`{name}` lacks {what}.")).collect();
    if build.notes.is_empty() {
        Err(Halt::CompileError(words))
    } else {
        attempt(build, standard, is_sanitized)
    }
}

/// Leaks are no error on the site. It fills new memory with garbage, as the default does.
pub(super) fn sanitizer_options(zeroes_memory: bool) -> String {
    let fill = if zeroes_memory { ":malloc_fill_byte=0" } else { "" };
    format!(
        "detect_leaks=0:quarantine_size_mb=16:malloc_context_size=0:check_printf=0:verify_asan_link_order=0{fill}"
    )
}

/// Replaces the addresses in a report with the solution's lines, innermost first.
fn with_lines(build: &Build, report: &str) -> String {
    let mut parts = report.split("\n@");
    let mut text = parts.next().unwrap_or_default().trim().to_owned();
    let addresses: Vec<&str> = parts.collect();
    let tool = Tool::find("ADDR2LINE", "addr2line", "binutils")
        .with(["-i", "-e"])
        .with([build.path("solution")]);
    let places = match addresses.is_empty() {
        true => String::new(),
        false => {
            build.run_tool(&tool.with(addresses), "").map(|(_, places)| places).unwrap_or_default()
        }
    };
    let source = std::fs::read_to_string(&build.copy).unwrap_or_default();
    let copy = build.copy.file_name().unwrap_or_default().to_string_lossy();
    let number =
        |place: &str| place.split_once(&format!("{copy}:"))?.1.split(' ').next()?.parse().ok();
    let mut numbers: Vec<usize> = places.lines().filter_map(number).filter(|&it| it > 0).collect();
    numbers.dedup();
    for &number in numbers.iter().take(MAX_PLACES) {
        text += &format!(
            "\n  at {copy}:{number}:  {}",
            source.lines().nth(number - 1).unwrap_or_default().trim()
        );
    }
    text.trim_start_matches('\n').to_owned()
}
