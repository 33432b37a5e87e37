//! The manual's git hook, with real commits.

use crate::workspace::*;

const COMMIT: &str = "git commit -q --allow-empty -m test";
const GATE: [&str; 2] = ["submit cases --strict", "audit cases --strict"];

/// A repository with one right case committed, and the hook installed as the manual says.
fn repository(flags: &str) -> Option<Workspace> {
    let workspace = has("GIT", "git").then(Workspace::new)?;
    let manual = std::fs::read_to_string(format!("{ROOT}/docs/ci.md")).unwrap();
    let block = |start: &str| manual.split_once(start).unwrap().1.split("```").next().unwrap();
    let hook = block("#!/bin/sh").replace("--strict", &format!("--strict {flags}"));
    workspace.write("pre-commit", format!("#!/bin/sh{hook}"));
    workspace.write("cases/a.yaml", RIGHT_CASE);
    let set_up = "git init -q; git config user.name test; git config user.email test@example.org
                  git config core.hooksPath \"$PWD/.git/hooks\"; git config commit.gpgsign false";
    let install = block("install -m");
    workspace
        .run(&format!("{set_up}; install -m{install} git add cases; {COMMIT}"))
        .shows(if flags.is_empty() { 0 } else { 1 }, &[]);
    Some(workspace)
}

#[test]
fn it_judges_the_staged_cases_and_says_so() {
    let Some(workspace) = repository("") else { return };
    workspace.write("cases/a.yaml", WRONG_CASE);
    workspace.run(COMMIT).shows(0, &["Accepted"]);
    workspace.run(&format!("{COMMIT} -a")).shows(1, &["Wrong Answer"]);
    workspace.run("git add cases");
    workspace.write("cases/a.yaml", RIGHT_CASE);
    workspace.run(COMMIT).shows(1, &["Wrong Answer", "staged"]);
    workspace
        .run(&format!("git add cases; git mv cases/a.yaml cases/a.ymal; {COMMIT}"))
        .shows(1, &[]);
}

#[test]
fn it_sees_past_a_sparse_checkout_and_not_what_is_only_meant_to_be_added() {
    let Some(workspace) = repository("") else { return };
    workspace.write("cases/later.yaml", "junk");
    workspace.run(&format!("git add -N cases/later.yaml; {COMMIT}")).shows(0, &["1 of 1"]);
    workspace.write("cases/far/b.yaml", WRONG_CASE);
    let hide = format!(
        "git rm -qf cases/later.yaml; git add cases; {COMMIT} --no-verify
         git sparse-checkout set cases/near; test ! -e cases/far"
    );
    workspace.run(&hide).shows(0, &[]);
    workspace.run(COMMIT).shows(1, &["cases/far/b.yaml"]);
}

#[test]
fn it_works_in_a_linked_worktree() {
    let Some(workspace) = repository("") else { return };
    workspace
        .run(&format!("git worktree add -q linked; cd linked; {COMMIT}"))
        .shows(0, &["1 of 1"]);
    workspace.write("linked/cases/a.yaml", WRONG_CASE);
    workspace.run(&format!("cd linked; {COMMIT} -a")).shows(1, &["Wrong Answer"]);
}

#[test]
fn it_judges_the_staged_solution() {
    let Some(workspace) = repository("--solution a.py").filter(|_| has_python()) else { return };
    workspace.python_class("a.py", "", "return 0");
    workspace.run("git add a.py");
    workspace.python_class("a.py", "", "pass");
    workspace.run(COMMIT).shows(1, &["Wrong Answer"]);
    workspace.run(&format!("git add a.py; {COMMIT}")).shows(0, &["Accepted"]);
}

/// This repository's hook, with a `cargo` that runs the judge under test.
fn with_own_hook(workspace: Workspace) -> Workspace {
    workspace.write("bin/cargo", "#!/bin/sh\nshift 6\n[ $1 = audit ] || exec ttt-judge \"$@\"");
    let set_up =
        "cp -r \"$ROOT/.githooks\" .; git config core.hooksPath .githooks; chmod +x bin/cargo";
    workspace.run(set_up).shows(0, &[]);
    workspace
}

fn with_each_hook(test: impl Fn(&Workspace, &dyn Fn(&str) -> Outcome)) {
    for workspace in [repository(""), repository("").map(with_own_hook)].iter().flatten() {
        test(workspace, &|script| workspace.run(&format!("PATH=$PWD/bin:$PATH; {script}")));
    }
}

