//! What the screen says about the user's own code.

use crate::screen::screen_after;
use crate::snippets::Snippets;
use crate::workspace::*;

fn class_that(workspace: &Workspace, extension: &str, statement: &str) -> String {
    workspace.write(format!("a.{extension}"), Snippets::of(extension).class_that(statement));
    format!("ttt-judge -q --filter samples --solution a.{extension}")
}

#[test]
#[ignore = "long"]
fn a_warning_shows_when_the_run_fails_and_not_when_it_passes() {
    let warnings = [
        ("cpp", "CXX", "c++", "int unused;", "return 7;"),
        ("c", "CC", "cc", "int unused;", "return 7;"),
        ("rs", "RUSTC", "rustc", "let unused = 1;", "if row >= 0 { return 7 }"),
        ("java", "JAVAC", "javac", "if (row < 0) row = 1 / 0;", "if (row >= 0) return 7;"),
        ("py", "PYTHON", "python3", "assert (row, 1)", "; return 7"),
    ];
    for (extension, variable, tool, doubtful, wrong) in warnings {
        if has(variable, tool) {
            let workspace = Workspace::new();
            let passing = workspace.run(&class_that(&workspace, extension, doubtful)).shows(0, &[]);
            assert!(!passing.stdout.contains("arning"), "{passing:?}");
            let run = class_that(&workspace, extension, &format!("{doubtful} {wrong}"));
            let source = workspace.read(&format!("a.{extension}"));
            let line = 1 + source.lines().position(|line| line.contains(doubtful)).unwrap();
            workspace.run(&run).shows(1, &[&format!("\na.{extension}:{line}: "), "arning"]);
        }
    }
}

#[test]
#[ignore = "long"]
fn a_compile_error_opens_on_the_users_line_and_fits_a_small_terminal() {
    if has("CXX", "c++") {
        let workspace = Workspace::new();
        let run = class_that(&workspace, "cpp", "sums.push_back(sums); sort(sums);");
        let screen = workspace.run(&run).shows(1, &["\nCompile Error: "]).stdout;
        assert!(screen.lines().nth(1).unwrap().starts_with("  | a.cpp:7:"), "{screen}");
        if let Some(seen) = screen_after(&workspace, &run) {
            assert!(seen.starts_with("COMPILE ERROR"), "{seen}");
        }
        assert!(workspace.run(&format!("{run} -v")).stdout.lines().count() > 24);
    }
}

#[test]
#[ignore = "long"]
fn cpp_is_rejected_only_after_a_build_with_every_header() {
    if has("CXX", "c++") {
        for slip in ["int x = 1 int y;", "return plyer;", "return [0;", "/*", "if (row) {"] {
            let workspace = Workspace::new();
            // For each build, it notes whether a rare header is included.
            workspace.write(
                "spy",
                "case \"$*\" in *bridge*) grep -c '#include <valarray>' \"$TMPDIR\"/*/site.h >> builds;; esac; c++ \"$@\"",
            );
            let run = class_that(&workspace, "cpp", slip);
            workspace.run(&format!("CXX='sh spy' {run}")).shows(1, &["a.cpp:"]);
            assert_eq!(workspace.read("builds"), "0\n1\n", "{slip}");
        }
    }
}

