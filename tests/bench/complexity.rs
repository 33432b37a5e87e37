//! `complexity` on the classes in `tests/solutions/designs/GROWTH/`, on which its rule was tuned,
//! and on those in `held-out/GROWTH/`, which were written afterwards.

use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, fs, thread};

use crate::measure::{Bench, ROOT};

fn try_designs(bench: &Bench, folder: &str, load: &str) {
    let runs_of_each = env::var("RUNS").map_or(10, |runs| runs.parse().unwrap());
    let (mut runs, mut wrong, mut inconclusive, mut longest) = (0, 0, 0, 0.0_f64);
    for growth in ["flat", "linear", "quadratic"] {
        for entry in fs::read_dir(format!("{ROOT}/tests/solutions/{folder}/{growth}")).unwrap() {
            let path = entry.unwrap().path();
            for _ in 0..runs_of_each {
                let command = format!("ttt-judge complexity --format json --solution {path:?}");
                let milliseconds = bench.run(&format!("{command} > out; test -s out"));
                longest = longest.max(milliseconds / 1000.0);
                let report: serde_json::Value = serde_json::from_str(&bench.read("out")).unwrap();
                if report["growth"] != growth {
                    let name = path.file_name().unwrap().display();
                    println!("    {growth}/{name}: {} {}", report["message"], report["points"]);
                    if report["growth"] == "inconclusive" {
                        inconclusive += 1;
                    } else {
                        wrong += 1;
                    }
                }
                runs += 1;
            }
        }
    }
    println!(
        "  {folder}, {load}: {runs} runs, {wrong} in another class, {inconclusive} inconclusive; \
         at most {longest:.1} s, compiling included"
    );
}

fn quiet_and_busy(folder: &str) {
    let (bench, is_over) = (Bench::new(), AtomicBool::new(false));
    bench.install_python_packages();
    try_designs(&bench, folder, "quiet");
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| while !black_box(is_over.load(Relaxed)) {});
        }
        let busy = scope.spawn(|| try_designs(&bench, folder, "busy")).join();
        is_over.store(true, Relaxed);
        busy.unwrap();
    });
}

pub fn report() {
    quiet_and_busy("designs");
}

pub fn report_held_out() {
    quiet_and_busy("held-out");
}
