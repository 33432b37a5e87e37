//! Reading what each compiler says.

use crate::solution::diagnostics::{first_error, summary, warnings};

#[test]
fn the_first_error_in_the_users_file_is_found_in_every_layout() {
    let outputs = [
        ("In file included from a.x:1:\nb.h:9:1: note: here\na.x:4:2: error: no\n", 2, "error: no"),
        ("a.x:2:1: warning: hm\ndata.x:3:1: error: other\na.x:4: error: no\n", 2, "error: no"),
        ("# command-line-arguments\na.x:4:9: undefined: y\n", 1, "undefined: y"),
        ("warning: hm\n --> a.x:1:1\nerror[E1]: no\n --> a.x:4:5\n", 2, "error[E1]: no"),
        ("a.x(4,7): error TS1: no\n", 0, "error TS1: no"),
        ("  File \"a.x\", line 4\n    def (\n        ^\nSyntaxError: no\n", 0, "SyntaxError: no"),
        ("a.x:4\n  ((\n  ^\n\nSyntaxError: no\n", 0, "SyntaxError: no"),
    ];
    for (output, start, message) in outputs {
        let error = first_error(output, "a.x").unwrap();
        assert_eq!((error.start, error.line, error.message), (start, 4, message), "{output}");
        assert_eq!(summary(output, "a.x"), format!("line 4: {message}"));
    }
}

#[test]
fn an_error_inside_a_template_starts_at_the_users_call() {
    let output = "b.h: In instantiation:\na.x:7:3:   required from here\nb.h:1:1: error: no\n";
    assert_eq!(first_error(output, "a.x").map(|error| error.line), Some(7));
    assert_eq!(summary(output, "a.x"), "b.h:1:1: error: no");
}

#[test]
fn the_place_of_a_nested_note_is_no_error() {
    let output = "b.h:1:1: error: no\n  • candidate 1: f\n    a.x:2:9:\na.x:4:1: error: mine\n";
    assert_eq!(summary(output, "a.x"), "line 4: error: mine");
}

#[test]
fn a_failed_link_is_summed_up_by_what_is_missing() {
    let output = "bridge.cpp:56: undefined reference to `f()'\ncollect2: error: ld returned 1\n";
    assert_eq!(summary(output, "a.x"), "undefined reference to `f()'");
}

#[test]
fn only_warnings_about_the_users_lines_are_kept_and_each_once() {
    let output = "b.h:1:1: warning: theirs\na.x:3:1: warning: mine\na.x:3:9: warning: mine\n\
                  a.x:5:1: note: more\na.x:8: SyntaxWarning: is\n";
    assert_eq!(warnings(output, "a.x"), ["a.x:3: warning: mine", "a.x:8: SyntaxWarning: is"]);
}
