//! A failing `submit` beside a passing one, in each language.

use ttt_judge::language::LANGUAGES;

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
    for (language, (extension, last, crash)) in LANGUAGES.iter().zip(CRASHES) {
        let right = fixture(&format!("designs/flat/counters.{extension}"));
        let (before, after) = language.starter.rsplit_once(last).unwrap();
        let submit = |name: &str, source: &str, verdict: &str| {
            bench.write(&format!("{name}.{extension}"), source);
            format!("ttt-judge -j2 --solution {name}.{extension} | grep '^{verdict}: '")
        };
        let [right, starter, crashing] = bench.race(
            5,
            [
                &submit("right", &right, "Accepted"),
                &submit("starter", language.starter, "Wrong Answer"),
                &submit("crashing", &format!("{before}{crash}{after}"), "Runtime Error"),
            ],
        );
        let (name, starter, crashing) = (language.name, starter / right, crashing / right);
        println!("  {name}: right {right:.0} ms, starter {starter:.2}×, crashing {crashing:.2}×");
    }
}
