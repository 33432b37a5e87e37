//! `cargo bench` prints every figure in `docs/performance.md`; `cargo bench -- files` prints one
//! group. It needs cc, GNU time, Python 3, and PyPI for the judge that it is compared with.

mod files;
mod measure;
mod moves;
mod solutions;

use std::env;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let groups: [(&str, fn()); 3] =
        [("moves", moves::report), ("files", files::report), ("solutions", solutions::report)];
    for (name, report) in groups {
        if arguments.len() == 1 || arguments.iter().any(|argument| argument == name) {
            println!("\n{name}");
            report();
        }
    }
}
