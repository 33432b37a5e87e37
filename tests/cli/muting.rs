//! Part of the conformance test: each of a language's usual ways to print is muted.

use crate::snippets::Snippets;
use crate::workspace::*;

/// What goes ahead of the class, and statements that each print "shown".
fn ways_to_print(extension: &str) -> (&'static str, &'static [&'static str]) {
    match extension {
        "py" => (
            "import logging, pprint\nlogging.basicConfig(level=logging.DEBUG)\n",
            &[
                "print('shown', file=sys.stderr)",
                "sys.stdout.write('shown\\n')",
                "pprint.pp('shown')",
                // Writing is muted anyway, so this one finds out whether the text is built.
                "logging.debug(type('', (), {'__str__': lambda _: str(__import__('os').write(2, b'shown'))})())",
            ],
        ),
        "js" | "ts" => (
            "",
            &[
                "console.error('shown');",
                "console.group('shown'); console.groupEnd();",
                "console.dirxml({ [Symbol.for('nodejs.util.inspect.custom')]: () => require('fs').writevSync(2, [Buffer.from('shown')]) });",
                "process.stdout.write('shown');",
            ],
        ),
        "c" => ("", &[r#"puts("shown");"#, r#"fprintf(stderr, "%s", "shown");"#]),
        "cpp" => (
            "#include <unistd.h>\nstatic const bool was_in_step = ios::sync_with_stdio(false);\n",
            &[
                r#"printf("shown");"#,
                r#"if (cerr) (void)!write(2, "shown", 5);"#,
                r#"clog << "shown" << endl;"#,
            ],
        ),
        "java" => (
            "",
            &[
                r#"System.err.printf("%s", "shown");"#,
                r#"System.out.print(new Object() { public String toString() {
                    new PrintStream(new FileOutputStream(FileDescriptor.err)).append("shown").flush(); return ""; } });"#,
            ],
        ),
        "go" => (
            "import \"log\"\n",
            &[
                r#"fmt.Fprint(os.Stderr, "shown")"#,
                r#"log.Print("shown")"#,
                r#"print("sh", "own")"#,
                r#"println("shown")"#,
            ],
        ),
        "rs" => (
            "",
            &[
                r#"eprint!("shown");"#,
                r#"assert_eq!(dbg!(["sh", "own"].concat()).len(), 5);"#,
                r#"assert_eq!(dbg!(row, ["sh", "own"].concat(),).0, row); dbg!();"#,
                r#"assert_eq!(dbg!([["sh", "own"].concat()].iter().map(|it| it.len())).count(), 1);"#,
            ],
        ),
        _ => unreachable!(),
    }
}

/// One process plays a short game, then one that floods, and then another, which it starts muted.
pub fn check(extension: &str) {
    let (workspace, snippets) = (Workspace::new(), Snippets::of(extension));
    let (top, ways) = ways_to_print(extension);
    let class =
        snippets.class_that(&[ways, &[snippets.prints_a_board]].concat().join("\n        "));
    let class = class.replace("package main", "");
    workspace.write(format!("a.{extension}"), format!("{top}{class}"));
    workspace.write("cases/1.yaml", RIGHT_CASE);
    for (name, moves) in [("2", 1000), ("3", 1001)] {
        let cells = (0..moves).map(|index| format!("{} {} 1\n", index / 50, index % 50));
        workspace.write(".game", format!("100 {moves}\n{}", cells.collect::<String>()));
        workspace.run(&format!("ttt-judge add cases/{name}.yaml < .game")).shows(0, &[]);
    }
    let report = workspace.report(&format!("run cases --solution a.{extension} --time-limit 60"));
    assert_eq!((&report["verdict"], &report["muted"]), (&"accepted".into(), &2.into()), "{report}");
    let shown = |case: usize| report["cases"][case]["printed"].to_string().matches("shown").count();
    assert_eq!([shown(0), shown(2)], [ways.len(), 0], "{report}");
}

#[test]
#[ignore = "long"]
fn a_go_solution_may_have_a_print_of_its_own() {
    if has("GO", "go") {
        let workspace = Workspace::new();
        let class = Snippets::of("go").class_that("row = print(row)");
        workspace.write("a.go", class + "\nfunc print(row int) int { println(row); return row }");
        workspace.run("ttt-judge run --solution a.go").shows(0, &[]);
    }
}
