//! `audit`, beside `submit`.

use crate::measure::{Bench, random_case};

pub fn report() {
    let bench = Bench::new();
    let weak = "ttt-judge audit -j2 --filter samples; test $? = 1";
    let [audit, submit, weak] =
        bench.race(21, ["ttt-judge audit -j2", "ttt-judge submit -j2", weak]);
    println!("  the built-in suite: {audit:.0} ms, {:.1}× submit", audit / submit);
    println!("  the two samples: {weak:.0} ms, {:.2}× the built-in suite", weak / audit);

    let repair = "ttt-judge audit -j2 --filter samples --save found; test $? = 1";
    println!("  --save, from the samples: {:.1} s", bench.run(repair) / 1000.0);

    for (folder, n) in [("short", 4), ("long", 20)] {
        for index in 0..20_000 {
            bench.write(&format!("{folder}/{index}.yaml"), &random_case(n, index));
        }
        let peak = bench.peak_mb(&format!("ttt-judge audit -j2 --built-in {folder}"));
        println!("  20,000 more cases of {n} × {n}: {peak:.0} MB");
    }
}
