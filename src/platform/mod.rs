//! What differs between systems, but for child processes. `unix.rs` and `windows.rs` offer the same names.

mod paths;
mod shell;

#[cfg(feature = "cli")]
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use paths::{from_here, real_path, way_between, with_slashes, without_steps_back};
pub use shell::SHELL;
#[cfg(feature = "cli")]
pub use system::*;

/// Whether the usual debugger for compiled code is lldb, and not gdb.
pub const PREFERS_LLDB: bool = cfg!(target_os = "macos");