#[test]
fn a_merge_that_brings_a_wrong_case_is_refused() {
    with_each_hook(|workspace, run| {
        workspace.write("cases/b.yaml", WRONG_CASE);
        let branch = format!(
            "git checkout -qb other; git add cases; {COMMIT} --no-verify; git checkout -q -"
        );
        run(&branch).shows(0, &[]);
        run("git merge --no-ff --no-edit other").shows(1, &["Wrong Answer"]);
    });
}

#[test]
fn a_submodule_is_left_as_it_is() {
    with_each_hook(|_, run| {
        let add = "git clone -q . .origin; git -c protocol.file.allow=always submodule add -q ./.origin vendor
                   git config submodule.recurse true";
        run(add).shows(0, &[]);
        let state = || run("cat .git/modules/vendor/config; find vendor -type f | sort").stdout;
        let before = state();
        run(&format!("{COMMIT} && {COMMIT}")).shows(0, &["Accepted"]);
        assert_eq!(state(), before);
        run("rm -rf target; git status").shows(0, &[]);
    });
}

#[test]
fn the_copy_holds_only_what_is_staged_and_nothing_outside_it_is_cleaned() {
    with_each_hook(|workspace, run| {
        workspace.write("cases/b.yaml", WRONG_CASE);
        run(&format!("git add cases; {COMMIT}")).shows(1, &["Wrong Answer"]);
        workspace.write("cases/untracked.yaml", "mine");
        let delete =
            format!("rm -f target/staged/index; git rm -qf cases/b.yaml; cd cases; {COMMIT}");
        run(&delete).shows(0, &["1 of 1"]);
        assert_eq!(workspace.read("cases/untracked.yaml"), "mine");
        run(&format!("rm -rf target/staged/files; {COMMIT}")).shows(0, &["1 of 1"]);
    });
}

#[test]
fn each_recipe_for_a_solution_takes_the_hidden_cases() {
    let manual = std::fs::read_to_string(format!("{ROOT}/docs/ci.md")).unwrap();
    let recipes: Vec<&str> = manual.lines().filter(|line| line.contains("--solution")).collect();
    assert!(
        !recipes.is_empty() && recipes.iter().all(|it| it.contains("--built-in")),
        "{recipes:?}"
    );
}

/// A crate that stands in for the judge. It passes if its referee's answer is the one in the file
/// that is named after the command.
#[test]
fn this_repositorys_hook_builds_the_staged_code_and_only_when_it_has_changed() {
    let Some(workspace) = repository("") else { return };
    let referee = |answer: &str| {
        format!(
            r#"fn main() {{
                let words: Vec<String> = std::env::args().collect();
                println!("{{}}", words[1..].join(" "));
                assert!(std::fs::read(words[2].clone() + "/" + &words[1]).unwrap() == b"{answer}");
            }}"#
        )
    };
    workspace.write("Cargo.toml", "[package]\nname = \"judge\"\nedition = \"2024\"\n");
    workspace.write("src/main.rs", referee("right"));
    let answers = ["cases/submit", "cases/audit"];
    answers.iter().for_each(|file| workspace.write(file, "right"));
    let set_up = "cargo generate-lockfile; cp -r \"$ROOT/.githooks\" .
                  git config core.hooksPath .githooks; git add Cargo.* src cases";
    workspace.run(&format!("{set_up}; {COMMIT}")).shows(0, &["Compiling", GATE[0], GATE[1]]);
    workspace.run(&format!("cd src; {COMMIT}")).shows(0, &["submit ../cases", "audit ../cases"]);

    for file in answers {
        workspace.write(file, "wrong");
        let wrong_case = workspace.run(&format!("{COMMIT} -a")).shows(1, &["staged"]);
        assert!(!wrong_case.stderr.contains("Compiling"), "{wrong_case:?}");
        workspace.write(file, "right");
    }

    workspace.write("src/main.rs", referee("wrong"));
    workspace.run(COMMIT).shows(0, &[]);
    workspace.run(&format!("{COMMIT} -a")).shows(1, &["Compiling", "staged"]);
}

#[test]
fn the_readme_and_the_workflow_build_the_code_and_run_the_hooks_gate() {
    for file in ["README.md", ".github/workflows/ci.yml"] {
        let text = std::fs::read_to_string(format!("{ROOT}/{file}")).unwrap();
        for command in GATE {
            assert!(text.contains(&format!("cargo run --locked --release -- {command}")), "{file}");
        }
    }
}
