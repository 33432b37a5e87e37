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
    for save in 1..=500 {
        let started = Instant::now();
        bench.write("mine.py", &format!("{class}# {save}\n"));
        verdict().unwrap();
        if save % 20 == 0 {
            saved.push(started.elapsed().as_secs_f64() * 1000.0);
            plain.push(bench.run(submit));
            memory.push(resident());
        }
    }
    bench.run(&format!("kill {}", judge.id()));
    judge.wait().unwrap();
    let [saved, plain] = [saved, plain].map(|times| median(times.into_iter()));
    println!("  from a save to its verdict: {saved:.0} ms, submit {plain:.0} ms");
    let [early, late] = [&memory[..5], &memory[20..]].map(|mb| median(mb.iter().copied()));
    println!(
        "  watching: {early:.0} MB in the first 100 saves, {late:.0} MB in the last 100 of 500"
    );
}

fn grade(bench: &Bench) {
    let [graded, looped] = bench.race(
        3,
        [
            &format!("ttt-judge grade -j2 '{ROOT}/{FLAT}'"),
            &format!("for file in '{ROOT}/{FLAT}'/*; do ttt-judge -j2 --solution \"$file\"; done"),
        ],
    );
    println!("  grade, 15 classes in 8 languages: {graded:.0} ms, {:.2}× a loop", graded / looped);
    // A driver is smaller than the judge, so the peak is the judge's.
    for index in 0..200 {
        bench.write(
            &format!("many/{}/{index}.py", index / 20),
            ttt_judge::language::LANGUAGES[0].starter,
        );
    }
    let [few, many] = ["many/0", "many"]
        .map(|folder| bench.peak_mb(&format!("sh -c 'ttt-judge grade -j2 {folder}; test $? = 1'")));
    println!("  grade: {few:.0} MB for 20 wrong classes, {many:.0} MB for 200");
}

pub fn report() {
    let bench = Bench::new();
    watch(&bench);
    grade(&bench);
}
