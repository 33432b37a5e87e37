//! Windows. It can do all that starts no child process.

use std::fs::{File, Metadata};
use std::os::windows::fs::MetadataExt;
use std::os::windows::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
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

// The rest lets `process/` compile. No child is ever started, so none of it is reached.

pub fn procfs_root() -> PathBuf {
    PathBuf::new()
}

pub fn clock_ticks_per_second() -> u64 {
    0
}

pub fn exit_status(code: i32) -> ExitStatus {
    ExitStatus::from_raw(code.cast_unsigned())
}

pub enum Child {}

impl Child {
    pub fn spawn(_: &mut Command) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn id(&self) -> u32 {
        match *self {}
    }

    pub fn write<'a>(&mut self, _: &'a [u8]) -> &'a [u8] {
        match *self {}
    }

    pub fn close_input(&mut self) {
        match *self {}
    }

    pub fn has_open_output(&self) -> bool {
        match *self {}
    }

    pub fn wait_for_pipes(&self, _: bool, _: Duration) -> io::Result<()> {
        match *self {}
    }

    pub fn read_stdout(&mut self, _: &mut Vec<u8>) -> usize {
        match *self {}
    }

    pub fn read_stderr(&mut self, _: &mut Vec<u8>) -> usize {
        match *self {}
    }

    pub fn has_exited(&self) -> io::Result<bool> {
        match *self {}
    }

    pub fn kill_and_reap(&mut self) -> io::Result<ExitStatus> {
        match *self {}
    }
}
