//! `--watch` and `grade`, beside plain `submit`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Instant;

use crate::measure::{Bench, ROOT, fixture, median};

const FLAT: &str = "tests/solutions/designs/flat";

fn watch(bench: &Bench) {
    let class = fixture("designs/flat/counters.py");
    bench.write("mine.py", &class);
    bench.run("ttt-judge init");
    let submit = "exec ttt-judge -j2 --solution mine.py";
    let mut command = bench.command(&format!("{submit} --watch 2>&1"));
    let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    let mut verdict = || lines.find(|line| line.as_ref().unwrap().starts_with("Accepted")).unwrap();
    verdict().unwrap();
    let resident = || {
        let status = fs::read_to_string(format!("/proc/{}/status", judge.id())).unwrap();
        let kib = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap();
        kib.parse::<f64>().unwrap() * 1024.0 / 1e6
    };
    let (mut saved, mut plain, mut memory) = (Vec::new(), Vec::new(), Vec::new());
    for save in 1..=200 {
        let started = Instant::now();
        bench.write("mine.py", &format!("{class}# {save}\n"));
        verdict().unwrap();
        if save % 10 == 0 {
            saved.push(started.elapsed().as_secs_f64() * 1000.0);
            plain.push(bench.run(submit));
            memory.push(resident());
        }
    }
    let ticks = || {
        let stat = fs::read_to_string(format!("/proc/{}/stat", judge.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>()
    };
    let before = ticks();
    bench.run("sleep 10");
    println!("  watching, idle: {:.1}% of a core", (ticks() - before) / 10.0);
    bench.run(&format!("kill {}", judge.id()));
    judge.wait().unwrap();
    let [saved, plain] = [saved, plain].map(|times| median(times.into_iter()));
    println!("  from a save to its verdict: {:.2}× submit", saved / plain);
    let [early, late] = [&memory[..5], &memory[15..]].map(|mb| median(mb.iter().copied()));
    println!("  watching: {early:.0} MB in the first 50 saves, {late:.0} MB in the last 50 of 200");
}

fn grade(bench: &Bench) {
    let [graded, looped] = bench.race(
        3,
        [
            &format!("ttt-judge grade -j2 '{ROOT}/{FLAT}'"),
            &format!("for file in '{ROOT}/{FLAT}'/*; do ttt-judge -j2 --solution \"$file\"; done"),
        ],
    );
    let classes = fs::read_dir(format!("{ROOT}/{FLAT}")).unwrap().count();
    println!("  grade, {classes} classes: {graded:.0} ms, {:.2}× a loop", graded / looped);
    let starter = bench.starter("python");
    // A driver is smaller than the judge, so the peak is the judge's.
    for index in 0..200 {
        bench.write(&format!("many/{}/{index}.py", index / 20), &starter);
    }
    let [few, many] = ["many/0", "many"]
        .map(|folder| bench.peak_mb(&format!("sh -c 'ttt-judge grade -j2 {folder}; test $? = 1'")));
    println!("  grade: {few:.0} MB for 20 wrong classes, {many:.0} MB for 200");
}

pub fn report() {
    let bench = Bench::new();
    bench.install_python_packages();
    watch(&bench);
    grade(&bench);
}

pub fn report_folders() {
    let bench = Bench::new();
    bench.install_python_packages();
    let class = fixture("designs/flat/counters.py");
    for index in 0..300 {
        bench.write(&format!("files/{index}.py"), &class);
        bench.write(&format!("folders/{index}/src/game.py"), &class);
        bench.write(&format!("folders/{index}/demo.py"), "from src.game import TicTacToe");
        bench.write(&format!("folders/{index}/venv/lib/tool.py"), "");
    }
    // Few cases, so that finding the solution weighs as much as it can.
    let grade = "ttt-judge grade -j2 --filter samples";
    let [files, folders] =
        bench.race(3, [&format!("{grade} files"), &format!("{grade} --by folder folders")]);
    println!(
        "  grade, 300 folders: {folders:.0} ms, {:.2}× the same classes by file",
        folders / files
    );
}
