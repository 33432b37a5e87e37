//! `submit` in each language, beside the baseline and beside the compiler alone.

use ttt_judge::user_code::language::LANGUAGES;

use crate::measure::{Bench, fixture};

/// By extension: the starter's last statement, and a crash to put in its place.
const CRASHES: [(&str, &str, &str); 8] = [
    ("py", "return 0", "raise ValueError(row)"),
    ("js", "return 0;", "throw new Error(String(row));"),
    ("ts", "return 0;", "throw new Error(String(row));"),
    ("c", "return 0;", "int *volatile cells = malloc(4); return cells[row + 1];"),
    ("cpp", "return 0;", "int *volatile cells = new int[1]; return cells[row + 1];"),
    ("java", "return 0;", "throw new IllegalStateException();"),
    ("go", "return 0", "panic(row)"),
    ("rs", "    0\n", "    panic!()\n"),
];

pub fn report() {
    let bench = Bench::new();
    bench.install_python_packages();
    let baseline = bench.baseline();
    for (language, (extension, last, crash)) in LANGUAGES.iter().zip(CRASHES) {
        let (before, after) = language.starter.rsplit_once(last).unwrap();
        let classes = [
            ("right", fixture(&format!("designs/flat/counters.{extension}")), "Accepted"),
            ("starter", language.starter.to_owned(), "Wrong Answer"),
            ("crashing", format!("{before}{crash}{after}"), "Runtime Error"),
        ];
        print!("  {}:", language.name);
        for (name, source, verdict) in classes {
            bench.write(&format!("{name}.{extension}"), &source);
            let arguments = format!("-j2 --solution {name}.{extension} | grep '^{verdict}: '");
            let [ours, old] = bench
                .race(5, [&format!("ttt-judge {arguments}"), &format!("{baseline} {arguments}")]);
            print!(" {name} {ours:.0} ms, {:.2}× the baseline;", ours / old);
        }
        println!();
    }
}

pub fn report_compilers() {
    let bench = Bench::new();
    let class = fixture("designs/flat/counters.cpp");
    bench.write("right.cpp", &class);
    bench.write("slip.cpp", &class.replacen("int n;", "int n", 1));
    let main = "int main(int n, char **) { return TicTacToe(n).move(0, 0, 1); }";
    let includes = "#include <cstdlib>\n#include <vector>\nusing namespace std;";
    bench.write("alone.cpp", &format!("{includes}\n{class}{main}"));
    let [right, slip, alone] = bench.race(
        9,
        [
            "ttt-judge -j2 --solution right.cpp",
            "ttt-judge -j2 --solution slip.cpp; test $? = 1",
            "c++ -std=c++23 -O2 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address -pipe -no-pie alone.cpp",
        ],
    );
    println!("  C++: {right:.0} ms, {:.2}× the compiler alone", right / alone);
    println!("  C++ with a syntax error: {slip:.0} ms, {:.2}× the right class", slip / right);

    bench.write("TicTacToe.java", &fixture("designs/flat/counters.java"));
    let [java, javac] =
        bench.race(9, ["ttt-judge -j2 --solution TicTacToe.java", "javac -d out TicTacToe.java"]);
    println!("  Java: {java:.0} ms, {:.2}× javac alone", java / javac);
}

/// Right classes that run out of time.
pub fn report_slow() {
    let bench = Bench::new();
    bench.install_python_packages();
    for name in ["joins_the_board.py", "full_scan.py"] {
        bench.write(name, &fixture(&format!("slow/{name}")));
        let [ours, old] = ["ttt-judge".to_owned(), bench.baseline()].map(|judge| {
            bench.run(&format!("{judge} -j2 --solution {name} | grep '^Time Limit: '"))
        });
        println!("  {name}: {:.1} s, {:.2}× the baseline", ours / 1000.0, ours / old);
    }
}
