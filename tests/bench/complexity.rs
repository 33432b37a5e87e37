//! `complexity` on the classes in `tests/solutions/designs/GROWTH/`, quiet and with two cores busy.

use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, thread};

use ttt_judge::class::Class;
use ttt_judge::language::Purpose;
use ttt_judge::process::Limits;

use crate::measure::{Bench, ROOT};

const RUNS: usize = 10;

fn try_designs(bench: &Bench, load: &str) {
    let (mut runs, mut wrong, mut inconclusive, mut longest) = (0, 0, 0, 0.0_f64);
    for growth in ["flat", "linear", "quadratic"] {
        for entry in fs::read_dir(format!("{ROOT}/tests/solutions/designs/{growth}")).unwrap() {
            let path = entry.unwrap().path();
            let (time, started) = (Duration::from_secs(3), Instant::now());
            let limits = Limits { time, memory_mib: 1024, cancel: Default::default() };
            Class::build(&path, Purpose::Timing, limits, false).unwrap();
            let compiling = started.elapsed().as_secs_f64();
            for _ in 0..RUNS {
                let command = format!("ttt-judge complexity --format json --solution {path:?}");
                let milliseconds = bench.run(&format!("{command} > out; test -s out"));
                longest = longest.max(milliseconds / 1000.0 - compiling);
                let report: serde_json::Value = serde_json::from_str(&bench.read("out")).unwrap();
                if report["growth"] != growth {
                    println!("    {growth}/{}: {report}", path.file_name().unwrap().display());
                    let is_undecided = report["growth"] == "inconclusive";
                    *(if is_undecided { &mut inconclusive } else { &mut wrong }) += 1;
                }
                runs += 1;
            }
        }
    }
    println!(
        "  {load}: {runs} runs, {wrong} wrong, {inconclusive} inconclusive; \
         at most {longest:.1} s after compiling"
    );
}

pub fn report() {
    let (bench, is_over) = (Bench::new(), AtomicBool::new(false));
    try_designs(&bench, "quiet");
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| while !black_box(is_over.load(Relaxed)) {});
        }
        let busy = scope.spawn(|| try_designs(&bench, "busy")).join();
        is_over.store(true, Relaxed);
        busy.unwrap();
    });
}
