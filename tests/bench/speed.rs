//! `cargo bench` prints the figures in `docs/performance.md`, but for the long groups.
//! `cargo bench --bench speed -- files` prints one group. That page says what they need.

mod audit;
mod complexity;
mod files;
mod floors;
mod languages;
mod measure;
mod moves;
mod sets;
mod solutions;
mod workflows;

use std::env;

/// The judge's own allocator, so that the floor for files is a fair one.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Group = (&'static str, fn());

const USUAL_GROUPS: [Group; 9] = [
    ("moves", moves::report),
    ("floors", floors::report),
    ("files", files::report),
    ("audit", audit::report),
    ("solutions", solutions::report),
    ("languages", languages::report),
    ("compilers", languages::report_compilers),
    ("workflows", workflows::report),
    ("folders", workflows::report_folders),
];

/// These run only by name.
const LONG_GROUPS: [Group; 4] = [
    ("sets", sets::report),
    ("slow", languages::report_slow),
    ("complexity", complexity::report),
    ("held-out", complexity::report_held_out),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, folder] = &arguments[..]
        && flag == floors::PARSE
    {
        return floors::parse(folder.as_ref());
    }
    // `cargo test --all-targets` runs this too, but without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let is_named = |(name, _): &Group| arguments.iter().any(|argument| argument == name);
    let groups: Vec<Group> = match arguments.len() {
        1 => USUAL_GROUPS.to_vec(),
        _ => USUAL_GROUPS.into_iter().chain(LONG_GROUPS).filter(is_named).collect(),
    };
    for (name, report) in groups {
        println!("\n{name}");
        report();
    }
}
