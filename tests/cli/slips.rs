//! Part of the conformance test: the starter with something left open, or closed twice.

use regex::Regex;

use crate::workspace::*;

/// Whatever of the judge's a compiler might quote.
const OURS: &str = r"(?i)ttt.?judge|judgeLookUp|bridge|driver|site\.h|alone\.h|include!|-W[a-z]|java\.util|Looked for|\.tmp/";

/// Each slip, and the first line at which the error may be put. All but the first are in the last
/// statement, which returns 0.
fn slips(starter: &str, language: &str) -> Vec<(String, usize)> {
    let (before, after) = starter.rsplit_once('0').unwrap();
    let comment = if language == "python" { "\"\"\" 0" } else { "/* 0" };
    let values = ["(0", "[0", "{0", "\"0", comment, "0)", "0]"];
    let line = before.lines().count();
    let mut slips = vec![(format!("{starter}}}\n"), line)];
    slips.extend(values.map(|value| (format!("{before}{value}{after}"), line)));
    if let Some((before, after)) = starter.rsplit_once('}') {
        slips.push((format!("{before}{after}\n\n"), line));
    }
    slips
}

pub fn check(language: &str) {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", RIGHT_CASE);
    let advice = workspace.run(&format!("ttt-judge init starter --lang {language}")).stdout;
    let name = advice.split_whitespace().last().unwrap();
    let starter = workspace.read(&format!("starter/{name}"));
    // With the comments gone, the class starts on the line where some languages add their imports.
    let (_, bare) = starter.split_once("\n\n").unwrap();
    let ours = Regex::new(OURS).unwrap();
    let place = Regex::new(&format!(r"^::error file={name},line=(\d+),title=Compile")).unwrap();
    for (source, first_line) in slips(bare.trim_start(), language) {
        workspace.write(name, &source);
        let run = format!(
            "NO_COLOR=1 ttt-judge cases --solution {name} -v --format github --html a.html"
        );
        let printed = workspace.run(&run).shows(1, &["\nCompile Error: "]).stdout;
        let story = format!("{source}\n{printed}");
        assert!(!ours.is_match(&printed), "{story}");

        let line: usize = place.captures(&printed).expect(&story)[1].parse().unwrap();
        let last_line = source.trim_end().lines().count();
        // Rust may name the line of an outer bracket, as the one that was left open.
        let first_line = if language == "rust" { 1 } else { first_line };
        assert!((first_line..=last_line).contains(&line), "{story}");
        assert!(
            workspace.read("a.html").contains(&format!("\"place\":\"{name}:{line}\"")),
            "{story}"
        );
    }
}

#[test]
#[ignore = "long"]
fn an_error_that_concerns_the_driver_keeps_its_explanation() {
    let cpp = "class TicTacToe { public: TicTacToe(int) {} vector<int> v; string move(int, int, int) { return {}; } };";
    let rust = "struct TicTacToe(HashMap<i32, i32>); impl TicTacToe { fn new(_: i32) -> Self { todo!() } }";
    let go = "type Game struct{}\nfunc show() { fmt.Println() }";
    let classes = [
        ("CXX", "c++", "a.cpp", cpp, "move must return an int"),
        ("RUSTC", "rustc", "a.rs", rust, "Looked for `fn make_a_move`"),
        ("GO", "go", "a.go", go, "Found only Game"),
        ("CC", "cc", "a.c", "int other(void) { return abs(1); }", "Looked for a class"),
    ];
    for (variable, tool, name, source, explanation) in classes {
        if has(variable, tool) {
            let workspace = Workspace::new();
            workspace.write(name, source);
            let printed = workspace.run(&format!("ttt-judge --solution {name} -v"));
            assert!(!printed.shows(1, &[explanation]).stdout.contains("-Wno"));
        }
    }
}

#[test]
#[ignore = "long"]
fn what_the_judge_cannot_call_is_an_error_at_the_users_line() {
    if !has("CXX", "c++") {
        return;
    }
    let (new, play) = ("TicTacToe(int n) {}", "int move(int, int, int) { return 0; }");
    let classes = [
        (format!("{play}\npublic: {new}"), "private"),
        (format!("{play}\n{new}"), "private"),
        (format!("{new}\npublic: {play}"), "private"),
        (format!("public: int move(int, int) {{ return 0; }}\n{new}"), "move"),
    ];
    let ours = Regex::new(OURS).unwrap();
    for (members, word) in classes {
        let workspace = Workspace::new();
        workspace.write("a.cpp", format!("class TicTacToe {{\n{members}\n}};"));
        let report = workspace.report("run --solution a.cpp");
        let error = report["compile_error"].as_str().unwrap();
        let first = error.lines().next().unwrap();
        assert!(first.starts_with("a.cpp:2:") && first.contains(": error: "), "{error}");
        assert!(first.contains(word) && !ours.is_match(error), "{error}");
    }
}

#[test]
#[ignore = "long"]
fn a_rust_function_that_does_not_fit_is_an_error_at_the_users_line() {
    let (new, play) = (
        "fn new(_: i32) -> Self { Self }",
        "fn make_a_move(&self, _: i32, _: i32, _: i32) -> i32 { 0 }",
    );
    let misfits =
        [(new.replace("_: i32", ""), play), (play.replace("&self, _: i32", "&self"), new)];
    let ours = Regex::new(OURS).unwrap();
    for (misfit, other) in misfits {
        let workspace = Workspace::new();
        workspace
            .write("a.rs", format!("struct TicTacToe;\nimpl TicTacToe {{\n{misfit}\n{other}\n}}"));
        let run = "ttt-judge run --solution a.rs";
        let screen =
            workspace.run(run).shows(1, &["COMPILE ERROR\n  | error[E0061]", "--> a.rs:3:"]);
        assert!(!ours.is_match(&screen.stdout), "{screen:?}");
    }
}
