//! A class as it is really pasted, with a slip in it. The judge's first error must be the one that
//! the compiler gives with nothing of the judge's around the class.

use regex::Regex;

use crate::snippets::Snippets;
use crate::workspace::*;

/// The site's templates end so. In Rust it documents whatever the site puts after it.
const CLOSING_COMMENT: &str = "
/**
 * The object is made and called like this:
 * game = new TicTacToe(n);
 */";

struct Language {
    extension: &'static str,
    /// Compiles `a.EXTENSION`, with what the site would supply from `site.h`.
    compiler: &'static str,
    site: &'static str,
    /// What the right class needs at its top, to compile by itself.
    top: &'static str,
    /// Each takes the place of `top`.
    slips_at_the_top: &'static [&'static str],
    slips_in_a_method: &'static [&'static str],
    /// It would start a declaration, and so could join whatever follows the file.
    stray_word: &'static str,
    /// A pattern for an error, with the line that it quotes.
    error: &'static str,
}

const NATIVE_ERROR: &str = r"(?m)^a\.\w+:\d+:\d+: (fatal )?error: .*(\n +\d+ \|.*\n +\|.*)?";

impl Language {
    fn slips(&self) -> Vec<String> {
        let snippets = Snippets::of(self.extension);
        let class = snippets.right_class().trim_end().to_owned();
        let pasted = |top: &str, class: &str| format!("{top}{class}\n{CLOSING_COMMENT}");
        let mut slips: Vec<String> = Vec::new();
        slips.extend(self.slips_at_the_top.iter().map(|top| pasted(top, &class)));
        for statement in self.slips_in_a_method {
            slips.push(pasted(self.top, snippets.class_that(statement).trim_end()));
        }
        slips.push(pasted(self.top, &class[..class.len() - 1]));
        slips.push(pasted(self.top, &format!("{class}\n}}")));
        let right = pasted(self.top, &class);
        slips.push(right.trim_end_matches("*/").trim_end().to_owned());
        slips.extend(["```", self.stray_word].map(|stray| format!("{right}\n{stray}")));
        slips
    }

    fn check(&self) {
        let (workspace, name) = (Workspace::new(), format!("a.{}", self.extension));
        workspace.write("site.h", self.site);
        let (error, ours) =
            (Regex::new(self.error).unwrap(), Regex::new("(?i)ttt.?judge").unwrap());
        let first_error = |output: &str| error.find(output).map(|it| it.as_str().to_owned());
        let mut differences = String::new();
        for source in self.slips() {
            workspace.write(&name, &source);
            let report = workspace.report(&format!("run --solution {name}"));
            let judges = report["compile_error"].as_str().unwrap_or_default();
            let plain = workspace.command(&format!("exec 2>&1; {}", self.compiler)).output();
            let plain = String::from_utf8(plain.unwrap().stdout).unwrap().replace("./a.", "a.");
            assert!(first_error(&plain).is_some(), "no slip in:\n{source}\n{plain}");
            if first_error(judges) != first_error(&plain) || ours.is_match(judges) {
                differences += &format!("{source}\nThe judge:\n{judges}\nPlain:\n{plain}\n\n");
            }
        }
        assert!(differences.is_empty(), "{differences}");
    }
}

#[test]
#[ignore = "long"]
fn c() {
    let c = Language {
        extension: "c",
        compiler: "${CC:-cc} -std=gnu11 -fsyntax-only -w -include site.h a.c",
        site: "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n",
        top: "",
        slips_at_the_top: &[
            "#include <stdlibb.h>\n",
            "#inclde <stdio.h>\n",
            "itn size; ",
            "int size ",
        ],
        slips_in_a_method: &[
            "rwo++;",
            "int a = 1",
            "game.n = 1;",
            "printf(\"%d, row);",
            "if (row {",
        ],
        stray_word: "const",
        error: NATIVE_ERROR,
    };
    if has("CC", "cc") {
        c.check();
    }
}

#[test]
#[ignore = "long"]
fn cpp() {
    let cpp = Language {
        extension: "cpp",
        compiler: "${CXX:-c++} -std=c++2b -fsyntax-only -w -include site.h a.cpp",
        site: "#include <cstdlib>\n#include <vector>\nusing namespace std;\n",
        // <cmath> has a function of this name, and yet the class is accepted.
        top: "int y1;\n",
        slips_at_the_top: &["#include <vectr>\n", "using namespace std ", "itn size; "],
        slips_in_a_method: &["playr++;", "int a = 1", "sums.psh_back(y1);", "if (row) {"],
        stray_word: "const",
        error: NATIVE_ERROR,
    };
    if has("CXX", "c++") {
        cpp.check();
    }
}

