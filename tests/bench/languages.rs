//! `submit` in each language, and beside the compiler alone.

use crate::measure::{Bench, fixture};

/// By language and extension: the starter's last statement, and a crash to put in its place.
const CRASHES: [(&str, &str, &str, &str); 8] = [
    ("python", "py", "return 0", "raise ValueError(row)"),
    ("javascript", "js", "return 0;", "throw new Error(String(row));"),
    ("typescript", "ts", "return 0;", "throw new Error(String(row));"),
    ("c", "c", "return 0;", "int *volatile cells = malloc(4); return cells[row + 1];"),
    ("cpp", "cpp", "return 0;", "int *volatile cells = new int[1]; return cells[row + 1];"),
    ("java", "java", "return 0;", "throw new IllegalStateException();"),
    ("go", "go", "return 0", "panic(row)"),
    ("rust", "rs", "    0\n", "    panic!()\n"),
];

pub fn report() {
    let bench = Bench::new();
    bench.install_python_packages();
    for (language, extension, last, crash) in CRASHES {
        let starter = bench.starter(language);
        let (before, after) = starter.rsplit_once(last).unwrap();
        let classes = [
            ("right", fixture(&format!("designs/flat/counters.{extension}")), "Accepted"),
            ("starter", starter.clone(), "Wrong Answer"),
            ("crashing", format!("{before}{crash}{after}"), "Runtime Error"),
        ];
        print!("  {language}:");
        for (name, source, verdict) in classes {
            bench.write(&format!("{name}.{extension}"), &source);
            let arguments = format!("-j2 --solution {name}.{extension} | grep '^{verdict}: '");
            let [time] = bench.race(5, [&format!("ttt-judge {arguments}")]);
            print!(" {name} {time:.0} ms;");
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
        let time = bench.run(&format!("ttt-judge -j2 --solution {name} | grep '^Time Limit: '"));
        println!("  {name}: {:.1} s", time / 1000.0);
    }
}
