use regex::Regex;

use super::scan::{Class, USUAL_NAME, choose, classes, code_only, replace_in_code};
use super::tool::Tool;
use super::{Build, Language};
use crate::solution::Halt;

pub(super) const LANGUAGE: Language = Language {
    name: "rust",
    starter_file: "solution.rs",
    starter: include_str!("solution.rs"),
    extensions: &["rs"],
    prepare,
};

/// The solution is the crate's root. rustc reads it from standard input, in the solution's own
/// folder, and so finds its modules there.
fn prepare(build: &mut Build, source: &str) -> Result<(), Halt> {
    build.explain = |build, report| report.replace("<anon>", &build.copy.to_string_lossy());
    let mut source = replace_in_code(source, r"\bfn(\s+)main\b", "fn${1}solution_main")? + "\n";
    let code = code_only(&source)?;
    let (Class { mut path, end, .. }, method) = find_class(&code)?;
    // The bridge lies beside the type, where private items can be reached.
    let name = path.pop().unwrap_or_default();
    source.insert_str(end, &format!(" bridge!({name}, {method});"));
    path.push("judge_serve".to_owned());
    source += &format!("\nuse std::collections::*;\nfn main() {{ {}() }}\n", path.join("::"));
    // Its macros must come before the code, and inner attributes before them.
    let start = Regex::new(r"\A(?:\s|#!\[[^\]]*\])*")?.find(&code).map_or(0, |found| found.end());
    let driver = build.write("driver.rs", include_str!("driver.rs"))?;
    source.insert_str(start, &format!("#[macro_use] #[path = {driver:?}] mod judge_driver; "));

    let rustc = Tool::find("RUSTC", "rustc", "Rust").by_default("--edition=2021", "--edition");
    let rustc =
        if rustc.name().contains("opt-level") { rustc } else { rustc.by_default("-O", "-O") };
    let rustc = rustc.by_default("--cap-lints=allow", "--cap-lints").with(["-", "-o"]);
    build.compile(&rustc.with([build.path("solution")]).in_folder(&build.home), &source)
}

fn find_class(code: &str) -> Result<(Class, &'static str), Halt> {
    let definition = |name: &str| Regex::new(&format!(r"\bfn\s+{name}\b"));
    let is_defined = |name: &&str| definition(name).is_ok_and(|pattern| pattern.is_match(code));
    let method =
        ["make_a_move", "r#move", "make_move"].into_iter().find(is_defined).ok_or_else(|| {
            Halt::CompileError(
                "Looked for `fn make_a_move`, `fn make_move` or `fn r#move`.".to_owned(),
            )
        })?;
    let opener = Regex::new(r"(?s)\b(?:mod\s+|impl\b(?:.*\bfor\b|\s*<[^>]*>)?\s*)(\w+)[^()]*$")?;
    let classes = classes(code, &opener, &definition(method)?);
    // An alias, or a trait's own method, can make the usual name fit unseen.
    let is_alias = Regex::new(r"\b(type|as)\s+TicTacToe\b")?.is_match(code);
    if is_alias || !classes.iter().any(|class| class.has_method) {
        return Ok((
            Class { path: vec![USUAL_NAME.to_owned()], has_method: true, end: code.len() },
            method,
        ));
    }
    Ok((choose(&classes)?.clone(), method))
}
