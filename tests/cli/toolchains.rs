//! What surrounds a class: its neighbours, its packages, and the user's tools and flags.

use crate::workspace::*;

#[test]
#[ignore = "long"]
fn the_sites_imports_come_from_the_standard_library_and_a_helper_from_beside() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.write("mine/heapq.py", "raise SystemExit('not the standard one')");
    workspace.write("mine/helper.py", "ONE = 1");
    workspace.python_class("mine/a.py", "from helper import ONE", "heappush([], ONE)");
    workspace.run("ttt-judge run --solution mine/a.py").shows(0, &[]);
    workspace.run("cd mine; ttt-judge run --solution a.py").shows(0, &[]);
}

#[test]
#[ignore = "long"]
fn a_python_package_of_the_site_is_asked_for_and_then_used() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.python_class("a.py", "", "SortedList()");
    // This hides a copy that may be installed.
    workspace.write("site/sortedcontainers.py", "raise ImportError");
    let run = "PYTHONPATH=$PWD/site ttt-judge run --solution a.py";
    workspace.run(run).shows(2, &["install sortedcontainers"]);
    workspace.write("site/sortedcontainers.py", "SortedList = SortedDict = SortedSet = list");
    workspace.run(run).shows(0, &[]);
}

#[test]
#[ignore = "long"]
fn a_node_package_of_the_site_is_asked_for_and_then_used() {
    if has("NODE", "node") {
        let workspace = Workspace::new();
        workspace.fixture("designs/flat/counters.js", "a.js");
        workspace.write("a.js", workspace.read("a.js") + "\n_.range(3);");
        let run = "NODE='node --no-global-search-paths' ttt-judge run --solution a.js";
        workspace.run(run).shows(2, &["install lodash"]);
        workspace.write("node_modules/lodash/index.js", "exports.range = () => [];");
        workspace.run(run).shows(0, &[]);
    }
}

#[test]
#[ignore = "long"]
fn java_finds_a_helper_from_any_folder_and_takes_the_users_options() {
    if has("JAVAC", "javac") {
        let workspace = Workspace::new();
        workspace.fixture("designs/flat/counters.java", "mine/A.java");
        workspace.write("mine/A.java", workspace.read("mine/A.java") + "class B extends Helper {}");
        workspace.write("mine/Helper.java", "class Helper {}");
        let run = "ttt-judge run --solution mine/A.java";
        workspace.run(&format!("JAVA_TOOL_OPTIONS=-XX:+UseG1GC {run}")).shows(0, &[]);
        let noted = workspace.run(&format!("JDK_JAVA_OPTIONS=-Xss2m {run}")).shows(0, &[]);
        assert!(!noted.stdout.contains("Picked up"), "{noted:?}");
        workspace.run(&format!("JAVA='java -XX:NoSuchOption' {run}")).shows(2, &["NoSuchOption"]);
    }
}

#[test]
#[ignore = "long"]
fn the_users_flags_win() {
    let workspace = Workspace::new();
    workspace.fixture("designs/flat/counters.rs", "a.rs");
    let chain = "\nfn only_in_2024() { if let Some(_) = Some(1) && true {} }";
    workspace.write("a.rs", workspace.read("a.rs") + chain);
    workspace.run("ttt-judge run --solution a.rs").shows(1, &["Compile Error"]);
    workspace.run("RUSTC='rustc --edition=2024' ttt-judge run --solution a.rs").shows(0, &[]);
    if has("CXX", "c++") {
        workspace.fixture("designs/flat/counters.cpp", "a.cpp");
        workspace.write("a.cpp", workspace.read("a.cpp") + "static_assert(__cplusplus == 201703);");
        workspace.run("CXX='c++ -std=c++17' ttt-judge run --solution a.cpp").shows(0, &[]);
    }
}

#[test]
#[ignore = "long"]
fn rust_finds_a_module_beside_the_solution() {
    let workspace = Workspace::new();
    workspace.fixture("designs/flat/counters.rs", "mine/a.rs");
    workspace.write("mine/a.rs", workspace.read("mine/a.rs") + "mod helper;");
    workspace.write("mine/helper.rs", "");
    workspace.run("ttt-judge run --solution mine/a.rs").shows(0, &[]);
}

#[test]
#[ignore = "long"]
fn a_compiler_without_the_sanitizer_still_judges_and_says_so() {
    if has("CC", "cc") {
        let workspace = Workspace::new();
        workspace.fixture("designs/flat/counters.c", "a.c");
        workspace.write(
            "old-cc",
            "case \"$*\" in *-fsanitize*) echo 'ld: cannot find -lasan' >&2; exit 1;; esac; cc \"$@\"",
        );
        workspace.run("CC='sh old-cc' ttt-judge run --solution a.c").shows(0, &["sanitizer"]);
    }
}