#[test]
#[ignore = "long"]
fn a_whole_program_is_given_the_command_that_judges_it() {
    let python = "n, moves = map(int, input().split())\nprint(1)";
    let java = "public class Main { public static void main(String[] arguments) {
        new java.util.Scanner(System.in).nextInt(); System.out.println(1); } }";
    let c = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); puts(\"1\"); }";
    let with_class = "class TicTacToe:\n  def move(self, r, c, p): pass\ninput()\nprint(1)";
    let other_class = "class TicTacToe:\n  def __init__(self, n): pass\nif __name__ == '__main__': input(); print(1)";
    let cpp = "#include <iostream>\nstruct Game { int move(int r, int c, int p) { return p; } };
        int main() { int n; std::cin >> n; std::cout << 1; }";
    let programs = [
        ("PYTHON", "python3", "a.py", with_class),
        ("PYTHON", "python3", "a.py", other_class),
        ("CXX", "c++", "a.cpp", cpp),
        ("PYTHON", "python3", "my folder/a.py", python),
        ("JAVAC", "javac", "my folder/Main.java", java),
        ("CC", "cc", "a.c", c),
    ];
    for (variable, tool, name, source) in programs {
        if has(variable, tool) {
            let workspace = Workspace::new();
            workspace.write("cases/a.yaml", RIGHT_CASE);
            workspace.write(name, source);
            let run = format!("ttt-judge cases --solution '{name}'");
            let screen =
                workspace.run(&run).shows(1, &["reads standard input", "row col player"]).stdout;
            let command = screen.split("To judge it as a program: ").nth(1).unwrap();
            workspace.run(command.lines().next().unwrap()).shows(0, &["Accepted"]);
        }
    }
}

#[test]
#[ignore = "long"]
fn python_says_what_a_breakpoint_or_an_old_name_calls_for() {
    let Some(workspace) = Workspace::with_python() else { return };
    let deeds = [("breakpoint()", "`debug` writes a file"), ("xrange(3)", "Python 2")];
    for (statement, advice) in deeds {
        workspace.run(&class_that(&workspace, "py", statement)).shows(1, &[advice]);
    }
}

#[test]
#[ignore = "long"]
fn a_python_method_that_does_not_fit_its_call_is_shown_at_its_line() {
    let Some(workspace) = Workspace::with_python() else { return };
    let slips = [
        ("move(self, ", "move(", "line 7, in move", true),
        ("__init__(self, ", "__init__(", "line 2, in __init__", true),
        (", player):", "):", "line 7, in move", true),
        (", player):", ", player, more):", "line 7, in move", false),
    ];
    for (right, wrong, place, has_too_few) in slips {
        workspace.write("a.py", fixture("designs/flat/counters.py").replace(right, wrong));
        let screen = workspace.run("ttt-judge run -q --solution a.py").shows(1, &[place]).stdout;
        assert_eq!(screen.contains("takes too few parameters"), has_too_few, "{screen}");
    }
}

#[test]
#[ignore = "long"]
fn go_and_typescript_find_their_helpers_and_name_them_in_errors() {
    let helpers = [
        ("go", "GO", "go", "", "package main\n\nfunc help() { BODY }", "panic(1)"),
        (
            "ts",
            "TSC",
            "tsc",
            "import { help } from './helper';\n",
            "export function help(): void { BODY }",
            "throw new Error();",
        ),
    ];
    for (extension, variable, tool, import, helper, crash) in helpers {
        if has(variable, tool) {
            let (workspace, snippets) = (Workspace::new(), Snippets::of(extension));
            let class = import.to_owned() + &snippets.class_that("help();");
            workspace.write(format!("mine/a.{extension}"), class);
            workspace.write(format!("mine/another.{extension}"), snippets.right_class());
            let name = format!("mine/helper.{extension}");
            let run = format!("ttt-judge run --solution mine/a.{extension}");
            workspace.write(&name, helper.replace("BODY", ""));
            workspace.run(&run).shows(0, &[]);
            workspace.write(&name, helper.replace("BODY", crash));
            workspace.run(&run).shows(1, &[&format!("{name}:")]);
        }
    }
}

#[test]
fn a_filter_that_leaves_no_sample_is_not_called_an_invalid_case() {
    let outcome = Workspace::new().run("ttt-judge run --filter diagonals/n3");
    assert!(!outcome.shows(2, &["no sample matches"]).stdout.to_lowercase().contains("invalid"));
    Workspace::new().run("ttt-judge run --help").shows(0, &["[default: the samples]"]);
}