#[test]
#[ignore = "long"]
fn a_chain_of_includes_ends_where_the_judges_files_begin() {
    if has("CXX", "c++") {
        let workspace = Workspace::new();
        workspace.write("outer.h", "#include \"inner.h\"\n");
        workspace.write("inner.h", "itn size;\n");
        let class = Snippets::of("cpp").right_class();
        workspace.write("a.cpp", format!("#include \"outer.h\"\n{class}"));
        let report = workspace.report("run --solution a.cpp");
        let error = report["compile_error"].as_str().unwrap();
        assert!(error.contains(" from a.cpp:1:\n"), "{error}");
    }
}

#[test]
#[ignore = "long"]
fn java() {
    let java = Language {
        extension: "java",
        compiler: "${JAVAC:-javac} -d classes a.java",
        site: "",
        top: "package games;\n",
        slips_at_the_top: &[
            "package games\n",
            "package my-games;\n",
            "pakage games;\n",
            "import java.util.*\n",
            "import java.utils.*; ",
            "package games; import java.util.Lst; ",
            "pubic ",
        ],
        slips_in_a_method: &["rwo++;", "int a = 1", "int a = \"1\";", "if (row > 0) {"],
        stray_word: "final",
        error: r"(?m)^a\.java:\d+: error: .*\n.*\n.*\^",
    };
    if has("JAVAC", "javac") {
        java.check();
    }
}

#[test]
#[ignore = "long"]
fn go() {
    let go = Language {
        extension: "go",
        // The site supplies a missing clause, and the directive keeps the lines as they were.
        compiler: "grep -q ^package a.go || { printf 'package main\\n//line a.go:1:1\\n' | cat - a.go > b; mv b a.go; }
                   ${GO:-go} build -o program a.go 2>&1 | grep -v 'main is undeclared'",
        site: "",
        top: "package main\nimport (\"fmt\"; \"math\")\nfunc main() { fmt.Println() }\n",
        slips_at_the_top: &[
            "import \"math\"; var size itn\n",
            "import \"math\"; tpye ",
            "package games; import \"math\"; var size itn\n",
            "package main /* two\nlines */\nimport \"math\"; var size itn\n",
            "package main\t; import \"math\"; var size itn\n",
            "package main\nimport \"math\"\nfunc main() { size++ }\n",
            "package main\nimport \"math\"\nimport \"fmt\"\n",
        ],
        slips_in_a_method: &[
            "fmt.Println(rwo)",
            "fmt.Printf(row)",
            "_ = fmt.Println(row)",
            "fmt := \"%d\"; fmt.Printf(fmt, row)",
            "println(rwo)",
            "unused := 1",
            "if row > 0 {",
        ],
        stray_word: "func",
        error: r"(?m)^a\.go:\d+:\d+: .*",
    };
    if has("GO", "go") {
        go.check();
    }
}

#[test]
#[ignore = "long"]
fn rust() {
    let rust = Language {
        extension: "rs",
        // Without the site's text after it, the closing comment must be an ordinary one.
        compiler: "sed 's#^/\\*\\*$#/*#' a.rs > b; grep -q '^ \\*/$' b && mv b a.rs
                   ${RUSTC:-rustc} --edition=2021 --crate-type=lib --emit=metadata a.rs",
        site: "",
        top: "",
        slips_at_the_top: &[
            "use std::colections::HashMap;\n",
            "use std::fmt ",
            "#[derive(Debgu)] ",
            "const SIZE: i32 = 1.5; ",
            "fn main() { size += 1; }\n",
        ],
        slips_in_a_method: &[
            "let _ = self.sums[row];",
            "let sums = self.sums;",
            "row += 1;",
            "println!(\"{}\", rwo);",
            "println!(\"{}\", self.sums);",
            "println!(row);",
            "print!();",
            "dbg!(&self);",
            "let a = 1",
            "if row > 0 {",
        ],
        stray_word: "pub",
        error: r"(?m)^error.*\n +--> a\.rs:\d+:\d+\n.*\n.*\n.*",
    };
    if has("RUSTC", "rustc") {
        rust.check();
    }
}

#[test]
#[ignore = "long"]
fn typescript() {
    let typescript = Language {
        extension: "ts",
        compiler: "${TSC:-tsc} --noEmit --target es2022 --pretty false a.ts",
        site: "",
        top: "",
        slips_at_the_top: &["import { a from './a';\n", "const size = ; "],
        slips_in_a_method: &["let a: = 1;", "if (row > 0 {"],
        stray_word: "function",
        error: r"(?m)^a\.ts\(\d+,\d+\): error .*",
    };
    if has("NODE", "node") && has("TSC", "tsc") {
        typescript.check();
    }
}
