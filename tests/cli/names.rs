//! The judge's own names and shortcuts do not show.

use crate::snippets::Snippets;
use crate::workspace::*;

fn assert_accepted(workspace: &Workspace, solution: &str) {
    let report = workspace.report(&format!("--solution {solution} --filter samples"));
    assert_eq!(report["verdict"], "accepted", "{report}");
}

#[test]
fn c_may_use_the_names_of_the_driver_and_of_what_it_calls() {
    if !has("CC", "cc") {
        return;
    }
    let workspace = Workspace::new();
    let names = "fork read write raise waitpid sigaction judge_move judge_say solution_main";
    let functions: String =
        names.split(' ').map(|name| format!("int {name}(void) {{ return 0; }}\n")).collect();
    workspace.write("driver.h", "enum { MINE };");
    let class = Snippets::of("c").class_that("if (MINE) return 7;");
    workspace.write("a.c", format!("#include \"driver.h\"\n{functions}{class}"));
    assert_accepted(&workspace, "a.c");
}

#[test]
#[ignore = "long"]
fn a_helper_beside_its_header_is_compiled_and_any_other_is_explained() {
    for (extension, variable, tool) in [("c", "CC", "cc"), ("cpp", "CXX", "c++")] {
        if !has(variable, tool) {
            continue;
        }
        let (workspace, name) = (Workspace::new(), format!("a.{extension}"));
        let class = Snippets::of(extension).class_that("if (zero()) return 7;");
        workspace.write(&name, format!("#include \"lib/zero.h\"\n{class}"));
        workspace.write("lib/zero.h", "int zero(void);");
        let helper =
            "#include \"zero.h\"\nint zero(void) { return 0; }\nint main(void) { return 0; }";
        workspace.write(format!("lib/other.{extension}"), helper);
        let refusal = workspace.run(&format!("ttt-judge --solution {name}"));
        let refusal = refusal.shows(1, &["undefined reference to `zero", "beside an included"]);
        assert!(!refusal.stdout.contains("ttt_judge"), "{}", refusal.stdout);

        workspace.write(format!("lib/zero.{extension}"), helper);
        assert_accepted(&workspace, &name);
    }
}

#[test]
#[ignore = "long"]
fn guessing_headers_changes_no_verdict_and_shows_no_error_of_its_own() {
    if !has("CXX", "c++") {
        return;
    }
    let (workspace, cpp) = (Workspace::new(), Snippets::of("cpp"));
    let right = [
        ("", "const char *format = \"%\" PRId64; (void)format;"),
        ("#define NDEBUG\n#include <bits/stdc++.h>", "assert(false);"),
        ("#if 0\n{\n#endif", "const char *format = \"%\" PRId64; (void)format;"),
        ("", "coroutine_handle<> handle; (void)handle;"),
    ];
    for (top, statement) in right {
        workspace.write("a.cpp", format!("{top}\n{}", cpp.class_that(statement)));
        assert_accepted(&workspace, "a.cpp");
    }
    workspace.write("a.cpp", cpp.class_that("int a = 1 int b = 2;\nmt19937 generator;"));
    let errors = workspace.report("--solution a.cpp")["compile_error"].to_string();
    assert!(errors.contains("expected") && !errors.contains("mt19937"), "{errors}");
}

#[test]
fn python_modules_may_have_any_name_and_imports_may_be_conditional() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.write("solution.py", "ONE = 1");
    workspace.write("driver.py", "TWO = 2");
    let top = "from solution import ONE\nfrom driver import TWO\n\
               if TYPE_CHECKING:\n    from typing import List\n\
               if __name__ == '__main__':\n    from collections import Counter\n\
               def helper() -> List[int]: return Counter()";
    workspace.python_class("fast.py", top, "helper()");
    assert_accepted(&workspace, "fast.py");

    workspace.write("random.py", "THREE = 3");
    workspace.python_class("fast.py", "from random import THREE", "pass");
    workspace.run("ttt-judge run --solution fast.py").shows(1, &["and not random.py"]);
}

#[test]
#[ignore = "long"]
fn a_java_class_in_a_module_is_judged() {
    if !has("JAVAC", "javac") {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("src/module-info.java", "module game {}");
    workspace.write("src/game/Zero.java", "package game; class Zero { static int value = 0; }");
    let class = Snippets::of("java").class_that("if (Zero.value > 0) return 7;");
    workspace.write("src/game/TicTacToe.java", format!("package game;\n{class}"));
    assert_accepted(&workspace, "src/game/TicTacToe.java");
}
