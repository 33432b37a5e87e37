//! The harness on many files and on long games, with built-in referees.

use crate::measure::{Bench, random_case};

pub fn report() {
    let bench = Bench::new();
    for index in 0..200_000 {
        let name = format!("many/{}/{}/{index}.yaml", index / 20_000, index / 1000);
        bench.write(&name, &random_case(3, index));
    }
    for index in 0..2000 {
        bench.write(&format!("long/{index}.yaml"), &random_case(100, index));
    }
    bench.run("ttt-judge init suite");
    // Otherwise the kernel would write the files out during the race.
    bench.run("sync");

    let [suite, built_in] = bench.race(21, ["ttt-judge -j2 suite/cases", "ttt-judge -j2"]);
    println!("  the whole suite: {suite:.0} ms on disk, {built_in:.0} ms built in");

    let [few, many] = bench.race(5, ["ttt-judge -j2 many/0", "ttt-judge -j2 many"]);
    let peak = bench.peak_mb("ttt-judge -j2 many");
    println!("  200,000 files: {many:.0} ms: {:.1}× the time of 20,000; {peak:.0} MB", many / few);

    let [long, regex] =
        bench.race(5, ["ttt-judge -j2 long", "ttt-judge --referee regex long/0.yaml"]);
    println!("  2,000 full games: {long:.0} ms; {:.0} MB", bench.peak_mb("ttt-judge -j2 long"));
    println!("  one full game by the regex referee: {regex:.0} ms");
}
