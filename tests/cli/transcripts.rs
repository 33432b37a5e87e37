//! Replays the `console` blocks of Markdown files: the docs, and the snapshots in
//! `tests/transcripts`. `UPDATE_DOCS=1 cargo test transcripts -- --include-ignored` rewrites their
//! outputs.
//!
//! A file's blocks share one empty folder. A block marked `title=NAME` is written to that file.

use std::collections::BTreeSet;
use std::{env, fs};

use regex::Regex;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::workspace::{ROOT, Workspace, has_python};

/// Runs its arguments with standard output on a terminal of 80 × 24, and prints what they wrote.
const IN_A_TERMINAL: &str = "
import fcntl, os, struct, subprocess, sys, termios
ours, theirs = os.openpty()
fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack('4H', 24, 80, 0, 0))
subprocess.run(sys.argv[1:], stdout=theirs)
os.write(theirs, b'\\0')
output = b''
while not output.endswith(b'\\0'):
    output += os.read(ours, 4096)
sys.stdout.buffer.write(output[:-1])
";

fn without_times(text: &str) -> String {
    Regex::new(r#"in (\d+ ms|[\d.]+ s)|time="[\d.]+"|"ms":[\d.e-]+"#)
        .unwrap()
        .replace_all(text, "TIME")
        .into_owned()
}

/// The new text, but a line that differs only in a time stays as it was.
fn with_old_times(old: &str, new: &str) -> String {
    let (old_lines, mut lines): (Vec<&str>, Vec<&str>) =
        (old.split_inclusive('\n').collect(), new.split_inclusive('\n').collect());
    let [old, new] = [old, new].map(without_times);
    let [old, new] = [&old, &new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
        if change.tag() == DiffTag::Equal {
            lines[change.new_range()].copy_from_slice(&old_lines[change.old_range()]);
        }
    }
    lines.concat()
}

#[test]
fn writing_a_transcript_again_keeps_the_lines_that_differ_only_in_a_time() {
    let made = with_old_times("a in 1 ms\nb in 2 ms\n", "new\na in 3 ms\nc in 4 ms\n");
    assert_eq!(made, "new\na in 1 ms\nc in 4 ms\n");
}

fn replay(markdown: &str, workspace: &Workspace) -> String {
    let block = Regex::new(r"(?ms)^```(\w+)(?: title=(\S+))?\n(.*?)^```$").unwrap();
    let replayed = block.replace_all(markdown, |found: &regex::Captures| {
        if let Some(file) = found.get(2) {
            workspace.write(file.as_str(), &found[3]);
        }
        if &found[1] != "console" {
            return found[0].to_owned();
        }
        let mut text = "```console\n".to_owned();
        for command in found[3].lines().filter_map(|line| line.strip_prefix("$ ")) {
            let outcome = workspace.run(&format!("exec 2>&1; set -o pipefail; {command}"));
            text += &format!("$ {command}\n");
            text.extend(outcome.stdout.lines().map(|line| format!("{}\n", line.trim_end())));
            if outcome.code != 0 {
                text += &format!("[exit {}]\n", outcome.code);
            }
        }
        text + "```"
    });
    replayed.into_owned()
}

fn check(file: &str, made: &str) {
    let path = format!("{ROOT}/{file}");
    let kept = fs::read_to_string(&path).unwrap_or_default();
    let (old, new) = (without_times(&kept), without_times(made));
    if old != new && env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(path, with_old_times(&kept, made)).unwrap();
    }
    let difference = old.lines().zip(new.lines()).enumerate().find(|(_, (old, new))| old != new);
    assert!(old == new, "{file} is out of date, first at {difference:#?}");
}

/// Without Python, the examples from the first class in it onwards are left as they are.
fn check_transcript(file: &str) {
    let markdown = fs::read_to_string(format!("{ROOT}/{file}")).unwrap();
    let end = markdown.find("```python title=").filter(|_| !has_python()).unwrap_or(markdown.len());
    check(file, &(replay(&markdown[..end], &Workspace::new()) + &markdown[end..]));
}

fn check_folder(folder: &str) {
    let names =
        fs::read_dir(format!("{ROOT}/{folder}")).unwrap().map(|entry| entry.unwrap().file_name());
    let pages: Vec<String> = names
        .map(|name| format!("{folder}/{}", name.display()))
        .filter(|name| name.ends_with(".md"))
        .collect();
    assert!(!pages.is_empty());
    pages.iter().for_each(|page| check_transcript(page));
}

#[test]
fn the_snapshots_match() {
    check_folder("tests/transcripts");
}

#[test]
fn the_readme_shows_real_output() {
    check_transcript("README.md");
}

#[test]
#[ignore = "long"]
fn the_manual_shows_real_output() {
    check_folder("docs");
}

#[test]
fn the_picture_shows_real_output() {
    if !has_python() {
        return;
    }
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let workspace = Workspace::new();
    for file in ["centre.yaml", "solution.py"] {
        let (_, from_block) = readme.split_once(&format!("title={file}\n")).unwrap();
        workspace.write(file, from_block.split_once("```").unwrap().0);
    }
    let command = "ttt-judge submit centre.yaml --solution solution.py";
    workspace.write("terminal.py", IN_A_TERMINAL);
    let output =
        workspace.run(&format!("${{PYTHON:-python3}} terminal.py {command} --color always")).stdout;
    let output = output.replace('\r', "");
    // The bright colours, since the dark ones are hard to read on black.
    let mut palette = anstyle_svg::VGA;
    palette.0.copy_within(9.., 1);
    let screen = format!("$ {command}\n{}", output.trim_end());
    let picture = anstyle_svg::Term::new().palette(palette).render_svg(&screen);
    check("docs/mismatch.svg", &picture);
}

#[test]
fn the_manual_names_every_flag() {
    let script = "for command in submit run debug stress complexity grade add fix list audit play referee init export; \
                  do ttt-judge $command --help; done";
    let workspace = Workspace::new();
    let (help, manual) = (
        workspace.run(script).stdout,
        workspace.run("cat \"$ROOT\"/docs/*.md \"$ROOT\"/README.md").stdout,
    );
    let flag = Regex::new("--[a-z][a-z-]+").unwrap();
    let flags = |text| flag.find_iter(text).map(|found| found.as_str()).collect::<BTreeSet<_>>();
    assert!(flags(&help).contains("--solution"));
    assert_eq!(&flags(&help) - &flags(&manual), BTreeSet::new());
}
