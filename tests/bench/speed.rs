//! `cargo bench` prints every figure in `docs/performance.md`; `cargo bench -- files` prints one
//! group. That page says what they need.

mod audit;
mod complexity;
mod files;
mod languages;
mod measure;
mod moves;
mod solutions;
mod workflows;

use std::env;

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let groups: [(&str, fn()); 11] = [
        ("moves", moves::report),
        ("files", files::report),
        ("audit", audit::report),
        ("solutions", solutions::report),
        ("languages", languages::report),
        ("compilers", languages::report_compilers),
        ("slow", languages::report_slow),
        ("workflows", workflows::report),
        ("folders", workflows::report_folders),
        ("complexity", complexity::report),
        ("held-out", complexity::report_held_out),
    ];
    for (name, report) in groups {
        if arguments.len() == 1 || arguments.iter().any(|argument| argument == name) {
            println!("\n{name}");
            report();
        }
    }
}