#[test]
#[ignore = "long"]
fn a_sanitizer_that_does_not_start_is_left_out_and_the_report_says_so() {
    if has("CC", "cc") && cfg!(target_os = "linux") {
        let workspace = Workspace::new();
        workspace.fixture("designs/flat/counters.c", "a.c");
        // The sanitizer reserves terabytes of address space.
        let run = "ulimit -v 16000000; ttt-judge run --solution a.c";
        workspace.run(run).shows(0, &["sanitizer does not start"]);
    }
}

#[test]
#[ignore = "long"]
fn go_builds_apart_from_the_users_settings_and_modules() {
    if has("GO", "go") {
        let workspace = Workspace::new();
        workspace.fixture("designs/flat/counters.go", "a.go");
        workspace.write("a.go", workspace.read("a.go") + "func generic[T any]() {}");
        workspace.write("settings", "GOFLAGS=-mod=vendor\n");
        workspace.write("go.mod", "module mine\nrequire example.org/absent v1.0.0\n");
        workspace.run("GOENV=$PWD/settings ttt-judge run --solution a.go").shows(0, &[]);
    }
}

#[test]
#[ignore = "long"]
fn pypy_gets_the_sites_imports_too() {
    if has("PYPY", "pypy3") {
        let workspace = Workspace::new();
        workspace.fixture("accepted/no_imports.py", "a.py");
        workspace.run("PYTHON=${PYPY:-pypy3} ttt-judge run --solution a.py").shows(0, &[]);
    }
}

#[test]
#[ignore = "long"]
fn a_crash_whose_line_cannot_be_looked_up_names_none() {
    if has("CC", "cc") {
        let workspace = Workspace::new();
        workspace.fixture("runtime-error/frees_twice.c", "a.c");
        let outcome = workspace.run("ADDR2LINE=no-such-tool ttt-judge run --solution a.c");
        let screen = outcome.shows(1, &["double-free"]).stdout;
        assert!(!screen.contains("a.c:") && !screen.contains("0x"), "{screen}");
    }
}

#[test]
#[ignore = "long"]
fn a_toolchain_that_cannot_link_is_quoted_from_its_error() {
    if has("CC", "cc") {
        let workspace = Workspace::new();
        workspace.fixture("designs/flat/counters.c", "a.c");
        let run = "CC='cc -Wextra -lno-such-library' ttt-judge run --solution a.c";
        let refusal = workspace.run(run).shows(2, &["fails on any solution", "no-such-library"]);
        assert!(!refusal.stderr.contains("warning"), "{refusal:?}");
    }
    if has("CXX", "c++") {
        let workspace = Workspace::new();
        workspace.fixture("designs/flat/counters.cpp", "a.cpp");
        let older = "case \"$*\" in *c++23*) echo 'error: no c++23' >&2; exit 1;; esac; c++ \"$@\" -lno-such-library";
        workspace.write("older", older);
        workspace
            .run("CXX='sh older' ttt-judge run --solution a.cpp")
            .shows(2, &["no-such-library"]);
    }
}

#[test]
#[ignore = "long"]
fn go_names_the_users_file_from_a_temporary_folder_behind_a_link() {
    if has("GO", "go") {
        let workspace = Workspace::new();
        workspace.write("a.go", "type TicTacToe struct{}\n\nvar a = misspelt");
        let run = "mkdir -p deep/er/still; ln -s deep/er/still link
                   TMPDIR=$PWD/link ttt-judge run --solution a.go --format github";
        let printed = workspace.run(run).shows(1, &["::error file=a.go,line=3,"]).stdout;
        assert!(!printed.contains("ttt-judge-"), "{printed}");
    }
}

#[test]
#[ignore = "long"]
fn javac_is_quoted_with_the_users_own_lines() {
    if has("JAVAC", "javac") {
        let workspace = Workspace::new();
        workspace.write(
            "A.java",
            "import java.utils.*;\npublic class A extends Absent { List<A> all; }",
        );
        let report = workspace.report("run --solution A.java");
        let error = report["compile_error"].as_str().unwrap();
        assert!(error.contains("\nimport java.utils.*;\n^\n"), "{error}");
        let caret = format!("{}^", " ".repeat("public class A extends ".len()));
        assert!(
            error.contains(&format!(
                "\npublic class A extends Absent {{ List<A> all; }}\n{caret}\n"
            )),
            "{error}"
        );
        assert!(error.ends_with("2 errors\n"), "{error}");
    }
}
