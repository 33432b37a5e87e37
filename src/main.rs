//! The `ttt-judge` command.

/// The YAML parser allocates for every token, and spends a quarter of its time there otherwise.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ttt_judge::main()
}
