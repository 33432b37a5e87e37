//! Windows. It can do all that starts no child process.

use std::fs::{File, Metadata};
use std::os::windows::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

pub const CAN_RUN_SOLUTIONS: bool = false;

#[derive(PartialEq)]
pub struct FileIdentity {
    created: u64,
}

pub fn file_identity(file: &Metadata) -> FileIdentity {
    FileIdentity { created: file.creation_time() }
}

/// Stable Rust cannot count a file's links here.
pub fn has_other_names(_: &Metadata) -> bool {
    false
}

/// A new file takes its rights from its folder.
pub fn copy_owner(_: &Metadata, _: &File) {}

/// Only a write shows it.
pub fn is_stdout_closed() -> bool {
    false
}

/// Calls `end` on a thread of its own, after Ctrl-C.
pub fn on_interrupt(end: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGINT, is_interrupted.clone())?;
    let wait = move || {
        while !is_interrupted.load(Ordering::SeqCst) {
            thread::sleep(Duration::from_millis(50));
        }
        end();
    };
    thread::Builder::new().spawn(wait).map(drop)
}

/// There is none here, and no child to look for in it.
pub fn procfs_root() -> PathBuf {
    PathBuf::new()
}
