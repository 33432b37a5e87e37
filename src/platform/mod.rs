//! What differs between systems, but for child processes. `unix.rs` and `windows.rs` offer the same names.

mod shell;

#[cfg(feature = "cli")]
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use shell::SHELL;
#[cfg(feature = "cli")]
pub use system::*;

use std::path::{MAIN_SEPARATOR, PathBuf};

/// Whether the usual debugger for compiled code is lldb, and not gdb.
pub const PREFERS_LLDB: bool = cfg!(target_os = "macos");

/// Windows takes either slash, and reports use `/` everywhere.
pub fn with_slashes(path: PathBuf) -> PathBuf {
    match path.to_str() {
        // A path that starts so is taken letter for letter.
        Some(text) if MAIN_SEPARATOR != '/' && !text.starts_with(r"\\?\") => {
            text.replace(MAIN_SEPARATOR, "/").into()
        }
        _ => path,
    }
}
