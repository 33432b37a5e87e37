//! Users' solutions, beside `oj test` from online-judge-tools.

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::json;

use crate::floors::write_200_cases;
use crate::measure::{Bench, OJ_CLIENT_VERSION, OJ_VERSION, fixture};

const PYTHON_MAIN: &str = "
n, _, *numbers = map(int, open(0).read().split())
game = TicTacToe(n)
for i in range(0, len(numbers), 3):
    print(game.move(*numbers[i : i + 3]))
";

fn install_oj(bench: &Bench) {
    bench.install_python_packages();
    // Without a fresh copy of this, oj would spend its time looking for updates.
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    let versions = json!({
        "online-judge-tools": {"time": now, "version": OJ_VERSION},
        "online-judge-api-client": {"time": now, "version": OJ_CLIENT_VERSION},
    });
    bench.write("cache/online-judge-tools/pypi.json", &versions.to_string());
}

pub fn report() {
    let bench = Bench::new();
    install_oj(&bench);
    write_200_cases(&bench);
    bench.write("program.py", &(fixture("designs/flat/counters.py") + PYTHON_MAIN));
    bench.write("wrong.py", &fixture("wrong-answer/else_if.py"));
    let from_90 = fixture("designs/flat/counters.py").replace("if won", "if won and self.n < 90");
    bench.write("from_90.py", &from_90);

    let races = [
        ("a C program", "--cmd ./a.out", "./a.out"),
        ("a Python class", "--solution right.py", "python3 program.py"),
    ];
    for (name, flags, command) in races {
        let scripts =
            [format!("ttt-judge -j2 cases {flags}"), format!("oj test -j2 -c '{command}'")];
        let [ours, oj] = bench.race(5, [&scripts[0], &scripts[1]]);
        println!("  200 cases, {name}: {ours:.0} ms, oj {oj:.0} ms: {:.1}× faster", oj / ours);
    }

    let [wrong, large, right] = bench.race(
        3,
        [
            "ttt-judge stress -j2 --seed 1 --solution wrong.py; test $? = 1",
            "ttt-judge stress -j2 --seed 1 --solution from_90.py | grep 'no single move'",
            "ttt-judge stress -j2 --seed 1 --solution right.py",
        ],
    );
    println!(
        "  stress, a Python class: wrong {wrong:.0} ms, from n = 90 {large:.0} ms, right {right:.0} ms"
    );
}
