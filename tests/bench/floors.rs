//! The judge beside the least that any judge must do.

use std::path::{Path, PathBuf};
use std::{env, fs};

use rayon::prelude::*;
use walkdir::WalkDir;

use crate::measure::{Bench, ROOT, fixture, random_case};

/// With this and a folder as its arguments, the benchmark's own program is the floor for files.
pub const PARSE: &str = "--parse";

/// Reads the games of `export`, and plays them in one process.
const PYTHON_FLOOR: &str = "
import os
for name in os.listdir('test'):
    if name.endswith('.in'):
        n, _, *numbers = map(int, open('test/' + name).read().split())
        game = TicTacToe(n)
        for i in range(0, len(numbers), 3):
            game.move(*numbers[i : i + 3])
";

/// Two shell loops, each of which runs the program on half of the inputs.
const SHELL_FLOOR: &str = "for file in test/*[02468].in; do ./a.out < $file; done &
    for file in test/*[13579].in; do ./a.out < $file; done; wait";

#[derive(serde::Deserialize)]
struct TypedCase {
    name: String,
    n: usize,
    moves: Vec<[u8; 3]>,
    expected: Vec<u8>,
}

/// Walks a folder and parses each file straight into a struct, on two threads. It judges nothing.
pub fn parse(folder: &Path) {
    let entries = WalkDir::new(folder).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    let files: Vec<PathBuf> = files.map(|entry| entry.into_path()).collect();
    let size = |file: &PathBuf| {
        let case: TypedCase = serde_yaml::from_str(&fs::read_to_string(file).unwrap()).unwrap();
        case.name.len() + case.n + case.moves.len() + case.expected.len()
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    println!("{}", pool.install(|| files.par_iter().map(size).sum::<usize>()));
}

/// 200 games with n from 3 to 12, in `cases` and as inputs in `test`, with a C program `a.out` and
/// a Python class `right.py` to play them.
pub fn write_200_cases(bench: &Bench) {
    for index in 0..200 {
        bench.write(&format!("cases/{index}.yaml"), &random_case(3 + index % 10, index));
    }
    bench.write("right.py", &fixture("designs/flat/counters.py"));
    bench.run(&format!("ttt-judge export test && cc -O2 '{ROOT}/tests/bench/counters.c'"));
}

pub fn report() {
    let bench = Bench::new();
    bench.install_python_packages();
    for index in 0..20_000 {
        bench.write(&format!("many/{}/{index}.yaml", index / 1000), &random_case(3, index));
    }
    write_200_cases(&bench);
    bench.write("floor.py", &(fixture("designs/flat/counters.py") + PYTHON_FLOOR));
    // Otherwise the kernel would write the files out during the race.
    bench.run("sync");

    let parse = format!("{:?} {PARSE} many", env::current_exe().unwrap());
    let races = [
        ("20,000 small cases", "ttt-judge -j2 many", parse.as_str()),
        ("200 cases, a C program", "ttt-judge -j2 cases --cmd ./a.out", SHELL_FLOOR),
        (
            "200 cases, a Python class",
            "ttt-judge -j2 cases --solution right.py",
            "python3 floor.py",
        ),
    ];
    for (work, judge, floor) in races {
        let [ours, floor] = bench.race(41, [judge, floor]);
        println!("  {work}: {ours:.1} ms, the floor {floor:.1} ms: {:.2}×", ours / floor);
    }
}
