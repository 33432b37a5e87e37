//! `--watch`, through a pipe.

use std::fs;
use std::io::Write;

use crate::workspace::*;

#[test]
#[ignore = "long"]
fn each_kind_of_save_judges_again_and_nothing_else_does() {
    let Some(workspace) = Workspace::with_python() else { return };
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.python_class("mine.py", "", "return 0");
    workspace.write(".out", "");
    let script = "exec env --default-signal ttt-judge cases --watch --solution mine.py --time-limit 600 \
                  --junit cases/report.xml --html report.html >> .out 2>&1";
    let mut judge = workspace.command(script).spawn().unwrap();
    let mut runs = 0;
    let mut expect = |words: &str| {
        runs += 1;
        let screens = || workspace.read(".out");
        assert!(eventually(|| screens().matches("Watching").count() >= runs), "{}", screens());
        let screen = screens().split("Watching").nth(runs - 1).unwrap().to_owned();
        assert!(screen.contains(words) && !screen.contains('\x1b'), "no {words}:\n{screen}");
    };
    // As many editors save.
    let rename_to = |name| fs::rename(workspace.path(".next"), workspace.path(name)).unwrap();
    let save_class = |each_move| {
        workspace.python_class(".next", "import os", each_move);
        rename_to("mine.py");
    };
    let save_case = |name, yaml| {
        workspace.write(".next", yaml);
        rename_to(name);
    };
    expect("passed 0 of 1");
    save_class("def (");
    expect("Compile Error");
    save_class("pass");
    expect("1 fixed, 0 newly failing");
    // A write through a link in another folder raises no event in this one.
    workspace.python_class(".next", "import helper", "pass");
    workspace.write(".elsewhere/helper.py", "");
    rename_to("mine.py");
    expect("ModuleNotFoundError");
    fs::hard_link(workspace.path(".elsewhere/helper.py"), workspace.path("helper.py")).unwrap();
    expect("Compiling and judging mine.py");
    let mut helper =
        fs::File::options().append(true).open(workspace.path(".elsewhere/helper.py")).unwrap();
    helper.write_all(b"raise KeyError").unwrap();
    expect("KeyError");
    save_class("pass");
    expect("1 fixed");
    fs::create_dir(workspace.path("cases/new")).unwrap();
    save_case("cases/new/b.yaml", "junk");
    expect("INVALID CASE");
    save_case("cases/new/b.yaml", RIGHT_CASE);
    expect("passed 2 of 2");
    fs::remove_file(workspace.path("cases/a.yaml")).unwrap();
    expect("passed 1 of 1");

    save_class(
        "print(os.getpid(), file=open('.id', 'w'), flush=True)\nos.rename('.id', 'pid'); time.sleep(600)",
    );
    assert!(eventually(|| workspace.path("pid").exists()));
    save_class("return 0");
    expect("0 fixed, 1 newly failing");
    workspace.assert_ends("pid");

    signal("INT", judge.id());
    assert_eq!((judge.wait().unwrap().code(), workspace.temporary_files()), (Some(130), 0));
}

#[test]
fn it_ends_with_its_reader_and_refuses_a_report_that_it_would_watch() {
    let workspace = Workspace::new();
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.run("ttt-judge --watch | head -n 1").shows(0, &[]);
    workspace.run("ttt-judge --watch --junit cases/out.yaml").shows(2, &["another name"]);
}
